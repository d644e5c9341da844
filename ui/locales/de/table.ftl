### German, model-translated.

card =
    { $case ->
        [nom]
            { $rank ->
                [1] das { suit }-Ass
                [11] der { suit }-Bube
                [13] der { suit }-König
               *[other] die { suit }-{ rank }
            }
        [acc]
            { $rank ->
                [1] das { suit }-Ass
                [11] den { suit }-Buben
                [13] den { suit }-König
               *[other] die { suit }-{ rank }
            }
        [dat]
            { $rank ->
                [1] dem { suit }-Ass
                [11] dem { suit }-Buben
                [13] dem { suit }-König
               *[other] der { suit }-{ rank }
            }
       *[other] { suit }-{ rank }
    }
rank =
    { $form ->
        [indefinite]
            { $rank ->
                [1] ein Ass
                [11] ein Bube
                [12] eine Dame
                [13] ein König
               *[other] eine { $rank }
            }
       *[other]
            { $rank ->
                [1] Ass
                [11] Bube
                [12] Dame
                [13] König
               *[other] { $rank }
            }
    }
suit =
    { $suit ->
        [clubs] Kreuz
        [diamonds] Karo
        [hearts] Herz
       *[spades] Pik
    }
pile =
    { $form ->
        [to]
            { $role ->
                [stock] auf den Talon
                [waste] auf die Ablage
                [foundation] auf den { suit }-Zielstapel
                [finished] auf die fertige Farbe { $number }
                [cell] auf Reservefeld { $number }
                [freeCell] auf die freie Zelle { $number }
               *[column] in Spalte { $number }
            }
        [from]
            { $role ->
                [stock] vom Talon
                [waste] von der Ablage
                [foundation] vom { suit }-Zielstapel
                [finished] von der fertigen Farbe { $number }
                [cell] von Reservefeld { $number }
                [freeCell] aus der freien Zelle { $number }
               *[column] aus Spalte { $number }
            }
       *[title]
            { $role ->
                [stock] Talon
                [waste] Ablage
                [foundation] { suit }-Zielstapel
                [finished] Fertige Farbe { $number }
                [cell] Reservefeld { $number }
                [freeCell] Freie Zelle { $number }
               *[column] Spalte { $number }
            }
    }
game-klondike-1 = Klondike (1 Karte)
    .short = 1 Karte
game-klondike-3 = Klondike (3 Karten)
    .short = 3 Karten
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Spider (1 Farbe)
    .short = Spider 1
game-spider-2 = Spider (2 Farben)
    .short = Spider 2
game-spider-4 = Spider (4 Farben)
    .short = Spider 4
deal =
    { $kind ->
        [daily]
            { $form ->
                [definite] das Tagesspiel vom { $date }
               *[other] Tagesspiel vom { $date }
            }
        [winnable] Spiel { $number } (lösbar)
        [easy] Spiel { $number } (leicht)
        [medium] Spiel { $number } (mittel)
        [hard] Spiel { $number } (schwer)
        [deck]
            { $form ->
                [definite] dein eigenes Spiel
               *[other] Eigenes Spiel
            }
       *[random] Spiel { $number }
    }
part-settings = die Einstellungen
part-seat = die Angabe zur zuletzt geöffneten Partie
part-savedGame =
    { $daily ->
        [true] das gespeicherte Tagesspiel in { GAME($game) }
       *[false] die gespeicherte Partie { GAME($game) }
    }
part-history = ein Teil deines Verlaufs
part-statistics = einige deiner Partien { GAME($game) }
part-daysWon =
    { $case ->
        [acc] den Kalender für { GAME($game) }
       *[nom] der Kalender für { GAME($game) }
    }

key-Ctrl = Strg
key-Cmd = Cmd
key-Shift = Umschalt
key-Enter = Eingabe
key-Return = Return
key-Escape = Esc
key-Space = Leertaste

app-name = Baize
language-name = Deutsch
sentences = { $first } { $second }
card-title = { CARD($card) }
card-in-pile = { CARD($card) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal) }
close = Schließen
dismiss = Ausblenden
back = Zurück
take-back = Rückgängig
back-to-game = Zu meiner Partie

