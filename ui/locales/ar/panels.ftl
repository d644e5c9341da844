### Model-translated.

menu-title = القائمة
menu-games = الألعاب والتوزيعات
    .note = بدّل اللعبة، اختر مستوى، اكتب رقمًا
menu-daily = التوزيعة اليومية
    .note = توزيعة قابلة للفوز كل يوم
menu-puzzles = الألغاز
    .note = جد النقلة التي فاتت
menu-statistics = الإحصاءات
    .note = الأرقام القياسية والتتابع والألعاب الأخيرة
menu-settings = الإعدادات
    .note = المظهر والأوراق والتحكم والنسخ الاحتياطي
menu-help = المساعدة
    .note = القواعد والخطط والاختصارات
menu-return-to = عد إلى { DEAL($deal) } كما تركتها
cancel = إلغاء
choose-game = اللعبة

blurb-klondike-1 = اللعبة التقليدية، ورقة ورقة
blurb-klondike-3 = ثلاث أوراق كل مرة، وأصعب
blurb-agnes-bernauer = كلها مكشوفة، مع سبع خانات
blurb-freecell = لا شيء مخفي، و4 خانات حرة
blurb-spider-1 = مجموعتا ورق من البستوني وحده: الأسهل
blurb-spider-2 = البستوني والكبة
blurb-spider-4 = الأنواع الأربعة كلها، وصعبة
games-continue =
    { $moves ->
        [zero] تابع · { $moves } نقلة
        [one] تابع · نقلة واحدة
        [two] تابع · نقلتان
        [few] تابع · { $moves } نقلات
        [many] تابع · { $moves } نقلة
       *[other] تابع · { $moves } نقلة
    }
games-continue-timed =
    { $moves ->
        [zero] تابع · { $moves } نقلة · { $time }
        [one] تابع · نقلة واحدة · { $time }
        [two] تابع · نقلتان · { $time }
        [few] تابع · { $moves } نقلات · { $time }
        [many] تابع · { $moves } نقلة · { $time }
       *[other] تابع · { $moves } نقلة · { $time }
    }
games-new = لعبة جديدة من { GAME($game) }
games-level = التوزيعات الجديدة
level-random = عشوائية
    .note = خلط نزيه بلا فحص. بعض التوزيعات لا حل لها.
level-winnable = مضمونة
    .note = ثبت أن لها حلًا، ظاهرًا كان أو خفيًا.
level-easy = سهلة
    .note = لها حل، وهي الأكثر تسامحًا مع الأخطاء.
level-medium = متوسطة
    .note = لها حل، لكن بعض الاختيارات حاسمة.
level-hard = صعبة
    .note = لها حل، لكن الفوز بها من أول مرة نادر.
games-this-deal = هذه التوزيعة
games-copy-number = انسخ الرقم
games-copy-link = انسخ الرابط
games-by-number = العب توزيعة من { GAME($game) } برقمها
games-takes = رقم أو رابط أو رمز
games-play = العب
carry-title = المتابعة على جهاز آخر
carry-link = افتح هذا الرابط على جهازك الآخر، أو الصقه هناك في Baize ضمن «الألعاب والتوزيعات». ينقل هذه اللعبة بنقلاتها ووقتها.
carry-code = الصق هذا الرمز في Baize على جهازك الآخر، ضمن «الألعاب والتوزيعات». ينقل هذه اللعبة بنقلاتها ووقتها.
carry-stays = تبقى اللعبة هنا أيضًا. وإذا استوردت لاحقًا نسخة أحد الجهازين في الآخر فتُحتسب مرة واحدة.
carry-copy-code = انسخ الرمز
carry-share = مشاركة

terms-title = النقاط والدورات
    .note = عادي أو فيغاس، وحد لدورات الرزمة
scoring-none = بدون
    .note = تظهر النقلات والوقت فقط.
scoring-standard = عادي
    .note = نقاط لكل ورقة تلعبها، في كلوندايك والعنكبوت.
    .best = أفضل نتيجة
