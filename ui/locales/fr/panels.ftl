### French, model-translated.

menu-title = Menu
menu-games = Jeux et donnes
    .note = Changer de jeu, choisir un niveau, saisir un numéro
menu-daily = Donne du jour
    .note = Chaque jour, une donne gagnable
menu-puzzles = Énigmes
    .note = Trouvez le coup qu’il fallait jouer
menu-statistics = Statistiques
    .note = Records, séries et parties récentes
menu-settings = Réglages
    .note = Thème, cartes, commandes et sauvegarde
menu-help = Aide
    .note = Règles, stratégie et raccourcis
menu-return-to = Reprendre { DEAL($deal, form: "the") } là où vous l’aviez laissée
cancel = Annuler
choose-game = Jeu

blurb-klondike-1 = Le classique, carte par carte
blurb-klondike-3 = Trois par trois, plus corsé
blurb-agnes-bernauer = Cartes sur table, avec sept cases
blurb-freecell = Rien de caché, et quatre cellules libres
blurb-spider-1 = Deux jeux, que du pique : en douceur
blurb-spider-2 = Pique et cœur
blurb-spider-4 = Les quatre familles, et c’est ardu
games-continue =
    { $moves ->
        [one] Continuer · { $moves } coup
        [many] Continuer · { $moves } de coups
       *[other] Continuer · { $moves } coups
    }
games-continue-timed =
    { $moves ->
        [one] Continuer · { $moves } coup · { $time }
        [many] Continuer · { $moves } de coups · { $time }
       *[other] Continuer · { $moves } coups · { $time }
    }
games-new = Nouvelle partie : { GAME($game) }
games-level = Prochaine donne
level-random = Au hasard
    .note = Un vrai mélange, sans vérification. Certaines donnes sont impossibles.
level-winnable = Gagnable
    .note = La solution existe, qu’elle soit évidente ou bien cachée.
level-easy = Facile
    .note = Gagnable, et c’est celle qui pardonne le plus.
level-medium = Moyenne
    .note = Gagnable, mais quelques choix sont décisifs.
level-hard = Difficile
    .note = Gagnable, mais rarement du premier coup.
games-this-deal = Cette donne
games-copy-number = Copier le numéro
games-copy-link = Copier le lien
games-by-number = { GAME($game) } : choisir une donne par son numéro
games-takes = Numéro, lien ou code
games-play = Jouer
carry-title = Continuer sur un autre appareil
carry-link = Sur votre autre appareil, ouvrez ce lien ou collez-le dans Baize, sous Jeux et donnes. Vous y retrouverez cette partie, avec ses coups et son temps.
carry-code = Collez ce code dans Baize sur votre autre appareil, sous Jeux et donnes. Vous y retrouverez cette partie, avec ses coups et son temps.
carry-stays = La partie reste aussi ici. Si vous importez plus tard la sauvegarde d’un appareil dans l’autre, elle ne compte qu’une fois.
carry-copy-code = Copier le code
carry-share = Partager

terms-title = Score et passages
    .note = Standard ou Vegas, et une limite pour la pioche
scoring-none = Aucun
    .note = Seuls les coups et le temps s’affichent.
scoring-standard = Standard
    .note = Des points pour chaque carte jouée, au Klondike et au Spider.
    .best = Meilleur score
scoring-timed = Chrono
    .note = Comme Standard, mais au Klondike le temps coûte des points et une victoire rapide vaut un bonus.
    .best = Meilleur score chrono
scoring-vegas = Vegas
    .note = Chaque nouvelle partie de Klondike coûte { 52 }, et chaque carte montée rapporte { 5 }. L’argent est fictif, et se cumule d’une partie à l’autre.
    .best = Meilleur score Vegas
terms-passes = Passages
    .note = Le nombre de passages de la pioche permis dans les nouvelles parties de Klondike. Les donnes du jour sont sans limite.
    .vegas = Vegas permet un passage à 1 carte et trois à 3 cartes. Les donnes du jour sont sans limite.
terms-unlimited = Sans limite

deck-title = Donne perso
    .note = Coller une donne, ou la saisir d’après de vraies cartes
deck-about = Touchez les cartes d’une donne pour { GAME($game) }, ou collez-les ci-dessous. Procédez colonne par colonne, en partant de la carte la plus enfouie, et finissez par la pioche s’il y en a une.
deck-count = Cartes saisies : { $entered } sur { $all }
deck-clear = Effacer
deck-take-last = Ôter la dernière
deck-copy = Copier la donne

