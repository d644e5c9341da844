### Italian, model-translated.

review-title = Analisi
review-working = Analisi delle tue mosse…
fall-slip = La tua probabilità è scesa di più alla mossa { $number }: un’imprecisione.
fall-mistake = La tua probabilità è scesa di più alla mossa { $number }: un errore.
fall-blunder = La tua probabilità è scesa di più alla mossa { $number }: un errore grave.
fall-card = La tua probabilità è scesa di più quando hai scoperto { CARD($card, form: "the") }.
fall-cards = La tua probabilità è scesa di più con le carte scoperte dalla mossa { $number }.
fall-points = La mossa { $number } è quella che ti è costata più punti.
    .cards = A costarti più punti sono state le carte scoperte dalla mossa { $number }.

story-wellPlayed = Ben giocato: hai vinto senza un errore.
story-won = Hai vinto lo stesso.
story-won-back = La probabilità poi è risalita, quindi non è stato questo a decidere la partita.
story-no-mistake = Non hai fatto veri errori.
story-slipped-away = Nessuna mossa o carta ha deciso da sola questa partita.
story-slips = Le tue mosse sono costate in tutto { $points } punti.
story-other-slips = Le altre tue mosse sono costate altri { $points } punti.
story-wasted =
    { $moves ->
        [one] Avresti potuto risparmiare { $moves } mossa.
        [many] Avresti potuto risparmiare { $moves } di mosse.
       *[other] Avresti potuto risparmiare { $moves } mosse.
    }
story-hardDeal = Non hai fatto veri errori: le probabilità erano poche, e nessuna carta è stata decisiva da sola.
story-neverWinnable = Non è colpa tua: questa smazzata era impossibile.
story-stillOpen = Questa partita non è persa. Probabilità di vincerla: { $chance }.
hindsight-adviserWins = Senza sbirciare, il coach vince questa smazzata.
hindsight-adviserLoses = Senza sbirciare, il coach perde questa smazzata.

review-graph = Le tue probabilità, mossa per mossa
    .points = Il punteggio atteso, mossa per mossa
review-key-move = Errore
review-key-find = Bella mossa
review-key-luck = Fortuna
review-key-wasted = Superflua
review-moments = I momenti decisivi
review-place =
    { $moves ->
        [one] Mosse giocate: { $at } su { $moves }.
        [many] Mosse giocate: { $at } su { $moves }.
       *[other] Mosse giocate: { $at } su { $moves }.
    }
review-points = Il punteggio atteso era circa { $chance }.
review-points-luck = È stato il caso: il punteggio atteso è passato da { $from } a { $to }.
review-chance = Probabilità in quel momento: { $chance }.

grade-slip = Mossa { $number }: un’imprecisione.
grade-mistake = Mossa { $number }: un errore.
grade-blunder = Mossa { $number }: un errore grave.
find-title = Mossa { $number }: ottima scelta.
find-saved = Sarebbe costato { $points } punti.
review-chance-after = Probabilità rimaste: { $chance }.
review-wasted = La mossa { $number } era superflua: si arriva alla stessa posizione anche senza.
review-stopped = Hai smesso qui, ma c’era modo di proseguire.
review-showed = La mossa { $number } ha scoperto { CARD($cards, form: "the") }.
review-bad-luck = È stata sfortuna: le tue probabilità sono scese da { $from } a { $to }.
review-good-luck = È stata fortuna: le tue probabilità sono salite da { $from } a { $to }.

review-earlier = Momento precedente
review-later = Momento successivo
review-try = Riprova da qui
