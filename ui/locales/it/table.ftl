### Italian, model-translated.

card =
    { $form ->
        [the]
            { $rank ->
                [1] l’{ rank }
                [8] l’{ rank }
                [12] la { rank }
               *[other] il { rank }
            } di { suit }
        [a]
            { $rank ->
                [1] all’{ rank }
                [8] all’{ rank }
                [12] alla { rank }
               *[other] al { rank }
            } di { suit }
        [su]
            { $rank ->
                [1] sull’{ rank }
                [8] sull’{ rank }
                [12] sulla { rank }
               *[other] sul { rank }
            } di { suit }
       *[other] { rank } di { suit }
    }
rank =
    { $form ->
        [indefinite]
            { $rank ->
                [1] un asso
                [11] un fante
                [12] una donna
                [13] un re
               *[other] un { $rank }
            }
       *[other]
            { $rank ->
                [1] asso
                [11] fante
                [12] donna
                [13] re
               *[other] { $rank }
            }
    }
suit =
    { $suit ->
        [clubs] fiori
        [diamonds] quadri
        [hearts] cuori
       *[spades] picche
    }
pile =
    { $form ->
        [title]
            { $role ->
                [stock] Mazzo
                [waste] Scarti
                [foundation] Casa di { suit }
                [finished] Seme completato { $number }
                [cell] Cella { $number }
                [freeCell] Cella libera { $number }
               *[column] Colonna { $number }
            }
        [da]
            { $role ->
                [stock] dal mazzo
                [waste] dagli scarti
                [foundation] dalla casa di { suit }
                [finished] dal seme completato { $number }
                [cell] dalla cella { $number }
                [freeCell] dalla cella libera { $number }
               *[column] dalla colonna { $number }
            }
        [a]
            { $role ->
                [stock] al mazzo
                [waste] agli scarti
                [foundation] alla casa di { suit }
                [finished] al seme completato { $number }
                [cell] alla cella { $number }
                [freeCell] alla cella libera { $number }
               *[column] alla colonna { $number }
            }
       *[in]
            { $role ->
                [stock] nel mazzo
                [waste] negli scarti
                [foundation] nella casa di { suit }
                [finished] nel seme completato { $number }
                [cell] nella cella { $number }
                [freeCell] nella cella libera { $number }
               *[column] nella colonna { $number }
            }
    }
game-klondike-1 = Klondike (1 carta)
    .short = 1 carta
game-klondike-3 = Klondike (3 carte)
    .short = 3 carte
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Spider (1 seme)
    .short = Spider 1
game-spider-2 = Spider (2 semi)
    .short = Spider 2
game-spider-4 = Spider (4 semi)
    .short = Spider 4
deal =
    { $form ->
        [the]
            { $kind ->
                [daily] la sfida del giorno { $date }
                [winnable] la smazzata vincibile n. { $number }
                [easy] la smazzata facile n. { $number }
                [medium] la smazzata media n. { $number }
                [hard] la smazzata difficile n. { $number }
                [deck] la tua smazzata personale
               *[random] la smazzata n. { $number }
            }
       *[other]
            { $kind ->
                [daily] Sfida del giorno { $date }
                [winnable] Vincibile n. { $number }
                [easy] Facile n. { $number }
                [medium] Media n. { $number }
                [hard] Difficile n. { $number }
                [deck] Smazzata personale
               *[random] Smazzata n. { $number }
            }
    }
part-settings = le impostazioni
part-seat = l’indicazione della partita aperta
part-savedGame =
    { $daily ->
        [true] la sfida del giorno salvata di { GAME($game) }
       *[false] la partita salvata di { GAME($game) }
    }
part-history = una parte della tua cronologia
part-statistics = alcune tue partite di { GAME($game) }
part-daysWon = il calendario delle sfide di { GAME($game) }

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Maiusc
key-Enter = Invio
key-Return = Invio
key-Escape = Esc
key-Space = Spazio

