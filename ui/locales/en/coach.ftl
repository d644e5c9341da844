### The coach's tray, and its verdict on the Coach button.

coach-title = Coach
coach-questions = Ask the coach
ask-advice = Advice
# A tab: the player tries any move, and is told what it would cost.
ask-whyNot = Why not?
# The door to the questions that look at hidden cards.
ask-peek = Peek
# The same door, in a game that hides no card.
ask-solution = Solution
ask-canWin = Can I still win?
ask-winningMove = Show a winning move
ask-mistake = Where did I go wrong?
ask-watch = Watch the solution
ask-timeline = Timeline

## Before a question

peek-will-mark = Peek looks at the hidden cards. Asking it marks this deal as peeked: a win still counts, but sets no record.
peek-is-marked = Peek looks at the hidden cards. This deal is peeked: a win counts, but sets no record.
peek-will-mark-deal = Peek looks at the hidden cards. Your win stands, but after watching, another win of this deal sets no record.
peek-nothing-hidden = No card is hidden in this game, so these answers leave no mark.
coach-is-won = This game is won. Review it, or look back along the timeline.

## The adviser, which knows only the cards that have been seen

advice-terms = Advice goes only by the cards that you have seen, so a win with it still sets records.
advice-ask = What should I play?
advice-no-way = The coach can find no way on from here.
# Names the choice between the best move and the others.
advice-ways = Moves to choose from
advice-best = The best move.
advice-other = Another move.
advice-show-plan = Show the whole plan
why-not-choose = Why not this? Choose any move to see its chance and what it costs. No move is made.
chance-certain = A sure win: { $chance }.
chance-excellent = An excellent chance: { $chance }.
chance-good = A good chance: { $chance }.
chance-even = About an even chance: { $chance }.
chance-poor = A poor chance: { $chance }.
chance-slim = A slim chance: { $chance }.
chance-none = No way of playing wins from here.
# In Vegas, in place of a chance. $points is a score with its sign.
chance-points = Expect to end on about { $points }.
# These two stand for a $chance in other messages.
chance-under = under { $share }
chance-over = over { $share }
stock-map = The stock, in drawing order.
    .reach = Draws can reach: { CARD($cards) }.

## What a plan is for

goal-turnUp = Goal: turn up a card in { PILE($pile) }.
goal-lastHidden = Goal: reach the last hidden card in { PILE($pile) }.
goal-look = Goal: see more of the stock.
goal-deal = Goal: get ready for the next deal.
goal-win = Goal: win the game.
goal-points = Goal: send more cards home.
goal-onward = Goal: keep the game moving.
# One or two of these follow the goal.
via-empties = On the way, empty { PILE($pile) }.
via-joins = Join the { CARD($card) } to its suit.
via-finishes = Finish a suit.

## A move beside the best. "That" is the move, which has just been named.

not-this =
    { $move ->
        [draw] Not a draw from the stock.
        [home] Not the { CARD($card) } to its foundation.
        [onto] Not the { CARD($card) } onto the { CARD($onto) }.
       *[gap] Not the { CARD($card) } to { PILE($to) }.
    }
weighed-good = That is as good as the best, or nearly: { $chance }.
weighed-worse = That leaves a chance of { $after }, where the best move keeps { $before }.
    .points = That ends on about { $after }, where the best move makes { $before }.
drawback-takesPlace = That takes the { CARD($on) }, the only place for the { CARD($card) }.
    .unseen = That takes the { CARD($on) }, the only place for the { CARD($card) } when it turns up.
drawback-fillsGap = That fills the only empty column, which the { CARD($card) } needs.
    .unseen = That fills the only empty column, which the { CARD($card) } may need when it turns up.
drawback-fillsLastCell = That fills the last free cell, which the { CARD($card) } needs.
drawback-goesHomeEarly = That leaves the { CARD($card) } with no card to lie on.
    .unseen = That leaves the { CARD($card) } with no card to lie on when it turns up.