stuck-title = Dans l’impasse ?
stuck-no-moves = Il n’y a plus aucun coup à jouer.
stuck-other-moves = Il n’y a plus d’indice à donner, mais d’autres coups restent permis, et l’un d’eux peut vous aider.
stuck-show-way = Montrez-moi une issue
stuck-ask = Dévoiler : puis-je encore gagner ?

settings-theme = Tapis
theme-baize = Feutrine
theme-midnight = Minuit
theme-claret = Bordeaux
theme-lagoon = Lagon
theme-walnut = Noyer
theme-linen = Lin
theme-charcoal = Fusain
theme-contrast = Contraste
settings-play = Jeu
settings-comfort = Confort
settings-more = Plus
settings-language = Langue
    .note = Celle du système, ou une autre au choix
    .automatic = Celle du système
    .missing = Impossible de charger cette langue. Baize réessaiera à sa prochaine ouverture.
settings-cards = Cartes et tapis
    .note = Dos des cartes, couleurs, clair et sombre
settings-hands = Commandes
    .note = Main gauche, pioche sous le pouce, chrono
settings-motion = Animations
    .note = La vitesse des cartes
settings-indicator = Indicateur en direct
    .note = Ce qu’affiche le bouton Coach pendant la partie
settings-back = Dos des cartes
    .automatic = Assorti au tapis
settings-speed = Vitesse
speed-relaxed = Tranquille
speed-normal = Normale
speed-quick = Rapide
switch-followSystem = Suivre le mode clair ou sombre
    .note = Lin quand le système est clair, votre tapis quand il est sombre
switch-earlyFinish = Fin rapide
    .note = Propose Finir dès qu’il ne reste qu’à piocher et à monter les cartes
switch-noHaptics = Vibrations
    .note = Une légère vibration quand une carte se pose
switch-largePrint = Gros caractères
    .note = La valeur et le symbole en grand sur chaque carte
switch-fourColour = Jeu à quatre couleurs
    .note = Carreaux orange et trèfles bleus
switch-colourAid = Symboles rouges évidés
    .note = Pour distinguer rouge et noir sans la couleur
switch-leftHanded = Mode gaucher
    .note = Inverse la pioche et les fondations
switch-stockLow = Pioche sous le pouce
    .note = Place la pioche dans le coin du bas
switch-selectThenPlace = Prendre, puis poser
    .note = Un appui prend la carte, le suivant la pose
switch-autoPlay = Montée automatique
    .note = Monte les cartes dont aucune autre n’aura besoin
switch-hideClock = Masquer le chrono
    .note = Vos temps restent notés dans les statistiques
switch-expertHints = Indices d’expert
    .note = L’indice donne le meilleur coup du coach. Il ne triche pas, et les records comptent toujours
switch-liveChance = Afficher mes chances
    .note = Sur le bouton Coach, d’après les cartes que vous avez vues. Remplace l’option ci-dessous, et les records comptent toujours
switch-liveCoach = Afficher si je peux encore gagner
    .note = Regarde les cartes cachées après chaque coup. Les donnes jouées ainsi sont marquées comme dévoilées et ne comptent pas pour les records
switch-stockMap = Plan de la pioche
    .note = Montre les cartes de la pioche déjà vues, dans l’ordre de tirage
switch-muted = Couper le son
    .note = Plus aucun bruit
switch-reduceMotion = Réduire les animations
    .note = Toujours activé si votre système le demande

backup-title = Sauvegarde
backup-about = Un seul fichier réunit vos parties, statistiques et réglages, pour les mettre à l’abri ou changer d’appareil.
backup-export = Exporter
backup-import = Importer
backup-exported = Sauvegarde exportée.
backup-question = Importer cette sauvegarde ?
backup-adds =
    { $games ->
        [one] Elle ajoute { $games } partie.
        [many] Elle ajoute { $games } de parties.
       *[other] Elle ajoute { $games } parties.
    }
backup-carries-on =
    { $games ->
        [one] Elle prolonge { $games } partie que vous avez ici.
        [many] Elle prolonge { $games } de parties que vous avez ici.
       *[other] Elle prolonge { $games } parties que vous avez ici.
    }
backup-no-news = Elle ne contient aucune partie qui ne soit déjà ici.
backup-keeps = Rien n’est retiré ici, et vous pouvez annuler l’importation.
backup-settings = Prendre aussi ses réglages
    .note = À la place de votre tapis et de vos autres choix
