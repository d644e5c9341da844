### Polish, model-translated.

coach-title = Trener
coach-questions = Zapytaj trenera
ask-advice = Ocena
ask-whyNot = A gdyby?
ask-peek = Podejrzyj
ask-solution = Rozwiąż
ask-canWin = Czy mogę jeszcze wygrać?
ask-winningMove = Pokaż wygrywający ruch
ask-mistake = Gdzie był błąd?
ask-watch = Obejrzyj rozwiązanie
ask-timeline = Przebieg

peek-will-mark = Podglądanie korzysta z zakrytych kart. Jeśli zapytasz, rozdanie zostanie oznaczone: wygrana się liczy, ale nie daje rekordu.
peek-is-marked = Podglądanie korzysta z zakrytych kart. W tym rozdaniu już podglądano: wygrana się liczy, ale nie daje rekordu.
peek-will-mark-deal = Podglądanie korzysta z zakrytych kart. Twoja wygrana zostaje, ale potem kolejna wygrana w tym rozdaniu nie da rekordu.
peek-nothing-hidden = W tym pasjansie nie ma zakrytych kart, więc te odpowiedzi nie liczą się jako podglądanie.
coach-is-won = Ta partia jest wygrana. Zobacz analizę albo prześledź jej przebieg.

advice-terms = Ocena opiera się tylko na znanych ci kartach, więc rekordy nadal się liczą.
advice-ask = Co zagrać?
advice-no-way = Trener nie widzi stąd żadnego wyjścia.
advice-ways = Ruchy do wyboru
advice-best = Najlepszy ruch.
advice-other = Inny ruch.
advice-show-plan = Pokaż cały plan
why-not-choose = Czemu nie tak? Wybierz dowolny ruch, by zobaczyć jego szansę i koszt. Nie zostanie wykonany.
chance-certain = Pewna wygrana: { $chance }.
chance-excellent = Świetne szanse: { $chance }.
chance-good = Duże szanse: { $chance }.
chance-even = Mniej więcej pół na pół: { $chance }.
chance-poor = Małe szanse: { $chance }.
chance-slim = Nikłe szanse: { $chance }.
chance-none = Stąd nie da się już wygrać.
chance-points = Spodziewany wynik końcowy: około { $points }.
chance-under = poniżej { $share }
chance-over = ponad { $share }
stock-map = Talia w kolejności dobierania.
    .reach = Da się dobrać: { CARD($cards, case: "acc") }.
goal-turnUp = Cel: odkryć kartę { PILE($pile, form: "from") }.
goal-lastHidden = Cel: odkryć ostatnią zakrytą kartę { PILE($pile, form: "from") }.
goal-look = Cel: zobaczyć dalszą część talii.
goal-deal = Cel: przygotować się na następne karty.
goal-win = Cel: wygrać partię.
goal-points = Cel: odłożyć więcej kart na stosy bazowe.
goal-onward = Cel: posunąć grę naprzód.
via-empties = Po drodze zdejmij wszystkie karty { PILE($pile, form: "from") }.
via-joins = Dołącz { CARD($card, case: "acc") } do kart w tym samym kolorze.
via-finishes = Skompletuj kolor.
not-this =
    { $move ->
        [draw] Nie dobieraj z talii.
        [home] Nie odkładaj { CARD($card, case: "gen") } na stos bazowy.
        [onto] Nie kładź { CARD($card, case: "gen") } na { CARD($onto, case: "acc") }.
       *[gap] Nie przekładaj { CARD($card, case: "gen") } { PILE($to, form: "to") }.
    }
weighed-good = To ruch tak dobry jak najlepszy albo prawie: { $chance }.
weighed-worse = Szansa wynosi wtedy { $after }, a po najlepszym ruchu { $before }.
    .points = Wynik końcowy to wtedy około { $after }, a po najlepszym ruchu { $before }.
drawback-takesPlace = To zajmuje { CARD($on, case: "acc") }, jedyne miejsce dla { CARD($card, case: "gen") }.
    .unseen = To zajmuje { CARD($on, case: "acc") }, jedyne miejsce dla { CARD($card, case: "gen") }, gdy ta karta się pojawi.
drawback-fillsGap = To zapełnia jedyną pustą kolumnę, której potrzebuje { CARD($card) }.
    .unseen = To zapełnia jedyną pustą kolumnę, której może potrzebować { CARD($card) }, gdy się pojawi.
drawback-fillsLastCell = To zajmuje ostatnie wolne pole, którego potrzebuje { CARD($card) }.
drawback-goesHomeEarly = Wtedy nie ma na czym położyć { CARD($card, case: "gen") }.
    .unseen = Wtedy nie będzie na czym położyć { CARD($card, case: "gen") }, gdy ta karta się pojawi.
