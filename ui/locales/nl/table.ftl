### Dutch, model-translated.

card =
    { $rank ->
        [1] { suit }aas
        [11] { suit }boer
        [12] { suit }vrouw
        [13] { suit }heer
       *[other] { suit } { $rank }
    }
rank =
    { $rank ->
        [1] aas
        [11] boer
        [12] vrouw
        [13] heer
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] klaveren
        [diamonds] ruiten
        [hearts] harten
       *[spades] schoppen
    }
pile =
    { $form ->
        [title]
            { $role ->
                [stock] Stok
                [waste] Aflegstapel
                [foundation] Basisstapel { suit }
                [finished] Complete kleur { $number }
                [cell] Reservevak { $number }
                [freeCell] Vrije cel { $number }
               *[column] Kolom { $number }
            }
       *[other]
            { $role ->
                [stock] de stok
                [waste] de aflegstapel
                [foundation] de basisstapel van { suit }
                [finished] complete kleur { $number }
                [cell] reservevak { $number }
                [freeCell] vrije cel { $number }
               *[column] kolom { $number }
            }
    }
game-klondike-1 = Klondike (1 kaart)
    .short = 1 kaart
game-klondike-3 = Klondike (3 kaarten)
    .short = 3 kaarten
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Spider (1 kleur)
    .short = Spider 1
game-spider-2 = Spider (2 kleuren)
    .short = Spider 2
game-spider-4 = Spider (4 kleuren)
    .short = Spider 4
deal =
    { $kind ->
        [daily]
            { $form ->
                [definite] het dagspel van { $date }
               *[other] dagspel van { $date }
            }
        [winnable] spel { $number } (winbaar)
        [easy] spel { $number } (makkelijk)
        [medium] spel { $number } (normaal)
        [hard] spel { $number } (moeilijk)
        [deck]
            { $form ->
                [definite] je eigen spel
               *[other] eigen spel
            }
       *[random] spel { $number }
    }
part-settings = de instellingen
part-seat = de notitie over de laatst geopende partij
part-savedGame =
    { $daily ->
        [true] het opgeslagen dagspel van { GAME($game) }
       *[false] de opgeslagen partij { GAME($game) }
    }
part-history = een deel van je geschiedenis
part-statistics = enkele van je partijen { GAME($game) }
part-daysWon = de kalender van { GAME($game) }

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = Spatie

app-name = Baize
language-name = Nederlands
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { CAPITAL(DEAL($deal)) }
close = Sluiten
dismiss = Verbergen
back = Terug
take-back = Terugdraaien
back-to-game = Naar mijn partij

bar-label = Acties
bar-change-game = Spelsoorten, niveaus en spelnummers
bar-deal-kind =
    { $kind ->
        [daily] Dagspel · { $date }
        [winnable] Winbaar
        [easy] Makkelijk
        [medium] Normaal
        [hard] Moeilijk
        [deck] Eigen
       *[random] Spel
    }
bar-today = Spel van vandaag
    .won = Spel van vandaag gewonnen: open de kalender
bar-moves = Zetten
bar-time = Tijd
bar-score = Score
bar-run = Tegelijk
bar-preview = Weergave
bar-practice = Oefenen
bar-paused = Pauze
action-new = Nieuw
    .full = Nieuw spel
action-restart = Opnieuw
action-undo = Terug
action-redo = Vooruit
action-hint = Hint
action-pause = Pauze
action-resume = Hervatten
action-finish = Afmaken
    .full = Partij afmaken
action-coach = Coach
action-review = Analyse
    .full = Partij analyseren
action-menu = Menu
with-keys = { $name } ({ $keys })

welcome-question = Welkom! Hoe wil je spelen?
welcome-classic = Klassiek
    .note = Willekeurige spellen, gewone hints
welcome-helpful = Met hulp
    .note = Winbare spellen, slimme hints, eerder afmaken
    .chosen = Nieuwe spellen zijn voortaan winbaar. De rest vind je bij Instellingen.
tip-sendHome = Dubbeltik op het laken of klik rechts om alle veilige kaarten weg te leggen.
    .offer = Probeer het
tip-coach = De coach kan je de beste zet laten zien, zonder te spieken.
    .offer = Vraag het
