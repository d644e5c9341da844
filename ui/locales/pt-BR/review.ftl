### Brazilian Portuguese, model-translated.

review-title = Análise
review-working = Revendo suas jogadas…
fall-slip = A maior queda da sua chance foi na jogada { $number }: um deslize.
fall-mistake = A maior queda da sua chance foi na jogada { $number }: um erro.
fall-blunder = A maior queda da sua chance foi na jogada { $number }: um erro grave.
fall-card = A maior queda da sua chance foi quando apareceu { CARD($card, form: "the") }.
fall-cards = A maior queda da sua chance veio com as cartas reveladas na jogada { $number }.
fall-points = A jogada { $number } foi a que custou mais pontos.
    .cards = As cartas reveladas na jogada { $number } foram o que custou mais pontos.

story-wellPlayed = Mandou bem: você venceu sem nenhum erro.
story-won = Mesmo assim, você venceu.
story-won-back = A chance voltou depois, então isso não decidiu a partida.
story-no-mistake = Você não cometeu nenhum erro de verdade.
story-slipped-away = Nenhuma jogada ou carta decidiu sozinha esta partida.
story-slips = Suas jogadas custaram { $points } pontos ao todo.
story-other-slips = Suas outras jogadas custaram mais { $points } pontos.
story-wasted =
    { $moves ->
        [one] Você poderia ter poupado { $moves } jogada.
        [many] Você poderia ter poupado { $moves } de jogadas.
       *[other] Você poderia ter poupado { $moves } jogadas.
    }
story-hardDeal = Você não cometeu nenhum erro sério: as chances eram poucas, e nenhuma carta decidiu sozinha.
story-neverWinnable = A culpa não é sua: este jogo não tinha solução.
story-stillOpen = Esta partida não está perdida: você ainda tem { $chance } de chance.
hindsight-adviserWins = Sem espiar, o tutor vence este jogo.
hindsight-adviserLoses = Sem espiar, o tutor perde este jogo.

review-graph = Sua chance, jogada a jogada
    .points = A pontuação esperada, jogada a jogada
review-key-move = Erro
review-key-find = Acerto
review-key-luck = Sorte
review-key-wasted = À toa
review-moments = Os momentos decisivos
review-place =
    { $moves ->
        [0] Após { $at } de { $moves } jogadas.
        [one] Após { $at } de { $moves } jogada.
        [many] Após { $at } de { $moves } de jogadas.
       *[other] Após { $at } de { $moves } jogadas.
    }
review-points = A pontuação esperada era de cerca de { $chance }.
review-points-luck = Foi o acaso: a pontuação esperada passou de { $from } para { $to }.
review-chance = A chance era de { $chance }.

grade-slip = Jogada { $number }: um deslize.
grade-mistake = Jogada { $number }: um erro.
grade-blunder = Jogada { $number }: um erro grave.
find-title = Jogada { $number }: belo achado.
find-saved = Isso teria custado { $points } pontos.
review-chance-after = Com isso, a chance fica em { $chance }.
review-wasted = A jogada { $number } foi à toa: a partida chega à mesma posição sem ela.
review-stopped = Você parou aqui, mas havia como seguir.
review-showed = A jogada { $number } revelou { CARD($cards, form: "the") }.
review-bad-luck = Foi azar: sua chance caiu de { $from } para { $to }.
review-good-luck = Foi sorte: sua chance subiu de { $from } para { $to }.

review-earlier = Momento anterior
review-later = Próximo momento
review-try = Tentar de novo daqui
