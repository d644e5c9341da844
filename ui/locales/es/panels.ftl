### Spanish, model-translated.

menu-title = Menú
menu-games = Juegos y repartos
    .note = Cambia de juego, elige un nivel, escribe un número
menu-daily = Reto diario
    .note = Un reparto con solución cada día
menu-puzzles = Acertijos
    .note = Encuentra la jugada que se escapó
menu-statistics = Estadísticas
    .note = Récords, rachas y partidas recientes
menu-settings = Ajustes
    .note = Tema, cartas, controles y copia de seguridad
menu-help = Ayuda
    .note = Reglas, estrategia y atajos
menu-return-to = Vuelve al { DEAL($deal, form: "noun") }, tal como lo dejaste
cancel = Cancelar
choose-game = Juego

blurb-klondike-1 = El clásico, carta a carta
blurb-klondike-3 = De tres en tres, y más difícil
blurb-agnes-bernauer = Todo a la vista, con siete celdas
blurb-freecell = Nada oculto, y cuatro celdas libres
blurb-spider-1 = Dos barajas, solo picas: el más suave
blurb-spider-2 = Picas y corazones
blurb-spider-4 = Los cuatro palos: el difícil
games-continue =
    { $moves ->
        [one] Continuar · { $moves } jugada
        [many] Continuar · { $moves } de jugadas
       *[other] Continuar · { $moves } jugadas
    }
games-continue-timed =
    { $moves ->
        [one] Continuar · { $moves } jugada · { $time }
        [many] Continuar · { $moves } de jugadas · { $time }
       *[other] Continuar · { $moves } jugadas · { $time }
    }
games-new = Nueva partida de { GAME($game) }
games-level = Nivel de los nuevos repartos
level-random = Al azar
    .note = Se baraja sin más, sin comprobar. Algunos repartos no tienen solución.
level-winnable = Ganable
    .note = Tiene solución segura, ya sea evidente o muy escondida.
level-easy = Fácil
    .note = Tiene solución, y es el que más errores perdona.
level-medium = Medio
    .note = Tiene solución, pero hay decisiones que pesan.
level-hard = Difícil
    .note = Tiene solución, pero rara vez sale al primer intento.
games-this-deal = Este reparto
games-copy-number = Copiar número
games-copy-link = Copiar enlace
games-by-number = Jugar un reparto de { GAME($game) } por su número
games-takes = Número, enlace o código
games-play = Jugar
carry-title = Continuar en otro dispositivo
carry-link = Abre este enlace en tu otro dispositivo, o pégalo allí en Baize, en Juegos y repartos. Lleva esta partida, con sus jugadas y su tiempo.
carry-code = Pega este código en Baize en tu otro dispositivo, en Juegos y repartos. Lleva esta partida, con sus jugadas y su tiempo.
carry-stays = La partida también se queda aquí. Si luego importas una copia de un dispositivo en el otro, cuenta una sola vez.
carry-copy-code = Copiar código
carry-share = Compartir

terms-title = Puntos y pasadas
    .note = Estándar o Vegas, y un límite para el mazo
scoring-none = No
    .note = Solo se muestran las jugadas y el tiempo.
scoring-standard = Estándar
    .note = Puntos por cada carta que juegas, en Klondike y Spider.
    .best = Récord de puntos
scoring-timed = Tiempo
    .note = Como Estándar, pero en Klondike el tiempo resta puntos y ganar rápido da una bonificación.
    .best = Récord con tiempo
scoring-vegas = Vegas
    .note = Cada partida nueva de Klondike cuesta { 52 }, y cada carta que subes paga { 5 }. Es dinero ficticio, con un total acumulado.
    .best = Récord en Vegas
terms-passes = Pasadas
    .note = Cuántas veces puedes pasar el mazo en las partidas nuevas de Klondike. Los retos diarios no tienen límite.
    .vegas = Vegas permite una pasada con 1 carta y tres con 3 cartas. Los retos diarios no tienen límite.
terms-unlimited = Sin límite

deck-title = Tu propia baraja
    .note = Pega un reparto, o cópialo de cartas reales
deck-about = Toca las cartas de un reparto de { GAME($game) }, o pégalas abajo. Ve columna por columna, desde la carta más enterrada, y termina con el mazo, si lo hay.
deck-count = Cartas introducidas: { $entered } de { $all }
deck-clear = Borrar
deck-take-last = Quitar última
deck-copy = Copiar baraja

