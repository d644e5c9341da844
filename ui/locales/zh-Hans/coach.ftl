### Model-translated.

coach-title = 教练
coach-questions = 问教练
ask-advice = 建议
ask-whyNot = 这步呢？
ask-peek = 偷看
ask-solution = 解法
ask-canWin = 还能赢吗？
ask-winningMove = 给一步胜着
ask-mistake = 我哪里走错了？
ask-watch = 观看解法
ask-timeline = 回放

peek-will-mark = 偷看会查看暗牌。提问后这副牌会标为偷看过：获胜仍然算赢，但不计纪录。
peek-is-marked = 偷看会查看暗牌。这副牌已经偷看过：获胜算赢，但不计纪录。
peek-will-mark-deal = 偷看会查看暗牌。这次获胜不受影响，但看过之后再赢这副牌不计纪录。
peek-nothing-hidden = 这个游戏没有暗牌，所以看这些答案不算偷看。
coach-is-won = 这一局已经赢了。可以复盘，或者看看回放。

advice-terms = 建议只依据你见过的牌，所以照着赢了仍计纪录。
advice-ask = 我该怎么走？
advice-no-way = 教练也找不到出路了。
advice-ways = 可选的走法
advice-best = 最佳走法。
advice-other = 另一种走法。
advice-show-plan = 查看整个计划
why-not-choose = 为什么不这样走？任选一步，看看它的胜算和代价。不会真的走。
chance-certain = 稳赢：{ $chance }。
chance-excellent = 胜算很大：{ $chance }。
chance-good = 胜算不错：{ $chance }。
chance-even = 胜负参半：{ $chance }。
chance-poor = 胜算不大：{ $chance }。
chance-slim = 希望渺茫：{ $chance }。
chance-none = 从这里怎么走都赢不了。
chance-points = 预计最终得分约为{ $points }。
chance-under = 不到{ $share }
chance-over = 超过{ $share }
stock-map = 牌堆，按翻牌顺序。
    .reach = 翻牌能拿到：{ CARD($cards) }。
goal-turnUp = 目标：翻开{ PILE($pile) }的一张牌。
goal-lastHidden = 目标：翻开{ PILE($pile) }的最后一张暗牌。
goal-look = 目标：多看看牌堆。
goal-deal = 目标：为下一次发牌做准备。
goal-win = 目标：赢下这一局。
goal-points = 目标：多收几张牌。
goal-onward = 目标：让牌局继续推进。
via-empties = 途中清空{ PILE($pile) }。
via-joins = 把{ CARD($card) }接到同花色的牌上。
via-finishes = 凑齐一套同花色的牌。
not-this =
    { $move ->
        [draw] 不要从牌堆翻牌。
        [home] 不要把{ CARD($card) }移到收牌区。
        [onto] 不要把{ CARD($card) }移到{ CARD($onto) }上。
       *[gap] 不要把{ CARD($card) }移到{ PILE($to) }。
    }
weighed-good = 这步和最佳走法差不多：{ $chance }。
weighed-worse = 这样胜算是{ $after }，最佳走法则有{ $before }。
    .points = 这样最终得分约为{ $after }，最佳走法则有{ $before }。
drawback-takesPlace = 这会占掉{ CARD($on) }，而它是{ CARD($card) }唯一的位置。
    .unseen = 这会占掉{ CARD($on) }，而它是{ CARD($card) }翻出后唯一的位置。
drawback-fillsGap = 这会填掉唯一的空列，而{ CARD($card) }需要它。
    .unseen = 这会填掉唯一的空列，而{ CARD($card) }翻出后可能需要它。
drawback-fillsLastCell = 这会占掉最后一个空当，而{ CARD($card) }需要它。
drawback-goesHomeEarly = 这样{ CARD($card) }就没有牌可接了。
    .unseen = 这样{ CARD($card) }翻出后就没有牌可接了。
