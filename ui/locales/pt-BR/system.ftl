### Brazilian Portuguese, model-translated.

too-old = O Baize precisa de um navegador ou WebView mais recente. Atualize o sistema ou o navegador (no Android, também o Android System WebView) e abra o Baize de novo. Suas partidas salvas estão seguras.

launcher-kind = Paciência
launcher-comment = Jogue Klondike, FreeCell, Spider e Agnes
launcher-keywords = paciência;solitário;solitaire;klondike;freecell;spider;aranha;agnes;cartas;baralho;
store-summary = Paciência Klondike, FreeCell e Spider
store-description = O Baize traz o Klondike, virando uma ou três cartas, o FreeCell, o Spider e a Agnes Bernauer. Tem desafio diário, conselhos que nunca espiam as cartas e análise de cada partida, e todas esperam por você onde pararam.
store-privacy = Não tem anúncios nem cadastro, e nunca usa a rede.

mac-about = Sobre o Baize
mac-services = Serviços
mac-hide = Ocultar Baize
mac-hide-others = Ocultar Outros
mac-quit = Encerrar Baize
mac-edit = Editar
mac-undo = Desfazer
mac-redo = Refazer
mac-cut = Recortar
mac-copy = Copiar
mac-paste = Colar
mac-select-all = Selecionar Tudo
mac-window = Janela
mac-minimise = Minimizar
mac-zoom = Zoom
mac-full-screen = Tela Cheia
mac-close = Fechar Janela
