### French, model-translated.

review-title = Analyse
review-working = Examen de vos coups…
fall-slip = Vos chances ont le plus baissé au coup { $number }, une imprécision.
fall-mistake = Vos chances ont le plus baissé au coup { $number }, une erreur.
fall-blunder = Vos chances ont le plus baissé au coup { $number }, une gaffe.
fall-card = Vos chances ont le plus baissé quand vous avez découvert { CARD($card, form: "the") }.
fall-cards = Vos chances ont le plus baissé avec les cartes révélées au coup { $number }.
fall-points = C’est le coup { $number } qui vous a coûté le plus de points.
    .cards = Ce sont les cartes révélées au coup { $number } qui vous ont coûté le plus de points.

story-wellPlayed = Bien joué : vous avez gagné sans la moindre erreur.
story-won = Vous avez gagné quand même.
story-won-back = Vos chances sont remontées ensuite : cela n’a donc pas décidé de la partie.
story-no-mistake = Vous n’avez pas fait de vraie erreur.
story-slipped-away = Cette partie ne s’est jouée ni sur un seul coup ni sur une seule carte.
story-slips = Vos propres coups ont coûté { $points } points en tout.
story-other-slips = Vos autres coups ont coûté { $points } points de plus.
story-wasted =
    { $moves ->
        [one] Vous auriez pu économiser { $moves } coup.
        [many] Vous auriez pu économiser { $moves } de coups.
       *[other] Vous auriez pu économiser { $moves } coups.
    }
story-hardDeal = Vous n’avez fait aucune vraie erreur : vos chances étaient minces, et aucune carte n’a tout décidé à elle seule.
story-neverWinnable = Vous n’y êtes pour rien : cette donne était impossible.
story-stillOpen = Cette partie n’est pas perdue : il vous reste { $chance } de chances.
hindsight-adviserWins = Sans tricher, le coach gagne cette donne.
hindsight-adviserLoses = Sans tricher, le coach perd cette donne.

review-graph = Vos chances, coup après coup
    .points = Le score attendu, coup après coup
review-key-move = Erreur
review-key-find = Bien vu
review-key-luck = Hasard
review-key-wasted = Inutile
review-moments = Les moments décisifs
review-place =
    { $moves ->
        [one] Coups joués : { $at } sur { $moves }.
        [many] Coups joués : { $at } sur { $moves }.
       *[other] Coups joués : { $at } sur { $moves }.
    }
review-points = Le score attendu était d’environ { $chance }.
review-points-luck = C’est le hasard : le score attendu est passé de { $from } à { $to }.
review-chance = Vos chances étaient de { $chance }.

grade-slip = Coup { $number } : une imprécision.
grade-mistake = Coup { $number } : une erreur.
grade-blunder = Coup { $number } : une gaffe.
find-title = Coup { $number } : bien vu.
find-saved = Cela aurait coûté { $points } points.
review-chance-after = Cela laisse { $chance } de chances.
review-wasted = Le coup { $number } était inutile : la partie arrive à la même position sans lui.
review-stopped = Vous avez arrêté ici, mais il était possible de continuer.
review-showed = Le coup { $number } a révélé { CARD($cards, form: "the") }.
review-bad-luck = Le sort était contre vous : vos chances sont tombées de { $from } à { $to }.
review-good-luck = Le sort vous a souri : vos chances sont passées de { $from } à { $to }.

review-earlier = Moment précédent
review-later = Moment suivant
review-try = Réessayer d’ici