drawback-covers = To przykrywa { CARD($card, case: "acc") }, a ta karta ma trafić na stos bazowy.
drawback-buries = To zakopuje { CARD($card, case: "acc") }, a tę kartę można było najpierw zagrać.
drawback-putsOutOfReach = Wtedy nie da się już dobrać { CARD($card, case: "gen") }.
drawback-leavesOutOfReach = Wtedy nadal nie da się dobrać { CARD($card, case: "gen") }, a lepszy ruch to umożliwia.
drawback-digsShallower = Najpierw odkrywaj karty { PILE($pile, form: "from") }: jest tam więcej zakrytych.
drawback-spendsGap = To zajmuje pustą kolumnę, którą lepszy ruch zachowuje.
drawback-mixesSuits = To miesza dwa kolory, a lepszy ruch kładzie tę kartę na jej własny.
drawback-splitsRun = To rozbija sekwens w jednym kolorze.
drawback-dealsTooSoon = To zakopuje wszystkie kolumny, choć można jeszcze coś zdziałać.
drawback-unknown = Tak wygrywa się rzadziej.

dead-title = To koniec tej partii.
dead-why = Żadne ruchy nie odkryją już nowej karty ani nie dadzą wygranej.
    .points = Żadne ruchy nie odkryją już nowej karty ani nie dadzą więcej punktów.
practice-title = Trening.
practice-terms = Tu nic się nie liczy do wyników, a twoja partia czeka bez zmian.
practice-won = Tak pasjans wychodzi. Twoja partia czeka bez zmian.
practice-was = Po ruchu z twojej partii było to { $chance }.
practice-back-to-review = Wróć do analizy
puzzle-open = Znajdź lepszy ruch.
puzzle-solved = Rozwiązane.
puzzle-missed = Pudło.
puzzle-own = Tu zdarzył ci się błąd w jednej z partii.
puzzle-made-up = Łatwo tu o błąd.
puzzle-going = Na razie bez strat: graj dalej.
puzzle-comes-back = To zadanie wróci za kilka dni.
puzzle-show-answer = Pokaż odpowiedź
puzzle-next = Następne zadanie

coach-thinking = Trener myśli…
coach-stop = Przerwij
coach-winnable = Tak. Tę partię wciąż można wygrać.
coach-no-mistake = Nigdzie. Tę partię wciąż można wygrać.
coach-lost = Nie. Z tej pozycji nie da się już wygrać.
coach-no-winning-move = Nie ma takiego: z tej pozycji nie da się już wygrać.
peek-unknown = W tym czasie nie udało się tego rozstrzygnąć.
peek-gave-up = Nie udało się tego rozstrzygnąć nawet po najdłuższym szukaniu.
coach-think-longer = Myśl dłużej
coach-never-winnable = To nie twoja wina. Tego rozdania nie dało się ułożyć nawet przy najlepszej grze.
coach-follow = Zagraj
coach-rewind = Cofnij do tego miejsca
coach-adds-moves =
    { $moves ->
        [0] nie dolicza ruchów
        [one] dolicza { $moves } ruch
        [few] dolicza { $moves } ruchy
        [many] dolicza { $moves } ruchów
       *[other] dolicza { $moves } ruchu
    }
coach-moves-left =
    { $moves ->
        [one] jeszcze { $moves } ruch
        [few] jeszcze { $moves } ruchy
        [many] jeszcze { $moves } ruchów
       *[other] jeszcze { $moves } ruchu
    }

