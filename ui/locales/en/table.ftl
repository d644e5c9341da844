### The table, its bars and its notices: all that a launch needs. docs/internals/words.md explains the format.

## Names. A sentence asks for one with CARD(), RANK(), PILE(), GAME(), DEAL() or PART(). Any option
## that it gives, such as case: "dative", arrives here as a variable to select on.

card = { rank } of { suit }
rank =
    { $form ->
        [indefinite]
            { $rank ->
                [1] an Ace
                [8] an 8
                [11] a Jack
                [12] a Queen
                [13] a King
               *[other] a { $rank }
            }
       *[other]
            { $rank ->
                [1] Ace
                [11] Jack
                [12] Queen
                [13] King
               *[other] { $rank }
            }
    }
suit =
    { $suit ->
        [clubs] clubs
        [diamonds] diamonds
        [hearts] hearts
       *[spades] spades
    }
# The form "title" stands alone, or starts a label.
pile =
    { $form ->
        [title]
            { $role ->
                [stock] Stock
                [waste] Waste
                [foundation] { CAPITAL(suit) } foundation
                [finished] Finished suit { $number }
                [cell] Cell { $number }
                [freeCell] Free cell { $number }
               *[column] Column { $number }
            }
       *[other]
            { $role ->
                [stock] the stock
                [waste] the waste
                [foundation] the { suit } foundation
                [finished] finished suit { $number }
                [cell] cell { $number }
                [freeCell] free cell { $number }
               *[column] column { $number }
            }
    }
game-klondike-1 = Klondike Turn 1
    .short = Turn 1
game-klondike-3 = Klondike Turn 3
    .short = Turn 3
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Spider 1 suit
    .short = Spider 1
game-spider-2 = Spider 2 suits
    .short = Spider 2
game-spider-4 = Spider 4 suits
    .short = Spider 4
deal =
    { $kind ->
        [daily] Daily deal of { $date }
        [winnable] Winnable #{ $number }
        [easy] Easy #{ $number }
        [medium] Medium #{ $number }
        [hard] Hard #{ $number }
        [deck] Own deck
       *[random] Deal #{ $number }
    }
part-settings = the settings
part-seat = the note of which game was open
part-savedGame =
    { $daily ->
        [true] the saved daily deal of { GAME($game) }
       *[false] the saved game of { GAME($game) }
    }
part-history = part of your history
part-statistics = some of your games of { GAME($game) }
part-daysWon = the daily calendar of { GAME($game) }

## Keys, as the keyboard prints them

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Escape
key-Space = Space

## Used all over

app-name = Baize
# This language's own name for itself, as Settings offers it.
language-name = English
# What goes between two whole sentences.
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
# What a screen reader calls a card, where two may have one face.
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal) }
close = Close
dismiss = Dismiss
back = Back
take-back = Take back
back-to-game = Back to my game

## The bars

bar-label = Actions
bar-change-game = Games, levels and deal numbers
# Stands before the deal's number, or for a daily deal in its place. $date is like "25 Dec".
bar-deal-kind =
    { $kind ->
        [daily] Daily · { $date }
        [winnable] Winnable
        [easy] Easy
        [medium] Medium
        [hard] Hard
        [deck] Own deck
       *[random] Deal
    }
bar-today = Today's deal
    .won = Today's deal is won: open the calendar
bar-moves = Moves
bar-time = Time
bar-score = Score
# Under the most cards that can move as one run now. No more than about seven letters.
bar-run = At once
# Stands in for the counters while the table shows a position that is not the game's own.
bar-preview = Preview
# Stands before the number of a deal that is being practised.
bar-practice = Practice
bar-paused = Paused
# The toolbar has seven buttons across a 320 px phone: keep each label to about seven letters.
action-new = New
    .full = New game
action-restart = Restart
action-undo = Undo
action-redo = Redo
action-hint = Hint
action-pause = Pause
action-resume = Resume
action-finish = Finish
    .full = Finish game
action-coach = Coach
action-review = Review
    .full = Review this game
action-menu = Menu
# A button's tooltip, with its shortcut.
with-keys = { $name } ({ $keys })

## The welcome, and the tips that are each given once

welcome-question = Welcome. How would you like to play?
welcome-classic = Classic
    .note = Any deal, plain hints
welcome-helpful = Helpful
    .note = Winnable deals, expert hints, early finish
    .chosen = New deals will be winnable. Settings has the rest.
tip-sendHome = Double-tap the cloth, or right-click, to send every safe card home.
    .offer = Try it
tip-coach = The coach can show you the best move, and it does not peek.
    .offer = Ask it
tip-winnable = Some deals cannot be won. Baize can deal only those that can.
    .offer = Choose
