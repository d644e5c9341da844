### Spanish, model-translated.

review-title = Análisis
review-working = Repasando tus jugadas…
fall-slip = Tu mayor caída de probabilidad fue en la jugada { $number }: un desliz.
fall-mistake = Tu mayor caída de probabilidad fue en la jugada { $number }: un error.
fall-blunder = Tu mayor caída de probabilidad fue en la jugada { $number }: un error grave.
fall-card = Tu mayor caída de probabilidad fue cuando apareció { CARD($card, form: "the") }.
fall-cards = Tu mayor caída de probabilidad vino de las cartas que descubrió la jugada { $number }.
fall-points = La jugada { $number } fue la que más puntos te costó.
    .cards = Las cartas que descubrió la jugada { $number } fueron lo que más puntos te costó.

story-wellPlayed = Bien jugado: ganaste sin un solo error.
story-won = Aun así, ganaste.
story-won-back = La probabilidad se recuperó después, así que eso no decidió la partida.
story-no-mistake = No cometiste ningún error de verdad.
story-slipped-away = Ninguna jugada ni carta decidió por sí sola esta partida.
story-slips = Tus jugadas costaron { $points } puntos en total.
story-other-slips = Tus otras jugadas costaron { $points } puntos más.
story-wasted =
    { $moves ->
        [one] Podrías haberte ahorrado { $moves } jugada.
        [many] Podrías haberte ahorrado { $moves } de jugadas.
       *[other] Podrías haberte ahorrado { $moves } jugadas.
    }
story-hardDeal = No cometiste ningún error serio: lo tenías difícil, y ninguna carta fue decisiva por sí sola.
story-neverWinnable = No fue culpa tuya: este reparto no tenía solución.
story-stillOpen = Esta partida no está perdida: la probabilidad sigue en { $chance }.
hindsight-adviserWins = Sin espiar, el tutor gana con este reparto.
hindsight-adviserLoses = Sin espiar, el tutor pierde con este reparto.

review-graph = Tu probabilidad, jugada a jugada
    .points = La puntuación esperada, jugada a jugada
review-key-move = Error
review-key-find = Acierto
review-key-luck = Suerte
review-key-wasted = De más
review-moments = Los momentos clave
review-place =
    { $moves ->
        [one] Tras { $at } de { $moves } jugada.
        [many] Tras { $at } de { $moves } de jugadas.
       *[other] Tras { $at } de { $moves } jugadas.
    }
review-points = La puntuación esperada rondaba { $chance }.
review-points-luck = Fue cosa del azar: la puntuación esperada pasó de { $from } a { $to }.
review-chance = La probabilidad estaba en { $chance }.

grade-slip = Jugada { $number }: un desliz.
grade-mistake = Jugada { $number }: un error.
grade-blunder = Jugada { $number }: un error grave.
find-title = Jugada { $number }: bien vista.
find-saved = Habría costado { $points } puntos.
review-chance-after = Eso deja la probabilidad en { $chance }.
review-wasted = La jugada { $number } sobró: sin ella se llega a la misma posición.
review-stopped = Lo dejaste aquí, pero había forma de seguir.
review-showed = La jugada { $number } descubrió { CARD($cards, form: "the") }.
review-bad-luck = Fue mala suerte: tu probabilidad bajó del { $from } al { $to }.
review-good-luck = Fue buena suerte: tu probabilidad subió del { $from } al { $to }.

review-earlier = Momento anterior
review-later = Momento siguiente
review-try = Probar desde aquí
