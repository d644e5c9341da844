### The Help. ui/help/topics.js lays these out. In a paragraph, a list or a meaning, **stars** mark a
### term or the name of a control. A figure's .shows describes it to those who cannot see it.

help-topics = Help topics
help-all-topics = All topics
help-next = Next: { $title }
help-version = Version { $version }
# Between two keys that do the same thing.
help-or = or

## Labels in the figures

label-stock = Stock
label-waste = Waste
label-foundations = Foundations
label-reserve = Cells
label-freeCells = Free cells
label-columns = Columns
label-turn1 = Turn 1
label-turn3 = Turn 3
label-bernauer = Bernauer
label-sorel = Sorel

## Klondike

topic-klondike = Klondike
klondike-aim = The game that most people mean by solitaire. Win by moving the whole deck to the four **foundations**, each suit in order from Ace to King.
figure-klondikeTable = The table after the first draw. Only the last card of each column starts face up.
    .shows = The stock, the waste and four foundations in a row, above seven columns of one to seven cards.
klondike-building = Building on the columns
klondike-run = Put a card on one that is a rank higher and of the other colour. Cards stacked this way make a **run**. Pick a run up at any card, and those on top of it come along.
figure-run = The red 8 fits the black 9, and takes its 7 with it.
    .shows = A run of the 8 of hearts and the 7 of clubs moves onto the 9 of spades.
klondike-turn-over = Uncover a face-down card and it turns over for you.
klondike-gap = Only a King may enter an empty column, with or without a run on it.
klondike-ace = Nothing can be built on an Ace in a column.
klondike-foundations-heading = The foundations
klondike-foundations = Start each one with its Ace, then add the 2, the 3 and so on, a card at a time. If you need a foundation's top card again, you may bring it back down to a column where it fits.
klondike-stock-heading = The stock
klondike-stock = The { 24 } cards left from the deal are the **stock**. Tap it to turn cards onto the **waste**: one at a time in Turn 1, three at a time in Turn 3. The top card of the waste is yours to play.
klondike-passes = When the stock runs out, tap its place to go through the same cards again, as often as you like, unless you have chosen a limit.

## Agnes Bernauer

topic-agnes = Agnes Bernauer
agnes-aim = A cousin of Klondike with the whole table face up, and a stock that is dealt only once. Win by moving the whole deck to the four **foundations**, suit by suit.
figure-agnesTable = A new deal. The 5 of diamonds came up, so the base is 5.
    .shows = The stock and four foundations, one holding the 5 of diamonds. Below are seven cells, then seven face-up columns.
agnes-base-heading = The base
agnes-base = The deal puts one card on a foundation, and its rank is the **base** for that game. All four foundations begin with that rank and climb from it, going on from King to Ace, until they hold thirteen cards.
figure-baseOrder = With a base of 5, each suit ends on its 4.
    .shows = Diamonds in the order 5, 6, 7, 8, 9, 10, Jack, Queen, King, Ace, 2, 3, 4.
agnes-no-return = Think before you send a card up: unlike in Klondike, it cannot come back down, except by Undo.
agnes-building = Building on the columns
agnes-run = Put a card on one that is a rank higher and of the other colour. Here the ranks form a circle, so a King fits on an Ace. The base changes nothing: with a base of 5, a 4 still goes on a 5. Cards in building order at the end of a column make a **run**, which you can pick up at any card.
figure-wrap = A black King goes on a red Ace.
    .shows = A run of the King of clubs and the Queen of hearts moves onto the Ace of diamonds.
agnes-gap = An empty column accepts just one rank, the one below the base, with or without a run on it. The gap is marked with that rank.
agnes-reserve-heading = The cells and the stock
agnes-cells = The top card of each of the seven **cells** can go to a column or a foundation. You cannot park a card in a cell.
agnes-dealing = Tap the stock whenever you like to deal a new card onto each cell, burying any that is still there. Empty cells are refilled only then.
agnes-deals = The stock lasts for three deals: seven cards, seven more, and a last two for the first two cells.

