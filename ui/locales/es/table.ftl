### Spanish, model-translated.

card =
    { $form ->
        [the]
            { $rank ->
                [11] la
                [12] la
               *[other] el
            } { rank } de { suit }
        [a]
            { $rank ->
                [11] a la
                [12] a la
               *[other] al
            } { rank } de { suit }
       *[other] { rank } de { suit }
    }
rank =
    { $form ->
        [indefinite]
            { $rank ->
                [1] un as
                [11] una jota
                [12] una reina
                [13] un rey
               *[other] un { $rank }
            }
       *[other]
            { $rank ->
                [1] as
                [11] jota
                [12] reina
                [13] rey
               *[other] { $rank }
            }
    }
suit =
    { $suit ->
        [clubs] tréboles
        [diamonds] diamantes
        [hearts] corazones
       *[spades] picas
    }
pile =
    { $form ->
        [title]
            { $role ->
                [stock] Mazo
                [waste] Descarte
                [foundation] Base de { suit }
                [finished] Palo completo { $number }
                [cell] Celda { $number }
                [freeCell] Celda libre { $number }
               *[column] Columna { $number }
            }
        [a]
            { $role ->
                [stock] al mazo
                [waste] al descarte
                [foundation] a la base de { suit }
                [finished] al palo completo { $number }
                [cell] a la celda { $number }
                [freeCell] a la celda libre { $number }
               *[column] a la columna { $number }
            }
       *[other]
            { $role ->
                [stock] el mazo
                [waste] el descarte
                [foundation] la base de { suit }
                [finished] el palo completo { $number }
                [cell] la celda { $number }
                [freeCell] la celda libre { $number }
               *[column] la columna { $number }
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
game-spider-1 = Spider (1 palo)
    .short = Spider 1
game-spider-2 = Spider (2 palos)
    .short = Spider 2
game-spider-4 = Spider (4 palos)
    .short = Spider 4
deal =
    { $form ->
        [noun]
            { $kind ->
                [daily] reto del { $date }
                [winnable] reparto ganable n.º { $number }
                [easy] reparto fácil n.º { $number }
                [medium] reparto medio n.º { $number }
                [hard] reparto difícil n.º { $number }
                [deck] reparto con tu baraja
               *[random] reparto n.º { $number }
            }
       *[other]
            { $kind ->
                [daily] Reto del { $date }
                [winnable] Ganable n.º { $number }
                [easy] Fácil n.º { $number }
                [medium] Medio n.º { $number }
                [hard] Difícil n.º { $number }
                [deck] Tu propia baraja
               *[random] Reparto n.º { $number }
            }
    }
part-settings = los ajustes
part-seat = el registro de qué partida estaba abierta
part-savedGame =
    { $daily ->
        [true] el reto diario guardado de { GAME($game) }
       *[false] la partida guardada de { GAME($game) }
    }
part-history = parte de tu historial
part-statistics = algunas de tus partidas de { GAME($game) }
part-daysWon = el calendario de retos de { GAME($game) }

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Mayús
key-Enter = Intro
key-Return = Retorno
key-Escape = Esc
key-Space = Espacio

app-name = Baize
language-name = Español
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal) }
close = Cerrar
dismiss = Cerrar aviso
back = Atrás
take-back = Revertir
back-to-game = Volver a mi partida

bar-label = Acciones
bar-change-game = Juegos, niveles y números de reparto
bar-deal-kind =
    { $kind ->
        [daily] Reto · { $date }
        [winnable] Ganable
        [easy] Fácil
        [medium] Medio
        [hard] Difícil
        [deck] Tu baraja
       *[random] Reparto
    }
bar-today = Reto de hoy
    .won = Reto de hoy ganado: abrir el calendario
bar-moves = Jugadas
bar-time = Tiempo
bar-score = Puntos
bar-run = A la vez
bar-preview = Vistazo
bar-practice = Práctica
bar-paused = Pausa
action-new = Nueva
    .full = Nueva partida
action-restart = Repetir
action-undo = Anular
action-redo = Rehacer
action-hint = Pista
action-pause = Pausa
action-resume = Seguir
action-finish = Terminar
    .full = Terminar partida
action-coach = Tutor
action-review = Análisis
    .full = Analizar la partida
action-menu = Menú
with-keys = { $name } ({ $keys })

welcome-question = ¡Hola! ¿Cómo prefieres jugar?
welcome-classic = Clásico
    .note = Cualquier reparto, pistas sencillas
welcome-helpful = Con ayuda
    .note = Repartos ganables, pistas de experto, final rápido
    .chosen = Los nuevos repartos tendrán solución. Lo demás está en Ajustes.
