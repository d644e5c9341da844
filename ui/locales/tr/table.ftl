### Turkish, model-translated.

card =
    { suit } { $rank ->
        [1] ası
        [2] 2’lisi
        [3] 3’lüsü
        [4] 4’lüsü
        [5] 5’lisi
        [6] 6’lısı
        [7] 7’lisi
        [8] 8’lisi
        [9] 9’lusu
        [10] 10’lusu
        [11] valesi
        [12] kızı
       *[13] papazı
    }{ $form ->
        [acc]
            { $rank ->
                [1] nı
                [3] nü
                [4] nü
                [6] nı
                [9] nu
                [10] nu
                [12] nı
                [13] nı
               *[other] ni
            }
        [gen]
            { $rank ->
                [1] nın
                [3] nün
                [4] nün
                [6] nın
                [9] nun
                [10] nun
                [12] nın
                [13] nın
               *[other] nin
            }
       *[other] { "" }
    }
rank =
    { $rank ->
        [1] as
        [11] vale
        [12] kız
        [13] papaz
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] sinek
        [diamonds] karo
        [hearts] kupa
       *[spades] maça
    }
pile =
    { $form ->
        [title]
            { $role ->
                [stock] Deste
                [waste] Iskarta
                [foundation] { CAPITAL(suit) } temeli
                [finished] { $number }. tamamlanan takım
                [cell] { $number }. hücre
                [freeCell] { $number }. serbest hücre
               *[column] { $number }. sütun
            }
        [abl]
            { $role ->
                [stock] desteden
                [waste] ıskartadan
                [foundation] { suit } temelinden
                [finished] { $number }. tamamlanan takımdan
                [cell] { $number }. hücreden
                [freeCell] { $number }. serbest hücreden
               *[column] { $number }. sütundan
            }
       *[dat]
            { $role ->
                [stock] desteye
                [waste] ıskartaya
                [foundation] { suit } temeline
                [finished] { $number }. tamamlanan takıma
                [cell] { $number }. hücreye
                [freeCell] { $number }. serbest hücreye
               *[column] { $number }. sütuna
            }
    }
game-klondike-1 = Klondike (1 kart)
    .short = 1 kart
game-klondike-3 = Klondike (3 kart)
    .short = 3 kart
game-agnes-bernauer = Agnes Bernauer
    .short = Agnes
game-freecell = FreeCell
    .short = FreeCell
game-spider-1 = Spider (1 takım)
    .short = Spider 1
game-spider-2 = Spider (2 takım)
    .short = Spider 2
game-spider-4 = Spider (4 takım)
    .short = Spider 4
deal =
    { $form ->
        [noun]
            { $kind ->
                [daily] { $date } tarihli el
                [winnable] { $number } numaralı kazanılabilir el
                [easy] { $number } numaralı kolay el
                [medium] { $number } numaralı orta zorlukta el
                [hard] { $number } numaralı zor el
                [deck] Özel el
               *[random] { $number } numaralı el
            }
       *[other]
            { $kind ->
                [daily] Günün eli ({ $date })
                [winnable] Kazanılabilir #{ $number }
                [easy] Kolay #{ $number }
                [medium] Orta #{ $number }
                [hard] Zor #{ $number }
                [deck] Özel el
               *[random] El #{ $number }
            }
    }
part-settings = ayarlar
part-seat = hangi oyunun açık olduğu bilgisi
part-savedGame =
    { $daily ->
        [true] { GAME($game) } için kayıtlı günün eli
       *[false] kayıtlı { GAME($game) } oyunu
    }
part-history = geçmişinin bir bölümü
part-statistics = bazı { GAME($game) } oyunların
part-daysWon = { GAME($game) } takvimi

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = Boşluk

app-name = Baize
language-name = Türkçe
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal) }
close = Kapat
dismiss = Kapat
back = Geri
take-back = Eskiye dön
back-to-game = Oyunuma dön