scoring-timed = بالوقت
    .note = كالعادي، لكن الوقت في كلوندايك يكلّف نقاطًا، وللفوز السريع مكافأة.
    .best = أفضل نتيجة بالوقت
scoring-vegas = فيغاس
    .note = كل لعبة كلوندايك جديدة تكلّف { 52 }، وكل ورقة ترفعها تكسبك { 5 }. إنها نقود وهمية، برصيد متراكم.
    .best = أفضل نتيجة في فيغاس
terms-passes = الدورات
    .note = كم مرة يمكنك المرور على الرزمة في ألعاب كلوندايك الجديدة. لا حد في التوزيعات اليومية.
    .vegas = تسمح فيغاس بدورة واحدة في سحب 1 وبثلاث في سحب 3. لا حد في التوزيعات اليومية.
terms-unlimited = بلا حد

deck-title = توزيعتك الخاصة
    .note = الصق توزيعة، أو أدخلها من أوراق حقيقية
deck-about = انقر أوراق توزيعة من { GAME($game) }، أو الصقها أدناه. أدخلها عمودًا بعد عمود، بدءًا من أعمق ورقة، واختم بالرزمة إن وُجدت.
deck-count = الأوراق المدخلة: { $entered } من { $all }
deck-clear = امسح
deck-take-last = احذف الأخيرة
deck-copy = انسخ الأوراق

stuck-title = هل علقت؟
stuck-no-moves = لا توجد نقلة من هنا.
stuck-other-moves = ليس لدى التلميح ما يقترحه، لكن هناك نقلات أخرى مسموحة، وقد تفيد إحداها.
stuck-show-way = أرني طريقًا
stuck-ask = كشف: هل الفوز ممكن؟

settings-theme = الطاولة
theme-baize = جوخ
theme-midnight = ليلي
theme-claret = عنابي
theme-lagoon = فيروزي
theme-walnut = جوز
theme-linen = كتان
theme-charcoal = فحمي
theme-contrast = تباين
settings-play = اللعب
settings-comfort = الراحة
settings-more = المزيد
settings-language = اللغة
    .note = لغة النظام، أو لغة تختارها
    .automatic = مثل النظام
    .missing = تعذر تحميل تلك اللغة. ستُعاد المحاولة عند الفتح التالي.
settings-cards = الأوراق والطاولة
    .note = ظهر الورقة وألوان الأنواع والفاتح والداكن
settings-hands = التحكم
    .note = اليد اليسرى ومكان الرزمة والساعة
settings-motion = الحركة
    .note = سرعة تحرك الأوراق
settings-indicator = المؤشر المباشر
    .note = ما يعرضه زر المدرب أثناء اللعب
settings-back = ظهر الورقة
    .automatic = مثل الطاولة
settings-speed = السرعة
speed-relaxed = هادئة
speed-normal = عادية
speed-quick = سريعة
switch-followSystem = اتباع الفاتح والداكن
    .note = الكتان حين يكون النظام فاتحًا، وطاولتك حين يكون داكنًا
switch-earlyFinish = إنهاء مبكر
    .note = يعرض الإنهاء حين لا يبقى إلا السحب والرفع
switch-noHaptics = الاهتزاز
    .note = لمسة خفيفة عند وضع الأوراق
switch-largePrint = خط كبير
    .note = رتبة ونوع كبيران على كل ورقة
switch-fourColour = أوراق بأربعة ألوان
    .note = الديناري برتقالي والسباتي أزرق
switch-colourAid = تفريغ الأنواع الحمراء
    .note = يميز الأحمر من الأسود بلا ألوان
switch-leftHanded = لليد اليسرى
    .note = يبدّل مكاني الرزمة والأسس
switch-stockLow = الرزمة قرب الإبهام
    .note = ينقل الرزمة إلى الزاوية السفلى
switch-selectThenPlace = اختر ثم ضع
    .note = نقرة تحمل الورقة، والتالية تضعها
switch-autoPlay = رفع الأوراق الآمنة تلقائيًا
    .note = يرفع الأوراق التي لن تحتاج إليها ورقة أخرى
