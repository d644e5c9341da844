### Turkish, model-translated.

coach-title = Koç
coach-questions = Koça sor
ask-advice = Öneri
ask-peek = Göz at
ask-canWin = Hâlâ kazanabilir miyim?
ask-winningMove = Kazandıran hamleyi göster
ask-mistake = Nerede hata yaptım?
ask-watch = Çözümü izle
ask-timeline = Geçmiş

coach-will-mark = Koç kapalı kartlara bakar. Sorarsan bu oyun destekli olarak işaretlenir: galibiyet sayılır ama rekora geçmez.
coach-is-marked = Koç kapalı kartlara bakar. Bu oyun destekli: galibiyet sayılır ama rekora geçmez.
coach-will-mark-deal = Koç kapalı kartlara bakar. Galibiyetin geçerli kalır ama izledikten sonra bu eli yeniden kazanırsan rekora geçmez.
coach-is-won = Bu oyun kazanıldı. Analiz edebilir ya da geçmişine bakabilirsin.

advice-terms = Öneri yalnızca gördüğün kartlara dayanır; bu yüzden galibiyetin yine rekora geçebilir.
advice-ask = Ne oynamalıyım?
advice-no-way = Koç buradan bir çıkış yolu bulamıyor.
advice-ways = Hamle seçenekleri
advice-best = En iyi hamle.
advice-other = Başka bir hamle.
chance-certain = Galibiyet kesin: { $chance }.
chance-excellent = Şansın çok yüksek: { $chance }.
chance-good = Şansın yüksek: { $chance }.
chance-even = Şansın aşağı yukarı yarı yarıya: { $chance }.
chance-poor = Şansın düşük: { $chance }.
chance-slim = Şansın çok düşük: { $chance }.

dead-title = Bu oyun bitti.
dead-why = Yeni kart açacak ya da kazandıracak hamle kalmadı.
practice-title = Deneme.
practice-terms = Burada hiçbir şey sayılmaz; kendi oyunun olduğu gibi bekliyor.
practice-won = Bu yol kazandırıyor. Kendi oyunun olduğu gibi bekliyor.
practice-back-to-review = Analize dön
puzzle-open = Daha iyi hamleyi bul.
puzzle-answered = Hamlen değerlendiriliyor…
puzzle-solved = Çözdün.
puzzle-missed = Olmadı.
puzzle-own = Oyunlarından birinde burada hata yapmıştın. Yeni bir kart açılana kadar oyna.
puzzle-from-hint = İpucu burada yanılıyor. Yeni bir kart açılana kadar oyna.
puzzle-comes-back = Bu bulmaca birkaç gün sonra yine karşına çıkacak.
puzzle-show-answer = Cevabı göster
puzzle-next = Sonraki bulmaca

coach-thinking = Düşünüyor…
coach-stop = Durdur
coach-winnable = Evet. Bu oyun hâlâ kazanılabilir.
coach-no-mistake = Hiçbir yerde. Bu oyun hâlâ kazanılabilir.
coach-lost = Hayır. Buradan sonra hiçbir yol kazandırmıyor.
coach-no-winning-move = Öyle bir hamle yok: buradan sonra hiçbir yol kazandırmıyor.
coach-unknown = Koç bu sürede karar veremedi.
coach-gave-up = Koç en uzun aramasından sonra bile karar veremedi.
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

reason-winsGame = Bu hamle oyunu kazandırır.
reason-buildsFoundation = Masada ona artık gerek yok.
reason-freesToMove = Böylece { CARD($card) } serbest kalır.
reason-uncoversPlace = Böylece { CARD($on, form: "gen") } üstü açılır; oraya { CARD($card) } gelecek.
reason-emptiesColumn = Böylece { CARD($card) } için bir sütun boşalır.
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
reason-looksThroughStock = Böylece destenin devamını görürsün; bir kaybın olmaz.
reason-dealsNewCards = Böylece yeni kartlar gelir; önce oynamaya değer bir şey de yok.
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
    .spoken = Koç: kazandıran bir yol var
glance-lost = Yol yok
    .spoken = Koç: kazandıran bir yol yok
glance-unknown = Belirsiz
    .spoken = Koç: belirsiz