app-name = Baize
language-name = Italiano
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal) }
close = Chiudi
dismiss = Ignora
back = Indietro
take-back = Ripristina
back-to-game = Torna alla partita

bar-label = Azioni
bar-change-game = Giochi, livelli e numeri di smazzata
bar-deal-kind =
    { $kind ->
        [daily] Sfida · { $date }
        [winnable] Vincibile
        [easy] Facile
        [medium] Media
        [hard] Difficile
        [deck] Personale
       *[random] N.
    }
bar-today = Sfida di oggi
    .won = Sfida di oggi vinta: apri il calendario
bar-moves = Mosse
bar-time = Tempo
bar-score = Punti
bar-run = Insieme
bar-preview = Anteprima
bar-practice = Prova
bar-paused = In pausa
action-new = Nuova
    .full = Nuova partita
action-restart = Da capo
action-undo = Annulla
action-redo = Ripeti
action-hint = Aiuto
action-pause = Pausa
action-resume = Riprendi
action-finish = Finisci
    .full = Finisci la partita
action-coach = Coach
action-review = Analisi
    .full = Analizza la partita
action-menu = Menu
with-keys = { $name } ({ $keys })

welcome-question = Ciao! Come vuoi giocare?
welcome-classic = Classico
    .note = Smazzate a caso, aiuti semplici
welcome-helpful = Facilitato
    .note = Smazzate vincibili, aiuti da esperto, finale rapido
    .chosen = Le prossime smazzate saranno vincibili. Il resto è nelle Impostazioni.
tip-sendHome = Tocca due volte il tavolo, o fai clic destro, per portare a casa tutte le carte sicure.
    .offer = Prova
tip-coach = Il coach può mostrarti la mossa migliore, e senza sbirciare.
    .offer = Chiedi
tip-winnable = Alcune smazzate sono impossibili. Baize può darti solo quelle vincibili.
    .offer = Scegli
tip-daily = Ogni giorno c’è una sfida vincibile, uguale per tutti.
    .offer = Gioca
tip-earlyFinish = Ormai resta solo da pescare. Il finale rapido può farlo per te.
    .offer = Attiva

why-notOnTop = Di questa pila si può spostare solo la carta in cima.
why-notARun = Le carte che ha sopra non sono in scala: spostale prima.
why-notOneSuit = Solo una scala dello stesso seme si sposta tutta insieme.
why-rankOnly = { CAPITAL(CARD($on, form: "su")) } va solo { RANK($rank, form: "indefinite") }.
why-noRank = Per spostare { CARD($card, form: "the") } serve { RANK($rank, form: "indefinite") } o una colonna vuota.
why-onlyColumns = Le carte possono andare solo in una colonna. Un seme completo esce da solo.
why-gapBeforeDeal = Metti una carta in ogni colonna vuota prima di distribuire.
why-staysHome = In questo gioco le carte non lasciano più la casa.
why-takesNothing = Le carte possono andare solo in una colonna o in una casa.
why-oneInACell = In una cella libera sta una sola carta, presa da una colonna.
why-tooLong =
    { $most ->
        [one] Ora puoi spostare solo { $most } carta alla volta. Con celle libere e colonne vuote ne sposti di più.
        [many] Ora puoi spostare solo { $most } di carte alla volta. Con celle libere e colonne vuote ne sposti di più.
       *[other] Ora puoi spostare solo { $most } carte alla volta. Con celle libere e colonne vuote ne sposti di più.
    }
why-gap =
    { $isDealt ->
        [true] In questa smazzata, in una colonna vuota va solo { RANK($rank, form: "indefinite") }.
       *[false] In una colonna vuota va solo un re.
    }
why-column = { CAPITAL(CARD($on, form: "su")) } va solo { CARD($cards, form: "the", list: "or") }.
why-nothingBuilds = { CAPITAL(CARD($on, form: "su")) } non va nessuna carta.
why-foundation = La sua casa aspetta prima { CARD($card, form: "the") }.
why-oneAtATime = Le carte vanno a casa una alla volta.
why-noPlace = { CAPITAL(CARD($card, form: "the")) } va solo { CARD($cards, form: "su", list: "or") }.
why-needsGap = Per { CARD($card, form: "the") } serve una colonna vuota.