stuck-title = ¿Sin salida?
stuck-no-moves = No queda ninguna jugada posible.
stuck-other-moves = No hay pistas que darte, pero quedan otras jugadas válidas, y alguna podría servir.
stuck-show-way = Muéstrame un camino
stuck-ask = Espiar: ¿aún puedo ganar?

settings-theme = Mesa
theme-baize = Tapete
theme-midnight = Noche
theme-claret = Granate
theme-lagoon = Laguna
theme-walnut = Nogal
theme-linen = Lino
theme-charcoal = Carbón
theme-contrast = Contraste
settings-play = Juego
settings-comfort = Comodidad
settings-more = Más
settings-language = Idioma
    .note = El del sistema o el que elijas
    .automatic = El del sistema
    .missing = No se pudo cargar ese idioma. Baize volverá a intentarlo la próxima vez que lo abras.
settings-cards = Cartas y mesa
    .note = Dorso, colores de los palos, claro y oscuro
settings-hands = Controles
    .note = Mano izquierda, mazo junto al pulgar, reloj
settings-motion = Animación
    .note = La velocidad de las cartas
settings-indicator = Indicador en vivo
    .note = Lo que muestra el botón Tutor mientras juegas
settings-back = Dorso de las cartas
    .automatic = Como la mesa
settings-speed = Velocidad
speed-relaxed = Lenta
speed-normal = Normal
speed-quick = Rápida
switch-followSystem = Seguir el modo claro u oscuro
    .note = Lino con el sistema en modo claro, y tu mesa en modo oscuro
switch-earlyFinish = Final rápido
    .note = Ofrece Terminar en cuanto solo queda robar y subir cartas
switch-noHaptics = Vibración
    .note = Un leve toque en la mano al posarse las cartas
switch-largePrint = Símbolos grandes
    .note = Valor y palo bien grandes en cada carta
switch-fourColour = Baraja de cuatro colores
    .note = Diamantes naranjas y tréboles azules
switch-colourAid = Palos rojos sin relleno
    .note = Distingue el rojo del negro sin depender del color
switch-leftHanded = Modo zurdo
    .note = Cambia de lado el mazo y las bases
switch-stockLow = Mazo junto al pulgar
    .note = Lleva el mazo a la esquina de abajo
switch-selectThenPlace = Elegir y colocar
    .note = Un toque levanta la carta y el siguiente la coloca
switch-autoPlay = Subir cartas seguras
    .note = Las cartas que ya no harán falta suben solas
switch-hideClock = Ocultar el reloj
    .note = Los tiempos se siguen guardando en tus estadísticas
switch-expertHints = Pistas de experto
    .note = La pista es la mejor jugada del tutor. No espía, y los récords siguen contando
switch-liveChance = Mostrar mi probabilidad
    .note = En el botón Tutor, según las cartas que has visto. Sustituye a la opción de abajo, y los récords siguen contando
switch-liveCoach = Mostrar si aún puedo ganar
    .note = Espía las cartas ocultas tras cada jugada. Con esto activado, los repartos quedan espiados y no marcan récords
switch-stockMap = Mapa del mazo
    .note = Muestra las cartas del mazo que ya has visto, en orden de robo
switch-muted = Silencio
    .note = Ningún sonido
switch-reduceMotion = Reducir animaciones
    .note = Siempre activo si lo pide el sistema

backup-title = Copia de seguridad
backup-about = Un solo archivo con tus partidas, estadísticas y ajustes, para guardarlo o llevarlo a otro dispositivo.
backup-export = Exportar
backup-import = Importar
backup-exported = Copia exportada.
backup-question = ¿Importar esta copia?
backup-adds =
    { $games ->
        [one] Añade { $games } partida.
        [many] Añade { $games } de partidas.
       *[other] Añade { $games } partidas.
    }
backup-carries-on =
    { $games ->
        [one] Trae más jugadas en { $games } partida que tienes aquí.
        [many] Trae más jugadas en { $games } de partidas que tienes aquí.
       *[other] Trae más jugadas en { $games } partidas que tienes aquí.
    }
