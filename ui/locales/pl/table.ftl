### Polish, model-translated.

card =
    { $form ->
        [gender]
            { $rank ->
                [1] m
                [11] m
                [13] m
               *[other] f
            }
       *[other] { rank } { suit }
    }
rank =
    { $case ->
        [acc]
            { $rank ->
                [1] asa
                [2] dwójkę
                [3] trójkę
                [4] czwórkę
                [5] piątkę
                [6] szóstkę
                [7] siódemkę
                [8] ósemkę
                [9] dziewiątkę
                [10] dziesiątkę
                [11] waleta
                [12] damę
               *[13] króla
            }
        [gen]
            { $rank ->
                [1] asa
                [2] dwójki
                [3] trójki
                [4] czwórki
                [5] piątki
                [6] szóstki
                [7] siódemki
                [8] ósemki
                [9] dziewiątki
                [10] dziesiątki
                [11] waleta
                [12] damy
               *[13] króla
            }
       *[nom]
            { $rank ->
                [1] as
                [2] dwójka
                [3] trójka
                [4] czwórka
                [5] piątka
                [6] szóstka
                [7] siódemka
                [8] ósemka
                [9] dziewiątka
                [10] dziesiątka
                [11] walet
                [12] dama
               *[13] król
            }
    }
suit =
    { $suit ->
        [clubs] trefl
        [diamonds] karo
        [hearts] kier
       *[spades] pik
    }
pile =
    { $form ->
        [to]
            { $role ->
                [stock] do talii
                [waste] na stos odrzuconych
                [foundation] na stos bazowy { suit }
                [finished] na skompletowany kolor { $number }
                [cell] na pole rezerwy { $number }
                [freeCell] na wolne pole { $number }
               *[column] do kolumny { $number }
            }
        [from]
            { $role ->
                [stock] z talii
                [waste] ze stosu odrzuconych
                [foundation] ze stosu bazowego { suit }
                [finished] ze skompletowanego koloru { $number }
                [cell] z pola rezerwy { $number }
                [freeCell] z wolnego pola { $number }
               *[column] z kolumny { $number }
            }
       *[title]
            { $role ->
                [stock] Talia
                [waste] Stos odrzuconych
                [foundation] Stos bazowy { suit }
                [finished] Skompletowany kolor { $number }
                [cell] Pole rezerwy { $number }
                [freeCell] Wolne pole { $number }
               *[column] Kolumna { $number }
            }
    }
game-klondike-1 = Klondike po 1 karcie
    .short = 1 karta
game-klondike-3 = Klondike po 3 karty
    .short = 3 karty
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Pająk (1 kolor)
    .short = Pająk 1
game-spider-2 = Pająk (2 kolory)
    .short = Pająk 2
game-spider-4 = Pająk (4 kolory)
    .short = Pająk 4
deal =
    { $form ->
        [title]
            { $kind ->
                [daily] Rozdanie dnia, { $date }
                [winnable] Do ułożenia, nr { $number }
                [easy] Łatwe nr { $number }
                [medium] Średnie nr { $number }
                [hard] Trudne nr { $number }
                [deck] Własne rozdanie
               *[random] Rozdanie nr { $number }
            }
       *[other]
            { $kind ->
                [daily] rozdanie dnia z { $date }
                [winnable] rozdanie nr { $number } (do ułożenia)
                [easy] łatwe rozdanie nr { $number }
                [medium] średnie rozdanie nr { $number }
                [hard] trudne rozdanie nr { $number }
                [deck] własne rozdanie
               *[random] rozdanie nr { $number }
            }
    }
part-settings = ustawienia
part-seat = informacja o ostatnio otwartej partii
part-savedGame =
    { $daily ->
        [true] zapisane rozdanie dnia w pasjansie { GAME($game) }
       *[false] zapisana partia pasjansa { GAME($game) }
    }
