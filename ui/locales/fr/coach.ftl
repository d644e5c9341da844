### French, model-translated.

coach-title = Coach
coach-questions = Demander au coach
ask-advice = Conseil
ask-whyNot = Et si… ?
ask-peek = Dévoiler
ask-solution = Solution
ask-canWin = Puis-je encore gagner ?
ask-winningMove = Voir un coup gagnant
ask-mistake = Où est mon erreur ?
ask-watch = Voir la solution
ask-timeline = Coups

peek-will-mark = « Dévoiler » regarde les cartes cachées. Cette donne sera marquée comme dévoilée : la victoire compte, mais pas pour les records.
peek-is-marked = « Dévoiler » regarde les cartes cachées. Cette donne est dévoilée : la victoire compte, mais pas pour les records.
peek-will-mark-deal = « Dévoiler » regarde les cartes cachées. Votre victoire reste acquise, mais ensuite une autre victoire sur cette donne ne comptera pas pour les records.
peek-nothing-hidden = Aucune carte n’est cachée dans ce jeu : ces réponses ne marquent donc pas la donne.
coach-is-won = Cette partie est gagnée. Analysez-la, ou revoyez ses coups.

advice-terms = Le conseil ne repose que sur les cartes que vous avez vues : la victoire compte donc pour les records.
advice-ask = Que jouer ?
advice-no-way = Le coach ne voit pas comment continuer.
advice-ways = Coups au choix
advice-best = Le meilleur coup.
advice-other = Un autre coup.
advice-show-plan = Voir tout le plan
why-not-choose = Pourquoi pas ce coup ? Choisissez-en un pour voir ses chances et ce qu’il coûte. Rien n’est joué.
chance-certain = Victoire assurée : { $chance }.
chance-excellent = Excellentes chances : { $chance }.
chance-good = Bonnes chances : { $chance }.
chance-even = Environ une chance sur deux : { $chance }.
chance-poor = Peu de chances : { $chance }.
chance-slim = Très peu de chances : { $chance }.
chance-none = D’ici, aucune façon de jouer ne gagne.
chance-points = Attendez-vous à finir autour de { $points }.
chance-under = moins de { $share }
chance-over = plus de { $share }
stock-map = La pioche, dans l’ordre de tirage.
    .reach = En piochant, vous pouvez atteindre : { CARD($cards, form: "the") }.