drawback-covers = 这会压住该进收牌区的{ CARD($card) }。
drawback-buries = 这会埋住本可以先出的{ CARD($card) }。
drawback-putsOutOfReach = 这样翻牌时就拿不到{ CARD($card) }了。
drawback-leavesOutOfReach = 这样翻牌时仍拿不到{ CARD($card) }，更好的走法能拿到。
drawback-digsShallower = { PILE($pile) }的暗牌更多，先翻那里。
drawback-spendsGap = 这会占掉一个空列，更好的走法能留着它。
drawback-mixesSuits = 这会混杂两种花色，更好的走法能把这张牌接到同花色上。
drawback-splitsRun = 这会拆散同花色的连牌。
drawback-dealsTooSoon = 这会埋住每一列，而现在还能继续推进。
drawback-unknown = 这样胜算更低。

dead-title = 这一局已成死局。
dead-why = 怎么走都翻不出新牌，也赢不了。
    .points = 怎么走都翻不出新牌，也无法再得分。
practice-title = 练习。
practice-terms = 这里不计成绩，你自己的牌局原样保留。
practice-won = 这样走能赢。你自己的牌局原样保留。
practice-was = 实战中那一步的结果是{ $chance }。
practice-back-to-review = 回到复盘
puzzle-open = 找出更好的一步。
puzzle-solved = 答对了。
puzzle-missed = 没答对。
puzzle-own = 你曾在这个局面走错过。
puzzle-made-up = 这里有一步诱人的错着。
puzzle-going = 目前没有损失，请继续。
puzzle-comes-back = 这道题几天后会再出现。
puzzle-show-answer = 看答案
puzzle-next = 下一题

coach-thinking = 思考中…
coach-stop = 停止
coach-winnable = 能。这一局还可以赢。
coach-no-mistake = 哪里都没错。这一局还可以赢。
coach-lost = 不能。从这里怎么走都赢不了。
coach-no-winning-move = 没有了：从这里怎么走都赢不了。
peek-unknown = 这段时间内没能判断出来。
peek-gave-up = 用最长的搜索也没能判断出来。
coach-think-longer = 再想想
coach-never-winnable = 不怪你。这一局无论怎么走都赢不了。
coach-follow = 走这步
coach-rewind = 退回这里
coach-adds-moves =
    { $moves ->
        [0] 不增加步数
       *[other] 增加{ $moves }步
    }
coach-moves-left = 还剩{ $moves }步

coach-advice =
    { $move ->
        [draw] 从牌堆翻牌。
        [home] 把{ CARD($card) }移到收牌区。
        [onto] 把{ CARD($card) }移到{ CARD($onto) }上。
       *[gap] 把{ CARD($card) }移到{ PILE($to) }。
    }
move-columns = 从{ PILE($from) }到{ PILE($to) }。
coach-later =
    { $move ->
        [draw] 之后从牌堆翻牌。
        [home] 之后把{ CARD($card) }移到收牌区。
        [onto] 之后把{ CARD($card) }移到{ CARD($onto) }上。
       *[gap] 之后把{ CARD($card) }移到{ PILE($to) }。
    }
better-move =
    { $move ->
        [draw] 最好是从牌堆翻牌。
        [home] 最好是把{ CARD($card) }移到收牌区。
        [onto] 最好是把{ CARD($card) }移到{ CARD($onto) }上。
       *[gap] 最好是把{ CARD($card) }移到{ PILE($to) }。
    }
better-draws = 最好是翻{ $draws }次牌。
coach-then =
    { $move ->
        [draw] 接着从牌堆翻牌。
        [home] 接着把{ CARD($card) }移到收牌区。
        [onto] 接着把{ CARD($card) }移到{ CARD($onto) }上。
       *[gap] 接着把{ CARD($card) }移到{ PILE($to) }。
    }
