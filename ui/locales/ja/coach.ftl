### Model-translated.

coach-title = コーチ
coach-questions = コーチに聞く
ask-advice = 助言
ask-whyNot = この手は？
ask-peek = のぞく
ask-solution = 解答
ask-canWin = まだ勝てる？
ask-winningMove = 勝てる手を見る
ask-mistake = どこで間違えた？
ask-watch = 解答を見る
ask-timeline = 履歴

peek-will-mark = 伏せたカードをのぞきます。質問するとこの配札は「のぞき見あり」になり、勝ちには数えますが記録にはなりません。
peek-is-marked = 伏せたカードをのぞきます。この配札は「のぞき見あり」で、勝ちには数えますが記録にはなりません。
peek-will-mark-deal = 伏せたカードをのぞきます。今回の勝ちはそのままですが、見たあとにこの配札でまた勝っても記録にはなりません。
peek-nothing-hidden = このゲームには伏せたカードがないので、答えを見ても「のぞき見あり」にはなりません。
coach-is-won = このゲームはクリア済みです。振り返りや履歴をどうぞ。

advice-terms = 助言はあなたが見たカードだけに基づくので、クリアすれば記録になります。
advice-ask = どう打てばいい？
advice-no-way = コーチにも、ここから先の道は見つかりません。
advice-ways = 候補の手
advice-best = 最善手です。
advice-other = 別の手です。
advice-show-plan = 手順をすべて見る
why-not-choose = この手ではだめ？手を選ぶと、見込みと損失が分かります。実際には打ちません。
chance-certain = 勝ちは確実：{ $chance }。
chance-excellent = かなり有望：{ $chance }。
chance-good = 有望：{ $chance }。
chance-even = ほぼ五分五分：{ $chance }。
chance-poor = 厳しい：{ $chance }。
chance-slim = 望みは薄い：{ $chance }。
chance-none = ここからはどう進めても勝てません。
chance-points = 最終スコアは{ $points }前後の見込みです。
chance-under = { $share }未満
chance-over = { $share }超
stock-map = 山札（めくる順）。
    .reach = めくって届くカード：{ CARD($cards) }。
goal-turnUp = 狙い：{ PILE($pile) }のカードを表にする。
goal-lastHidden = 狙い：{ PILE($pile) }の最後の伏せたカードを表にする。
goal-look = 狙い：山札の続きを見る。
goal-deal = 狙い：配る準備をする。
goal-win = 狙い：勝ちきる。
goal-points = 狙い：組札へさらにカードを送る。
goal-onward = 狙い：ゲームを先へ進める。
via-empties = 途中で{ PILE($pile) }を空けます。
via-joins = { CARD($card) }を同じスートにつなげます。
via-finishes = スートを1組完成させます。
not-this =
    { $move ->
        [draw] 山札をめくる手は損です。
        [home] { CARD($card) }を組札へ送る手は損です。
        [onto] { CARD($card) }を{ CARD($onto) }に重ねる手は損です。
       *[gap] { CARD($card) }を{ PILE($to) }へ移す手は損です。
    }
weighed-good = 最善とほぼ同じ価値の手です：{ $chance }。
weighed-worse = この手の見込みは{ $after }、最善なら{ $before }です。
    .points = この手の最終スコアは{ $after }前後、最善なら{ $before }です。
drawback-takesPlace = { CARD($card) }の唯一の置き場、{ CARD($on) }をふさぎます。
    .unseen = { CARD($card) }が出たときの唯一の置き場、{ CARD($on) }をふさぎます。
drawback-fillsGap = { CARD($card) }に必要な、ただ1つの空き列を埋めてしまいます。
    .unseen = { CARD($card) }が出たときに要るかもしれない、ただ1つの空き列を埋めてしまいます。
drawback-fillsLastCell = { CARD($card) }に必要な、最後のフリーセルを埋めてしまいます。
drawback-goesHomeEarly = { CARD($card) }を重ねる先がなくなります。
    .unseen = { CARD($card) }が出たときに重ねる先がなくなります。
