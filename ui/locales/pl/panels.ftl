### Polish, model-translated.

menu-title = Menu
menu-games = Pasjanse i rozdania
    .note = Zmień pasjansa, wybierz poziom, wpisz numer
menu-daily = Rozdanie dnia
    .note = Codziennie rozdanie do ułożenia
menu-puzzles = Zadania
    .note = Znajdź przeoczony ruch
menu-statistics = Statystyki
    .note = Rekordy, serie i ostatnie partie
menu-settings = Ustawienia
    .note = Stół, karty, sterowanie i kopia zapasowa
menu-help = Pomoc
    .note = Zasady, strategia i skróty
menu-return-to = Wznów { DEAL($deal) } od tego samego miejsca
cancel = Anuluj
choose-game = Pasjans

blurb-klondike-1 = Klasyka, karta po karcie
blurb-klondike-3 = Po trzy naraz, więc trudniej
blurb-agnes-bernauer = Wszystko odkryte, siedem pól rezerwy
blurb-freecell = Bez zakrytych kart, cztery wolne pola
blurb-spider-1 = Dwie talie, same piki: na spokojnie
blurb-spider-2 = Piki i kiery
blurb-spider-4 = Wszystkie cztery kolory: dla wprawnych
games-continue =
    { $moves ->
        [one] Wznów · { $moves } ruch
        [few] Wznów · { $moves } ruchy
        [many] Wznów · { $moves } ruchów
       *[other] Wznów · { $moves } ruchu
    }
games-continue-timed =
    { $moves ->
        [one] Wznów · { $moves } ruch · { $time }
        [few] Wznów · { $moves } ruchy · { $time }
        [many] Wznów · { $moves } ruchów · { $time }
       *[other] Wznów · { $moves } ruchu · { $time }
    }
games-new = Nowa gra: { GAME($game) }
games-level = Nowe rozdania
level-random = Losowe
    .note = Uczciwie potasowane, bez sprawdzania. Nie każde da się ułożyć.
level-winnable = Do ułożenia
    .note = Na pewno mają rozwiązanie, oczywiste lub dobrze ukryte.
level-easy = Łatwe
    .note = Mają rozwiązanie i wybaczają najwięcej błędów.
level-medium = Średnie
    .note = Mają rozwiązanie, ale kilka decyzji ma znaczenie.
level-hard = Trudne
    .note = Mają rozwiązanie, ale rzadko wychodzą za pierwszym razem.
games-this-deal = To rozdanie
games-copy-number = Kopiuj numer
games-copy-link = Kopiuj link
games-by-number = { GAME($game) }: rozdanie według numeru
games-takes = Numer, link lub kod
games-play = Graj
carry-title = Kontynuuj na innym urządzeniu
carry-link = Otwórz ten link na drugim urządzeniu albo wklej go tam w Baize, w sekcji „Pasjanse i rozdania”. Przeniesie tę partię wraz z ruchami i czasem.
carry-code = Wklej ten kod w Baize na drugim urządzeniu, w sekcji „Pasjanse i rozdania”. Przeniesie tę partię wraz z ruchami i czasem.
carry-stays = Partia zostaje też tutaj. Jeśli później zaimportujesz kopię z jednego urządzenia na drugim, policzy się raz.
carry-copy-code = Kopiuj kod
carry-share = Udostępnij

terms-title = Punkty i przejścia
    .note = Standard lub Vegas oraz limit przejść talii
scoring-none = Brak
    .note = Widać tylko ruchy i czas.
scoring-standard = Standard
    .note = Punkty za każdą zagraną kartę, w Klondike i Pająku.
    .best = Rekord punktów
scoring-timed = Na czas
    .note = Jak Standard, ale w Klondike czas kosztuje punkty, a szybka wygrana daje premię.
    .best = Rekord punktów na czas
scoring-vegas = Vegas
    .note = Każda nowa partia Klondike kosztuje { 52 }, a każda karta na stosie bazowym daje { 5 }. To pieniądze na niby, a saldo przechodzi z partii na partię.
    .best = Rekord Vegas
