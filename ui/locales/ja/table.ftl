### Model-translated.

card = { suit }の{ rank }
rank =
    { $rank ->
        [1] エース
        [11] ジャック
        [12] クイーン
        [13] キング
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] クラブ
        [diamonds] ダイヤ
        [hearts] ハート
       *[spades] スペード
    }
pile =
    { $role ->
        [stock] 山札
        [waste] 捨て札
        [foundation] { suit }の組札
        [finished] { $number }組目の完成スート
        [cell] セル{ $number }
        [freeCell] フリーセル{ $number }
       *[column] { $number }列目
    }
game-klondike-1 = クロンダイク1枚めくり
    .short = 1枚
game-klondike-3 = クロンダイク3枚めくり
    .short = 3枚
game-agnes-bernauer = アグネス・ベルナウアー
    .short = アグネス
game-freecell = フリーセル
    .short = フリーセル
game-spider-1 = スパイダー1スート
    .short = スパイダー1
game-spider-2 = スパイダー2スート
    .short = スパイダー2
game-spider-4 = スパイダー4スート
    .short = スパイダー4
deal =
    { $kind ->
        [daily] { $date }のデイリー
        [winnable] 解あり #{ $number }
        [easy] 初級 #{ $number }
        [medium] 中級 #{ $number }
        [hard] 上級 #{ $number }
        [deck] 自作の配札
       *[random] 配札 #{ $number }
    }
part-settings = 設定
part-seat = 開いていたゲームの記録
part-savedGame =
    { $daily ->
        [true] { GAME($game) }の保存済みデイリー
       *[false] { GAME($game) }の保存済みゲーム
    }
part-history = 履歴の一部
part-statistics = { GAME($game) }のゲームの一部
part-daysWon = { GAME($game) }のデイリーカレンダー

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = スペース

app-name = Baize
language-name = 日本語
sentences = { $first }{ $second }
card-title = { CARD($card) }
card-in-pile = { CARD($card) }、{ PILE($pile) }
deal-title = { DEAL($deal) }
close = 閉じる
dismiss = 閉じる
back = 前へ
take-back = 取り消す
back-to-game = ゲームに戻る

bar-label = 操作
bar-change-game = ゲーム、難易度、配札番号
bar-deal-kind =
    { $kind ->
        [daily] デイリー { $date }
        [winnable] 解あり
        [easy] 初級
        [medium] 中級
        [hard] 上級
        [deck] 自作
       *[random] 配札
    }
bar-today = 今日のデイリー
    .won = 今日のデイリーはクリア済み：カレンダーを開く
bar-moves = 手数
bar-time = 時間
bar-score = スコア
bar-run = 一度に
bar-preview = 閲覧中
bar-practice = 練習
bar-paused = 停止中
action-new = 新規
    .full = 新しいゲーム
action-restart = 最初へ
action-undo = 戻す
action-redo = 進む
action-hint = ヒント
action-pause = 一時停止
action-resume = 再開
action-finish = 完成
    .full = 自動で完成させる
action-coach = コーチ
action-review = 振り返り
    .full = このゲームを振り返る
action-menu = メニュー
with-keys = { $name }（{ $keys }）

welcome-question = ようこそ。どちらで遊びますか？
welcome-classic = クラシック
    .note = ランダムな配札、通常のヒント
welcome-helpful = サポート付き
    .note = 解ける配札、上級ヒント、早めの完成
    .chosen = これからは解ける配札を配ります。ほかは設定で変えられます。
tip-sendHome = 何もない所をダブルタップか右クリックすると、安全なカードをまとめて組札へ送れます。
    .offer = 試す
tip-coach = コーチは、伏せたカードをのぞかずに最善手を教えてくれます。
    .offer = 聞く
tip-winnable = 解けない配札もあります。解けるものだけを配ることもできます。
    .offer = 選ぶ
tip-daily = 毎日、全員共通の解ける配札があります。
    .offer = 遊ぶ
tip-earlyFinish = あとはめくるだけです。「早めの完成」なら残りを自動で進めます。
    .offer = オンにする

