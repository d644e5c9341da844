### Dutch, model-translated.

coach-title = Coach
coach-questions = Vraag de coach
ask-advice = Advies
ask-whyNot = En dit?
ask-peek = Spieken
ask-solution = Oplossing
ask-canWin = Kan ik nog winnen?
ask-winningMove = Toon een winnende zet
ask-mistake = Waar ging het mis?
ask-watch = Bekijk de oplossing
ask-timeline = Verloop

peek-will-mark = Spieken gebruikt de dichte kaarten. Als je iets vraagt, geldt dit spel als gespiekt: winst telt mee, maar levert geen record op.
peek-is-marked = Spieken gebruikt de dichte kaarten. Bij dit spel is gespiekt: winst telt mee, maar levert geen record op.
peek-will-mark-deal = Spieken gebruikt de dichte kaarten. Je winst blijft staan, maar daarna levert dit spel geen record meer op.
peek-nothing-hidden = In deze spelsoort ligt geen kaart dicht, dus deze antwoorden tellen niet als spieken.
coach-is-won = Deze partij is gewonnen. Bekijk de analyse of blader terug door het verloop.

advice-terms = Het advies gaat alleen uit van kaarten die je hebt gezien, dus records tellen gewoon.
advice-ask = Wat moet ik spelen?
advice-no-way = De coach ziet hier geen uitweg meer.
advice-ways = Zetten om uit te kiezen
advice-best = De beste zet.
advice-other = Een andere zet.
advice-show-plan = Het hele plan tonen
why-not-choose = Waarom niet zo? Kies een zet om te zien welke kans die geeft en wat die kost. Er wordt niets gespeeld.
chance-certain = Zekere winst: { $chance }.
chance-excellent = Een uitstekende kans: { $chance }.
chance-good = Een goede kans: { $chance }.
chance-even = Ongeveer fiftyfifty: { $chance }.
chance-poor = Een kleine kans: { $chance }.
chance-slim = Nauwelijks kans: { $chance }.
chance-none = Vanaf hier wint geen enkele speelwijze.
chance-points = Reken op een eindscore van ongeveer { $points }.
chance-under = minder dan { $share }
chance-over = meer dan { $share }
stock-map = De stok, in trekvolgorde.
    .reach = Met trekken bereikbaar: { CARD($cards) }.
goal-turnUp = Doel: een kaart omdraaien in { PILE($pile) }.
goal-lastHidden = Doel: de laatste dichte kaart in { PILE($pile) } bereiken.
goal-look = Doel: meer van de stok zien.
goal-deal = Doel: de volgende ronde voorbereiden.
goal-win = Doel: de partij winnen.
goal-points = Doel: meer kaarten wegleggen.
goal-onward = Doel: de partij op gang houden.
via-empties = Maak onderweg { PILE($pile) } leeg.
via-joins = Leg de { CARD($card) } op de eigen kleur.
via-finishes = Maak een kleur compleet.
not-this =
    { $move ->
        [draw] Niet van de stok trekken.
        [home] Niet de { CARD($card) } op de basisstapel.
        [onto] Niet de { CARD($card) } op de { CARD($onto) }.
       *[gap] Niet de { CARD($card) } in { PILE($to) }.
    }
weighed-good = Dat is zo goed als de beste zet, of bijna: { $chance }.
weighed-worse = Dan is je kans { $after }; met de beste zet blijft die { $before }.
    .points = Dan eindig je op ongeveer { $after }; met de beste zet op { $before }.
drawback-takesPlace = Dat bezet de { CARD($on) }, de enige plek voor de { CARD($card) }.
    .unseen = Dat bezet de { CARD($on) }, de enige plek voor de { CARD($card) } als die bovenkomt.
drawback-fillsGap = Dat vult de enige lege kolom, die de { CARD($card) } nodig heeft.
    .unseen = Dat vult de enige lege kolom, die de { CARD($card) } nodig kan hebben als die bovenkomt.
