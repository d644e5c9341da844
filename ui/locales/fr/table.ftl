### French, model-translated.

card =
    { $form ->
        [the]
            { $rank ->
                [1] l’{ rank }
                [12] la { rank }
               *[other] le { rank }
            } de { suit }
        [a]
            { $rank ->
                [1] à l’{ rank }
                [12] à la { rank }
               *[other] au { rank }
            } de { suit }
       *[other] { rank } de { suit }
    }
rank =
    { $form ->
        [indefinite]
            { $rank ->
                [1] un as
                [11] un valet
                [12] une dame
                [13] un roi
               *[other] un { $rank }
            }
       *[other]
            { $rank ->
                [1] as
                [11] valet
                [12] dame
                [13] roi
               *[other] { $rank }
            }
    }
suit =
    { $suit ->
        [clubs] trèfle
        [diamonds] carreau
        [hearts] cœur
       *[spades] pique
    }
pile =
    { $form ->
        [title]
            { $role ->
                [stock] Pioche
                [waste] Défausse
                [foundation] Fondation de { suit }
                [finished] Famille terminée { $number }
                [cell] Case { $number }
                [freeCell] Cellule libre { $number }
               *[column] Colonne { $number }
            }
       *[other]
            { $role ->
                [stock] la pioche
                [waste] la défausse
                [foundation] la fondation de { suit }
                [finished] la famille terminée { $number }
                [cell] la case { $number }
                [freeCell] la cellule libre { $number }
               *[column] la colonne { $number }
            }
    }
game-klondike-1 = Klondike (1 carte)
    .short = 1 carte
game-klondike-3 = Klondike (3 cartes)
    .short = 3 cartes
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Spider (1 famille)
    .short = Spider 1
game-spider-2 = Spider (2 familles)
    .short = Spider 2
game-spider-4 = Spider (4 familles)
    .short = Spider 4
deal =
    { $form ->
        [the]
            { $kind ->
                [daily] la donne du { $date }
                [winnable] la donne gagnable nº { $number }
                [easy] la donne facile nº { $number }
                [medium] la donne moyenne nº { $number }
                [hard] la donne difficile nº { $number }
                [deck] votre donne perso
               *[random] la donne nº { $number }
            }
       *[other]
            { $kind ->
                [daily] Donne du { $date }
                [winnable] Gagnable nº { $number }
                [easy] Facile nº { $number }
                [medium] Moyenne nº { $number }
                [hard] Difficile nº { $number }
                [deck] Donne perso
               *[random] Donne nº { $number }
            }
    }
part-settings = les réglages
part-seat = la mention de la partie ouverte
part-savedGame =
    { $daily ->
        [true] la donne du jour enregistrée pour { GAME($game) }
       *[false] la partie enregistrée pour { GAME($game) }
    }
part-history = une partie de votre historique
part-statistics = certaines de vos parties du jeu { GAME($game) }
part-daysWon = le calendrier des donnes du jour pour { GAME($game) }

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Maj
key-Enter = Entrée
key-Return = Retour
key-Escape = Échap
key-Space = Espace

app-name = Baize
language-name = Français
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal) }
close = Fermer
dismiss = Ignorer
back = Retour
take-back = Restaurer
back-to-game = Retour à ma partie

bar-label = Actions
bar-change-game = Jeux, niveaux et numéros de donne
bar-deal-kind =
    { $kind ->
        [daily] Donne du { $date }
        [winnable] Gagnable
        [easy] Facile
        [medium] Moyenne
        [hard] Difficile
        [deck] Perso
       *[random] Donne
    }
bar-today = Donne du jour
    .won = Donne du jour gagnée : ouvrir le calendrier
bar-moves = Coups
bar-time = Temps
bar-score = Score
bar-run = En bloc
bar-preview = Aperçu
bar-practice = Exercice
bar-paused = En pause
action-new = Nouv.
    .full = Nouvelle partie