notice-restarted = Partita ricominciata.
notice-gave-up =
    { $moves ->
        [one] Hai abbandonato { DEAL($deal, form: "the") } dopo { $moves } mossa.
        [many] Hai abbandonato { DEAL($deal, form: "the") } dopo { $moves } di mosse.
       *[other] Hai abbandonato { DEAL($deal, form: "the") } dopo { $moves } mosse.
    }
notice-set-aside =
    { $moves ->
        [one] Hai messo da parte { DEAL($deal, form: "the") } dopo { $moves } mossa.
        [many] Hai messo da parte { DEAL($deal, form: "the") } dopo { $moves } di mosse.
       *[other] Hai messo da parte { DEAL($deal, form: "the") } dopo { $moves } mosse.
    }
notice-gave-way = In cambio hai abbandonato { DEAL($deal, form: "the") }, che trovi in Partite recenti.
notice-to-beat =
    { $moves ->
        [one] Risultato da battere: { $moves } mossa, { $time }.
        [many] Risultato da battere: { $moves } di mosse, { $time }.
       *[other] Risultato da battere: { $moves } mosse, { $time }.
    }
notice-ignored-keys = Baize non riconosce questa parte del link e l’ha ignorata: { $keys }
notice-left-daily = Questa partita ti aspettava, e la sfida del giorno è salvata. Premi ancora Nuova per avere altre carte.
notice-taken-back = Riecco la tua partita.
notice-none-safe = { CAPITAL(CARD($card, form: "the")) } può ancora servire dov’è. Tocca la carta per portarla a casa lo stesso.
notice-none-home = Per ora nessuna carta può andare a casa.
notice-spent = Il mazzo è esaurito: era l’ultimo passaggio.
notice-copied = Copiato.
notice-not-copied = Impossibile accedere agli appunti. Ecco il testo: { $text }
notice-sound-on = Audio attivato.
notice-sound-off = Audio disattivato.
notice-only-looking = Stai guardando un’altra posizione.
notice-picking = Ricerca di una smazzata del tuo livello…
    .cancel = Annulla
notice-making-puzzle = Ricerca di un enigma…
notice-no-puzzle = Stavolta non è uscito nessun enigma. Riprova.
notice-agnes = Le case partono dalla carta base, e dopo il re viene l’asso. Ogni giro copre le celle, quindi svuotale prima.
    .offer = Regole
clock-running = Il tempo scorre.
clock-paused = In pausa.
saving-failing = Salvataggio sospeso: la memoria è piena o bloccata. Puoi continuare a giocare, Baize riproverà.
saving-newerData = Salvataggio sospeso: le tue partite vengono da un Baize più recente e restano intatte. Aggiorna Baize.
saving-otherCopy = Salvataggio sospeso: è aperta un’altra copia di Baize, ed è quella a conservare le tue partite.

score-is = Punteggio: { $points }.
score-total = Totale Vegas finora: { $points }.
score-none = Questa partita non mostra un punteggio.
deck-no-record = Una partita con una smazzata personale è contata a parte e non stabilisce record.

win-title = Hai vinto!
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = Record
win-best = Migliore: { $value }
win-to-beat = Da battere: { $value }
win-beats = Meglio di { $value }
win-led = Questa partita è iniziata con le mosse di un link, quindi non vale per i record.
win-peeked = Questa smazzata è stata sbirciata: la vittoria conta, ma non vale per i record.
win-play-again = Rigioca
win-copy = Copia risultato
win-share = Invia risultato
win-comparing = Il coach sta provando questa smazzata…
review-accuracy = Precisione { $accuracy }
win-adviser-lost = Senza sbirciare, il coach ha perso questa smazzata.
win-adviser-won =
    { $moves ->
        [one] Senza sbirciare, il coach l’ha vinta in { $moves } mossa.
        [many] Senza sbirciare, il coach l’ha vinta in { $moves } di mosse.
       *[other] Senza sbirciare, il coach l’ha vinta in { $moves } mosse.
    }