drawback-covers = That covers the { CARD($card) }, which is wanted on its foundation.
drawback-buries = That buries the { CARD($card) }, which could be played first.
drawback-putsOutOfReach = That puts the { CARD($card) } out of reach of the draws.
drawback-leavesOutOfReach = That leaves the { CARD($card) } out of reach of the draws, where the better way brings it up.
drawback-digsShallower = More cards are hidden in { PILE($pile) }, so dig there first.
drawback-spendsGap = That uses up an empty column, which the better way keeps.
drawback-mixesSuits = That mixes two suits, where the better way puts this card on its own suit.
drawback-splitsRun = That splits a run of one suit.
drawback-dealsTooSoon = That buries every column while there is still progress to make.
drawback-unknown = That wins less often.

## Under the table: a dead game, practice and puzzles

dead-title = This game is over.
dead-why = No moves can turn up a new card or win.
    .points = No moves can turn up a new card or score more.
practice-title = Practice.
practice-terms = Nothing here is counted, and your own game waits as it was.
practice-won = This way wins. Your own game waits as it was.
practice-was = The move in your game left { $chance }.
practice-back-to-review = Back to the review
puzzle-open = Find the better move.
puzzle-solved = Solved.
puzzle-missed = Missed.
puzzle-own = You went wrong here in one of your games.
puzzle-made-up = There is a tempting mistake here.
puzzle-going = No harm so far: play on.
puzzle-comes-back = This puzzle will come back in a few days.
puzzle-show-answer = Show the answer
puzzle-next = Next puzzle

## Answers

coach-thinking = Thinking…
coach-stop = Stop
coach-winnable = Yes. This game can still be won.
coach-no-mistake = Nowhere. This game can still be won.
coach-lost = No. From here, no line of play wins.
coach-no-winning-move = There is none: from here, no line of play wins.
peek-unknown = Peek couldn't tell in that time.
peek-gave-up = Peek couldn't tell, even after its longest search.
coach-think-longer = Think longer
coach-never-winnable = It wasn't you. This deal could never be won, however well it was played.
coach-follow = Play it
coach-rewind = Rewind to here
# On a button, under its name: what pressing it does to the counter.
coach-adds-moves =
    { $moves ->
        [0] adds no moves
        [one] adds { $moves } move
       *[other] adds { $moves } moves
    }
coach-moves-left =
    { $moves ->
        [one] { $moves } move to go
       *[other] { $moves } moves to go
    }

## A move: a draw, a card sent home, a card put onto another, or a card put in an empty column

coach-advice =
    { $move ->
        [draw] Draw from the stock.
        [home] Move the { CARD($card) } to its foundation.
        [onto] Move the { CARD($card) } onto the { CARD($onto) }.
       *[gap] Move the { CARD($card) } to { PILE($to) }.
    }
# Follows a move, where two cards may have one face.
move-columns = From { PILE($from) } to { PILE($to) }.
# Follows a move of the coach's, and names one further on in the same way.
coach-later =
    { $move ->
        [draw] Later, draw from the stock.
        [home] Later, move the { CARD($card) } to its foundation.
        [onto] Later, move the { CARD($card) } onto the { CARD($onto) }.
       *[gap] Later, move the { CARD($card) } to { PILE($to) }.
    }
better-move =
    { $move ->
        [draw] Best is to draw from the stock.
        [home] Best is the { CARD($card) } to its foundation.
        [onto] Best is the { CARD($card) } onto the { CARD($onto) }.
       *[gap] Best is the { CARD($card) } to { PILE($to) }.
    }
better-draws =
    { $draws ->
        [1] Best is to draw once.
        [2] Best is to draw twice.
       *[other] Best is to draw { $draws } times.
    }
# Follows better-draws.
coach-then =
    { $move ->
        [draw] Then draw from the stock.
        [home] Then move the { CARD($card) } to its foundation.
        [onto] Then move the { CARD($card) } onto the { CARD($onto) }.
       *[gap] Then move the { CARD($card) } to { PILE($to) }.
    }
coach-winning =
    { $move ->
        [draw] To win, draw from the stock.
        [home] To win, move the { CARD($card) } to its foundation.
        [onto] To win, move the { CARD($card) } onto the { CARD($onto) }.
       *[gap] To win, move the { CARD($card) } to { PILE($to) }.
    }
