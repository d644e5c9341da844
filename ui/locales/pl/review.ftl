### Polish, model-translated.

review-title = Analiza
review-working = Sprawdzamy twoje ruchy…
fall-slip = Szansa spadła najbardziej w ruchu { $number }: to niedokładność.
fall-mistake = Szansa spadła najbardziej w ruchu { $number }: to błąd.
fall-blunder = Szansa spadła najbardziej w ruchu { $number }: to poważny błąd.
fall-card = Szansa spadła najbardziej po odkryciu { CARD($card, case: "gen") }.
fall-cards = Szansa spadła najbardziej przez karty odkryte w ruchu { $number }.
fall-points = Najwięcej punktów kosztował cię ruch { $number }.
    .cards = Najwięcej punktów kosztowały cię karty odkryte w ruchu { $number }.

story-wellPlayed = Dobra gra: wygrana bez żadnego błędu.
story-won = Mimo to partia jest wygrana.
story-won-back = Szansa później wróciła, więc nie to rozstrzygnęło partię.
story-no-mistake = Nie było tu prawdziwego błędu.
story-slipped-away = Tej partii nie rozstrzygnął żaden pojedynczy ruch ani karta.
story-slips = Twoje ruchy kosztowały łącznie { $points } pkt.
story-other-slips = Pozostałe ruchy kosztowały jeszcze { $points } pkt.
story-wasted =
    { $moves ->
        [one] Można było oszczędzić { $moves } ruch.
        [few] Można było oszczędzić { $moves } ruchy.
        [many] Można było oszczędzić { $moves } ruchów.
       *[other] Można było oszczędzić { $moves } ruchu.
    }
story-hardDeal = Nie było prawdziwego błędu: szanse były małe i o wyniku nie przesądziła żadna pojedyncza karta.
story-neverWinnable = To nie twoja wina: tego rozdania nie dało się ułożyć.
story-stillOpen = Ta partia nie jest przegrana: wciąż masz { $chance } szans.
hindsight-adviserWins = Bez podglądania trener wygrywa to rozdanie.
hindsight-adviserLoses = Bez podglądania trener przegrywa to rozdanie.

review-graph = Twoje szanse, ruch po ruchu
    .points = Spodziewany wynik, ruch po ruchu
review-key-move = Błąd
review-key-find = Dobry ruch
review-key-luck = Los
review-key-wasted = Zbędny
review-moments = Kluczowe momenty
review-place =
    { $moves ->
        [one] Po { $at } z { $moves } ruchu.
        [few] Po { $at } z { $moves } ruchów.
        [many] Po { $at } z { $moves } ruchów.
       *[other] Po { $at } z { $moves } ruchu.
    }
review-points = Spodziewany wynik wynosił około { $chance }.
review-points-luck = To sprawa losu: spodziewany wynik zmienił się z { $from } na { $to }.
review-chance = Szanse wynosiły { $chance }.

grade-slip = Ruch { $number }, niedokładność.
grade-mistake = Ruch { $number }, błąd.
grade-blunder = Ruch { $number }, poważny błąd.
find-title = Ruch { $number }: świetny wybór.
find-saved = To kosztowałoby { $points } pkt.
review-chance-after = Zostaje { $chance } szans.
review-wasted = Ruch { $number } był zbędny: bez niego partia dochodzi do tej samej pozycji.
review-stopped = Tu gra została przerwana, choć dało się grać dalej.
review-showed = Ruch { $number } odkrył { CARD($cards, case: "acc") }.
review-bad-luck = To był pech: szanse spadły z { $from } do { $to }.
review-good-luck = Dopisało ci szczęście: szanse wzrosły z { $from } do { $to }.

review-earlier = Poprzedni moment
review-later = Następny moment
review-try = Spróbuj stąd