part-history = część twojej historii
part-statistics = niektóre partie pasjansa { GAME($game) }
part-daysWon = kalendarz pasjansa { GAME($game) }

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = Spacja

app-name = Baize
language-name = Polski
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal, form: "title") }
close = Zamknij
dismiss = Ukryj
back = Wstecz
take-back = Przywróć
back-to-game = Wróć do partii

bar-label = Działania
bar-change-game = Pasjanse, poziomy i numery rozdań
bar-deal-kind =
    { $kind ->
        [daily] Dzień · { $date }
        [winnable] Do ułożenia
        [easy] Łatwe
        [medium] Średnie
        [hard] Trudne
        [deck] Własne
       *[random] Nr
    }
bar-today = Dzisiejsze rozdanie
    .won = Dzisiejsze rozdanie wygrane: otwórz kalendarz
bar-moves = Ruchy
bar-time = Czas
bar-score = Punkty
bar-run = Naraz
bar-preview = Podgląd
bar-practice = Trening
bar-paused = Pauza
action-new = Nowa
    .full = Nowa gra
action-restart = Od nowa
action-undo = Cofnij
action-redo = Ponów
action-hint = Porada
action-pause = Pauza
action-resume = Wznów
action-finish = Dokończ
    .full = Dokończ partię
action-coach = Trener
action-review = Analiza
    .full = Przeanalizuj partię
action-menu = Menu
with-keys = { $name } ({ $keys })

welcome-question = Witaj! Jak chcesz grać?
welcome-classic = Klasycznie
    .note = Dowolne rozdania, zwykłe porady
welcome-helpful = Z pomocą
    .note = Rozdania do ułożenia, porady eksperta, szybki finisz
    .chosen = Każde nowe rozdanie da się ułożyć. Resztę znajdziesz w ustawieniach.
tip-sendHome = Stuknij dwa razy w sukno lub kliknij prawym przyciskiem, a bezpieczne karty trafią na stosy bazowe.
    .offer = Wypróbuj
tip-coach = Trener może pokazać ci najlepszy ruch, i to bez podglądania.
    .offer = Zapytaj
tip-winnable = Nie każdy pasjans wychodzi. Baize może rozdawać tylko takie, które da się ułożyć.
    .offer = Wybierz
tip-daily = Na każdy dzień jest rozdanie do ułożenia, takie samo dla wszystkich.
    .offer = Zagraj
tip-earlyFinish = Zostało już tylko dobieranie. „Szybki finisz” zrobi to za ciebie.
    .offer = Włącz

why-notOnTop = Z tego stosu można wziąć tylko wierzchnią kartę.
why-notARun = Karty na niej nie tworzą sekwensu, więc najpierw je przełóż.
why-notOneSuit = Razem przenosi się tylko sekwens w jednym kolorze, na przykład same piki.
why-rankOnly = Na { CARD($on, case: "acc") } pasuje tylko { RANK($rank) }.
why-noRank = { CAPITAL(CARD($card, case: "acc")) } można położyć tylko na { RANK($rank, case: "acc") } lub w pustej kolumnie.
why-onlyColumns = Karty można kłaść tylko w kolumnach. Skompletowany kolor sam schodzi ze stołu.
why-gapBeforeDeal = Zanim dołożysz karty, zapełnij każdą pustą kolumnę.
why-staysHome = W tym pasjansie karty nie wracają ze stosów bazowych.
why-takesNothing = Karty można kłaść tylko w kolumnach i na stosach bazowych.
why-oneInACell = Wolne pole mieści jedną kartę, wziętą z kolumny.
why-tooLong =
    { $most ->
        [one] Teraz można przenieść tylko { $most } kartę naraz. Wolne pola i puste kolumny pozwalają na więcej.
        [few] Teraz można przenieść tylko { $most } karty naraz. Wolne pola i puste kolumny pozwalają na więcej.
        [many] Teraz można przenieść tylko { $most } kart naraz. Wolne pola i puste kolumny pozwalają na więcej.
       *[other] Teraz można przenieść tylko { $most } karty naraz. Wolne pola i puste kolumny pozwalają na więcej.
    }
