### Italian, model-translated.

coach-title = Coach
coach-questions = Chiedi al coach
ask-advice = Consiglio
ask-whyNot = E se…?
ask-peek = Sbircia
ask-solution = Risolvi
ask-canWin = Posso ancora vincere?
ask-winningMove = Mostra mossa vincente
ask-mistake = Dove ho sbagliato?
ask-watch = Guarda la soluzione
ask-timeline = Mosse

peek-will-mark = «Sbircia» guarda le carte coperte. Se lo usi, questa smazzata risulta sbirciata: la vittoria conta, ma non vale per i record.
peek-is-marked = «Sbircia» guarda le carte coperte. Questa smazzata è sbirciata: la vittoria conta, ma non vale per i record.
peek-will-mark-deal = «Sbircia» guarda le carte coperte. La tua vittoria resta, ma poi un’altra vittoria in questa smazzata non varrà per i record.
peek-nothing-hidden = In questo gioco non ci sono carte coperte, quindi queste risposte non contano come sbirciate.
coach-is-won = Questa partita è vinta. Analizzala, o ripercorri le mosse.

advice-terms = Il consiglio si basa solo sulle carte che hai visto, quindi la vittoria vale anche per i record.
advice-ask = Cosa mi conviene giocare?
advice-no-way = Il coach non vede come proseguire da qui.
advice-ways = Mosse tra cui scegliere
advice-best = La mossa migliore.
advice-other = Un’altra mossa.
advice-show-plan = Mostra tutto il piano
why-not-choose = Perché non questa? Scegli una mossa per vederne la probabilità e il costo. Non viene giocata.
chance-certain = Vittoria sicura: { $chance }.
chance-excellent = Ottime probabilità: { $chance }.
chance-good = Buone probabilità: { $chance }.
chance-even = Circa una possibilità su due: { $chance }.
chance-poor = Poche probabilità: { $chance }.
chance-slim = Pochissime probabilità: { $chance }.
chance-none = Da qui non c’è modo di vincere.
chance-points = Aspettati di chiudere intorno a { $points }.
chance-under = meno dell’{ $share }
chance-over = più del { $share }
stock-map = Il mazzo, in ordine di pesca.
    .reach = Pescando puoi raggiungere: { CARD($cards, form: "the") }.
