### Dutch, model-translated.

menu-title = Menu
menu-games = Spel kiezen
    .note = Kies een spelsoort, niveau of spelnummer
menu-daily = Dagspel
    .note = Elke dag een winbaar spel
menu-puzzles = Puzzels
    .note = Vind de gemiste zet
menu-statistics = Statistieken
    .note = Records, series en recente partijen
menu-settings = Instellingen
    .note = Tafel, kaarten, bediening en back-up
menu-help = Help
    .note = Regels, strategie en sneltoetsen
menu-return-to = Ga verder met { DEAL($deal, form: "definite") } waar je gebleven was
cancel = Annuleren
choose-game = Spelsoort

blurb-klondike-1 = De klassieker, kaart voor kaart
blurb-klondike-3 = Drie tegelijk, en lastiger
blurb-agnes-bernauer = Alles open, met zeven reservevakken
blurb-freecell = Niets verborgen, met vier vrije cellen
blurb-spider-1 = Twee pakken, alleen schoppen: lekker rustig
blurb-spider-2 = Schoppen en harten
blurb-spider-4 = Alle vier de kleuren, en moeilijk
games-continue =
    { $moves ->
        [one] Verder · { $moves } zet
       *[other] Verder · { $moves } zetten
    }
games-continue-timed =
    { $moves ->
        [one] Verder · { $moves } zet · { $time }
       *[other] Verder · { $moves } zetten · { $time }
    }
games-new = Nieuw spel: { GAME($game) }
games-level = Nieuwe spellen zijn
level-random = Willekeurig
    .note = Eerlijk geschud en niet gecontroleerd. Niet elk spel komt uit.
level-winnable = Winbaar
    .note = Er is zeker een oplossing, voor de hand liggend of goed verstopt.
level-easy = Makkelijk
    .note = Zeker winbaar, en met de meeste ruimte voor fouten.
level-medium = Normaal
    .note = Zeker winbaar, maar een paar keuzes doen ertoe.
level-hard = Moeilijk
    .note = Zeker winbaar, maar zelden in één keer.
games-this-deal = Dit spel
games-copy-number = Nummer kopiëren
games-copy-link = Link kopiëren
games-by-number = Speel { GAME($game) } op spelnummer
games-takes = Nummer, link of code
games-play = Spelen
carry-title = Verder op een ander apparaat
carry-link = Open deze link op je andere apparaat, of plak hem daar in Baize bij ‘Spel kiezen’. Hij neemt deze partij mee, met de zetten en de tijd.
carry-code = Plak deze code op je andere apparaat in Baize, bij ‘Spel kiezen’. Hij neemt deze partij mee, met de zetten en de tijd.
carry-stays = De partij blijft ook hier. Importeer je later een back-up van het ene apparaat op het andere, dan telt die één keer.
carry-copy-code = Code kopiëren
carry-share = Delen

terms-title = Score en doorgangen
    .note = Standaard of Vegas, en een limiet op de stok
scoring-none = Geen
    .note = Je ziet alleen de zetten en de tijd.
scoring-standard = Standaard
    .note = Punten voor elke kaart die je speelt, bij Klondike en Spider.
    .best = Beste score
scoring-timed = Op tijd
    .note = Als Standaard, maar bij Klondike kost tijd punten en levert snel winnen een bonus op.
    .best = Beste score op tijd
scoring-vegas = Vegas
    .note = Elke nieuwe partij Klondike kost { 52 }, en elke weggelegde kaart levert { 5 } op. Het is speelgeld, met een doorlopend totaal.
    .best = Beste Vegas-score
terms-passes = Doorgangen
    .note = Hoe vaak je de stok mag doornemen in nieuwe partijen Klondike. Dagspellen hebben geen limiet.
    .vegas = Bij Vegas krijg je één doorgang met 1 kaart en drie met 3 kaarten. Dagspellen hebben geen limiet.
terms-unlimited = Onbeperkt

deck-title = Eigen spel
    .note = Plak een spel, of neem het over van echte kaarten