why-gap =
    { $isDealt ->
        [true] W tym rozdaniu pustą kolumnę może zająć tylko { RANK($rank) }.
       *[false] Pustą kolumnę może zająć tylko król.
    }
why-column = Na { CARD($on, case: "acc") } pasuje tylko { CARD($cards, list: "or") }.
why-nothingBuilds = Na { CARD($on, case: "acc") } nic nie można położyć.
why-foundation = Na stos bazowy musi teraz trafić { CARD($card) }.
why-oneAtATime = Na stos bazowy karty odkłada się pojedynczo.
why-noPlace = { CAPITAL(CARD($card)) } pasuje tylko na { CARD($cards, case: "acc", list: "or") }.
why-needsGap = { CAPITAL(CARD($card)) } potrzebuje pustej kolumny.

notice-restarted = Zaczynamy od nowa.
notice-gave-up =
    { $moves ->
        [one] Porzucono { DEAL($deal) } po { $moves } ruchu.
        [few] Porzucono { DEAL($deal) } po { $moves } ruchach.
        [many] Porzucono { DEAL($deal) } po { $moves } ruchach.
       *[other] Porzucono { DEAL($deal) } po { $moves } ruchu.
    }
notice-set-aside =
    { $moves ->
        [one] Odłożono { DEAL($deal) } po { $moves } ruchu.
        [few] Odłożono { DEAL($deal) } po { $moves } ruchach.
        [many] Odłożono { DEAL($deal) } po { $moves } ruchach.
       *[other] Odłożono { DEAL($deal) } po { $moves } ruchu.
    }
notice-gave-way = W zamian porzucono { DEAL($deal) }. Znajdziesz je w „Ostatnich partiach”.
notice-to-beat =
    { $moves ->
        [one] Wynik do pobicia: { $moves } ruch, { $time }.
        [few] Wynik do pobicia: { $moves } ruchy, { $time }.
        [many] Wynik do pobicia: { $moves } ruchów, { $time }.
       *[other] Wynik do pobicia: { $moves } ruchu, { $time }.
    }
notice-ignored-keys = Nie rozpoznano tej części linku, więc ją pominięto: { $keys }
notice-left-daily = Ta partia czekała na ciebie, a rozdanie dnia jest zapisane. Aby dostać nowe karty, jeszcze raz naciśnij „Nowa”.
notice-taken-back = Twoja partia wróciła na stół.
notice-none-safe = { CAPITAL(CARD($card)) } może się jeszcze przydać tam, gdzie leży. Stuknij tę kartę, aby mimo to odłożyć ją na stos bazowy.
notice-none-home = Żadnej karty nie można jeszcze odłożyć na stos bazowy.
notice-spent = Talia się wyczerpała: to było ostatnie przejście.
notice-copied = Skopiowano.
notice-not-copied = Brak dostępu do schowka. Oto tekst: { $text }
notice-sound-on = Dźwięk włączony.
notice-sound-off = Dźwięk wyłączony.
notice-only-looking = Oglądasz teraz inną pozycję.
notice-picking = Szukamy rozdania na twoim poziomie…
    .cancel = Anuluj
notice-making-puzzle = Szukamy zadania…
notice-no-puzzle = Tym razem nie udało się znaleźć zadania. Spróbuj ponownie.
notice-agnes = Stosy bazowe zaczynają się od karty bazowej, a po królu idzie as. Każde dokładanie przykrywa rezerwę, więc najpierw ją opróżnij.
    .offer = Zasady
