### Brazilian Portuguese, model-translated.

card =
    { $form ->
        [the]
            { $rank ->
                [12] a
               *[other] o
            } { rank } de { suit }
        [de]
            { $rank ->
                [12] da
               *[other] do
            } { rank } de { suit }
       *[other] { rank } de { suit }
    }
rank =
    { $form ->
        [indefinite]
            { $rank ->
                [1] um ás
                [11] um valete
                [12] uma dama
                [13] um rei
               *[other] um { $rank }
            }
       *[other]
            { $rank ->
                [1] ás
                [11] valete
                [12] dama
                [13] rei
               *[other] { $rank }
            }
    }
suit =
    { $suit ->
        [clubs] paus
        [diamonds] ouros
        [hearts] copas
       *[spades] espadas
    }
pile =
    { $form ->
        [title]
            { $role ->
                [stock] Monte
                [waste] Descarte
                [foundation] Fundação de { suit }
                [finished] Naipe completo { $number }
                [cell] Célula { $number }
                [freeCell] Célula livre { $number }
               *[column] Coluna { $number }
            }
        [de]
            { $role ->
                [stock] do monte
                [waste] do descarte
                [foundation] da fundação de { suit }
                [finished] do naipe completo { $number }
                [cell] da célula { $number }
                [freeCell] da célula livre { $number }
               *[column] da coluna { $number }
            }
       *[other]
            { $role ->
                [stock] o monte
                [waste] o descarte
                [foundation] a fundação de { suit }
                [finished] o naipe completo { $number }
                [cell] a célula { $number }
                [freeCell] a célula livre { $number }
               *[column] a coluna { $number }
            }
    }
game-klondike-1 = Klondike (1 carta)
    .short = 1 carta
game-klondike-3 = Klondike (3 cartas)
    .short = 3 cartas
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Spider (1 naipe)
    .short = Spider 1
game-spider-2 = Spider (2 naipes)
    .short = Spider 2
game-spider-4 = Spider (4 naipes)
    .short = Spider 4
deal =
    { $form ->
        [the]
            { $kind ->
                [daily] o desafio de { $date }
                [winnable] o jogo vencível nº { $number }
                [easy] o jogo fácil nº { $number }
                [medium] o jogo médio nº { $number }
                [hard] o jogo difícil nº { $number }
                [deck] o jogo com seu baralho
               *[random] o jogo nº { $number }
            }
       *[other]
            { $kind ->
                [daily] Desafio de { $date }
                [winnable] Vencível nº { $number }
                [easy] Fácil nº { $number }
                [medium] Médio nº { $number }
                [hard] Difícil nº { $number }
                [deck] Seu próprio baralho
               *[random] Jogo nº { $number }
            }
    }
part-settings = as configurações
part-seat = o registro de qual partida estava aberta
part-savedGame =
    { $daily ->
        [true] o desafio diário salvo de { GAME($game) }
       *[false] a partida salva de { GAME($game) }
    }
part-history = parte do seu histórico
part-statistics = algumas das suas partidas de { GAME($game) }
part-daysWon = o calendário de desafios de { GAME($game) }

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = Espaço

app-name = Baize
language-name = Português (Brasil)
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal) }
close = Fechar
dismiss = Dispensar
back = Voltar
take-back = Reverter
back-to-game = Voltar à partida

bar-label = Ações
bar-change-game = Modalidades, níveis e números de jogo
bar-deal-kind =
    { $kind ->
        [daily] Desafio · { $date }
        [winnable] Vencível
        [easy] Fácil
        [medium] Médio
        [hard] Difícil
        [deck] Próprio
       *[random] Jogo
    }
bar-today = Desafio de hoje
    .won = Você venceu o desafio de hoje: abrir o calendário
bar-moves = Jogadas
bar-time = Tempo
bar-score = Pontos
bar-run = Por vez
bar-preview = Prévia
bar-practice = Treino
bar-paused = Pausado
action-new = Novo
    .full = Novo jogo
action-restart = Repetir
action-undo = Voltar
action-redo = Refazer
action-hint = Dica
action-pause = Pausar
action-resume = Retomar
action-finish = Concluir
    .full = Concluir partida
action-coach = Tutor
action-review = Análise
    .full = Analisar a partida
action-menu = Menu
with-keys = { $name } ({ $keys })

welcome-question = Olá! Como você prefere jogar?
welcome-classic = Clássico
    .note = Qualquer jogo, dicas simples
welcome-helpful = Com ajuda
    .note = Jogos vencíveis, dicas de mestre, final antecipado
    .chosen = Os próximos jogos terão solução. O resto está em Configurações.
