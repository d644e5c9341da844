### Italian, model-translated.

menu-title = Menu
menu-games = Giochi e smazzate
    .note = Cambia gioco, scegli un livello, scrivi un numero
menu-daily = Sfida del giorno
    .note = Ogni giorno una smazzata vincibile
menu-puzzles = Enigmi
    .note = Trova la mossa che è sfuggita
menu-statistics = Statistiche
    .note = Record, serie e partite recenti
menu-settings = Impostazioni
    .note = Tema, carte, comandi e backup
menu-help = Guida
    .note = Regole, strategia e scorciatoie
menu-return-to = Riprendi { DEAL($deal, form: "the") } da dove l’avevi lasciata
cancel = Annulla
choose-game = Gioco

blurb-klondike-1 = Il classico, una carta alla volta
blurb-klondike-3 = Tre alla volta, più difficile
blurb-agnes-bernauer = A carte scoperte, con sette celle
games-continue =
    { $moves ->
        [one] Continua · { $moves } mossa
        [many] Continua · { $moves } di mosse
       *[other] Continua · { $moves } mosse
    }
games-continue-timed =
    { $moves ->
        [one] Continua · { $moves } mossa · { $time }
        [many] Continua · { $moves } di mosse · { $time }
       *[other] Continua · { $moves } mosse · { $time }
    }
games-new = Nuova partita a { GAME($game) }
games-level = Prossima smazzata
level-random = Casuale
    .note = Carte mescolate e basta, senza controlli. Alcune smazzate sono impossibili.
level-winnable = Vincibile
    .note = La soluzione c’è di sicuro, evidente o ben nascosta.
level-easy = Facile
    .note = Ha una soluzione, e con un po’ di criterio si vince quasi sempre.
level-medium = Media
    .note = Ha una soluzione, ma alcune scelte contano.
level-hard = Difficile
    .note = Ha una soluzione, ma di rado riesce al primo colpo.
games-this-deal = Questa smazzata
games-copy-number = Copia numero
games-copy-link = Copia link
games-by-number = Scegli per numero una smazzata di { GAME($game) }
games-play = Gioca

stuck-title = Vicolo cieco?
stuck-no-moves = Da qui non c’è nessuna mossa possibile.
stuck-other-moves = Non ci sono aiuti da darti, ma restano altre mosse valide, e una potrebbe servire.
stuck-show-way = Mostrami una strada
stuck-ask = Chiedi al coach: posso ancora vincere?

settings-theme = Tavolo
theme-baize = Panno
theme-midnight = Notte
theme-claret = Bordeaux
theme-lagoon = Laguna
theme-walnut = Noce
theme-linen = Lino
theme-charcoal = Antracite
theme-contrast = Contrasto
settings-play = Gioco
settings-comfort = Comfort
settings-more = Altro
settings-language = Lingua
    .note = Quella del sistema, o una a tua scelta
    .automatic = Come il sistema
    .missing = Impossibile caricare quella lingua. Baize riproverà alla prossima apertura.
settings-cards = Carte e tavolo
    .note = Dorso, colori dei semi, chiaro e scuro
settings-hands = Comandi
    .note = Mano sinistra, mazzo vicino al pollice, cronometro
settings-motion = Animazioni
    .note = La velocità delle carte
settings-indicator = Indicatore in diretta
    .note = Cosa mostra il pulsante Coach mentre giochi
settings-back = Dorso delle carte
    .automatic = Come il tavolo
settings-speed = Velocità
speed-relaxed = Tranquilla
speed-normal = Normale
speed-quick = Rapida
switch-followSystem = Segui il tema chiaro o scuro
    .note = Lino quando il sistema è chiaro, il tuo tavolo quando è scuro
switch-earlyFinish = Finale rapido
    .note = Propone Finisci appena resta solo da pescare e portare a casa le carte
switch-noHaptics = Vibrazione
    .note = Un lieve tocco nella mano quando una carta si posa
switch-largePrint = Simboli grandi
    .note = Valore e seme ben grandi su ogni carta
switch-fourColour = Carte a quattro colori
    .note = Quadri arancioni e fiori blu
switch-colourAid = Semi rossi a contorno
    .note = Per distinguere rosso e nero senza il colore
switch-leftHanded = Per mancini
    .note = Scambia di posto il mazzo e le case
switch-stockLow = Mazzo vicino al pollice
    .note = Sposta il mazzo nell’angolo in basso
