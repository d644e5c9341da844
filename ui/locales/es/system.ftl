### Spanish, model-translated.

too-old = Baize necesita un navegador o una vista web más reciente. Actualiza el sistema o el navegador (en Android, también Android System WebView) y vuelve a abrir Baize. Tus partidas guardadas están a salvo.

launcher-kind = Solitario
launcher-comment = Juega a los solitarios Klondike, FreeCell, Spider y Agnes
launcher-keywords = solitario;paciencia;solitaire;klondike;freecell;carta blanca;spider;araña;agnes;cartas;naipes;baraja;
store-summary = Solitarios Klondike, FreeCell y Spider
store-description = Baize trae Klondike, robando una carta o tres, FreeCell, Spider y Agnes Bernauer. Tiene un reto diario, consejos que nunca espían las cartas y un análisis de cada partida, y todas te esperan donde las dejaste.
store-privacy = No tiene anuncios ni cuentas, y nunca usa la red.

mac-about = Acerca de Baize
mac-services = Servicios
mac-hide = Ocultar Baize
mac-hide-others = Ocultar otros
mac-quit = Salir de Baize
mac-edit = Edición
mac-undo = Deshacer
mac-redo = Rehacer
mac-cut = Cortar
mac-copy = Copiar
mac-paste = Pegar
mac-select-all = Seleccionar todo
mac-window = Ventana
mac-minimise = Minimizar
mac-zoom = Zoom
mac-full-screen = Pantalla completa
mac-close = Cerrar ventana
