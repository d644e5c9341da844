### Turkish, model-translated.

coach-title = Koç
coach-questions = Koça sor
ask-advice = Öneri
ask-whyNot = Ya bu?
ask-peek = Göz at
ask-solution = Çözüm
ask-canWin = Hâlâ kazanabilir miyim?
ask-winningMove = Kazandıran hamleyi göster
ask-mistake = Nerede hata yaptım?
ask-watch = Çözümü izle
ask-timeline = Geçmiş

peek-will-mark = “Göz at” kapalı kartlara bakar. Sorarsan bu el bakılmış olarak işaretlenir: galibiyet sayılır ama rekora geçmez.
peek-is-marked = “Göz at” kapalı kartlara bakar. Bu ele bakılmış: galibiyet sayılır ama rekora geçmez.
peek-will-mark-deal = “Göz at” kapalı kartlara bakar. Galibiyetin geçerli, ama izledikten sonra bu eldeki yeni bir galibiyet rekora geçmez.
peek-nothing-hidden = Bu oyunda kapalı kart olmadığından bu cevaplar göz atmak sayılmaz.
coach-is-won = Bu oyun kazanıldı. Analiz edebilir ya da geçmişine bakabilirsin.

advice-terms = Öneri yalnızca gördüğün kartlara dayanır; bu yüzden galibiyetin yine rekora geçebilir.
advice-ask = Ne oynamalıyım?
advice-no-way = Koç buradan bir çıkış yolu bulamıyor.
advice-ways = Hamle seçenekleri
advice-best = En iyi hamle.
advice-other = Başka bir hamle.
advice-show-plan = Planın tamamını göster
why-not-choose = Neden bu olmasın? Şansını ve bedelini görmek için bir hamle seç. Hamle oynanmaz.
chance-certain = Galibiyet kesin: { $chance }.
chance-excellent = Şansın çok yüksek: { $chance }.
chance-good = Şansın yüksek: { $chance }.
chance-even = Şansın aşağı yukarı yarı yarıya: { $chance }.
chance-poor = Şansın düşük: { $chance }.
chance-slim = Şansın çok düşük: { $chance }.
chance-none = Buradan kazandıran bir yol yok.
chance-points = Beklenen son puan: yaklaşık { $points }.
chance-under = { $share } altı
chance-over = { $share } üstü
stock-map = Deste, çekme sırasıyla.
    .reach = Çekerek ulaşılabilenler: { CARD($cards) }.
goal-turnUp = Hedef: { PILE($pile, form: "abl") } bir kart açmak.
goal-lastHidden = Hedef: { PILE($pile, form: "abl") } son kapalı kartı açmak.
goal-look = Hedef: destenin devamını görmek.
goal-deal = Hedef: sonraki dağıtıma hazırlanmak.
goal-win = Hedef: oyunu kazanmak.
goal-points = Hedef: temellere daha çok kart göndermek.
goal-onward = Hedef: oyunu ilerletmek.
via-empties = Bu arada { PILE($pile, form: "abl") } bütün kartları kaldır.
via-joins = { CAPITAL(CARD($card, form: "acc")) } kendi takımıyla birleştir.
via-finishes = Bir takımı tamamla.
not-this =
    { $move ->
        [draw] Desteden kart çekme.
        [home] { CAPITAL(CARD($card, form: "acc")) } temele gönderme.
        [onto] { CAPITAL(CARD($card, form: "acc")) } { CARD($onto, form: "gen") } üzerine koyma.
       *[gap] { CAPITAL(CARD($card, form: "acc")) } { PILE($to, form: "dat") } taşıma.
    }
weighed-good = Bu, en iyi hamle kadar iyi ya da ona yakın: { $chance }.
weighed-worse = Bununla şansın { $after }, en iyi hamleyle { $before }.
    .points = Bununla son puanın yaklaşık { $after }, en iyi hamleyle { $before }.
drawback-takesPlace = Bu, { CARD($card) } için tek yer olan { CARD($on, form: "acc") } kapatır.
    .unseen = Bu, { CARD($card) } açıldığında gidebileceği tek yer olan { CARD($on, form: "acc") } kapatır.
drawback-fillsGap = Bu, { CARD($card) } için gereken tek boş sütunu doldurur.
    .unseen = Bu, { CARD($card) } açıldığında gerekebilecek tek boş sütunu doldurur.
drawback-fillsLastCell = Bu, { CARD($card) } için gereken son serbest hücreyi doldurur.
drawback-goesHomeEarly = O zaman { CARD($card, form: "acc") } üzerine koyacağın bir kart kalmaz.
    .unseen = O zaman { CARD($card) } açıldığında onu üzerine koyacağın bir kart kalmaz.
