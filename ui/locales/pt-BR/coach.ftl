### Brazilian Portuguese, model-translated.

coach-title = Tutor
coach-questions = Pergunte ao tutor
ask-advice = Conselho
ask-whyNot = E se…?
ask-peek = Espiar
ask-solution = Solução
ask-canWin = Ainda dá para vencer?
ask-winningMove = Ver jogada vencedora
ask-mistake = Onde foi que eu errei?
ask-watch = Ver a solução
ask-timeline = Jogadas

peek-will-mark = Espiar olha as cartas ocultas. Se você perguntar, este jogo fica marcado como espiado: a vitória conta, mas não vale recorde.
peek-is-marked = Espiar olha as cartas ocultas. Este jogo foi espiado: a vitória conta, mas não vale recorde.
peek-will-mark-deal = Espiar olha as cartas ocultas. Sua vitória fica, mas, depois de assistir, outra vitória neste jogo não vale recorde.
peek-nothing-hidden = Nesta modalidade não há cartas ocultas, então estas respostas não contam como espiar.
coach-is-won = Esta partida está ganha. Veja a análise ou reveja as jogadas.

advice-terms = O conselho só leva em conta as cartas que você já viu, então a vitória ainda vale recorde.
advice-ask = O que devo jogar?
advice-no-way = O tutor não vê como seguir daqui.
advice-ways = Opções de jogada
advice-best = A melhor jogada.
advice-other = Outra jogada.
advice-show-plan = Ver o plano inteiro
why-not-choose = Por que não esta? Escolha qualquer jogada para ver a chance e o custo dela. A jogada não é feita.
chance-certain = Vitória certa: { $chance }.
chance-excellent = Ótima chance: { $chance }.
chance-good = Boa chance: { $chance }.
chance-even = Mais ou menos meio a meio: { $chance }.
chance-poor = Pouca chance: { $chance }.
chance-slim = Chance mínima: { $chance }.
chance-none = Daqui não há como vencer.
chance-points = Você deve terminar com cerca de { $points }.
chance-under = menos de { $share }
chance-over = mais de { $share }
stock-map = O monte, na ordem de compra.
    .reach = Comprando, dá para alcançar: { CARD($cards, form: "the") }.