action-restart = Rejouer
action-undo = Annuler
action-redo = Rétablir
action-hint = Indice
action-pause = Pause
action-resume = Reprendre
action-finish = Finir
    .full = Finir la partie
action-coach = Coach
action-review = Analyse
    .full = Analyser la partie
action-menu = Menu
with-keys = { $name } ({ $keys })

welcome-question = Bienvenue ! Comment voulez-vous jouer ?
welcome-classic = Classique
    .note = Donnes au hasard, indices simples
welcome-helpful = Avec aide
    .note = Donnes gagnables, indices d’expert, fin rapide
    .chosen = Les prochaines donnes seront gagnables. Le reste est dans les Réglages.
tip-sendHome = Touchez deux fois le tapis, ou faites un clic droit, pour monter toutes les cartes sans risque.
    .offer = Essayer
tip-coach = Le coach peut vous montrer le meilleur coup, et sans tricher.
    .offer = Demander
tip-winnable = Certaines donnes sont impossibles. Baize peut ne distribuer que des donnes gagnables.
    .offer = Choisir
tip-daily = Chaque jour a sa donne gagnable, la même pour tout le monde.
    .offer = Jouer
tip-earlyFinish = Il ne reste qu’à piocher. La fin rapide peut s’en charger pour vous.
    .offer = Activer

why-notOnTop = Seule la carte du dessus de cette pile peut bouger.
why-notARun = Les cartes qui la couvrent ne se suivent pas : déplacez-les d’abord.
why-notOneSuit = Seule une suite d’une même famille se déplace en bloc.
why-rankOnly = Sur { CARD($on, form: "the") }, on ne peut poser qu’{ RANK($rank, form: "indefinite") }.
why-noRank = Pour poser { CARD($card, form: "the") }, il faut { RANK($rank, form: "indefinite") } ou une colonne vide.
why-onlyColumns = Une carte ne peut aller que sur une colonne. Une famille complète se retire d’elle-même.
why-gapBeforeDeal = Placez une carte dans chaque colonne vide avant de distribuer.
why-staysHome = Dans ce jeu, une carte ne quitte plus sa fondation.
why-takesNothing = Une carte ne peut aller que sur une colonne ou une fondation.
why-oneInACell = Une cellule libre ne reçoit qu’une carte, venue d’une colonne.
why-tooLong =
    { $most ->
        [one] Pour l’instant, vous ne pouvez déplacer que { $most } carte à la fois. Les cellules libres et les colonnes vides permettent d’en déplacer plus.
        [many] Pour l’instant, vous ne pouvez déplacer que { $most } de cartes à la fois. Les cellules libres et les colonnes vides permettent d’en déplacer plus.
       *[other] Pour l’instant, vous ne pouvez déplacer que { $most } cartes à la fois. Les cellules libres et les colonnes vides permettent d’en déplacer plus.
    }
why-gap =
    { $isDealt ->
        [true] Dans cette donne, une colonne vide n’accepte qu’{ RANK($rank, form: "indefinite") }.
       *[false] Une colonne vide n’accepte qu’un roi.
    }
why-column = Sur { CARD($on, form: "the") }, on ne peut poser que { CARD($cards, form: "the", list: "or") }.
why-nothingBuilds = Rien ne se pose sur { CARD($on, form: "the") }.
why-foundation = Sa fondation attend d’abord { CARD($card, form: "the") }.
why-oneAtATime = Les cartes montent une par une sur les fondations.
why-noPlace = { CAPITAL(CARD($card, form: "the")) } ne se pose que sur { CARD($cards, form: "the", list: "or") }.
why-needsGap = Il faut une colonne vide pour { CARD($card, form: "the") }.

notice-restarted = Partie recommencée.
notice-gave-up =
    { $moves ->
        [one] { CAPITAL(DEAL($deal, form: "the")) } a été abandonnée après { $moves } coup.
        [many] { CAPITAL(DEAL($deal, form: "the")) } a été abandonnée après { $moves } de coups.
       *[other] { CAPITAL(DEAL($deal, form: "the")) } a été abandonnée après { $moves } coups.
    }
