### Model-translated.

too-old = Baizeを使うには、より新しいブラウザーまたはWebViewが必要です。システムかブラウザー（Androidでは「AndroidシステムのWebView」も）を更新してから、もう一度開いてください。保存したゲームは無事です。
launcher-kind = ソリティア
launcher-comment = クロンダイク、フリーセル、スパイダー、アグネスで遊びます
launcher-keywords = ソリティア;クロンダイク;フリーセル;スパイダー;アグネス;トランプ;カード;solitaire;klondike;freecell;spider;
store-summary = クロンダイク、フリーセル、スパイダーのソリティア
store-description = Baizeでは、1枚めくりと3枚めくりのクロンダイク、フリーセル、スパイダー、そしてアグネス・ベルナウアーが遊べます。日替わりのデイリー、伏せたカードをのぞかない助言、ゲームごとの振り返りがあり、どのゲームも続きから再開できます。
store-privacy = 広告もアカウントもなく、ネットワークは一切使いません。

mac-about = Baizeについて
mac-services = サービス
mac-hide = Baizeを非表示
mac-hide-others = ほかを非表示
mac-quit = Baizeを終了
mac-edit = 編集
mac-undo = 取り消す
mac-redo = やり直す
mac-cut = カット
mac-copy = コピー
mac-paste = ペースト
mac-select-all = すべてを選択
mac-window = ウインドウ
mac-minimise = しまう
mac-zoom = 拡大/縮小
mac-full-screen = フルスクリーン
mac-close = ウインドウを閉じる