tip-winnable = Niet elk spel komt uit. Als je wilt, deelt Baize alleen winbare spellen.
    .offer = Kiezen
tip-daily = Elke dag is er een winbaar spel, voor iedereen hetzelfde.
    .offer = Spelen
tip-earlyFinish = Nu is het alleen nog kaarten trekken. ‘Eerder afmaken’ kan dat voor je doen.
    .offer = Aanzetten

why-notOnTop = Van deze stapel kun je alleen de bovenste kaart spelen.
why-notARun = De kaarten erop vormen geen reeks, dus haal die eerst weg.
why-notOneSuit = Alleen een reeks van één kleur, zoals alleen schoppen, verplaats je in één keer.
why-rankOnly = Op de { CARD($on) } past alleen een { RANK($rank) }.
why-noRank = De { CARD($card) } kan alleen op een { RANK($rank) } of in een lege kolom.
why-onlyColumns = Kaarten kunnen alleen naar een kolom. Een complete kleur gaat vanzelf van tafel.
why-gapBeforeDeal = Leg in elke lege kolom een kaart voordat je deelt.
why-staysHome = In deze spelsoort blijft een kaart op de basisstapel liggen.
why-takesNothing = Kaarten kunnen alleen naar een kolom of een basisstapel.
why-oneInACell = In een vrije cel past één kaart, uit een kolom.
why-tooLong =
    { $most ->
        [one] Je kunt nu maar { $most } kaart tegelijk verplaatsen. Met vrije cellen en lege kolommen worden dat er meer.
       *[other] Je kunt nu maar { $most } kaarten tegelijk verplaatsen. Met vrije cellen en lege kolommen worden dat er meer.
    }
why-gap =
    { $isDealt ->
        [true] In dit spel mag alleen een { RANK($rank) } in een lege kolom.
       *[false] In een lege kolom mag alleen een heer.
    }
why-column = Op de { CARD($on) } past alleen de { CARD($cards, list: "or") }.
why-nothingBuilds = Op de { CARD($on) } past niets.
why-foundation = Op de basisstapel moet eerst de { CARD($card) }.
why-oneAtATime = Kaarten gaan één voor één naar de basisstapel.
why-noPlace = De { CARD($card) } past alleen op de { CARD($cards, list: "or") }.
why-needsGap = De { CARD($card) } heeft een lege kolom nodig.

notice-restarted = Opnieuw begonnen.
notice-gave-up =
    { $moves ->
        [one] Je hebt { DEAL($deal, form: "definite") } na { $moves } zet opgegeven.
       *[other] Je hebt { DEAL($deal, form: "definite") } na { $moves } zetten opgegeven.
    }
notice-set-aside =
    { $moves ->
        [one] Je hebt { DEAL($deal, form: "definite") } na { $moves } zet opzijgelegd.
       *[other] Je hebt { DEAL($deal, form: "definite") } na { $moves } zetten opzijgelegd.
    }
notice-gave-way = Daarvoor is { DEAL($deal, form: "definite") } opgegeven. Je vindt het bij ‘Recente partijen’.
notice-to-beat =
    { $moves ->
        [one] Te verslaan: { $moves } zet, { $time }.
       *[other] Te verslaan: { $moves } zetten, { $time }.
    }
notice-ignored-keys = Baize kent dit deel van de link niet en heeft het overgeslagen: { $keys }
notice-left-daily = Deze partij stond nog open, en je dagspel is opgeslagen. Druk nog eens op ‘Nieuw’ voor nieuwe kaarten.
notice-taken-back = Je partij is terug.
notice-none-safe = De { CARD($card) } is daar misschien nog nodig. Tik erop om de kaart toch weg te leggen.
notice-none-home = Er kan nog geen kaart naar een basisstapel.
notice-spent = De stok is op: dat was de laatste doorgang.
notice-copied = Gekopieerd.
notice-not-copied = Geen toegang tot het klembord. Dit is de tekst: { $text }
notice-sound-on = Geluid aan.
notice-sound-off = Geluid uit.
notice-only-looking = Je bekijkt nu een andere stelling.
notice-picking = Een spel van jouw niveau zoeken…
    .cancel = Annuleren