notice-set-aside =
    { $moves ->
        [one] { CAPITAL(DEAL($deal, form: "the")) } a été mise de côté après { $moves } coup.
        [many] { CAPITAL(DEAL($deal, form: "the")) } a été mise de côté après { $moves } de coups.
       *[other] { CAPITAL(DEAL($deal, form: "the")) } a été mise de côté après { $moves } coups.
    }
notice-gave-way = En échange, { DEAL($deal, form: "the") } a été abandonnée ; elle est dans les Parties récentes.
notice-to-beat =
    { $moves ->
        [one] Résultat à battre : { $moves } coup, { $time }.
        [many] Résultat à battre : { $moves } de coups, { $time }.
       *[other] Résultat à battre : { $moves } coups, { $time }.
    }
notice-ignored-keys = Baize ne reconnaît pas cet élément du lien et l’a ignoré : { $keys }
notice-left-daily = Cette partie vous attendait, et votre donne du jour est enregistrée. Appuyez encore sur « Nouv. » pour changer de cartes.
notice-taken-back = Revoici votre partie.
notice-none-safe = { CAPITAL(CARD($card, form: "the")) } peut encore servir à sa place. Touchez cette carte pour la monter quand même.
notice-none-home = Aucune carte ne peut monter pour l’instant.
notice-spent = La pioche est épuisée : c’était le dernier passage.
notice-copied = Copié.
notice-not-copied = Le presse-papiers est inaccessible. Voici le texte : { $text }
notice-sound-on = Son activé.
notice-sound-off = Son coupé.
notice-only-looking = Vous regardez une autre position.
notice-picking = Recherche d’une donne de votre niveau…
    .cancel = Annuler
notice-making-puzzle = Recherche d’une énigme…
notice-no-puzzle = Pas d’énigme cette fois-ci. Réessayez.
notice-agnes = Les fondations partent de la base, et l’as suit le roi. Chaque distribution recouvre les cases : videz-les d’abord.
    .offer = Règles
clock-running = Chrono en marche.
clock-paused = En pause.
saving-failing = Rien n’est enregistré : le stockage est plein ou bloqué. Vous pouvez continuer, Baize réessaiera.
saving-newerData = Rien n’est enregistré : vos parties viennent d’une version plus récente de Baize et restent intactes. Mettez Baize à jour.
saving-otherCopy = Rien n’est enregistré : Baize est déjà ouvert ailleurs, et c’est là que vos parties sont gardées.

score-is = Score : { $points }.
score-total = Cumul Vegas à ce jour : { $points }.
score-none = Cette partie n’affiche pas de score.
deck-no-record = Une partie sur une donne perso est comptée à part et n’établit aucun record.

win-title = Gagné !
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = Record
win-best = Meilleur : { $value }
win-to-beat = À battre : { $value }
win-beats = Mieux que { $value }
win-led = Cette partie a commencé par les coups d’un lien : elle ne compte pas pour les records.
win-peeked = Cette donne a été dévoilée : la victoire compte, mais pas pour les records.
win-play-again = Rejouer
win-copy = Copier le résultat
win-share = Partager le résultat
win-comparing = Le coach essaie cette donne…
review-accuracy = Précision { $accuracy }
win-adviser-lost = Sans tricher, le coach a perdu cette donne.
win-adviser-won =
    { $moves ->
        [one] Sans tricher, le coach l’a gagnée en { $moves } coup.
        [many] Sans tricher, le coach l’a gagnée en { $moves } de coups.
       *[other] Sans tricher, le coach l’a gagnée en { $moves } coups.
    }
win-coach-beaten =
    { $moves ->
        [one] Vous le battez de { $moves } coup.
        [many] Vous le battez de { $moves } de coups.
       *[other] Vous le battez de { $moves } coups.
    }

