### Words that are shown outside the page's own code. `scripts/words` writes them to where they go.

# Shown alone, on a blank page. Android System WebView is the name of an app in Google Play.
too-old = Baize needs a newer browser or web view than this one. Update your system or your browser (on Android, also Android System WebView), and open Baize again. Your saved games are safe.

## The launcher and the software centre

launcher-kind = Solitaire
launcher-comment = Play Klondike, FreeCell, Spider and Agnes
# What a player might search for. Each ends with a semicolon.
launcher-keywords = solitaire;patience;klondike;freecell;spider;agnes;cards;
# No full stop.
store-summary = Klondike, FreeCell and Spider solitaire
store-description = Baize plays Klondike, turning one card or three, FreeCell, Spider and Agnes Bernauer. It has a daily deal, advice that never peeks and a review of each game, and every game waits where you left it.
store-privacy = It has no advertisements and no account, and never uses the network.

## A Mac's menu bar. Use the words that macOS itself has for these items.

mac-about = About Baize
mac-services = Services
mac-hide = Hide Baize
mac-hide-others = Hide Others
mac-quit = Quit Baize
mac-edit = Edit
mac-undo = Undo
mac-redo = Redo
mac-cut = Cut
mac-copy = Copy
mac-paste = Paste
mac-select-all = Select All
mac-window = Window
mac-minimise = Minimise
mac-zoom = Zoom
mac-full-screen = Full Screen
mac-close = Close Window