notice-making-puzzle = Een puzzel zoeken…
notice-no-puzzle = Deze keer is er geen puzzel gevonden. Probeer het nog eens.
notice-agnes = De basisstapels beginnen met de basiskaart, en na de heer komt de aas. Elke ronde bedekt de reserve, dus speel die eerst leeg.
    .offer = Regels
clock-running = De klok loopt.
clock-paused = Gepauzeerd.
saving-failing = Opslaan lukt niet: de opslag is vol of geblokkeerd. Je kunt doorspelen, Baize blijft het proberen.
saving-newerData = Opslaan lukt niet: je partijen komen uit een nieuwere versie en blijven onaangeroerd. Werk Baize bij.
saving-otherCopy = Opslaan lukt niet: Baize is ook ergens anders geopend en bewaart je partijen daar.

score-is = Score: { $points }.
score-total = Vegas-totaal tot nu toe: { $points }.
score-none = Deze partij toont geen score.
deck-no-record = Een partij met zelf ingevoerde kaarten telt apart en levert geen record op.

win-title = Gewonnen!
win-deal = { GAME($game) } · { CAPITAL(DEAL($deal)) }
win-record = Record
win-best = Record: { $value }
win-to-beat = Te verslaan: { $value }
win-beats = Beter dan { $value }
win-led = Deze partij begon met zetten uit een link en levert dus geen record op.
win-peeked = Bij dit spel is gespiekt: de winst telt mee, maar levert geen record op.
win-play-again = Opnieuw
win-copy = Uitslag kopiëren
win-share = Uitslag delen
win-comparing = De coach probeert dit spel…
review-accuracy = Precisie { $accuracy }
win-adviser-lost = Zonder te spieken verloor de coach dit spel.
win-adviser-won =
    { $moves ->
        [one] Zonder te spieken won de coach in { $moves } zet.
       *[other] Zonder te spieken won de coach in { $moves } zetten.
    }
win-coach-beaten =
    { $moves ->
        [one] Jij had { $moves } zet minder nodig.
       *[other] Jij had { $moves } zetten minder nodig.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, dagspel van { $date }.
result-won =
    { $moves ->
        [one] Gewonnen in { $moves } zet, tijd { $time }.
       *[other] Gewonnen in { $moves } zetten, tijd { $time }.
    }
result-passes =
    { $passes ->
        [one] Beperkt tot { $passes } doorgang.
       *[other] Beperkt tot { $passes } doorgangen.
    }
result-help-none = Zonder hulp.
result-help-hints = Met hints.
result-help-advice = Met advies van de coach.
result-help-peeked = Met een blik op de dichte kaarten.
result-code = Plak dit in Baize om het zelf te spelen:

table-label = Tafel
table-base = Basis
table-deals-left =
    { $deals ->
        [one] ×{ $deals }
       *[other] ×{ $deals }
    }
table-passes-left =
    { $passes ->
        [one] { $passes } keer
       *[other] { $passes } keer
    }
table-rank-order = Basis: { RANK($base) }. Volgorde op de basisstapels: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, leeg
pile-empty-takes = { PILE($pile, form: "title") }, leeg, hier past een { RANK($rank) }
pile-empty-stock = { PILE($pile, form: "title") }, leeg. Draai de aflegstapel om
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, nog { $deals } ronde
       *[other] { PILE($pile, form: "title") }, nog { $deals } rondes
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Nog { $passes } doorgang
       *[other] { $label }. Nog { $passes } doorgangen
    }
pile-spent = { PILE($pile, form: "title") }, opgebruikt
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } kaart
       *[other] { PILE($pile, form: "title") }, { $cards } kaarten
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } kaart, waarvan { $hidden } dicht
       *[other] { PILE($pile, form: "title") }, { $cards } kaarten, waarvan { $hidden } dicht
    }

play-new-deal = De kaarten zijn gedeeld.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, na { $moves } zet.
       *[other] { GAME($game) }, { DEAL($deal) }, na { $moves } zetten.
    }
play-jumped = De tafel toont nu een andere zet.
play-drew = { CAPITAL(CARD($card)) } getrokken.
play-recycled = Aflegstapel omgedraaid.
play-dealt = Gedeeld.
play-draw-undone = Trekken ongedaan gemaakt.
play-showing = Open: { CARD($cards) }.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } naar { PILE($to) }.
        [one] { CAPITAL(CARD($card)) } met { $others } kaart erop naar { PILE($to) }.
       *[other] { CAPITAL(CARD($card)) } met { $others } kaarten erop naar { PILE($to) }.
    }