tip-sendHome = Toca dos veces el tapete, o haz clic derecho, para subir todas las cartas seguras.
    .offer = Probar
tip-coach = El tutor puede mostrarte la mejor jugada, y sin espiar.
    .offer = Preguntar
tip-winnable = Algunos repartos no tienen solución. Baize puede darte solo los que sí.
    .offer = Elegir
tip-daily = Cada día hay un reto con solución, el mismo para todo el mundo.
    .offer = Jugar
tip-earlyFinish = Ya solo queda robar. El final rápido puede hacerlo por ti.
    .offer = Activar

why-notOnTop = De este montón solo se puede mover la carta de arriba.
why-notARun = Las cartas que tiene encima no van en orden: muévelas primero.
why-notOneSuit = Solo una escalera del mismo palo se mueve entera.
why-rankOnly = Sobre { CARD($on, form: "the") } solo va { RANK($rank, form: "indefinite") }.
why-noRank = { CAPITAL(CARD($card, form: "the")) } solo puede ir sobre { RANK($rank, form: "indefinite") } o a una columna vacía.
why-onlyColumns = Las cartas solo pueden ir a una columna. Un palo completo se retira solo.
why-gapBeforeDeal = Pon una carta en cada columna vacía antes de repartir.
why-staysHome = En este juego, las cartas no salen de su base.
why-takesNothing = Las cartas solo pueden ir a una columna o a una base.
why-oneInACell = En una celda libre cabe una sola carta, y debe venir de una columna.
why-tooLong =
    { $most ->
        [one] Ahora solo puedes mover { $most } carta a la vez. Con celdas libres y columnas vacías puedes mover más.
        [many] Ahora solo puedes mover { $most } de cartas a la vez. Con celdas libres y columnas vacías puedes mover más.
       *[other] Ahora solo puedes mover { $most } cartas a la vez. Con celdas libres y columnas vacías puedes mover más.
    }
why-gap =
    { $isDealt ->
        [true] En este reparto, solo { RANK($rank, form: "indefinite") } puede ocupar un hueco.
       *[false] Solo un rey puede ocupar un hueco.
    }
why-column = Sobre { CARD($on, form: "the") } solo va { CARD($cards, form: "the", list: "or") }.
why-nothingBuilds = Sobre { CARD($on, form: "the") } no va ninguna carta.
why-foundation = Su base necesita antes { CARD($card, form: "the") }.
why-oneAtATime = Las cartas suben a la base de una en una.
why-noPlace = { CAPITAL(CARD($card, form: "the")) } solo va sobre { CARD($cards, form: "the", list: "or") }.
why-needsGap = { CAPITAL(CARD($card, form: "the")) } necesita una columna vacía.

notice-restarted = Partida reiniciada.
notice-gave-up =
    { $moves ->
        [one] Abandonaste el { DEAL($deal, form: "noun") } tras { $moves } jugada.
        [many] Abandonaste el { DEAL($deal, form: "noun") } tras { $moves } de jugadas.
       *[other] Abandonaste el { DEAL($deal, form: "noun") } tras { $moves } jugadas.
    }
notice-set-aside =
    { $moves ->
        [one] Dejaste pendiente el { DEAL($deal, form: "noun") } tras { $moves } jugada.
        [many] Dejaste pendiente el { DEAL($deal, form: "noun") } tras { $moves } de jugadas.
       *[other] Dejaste pendiente el { DEAL($deal, form: "noun") } tras { $moves } jugadas.
    }
notice-gave-way = A cambio se abandonó el { DEAL($deal, form: "noun") }, que está en Partidas recientes.
notice-to-beat =
    { $moves ->
        [one] Resultado a batir: { $moves } jugada, { $time }.
        [many] Resultado a batir: { $moves } de jugadas, { $time }.
       *[other] Resultado a batir: { $moves } jugadas, { $time }.
    }
notice-ignored-keys = Baize no reconoce esta parte del enlace y la omitió: { $keys }
notice-left-daily = Esta partida te esperaba, y tu reto diario queda guardado. Toca Nueva otra vez para repartir otras cartas.
notice-taken-back = Recuperaste tu partida.
notice-none-safe = { CAPITAL(CARD($card, form: "the")) } aún puede hacer falta donde está. Toca la carta para subirla de todos modos.
notice-none-home = Aún no puede subir ninguna carta.
notice-spent = El mazo se agotó: era la última pasada.
notice-copied = Copiado.
notice-not-copied = No se pudo acceder al portapapeles. Aquí lo tienes: { $text }
notice-sound-on = Sonido activado.
notice-sound-off = Sonido desactivado.
notice-only-looking = Estás viendo otra posición.
notice-picking = Buscando un reparto de tu nivel…
    .cancel = Cancelar
