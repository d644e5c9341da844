### Turkish, model-translated.

menu-title = Menü
menu-games = Oyunlar ve eller
    .note = Oyun değiştir, seviye seç, numara yaz
menu-daily = Günün eli
    .note = Her gün kazanılabilir bir el
menu-puzzles = Bulmacalar
    .note = Gözden kaçan hamleyi bul
menu-statistics = İstatistikler
    .note = Rekorlar, seriler ve son oyunlar
menu-settings = Ayarlar
    .note = Tema, kartlar, kontroller ve yedek
menu-help = Yardım
    .note = Kurallar, strateji ve kısayollar
menu-return-to = { DEAL($deal, form: "noun") }: kaldığın yerden sürdür
cancel = Vazgeç
choose-game = Oyun

blurb-klondike-1 = Klasik oyun, kartlar birer birer
blurb-klondike-3 = Üçer üçer, daha zor
blurb-agnes-bernauer = Kartlar açık, yedi hücreli
games-continue =
    { $moves ->
        [one] Devam et · { $moves } hamle
       *[other] Devam et · { $moves } hamle
    }
games-continue-timed =
    { $moves ->
        [one] Devam et · { $moves } hamle · { $time }
       *[other] Devam et · { $moves } hamle · { $time }
    }
games-new = Yeni { GAME($game) } oyunu
games-level = Yeni ellerin seviyesi
level-random = Rastgele
    .note = Kartlar karılır, kontrol edilmez. Bazı eller kazanılamaz.
level-winnable = Kazanılabilir
    .note = Çözümü kesin var; ortada da olabilir, iyice gizli de.
level-easy = Kolay
    .note = Çözümü var; mantıklı oynayan hemen her zaman kazanır.
level-medium = Orta
    .note = Çözümü var ama birkaç seçim belirleyici.
level-hard = Zor
    .note = Çözümü var ama ilk denemede nadiren kazanılır.
games-this-deal = Bu el
games-copy-number = Numarayı kopyala
games-copy-link = Bağlantıyı kopyala
games-by-number = Numarasıyla bir { GAME($game) } eli oyna
games-play = Oyna

stuck-title = Tıkandın mı?
stuck-no-moves = Buradan yapılacak hamle kalmadı.
stuck-other-moves = Verilecek ipucu kalmadı ama kurala uygun başka hamleler var; biri işe yarayabilir.
stuck-show-way = Bana yol göster
stuck-ask = Koça sor: hâlâ kazanabilir miyim?

settings-theme = Masa
theme-baize = Çuha
theme-midnight = Gece
theme-claret = Bordo
theme-lagoon = Lagün
theme-walnut = Ceviz
theme-linen = Keten
theme-charcoal = Antrasit
theme-contrast = Kontrast
settings-play = Oyun
settings-comfort = Konfor
settings-more = Diğer
settings-language = Dil
    .note = Sistemin dili ya da senin seçtiğin
    .automatic = Sistemle aynı
    .missing = Bu dil yüklenemedi. Baize bir sonraki açılışta yeniden deneyecek.
settings-cards = Kartlar ve masa
    .note = Kart arkası, simge renkleri, açık ve koyu
settings-hands = Kontroller
    .note = Sol el, başparmağa yakın deste, süre
settings-motion = Hareket
    .note = Kartların hareket hızı
settings-indicator = Canlı gösterge
    .note = Oynarken Koç düğmesinde ne görüneceği
settings-back = Kart arkası
    .automatic = Masaya göre
settings-speed = Hız
speed-relaxed = Sakin
speed-normal = Normal
speed-quick = Hızlı
switch-followSystem = Açık ve koyu temaya uy
    .note = Sistem açık temadayken Keten, koyu temadayken kendi masan
switch-earlyFinish = Erken bitiş
    .note = Geriye yalnızca kart çekmek ve temele göndermek kalınca Bitir düğmesi çıkar
switch-noHaptics = Titreşim
    .note = Kartlar yerine oturunca hafif bir titreşim
switch-largePrint = Büyük yazı
    .note = Her kartta iri değer ve simge
switch-fourColour = Dört renkli deste
    .note = Karolar turuncu, sinekler mavi
switch-colourAid = İçi boş kırmızı simgeler
    .note = Kırmızıyı siyahtan renge bakmadan ayırmanı sağlar