play-move-undone =
    { $others ->
        [0] Ongedaan gemaakt: { CARD($card) } terug naar { PILE($to) }.
        [one] Ongedaan gemaakt: { CARD($card) } met { $others } kaart erop terug naar { PILE($to) }.
       *[other] Ongedaan gemaakt: { CARD($card) } met { $others } kaarten erop terug naar { PILE($to) }.
    }
play-turned-up = { CAPITAL(CARD($card)) } omgedraaid.
play-gathered =
    { $suits ->
        [one] { $suits } kleur compleet.
       *[other] { $suits } kleuren compleet.
    }
play-more-home =
    { $cards ->
        [one] Nog { $cards } kaart naar de basisstapels.
       *[other] Nog { $cards } kaarten naar de basisstapels.
    }
play-holding = { CAPITAL(CARD($card)) } opgepakt. Kan naar { PILE($piles, list: "or") }.
play-does-not-fit = Deze kaart kan niet naar { PILE($pile) }.
play-put-back = Teruggelegd.
play-no-move = De { CARD($card) } kan nergens heen.
play-not-home-yet = De { CARD($card) } kan nu niet naar de basisstapel.
play-nothing-to-draw = Er valt niets te trekken.
play-can-finish = Je kunt de partij nu laten afmaken: druk op A.
play-hint =
    { $move ->
        [draw] Hint: trek van de stok.
        [home] Hint: leg de { CARD($card) } op de basisstapel.
        [onto] Hint: leg de { CARD($card) } op de { CARD($onto) }, van { PILE($from) } naar { PILE($to) }.
       *[gap] Hint: leg de { CARD($card) } in { PILE($to) }.
    }

reason-goesHome = Deze kaart kan naar de basisstapel.
reason-turnsUpCard = Zo draai je een dichte kaart om.
reason-uncovers = Zo komt de { CARD($card) } vrij.
reason-freesForFoundation = Zo komt de { CARD($card) } vrij voor de basisstapel.
reason-leavesGap = Zo maak je een kolom leeg.
reason-joinsSuit = Zo sluit de kaart aan op de eigen kleur, en wordt de reeks langer.
reason-fillsGapToDeal = Zo vul je een lege kolom: voor je weer deelt, moet in elke kolom een kaart liggen.
reason-leavesWaste = Zo breng je een kaart van de aflegstapel in het spel.
reason-leavesCell = Zo breng je een geparkeerde kaart in het spel.
reason-stockHasPlay = Trek: in de stok zit een kaart die past.
reason-looksThroughStock = Zo zie je meer van de stok, en dat kost niets.
reason-dealsNewCards = Dat levert nieuwe kaarten op, en geen andere zet is eerst nog de moeite waard.
reason-nothingBeforeDeal = Deel nieuwe kaarten: er is geen nuttige zet meer te doen.

number-empty = Typ eerst een spelnummer.
number-notADigit = Een spelnummer bestaat alleen uit cijfers, en ‘{ $found }’ is geen cijfer.
number-negative = Een spelnummer kan niet negatief zijn.
number-misplacedSeparator = Een spelnummer is een heel getal, en ‘{ $found }’ scheidt hier geen duizendtallen.
number-tooLarge = Dat is te groot: het hoogste spelnummer is { $last }.
number-tooLong = Dat is te lang voor een spelnummer.

deck-size =
    { $count ->
        [one] Deze spelsoort heeft { $count } kaart nodig.
       *[other] Deze spelsoort heeft { $count } kaarten nodig.
    }
deck-short =
    { $cards ->
        [one] Je komt { $cards } kaart tekort.
       *[other] Je komt { $cards } kaarten tekort.
    }
deck-missing = Niet ingevoerd: { CARD($cards, list: "plain") }.
    .some = Er ontbreken onder meer: { CARD($cards, list: "plain") }.
deck-extra = Te vaak ingevoerd: { CARD($cards, list: "plain") }.