coach-losing =
    { $move ->
        [draw] Move { $number } lost it: a draw from the stock.
        [home] Move { $number } lost it: the { CARD($card) } to its foundation.
        [onto] Move { $number } lost it: the { CARD($card) } onto the { CARD($onto) }.
       *[gap] Move { $number } lost it: the { CARD($card) } to { PILE($to) }.
    }
# For when Undo and Redo have put the counter ahead of the moves that stand. $back is 1 for the last.
coach-losing-back =
    { $back ->
        [1] Your last move lost it:
       *[other] It was lost { $back } moves back:
    } { $move ->
        [draw] a draw from the stock.
        [home] the { CARD($card) } to its foundation.
        [onto] the { CARD($card) } onto the { CARD($onto) }.
       *[gap] the { CARD($card) } to { PILE($to) }.
    }
coach-you-played =
    { $move ->
        [draw] Next you played a draw from the stock.
        [home] Next you played the { CARD($card) } to its foundation.
        [onto] Next you played the { CARD($card) } onto the { CARD($onto) }.
       *[gap] Next you played the { CARD($card) } to { PILE($to) }.
    }
review-played =
    { $move ->
        [draw] You drew from the stock.
        [home] You moved the { CARD($card) } to its foundation.
        [onto] You moved the { CARD($card) } onto the { CARD($onto) }.
       *[gap] You moved the { CARD($card) } to { PILE($to) }.
    }

## Why: follows coach-advice or coach-winning. "It" is the move, unless a note says otherwise.

reason-winsGame = It wins the game.
reason-finishesSuit = It finishes a suit.
# $moved (card) - "It", the card that moves.
reason-buildsFoundation = It is no longer needed on the table.
reason-freesToMove = It frees the { CARD($card) } to move.
reason-uncoversPlace = It uncovers the { CARD($on) }, where the { CARD($card) } will go.
reason-emptiesColumn = It empties a column for the { CARD($card) }.
reason-freesCell = It frees a cell for the { CARD($card) }.
reason-makesPlace = It makes a place for the { CARD($card) }.
# $moved (card) - "It", the card that moves.
reason-bringsBackToHold = It comes back down to hold the { CARD($card) }.
# $moved (card) - "It", the card that moves.
reason-clearsCellBeforeDeal = It leaves its cell before the next deal buries it.
reason-regroupsStock = It changes which cards the next pass turns up.
reason-drawsTowards =
    { $draws ->
        [1] It turns up the { CARD($card) }.
       *[other] It leads to the { CARD($card) }, { $draws } draws away.
    }
reason-dealsCard = It brings the { CARD($card) }.
reason-keepsWinning = It is the next step on the way to a win.
# $moved (card) - "It", the card that moves.
reason-safeToFoundation = It is safe there: no card will need to lie on it.
reason-buildsTowards = It lets the { CARD($card) } follow.
reason-bringsIntoReach = It brings the { CARD($card) } within reach of the draws.
reason-preparesToTurnUp = It prepares to move the { CARD($card) }, which turns up a card.
reason-preparesToClearCell = It prepares to play the { CARD($card) } before a deal buries it.

## Stepping through a game or a solution

line-position = Position
line-progress = { $at } of { $last }
line-latest = This is as far as you have played.
line-solved = And the game is won. Yours is as you left it.
line-starts-back =
    { $moves ->
        [one] The solution starts { $moves } move back, before the game was lost.
       *[other] The solution starts { $moves } moves back, before the game was lost.
    }
line-step-back = Step back
line-step-on = Step forward
line-play = Play
line-pause = Pause
line-play-from-here = Play from here

## The live verdict, which takes the place of the Coach button's label

glance-chance = Coach: your chance is { $chance }
# These three are toolbar labels: keep each to about seven letters.
glance-winnable = Can win
    .spoken = Peek: Can win
glance-lost = Lost
    .spoken = Coach: Lost
glance-unknown = Unsure
    .spoken = Coach: Unsure
