<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>app.baize.solitaire</id>
  <name>Baize</name>
  <summary>Klondike, FreeCell and Spider solitaire</summary>
  <summary xml:lang="ar">سوليتير كلوندايك وفري سيل والعنكبوت</summary>
  <summary xml:lang="de">Die Patiencen Klondike, FreeCell und Spider</summary>
  <summary xml:lang="es">Solitarios Klondike, FreeCell y Spider</summary>
  <summary xml:lang="fr">Les solitaires Klondike, FreeCell et Spider</summary>
  <summary xml:lang="it">I solitari Klondike, FreeCell e Spider</summary>
  <summary xml:lang="ja">クロンダイク、フリーセル、スパイダーのソリティア</summary>
  <summary xml:lang="ko">클론다이크, 프리셀, 스파이더 솔리테어</summary>
  <summary xml:lang="nl">Patience met Klondike, FreeCell en Spider</summary>
  <summary xml:lang="pl">Pasjanse Klondike, FreeCell i Pająk</summary>
  <summary xml:lang="pt_BR">Paciência Klondike, FreeCell e Spider</summary>
  <summary xml:lang="ru">Пасьянсы «Косынка», «Свободная ячейка» и «Паук»</summary>
  <summary xml:lang="tr">Klondike, FreeCell ve Spider solitaire oyunları</summary>
  <summary xml:lang="zh_CN">克朗代克、空当接龙与蜘蛛纸牌</summary>
  <developer_name>The Baize authors</developer_name>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>Baize plays Klondike, turning one card or three, FreeCell, Spider and Agnes Bernauer. It has a daily deal, advice that never peeks and a review of each game, and every game waits where you left it.</p>
    <p xml:lang="ar">في Baize تلعب كلوندايك بسحب ورقة أو ثلاث، وفري سيل، والعنكبوت، وآغنس برناور. فيه توزيعة يومية، ونصائح لا تكشف الأوراق المخفية، ومراجعة لكل لعبة، وكل لعبة تنتظرك حيث تركتها.</p>
    <p xml:lang="de">Mit Baize spielst du Klondike, mit einer oder drei Karten, FreeCell, Spider und Agnes Bernauer. Es gibt ein Tagesspiel, einen Coach, der ohne Spicken berät, und eine Analyse zu jeder Partie. Und jede Partie wartet dort, wo du aufgehört hast.</p>
    <p xml:lang="es">Baize trae Klondike, robando una carta o tres, FreeCell, Spider y Agnes Bernauer. Tiene un reto diario, consejos que nunca espían las cartas y un análisis de cada partida, y todas te esperan donde las dejaste.</p>
    <p xml:lang="fr">Baize propose le Klondike, à une ou trois cartes, le FreeCell, le Spider et Agnes Bernauer. Vous y trouverez une donne du jour, des conseils qui ne trichent jamais et une analyse de chaque partie, et toutes vos parties vous attendent là où vous les avez laissées.</p>
    <p xml:lang="it">Baize propone il Klondike, a una o tre carte, FreeCell, Spider e Agnes Bernauer. Ha una sfida del giorno, consigli che non sbirciano mai e l’analisi di ogni partita, e ognuna ti aspetta dove l’hai lasciata.</p>
    <p xml:lang="ja">Baizeでは、1枚めくりと3枚めくりのクロンダイク、フリーセル、スパイダー、そしてアグネス・ベルナウアーが遊べます。日替わりのデイリー、伏せたカードをのぞかない助言、ゲームごとの振り返りがあり、どのゲームも続きから再開できます。</p>
    <p xml:lang="ko">Baize에서는 한 장씩 또는 세 장씩 넘기는 클론다이크와 프리셀, 스파이더, 아그네스 베르나우어를 즐길 수 있습니다. 오늘의 판, 엿보지 않는 조언, 게임마다의 복기가 있고, 모든 게임은 멈춘 곳에서 이어집니다.</p>
    <p xml:lang="nl">Met Baize speel je Klondike, met één of drie kaarten tegelijk, FreeCell, Spider en Agnes Bernauer. Er is een dagspel, een coach die adviseert zonder te spieken en een analyse van elke partij. En elke partij wacht waar je gebleven was.</p>
    <p xml:lang="pl">Baize to pasjanse Klondike, z dobieraniem po jednej lub po trzy karty, FreeCell, Pająk oraz Agnes Bernauer. Znajdziesz tu rozdanie dnia, trenera, który doradza bez podglądania, i analizę każdej partii. A każda przerwana partia czeka na twój powrót.</p>
    <p xml:lang="pt_BR">O Baize traz o Klondike, virando uma ou três cartas, o FreeCell, o Spider e a Agnes Bernauer. Tem desafio diário, conselhos que nunca espiam as cartas e análise de cada partida, e todas esperam por você onde pararam.</p>
    <p xml:lang="ru">Baize — это «Косынка» по одной или по три карты, «Свободная ячейка», «Паук» и «Агнес Бернауэр». Здесь есть расклад дня, тренер, который советует не подглядывая, и разбор каждой партии. А любая партия ждёт вас там, где вы остановились.</p>
    <p xml:lang="tr">Baize’de bir ya da üç kart çekerek Klondike, ayrıca FreeCell, Spider ve Agnes Bernauer oynayabilirsin. Günün eli, kapalı kartlara hiç bakmayan öneriler ve her oyun için analiz sunar; her oyun seni bıraktığın yerde bekler.</p>
    <p xml:lang="zh_CN">Baize 可以玩翻一张或翻三张的克朗代克，以及空当接龙、蜘蛛纸牌和艾格尼丝·贝瑙尔。它有每日牌局、从不偷看的建议和每局复盘，每一局都能从离开的地方继续。</p>
    <p>It has no advertisements and no account, and never uses the network.</p>
    <p xml:lang="ar">بلا إعلانات ولا حساب، ولا يستخدم الشبكة أبدًا.</p>
    <p xml:lang="de">Baize kommt ohne Werbung und ohne Konto aus und geht nie ins Netz.</p>
    <p xml:lang="es">No tiene anuncios ni cuentas, y nunca usa la red.</p>
    <p xml:lang="fr">Il n’a ni publicité ni compte, et n’utilise jamais le réseau.</p>
    <p xml:lang="it">Non ha pubblicità né account, e non usa mai la rete.</p>
    <p xml:lang="ja">広告もアカウントもなく、ネットワークは一切使いません。</p>
    <p xml:lang="ko">광고도 계정도 없고, 네트워크를 전혀 쓰지 않습니다.</p>
    <p xml:lang="nl">Baize werkt zonder reclame en zonder account, en gaat nooit het internet op.</p>
    <p xml:lang="pl">Bez reklam, bez konta i bez łączenia się z siecią.</p>
    <p xml:lang="pt_BR">Não tem anúncios nem cadastro, e nunca usa a rede.</p>
    <p xml:lang="ru">Без рекламы, без учётной записи и без выхода в сеть.</p>
    <p xml:lang="tr">Reklam ya da hesap içermez, ağı hiç kullanmaz.</p>
    <p xml:lang="zh_CN">没有广告，无需账号，也从不联网。</p>
  </description>
  <launchable type="desktop-id">Baize.desktop</launchable>
  <provides>
    <binary>baize</binary>
    <binary>baize-cli</binary>
    <mediatype>x-scheme-handler/baize</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <requires>
    <display_length compare="ge">320</display_length>
  </requires>
  <languages>
    <lang>ar</lang>
    <lang>de</lang>
    <lang>en</lang>
    <lang>es</lang>
    <lang>fr</lang>
    <lang>it</lang>
    <lang>ja</lang>
    <lang>ko</lang>
    <lang>nl</lang>
    <lang>pl</lang>
    <lang>pt_BR</lang>
    <lang>ru</lang>
    <lang>tr</lang>
    <lang>zh_CN</lang>
  </languages>
  <content_rating type="oars-1.1" />
  <releases>
    <release version="2.0.0" date="2026-12-31" />
    <release version="1.0.0" date="2026-12-25" />
  </releases>
</component>
