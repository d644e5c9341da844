### Model-translated.

card = { suit }{ rank }
rank =
    { $rank ->
        [1] A
        [11] J
        [12] Q
        [13] K
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] 梅花
        [diamonds] 方块
        [hearts] 红桃
       *[spades] 黑桃
    }
pile =
    { $role ->
        [stock] 牌堆
        [waste] 弃牌堆
        [foundation] { suit }收牌区
        [finished] 凑齐的第{ $number }套牌
        [cell] 第{ $number }个备用格
        [freeCell] 第{ $number }个空当
       *[column] 第{ $number }列
    }
game-klondike-1 = 克朗代克·翻一张
    .short = 翻一张
game-klondike-3 = 克朗代克·翻三张
    .short = 翻三张
game-agnes-bernauer = 艾格尼丝·贝瑙尔
    .short = 艾格尼丝
game-freecell = 空当接龙
    .short = 空当接龙
game-spider-1 = 蜘蛛纸牌·单色
    .short = 单色蜘蛛
game-spider-2 = 蜘蛛纸牌·双色
    .short = 双色蜘蛛
game-spider-4 = 蜘蛛纸牌·四色
    .short = 四色蜘蛛
deal =
    { $kind ->
        [daily] { $date }的每日牌局
        [winnable] 有解 #{ $number }
        [easy] 简单 #{ $number }
        [medium] 中等 #{ $number }
        [hard] 困难 #{ $number }
        [deck] 自定义牌局
       *[random] 牌局 #{ $number }
    }
part-settings = 设置
part-seat = 上次所玩游戏的记录
part-savedGame =
    { $daily ->
        [true] { GAME($game) }的每日牌局存档
       *[false] { GAME($game) }的存档
    }
part-history = 部分历史记录
part-statistics = { GAME($game) }的部分牌局
part-daysWon = { GAME($game) }的日历

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = 空格

app-name = Baize
language-name = 简体中文
sentences = { $first }{ $second }
card-title = { CARD($card) }
card-in-pile = { CARD($card) }，{ PILE($pile) }
deal-title = { DEAL($deal) }
close = 关闭
dismiss = 知道了
back = 返回
take-back = 撤回
back-to-game = 回到我的牌局

bar-label = 操作
bar-change-game = 游戏、难度和牌局编号
bar-deal-kind =
    { $kind ->
        [daily] 每日 · { $date }
        [winnable] 有解
        [easy] 简单
        [medium] 中等
        [hard] 困难
        [deck] 自定义
       *[random] 牌局
    }
bar-today = 今日牌局
    .won = 今日牌局已获胜：打开日历
bar-moves = 步数
bar-time = 用时
bar-score = 得分
bar-run = 可移动
bar-preview = 预览
bar-practice = 练习
bar-paused = 已暂停
action-new = 新局
    .full = 新牌局
action-restart = 重玩
action-undo = 撤销
action-redo = 重做
action-hint = 提示
action-pause = 暂停
action-resume = 继续
action-finish = 完成
    .full = 自动完成
action-coach = 教练
action-review = 复盘
    .full = 复盘这一局
action-menu = 菜单
with-keys = { $name }（{ $keys }）

welcome-question = 欢迎！你想怎么玩？
welcome-classic = 经典
    .note = 随机牌局，普通提示
welcome-helpful = 贴心
    .note = 有解牌局、专家提示、提前完成
    .chosen = 以后的新牌局都有解。其余选项在设置里。
tip-sendHome = 双击桌面空白处或单击右键，可以收起所有安全的牌。
    .offer = 试试
tip-coach = 教练能告诉你最佳走法，而且不偷看。
    .offer = 问问
tip-winnable = 有些牌局无解。Baize 可以只发有解的牌局。
    .offer = 去选择
tip-daily = 每天都有一局有解的牌，人人相同。
    .offer = 去玩
tip-earlyFinish = 剩下的只是翻牌了。“提前完成”可以替你走完。
    .offer = 开启

