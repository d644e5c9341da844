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
blurb-freecell = Niente di nascosto, e quattro celle libere
blurb-spider-1 = Due mazzi, solo picche: il più tranquillo
blurb-spider-2 = Picche e cuori
blurb-spider-4 = Tutti e quattro i semi, difficile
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
    .note = Ha una soluzione, ed è quella che perdona di più.
level-medium = Media
    .note = Ha una soluzione, ma alcune scelte contano.
level-hard = Difficile
    .note = Ha una soluzione, ma di rado riesce al primo colpo.
games-this-deal = Questa smazzata
games-copy-number = Copia numero
games-copy-link = Copia link
games-by-number = Scegli per numero una smazzata di { GAME($game) }
games-takes = Numero, link o codice
games-play = Gioca
carry-title = Continua su un altro dispositivo
carry-link = Apri questo link sull’altro dispositivo, o incollalo lì in Baize, in Giochi e smazzate. Porta con sé questa partita, con le mosse e il tempo.
carry-code = Incolla questo codice in Baize sull’altro dispositivo, in Giochi e smazzate. Porta con sé questa partita, con le mosse e il tempo.
carry-stays = La partita resta anche qui. Se poi importi il backup di un dispositivo nell’altro, conta una volta sola.
carry-copy-code = Copia codice
carry-share = Condividi

terms-title = Punti e passaggi
    .note = Standard o Vegas, e un limite al mazzo
scoring-none = Nessuno
    .note = Si vedono solo le mosse e il tempo.
scoring-standard = Standard
    .note = Punti per ogni carta che giochi, nel Klondike e nello Spider.
    .best = Record di punti
scoring-timed = A tempo
    .note = Come Standard, ma nel Klondike il tempo costa punti e una vittoria rapida dà un bonus.
    .best = Record di punti a tempo
scoring-vegas = Vegas
    .note = Ogni nuova partita di Klondike costa { 52 }, e ogni carta portata a casa rende { 5 }. Sono soldi finti, con un totale progressivo.
    .best = Record Vegas
terms-passes = Passaggi
    .note = Quante volte puoi scorrere il mazzo nelle nuove partite di Klondike. Le sfide del giorno non hanno limite.
    .vegas = Vegas concede un passaggio a 1 carta e tre a 3 carte. Le sfide del giorno non hanno limite.
terms-unlimited = Senza limite

deck-title = Smazzata personale
    .note = Incolla una smazzata, o copiala da carte vere
deck-about = Tocca le carte di una smazzata di { GAME($game) }, o incollale qui sotto. Procedi colonna per colonna, partendo dalla carta sotto le altre, e finisci con il mazzo, se c’è.
deck-count = Carte inserite: { $entered } su { $all }
deck-clear = Svuota
deck-take-last = Togli l’ultima
deck-copy = Copia le carte

stuck-title = Vicolo cieco?
stuck-no-moves = Da qui non c’è nessuna mossa possibile.
stuck-other-moves = Non ci sono aiuti da darti, ma restano altre mosse valide, e una potrebbe servire.
stuck-show-way = Mostrami una strada
stuck-ask = Sbircia: posso ancora vincere?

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
    .note = Sbircia le carte coperte dopo ogni mossa. Le smazzate giocate così risultano sbirciate e non valgono per i record
switch-stockMap = Mappa del mazzo
    .note = Mostra le carte del mazzo già viste, in ordine di pesca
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
backup-adds =
    { $games ->
        [one] Aggiunge { $games } partita.
        [many] Aggiunge { $games } di partite.
       *[other] Aggiunge { $games } partite.
    }
backup-carries-on =
    { $games ->
        [one] Contiene altre mosse di { $games } partita che hai qui.
        [many] Contiene altre mosse di { $games } di partite che hai qui.
       *[other] Contiene altre mosse di { $games } partite che hai qui.
    }
backup-no-news = Non contiene partite che non siano già qui.
backup-keeps = Qui non viene tolto nulla, e puoi annullare l’importazione.
backup-settings = Prendi anche le sue impostazioni
    .note = Al posto del tuo tavolo e delle altre scelte fatte qui
