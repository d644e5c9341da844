### Dutch, model-translated.

too-old = Baize heeft een nieuwere browser of webweergave nodig. Werk je systeem of browser bij (op Android ook Android System WebView) en open Baize opnieuw. Je opgeslagen partijen blijven bewaard.

launcher-kind = Patience
launcher-comment = Speel Klondike, FreeCell, Spider en Agnes
launcher-keywords = patience;solitaire;klondike;freecell;spider;agnes;kaarten;kaartspel;
store-summary = Patience met Klondike, FreeCell en Spider
store-description = Met Baize speel je Klondike, met één of drie kaarten tegelijk, FreeCell, Spider en Agnes Bernauer. Er is een dagspel, een coach die adviseert zonder te spieken en een analyse van elke partij. En elke partij wacht waar je gebleven was.
store-privacy = Baize werkt zonder reclame en zonder account, en gaat nooit het internet op.

mac-about = Over Baize
mac-services = Voorzieningen
mac-hide = Verberg Baize
mac-hide-others = Verberg andere
mac-quit = Stop Baize
mac-edit = Wijzig
mac-undo = Herstel
mac-redo = Opnieuw
mac-cut = Knip
mac-copy = Kopieer
mac-paste = Plak
mac-select-all = Selecteer alles
mac-window = Venster
mac-minimise = Minimaliseer
mac-zoom = Vergroot/verklein
mac-full-screen = Schermvullende weergave
mac-close = Sluit venster
