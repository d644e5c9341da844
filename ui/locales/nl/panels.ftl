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
    .note = Zeker winbaar, en wie verstandig speelt, wint bijna altijd.
level-medium = Normaal
    .note = Zeker winbaar, maar een paar keuzes doen ertoe.
level-hard = Moeilijk
    .note = Zeker winbaar, maar zelden in één keer.
games-this-deal = Dit spel
games-copy-number = Nummer kopiëren
games-copy-link = Link kopiëren
games-by-number = Speel { GAME($game) } op spelnummer
games-play = Spelen

stuck-title = Zit je vast?
stuck-no-moves = Er is geen zet meer mogelijk.
stuck-other-moves = Er is geen hint meer, maar er zijn nog wel andere zetten. Misschien helpt een daarvan.
stuck-show-way = Wijs me de weg
stuck-ask = Vraag de coach: kan ik nog winnen?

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
    .note = De coach bekijkt na elke zet de dichte kaarten. Zulke partijen zijn gecoacht en leveren geen record op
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
backup-replaces = Hij vervangt je partijen, statistieken en instellingen. Je kunt dat later terugdraaien.
backup-what = Wat
backup-current = Nu
backup-incoming = In het bestand
summary-gamesInProgress = Lopende partijen
summary-finished = Afgeronde partijen
summary-won = Gewonnen partijen
summary-dailyWins = Gewonnen dagspellen
backup-confirm = Vervangen
backup-imported = Back-up geïmporteerd.
backup-afterwards = Daarna
backup-take-back = Import terugdraaien…
    .question = De import terugdraaien?
    .warning = Je partijen, statistieken en instellingen worden weer zoals voor de import. Wat er nu staat, met alles wat je sindsdien hebt gespeeld, wordt apart bewaard, en je kunt ernaar terug.
    .done = De import is teruggedraaid.
backup-redo = Terug naar de import…
    .question = Terug naar de import?
    .warning = De geïmporteerde partijen, statistieken en instellingen komen terug zoals je ze achterliet. Wat er nu staat, wordt apart bewaard, en je kunt het terughalen.
    .done = De import is terug.

statistics-played = Gespeeld
statistics-won = Gewonnen
statistics-win-rate = Winst
statistics-streak = Serie
statistics-best-streak = Beste serie
statistics-fewest-moves = Minste zetten
statistics-average-time = Gem. tijd
statistics-best-time = Beste tijd
statistics-none = –
statistics-recent = Recente partijen
statistics-empty = Hier komen de partijen die je wint, opgeeft of opnieuw begint.
statistics-recent-key = Tik op een onafgemaakte partij om verder te spelen, of op een gewonnen partij om dat spel nog eens te doen. De grafiek ernaast opent de analyse.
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
outcome-coached = Gewonnen, gecoacht
outcome-givenUp = Opgegeven
outcome-restarted = Opnieuw begonnen
outcome-setAside = Opzijgelegd
outcome-never-winnable = Niet te winnen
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
        [one] Je hebt al { $moves } zet gedaan in een andere partij { GAME($game) }. Die telt dan als opgegeven, tot je hem hervat via ‘Recente partijen’.
       *[other] Je hebt al { $moves } zetten gedaan in een andere partij { GAME($game) }. Die telt dan als opgegeven, tot je hem hervat via ‘Recente partijen’.
    }
recent-confirm = Doorgaan
statistics-reset = Wissen…
statistics-reset-question = Statistieken wissen?
statistics-reset-warning =
    { $finished ->
        [one] Dit wist de records en series van { GAME($game) }, uit { $finished } afgeronde partij.
       *[other] Dit wist de records en series van { GAME($game) }, uit { $finished } afgeronde partijen.
    }
statistics-reset-recent =
    { $games ->
        [one] Ook de enige recente partij verdwijnt. Je lopende partijen en de kalender blijven staan.
       *[other] Ook de { $games } recente partijen verdwijnen. Je lopende partijen en de kalender blijven staan.
    }
statistics-reset-way-back = Je kunt dit terugdraaien tot je opnieuw wist.
statistics-reset-again = Je kunt dit terugdraaien, maar wat je de vorige keer hebt gewist, is dan voorgoed weg.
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
progress-accuracy = Precisie
progress-no-reviews = Analyseer een partij, dan zie je hier je precisie.
progress-accuracy-chart =
    { $games ->
        [one] In je enige geanalyseerde partij was je precisie { $latest }.
       *[other] Over { $games } geanalyseerde partijen is je precisie gemiddeld { $mean }, en de laatste keer was die { $latest }.
    }
progress-levels = Recente partijen per niveau
progress-level = Niveau
progress-finished = Afgerond
progress-no-level = Overige
progress-mistakes = Je meest gemaakte fouten
progress-mistake-count =
    { $count ->
        [one] { $count } keer · lees het advies
       *[other] { $count } keer · lees het advies
    }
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