## FreeCell

topic-freecell = FreeCell
freecell-aim = Every card is face up from the start, so nothing is left to luck. Win by moving the whole deck to the four **foundations**, each suit from Ace to King.
figure-freecellTable = Deal { 1 }, after the 10 of clubs has gone to a free cell.
    .shows = Four free cells, one holding the 10 of clubs, and four empty foundations, above eight face-up columns.
freecell-building = Put a card on one that is a rank higher and of the other colour.
freecell-cells = Each of the four **free cells** holds any one card from the end of a column, until it can go on to a column or a foundation.
freecell-gap = Any card or run may fill an empty column.
freecell-home = A card on a foundation stays there.
freecell-runs-heading = Moving a run
freecell-runs = A run moves as one if there is room to move it card by card: one card more than there are empty free cells, doubled for each empty column besides the one that it goes to. The figure marked **At once**, above the table, keeps count.
freecell-numbers = The numbers are those of Microsoft's FreeCell, so a deal that you know from there is the same here. Only eight of the first million cannot be won.
freecell-coach = With nothing hidden, the coach knows for certain whether a game can still be won, and its answers leave no mark. A review shows the move that lost, and any that were wasted. An easy deal needs at most one free cell, a medium one two, and a hard one more.

## Spider

topic-spider = Spider
spider-aim = A game of { 104 } cards, in one, two or four suits. Put a whole suit in order in a column, from King down to Ace, and it leaves the table. Finish eight to win.
figure-spiderTable = A new deal. Only the last card of each column starts face up.
    .shows = The stock, above ten columns of five or six cards.
spider-building = Put a card on any card that is one rank higher, whatever its suit.
spider-runs = Only a **run** of one suit moves together. Cards that cannot be lifted are a little dimmer.
figure-suitRun = The two hearts move together. The spade under them stays.
    .shows = The 8 and 7 of hearts leave the 9 of spades for the 9 of hearts.
spider-stock = Tap the stock to deal one card onto every column. It lasts for five deals, and is dealt only when no column is empty.

## Controls

topic-controls = Controls
controls-pointer = Finger, mouse or pen
controls-tap = Tap
    .meaning = Sends a card to its foundation if it can go there, or else to the next filled column that takes it, a free cell or an empty column. If it has no move, it shakes.
controls-double-tap = Double-tap
    .meaning = Sends a card to its foundation. The second tap never plays the card underneath by accident.
controls-send-home = Right-click, or double-tap the cloth
    .meaning = Sends home every card that is safe, which means that no other card will need to lie on it.
controls-drag = Drag
    .meaning = Carries a card or a run. Every pile that would take it gets a ring. Let go anywhere else and it goes back, with no move counted.
controls-press-and-hold = Press and hold
    .meaning = Spreads out a crowded column so that you can read it.
controls-select-then-place = Select, then place
    .meaning = A setting for playing without dragging: one tap picks a card up, and a second says where it goes.
figure-rings = Rings show where the card in hand can land.
    .shows = The 6 of diamonds is in hand. The 7 of spades and the 7 of clubs have rings; the 7 of hearts has none.
controls-buttons = Buttons
controls-undo-and-redo = Undo and Redo
    .meaning = Step back as far as the deal, and forward again. Each press counts as one move, and takes with it any cards that went home by themselves.
controls-hint = Hint
    .meaning = Points out a move that you can make, and says why. It goes only by cards that you have seen, and its move may not be the best one.
controls-new-game-and-restart = New game and Restart
    .meaning = Deal different cards, or the same ones again. Take back undoes either during the next game's first { 10 } moves, and after that your game waits in Statistics, under Recent games.
controls-pause = Pause
    .meaning = Stops the clock until your next move. So do leaving the app, opening a panel and looking at another position.
