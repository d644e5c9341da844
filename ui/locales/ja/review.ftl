### Model-translated.

review-title = 振り返り
review-working = 手順を調べています…
fall-slip = 見込みが最も下がったのは{ $number }手目の疑問手です。
fall-mistake = 見込みが最も下がったのは{ $number }手目の悪手です。
fall-blunder = 見込みが最も下がったのは{ $number }手目の大悪手です。
fall-card = 見込みが最も下がったのは{ CARD($card) }が出たときです。
fall-cards = 見込みが最も下がったのは{ $number }手目に出たカードのためです。
fall-points = 最も点数を失ったのは{ $number }手目です。
    .cards = 最も点数を失ったのは{ $number }手目に出たカードのためです。

story-wellPlayed = お見事。ミスなしでクリアしました。
story-won = それでも勝ちました。
story-won-back = 見込みはあとで戻ったので、これが勝敗を決めたわけではありません。
story-no-mistake = 目立つ間違いはありませんでした。
story-slipped-away = 1つの手やカードで決まったゲームではありません。
story-slips = あなたの手で合計{ $points }ポイント失いました。
story-other-slips = ほかの手でさらに{ $points }ポイント失いました。
story-wasted = あと{ $moves }手減らせました。
story-hardDeal = 大きなミスはありません。もともと分が悪く、決め手となった1枚もありません。
story-neverWinnable = あなたのせいではありません。この配札は解けないものでした。
story-stillOpen = まだ負けではありません。{ $chance }の見込みがあります。
hindsight-adviserWins = コーチは、のぞかずにこの配札をクリアします。
hindsight-adviserLoses = コーチは、のぞかなければこの配札をクリアできません。

review-graph = 1手ごとの勝つ見込み
    .points = 1手ごとの予想スコア
review-key-move = 悪手
review-key-find = 好手
review-key-luck = 運
review-key-wasted = むだな手
review-moments = 勝負を分けた場面
review-place = 全{ $moves }手のうち{ $at }手を打った局面です。
review-points = 予想スコアは{ $chance }前後でした。
review-points-luck = 運によって、予想スコアが{ $from }から{ $to }に変わりました。
review-chance = 見込みは{ $chance }でした。

grade-slip = { $number }手目、疑問手。
grade-mistake = { $number }手目、悪手。
grade-blunder = { $number }手目、大悪手。
find-title = { $number }手目、好手。
find-saved = その手なら{ $points }ポイント失っていました。
review-chance-after = 見込みは{ $chance }になります。
review-wasted = { $number }手目はむだな手でした。この手がなくても同じ局面になります。
review-stopped = ここでやめましたが、まだ先へ進む道がありました。
review-showed = { $number }手目に{ CARD($cards) }が出ました。
review-bad-luck = 運悪く、見込みが{ $from }から{ $to }に下がりました。
review-good-luck = 運良く、見込みが{ $from }から{ $to }に上がりました。

review-earlier = 前の場面
review-later = 次の場面
review-try = ここからやり直す
