### French, model-translated.

coach-title = Coach
coach-questions = Demander au coach
ask-advice = Conseil
ask-peek = Dévoiler
ask-canWin = Puis-je encore gagner ?
ask-winningMove = Voir un coup gagnant
ask-mistake = Où est mon erreur ?
ask-watch = Voir la solution
ask-timeline = Coups

coach-will-mark = Le coach regarde les cartes cachées. Si vous l’interrogez, la partie devient assistée : la victoire compte, mais pas pour les records.
coach-is-marked = Le coach regarde les cartes cachées. Cette partie est assistée : la victoire compte, mais pas pour les records.
coach-will-mark-deal = Le coach regarde les cartes cachées. Votre victoire reste acquise, mais une fois la solution vue, regagner cette donne ne comptera pas pour les records.
coach-is-won = Cette partie est gagnée. Analysez-la, ou revoyez ses coups.

advice-terms = Le conseil ne repose que sur les cartes que vous avez vues : la victoire compte donc pour les records.
advice-ask = Que jouer ?
advice-no-way = Le coach ne voit pas comment continuer.
advice-ways = Coups au choix
advice-best = Le meilleur coup.
advice-other = Un autre coup.
chance-certain = Victoire assurée : { $chance }.
chance-excellent = Excellentes chances : { $chance }.
chance-good = Bonnes chances : { $chance }.
chance-even = Environ une chance sur deux : { $chance }.
chance-poor = Peu de chances : { $chance }.
chance-slim = Très peu de chances : { $chance }.

dead-title = Cette partie est finie.
dead-why = Plus aucun coup ne permet de découvrir une carte ni de gagner.
practice-title = Exercice.
practice-terms = Ici, rien ne compte, et votre partie vous attend telle quelle.
practice-won = Cette voie est gagnante. Votre partie vous attend telle quelle.
practice-back-to-review = Retour à l’analyse
puzzle-open = Trouvez un meilleur coup.
puzzle-answered = Examen de votre coup…
puzzle-solved = Trouvé.
puzzle-missed = Manqué.
puzzle-own = Vous avez fait une erreur ici dans l’une de vos parties. Jouez jusqu’à la prochaine carte inconnue.
puzzle-from-hint = Ici, l’indice se trompe. Jouez jusqu’à la prochaine carte inconnue.
puzzle-comes-back = Cette énigme reviendra dans quelques jours.
puzzle-show-answer = Voir la réponse
puzzle-next = Énigme suivante

coach-thinking = Le coach réfléchit…
coach-stop = Arrêter
coach-winnable = Oui. Cette partie peut encore être gagnée.
coach-no-mistake = Nulle part. Cette partie peut encore être gagnée.
coach-lost = Non. À partir d’ici, aucune voie ne mène à la victoire.
coach-no-winning-move = Il n’y en a pas : à partir d’ici, aucune voie ne mène à la victoire.
coach-unknown = Le coach n’a pas eu le temps de trancher.
coach-gave-up = Le coach n’a pas pu trancher, même après sa plus longue recherche.
coach-think-longer = Chercher encore
coach-never-winnable = Vous n’y êtes pour rien. Cette donne était impossible, même en jouant parfaitement.
coach-follow = Jouer
coach-rewind = Revenir ici
coach-adds-moves =
    { $moves ->
        [0] n’ajoute aucun coup
        [one] ajoute { $moves } coup
        [many] ajoute { $moves } de coups
       *[other] ajoute { $moves } coups
    }
coach-moves-left =
    { $moves ->
        [one] Encore { $moves } coup
        [many] Encore { $moves } de coups
       *[other] Encore { $moves } coups
    }

coach-advice =
    { $move ->
        [draw] Piochez.
        [home] Montez { CARD($card, form: "the") } sur sa fondation.
        [onto] Posez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Placez { CARD($card, form: "the") } dans { PILE($to) }.
    }
coach-later =
    { $move ->
        [draw] Plus tard, piochez.
        [home] Plus tard, montez { CARD($card, form: "the") } sur sa fondation.
        [onto] Plus tard, posez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Plus tard, placez { CARD($card, form: "the") } dans { PILE($to) }.
    }
