### The menu, and the panels that it opens.

menu-title = Menu
menu-games = Games and deals
    .note = Switch game, choose a level, type a number
menu-daily = Daily deal
    .note = A winnable deal for every day
menu-puzzles = Puzzles
    .note = Find the move that was missed
menu-statistics = Statistics
    .note = Records, streaks and recent games
menu-settings = Settings
    .note = Theme, cards, controls and backup
menu-help = Help
    .note = Rules, strategy and shortcuts
menu-return-to = Return to { DEAL($deal) }, as you left it
cancel = Cancel
# Names a choice among the games.
choose-game = Game

## Games and deals

blurb-klondike-1 = The classic, a card at a time
blurb-klondike-3 = Three at a time, and harder
blurb-agnes-bernauer = All face up, with seven cells
blurb-freecell = Nothing hidden, and four free cells
blurb-spider-1 = Two decks, all spades: the gentle one
blurb-spider-2 = Spades and hearts
blurb-spider-4 = All four suits, and hard
games-continue =
    { $moves ->
        [one] Continue · { $moves } move
       *[other] Continue · { $moves } moves
    }
games-continue-timed =
    { $moves ->
        [one] Continue · { $moves } move · { $time }
       *[other] Continue · { $moves } moves · { $time }
    }
games-new = New game of { GAME($game) }
# Heads the choice of level.
games-level = New games are
level-random = Random
    .note = An honest shuffle, unchecked. Some deals cannot be won.
level-winnable = Winnable
    .note = Proved to have a solution, whether plain or well hidden.
level-easy = Easy
    .note = Proved winnable, and the most forgiving.
level-medium = Medium
    .note = Proved winnable, but a few choices matter.
level-hard = Hard
    .note = Proved winnable, but seldom won at the first try.
games-this-deal = This deal
games-copy-number = Copy number
games-copy-link = Copy link
games-by-number = Play a deal of { GAME($game) } by its number
# Stands in the empty field.
games-takes = Number, link or code
games-play = Play
carry-title = Continue on another device
carry-link = Open this link on your other device, or paste it into Baize there under Games and deals. It brings this game, with its moves and its time.
carry-code = Paste this code into Baize on your other device, under Games and deals. It brings this game, with its moves and its time.
carry-stays = The game stays here too. If you later import a backup from one device into the other, it counts once.
carry-copy-code = Copy code
carry-share = Share

## Score and passes

terms-title = Score and passes
    .note = Standard or Vegas, and a limit on the stock
# These four share a line on a phone.
scoring-none = None
    .note = Only moves and time are shown.
scoring-standard = Standard
    .note = Points for each card that you play, in Klondike and Spider.
    .best = Best score
scoring-timed = Timed
    .note = Standard, and in Klondike time costs points and a quick win earns a bonus.
    .best = Best timed score
scoring-vegas = Vegas
    .note = Each new game of Klondike costs { 52 }, and each card home pays { 5 }. It is play money, with a running total.
    .best = Best Vegas score
terms-passes = Passes
    .note = How often you may go through the stock in new games of Klondike. Daily deals have no limit.
    .vegas = Vegas allows one pass in Turn 1 and three in Turn 3. Daily deals have no limit.
terms-unlimited = Unlimited

## Your own deck

deck-title = Your own deck
    .note = Paste a deal, or enter it from real cards
deck-about = Tap the cards of a deal of { GAME($game) }, or paste them below. Go column by column, from the most buried card, and end with any stock.
deck-count = Cards entered: { $entered } of { $all }
deck-clear = Clear
deck-take-last = Remove last
deck-copy = Copy deck

## When Hint has nothing to show

stuck-title = Are you stuck?
stuck-no-moves = There is no move to make from here.
stuck-other-moves = Hint has nothing to suggest, but other legal moves remain, and one of them may help.
stuck-show-way = Show me a way
stuck-ask = Peek: can I still win?

## Settings

settings-theme = Table
# The green cloth, not the app.
theme-baize = Baize
theme-midnight = Midnight
theme-claret = Claret
theme-lagoon = Lagoon
theme-walnut = Walnut
theme-linen = Linen
theme-charcoal = Charcoal
theme-contrast = Contrast
settings-play = Play
settings-comfort = Comfort
settings-more = More
settings-language = Language
    .note = Your system's, or one that you choose
    .automatic = Same as the system
    .missing = That language could not be loaded. Baize will try again when you next open it.
settings-cards = Cards and table
    .note = Card back, suit colours, light and dark