switch-hideClock = إخفاء الساعة
    .note = تبقى الأوقات محفوظة في إحصاءاتك
switch-expertHints = تلميحات خبير
    .note = يعطي التلميح أفضل نقلة عند المدرب. لا يرى الأوراق المخفية، والأرقام القياسية تُحتسب
switch-liveChance = إظهار فرصتي
    .note = على زر المدرب، من الأوراق التي رأيتها. يحل محل المفتاح التالي، والأرقام القياسية تُحتسب
switch-liveCoach = إظهار إن كان الفوز ممكنًا
    .note = يكشف الأوراق المخفية بعد كل نقلة. التوزيعات مع هذا الخيار تُعد «مع كشف» ولا تسجل أرقامًا قياسية
switch-stockMap = خريطة الرزمة
    .note = تعرض ما رأيته من أوراق الرزمة بترتيب السحب
switch-muted = كتم الصوت
    .note = لا أصوات أبدًا
switch-reduceMotion = تقليل الحركة
    .note = يعمل دائمًا إن طلبه النظام

backup-title = النسخ الاحتياطي
backup-about = ملف واحد يضم ألعابك وإحصاءاتك وإعداداتك، للحفظ أو لجهاز آخر.
backup-export = تصدير
backup-import = استيراد
backup-exported = تم تصدير النسخة.
backup-question = استيراد هذه النسخة؟
backup-adds =
    { $games ->
        [zero] تضيف { $games } لعبة.
        [one] تضيف لعبة واحدة.
        [two] تضيف لعبتين.
        [few] تضيف { $games } ألعاب.
        [many] تضيف { $games } لعبة.
       *[other] تضيف { $games } لعبة.
    }
backup-carries-on =
    { $games ->
        [zero] فيها نقلات أخرى في { $games } لعبة مما لديك هنا.
        [one] فيها نقلات أخرى في لعبة واحدة مما لديك هنا.
        [two] فيها نقلات أخرى في لعبتين مما لديك هنا.
        [few] فيها نقلات أخرى في { $games } ألعاب مما لديك هنا.
        [many] فيها نقلات أخرى في { $games } لعبة مما لديك هنا.
       *[other] فيها نقلات أخرى في { $games } لعبة مما لديك هنا.
    }
backup-no-news = ليس فيها لعبة غير موجودة هنا.
backup-keeps = لن يُحذف شيء من هنا، ويمكنك التراجع عن الاستيراد.
backup-settings = أخذ إعداداتها أيضًا
    .note = بدلًا من طاولتك وخياراتك الأخرى هنا
backup-brings-settings = ليست لديك ألعاب هنا بعد، لذا تأتي إعداداتها أيضًا.
backup-what = البند
backup-current = الآن
summary-won = ألعاب فزت بها
summary-unfinished = ألعاب لم تكتمل
summary-dailyWins = توزيعات يومية فزت بها
backup-imported = تم استيراد النسخة.
backup-unchanged = كان لديك كل ما في تلك النسخة.
backup-afterwards = بعد ذلك
summary-played = ألعاب لعبتها
backup-take-back = التراجع عن الاستيراد…
    .question = التراجع عن الاستيراد؟
    .warning = ما أضافه الاستيراد الأخير يُحفظ جانبًا ويمكنك استعادته. ويبقى كل ما لعبته هنا.
    .done = تم التراجع عن الاستيراد.
backup-redo = استعادة ما حُفظ جانبًا…
    .question = استعادة هذه الألعاب؟
    .warning = تنضم إلى الألعاب الموجودة الآن، ولا يُحذف شيء.
    .done = عادت الألعاب.
backup-mayBeErased = قد يمحو هذا المتصفح ألعابك بعد أسبوع من الغياب. صدّر نسخة احتياطية لتحتفظ بها. وتثبيت Baize يحميها أيضًا: صدّر أولًا، ثم استورد في التطبيق المثبّت.
backup-leftBehind = هل لعبت Baize في المتصفح من قبل؟ تلك الألعاب ما زالت هناك. صدّر نسخة احتياطية هناك واستوردها هنا.

