### Polish, model-translated.

too-old = Baize wymaga nowszej przeglądarki lub nowszego komponentu WebView. Zaktualizuj system lub przeglądarkę (na Androidzie także Android System WebView) i otwórz Baize ponownie. Zapisane partie są bezpieczne.

launcher-kind = Pasjans
launcher-comment = Układaj pasjanse Klondike, FreeCell, Pająk i Agnes
launcher-keywords = pasjans;solitaire;klondike;freecell;pająk;spider;agnes;karty;karciana;
store-summary = Pasjanse Klondike, FreeCell i Pająk
store-description = Baize to pasjanse Klondike, z dobieraniem po jednej lub po trzy karty, FreeCell, Pająk oraz Agnes Bernauer. Znajdziesz tu rozdanie dnia, trenera, który doradza bez podglądania, i analizę każdej partii. A każda przerwana partia czeka na twój powrót.
store-privacy = Bez reklam, bez konta i bez łączenia się z siecią.

mac-about = Baize…
mac-services = Usługi
mac-hide = Ukryj Baize
mac-hide-others = Ukryj pozostałe
mac-quit = Zakończ Baize
mac-edit = Edycja
mac-undo = Cofnij
mac-redo = Przywróć
mac-cut = Wytnij
mac-copy = Kopiuj
mac-paste = Wklej
mac-select-all = Zaznacz wszystko
mac-window = Okno
mac-minimise = Minimalizuj
mac-zoom = Zmień wielkość
mac-full-screen = Pełny ekran
mac-close = Zamknij okno
