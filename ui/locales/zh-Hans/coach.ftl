### Model-translated.

coach-title = 教练
coach-questions = 问教练
ask-advice = 建议
ask-peek = 偷看
ask-canWin = 还能赢吗？
ask-winningMove = 给一步胜着
ask-mistake = 我哪里走错了？
ask-watch = 观看解法
ask-timeline = 回放

coach-will-mark = 教练会偷看暗牌。提问后这一局会标为偷看过：获胜仍然算赢，但不计纪录。
coach-is-marked = 教练会偷看暗牌。这一局已标为偷看过：获胜算赢，但不计纪录。
coach-will-mark-deal = 教练会偷看暗牌。这次获胜不受影响，但看过之后再赢这一局就不计纪录。
coach-is-won = 这一局已经赢了。可以复盘，或者看看回放。

advice-terms = 建议只依据你见过的牌，所以照着赢了仍计纪录。
advice-ask = 我该怎么走？
advice-no-way = 教练也找不到出路了。
advice-ways = 可选的走法
advice-best = 最佳走法。
advice-other = 另一种走法。
chance-certain = 稳赢：{ $chance }。
chance-excellent = 胜算很大：{ $chance }。
chance-good = 胜算不错：{ $chance }。
chance-even = 胜负参半：{ $chance }。
chance-poor = 胜算不大：{ $chance }。
chance-slim = 希望渺茫：{ $chance }。

dead-title = 这一局已成死局。
dead-why = 怎么走都翻不出新牌，也赢不了。
practice-title = 练习。
practice-terms = 这里不计成绩，你自己的牌局原样保留。
practice-won = 这样走能赢。你自己的牌局原样保留。
practice-back-to-review = 回到复盘
puzzle-open = 找出更好的一步。
puzzle-answered = 正在评判你的走法…
puzzle-solved = 答对了。
puzzle-missed = 没答对。
puzzle-own = 你曾在这里走错。请走到翻出下一张新牌为止。
puzzle-from-hint = 提示会在这里走错。请走到翻出下一张新牌为止。
puzzle-comes-back = 这道题几天后会再出现。
puzzle-show-answer = 看答案
puzzle-next = 下一题

coach-thinking = 思考中…
coach-stop = 停止
coach-winnable = 能。这一局还可以赢。
coach-no-mistake = 哪里都没错。这一局还可以赢。
coach-lost = 不能。从这里怎么走都赢不了。
coach-no-winning-move = 没有了：从这里怎么走都赢不了。
coach-unknown = 这点时间里教练没能判断出来。
coach-gave-up = 教练用尽了思考时间，仍没能判断出来。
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

reason-winsGame = 这样就赢了。
reason-buildsFoundation = 桌面上已经用不到它了。
reason-freesToMove = 这样{ CARD($card) }就能移动了。
reason-uncoversPlace = 这样能露出{ CARD($on) }，好放{ CARD($card) }。
reason-emptiesColumn = 这样能为{ CARD($card) }空出一列。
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
reason-looksThroughStock = 这样能多看看牌堆，没有任何损失。
reason-dealsNewCards = 这样会有新牌，而且没有值得先走的了。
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
    .spoken = 教练：还能赢
glance-lost = 已输
    .spoken = 教练：已经输了
glance-unknown = 不确定
    .spoken = 教练：不确定