coach-advice =
    { $move ->
        [draw] Dobierz z talii.
        [home] Odłóż { CARD($card, case: "acc") } na stos bazowy.
        [onto] Przełóż { CARD($card, case: "acc") } na { CARD($onto, case: "acc") }.
       *[gap] Przełóż { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
move-columns = { CAPITAL(PILE($from, form: "from")) } { PILE($to, form: "to") }.
coach-later =
    { $move ->
        [draw] Później dobierz z talii.
        [home] Później odłóż { CARD($card, case: "acc") } na stos bazowy.
        [onto] Później przełóż { CARD($card, case: "acc") } na { CARD($onto, case: "acc") }.
       *[gap] Później przełóż { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
better-move =
    { $move ->
        [draw] Najlepiej dobrać z talii.
        [home] Najlepiej odłożyć { CARD($card, case: "acc") } na stos bazowy.
        [onto] Najlepiej przełożyć { CARD($card, case: "acc") } na { CARD($onto, case: "acc") }.
       *[gap] Najlepiej przełożyć { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
better-draws =
    { $draws ->
        [1] Najlepiej dobrać raz.
       *[other] Najlepiej dobrać { $draws } razy.
    }
coach-then =
    { $move ->
        [draw] Potem dobierz z talii.
        [home] Potem odłóż { CARD($card, case: "acc") } na stos bazowy.
        [onto] Potem przełóż { CARD($card, case: "acc") } na { CARD($onto, case: "acc") }.
       *[gap] Potem przełóż { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
coach-winning =
    { $move ->
        [draw] Aby wygrać, dobierz z talii.
        [home] Aby wygrać, odłóż { CARD($card, case: "acc") } na stos bazowy.
        [onto] Aby wygrać, przełóż { CARD($card, case: "acc") } na { CARD($onto, case: "acc") }.
       *[gap] Aby wygrać, przełóż { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
coach-losing =
    { $move ->
        [draw] O przegranej przesądził ruch { $number }: dobranie z talii.
        [home] O przegranej przesądził ruch { $number }: { CARD($card) } na stos bazowy.
        [onto] O przegranej przesądził ruch { $number }: { CARD($card) } na { CARD($onto, case: "acc") }.
       *[gap] O przegranej przesądził ruch { $number }: { CARD($card) } { PILE($to, form: "to") }.
    }
coach-losing-back =
    { $back ->
        [one] O przegranej przesądził ostatni ruch:
        [few] Wygrana przepadła { $back } ruchy temu:
        [many] Wygrana przepadła { $back } ruchów temu:
       *[other] Wygrana przepadła { $back } ruchu temu:
    } { $move ->
        [draw] dobranie z talii.
        [home] { CARD($card) } na stos bazowy.
        [onto] { CARD($card) } na { CARD($onto, case: "acc") }.
       *[gap] { CARD($card) } { PILE($to, form: "to") }.
    }
coach-you-played =
    { $move ->
        [draw] Twój następny ruch: dobranie z talii.
        [home] Twój następny ruch: { CARD($card) } na stos bazowy.
        [onto] Twój następny ruch: { CARD($card) } na { CARD($onto, case: "acc") }.
       *[gap] Twój następny ruch: { CARD($card) } { PILE($to, form: "to") }.
    }
review-played =
    { $move ->
        [draw] Twój ruch: dobranie z talii.
        [home] Twój ruch: { CARD($card) } na stos bazowy.
        [onto] Twój ruch: { CARD($card) } na { CARD($onto, case: "acc") }.
       *[gap] Twój ruch: { CARD($card) } { PILE($to, form: "to") }.
    }

reason-winsGame = Ten ruch wygrywa partię.
reason-finishesSuit = Skompletujesz w ten sposób kolor.
reason-buildsFoundation = Ta karta nie jest już potrzebna na stole.
reason-freesToMove = Wtedy da się przełożyć { CARD($card, case: "acc") }.
reason-uncoversPlace = Odsłonisz { CARD($on, case: "acc") }, a tam trafi { CARD($card) }.
reason-emptiesColumn = Zwolnisz kolumnę dla { CARD($card, case: "gen") }.
reason-freesCell = Zwolnisz pole dla { CARD($card, case: "gen") }.
reason-makesPlace = Zrobisz miejsce dla { CARD($card, case: "gen") }.
reason-bringsBackToHold = Ta karta wraca, żeby można było położyć na nią { CARD($card, case: "acc") }.
reason-clearsCellBeforeDeal = Karta opuści rezerwę, zanim przykryje ją następna.
reason-regroupsStock = W następnym przejściu talii na wierzchu będą inne karty.
reason-drawsTowards =
    { $draws ->
        [1] Odkryjesz { CARD($card, case: "acc") }.
       *[other] Po { $draws } dobraniach dojdziesz do { CARD($card, case: "gen") }.
    }
reason-dealsCard = Dostaniesz { CARD($card, case: "acc") }.
reason-keepsWinning = To kolejny krok do wygranej.
reason-safeToFoundation = To bezpieczne: na tę kartę nie trzeba będzie już nic kłaść.
reason-buildsTowards = W ślad za tą kartą może pójść { CARD($card) }.
reason-bringsIntoReach = Dzięki temu da się dobrać { CARD($card, case: "acc") }.
reason-preparesToTurnUp = Potem da się przełożyć { CARD($card, case: "acc") } i odkryć nową kartę.
reason-preparesToClearCell = Dzięki temu zdążysz zagrać { CARD($card, case: "acc") } przed dołożeniem kart.

line-position = Pozycja
line-progress = { $at } z { $last }
line-latest = To twoja obecna pozycja.
line-solved = I pasjans wyszedł. Twoja partia czeka bez zmian.
line-starts-back =
    { $moves ->
        [one] Rozwiązanie zaczyna się { $moves } ruch wcześniej, gdy partia nie była jeszcze przegrana.
        [few] Rozwiązanie zaczyna się { $moves } ruchy wcześniej, gdy partia nie była jeszcze przegrana.
        [many] Rozwiązanie zaczyna się { $moves } ruchów wcześniej, gdy partia nie była jeszcze przegrana.
       *[other] Rozwiązanie zaczyna się { $moves } ruchu wcześniej, gdy partia nie była jeszcze przegrana.
    }
line-step-back = Krok wstecz
line-step-on = Krok naprzód
line-play = Odtwórz
line-pause = Pauza
line-play-from-here = Graj stąd

glance-chance = Trener: { $chance } szans
glance-winnable = Wyjdzie
    .spoken = Podglądanie: wyjdzie, można wygrać
glance-lost = Koniec
    .spoken = Trener: koniec, nie da się wygrać
glance-unknown = Niejasne
    .spoken = Trener: niejasne
