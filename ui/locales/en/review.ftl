### The game review. A move's $number counts the moves that stand, from the deal.

review-title = Review
review-working = Going over your moves…
fall-slip = Your chance fell most at move { $number }, a slip.
fall-mistake = Your chance fell most at move { $number }, a mistake.
fall-blunder = Your chance fell most at move { $number }, a blunder.
fall-card = Your chance fell most when the { CARD($card) } turned up.
fall-cards = Your chance fell most with the cards that move { $number } turned up.
# In Vegas, which is played for points.
fall-points = Move { $number } cost you the most points.
    .cards = The cards that move { $number } turned up cost you the most points.

## The sentence that it opens with

story-wellPlayed = Well played: you won without a mistake.
story-won = You won all the same.
story-won-back = The chance came back later, so that did not decide the game.
story-no-mistake = You made no real mistake.
story-slipped-away = No one move or card decided this game.
# $points is 5 or more. Points are of chance, or in Vegas of the score, so use a word that suits both.
story-slips = Your own moves gave away { $points } points in all.
story-other-slips = Your other moves gave away { $points } points more.
story-wasted =
    { $moves ->
        [one] You could have saved { $moves } move.
       *[other] You could have saved { $moves } moves.
    }
story-hardDeal = You made no real mistake: the odds were against you, and no one card decided it.
story-neverWinnable = It wasn't you: this deal could never be won.
story-stillOpen = This game is not lost: its chance is still { $chance }.
hindsight-adviserWins = Without peeking, the coach wins this deal.
hindsight-adviserLoses = Without peeking, the coach loses this deal.

## The graph

review-graph = Your chance, move by move
    .points = The score to expect, move by move
review-key-move = Mistake
review-key-find = Good find
review-key-luck = Luck
review-key-wasted = Wasted
review-moments = The moments that mattered
review-place =
    { $moves ->
        [one] After { $at } of { $moves } move.
       *[other] After { $at } of { $moves } moves.
    }
# In Vegas. $chance, $from and $to are scores with their signs.
review-points = The score to expect was about { $chance }.
review-points-luck = That was luck: the score to expect went from { $from } to { $to }.
review-chance = The chance was { $chance }.

## A marked move, or a turn of luck

grade-slip = Move { $number }, a slip.
grade-mistake = Move { $number }, a mistake.
grade-blunder = Move { $number }, a blunder.
find-title = Move { $number }, well found.
# Follows not-this. $points is 15 or more.
find-saved = That would have cost { $points } points.
review-chance-after = The chance is then { $chance }.
review-wasted = Move { $number } was wasted: the game reaches the same position without it.
# Followed by better-move or better-draws.
review-stopped = You stopped here, but there was a way on.
review-showed = Move { $number } turned up the { CARD($cards) }.
review-bad-luck = That was bad luck: your chance fell from { $from } to { $to }.
review-good-luck = That was good luck: your chance rose from { $from } to { $to }.

## Its buttons

review-earlier = Previous moment
review-later = Next moment
review-try = Try again from here