bar-label = İşlemler
bar-change-game = Oyunlar, seviyeler ve el numaraları
bar-deal-kind =
    { $kind ->
        [daily] Günlük · { $date }
        [winnable] Kazanılır
        [easy] Kolay
        [medium] Orta
        [hard] Zor
        [deck] Özel el
       *[random] El
    }
bar-today = Bugünün eli
    .won = Bugünün eli kazanıldı: takvimi aç
bar-moves = Hamle
bar-time = Süre
bar-score = Puan
bar-run = Birlikte
bar-preview = Önizleme
bar-practice = Deneme
bar-paused = Durdu
action-new = Yeni
    .full = Yeni oyun
action-restart = Baştan
action-undo = Geri al
action-redo = Yinele
action-hint = İpucu
action-pause = Duraklat
action-resume = Sürdür
action-finish = Bitir
    .full = Oyunu bitir
action-coach = Koç
action-review = Analiz
    .full = Oyunu analiz et
action-menu = Menü
with-keys = { $name } ({ $keys })

welcome-question = Hoş geldin! Nasıl oynamak istersin?
welcome-classic = Klasik
    .note = Rastgele eller, basit ipuçları
welcome-helpful = Yardımlı
    .note = Kazanılabilir eller, usta ipuçları, erken bitiş
    .chosen = Yeni eller kazanılabilir olacak. Gerisi Ayarlar’da.
tip-sendHome = Güvenli kartların hepsini temellere göndermek için masaya çift dokun ya da sağ tıkla.
    .offer = Dene
tip-coach = Koç sana en iyi hamleyi gösterebilir, hem de kapalı kartlara bakmadan.
    .offer = Sor
tip-winnable = Bazı eller kazanılamaz. Baize istersen yalnızca kazanılabilenleri dağıtır.
    .offer = Seç
tip-daily = Her gün, herkes için aynı olan kazanılabilir bir el var.
    .offer = Oyna
tip-earlyFinish = Geriye yalnızca kart çekmek kaldı. Erken bitiş bunu senin yerine yapabilir.
    .offer = Aç

why-notOnTop = Bu yığının yalnızca en üstteki kartı oynanabilir.
why-notARun = Üzerindeki kartlar sıralı değil; önce onları taşı.
why-notOneSuit = Yalnızca aynı takımdan bir dizi birlikte taşınır.
why-rankOnly = { CAPITAL(CARD($on, form: "gen")) } üzerine yalnızca { RANK($rank) } konabilir.
why-noRank = { CAPITAL(CARD($card, form: "acc")) } koymak için bir { RANK($rank) } ya da boş bir sütun gerekir.
why-onlyColumns = Kartlar yalnızca bir sütuna konabilir. Tamamlanan takım kendiliğinden kalkar.
why-gapBeforeDeal = Dağıtmadan önce her boş sütuna bir kart koy.
why-staysHome = Bu oyunda temele çıkan kart orada kalır.
why-takesNothing = Kartlar yalnızca bir sütuna ya da temele konabilir.
why-oneInACell = Serbest hücre, sütundan gelen tek bir kart alır.
why-tooLong =
    { $most ->
        [one] Şu an bir seferde yalnızca { $most } kart taşınabilir. Serbest hücreler ve boş sütunlar bu sayıyı artırır.
       *[other] Şu an bir seferde yalnızca { $most } kart taşınabilir. Serbest hücreler ve boş sütunlar bu sayıyı artırır.
    }
why-gap =
    { $isDealt ->
        [true] Bu elde boş sütuna yalnızca { RANK($rank) } konabilir.
       *[false] Boş sütuna yalnızca papaz konabilir.
    }
