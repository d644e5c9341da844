### Brazilian Portuguese, model-translated.

menu-title = Menu
menu-games = Modalidades e jogos
    .note = Troque de modalidade, escolha o nível, digite um número
menu-daily = Desafio diário
    .note = Um jogo com solução por dia
menu-puzzles = Enigmas
    .note = Ache a jogada que escapou
menu-statistics = Estatísticas
    .note = Recordes, séries e partidas recentes
menu-settings = Configurações
    .note = Tema, cartas, controles e backup
menu-help = Ajuda
    .note = Regras, estratégia e atalhos
menu-return-to = Voltar para { DEAL($deal, form: "the") }, do ponto em que parou
cancel = Cancelar
choose-game = Modalidade

blurb-klondike-1 = O clássico, uma carta por vez
blurb-klondike-3 = De três em três, mais difícil
blurb-agnes-bernauer = Tudo à vista, com sete células
blurb-freecell = Nada oculto, e quatro células livres
blurb-spider-1 = Dois baralhos, só espadas: o mais leve
blurb-spider-2 = Espadas e copas
blurb-spider-4 = Os quatro naipes: o difícil
games-continue =
    { $moves ->
        [one] Continuar · { $moves } jogada
        [many] Continuar · { $moves } de jogadas
       *[other] Continuar · { $moves } jogadas
    }
games-continue-timed =
    { $moves ->
        [one] Continuar · { $moves } jogada · { $time }
        [many] Continuar · { $moves } de jogadas · { $time }
       *[other] Continuar · { $moves } jogadas · { $time }
    }
games-new = Novo jogo de { GAME($game) }
games-level = Nível dos novos jogos
level-random = Aleatório
    .note = Embaralhado ao acaso, sem conferir. Alguns jogos não têm solução.
level-winnable = Vencível
    .note = Tem solução garantida, seja óbvia ou bem escondida.
level-easy = Fácil
    .note = Tem solução, e é o que mais perdoa erros.
level-medium = Médio
    .note = Tem solução, mas algumas escolhas pesam.
level-hard = Difícil
    .note = Tem solução, mas raramente sai de primeira.
games-this-deal = Este jogo
games-copy-number = Copiar número
games-copy-link = Copiar link
games-by-number = Abrir um jogo de { GAME($game) } pelo número
games-takes = Número, link ou código
games-play = Jogar
carry-title = Continuar em outro aparelho
carry-link = Abra este link no outro aparelho, ou cole-o no Baize de lá, em Modalidades e jogos. Ele leva esta partida, com as jogadas e o tempo.
carry-code = Cole este código no Baize do outro aparelho, em Modalidades e jogos. Ele leva esta partida, com as jogadas e o tempo.
carry-stays = A partida também fica aqui. Se depois você importar o backup de um aparelho no outro, ela conta uma vez só.
carry-copy-code = Copiar código
carry-share = Compartilhar

terms-title = Pontos e passadas
    .note = Padrão ou Vegas, e um limite para o monte
scoring-none = Não
    .note = Só aparecem as jogadas e o tempo.
scoring-standard = Padrão
    .note = Pontos por carta jogada, no Klondike e no Spider.
    .best = Recorde de pontos
scoring-timed = Tempo
    .note = Como o Padrão, mas no Klondike o tempo custa pontos e vencer rápido dá bônus.
    .best = Recorde com tempo
scoring-vegas = Vegas
    .note = Cada nova partida de Klondike custa { 52 }, e cada carta que sobe paga { 5 }. É dinheiro de mentira, com saldo acumulado.
    .best = Recorde no Vegas
terms-passes = Passadas
    .note = Quantas vezes você pode passar o monte nas novas partidas de Klondike. Os desafios diários não têm limite.
    .vegas = O Vegas permite uma passada com 1 carta e três com 3 cartas. Os desafios diários não têm limite.
terms-unlimited = Sem limite

deck-title = Seu próprio baralho
    .note = Cole um jogo ou copie-o de cartas de verdade
deck-about = Toque nas cartas de um jogo de { GAME($game) } ou cole-as abaixo. Vá coluna por coluna, a partir da carta mais enterrada, e termine com o monte, se houver.
deck-count = Cartas informadas: { $entered } de { $all }
deck-clear = Limpar
deck-take-last = Tirar a última
deck-copy = Copiar baralho