terms-passes = Przejścia
    .note = Ile razy można przejrzeć talię w nowych partiach Klondike. Rozdania dnia nie mają limitu.
    .vegas = Vegas pozwala na jedno przejście w grze po 1 karcie i trzy w grze po 3 karty. Rozdania dnia nie mają limitu.
terms-unlimited = Bez limitu

deck-title = Własne rozdanie
    .note = Wklej rozdanie lub przepisz je z prawdziwych kart
deck-about = Stukaj kolejne karty rozdania w pasjansie { GAME($game) } albo wklej je poniżej. Idź kolumna po kolumnie, od karty leżącej najgłębiej, a na końcu podaj talię, jeśli jest.
deck-count = Wpisane karty: { $entered } z { $all }
deck-clear = Wyczyść
deck-take-last = Usuń ostatnią
deck-copy = Kopiuj karty

stuck-title = Ślepy zaułek?
stuck-no-moves = Nie ma już żadnego ruchu.
stuck-other-moves = Nie ma czego doradzić, ale zostały inne dozwolone ruchy i któryś może pomóc.
stuck-show-way = Pokaż wyjście
stuck-ask = Podejrzyj: czy mogę jeszcze wygrać?

settings-theme = Stół
theme-baize = Sukno
theme-midnight = Granat
theme-claret = Bordo
theme-lagoon = Laguna
theme-walnut = Orzech
theme-linen = Len
theme-charcoal = Grafit
theme-contrast = Kontrast
settings-play = Gra
settings-comfort = Wygoda
settings-more = Więcej
settings-language = Język
    .note = Systemowy lub wybrany przez ciebie
    .automatic = Jak w systemie
    .missing = Nie udało się wczytać tego języka. Baize spróbuje ponownie przy następnym uruchomieniu.
settings-cards = Karty i stół
    .note = Rewers, barwy kart, tryb jasny i ciemny
settings-hands = Sterowanie
    .note = Lewa ręka, talia pod kciukiem, zegar
settings-motion = Animacje
    .note = Jak szybko poruszają się karty
settings-indicator = Wskaźnik na żywo
    .note = Co pokazuje przycisk „Trener” w trakcie gry
settings-back = Rewers
    .automatic = Jak stół
settings-speed = Tempo
speed-relaxed = Spokojne
speed-normal = Zwykłe
speed-quick = Szybkie
switch-followSystem = Jasny i ciemny jak w systemie
    .note = „Len” w trybie jasnym, twój stół w ciemnym
switch-earlyFinish = Szybki finisz
    .note = „Dokończ” pojawia się, gdy zostaje tylko dobieranie i odkładanie na stosy bazowe
switch-noHaptics = Wibracje
    .note = Lekkie drgnięcie, gdy karta ląduje
switch-largePrint = Duże symbole
    .note = Duża wartość i kolor na każdej karcie
switch-fourColour = Talia czterobarwna
    .note = Pomarańczowe kara i niebieskie trefle
switch-colourAid = Kiery i kara jako kontury
    .note = Czerwone od czarnych odróżnisz po kształcie
switch-leftHanded = Dla leworęcznych
    .note = Zamienia miejscami talię i stosy bazowe
switch-stockLow = Talia pod kciukiem
    .note = Przenosi talię do dolnego rogu
switch-selectThenPlace = Wybierz i połóż
    .note = Jedno stuknięcie podnosi kartę, drugie ją kładzie
switch-autoPlay = Automatyczne odkładanie
    .note = Niepotrzebne już karty same trafiają na stosy bazowe
switch-hideClock = Ukryj zegar
    .note = Czasy nadal trafiają do statystyk
switch-expertHints = Porady eksperta
    .note = „Porada” podaje najlepszy ruch trenera. Trener nie podgląda, więc rekordy się liczą
switch-liveChance = Pokazuj moje szanse
    .note = Na przycisku „Trener”, na podstawie znanych ci kart. Zastępuje opcję poniżej, a rekordy się liczą