tip-sendHome = Toque duas vezes na mesa, ou clique com o botão direito, para subir todas as cartas seguras.
    .offer = Testar
tip-coach = O tutor pode mostrar a melhor jogada, e sem espiar.
    .offer = Perguntar
tip-winnable = Alguns jogos não têm solução. O Baize pode dar só os que têm.
    .offer = Escolher
tip-daily = Todo dia há um desafio com solução, igual para todo mundo.
    .offer = Jogar
tip-earlyFinish = Agora é só comprar. O final antecipado pode fazer isso por você.
    .offer = Ativar

why-notOnTop = Só a carta de cima desta pilha pode ser movida.
why-notARun = As cartas por cima estão fora de ordem: mova-as primeiro.
why-notOneSuit = Só uma sequência do mesmo naipe se move inteira.
why-rankOnly = Sobre { CARD($on, form: "the") } só vai { RANK($rank, form: "indefinite") }.
why-noRank = { CAPITAL(CARD($card, form: "the")) } só pode ir sobre { RANK($rank, form: "indefinite") } ou para uma coluna vazia.
why-onlyColumns = As cartas só podem ir para uma coluna. Um naipe completo sai sozinho.
why-gapBeforeDeal = Ponha uma carta em cada coluna vazia antes de distribuir.
why-staysHome = Nesta modalidade, as cartas não saem da fundação.
why-takesNothing = As cartas só podem ir para uma coluna ou uma fundação.
why-oneInACell = Na célula livre só cabe uma carta, vinda de uma coluna.
why-tooLong =
    { $most ->
        [one] Agora só dá para mover { $most } carta por vez. Células livres e colunas vazias permitem mover mais.
        [many] Agora só dá para mover { $most } de cartas por vez. Células livres e colunas vazias permitem mover mais.
       *[other] Agora só dá para mover { $most } cartas por vez. Células livres e colunas vazias permitem mover mais.
    }
why-gap =
    { $isDealt ->
        [true] Neste jogo, só { RANK($rank, form: "indefinite") } entra em coluna vazia.
       *[false] Só um rei entra em coluna vazia.
    }
why-column = Sobre { CARD($on, form: "the") } só vai { CARD($cards, form: "the", list: "or") }.
why-nothingBuilds = Nenhuma carta vai sobre { CARD($on, form: "the") }.
why-foundation = A fundação desse naipe precisa antes { CARD($card, form: "de") }.
why-oneAtATime = As cartas sobem para a fundação uma de cada vez.
why-noPlace = { CAPITAL(CARD($card, form: "the")) } só vai sobre { CARD($cards, form: "the", list: "or") }.
why-needsGap = { CAPITAL(CARD($card, form: "the")) } precisa de uma coluna vazia.

notice-restarted = Partida reiniciada.
notice-gave-up =
    { $moves ->
        [one] Você abandonou { DEAL($deal, form: "the") } após { $moves } jogada.
        [many] Você abandonou { DEAL($deal, form: "the") } após { $moves } de jogadas.
       *[other] Você abandonou { DEAL($deal, form: "the") } após { $moves } jogadas.
    }
notice-set-aside =
    { $moves ->
        [one] Você deixou de lado { DEAL($deal, form: "the") } após { $moves } jogada.
        [many] Você deixou de lado { DEAL($deal, form: "the") } após { $moves } de jogadas.
       *[other] Você deixou de lado { DEAL($deal, form: "the") } após { $moves } jogadas.
    }
notice-gave-way = Para isso, { DEAL($deal, form: "the") } foi abandonado e está em Partidas recentes.
notice-to-beat =
    { $moves ->
        [one] Resultado a superar: { $moves } jogada, { $time }.
        [many] Resultado a superar: { $moves } de jogadas, { $time }.
       *[other] Resultado a superar: { $moves } jogadas, { $time }.
    }
notice-ignored-keys = O Baize não reconheceu esta parte do link e a ignorou: { $keys }
notice-left-daily = Esta partida estava à sua espera, e o desafio diário ficou salvo. Toque em Novo outra vez para dar novas cartas.
notice-taken-back = Sua partida está de volta.
notice-none-safe = { CAPITAL(CARD($card, form: "the")) } ainda pode fazer falta onde está. Toque na carta para subi-la mesmo assim.
notice-none-home = Nenhuma carta pode subir ainda.
notice-spent = O monte se esgotou: essa foi a última passada.
notice-copied = Copiado.
notice-not-copied = Sem acesso à área de transferência. Aqui está: { $text }
notice-sound-on = Som ligado.
notice-sound-off = Som desligado.
notice-only-looking = Você está vendo outra posição.
notice-picking = Procurando um jogo do seu nível…
    .cancel = Cancelar
