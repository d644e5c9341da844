### Italian, model-translated.

too-old = Baize richiede un browser o una WebView più recente. Aggiorna il sistema o il browser (su Android, anche Android System WebView) e riapri Baize. Le partite salvate sono al sicuro.

launcher-kind = Solitario
launcher-comment = Gioca a Klondike, FreeCell, Spider e Agnes
launcher-keywords = solitario;solitari;solitaire;klondike;freecell;spider;ragno;agnes;carte;
store-summary = I solitari Klondike, FreeCell e Spider
store-description = Baize propone il Klondike, a una o tre carte, FreeCell, Spider e Agnes Bernauer. Ha una sfida del giorno, consigli che non sbirciano mai e l’analisi di ogni partita, e ognuna ti aspetta dove l’hai lasciata.
store-privacy = Non ha pubblicità né account, e non usa mai la rete.

mac-about = Informazioni su Baize
mac-services = Servizi
mac-hide = Nascondi Baize
mac-hide-others = Nascondi altre
mac-quit = Esci da Baize
mac-edit = Modifica
mac-undo = Annulla
mac-redo = Ripristina
mac-cut = Taglia
mac-copy = Copia
mac-paste = Incolla
mac-select-all = Seleziona tutto
mac-window = Finestra
mac-minimise = Contrai
mac-zoom = Ridimensiona
mac-full-screen = A tutto schermo
mac-close = Chiudi finestra