drawback-covers = Bu, temele gitmesi gereken { CARD($card, form: "acc") } kapatır.
drawback-buries = Bu, önce oynanabilecek olan { CARD($card, form: "acc") } gömer.
drawback-putsOutOfReach = O zaman desteden { CARD($card, form: "acc") } artık çekemezsin.
drawback-leavesOutOfReach = Bu hamleyle desteden { CARD($card, form: "acc") } çekemezsin; daha iyi yol onu üste getirir.
drawback-digsShallower = Önce { PILE($pile, form: "abl") } kart aç: orada daha çok kapalı kart var.
drawback-spendsGap = Bu, boş bir sütunu harcar; daha iyi yol onu boş tutar.
drawback-mixesSuits = Bu, iki takımı karıştırır; daha iyi yol bu kartı kendi takımının üzerine koyar.
drawback-splitsRun = Bu, aynı takımdan bir diziyi böler.
drawback-dealsTooSoon = Bu, hâlâ ilerlemek mümkünken bütün sütunları gömer.
drawback-unknown = Bu daha seyrek kazandırır.

dead-title = Bu oyun bitti.
dead-why = Yeni kart açacak ya da kazandıracak hamle kalmadı.
    .points = Yeni kart açacak ya da puan getirecek hamle kalmadı.
practice-title = Deneme.
practice-terms = Burada hiçbir şey sayılmaz; kendi oyunun olduğu gibi bekliyor.
practice-won = Bu yol kazandırıyor. Kendi oyunun olduğu gibi bekliyor.
practice-was = Oyundaki hamlenle: { $chance }.
practice-back-to-review = Analize dön
puzzle-open = Daha iyi hamleyi bul.
puzzle-solved = Çözdün.
puzzle-missed = Olmadı.
puzzle-own = Oyunlarından birinde burada hata yaptın.
puzzle-made-up = Burada cazip bir hata var.
puzzle-going = Şimdilik kayıp yok: devam et.
puzzle-comes-back = Bu bulmaca birkaç gün sonra yine karşına çıkacak.
puzzle-show-answer = Cevabı göster
puzzle-next = Sonraki bulmaca

coach-thinking = Düşünüyor…
coach-stop = Durdur
coach-winnable = Evet. Bu oyun hâlâ kazanılabilir.
coach-no-mistake = Hiçbir yerde. Bu oyun hâlâ kazanılabilir.
coach-lost = Hayır. Buradan sonra hiçbir yol kazandırmıyor.
coach-no-winning-move = Öyle bir hamle yok: buradan sonra hiçbir yol kazandırmıyor.
peek-unknown = Bu sürede anlaşılamadı.
peek-gave-up = En uzun aramayla bile anlaşılamadı.
coach-think-longer = Biraz daha düşün
coach-never-winnable = Suç sende değil. Bu el ne kadar iyi oynansa da kazanılamazdı.
coach-follow = Oyna
coach-rewind = Buraya dön
coach-adds-moves =
    { $moves ->
        [0] hamle eklemez
        [one] { $moves } hamle ekler
       *[other] { $moves } hamle ekler
    }
coach-moves-left =
    { $moves ->
        [one] { $moves } hamle kaldı
       *[other] { $moves } hamle kaldı
    }

coach-advice =
    { $move ->
        [draw] Desteden kart çek.
        [home] { CAPITAL(CARD($card, form: "acc")) } temele gönder.
        [onto] { CAPITAL(CARD($card, form: "acc")) } { CARD($onto, form: "gen") } üzerine koy.
       *[gap] { CAPITAL(CARD($card, form: "acc")) } { PILE($to, form: "dat") } taşı.
    }
