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
    .note = Garantiert lösbar, und wer vernünftig spielt, gewinnt fast immer.
level-medium = Mittel
    .note = Garantiert lösbar, aber auf ein paar Entscheidungen kommt es an.
level-hard = Schwer
    .note = Garantiert lösbar, aber selten im ersten Anlauf.
games-this-deal = Dieses Spiel
games-copy-number = Nummer kopieren
games-copy-link = Link kopieren
games-by-number = { GAME($game) } nach Spielnummer spielen
games-play = Spielen

stuck-title = Steckst du fest?
stuck-no-moves = Hier ist kein Zug mehr möglich.
stuck-other-moves = Es gibt keinen Tipp mehr, aber noch andere erlaubte Züge. Vielleicht hilft einer davon weiter.
stuck-show-way = Zeig mir einen Weg
stuck-ask = Coach fragen: Kann ich noch gewinnen?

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
    .note = Der Coach sieht nach jedem Zug die verdeckten Karten an. Solche Partien gelten als gecoacht und bringen keinen Rekord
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
backup-replaces = Sie ersetzt deine Partien, Statistik und Einstellungen. Du kannst das später rückgängig machen.
backup-what = Inhalt
backup-current = Jetzt
backup-incoming = In der Datei
summary-gamesInProgress = Laufende Partien
summary-finished = Beendete Partien
summary-won = Gewonnene Partien
summary-dailyWins = Gewonnene Tagesspiele
backup-confirm = Ersetzen
backup-imported = Sicherung importiert.
backup-afterwards = Danach
backup-take-back = Import rückgängig machen …
    .question = Import rückgängig machen?
    .warning = Partien, Statistik und Einstellungen sind dann wieder wie vor dem Import. Der jetzige Stand wird mit allem, was du seitdem gespielt hast, aufbewahrt, und du kannst zu ihm zurückkehren.
    .done = Der Import wurde rückgängig gemacht.
backup-redo = Zurück zum Import …
    .question = Zum Import zurückkehren?
    .warning = Die importierten Partien, Statistik und Einstellungen kommen so zurück, wie du sie verlassen hast. Der jetzige Stand wird aufbewahrt, und du kannst ihn zurückholen.
    .done = Der Import ist wieder da.

statistics-played = Gespielt
statistics-won = Siege
statistics-win-rate = Siegquote
statistics-streak = Serie
statistics-best-streak = Beste Serie
statistics-fewest-moves = Wenigste Züge
statistics-average-time = Zeit im Schnitt
statistics-best-time = Bestzeit
statistics-none = –
statistics-recent = Letzte Partien
statistics-empty = Hier erscheinen Partien, die du gewinnst, aufgibst oder neu startest.
statistics-recent-key = Tippe auf eine offene Partie, um sie fortzusetzen, oder auf eine gewonnene, um sie noch einmal zu spielen. Die Kurve daneben öffnet die Analyse.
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
outcome-coached = Gewonnen, gecoacht
outcome-givenUp = Aufgegeben
outcome-restarted = Neu gestartet
outcome-setAside = Beiseitegelegt
outcome-never-winnable = Unlösbar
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
        [one] Du hast in einer anderen Partie { GAME($game) } schon { $moves } Zug gemacht. Sie gilt dann als aufgegeben, bis du sie unter „Letzte Partien“ fortsetzt.
       *[other] Du hast in einer anderen Partie { GAME($game) } schon { $moves } Züge gemacht. Sie gilt dann als aufgegeben, bis du sie unter „Letzte Partien“ fortsetzt.
    }
recent-confirm = Fortfahren
statistics-reset = Zurücksetzen …
statistics-reset-question = Statistik zurücksetzen?
statistics-reset-warning =
    { $finished ->
        [one] Das löscht für { GAME($game) } die Rekorde und Serien aus { $finished } beendeten Partie.
       *[other] Das löscht für { GAME($game) } die Rekorde und Serien aus { $finished } beendeten Partien.
    }
statistics-reset-recent =
    { $games ->
        [one] Auch die letzte Partie wird gelöscht. Laufende Partien und der Kalender bleiben erhalten.
       *[other] Auch die letzten { $games } Partien werden gelöscht. Laufende Partien und der Kalender bleiben erhalten.
    }
statistics-reset-way-back = Bis zum nächsten Zurücksetzen kannst du das rückgängig machen.
statistics-reset-again = Du kannst das rückgängig machen, aber was du beim letzten Mal gelöscht hast, ist dann endgültig weg.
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
progress-accuracy = Genauigkeit
progress-no-reviews = Analysiere eine Partie, dann erscheint hier deine Genauigkeit.
progress-accuracy-chart =
    { $games ->
        [one] In deiner bisher einzigen analysierten Partie lag deine Genauigkeit bei { $latest }.
       *[other] In { $games } analysierten Partien lag deine Genauigkeit im Schnitt bei { $mean }, zuletzt bei { $latest }.
    }
progress-levels = Letzte Partien nach Stufe
progress-level = Stufe
progress-finished = Beendet
progress-no-level = Andere Spiele
progress-mistakes = Deine häufigsten Fehler
progress-mistake-count =
    { $count ->
        [one] Einmal · Rat lesen
       *[other] { $count }-mal · Rat lesen
    }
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