win-coach-beaten =
    { $moves ->
        [one] L’hai battuto di { $moves } mossa.
        [many] L’hai battuto di { $moves } di mosse.
       *[other] L’hai battuto di { $moves } mosse.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, sfida del giorno { $date }.
result-won =
    { $moves ->
        [one] Vinta in { $moves } mossa, { $time }.
        [many] Vinta in { $moves } di mosse, { $time }.
       *[other] Vinta in { $moves } mosse, { $time }.
    }
result-passes =
    { $passes ->
        [one] Con limite di { $passes } passaggio.
        [many] Con limite di { $passes } di passaggi.
       *[other] Con limite di { $passes } passaggi.
    }
result-help-none = Senza aiuti.
result-help-hints = Con qualche aiuto.
result-help-advice = Con i consigli del coach.
result-help-peeked = Sbirciando le carte coperte.
result-code = Per giocarla, incolla questo in Baize:

table-label = Tavolo
table-base = Base
table-deals-left =
    { $deals ->
        [one] { $deals } giro
        [many] { $deals } giri
       *[other] { $deals } giri
    }
table-passes-left =
    { $passes ->
        [one] { $passes } volta
        [many] { $passes } volte
       *[other] { $passes } volte
    }
table-rank-order = Base: { RANK($base) }. Ordine delle case: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, nessuna carta
pile-empty-takes = { PILE($pile, form: "title") }, nessuna carta, accetta { RANK($rank, form: "indefinite") }
pile-empty-stock = { PILE($pile, form: "title") }, nessuna carta. Rigira gli scarti
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, ancora { $deals } giro
        [many] { PILE($pile, form: "title") }, ancora { $deals } di giri
       *[other] { PILE($pile, form: "title") }, ancora { $deals } giri
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Ancora { $passes } passaggio
        [many] { $label }. Ancora { $passes } di passaggi
       *[other] { $label }. Ancora { $passes } passaggi
    }
pile-spent = { PILE($pile, form: "title") }, esaurito
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carta
        [many] { PILE($pile, form: "title") }, { $cards } di carte
       *[other] { PILE($pile, form: "title") }, { $cards } carte
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } carta, di cui { $hidden } a faccia in giù
        [many] { PILE($pile, form: "title") }, { $cards } di carte, di cui { $hidden } a faccia in giù
       *[other] { PILE($pile, form: "title") }, { $cards } carte, di cui { $hidden } a faccia in giù
    }

play-new-deal = Carte distribuite.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, dopo { $moves } mossa.
        [many] { GAME($game) }, { DEAL($deal) }, dopo { $moves } di mosse.
       *[other] { GAME($game) }, { DEAL($deal) }, dopo { $moves } mosse.
    }
play-jumped = Il tavolo è a un’altra mossa.
play-drew = Hai pescato { CARD($card, form: "the") }.
play-recycled = Scarti rigirati.
play-dealt = Giro distribuito.
play-draw-undone = Pescata annullata.
play-showing = In vista: { CARD($cards) }.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } { PILE($to, form: "in") }.
        [one] { CAPITAL(CARD($card)) }, con { $others } carta sopra, { PILE($to, form: "in") }.
        [many] { CAPITAL(CARD($card)) }, con { $others } di carte sopra, { PILE($to, form: "in") }.
       *[other] { CAPITAL(CARD($card)) }, con { $others } carte sopra, { PILE($to, form: "in") }.
    }
play-move-undone =
    { $others ->
        [0] Mossa annullata: { CARD($card, form: "the") } torna { PILE($to, form: "in") }.
        [one] Mossa annullata: { CARD($card, form: "the") }, con { $others } carta sopra, torna { PILE($to, form: "in") }.
        [many] Mossa annullata: { CARD($card, form: "the") }, con { $others } di carte sopra, torna { PILE($to, form: "in") }.
       *[other] Mossa annullata: { CARD($card, form: "the") }, con { $others } carte sopra, torna { PILE($to, form: "in") }.
    }
