### Model-translated.

too-old = Baizeを使うには、より新しいブラウザーまたはWebViewが必要です。システムかブラウザー（Androidでは「AndroidシステムのWebView」も）を更新してから、もう一度開いてください。保存したゲームは無事です。
launcher-kind = ソリティア
launcher-comment = クロンダイク、フリーセル、スパイダー、アグネスで遊びます
launcher-keywords = ソリティア;クロンダイク;フリーセル;スパイダー;アグネス;トランプ;カード;solitaire;klondike;freecell;spider;
store-summary = クロンダイク、フリーセル、スパイダーのソリティア
store-description = Baizeでは、1枚めくりと3枚めくりのクロンダイク、フリーセル、スパイダー、そしてアグネス・ベルナウアーが遊べます。毎日のデイリー、伏せたカードをのぞかないアドバイス、ゲームごとの振り返りがあり、どのゲームも続きから再開できます。
store-privacy = 広告もアカウントもなく、ネットワークは一切使いません。
