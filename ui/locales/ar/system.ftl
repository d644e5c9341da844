### Model-translated.

too-old = يحتاج Baize إلى متصفح أو عارض ويب أحدث. حدّث النظام أو المتصفح (وعلى أندرويد حدّث أيضًا Android System WebView)، ثم افتحه من جديد. ألعابك المحفوظة في أمان.
launcher-kind = سوليتير
launcher-comment = العب كلوندايك وفري سيل والعنكبوت وآغنس
launcher-keywords = سوليتير;ورق;كوتشينة;شدة;كلوندايك;فري سيل;العنكبوت;سبايدر;آغنس;solitaire;klondike;freecell;spider;
store-summary = سوليتير كلوندايك وفري سيل والعنكبوت
store-description = في Baize تلعب كلوندايك بسحب ورقة أو ثلاث، وفري سيل، والعنكبوت، وآغنس برناور. فيه توزيعة يومية، ونصائح لا تكشف الأوراق المخفية، ومراجعة لكل لعبة، وكل لعبة تنتظرك حيث تركتها.
store-privacy = بلا إعلانات ولا حساب، ولا يستخدم الشبكة أبدًا.

mac-about = حول Baize
mac-services = الخدمات
mac-hide = إخفاء Baize
mac-hide-others = إخفاء الآخرين
mac-quit = إنهاء Baize
mac-edit = تحرير
mac-undo = تراجع
mac-redo = إعادة
mac-cut = قص
mac-copy = نسخ
mac-paste = لصق
mac-select-all = تحديد الكل
mac-window = نافذة
mac-minimise = تصغير
mac-zoom = تكبير/تصغير
mac-full-screen = ملء الشاشة
mac-close = إغلاق النافذة
