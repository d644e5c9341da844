### Model-translated.

review-title = 复盘
review-working = 正在回看你的每一步…
fall-slip = 胜算在第{ $number }步跌得最多，这是小失误。
fall-mistake = 胜算在第{ $number }步跌得最多，这是错误。
fall-blunder = 胜算在第{ $number }步跌得最多，这是大错。
fall-card = 胜算在翻出{ CARD($card) }时跌得最多。
fall-cards = 第{ $number }步翻出的牌让胜算跌得最多。
fall-points = 第{ $number }步让你失分最多。
    .cards = 第{ $number }步翻出的牌让你失分最多。

story-wellPlayed = 漂亮：你没有犯错就赢了。
story-won = 不过你还是赢了。
story-won-back = 胜算后来又回来了，所以这并没有决定胜负。
story-no-mistake = 你没有犯真正的错误。
story-slipped-away = 这一局的胜负不是某一步或某张牌决定的。
story-slips = 你的走法一共损失了{ $points }点。
story-other-slips = 你的其他走法还损失了{ $points }点。
story-wasted = 你本可以少走{ $moves }步。
story-hardDeal = 你没犯什么错：这一局本来就难，也不是哪一张牌决定的。
story-neverWinnable = 不怪你：这一局本来就无解。
story-stillOpen = 这一局还没输：仍有{ $chance }的胜算。
hindsight-adviserWins = 教练不偷看也能赢这一局。
hindsight-adviserLoses = 不偷看时，教练会输掉这一局。

review-graph = 每一步的胜算
    .points = 每一步的预计得分
review-key-move = 错误
review-key-find = 妙手
review-key-luck = 运气
review-key-wasted = 多余
review-moments = 关键时刻
review-place = 共{ $moves }步，已走{ $at }步。
review-points = 当时的预计得分约为{ $chance }。
review-points-luck = 这是运气使然：预计得分从{ $from }变成了{ $to }。
review-chance = 当时的胜算是{ $chance }。

grade-slip = 第{ $number }步，小失误。
grade-mistake = 第{ $number }步，错误。
grade-blunder = 第{ $number }步，大错。
find-title = 第{ $number }步，妙手。
find-saved = 那样会损失{ $points }点。
review-chance-after = 这样胜算是{ $chance }。
review-wasted = 第{ $number }步是多余的：不走这步也能到达同样的局面。
review-stopped = 你在这里停下了，但其实还有路可走。
review-showed = 第{ $number }步翻出了{ CARD($cards) }。
review-bad-luck = 运气不好：胜算从{ $from }降到了{ $to }。
review-good-luck = 运气不错：胜算从{ $from }升到了{ $to }。

review-earlier = 上一个时刻
review-later = 下一个时刻
review-try = 从这里再试