bar-label = Aktionen
bar-change-game = Spielarten, Stufen und Spielnummern
bar-deal-kind =
    { $kind ->
        [daily] Täglich · { $date }
        [winnable] Lösbar
        [easy] Leicht
        [medium] Mittel
        [hard] Schwer
        [deck] Eigenes
       *[random] Spiel
    }
bar-today = Heutiges Tagesspiel
    .won = Heutiges Tagesspiel gewonnen: Kalender öffnen
bar-moves = Züge
bar-time = Zeit
bar-score = Punkte
bar-run = Am Stück
bar-preview = Vorschau
bar-practice = Übung
bar-paused = Pause
action-new = Neu
    .full = Neues Spiel
action-restart = Nochmal
action-undo = Zurück
action-redo = Vor
action-hint = Tipp
action-pause = Pause
action-resume = Weiter
action-finish = Fertig
    .full = Fertig spielen
action-coach = Coach
action-review = Analyse
    .full = Partie analysieren
action-menu = Menü
with-keys = { $name } ({ $keys })

welcome-question = Willkommen! Wie möchtest du spielen?
welcome-classic = Klassisch
    .note = Zufällige Spiele, einfache Tipps
welcome-helpful = Mit Hilfen
    .note = Lösbare Spiele, Profi-Tipps, früher fertig
    .chosen = Neue Spiele sind jetzt immer lösbar. Alles Weitere steht in den Einstellungen.
tip-sendHome = Doppeltippen aufs Tuch oder ein Rechtsklick legt alle sicheren Karten auf die Zielstapel.
    .offer = Probieren
tip-coach = Der Coach kann dir den besten Zug zeigen, ganz ohne zu spicken.
    .offer = Fragen
tip-winnable = Manche Spiele gehen nicht auf. Auf Wunsch gibt Baize nur lösbare.
    .offer = Wählen
tip-daily = Jeden Tag gibt es ein lösbares Spiel, für alle dasselbe.
    .offer = Spielen
tip-earlyFinish = Jetzt heißt es nur noch ziehen. „Früher fertig“ kann dir das abnehmen.
    .offer = Einschalten

why-notOnTop = Von diesem Stapel ist nur die oberste Karte spielbar.
why-notARun = Die Karten darauf bilden keine Folge. Räume sie erst weg.
why-notOneSuit = Nur eine Folge aus einer Farbe, etwa nur Pik, lässt sich am Stück verschieben.
why-rankOnly = Auf { CARD($on, case: "acc") } passt nur { RANK($rank, form: "indefinite") }.
why-noRank = Für { CARD($card, case: "acc") } brauchst du eine leere Spalte, oder { RANK($rank, form: "indefinite") } muss frei liegen.
why-onlyColumns = Karten dürfen nur in eine Spalte. Eine fertige Farbe wird von selbst abgeräumt.
why-gapBeforeDeal = Leg vor dem Geben in jede leere Spalte eine Karte.
why-staysHome = In dieser Spielart bleiben Karten auf dem Zielstapel liegen.
why-takesNothing = Karten dürfen nur in eine Spalte oder auf einen Zielstapel.
why-oneInACell = In eine freie Zelle passt nur eine Karte, und zwar aus einer Spalte.
why-tooLong =
    { $most ->
        [one] Du kannst gerade nur { $most } Karte am Stück verschieben. Mit freien Zellen und leeren Spalten gehen mehr.
       *[other] Du kannst gerade nur { $most } Karten am Stück verschieben. Mit freien Zellen und leeren Spalten gehen mehr.
    }
why-gap =
    { $isDealt ->
        [true] In diesem Spiel darf nur { RANK($rank, form: "indefinite") } in eine Lücke.
       *[false] In eine Lücke darf nur ein König.
    }