play-turned-up = Hai scoperto { CARD($card, form: "the") }.
play-gathered =
    { $suits ->
        [one] { $suits } seme completato.
        [many] { $suits } di semi completati.
       *[other] { $suits } semi completati.
    }
play-more-home =
    { $cards ->
        [one] Ancora { $cards } carta a casa.
        [many] Ancora { $cards } di carte a casa.
       *[other] Ancora { $cards } carte a casa.
    }
play-holding = In mano: { CARD($card) }. Può andare { PILE($piles, form: "in", list: "or") }.
play-does-not-fit = Non può andare { PILE($pile, form: "in") }.
play-put-back = Carta rimessa a posto.
play-no-move = { CAPITAL(CARD($card, form: "the")) } non ha mosse.
play-not-home-yet = { CAPITAL(CARD($card, form: "the")) } per ora non può andare a casa.
play-nothing-to-draw = Non c’è niente da pescare.
play-can-finish = Ora puoi finire la partita: premi A.
play-hint =
    { $move ->
        [draw] Aiuto: pesca dal mazzo.
        [home] Aiuto: porta a casa { CARD($card, form: "the") }.
        [onto] Aiuto: metti { CARD($card, form: "the") } { CARD($onto, form: "su") }, { PILE($from, form: "da") } { PILE($to, form: "a") }.
       *[gap] Aiuto: sposta { CARD($card, form: "the") } { PILE($to, form: "in") }.
    }

reason-goesHome = Può andare nella sua casa.
reason-turnsUpCard = Così giri una carta coperta.
reason-uncovers = Così liberi { CARD($card, form: "the") }.
reason-freesForFoundation = Così { CARD($card, form: "the") } potrà andare a casa.
reason-leavesGap = Così svuoti una colonna.
reason-joinsSuit = Così si unisce al suo seme e allunga la scala.
reason-fillsGapToDeal = Così riempi uno spazio: prima del prossimo giro serve una carta in ogni colonna.
reason-leavesWaste = Così metti in gioco una carta degli scarti.
reason-leavesCell = Così togli una carta dalla sua cella.
reason-stockHasPlay = Pesca: nel mazzo c’è una carta giocabile.
reason-looksThroughStock = Così vedi altre carte del mazzo, e non costa nulla.
reason-dealsNewCards = Così arrivano carte nuove, e non c’è altro che convenga giocare prima.
reason-nothingBeforeDeal = Distribuisci: non ci sono mosse utili da fare prima.

number-empty = Scrivi prima un numero di smazzata.
number-notADigit = Un numero di smazzata ha solo cifre, e «{ $found }» non è una cifra.
number-negative = Un numero di smazzata non può essere negativo.
number-misplacedSeparator = Un numero di smazzata è intero, e qui «{ $found }» non separa le migliaia.
number-tooLarge = È troppo alto: l’ultima smazzata è la { $last }.
number-tooLong = È troppo lungo per essere un numero di smazzata.

deck-size =
    { $count ->
        [one] Questo gioco richiede { $count } carta.
        [many] Questo gioco richiede { $count } di carte.
       *[other] Questo gioco richiede { $count } carte.
    }
deck-short =
    { $cards ->
        [one] Ti manca { $cards } carta.
        [many] Ti mancano { $cards } di carte.
       *[other] Ti mancano { $cards } carte.
    }
deck-missing = Da inserire: { CARD($cards, list: "plain") }.
    .some = Mancano, tra le altre: { CARD($cards, list: "plain") }.
deck-extra = Di troppo: { CARD($cards, list: "plain") }.