stuck-title = Sem saída?
stuck-no-moves = Não há mais nenhuma jogada possível.
stuck-other-moves = Não há dica para dar, mas restam outras jogadas válidas, e uma delas pode ajudar.
stuck-show-way = Mostre um caminho
stuck-ask = Espiar: ainda dá para vencer?

settings-theme = Mesa
theme-baize = Feltro
theme-midnight = Noite
theme-claret = Vinho
theme-lagoon = Lagoa
theme-walnut = Nogueira
theme-linen = Linho
theme-charcoal = Grafite
theme-contrast = Contraste
settings-play = Jogo
settings-comfort = Conforto
settings-more = Mais
settings-language = Idioma
    .note = O do sistema ou outro à sua escolha
    .automatic = Igual ao do sistema
    .missing = Não foi possível carregar esse idioma. O Baize tentará de novo na próxima vez que for aberto.
settings-cards = Cartas e mesa
    .note = Verso, cores dos naipes, claro e escuro
settings-hands = Controles
    .note = Mão esquerda, monte perto do polegar, relógio
settings-motion = Animação
    .note = A velocidade das cartas
settings-indicator = Indicador ao vivo
    .note = O que o botão Tutor mostra enquanto você joga
settings-back = Verso das cartas
    .automatic = Como a mesa
settings-speed = Velocidade
speed-relaxed = Calma
speed-normal = Normal
speed-quick = Rápida
switch-followSystem = Seguir modo claro e escuro
    .note = Linho com o sistema no modo claro; a sua mesa no modo escuro
switch-earlyFinish = Final antecipado
    .note = Oferece Concluir assim que só falta comprar e subir cartas
switch-noHaptics = Vibração
    .note = Um toque leve na mão quando a carta pousa
switch-largePrint = Símbolos grandes
    .note = Valor e naipe bem grandes em todas as cartas
switch-fourColour = Baralho de quatro cores
    .note = Ouros em laranja e paus em azul
switch-colourAid = Naipes vermelhos vazados
    .note = Distingue vermelho de preto sem depender da cor
switch-leftHanded = Modo canhoto
    .note = Troca de lado o monte e as fundações
switch-stockLow = Monte perto do polegar
    .note = Leva o monte para o canto de baixo
switch-selectThenPlace = Pegar e soltar
    .note = Um toque pega a carta, o seguinte a solta
switch-autoPlay = Subir cartas seguras
    .note = Sobe automaticamente as cartas que não vão fazer falta
switch-hideClock = Ocultar o relógio
    .note = Os tempos continuam nas suas estatísticas
switch-expertHints = Dicas de mestre
    .note = A dica passa a ser a melhor jogada do tutor. Ele não espia, e os recordes continuam valendo
switch-liveChance = Mostrar minha chance
    .note = No botão Tutor, com base nas cartas que você já viu. Substitui a opção abaixo, e os recordes continuam valendo
switch-liveCoach = Mostrar se ainda dá para vencer
    .note = Espia as cartas ocultas a cada jogada. Com isso ligado, os jogos ficam marcados como espiados e não valem recorde
switch-stockMap = Mapa do monte
    .note = Mostra as cartas do monte que você já viu, na ordem de compra
switch-muted = Sem som
    .note = Silencia todos os sons
switch-reduceMotion = Reduzir animações
    .note = Sempre ligado se o sistema pedir

backup-title = Backup
backup-about = Um só arquivo com suas partidas, estatísticas e configurações, para guardar ou levar a outro aparelho.
backup-export = Exportar
backup-import = Importar
backup-exported = Backup exportado.
backup-question = Importar este backup?
backup-adds =
    { $games ->
        [one] Ele acrescenta { $games } partida.
        [many] Ele acrescenta { $games } de partidas.
       *[other] Ele acrescenta { $games } partidas.
    }
backup-carries-on =
    { $games ->
        [one] Ele traz mais jogadas em { $games } partida que você tem aqui.
        [many] Ele traz mais jogadas em { $games } de partidas que você tem aqui.
       *[other] Ele traz mais jogadas em { $games } partidas que você tem aqui.
    }
backup-no-news = Ele não tem nenhuma partida que já não esteja aqui.
backup-keeps = Nada daqui é removido, e você pode reverter a importação.
backup-settings = Trazer também as configurações
    .note = No lugar da sua mesa e das outras escolhas daqui