why-column = { CAPITAL(CARD($on, form: "gen")) } üzerine yalnızca { CARD($cards, list: "or") } konabilir.
why-nothingBuilds = { CAPITAL(CARD($on, form: "gen")) } üzerine kart konamaz.
why-foundation = Temeline önce { CARD($card) } gelmeli.
why-oneAtATime = Kartlar temele teker teker konur.
why-noPlace = { CAPITAL(CARD($card)) } yalnızca { CARD($cards, form: "gen", list: "or") } üzerine konabilir.
why-needsGap = { CAPITAL(CARD($card)) } için boş bir sütun gerekiyor.

notice-restarted = Oyun baştan başladı.
notice-gave-up =
    { $moves ->
        [one] { DEAL($deal, form: "noun") } { $moves } hamleden sonra bırakıldı.
       *[other] { DEAL($deal, form: "noun") } { $moves } hamleden sonra bırakıldı.
    }
notice-set-aside =
    { $moves ->
        [one] { DEAL($deal, form: "noun") } { $moves } hamleden sonra kenara ayrıldı.
       *[other] { DEAL($deal, form: "noun") } { $moves } hamleden sonra kenara ayrıldı.
    }
notice-gave-way = Bunun için { DEAL($deal, form: "noun") } bırakıldı; Son oyunlar’da duruyor.
notice-to-beat =
    { $moves ->
        [one] Geçilecek sonuç: { $moves } hamle, { $time }.
       *[other] Geçilecek sonuç: { $moves } hamle, { $time }.
    }
notice-ignored-keys = Baize bağlantının şu kısmını tanımadı ve atladı: { $keys }
notice-left-daily = Bu oyun seni bekliyordu; günün eli de kaydedildi. Yeni kartlar için Yeni’ye bir daha bas.
notice-taken-back = Oyunun geri geldi.
notice-none-safe = { CAPITAL(CARD($card)) } bulunduğu yerde hâlâ gerekebilir. Yine de temele göndermek için karta dokun.
notice-none-home = Henüz temele gidebilecek kart yok.
notice-spent = Deste tükendi: bu son turdu.
notice-copied = Kopyalandı.
notice-not-copied = Panoya erişilemedi. İşte metin: { $text }
notice-sound-on = Ses açık.
notice-sound-off = Ses kapalı.
notice-only-looking = Şu an başka bir konuma bakıyorsun.
notice-picking = Seviyene uygun bir el aranıyor…
    .cancel = Vazgeç
notice-making-puzzle = Bulmaca aranıyor…
notice-no-puzzle = Bu sefer bulmaca çıkmadı. Yeniden dene.
notice-agnes = Temeller açılış değeriyle başlar, papazdan sonra as gelir. Her dağıtım hücreleri örter; önce onları boşalt.
    .offer = Kurallar
clock-running = Süre işliyor.
clock-paused = Duraklatıldı.
saving-failing = Kaydedilmiyor: depolama alanı dolu ya da erişime kapalı. Oynamaya devam edebilirsin; Baize denemeyi sürdürecek.
saving-newerData = Kaydedilmiyor: oyunların daha yeni bir Baize sürümüne ait, onlara dokunulmadı. Baize’i güncelle.
saving-otherCopy = Kaydedilmiyor: açık bir Baize daha var ve oyunlarını o saklıyor.

score-is = Puan: { $points }.
score-total = Şu ana kadarki Vegas toplamı: { $points }.
score-none = Bu oyunda puan gösterilmiyor.
deck-no-record = Özel elle oynanan oyun ayrı sayılır ve rekorlara girmez.

win-title = Kazandın!
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = Rekor
win-best = En iyi: { $value }
win-to-beat = Hedef: { $value }
win-beats = Geçildi: { $value }
win-led = Bu oyun bir bağlantıdaki hamlelerle başladı, bu yüzden rekora geçmez.
win-peeked = Bu ele bakıldı: galibiyet sayılır ama rekora geçmez.
win-play-again = Yine oyna
win-copy = Sonucu kopyala
win-share = Sonucu paylaş
win-comparing = Koç bu eli deniyor…
review-accuracy = İsabet { $accuracy }
win-adviser-lost = Koç, kapalı kartlara bakmadan oynayınca bu eli kaybetti.
win-adviser-won =
    { $moves ->
        [one] Koç, kapalı kartlara bakmadan { $moves } hamlede kazandı.
       *[other] Koç, kapalı kartlara bakmadan { $moves } hamlede kazandı.
    }