goal-turnUp = Objectif : retourner une carte dans { PILE($pile) }.
goal-lastHidden = Objectif : atteindre la dernière carte cachée de { PILE($pile) }.
goal-look = Objectif : voir la suite de la pioche.
goal-deal = Objectif : préparer la prochaine distribution.
goal-win = Objectif : gagner la partie.
goal-points = Objectif : monter d’autres cartes.
goal-onward = Objectif : faire avancer la partie.
via-empties = Au passage, videz { PILE($pile) }.
via-joins = Rattachez { CARD($card, form: "the") } à sa famille.
via-finishes = Terminez une famille.
not-this =
    { $move ->
        [draw] Ne piochez pas.
        [home] Pas { CARD($card, form: "the") } sur sa fondation.
        [onto] Pas { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Pas { CARD($card, form: "the") } dans { PILE($to) }.
    }
weighed-good = Ce coup vaut le meilleur, ou presque : { $chance }.
weighed-worse = Ce coup laisse { $after } de chances, quand le meilleur en garde { $before }.
    .points = Ce coup mène à environ { $after }, quand le meilleur mène à { $before }.
drawback-takesPlace = Ce coup occupe { CARD($on, form: "the") }, la seule place pour { CARD($card, form: "the") }.
    .unseen = Ce coup occupe { CARD($on, form: "the") }, la seule place pour { CARD($card, form: "the") } quand cette carte sortira.
drawback-fillsGap = Ce coup remplit la seule colonne vide, dont { CARD($card, form: "the") } a besoin.
    .unseen = Ce coup remplit la seule colonne vide, dont { CARD($card, form: "the") } pourrait avoir besoin à sa sortie.
drawback-fillsLastCell = Ce coup remplit la dernière cellule libre, dont { CARD($card, form: "the") } a besoin.
drawback-goesHomeEarly = Ce coup laisse { CARD($card, form: "the") } sans carte où se poser.
    .unseen = Ce coup laissera { CARD($card, form: "the") } sans carte où se poser à sa sortie.
drawback-covers = Ce coup recouvre { CARD($card, form: "the") }, que sa fondation attend.
drawback-buries = Ce coup enterre { CARD($card, form: "the") }, qu’on pouvait jouer avant.
drawback-putsOutOfReach = Vous ne pourrez plus atteindre { CARD($card, form: "the") } en piochant.
drawback-leavesOutOfReach = Ce coup laisse { CARD($card, form: "the") } hors d’atteinte dans la pioche, alors que le meilleur y donne accès.
drawback-digsShallower = Il y a plus de cartes cachées dans { PILE($pile) } : commencez par là.
drawback-spendsGap = Ce coup occupe une colonne vide, alors que le meilleur la préserve.
drawback-mixesSuits = Ce coup mélange deux familles, alors que le meilleur pose cette carte sur la sienne.
drawback-splitsRun = Ce coup casse une suite d’une même famille.
drawback-dealsTooSoon = Ce coup enterre toutes les colonnes alors qu’on peut encore progresser.
drawback-unknown = Ce coup gagne moins souvent.

dead-title = Cette partie est finie.
dead-why = Plus aucun coup ne permet de découvrir une carte ni de gagner.
    .points = Plus aucun coup ne permet de découvrir une carte ni de marquer des points.
practice-title = Exercice.
practice-terms = Ici, rien ne compte, et votre partie vous attend telle quelle.
practice-won = Cette voie est gagnante. Votre partie vous attend telle quelle.
practice-was = Le coup de votre partie laissait { $chance }.
practice-back-to-review = Retour à l’analyse
puzzle-open = Trouvez un meilleur coup.
puzzle-solved = Trouvé.
puzzle-missed = Manqué.
puzzle-own = Vous avez fait une erreur ici dans une de vos parties.
puzzle-made-up = Il y a ici une erreur tentante.
puzzle-going = Rien de perdu pour l’instant : continuez.
puzzle-comes-back = Cette énigme reviendra dans quelques jours.
puzzle-show-answer = Voir la réponse
puzzle-next = Énigme suivante

coach-thinking = Le coach réfléchit…
coach-stop = Arrêter
coach-winnable = Oui. Cette partie peut encore être gagnée.
coach-no-mistake = Nulle part. Cette partie peut encore être gagnée.
coach-lost = Non. À partir d’ici, aucune voie ne mène à la victoire.
coach-no-winning-move = Il n’y en a pas : à partir d’ici, aucune voie ne mène à la victoire.
peek-unknown = Impossible de trancher en si peu de temps.
peek-gave-up = Impossible de trancher, même après la plus longue recherche.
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
move-columns = De { PILE($from) } à { PILE($to) }.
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
review-played =
    { $move ->
        [draw] Vous avez pioché.
        [home] Vous avez monté { CARD($card, form: "the") } sur sa fondation.
        [onto] Vous avez posé { CARD($card, form: "the") } sur { CARD($onto, form: "the") }.
       *[gap] Vous avez placé { CARD($card, form: "the") } dans { PILE($to) }.
    }

reason-winsGame = Ce coup gagne la partie.
reason-finishesSuit = Ce coup termine une famille.
reason-buildsFoundation = Cette carte ne sert plus dans les colonnes.
reason-freesToMove = Ce coup permet de déplacer { CARD($card, form: "the") }.
reason-uncoversPlace = Ce coup dégage { CARD($on, form: "the") }, qui recevra { CARD($card, form: "the") }.
reason-emptiesColumn = Ce coup vide une colonne pour { CARD($card, form: "the") }.
reason-freesCell = Ce coup libère une cellule pour { CARD($card, form: "the") }.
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
    .spoken = Dévoiler : c’est jouable
glance-lost = Perdu
    .spoken = Coach : c’est perdu
glance-unknown = Indécis
    .spoken = Coach : indécis