backup-brings-settings = Vous n’avez pas encore de partie ici : ses réglages sont donc repris aussi.
backup-what = Contenu
backup-current = Ici
summary-won = Parties gagnées
summary-unfinished = Parties inachevées
summary-dailyWins = Donnes du jour gagnées
backup-imported = Sauvegarde importée.
backup-unchanged = Vous aviez déjà tout ce que contient cette sauvegarde.
backup-afterwards = Après
summary-played = Parties jouées
backup-take-back = Annuler l’importation…
    .question = Revenir à vos données d’avant ?
    .warning = Ce que la dernière importation a ajouté est mis de côté, et vous pourrez le récupérer. Tout ce que vous avez joué ici reste.
    .done = L’importation a été annulée.
backup-redo = Récupérer les parties écartées…
    .question = Récupérer ces parties ?
    .warning = Elles s’ajoutent aux parties actuelles. Rien n’est retiré.
    .done = Les parties sont de retour.
backup-mayBeErased = Ce navigateur peut effacer vos parties après une semaine d’absence. Exportez une sauvegarde pour les garder. Installer Baize les protège aussi : exportez d’abord, puis importez dans l’application installée.
backup-leftBehind = Vous avez déjà joué à Baize dans le navigateur ? Ces parties y sont toujours. Exportez-y une sauvegarde, et importez-la ici.

statistics-played = Jouées
statistics-won = Gagnées
statistics-lost = Perdues
statistics-unfinished = Inachevées
statistics-all = Toutes
statistics-win-rate = Réussite
statistics-streak = Série
statistics-best-streak = Meilleure série
statistics-fewest-moves = Min. de coups
statistics-average-time = Temps moyen
statistics-best-time = Meilleur temps
statistics-vegas-total = Cumul Vegas
statistics-numbered = Numérotées
statistics-own-deck = Perso
statistics-none = –
statistics-recent = Parties récentes
statistics-empty = Chaque partie que vous jouez figurera ici.
statistics-recent-key = Touchez une partie perdue ou inachevée pour la reprendre, ou une partie gagnée pour rejouer sa donne. Le graphique à côté ouvre son analyse.
statistics-no-such = Il n’y a aucune partie de ce type.
statistics-more = Afficher plus
statistics-unlisted =
    { $games ->
        [one] { $games } partie plus ancienne compte aussi. Elle date d’avant que Baize les liste toutes.
        [many] { $games } de parties plus anciennes comptent aussi. Elles datent d’avant que Baize les liste toutes.
       *[other] { $games } parties plus anciennes comptent aussi. Elles datent d’avant que Baize les liste toutes.
    }
statistics-never-winnable =
    { $deals ->
        [one] { $deals } donne que vous avez abandonnée était impossible. Elle ne compte pas dans votre taux de réussite et n’interrompt aucune série.
        [many] { $deals } de donnes que vous avez abandonnées étaient impossibles. Elles ne comptent pas dans votre taux de réussite et n’interrompent aucune série.
       *[other] { $deals } donnes que vous avez abandonnées étaient impossibles. Elles ne comptent pas dans votre taux de réussite et n’interrompent aucune série.
    }
statistics-chart =
    { $games ->
        [one] Victoires : { $won } sur { $games } partie récente
        [many] Victoires : { $won } sur { $games } de parties récentes
       *[other] Victoires : { $won } sur { $games } parties récentes
    }
outcome-won = Gagnée
outcome-peeked = Gagnée, dévoilée
outcome-lost = Perdue
outcome-unfinished = Inachevée
outcome-neverWinnable = Impossible
outcome-points = { $outcome } · score { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } essai précédent
        [many] { $tries } d’essais précédents
       *[other] { $tries } essais précédents
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } coup · { $time } · précision { $accuracy }
        [many] { $moves } de coups · { $time } · précision { $accuracy }
       *[other] { $moves } coups · { $time } · précision { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } coup · { $time }
        [many] { $moves } de coups · { $time }
       *[other] { $moves } coups · { $time }
    }
statistics-replay = Rejouer cette donne
statistics-resume = Reprendre cette partie
recent-question = Abandonner la partie en cours ?
recent-gives-up =
    { $moves ->
        [one] Vous avez déjà joué { $moves } coup dans une autre partie du jeu { GAME($game) }. Elle comptera comme perdue tant que vous ne l’aurez pas reprise dans les Parties récentes.
        [many] Vous avez déjà joué { $moves } de coups dans une autre partie du jeu { GAME($game) }. Elle comptera comme perdue tant que vous ne l’aurez pas reprise dans les Parties récentes.
       *[other] Vous avez déjà joué { $moves } coups dans une autre partie du jeu { GAME($game) }. Elle comptera comme perdue tant que vous ne l’aurez pas reprise dans les Parties récentes.
    }