drawback-covers = 組札へ送りたい{ CARD($card) }をふさぎます。
drawback-buries = 先に使えた{ CARD($card) }が埋もれます。
drawback-putsOutOfReach = めくっても{ CARD($card) }に届かなくなります。
drawback-leavesOutOfReach = めくっても{ CARD($card) }に届かないままです。最善の手順なら届きます。
drawback-digsShallower = { PILE($pile) }のほうが伏せたカードが多いので、先にそちらを開けましょう。
drawback-spendsGap = 空き列を使ってしまいます。最善の手順なら残せます。
drawback-mixesSuits = 2つのスートが混ざります。最善の手順なら、このカードを同じスートに重ねられます。
drawback-splitsRun = 同じスートの連なりが切れてしまいます。
drawback-dealsTooSoon = まだ進められるのに、すべての列が埋もれます。
drawback-unknown = この手では勝ちにくくなります。

dead-title = 手詰まりです。
dead-why = どう打っても新しいカードは出ず、クリアもできません。
    .points = どう打っても新しいカードは出ず、スコアも増えません。
practice-title = 練習中。
practice-terms = 成績には数えず、あなたのゲームもそのままです。
practice-won = この手順でクリアできます。あなたのゲームはそのままです。
practice-was = 実戦の手では{ $chance }でした。
practice-back-to-review = 振り返りに戻る
puzzle-open = もっと良い手を探しましょう。
puzzle-solved = 正解。
puzzle-missed = 残念。
puzzle-own = あなたのゲームで間違えた局面です。
puzzle-made-up = つい打ちたくなる悪手があります。
puzzle-going = ここまでは問題ありません。続けましょう。
puzzle-comes-back = このパズルは数日後にまた出ます。
puzzle-show-answer = 答えを見る
puzzle-next = 次のパズル

coach-thinking = 考え中…
coach-stop = やめる
coach-winnable = はい。まだクリアできます。
coach-no-mistake = 間違えていません。まだクリアできます。
coach-lost = いいえ。ここからはどう打ってもクリアできません。
coach-no-winning-move = ありません。ここからはどう打ってもクリアできません。
peek-unknown = この時間では分かりませんでした。
peek-gave-up = いちばん長く探しても分かりませんでした。
coach-think-longer = もっと考える
coach-never-winnable = あなたのせいではありません。この配札は、どう打っても解けないものでした。
coach-follow = 打つ
coach-rewind = ここまで戻す
coach-adds-moves =
    { $moves ->
        [0] 手数は増えません
       *[other] 手数 +{ $moves }
    }
coach-moves-left = あと{ $moves }手

coach-advice =
    { $move ->
        [draw] 山札をめくります。
        [home] { CARD($card) }を組札へ送ります。
        [onto] { CARD($card) }を{ CARD($onto) }に重ねます。
       *[gap] { CARD($card) }を{ PILE($to) }へ移します。
    }
move-columns = { PILE($from) }から{ PILE($to) }へ。
coach-later =
    { $move ->
        [draw] そのあとで山札をめくります。
        [home] そのあとで{ CARD($card) }を組札へ送ります。
        [onto] そのあとで{ CARD($card) }を{ CARD($onto) }に重ねます。
       *[gap] そのあとで{ CARD($card) }を{ PILE($to) }へ移します。
    }
better-move =
    { $move ->
        [draw] 最善は山札をめくる手です。
        [home] 最善は{ CARD($card) }を組札へ送る手です。
        [onto] 最善は{ CARD($card) }を{ CARD($onto) }に重ねる手です。
       *[gap] 最善は{ CARD($card) }を{ PILE($to) }へ移す手です。
    }
better-draws = 最善は山札を{ $draws }回めくる手です。
coach-then =
    { $move ->
        [draw] 続けて山札をめくります。
        [home] 続けて{ CARD($card) }を組札へ送ります。
        [onto] 続けて{ CARD($card) }を{ CARD($onto) }に重ねます。
       *[gap] 続けて{ CARD($card) }を{ PILE($to) }へ移します。
    }
