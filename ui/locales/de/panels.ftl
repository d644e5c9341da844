### German, model-translated.

menu-title = Menü
menu-games = Spielauswahl
    .note = Spielart, Stufe oder Spielnummer wählen
menu-daily = Tagesspiel
    .note = Jeden Tag ein lösbares Spiel
menu-puzzles = Aufgaben
    .note = Finde den verpassten Zug
menu-statistics = Statistik
    .note = Rekorde, Serien und letzte Partien
menu-settings = Einstellungen
    .note = Tisch, Karten, Bedienung und Sicherung
menu-help = Hilfe
    .note = Regeln, Strategie und Tastenkürzel
menu-return-to = { CAPITAL(DEAL($deal, form: "definite")) } dort fortsetzen, wo du aufgehört hast
cancel = Abbrechen
choose-game = Spielart

blurb-klondike-1 = Der Klassiker, Karte für Karte
blurb-klondike-3 = Drei auf einmal, und kniffliger
blurb-agnes-bernauer = Alles offen, mit sieben Reservefeldern
blurb-freecell = Nichts verdeckt, mit vier freien Zellen
blurb-spider-1 = Zwei Kartensätze, nur Pik: ganz gemütlich
blurb-spider-2 = Pik und Herz
blurb-spider-4 = Alle vier Farben, und schwer
games-continue =
    { $moves ->
        [one] Fortsetzen · { $moves } Zug
       *[other] Fortsetzen · { $moves } Züge
    }
games-continue-timed =
    { $moves ->
        [one] Fortsetzen · { $moves } Zug · { $time }
       *[other] Fortsetzen · { $moves } Züge · { $time }
    }
games-new = Neues Spiel: { GAME($game) }
games-level = Neue Spiele sind
level-random = Zufällig
    .note = Ehrlich gemischt und ungeprüft. Manche Spiele gehen nicht auf.
level-winnable = Lösbar
    .note = Es gibt garantiert eine Lösung, mal naheliegend, mal gut versteckt.
level-easy = Leicht
    .note = Garantiert lösbar, und Fehler werden am ehesten verziehen.
level-medium = Mittel
    .note = Garantiert lösbar, aber auf ein paar Entscheidungen kommt es an.
level-hard = Schwer
    .note = Garantiert lösbar, aber selten im ersten Anlauf.
games-this-deal = Dieses Spiel
games-copy-number = Nummer kopieren
games-copy-link = Link kopieren
games-by-number = { GAME($game) } nach Spielnummer spielen
games-takes = Nummer, Link oder Code
games-play = Spielen
carry-title = Auf anderem Gerät weiterspielen
carry-link = Öffne diesen Link auf deinem anderen Gerät oder füge ihn dort in Baize unter „Spielauswahl“ ein. Er bringt diese Partie samt Zügen und Zeit mit.
carry-code = Füge diesen Code auf deinem anderen Gerät in Baize unter „Spielauswahl“ ein. Er bringt diese Partie samt Zügen und Zeit mit.
carry-stays = Die Partie bleibt auch hier. Importierst du später eine Sicherung des einen Geräts auf dem anderen, zählt sie nur einmal.
carry-copy-code = Code kopieren
carry-share = Teilen

terms-title = Punkte und Durchgänge
    .note = Standard oder Vegas, und ein Limit für den Talon
scoring-none = Keine
    .note = Nur Züge und Zeit werden angezeigt.
scoring-standard = Standard
    .note = Punkte für jede gespielte Karte, bei Klondike und Spider.
    .best = Punkterekord
scoring-timed = Zeit
    .note = Wie Standard, aber bei Klondike kostet Zeit Punkte, und ein schneller Sieg bringt einen Bonus.
    .best = Punkterekord auf Zeit
scoring-vegas = Vegas
    .note = Jede neue Klondike-Partie kostet { 52 }, jede Karte auf einem Zielstapel bringt { 5 }. Es ist Spielgeld, mit laufendem Gesamtstand.
    .best = Vegas-Rekord
terms-passes = Durchgänge
    .note = Wie oft du in neuen Klondike-Partien den Talon durchgehen darfst. Tagesspiele haben kein Limit.
    .vegas = Vegas erlaubt einen Durchgang bei 1 Karte und drei bei 3 Karten. Tagesspiele haben kein Limit.
terms-unlimited = Ohne Limit

