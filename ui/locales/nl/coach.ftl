### Dutch, model-translated.

coach-title = Coach
coach-questions = Vraag de coach
ask-advice = Advies
ask-peek = Spieken
ask-canWin = Kan ik nog winnen?
ask-winningMove = Toon een winnende zet
ask-mistake = Waar ging het mis?
ask-watch = Bekijk de oplossing
ask-timeline = Verloop

coach-will-mark = De coach bekijkt de dichte kaarten. Als je iets vraagt, is deze partij gecoacht: winst telt mee, maar levert geen record op.
coach-is-marked = De coach bekijkt de dichte kaarten. Deze partij is gecoacht: winst telt mee, maar levert geen record op.
coach-will-mark-deal = De coach bekijkt de dichte kaarten. Je winst blijft staan, maar daarna levert dit spel geen record meer op.
coach-is-won = Deze partij is gewonnen. Bekijk de analyse of blader terug door het verloop.

advice-terms = Het advies gaat alleen uit van kaarten die je hebt gezien, dus records tellen gewoon.
advice-ask = Wat moet ik spelen?
advice-no-way = De coach ziet hier geen uitweg meer.
advice-ways = Zetten om uit te kiezen
advice-best = De beste zet.
advice-other = Een andere zet.
chance-certain = Zekere winst: { $chance }.
chance-excellent = Een uitstekende kans: { $chance }.
chance-good = Een goede kans: { $chance }.
chance-even = Ongeveer fiftyfifty: { $chance }.
chance-poor = Een kleine kans: { $chance }.
chance-slim = Nauwelijks kans: { $chance }.

dead-title = Deze partij is voorbij.
dead-why = Geen enkele zet levert nog een nieuwe kaart of winst op.
practice-title = Oefenen.
practice-terms = Hier telt niets mee, en je eigen partij blijft zoals die was.
practice-won = Zo komt het uit. Je eigen partij blijft zoals die was.
practice-back-to-review = Naar de analyse
puzzle-open = Vind de betere zet.
puzzle-answered = Je zet wordt beoordeeld…
puzzle-solved = Opgelost.
puzzle-missed = Mis.
puzzle-own = Hier ging het mis in een van je partijen. Speel tot de eerste nieuwe kaart.
puzzle-from-hint = Hier zit de hint ernaast. Speel tot de eerste nieuwe kaart.
puzzle-comes-back = Deze puzzel komt over een paar dagen terug.
puzzle-show-answer = Toon het antwoord
puzzle-next = Volgende puzzel

coach-thinking = Even denken…
coach-stop = Stop
coach-winnable = Ja. Deze partij is nog te winnen.
coach-no-mistake = Nergens. Deze partij is nog te winnen.
coach-lost = Nee. Vanaf hier valt er niet meer te winnen.
coach-no-winning-move = Die is er niet: vanaf hier valt er niet meer te winnen.
coach-unknown = De coach kwam er in die tijd niet uit.
coach-gave-up = De coach kwam er niet uit, ook niet na zo lang mogelijk zoeken.
coach-think-longer = Denk langer na
coach-never-winnable = Het lag niet aan jou. Dit spel was niet te winnen, hoe goed je ook speelde.
coach-follow = Doe de zet
coach-rewind = Terug naar hier
coach-adds-moves =
    { $moves ->
        [0] kost geen zetten
        [one] kost { $moves } zet
       *[other] kost { $moves } zetten
    }
coach-moves-left =
    { $moves ->
        [one] nog { $moves } zet
       *[other] nog { $moves } zetten
    }

coach-advice =
    { $move ->
        [draw] Trek van de stok.
        [home] Leg de { CARD($card) } op de basisstapel.
        [onto] Leg de { CARD($card) } op de { CARD($onto) }.
       *[gap] Leg de { CARD($card) } in { PILE($to) }.
    }
coach-later =
    { $move ->
        [draw] Trek later van de stok.
        [home] Leg later de { CARD($card) } op de basisstapel.
        [onto] Leg later de { CARD($card) } op de { CARD($onto) }.
       *[gap] Leg later de { CARD($card) } in { PILE($to) }.
    }
better-move =
    { $move ->
        [draw] Je kunt het best van de stok trekken.
        [home] Je kunt het best de { CARD($card) } op de basisstapel leggen.
        [onto] Je kunt het best de { CARD($card) } op de { CARD($onto) } leggen.
       *[gap] Je kunt het best de { CARD($card) } in { PILE($to) } leggen.
    }
better-draws =
    { $draws ->
        [1] Je kunt het best één keer trekken.
       *[other] Je kunt het best { $draws } keer trekken.
    }