backup-brings-settings = Qui non hai ancora partite, quindi arrivano anche le sue impostazioni.
backup-what = Dati
backup-current = Ora
summary-won = Partite vinte
summary-unfinished = Partite non finite
summary-dailyWins = Sfide vinte
backup-imported = Backup importato.
backup-unchanged = Avevi già tutto ciò che c’è in quel backup.
backup-afterwards = Dopo
summary-played = Partite giocate
backup-take-back = Annulla l’importazione…
    .question = Tornare ai dati di prima?
    .warning = Ciò che l’ultima importazione ha aggiunto viene messo da parte, e puoi riaverlo. Tutto ciò che hai giocato qui resta.
    .done = Importazione annullata.
backup-redo = Recupera le partite accantonate…
    .question = Recuperare queste partite?
    .warning = Si aggiungono a quelle che ci sono ora. Non viene tolto nulla.
    .done = Le partite sono tornate.
backup-mayBeErased = Questo browser può cancellare le tue partite dopo una settimana di assenza. Esporta un backup per conservarle. Anche installare Baize le protegge: prima esporta, poi importa nell’app installata.
backup-leftBehind = Hai già giocato a Baize nel browser? Quelle partite sono ancora lì. Esporta lì un backup e importalo qui.

statistics-played = Giocate
statistics-won = Vinte
statistics-lost = Perse
statistics-unfinished = Non finite
statistics-all = Tutte
statistics-win-rate = % vittorie
statistics-streak = Serie
statistics-best-streak = Serie migliore
statistics-fewest-moves = Min. mosse
statistics-average-time = Tempo medio
statistics-best-time = Miglior tempo
statistics-vegas-total = Totale Vegas
statistics-numbered = Numerate
statistics-own-deck = Personali
statistics-none = –
statistics-recent = Partite recenti
statistics-empty = Qui comparirà ogni partita che giochi.
statistics-recent-key = Tocca una partita persa o non finita per riprenderla, o una vinta per rigiocarne la smazzata. Il grafico accanto apre l’analisi.
statistics-no-such = Non c’è nessuna partita di questo tipo.
statistics-more = Mostra altre
statistics-unlisted =
    { $games ->
        [one] Conta anche { $games } partita di quando Baize non le elencava ancora tutte.
        [many] Contano anche { $games } di partite di quando Baize non le elencava ancora tutte.
       *[other] Contano anche { $games } partite di quando Baize non le elencava ancora tutte.
    }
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
outcome-peeked = Vinta, sbirciata
outcome-lost = Persa
outcome-unfinished = Non finita
outcome-neverWinnable = Impossibile
outcome-points = { $outcome } · punti: { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } tentativo precedente
        [many] { $tries } di tentativi precedenti
       *[other] { $tries } tentativi precedenti
    }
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
        [one] Hai già fatto { $moves } mossa in un’altra partita di { GAME($game) }. Conterà come persa finché non la riprendi da Partite recenti.
        [many] Hai già fatto { $moves } di mosse in un’altra partita di { GAME($game) }. Conterà come persa finché non la riprendi da Partite recenti.
       *[other] Hai già fatto { $moves } mosse in un’altra partita di { GAME($game) }. Conterà come persa finché non la riprendi da Partite recenti.
    }
recent-confirm = Continua
statistics-reset = Azzera…
statistics-reset-question = Azzerare le statistiche?
statistics-reset-warning =
    { $games ->
        [one] Verrà cancellata { $games } partita di { GAME($game) }, con i record e le serie.
        [many] Verranno cancellate { $games } di partite di { GAME($game) }, con i record e le serie.
       *[other] Verranno cancellate { $games } partite di { GAME($game) }, con i record e le serie.
    }
statistics-reset-way-back = La partita sul tavolo e il calendario restano. Puoi annullare in qualsiasi momento.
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
skill-title = Tu e il coach
skill-deals = Smazzate
skill-you = Vinte da te
skill-coach = Vinte dal coach
skill-chart = La tua percentuale di vittorie meno quella del coach, in punti: { $gap }
skill-key = Anche il coach gioca ogni tua smazzata, senza sbirciare né annullare, così la fortuna è uguale per entrambi. La linea è la tua percentuale di vittorie meno la sua. A zero giochi bene quanto lui.
progress-accuracy = Precisione
progress-accuracy-chart =
    { $games ->
        [one] Precisione in { $games } partita analizzata: { $latest }.
        [many] Precisione media in { $games } di partite analizzate: { $mean }. Nell’ultima: { $latest }.
       *[other] Precisione media in { $games } partite analizzate: { $mean }. Nell’ultima: { $latest }.
    }
progress-levels = Partite per livello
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
puzzles-kind = Tipo di errore
puzzles-tried = Provati
puzzles-solved = Al primo colpo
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