backup-no-news = No tiene ninguna partida que no esté ya aquí.
backup-keeps = No se quita nada de aquí, y puedes revertir la importación.
backup-settings = Importar también sus ajustes
    .note = En lugar de tu mesa y tus demás opciones de aquí
backup-brings-settings = Aún no tienes partidas aquí, así que también llegan sus ajustes.
backup-what = Datos
backup-current = Ahora
summary-won = Partidas ganadas
summary-unfinished = Partidas sin terminar
summary-dailyWins = Retos ganados
backup-imported = Copia importada.
backup-unchanged = Ya tenías todo lo de esa copia.
backup-afterwards = Después
summary-played = Partidas jugadas
backup-take-back = Revertir la importación…
    .question = ¿Revertir la importación?
    .warning = Lo que añadió la última importación se aparta, y puedes recuperarlo. Todo lo que has jugado aquí se queda.
    .done = Importación revertida.
backup-redo = Recuperar lo apartado…
    .question = ¿Recuperar estas partidas?
    .warning = Se suman a las que hay ahora. No se quita nada.
    .done = Las partidas han vuelto.
backup-mayBeErased = Este navegador puede borrar tus partidas tras una semana sin visitas. Exporta una copia para conservarlas. Instalar Baize también las protege: exporta primero e importa después en la aplicación instalada.
backup-leftBehind = ¿Ya jugabas a Baize en el navegador? Esas partidas siguen allí. Exporta allí una copia e impórtala aquí.

statistics-played = Partidas
statistics-won = Victorias
statistics-lost = Derrotas
statistics-unfinished = Sin terminar
statistics-all = Todas
statistics-win-rate = % de victorias
statistics-streak = Racha
statistics-best-streak = Mejor racha
statistics-fewest-moves = Mín. jugadas
statistics-average-time = Tiempo medio
statistics-best-time = Mejor tiempo
statistics-vegas-total = Acumulado en Vegas
statistics-numbered = Numerados
statistics-own-deck = Tu baraja
statistics-none = –
statistics-recent = Partidas recientes
statistics-empty = Aquí aparecerá cada partida que juegues.
statistics-recent-key = Toca una partida perdida o sin terminar para retomarla, o una ganada para repetir su reparto. La gráfica de al lado abre su análisis.
statistics-no-such = No hay ninguna partida así.
statistics-more = Mostrar más
statistics-unlisted =
    { $games ->
        [one] También se cuenta { $games } partida de antes de que Baize las listara todas.
        [many] También se cuentan { $games } de partidas de antes de que Baize las listara todas.
       *[other] También se cuentan { $games } partidas de antes de que Baize las listara todas.
    }
statistics-never-winnable =
    { $deals ->
        [one] { $deals } reparto que abandonaste no tenía solución. No cuenta en tu porcentaje de victorias ni corta tu racha.
        [many] { $deals } de repartos que abandonaste no tenían solución. No cuentan en tu porcentaje de victorias ni cortan tu racha.
       *[other] { $deals } repartos que abandonaste no tenían solución. No cuentan en tu porcentaje de victorias ni cortan tu racha.
    }
statistics-chart =
    { $games ->
        [one] Victorias: { $won } en { $games } partida
        [many] Victorias: { $won } en las últimas { $games } de partidas
       *[other] Victorias: { $won } en las últimas { $games } partidas
    }
outcome-won = Ganada
outcome-peeked = Ganada, espiada
outcome-lost = Perdida
outcome-unfinished = Sin terminar
outcome-neverWinnable = Sin solución
outcome-points = { $outcome } · puntos: { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } intento anterior
        [many] { $tries } de intentos anteriores
       *[other] { $tries } intentos anteriores
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } jugada · { $time } · precisión { $accuracy }
        [many] { $moves } de jugadas · { $time } · precisión { $accuracy }
       *[other] { $moves } jugadas · { $time } · precisión { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } jugada · { $time }
        [many] { $moves } de jugadas · { $time }
       *[other] { $moves } jugadas · { $time }
    }
statistics-replay = Repetir este reparto
statistics-resume = Retomar esta partida
recent-question = ¿Abandonar la partida en curso?
recent-gives-up =
    { $moves ->
        [one] Llevas { $moves } jugada en otra partida de { GAME($game) }. Contará como perdida hasta que la retomes desde Partidas recientes.
        [many] Llevas { $moves } de jugadas en otra partida de { GAME($game) }. Contará como perdida hasta que la retomes desde Partidas recientes.
       *[other] Llevas { $moves } jugadas en otra partida de { GAME($game) }. Contará como perdida hasta que la retomes desde Partidas recientes.
    }