controls-finish-game = Finish game
    .meaning = Appears once the win is certain, and plays the remaining cards for you. With **Early finish** on, it comes in Klondike as soon as only draws and foundation moves are left.
controls-keyboard = Playing by keyboard
keys-sideways = Go from pile to pile
keys-up-down = Go up or down a column
keys-pick-up = Pick a card up, or put it down
keys-let-go = Let go of the card
keys-tap = Play the card as a tap would
keys-home = Send the card to its foundation
keys-column = Jump to that column, or put the held card there
keys-draw = Draw from the stock
controls-shortcuts = Shortcuts
keys-undo = Undo
keys-redo = Redo
keys-send-home = Send home every safe card
keys-hint = Hint
keys-new = New game
keys-restart = Restart
keys-pause = Pause
keys-finish = Finish game
keys-coach = Coach
keys-score = Say the score
keys-mute = Mute
keys-help = Help
keys-full-screen = Full screen

## Strategy

topic-strategy = Strategy
strategy-hidden-first = **Turn up hidden cards first.** Prefer a move that uncovers one to a move from the waste. Given a choice, dig where most are buried.
strategy-keep-king = **Keep a King for a gap.** An empty column is no use without one. If two Kings are waiting, choose the one whose Queen you can reach.
strategy-no-rush = **Do not rush the foundations.** Aces and 2s are no use in a column, so send them up. A higher card may still be wanted as a landing place for the rank below it.
strategy-look-ahead = **Use Undo to look ahead.** When two moves each turn up a card, try one, take it back and try the other. It adds to your moves, but bars no record.
figure-landingPlace = Send this 5 up too soon, and the 4 loses its landing place.
    .shows = The 4 of clubs, lying on three face-down cards, moves onto the 5 of hearts.
strategy-clear-cells = **Clear the cells before you deal.** Whatever you leave there is buried, and the stock never comes round again.
strategy-trace = **Trace a column before you move.** Read it from its end towards its top, and ask where each card will go. A card that lies on an earlier one of its own suit must find another column first.
strategy-ace = **An Ace is no prize unless it is the base.** Klondike teaches you to dig for Aces. Here an Ace waits its turn like any other rank, so dig for the one that your foundations need.
strategy-dig = **Dig for the base cards.** A suit cannot start without its own. Look for the other three before your first move; any that you cannot see is in the stock.
strategy-gap = **A gap takes one rank only.** Before you work to empty a column, check that a card of that rank is within reach.
strategy-keep-base = **Even a base card can be worth keeping.** Apart from a gap, it is the only landing place for the rank below it. That is why auto-play leaves it to you.
strategy-low-cards = **Find the Aces and 2s first.** Before you move, plan how to reach them. The deeper they lie, the harder the deal.
strategy-spare-cells = **Know how a card will leave its cell.** Every filled cell shortens the runs that you can move.
strategy-empty-column = **An empty column is worth more than a cell.** It doubles what you can move, and can hold a whole run. Start it with a high card.
strategy-own-suit = **Build in suit when you can.** When you must mix suits, start with the high cards, which will not have to move again so soon.
strategy-work-gap = **Empty a column, and put it to work.** Use it to sort mixed cards into their suits, and fill it for good only when that is done.
strategy-deal-last = **Deal last.** A deal covers every column, so first turn up all that you can, and tidy the rest.

## Common mistakes

topic-mistakes = Common mistakes
mistakes-intro = A review sorts each of your mistakes into one of five kinds, and Statistics shows which you make most.
advice-homeTooSoon = Home too soon
    .meaning = Before a card goes up, look for the two cards of the other colour one rank below it. If either is still to be placed, it may need this card to land on. In Turn 3, a card taken from the waste also changes what the next pass turns up.
advice-passedOverAPlay = Passing over a play
    .meaning = Look at every column before you touch the stock. In Agnes a deal buries the cells, so first play what you can from them. In Turn 3 a card that you pass may not come to the top again.
