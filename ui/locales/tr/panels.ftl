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
blurb-freecell = Kapalı kart yok, dört serbest hücre var
blurb-spider-1 = İki deste, hepsi maça: en rahatı
blurb-spider-2 = Maça ve kupa
blurb-spider-4 = Dört takım birden, zor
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
    .note = Çözümü var; hataları en çok affeden seviye.
level-medium = Orta
    .note = Çözümü var ama birkaç seçim belirleyici.
level-hard = Zor
    .note = Çözümü var ama ilk denemede nadiren kazanılır.
games-this-deal = Bu el
games-copy-number = Numarayı kopyala
games-copy-link = Bağlantıyı kopyala
games-by-number = Numarasıyla bir { GAME($game) } eli oyna
games-takes = Numara, bağlantı, kod
games-play = Oyna
carry-title = Başka cihazda devam et
carry-link = Bu bağlantıyı diğer cihazında aç ya da oradaki Baize’de Oyunlar ve eller bölümüne yapıştır. Bu oyunu hamleleri ve süresiyle birlikte taşır.
carry-code = Bu kodu diğer cihazındaki Baize’de Oyunlar ve eller bölümüne yapıştır. Bu oyunu hamleleri ve süresiyle birlikte taşır.
carry-stays = Oyun burada da kalır. Sonradan bir cihazın yedeğini diğerine aktarırsan bir kez sayılır.
carry-copy-code = Kodu kopyala
carry-share = Paylaş

terms-title = Puan ve turlar
    .note = Standart ya da Vegas, deste için tur sınırı
scoring-none = Yok
    .note = Yalnızca hamle ve süre gösterilir.
scoring-standard = Standart
    .note = Klondike’ta ve Spider’da oynadığın her kart için puan.
    .best = En iyi puan
scoring-timed = Süreli
    .note = Standart gibi, ama Klondike’ta süre puan götürür, hızlı kazanmak bonus getirir.
    .best = En iyi süreli puan
scoring-vegas = Vegas
    .note = Her yeni Klondike oyunu { 52 } götürür, temele giden her kart { 5 } getirir. Para gerçek değildir; toplam oyundan oyuna birikir.
    .best = En iyi Vegas puanı
terms-passes = Turlar
    .note = Yeni Klondike oyunlarında desteyi kaç kez çevirebileceğin. Günün elinde sınır yoktur.
    .vegas = Vegas, 1 kart çekerken bir, 3 kart çekerken üç tura izin verir. Günün elinde sınır yoktur.
terms-unlimited = Sınırsız

deck-title = Özel el
    .note = Bir el yapıştır ya da gerçek kartlara bakarak gir
deck-about = Bir { GAME($game) } elinin kartlarına dokun ya da onları aşağıya yapıştır. En dipteki karttan başlayarak sütun sütun ilerle, varsa desteyle bitir.
deck-count = Girilen kart: { $entered } / { $all }
deck-clear = Temizle
deck-take-last = Sonuncuyu sil
deck-copy = Eli kopyala

stuck-title = Tıkandın mı?
stuck-no-moves = Buradan yapılacak hamle kalmadı.
stuck-other-moves = Verilecek ipucu kalmadı ama kurala uygun başka hamleler var; biri işe yarayabilir.
stuck-show-way = Bana yol göster
stuck-ask = Göz at: hâlâ kazanabilir miyim?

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
    .note = Her hamleden sonra kapalı kartlara bakar. Bu açıkken oynanan eller bakılmış sayılır ve rekora geçmez
switch-stockMap = Deste haritası
    .note = Destede gördüğün kartları çekme sırasıyla gösterir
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
backup-adds =
    { $games ->
        [one] { $games } oyun eklenir.
       *[other] { $games } oyun eklenir.
    }
backup-carries-on =
    { $games ->
        [one] Buradaki { $games } oyunun devamını içerir.
       *[other] Buradaki { $games } oyunun devamını içerir.
    }
backup-no-news = Burada olmayan hiçbir oyun içermiyor.
backup-keeps = Buradan hiçbir şey silinmez ve içe aktarmayı geri alabilirsin.
backup-settings = Yedekteki ayarları da al
    .note = Buradaki masan ve diğer seçimlerin yerine
backup-brings-settings = Burada henüz oyunun yok, bu yüzden yedekteki ayarlar da alınır.
backup-what = İçerik
backup-current = Şu an
summary-won = Kazanılan oyunlar
summary-unfinished = Bitmemiş oyunlar
summary-dailyWins = Kazanılan günler
backup-imported = Yedek içe aktarıldı.
backup-unchanged = O yedekteki her şey zaten sende vardı.
backup-afterwards = Sonra
summary-played = Oynanan oyunlar
backup-take-back = İçe aktarmayı geri al…
    .question = İçe aktarma geri alınsın mı?
    .warning = Son içe aktarmanın ekledikleri kenara ayrılır ve onları geri getirebilirsin. Burada oynadığın her şey kalır.
    .done = İçe aktarma geri alındı.