notice-making-puzzle = Procurando um enigma…
notice-no-puzzle = Nenhum enigma apareceu desta vez. Tente de novo.
notice-agnes = As fundações começam pela base, e depois do rei vem o ás. Cada rodada cobre as células, então esvazie-as antes.
    .offer = Regras
clock-running = Relógio correndo.
clock-paused = Pausado.
saving-failing = Nada está sendo salvo: o armazenamento está cheio ou bloqueado. Pode continuar jogando, que o Baize segue tentando.
saving-newerData = Nada está sendo salvo: suas partidas são de um Baize mais novo e ficam intactas. Atualize o Baize.
saving-otherCopy = Nada está sendo salvo: há outro Baize aberto, e é ele que guarda suas partidas.

score-is = Pontuação: { $points }.
score-total = Saldo no Vegas até agora: { $points }.
score-none = Esta partida não mostra pontuação.
deck-no-record = Uma partida com seu próprio baralho é contada à parte e não vale recorde.

win-title = Você venceu!
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = Recorde
win-best = Melhor: { $value }
win-to-beat = A superar: { $value }
win-beats = Superou { $value }
win-led = Esta partida começou com jogadas de um link, por isso não vale recorde.
win-peeked = Este jogo foi espiado: a vitória conta, mas não vale recorde.
win-play-again = Jogar de novo
win-copy = Copiar resultado
win-share = Enviar resultado
win-comparing = O tutor está tentando este jogo…
review-accuracy = Precisão { $accuracy }
win-adviser-lost = Sem espiar, o tutor perdeu este jogo.
win-adviser-won =
    { $moves ->
        [one] Sem espiar, o tutor venceu em { $moves } jogada.
        [many] Sem espiar, o tutor venceu em { $moves } de jogadas.
       *[other] Sem espiar, o tutor venceu em { $moves } jogadas.
    }
win-coach-beaten =
    { $moves ->
        [one] Você fez { $moves } jogada a menos.
        [many] Você fez { $moves } de jogadas a menos.
       *[other] Você fez { $moves } jogadas a menos.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, desafio diário ({ $date }).
result-won =
    { $moves ->
        [one] Vitória em { $moves } jogada, { $time }.
        [many] Vitória em { $moves } de jogadas, { $time }.
       *[other] Vitória em { $moves } jogadas, { $time }.
    }
result-passes =
    { $passes ->
        [one] Com limite de { $passes } passada.
        [many] Com limite de { $passes } de passadas.
       *[other] Com limite de { $passes } passadas.
    }
result-help-none = Sem ajuda.
result-help-hints = Com dicas.
result-help-advice = Com conselhos do tutor.
result-help-peeked = Espiando as cartas ocultas.
result-code = Para jogar, cole isto no Baize:

table-label = Mesa
table-base = Base
table-deals-left =
    { $deals ->
        [one] ×{ $deals }
        [many] ×{ $deals }
       *[other] ×{ $deals }
    }
table-passes-left =
    { $passes ->
        [one] { $passes } vez
        [many] { $passes } vezes
       *[other] { $passes } vezes
    }
table-rank-order = Base: { RANK($base) }. Ordem das fundações: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, sem cartas
pile-empty-takes = { PILE($pile, form: "title") }, sem cartas, aceita { RANK($rank, form: "indefinite") }
pile-empty-stock = { PILE($pile, form: "title") }, sem cartas. Virar o descarte
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, resta { $deals } rodada
        [many] { PILE($pile, form: "title") }, restam { $deals } de rodadas
       *[other] { PILE($pile, form: "title") }, restam { $deals } rodadas
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Resta { $passes } passada
        [many] { $label }. Restam { $passes } de passadas
       *[other] { $label }. Restam { $passes } passadas
    }
pile-spent = { PILE($pile, form: "title") }, esgotado
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carta
        [many] { PILE($pile, form: "title") }, { $cards } de cartas
       *[other] { PILE($pile, form: "title") }, { $cards } cartas
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carta, { $hidden } com a face para baixo
        [many] { PILE($pile, form: "title") }, { $cards } de cartas, { $hidden } com a face para baixo
       *[other] { PILE($pile, form: "title") }, { $cards } cartas, { $hidden } com a face para baixo
    }