advice-spentAGap = Spending a gap
    .meaning = An empty column takes one card, and then it is gone. If two could fill it, choose the one that uncovers most, or whose colour suits the cards that are waiting. If neither gains anything yet, wait. The same goes for a free cell.
advice-needlessCard = A card played for nothing
    .meaning = A card from the waste or a cell uses up a place in a column. Play it when it leads to something: another card on top of it, or a card freed beneath it. Otherwise its twin of the same rank and colour may need that place more.
advice-wrongRun = The wrong run
    .meaning = When two runs want the same card, only one gets it. Move the one with more cards buried under it, and check that the move does not cover a card which is ready to go up.

## Turn 1 or Turn 3

topic-turns = Turn 1 or Turn 3
turns-difference = The two kinds of Klondike differ only in how the stock is drawn, and each has its own saved game and records.
figure-turns = The same stock after one draw. In Turn 3, the Ace must wait for two cards to be played.
    .shows = In Turn 1 the waste shows one card. In Turn 3 it shows three, fanned.
turns-one = In **Turn 1**, every card in the stock comes to the top on every pass. It is the gentler game, and the one to learn on.
turns-three = In **Turn 3**, you are offered every third card, and reach the others only by playing what covers them. Go through without playing and you will see just the same cards again.
turns-shifting = Taking one card shifts all those after it on the next pass. So look through the stock once before you play from it, and think about which cards each play will bring to the top.

## Scores, passes and your own deck

topic-scores = Scores, passes and decks
scores-intro = No score shows until you choose one, under Games and deals, **Score and passes**. It comes from the moves that stand, so Undo takes its points back. FreeCell and Agnes have none.
scores-what = For
scores-points = Points
scores-klondike = Standard, in Klondike
scores-waste = A card from the waste to a column
scores-home = A card to a foundation
scores-turn-up = A column's card turned up
scores-back = A card back from a foundation
scores-recycle-1 = Turning the waste over in Turn 1
scores-recycle-3 = The same in Turn 3, from the third time
scores-timed = The score never falls below zero. **Timed** also takes off { 2 } for every { 10 } seconds. A win that took { 30 } seconds or more then earns { 700000 } divided by its seconds.
scores-stake = The deal
scores-each-home = Each card on the foundations
scores-vegas = Each deal counts once in the running total, when you first win it or give it up, unless it was peeked at. The coach plays Vegas for points, so it goes on in a game that cannot be won.
scores-start = The start
scores-move = Each move or deal
scores-suit = Each finished suit
scores-passes = Klondike can be limited to one, two or three passes through the stock, which shows how many are left. The limit stays with its game, and each limit has its own records.
scores-deck = Any game can be played from cards that you enter or paste, under Games and deals. Write them as in 7H, 10D or Q♠, with spaces, commas or lines between.

## Bernauer or Sorel

topic-sorel = Bernauer or Sorel
sorel-two-games = Two games go by the name Agnes, and books sometimes mix them up. Baize plays **Agnes Bernauer**. If the Agnes you remember had no cells, it was **Agnes Sorel**.
figure-twoAgneses = A run in each game.
    .shows = Bernauer: 9 of spades, 8 of hearts, 7 of clubs. Sorel: 9 of spades, 8 of clubs, 7 of spades.
sorel-rule = Rule
sorel-reserve = Cells
    .bernauer = Seven
    .sorel = None
sorel-dealing = The stock deals onto
    .bernauer = The cells
    .sorel = The columns
sorel-building = Columns build in
    .bernauer = Alternating colours
    .sorel = One colour
sorel-base = Foundations start on
    .bernauer = A dealt base card
    .sorel = A dealt base card
sorel-harder = Each deal in Sorel buries the runs that you have built, which makes it much the harder game.

## Coach and daily deal