settings-hands = Controls
    .note = Left hand, stock near the thumb, the clock
settings-motion = Motion
    .note = How fast the cards move
settings-indicator = Live indicator
    .note = What the Coach button shows as you play
settings-back = Card back
    .automatic = As the table
settings-speed = Speed
speed-relaxed = Relaxed
speed-normal = Normal
speed-quick = Quick
switch-followSystem = Follow light and dark
    .note = Linen when your system is light, and your own table when it is dark
switch-earlyFinish = Early finish
    .note = Offers Finish as soon as only draws and foundation moves are left
# On means that the phone vibrates.
switch-noHaptics = Haptics
    .note = A light touch in the hand as cards land
switch-largePrint = Large print
    .note = A big rank and suit on every card
switch-fourColour = Four-colour deck
    .note = Orange diamonds and blue clubs
switch-colourAid = Hollow red suits
    .note = Tells red from black without colour
switch-leftHanded = Left-handed
    .note = Swaps the stock and the foundations
switch-stockLow = Stock near the thumb
    .note = Moves the stock to the bottom corner
switch-selectThenPlace = Select, then place
    .note = One tap picks a card up, the next puts it down
switch-autoPlay = Auto-play safe cards
    .note = Sends up cards that nothing else can need
switch-hideClock = Hide the clock
    .note = Times are still kept in your statistics
switch-expertHints = Expert hints
    .note = Hint gives the coach's best move. It does not peek, and records still count
switch-liveChance = Show my chance
    .note = On the Coach button, from the cards that you have seen. It takes the place of the switch below, and records still count
switch-liveCoach = Show if I can still win
    .note = Peek looks at the hidden cards after every move. Deals played with this on are marked as peeked, and set no record
switch-stockMap = Stock map
    .note = Shows the cards of the stock that you have seen, in drawing order
switch-muted = Mute
    .note = No sounds at all
switch-reduceMotion = Reduce motion
    .note = Always on if your system asks for it

## Backup

backup-title = Backup
backup-about = One file holds your games, statistics and settings, for safe keeping or another device.
backup-export = Export
backup-import = Import
backup-exported = Backup exported.
backup-question = Import this backup?
backup-adds =
    { $games ->
        [one] It adds { $games } game.
       *[other] It adds { $games } games.
    }
backup-carries-on =
    { $games ->
        [one] It has more play in { $games } game that you have here.
       *[other] It has more play in { $games } games that you have here.
    }
backup-no-news = It has no game that is not here already.
# Follows one or two of the three above.
backup-keeps = Nothing here is taken away, and you can take the import back.
backup-settings = Take its settings too
    .note = In place of your theme and other choices here
backup-brings-settings = You have no games here yet, so its settings come too.
backup-what = What
backup-current = Here now
backup-afterwards = Afterwards
summary-played = Games played
summary-won = Games won
summary-unfinished = Games unfinished
summary-dailyWins = Daily deals won
backup-imported = Backup imported.
backup-unchanged = You already had everything in that backup.
backup-take-back = Take back the import…
    .question = Take back the import?
    .warning = What the last import added is set aside, and you can have it back. All that you have played here stays.
    .done = The import was taken back.
backup-redo = Bring back what was set aside…
    .question = Bring back these games?
    .warning = They join the games that are here now. Nothing is taken away.
    .done = The games are back.
backup-mayBeErased = This browser may erase your games after a week away. Export a backup to keep them. Installing Baize protects them too: export first, then import in the installed app.
backup-leftBehind = Played Baize in the browser before? Those games are still there. Export a backup there, and import it here.

## Statistics

statistics-played = Played
statistics-won = Won
statistics-lost = Lost
statistics-unfinished = Unfinished
# With the three above, a choice of which games to list. The four share a line on a phone.
statistics-all = All
statistics-win-rate = Win rate
statistics-streak = Streak
statistics-best-streak = Best streak
statistics-fewest-moves = Fewest moves
statistics-average-time = Average time
statistics-best-time = Best time
statistics-vegas-total = Vegas total
# Two tabs, beside those for each limit on passes.
statistics-numbered = Numbered
statistics-own-deck = Own deck
# In place of a figure that does not exist yet.
statistics-none = –
statistics-recent = Recent games
statistics-empty = Every game that you play will be listed here.
statistics-recent-key = Tap a lost or unfinished game to resume it, or a won one to play its deal again. The graph beside it opens its review.
statistics-no-such = There is no such game to list.
statistics-more = Show more
statistics-unlisted =
    { $games ->
        [one] { $games } older game is counted too. It is from before Baize listed every game.
       *[other] { $games } older games are counted too. They are from before Baize listed every game.
    }