deck-title = Eigenes Spiel
    .note = Ein Spiel einfügen oder von echten Karten übernehmen
deck-about = Tippe die Karten eines Spiels für { GAME($game) } an oder füge sie unten ein. Geh Spalte für Spalte vor, jeweils ab der zuunterst liegenden Karte. Zum Schluss kommt der Talon, falls es einen gibt.
deck-count = Eingegebene Karten: { $entered } von { $all }
deck-clear = Leeren
deck-take-last = Letzte löschen
deck-copy = Karten kopieren

stuck-title = Steckst du fest?
stuck-no-moves = Hier ist kein Zug mehr möglich.
stuck-other-moves = Es gibt keinen Tipp mehr, aber noch andere erlaubte Züge. Vielleicht hilft einer davon weiter.
stuck-show-way = Zeig mir einen Weg
stuck-ask = Spicken: Kann ich noch gewinnen?

settings-theme = Tisch
theme-baize = Filz
theme-midnight = Nachtblau
theme-claret = Bordeaux
theme-lagoon = Lagune
theme-walnut = Walnuss
theme-linen = Leinen
theme-charcoal = Anthrazit
theme-contrast = Kontrast
settings-play = Spiel
settings-comfort = Komfort
settings-more = Mehr
settings-language = Sprache
    .note = Wie im System oder nach deiner Wahl
    .automatic = Wie im System
    .missing = Diese Sprache konnte nicht geladen werden. Baize versucht es beim nächsten Start erneut.
settings-cards = Karten und Tisch
    .note = Rückseite, Kartenfarben, hell und dunkel
settings-hands = Bedienung
    .note = Linkshänder, Talon am Daumen, Uhr
settings-motion = Animation
    .note = Wie schnell sich die Karten bewegen
settings-indicator = Live-Anzeige
    .note = Was die Coach-Taste beim Spielen zeigt
settings-back = Rückseite
    .automatic = Wie der Tisch
settings-speed = Tempo
speed-relaxed = Ruhig
speed-normal = Normal
speed-quick = Flott
switch-followSystem = Hell und dunkel wie im System
    .note = Leinen im hellen Modus, dein eigener Tisch im dunklen
switch-earlyFinish = Früher fertig
    .note = Bietet „Fertig“ an, sobald nur noch gezogen und auf die Zielstapel gelegt werden muss
switch-noHaptics = Vibration
    .note = Ein sanfter Impuls, wenn eine Karte landet
switch-largePrint = Großdruck
    .note = Wert und Farbe groß auf jeder Karte
switch-fourColour = Vierfarbiges Blatt
    .note = Karo in Orange, Kreuz in Blau
switch-colourAid = Herz und Karo als Umriss
    .note = Rot und Schwarz an der Form unterscheiden
switch-leftHanded = Linkshänder
    .note = Talon und Zielstapel tauschen die Seiten
switch-stockLow = Talon am Daumen
    .note = Legt den Talon in die untere Ecke
switch-selectThenPlace = Erst wählen, dann legen
    .note = Einmal tippen nimmt die Karte auf, noch einmal legt sie hin
switch-autoPlay = Sichere Karten automatisch
    .note = Legt Karten, die nicht mehr gebraucht werden, auf die Zielstapel
switch-hideClock = Uhr ausblenden
    .note = Die Statistik erfasst deine Zeiten trotzdem
switch-expertHints = Profi-Tipps
    .note = Als Tipp kommt der beste Zug des Coachs. Er spickt nicht, und Rekorde zählen weiter
switch-liveChance = Meine Chance zeigen
    .note = Auf der Coach-Taste, berechnet aus den Karten, die du gesehen hast. Ersetzt den Schalter darunter, und Rekorde zählen weiter
switch-liveCoach = Zeigen, ob ich noch gewinnen kann
    .note = Schaut nach jedem Zug in die verdeckten Karten. Solche Spiele gelten als gespickt und bringen keinen Rekord
switch-stockMap = Talonübersicht
    .note = Zeigt die schon gesehenen Karten des Talons in Ziehreihenfolge
switch-muted = Ton aus
    .note = Keinerlei Geräusche
switch-reduceMotion = Bewegung reduzieren
    .note = Immer an, wenn dein System es so vorgibt