why-notOnTop = ここは一番上のカードしか動かせません。
why-notARun = 上のカードが順に並んでいないので、先にそれをどけましょう。
why-notOneSuit = まとめて動かせるのは、同じスートの連なりだけです。
why-rankOnly = { CARD($on) }に重ねられるのは{ RANK($rank) }だけです。
why-noRank = { CARD($card) }を置けるのは、{ RANK($rank) }の上か空き列だけです。
why-onlyColumns = カードを置けるのは列だけです。そろったスートは自動で取り除かれます。
why-gapBeforeDeal = 配る前に、すべての空き列にカードを置きましょう。
why-staysHome = このゲームでは、組札のカードは戻せません。
why-takesNothing = カードを置けるのは列と組札だけです。
why-oneInACell = フリーセルに置けるのは、列のカード1枚だけです。
why-tooLong = 今、一度に動かせるのは{ $most }枚までです。フリーセルや列が空くと増えます。
why-gap =
    { $isDealt ->
        [true] この配札で空き列に置けるのは{ RANK($rank) }だけです。
       *[false] 空き列に置けるのはキングだけです。
    }
why-column = { CARD($on) }に重ねられるのは{ CARD($cards, list: "or") }だけです。
why-nothingBuilds = { CARD($on) }には何も重ねられません。
why-foundation = この組札に次に必要なのは{ CARD($card) }です。
why-oneAtATime = 組札へは1枚ずつ送ります。
why-noPlace = { CARD($card) }を重ねるには{ CARD($cards, list: "or") }が必要です。
why-needsGap = { CARD($card) }には空き列が必要です。

notice-restarted = 最初に戻しました。
notice-gave-up = { DEAL($deal) } を{ $moves }手であきらめました。
notice-set-aside = { DEAL($deal) } を{ $moves }手で中断しました。
notice-gave-way = 代わりに { DEAL($deal) } をあきらめました。「最近のゲーム」にあります。
notice-to-beat = 目標：{ $moves }手、{ $time }。
notice-ignored-keys = リンクの次の部分は分からないため、無視しました：{ $keys }
notice-left-daily = 途中だったゲームに戻りました。デイリーは保存されています。配り直すには、もう一度「新規」を押してください。
notice-taken-back = ゲームを元に戻しました。
notice-none-safe = { CARD($card) }は、まだ今の場所で必要かもしれません。それでも組札へ送るなら、カードをタップしてください。
notice-none-home = 組札へ送れるカードはまだありません。
notice-spent = 山札はもうめくれません。今のが最後の周でした。
notice-copied = コピーしました。
notice-not-copied = クリップボードを使えませんでした。内容はこちらです：{ $text }
notice-sound-on = 音をオンにしました。
notice-sound-off = 音をオフにしました。
notice-only-looking = 別の局面を表示しています。
notice-picking = 難易度に合う配札を探しています…
    .cancel = 中止
notice-making-puzzle = パズルを探しています…
notice-no-puzzle = 今回はパズルが見つかりませんでした。もう一度お試しください。
notice-agnes = 組札は基準のランクから始まり、キングの次はエースです。山札を配るとセルが隠れるので、先に片付けましょう。
    .offer = ルール
clock-running = 時計が動いています。
clock-paused = 一時停止しました。
saving-failing = 保存できません：容量不足か、保存が拒否されています。このまま遊べます。保存は引き続き試みます。
saving-newerData = 保存していません：新しいバージョンのBaizeのデータなので、手を付けずに残します。Baizeを更新してください。
saving-otherCopy = 保存していません：別のBaizeが開いていて、そちらがゲームを保存しています。

score-is = スコア：{ $points }。
score-total = ここまでのベガスの累計：{ $points }。
score-none = このゲームではスコアを表示しません。
deck-no-record = 自作の配札のゲームは別に集計され、最高記録の対象になりません。

win-title = クリア！
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = 新記録
win-best = 最短 { $value }
win-to-beat = 目標 { $value }
win-beats = { $value }を更新
win-led = このゲームはリンクの手順から始まったので、記録にはなりません。
win-peeked = この配札はのぞき見ありです。勝ちには数えますが記録にはなりません。
win-play-again = もう一度
win-copy = 結果をコピー
win-share = 結果を共有
win-comparing = コーチがこの配札に挑戦中…
review-accuracy = 正確さ { $accuracy }
win-adviser-lost = のぞかずに挑んだコーチは、クリアできませんでした。
win-adviser-won = コーチはのぞかずに{ $moves }手でクリアしました。
win-coach-beaten = あなたのほうが{ $moves }手少ないです。