clock-running = Czas biegnie.
clock-paused = Pauza.
saving-failing = Gra się nie zapisuje: brak miejsca lub dostępu. Możesz grać dalej, a Baize będzie ponawiać próby.
saving-newerData = Gra się nie zapisuje: twoje partie pochodzą z nowszej wersji i pozostaną nietknięte. Zaktualizuj Baize.
saving-otherCopy = Gra się nie zapisuje: otwarta jest inna kopia Baize i to ona przechowuje twoje partie.

score-is = Wynik: { $points }.
score-total = Dotychczasowe saldo Vegas: { $points }.
score-none = W tej partii nie ma punktacji.
deck-no-record = Partia z własnego rozdania liczy się osobno i nie ustanawia rekordu.

win-title = Wygrana!
win-deal = { GAME($game) } · { DEAL($deal, form: "title") }
win-record = Rekord
win-best = Rekord: { $value }
win-to-beat = Do pobicia: { $value }
win-beats = Lepiej niż { $value }
win-led = Ta partia zaczęła się od ruchów z linku, więc nie daje rekordu.
win-peeked = W tym rozdaniu podglądano karty: wygrana się liczy, ale nie daje rekordu.
win-play-again = Jeszcze raz
win-copy = Kopiuj wynik
win-share = Udostępnij wynik
win-comparing = Trener próbuje ułożyć to rozdanie…
review-accuracy = Dokładność { $accuracy }
win-adviser-lost = Bez podglądania trener przegrał to rozdanie.
win-adviser-won =
    { $moves ->
        [one] Bez podglądania trener wygrał w { $moves } ruchu.
        [few] Bez podglądania trener wygrał w { $moves } ruchach.
        [many] Bez podglądania trener wygrał w { $moves } ruchach.
       *[other] Bez podglądania trener wygrał w { $moves } ruchu.
    }
win-coach-beaten =
    { $moves ->
        [one] Twój wynik jest lepszy o { $moves } ruch.
        [few] Twój wynik jest lepszy o { $moves } ruchy.
        [many] Twój wynik jest lepszy o { $moves } ruchów.
       *[other] Twój wynik jest lepszy o { $moves } ruchu.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, rozdanie dnia z { $date }.
result-won =
    { $moves ->
        [one] Wygrana w { $moves } ruchu, czas { $time }.
        [few] Wygrana w { $moves } ruchach, czas { $time }.
        [many] Wygrana w { $moves } ruchach, czas { $time }.
       *[other] Wygrana w { $moves } ruchu, czas { $time }.
    }
result-passes =
    { $passes ->
        [one] Limit: { $passes } przejście.
        [few] Limit: { $passes } przejścia.
        [many] Limit: { $passes } przejść.
       *[other] Limit: { $passes } przejścia.
    }
result-help-none = Bez pomocy.
result-help-hints = Z poradami.
result-help-advice = Ze wskazówkami trenera.
result-help-peeked = Z podglądaniem zakrytych kart.
result-code = Aby zagrać, wklej to w Baize:

table-label = Stół
table-base = Baza
table-deals-left =
    { $deals ->
        [one] { $deals } raz
        [few] { $deals } razy
        [many] { $deals } razy
       *[other] { $deals } raza
    }
table-passes-left =
    { $passes ->
        [one] { $passes } raz
        [few] { $passes } razy
        [many] { $passes } razy
       *[other] { $passes } raza
    }
table-rank-order = Baza: { RANK($base) }. Kolejność na stosach bazowych: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, pusto
pile-empty-takes = { PILE($pile, form: "title") }, pusto, pasuje tu { RANK($rank) }
pile-empty-stock = { PILE($pile, form: "title") }, pusto. Odwróć stos odrzuconych
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, można dołożyć jeszcze { $deals } raz
        [few] { PILE($pile, form: "title") }, można dołożyć jeszcze { $deals } razy
        [many] { PILE($pile, form: "title") }, można dołożyć jeszcze { $deals } razy
       *[other] { PILE($pile, form: "title") }, można dołożyć jeszcze { $deals } raza
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Zostało { $passes } przejście
        [few] { $label }. Zostały { $passes } przejścia
        [many] { $label }. Zostało { $passes } przejść
       *[other] { $label }. Zostało { $passes } przejścia
    }
