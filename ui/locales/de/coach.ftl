### German, model-translated.

coach-title = Coach
coach-questions = Frag den Coach
ask-advice = Rat
ask-whyNot = Warum nicht?
ask-peek = Spicken
ask-solution = Lösung
ask-canWin = Kann ich noch gewinnen?
ask-winningMove = Gewinnzug zeigen
ask-mistake = Wo lag mein Fehler?
ask-watch = Lösung ansehen
ask-timeline = Verlauf

peek-will-mark = Spicken nutzt die verdeckten Karten. Danach gilt dieses Spiel als gespickt: Ein Sieg zählt, aber nicht als Rekord.
peek-is-marked = Spicken nutzt die verdeckten Karten. Dieses Spiel gilt als gespickt: Ein Sieg zählt, aber nicht als Rekord.
peek-will-mark-deal = Spicken nutzt die verdeckten Karten. Dein Sieg bleibt, aber danach bringt ein weiterer Sieg mit diesem Spiel keinen Rekord.
peek-nothing-hidden = In dieser Spielart ist keine Karte verdeckt, also gelten diese Antworten nicht als Spicken.
coach-is-won = Diese Partie ist gewonnen. Sieh dir die Analyse an oder blättere im Verlauf zurück.

advice-terms = Der Rat beruht nur auf Karten, die du gesehen hast. Rekorde zählen also weiterhin.
advice-ask = Was soll ich spielen?
advice-no-way = Hier weiß auch der Coach nicht weiter.
advice-ways = Züge zur Auswahl
advice-best = Der beste Zug.
advice-other = Ein anderer Zug.
advice-show-plan = Ganzen Plan zeigen
why-not-choose = Warum nicht so? Wähle einen Zug und sieh, welche Chance er lässt und was er kostet. Er wird nicht ausgeführt.
chance-certain = Sicherer Sieg: { $chance }.
chance-excellent = Sehr gute Chance: { $chance }.
chance-good = Gute Chance: { $chance }.
chance-even = Etwa halbe-halbe: { $chance }.
chance-poor = Geringe Chance: { $chance }.
chance-slim = Kaum eine Chance: { $chance }.
chance-none = Von hier aus führt kein Weg zum Sieg.
chance-points = Rechne am Ende mit etwa { $points }.
chance-under = unter { $share }
chance-over = über { $share }
stock-map = Der Talon in Ziehreihenfolge.
    .reach = Durch Ziehen erreichbar: { CARD($cards, case: "nom") }.
