### Turkish, model-translated.

review-title = Analiz
review-working = Hamlelerin inceleniyor…
fall-slip = Şansın en çok { $number }. hamlede düştü: küçük hata.
fall-mistake = Şansın en çok { $number }. hamlede düştü: hata.
fall-blunder = Şansın en çok { $number }. hamlede düştü: büyük hata.
fall-card = Şansın en çok { CARD($card) } açılınca düştü.
fall-cards = Şansın en çok { $number }. hamlede açılan kartlarla düştü.
fall-points = Sana en çok puanı { $number }. hamle kaybettirdi.
    .cards = Sana en çok puanı { $number }. hamlede açılan kartlar kaybettirdi.

story-wellPlayed = Güzel oynadın: hiç hata yapmadan kazandın.
story-won = Yine de kazandın.
story-won-back = Şansın sonra geri geldi; yani oyunu bu belirlemedi.
story-no-mistake = Gerçek bir hata yapmadın.
story-slipped-away = Bu oyunu tek bir hamle ya da kart belirlemedi.
story-slips = Hamlelerin toplam { $points } puana mal oldu.
story-other-slips = Diğer hamlelerin { $points } puan daha götürdü.
story-wasted =
    { $moves ->
        [one] { $moves } hamle daha az yapabilirdin.
       *[other] { $moves } hamle daha az yapabilirdin.
    }
story-hardDeal = Ciddi bir hata yapmadın: şansın zaten azdı, sonucu da tek bir kart belirlemedi.
story-neverWinnable = Suç sende değil: bu el zaten kazanılamazdı.
story-stillOpen = Bu oyun kaybedilmiş değil: şansın hâlâ { $chance }.
hindsight-adviserWins = Koç, kapalı kartlara bakmadan bu eli kazanıyor.
hindsight-adviserLoses = Koç, kapalı kartlara bakmadan oynayınca bu eli kaybediyor.

review-graph = Hamle hamle kazanma şansın
    .points = Hamle hamle beklenen puan
review-key-move = Hata
review-key-find = İyi buluş
review-key-luck = Talih
review-key-wasted = Gereksiz
review-moments = Belirleyici anlar
review-place =
    { $moves ->
        [one] { $moves } hamleden { $at } tanesi oynandı.
       *[other] { $moves } hamleden { $at } tanesi oynandı.
    }
review-points = O an beklenen puan: yaklaşık { $chance }.
review-points-luck = Bu talih işiydi: beklenen puan { $from } iken { $to } oldu.
review-chance = O anki şansın: { $chance }.

grade-slip = { $number }. hamle: küçük hata.
grade-mistake = { $number }. hamle: hata.
grade-blunder = { $number }. hamle: büyük hata.
find-title = { $number }. hamle: iyi buluş.
find-saved = Bu { $points } puana mal olurdu.
review-chance-after = Bundan sonra şansın: { $chance }.
review-wasted = { $number }. hamle gereksizdi: oyun o olmadan da aynı konuma geliyor.
review-stopped = Burada bıraktın, oysa devam etmenin bir yolu vardı.
review-showed = { $number }. hamlede { CARD($cards) } açıldı.
review-bad-luck = Kartlar ters geldi: şansın { $from } iken { $to } oldu.
review-good-luck = Kartlar iyi geldi: şansın { $from } iken { $to } oldu.

review-earlier = Önceki an
review-later = Sonraki an
review-try = Buradan yeniden dene
