### French, model-translated.

too-old = Baize a besoin d’un navigateur ou d’une vue web plus récents. Mettez à jour votre système ou votre navigateur (sur Android, également Android System WebView), puis rouvrez Baize. Vos parties enregistrées sont intactes.

launcher-kind = Solitaire
launcher-comment = Jouer au Klondike, au FreeCell, au Spider et à Agnes
launcher-keywords = solitaire;réussite;patience;klondike;freecell;spider;araignée;agnes;cartes;
store-summary = Les solitaires Klondike, FreeCell et Spider
store-description = Baize propose le Klondike, à une ou trois cartes, le FreeCell, le Spider et Agnes Bernauer. Vous y trouverez une donne du jour, des conseils qui ne trichent jamais et une analyse de chaque partie, et toutes vos parties vous attendent là où vous les avez laissées.
store-privacy = Il n’a ni publicité ni compte, et n’utilise jamais le réseau.

mac-about = À propos de Baize
mac-services = Services
mac-hide = Masquer Baize
mac-hide-others = Masquer les autres
mac-quit = Quitter Baize
mac-edit = Édition
mac-undo = Annuler
mac-redo = Rétablir
mac-cut = Couper
mac-copy = Copier
mac-paste = Coller
mac-select-all = Tout sélectionner
mac-window = Fenêtre
mac-minimise = Placer dans le Dock
mac-zoom = Réduire/agrandir
mac-full-screen = Plein écran
mac-close = Fermer la fenêtre
