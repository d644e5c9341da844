### German, model-translated.

review-title = Analyse
review-working = Deine Züge werden geprüft …
fall-slip = Am stärksten fiel deine Chance bei Zug { $number }, einer Ungenauigkeit.
fall-mistake = Am stärksten fiel deine Chance bei Zug { $number }, einem Fehler.
fall-blunder = Am stärksten fiel deine Chance bei Zug { $number }, einem groben Fehler.
fall-card = Am stärksten fiel deine Chance, als { CARD($card, case: "nom") } aufgedeckt wurde.
fall-cards = Am stärksten fiel deine Chance mit den Karten, die Zug { $number } aufdeckte.
fall-points = Zug { $number } hat dich die meisten Punkte gekostet.
    .cards = Die Karten, die Zug { $number } aufdeckte, haben dich die meisten Punkte gekostet.

story-wellPlayed = Gut gespielt: Du hast fehlerfrei gewonnen.
story-won = Du hast trotzdem gewonnen.
story-won-back = Die Chance stieg später wieder, das hat die Partie also nicht entschieden.
story-no-mistake = Du hast keinen echten Fehler gemacht.
story-slipped-away = Kein einzelner Zug und keine einzelne Karte hat diese Partie entschieden.
story-slips = Deine eigenen Züge haben insgesamt { $points } Punkte gekostet.
story-other-slips = Deine anderen Züge haben weitere { $points } Punkte gekostet.
story-wasted =
    { $moves ->
        [one] Du hättest dir { $moves } Zug sparen können.
       *[other] Du hättest dir { $moves } Züge sparen können.
    }
story-hardDeal = Du hast keinen echten Fehler gemacht: Die Chancen standen schlecht, und es lag an keiner einzelnen Karte.
story-neverWinnable = An dir lag es nicht: Dieses Spiel war von Anfang an unlösbar.
story-stillOpen = Diese Partie ist nicht verloren: Die Chance liegt noch bei { $chance }.
hindsight-adviserWins = Ohne Spicken gewinnt der Coach dieses Spiel.
hindsight-adviserLoses = Ohne Spicken verliert der Coach dieses Spiel.

review-graph = Deine Chance, Zug für Zug
    .points = Die zu erwartenden Punkte, Zug für Zug
review-key-move = Fehler
review-key-find = Gut gesehen
review-key-luck = Zufall
review-key-wasted = Überflüssig
review-moments = Die Schlüsselmomente
review-place =
    { $moves ->
        [one] Nach { $at } von { $moves } Zug.
       *[other] Nach { $at } von { $moves } Zügen.
    }
review-points = Zu erwarten war ein Endstand von etwa { $chance }.
review-points-luck = Das war Zufall: Der zu erwartende Endstand ging von { $from } auf { $to }.
review-chance = Die Chance lag bei { $chance }.

grade-slip = Zug { $number }, eine Ungenauigkeit.
grade-mistake = Zug { $number }, ein Fehler.
grade-blunder = Zug { $number }, ein grober Fehler.
find-title = Zug { $number }, gut gesehen.
find-saved = Das hätte { $points } Punkte gekostet.
review-chance-after = Damit bleibt eine Chance von { $chance }.
review-wasted = Zug { $number } war überflüssig: Die Partie erreicht dieselbe Stellung auch ohne ihn.
review-stopped = Hier hast du aufgehört, obwohl es noch einen Weg gab.
review-showed = Zug { $number } hat { CARD($cards, case: "acc") } aufgedeckt.
review-bad-luck = Das war Pech: Deine Chance fiel von { $from } auf { $to }.
review-good-luck = Das war Glück: Deine Chance stieg von { $from } auf { $to }.

review-earlier = Voriger Moment
review-later = Nächster Moment
review-try = Ab hier neu versuchen