win-coach-beaten =
    { $moves ->
        [one] Onu { $moves } hamle farkla geçtin.
       *[other] Onu { $moves } hamle farkla geçtin.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, günün eli ({ $date }).
result-won =
    { $moves ->
        [one] { $moves } hamlede kazanıldı, süre { $time }.
       *[other] { $moves } hamlede kazanıldı, süre { $time }.
    }
result-passes =
    { $passes ->
        [one] { $passes } turla sınırlı.
       *[other] { $passes } turla sınırlı.
    }
result-help-none = Yardım almadan.
result-help-hints = İpuçlarıyla.
result-help-advice = Koçun önerileriyle.
result-help-peeked = Kapalı kartlara göz atarak.
result-code = Oynamak için bunu Baize’e yapıştır:

table-label = Masa
table-base = Açılış
table-deals-left =
    { $deals ->
        [one] { $deals } hak
       *[other] { $deals } hak
    }
table-passes-left =
    { $passes ->
        [one] { $passes } tur
       *[other] { $passes } tur
    }
table-rank-order = Açılış değeri: { RANK($base) }. Temellerin sırası: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, boş
pile-empty-takes = { PILE($pile, form: "title") }, boş, { RANK($rank) } konabilir
pile-empty-stock = { PILE($pile, form: "title") }, boş. Iskartayı çevir
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, { $deals } dağıtım kaldı
       *[other] { PILE($pile, form: "title") }, { $deals } dağıtım kaldı
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. { $passes } tur kaldı
       *[other] { $label }. { $passes } tur kaldı
    }
pile-spent = { PILE($pile, form: "title") }, tükendi
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } kart
       *[other] { PILE($pile, form: "title") }, { $cards } kart
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } kart, { $hidden } tanesi kapalı
       *[other] { PILE($pile, form: "title") }, { $cards } kart, { $hidden } tanesi kapalı
    }

play-new-deal = Kartlar dağıtıldı.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, { $moves } hamle oynanmış.
       *[other] { GAME($game) }, { DEAL($deal) }, { $moves } hamle oynanmış.
    }
play-jumped = Masa başka bir hamleye geçti.
play-drew = { CAPITAL(CARD($card)) } çekildi.
play-recycled = Iskarta çevrildi.
play-dealt = Dağıtıldı.
play-draw-undone = Kart çekme geri alındı.
play-showing = { CAPITAL(CARD($cards)) } görünüyor.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } { PILE($to, form: "dat") } kondu.
        [one] { CAPITAL(CARD($card)) } ve üzerindeki { $others } kart { PILE($to, form: "dat") } kondu.
       *[other] { CAPITAL(CARD($card)) } ve üzerindeki { $others } kart { PILE($to, form: "dat") } kondu.
    }
play-move-undone =
    { $others ->
        [0] Geri alındı: { CARD($card) } { PILE($to, form: "dat") } döndü.
        [one] Geri alındı: { CARD($card) } ve üzerindeki { $others } kart { PILE($to, form: "dat") } döndü.
       *[other] Geri alındı: { CARD($card) } ve üzerindeki { $others } kart { PILE($to, form: "dat") } döndü.
    }
play-turned-up = { CAPITAL(CARD($card)) } açıldı.
play-gathered =
    { $suits ->
        [one] { $suits } takım tamamlandı.
       *[other] { $suits } takım tamamlandı.
    }
play-more-home =
    { $cards ->
        [one] { $cards } kart daha temellere gitti.
       *[other] { $cards } kart daha temellere gitti.
    }