tip-daily = There is a winnable deal for every day, the same for everyone.
    .offer = Play it
tip-earlyFinish = The rest is only drawing. Early finish can play it out for you.
    .offer = Turn on

## Why a move is refused

why-notOnTop = Only the top card of this pile can move.
why-notARun = The cards on it are out of order, so move them first.
why-notOneSuit = Only a run of one suit moves together.
why-rankOnly = Only { RANK($rank, form: "indefinite") } goes on the { CARD($on) }.
why-noRank = The { CARD($card) } needs { RANK($rank, form: "indefinite") } to lie on, or an empty column.
why-onlyColumns = Cards can go only to a column. A whole suit leaves by itself.
why-gapBeforeDeal = Put a card in every empty column before you deal.
why-staysHome = In this game a card stays on its foundation.
why-takesNothing = Cards can go only to a column or a foundation.
why-oneInACell = A free cell holds one card, from a column.
why-tooLong =
    { $most ->
        [one] Only { $most } card can move at once now. Free cells and empty columns let more move.
       *[other] Only { $most } cards can move at once now. Free cells and empty columns let more move.
    }
why-gap =
    { $isDealt ->
        [true] Only { RANK($rank, form: "indefinite") } fills a gap in this deal.
       *[false] Only a King fills a gap.
    }
# $cards are two of one rank.
why-column = Only the { CARD($cards, list: "or") } goes on the { CARD($on) }.
why-nothingBuilds = Nothing goes on the { CARD($on) }.
why-foundation = Its foundation needs the { CARD($card) } next.
why-oneAtATime = Cards go to a foundation one at a time.
# $cards are two of one rank.
why-noPlace = The { CARD($card) } needs the { CARD($cards, list: "or") } to lie on.
why-needsGap = The { CARD($card) } needs an empty column.

## Notices

notice-restarted = Restarted.
notice-gave-up =
    { $moves ->
        [one] { DEAL($deal) } was given up after { $moves } move.
       *[other] { DEAL($deal) } was given up after { $moves } moves.
    }
notice-set-aside =
    { $moves ->
        [one] { DEAL($deal) } was set aside after { $moves } move.
       *[other] { DEAL($deal) } was set aside after { $moves } moves.
    }
# Follows notice-taken-back.
notice-gave-way = { DEAL($deal) } was given up for it, and is in Recent games.
notice-to-beat =
    { $moves ->
        [one] The result to beat: { $moves } move, { $time }.
       *[other] The result to beat: { $moves } moves, { $time }.
    }
notice-ignored-keys = Baize does not know this part of the link, and left it out: { $keys }
notice-left-daily = This game was waiting, and your daily deal is saved. Press New again for fresh cards.
notice-taken-back = Your game is back.
# The card could go home, but not without any risk.
notice-none-safe = The { CARD($card) } may still be needed where it is. Tap it to send it home anyway.
notice-none-home = No card can go home yet.
notice-spent = The stock is spent: that was the last pass.
notice-copied = Copied.
notice-not-copied = Could not reach the clipboard. Here it is: { $text }
notice-sound-on = Sound on.
notice-sound-off = Sound off.
notice-only-looking = You are looking at another position.
notice-picking = Looking for a deal of your level…
    .cancel = Cancel
notice-making-puzzle = Looking for a puzzle…
notice-no-puzzle = No puzzle turned up this time. Try again.
notice-agnes = Foundations start on the base, and ranks wrap from King to Ace. Each deal covers the cells, so clear them first.
    .offer = Rules
clock-running = Clock running.
clock-paused = Paused.
saving-failing = Not saving: storage is full or refused. You can play on, and Baize keeps trying.
saving-newerData = Not saving: your games are from a newer Baize, and are left untouched. Update Baize.
saving-otherCopy = Not saving: another copy of Baize is open, and it keeps your games.

## The score. $points is a figure, which in Vegas has a sign.

score-is = Score: { $points }.
score-total = Vegas total so far: { $points }.
score-none = This game shows no score.
deck-no-record = A game from your own deck is counted apart, and sets no record.

## The win

win-title = You won
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = Record
# $value is a time or a number of moves.
win-best = Best { $value }
# The time or the moves of someone else's win, from their link. The first if it stands.
win-to-beat = To beat { $value }
win-beats = Beats { $value }
win-led = This game began with moves from a link, so it sets no record.
win-peeked = This deal was peeked at: the win counts, but sets no record.
win-play-again = Play again
win-copy = Copy result
win-share = Share result
win-comparing = The coach is trying this deal…
review-accuracy = Accuracy { $accuracy }
win-adviser-lost = Without peeking, the coach lost this deal.
win-adviser-won =
    { $moves ->
        [one] Without peeking, the coach won it in { $moves } move.
       *[other] Without peeking, the coach won it in { $moves } moves.
    }