move-columns = { CAPITAL(PILE($from, form: "abl")) } { PILE($to, form: "dat") }.
coach-later =
    { $move ->
        [draw] İleride desteden kart çek.
        [home] İleride { CARD($card, form: "acc") } temele gönder.
        [onto] İleride { CARD($card, form: "acc") } { CARD($onto, form: "gen") } üzerine koy.
       *[gap] İleride { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşı.
    }
better-move =
    { $move ->
        [draw] En iyisi desteden kart çekmek.
        [home] En iyisi { CARD($card, form: "acc") } temele göndermek.
        [onto] En iyisi { CARD($card, form: "acc") } { CARD($onto, form: "gen") } üzerine koymak.
       *[gap] En iyisi { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşımak.
    }
better-draws =
    { $draws ->
        [1] En iyisi bir kez kart çekmek.
       *[other] En iyisi { $draws } kez kart çekmek.
    }
coach-then =
    { $move ->
        [draw] Sonra desteden kart çek.
        [home] Sonra { CARD($card, form: "acc") } temele gönder.
        [onto] Sonra { CARD($card, form: "acc") } { CARD($onto, form: "gen") } üzerine koy.
       *[gap] Sonra { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşı.
    }
coach-winning =
    { $move ->
        [draw] Kazanmak için desteden kart çek.
        [home] Kazanmak için { CARD($card, form: "acc") } temele gönder.
        [onto] Kazanmak için { CARD($card, form: "acc") } { CARD($onto, form: "gen") } üzerine koy.
       *[gap] Kazanmak için { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşı.
    }
coach-losing =
    { $move ->
        [draw] Oyunu { $number }. hamlede, desteden kart çekerek kaybettin.
        [home] Oyunu { $number }. hamlede, { CARD($card, form: "acc") } temele göndererek kaybettin.
        [onto] Oyunu { $number }. hamlede, { CARD($card, form: "acc") } { CARD($onto, form: "gen") } üzerine koyarak kaybettin.
       *[gap] Oyunu { $number }. hamlede, { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşıyarak kaybettin.
    }
coach-losing-back =
    { $back ->
        [1] Oyunu son hamlende,
       *[other] Oyunu { $back } hamle önce,
    } { $move ->
        [draw] desteden kart çekerek kaybettin.
        [home] { CARD($card, form: "acc") } temele göndererek kaybettin.
        [onto] { CARD($card, form: "acc") } { CARD($onto, form: "gen") } üzerine koyarak kaybettin.
       *[gap] { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşıyarak kaybettin.
    }
coach-you-played =
    { $move ->
        [draw] Ardından desteden kart çektin.
        [home] Ardından { CARD($card, form: "acc") } temele gönderdin.
        [onto] Ardından { CARD($card, form: "acc") } { CARD($onto, form: "gen") } üzerine koydun.
       *[gap] Ardından { CARD($card, form: "acc") } { PILE($to, form: "dat") } taşıdın.
    }
review-played =
    { $move ->
        [draw] Desteden kart çektin.
        [home] { CAPITAL(CARD($card, form: "acc")) } temele gönderdin.
        [onto] { CAPITAL(CARD($card, form: "acc")) } { CARD($onto, form: "gen") } üzerine koydun.
       *[gap] { CAPITAL(CARD($card, form: "acc")) } { PILE($to, form: "dat") } taşıdın.
    }

reason-winsGame = Bu hamle oyunu kazandırır.
reason-finishesSuit = Böylece bir takım tamamlanır.
reason-buildsFoundation = Masada ona artık gerek yok.
reason-freesToMove = Böylece { CARD($card) } serbest kalır.
reason-uncoversPlace = Böylece { CARD($on, form: "gen") } üstü açılır; oraya { CARD($card) } gelecek.
reason-emptiesColumn = Böylece { CARD($card) } için bir sütun boşalır.
reason-freesCell = Böylece { CARD($card) } için bir hücre boşalır.
reason-makesPlace = Böylece { CARD($card) } için yer açılır.
reason-bringsBackToHold = Üzerine { CARD($card) } konabilsin diye geri iniyor.
reason-clearsCellBeforeDeal = Böylece sonraki dağıtım üstünü örtmeden hücresinden çıkar.
reason-regroupsStock = Böylece sonraki turda açılacak kartlar değişir.
reason-drawsTowards =
    { $draws ->
        [1] Böylece { CARD($card) } açılır.
       *[other] { $draws } kez çekince { CARD($card) } gelir.
    }
reason-dealsCard = Böylece { CARD($card) } gelir.
reason-keepsWinning = Galibiyete giden yolda sıradaki adım bu.
reason-safeToFoundation = Sakıncası yok: üzerine konması gerekecek kart kalmadı.
reason-buildsTowards = Böylece ardından { CARD($card) } oynanabilir.
reason-bringsIntoReach = Böylece desteden { CARD($card, form: "acc") } çekebilirsin.
reason-preparesToTurnUp = Bu, { CARD($card, form: "acc") } taşıyıp bir kart açmak için hazırlık.
reason-preparesToClearCell = Bu, { CARD($card, form: "acc") } dağıtımla örtülmeden oynamak için hazırlık.

line-position = Konum
line-progress = { $at } / { $last }
line-latest = Buraya kadar oynadın.
line-solved = Ve oyun kazanıldı. Seninki bıraktığın gibi duruyor.
line-starts-back =
    { $moves ->
        [one] Çözüm { $moves } hamle geriden, oyun kaybedilmeden önceki yerden başlıyor.
       *[other] Çözüm { $moves } hamle geriden, oyun kaybedilmeden önceki yerden başlıyor.
    }
line-step-back = Önceki hamle
line-step-on = Sonraki hamle
line-play = Oynat
line-pause = Duraklat
line-play-from-here = Buradan oyna

glance-chance = Koç: şansın { $chance }
glance-winnable = Yol var
    .spoken = Göz at: kazandıran bir yol var
glance-lost = Yol yok
    .spoken = Koç: kazandıran bir yol yok
glance-unknown = Belirsiz
    .spoken = Koç: belirsiz