deck-about = Tik op de kaarten van een spel { GAME($game) }, of plak ze hieronder. Werk kolom voor kolom, vanaf de diepst liggende kaart, en eindig met de stok als die er is.
deck-count = Ingevoerde kaarten: { $entered } van { $all }
deck-clear = Wissen
deck-take-last = Laatste weg
deck-copy = Kaarten kopiëren

stuck-title = Zit je vast?
stuck-no-moves = Er is geen zet meer mogelijk.
stuck-other-moves = Er is geen hint meer, maar er zijn nog wel andere zetten. Misschien helpt een daarvan.
stuck-show-way = Wijs me de weg
stuck-ask = Spieken: kan ik nog winnen?

settings-theme = Tafel
theme-baize = Laken
theme-midnight = Nacht
theme-claret = Bordeaux
theme-lagoon = Lagune
theme-walnut = Walnoot
theme-linen = Linnen
theme-charcoal = Antraciet
theme-contrast = Contrast
settings-play = Spel
settings-comfort = Comfort
settings-more = Meer
settings-language = Taal
    .note = Die van je systeem, of je eigen keuze
    .automatic = Zelfde als systeem
    .missing = Die taal kon niet worden geladen. Baize probeert het bij de volgende start opnieuw.
settings-cards = Kaarten en tafel
    .note = Achterkant, kaartkleuren, licht en donker
settings-hands = Bediening
    .note = Linkshandig, stok bij je duim, de klok
settings-motion = Animatie
    .note = Hoe snel de kaarten bewegen
settings-indicator = Live-indicator
    .note = Wat de knop Coach toont terwijl je speelt
settings-back = Achterkant
    .automatic = Zoals de tafel
settings-speed = Snelheid
speed-relaxed = Rustig
speed-normal = Normaal
speed-quick = Snel
switch-followSystem = Licht en donker volgen
    .note = Linnen als je systeem licht is, je eigen tafel als het donker is
switch-earlyFinish = Eerder afmaken
    .note = Biedt ‘Afmaken’ aan zodra je alleen nog hoeft te trekken en weg te leggen
switch-noHaptics = Trillen
    .note = Een licht tikje als een kaart neerkomt
switch-largePrint = Grote opdruk
    .note = Waarde en kleur groot op elke kaart
switch-fourColour = Vier kleuren
    .note = Oranje ruiten en blauwe klaveren
switch-colourAid = Holle rode symbolen
    .note = Zo onderscheid je rood en zwart aan de vorm
switch-leftHanded = Linkshandig
    .note = Verwisselt de stok en de basisstapels
switch-stockLow = Stok bij je duim
    .note = Legt de stok onder in de hoek
switch-selectThenPlace = Eerst kiezen, dan leggen
    .note = Met één tik pak je een kaart op, met de volgende leg je hem neer
switch-autoPlay = Automatisch wegleggen
    .note = Kaarten die je niet meer nodig hebt, gaan vanzelf naar de basisstapels
switch-hideClock = Klok verbergen
    .note = Je tijden komen nog wel in de statistieken
switch-expertHints = Slimme hints
    .note = Hint geeft de beste zet van de coach. Die spiekt niet, en records tellen gewoon
switch-liveChance = Mijn kans tonen
    .note = Op de knop Coach, op grond van de kaarten die je hebt gezien. Vervangt de optie hieronder, en records tellen gewoon
switch-liveCoach = Tonen of ik nog kan winnen
    .note = Spiekt na elke zet in de dichte kaarten. Zulke spellen gelden als gespiekt en leveren geen record op
switch-stockMap = Stokoverzicht
    .note = Toont de kaarten van de stok die je al zag, in trekvolgorde
switch-muted = Geluid uit
    .note = Helemaal stil
switch-reduceMotion = Minder beweging
    .note = Altijd aan als je systeem daarom vraagt

backup-title = Back-up
backup-about = Je partijen, statistieken en instellingen in één bestand, om te bewaren of voor een ander apparaat.
backup-export = Exporteren
backup-import = Importeren
backup-exported = Back-up geëxporteerd.
backup-question = Deze back-up importeren?
backup-adds =
    { $games ->
        [one] Er komt { $games } partij bij.
       *[other] Er komen { $games } partijen bij.
    }