notice-making-puzzle = Buscando un acertijo…
notice-no-puzzle = Esta vez no salió ningún acertijo. Inténtalo de nuevo.
notice-agnes = Las bases empiezan por el valor inicial, y al rey le sigue el as. Cada ronda tapa las celdas, así que vacíalas antes.
    .offer = Reglas
clock-running = Reloj en marcha.
clock-paused = En pausa.
saving-failing = No se está guardando: el almacenamiento está lleno o bloqueado. Puedes seguir jugando; Baize lo seguirá intentando.
saving-newerData = No se está guardando: tus partidas son de un Baize más reciente y quedan intactas. Actualiza Baize.
saving-otherCopy = No se está guardando: hay otro Baize abierto, y es el que guarda tus partidas.

score-is = Puntuación: { $points }.
score-total = Acumulado en Vegas hasta ahora: { $points }.
score-none = Esta partida no muestra puntuación.
deck-no-record = Una partida con tu propia baraja se cuenta aparte y no marca ningún récord.

win-title = ¡Ganaste!
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = Récord
win-best = Mejor: { $value }
win-to-beat = A batir: { $value }
win-beats = Mejor que { $value }
win-led = Esta partida empezó con jugadas de un enlace, así que no marca récords.
win-peeked = Este reparto se espió: la victoria cuenta, pero no marca récords.
win-play-again = Repetir
win-copy = Copiar resultado
win-share = Enviar resultado
win-comparing = El tutor está probando este reparto…
review-accuracy = Precisión { $accuracy }
win-adviser-lost = Sin espiar, el tutor perdió con este reparto.
win-adviser-won =
    { $moves ->
        [one] Sin espiar, el tutor ganó en { $moves } jugada.
        [many] Sin espiar, el tutor ganó en { $moves } de jugadas.
       *[other] Sin espiar, el tutor ganó en { $moves } jugadas.
    }
win-coach-beaten =
    { $moves ->
        [one] Tú necesitaste { $moves } jugada menos.
        [many] Tú necesitaste { $moves } de jugadas menos.
       *[other] Tú necesitaste { $moves } jugadas menos.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, reto diario del { $date }.
result-won =
    { $moves ->
        [one] Victoria en { $moves } jugada, { $time }.
        [many] Victoria en { $moves } de jugadas, { $time }.
       *[other] Victoria en { $moves } jugadas, { $time }.
    }
result-passes =
    { $passes ->
        [one] Con límite de { $passes } pasada.
        [many] Con límite de { $passes } de pasadas.
       *[other] Con límite de { $passes } pasadas.
    }
result-help-none = Sin ayuda.
result-help-hints = Con pistas.
result-help-advice = Con consejos del tutor.
result-help-peeked = Espiando las cartas ocultas.
result-code = Para jugarlo, pega esto en Baize:

table-label = Mesa
table-base = Inicio
table-deals-left =
    { $deals ->
        [one] ×{ $deals }
        [many] ×{ $deals }
       *[other] ×{ $deals }
    }
table-passes-left =
    { $passes ->
        [one] { $passes } vez
        [many] { $passes } veces
       *[other] { $passes } veces
    }
table-rank-order = Valor inicial: { RANK($base) }. Orden de las bases: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, sin cartas
pile-empty-takes = { PILE($pile, form: "title") }, sin cartas, admite { RANK($rank, form: "indefinite") }
pile-empty-stock = { PILE($pile, form: "title") }, sin cartas. Dar la vuelta al descarte
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, queda { $deals } ronda
        [many] { PILE($pile, form: "title") }, quedan { $deals } de rondas
       *[other] { PILE($pile, form: "title") }, quedan { $deals } rondas
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Queda { $passes } pasada
        [many] { $label }. Quedan { $passes } de pasadas
       *[other] { $label }. Quedan { $passes } pasadas
    }
pile-spent = { PILE($pile, form: "title") }, agotado
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carta
        [many] { PILE($pile, form: "title") }, { $cards } de cartas
       *[other] { PILE($pile, form: "title") }, { $cards } cartas
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carta, { $hidden } boca abajo
        [many] { PILE($pile, form: "title") }, { $cards } de cartas, { $hidden } boca abajo
       *[other] { PILE($pile, form: "title") }, { $cards } cartas, { $hidden } boca abajo
    }