why-column = Auf { CARD($on, case: "acc") } passt nur { CARD($cards, case: "nom", list: "or") }.
why-nothingBuilds = Auf { CARD($on, case: "acc") } passt keine Karte.
why-foundation = Auf den Zielstapel muss als Nächstes { CARD($card, case: "nom") }.
why-oneAtATime = Auf einen Zielstapel kommen die Karten nur einzeln.
why-noPlace = { CAPITAL(CARD($card, case: "nom")) } passt nur auf { CARD($cards, case: "acc", list: "or") }.
why-needsGap = { CAPITAL(CARD($card, case: "nom")) } braucht eine leere Spalte.

notice-restarted = Neu gestartet.
notice-gave-up =
    { $moves ->
        [one] Du hast { DEAL($deal, form: "definite") } nach { $moves } Zug aufgegeben.
       *[other] Du hast { DEAL($deal, form: "definite") } nach { $moves } Zügen aufgegeben.
    }
notice-set-aside =
    { $moves ->
        [one] Du hast { DEAL($deal, form: "definite") } nach { $moves } Zug beiseitegelegt.
       *[other] Du hast { DEAL($deal, form: "definite") } nach { $moves } Zügen beiseitegelegt.
    }
notice-gave-way = Dafür wurde { DEAL($deal, form: "definite") } aufgegeben. Du findest es unter „Letzte Partien“.
notice-to-beat =
    { $moves ->
        [one] Zu schlagen: { $moves } Zug, { $time }.
       *[other] Zu schlagen: { $moves } Züge, { $time }.
    }
notice-ignored-keys = Diesen Teil des Links kennt Baize nicht und hat ihn übergangen: { $keys }
notice-left-daily = Diese Partie war noch offen, dein Tagesspiel ist gespeichert. Für neue Karten drücke noch einmal „Neu“.
notice-taken-back = Deine Partie ist wieder da.
notice-none-safe = { CAPITAL(CARD($card, case: "nom")) } wird vielleicht noch gebraucht. Tippe die Karte an, um sie trotzdem auf den Zielstapel zu legen.
notice-none-home = Noch kann keine Karte auf einen Zielstapel.
notice-spent = Der Talon ist aufgebraucht: Das war der letzte Durchgang.
notice-copied = Kopiert.
notice-not-copied = Kein Zugriff auf die Zwischenablage. Hier ist der Text: { $text }
notice-sound-on = Ton an.
notice-sound-off = Ton aus.
notice-only-looking = Du siehst dir gerade eine andere Stellung an.
notice-picking = Suche ein Spiel deiner Stufe …
    .cancel = Abbrechen
notice-making-puzzle = Suche eine Aufgabe …
notice-no-puzzle = Diesmal hat sich keine Aufgabe gefunden. Versuch es noch einmal.
notice-agnes = Die Zielstapel beginnen mit der Basis, und auf den König folgt das Ass. Jedes Geben deckt die Reserve zu, also räume sie vorher ab.
    .offer = Regeln
clock-running = Die Uhr läuft.
clock-paused = Pause.
saving-failing = Speichern nicht möglich: Der Speicher ist voll oder gesperrt. Du kannst weiterspielen, Baize versucht es weiter.
saving-newerData = Speichern nicht möglich: Deine Partien stammen aus einer neueren Version und bleiben unangetastet. Aktualisiere Baize.
saving-otherCopy = Speichern nicht möglich: Baize ist ein zweites Mal geöffnet und speichert deine Partien dort.

score-is = Punkte: { $points }.
score-total = Vegas-Gesamtstand bisher: { $points }.
score-none = In dieser Partie werden keine Punkte angezeigt.
deck-no-record = Eine Partie mit selbst eingegebenen Karten wird getrennt gezählt und stellt keinen Rekord auf.

win-title = Gewonnen!
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = Rekord
win-best = Bestwert { $value }
win-to-beat = Zu schlagen: { $value }
win-beats = Besser als { $value }
win-led = Diese Partie begann mit Zügen aus einem Link und zählt daher nicht als Rekord.
win-peeked = Bei diesem Spiel wurde gespickt: Der Sieg zählt, aber nicht als Rekord.
win-play-again = Nochmal
win-copy = Ergebnis kopieren
win-share = Ergebnis teilen
win-comparing = Der Coach probiert dieses Spiel …
review-accuracy = Genauigkeit { $accuracy }
win-adviser-lost = Ohne Spicken hat der Coach dieses Spiel verloren.
win-adviser-won =
    { $moves ->
        [one] Ohne Spicken hat der Coach in { $moves } Zug gewonnen.
       *[other] Ohne Spicken hat der Coach in { $moves } Zügen gewonnen.
    }
