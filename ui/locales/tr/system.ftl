### Turkish, model-translated.

too-old = Baize için daha yeni bir tarayıcı ya da web görünümü gerekiyor. Sistemini ya da tarayıcını (Android’de ayrıca Android System WebView uygulamasını) güncelle ve Baize’i yeniden aç. Kayıtlı oyunların güvende.

launcher-kind = Solitaire
launcher-comment = Klondike, FreeCell, Spider ve Agnes oyna
launcher-keywords = solitaire;soliter;iskambil;fal;klondike;freecell;spider;örümcek;agnes;kart;kâğıt;
store-summary = Klondike, FreeCell ve Spider solitaire oyunları
store-description = Baize’de bir ya da üç kart çekerek Klondike, ayrıca FreeCell, Spider ve Agnes Bernauer oynayabilirsin. Günün eli, kapalı kartlara hiç bakmayan öneriler ve her oyun için analiz sunar; her oyun seni bıraktığın yerde bekler.
store-privacy = Reklam ya da hesap içermez, ağı hiç kullanmaz.

mac-about = Baize Hakkında
mac-services = Servisler
mac-hide = Baize’i Gizle
mac-hide-others = Diğerlerini Gizle
mac-quit = Baize’den Çık
mac-edit = Düzen
mac-undo = Geri Al
mac-redo = Yinele
mac-cut = Kes
mac-copy = Kopyala
mac-paste = Yapıştır
mac-select-all = Tümünü Seç
mac-window = Pencere
mac-minimise = Simge Durumuna Küçült
mac-zoom = Büyüt/Küçült
mac-full-screen = Tam Ekran
mac-close = Pencereyi Kapat