backup-brings-settings = Você ainda não tem partidas aqui, então as configurações vêm junto.
backup-what = Item
backup-current = Agora
summary-won = Partidas ganhas
summary-unfinished = Partidas inacabadas
summary-dailyWins = Desafios ganhos
backup-imported = Backup importado.
backup-unchanged = Você já tinha tudo o que há nesse backup.
backup-afterwards = Depois
summary-played = Partidas jogadas
backup-take-back = Reverter a importação…
    .question = Reverter a importação?
    .warning = O que a última importação acrescentou fica guardado à parte, e você pode trazê-lo de volta. Tudo o que você jogou aqui permanece.
    .done = A importação foi revertida.
backup-redo = Trazer de volta o que foi guardado…
    .question = Trazer estas partidas de volta?
    .warning = Elas se somam às que estão aqui. Nada é removido.
    .done = As partidas estão de volta.
backup-mayBeErased = Este navegador pode apagar suas partidas após uma semana sem visitas. Exporte um backup para guardá-las. Instalar o Baize também as protege: exporte primeiro e depois importe no aplicativo instalado.
backup-leftBehind = Já jogava Baize no navegador? Essas partidas continuam lá. Exporte um backup lá e importe-o aqui.

statistics-played = Partidas
statistics-won = Vitórias
statistics-lost = Derrotas
statistics-unfinished = Inacabadas
statistics-all = Todas
statistics-win-rate = % de vitórias
statistics-streak = Série atual
statistics-best-streak = Melhor série
statistics-fewest-moves = Mín. jogadas
statistics-average-time = Tempo médio
statistics-best-time = Melhor tempo
statistics-vegas-total = Saldo no Vegas
statistics-numbered = Numerados
statistics-own-deck = Seu baralho
statistics-none = –
statistics-recent = Partidas recentes
statistics-empty = Cada partida que você jogar aparecerá aqui.
statistics-recent-key = Toque em uma partida perdida ou inacabada para retomá-la, ou em uma ganha para repetir o jogo. O gráfico ao lado abre a análise.
statistics-no-such = Não há nenhuma partida desse tipo.
statistics-more = Mostrar mais
statistics-unlisted =
    { $games ->
        [one] Também conta { $games } partida de antes de o Baize listar todas.
        [many] Também contam { $games } de partidas de antes de o Baize listar todas.
       *[other] Também contam { $games } partidas de antes de o Baize listar todas.
    }
statistics-never-winnable =
    { $deals ->
        [one] { $deals } jogo que você abandonou não tinha solução. Ele não entra na sua taxa de vitórias nem interrompe sua série.
        [many] { $deals } de jogos que você abandonou não tinham solução. Eles não entram na sua taxa de vitórias nem interrompem sua série.
       *[other] { $deals } jogos que você abandonou não tinham solução. Eles não entram na sua taxa de vitórias nem interrompem sua série.
    }
statistics-chart =
    { $games ->
        [one] Vitórias: { $won } em { $games } partida
        [many] Vitórias: { $won } nas últimas { $games } de partidas
       *[other] Vitórias: { $won } nas últimas { $games } partidas
    }
outcome-won = Vitória
outcome-peeked = Vitória espiada
outcome-lost = Derrota
outcome-unfinished = Inacabada
outcome-neverWinnable = Sem solução
outcome-points = { $outcome } · pontos: { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } tentativa anterior
        [many] { $tries } de tentativas anteriores
       *[other] { $tries } tentativas anteriores
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } jogada · { $time } · precisão { $accuracy }
        [many] { $moves } de jogadas · { $time } · precisão { $accuracy }
       *[other] { $moves } jogadas · { $time } · precisão { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } jogada · { $time }
        [many] { $moves } de jogadas · { $time }
       *[other] { $moves } jogadas · { $time }
    }
statistics-replay = Repetir este jogo
statistics-resume = Retomar esta partida
recent-question = Abandonar a partida em andamento?
recent-gives-up =
    { $moves ->
        [one] Você já fez { $moves } jogada em outra partida de { GAME($game) }. Ela contará como derrota até você retomá-la em Partidas recentes.
        [many] Você já fez { $moves } de jogadas em outra partida de { GAME($game) }. Ela contará como derrota até você retomá-la em Partidas recentes.
       *[other] Você já fez { $moves } jogadas em outra partida de { GAME($game) }. Ela contará como derrota até você retomá-la em Partidas recentes.
    }