# Follows win-adviser-won.
win-coach-beaten =
    { $moves ->
        [one] You beat it by { $moves } move.
       *[other] You beat it by { $moves } moves.
    }

## A result, to be shared: which deal, the win, and the help that it had

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, daily deal of { $date }.
result-won =
    { $moves ->
        [one] Won in { $moves } move, { $time }.
       *[other] Won in { $moves } moves, { $time }.
    }
result-passes =
    { $passes ->
        [one] Limited to { $passes } pass.
       *[other] Limited to { $passes } passes.
    }
result-help-none = No help taken.
result-help-hints = With hints.
result-help-advice = With the coach's advice.
result-help-peeked = With a peek at the hidden cards.
# Where there is no link. The deal's code follows, on a line of its own.
result-code = To play it, paste this into Baize:

## On the cloth

table-label = Table
table-base = Base
# On the stock, which may be 46 px wide: no word of more than six letters.
table-deals-left =
    { $deals ->
        [one] { $deals } deal
       *[other] { $deals } deals
    }
# On the stock too, and as a tab in Statistics.
table-passes-left =
    { $passes ->
        [one] { $passes } pass
       *[other] { $passes } passes
    }
table-rank-order = Base { RANK($base) }. Foundations run { RANK($ranks, list: "plain") }.

## What a screen reader calls a pile

pile-empty = { PILE($pile, form: "title") }, empty
pile-empty-takes = { PILE($pile, form: "title") }, empty, takes { RANK($rank) }
pile-empty-stock = { PILE($pile, form: "title") }, empty. Turn the waste over
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, { $deals } deal left
       *[other] { PILE($pile, form: "title") }, { $deals } deals left
    }
# $label is another of these. The passes include the one under way.
pile-passes-left =
    { $passes ->
        [one] { $label }. { $passes } pass left
       *[other] { $label }. { $passes } passes left
    }
pile-spent = { PILE($pile, form: "title") }, spent
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } card
       *[other] { PILE($pile, form: "title") }, { $cards } cards
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } card, { $hidden } face down
       *[other] { PILE($pile, form: "title") }, { $cards } cards, { $hidden } face down
    }

## What a screen reader hears of play

play-new-deal = Cards dealt.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, after { $moves } move.
       *[other] { GAME($game) }, { DEAL($deal) }, after { $moves } moves.
    }
play-jumped = The table is at another move.
play-drew = Drew { CARD($card) }.
play-recycled = Waste turned over.
# The stock put a card on each cell or column.
play-dealt = Dealt.
play-draw-undone = Draw undone.
# $count (number) - How many cards there are.
play-showing = { CARD($cards) } showing.
play-moved =
    { $others ->
        [0] { CARD($card) } to { PILE($to) }.
        [one] { CARD($card) } and { $others } card on it to { PILE($to) }.
       *[other] { CARD($card) } and { $others } cards on it to { PILE($to) }.
    }
play-move-undone =
    { $others ->
        [0] Undone: { CARD($card) } back to { PILE($to) }.
        [one] Undone: { CARD($card) } and { $others } card on it back to { PILE($to) }.
       *[other] Undone: { CARD($card) } and { $others } cards on it back to { PILE($to) }.
    }
play-turned-up = Turned up { CARD($card) }.
play-gathered =
    { $suits ->
        [one] { $suits } suit finished.
       *[other] { $suits } suits finished.
    }
play-more-home =
    { $cards ->
        [one] { $cards } more card to the foundations.
       *[other] { $cards } more cards to the foundations.
    }
play-holding = Holding { CARD($card) }. It can go to { PILE($piles, list: "or") }.
# $card (card) - The card in hand.
play-does-not-fit = It does not go on { PILE($pile) }.
play-put-back = Put back.
play-no-move = { CARD($card) } has no move.
play-not-home-yet = { CARD($card) } cannot go to its foundation now.
play-nothing-to-draw = There is nothing to draw.
play-can-finish = The game can be finished now: press A.
play-hint =
    { $move ->
        [draw] Hint: draw from the stock.
        [home] Hint: move the { CARD($card) } to its foundation.
        [onto] Hint: move the { CARD($card) } onto the { CARD($onto) }, from { PILE($from) } to { PILE($to) }.
       *[gap] Hint: move the { CARD($card) } to { PILE($to) }.
    }

## Why a move is named: the reasons that Hint gives. The coach gives these too, and those in coach.ftl.