result-game = Baize : { GAME($game) }, { DEAL($deal) }.
result-daily = Baize : { GAME($game) }, donne du { $date }.
result-won =
    { $moves ->
        [one] Victoire en { $moves } coup, { $time }.
        [many] Victoire en { $moves } de coups, { $time }.
       *[other] Victoire en { $moves } coups, { $time }.
    }
result-passes =
    { $passes ->
        [one] Limite de { $passes } passage.
        [many] Limite de { $passes } de passages.
       *[other] Limite de { $passes } passages.
    }
result-help-none = Sans aide.
result-help-hints = Avec des indices.
result-help-advice = Avec les conseils du coach.
result-help-peeked = En dévoilant les cartes cachées.
result-code = Pour la jouer, collez ceci dans Baize :

table-label = Tapis
table-base = Base
table-deals-left =
    { $deals ->
        [one] ×{ $deals }
        [many] ×{ $deals }
       *[other] ×{ $deals }
    }
table-passes-left =
    { $passes ->
        [one] { $passes } tour
        [many] { $passes } tours
       *[other] { $passes } tours
    }
table-rank-order = Base : { RANK($base) }. Ordre des fondations : { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, vide
pile-empty-takes = { PILE($pile, form: "title") }, vide, accepte { RANK($rank, form: "indefinite") }
pile-empty-stock = { PILE($pile, form: "title") }, vide. Retourner la défausse
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, encore { $deals } distribution
        [many] { PILE($pile, form: "title") }, encore { $deals } de distributions
       *[other] { PILE($pile, form: "title") }, encore { $deals } distributions
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Encore { $passes } passage
        [many] { $label }. Encore { $passes } de passages
       *[other] { $label }. Encore { $passes } passages
    }
pile-spent = { PILE($pile, form: "title") }, épuisée
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carte
        [many] { PILE($pile, form: "title") }, { $cards } de cartes
       *[other] { PILE($pile, form: "title") }, { $cards } cartes
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carte, dont { $hidden } face cachée
        [many] { PILE($pile, form: "title") }, { $cards } de cartes, dont { $hidden } face cachée
       *[other] { PILE($pile, form: "title") }, { $cards } cartes, dont { $hidden } face cachée
    }

play-new-deal = Cartes distribuées.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, après { $moves } coup.
        [many] { GAME($game) }, { DEAL($deal) }, après { $moves } de coups.
       *[other] { GAME($game) }, { DEAL($deal) }, après { $moves } coups.
    }
play-jumped = Le tapis montre un autre coup.
play-drew = Vous piochez { CARD($card, form: "the") }.
play-recycled = Défausse retournée.
play-dealt = Distribution faite.
play-draw-undone = Pioche annulée.
play-showing = On voit { CARD($cards, form: "the") }.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } vers { PILE($to) }.
        [one] { CAPITAL(CARD($card)) } et { $others } autre carte vers { PILE($to) }.
        [many] { CAPITAL(CARD($card)) } et { $others } d’autres cartes vers { PILE($to) }.
       *[other] { CAPITAL(CARD($card)) } et { $others } autres cartes vers { PILE($to) }.
    }
play-move-undone =
    { $others ->
        [0] Coup annulé : { CARD($card, form: "the") } revient sur { PILE($to) }.
        [one] Coup annulé : { CARD($card, form: "the") } et { $others } autre carte reviennent sur { PILE($to) }.
        [many] Coup annulé : { CARD($card, form: "the") } et { $others } d’autres cartes reviennent sur { PILE($to) }.
       *[other] Coup annulé : { CARD($card, form: "the") } et { $others } autres cartes reviennent sur { PILE($to) }.
    }
play-turned-up = Vous retournez { CARD($card, form: "the") }.
play-gathered =
    { $suits ->
        [one] { $suits } famille terminée.
        [many] { $suits } de familles terminées.
       *[other] { $suits } familles terminées.
    }