recent-confirm = Continuar
statistics-reset = Zerar…
statistics-reset-question = Zerar as estatísticas?
statistics-reset-warning =
    { $games ->
        [one] Isso apaga { $games } partida de { GAME($game) }, com os recordes e as séries.
        [many] Isso apaga { $games } de partidas de { GAME($game) }, com os recordes e as séries.
       *[other] Isso apaga { $games } partidas de { GAME($game) }, com os recordes e as séries.
    }
statistics-reset-way-back = A partida na mesa e o calendário permanecem. Você pode reverter quando quiser.
statistics-take-back-reset = Recuperar as estatísticas
statistics-reset-taken-back = Suas estatísticas estão de volta, com tudo o que você jogou desde então.
statistics-reset-confirm = Zerar

progress-win-rate = Taxa de vitórias, partida a partida
progress-win-rate-key =
    { $games ->
        [one] Cada ponto é sua taxa de vitórias em { $games } partida até ali.
        [many] Cada ponto é sua taxa de vitórias nas últimas { $games } de partidas até ali.
       *[other] Cada ponto é sua taxa de vitórias nas últimas { $games } partidas até ali.
    }
progress-before-that =
    { $games ->
        [one] Antes das mais recentes, você venceu { $won } de { $games } partida.
        [many] Antes das mais recentes, você venceu { $won } de { $games } de partidas.
       *[other] Antes das mais recentes, você venceu { $won } de { $games } partidas.
    }
skill-title = Você e o tutor
skill-deals = Jogos
skill-you = Você venceu
skill-coach = O tutor venceu
skill-chart = Sua taxa de vitórias menos a do tutor, em pontos: { $gap }
skill-key = O tutor também joga cada um dos seus jogos, sem espiar nem desfazer, então a sorte é igual para os dois. A linha é a sua taxa de vitórias menos a dele. No zero, você joga tão bem quanto ele.
progress-accuracy = Precisão
progress-accuracy-chart =
    { $games ->
        [one] Em { $games } partida analisada, sua precisão foi { $latest }.
        [many] Em { $games } de partidas analisadas, sua precisão média é { $mean }, e a mais recente foi { $latest }.
       *[other] Em { $games } partidas analisadas, sua precisão média é { $mean }, e a mais recente foi { $latest }.
    }
progress-levels = Partidas por nível
progress-level = Nível
progress-finished = Partidas
progress-no-level = Outros jogos
progress-mistakes = Seus erros mais comuns
progress-mistake-count =
    { $count ->
        [one] { $count } vez · leia o conselho
        [many] { $count } de vezes · leia o conselho
       *[other] { $count } vezes · leia o conselho
    }
puzzles-kind = Tipo de erro
puzzles-tried = Tentados
puzzles-solved = De primeira
progress-puzzles =
    { $puzzles ->
        [one] Resolver { $puzzles } enigma pendente
        [many] Resolver { $puzzles } de enigmas pendentes
       *[other] Resolver { $puzzles } enigmas pendentes
    }
mistake-homeTooSoon = Subir cedo demais
mistake-passedOverAPlay = Deixar passar uma jogada
mistake-spentAGap = Desperdiçar uma vaga
mistake-needlessCard = Jogar uma carta à toa
mistake-wrongRun = Mover a sequência errada

daily-streak =
    { $days ->
        [0] Nenhuma série ainda
        [1] Série de { $days } dia
       *[other] Série de { $days } dias
    }
daily-streak-over = Nenhuma série no momento
daily-total =
    { $days ->
        [0] { $days } dias ganhos
        [one] { $days } dia ganho
        [many] { $days } de dias ganhos
       *[other] { $days } dias ganhos
    }
daily-trophy = Vitória em todos os dias de { $month }
daily-play = Jogar o desafio de hoje
daily-continue = Continuar o desafio de hoje
daily-again = Abrir o desafio de hoje
daily-earlier = Mês anterior
daily-later = Próximo mês
daily-day =
    { $state ->
        [won] { $date }, ganho
        [started] { $date }, em andamento
       *[fresh] { $date }
    }