pile-spent = { PILE($pile, form: "title") }, wyczerpana
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } karta
        [few] { PILE($pile, form: "title") }, { $cards } karty
        [many] { PILE($pile, form: "title") }, { $cards } kart
       *[other] { PILE($pile, form: "title") }, { $cards } karty
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } karta, zakrytych: { $hidden }
        [few] { PILE($pile, form: "title") }, { $cards } karty, zakrytych: { $hidden }
        [many] { PILE($pile, form: "title") }, { $cards } kart, zakrytych: { $hidden }
       *[other] { PILE($pile, form: "title") }, { $cards } karty, zakrytych: { $hidden }
    }

play-new-deal = Karty rozdane.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, po { $moves } ruchu.
        [few] { GAME($game) }, { DEAL($deal) }, po { $moves } ruchach.
        [many] { GAME($game) }, { DEAL($deal) }, po { $moves } ruchach.
       *[other] { GAME($game) }, { DEAL($deal) }, po { $moves } ruchu.
    }
play-jumped = Stół pokazuje teraz inny ruch.
play-drew = Dobrano { CARD($card, case: "acc") }.
play-recycled = Odwrócono stos odrzuconych.
play-dealt = Dołożono karty.
play-draw-undone = Cofnięto dobranie.
play-showing = Widać { CARD($cards, case: "acc") }.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } { PILE($to, form: "to") }.
        [one] { CAPITAL(CARD($card)) } i jeszcze { $others } karta { PILE($to, form: "to") }.
        [few] { CAPITAL(CARD($card)) } i jeszcze { $others } karty { PILE($to, form: "to") }.
        [many] { CAPITAL(CARD($card)) } i jeszcze { $others } kart { PILE($to, form: "to") }.
       *[other] { CAPITAL(CARD($card)) } i jeszcze { $others } karty { PILE($to, form: "to") }.
    }
play-move-undone =
    { $others ->
        [0] Cofnięto: { CARD($card) } z powrotem { PILE($to, form: "to") }.
        [one] Cofnięto: { CARD($card) } i jeszcze { $others } karta z powrotem { PILE($to, form: "to") }.
        [few] Cofnięto: { CARD($card) } i jeszcze { $others } karty z powrotem { PILE($to, form: "to") }.
        [many] Cofnięto: { CARD($card) } i jeszcze { $others } kart z powrotem { PILE($to, form: "to") }.
       *[other] Cofnięto: { CARD($card) } i jeszcze { $others } karty z powrotem { PILE($to, form: "to") }.
    }
play-turned-up = Odkryto { CARD($card, case: "acc") }.
play-gathered =
    { $suits ->
        [one] Skompletowano { $suits } kolor.
        [few] Skompletowano { $suits } kolory.
        [many] Skompletowano { $suits } kolorów.
       *[other] Skompletowano { $suits } koloru.
    }
play-more-home =
    { $cards ->
        [one] Jeszcze { $cards } karta na stosy bazowe.
        [few] Jeszcze { $cards } karty na stosy bazowe.
        [many] Jeszcze { $cards } kart na stosy bazowe.
       *[other] Jeszcze { $cards } karty na stosy bazowe.
    }