coach-winning =
    { $move ->
        [draw] 要赢，就从牌堆翻牌。
        [home] 要赢，就把{ CARD($card) }移到收牌区。
        [onto] 要赢，就把{ CARD($card) }移到{ CARD($onto) }上。
       *[gap] 要赢，就把{ CARD($card) }移到{ PILE($to) }。
    }
coach-losing =
    { $move ->
        [draw] 输在第{ $number }步：从牌堆翻了牌。
        [home] 输在第{ $number }步：收起了{ CARD($card) }。
        [onto] 输在第{ $number }步：把{ CARD($card) }移到了{ CARD($onto) }上。
       *[gap] 输在第{ $number }步：把{ CARD($card) }移到了{ PILE($to) }。
    }
coach-losing-back =
    { $back ->
        [1] 输在上一步：
       *[other] 输在{ $back }步之前：
    }{ $move ->
        [draw] 从牌堆翻了牌。
        [home] 收起了{ CARD($card) }。
        [onto] 把{ CARD($card) }移到了{ CARD($onto) }上。
       *[gap] 把{ CARD($card) }移到了{ PILE($to) }。
    }
coach-you-played =
    { $move ->
        [draw] 接下来你从牌堆翻了牌。
        [home] 接下来你收起了{ CARD($card) }。
        [onto] 接下来你把{ CARD($card) }移到了{ CARD($onto) }上。
       *[gap] 接下来你把{ CARD($card) }移到了{ PILE($to) }。
    }
review-played =
    { $move ->
        [draw] 你从牌堆翻了牌。
        [home] 你收起了{ CARD($card) }。
        [onto] 你把{ CARD($card) }移到了{ CARD($onto) }上。
       *[gap] 你把{ CARD($card) }移到了{ PILE($to) }。
    }

reason-winsGame = 这样就赢了。
reason-finishesSuit = 这样能凑齐一套同花色的牌。
reason-buildsFoundation = 桌面上已经用不到它了。
reason-freesToMove = 这样{ CARD($card) }就能移动了。
reason-uncoversPlace = 这样能露出{ CARD($on) }，好放{ CARD($card) }。
reason-emptiesColumn = 这样能为{ CARD($card) }空出一列。
reason-freesCell = 这样能为{ CARD($card) }腾出一个空当。
reason-makesPlace = 这样{ CARD($card) }就有地方放了。
reason-bringsBackToHold = 把它拿回来，好接住{ CARD($card) }。
reason-clearsCellBeforeDeal = 趁下次发牌盖住它之前，先移出备用格。
reason-regroupsStock = 这会改变下一轮翻出的牌。
reason-drawsTowards =
    { $draws ->
        [1] 这会翻出{ CARD($card) }。
       *[other] 翻{ $draws }次就能到{ CARD($card) }。
    }
reason-dealsCard = 这会发出{ CARD($card) }。
reason-keepsWinning = 这是通往胜利的下一步。
reason-safeToFoundation = 收起它很安全：不会再有牌需要放在它上面。
reason-buildsTowards = 这样{ CARD($card) }就能跟上。
reason-bringsIntoReach = 这样翻牌时就能拿到{ CARD($card) }。
reason-preparesToTurnUp = 这是为移动{ CARD($card) }做准备，好翻开一张牌。
reason-preparesToClearCell = 这是为了在发牌盖住{ CARD($card) }之前把它走掉。

line-position = 局面
line-progress = { $at } / { $last }
line-latest = 你目前走到这里。
line-solved = 这样就赢了。你的牌局还是原样。
line-starts-back = 解法从{ $moves }步之前开始，那时还没有输。
line-step-back = 后退一步
line-step-on = 前进一步
line-play = 播放
line-pause = 暂停
line-play-from-here = 从这里玩

glance-chance = 教练：胜算{ $chance }
glance-winnable = 能赢
    .spoken = 偷看：还能赢
glance-lost = 已输
    .spoken = 教练：已经输了
glance-unknown = 不确定
    .spoken = 教练：不确定