backup-title = Sicherung
backup-about = Partien, Statistik und Einstellungen in einer Datei, zum Aufbewahren oder für ein anderes Gerät.
backup-export = Exportieren
backup-import = Importieren
backup-exported = Sicherung exportiert.
backup-question = Diese Sicherung importieren?
backup-adds =
    { $games ->
        [one] { $games } Partie kommt hinzu.
       *[other] { $games } Partien kommen hinzu.
    }
backup-carries-on =
    { $games ->
        [one] { $games } Partie, die du hier hast, wurde darin weitergespielt.
       *[other] { $games } Partien, die du hier hast, wurden darin weitergespielt.
    }
backup-no-news = Sie enthält keine Partie, die nicht schon hier ist.
backup-keeps = Hier geht nichts verloren, und du kannst den Import rückgängig machen.
backup-settings = Auch die Einstellungen übernehmen
    .note = Ersetzt hier den Tisch und deine übrigen Einstellungen
backup-brings-settings = Du hast hier noch keine Partien, daher kommen auch die Einstellungen mit.
backup-what = Inhalt
backup-current = Jetzt
summary-won = Gewonnene Partien
summary-unfinished = Offene Partien
summary-dailyWins = Gewonnene Tagesspiele
backup-imported = Sicherung importiert.
backup-unchanged = Alles aus dieser Sicherung war schon hier.
backup-afterwards = Danach
summary-played = Gespielte Partien
backup-take-back = Import rückgängig machen …
    .question = Import rückgängig machen?
    .warning = Was der letzte Import hinzugefügt hat, wird beiseitegelegt und lässt sich zurückholen. Alles, was du hier gespielt hast, bleibt.
    .done = Der Import wurde rückgängig gemacht.
backup-redo = Beiseitegelegtes zurückholen …
    .question = Diese Partien zurückholen?
    .warning = Sie kommen zu den jetzigen Partien hinzu. Nichts geht verloren.
    .done = Die Partien sind wieder da.
backup-mayBeErased = Dieser Browser kann deine Partien nach einer Woche ohne Besuch löschen. Exportiere eine Sicherung, um sie zu behalten. Auch das Installieren von Baize schützt sie: erst exportieren, dann in der installierten App importieren.
backup-leftBehind = Schon im Browser Baize gespielt? Diese Partien sind noch dort. Exportiere dort eine Sicherung und importiere sie hier.

statistics-played = Gespielt
statistics-won = Siege
statistics-lost = Verloren
statistics-unfinished = Offen
statistics-all = Alle
statistics-win-rate = Siegquote
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-fewest-moves = Wenigste Züge
statistics-average-time = Zeit im Schnitt
statistics-best-time = Bestzeit
statistics-vegas-total = Vegas-Gesamtstand
statistics-numbered = Mit Nummer
statistics-own-deck = Eigene Spiele
statistics-none = –
statistics-recent = Letzte Partien
statistics-empty = Hier erscheint jede Partie, die du spielst.
statistics-recent-key = Tippe auf eine verlorene oder offene Partie, um sie fortzusetzen, oder auf eine gewonnene, um sie noch einmal zu spielen. Die Kurve daneben öffnet die Analyse.
statistics-no-such = Es gibt keine solche Partie.
statistics-more = Mehr anzeigen
statistics-unlisted =
    { $games ->
        [one] { $games } ältere Partie zählt mit. Sie stammt aus der Zeit, bevor Baize jede Partie auflistete.
       *[other] { $games } ältere Partien zählen mit. Sie stammen aus der Zeit, bevor Baize jede Partie auflistete.
    }
statistics-never-winnable =
    { $deals ->
        [one] { $deals } aufgegebenes Spiel war von Anfang an unlösbar. Es zählt nicht für die Siegquote und beendet keine Serie.
       *[other] { $deals } aufgegebene Spiele waren von Anfang an unlösbar. Sie zählen nicht für die Siegquote und beenden keine Serie.
    }
statistics-chart =
    { $games ->
        [one] { $won } von { $games } Partie gewonnen
       *[other] { $won } der letzten { $games } Partien gewonnen
    }
outcome-won = Gewonnen
outcome-peeked = Gewonnen, gespickt
outcome-lost = Verloren
outcome-unfinished = Offen
outcome-neverWinnable = Unlösbar
outcome-points = { $outcome } · Punkte: { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } früherer Versuch
       *[other] { $tries } frühere Versuche
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } Zug · { $time } · Genauigkeit { $accuracy }
       *[other] { $moves } Züge · { $time } · Genauigkeit { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } Zug · { $time }
       *[other] { $moves } Züge · { $time }
    }