statistics-played = الألعاب
statistics-won = الفوز
statistics-lost = الخسارة
statistics-unfinished = لم تكتمل
statistics-all = الكل
statistics-win-rate = نسبة الفوز
statistics-streak = التتابع
statistics-best-streak = أطول تتابع
statistics-fewest-moves = أقل نقلات
statistics-average-time = متوسط الوقت
statistics-best-time = أفضل وقت
statistics-vegas-total = رصيد فيغاس
statistics-numbered = مرقّمة
statistics-own-deck = خاصة
statistics-none = –
statistics-recent = الألعاب الأخيرة
statistics-empty = ستظهر هنا كل لعبة تلعبها.
statistics-recent-key = انقر لعبة خسرتها أو لم تكتمل لمتابعتها، أو لعبة فزت بها لتلعب توزيعتها ثانية. الرسم بجانبها يفتح مراجعتها.
statistics-no-such = لا توجد لعبة من هذا النوع.
statistics-more = عرض المزيد
statistics-unlisted =
    { $games ->
        [zero] تُحتسب أيضًا { $games } لعبة من قبل أن يسرد Baize كل لعبة.
        [one] تُحتسب أيضًا لعبة واحدة من قبل أن يسرد Baize كل لعبة.
        [two] تُحتسب أيضًا لعبتان من قبل أن يسرد Baize كل لعبة.
        [few] تُحتسب أيضًا { $games } ألعاب من قبل أن يسرد Baize كل لعبة.
        [many] تُحتسب أيضًا { $games } لعبة من قبل أن يسرد Baize كل لعبة.
       *[other] تُحتسب أيضًا { $games } لعبة من قبل أن يسرد Baize كل لعبة.
    }
statistics-never-winnable =
    { $deals ->
        [zero] لم يكن الفوز ممكنًا أصلًا في { $deals } توزيعة مما تركت. لا يدخل ذلك في نسبة فوزك ولا يقطع تتابعًا.
        [one] لم يكن الفوز ممكنًا أصلًا في توزيعة واحدة مما تركت. لا يدخل ذلك في نسبة فوزك ولا يقطع تتابعًا.
        [two] لم يكن الفوز ممكنًا أصلًا في توزيعتين مما تركت. لا يدخل ذلك في نسبة فوزك ولا يقطع تتابعًا.
        [few] لم يكن الفوز ممكنًا أصلًا في { $deals } توزيعات مما تركت. لا يدخل ذلك في نسبة فوزك ولا يقطع تتابعًا.
        [many] لم يكن الفوز ممكنًا أصلًا في { $deals } توزيعة مما تركت. لا يدخل ذلك في نسبة فوزك ولا يقطع تتابعًا.
       *[other] لم يكن الفوز ممكنًا أصلًا في { $deals } توزيعة مما تركت. لا يدخل ذلك في نسبة فوزك ولا يقطع تتابعًا.
    }
statistics-chart =
    { $games ->
        [zero] مرات الفوز في آخر { $games } لعبة: { $won }
        [one] مرات الفوز في آخر لعبة: { $won }
        [two] مرات الفوز في آخر لعبتين: { $won }
        [few] مرات الفوز في آخر { $games } ألعاب: { $won }
        [many] مرات الفوز في آخر { $games } لعبة: { $won }
       *[other] مرات الفوز في آخر { $games } لعبة: { $won }
    }
outcome-won = فوز
outcome-peeked = فوز مع كشف
outcome-lost = خسارة
outcome-unfinished = لم تكتمل
outcome-neverWinnable = لا حل لها
outcome-points = { $outcome } · النقاط { $points }
outcome-earlier =
    { $tries ->
        [zero] { $tries } محاولة سابقة
        [one] محاولة سابقة واحدة
        [two] محاولتان سابقتان
        [few] { $tries } محاولات سابقة
        [many] { $tries } محاولة سابقة
       *[other] { $tries } محاولة سابقة
    }