topic-coach = Coach and daily deal
coaching-words = There are four kinds of help. **Hint** names a quick, plain move. The **coach** works out the best move from the cards that you have seen. A **review** goes over a game afterwards. Only **Peek** looks at hidden cards, and only Peek leaves a mark.
coaching-advice = The coach gives its goal, the next move and why, your chance of winning, and up to two other moves. You could have found its move yourself, so a win with it still sets records. It is worked out on your device.
coaching-why-not = Why not?
    .meaning = Try any move, and see its chance and what it shuts off. The move is not made.
coaching-stock-map = The stock map
    .meaning = In Klondike, the cards of the stock that you have seen, in drawing order. Those that draws can reach are lit. A setting keeps it on the table.
coaching-settings = In Settings, **Expert hints** gives Hint the same move, and **Show my chance** keeps the figure on the Coach button. If no moves can turn up a new card or win, Baize says so.
coaching-peek-heading = Peek
coaching-peeking = The questions under **Peek** look at every hidden card, and work the game out.
coaching-can-i-still-win = Can I still win?
    .meaning = Peek says yes or no only when it has proof. If it could not tell, you can let it think longer. A setting keeps its answer on the table as you play.
coaching-show-a-winning-move = Show a winning move
    .meaning = Gives the next move on a way to win, and the reason for it.
coaching-where-did-i-go-wrong = Where did I go wrong?
    .meaning = Finds the move that lost the game, shows a better one, and offers to take you back there. Sometimes the answer is that the deal never could be won.
coaching-watch-the-solution = Watch the solution
    .meaning = Plays the game out, at your pace. Your own game stays as you left it.
coaching-peeked = Once one of those is answered, the deal is marked as **peeked**, however you open it again. A win of it counts, but sets no record.
coaching-levels = Levels
coaching-random = Random
    .meaning = An honest shuffle, as with a real deck. It may be impossible.
coaching-winnable = Winnable
    .meaning = A deal that is proved to have a solution.
coaching-easy-medium-and-hard = Easy, Medium and Hard
    .meaning = Winnable too, and graded by how often a simulated player wins them without seeing the hidden cards.
coaching-daily-heading = The daily deal
coaching-daily = Each game has a winnable deal for every date, the same for everyone. The calendar button above the table opens today's, and wears a dot until you have won it. The calendar shows your streak, lets you play days that you missed, and has a trophy for each month that you win whole. Each day is saved apart from the others and from your other game, so you can keep them all going.
coaching-numbers-heading = Deal numbers
coaching-numbers = Every deal has a number. Send it to a friend with the name of the game, and they can play the very same cards on any device. The field for it, under Games and deals, also takes a link or a copied result, which brings the moves and time to beat.

## Reviews and puzzles

topic-review = Reviews and puzzles
reviewing-intro = Was it you, or the cards? A **review** judges each of your choices by what you had seen at the time, never with hindsight. Open one from the win, from a game that is stuck, or from Recent games in Statistics.
reviewing-graph = The graph
    .meaning = Your chance across the game. Drag along it to move the table. A diamond is a move of yours that gave some away, a dot is a hard move that you found, and a ring is a card that changed the chance.
reviewing-marks = Slips, mistakes and blunders
    .meaning = A move is a slip if it cost { 5 } points of chance, a mistake from { 15 } and a blunder from { 30 }.
reviewing-accuracy = Accuracy
    .meaning = { 100 }, less what your marked moves cost. Bad luck never lowers it.
reviewing-practice = Try again from here
    .meaning = Plays on from that move for practice, and tells you how your new move compares. Nothing is counted, and your own game waits as it was.
reviewing-skill = Every game is reviewed when it ends, and the coach plays the same deal. Statistics sets its wins beside yours, which shows skill apart from luck.
reviewing-puzzles-heading = Puzzles
reviewing-puzzles = Each mistake or blunder of your latest games becomes a **puzzle**, in the menu. Any move that is about as good counts, and one that you miss comes back in { 3 } days. When none is waiting, Baize makes one up.