win-coach-beaten =
    { $moves ->
        [one] Du warst um { $moves } Zug besser.
       *[other] Du warst um { $moves } Züge besser.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, Tagesspiel vom { $date }.
result-won =
    { $moves ->
        [one] Gewonnen in { $moves } Zug, Zeit { $time }.
       *[other] Gewonnen in { $moves } Zügen, Zeit { $time }.
    }
result-passes =
    { $passes ->
        [one] Auf { $passes } Durchgang begrenzt.
       *[other] Auf { $passes } Durchgänge begrenzt.
    }
result-help-none = Ohne Hilfe.
result-help-hints = Mit Tipps.
result-help-advice = Mit Rat vom Coach.
result-help-peeked = Mit einem Blick auf die verdeckten Karten.
result-code = Zum Nachspielen in Baize einfügen:

table-label = Spieltisch
table-base = Basis
table-deals-left =
    { $deals ->
        [one] ×{ $deals }
       *[other] ×{ $deals }
    }
table-passes-left =
    { $passes ->
        [one] { $passes } Durchg.
       *[other] { $passes } Durchg.
    }
table-rank-order = Basis: { RANK($base) }. Reihenfolge auf den Zielstapeln: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, leer
pile-empty-takes = { PILE($pile, form: "title") }, leer, hier passt { RANK($rank, form: "indefinite") }
pile-empty-stock = { PILE($pile, form: "title") }, leer. Ablage umdrehen
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, noch { $deals } Runde
       *[other] { PILE($pile, form: "title") }, noch { $deals } Runden
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Noch { $passes } Durchgang
       *[other] { $label }. Noch { $passes } Durchgänge
    }
pile-spent = { PILE($pile, form: "title") }, aufgebraucht
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } Karte
       *[other] { PILE($pile, form: "title") }, { $cards } Karten
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } Karte, davon { $hidden } verdeckt
       *[other] { PILE($pile, form: "title") }, { $cards } Karten, davon { $hidden } verdeckt
    }

play-new-deal = Karten ausgelegt.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, nach { $moves } Zug.
       *[other] { GAME($game) }, { DEAL($deal) }, nach { $moves } Zügen.
    }
play-jumped = Der Tisch zeigt jetzt einen anderen Zug.
play-drew = { CARD($card) } gezogen.
play-recycled = Ablage umgedreht.
play-dealt = Karten gegeben.
play-draw-undone = Ziehen zurückgenommen.
play-showing = Offen: { CARD($cards) }.
play-moved =
    { $others ->
        [0] { CARD($card) } { PILE($to, form: "to") }.
        [one] { CARD($card) } mit { $others } weiteren Karte { PILE($to, form: "to") }.
       *[other] { CARD($card) } mit { $others } weiteren Karten { PILE($to, form: "to") }.
    }
play-move-undone =
    { $others ->
        [0] Zurückgenommen: { CARD($card) } wieder { PILE($to, form: "to") }.
        [one] Zurückgenommen: { CARD($card) } mit { $others } weiteren Karte wieder { PILE($to, form: "to") }.
       *[other] Zurückgenommen: { CARD($card) } mit { $others } weiteren Karten wieder { PILE($to, form: "to") }.
    }
play-turned-up = { CARD($card) } aufgedeckt.
play-gathered =
    { $suits ->
        [one] { $suits } Farbe fertig.
       *[other] { $suits } Farben fertig.
    }
play-more-home =
    { $cards ->
        [one] { $cards } weitere Karte auf die Zielstapel.
       *[other] { $cards } weitere Karten auf die Zielstapel.
    }
