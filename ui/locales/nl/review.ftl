### Dutch, model-translated.

review-title = Analyse
review-working = Je zetten worden nagelopen…
fall-slip = Je kans daalde het meest bij zet { $number }, een slordigheid.
fall-mistake = Je kans daalde het meest bij zet { $number }, een fout.
fall-blunder = Je kans daalde het meest bij zet { $number }, een blunder.
fall-card = Je kans daalde het meest toen de { CARD($card) } bovenkwam.
fall-cards = Je kans daalde het meest door de kaarten die bij zet { $number } bovenkwamen.
fall-points = Zet { $number } kostte je de meeste punten.
    .cards = De kaarten die bij zet { $number } bovenkwamen, kostten je de meeste punten.

story-wellPlayed = Goed gespeeld: je hebt foutloos gewonnen.
story-won = Je hebt toch gewonnen.
story-won-back = De kans kwam later terug, dus dat besliste de partij niet.
story-no-mistake = Je maakte geen echte fout.
story-slipped-away = Geen enkele zet of kaart was op zichzelf beslissend.
story-slips = Je eigen zetten kostten samen { $points } punten.
story-other-slips = Je andere zetten kostten nog { $points } punten.
story-wasted =
    { $moves ->
        [one] Je had { $moves } zet kunnen besparen.
       *[other] Je had { $moves } zetten kunnen besparen.
    }
story-hardDeal = Je maakte geen echte fout: de kansen waren klein, en het lag niet aan één bepaalde kaart.
story-neverWinnable = Het lag niet aan jou: dit spel was niet te winnen.
story-stillOpen = Deze partij is niet verloren: je hebt nog { $chance } kans.
hindsight-adviserWins = Zonder te spieken wint de coach dit spel.
hindsight-adviserLoses = Zonder te spieken verliest de coach dit spel.

review-graph = Je kans, zet voor zet
    .points = De verwachte score, zet voor zet
review-key-move = Fout
review-key-find = Goed gezien
review-key-luck = Toeval
review-key-wasted = Overbodig
review-moments = De beslissende momenten
review-place =
    { $moves ->
        [one] Na { $at } van { $moves } zet.
       *[other] Na { $at } van de { $moves } zetten.
    }
review-points = De verwachte score was ongeveer { $chance }.
review-points-luck = Dat was toeval: de verwachte score ging van { $from } naar { $to }.
review-chance = De kans was { $chance }.

grade-slip = Zet { $number }, een slordigheid.
grade-mistake = Zet { $number }, een fout.
grade-blunder = Zet { $number }, een blunder.
find-title = Zet { $number }, goed gezien.
find-saved = Dat had { $points } punten gekost.
review-chance-after = Dan blijft er { $chance } kans over.
review-wasted = Zet { $number } was overbodig: zonder die zet kom je op dezelfde stelling uit.
review-stopped = Hier ben je gestopt, maar je kon nog verder.
review-showed = Zet { $number } bracht de { CARD($cards) } boven.
review-bad-luck = Dat was pech: je kans daalde van { $from } naar { $to }.
review-good-luck = Dat was geluk: je kans steeg van { $from } naar { $to }.

review-earlier = Vorig moment
review-later = Volgend moment
review-try = Opnieuw vanaf hier