backup-carries-on =
    { $games ->
        [one] { $games } partij die je hier hebt, is daarin verder gespeeld.
       *[other] { $games } partijen die je hier hebt, zijn daarin verder gespeeld.
    }
backup-no-news = Er staat geen partij in die hier niet al is.
backup-keeps = Hier verdwijnt niets, en je kunt de import terugdraaien.
backup-settings = Ook de instellingen overnemen
    .note = In plaats van je tafel en je andere keuzes hier
backup-brings-settings = Je hebt hier nog geen partijen, dus de instellingen komen ook mee.
backup-what = Wat
backup-current = Nu
summary-won = Gewonnen partijen
summary-unfinished = Onafgemaakte partijen
summary-dailyWins = Gewonnen dagspellen
backup-imported = Back-up geïmporteerd.
backup-unchanged = Je had alles uit die back-up al.
backup-afterwards = Daarna
summary-played = Gespeelde partijen
backup-take-back = Import terugdraaien…
    .question = De import terugdraaien?
    .warning = Wat de laatste import heeft toegevoegd, wordt apart gezet, zodat je het kunt terughalen. Alles wat je hier hebt gespeeld, blijft.
    .done = De import is teruggedraaid.
backup-redo = Terughalen wat apart is gezet…
    .question = Deze partijen terughalen?
    .warning = Ze komen bij de partijen die er nu staan. Er verdwijnt niets.
    .done = De partijen zijn terug.
backup-mayBeErased = Deze browser kan je partijen wissen als je een week wegblijft. Exporteer een back-up om ze te bewaren. Baize installeren beschermt ze ook: exporteer eerst en importeer daarna in de geïnstalleerde app.
backup-leftBehind = Eerder Baize gespeeld in de browser? Die partijen staan daar nog. Exporteer daar een back-up en importeer die hier.

statistics-played = Gespeeld
statistics-won = Gewonnen
statistics-lost = Verloren
statistics-unfinished = Niet af
statistics-all = Alle
statistics-win-rate = Winst
statistics-streak = Serie
statistics-best-streak = Beste serie
statistics-fewest-moves = Minste zetten
statistics-average-time = Gem. tijd
statistics-best-time = Beste tijd
statistics-vegas-total = Vegas-totaal
statistics-numbered = Genummerd
statistics-own-deck = Eigen spel
statistics-none = –
statistics-recent = Recente partijen
statistics-empty = Elke partij die je speelt, komt hier te staan.
statistics-recent-key = Tik op een verloren of onafgemaakte partij om verder te spelen, of op een gewonnen partij om dat spel nog eens te doen. De grafiek ernaast opent de analyse.
statistics-no-such = Er is geen partij van dit soort.
statistics-more = Meer tonen
statistics-unlisted =
    { $games ->
        [one] { $games } oudere partij telt ook mee, uit de tijd dat Baize nog niet elke partij bijhield.
       *[other] { $games } oudere partijen tellen ook mee, uit de tijd dat Baize nog niet elke partij bijhield.
    }
statistics-never-winnable =
    { $deals ->
        [one] { $deals } spel dat je opgaf, was niet te winnen. Het telt niet mee voor je winstpercentage en breekt geen serie af.
       *[other] { $deals } spellen die je opgaf, waren niet te winnen. Ze tellen niet mee voor je winstpercentage en breken geen serie af.
    }
statistics-chart =
    { $games ->
        [one] { $won } van { $games } partij gewonnen
       *[other] { $won } van de laatste { $games } partijen gewonnen
    }
outcome-won = Gewonnen
outcome-peeked = Gewonnen, gespiekt
outcome-lost = Verloren
outcome-unfinished = Niet af
outcome-neverWinnable = Niet te winnen
outcome-points = { $outcome } · score { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } eerdere poging
       *[other] { $tries } eerdere pogingen
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } zet · { $time } · precisie { $accuracy }
       *[other] { $moves } zetten · { $time } · precisie { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } zet · { $time }
       *[other] { $moves } zetten · { $time }
    }