play-more-home =
    { $cards ->
        [one] Encore { $cards } carte vers les fondations.
        [many] Encore { $cards } de cartes vers les fondations.
       *[other] Encore { $cards } cartes vers les fondations.
    }
play-holding = En main : { CARD($card) }. Cette carte peut aller sur { PILE($piles, list: "or") }.
play-does-not-fit = Cette carte ne va pas sur { PILE($pile) }.
play-put-back = Carte reposée.
play-no-move = { CAPITAL(CARD($card, form: "the")) } ne peut aller nulle part.
play-not-home-yet = { CAPITAL(CARD($card, form: "the")) } ne peut pas monter sur sa fondation pour l’instant.
play-nothing-to-draw = Il n’y a rien à piocher.
play-can-finish = Vous pouvez finir la partie : appuyez sur A.
play-hint =
    { $move ->
        [draw] Indice : piochez.
        [home] Indice : montez { CARD($card, form: "the") } sur sa fondation.
        [onto] Indice : posez { CARD($card, form: "the") } sur { CARD($onto, form: "the") }, de { PILE($from) } vers { PILE($to) }.
       *[gap] Indice : placez { CARD($card, form: "the") } dans { PILE($to) }.
    }

reason-goesHome = Cette carte peut monter sur sa fondation.
reason-turnsUpCard = Ce coup retourne une carte cachée.
reason-uncovers = Ce coup dégage { CARD($card, form: "the") }.
reason-freesForFoundation = Ce coup permet de monter { CARD($card, form: "the") }.
reason-leavesGap = Ce coup vide une colonne.
reason-joinsSuit = Cette carte rejoint sa famille et allonge la suite.
reason-fillsGapToDeal = Ce coup remplit une colonne vide : il faut une carte dans chacune avant de distribuer.
reason-leavesWaste = Ce coup met en jeu une carte de la défausse.
reason-leavesCell = Ce coup sort une carte de sa case.
reason-stockHasPlay = Piochez : il reste une carte jouable dans la pioche.
reason-looksThroughStock = Vous verrez d’autres cartes de la pioche, et cela ne coûte rien.
reason-dealsNewCards = Vous aurez de nouvelles cartes, et rien ne mérite d’être joué avant.
reason-nothingBeforeDeal = Distribuez : il n’y a rien d’utile à jouer avant.

number-empty = Saisissez d’abord un numéro de donne.
number-notADigit = Un numéro de donne ne contient que des chiffres, et « { $found } » n’en est pas un.
number-negative = Un numéro de donne ne peut pas être négatif.
number-misplacedSeparator = Un numéro de donne est un nombre entier, et ici « { $found } » ne sépare pas les milliers.
number-tooLarge = Ce numéro est trop grand : le dernier est { $last }.
number-tooLong = C’est trop long pour un numéro de donne.

deck-size =
    { $count ->
        [one] Ce jeu demande { $count } carte.
        [many] Ce jeu demande { $count } de cartes.
       *[other] Ce jeu demande { $count } cartes.
    }
deck-short =
    { $cards ->
        [one] Il manque { $cards } carte à votre donne.
        [many] Il manque { $cards } de cartes à votre donne.
       *[other] Il manque { $cards } cartes à votre donne.
    }
deck-missing = À ajouter : { CARD($cards, list: "plain") }.
    .some = Il manque entre autres : { CARD($cards, list: "plain") }.
deck-extra = En trop : { CARD($cards, list: "plain") }.

file-unreadable = Impossible de lire le fichier.
file-tooLarge = Le fichier est trop gros : une sauvegarde ne dépasse pas { $size }.
file-empty = Le fichier est vide.
file-notText = Ce n’est pas un fichier texte, donc pas une sauvegarde de Baize.
file-tooDeep =
    { $limit ->
        [one] Le fichier a plus de { $limit } niveau d’imbrication, ce qui n’arrive dans aucune sauvegarde.
        [many] Le fichier a plus de { $limit } de niveaux d’imbrication, ce qui n’arrive dans aucune sauvegarde.
       *[other] Le fichier a plus de { $limit } niveaux d’imbrication, ce qui n’arrive dans aucune sauvegarde.
    }