switch-selectThenPlace = Prendi e posa
    .note = Un tocco prende la carta, il successivo la posa
switch-autoPlay = Mosse automatiche
    .note = Porta a casa le carte che non possono più servire
switch-hideClock = Nascondi il cronometro
    .note = I tempi restano comunque nelle statistiche
switch-expertHints = Aiuti da esperto
    .note = Aiuto dà la mossa migliore del coach. Non sbircia, e i record valgono ancora
switch-liveChance = Mostra le mie probabilità
    .note = Sul pulsante Coach, in base alle carte che hai visto. Sostituisce l’opzione qui sotto, e i record valgono ancora
switch-liveCoach = Mostra se posso ancora vincere
    .note = Il coach guarda le carte coperte dopo ogni mossa. Le partite giocate così sono assistite e non valgono per i record
switch-muted = Silenzioso
    .note = Nessun suono
switch-reduceMotion = Riduci le animazioni
    .note = Sempre attivo se lo chiede il sistema

backup-title = Backup
backup-about = Un solo file con partite, statistiche e impostazioni, da tenere al sicuro o portare su un altro dispositivo.
backup-export = Esporta
backup-import = Importa
backup-exported = Backup esportato.
backup-question = Importare questo backup?
backup-replaces = Sostituisce le tue partite, statistiche e impostazioni. Potrai ripristinarle in seguito.
backup-what = Dati
backup-current = Ora
backup-incoming = Nel file
summary-gamesInProgress = Partite in corso
summary-finished = Partite concluse
summary-won = Partite vinte
summary-dailyWins = Sfide vinte
backup-confirm = Sostituisci
backup-imported = Backup importato.
backup-afterwards = Dopo
backup-take-back = Annulla l’importazione…
    .question = Tornare ai dati di prima?
    .warning = Partite, statistiche e impostazioni tornano com’erano prima dell’importazione. Quello che c’è ora, con tutto ciò che hai giocato nel frattempo, viene messo da parte e potrai recuperarlo.
    .done = Importazione annullata.
backup-redo = Torna ai dati importati…
    .question = Tornare ai dati importati?
    .warning = Le partite, statistiche e impostazioni importate tornano come le avevi lasciate. Quello che c’è ora viene messo da parte e potrai recuperarlo.
    .done = Dati importati ripristinati.

statistics-played = Giocate
statistics-won = Vinte
statistics-win-rate = % vittorie
statistics-streak = Serie
statistics-best-streak = Serie migliore
statistics-fewest-moves = Min. mosse
statistics-average-time = Tempo medio
statistics-best-time = Miglior tempo
statistics-none = –
statistics-recent = Partite recenti
statistics-empty = Qui compariranno le partite che vinci, abbandoni o ricominci.
statistics-recent-key = Tocca una partita non finita per riprenderla, o una vinta per rigiocarne la smazzata. Il grafico accanto apre l’analisi.
statistics-never-winnable =
    { $deals ->
        [one] { $deals } smazzata che hai abbandonato era impossibile. Non conta nella percentuale di vittorie e non interrompe la serie.
        [many] { $deals } di smazzate che hai abbandonato erano impossibili. Non contano nella percentuale di vittorie e non interrompono la serie.
       *[other] { $deals } smazzate che hai abbandonato erano impossibili. Non contano nella percentuale di vittorie e non interrompono la serie.
    }
statistics-chart =
    { $games ->
        [one] Vittorie: { $won } in { $games } partita
        [many] Vittorie: { $won } nelle ultime { $games } di partite
       *[other] Vittorie: { $won } nelle ultime { $games } partite
    }
outcome-won = Vinta
outcome-coached = Vinta, assistita
outcome-givenUp = Abbandonata
outcome-restarted = Ricominciata
outcome-setAside = Messa da parte
outcome-never-winnable = Impossibile
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } mossa · { $time } · precisione { $accuracy }
        [many] { $moves } di mosse · { $time } · precisione { $accuracy }
       *[other] { $moves } mosse · { $time } · precisione { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } mossa · { $time }
        [many] { $moves } di mosse · { $time }
       *[other] { $moves } mosse · { $time }
    }
statistics-replay = Rigioca questa smazzata
statistics-resume = Riprendi questa partita
recent-question = Abbandonare la partita in corso?
recent-gives-up =
    { $moves ->
        [one] Hai già fatto { $moves } mossa in un’altra partita a { GAME($game) }. Conterà come abbandonata finché non la riprendi da Partite recenti.
        [many] Hai già fatto { $moves } di mosse in un’altra partita a { GAME($game) }. Conterà come abbandonata finché non la riprendi da Partite recenti.
       *[other] Hai già fatto { $moves } mosse in un’altra partita a { GAME($game) }. Conterà come abbandonata finché non la riprendi da Partite recenti.
    }