## The odds

topic-odds = The odds
odds-winnable = Some deals cannot be won, however well you play. This is how many can, for a player who knows where every card lies and never slips.
odds-game = Game
odds-share = Winnable deals
odds-estimate = About { $share }
odds-nearly-all = Nearly all
odds-expect = Where cards are hidden, expect to win a good deal less often than that. You have to guess at hidden cards, and a sensible guess can lose. For a game that is sure to have a solution, choose **Winnable** under Games and deals, in the menu.
odds-sources = The Klondike figures are from Blake and Gent, “The Winnability of Klondike Solitaire and Many Other Patience Games”. We found none published for Agnes Bernauer, so that one is our estimate, from solving random deals by computer.

## With a real deck

topic-real-deck = With a real deck
real-deck-shuffle = Take out the jokers and shuffle the { 52 } cards well.
real-deck-first-row = Lay seven cards in a row: the first face up, the rest face down.
real-deck-next-row = Skip the first column and deal another row, overlapping the last. Again, only its first card is face up.
real-deck-last-rows = Go on, starting one column further right each time, until the last column has seven cards.
real-deck-stock = Put the rest face down as the stock, and leave room for the waste and four foundations.
figure-dealing = Three rows dealt, and four to go.
    .shows = Seven columns holding one, two, three, three, three, three and three cards. The first three end in a face-up card.
real-deck-waste = When the stock is used up, turn the waste over without shuffling it.
real-deck-agnes-columns = Deal the same seven columns, but with every card face up.
real-deck-agnes-base = Turn up the next card as the first foundation. Its rank is the base.
real-deck-agnes-reserve = Lay seven more face up in a row above the columns, as the cells.
real-deck-agnes-stock = Keep the last { 16 } face down as the stock.

## What is kept

topic-kept = What is kept
kept-saving = Baize saves as you play, so you can close it at any moment. It sends nothing anywhere.
kept-recent = Every game
    .meaning = Won, lost, never winnable or unfinished, with the moves of the last { 5000 } and of every unfinished one. Resuming a lost game in Statistics takes its loss back. A restart is another try at the same game, and you can go back to an earlier try.
kept-daily = Daily deals
    .meaning = Each day is a game of its own. Leaving one is never a loss, and a day that you win keeps the result of its first win.
kept-statistics = Statistics
    .meaning = Worked out from your games. A game is lost only if you leave it for another deal, and only a loss ends a streak. The win rate is over games won and lost. Reset can be taken back.
kept-backup-heading = More than one device
kept-backup = **Export** puts your games and settings in one file. **Import** adds that file's games to those here, counts each once, and can be taken back. To move one game, use **Continue on another device**, under Games and deals.
kept-browser = In a browser, clearing this site's data erases your games and records too, so export first.
kept-trouble-heading = If something goes wrong
kept-trouble = If a save is ever damaged, Baize goes back to the one before it and tells you. If the disk is full, you are warned and can play on; saving starts again when there is room.

## Questions and answers

topic-questions = Questions and answers
question-free = Is it free?
    .meaning = Yes, all of it. There is nothing to buy, no advertising and no account.
question-offline = Does it work offline?
    .meaning = Yes. The installed app never uses the network. In a browser, Baize keeps a copy of itself at your first visit, and needs a connection again only to fetch another language.
question-winnable = Is every game winnable?
    .meaning = No: a fair shuffle is sometimes impossible. Daily deals can always be won, and so can every new game once you choose **Winnable** or a level under Games and deals.
question-kept = Where is my game kept?
    .meaning = On this device: in the app's own folder, or in your browser's data for this site. Your device's own backup may hold a copy. To take it to another device, use **Continue on another device**, or **Export** in Settings.