file-cutShort = Le fichier est incomplet. Essayez de le copier à nouveau.
file-notJson = Le fichier n’est pas du JSON valide : voir ligne { $line }, colonne { $column }.
file-notBaize = Ce fichier n’est pas une sauvegarde de Baize.
file-quotedNumbers = Un autre programme a mis les nombres de ce fichier entre guillemets. Exportez-le de nouveau depuis Baize.
file-newer = Le fichier vient d’une version plus récente de Baize. Mettez celle-ci à jour, puis importez-le.
file-damaged = Le fichier est endommagé dans la section qui contient { PART($part) }.
file-damaged-at = Le fichier est endommagé dans la section qui contient { PART($part) }, là où figure « { $found } ».
file-nothing-changed = Rien n’a été modifié.

trouble-malformed = Cela n’a pas marché : Baize n’a pas compris la demande.
trouble-illegalMove = Ce coup n’est pas permis ici.
trouble-unavailable = Ce n’est pas possible pour le moment.
trouble-historyFull = Cette partie compte autant de coups que Baize peut en garder. Annulez-en quelques-uns ou recommencez.
trouble-unknownGame = Vérifiez le nom du jeu : Baize ne le connaît pas.
trouble-notADay = Vérifiez la date : écrivez-la sous la forme 2026-12-25.
trouble-dayToCome = Ce jour n’est pas encore arrivé.
trouble-dayAndDealDiffer = La date et le numéro désignent deux donnes différentes. N’indiquez que l’un des deux.
trouble-badMove = Le coup { $number } du lien, « { $text } », ne peut pas être joué. Rien n’a été modifié.
trouble-notACard = « { $text } » n’est pas une carte. Notez la valeur puis la famille, à l’anglaise, comme 7H, 10D ou Q♠.
trouble-boardInPlay = Ce n’est pas une position de départ. Les cellules libres doivent être vides, avec sept cartes dans chacune des quatre premières colonnes et six dans les autres.
trouble-deckTooLong = C’est beaucoup trop long pour une donne.
trouble-badPasses = Seul le Klondike peut limiter ses passages, à 1, 2 ou 3, et jamais dans une donne du jour.
trouble-twoDeals = Le lien contient une donne perso, mais aussi un numéro ou une date. N’indiquez que l’un des deux.
trouble-movesWithoutDeal = Le lien contient des coups, mais ne dit pas pour quelle donne.
trouble-badCode = Le lien est tronqué ou a été modifié. Recopiez-le en entier.
trouble-tooLongForLink = Cette partie a trop de coups pour un lien. Exportez plutôt une sauvegarde.
trouble-gameGone = Cette partie ne figure plus dans vos parties récentes.
trouble-gameDamaged = Les coups de cette partie sont endommagés : impossible de l’ouvrir.
trouble-host = Cela n’a pas marché : le système a refusé. Si vous enregistriez un fichier, essayez un autre emplacement.
trouble-searchFailed = La recherche n’a pas pu démarrer, ou s’est interrompue.
trouble-retry = Réessayer
trouble-not-loaded = Un élément de Baize n’a pas pu être chargé. Vérifiez votre connexion et réessayez.
trouble-reload = Recharger
trouble-unexpected = Un problème est survenu. S’il se reproduit, fermez Baize et rouvrez-le.
trouble-bad-link = Impossible d’ouvrir cette donne.
damage-total = Vos données étaient endommagées. Faute de copie intacte, Baize repart de zéro. Le fichier endommagé est conservé à part.
damage-partial = Vos données étaient endommagées. Tout a été récupéré, sauf { PART($lost) }. Le fichier endommagé est conservé à part.
damage-mended = Vos données étaient endommagées. La dernière copie intacte a été récupérée ; il manque tout au plus votre dernier coup. Le fichier endommagé est conservé à part.