goal-turnUp = Obiettivo: scoprire una carta { PILE($pile, form: "in") }.
goal-lastHidden = Obiettivo: arrivare all’ultima carta coperta { PILE($pile, form: "in") }.
goal-look = Obiettivo: vedere altre carte del mazzo.
goal-deal = Obiettivo: prepararsi al prossimo giro.
goal-win = Obiettivo: vincere la partita.
goal-points = Obiettivo: portare a casa altre carte.
goal-onward = Obiettivo: far avanzare la partita.
via-empties = Strada facendo, togli tutte le carte { PILE($pile, form: "da") }.
via-joins = Unisci { CARD($card, form: "the") } al suo seme.
via-finishes = Completa un seme.
not-this =
    { $move ->
        [draw] Non pescare dal mazzo.
        [home] Non portare a casa { CARD($card, form: "the") }.
        [onto] Non mettere { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Non spostare { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
weighed-good = Vale quanto la migliore, o quasi: { $chance }.
weighed-worse = Così la probabilità è { $after }; con la mossa migliore resta { $before }.
    .points = Così chiudi intorno a { $after }; con la mossa migliore, a { $before }.
drawback-takesPlace = Così occupi { CARD($on, form: "the") }, l’unico posto per { CARD($card, form: "the") }.
    .unseen = Così occupi { CARD($on, form: "the") }, l’unico posto per { CARD($card, form: "the") } quando uscirà.
drawback-fillsGap = Così riempi l’unica colonna vuota, che serve { CARD($card, form: "a") }.
    .unseen = Così riempi l’unica colonna vuota, che potrebbe servire { CARD($card, form: "a") } quando uscirà.
drawback-fillsLastCell = Così riempi l’ultima cella libera, che serve { CARD($card, form: "a") }.
drawback-goesHomeEarly = Così { CARD($card, form: "the") } resta senza una carta su cui posarsi.
    .unseen = Così { CARD($card, form: "the") }, quando uscirà, non avrà una carta su cui posarsi.
drawback-covers = Così copri { CARD($card, form: "the") }, che deve andare a casa.
drawback-buries = Così seppellisci { CARD($card, form: "the") }, che si poteva giocare prima.
drawback-putsOutOfReach = Così, pescando, non arriverai più { CARD($card, form: "a") }.
drawback-leavesOutOfReach = Così, pescando, non arrivi { CARD($card, form: "a") }; con la mossa migliore sì.
drawback-digsShallower = Ci sono più carte coperte { PILE($pile, form: "in") }: comincia da lì.
drawback-spendsGap = Così occupi una colonna vuota, che la mossa migliore lascia libera.
drawback-mixesSuits = Così mescoli due semi; la mossa migliore mette questa carta sul suo.
drawback-splitsRun = Così spezzi una scala dello stesso seme.
drawback-dealsTooSoon = Così seppellisci tutte le colonne quando si può ancora andare avanti.
drawback-unknown = Così si vince meno spesso.

dead-title = Questa partita è finita.
dead-why = Nessuna mossa può più scoprire una carta nuova o far vincere.
    .points = Nessuna mossa può più scoprire una carta nuova o dare altri punti.
practice-title = Prova.
practice-terms = Qui non conta nulla, e la tua partita ti aspetta così com’era.
practice-won = Così si vince. La tua partita ti aspetta così com’era.
practice-was = Con la mossa della tua partita era { $chance }.
practice-back-to-review = Torna all’analisi
puzzle-open = Trova una mossa migliore.
puzzle-solved = Risolto.
puzzle-missed = Non era questa.
puzzle-own = Qui hai sbagliato in una delle tue partite.
puzzle-made-up = Qui è facile cadere in errore.
puzzle-going = Finora nessun danno: continua.
puzzle-comes-back = Questo enigma tornerà tra qualche giorno.
puzzle-show-answer = Mostra la risposta
puzzle-next = Prossimo enigma

coach-thinking = Il coach ci pensa…
coach-stop = Ferma
coach-winnable = Sì. Questa partita si può ancora vincere.
coach-no-mistake = Da nessuna parte. Questa partita si può ancora vincere.
coach-lost = No. Da qui nessuna strada porta alla vittoria.
coach-no-winning-move = Non ce n’è: da qui nessuna strada porta alla vittoria.
peek-unknown = Il tempo non è bastato per stabilirlo.
peek-gave-up = Impossibile stabilirlo, neanche con la ricerca più lunga.
coach-think-longer = Pensaci ancora
coach-never-winnable = Non è colpa tua. Questa smazzata era impossibile, anche giocando alla perfezione.
coach-follow = Gioca
coach-rewind = Torna qui
coach-adds-moves =
    { $moves ->
        [0] non aggiunge mosse
        [one] aggiunge { $moves } mossa
        [many] aggiunge { $moves } di mosse
       *[other] aggiunge { $moves } mosse
    }
coach-moves-left =
    { $moves ->
        [one] Ancora { $moves } mossa
        [many] Ancora { $moves } di mosse
       *[other] Ancora { $moves } mosse
    }

coach-advice =
    { $move ->
        [draw] Pesca dal mazzo.
        [home] Porta a casa { CARD($card, form: "the") }.
        [onto] Metti { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Sposta { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
move-columns = { CAPITAL(PILE($from, form: "da")) } { PILE($to, form: "a") }.
coach-later =
    { $move ->
        [draw] Più avanti, pesca dal mazzo.
        [home] Più avanti, porta a casa { CARD($card, form: "the") }.
        [onto] Più avanti, metti { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Più avanti, sposta { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
better-move =
    { $move ->
        [draw] La cosa migliore è pescare dal mazzo.
        [home] La cosa migliore è portare a casa { CARD($card, form: "the") }.
        [onto] La cosa migliore è mettere { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] La cosa migliore è spostare { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
better-draws =
    { $draws ->
        [1] La cosa migliore è pescare una volta.
       *[other] La cosa migliore è pescare { $draws } volte.
    }
coach-then =
    { $move ->
        [draw] Poi pesca dal mazzo.
        [home] Poi porta a casa { CARD($card, form: "the") }.
        [onto] Poi metti { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Poi sposta { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
coach-winning =
    { $move ->
        [draw] Per vincere, pesca dal mazzo.
        [home] Per vincere, porta a casa { CARD($card, form: "the") }.
        [onto] Per vincere, metti { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Per vincere, sposta { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
coach-losing =
    { $move ->
        [draw] Hai perso la partita alla mossa { $number }, pescando dal mazzo.
        [home] Hai perso la partita alla mossa { $number }, portando a casa { CARD($card, form: "the") }.
        [onto] Hai perso la partita alla mossa { $number }, mettendo { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Hai perso la partita alla mossa { $number }, spostando { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
coach-losing-back =
    { $back ->
        [1] Hai perso la partita con l’ultima mossa,
       *[other] Hai perso la partita { $back } mosse fa,
    } { $move ->
        [draw] pescando dal mazzo.
        [home] portando a casa { CARD($card, form: "the") }.
        [onto] mettendo { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] spostando { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
coach-you-played =
    { $move ->
        [draw] Poi hai pescato dal mazzo.
        [home] Poi hai portato a casa { CARD($card, form: "the") }.
        [onto] Poi hai messo { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Poi hai spostato { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }
review-played =
    { $move ->
        [draw] Hai pescato dal mazzo.
        [home] Hai portato a casa { CARD($card, form: "the") }.
        [onto] Hai messo { CARD($card, form: "the") } { CARD($onto, form: "su") }.
       *[gap] Hai spostato { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }

reason-winsGame = Così vinci la partita.
reason-finishesSuit = Così completi un seme.
reason-buildsFoundation = Sul tavolo non serve più.
reason-freesToMove = Così potrai spostare { CARD($card, form: "the") }.
reason-uncoversPlace = Così liberi { CARD($on, form: "the") }, dove andrà { CARD($card, form: "the") }.
reason-emptiesColumn = Così svuoti una colonna per { CARD($card, form: "the") }.
reason-freesCell = Così liberi una cella per { CARD($card, form: "the") }.
reason-makesPlace = Così fai posto { CARD($card, form: "a") }.
reason-bringsBackToHold = Questa carta torna giù per fare da appoggio { CARD($card, form: "a") }.
reason-clearsCellBeforeDeal = Così la carta lascia la cella prima che il prossimo giro la copra.
reason-regroupsStock = Così cambiano le carte che escono al prossimo passaggio.
reason-drawsTowards =
    { $draws ->
        [1] Così esce { CARD($card, form: "the") }.
       *[other] Pescando { $draws } volte arrivi { CARD($card, form: "a") }.
    }
reason-dealsCard = Così arriva { CARD($card, form: "the") }.
reason-keepsWinning = È il prossimo passo verso la vittoria.
reason-safeToFoundation = Non c’è rischio: non servirà da appoggio a nessuna carta.
reason-buildsTowards = Così poi potrai giocare { CARD($card, form: "the") }.
reason-bringsIntoReach = Così, pescando, potrai arrivare { CARD($card, form: "a") }.
reason-preparesToTurnUp = È un passo per spostare { CARD($card, form: "the") } e scoprire una carta.
reason-preparesToClearCell = È un passo per giocare { CARD($card, form: "the") } prima che un giro ne copra la cella.

line-position = Posizione
line-progress = { $at } di { $last }
line-latest = Hai giocato fin qui.
line-solved = E la partita è vinta. La tua è come l’hai lasciata.
line-starts-back =
    { $moves ->
        [one] La soluzione parte da { $moves } mossa fa, prima che la partita fosse persa.
        [many] La soluzione parte da { $moves } di mosse fa, prima che la partita fosse persa.
       *[other] La soluzione parte da { $moves } mosse fa, prima che la partita fosse persa.
    }
line-step-back = Mossa precedente
line-step-on = Mossa successiva
line-play = Riproduci
line-pause = Pausa
line-play-from-here = Gioca da qui

glance-chance = Coach: { $chance } di probabilità
glance-winnable = Si può
    .spoken = Sbircia: si può vincere
glance-lost = Persa
    .spoken = Coach: partita persa
glance-unknown = Incerta
    .spoken = Coach: partita incerta