recent-confirm = Continua
statistics-reset = Azzera…
statistics-reset-question = Azzerare le statistiche?
statistics-reset-warning =
    { $finished ->
        [one] Verranno cancellati i record e le serie di { GAME($game) }, relativi a { $finished } partita conclusa.
        [many] Verranno cancellati i record e le serie di { GAME($game) }, relativi a { $finished } di partite concluse.
       *[other] Verranno cancellati i record e le serie di { GAME($game) }, relativi a { $finished } partite concluse.
    }
statistics-reset-recent =
    { $games ->
        [one] Sparirà anche { $games } partita recente. Restano le partite in corso e il calendario delle sfide.
        [many] Spariranno anche { $games } di partite recenti. Restano le partite in corso e il calendario delle sfide.
       *[other] Spariranno anche { $games } partite recenti. Restano le partite in corso e il calendario delle sfide.
    }
statistics-reset-way-back = Potrai ripristinare tutto, fino al prossimo azzeramento.
statistics-reset-again = Potrai ripristinare questi dati, ma quelli azzerati la volta scorsa andranno persi per sempre.
statistics-take-back-reset = Ripristina le statistiche
statistics-reset-taken-back = Le statistiche sono tornate, con tutto ciò che hai giocato nel frattempo.
statistics-reset-confirm = Azzera

progress-win-rate = Vittorie, partita dopo partita
progress-win-rate-key =
    { $games ->
        [one] Ogni punto è la tua percentuale di vittorie in { $games } partita fino a quel momento.
        [many] Ogni punto è la tua percentuale di vittorie nelle ultime { $games } di partite fino a quel momento.
       *[other] Ogni punto è la tua percentuale di vittorie nelle ultime { $games } partite fino a quel momento.
    }
progress-before-that =
    { $games ->
        [one] Vittorie prima delle partite più recenti: { $won } su { $games }.
        [many] Vittorie prima delle partite più recenti: { $won } su { $games }.
       *[other] Vittorie prima delle partite più recenti: { $won } su { $games }.
    }
progress-accuracy = Precisione
progress-no-reviews = Analizza una partita e qui vedrai la tua precisione.
progress-accuracy-chart =
    { $games ->
        [one] Precisione in { $games } partita analizzata: { $latest }.
        [many] Precisione media in { $games } di partite analizzate: { $mean }. Nell’ultima: { $latest }.
       *[other] Precisione media in { $games } partite analizzate: { $mean }. Nell’ultima: { $latest }.
    }
progress-levels = Partite recenti per livello
progress-level = Livello
progress-finished = Concluse
progress-no-level = Altre smazzate
progress-mistakes = I tuoi errori più frequenti
progress-mistake-count =
    { $count ->
        [one] { $count } volta · leggi il consiglio
        [many] { $count } di volte · leggi il consiglio
       *[other] { $count } volte · leggi il consiglio
    }
progress-puzzles =
    { $puzzles ->
        [one] Prova { $puzzles } enigma in attesa
        [many] Prova { $puzzles } di enigmi in attesa
       *[other] Prova { $puzzles } enigmi in attesa
    }
mistake-homeTooSoon = A casa troppo presto
mistake-passedOverAPlay = Una mossa trascurata
mistake-spentAGap = Uno spazio sprecato
mistake-needlessCard = Una carta giocata a vuoto
mistake-wrongRun = La scala sbagliata

daily-streak =
    { $days ->
        [0] Ancora nessuna serie
        [1] Serie di { $days } giorno
       *[other] Serie di { $days } giorni
    }
daily-streak-over = Nessuna serie in corso
daily-total =
    { $days ->
        [one] { $days } giorno vinto
        [many] { $days } di giorni vinti
       *[other] { $days } giorni vinti
    }
daily-trophy = Vinte tutte le sfide di { $month }
daily-play = Gioca la sfida di oggi
daily-continue = Continua la sfida di oggi
daily-again = Apri la sfida di oggi
daily-earlier = Mese precedente
daily-later = Mese successivo
daily-day =
    { $state ->
        [won] { $date }, sfida vinta
        [started] { $date }, in corso
       *[fresh] { $date }
    }