backup-redo = Kenara ayrılanları geri getir…
    .question = Bu oyunlar geri getirilsin mi?
    .warning = Şu anki oyunlara eklenirler. Hiçbir şey silinmez.
    .done = Oyunlar geri geldi.
backup-mayBeErased = Bu tarayıcı, bir hafta uğramazsan oyunlarını silebilir. Saklamak için dışa aktararak yedek al. Baize’i yüklemek de onları korur: önce dışa aktar, sonra yüklü uygulamada içe aktar.
backup-leftBehind = Baize’i daha önce tarayıcıda mı oynadın? O oyunlar hâlâ orada. Orada dışa aktararak yedek al, burada içe aktar.

statistics-played = Oynanan
statistics-won = Kazanılan
statistics-lost = Kaybedilen
statistics-unfinished = Bitmemiş
statistics-all = Tümü
statistics-win-rate = Başarı oranı
statistics-streak = Seri
statistics-best-streak = En uzun seri
statistics-fewest-moves = En az hamle
statistics-average-time = Ortalama süre
statistics-best-time = En iyi süre
statistics-vegas-total = Vegas toplamı
statistics-numbered = Numaralı
statistics-own-deck = Özel el
statistics-none = –
statistics-recent = Son oyunlar
statistics-empty = Oynadığın her oyun burada listelenecek.
statistics-recent-key = Kaybedilmiş ya da bitmemiş bir oyunu sürdürmek veya kazandığın bir eli yeniden oynamak için üzerine dokun. Yanındaki grafik, analizini açar.
statistics-no-such = Böyle bir oyun yok.
statistics-more = Daha fazla göster
statistics-unlisted =
    { $games ->
        [one] Baize her oyunu listelemeye başlamadan önceki { $games } oyun da sayılıyor.
       *[other] Baize her oyunu listelemeye başlamadan önceki { $games } oyun da sayılıyor.
    }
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
outcome-peeked = Kazanıldı, bakılmış
outcome-lost = Kaybedildi
outcome-unfinished = Bitmedi
outcome-neverWinnable = Kazanılamazdı
outcome-points = { $outcome } · puan { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } önceki deneme
       *[other] { $tries } önceki deneme
    }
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
        [one] Başka bir { GAME($game) } oyununda { $moves } hamle yaptın. O oyun, Son oyunlar’dan sürdürene kadar kaybedilmiş sayılır.
       *[other] Başka bir { GAME($game) } oyununda { $moves } hamle yaptın. O oyun, Son oyunlar’dan sürdürene kadar kaybedilmiş sayılır.
    }
recent-confirm = Devam et
statistics-reset = Sıfırla…
statistics-reset-question = İstatistikler sıfırlansın mı?
statistics-reset-warning =
    { $games ->
        [one] { $games } adet { GAME($game) } oyunu, rekorları ve serileriyle birlikte silinir.
       *[other] { $games } adet { GAME($game) } oyunu, rekorları ve serileriyle birlikte silinir.
    }
statistics-reset-way-back = Masadaki oyun ve takvim kalır. İstediğin zaman geri alabilirsin.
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
skill-title = Sen ve koç
skill-deals = Eller
skill-you = Sen kazandın
skill-coach = Koç kazandı
skill-chart = Başarı oranının koçunkinden farkı, puan olarak: { $gap }
skill-key = Oynadığın her eli koç da göz atmadan ve geri almadan oynar; yani talih ikiniz için aynıdır. Çizgi, senin başarı oranından onunki çıkarılınca kalan farktır. Sıfırda onun kadar iyi oynuyorsun.
progress-accuracy = İsabet
progress-accuracy-chart =
    { $games ->
        [one] Analiz ettiğin { $games } oyunda isabetin { $latest }.
       *[other] Analiz ettiğin { $games } oyunda ortalama isabetin { $mean }, sonuncusunda ise { $latest }.
    }
progress-levels = Seviyeye göre oyunlar
progress-level = Seviye
progress-finished = Biten
progress-no-level = Diğer eller
progress-mistakes = En sık yaptığın hatalar
progress-mistake-count =
    { $count ->
        [one] { $count } kez · öneriyi oku
       *[other] { $count } kez · öneriyi oku
    }
puzzles-kind = Hata türü
puzzles-tried = Denenen
puzzles-solved = İlk seferde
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