statistics-never-winnable =
    { $deals ->
        [one] { $deals } deal that you gave up could never be won. It is left out of your win rate, and ends no streak.
       *[other] { $deals } deals that you gave up could never be won. They are left out of your win rate, and end no streak.
    }
statistics-chart =
    { $games ->
        [one] Won { $won } of the last { $games } game
       *[other] Won { $won } of the last { $games } games
    }
outcome-won = Won
outcome-peeked = Won, peeked
outcome-lost = Lost
outcome-unfinished = Unfinished
outcome-neverWinnable = Never winnable
# $outcome is one of the five above, and $points a score.
outcome-points = { $outcome } · score { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } earlier try
       *[other] { $tries } earlier tries
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } move · { $time } · accuracy { $accuracy }
       *[other] { $moves } moves · { $time } · accuracy { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } move · { $time }
       *[other] { $moves } moves · { $time }
    }
statistics-replay = Play this deal again
statistics-resume = Resume this game
recent-question = Give up your game in progress?
recent-gives-up =
    { $moves ->
        [one] You are { $moves } move into another game of { GAME($game) }. It would count as lost until you resume it from Recent games.
       *[other] You are { $moves } moves into another game of { GAME($game) }. It would count as lost until you resume it from Recent games.
    }
recent-confirm = Go on
statistics-reset = Reset…
statistics-reset-question = Reset statistics?
statistics-reset-warning =
    { $games ->
        [one] This clears { $games } game of { GAME($game) }, with its records and streaks.
       *[other] This clears { $games } games of { GAME($game) }, with their records and streaks.
    }
statistics-reset-way-back = The game on the table and the daily calendar stay. You can take it back at any time.
statistics-take-back-reset = Take back the reset
statistics-reset-taken-back = Your statistics are back, with all that you have played since.
statistics-reset-confirm = Reset

## Progress

progress-win-rate = Win rate, game by game
progress-win-rate-key =
    { $games ->
        [one] Each point is your win rate over the { $games } game up to it.
       *[other] Each point is your win rate over the { $games } games up to it.
    }
progress-before-that =
    { $games ->
        [one] In the { $games } game before the latest ones, you won { $won }.
       *[other] In the { $games } games before the latest ones, you won { $won }.
    }
skill-title = You and the coach
skill-deals = Deals
skill-you = You won
skill-coach = The coach won
skill-chart = Your win rate less the coach's, in points: { $gap }
skill-key = The coach plays each of your deals too, with no peeking and no Undo, so luck falls alike on both. The line is your win rate less the coach's. At zero you play as well as it does.
progress-accuracy = Accuracy
progress-accuracy-chart =
    { $games ->
        [one] Your accuracy was { $latest } in the { $games } game that you have reviewed.
       *[other] Over { $games } reviewed games your accuracy averages { $mean }, and the latest was { $latest }.
    }
progress-levels = Games by level
progress-level = Level
progress-finished = Finished
progress-no-level = Other deals
progress-mistakes = Your commonest mistakes
progress-mistake-count =
    { $count ->
        [one] { $count } time · read the advice
       *[other] { $count } times · read the advice
    }
puzzles-kind = Kind of mistake
puzzles-tried = Tried
puzzles-solved = Solved at once
progress-puzzles =
    { $puzzles ->
        [one] Try { $puzzles } puzzle that is waiting
       *[other] Try { $puzzles } puzzles that are waiting
    }
mistake-homeTooSoon = Home too soon
mistake-passedOverAPlay = Passing over a play
mistake-spentAGap = Spending a gap
mistake-needlessCard = A card played for nothing
mistake-wrongRun = The wrong run

## The daily deal

daily-streak =
    { $days ->
        [0] No streak yet
       *[other] { $days }-day streak
    }
daily-streak-over = No streak now
daily-total =
    { $days ->
        [one] { $days } day won
       *[other] { $days } days won
    }
# $month is like "December 2026".
daily-trophy = Every day of { $month } won
daily-play = Play today's deal
daily-continue = Continue today's deal
daily-again = Open today's deal
daily-earlier = Previous month
daily-later = Next month
# What a screen reader calls a day of the calendar.
daily-day =
    { $state ->
        [won] { $date }, won
        [started] { $date }, in progress
       *[fresh] { $date }
    }