drawback-fillsLastCell = Dat vult de laatste vrije cel, die de { CARD($card) } nodig heeft.
drawback-goesHomeEarly = Dan heeft de { CARD($card) } geen kaart meer om op te liggen.
    .unseen = Dan heeft de { CARD($card) } geen kaart om op te liggen als die bovenkomt.
drawback-covers = Dat bedekt de { CARD($card) }, die naar de basisstapel moet.
drawback-buries = Dat begraaft de { CARD($card) }, die je eerst kon spelen.
drawback-putsOutOfReach = Dan is de { CARD($card) } in de stok niet meer bereikbaar.
drawback-leavesOutOfReach = Zo blijft de { CARD($card) } in de stok onbereikbaar; de betere zet haalt die naar boven.
drawback-digsShallower = In { PILE($pile) } liggen meer dichte kaarten, dus begin daar.
drawback-spendsGap = Dat kost een lege kolom, die de betere zet vrijhoudt.
drawback-mixesSuits = Dat mengt twee kleuren; de betere zet legt deze kaart op de eigen kleur.
drawback-splitsRun = Dat breekt een reeks van één kleur op.
drawback-dealsTooSoon = Dat begraaft alle kolommen, terwijl je nog verder kunt komen.
drawback-unknown = Dat wint minder vaak.

dead-title = Deze partij is voorbij.
dead-why = Geen enkele zet levert nog een nieuwe kaart of winst op.
    .points = Geen enkele zet levert nog een nieuwe kaart of meer punten op.
practice-title = Oefenen.
practice-terms = Hier telt niets mee, en je eigen partij blijft zoals die was.
practice-won = Zo komt het uit. Je eigen partij blijft zoals die was.
practice-was = Na de zet in je partij was dat { $chance }.
practice-back-to-review = Naar de analyse
puzzle-open = Vind de betere zet.
puzzle-solved = Opgelost.
puzzle-missed = Mis.
puzzle-own = Hier ging je in een van je partijen de fout in.
puzzle-made-up = Hier ligt een fout op de loer.
puzzle-going = Nog niets verloren: speel door.
puzzle-comes-back = Deze puzzel komt over een paar dagen terug.
puzzle-show-answer = Toon het antwoord
puzzle-next = Volgende puzzel

coach-thinking = Even denken…
coach-stop = Stop
coach-winnable = Ja. Deze partij is nog te winnen.
coach-no-mistake = Nergens. Deze partij is nog te winnen.
coach-lost = Nee. Vanaf hier valt er niet meer te winnen.
coach-no-winning-move = Die is er niet: vanaf hier valt er niet meer te winnen.
peek-unknown = Dat was in die tijd niet uit te maken.
peek-gave-up = Dat was niet uit te maken, ook niet na de langste zoektocht.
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
move-columns = Van { PILE($from) } naar { PILE($to) }.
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
review-played =
    { $move ->
        [draw] Je trok van de stok.
        [home] Je legde de { CARD($card) } op de basisstapel.
        [onto] Je legde de { CARD($card) } op de { CARD($onto) }.
       *[gap] Je legde de { CARD($card) } in { PILE($to) }.
    }

reason-winsGame = Daarmee win je de partij.
reason-finishesSuit = Zo maak je een kleur compleet.
reason-buildsFoundation = Die kaart is op tafel niet meer nodig.
reason-freesToMove = Zo kun je de { CARD($card) } verplaatsen.
reason-uncoversPlace = Zo komt de { CARD($on) } vrij, waar de { CARD($card) } op kan.
reason-emptiesColumn = Zo maak je een kolom leeg voor de { CARD($card) }.
reason-freesCell = Zo maak je een cel vrij voor de { CARD($card) }.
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
    .spoken = Spieken: winbaar
glance-lost = Voorbij
    .spoken = Coach: voorbij, niet meer te winnen
glance-unknown = Onzeker
    .spoken = Coach: onzeker