switch-liveCoach = Pokazuj, czy mogę wygrać
    .note = Po każdym ruchu podgląda zakryte karty. Takie rozdania są z podglądaniem i nie dają rekordów
switch-stockMap = Mapa talii
    .note = Pokazuje widziane już karty talii w kolejności dobierania
switch-muted = Wycisz
    .note = Żadnych dźwięków
switch-reduceMotion = Ogranicz animacje
    .note = Zawsze włączone, jeśli tak ustawiono w systemie

backup-title = Kopia zapasowa
backup-about = Partie, statystyki i ustawienia w jednym pliku, na wszelki wypadek lub na inne urządzenie.
backup-export = Eksportuj
backup-import = Importuj
backup-exported = Wyeksportowano kopię zapasową.
backup-question = Zaimportować tę kopię?
backup-adds =
    { $games ->
        [one] Dodaje { $games } partię.
        [few] Dodaje { $games } partie.
        [many] Dodaje { $games } partii.
       *[other] Dodaje { $games } partii.
    }
backup-carries-on =
    { $games ->
        [one] Zawiera dalsze ruchy w { $games } partii, którą tu masz.
        [few] Zawiera dalsze ruchy w { $games } partiach, które tu masz.
        [many] Zawiera dalsze ruchy w { $games } partiach, które tu masz.
       *[other] Zawiera dalsze ruchy w { $games } partii, które tu masz.
    }
backup-no-news = Nie zawiera żadnej partii, której tu jeszcze nie ma.
backup-keeps = Nic stąd nie zniknie, a import można cofnąć.
backup-settings = Wczytaj też ustawienia
    .note = Zastąpią twój stół i pozostałe ustawienia
backup-brings-settings = Nie masz tu jeszcze partii, więc ustawienia też zostaną wczytane.
backup-what = Dane
backup-current = Teraz
summary-won = Partie wygrane
summary-unfinished = Partie niedokończone
summary-dailyWins = Wygrane rozdania dnia
backup-imported = Zaimportowano kopię zapasową.
backup-unchanged = Wszystko z tej kopii już tu było.
backup-afterwards = Potem
summary-played = Partie rozegrane
backup-take-back = Cofnij import…
    .question = Cofnąć import?
    .warning = To, co dodał ostatni import, zostanie odłożone i będzie można to przywrócić. Wszystko, co rozegrano tutaj, zostaje.
    .done = Cofnięto import.
backup-redo = Przywróć odłożone partie…
    .question = Przywrócić te partie?
    .warning = Dołączą do obecnych. Nic nie zniknie.
    .done = Partie wróciły.
backup-mayBeErased = Ta przeglądarka może usunąć twoje partie po tygodniu nieobecności. Wyeksportuj kopię, aby je zachować. Chroni je też instalacja Baize: najpierw eksportuj, potem importuj w zainstalowanej aplikacji.
backup-leftBehind = Masz partie z Baize w przeglądarce? Nadal tam są. Wyeksportuj tam kopię i zaimportuj ją tutaj.

statistics-played = Partie
statistics-won = Wygrane
statistics-lost = Porażki
statistics-unfinished = Otwarte
statistics-all = Wszystkie
statistics-win-rate = Skuteczność
statistics-streak = Seria
statistics-best-streak = Rekord serii
statistics-fewest-moves = Najmniej ruchów
statistics-average-time = Średni czas
statistics-best-time = Rekord czasu
statistics-vegas-total = Saldo Vegas
statistics-numbered = Z numerem
statistics-own-deck = Własne
statistics-none = –
statistics-recent = Ostatnie partie
statistics-empty = Tu pojawi się każda rozegrana partia.
statistics-recent-key = Stuknij przegraną lub otwartą partię, aby ją wznowić, albo wygraną, aby zagrać to rozdanie jeszcze raz. Wykres obok otwiera analizę.
statistics-no-such = Nie ma takich partii.
statistics-more = Pokaż więcej
statistics-unlisted =
    { $games ->
        [one] Liczy się też { $games } starsza partia z czasu, gdy Baize nie zapisywał jeszcze każdej.
        [few] Liczą się też { $games } starsze partie z czasu, gdy Baize nie zapisywał jeszcze każdej.
        [many] Liczy się też { $games } starszych partii z czasu, gdy Baize nie zapisywał jeszcze każdej.
       *[other] Liczy się też { $games } starszej partii z czasu, gdy Baize nie zapisywał jeszcze każdej.
    }