goal-turnUp = Ziel: in { PILE($pile) } eine Karte aufdecken.
goal-lastHidden = Ziel: die letzte verdeckte Karte in { PILE($pile) } erreichen.
goal-look = Ziel: mehr vom Talon sehen.
goal-deal = Ziel: die nächste Runde vorbereiten.
goal-win = Ziel: die Partie gewinnen.
goal-points = Ziel: mehr Karten auf die Zielstapel bringen.
goal-onward = Ziel: die Partie in Gang halten.
via-empties = Räume unterwegs { PILE($pile) } frei.
via-joins = Leg { CARD($card, case: "acc") } an die eigene Farbe an.
via-finishes = Vervollständige eine Farbe.
not-this =
    { $move ->
        [draw] Nicht vom Talon ziehen.
        [home] Nicht { CARD($card, case: "acc") } auf den Zielstapel.
        [onto] Nicht { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") }.
       *[gap] Nicht { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
weighed-good = Das ist so gut wie der beste Zug, oder fast: { $chance }.
weighed-worse = Damit liegt die Chance bei { $after }, mit dem besten Zug bei { $before }.
    .points = Damit kommst du am Ende auf etwa { $after }, mit dem besten Zug auf { $before }.
drawback-takesPlace = Das belegt { CARD($on, case: "acc") }, den einzigen Platz für { CARD($card, case: "acc") }.
    .unseen = Das belegt { CARD($on, case: "acc") }, den einzigen Platz für { CARD($card, case: "acc") }, sobald diese Karte auftaucht.
drawback-fillsGap = Das füllt die einzige leere Spalte, die { CARD($card, case: "nom") } braucht.
    .unseen = Das füllt die einzige leere Spalte, die { CARD($card, case: "nom") } nach dem Aufdecken brauchen könnte.
drawback-fillsLastCell = Das füllt die letzte freie Zelle, die { CARD($card, case: "nom") } braucht.
drawback-goesHomeEarly = Dann hat { CARD($card, case: "nom") } keine Karte mehr zum Anlegen.
    .unseen = Dann hat { CARD($card, case: "nom") } nach dem Aufdecken keine Karte zum Anlegen.
drawback-covers = Das bedeckt { CARD($card, case: "acc") }, und diese Karte soll auf den Zielstapel.
drawback-buries = Das begräbt { CARD($card, case: "acc") }, dabei wäre diese Karte noch spielbar.
drawback-putsOutOfReach = Dann kommst du beim Ziehen nicht mehr an { CARD($card, case: "acc") } heran.
drawback-leavesOutOfReach = So bleibt { CARD($card, case: "nom") } beim Ziehen unerreichbar; der bessere Weg holt diese Karte nach oben.
drawback-digsShallower = In { PILE($pile) } liegen mehr Karten verdeckt, also decke dort zuerst auf.
drawback-spendsGap = Das verbraucht eine leere Spalte, die der bessere Weg frei hält.
drawback-mixesSuits = Das mischt zwei Farben; der bessere Weg legt diese Karte an ihre eigene an.
drawback-splitsRun = Das zerreißt eine Folge aus einer Farbe.
drawback-dealsTooSoon = Das begräbt alle Spalten, obwohl es dort noch weitergeht.
drawback-unknown = Das gewinnt seltener.

dead-title = Diese Partie ist zu Ende.
dead-why = Kein Zug deckt noch eine neue Karte auf oder führt zum Sieg.
    .points = Kein Zug deckt noch eine neue Karte auf oder bringt mehr Punkte.
practice-title = Übung.
practice-terms = Hier wird nichts gewertet, und deine Partie bleibt, wie sie war.
practice-won = So geht es auf. Deine Partie bleibt, wie sie war.
practice-was = Nach dem Zug in deiner Partie waren es { $chance }.
practice-back-to-review = Zur Analyse
puzzle-open = Finde den besseren Zug.
puzzle-solved = Gelöst.
puzzle-missed = Daneben.
puzzle-own = Hier hast du in einer deiner Partien einen Fehler gemacht.
puzzle-made-up = Hier lockt ein Fehler.
puzzle-going = Noch ist nichts verloren: Spiel weiter.
puzzle-comes-back = Diese Aufgabe kommt in ein paar Tagen wieder.
puzzle-show-answer = Lösung zeigen
puzzle-next = Nächste Aufgabe

coach-thinking = Der Coach überlegt …
coach-stop = Stopp
coach-winnable = Ja. Diese Partie ist noch zu gewinnen.
coach-no-mistake = Nirgends. Diese Partie ist noch zu gewinnen.
coach-lost = Nein. Von hier führt kein Weg zum Sieg.
coach-no-winning-move = Es gibt keinen: Von hier führt kein Weg zum Sieg.
peek-unknown = Das ließ sich in dieser Zeit nicht klären.
peek-gave-up = Das ließ sich auch mit der längsten Suche nicht klären.
coach-think-longer = Länger überlegen
coach-never-winnable = An dir lag es nicht. Dieses Spiel war selbst mit den besten Zügen nicht zu gewinnen.
coach-follow = Ausführen
coach-rewind = Hierher zurück
coach-adds-moves =
    { $moves ->
        [0] kostet keinen Zug
        [one] kostet { $moves } Zug
       *[other] kostet { $moves } Züge
    }
coach-moves-left =
    { $moves ->
        [one] noch { $moves } Zug
       *[other] noch { $moves } Züge
    }

coach-advice =
    { $move ->
        [draw] Zieh vom Talon.
        [home] Leg { CARD($card, case: "acc") } auf den Zielstapel.
        [onto] Leg { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") }.
       *[gap] Leg { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
move-columns = { CAPITAL(PILE($from, form: "from")) } { PILE($to, form: "to") }.
coach-later =
    { $move ->
        [draw] Später ziehst du vom Talon.
        [home] Später legst du { CARD($card, case: "acc") } auf den Zielstapel.
        [onto] Später legst du { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") }.
       *[gap] Später legst du { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
better-move =
    { $move ->
        [draw] Am besten ziehst du vom Talon.
        [home] Am besten legst du { CARD($card, case: "acc") } auf den Zielstapel.
        [onto] Am besten legst du { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") }.
       *[gap] Am besten legst du { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
better-draws =
    { $draws ->
        [1] Am besten ziehst du einmal.
       *[other] Am besten ziehst du { $draws }-mal.
    }
coach-then =
    { $move ->
        [draw] Zieh dann vom Talon.
        [home] Leg dann { CARD($card, case: "acc") } auf den Zielstapel.
        [onto] Leg dann { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") }.
       *[gap] Leg dann { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
coach-winning =
    { $move ->
        [draw] Um zu gewinnen, zieh vom Talon.
        [home] Um zu gewinnen, leg { CARD($card, case: "acc") } auf den Zielstapel.
        [onto] Um zu gewinnen, leg { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") }.
       *[gap] Um zu gewinnen, leg { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
coach-losing =
    { $move ->
        [draw] Zug { $number } hat den Sieg gekostet: das Ziehen vom Talon.
        [home] Zug { $number } hat den Sieg gekostet: { CARD($card) } auf den Zielstapel.
        [onto] Zug { $number } hat den Sieg gekostet: { CARD($card) } auf { CARD($onto) }.
       *[gap] Zug { $number } hat den Sieg gekostet: { CARD($card) } { PILE($to, form: "to") }.
    }
coach-losing-back =
    { $back ->
        [1] Dein letzter Zug hat den Sieg gekostet:
       *[other] Vor { $back } Zügen ging die Partie verloren:
    } { $move ->
        [draw] Du hast vom Talon gezogen.
        [home] { CARD($card) } auf den Zielstapel.
        [onto] { CARD($card) } auf { CARD($onto) }.
       *[gap] { CARD($card) } { PILE($to, form: "to") }.
    }
coach-you-played =
    { $move ->
        [draw] Danach hast du vom Talon gezogen.
        [home] Danach hast du { CARD($card, case: "acc") } auf den Zielstapel gelegt.
        [onto] Danach hast du { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") } gelegt.
       *[gap] Danach hast du { CARD($card, case: "acc") } { PILE($to, form: "to") } gelegt.
    }
review-played =
    { $move ->
        [draw] Du hast vom Talon gezogen.
        [home] Du hast { CARD($card, case: "acc") } auf den Zielstapel gelegt.
        [onto] Du hast { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") } gelegt.
       *[gap] Du hast { CARD($card, case: "acc") } { PILE($to, form: "to") } gelegt.
    }

reason-winsGame = Damit gewinnst du die Partie.
reason-finishesSuit = So wird eine Farbe fertig.
reason-buildsFoundation = Die Karte wird in den Spalten nicht mehr gebraucht.
reason-freesToMove = So wird { CARD($card, case: "nom") } spielbar.
reason-uncoversPlace = Das legt { CARD($on, case: "acc") } frei, und dort kommt { CARD($card, case: "nom") } hin.
reason-emptiesColumn = So wird eine Spalte für { CARD($card, case: "acc") } frei.
reason-freesCell = So wird eine Zelle für { CARD($card, case: "acc") } frei.
reason-makesPlace = Das schafft Platz für { CARD($card, case: "acc") }.
reason-bringsBackToHold = Die Karte kommt zurück, damit du { CARD($card, case: "acc") } anlegen kannst.
reason-clearsCellBeforeDeal = So verlässt die Karte die Reserve, bevor sie beim Geben zugedeckt wird.
reason-regroupsStock = So kommen im nächsten Durchgang andere Karten nach oben.
reason-drawsTowards =
    { $draws ->
        [1] Dann kommt { CARD($card, case: "nom") }.
       *[other] Nach { $draws }-mal Ziehen kommt { CARD($card, case: "nom") }.
    }
reason-dealsCard = Das bringt { CARD($card, case: "acc") } ins Spiel.
reason-keepsWinning = Das ist der nächste Schritt zum Sieg.
reason-safeToFoundation = Das ist gefahrlos: An diese Karte muss nichts mehr angelegt werden.
reason-buildsTowards = Dann kann { CARD($card, case: "nom") } folgen.
reason-bringsIntoReach = So kommst du beim Ziehen an { CARD($card, case: "acc") } heran.
reason-preparesToTurnUp = So kannst du später { CARD($card, case: "acc") } umlegen und eine Karte aufdecken.
reason-preparesToClearCell = So kannst du { CARD($card, case: "acc") } noch vor dem nächsten Geben spielen.

line-position = Stellung
line-progress = { $at } von { $last }
line-latest = Bis hierher hast du gespielt.
line-solved = Und damit ist das Spiel gewonnen. Deine Partie bleibt, wie sie war.
line-starts-back =
    { $moves ->
        [one] Die Lösung setzt { $moves } Zug früher ein, als die Partie noch nicht verloren war.
       *[other] Die Lösung setzt { $moves } Züge früher ein, als die Partie noch nicht verloren war.
    }
line-step-back = Schritt zurück
line-step-on = Schritt vor
line-play = Abspielen
line-pause = Pause
line-play-from-here = Ab hier spielen

glance-chance = Coach: Chance { $chance }
glance-winnable = Lösbar
    .spoken = Spicken: Lösbar
glance-lost = Vorbei
    .spoken = Coach: Vorbei, nicht mehr zu gewinnen
glance-unknown = Unklar
    .spoken = Coach: Unklar