play-holding = Trzymasz { CARD($card, case: "acc") }. Pasuje { PILE($piles, form: "to", list: "or") }.
play-does-not-fit = Ta karta nie pasuje { PILE($pile, form: "to") }.
play-put-back = Odłożono na miejsce.
play-no-move = { CAPITAL(CARD($card)) } nigdzie nie pasuje.
play-not-home-yet = { CAPITAL(CARD($card)) } nie może teraz trafić na stos bazowy.
play-nothing-to-draw = Nie ma czego dobrać.
play-can-finish = Partię można już dokończyć: naciśnij A.
play-hint =
    { $move ->
        [draw] Porada: dobierz z talii.
        [home] Porada: odłóż { CARD($card, case: "acc") } na stos bazowy.
        [onto] Porada: przełóż { CARD($card, case: "acc") } na { CARD($onto, case: "acc") }, { PILE($from, form: "from") } { PILE($to, form: "to") }.
       *[gap] Porada: przełóż { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }

reason-goesHome = Ta karta może trafić na stos bazowy.
reason-turnsUpCard = Odkryjesz w ten sposób nową kartę.
reason-uncovers = Odsłonisz w ten sposób { CARD($card, case: "acc") }.
reason-freesForFoundation = Wtedy { CARD($card) } może trafić na stos bazowy.
reason-leavesGap = Zwolnisz w ten sposób kolumnę.
reason-joinsSuit = Ta karta dołącza do swojego koloru i wydłuża sekwens.
reason-fillsGapToDeal = Zapełnisz w ten sposób lukę: przed dokładaniem w każdej kolumnie musi leżeć karta.
reason-leavesWaste = Karta ze stosu odrzuconych wejdzie do gry.
reason-leavesCell = Zabierzesz w ten sposób kartę z jej pola.
reason-stockHasPlay = Dobierz: w talii jest karta, która pasuje.
reason-looksThroughStock = Poznasz więcej kart z talii, a to nic nie kosztuje.
reason-dealsNewCards = Dojdą nowe karty, a wcześniej nie warto grać nic innego.
reason-nothingBeforeDeal = Dołóż karty: nie ma już przydatnych ruchów.

number-empty = Najpierw wpisz numer rozdania.
number-notADigit = Numer rozdania składa się z samych cyfr, a „{ $found }” nie jest cyfrą.
number-negative = Numer rozdania nie może być ujemny.
number-misplacedSeparator = Numer rozdania to liczba całkowita, a znak „{ $found }” nie oddziela tu tysięcy.
number-tooLarge = To za dużo: ostatnie rozdanie ma numer { $last }.
number-tooLong = To za długie jak na numer rozdania.

deck-size =
    { $count ->
        [one] Ten pasjans wymaga { $count } karty.
        [few] Ten pasjans wymaga { $count } kart.
        [many] Ten pasjans wymaga { $count } kart.
       *[other] Ten pasjans wymaga { $count } karty.
    }
deck-short =
    { $cards ->
        [one] W twoim rozdaniu brakuje { $cards } karty.
        [few] W twoim rozdaniu brakuje { $cards } kart.
        [many] W twoim rozdaniu brakuje { $cards } kart.
       *[other] W twoim rozdaniu brakuje { $cards } karty.
    }
deck-missing = Brakujące karty: { CARD($cards, list: "plain") }.
    .some = Wśród brakujących są: { CARD($cards, list: "plain") }.
deck-extra = Wpisane zbyt wiele razy: { CARD($cards, list: "plain") }.

file-unreadable = Nie udało się odczytać pliku.
file-tooLarge = Plik jest za duży: kopia zapasowa ma najwyżej { $size }.
file-empty = Plik jest pusty.
file-notText = To nie jest plik tekstowy, a więc nie jest to kopia zapasowa Baize.
file-tooDeep =
    { $limit ->
        [one] Plik ma ponad { $limit } poziom zagnieżdżenia, co nie zdarza się w kopiach zapasowych.
        [few] Plik ma ponad { $limit } poziomy zagnieżdżenia, co nie zdarza się w kopiach zapasowych.
        [many] Plik ma ponad { $limit } poziomów zagnieżdżenia, co nie zdarza się w kopiach zapasowych.
       *[other] Plik ma ponad { $limit } poziomu zagnieżdżenia, co nie zdarza się w kopiach zapasowych.
    }
file-cutShort = Plik jest ucięty. Spróbuj skopiować go ponownie.
file-notJson = Plik nie jest poprawnym plikiem JSON: zobacz wiersz { $line }, kolumnę { $column }.
file-notBaize = Ten plik nie jest kopią zapasową Baize.
file-quotedNumbers = Inny program ujął liczby w tym pliku w cudzysłowy. Wyeksportuj go z Baize jeszcze raz.
file-newer = Plik pochodzi z nowszej wersji Baize. Zaktualizuj aplikację, a potem go zaimportuj.
file-damaged = Część pliku jest uszkodzona: { PART($part) }.
file-damaged-at = Część pliku jest uszkodzona: { PART($part) }, w miejscu „{ $found }”.
file-nothing-changed = Niczego nie zmieniono.

trouble-malformed = Nie udało się: nie rozpoznano polecenia.
trouble-illegalMove = Ten ruch jest tu niedozwolony.
trouble-unavailable = Teraz nie można tego zrobić.
trouble-historyFull = Więcej ruchów w jednej partii Baize nie zapamięta. Cofnij kilka albo zacznij od nowa.
trouble-unknownGame = Sprawdź nazwę: w Baize nie ma takiego pasjansa.
trouble-notADay = Sprawdź datę: zapisz ją w postaci 2026-12-25.
trouble-dayToCome = Ten dzień jeszcze nie nadszedł.
trouble-dayAndDealDiffer = Data i numer dotyczą różnych rozdań. Podaj tylko jedno z nich.
trouble-badMove = Ruchu nr { $number } z linku, „{ $text }”, nie da się wykonać. Nic nie zmieniono.
trouble-notACard = „{ $text }” to nie karta. Podaj wartość, a potem kolor, angielskimi skrótami, np. 7H, 10D lub Q♠.
trouble-boardInPlay = To nie jest układ początkowy. Wolne pola muszą być puste, w każdej z pierwszych czterech kolumn musi być siedem kart, a w pozostałych po sześć.
trouble-deckTooLong = To o wiele za długie jak na rozdanie.
trouble-badPasses = Przejścia można ograniczyć tylko w Klondike, do 1, 2 lub 3, i nigdy w rozdaniu dnia.
trouble-twoDeals = Link zawiera własne rozdanie, a do tego numer lub datę. Podaj tylko jedno z nich.
trouble-movesWithoutDeal = Link zawiera ruchy, ale nie podaje rozdania.
trouble-badCode = Link jest ucięty albo zmieniony. Skopiuj go jeszcze raz w całości.
trouble-tooLongForLink = Ta partia ma za dużo ruchów na link. Wyeksportuj kopię.
trouble-gameGone = Tej partii nie ma już wśród ostatnich.
trouble-gameDamaged = Zapis ruchów tej partii jest uszkodzony, więc nie można jej otworzyć.
trouble-host = Nie udało się: system odmówił. Jeśli chodzi o zapis pliku, wybierz inne miejsce.
trouble-searchFailed = Nie udało się zacząć szukania albo zostało ono przerwane.
trouble-retry = Ponów
trouble-not-loaded = Nie udało się wczytać części Baize. Sprawdź połączenie i spróbuj ponownie.
trouble-reload = Odśwież
trouble-unexpected = Coś poszło nie tak. Jeśli to się powtórzy, zamknij Baize i otwórz ponownie.
trouble-bad-link = Nie udało się otworzyć tego rozdania.
damage-total = Zapisane dane były uszkodzone. Nie znaleziono dobrej kopii, więc Baize zaczyna od zera. Uszkodzony plik zachowano osobno.
damage-partial = Zapisane dane były uszkodzone. Odzyskano prawie wszystko. Utracone dane: { PART($lost) }. Uszkodzony plik zachowano osobno.
damage-mended = Zapisane dane były uszkodzone. Przywrócono ostatnią dobrą kopię; może brakować najwyżej ostatniego ruchu. Uszkodzony plik zachowano osobno.