play-new-deal = Cartas repartidas.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, tras { $moves } jugada.
        [many] { GAME($game) }, { DEAL($deal) }, tras { $moves } de jugadas.
       *[other] { GAME($game) }, { DEAL($deal) }, tras { $moves } jugadas.
    }
play-jumped = La mesa está en otra jugada.
play-drew = Sale { CARD($card, form: "the") }.
play-recycled = El descarte vuelve al mazo.
play-dealt = Ronda repartida.
play-draw-undone = Jugada del mazo anulada.
play-showing = A la vista: { CARD($cards) }.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } { PILE($to, form: "a") }.
        [one] { CAPITAL(CARD($card)) } y { $others } carta más { PILE($to, form: "a") }.
        [many] { CAPITAL(CARD($card)) } y { $others } de cartas más { PILE($to, form: "a") }.
       *[other] { CAPITAL(CARD($card)) } y { $others } cartas más { PILE($to, form: "a") }.
    }
play-move-undone =
    { $others ->
        [0] Jugada anulada: { CARD($card, form: "the") } vuelve { PILE($to, form: "a") }.
        [one] Jugada anulada: { CARD($card, form: "the") } y { $others } carta más vuelven { PILE($to, form: "a") }.
        [many] Jugada anulada: { CARD($card, form: "the") } y { $others } de cartas más vuelven { PILE($to, form: "a") }.
       *[other] Jugada anulada: { CARD($card, form: "the") } y { $others } cartas más vuelven { PILE($to, form: "a") }.
    }
play-turned-up = Se descubre { CARD($card, form: "the") }.
play-gathered =
    { $suits ->
        [one] { $suits } palo completado.
        [many] { $suits } de palos completados.
       *[other] { $suits } palos completados.
    }
play-more-home =
    { $cards ->
        [one] { $cards } carta más a las bases.
        [many] { $cards } de cartas más a las bases.
       *[other] { $cards } cartas más a las bases.
    }