play-holding = { CARD($card) } aufgenommen. Passt { PILE($piles, form: "to", list: "or") }.
play-does-not-fit = Die Karte passt nicht { PILE($pile, form: "to") }.
play-put-back = Zurückgelegt.
play-no-move = { CAPITAL(CARD($card, case: "nom")) } passt nirgends.
play-not-home-yet = { CAPITAL(CARD($card, case: "nom")) } kann jetzt nicht auf den Zielstapel.
play-nothing-to-draw = Es gibt nichts zu ziehen.
play-can-finish = Du kannst die Partie jetzt fertig spielen lassen: Drücke A.
play-hint =
    { $move ->
        [draw] Tipp: Zieh vom Talon.
        [home] Tipp: Leg { CARD($card, case: "acc") } auf den Zielstapel.
        [onto] Tipp: Leg { CARD($card, case: "acc") } auf { CARD($onto, case: "acc") }, { PILE($from, form: "from") } { PILE($to, form: "to") }.
       *[gap] Tipp: Leg { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }

reason-goesHome = Die Karte kann auf den Zielstapel.
reason-turnsUpCard = So deckst du eine Karte auf.
reason-uncovers = Das legt { CARD($card, case: "acc") } frei.
reason-freesForFoundation = Das macht { CARD($card, case: "acc") } für den Zielstapel frei.
reason-leavesGap = So wird eine Spalte frei.
reason-joinsSuit = So liegt die Karte an ihrer eigenen Farbe, und die Folge wird länger.
reason-fillsGapToDeal = Das füllt eine Lücke: Vor dem nächsten Geben braucht jede Spalte eine Karte.
reason-leavesWaste = Das bringt eine Karte von der Ablage ins Spiel.
reason-leavesCell = So kommt eine geparkte Karte ins Spiel.
reason-stockHasPlay = Zieh: Im Talon steckt eine Karte, die passt.
reason-looksThroughStock = So siehst du mehr vom Talon, und das kostet nichts.
reason-dealsNewCards = Das bringt neue Karten, und vorher lohnt sich kein anderer Zug.
reason-nothingBeforeDeal = Gib neue Karten: Vorher lohnt sich kein Zug mehr.

number-empty = Gib zuerst eine Spielnummer ein.
number-notADigit = Eine Spielnummer besteht nur aus Ziffern, und „{ $found }“ ist keine.
number-negative = Eine Spielnummer kann nicht negativ sein.
number-misplacedSeparator = Eine Spielnummer ist eine ganze Zahl, und „{ $found }“ trennt hier keine Tausender.
number-tooLarge = Das ist zu groß: Die höchste Spielnummer ist { $last }.
number-tooLong = Das ist zu lang für eine Spielnummer.

deck-size =
    { $count ->
        [one] Diese Spielart braucht { $count } Karte.
       *[other] Diese Spielart braucht { $count } Karten.
    }
deck-short =
    { $cards ->
        [one] Es fehlt noch { $cards } Karte.
       *[other] Es fehlen noch { $cards } Karten.
    }
deck-missing = Nicht dabei: { CARD($cards, list: "plain") }.
    .some = Es fehlen unter anderem: { CARD($cards, list: "plain") }.
deck-extra = Zu oft eingegeben: { CARD($cards, list: "plain") }.

file-unreadable = Die Datei konnte nicht gelesen werden.
file-tooLarge = Die Datei ist zu groß: Eine Sicherung hat höchstens { $size }.
file-empty = Die Datei ist leer.
file-notText = Die Datei ist keine Textdatei und damit keine Baize-Sicherung.
file-tooDeep =
    { $limit ->
        [one] Die Datei ist mehr als { $limit } Ebene tief verschachtelt, zu tief für eine Sicherung.
       *[other] Die Datei ist mehr als { $limit } Ebenen tief verschachtelt, zu tief für eine Sicherung.
    }
file-cutShort = Die Datei ist unvollständig. Kopiere sie noch einmal.
file-notJson = Die Datei ist kein gültiges JSON: siehe Zeile { $line }, Spalte { $column }.
file-notBaize = Die Datei ist keine Baize-Sicherung.
file-quotedNumbers = Ein anderes Programm hat die Zahlen in dieser Datei in Anführungszeichen gesetzt. Exportiere sie noch einmal aus Baize.
file-newer = Die Datei stammt aus einer neueren Version. Aktualisiere Baize und importiere sie dann.
file-damaged = Ein Teil der Datei ist beschädigt: { PART($part) }.
file-damaged-at = Ein Teil der Datei ist beschädigt: { PART($part) }, an der Stelle „{ $found }“.
file-nothing-changed = Es wurde nichts geändert.

trouble-malformed = Das hat nicht geklappt: Baize hat die Anfrage nicht verstanden.
trouble-illegalMove = Dieser Zug ist hier nicht erlaubt.
trouble-unavailable = Das geht gerade nicht.
trouble-historyFull = Mehr Züge kann Baize in einer Partie nicht speichern. Nimm einige zurück oder fang von vorn an.
trouble-unknownGame = Prüfe den Namen: Diese Spielart kennt Baize nicht.
trouble-notADay = Prüfe das Datum: Schreib es in der Form 2026-12-25.
trouble-dayToCome = Dieser Tag liegt noch in der Zukunft.
trouble-dayAndDealDiffer = Datum und Nummer gehören zu verschiedenen Spielen. Gib nur eins von beiden an.
trouble-badMove = Zug { $number } des Links, „{ $text }“, ist nicht möglich. Es wurde nichts geändert.
trouble-notACard = „{ $text }“ ist keine Karte. Schreib erst den Wert, dann die Farbe, mit englischen Kürzeln wie 7H, 10D oder Q♠.
trouble-boardInPlay = Das ist keine Anfangsstellung. Die freien Zellen müssen leer sein, mit je sieben Karten in den ersten vier Spalten und sechs in den übrigen.
trouble-deckTooLong = Das ist viel zu lang für die Karten eines Spiels.
trouble-badPasses = Nur bei Klondike lassen sich die Durchgänge begrenzen, auf 1, 2 oder 3, und nie in einem Tagesspiel.
trouble-twoDeals = Der Link enthält eigene Karten und dazu eine Nummer oder ein Datum. Gib nur eins davon an.
trouble-movesWithoutDeal = Der Link enthält Züge, nennt aber nicht das Spiel dazu.
trouble-badCode = Der Link ist unvollständig oder wurde verändert. Kopiere ihn noch einmal ganz.
trouble-tooLongForLink = Diese Partie hat zu viele Züge für einen Link. Exportiere stattdessen eine Sicherung.
trouble-gameGone = Diese Partie ist nicht mehr unter deinen letzten Partien.
trouble-gameDamaged = Die Züge dieser Partie sind beschädigt, daher lässt sie sich nicht öffnen.
trouble-host = Das hat nicht geklappt: Das System hat es abgelehnt. Falls du eine Datei speichern wolltest, wähle einen anderen Ort.
trouble-searchFailed = Die Suche ließ sich nicht starten oder ist abgebrochen.
trouble-retry = Erneut versuchen
trouble-not-loaded = Ein Teil von Baize konnte nicht geladen werden. Prüfe deine Verbindung und versuch es noch einmal.
trouble-reload = Neu laden
trouble-unexpected = Etwas ist schiefgegangen. Falls das wieder passiert, schließe Baize und öffne es neu.
trouble-bad-link = Dieses Spiel konnte nicht geöffnet werden.
damage-total = Deine gespeicherten Daten waren beschädigt. Es gab keine intakte Kopie, daher fängt Baize von vorn an. Die beschädigte Datei wird aufbewahrt.
damage-partial = Deine gespeicherten Daten waren beschädigt. Alles ist wieder da, bis auf { PART($lost, case: "acc") }. Die beschädigte Datei wird aufbewahrt.
damage-mended = Deine gespeicherten Daten waren beschädigt. Die letzte intakte Kopie ist wiederhergestellt; es fehlt höchstens dein letzter Zug. Die beschädigte Datei wird aufbewahrt.