outcome-score-reviewed =
    { $moves ->
        [zero] { $moves } نقلة · { $time } · الدقة { $accuracy }
        [one] نقلة واحدة · { $time } · الدقة { $accuracy }
        [two] نقلتان · { $time } · الدقة { $accuracy }
        [few] { $moves } نقلات · { $time } · الدقة { $accuracy }
        [many] { $moves } نقلة · { $time } · الدقة { $accuracy }
       *[other] { $moves } نقلة · { $time } · الدقة { $accuracy }
    }
outcome-score =
    { $moves ->
        [zero] { $moves } نقلة · { $time }
        [one] نقلة واحدة · { $time }
        [two] نقلتان · { $time }
        [few] { $moves } نقلات · { $time }
        [many] { $moves } نقلة · { $time }
       *[other] { $moves } نقلة · { $time }
    }
statistics-replay = العب هذه التوزيعة ثانية
statistics-resume = تابع هذه اللعبة
recent-question = هل تترك لعبتك الجارية؟
recent-gives-up =
    { $moves ->
        [zero] لعبت { $moves } نقلة في لعبة أخرى من { GAME($game) }. ستُحتسب خسارة حتى تتابعها من الألعاب الأخيرة.
        [one] لعبت نقلة واحدة في لعبة أخرى من { GAME($game) }. ستُحتسب خسارة حتى تتابعها من الألعاب الأخيرة.
        [two] لعبت نقلتين في لعبة أخرى من { GAME($game) }. ستُحتسب خسارة حتى تتابعها من الألعاب الأخيرة.
        [few] لعبت { $moves } نقلات في لعبة أخرى من { GAME($game) }. ستُحتسب خسارة حتى تتابعها من الألعاب الأخيرة.
        [many] لعبت { $moves } نقلة في لعبة أخرى من { GAME($game) }. ستُحتسب خسارة حتى تتابعها من الألعاب الأخيرة.
       *[other] لعبت { $moves } نقلة في لعبة أخرى من { GAME($game) }. ستُحتسب خسارة حتى تتابعها من الألعاب الأخيرة.
    }
recent-confirm = متابعة
statistics-reset = تصفير…
statistics-reset-question = تصفير الإحصاءات؟
statistics-reset-warning =
    { $games ->
        [zero] يمحو هذا { $games } لعبة من { GAME($game) }، مع الأرقام القياسية والتتابع.
        [one] يمحو هذا لعبة واحدة من { GAME($game) }، مع الأرقام القياسية والتتابع.
        [two] يمحو هذا لعبتين من { GAME($game) }، مع الأرقام القياسية والتتابع.
        [few] يمحو هذا { $games } ألعاب من { GAME($game) }، مع الأرقام القياسية والتتابع.
        [many] يمحو هذا { $games } لعبة من { GAME($game) }، مع الأرقام القياسية والتتابع.
       *[other] يمحو هذا { $games } لعبة من { GAME($game) }، مع الأرقام القياسية والتتابع.
    }
statistics-reset-way-back = تبقى اللعبة التي على الطاولة والتقويم. ويمكنك التراجع في أي وقت.
statistics-take-back-reset = التراجع عن التصفير
statistics-reset-taken-back = عادت إحصاءاتك، مع كل ما لعبته بعدها.
statistics-reset-confirm = تصفير

progress-win-rate = نسبة الفوز، لعبة بعد لعبة
progress-win-rate-key =
    { $games ->
        [zero] كل نقطة هي نسبة فوزك في آخر { $games } لعبة قبلها.
        [one] كل نقطة هي نسبة فوزك في آخر لعبة قبلها.
        [two] كل نقطة هي نسبة فوزك في آخر لعبتين قبلها.
        [few] كل نقطة هي نسبة فوزك في آخر { $games } ألعاب قبلها.
        [many] كل نقطة هي نسبة فوزك في آخر { $games } لعبة قبلها.
       *[other] كل نقطة هي نسبة فوزك في آخر { $games } لعبة قبلها.
    }