reason-goesHome = It can go to its foundation.
reason-turnsUpCard = It turns up a hidden card.
reason-uncovers = It uncovers the { CARD($card) }.
reason-freesForFoundation = It frees the { CARD($card) } for its foundation.
reason-leavesGap = It empties a column.
reason-joinsSuit = It joins its own suit, and makes a longer run.
reason-fillsGapToDeal = It fills a gap: every column needs a card before the next deal.
reason-leavesWaste = It brings a card from the waste into play.
reason-leavesCell = It takes a card out of its cell.
reason-stockHasPlay = Draw: the stock holds a card that plays.
reason-looksThroughStock = It shows you more of the stock, which costs nothing.
reason-dealsNewCards = It brings new cards, and nothing else is worth playing first.
reason-nothingBeforeDeal = Deal: there is no useful move to make first.

## A deal number that is refused

number-empty = Type a deal number first.
number-notADigit = A deal number has only digits, and “{ $found }” is not one.
number-negative = A deal number cannot be negative.
number-misplacedSeparator = A deal number is a whole number, and the “{ $found }” here does not separate thousands.
number-tooLarge = That is too large: the last deal is { $last }.
number-tooLong = That is too long to be a deal number.

## A deck that is refused

deck-size =
    { $count ->
        [one] This game takes { $count } card.
       *[other] This game takes { $count } cards.
    }
# Comes before deck-missing, when that has many cards to name.
deck-short =
    { $cards ->
        [one] Your deck is { $cards } card short.
       *[other] Your deck is { $cards } cards short.
    }
deck-missing = Missing: { CARD($cards, list: "plain") }.
    .some = Among those missing: { CARD($cards, list: "plain") }.
deck-extra = Entered too often: { CARD($cards, list: "plain") }.

## A file that is refused

file-unreadable = The file could not be read.
file-tooLarge = The file is too large: a backup is at most { $size }.
file-empty = The file is empty.
file-notText = The file is not text, so it is not a Baize backup.
file-tooDeep =
    { $limit ->
        [one] The file nests more than { $limit } level deep, as no backup does.
       *[other] The file nests more than { $limit } levels deep, as no backup does.
    }
file-cutShort = The file is cut short. Try copying it again.
file-notJson = The file is not valid JSON: see line { $line }, column { $column }.
file-notBaize = The file is not a Baize backup.
file-quotedNumbers = Another program has put the numbers in this file in quotes. Export it from Baize again.
file-newer = The file is from a newer Baize. Update this one, then import it.
file-damaged = The file is damaged in { PART($part) }.
file-damaged-at = The file is damaged in { PART($part) }, where it says “{ $found }”.
# Follows each of the above.
file-nothing-changed = Nothing was changed.

## Other trouble

trouble-malformed = That did not work: Baize did not understand the request.
trouble-illegalMove = That move is not allowed here.
trouble-unavailable = That cannot be done now.
trouble-historyFull = This game has as many moves as Baize can keep. Undo some, or restart.
trouble-unknownGame = Check the game's name: Baize has no such game.
trouble-notADay = Check the day: write it as in 2026-12-25.
trouble-dayToCome = That day has not come yet.
trouble-dayAndDealDiffer = The day and the number are of different deals. Give just one of them.
trouble-badMove = Move { $number } of the link, “{ $text }”, cannot be played. Nothing was changed.
trouble-notACard = “{ $text }” is not a card. Write a rank and then a suit, as in 7H, 10D or Q♠.
trouble-boardInPlay = That board is not a fresh deal. Its free cells must be empty, with seven cards in each of the first four columns and six in the others.
trouble-deckTooLong = That is far too long to be a deck.
trouble-badPasses = Only Klondike can limit its passes, to 1, 2 or 3, and never in a daily deal.
trouble-twoDeals = The link has a deck, and also a number or a day. Give just one of them.
trouble-movesWithoutDeal = The link has moves, but does not say which deal they are for.
trouble-badCode = The link is cut short, or has been changed. Copy all of it again.
trouble-tooLongForLink = This game has too many moves for a link. Export a backup instead.
trouble-gameGone = That game is no longer among your recent games.
trouble-gameDamaged = The moves of that game are damaged, so it cannot be opened.
trouble-host = That did not work: the system refused. If you were saving a file, try another place.
trouble-searchFailed = The search could not be started, or broke off.
trouble-retry = Retry
trouble-not-loaded = Part of Baize could not be loaded. Check your connection, and try again.
trouble-reload = Reload
trouble-unexpected = Something went wrong. If it happens again, close Baize and open it afresh.
# The reason follows.
trouble-bad-link = That deal could not be opened.
damage-total = Your saved data was damaged. No good copy was found, so Baize starts afresh. The damaged file is kept aside.
damage-partial = Your saved data was damaged. Everything is back but { PART($lost) }. The damaged file is kept aside.
damage-mended = Your saved data was damaged. The last good copy is back; at most your last move is missing. The damaged file is kept aside.