why-notOnTop = 这一堆只有最上面的牌能移动。
why-notARun = 它上面的牌不成顺序，要先移开。
why-notOneSuit = 只有同花色的连牌才能整体移动。
why-rankOnly = { CARD($on) }上只能放{ RANK($rank) }。
why-noRank = { CARD($card) }只能接在{ RANK($rank) }上，或放入空列。
why-onlyColumns = 牌只能放到列里。凑齐的一套会自动收走。
why-gapBeforeDeal = 发牌前，先在每个空列放一张牌。
why-staysHome = 在这个游戏里，收起的牌不能拿回。
why-takesNothing = 牌只能放到列或收牌区。
why-oneInACell = 一个空当只能放一张从列里移来的牌。
why-tooLong = 现在一次只能移动{ $most }张牌。腾出空当和空列就能移动更多。
why-gap =
    { $isDealt ->
        [true] 这一局只有{ RANK($rank) }能放入空列。
       *[false] 只有K能放入空列。
    }
why-column = { CARD($on) }上只能放{ CARD($cards, list: "or") }。
why-nothingBuilds = { CARD($on) }上不能放牌。
why-foundation = 这个收牌区下一张需要{ CARD($card) }。
why-oneAtATime = 收牌区一次只收一张牌。
why-noPlace = { CARD($card) }要放在{ CARD($cards, list: "or") }上。
why-needsGap = { CARD($card) }需要一个空列。

notice-restarted = 已重新开始。
notice-gave-up = { DEAL($deal) } 走了{ $moves }步，已放弃。
notice-set-aside = { DEAL($deal) } 走了{ $moves }步，已搁置。
notice-gave-way = 为此放弃了{ DEAL($deal) }，可在“最近牌局”中找到。
notice-to-beat = 要超越的成绩：{ $moves }步，{ $time }。
notice-ignored-keys = Baize 不认识链接中的这一部分，已忽略：{ $keys }
notice-left-daily = 这是你没玩完的一局，每日牌局已保存。再按一次“新局”即可重新发牌。
notice-taken-back = 你的牌局回来了。
notice-none-safe = { CARD($card) }留在原处可能还有用。如果仍要收起，请点这张牌。
notice-none-home = 还没有可以收起的牌。
notice-spent = 牌堆已用尽：刚才是最后一轮。
notice-copied = 已复制。
notice-not-copied = 无法使用剪贴板。内容如下：{ $text }
notice-sound-on = 声音已开。
notice-sound-off = 声音已关。
notice-only-looking = 你正在查看另一个局面。
notice-picking = 正在寻找符合难度的牌局…
    .cancel = 取消
notice-making-puzzle = 正在寻找谜题…
notice-no-puzzle = 这次没找到谜题，请再试一次。
notice-agnes = 收牌区从起点开始，K之后接A。每次发牌都会盖住备用格，所以先把它们清空。
    .offer = 规则
clock-running = 计时中。
clock-paused = 已暂停。
saving-failing = 未保存：存储已满或被拒绝。你可以继续玩，Baize 会不断重试。
saving-newerData = 未保存：你的数据来自更新版本的 Baize，不会被改动。请更新 Baize。
saving-otherCopy = 未保存：另一个 Baize 已经打开，牌局由它保存。

score-is = 得分：{ $points }。
score-total = 维加斯目前累计：{ $points }。
score-none = 这一局不显示得分。
deck-no-record = 自定义牌局单独统计，不计入纪录。

win-title = 你赢了
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = 新纪录
win-best = 最佳 { $value }
win-to-beat = 目标 { $value }
win-beats = 胜过 { $value }
win-led = 这局从链接里的步骤开始，所以不计纪录。
win-peeked = 这副牌偷看过：获胜算赢，但不计纪录。
win-play-again = 再玩一次
win-copy = 复制成绩
win-share = 分享成绩
win-comparing = 教练正在试玩这一局…
review-accuracy = 准确度 { $accuracy }
win-adviser-lost = 不偷看时，教练输了这一局。
win-adviser-won = 教练不偷看，用{ $moves }步获胜。
win-coach-beaten = 你比它少用了{ $moves }步。