recent-confirm = Continuer
statistics-reset = Effacer…
statistics-reset-question = Effacer les statistiques ?
statistics-reset-warning =
    { $games ->
        [one] Cela efface { $games } partie du jeu { GAME($game) }, avec les records et les séries.
        [many] Cela efface { $games } de parties du jeu { GAME($game) }, avec les records et les séries.
       *[other] Cela efface { $games } parties du jeu { GAME($game) }, avec les records et les séries.
    }
statistics-reset-way-back = La partie sur la table et le calendrier restent. Vous pouvez revenir en arrière à tout moment.
statistics-take-back-reset = Restaurer les statistiques
statistics-reset-taken-back = Vos statistiques sont restaurées, avec tout ce que vous avez joué depuis.
statistics-reset-confirm = Effacer

progress-win-rate = Réussite, partie après partie
progress-win-rate-key =
    { $games ->
        [one] Chaque point est votre taux de réussite sur { $games } partie, jusqu’à ce moment-là.
        [many] Chaque point est votre taux de réussite sur { $games } de parties, jusqu’à ce moment-là.
       *[other] Chaque point est votre taux de réussite sur { $games } parties, jusqu’à ce moment-là.
    }
progress-before-that =
    { $games ->
        [one] Avant les plus récentes, sur { $games } partie, vous en avez gagné { $won }.
        [many] Avant les plus récentes, sur { $games } de parties, vous en avez gagné { $won }.
       *[other] Avant les plus récentes, sur { $games } parties, vous en avez gagné { $won }.
    }
skill-title = Vous et le coach
skill-deals = Donnes
skill-you = Vos victoires
skill-coach = Celles du coach
skill-chart = Votre taux de réussite moins celui du coach, en points : { $gap }
skill-key = Le coach joue aussi chacune de vos donnes, sans rien dévoiler ni annuler : le hasard est le même pour les deux. La courbe est votre taux de réussite moins le sien. À zéro, vous jouez aussi bien que lui.
progress-accuracy = Précision
progress-accuracy-chart =
    { $games ->
        [one] Sur { $games } partie analysée, votre précision est de { $latest }.
        [many] Sur { $games } de parties analysées, votre précision moyenne est de { $mean }, et la dernière était de { $latest }.
       *[other] Sur { $games } parties analysées, votre précision moyenne est de { $mean }, et la dernière était de { $latest }.
    }
progress-levels = Parties par niveau
progress-level = Niveau
progress-finished = Terminées
progress-no-level = Autres donnes
progress-mistakes = Vos erreurs les plus fréquentes
progress-mistake-count =
    { $count ->
        [one] { $count } fois · lire le conseil
        [many] { $count } de fois · lire le conseil
       *[other] { $count } fois · lire le conseil
    }
puzzles-kind = Type d’erreur
puzzles-tried = Tentées
puzzles-solved = Du premier coup
progress-puzzles =
    { $puzzles ->
        [one] Essayer { $puzzles } énigme en attente
        [many] Essayer { $puzzles } d’énigmes en attente
       *[other] Essayer { $puzzles } énigmes en attente
    }
mistake-homeTooSoon = Monter trop tôt
mistake-passedOverAPlay = Laisser passer un coup
mistake-spentAGap = Gâcher une colonne vide
mistake-needlessCard = Jouer une carte pour rien
mistake-wrongRun = Déplacer la mauvaise suite

daily-streak =
    { $days ->
        [0] Pas encore de série
        [1] Série de { $days } jour
       *[other] Série de { $days } jours
    }
daily-streak-over = Pas de série en cours
daily-total =
    { $days ->
        [one] { $days } jour gagné
        [many] { $days } de jours gagnés
       *[other] { $days } jours gagnés
    }
daily-trophy = Tous les jours gagnés en { $month }
daily-play = Jouer la donne du jour
daily-continue = Continuer la donne du jour
daily-again = Ouvrir la donne du jour
daily-earlier = Mois précédent
daily-later = Mois suivant
daily-day =
    { $state ->
        [won] { $date }, gagné
        [started] { $date }, en cours
       *[fresh] { $date }
    }