file-unreadable = Impossibile leggere il file.
file-tooLarge = Il file è troppo grande: un backup occupa al massimo { $size }.
file-empty = Il file è vuoto.
file-notText = Non è un file di testo, quindi non è un backup di Baize.
file-tooDeep =
    { $limit ->
        [one] Il file ha più di { $limit } livello di annidamento, cosa che in un backup non succede.
        [many] Il file ha più di { $limit } di livelli di annidamento, cosa che in un backup non succede.
       *[other] Il file ha più di { $limit } livelli di annidamento, cosa che in un backup non succede.
    }
file-cutShort = Il file è incompleto. Prova a copiarlo di nuovo.
file-notJson = Il file non è un JSON valido: vedi riga { $line }, colonna { $column }.
file-notBaize = Il file non è un backup di Baize.
file-quotedNumbers = Un altro programma ha messo tra virgolette i numeri di questo file. Esportalo di nuovo da Baize.
file-newer = Il file viene da un Baize più recente. Aggiorna l’app, poi importalo.
file-damaged = Il file è danneggiato nella parte che contiene { PART($part) }.
file-damaged-at = Il file è danneggiato nella parte che contiene { PART($part) }, dove si legge «{ $found }».
file-nothing-changed = Non è stato modificato nulla.

trouble-malformed = Non ha funzionato: Baize non ha capito la richiesta.
trouble-illegalMove = Qui questa mossa non è consentita.
trouble-unavailable = Ora non si può fare.
trouble-historyFull = Questa partita ha già tutte le mosse che Baize può conservare. Annullane qualcuna o ricomincia da capo.
trouble-unknownGame = Controlla il nome del gioco: Baize non lo conosce.
trouble-notADay = Controlla la data: scrivila nel formato 2026-12-25.
trouble-dayToCome = Quel giorno non è ancora arrivato.
trouble-dayAndDealDiffer = La data e il numero sono di smazzate diverse. Indica solo uno dei due.
trouble-badMove = La mossa { $number } del link, «{ $text }», non si può giocare. Non è stato cambiato nulla.
trouble-notACard = «{ $text }» non è una carta. Scrivi il valore e poi il seme, in notazione inglese, come 7H, 10D o Q♠.
trouble-boardInPlay = Non è una posizione iniziale. Le celle libere devono essere vuote, con sette carte in ognuna delle prime quattro colonne e sei nelle altre.
trouble-deckTooLong = È davvero troppo lungo per essere una smazzata.
trouble-badPasses = Solo il Klondike può limitare i passaggi, a 1, 2 o 3, e mai in una sfida del giorno.
trouble-twoDeals = Il link contiene una smazzata personale e anche un numero o una data. Indica solo una delle due cose.
trouble-movesWithoutDeal = Il link contiene delle mosse, ma non dice di quale smazzata.
trouble-badCode = Il link è troncato o è stato modificato. Copialo di nuovo per intero.
trouble-tooLongForLink = Questa partita ha troppe mosse per un link. Esporta invece un backup.
trouble-gameGone = Quella partita non è più tra le recenti.
trouble-gameDamaged = Le mosse di quella partita sono danneggiate, quindi non si può aprire.
trouble-host = Non ha funzionato: il sistema l’ha impedito. Se stavi salvando un file, prova in un’altra posizione.
trouble-searchFailed = La ricerca non è partita, o si è interrotta.
trouble-retry = Riprova
trouble-not-loaded = Impossibile caricare una parte di Baize. Controlla la connessione e riprova.
trouble-reload = Ricarica
trouble-unexpected = Qualcosa è andato storto. Se succede ancora, chiudi Baize e riaprilo.
trouble-bad-link = Impossibile aprire quella smazzata.
damage-total = I dati salvati erano danneggiati. Non c’era nessuna copia integra, quindi Baize riparte da zero. Il file danneggiato è conservato a parte.
damage-partial = I dati salvati erano danneggiati. È stato recuperato tutto tranne { PART($lost) }. Il file danneggiato è conservato a parte.
damage-mended = I dati salvati erano danneggiati. È stata recuperata l’ultima copia integra; manca al massimo la tua ultima mossa. Il file danneggiato è conservato a parte.