play-new-deal = Cartas distribuídas.
play-opened =
    { $moves ->
        [0] { GAME($game) }, { DEAL($deal) }, após { $moves } jogadas.
        [one] { GAME($game) }, { DEAL($deal) }, após { $moves } jogada.
        [many] { GAME($game) }, { DEAL($deal) }, após { $moves } de jogadas.
       *[other] { GAME($game) }, { DEAL($deal) }, após { $moves } jogadas.
    }
play-jumped = A mesa está em outra jogada.
play-drew = Saiu { CARD($card, form: "the") }.
play-recycled = O descarte voltou para o monte.
play-dealt = Rodada distribuída.
play-draw-undone = Compra desfeita.
play-showing = À vista: { CARD($cards) }.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } para { PILE($to) }.
        [one] { CAPITAL(CARD($card)) } e mais { $others } carta para { PILE($to) }.
        [many] { CAPITAL(CARD($card)) } e mais { $others } de cartas para { PILE($to) }.
       *[other] { CAPITAL(CARD($card)) } e mais { $others } cartas para { PILE($to) }.
    }
play-move-undone =
    { $others ->
        [0] Desfeito: { CARD($card, form: "the") } volta para { PILE($to) }.
        [one] Desfeito: { CARD($card, form: "the") } e mais { $others } carta voltam para { PILE($to) }.
        [many] Desfeito: { CARD($card, form: "the") } e mais { $others } de cartas voltam para { PILE($to) }.
       *[other] Desfeito: { CARD($card, form: "the") } e mais { $others } cartas voltam para { PILE($to) }.
    }
play-turned-up = Apareceu { CARD($card, form: "the") }.
play-gathered =
    { $suits ->
        [one] { $suits } naipe completo.
        [many] { $suits } de naipes completos.
       *[other] { $suits } naipes completos.
    }
play-more-home =
    { $cards ->
        [one] Mais { $cards } carta para as fundações.
        [many] Mais { $cards } de cartas para as fundações.
       *[other] Mais { $cards } cartas para as fundações.
    }
play-holding = Na mão: { CARD($card) }. Pode ir para { PILE($piles, list: "or") }.
play-does-not-fit = Esta carta não pode ir para { PILE($pile) }.
play-put-back = Carta devolvida.
play-no-move = { CAPITAL(CARD($card, form: "the")) } não tem para onde ir.
play-not-home-yet = { CAPITAL(CARD($card, form: "the")) } não pode ir para a fundação agora.
play-nothing-to-draw = Não há cartas para comprar.
play-can-finish = Já dá para concluir a partida: pressione A.
play-hint =
    { $move ->
        [draw] Dica: compre do monte.
        [home] Dica: leve { CARD($card, form: "the") } para a fundação.
        [onto] Dica: coloque { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }, { PILE($from, form: "de") } para { PILE($to) }.
       *[gap] Dica: leve { CARD($card, form: "the") } para { PILE($to) }.
    }

reason-goesHome = Essa carta já pode ir para a fundação.
reason-turnsUpCard = Isso revela uma carta oculta.
reason-uncovers = Isso libera { CARD($card, form: "the") }.
reason-freesForFoundation = Isso libera { CARD($card, form: "the") } para a fundação.
reason-leavesGap = Isso esvazia uma coluna.
reason-joinsSuit = Essa carta se junta ao próprio naipe e aumenta a sequência.
reason-fillsGapToDeal = Isso preenche uma vaga: toda coluna precisa de uma carta antes da próxima rodada.
reason-leavesWaste = Isso põe em jogo uma carta do descarte.
reason-leavesCell = Isso tira uma carta da célula.
reason-stockHasPlay = Compre: há no monte uma carta que serve.
reason-looksThroughStock = Assim você vê mais do monte, e não custa nada.
reason-dealsNewCards = Assim vêm cartas novas, e não há nada que valha a pena jogar antes.
reason-nothingBeforeDeal = Distribua: não há jogada útil a fazer antes.

number-empty = Digite primeiro o número do jogo.
number-notADigit = O número do jogo só tem algarismos, e “{ $found }” não é um deles.
number-negative = O número do jogo não pode ser negativo.
number-misplacedSeparator = O número do jogo é inteiro, e aqui “{ $found }” não separa milhares.
number-tooLarge = Número alto demais: o último jogo é o { $last }.
number-tooLong = É longo demais para ser um número de jogo.

deck-size =
    { $count ->
        [one] Esta modalidade usa { $count } carta.
        [many] Esta modalidade usa { $count } de cartas.
       *[other] Esta modalidade usa { $count } cartas.
    }