switch-leftHanded = Solak düzeni
    .note = Desteyle temellerin yerini değiştirir
switch-stockLow = Başparmağa yakın deste
    .note = Desteyi alt köşeye taşır
switch-selectThenPlace = Seç ve yerleştir
    .note = Bir dokunuş kartı alır, sonraki yerine koyar
switch-autoPlay = Güvenli kartları otomatik oyna
    .note = Artık gerekmeyecek kartları temele gönderir
switch-hideClock = Süreyi gizle
    .note = Süreler yine de istatistiklerine işlenir
switch-expertHints = Usta ipuçları
    .note = İpucu, koçun en iyi hamlesini verir. Kapalı kartlara bakmaz, rekorlar yine sayılır
switch-liveChance = Şansımı göster
    .note = Koç düğmesinde, gördüğün kartlara göre. Aşağıdaki seçeneğin yerini alır, rekorlar yine sayılır
switch-liveCoach = Kazanma yolu var mı, göster
    .note = Koç her hamleden sonra kapalı kartlara bakar. Bu açıkken oynanan oyunlar destekli sayılır ve rekora geçmez
switch-muted = Sessiz
    .note = Hiç ses çıkmaz
switch-reduceMotion = Hareketi azalt
    .note = Sistemin öyle istiyorsa hep açıktır

backup-title = Yedek
backup-about = Oyunların, istatistiklerin ve ayarların tek dosyada: saklamak ya da başka cihaza taşımak için.
backup-export = Dışa aktar
backup-import = İçe aktar
backup-exported = Yedek dışa aktarıldı.
backup-question = Bu yedek içe aktarılsın mı?
backup-replaces = Oyunlarının, istatistiklerinin ve ayarlarının yerini alır. Sonradan geri dönebilirsin.
backup-what = İçerik
backup-current = Şu an
backup-incoming = Dosyada
summary-gamesInProgress = Süren oyunlar
summary-finished = Biten oyunlar
summary-won = Kazanılan oyunlar
summary-dailyWins = Kazanılan günler
backup-confirm = Değiştir
backup-imported = Yedek içe aktarıldı.
backup-afterwards = Sonra
backup-take-back = İçe aktarmayı geri al…
    .question = İçe aktarma geri alınsın mı?
    .warning = Oyunların, istatistiklerin ve ayarların önceki durumuna döner. Şu anki veriler, o zamandan beri oynadıklarınla birlikte kenara ayrılır; istersen onlara dönebilirsin.
    .done = İçe aktarma geri alındı.
backup-redo = İçe aktarılana dön…
    .question = İçe aktarılan verilere dönülsün mü?
    .warning = İçe aktarılan oyunlar, istatistikler ve ayarlar bıraktığın gibi geri gelir. Şu anki veriler kenara ayrılır; istersen onlara dönebilirsin.
    .done = İçe aktarılan veriler geri geldi.

statistics-played = Oynanan
statistics-won = Kazanılan
statistics-win-rate = Başarı oranı
statistics-streak = Seri
statistics-best-streak = En uzun seri
statistics-fewest-moves = En az hamle
statistics-average-time = Ortalama süre
statistics-best-time = En iyi süre
statistics-none = –
statistics-recent = Son oyunlar
statistics-empty = Kazandığın, bıraktığın ya da baştan başladığın oyunlar burada listelenir.
statistics-recent-key = Bitmemiş bir oyunu sürdürmek ya da kazandığın bir eli yeniden oynamak için üzerine dokun. Yanındaki grafik, analizini açar.
statistics-never-winnable =
    { $deals ->
        [one] Bıraktığın { $deals } el zaten kazanılamazdı. Bu el başarı oranına katılmaz, serini de bozmaz.
       *[other] Bıraktığın { $deals } el zaten kazanılamazdı. Bunlar başarı oranına katılmaz, serini de bozmaz.
    }
statistics-chart =
    { $games ->
        [one] Son { $games } oyunda { $won } galibiyet
       *[other] Son { $games } oyunda { $won } galibiyet
    }
outcome-won = Kazanıldı
outcome-coached = Destekle kazanıldı
outcome-givenUp = Bırakıldı
outcome-restarted = Baştan başlandı
outcome-setAside = Kenara ayrıldı
outcome-never-winnable = Kazanılamazdı
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } hamle · { $time } · isabet { $accuracy }
       *[other] { $moves } hamle · { $time } · isabet { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } hamle · { $time }
       *[other] { $moves } hamle · { $time }
    }