statistics-replay = Dit spel nog eens spelen
statistics-resume = Deze partij hervatten
recent-question = Je lopende partij opgeven?
recent-gives-up =
    { $moves ->
        [one] Je hebt al { $moves } zet gedaan in een andere partij { GAME($game) }. Die telt dan als verloren, tot je hem hervat via ‘Recente partijen’.
       *[other] Je hebt al { $moves } zetten gedaan in een andere partij { GAME($game) }. Die telt dan als verloren, tot je hem hervat via ‘Recente partijen’.
    }
recent-confirm = Doorgaan
statistics-reset = Wissen…
statistics-reset-question = Statistieken wissen?
statistics-reset-warning =
    { $games ->
        [one] Dit wist { $games } partij { GAME($game) }, met de records en series.
       *[other] Dit wist { $games } partijen { GAME($game) }, met de records en series.
    }
statistics-reset-way-back = De partij op tafel en de kalender blijven. Je kunt dit altijd terugdraaien.
statistics-take-back-reset = Wissen terugdraaien
statistics-reset-taken-back = Je statistieken zijn terug, met alles wat je sindsdien hebt gespeeld.
statistics-reset-confirm = Wissen

progress-win-rate = Winstpercentage, partij na partij
progress-win-rate-key =
    { $games ->
        [one] Elk punt is je winstpercentage over de laatste partij tot dat moment.
       *[other] Elk punt is je winstpercentage over de laatste { $games } partijen tot dat moment.
    }
progress-before-that =
    { $games ->
        [one] Daarvoor won je { $won } van { $games } partij.
       *[other] Daarvoor won je { $won } van de { $games } partijen.
    }
skill-title = Jij en de coach
skill-deals = Spellen
skill-you = Jij won
skill-coach = De coach won
skill-chart = Jouw winstpercentage min dat van de coach, in punten: { $gap }
skill-key = De coach speelt elk van je spellen ook, zonder spieken en zonder Terug, dus het toeval is voor beiden gelijk. De lijn is jouw winstpercentage min het zijne. Op nul speel je even goed als hij.
progress-accuracy = Precisie
progress-accuracy-chart =
    { $games ->
        [one] In je enige geanalyseerde partij was je precisie { $latest }.
       *[other] Over { $games } geanalyseerde partijen is je precisie gemiddeld { $mean }, en de laatste keer was die { $latest }.
    }
progress-levels = Partijen per niveau
progress-level = Niveau
progress-finished = Afgerond
progress-no-level = Overige
progress-mistakes = Je meest gemaakte fouten
progress-mistake-count =
    { $count ->
        [one] { $count } keer · lees het advies
       *[other] { $count } keer · lees het advies
    }
puzzles-kind = Soort fout
puzzles-tried = Gedaan
puzzles-solved = Meteen goed
progress-puzzles =
    { $puzzles ->
        [one] Probeer { $puzzles } puzzel die klaarstaat
       *[other] Probeer { $puzzles } puzzels die klaarstaan
    }
mistake-homeTooSoon = Te vroeg weggelegd
mistake-passedOverAPlay = Een zet laten liggen
mistake-spentAGap = Een lege kolom verspild
mistake-needlessCard = Een kaart voor niets gespeeld
mistake-wrongRun = De verkeerde reeks

daily-streak =
    { $days ->
        [0] Nog geen serie
        [one] { $days } dag op rij
       *[other] { $days } dagen op rij
    }
daily-streak-over = Geen lopende serie
daily-total =
    { $days ->
        [one] { $days } dag gewonnen
       *[other] { $days } dagen gewonnen
    }
daily-trophy = Elke dag van { $month } gewonnen
daily-play = Speel het dagspel
daily-continue = Hervat het dagspel
daily-again = Open het dagspel
daily-earlier = Vorige maand
daily-later = Volgende maand
daily-day =
    { $state ->
        [won] { $date }, gewonnen
        [started] { $date }, mee bezig
       *[fresh] { $date }
    }