statistics-replay = Dieses Spiel noch einmal spielen
statistics-resume = Diese Partie fortsetzen
recent-question = Laufende Partie aufgeben?
recent-gives-up =
    { $moves ->
        [one] Du hast in einer anderen Partie { GAME($game) } schon { $moves } Zug gemacht. Sie gilt dann als verloren, bis du sie unter „Letzte Partien“ fortsetzt.
       *[other] Du hast in einer anderen Partie { GAME($game) } schon { $moves } Züge gemacht. Sie gilt dann als verloren, bis du sie unter „Letzte Partien“ fortsetzt.
    }
recent-confirm = Fortfahren
statistics-reset = Zurücksetzen …
statistics-reset-question = Statistik zurücksetzen?
statistics-reset-warning =
    { $games ->
        [one] Das löscht für { GAME($game) } { $games } Partie samt Rekorden und Serien.
       *[other] Das löscht für { GAME($game) } { $games } Partien samt Rekorden und Serien.
    }
statistics-reset-way-back = Die Partie auf dem Tisch und der Kalender bleiben. Du kannst das jederzeit rückgängig machen.
statistics-take-back-reset = Statistik wiederherstellen
statistics-reset-taken-back = Deine Statistik ist wieder da, samt allem, was du seitdem gespielt hast.
statistics-reset-confirm = Zurücksetzen

progress-win-rate = Siegquote, Partie für Partie
progress-win-rate-key =
    { $games ->
        [one] Jeder Punkt zeigt deine Siegquote aus der jeweils letzten Partie.
       *[other] Jeder Punkt zeigt deine Siegquote aus den jeweils letzten { $games } Partien.
    }
progress-before-that =
    { $games ->
        [one] Davor hast du { $won } von { $games } Partie gewonnen.
       *[other] Davor hast du { $won } von { $games } Partien gewonnen.
    }
skill-title = Du und der Coach
skill-deals = Spiele
skill-you = Deine Siege
skill-coach = Siege des Coachs
skill-chart = Deine Siegquote minus die des Coachs, in Punkten: { $gap }
skill-key = Der Coach spielt jedes deiner Spiele ebenfalls, ohne Spicken und ohne Zurück. Ihr habt also dasselbe Kartenglück. Die Linie ist deine Siegquote minus seine. Bei null spielst du so gut wie er.
progress-accuracy = Genauigkeit
progress-accuracy-chart =
    { $games ->
        [one] In deiner bisher einzigen analysierten Partie lag deine Genauigkeit bei { $latest }.
       *[other] In { $games } analysierten Partien lag deine Genauigkeit im Schnitt bei { $mean }, zuletzt bei { $latest }.
    }
progress-levels = Partien nach Stufe
progress-level = Stufe
progress-finished = Beendet
progress-no-level = Andere Spiele
progress-mistakes = Deine häufigsten Fehler
progress-mistake-count =
    { $count ->
        [one] Einmal · Rat lesen
       *[other] { $count }-mal · Rat lesen
    }
puzzles-kind = Fehlerart
puzzles-tried = Versucht
puzzles-solved = Sofort gelöst
progress-puzzles =
    { $puzzles ->
        [one] { $puzzles } offene Aufgabe lösen
       *[other] { $puzzles } offene Aufgaben lösen
    }
mistake-homeTooSoon = Zu früh auf den Zielstapel
mistake-passedOverAPlay = Zug ausgelassen
mistake-spentAGap = Lücke verschenkt
mistake-needlessCard = Karte unnötig gespielt
mistake-wrongRun = Die falsche Folge

daily-streak =
    { $days ->
        [0] Noch keine Serie
        [one] { $days } Tag in Folge
       *[other] { $days } Tage in Folge
    }
daily-streak-over = Zurzeit keine Serie
daily-total =
    { $days ->
        [one] { $days } Tag gewonnen
       *[other] { $days } Tage gewonnen
    }
daily-trophy = Jeden Tag im { $month } gewonnen
daily-play = Heutiges Spiel starten
daily-continue = Heutiges Spiel fortsetzen
daily-again = Heutiges Spiel öffnen
daily-earlier = Voriger Monat
daily-later = Nächster Monat
daily-day =
    { $state ->
        [won] { $date }, gewonnen
        [started] { $date }, angefangen
       *[fresh] { $date }
    }