play-holding = { CAPITAL(CARD($card)) } elinde. { CAPITAL(PILE($piles, form: "dat", list: "or")) } konabilir.
play-does-not-fit = Bu kart { PILE($pile, form: "dat") } konamaz.
play-put-back = Yerine kondu.
play-no-move = { CAPITAL(CARD($card)) } için hamle yok.
play-not-home-yet = { CAPITAL(CARD($card)) } şu an temele gidemez.
play-nothing-to-draw = Çekilecek kart yok.
play-can-finish = Oyun artık bitirilebilir: A tuşuna bas.
play-hint =
    { $move ->
        [draw] İpucu: desteden kart çek.
        [home] İpucu: { CARD($card, form: "acc") } temele gönder.
        [onto] İpucu: { CARD($card, form: "acc") } { PILE($from, form: "abl") } { PILE($to, form: "dat") }, { CARD($onto, form: "gen") } üzerine taşı.
       *[gap] İpucu: { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşı.
    }

reason-goesHome = Bu kart temele gidebilir.
reason-turnsUpCard = Böylece kapalı bir kart açılır.
reason-uncovers = Böylece { CARD($card, form: "gen") } üstü açılır.
reason-freesForFoundation = Böylece { CARD($card) } temele gidebilir.
reason-leavesGap = Böylece bir sütun boşalır.
reason-joinsSuit = Böylece kart kendi takımıyla birleşir ve dizi uzar.
reason-fillsGapToDeal = Böylece bir boşluk dolar: sonraki dağıtımdan önce her sütunda kart olmalı.
reason-leavesWaste = Böylece ıskartadan bir kart oyuna girer.
reason-leavesCell = Böylece bir kart hücresinden çıkar.
reason-stockHasPlay = Kart çek: destede oynanabilecek bir kart var.
reason-looksThroughStock = Böylece destenin devamını görürsün; bir kaybın olmaz.
reason-dealsNewCards = Böylece yeni kartlar gelir; önce oynamaya değer bir şey de yok.
reason-nothingBeforeDeal = Dağıt: önce yapılacak yararlı bir hamle yok.

number-empty = Önce bir el numarası yaz.
number-notADigit = El numarasında yalnızca rakam olur; “{ $found }” rakam değil.
number-negative = El numarası negatif olamaz.
number-misplacedSeparator = El numarası tam sayıdır; buradaki “{ $found }” binlikleri ayırmıyor.
number-tooLarge = Bu sayı çok büyük: son elin numarası { $last }.
number-tooLong = Bu, bir el numarası için fazla uzun.

deck-size =
    { $count ->
        [one] Bu oyun { $count } kartla oynanır.
       *[other] Bu oyun { $count } kartla oynanır.
    }
deck-short =
    { $cards ->
        [one] Girdiğin elde { $cards } kart eksik.
       *[other] Girdiğin elde { $cards } kart eksik.
    }
deck-missing = Eksik: { CARD($cards, list: "plain") }.
    .some = Eksiklerden bazıları: { CARD($cards, list: "plain") }.
deck-extra = Fazla girilen: { CARD($cards, list: "plain") }.

file-unreadable = Dosya okunamadı.
file-tooLarge = Dosya çok büyük: bir yedek en fazla { $size } olur.
file-empty = Dosya boş.
file-notText = Bu bir metin dosyası değil, yani Baize yedeği olamaz.
file-tooDeep =
    { $limit ->
        [one] Dosyada { $limit } düzeyden fazla iç içe yapı var; hiçbir yedek böyle olmaz.
       *[other] Dosyada { $limit } düzeyden fazla iç içe yapı var; hiçbir yedek böyle olmaz.
    }
file-cutShort = Dosya yarım kalmış. Yeniden kopyalamayı dene.
file-notJson = Dosya geçerli bir JSON değil: { $line }. satır, { $column }. sütuna bak.
file-notBaize = Bu dosya bir Baize yedeği değil.
file-quotedNumbers = Başka bir program bu dosyadaki sayıları tırnak içine almış. Baize’den yeniden dışa aktar.
file-newer = Dosya daha yeni bir Baize sürümüne ait. Önce Baize’i güncelle, sonra içe aktar.
file-damaged = Dosyanın şu bölümü bozuk: { PART($part) }.
file-damaged-at = Dosyanın şu bölümü, “{ $found }” yazan yerde bozuk: { PART($part) }.
file-nothing-changed = Hiçbir şey değiştirilmedi.

trouble-malformed = Olmadı: Baize isteği anlayamadı.
trouble-illegalMove = Bu hamle burada yapılamaz.
trouble-unavailable = Bu şu an yapılamaz.
trouble-historyFull = Bu oyun, Baize’in saklayabileceği hamle sayısına ulaştı. Birkaçını geri al ya da baştan başla.
trouble-unknownGame = Oyunun adını kontrol et: Baize’de böyle bir oyun yok.
trouble-notADay = Tarihi kontrol et: 2026-12-25 biçiminde yaz.
trouble-dayToCome = O gün henüz gelmedi.
trouble-dayAndDealDiffer = Tarih ve numara farklı ellere ait. Yalnızca birini ver.
trouble-badMove = Bağlantıdaki { $number }. hamle (“{ $text }”) oynanamıyor. Hiçbir şey değişmedi.
trouble-notACard = “{ $text }” bir kart değil. İngilizce kısaltmalarla önce değeri, sonra takımı yaz: 7H, 10D ya da Q♠ gibi.
trouble-boardInPlay = Bu bir başlangıç dizilişi değil. Serbest hücreler boş olmalı; ilk dört sütunda yedişer, diğerlerinde altışar kart bulunmalı.
trouble-deckTooLong = Bu, bir el için fazla uzun.
trouble-badPasses = Turlar yalnızca Klondike’ta 1, 2 ya da 3 ile sınırlanabilir; günün elinde sınırlanamaz.
trouble-twoDeals = Bağlantıda hem özel bir el hem de bir numara ya da tarih var. Yalnızca birini ver.
trouble-movesWithoutDeal = Bağlantıda hamleler var ama hangi ele ait oldukları yazmıyor.
trouble-badCode = Bağlantı eksik ya da değiştirilmiş. Tamamını yeniden kopyala.
trouble-tooLongForLink = Bu oyunda bir bağlantıya sığmayacak kadar çok hamle var. Bunun yerine dışa aktararak yedek al.
trouble-gameGone = O oyun artık son oyunların arasında değil.
trouble-gameDamaged = O oyunun hamleleri bozulmuş, bu yüzden açılamıyor.
trouble-host = Olmadı: sistem izin vermedi. Dosya kaydediyorduysan başka bir yer dene.
trouble-searchFailed = Arama başlatılamadı ya da yarıda kesildi.
trouble-retry = Yeniden dene
trouble-not-loaded = Baize’in bir bölümü yüklenemedi. Bağlantını kontrol edip yeniden dene.
trouble-reload = Yeniden yükle
trouble-unexpected = Bir şeyler ters gitti. Yine olursa Baize’i kapatıp yeniden aç.
trouble-bad-link = O el açılamadı.
damage-total = Kayıtlı verilerin bozulmuş. Sağlam bir kopya bulunamadığı için Baize sıfırdan başlıyor. Bozuk dosya ayrıca saklanıyor.
damage-partial = Kayıtlı verilerin bozulmuş. { CAPITAL(PART($lost)) } dışında her şey kurtarıldı. Bozuk dosya ayrıca saklanıyor.
damage-mended = Kayıtlı verilerin bozulmuş. Son sağlam kopya geri yüklendi; olsa olsa son hamlen eksiktir. Bozuk dosya ayrıca saklanıyor.
