### German, model-translated.

too-old = Baize braucht einen neueren Browser oder eine neuere WebView. Aktualisiere dein System oder deinen Browser (unter Android auch Android System WebView) und öffne Baize erneut. Deine gespeicherten Partien bleiben erhalten.

launcher-kind = Solitär
launcher-comment = Klondike, FreeCell, Spider und Agnes spielen
launcher-keywords = Solitär;Solitaire;Patience;Klondike;FreeCell;Spider;Agnes;Karten;Kartenspiel;
store-summary = Die Patiencen Klondike, FreeCell und Spider
store-description = Mit Baize spielst du Klondike, mit einer oder drei Karten, FreeCell, Spider und Agnes Bernauer. Es gibt ein Tagesspiel, einen Coach, der ohne Spicken berät, und eine Analyse zu jeder Partie. Und jede Partie wartet dort, wo du aufgehört hast.
store-privacy = Baize kommt ohne Werbung und ohne Konto aus und geht nie ins Netz.

mac-about = Über Baize
mac-services = Dienste
mac-hide = Baize ausblenden
mac-hide-others = Andere ausblenden
mac-quit = Baize beenden
mac-edit = Bearbeiten
mac-undo = Widerrufen
mac-redo = Wiederholen
mac-cut = Ausschneiden
mac-copy = Kopieren
mac-paste = Einsetzen
mac-select-all = Alles auswählen
mac-window = Fenster
mac-minimise = Im Dock ablegen
mac-zoom = Zoomen
mac-full-screen = Vollbildmodus
mac-close = Fenster schließen