recent-confirm = Continuar
statistics-reset = Borrar…
statistics-reset-question = ¿Borrar las estadísticas?
statistics-reset-warning =
    { $games ->
        [one] Se borrará { $games } partida de { GAME($game) }, con sus récords y rachas.
        [many] Se borrarán { $games } de partidas de { GAME($game) }, con sus récords y rachas.
       *[other] Se borrarán { $games } partidas de { GAME($game) }, con sus récords y rachas.
    }
statistics-reset-way-back = La partida de la mesa y el calendario diario se quedan. Puedes revertirlo cuando quieras.
statistics-take-back-reset = Revertir el borrado
statistics-reset-taken-back = Recuperaste tus estadísticas, con todo lo que has jugado desde entonces.
statistics-reset-confirm = Borrar

progress-win-rate = Victorias, partida a partida
progress-win-rate-key =
    { $games ->
        [one] Cada punto es tu porcentaje de victorias en { $games } partida hasta ese momento.
        [many] Cada punto es tu porcentaje de victorias en las últimas { $games } de partidas hasta ese momento.
       *[other] Cada punto es tu porcentaje de victorias en las últimas { $games } partidas hasta ese momento.
    }
progress-before-that =
    { $games ->
        [one] Antes de las más recientes, ganaste { $won } de { $games } partida.
        [many] Antes de las más recientes, ganaste { $won } de { $games } de partidas.
       *[other] Antes de las más recientes, ganaste { $won } de { $games } partidas.
    }
skill-title = Tú y el tutor
skill-deals = Repartos
skill-you = Ganaste
skill-coach = Ganó el tutor
skill-chart = Tu porcentaje de victorias menos el del tutor, en puntos: { $gap }
skill-key = El tutor también juega cada uno de tus repartos, sin espiar ni anular, así que la suerte es la misma para los dos. La línea es tu porcentaje de victorias menos el suyo. En cero juegas tan bien como él.
progress-accuracy = Precisión
progress-accuracy-chart =
    { $games ->
        [one] En { $games } partida analizada, tu precisión fue { $latest }.
        [many] En { $games } de partidas analizadas, tu precisión media es { $mean }, y la última fue { $latest }.
       *[other] En { $games } partidas analizadas, tu precisión media es { $mean }, y la última fue { $latest }.
    }
progress-levels = Partidas por nivel
progress-level = Nivel
progress-finished = Partidas
progress-no-level = Otros repartos
progress-mistakes = Tus errores más frecuentes
progress-mistake-count =
    { $count ->
        [one] { $count } vez · lee el consejo
        [many] { $count } de veces · lee el consejo
       *[other] { $count } veces · lee el consejo
    }
puzzles-kind = Tipo de error
puzzles-tried = Probados
puzzles-solved = A la primera
progress-puzzles =
    { $puzzles ->
        [one] Resolver { $puzzles } acertijo pendiente
        [many] Resolver { $puzzles } de acertijos pendientes
       *[other] Resolver { $puzzles } acertijos pendientes
    }
mistake-homeTooSoon = Subir antes de tiempo
mistake-passedOverAPlay = Dejar pasar una jugada
mistake-spentAGap = Malgastar un hueco
mistake-needlessCard = Jugar una carta en vano
mistake-wrongRun = La escalera equivocada

daily-streak =
    { $days ->
        [0] Aún sin racha
        [1] Racha de { $days } día
       *[other] Racha de { $days } días
    }
daily-streak-over = Sin racha por ahora
daily-total =
    { $days ->
        [one] { $days } día ganado
        [many] { $days } de días ganados
       *[other] { $days } días ganados
    }
daily-trophy = Ganaste todos los días de { $month }
daily-play = Jugar el reto de hoy
daily-continue = Continuar el reto de hoy
daily-again = Abrir el reto de hoy
daily-earlier = Mes anterior
daily-later = Mes siguiente
daily-day =
    { $state ->
        [won] { $date }, ganado
        [started] { $date }, en curso
       *[fresh] { $date }
    }