coach-then =
    { $move ->
        [draw] Trek daarna van de stok.
        [home] Leg daarna de { CARD($card) } op de basisstapel.
        [onto] Leg daarna de { CARD($card) } op de { CARD($onto) }.
       *[gap] Leg daarna de { CARD($card) } in { PILE($to) }.
    }
coach-winning =
    { $move ->
        [draw] Om te winnen trek je van de stok.
        [home] Om te winnen leg je de { CARD($card) } op de basisstapel.
        [onto] Om te winnen leg je de { CARD($card) } op de { CARD($onto) }.
       *[gap] Om te winnen leg je de { CARD($card) } in { PILE($to) }.
    }
coach-losing =
    { $move ->
        [draw] Bij zet { $number } ging het mis: je trok van de stok.
        [home] Bij zet { $number } ging het mis: de { CARD($card) } naar de basisstapel.
        [onto] Bij zet { $number } ging het mis: de { CARD($card) } op de { CARD($onto) }.
       *[gap] Bij zet { $number } ging het mis: de { CARD($card) } naar { PILE($to) }.
    }
coach-losing-back =
    { $back ->
        [1] Bij je laatste zet ging het mis:
       *[other] Het ging { $back } zetten geleden mis:
    } { $move ->
        [draw] je trok van de stok.
        [home] de { CARD($card) } naar de basisstapel.
        [onto] de { CARD($card) } op de { CARD($onto) }.
       *[gap] de { CARD($card) } naar { PILE($to) }.
    }
coach-you-played =
    { $move ->
        [draw] Daarna trok je van de stok.
        [home] Daarna legde je de { CARD($card) } op de basisstapel.
        [onto] Daarna legde je de { CARD($card) } op de { CARD($onto) }.
       *[gap] Daarna legde je de { CARD($card) } in { PILE($to) }.
    }

reason-winsGame = Daarmee win je de partij.
reason-buildsFoundation = Die kaart is op tafel niet meer nodig.
reason-freesToMove = Zo kun je de { CARD($card) } verplaatsen.
reason-uncoversPlace = Zo komt de { CARD($on) } vrij, waar de { CARD($card) } op kan.
reason-emptiesColumn = Zo maak je een kolom leeg voor de { CARD($card) }.
reason-makesPlace = Zo maak je plaats voor de { CARD($card) }.
reason-bringsBackToHold = Die kaart komt terug, zodat de { CARD($card) } erop kan.
reason-clearsCellBeforeDeal = Zo is die kaart uit de reserve voordat de volgende ronde hem bedekt.
reason-regroupsStock = Zo komen er bij de volgende doorgang andere kaarten boven.
reason-drawsTowards =
    { $draws ->
        [1] Dan komt de { CARD($card) } boven.
       *[other] Na { $draws } keer trekken komt de { CARD($card) } boven.
    }
reason-dealsCard = Dan komt de { CARD($card) } op tafel.
reason-keepsWinning = Dat is de volgende stap naar de winst.
reason-looksThroughStock = Zo zie je meer van de stok, en dat kost niets.
reason-dealsNewCards = Dat levert nieuwe kaarten op, en geen andere zet is eerst nog de moeite waard.
reason-safeToFoundation = Dat kan veilig: op die kaart hoeft niets meer te liggen.
reason-buildsTowards = Dan kan de { CARD($card) } volgen.
reason-bringsIntoReach = Zo wordt de { CARD($card) } in de stok bereikbaar.
reason-preparesToTurnUp = Zo kun je straks de { CARD($card) } verplaatsen en een kaart omdraaien.
reason-preparesToClearCell = Zo kun je de { CARD($card) } spelen voordat een nieuwe ronde hem bedekt.

line-position = Stelling
line-progress = { $at } van { $last }
line-latest = Tot hier heb je gespeeld.
line-solved = En daarmee is het spel gewonnen. Je eigen partij blijft zoals die was.
line-starts-back =
    { $moves ->
        [one] De oplossing begint { $moves } zet terug, toen de partij nog niet verloren was.
       *[other] De oplossing begint { $moves } zetten terug, toen de partij nog niet verloren was.
    }
line-step-back = Stap terug
line-step-on = Stap vooruit
line-play = Afspelen
line-pause = Pauze
line-play-from-here = Speel vanaf hier

glance-chance = Coach: { $chance } kans
glance-winnable = Winbaar
    .spoken = Coach: winbaar
glance-lost = Voorbij
    .spoken = Coach: voorbij, niet meer te winnen
glance-unknown = Onzeker
    .spoken = Coach: onzeker
