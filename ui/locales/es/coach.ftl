### Spanish, model-translated.

coach-title = Tutor
coach-questions = Pregunta al tutor
ask-advice = Consejo
ask-whyNot = ¿Y si…?
ask-peek = Espiar
ask-solution = Solución
ask-canWin = ¿Aún puedo ganar?
ask-winningMove = Ver jugada ganadora
ask-mistake = ¿Dónde fallé?
ask-watch = Ver la solución
ask-timeline = Jugadas

peek-will-mark = Espiar mira las cartas ocultas. Al preguntar, este reparto queda marcado como espiado: la victoria cuenta, pero no marca récords.
peek-is-marked = Espiar mira las cartas ocultas. Este reparto ya se espió: la victoria cuenta, pero no marca récords.
peek-will-mark-deal = Espiar mira las cartas ocultas. Tu victoria se mantiene, pero después de verlo, otra victoria en este reparto no marcará récords.
peek-nothing-hidden = En este juego no hay cartas ocultas, así que estas respuestas no cuentan como espiar.
coach-is-won = Esta partida está ganada. Analízala o repasa sus jugadas.

advice-terms = El consejo solo se basa en las cartas que has visto, así que la victoria sigue valiendo para los récords.
advice-ask = ¿Qué me conviene jugar?
advice-no-way = El tutor no ve cómo seguir desde aquí.
advice-ways = Jugadas para elegir
advice-best = La mejor jugada.
advice-other = Otra jugada.
advice-show-plan = Ver todo el plan
why-not-choose = ¿Por qué no esta? Elige cualquier jugada para ver su probabilidad y lo que cuesta. La jugada no se hace.
chance-certain = Victoria segura: { $chance }.
chance-excellent = Muchas posibilidades: { $chance }.
chance-good = Buenas posibilidades: { $chance }.
chance-even = Más o menos mitad y mitad: { $chance }.
chance-poor = Pocas posibilidades: { $chance }.
chance-slim = Muy pocas posibilidades: { $chance }.
chance-none = Desde aquí no hay forma de ganar.
chance-points = Puedes esperar un resultado cercano a { $points }.
chance-under = menos del { $share }
chance-over = más del { $share }
stock-map = El mazo, en orden de robo.
    .reach = Al robar puedes alcanzar: { CARD($cards, form: "the") }.