better-move =
    { $move ->
        [draw] Le mieux est de piocher.
        [home] Le mieux est de monter { CARD($card, form: "the") } sur sa fondation.
        [onto] Le mieux est de poser { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Le mieux est de placer { CARD($card, form: "the") } dans { PILE($to) }.
    }
better-draws =
    { $draws ->
        [1] Le mieux est de piocher une fois.
       *[other] Le mieux est de piocher { $draws } fois.
    }
coach-then =
    { $move ->
        [draw] Ensuite, piochez.
        [home] Ensuite, montez { CARD($card, form: "the") } sur sa fondation.
        [onto] Ensuite, posez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Ensuite, placez { CARD($card, form: "the") } dans { PILE($to) }.
    }
coach-winning =
    { $move ->
        [draw] Pour gagner, piochez.
        [home] Pour gagner, montez { CARD($card, form: "the") } sur sa fondation.
        [onto] Pour gagner, posez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Pour gagner, placez { CARD($card, form: "the") } dans { PILE($to) }.
    }
coach-losing =
    { $move ->
        [draw] Vous avez perdu la partie au coup { $number }, en piochant.
        [home] Vous avez perdu la partie au coup { $number }, en montant { CARD($card, form: "the") } sur sa fondation.
        [onto] Vous avez perdu la partie au coup { $number }, en posant { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Vous avez perdu la partie au coup { $number }, en plaçant { CARD($card, form: "the") } dans { PILE($to) }.
    }
coach-losing-back =
    { $back ->
        [1] Vous avez perdu la partie au dernier coup,
       *[other] Vous avez perdu la partie il y a { $back } coups,
    } { $move ->
        [draw] en piochant.
        [home] en montant { CARD($card, form: "the") } sur sa fondation.
        [onto] en posant { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] en plaçant { CARD($card, form: "the") } dans { PILE($to) }.
    }
coach-you-played =
    { $move ->
        [draw] Vous avez ensuite pioché.
        [home] Vous avez ensuite monté { CARD($card, form: "the") } sur sa fondation.
        [onto] Vous avez ensuite posé { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Vous avez ensuite placé { CARD($card, form: "the") } dans { PILE($to) }.
    }

reason-winsGame = Ce coup gagne la partie.
reason-buildsFoundation = Cette carte ne sert plus dans les colonnes.
reason-freesToMove = Ce coup permet de déplacer { CARD($card, form: "the") }.
reason-uncoversPlace = Ce coup dégage { CARD($on, form: "the") }, qui recevra { CARD($card, form: "the") }.
reason-emptiesColumn = Ce coup vide une colonne pour { CARD($card, form: "the") }.
reason-makesPlace = Ce coup fait une place { CARD($card, form: "a") }.
reason-bringsBackToHold = Cette carte redescend pour recevoir { CARD($card, form: "the") }.
reason-clearsCellBeforeDeal = Cette carte quitte sa case avant que la prochaine distribution ne la recouvre.
reason-regroupsStock = Ce coup change les cartes qui sortiront au prochain passage.
reason-drawsTowards =
    { $draws ->
        [1] Vous ferez sortir { CARD($card, form: "the") }.
       *[other] En piochant { $draws } fois, vous arriverez { CARD($card, form: "a") }.
    }
reason-dealsCard = Vous ferez venir { CARD($card, form: "the") }.
reason-keepsWinning = C’est le prochain pas vers la victoire.
reason-looksThroughStock = Vous verrez d’autres cartes de la pioche, et cela ne coûte rien.
reason-dealsNewCards = Vous aurez de nouvelles cartes, et rien ne mérite d’être joué avant.
reason-safeToFoundation = C’est sans risque : aucune carte n’aura besoin de se poser dessus.
reason-buildsTowards = { CAPITAL(CARD($card, form: "the")) } pourra suivre.
reason-bringsIntoReach = Vous pourrez alors atteindre { CARD($card, form: "the") } en piochant.
reason-preparesToTurnUp = Ce coup vous aidera à déplacer { CARD($card, form: "the") }, ce qui retournera une carte.
reason-preparesToClearCell = Ce coup vous aidera à jouer { CARD($card, form: "the") } avant qu’une distribution ne recouvre sa case.

line-position = Position
line-progress = { $at } sur { $last }
line-latest = Vous en êtes là.
line-solved = Et la partie est gagnée. La vôtre est restée telle quelle.
line-starts-back =
    { $moves ->
        [one] La solution commence { $moves } coup plus tôt, avant que la partie ne soit perdue.
        [many] La solution commence { $moves } de coups plus tôt, avant que la partie ne soit perdue.
       *[other] La solution commence { $moves } coups plus tôt, avant que la partie ne soit perdue.
    }
line-step-back = Coup précédent
line-step-on = Coup suivant
line-play = Lecture
line-pause = Pause
line-play-from-here = Reprendre ici

glance-chance = Coach : { $chance } de chances
glance-winnable = Jouable
    .spoken = Coach : c’est jouable
glance-lost = Perdu
    .spoken = Coach : c’est perdu
glance-unknown = Indécis
    .spoken = Coach : indécis