result-game = Baize：{ GAME($game) }，{ DEAL($deal) }。
result-daily = Baize：{ GAME($game) }，{ $date }的每日牌局。
result-won = { $moves }步获胜，用时{ $time }。
result-passes = 限翻{ $passes }轮。
result-help-none = 未用任何帮助。
result-help-hints = 用了提示。
result-help-advice = 听了教练的建议。
result-help-peeked = 偷看了暗牌。
result-code = 想玩这一局，请把下面这行粘贴到 Baize：

table-label = 牌桌
table-base = 起点
table-deals-left = 剩{ $deals }次
table-passes-left = { $passes }轮
table-rank-order = 起点是{ RANK($base) }。收牌顺序为{ RANK($ranks, list: "plain") }。

pile-empty = { PILE($pile) }，空
pile-empty-takes = { PILE($pile) }，空，可放{ RANK($rank) }
pile-empty-stock = { PILE($pile) }，空。翻回弃牌堆
pile-deals-left = { PILE($pile) }，还能发{ $deals }次
pile-passes-left = { $label }。还剩{ $passes }轮
pile-spent = { PILE($pile) }，已用尽
pile-cards = { PILE($pile) }，{ $cards }张
pile-cards-hidden = { PILE($pile) }，{ $cards }张，其中{ $hidden }张是暗牌

play-new-deal = 牌已发好。
play-opened = { GAME($game) }，{ DEAL($deal) }，已走{ $moves }步。
play-jumped = 牌桌已跳到另一步。
play-drew = 翻出{ CARD($card) }。
play-recycled = 弃牌堆已翻回。
play-dealt = 已发牌。
play-draw-undone = 已撤销翻牌。
play-showing = 现在是{ CARD($cards) }。
play-moved =
    { $others ->
        [0] { CARD($card) }移到{ PILE($to) }。
       *[other] { CARD($card) }和上面的{ $others }张牌移到{ PILE($to) }。
    }
play-move-undone =
    { $others ->
        [0] 已撤销：{ CARD($card) }回到{ PILE($to) }。
       *[other] 已撤销：{ CARD($card) }和上面的{ $others }张牌回到{ PILE($to) }。
    }
play-turned-up = 翻开了{ CARD($card) }。
play-gathered = 凑齐了{ $suits }套牌。
play-more-home = 又收起{ $cards }张牌。
play-holding = 拿着{ CARD($card) }。可以放到{ PILE($piles, list: "or") }。
play-does-not-fit = 不能放到{ PILE($pile) }。
play-put-back = 已放回。
play-no-move = { CARD($card) }无处可去。
play-not-home-yet = { CARD($card) }现在还不能收起。
play-nothing-to-draw = 没有牌可翻了。
play-can-finish = 现在可以自动完成：请按A键。
play-hint =
    { $move ->
        [draw] 提示：从牌堆翻牌。
        [home] 提示：把{ CARD($card) }移到收牌区。
        [onto] 提示：把{ PILE($from) }的{ CARD($card) }移到{ PILE($to) }的{ CARD($onto) }上。
       *[gap] 提示：把{ CARD($card) }移到{ PILE($to) }。
    }

reason-goesHome = 它可以进收牌区。
reason-turnsUpCard = 这样能翻开一张暗牌。
reason-uncovers = 这样能露出{ CARD($card) }。
reason-freesForFoundation = 这样就能收起{ CARD($card) }。
reason-leavesGap = 这样能空出一列。
reason-joinsSuit = 这样接上了同花色，连牌更长了。
reason-fillsGapToDeal = 这样能填上空列：下次发牌前每列都要有牌。
reason-leavesWaste = 这样能用上弃牌堆的一张牌。
reason-leavesCell = 这样能从格子里取出一张牌。
reason-stockHasPlay = 翻牌吧：牌堆里有能用的牌。
reason-looksThroughStock = 这样能多看看牌堆，没有任何损失。
reason-dealsNewCards = 这样会有新牌，而且没有值得先走的了。
reason-nothingBeforeDeal = 发牌吧：没有值得先走的牌了。