play-holding = En la mano: { CARD($card) }. Puede ir { PILE($piles, form: "a", list: "or") }.
play-does-not-fit = No puede ir { PILE($pile, form: "a") }.
play-put-back = Carta devuelta.
play-no-move = { CAPITAL(CARD($card, form: "the")) } no tiene adónde ir.
play-not-home-yet = { CAPITAL(CARD($card, form: "the")) } no puede subir a su base ahora.
play-nothing-to-draw = No queda nada que robar.
play-can-finish = Ya puedes terminar la partida con la tecla A.
play-hint =
    { $move ->
        [draw] Pista: roba del mazo.
        [home] Pista: sube { CARD($card, form: "the") } a su base.
        [onto] Pista: pon { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }, desde { PILE($from) } hasta { PILE($to) }.
       *[gap] Pista: mueve { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }

reason-goesHome = Puede subir a su base.
reason-turnsUpCard = Así descubres una carta oculta.
reason-uncovers = Así destapas { CARD($card, form: "the") }.
reason-freesForFoundation = Así { CARD($card, form: "the") } podrá subir a su base.
reason-leavesGap = Así vacías una columna.
reason-joinsSuit = Así se une a su palo y alarga la escalera.
reason-fillsGapToDeal = Así llenas un hueco: cada columna necesita una carta antes de la próxima ronda.
reason-leavesWaste = Así pones en juego una carta del descarte.
reason-leavesCell = Así sacas una carta de su celda.
reason-stockHasPlay = Roba: en el mazo hay una carta que sirve.
reason-looksThroughStock = Así ves más cartas del mazo, y no cuesta nada.
reason-dealsNewCards = Así llegan cartas nuevas, y no hay nada que convenga jugar antes.
reason-nothingBeforeDeal = Reparte: no hay ninguna jugada útil que hacer antes.

number-empty = Escribe primero un número de reparto.
number-notADigit = Un número de reparto solo lleva cifras, y «{ $found }» no es una cifra.
number-negative = Un número de reparto no puede ser negativo.
number-misplacedSeparator = Un número de reparto es entero, y aquí «{ $found }» no separa los miles.
number-tooLarge = Es demasiado alto: el último reparto es el { $last }.
number-tooLong = Es demasiado largo para ser un número de reparto.

deck-size =
    { $count ->
        [one] Este juego lleva { $count } carta.
        [many] Este juego lleva { $count } de cartas.
       *[other] Este juego lleva { $count } cartas.
    }
deck-short =
    { $cards ->
        [one] A tu baraja le falta { $cards } carta.
        [many] A tu baraja le faltan { $cards } de cartas.
       *[other] A tu baraja le faltan { $cards } cartas.
    }
deck-missing = Sin introducir: { CARD($cards, list: "plain") }.
    .some = Faltan, entre otras: { CARD($cards, list: "plain") }.
deck-extra = De más: { CARD($cards, list: "plain") }.

file-unreadable = No se pudo leer el archivo.
file-tooLarge = El archivo es demasiado grande: una copia de seguridad ocupa { $size } como máximo.
file-empty = El archivo está vacío.
file-notText = El archivo no es de texto, así que no es una copia de seguridad de Baize.
file-tooDeep =
    { $limit ->
        [one] El archivo tiene más de { $limit } nivel de anidación, algo que no ocurre en una copia de seguridad.
        [many] El archivo tiene más de { $limit } de niveles de anidación, algo que no ocurre en una copia de seguridad.
       *[other] El archivo tiene más de { $limit } niveles de anidación, algo que no ocurre en una copia de seguridad.
    }
file-cutShort = El archivo está incompleto. Prueba a copiarlo de nuevo.
file-notJson = El archivo no es un JSON válido: revisa la línea { $line }, columna { $column }.
file-notBaize = El archivo no es una copia de seguridad de Baize.
file-quotedNumbers = Otro programa ha puesto entre comillas los números de este archivo. Vuelve a exportarlo desde Baize.
file-newer = El archivo es de un Baize más reciente. Actualiza este y vuelve a importarlo.
file-damaged = El archivo está dañado en la parte que contiene { PART($part) }.
file-damaged-at = El archivo está dañado en la parte que contiene { PART($part) }, donde dice «{ $found }».
file-nothing-changed = No se cambió nada.

trouble-malformed = No funcionó: Baize no entendió la solicitud.
trouble-illegalMove = Esa jugada no está permitida aquí.
trouble-unavailable = Eso no se puede hacer ahora.
trouble-historyFull = Esta partida ya tiene todas las jugadas que Baize puede guardar. Anula algunas o empieza de nuevo.
trouble-unknownGame = Revisa el nombre del juego: Baize no tiene ninguno que se llame así.
trouble-notADay = Revisa la fecha: escríbela con el formato 2026-12-25.
trouble-dayToCome = Ese día aún no ha llegado.
trouble-dayAndDealDiffer = La fecha y el número son de repartos distintos. Indica solo uno de los dos.
trouble-badMove = La jugada { $number } del enlace, «{ $text }», no se puede hacer. No se ha cambiado nada.
trouble-notACard = «{ $text }» no es una carta. Escribe el valor y luego el palo, en notación inglesa, como 7H, 10D o Q♠.
trouble-boardInPlay = Esa no es una posición inicial. Las celdas libres deben estar vacías, con siete cartas en cada una de las cuatro primeras columnas y seis en las demás.
trouble-deckTooLong = Es demasiado largo para ser una baraja.
trouble-badPasses = Solo Klondike puede limitar las pasadas, a 1, 2 o 3, y nunca en un reto diario.
trouble-twoDeals = El enlace tiene una baraja y, además, un número o una fecha. Indica solo una de las dos cosas.
trouble-movesWithoutDeal = El enlace tiene jugadas, pero no dice de qué reparto son.
trouble-badCode = El enlace está cortado o se ha modificado. Vuelve a copiarlo entero.
trouble-tooLongForLink = Esta partida tiene demasiadas jugadas para un enlace. Exporta una copia.
trouble-gameGone = Esa partida ya no está entre las recientes.
trouble-gameDamaged = Las jugadas de esa partida están dañadas y no se puede abrir.
trouble-host = No funcionó: el sistema lo impidió. Si estabas guardando un archivo, prueba en otra ubicación.
trouble-searchFailed = La búsqueda no pudo empezar o se interrumpió.
trouble-retry = Reintentar
trouble-not-loaded = No se pudo cargar una parte de Baize. Revisa tu conexión e inténtalo de nuevo.
trouble-reload = Recargar
trouble-unexpected = Algo salió mal. Si vuelve a pasar, cierra Baize y ábrelo de nuevo.
trouble-bad-link = No se pudo abrir ese reparto.
damage-total = Tus datos guardados estaban dañados. No había ninguna copia buena, así que Baize empieza de cero. El archivo dañado se conserva aparte.
damage-partial = Tus datos guardados estaban dañados. Se recuperó todo menos { PART($lost) }. El archivo dañado se conserva aparte.
damage-mended = Tus datos guardados estaban dañados. Se recuperó la última copia buena; como mucho, falta tu última jugada. El archivo dañado se conserva aparte.