goal-turnUp = Objetivo: virar uma carta { PILE($pile, form: "de") }.
goal-lastHidden = Objetivo: chegar à última carta oculta { PILE($pile, form: "de") }.
goal-look = Objetivo: ver mais do monte.
goal-deal = Objetivo: preparar a próxima rodada.
goal-win = Objetivo: vencer a partida.
goal-points = Objetivo: subir mais cartas.
goal-onward = Objetivo: manter a partida andando.
via-empties = No caminho, esvazie { PILE($pile) }.
via-joins = Junte { CARD($card, form: "the") } ao próprio naipe.
via-finishes = Complete um naipe.
not-this =
    { $move ->
        [draw] Não compre do monte.
        [home] Não leve { CARD($card, form: "the") } para a fundação.
        [onto] Não coloque { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Não leve { CARD($card, form: "the") } para { PILE($to) }.
    }
weighed-good = É tão boa quanto a melhor, ou quase: { $chance }.
weighed-worse = Isso deixa a chance em { $after }; a melhor jogada mantém { $before }.
    .points = Assim você termina com cerca de { $after }; a melhor jogada rende { $before }.
drawback-takesPlace = Isso ocupa { CARD($on, form: "the") }, o único lugar para { CARD($card, form: "the") }.
    .unseen = Isso ocupa { CARD($on, form: "the") }, o único lugar para { CARD($card, form: "the") } quando aparecer.
drawback-fillsGap = Isso ocupa a única coluna vazia, de que { CARD($card, form: "the") } precisa.
    .unseen = Isso ocupa a única coluna vazia, de que { CARD($card, form: "the") } pode precisar quando aparecer.
drawback-fillsLastCell = Isso ocupa a última célula livre, de que { CARD($card, form: "the") } precisa.
drawback-goesHomeEarly = Isso deixa { CARD($card, form: "the") } sem carta onde se apoiar.
    .unseen = Isso deixa { CARD($card, form: "the") } sem carta onde se apoiar quando aparecer.
drawback-covers = Isso cobre { CARD($card, form: "the") }, que faz falta na fundação.
drawback-buries = Isso enterra { CARD($card, form: "the") }, que dava para jogar antes.
drawback-putsOutOfReach = Assim não dá mais para alcançar { CARD($card, form: "the") } ao comprar.
drawback-leavesOutOfReach = Isso deixa { CARD($card, form: "the") } fora de alcance no monte; a melhor jogada traz essa carta.
drawback-digsShallower = { CAPITAL(PILE($pile)) } tem mais cartas ocultas: comece por lá.
drawback-spendsGap = Isso gasta uma coluna vazia, que a melhor jogada preserva.
drawback-mixesSuits = Isso mistura dois naipes; a melhor jogada põe essa carta sobre o naipe dela.
drawback-splitsRun = Isso quebra uma sequência do mesmo naipe.
drawback-dealsTooSoon = Isso enterra todas as colunas quando ainda dá para avançar.
drawback-unknown = Assim você vence menos vezes.

dead-title = Esta partida acabou.
dead-why = Nenhuma jogada revela uma carta nova nem leva à vitória.
    .points = Nenhuma jogada revela uma carta nova nem rende mais pontos.
practice-title = Treino.
practice-terms = Aqui nada conta, e sua partida espera do jeito que estava.
practice-won = Assim dá para vencer. Sua partida espera do jeito que estava.
practice-was = Com a jogada da sua partida: { $chance }.
practice-back-to-review = Voltar à análise
puzzle-open = Ache uma jogada melhor.
puzzle-solved = Acertou.
puzzle-missed = Não foi dessa vez.
puzzle-own = Você errou aqui em uma das suas partidas.
puzzle-made-up = Há um erro tentador aqui.
puzzle-going = Até aqui, tudo bem: continue.
puzzle-comes-back = Este enigma volta daqui a alguns dias.
puzzle-show-answer = Ver a resposta
puzzle-next = Próximo enigma

coach-thinking = Pensando…
coach-stop = Parar
coach-winnable = Sim. Ainda dá para vencer esta partida.
coach-no-mistake = Em lugar nenhum. Ainda dá para vencer esta partida.
coach-lost = Não. Daqui, nenhum caminho leva à vitória.
coach-no-winning-move = Não existe: daqui, nenhum caminho leva à vitória.
peek-unknown = Não deu para saber nesse tempo.
peek-gave-up = Não deu para saber, nem com a busca mais longa.
coach-think-longer = Pensar mais
coach-never-winnable = A culpa não é sua. Este jogo não tinha solução, por melhor que se jogasse.
coach-follow = Jogar
coach-rewind = Voltar até aqui
coach-adds-moves =
    { $moves ->
        [0] não soma jogadas
        [one] soma { $moves } jogada
        [many] soma { $moves } de jogadas
       *[other] soma { $moves } jogadas
    }
coach-moves-left =
    { $moves ->
        [0] Faltam { $moves } jogadas
        [one] Falta { $moves } jogada
        [many] Faltam { $moves } de jogadas
       *[other] Faltam { $moves } jogadas
    }

coach-advice =
    { $move ->
        [draw] Compre do monte.
        [home] Leve { CARD($card, form: "the") } para a fundação.
        [onto] Coloque { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Leve { CARD($card, form: "the") } para { PILE($to) }.
    }
move-columns = { CAPITAL(PILE($from, form: "de")) } para { PILE($to) }.
coach-later =
    { $move ->
        [draw] Mais adiante, compre do monte.
        [home] Mais adiante, leve { CARD($card, form: "the") } para a fundação.
        [onto] Mais adiante, coloque { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Mais adiante, leve { CARD($card, form: "the") } para { PILE($to) }.
    }
better-move =
    { $move ->
        [draw] O melhor é comprar do monte.
        [home] O melhor é levar { CARD($card, form: "the") } para a fundação.
        [onto] O melhor é colocar { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] O melhor é levar { CARD($card, form: "the") } para { PILE($to) }.
    }
better-draws =
    { $draws ->
        [1] O melhor é comprar uma vez.
       *[other] O melhor é comprar { $draws } vezes.
    }
coach-then =
    { $move ->
        [draw] Depois, compre do monte.
        [home] Depois, leve { CARD($card, form: "the") } para a fundação.
        [onto] Depois, coloque { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Depois, leve { CARD($card, form: "the") } para { PILE($to) }.
    }
coach-winning =
    { $move ->
        [draw] Para vencer, compre do monte.
        [home] Para vencer, leve { CARD($card, form: "the") } para a fundação.
        [onto] Para vencer, coloque { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Para vencer, leve { CARD($card, form: "the") } para { PILE($to) }.
    }
coach-losing =
    { $move ->
        [draw] A jogada { $number } custou a partida: comprar do monte.
        [home] A jogada { $number } custou a partida: levar { CARD($card, form: "the") } para a fundação.
        [onto] A jogada { $number } custou a partida: colocar { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] A jogada { $number } custou a partida: levar { CARD($card, form: "the") } para { PILE($to) }.
    }
coach-losing-back =
    { $back ->
        [1] Você perdeu a partida na última jogada,
       *[other] Você perdeu a partida { $back } jogadas atrás,
    } { $move ->
        [draw] ao comprar do monte.
        [home] ao levar { CARD($card, form: "the") } para a fundação.
        [onto] ao colocar { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] ao levar { CARD($card, form: "the") } para { PILE($to) }.
    }
coach-you-played =
    { $move ->
        [draw] Em seguida, você comprou do monte.
        [home] Em seguida, você levou { CARD($card, form: "the") } para a fundação.
        [onto] Em seguida, você colocou { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Em seguida, você levou { CARD($card, form: "the") } para { PILE($to) }.
    }
review-played =
    { $move ->
        [draw] Você comprou do monte.
        [home] Você levou { CARD($card, form: "the") } para a fundação.
        [onto] Você colocou { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Você levou { CARD($card, form: "the") } para { PILE($to) }.
    }

reason-winsGame = Com isso, você vence a partida.
reason-finishesSuit = Isso completa um naipe.
reason-buildsFoundation = Essa carta não faz mais falta na mesa.
reason-freesToMove = Isso permite mover { CARD($card, form: "the") }.
reason-uncoversPlace = Isso libera { CARD($on, form: "the") }, que vai receber { CARD($card, form: "the") }.
reason-emptiesColumn = Isso esvazia uma coluna para { CARD($card, form: "the") }.
reason-freesCell = Isso libera uma célula para { CARD($card, form: "the") }.
reason-makesPlace = Isso abre lugar para { CARD($card, form: "the") }.
reason-bringsBackToHold = Essa carta desce de volta para receber { CARD($card, form: "the") }.
reason-clearsCellBeforeDeal = Essa carta sai da célula antes que a próxima rodada a cubra.
reason-regroupsStock = Isso muda as cartas que aparecem na próxima passada.
reason-drawsTowards =
    { $draws ->
        [1] Assim aparece { CARD($card, form: "the") }.
       *[other] Em { $draws } compras aparece { CARD($card, form: "the") }.
    }
reason-dealsCard = Assim vem { CARD($card, form: "the") }.
reason-keepsWinning = É o próximo passo rumo à vitória.
reason-safeToFoundation = É seguro: nenhuma carta vai precisar ficar sobre essa.
reason-buildsTowards = Assim { CARD($card, form: "the") } pode ir em seguida.
reason-bringsIntoReach = Assim dá para alcançar { CARD($card, form: "the") } ao comprar.
reason-preparesToTurnUp = Isso prepara a saída { CARD($card, form: "de") }, que revela uma carta.
reason-preparesToClearCell = Isso prepara a saída { CARD($card, form: "de") } antes que uma rodada cubra a célula.

line-position = Posição
line-progress = { $at } de { $last }
line-latest = Você jogou até aqui.
line-solved = E a partida está ganha. A sua continua como você deixou.
line-starts-back =
    { $moves ->
        [one] A solução começa { $moves } jogada atrás, antes de a partida estar perdida.
        [many] A solução começa { $moves } de jogadas atrás, antes de a partida estar perdida.
       *[other] A solução começa { $moves } jogadas atrás, antes de a partida estar perdida.
    }
line-step-back = Jogada anterior
line-step-on = Próxima jogada
line-play = Reproduzir
line-pause = Pausar
line-play-from-here = Jogar daqui

glance-chance = Tutor: { $chance } de chance
glance-winnable = Viável
    .spoken = Espiar: vitória viável
glance-lost = Perdida
    .spoken = Tutor: partida perdida
glance-unknown = Incerta
    .spoken = Tutor: vitória incerta