file-unreadable = Het bestand kon niet worden gelezen.
file-tooLarge = Het bestand is te groot: een back-up is hoogstens { $size }.
file-empty = Het bestand is leeg.
file-notText = Dit is geen tekstbestand, en dus geen back-up van Baize.
file-tooDeep =
    { $limit ->
        [one] Het bestand is meer dan { $limit } niveau diep genest, te diep voor een back-up.
       *[other] Het bestand is meer dan { $limit } niveaus diep genest, te diep voor een back-up.
    }
file-cutShort = Het bestand is onvolledig. Kopieer het opnieuw.
file-notJson = Het bestand is geen geldige JSON: zie regel { $line }, kolom { $column }.
file-notBaize = Het bestand is geen back-up van Baize.
file-quotedNumbers = Een ander programma heeft de getallen in dit bestand tussen aanhalingstekens gezet. Exporteer het opnieuw uit Baize.
file-newer = Het bestand komt uit een nieuwere versie. Werk Baize bij en importeer het dan.
file-damaged = Een deel van het bestand is beschadigd: { PART($part) }.
file-damaged-at = Een deel van het bestand is beschadigd: { PART($part) }, waar ‘{ $found }’ staat.
file-nothing-changed = Er is niets veranderd.

trouble-malformed = Dat is niet gelukt: Baize begreep de opdracht niet.
trouble-illegalMove = Die zet mag hier niet.
trouble-unavailable = Dat kan nu niet.
trouble-historyFull = Meer zetten kan Baize van één partij niet bewaren. Neem er een paar terug of begin opnieuw.
trouble-unknownGame = Controleer de naam: die spelsoort kent Baize niet.
trouble-notADay = Controleer de datum: schrijf die als 2026-12-25.
trouble-dayToCome = Die dag moet nog komen.
trouble-dayAndDealDiffer = De datum en het nummer horen bij verschillende spellen. Geef er maar één op.
trouble-badMove = Zet { $number } van de link, ‘{ $text }’, kan niet worden gespeeld. Er is niets veranderd.
trouble-notACard = ‘{ $text }’ is geen kaart. Schrijf eerst de waarde en dan de kleur, met Engelse afkortingen, zoals 7H, 10D of Q♠.
trouble-boardInPlay = Dit is geen beginstelling. De vrije cellen moeten leeg zijn, met zeven kaarten in elk van de eerste vier kolommen en zes in de andere.
trouble-deckTooLong = Dat is veel te lang voor de kaarten van een spel.
trouble-badPasses = Alleen bij Klondike kun je de doorgangen beperken, tot 1, 2 of 3, en nooit in een dagspel.
trouble-twoDeals = De link bevat eigen kaarten, en ook een nummer of een datum. Geef er maar één op.
trouble-movesWithoutDeal = De link bevat zetten, maar zegt niet bij welk spel ze horen.
trouble-badCode = De link is afgebroken of gewijzigd. Kopieer hem opnieuw in zijn geheel.
trouble-tooLongForLink = Deze partij heeft te veel zetten voor een link. Exporteer liever een back-up.
trouble-gameGone = Die partij staat niet meer bij je recente partijen.
trouble-gameDamaged = De zetten van die partij zijn beschadigd, dus openen lukt niet.
trouble-host = Dat is niet gelukt: het systeem weigerde. Wilde je een bestand opslaan, kies dan een andere plek.
trouble-searchFailed = Het zoeken kon niet starten of is afgebroken.
trouble-retry = Opnieuw proberen
trouble-not-loaded = Een deel van Baize kon niet worden geladen. Controleer je verbinding en probeer het nog eens.
trouble-reload = Opnieuw laden
trouble-unexpected = Er ging iets mis. Gebeurt het weer, sluit Baize dan en open het opnieuw.
trouble-bad-link = Dat spel kon niet worden geopend.
damage-total = Je opgeslagen gegevens waren beschadigd. Er is geen goede kopie gevonden, dus Baize begint met een schone lei. Het beschadigde bestand is apart bewaard.
damage-partial = Je opgeslagen gegevens waren beschadigd. Alles is terug, behalve { PART($lost) }. Het beschadigde bestand is apart bewaard.
damage-mended = Je opgeslagen gegevens waren beschadigd. De laatste goede kopie is teruggezet; hooguit je laatste zet ontbreekt. Het beschadigde bestand is apart bewaard.