result-game = Baize：{ GAME($game) }、{ DEAL($deal) }。
result-daily = Baize：{ GAME($game) }、{ $date }のデイリー。
result-won = { $moves }手、{ $time }でクリア。
result-passes = 山札は{ $passes }周まで。
result-help-none = 手助けなし。
result-help-hints = ヒントあり。
result-help-advice = コーチの助言あり。
result-help-peeked = 伏せたカードののぞき見あり。
result-code = 遊ぶには、これをBaizeに貼り付けてください：

table-label = テーブル
table-base = 基準
table-deals-left = 残{ $deals }回
table-passes-left = { $passes }周
table-rank-order = 基準は{ RANK($base) }。組札の順番は{ RANK($ranks, list: "plain") }。

pile-empty = { PILE($pile) }、空
pile-empty-takes = { PILE($pile) }、空、{ RANK($rank) }を置けます
pile-empty-stock = { PILE($pile) }、空。捨て札を戻します
pile-deals-left = { PILE($pile) }、残り{ $deals }回
pile-passes-left = { $label }。残り{ $passes }周
pile-spent = { PILE($pile) }、使い切り
pile-cards = { PILE($pile) }、{ $cards }枚
pile-cards-hidden = { PILE($pile) }、{ $cards }枚、うち{ $hidden }枚は裏向き

play-new-deal = カードを配りました。
play-opened = { GAME($game) }、{ DEAL($deal) }、{ $moves }手目まで進んでいます。
play-jumped = 別の局面に移りました。
play-drew = { CARD($card) }をめくりました。
play-recycled = 捨て札を山札に戻しました。
play-dealt = カードを配りました。
play-draw-undone = めくりを戻しました。
play-showing = { CARD($cards) }が見えています。
play-moved =
    { $others ->
        [0] { CARD($card) }を{ PILE($to) }へ。
       *[other] { CARD($card) }とその上の{ $others }枚を{ PILE($to) }へ。
    }
play-move-undone =
    { $others ->
        [0] { CARD($card) }を{ PILE($to) }に戻しました。
       *[other] { CARD($card) }とその上の{ $others }枚を{ PILE($to) }に戻しました。
    }
play-turned-up = { CARD($card) }が表になりました。
play-gathered = スートが{ $suits }組完成しました。
play-more-home = さらに{ $cards }枚を組札へ。
play-holding = { CARD($card) }を持っています。{ PILE($piles, list: "or") }に置けます。
play-does-not-fit = { PILE($pile) }には置けません。
play-put-back = 元の場所に置きました。
play-no-move = { CARD($card) }は動かせません。
play-not-home-yet = { CARD($card) }は、今は組札に置けません。
play-nothing-to-draw = めくるカードがありません。
play-can-finish = 自動で完成できます。Aキーを押してください。
play-hint =
    { $move ->
        [draw] ヒント：山札をめくりましょう。
        [home] ヒント：{ CARD($card) }を組札へ。
        [onto] ヒント：{ PILE($from) }の{ CARD($card) }を、{ PILE($to) }の{ CARD($onto) }の上へ。
       *[gap] ヒント：{ CARD($card) }を{ PILE($to) }へ。
    }

reason-goesHome = 組札に置けます。
reason-turnsUpCard = 伏せたカードが表になります。
reason-uncovers = { CARD($card) }が使えるようになります。
reason-freesForFoundation = { CARD($card) }を組札へ送れるようになります。
reason-leavesGap = 列が空きます。
reason-joinsSuit = 同じスートにつながり、連なりが長くなります。
reason-fillsGapToDeal = 空き列を埋めます。次に配るには、すべての列にカードが必要です。
reason-leavesWaste = 捨て札のカードを場に出せます。
reason-leavesCell = セルからカードを出せます。
reason-stockHasPlay = めくりましょう。山札に使えるカードがあります。
reason-looksThroughStock = 損をせずに、山札の先を見られます。
reason-dealsNewCards = 新しいカードが出ます。先に打つべき手もありません。
reason-nothingBeforeDeal = 配りましょう。先に打つべき手はありません。