progress-before-that =
    { $games ->
        [zero] مرات فوزك في { $games } لعبة قبل ذلك: { $won }.
        [one] مرات فوزك في لعبة واحدة قبل ذلك: { $won }.
        [two] مرات فوزك في لعبتين قبل ذلك: { $won }.
        [few] مرات فوزك في { $games } ألعاب قبل ذلك: { $won }.
        [many] مرات فوزك في { $games } لعبة قبل ذلك: { $won }.
       *[other] مرات فوزك في { $games } لعبة قبل ذلك: { $won }.
    }
skill-title = أنت والمدرب
skill-deals = التوزيعات
skill-you = فوزك
skill-coach = فوز المدرب
skill-chart = نسبة فوزك ناقص نسبة المدرب، بالنقاط: { $gap }
skill-key = يلعب المدرب كل توزيعاتك أيضًا بلا كشف ولا تراجع، فالحظ واحد لكليكما. الخط هو نسبة فوزك ناقص نسبته. عند الصفر تلعب بمستواه.
progress-accuracy = الدقة
progress-accuracy-chart =
    { $games ->
        [zero] بعد مراجعة { $games } لعبة، متوسط دقتك { $mean } وآخرها { $latest }.
        [one] بعد مراجعة لعبة واحدة، متوسط دقتك { $mean } وآخرها { $latest }.
        [two] بعد مراجعة لعبتين، متوسط دقتك { $mean } وآخرها { $latest }.
        [few] بعد مراجعة { $games } ألعاب، متوسط دقتك { $mean } وآخرها { $latest }.
        [many] بعد مراجعة { $games } لعبة، متوسط دقتك { $mean } وآخرها { $latest }.
       *[other] بعد مراجعة { $games } لعبة، متوسط دقتك { $mean } وآخرها { $latest }.
    }
progress-levels = الألعاب حسب المستوى
progress-level = المستوى
progress-finished = المنتهية
progress-no-level = توزيعات أخرى
progress-mistakes = أكثر أخطائك تكرارًا
progress-mistake-count =
    { $count ->
        [zero] { $count } مرة · اقرأ النصيحة
        [one] مرة · اقرأ النصيحة
        [two] مرتان · اقرأ النصيحة
        [few] { $count } مرات · اقرأ النصيحة
        [many] { $count } مرة · اقرأ النصيحة
       *[other] { $count } مرة · اقرأ النصيحة
    }
puzzles-kind = نوع الخطأ
puzzles-tried = المحاولات
puzzles-solved = من أول مرة
progress-puzzles =
    { $puzzles ->
        [zero] في انتظارك { $puzzles } لغز
        [one] في انتظارك لغز واحد
        [two] في انتظارك لغزان
        [few] في انتظارك { $puzzles } ألغاز
        [many] في انتظارك { $puzzles } لغزًا
       *[other] في انتظارك { $puzzles } لغز
    }
mistake-homeTooSoon = رفع مبكر
mistake-passedOverAPlay = تفويت نقلة
mistake-spentAGap = إهدار فراغ
mistake-needlessCard = ورقة بلا فائدة
mistake-wrongRun = السلسلة الخطأ

daily-streak =
    { $days ->
        [zero] لا تتابع بعد
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $days } أيام متتالية
        [many] { $days } يومًا متتاليًا
       *[other] { $days } يوم على التوالي
    }
daily-streak-over = لا تتابع الآن
daily-total =
    { $days ->
        [zero] لا فوز بعد
        [one] فوز في يوم واحد
        [two] فوز في يومين
        [few] فوز في { $days } أيام
        [many] فوز في { $days } يومًا
       *[other] فوز في { $days } يوم
    }
daily-trophy = فزت بكل أيام { $month }
daily-play = العب توزيعة اليوم
daily-continue = تابع توزيعة اليوم
daily-again = افتح توزيعة اليوم
daily-earlier = الشهر السابق
daily-later = الشهر التالي
daily-day =
    { $state ->
        [won] { $date }، فوز
        [started] { $date }، جارية
       *[fresh] { $date }
    }