goal-turnUp = Objetivo: descubrir una carta en { PILE($pile) }.
goal-lastHidden = Objetivo: llegar a la última carta oculta de { PILE($pile) }.
goal-look = Objetivo: ver más del mazo.
goal-deal = Objetivo: preparar la próxima ronda.
goal-win = Objetivo: ganar la partida.
goal-points = Objetivo: subir más cartas.
goal-onward = Objetivo: que la partida siga avanzando.
via-empties = Por el camino, vacía { PILE($pile) }.
via-joins = Une { CARD($card, form: "the") } a su palo.
via-finishes = Completa un palo.
not-this =
    { $move ->
        [draw] No robes del mazo.
        [home] No subas { CARD($card, form: "the") } a su base.
        [onto] No pongas { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] No muevas { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
weighed-good = Es tan buena como la mejor, o casi: { $chance }.
weighed-worse = Deja la probabilidad en { $after }; la mejor jugada la mantiene en { $before }.
    .points = Así acabas cerca de { $after }; con la mejor jugada, de { $before }.
drawback-takesPlace = Así ocupas { CARD($on, form: "the") }, el único sitio para { CARD($card, form: "the") }.
    .unseen = Así ocupas { CARD($on, form: "the") }, el único sitio para { CARD($card, form: "the") } cuando aparezca.
drawback-fillsGap = Así llenas la única columna vacía, que hace falta para { CARD($card, form: "the") }.
    .unseen = Así llenas la única columna vacía, que puede hacer falta para { CARD($card, form: "the") } cuando aparezca.
drawback-fillsLastCell = Así llenas la última celda libre, que hace falta para { CARD($card, form: "the") }.
drawback-goesHomeEarly = Así { CARD($card, form: "the") } se queda sin carta donde apoyarse.
    .unseen = Así { CARD($card, form: "the") } no tendrá carta donde apoyarse cuando aparezca.
drawback-covers = Así tapas { CARD($card, form: "the") }, que hace falta en su base.
drawback-buries = Así entierras { CARD($card, form: "the") }, que se podía jugar antes.
drawback-putsOutOfReach = Así ya no podrás llegar { CARD($card, form: "a") } al robar.
drawback-leavesOutOfReach = Así sigues sin llegar { CARD($card, form: "a") } al robar, y con la mejor jugada sí llegas.
drawback-digsShallower = Hay más cartas ocultas en { PILE($pile) }: empieza por ahí.
drawback-spendsGap = Así gastas una columna vacía, que la mejor jugada conserva.
drawback-mixesSuits = Así mezclas dos palos, y la mejor jugada pone esta carta sobre el suyo.
drawback-splitsRun = Así rompes una escalera del mismo palo.
drawback-dealsTooSoon = Así entierras todas las columnas cuando aún se puede avanzar.
drawback-unknown = Así se gana menos veces.

dead-title = Esta partida se terminó.
dead-why = Ninguna jugada descubre una carta nueva ni permite ganar.
    .points = Ninguna jugada descubre una carta nueva ni suma más puntos.
practice-title = Práctica.
practice-terms = Aquí nada cuenta, y tu partida te espera tal como estaba.
practice-won = Así se gana. Tu partida te espera tal como estaba.
practice-was = Con la jugada de tu partida: { $chance }.
practice-back-to-review = Volver al análisis
puzzle-open = Encuentra una jugada mejor.
puzzle-solved = Resuelto.
puzzle-missed = No era esa.
puzzle-own = Aquí te equivocaste en una de tus partidas.
puzzle-made-up = Aquí hay un error tentador.
puzzle-going = De momento vas bien: sigue.
puzzle-comes-back = Este acertijo volverá en unos días.
puzzle-show-answer = Ver la respuesta
puzzle-next = Otro acertijo

coach-thinking = Pensando…
coach-stop = Detener
coach-winnable = Sí. Esta partida aún se puede ganar.
coach-no-mistake = En ningún momento. Esta partida aún se puede ganar.
coach-lost = No. Desde aquí, ningún camino lleva a la victoria.
coach-no-winning-move = No la hay: desde aquí, ningún camino lleva a la victoria.
peek-unknown = No se pudo saber en ese tiempo.
peek-gave-up = No se pudo saber, ni con la búsqueda más larga.
coach-think-longer = Pensar más
coach-never-winnable = No fue culpa tuya. Este reparto no tenía solución, por muy bien que se jugara.
coach-follow = Jugar
coach-rewind = Volver hasta aquí
coach-adds-moves =
    { $moves ->
        [0] no suma jugadas
        [one] suma { $moves } jugada
        [many] suma { $moves } de jugadas
       *[other] suma { $moves } jugadas
    }
coach-moves-left =
    { $moves ->
        [one] Falta { $moves } jugada
        [many] Faltan { $moves } de jugadas
       *[other] Faltan { $moves } jugadas
    }

coach-advice =
    { $move ->
        [draw] Roba del mazo.
        [home] Sube { CARD($card, form: "the") } a su base.
        [onto] Pon { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Mueve { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
move-columns = De { PILE($from) } { PILE($to, form: "a") }.
coach-later =
    { $move ->
        [draw] Más adelante, roba del mazo.
        [home] Más adelante, sube { CARD($card, form: "the") } a su base.
        [onto] Más adelante, pon { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Más adelante, mueve { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
better-move =
    { $move ->
        [draw] Lo mejor es robar del mazo.
        [home] Lo mejor es subir { CARD($card, form: "the") } a su base.
        [onto] Lo mejor es poner { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Lo mejor es mover { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
better-draws =
    { $draws ->
        [1] Lo mejor es robar una vez.
       *[other] Lo mejor es robar { $draws } veces.
    }
coach-then =
    { $move ->
        [draw] Luego, roba del mazo.
        [home] Luego, sube { CARD($card, form: "the") } a su base.
        [onto] Luego, pon { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Luego, mueve { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
coach-winning =
    { $move ->
        [draw] Para ganar, roba del mazo.
        [home] Para ganar, sube { CARD($card, form: "the") } a su base.
        [onto] Para ganar, pon { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Para ganar, mueve { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
coach-losing =
    { $move ->
        [draw] La partida se perdió en la jugada { $number }, al robar del mazo.
        [home] La partida se perdió en la jugada { $number }, al subir { CARD($card, form: "the") } a su base.
        [onto] La partida se perdió en la jugada { $number }, al poner { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] La partida se perdió en la jugada { $number }, al mover { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
coach-losing-back =
    { $back ->
        [1] La partida se perdió en tu última jugada,
       *[other] La partida se perdió hace { $back } jugadas,
    } { $move ->
        [draw] al robar del mazo.
        [home] al subir { CARD($card, form: "the") } a su base.
        [onto] al poner { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] al mover { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
coach-you-played =
    { $move ->
        [draw] Después robaste del mazo.
        [home] Después subiste { CARD($card, form: "the") } a su base.
        [onto] Después pusiste { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Después moviste { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }
review-played =
    { $move ->
        [draw] Robaste del mazo.
        [home] Subiste { CARD($card, form: "the") } a su base.
        [onto] Pusiste { CARD($card, form: "the") } sobre { CARD($onto, form: "the") }.
       *[gap] Moviste { CARD($card, form: "the") } { PILE($to, form: "a") }.
    }

reason-winsGame = Con eso ganas la partida.
reason-finishesSuit = Así completas un palo.
reason-buildsFoundation = Ya no hace falta en la mesa.
reason-freesToMove = Así podrás mover { CARD($card, form: "the") }.
reason-uncoversPlace = Así destapas { CARD($on, form: "the") }, donde irá { CARD($card, form: "the") }.
reason-emptiesColumn = Así vacías una columna para { CARD($card, form: "the") }.
reason-freesCell = Así liberas una celda para { CARD($card, form: "the") }.
reason-makesPlace = Así le haces sitio { CARD($card, form: "a") }.
reason-bringsBackToHold = Esa carta vuelve a bajar para servir de apoyo { CARD($card, form: "a") }.
reason-clearsCellBeforeDeal = Así sale de su celda antes de que la tape la próxima ronda.
reason-regroupsStock = Así cambian las cartas que salen en la próxima pasada.
reason-drawsTowards =
    { $draws ->
        [1] Así sale { CARD($card, form: "the") }.
       *[other] Robando { $draws } veces llegas { CARD($card, form: "a") }.
    }
reason-dealsCard = Así llega { CARD($card, form: "the") }.
reason-keepsWinning = Es el siguiente paso hacia la victoria.
reason-safeToFoundation = No hay riesgo: no hará falta ponerle ninguna carta encima.
reason-buildsTowards = Así { CARD($card, form: "the") } podrá ir a continuación.
reason-bringsIntoReach = Así podrás llegar { CARD($card, form: "a") } al robar.
reason-preparesToTurnUp = Es un paso para mover { CARD($card, form: "the") } y descubrir una carta.
reason-preparesToClearCell = Es un paso para jugar { CARD($card, form: "the") } antes de que una ronda tape su celda.

line-position = Posición
line-progress = { $at } de { $last }
line-latest = Hasta aquí has jugado.
line-solved = Y partida ganada. La tuya sigue como la dejaste.
line-starts-back =
    { $moves ->
        [one] La solución empieza { $moves } jugada atrás, antes de que se perdiera la partida.
        [many] La solución empieza { $moves } de jugadas atrás, antes de que se perdiera la partida.
       *[other] La solución empieza { $moves } jugadas atrás, antes de que se perdiera la partida.
    }
line-step-back = Jugada anterior
line-step-on = Jugada siguiente
line-play = Reproducir
line-pause = Pausa
line-play-from-here = Jugar desde aquí

glance-chance = Tutor: tu probabilidad es { $chance }
glance-winnable = Ganable
    .spoken = Espiar: partida ganable
glance-lost = Perdida
    .spoken = Tutor: partida perdida
glance-unknown = Incierta
    .spoken = Tutor: partida incierta