statistics-never-winnable =
    { $deals ->
        [one] { $deals } porzuconego rozdania nie dało się ułożyć. Takie rozdania nie wpływają na skuteczność i nie przerywają serii.
        [few] { $deals } porzuconych rozdań nie dało się ułożyć. Takie rozdania nie wpływają na skuteczność i nie przerywają serii.
        [many] { $deals } porzuconych rozdań nie dało się ułożyć. Takie rozdania nie wpływają na skuteczność i nie przerywają serii.
       *[other] { $deals } porzuconego rozdania nie dało się ułożyć. Takie rozdania nie wpływają na skuteczność i nie przerywają serii.
    }
statistics-chart =
    { $games ->
        [one] Wygrane: { $won } z { $games } ostatniej partii
        [few] Wygrane: { $won } z { $games } ostatnich partii
        [many] Wygrane: { $won } z { $games } ostatnich partii
       *[other] Wygrane: { $won } z { $games } ostatniej partii
    }
outcome-won = Wygrana
outcome-peeked = Wygrana z podglądaniem
outcome-lost = Porażka
outcome-unfinished = Otwarta
outcome-neverWinnable = Nie do ułożenia
outcome-points = { $outcome } · wynik { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } wcześniejsza próba
        [few] { $tries } wcześniejsze próby
        [many] { $tries } wcześniejszych prób
       *[other] { $tries } wcześniejszej próby
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } ruch · { $time } · dokładność { $accuracy }
        [few] { $moves } ruchy · { $time } · dokładność { $accuracy }
        [many] { $moves } ruchów · { $time } · dokładność { $accuracy }
       *[other] { $moves } ruchu · { $time } · dokładność { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } ruch · { $time }
        [few] { $moves } ruchy · { $time }
        [many] { $moves } ruchów · { $time }
       *[other] { $moves } ruchu · { $time }
    }
statistics-replay = Zagraj to rozdanie jeszcze raz
statistics-resume = Wznów tę partię
recent-question = Porzucić trwającą partię?
recent-gives-up =
    { $moves ->
        [one] W innej partii pasjansa { GAME($game) } masz już za sobą { $moves } ruch. Tamta partia będzie się liczyć jako porażka, dopóki nie wznowisz jej z „Ostatnich partii”.
        [few] W innej partii pasjansa { GAME($game) } masz już za sobą { $moves } ruchy. Tamta partia będzie się liczyć jako porażka, dopóki nie wznowisz jej z „Ostatnich partii”.
        [many] W innej partii pasjansa { GAME($game) } masz już za sobą { $moves } ruchów. Tamta partia będzie się liczyć jako porażka, dopóki nie wznowisz jej z „Ostatnich partii”.
       *[other] W innej partii pasjansa { GAME($game) } masz już za sobą { $moves } ruchu. Tamta partia będzie się liczyć jako porażka, dopóki nie wznowisz jej z „Ostatnich partii”.
    }
recent-confirm = Kontynuuj
statistics-reset = Wyzeruj…
statistics-reset-question = Wyzerować statystyki?
statistics-reset-warning =
    { $games ->
        [one] To usunie { $games } partię pasjansa { GAME($game) } wraz z rekordami i seriami.
        [few] To usunie { $games } partie pasjansa { GAME($game) } wraz z rekordami i seriami.
        [many] To usunie { $games } partii pasjansa { GAME($game) } wraz z rekordami i seriami.
       *[other] To usunie { $games } partii pasjansa { GAME($game) } wraz z rekordami i seriami.
    }
statistics-reset-way-back = Partia na stole i kalendarz zostają. Możesz to cofnąć w każdej chwili.
statistics-take-back-reset = Cofnij zerowanie
statistics-reset-taken-back = Statystyki wróciły, wraz ze wszystkim, co rozegrano od tamtej pory.
statistics-reset-confirm = Wyzeruj

