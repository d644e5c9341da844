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
    .note = Tem solução, e com bom senso quase sempre se vence.
level-medium = Médio
    .note = Tem solução, mas algumas escolhas pesam.
level-hard = Difícil
    .note = Tem solução, mas raramente sai de primeira.
games-this-deal = Este jogo
games-copy-number = Copiar número
games-copy-link = Copiar link
games-by-number = Abrir um jogo de { GAME($game) } pelo número
games-play = Jogar

stuck-title = Sem saída?
stuck-no-moves = Não há mais nenhuma jogada possível.
stuck-other-moves = Não há dica para dar, mas restam outras jogadas válidas, e uma delas pode ajudar.
stuck-show-way = Mostre um caminho
stuck-ask = Perguntar ao tutor: ainda dá para vencer?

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
    .note = O tutor olha as cartas ocultas a cada jogada. Com isso ligado, as partidas são assistidas e não valem recorde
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
backup-replaces = Ele substitui suas partidas, estatísticas e configurações. Dá para reverter depois.
backup-what = Item
backup-current = Agora
backup-incoming = No arquivo
summary-gamesInProgress = Partidas em andamento
summary-finished = Partidas encerradas
summary-won = Partidas ganhas
summary-dailyWins = Desafios ganhos
backup-confirm = Substituir
backup-imported = Backup importado.
backup-afterwards = Depois
backup-take-back = Reverter a importação…
    .question = Reverter a importação?
    .warning = Suas partidas, estatísticas e configurações voltam a ser o que eram antes dela. O que está aqui agora, com tudo o que você jogou desde então, fica guardado e pode ser recuperado.
    .done = A importação foi revertida.
backup-redo = Voltar à importação…
    .question = Voltar à importação?
    .warning = As partidas, estatísticas e configurações importadas voltam como você as deixou. O que está aqui agora fica guardado e pode ser recuperado.
    .done = Os dados importados estão de volta.

statistics-played = Partidas
statistics-won = Vitórias
statistics-win-rate = % de vitórias
statistics-streak = Série atual
statistics-best-streak = Melhor série
statistics-fewest-moves = Mín. jogadas
statistics-average-time = Tempo médio
statistics-best-time = Melhor tempo
statistics-none = –
statistics-recent = Partidas recentes
statistics-empty = As partidas que você vencer, abandonar ou reiniciar aparecem aqui.
statistics-recent-key = Toque em uma partida inacabada para retomá-la, ou em uma ganha para repetir o jogo. O gráfico ao lado abre a análise.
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
outcome-coached = Vitória assistida
outcome-givenUp = Abandonada
outcome-restarted = Reiniciada
outcome-setAside = Deixada de lado
outcome-never-winnable = Sem solução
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
        [one] Você já fez { $moves } jogada em outra partida de { GAME($game) }. Ela contará como abandonada até você retomá-la em Partidas recentes.
        [many] Você já fez { $moves } de jogadas em outra partida de { GAME($game) }. Ela contará como abandonada até você retomá-la em Partidas recentes.
       *[other] Você já fez { $moves } jogadas em outra partida de { GAME($game) }. Ela contará como abandonada até você retomá-la em Partidas recentes.
    }
recent-confirm = Continuar
statistics-reset = Zerar…
statistics-reset-question = Zerar as estatísticas?
statistics-reset-warning =
    { $finished ->
        [0] Isso apaga os recordes e as séries de { GAME($game) }, referentes a { $finished } partidas encerradas.
        [one] Isso apaga os recordes e as séries de { GAME($game) }, referentes a { $finished } partida encerrada.
        [many] Isso apaga os recordes e as séries de { GAME($game) }, referentes a { $finished } de partidas encerradas.
       *[other] Isso apaga os recordes e as séries de { GAME($game) }, referentes a { $finished } partidas encerradas.
    }
statistics-reset-recent =
    { $games ->
        [0] Também apaga { $games } partidas recentes. As partidas em andamento e o calendário de desafios ficam.
        [one] Também apaga { $games } partida recente. As partidas em andamento e o calendário de desafios ficam.
        [many] Também apaga { $games } de partidas recentes. As partidas em andamento e o calendário de desafios ficam.
       *[other] Também apaga { $games } partidas recentes. As partidas em andamento e o calendário de desafios ficam.
    }
statistics-reset-way-back = Dá para reverter, até você zerar de novo.
statistics-reset-again = Dá para reverter, mas o que foi zerado da outra vez se perde para sempre.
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
progress-accuracy = Precisão
progress-no-reviews = Analise uma partida, e sua precisão aparecerá aqui.
progress-accuracy-chart =
    { $games ->
        [one] Em { $games } partida analisada, sua precisão foi { $latest }.
        [many] Em { $games } de partidas analisadas, sua precisão média é { $mean }, e a mais recente foi { $latest }.
       *[other] Em { $games } partidas analisadas, sua precisão média é { $mean }, e a mais recente foi { $latest }.
    }
progress-levels = Partidas recentes por nível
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