number-empty = 配札番号を入力してください。
number-notADigit = 配札番号は数字だけです。「{ $found }」は数字ではありません。
number-negative = 配札番号に負の数は使えません。
number-misplacedSeparator = 配札番号は整数です。この「{ $found }」は3桁ごとの区切りになっていません。
number-tooLarge = 大きすぎます。最後の配札は{ $last }です。
number-tooLong = 配札番号にしては長すぎます。

deck-size = このゲームには{ $count }枚のカードが必要です。
deck-short = カードが{ $cards }枚足りません。
deck-missing = 不足：{ CARD($cards, list: "plain") }。
    .some = 足りないカードの一部：{ CARD($cards, list: "plain") }。
deck-extra = 多すぎるカード：{ CARD($cards, list: "plain") }。

file-unreadable = ファイルを読み込めませんでした。
file-tooLarge = ファイルが大きすぎます。バックアップは最大{ $size }です。
file-empty = ファイルが空です。
file-notText = テキストではないため、Baizeのバックアップではありません。
file-tooDeep = 入れ子が{ $limit }段を超えており、バックアップではありません。
file-cutShort = ファイルが途中で切れています。もう一度コピーしてみてください。
file-notJson = 正しいJSONではありません。{ $line }行目、{ $column }文字目を確認してください。
file-notBaize = Baizeのバックアップではありません。
file-quotedNumbers = ほかのプログラムが、このファイルの数値を引用符で囲んでいます。Baizeから書き出し直してください。
file-newer = 新しいバージョンのBaizeのファイルです。更新してから読み込んでください。
file-damaged = ファイルの「{ PART($part) }」が壊れています。
file-damaged-at = ファイルの「{ PART($part) }」の、「{ $found }」と書かれた箇所が壊れています。
file-nothing-changed = 何も変更していません。

trouble-malformed = 操作を理解できず、実行できませんでした。
trouble-illegalMove = その手は打てません。
trouble-unavailable = 今はできません。
trouble-historyFull = 保存できる手数の上限に達しました。手を戻すか、最初からやり直してください。
trouble-unknownGame = そのゲームはありません。名前を確認してください。
trouble-notADay = 日付は 2026-12-25 の形で書いてください。
trouble-dayToCome = その日はまだ来ていません。
trouble-dayAndDealDiffer = 日付と番号が別々の配札を指しています。どちらか一方だけを指定してください。
trouble-badMove = リンクの{ $number }手目「{ $text }」は実行できません。何も変更していません。
trouble-notACard = 「{ $text }」はカードではありません。7H、10D、Q♠ のように、ランク、スートの順に半角で書いてください。
trouble-boardInPlay = 配った直後の盤面ではありません。フリーセルは空で、最初の4列は7枚ずつ、残りの列は6枚ずつにしてください。
trouble-deckTooLong = 配札にしては長すぎます。
trouble-badPasses = 周回数を制限できるのはクロンダイクだけで、1、2、3のいずれかです。デイリーでは制限できません。
trouble-twoDeals = リンクに自作の配札と、番号または日付の両方があります。どちらか一方だけを指定してください。
trouble-movesWithoutDeal = リンクに手順はありますが、どの配札かが書かれていません。
trouble-badCode = リンクが途中で切れているか、書き換えられています。全体をコピーし直してください。
trouble-tooLongForLink = このゲームは手数が多すぎてリンクにできません。バックアップを書き出してください。
trouble-gameGone = そのゲームは、もう「最近のゲーム」にありません。
trouble-gameDamaged = 手順が壊れているため、そのゲームは開けません。
trouble-host = システムに拒否されました。ファイルの保存中だった場合は、別の場所をお試しください。
trouble-searchFailed = 探索を始められなかったか、途中で止まりました。
trouble-retry = 再試行
trouble-not-loaded = Baizeの一部を読み込めませんでした。接続を確認して、もう一度お試しください。
trouble-reload = 再読み込み
trouble-unexpected = 問題が起きました。繰り返す場合は、Baizeを閉じて開き直してください。
trouble-bad-link = その配札は開けませんでした。
damage-total = 保存データが壊れていました。無事なコピーがないため、最初から始めます。壊れたファイルは別に残してあります。
damage-partial = 保存データが壊れていました。{ PART($lost) }以外は復元しました。壊れたファイルは別に残してあります。
damage-mended = 保存データが壊れていたため、直前の無事なコピーを復元しました。失われたのは、多くても最後の1手です。壊れたファイルは別に残してあります。