number-empty = 请先输入牌局编号。
number-notADigit = 牌局编号只能是数字，“{ $found }”不是数字。
number-negative = 牌局编号不能是负数。
number-misplacedSeparator = 牌局编号是整数，这里的“{ $found }”不是千位分隔符。
number-tooLarge = 数字太大：最后一局是{ $last }。
number-tooLong = 太长了，不可能是牌局编号。

deck-size = 这个游戏需要{ $count }张牌。
deck-short = 你的牌还差{ $cards }张。
deck-missing = 缺少：{ CARD($cards, list: "plain") }。
    .some = 缺少的牌包括：{ CARD($cards, list: "plain") }。
deck-extra = 多出：{ CARD($cards, list: "plain") }。

file-unreadable = 无法读取文件。
file-tooLarge = 文件太大：备份最多{ $size }。
file-empty = 文件是空的。
file-notText = 这不是文本文件，所以不是 Baize 的备份。
file-tooDeep = 文件嵌套超过{ $limit }层，备份不会这样。
file-cutShort = 文件不完整，请重新复制一次。
file-notJson = 文件不是有效的 JSON：请查看第{ $line }行第{ $column }列。
file-notBaize = 这不是 Baize 的备份文件。
file-quotedNumbers = 别的程序给此文件中的数字加上了引号。请从 Baize 重新导出。
file-newer = 文件来自更新版本的 Baize。请先更新，再导入。
file-damaged = 文件中的{ PART($part) }已损坏。
file-damaged-at = 文件中的{ PART($part) }在“{ $found }”处已损坏。
file-nothing-changed = 没有改动任何内容。

trouble-malformed = 操作失败：Baize 无法理解这个请求。
trouble-illegalMove = 这里不能这样走。
trouble-unavailable = 现在不能这样做。
trouble-historyFull = 这一局的步数已达到能保存的上限。请撤销几步或重玩。
trouble-unknownGame = 请检查游戏名称：Baize 没有这个游戏。
trouble-notADay = 请检查日期：格式如 2026-12-25。
trouble-dayToCome = 那一天还没到。
trouble-dayAndDealDiffer = 日期和编号不是同一局，请只给出其中一个。
trouble-badMove = 链接里的第{ $number }步“{ $text }”走不了。没有任何改动。
trouble-notACard = “{ $text }”不是一张牌。请先写点数再写花色，如 7H、10D 或 Q♠。
trouble-boardInPlay = 这不是开局的牌面。空当必须是空的，前四列各七张牌，其余各列六张。
trouble-deckTooLong = 太长了，不可能是一副牌。
trouble-badPasses = 只有克朗代克可以限制轮数，可选1、2或3轮，且每日牌局不能限制。
trouble-twoDeals = 链接里既有自定义牌局，又有编号或日期，请只给出其中一个。
trouble-movesWithoutDeal = 链接里有步骤，但没有说明是哪一局。
trouble-badCode = 链接不完整或被改动过。请重新完整复制。
trouble-tooLongForLink = 这局步数太多，无法生成链接。请改为导出备份。
trouble-gameGone = 那一局已不在最近牌局中。
trouble-gameDamaged = 那一局的走法已损坏，无法打开。
trouble-host = 操作被系统拒绝。如果是在保存文件，请换个位置试试。
trouble-searchFailed = 搜索没能开始，或中途断了。
trouble-retry = 重试
trouble-not-loaded = Baize 有一部分没能加载。请检查网络后重试。
trouble-reload = 重新加载
trouble-unexpected = 出了点问题。如果再次发生，请关闭 Baize 后重新打开。
trouble-bad-link = 无法打开那一局。
damage-total = 存档已损坏，也没有找到完好的副本，Baize 将从头开始。损坏的文件已另行保留。
damage-partial = 存档已损坏。除{ PART($lost) }外都已恢复。损坏的文件已另行保留。
damage-mended = 存档已损坏。已恢复最近一份完好的副本，最多少了最后一步。损坏的文件已另行保留。