progress-win-rate = Skuteczność, partia po partii
progress-win-rate-key =
    { $games ->
        [one] Każdy punkt to odsetek wygranych w { $games } ostatniej partii do tamtej chwili.
        [few] Każdy punkt to odsetek wygranych w { $games } ostatnich partiach do tamtej chwili.
        [many] Każdy punkt to odsetek wygranych w { $games } ostatnich partiach do tamtej chwili.
       *[other] Każdy punkt to odsetek wygranych w { $games } ostatniej partii do tamtej chwili.
    }
progress-before-that =
    { $games ->
        [one] Wcześniej udało się wygrać { $won } z { $games } partii.
        [few] Wcześniej udało się wygrać { $won } z { $games } partii.
        [many] Wcześniej udało się wygrać { $won } z { $games } partii.
       *[other] Wcześniej udało się wygrać { $won } z { $games } partii.
    }
skill-title = Ty i trener
skill-deals = Rozdania
skill-you = Twoje wygrane
skill-coach = Wygrane trenera
skill-chart = Twoja skuteczność minus skuteczność trenera, w punktach: { $gap }
skill-key = Trener też rozgrywa każde twoje rozdanie, bez podglądania i cofania, więc los jest dla was taki sam. Linia to twoja skuteczność minus jego. Zero oznacza, że grasz równie dobrze.
progress-accuracy = Dokładność
progress-accuracy-chart =
    { $games ->
        [one] W jedynej przeanalizowanej partii twoja dokładność wyniosła { $latest }.
        [few] Średnia dokładność w { $games } przeanalizowanych partiach to { $mean }, a w ostatniej { $latest }.
        [many] Średnia dokładność w { $games } przeanalizowanych partiach to { $mean }, a w ostatniej { $latest }.
       *[other] Średnia dokładność w { $games } przeanalizowanej partii to { $mean }, a w ostatniej { $latest }.
    }
progress-levels = Partie według poziomu
progress-level = Poziom
progress-finished = Partie
progress-no-level = Pozostałe
progress-mistakes = Twoje najczęstsze błędy
progress-mistake-count =
    { $count ->
        [one] { $count } raz · jak tego unikać
        [few] { $count } razy · jak tego unikać
        [many] { $count } razy · jak tego unikać
       *[other] { $count } raza · jak tego unikać
    }
puzzles-kind = Rodzaj błędu
puzzles-tried = Próby
puzzles-solved = Od razu
progress-puzzles =
    { $puzzles ->
        [one] Rozwiąż { $puzzles } czekające zadanie
        [few] Rozwiąż { $puzzles } czekające zadania
        [many] Rozwiąż { $puzzles } czekających zadań
       *[other] Rozwiąż { $puzzles } czekającego zadania
    }
mistake-homeTooSoon = Za wcześnie na stos bazowy
mistake-passedOverAPlay = Przeoczony ruch
mistake-spentAGap = Zmarnowana luka
mistake-needlessCard = Karta zagrana na darmo
mistake-wrongRun = Nie ten sekwens

daily-streak =
    { $days ->
        [0] Jeszcze bez serii
        [one] { $days } dzień z rzędu
        [few] { $days } dni z rzędu
        [many] { $days } dni z rzędu
       *[other] { $days } dnia z rzędu
    }
daily-streak-over = Seria przerwana
daily-total =
    { $days ->
        [one] { $days } wygrany dzień
        [few] { $days } wygrane dni
        [many] { $days } wygranych dni
       *[other] { $days } wygranego dnia
    }
daily-trophy = Cały { $month } wygrany
daily-play = Zagraj dzisiejsze rozdanie
daily-continue = Wznów dzisiejsze rozdanie
daily-again = Otwórz dzisiejsze rozdanie
daily-earlier = Poprzedni miesiąc
daily-later = Następny miesiąc
daily-day =
    { $state ->
        [won] { $date }, wygrana
        [started] { $date }, w toku
       *[fresh] { $date }
    }