statistics-replay = Bu eli yeniden oyna
statistics-resume = Bu oyunu sürdür
recent-question = Süren oyun bırakılsın mı?
recent-gives-up =
    { $moves ->
        [one] Başka bir { GAME($game) } oyununda { $moves } hamle yaptın. O oyun, Son oyunlar’dan sürdürene kadar bırakılmış sayılır.
       *[other] Başka bir { GAME($game) } oyununda { $moves } hamle yaptın. O oyun, Son oyunlar’dan sürdürene kadar bırakılmış sayılır.
    }
recent-confirm = Devam et
statistics-reset = Sıfırla…
statistics-reset-question = İstatistikler sıfırlansın mı?
statistics-reset-warning =
    { $finished ->
        [one] Biten { $finished } oyundan gelen { GAME($game) } rekorları ve serileri silinir.
       *[other] Biten { $finished } oyundan gelen { GAME($game) } rekorları ve serileri silinir.
    }
statistics-reset-recent =
    { $games ->
        [one] Son oyunlar’daki { $games } oyun da silinir. Süren oyunların ve takvimin kalır.
       *[other] Son oyunlar’daki { $games } oyun da silinir. Süren oyunların ve takvimin kalır.
    }
statistics-reset-way-back = Bir sonraki sıfırlamaya kadar bunu geri alabilirsin.
statistics-reset-again = Bunu geri alabilirsin ama önceki sıfırlamada silinenler kalıcı olarak kaybolur.
statistics-take-back-reset = Sıfırlamayı geri al
statistics-reset-taken-back = İstatistiklerin, o zamandan beri oynadıklarınla birlikte geri geldi.
statistics-reset-confirm = Sıfırla

progress-win-rate = Oyundan oyuna başarı oranı
progress-win-rate-key =
    { $games ->
        [one] Her nokta, oraya kadarki son { $games } oyundaki başarı oranını gösterir.
       *[other] Her nokta, oraya kadarki son { $games } oyundaki başarı oranını gösterir.
    }
progress-before-that =
    { $games ->
        [one] Bunlardan önceki { $games } oyunda { $won } galibiyet aldın.
       *[other] Bunlardan önceki { $games } oyunda { $won } galibiyet aldın.
    }
progress-accuracy = İsabet
progress-no-reviews = Bir oyunu analiz edince isabetin burada görünür.
progress-accuracy-chart =
    { $games ->
        [one] Analiz ettiğin { $games } oyunda isabetin { $latest }.
       *[other] Analiz ettiğin { $games } oyunda ortalama isabetin { $mean }, sonuncusunda ise { $latest }.
    }
progress-levels = Seviyeye göre son oyunlar
progress-level = Seviye
progress-finished = Biten
progress-no-level = Diğer eller
progress-mistakes = En sık yaptığın hatalar
progress-mistake-count =
    { $count ->
        [one] { $count } kez · öneriyi oku
       *[other] { $count } kez · öneriyi oku
    }
progress-puzzles =
    { $puzzles ->
        [one] Bekleyen { $puzzles } bulmacayı dene
       *[other] Bekleyen { $puzzles } bulmacayı dene
    }
mistake-homeTooSoon = Temele erken göndermek
mistake-passedOverAPlay = Hamleyi atlamak
mistake-spentAGap = Boş sütunu harcamak
mistake-needlessCard = Boş yere kart oynamak
mistake-wrongRun = Yanlış diziyi taşımak

daily-streak =
    { $days ->
        [0] Henüz seri yok
       *[other] { $days } günlük seri
    }
daily-streak-over = Şu an seri yok
daily-total =
    { $days ->
        [one] { $days } gün kazanıldı
       *[other] { $days } gün kazanıldı
    }
daily-trophy = { $month } ayının her günü kazanıldı
daily-play = Bugünün elini oyna
daily-continue = Bugünün eline devam et
daily-again = Bugünün elini aç
daily-earlier = Önceki ay
daily-later = Sonraki ay
daily-day =
    { $state ->
        [won] { $date }, kazanıldı
        [started] { $date }, sürüyor
       *[fresh] { $date }
    }