question-install = How do I install it?
    .meaning = If you are reading this in a browser, look in its menu for **Install** or **Add to Home Screen**. On an iPhone or iPad that is under Share. Baize then opens from its own icon, like any app. From Safari it starts empty, so **Export** first, and **Import** in the installed app.

## Glossary. The page sorts it.

topic-glossary = Glossary
glossary-base = Base
    .meaning = The rank that the foundations start on: any rank in Agnes, and otherwise the Ace.
glossary-build = Build
    .meaning = To put a card on another in the order that the rules ask for.
glossary-cell = Cell
    .meaning = In Agnes, one of seven places that you can play from but not build on. In FreeCell, one of four that each hold any one card.
glossary-column = Column
    .meaning = One of the overlapping piles where most of the play happens. Books call them the tableau.
glossary-court-card = Court card
    .meaning = A Jack, Queen or King.
glossary-deal = Deal
    .meaning = One arrangement of the deck. In Agnes and Spider, also a round of cards from the stock.
glossary-foundation = Foundation
    .meaning = The pile where a suit is collected in order.
glossary-gap = Gap
    .meaning = An empty column.
glossary-pass = Pass
    .meaning = One trip through the stock in Klondike.
glossary-rank = Rank
    .meaning = A card's number or letter, from Ace to King.
glossary-redeal = Redeal
    .meaning = Turning the waste over to go through it again. Klondike allows any number unless you limit its passes, and Agnes has none.
glossary-seed = Seed
    .meaning = What some programs call the deal number: the number that decides the shuffle.
glossary-talon = Talon
    .meaning = An old name for the stock. Some books use it for the waste.
glossary-reserve = Reserve
    .meaning = What books call the row of cells in Agnes.
glossary-run = Run
    .meaning = Cards at the end of a column that go down in rank and alternate in colour, or in Spider are of one suit. They can move together.
glossary-stock = Stock
    .meaning = The face-down cards left over from the deal.
glossary-suit = Suit
    .meaning = Hearts and diamonds are the red suits; clubs and spades are the black. In the four-colour deck, orange diamonds count as red and blue clubs as black.
glossary-waste = Waste
    .meaning = In Klondike, the face-up pile of cards drawn from the stock.
glossary-wrap = Wrap
    .meaning = To treat King and Ace as neighbours, as Agnes does.

## Privacy. scripts/words copies the English, in this order, to docs/privacy.md.

topic-privacy = Privacy policy
privacy-summary = Baize collects nothing about you. It has no account, advertising, analytics or tracking.
privacy-kept = Your games, with their dates, and your settings are kept on this device until you erase them. To do that, uninstall Baize from a phone or tablet, delete its data folder on a computer, or clear this site's data in a browser.
privacy-backup = If your device backs itself up, as to Google or iCloud, that backup may hold a copy. Your system's settings control it.
privacy-network = The installed app never uses the network. Your system and app store may gather their own figures and crash reports, under their own policies.
privacy-web = In a browser, the site that serves Baize sees requests for its files, as any site does: your IP address, browser and language, and any link that you open, with the game in it. Your saved games are never sent, and Baize sets no cookies.
privacy-sharing = Sharing, copying and exporting happen only when you ask, and go to the app, clipboard or file that you choose. Baize reads only what you paste or import.
privacy-contact = With any question, write to whoever gave you Baize. A store's listing says how.

## About

topic-about = About
about-name = Klondike, FreeCell, Spider and Agnes Bernauer. The app takes its name from the woollen cloth that covers a card table.
about-offline = Baize works offline. It has no accounts, no advertising and no tracking.
about-licence = It is free software under the MIT licence, and so are its cards, which were drawn for it.
about-languages = Every language but English is model-translated, and has not been checked by native speakers.
about-report = Copy a bug report
    .note = If something goes wrong, copy a bug report and send it to whoever gave you Baize. It holds the version, your kind of device, and the deal on the table with its moves. Nothing is sent by itself.