coach-winning =
    { $move ->
        [draw] 勝つには、山札をめくります。
        [home] 勝つには、{ CARD($card) }を組札へ送ります。
        [onto] 勝つには、{ CARD($card) }を{ CARD($onto) }に重ねます。
       *[gap] 勝つには、{ CARD($card) }を{ PILE($to) }へ移します。
    }
coach-losing =
    { $move ->
        [draw] 敗因は{ $number }手目、山札をめくった手です。
        [home] 敗因は{ $number }手目、{ CARD($card) }を組札へ送った手です。
        [onto] 敗因は{ $number }手目、{ CARD($card) }を{ CARD($onto) }に重ねた手です。
       *[gap] 敗因は{ $number }手目、{ CARD($card) }を{ PILE($to) }へ移した手です。
    }
coach-losing-back =
    { $back ->
        [1] 敗因は直前の、
       *[other] 敗因は{ $back }手前の、
    }{ $move ->
        [draw] 山札をめくった手です。
        [home] { CARD($card) }を組札へ送った手です。
        [onto] { CARD($card) }を{ CARD($onto) }に重ねた手です。
       *[gap] { CARD($card) }を{ PILE($to) }へ移した手です。
    }
coach-you-played =
    { $move ->
        [draw] 次に、山札をめくりました。
        [home] 次に、{ CARD($card) }を組札へ送りました。
        [onto] 次に、{ CARD($card) }を{ CARD($onto) }に重ねました。
       *[gap] 次に、{ CARD($card) }を{ PILE($to) }へ移しました。
    }
review-played =
    { $move ->
        [draw] 山札をめくりました。
        [home] { CARD($card) }を組札へ送りました。
        [onto] { CARD($card) }を{ CARD($onto) }に重ねました。
       *[gap] { CARD($card) }を{ PILE($to) }へ移しました。
    }

reason-winsGame = これでクリアです。
reason-finishesSuit = スートが1組完成します。
reason-buildsFoundation = もう場には必要ありません。
reason-freesToMove = { CARD($card) }を動かせるようになります。
reason-uncoversPlace = { CARD($on) }が現れ、{ CARD($card) }を重ねられます。
reason-emptiesColumn = { CARD($card) }のために列が空きます。
reason-freesCell = { CARD($card) }のためにフリーセルが空きます。
reason-makesPlace = { CARD($card) }の置き場ができます。
reason-bringsBackToHold = { CARD($card) }を重ねるために、場へ戻します。
reason-clearsCellBeforeDeal = 次に配って隠れる前に、セルから出します。
reason-regroupsStock = 次の周で出るカードが変わります。
reason-drawsTowards =
    { $draws ->
        [1] { CARD($card) }が出ます。
       *[other] あと{ $draws }回で{ CARD($card) }が出ます。
    }
reason-dealsCard = { CARD($card) }が配られます。
reason-keepsWinning = クリアに向けた次の一手です。
reason-safeToFoundation = もう何も重ねないので、送っても安全です。
reason-buildsTowards = { CARD($card) }を続けて出せます。
reason-bringsIntoReach = めくって{ CARD($card) }に届くようになります。
reason-preparesToTurnUp = { CARD($card) }を動かして、伏せたカードを表にする準備です。
reason-preparesToClearCell = { CARD($card) }が隠れる前に出すための準備です。

line-position = 局面
line-progress = { $at } / { $last }
line-latest = ここまでがあなたの打った手です。
line-solved = これでクリアです。あなたのゲームはそのままです。
line-starts-back = 解答は{ $moves }手前、まだ勝てた局面から始まります。
line-step-back = 1手戻る
line-step-on = 1手進む
line-play = 再生
line-pause = 一時停止
line-play-from-here = ここから打つ

glance-chance = コーチ：勝つ見込み{ $chance }
glance-winnable = 勝てる
    .spoken = のぞく：まだ勝てます
glance-lost = 負け
    .spoken = コーチ：もう勝てません
glance-unknown = 不明
    .spoken = コーチ：分かりません
