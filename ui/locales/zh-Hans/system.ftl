### Model-translated.

too-old = Baize 需要更新的浏览器或 WebView。请更新系统或浏览器（Android 上还需更新 Android System WebView），再重新打开 Baize。已保存的牌局不受影响。
launcher-kind = 纸牌接龙
launcher-comment = 玩克朗代克、空当接龙、蜘蛛纸牌和艾格尼丝
launcher-keywords = 纸牌;接龙;扑克;克朗代克;空当接龙;蜘蛛纸牌;艾格尼丝;solitaire;klondike;freecell;spider;
store-summary = 克朗代克、空当接龙与蜘蛛纸牌
store-description = Baize 可以玩翻一张或翻三张的克朗代克，以及空当接龙、蜘蛛纸牌和艾格尼丝·贝瑙尔。它有每日牌局、从不偷看的建议和每局复盘，每一局都能从离开的地方继续。
store-privacy = 没有广告，无需账号，也从不联网。

mac-about = 关于 Baize
mac-services = 服务
mac-hide = 隐藏 Baize
mac-hide-others = 隐藏其他
mac-quit = 退出 Baize
mac-edit = 编辑
mac-undo = 撤销
mac-redo = 重做
mac-cut = 剪切
mac-copy = 拷贝
mac-paste = 粘贴
mac-select-all = 全选
mac-window = 窗口
mac-minimise = 最小化
mac-zoom = 缩放
mac-full-screen = 全屏幕
mac-close = 关闭窗口
