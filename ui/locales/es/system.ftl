### Spanish, model-translated.

too-old = Baize necesita un navegador o una vista web más reciente. Actualiza el sistema o el navegador (en Android, también Android System WebView) y vuelve a abrir Baize. Tus partidas guardadas están a salvo.

launcher-kind = Solitario
launcher-comment = Juega a los solitarios Klondike, FreeCell, Spider y Agnes
launcher-keywords = solitario;paciencia;solitaire;klondike;freecell;carta blanca;spider;araña;agnes;cartas;naipes;baraja;
store-summary = Solitarios Klondike, FreeCell y Spider
store-description = Baize trae Klondike, robando una carta o tres, FreeCell, Spider y Agnes Bernauer. Tiene un reto diario, consejos que nunca espían las cartas y un análisis de cada partida, y todas te esperan donde las dejaste.
store-privacy = No tiene anuncios ni cuentas, y nunca usa la red.