deck-short =
    { $cards ->
        [one] Falta { $cards } carta no seu baralho.
        [many] Faltam { $cards } de cartas no seu baralho.
       *[other] Faltam { $cards } cartas no seu baralho.
    }
deck-missing = Faltando: { CARD($cards, list: "plain") }.
    .some = Faltam, entre outras: { CARD($cards, list: "plain") }.
deck-extra = Sobrando: { CARD($cards, list: "plain") }.

file-unreadable = Não foi possível ler o arquivo.
file-tooLarge = O arquivo é grande demais: um backup tem no máximo { $size }.
file-empty = O arquivo está vazio.
file-notText = O arquivo não é de texto, então não é um backup do Baize.
file-tooDeep =
    { $limit ->
        [one] O arquivo tem mais de { $limit } nível de aninhamento, o que nenhum backup tem.
        [many] O arquivo tem mais de { $limit } de níveis de aninhamento, o que nenhum backup tem.
       *[other] O arquivo tem mais de { $limit } níveis de aninhamento, o que nenhum backup tem.
    }
file-cutShort = O arquivo está incompleto. Tente copiá-lo de novo.
file-notJson = O arquivo não é um JSON válido: veja a linha { $line }, coluna { $column }.
file-notBaize = O arquivo não é um backup do Baize.
file-quotedNumbers = Outro programa pôs os números deste arquivo entre aspas. Exporte-o de novo pelo Baize.
file-newer = O arquivo é de um Baize mais novo. Atualize este antes de importar.
file-damaged = O arquivo está danificado na parte que guarda { PART($part) }.
file-damaged-at = O arquivo está danificado na parte que guarda { PART($part) }, onde diz “{ $found }”.
file-nothing-changed = Nada foi alterado.

trouble-malformed = Não deu certo: o Baize não entendeu o pedido.
trouble-illegalMove = Essa jogada não é permitida aqui.
trouble-unavailable = Não dá para fazer isso agora.
trouble-historyFull = Esta partida chegou ao máximo de jogadas que o Baize guarda. Desfaça algumas ou recomece.
trouble-unknownGame = Confira o nome da modalidade: o Baize não tem nenhuma com esse nome.
trouble-notADay = Confira a data: escreva-a no formato 2026-12-25.
trouble-dayToCome = Esse dia ainda não chegou.
trouble-dayAndDealDiffer = A data e o número são de jogos diferentes. Informe só um dos dois.
trouble-badMove = A jogada { $number } do link, “{ $text }”, não pode ser feita. Nada foi alterado.
trouble-notACard = “{ $text }” não é uma carta. Escreva o valor e depois o naipe, na notação inglesa, como 7H, 10D ou Q♠.
trouble-boardInPlay = Essa não é uma posição inicial. As células livres devem estar vazias, com sete cartas em cada uma das quatro primeiras colunas e seis nas outras.
trouble-deckTooLong = É longo demais para ser um baralho.
trouble-badPasses = Só o Klondike pode limitar as passadas, a 1, 2 ou 3, e nunca em um desafio diário.
trouble-twoDeals = O link tem um baralho e também um número ou uma data. Informe só um deles.
trouble-movesWithoutDeal = O link tem jogadas, mas não diz de qual jogo elas são.
trouble-badCode = O link está cortado ou foi alterado. Copie-o de novo por inteiro.
trouble-tooLongForLink = Esta partida tem jogadas demais para um link. Exporte um backup.
trouble-gameGone = Essa partida não está mais entre as recentes.
trouble-gameDamaged = As jogadas dessa partida estão danificadas, e não é possível abri-la.
trouble-host = Não deu certo: o sistema recusou. Se você estava salvando um arquivo, tente outro local.
trouble-searchFailed = A busca não pôde começar, ou foi interrompida.
trouble-retry = Tentar de novo
trouble-not-loaded = Não foi possível carregar uma parte do Baize. Verifique a conexão e tente de novo.
trouble-reload = Recarregar
trouble-unexpected = Algo deu errado. Se acontecer de novo, feche o Baize e abra outra vez.
trouble-bad-link = Não foi possível abrir esse jogo.
damage-total = Seus dados salvos estavam danificados. Sem nenhuma cópia boa, o Baize começa do zero. O arquivo danificado foi guardado à parte.
damage-partial = Seus dados salvos estavam danificados. Tudo foi recuperado, menos { PART($lost) }. O arquivo danificado foi guardado à parte.
damage-mended = Seus dados salvos estavam danificados. A última cópia boa foi recuperada; falta, no máximo, sua última jogada. O arquivo danificado foi guardado à parte.
