### Model-translated.

# An unseen right-to-left mark follows the first placeable, here and in `sentences`.
card = { rank }‏ { suit }
rank =
    { $rank ->
        [1] آس
        [11] ولد
        [12] ملكة
        [13] ملك
       *[other] { $rank }
    }
suit =
    { $suit ->
        [clubs] السباتي
        [diamonds] الديناري
        [hearts] الكبة
       *[spades] البستوني
    }
pile =
    { $role ->
        [stock] الرزمة
        [waste] المكشوف
        [foundation] أساس { suit }
        [finished] النوع المكتمل { $number }
        [cell] الخانة { $number }
        [freeCell] الخانة الحرة { $number }
       *[column] العمود { $number }
    }
game-klondike-1 = كلوندايك سحب 1
    .short = سحب 1
game-klondike-3 = كلوندايك سحب 3
    .short = سحب 3
game-agnes-bernauer = آغنس برناور
    .short = آغنس
game-freecell = فري سيل
    .short = فري سيل
game-spider-1 = العنكبوت بنوع واحد
    .short = عنكبوت 1
game-spider-2 = العنكبوت بنوعين
    .short = عنكبوت 2
game-spider-4 = العنكبوت بأربعة أنواع
    .short = عنكبوت 4
deal =
    { $kind ->
        [daily] توزيعة يوم { $date }
        [winnable] التوزيعة المضمونة { $number }
        [easy] التوزيعة السهلة { $number }
        [medium] التوزيعة المتوسطة { $number }
        [hard] التوزيعة الصعبة { $number }
        [deck] توزيعتك الخاصة
       *[random] التوزيعة { $number }
    }
part-settings = الإعدادات
part-seat = سجل اللعبة التي كانت مفتوحة
part-savedGame =
    { $daily ->
        [true] التوزيعة اليومية المحفوظة من { GAME($game) }
       *[false] اللعبة المحفوظة من { GAME($game) }
    }
part-history = جزء من سجلك
part-statistics = بعض ألعابك في { GAME($game) }
part-daysWon = تقويم { GAME($game) }

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = مسافة

app-name = Baize
language-name = العربية
sentences = { $first }‏ { $second }
card-title = { CARD($card) }
card-in-pile = { CARD($card) }، { PILE($pile) }
deal-title = { DEAL($deal) }
close = إغلاق
dismiss = إخفاء
back = رجوع
take-back = استرجاع
back-to-game = عودة إلى لعبتي

bar-label = الإجراءات
bar-change-game = الألعاب والمستويات وأرقام التوزيعات
bar-deal-kind =
    { $kind ->
        [daily] يومية · { $date }
        [winnable] مضمونة
        [easy] سهلة
        [medium] متوسطة
        [hard] صعبة
        [deck] خاصة
       *[random] توزيعة
    }
bar-today = توزيعة اليوم
    .won = فزت بتوزيعة اليوم: افتح التقويم
bar-moves = النقلات
bar-time = الوقت
bar-score = النقاط
bar-run = معًا
bar-preview = معاينة
bar-practice = تمرين
bar-paused = متوقف
action-new = جديدة
    .full = لعبة جديدة
action-restart = إعادة
action-undo = تراجع
action-redo = تقدّم
action-hint = تلميح
action-pause = إيقاف مؤقت
action-resume = متابعة
action-finish = إنهاء
    .full = إنهاء اللعبة
action-coach = المدرب
action-review = مراجعة
    .full = راجع هذه اللعبة
action-menu = القائمة
with-keys = { $name } ({ $keys })

welcome-question = أهلًا بك. كيف تحب أن تلعب؟
welcome-classic = تقليدي
    .note = أي توزيعة، وتلميحات عادية
welcome-helpful = بمساعدة
    .note = توزيعات مضمونة، تلميحات خبير، إنهاء مبكر
    .chosen = ستكون التوزيعات الجديدة قابلة للفوز. الباقي في الإعدادات.
tip-sendHome = انقر مرتين على مكان فارغ، أو بالزر الأيمن، لرفع كل الأوراق الآمنة.
    .offer = جرّب
tip-coach = يستطيع المدرب أن يريك أفضل نقلة دون أن يرى الأوراق المخفية.
    .offer = اسأله
tip-winnable = بعض التوزيعات لا حل لها. يمكن أن توزَّع لك المضمونة وحدها.
    .offer = اختر
tip-daily = لكل يوم توزيعة قابلة للفوز، واحدة للجميع.
    .offer = العبها
tip-earlyFinish = لم يبق إلا السحب. الإنهاء المبكر يكمل اللعبة عنك.
    .offer = فعّله

why-notOnTop = لا تتحرك من هذه الكومة إلا الورقة العليا.
why-notARun = الأوراق التي فوقها غير مرتبة، فانقلها أولًا.
why-notOneSuit = لا تُنقل السلسلة دفعة واحدة إلا إذا كانت من نوع واحد.
why-rankOnly = لا يوضع على { CARD($on) } إلا { RANK($rank) }.
why-noRank = تحتاج ورقة { CARD($card) } إلى { RANK($rank) } لتوضع عليه، أو إلى عمود فارغ.
why-onlyColumns = لا توضع الأوراق إلا على عمود. والنوع المكتمل يغادر من تلقاء نفسه.
why-gapBeforeDeal = ضع ورقة في كل عمود فارغ قبل أن توزع.
why-staysHome = في هذه اللعبة تبقى الورقة على أساسها.
why-takesNothing = لا توضع الأوراق إلا على عمود أو أساس.
why-oneInACell = تتسع الخانة الحرة لورقة واحدة تأتي من عمود.
why-tooLong =
    { $most ->
        [zero] لا يمكن الآن نقل أكثر من { $most } ورقة في المرة. الخانات الحرة والأعمدة الفارغة تتيح نقل المزيد.
        [one] لا يمكن الآن نقل أكثر من ورقة واحدة في المرة. الخانات الحرة والأعمدة الفارغة تتيح نقل المزيد.
        [two] لا يمكن الآن نقل أكثر من ورقتين في المرة. الخانات الحرة والأعمدة الفارغة تتيح نقل المزيد.
        [few] لا يمكن الآن نقل أكثر من { $most } أوراق في المرة. الخانات الحرة والأعمدة الفارغة تتيح نقل المزيد.
        [many] لا يمكن الآن نقل أكثر من { $most } ورقة في المرة. الخانات الحرة والأعمدة الفارغة تتيح نقل المزيد.
       *[other] لا يمكن الآن نقل أكثر من { $most } ورقة في المرة. الخانات الحرة والأعمدة الفارغة تتيح نقل المزيد.
    }
why-gap =
    { $isDealt ->
        [true] في هذه التوزيعة لا يملأ الفراغ إلا { RANK($rank) }.
       *[false] لا يملأ الفراغ إلا ملك.
    }
why-column = لا يوضع على { CARD($on) } إلا { CARD($cards, list: "or") }.
why-nothingBuilds = لا يوضع شيء على { CARD($on) }.
why-foundation = يحتاج أساسها الآن إلى { CARD($card) }.
why-oneAtATime = تُرفع الأوراق إلى الأساس واحدة واحدة.
why-noPlace = ورقة { CARD($card) } توضع على { CARD($cards, list: "or") }.
why-needsGap = ورقة { CARD($card) } تحتاج إلى عمود فارغ.

notice-restarted = بدأت من جديد.
notice-gave-up =
    { $moves ->
        [zero] تركت { DEAL($deal) } بعد { $moves } نقلة.
        [one] تركت { DEAL($deal) } بعد نقلة واحدة.
        [two] تركت { DEAL($deal) } بعد نقلتين.
        [few] تركت { DEAL($deal) } بعد { $moves } نقلات.
        [many] تركت { DEAL($deal) } بعد { $moves } نقلة.
       *[other] تركت { DEAL($deal) } بعد { $moves } نقلة.
    }
notice-set-aside =
    { $moves ->
        [zero] أجّلت { DEAL($deal) } بعد { $moves } نقلة.
        [one] أجّلت { DEAL($deal) } بعد نقلة واحدة.
        [two] أجّلت { DEAL($deal) } بعد نقلتين.
        [few] أجّلت { DEAL($deal) } بعد { $moves } نقلات.
        [many] أجّلت { DEAL($deal) } بعد { $moves } نقلة.
       *[other] أجّلت { DEAL($deal) } بعد { $moves } نقلة.
    }
notice-gave-way = تركت من أجلها { DEAL($deal) }، وهي في الألعاب الأخيرة.
notice-to-beat =
    { $moves ->
        [zero] النتيجة المطلوب تجاوزها: { $moves } نقلة، { $time }.
        [one] النتيجة المطلوب تجاوزها: نقلة واحدة، { $time }.
        [two] النتيجة المطلوب تجاوزها: نقلتان، { $time }.
        [few] النتيجة المطلوب تجاوزها: { $moves } نقلات، { $time }.
        [many] النتيجة المطلوب تجاوزها: { $moves } نقلة، { $time }.
       *[other] النتيجة المطلوب تجاوزها: { $moves } نقلة، { $time }.
    }
notice-ignored-keys = هذا الجزء من الرابط غير معروف، فأُهمل: { $keys }
notice-left-daily = كانت هذه اللعبة تنتظرك، وتوزيعتك اليومية محفوظة. اضغط «جديدة» مرة أخرى لأوراق جديدة.
notice-taken-back = عادت لعبتك.
notice-none-safe = ربما ما زلت تحتاج إلى ورقة { CARD($card) } في مكانها. انقرها لترفعها رغم ذلك.
notice-none-home = لا توجد بعد ورقة يمكن رفعها.
notice-spent = نفدت الرزمة: كانت تلك الدورة الأخيرة.
notice-copied = تم النسخ.
notice-not-copied = تعذر الوصول إلى الحافظة. هذا هو النص: { $text }
notice-sound-on = الصوت يعمل.
notice-sound-off = الصوت مكتوم.
notice-only-looking = أنت تشاهد وضعًا آخر.
notice-picking = جارٍ البحث عن توزيعة بمستواك…
    .cancel = إلغاء
notice-making-puzzle = جارٍ البحث عن لغز…
notice-no-puzzle = لم يظهر لغز هذه المرة. حاول مجددًا.
notice-agnes = تبدأ الأسس من رتبة البداية، وبعد الملك يأتي الآس. كل توزيع يغطي الخانات، فأفرغها أولًا.
    .offer = القواعد
clock-running = الساعة تعمل.
clock-paused = إيقاف مؤقت.
saving-failing = الحفظ متوقف: التخزين ممتلئ أو مرفوض. يمكنك متابعة اللعب، وستستمر المحاولة.
saving-newerData = الحفظ متوقف: ألعابك من إصدار أحدث ولن تُمس. حدّث Baize.
saving-otherCopy = الحفظ متوقف: نسخة أخرى من Baize مفتوحة، وهي التي تحفظ ألعابك.

score-is = النقاط: { $points }.
score-total = رصيد فيغاس حتى الآن: { $points }.
score-none = لا تعرض هذه اللعبة نقاطًا.
deck-no-record = اللعب بتوزيعتك الخاصة يُحسب على حدة، ولا يسجّل رقمًا قياسيًا.

win-title = لقد فزت
win-deal = { GAME($game) } · { DEAL($deal) }
win-record = رقم قياسي
win-best = الأفضل { $value }
win-to-beat = الهدف { $value }
win-beats = أفضل من { $value }
win-led = بدأت هذه اللعبة بنقلات من رابط، فلا تسجل رقمًا قياسيًا.
win-peeked = هذه التوزيعة «مع كشف»: الفوز يُحتسب، لكنه لا يسجل رقمًا قياسيًا.
win-play-again = العب ثانية
win-copy = انسخ النتيجة
win-share = شارك النتيجة
win-comparing = المدرب يجرّب هذه التوزيعة…
review-accuracy = الدقة { $accuracy }
win-adviser-lost = دون كشف، خسر المدرب هذه التوزيعة.
win-adviser-won =
    { $moves ->
        [zero] دون كشف، فاز المدرب بها في { $moves } نقلة.
        [one] دون كشف، فاز المدرب بها في نقلة واحدة.
        [two] دون كشف، فاز المدرب بها في نقلتين.
        [few] دون كشف، فاز المدرب بها في { $moves } نقلات.
        [many] دون كشف، فاز المدرب بها في { $moves } نقلة.
       *[other] دون كشف، فاز المدرب بها في { $moves } نقلة.
    }
win-coach-beaten =
    { $moves ->
        [zero] سبقته بفارق { $moves } نقلة.
        [one] سبقته بفارق نقلة واحدة.
        [two] سبقته بفارق نقلتين.
        [few] سبقته بفارق { $moves } نقلات.
        [many] سبقته بفارق { $moves } نقلة.
       *[other] سبقته بفارق { $moves } نقلة.
    }

result-game = لعبة Baize: { GAME($game) }، { DEAL($deal) }.
result-daily = لعبة Baize: { GAME($game) }، توزيعة يوم { $date }.
result-won =
    { $moves ->
        [zero] فزت في { $moves } نقلة، خلال { $time }.
        [one] فزت في نقلة واحدة، خلال { $time }.
        [two] فزت في نقلتين، خلال { $time }.
        [few] فزت في { $moves } نقلات، خلال { $time }.
        [many] فزت في { $moves } نقلة، خلال { $time }.
       *[other] فزت في { $moves } نقلة، خلال { $time }.
    }
result-passes =
    { $passes ->
        [zero] الحد الأقصى { $passes } دورة.
        [one] الحد الأقصى دورة واحدة.
        [two] الحد الأقصى دورتان.
        [few] الحد الأقصى { $passes } دورات.
        [many] الحد الأقصى { $passes } دورة.
       *[other] الحد الأقصى { $passes } دورة.
    }
result-help-none = بلا مساعدة.
result-help-hints = مع تلميحات.
result-help-advice = مع نصائح المدرب.
result-help-peeked = مع كشف الأوراق المخفية.
result-code = لتلعبها، الصق هذا في Baize:

table-label = الطاولة
table-base = البداية
table-deals-left =
    { $deals ->
        [zero] { $deals } مرة
        [one] مرة
        [two] مرتان
        [few] { $deals } مرات
        [many] { $deals } مرة
       *[other] { $deals } مرة
    }
table-passes-left =
    { $passes ->
        [zero] { $passes } دورة
        [one] دورة
        [two] دورتان
        [few] { $passes } دورات
        [many] { $passes } دورة
       *[other] { $passes } دورة
    }
table-rank-order = البداية { RANK($base) }. ترتيب الأسس: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile) }، بلا أوراق
pile-empty-takes = { PILE($pile) }، بلا أوراق، مكان { RANK($rank) }
pile-empty-stock = { PILE($pile) }، بلا أوراق. اقلب المكشوف
pile-deals-left =
    { $deals ->
        [zero] { PILE($pile) }، يمكن التوزيع { $deals } مرة
        [one] { PILE($pile) }، يمكن التوزيع مرة واحدة
        [two] { PILE($pile) }، يمكن التوزيع مرتين
        [few] { PILE($pile) }، يمكن التوزيع { $deals } مرات
        [many] { PILE($pile) }، يمكن التوزيع { $deals } مرة
       *[other] { PILE($pile) }، يمكن التوزيع { $deals } مرة
    }
pile-passes-left =
    { $passes ->
        [zero] { $label }. بقيت { $passes } دورة
        [one] { $label }. بقيت دورة واحدة
        [two] { $label }. بقيت دورتان
        [few] { $label }. بقيت { $passes } دورات
        [many] { $label }. بقيت { $passes } دورة
       *[other] { $label }. بقيت { $passes } دورة
    }
pile-spent = { PILE($pile) }، نفدت
pile-cards =
    { $cards ->
        [zero] { PILE($pile) }، { $cards } ورقة
        [one] { PILE($pile) }، ورقة واحدة
        [two] { PILE($pile) }، ورقتان
        [few] { PILE($pile) }، { $cards } أوراق
        [many] { PILE($pile) }، { $cards } ورقة
       *[other] { PILE($pile) }، { $cards } ورقة
    }
pile-cards-hidden =
    { $cards ->
        [zero] { PILE($pile) }، { $cards } ورقة، المقلوب منها { $hidden }
        [one] { PILE($pile) }، ورقة واحدة، المقلوب منها { $hidden }
        [two] { PILE($pile) }، ورقتان، المقلوب منها { $hidden }
        [few] { PILE($pile) }، { $cards } أوراق، المقلوب منها { $hidden }
        [many] { PILE($pile) }، { $cards } ورقة، المقلوب منها { $hidden }
       *[other] { PILE($pile) }، { $cards } ورقة، المقلوب منها { $hidden }
    }

play-new-deal = وُزّعت الأوراق.
play-opened =
    { $moves ->
        [zero] { GAME($game) }، { DEAL($deal) }، بعد { $moves } نقلة.
        [one] { GAME($game) }، { DEAL($deal) }، بعد نقلة واحدة.
        [two] { GAME($game) }، { DEAL($deal) }، بعد نقلتين.
        [few] { GAME($game) }، { DEAL($deal) }، بعد { $moves } نقلات.
        [many] { GAME($game) }، { DEAL($deal) }، بعد { $moves } نقلة.
       *[other] { GAME($game) }، { DEAL($deal) }، بعد { $moves } نقلة.
    }
play-jumped = انتقلت الطاولة إلى نقلة أخرى.
play-drew = سحبت { CARD($card) }.
play-recycled = عاد المكشوف إلى الرزمة.
play-dealt = تم التوزيع.
play-draw-undone = تم التراجع عن السحب.
play-showing = الظاهر: { CARD($cards) }.
play-moved =
    { $others ->
        [zero] { CARD($card) } إلى { PILE($to) }.
        [one] { CARD($card) } مع ورقة فوقها إلى { PILE($to) }.
        [two] { CARD($card) } مع ورقتين فوقها إلى { PILE($to) }.
        [few] { CARD($card) } مع { $others } أوراق فوقها إلى { PILE($to) }.
        [many] { CARD($card) } مع { $others } ورقة فوقها إلى { PILE($to) }.
       *[other] { CARD($card) } مع { $others } ورقة فوقها إلى { PILE($to) }.
    }
play-move-undone =
    { $others ->
        [zero] تراجع: { CARD($card) } إلى { PILE($to) }.
        [one] تراجع: { CARD($card) } مع ورقة فوقها إلى { PILE($to) }.
        [two] تراجع: { CARD($card) } مع ورقتين فوقها إلى { PILE($to) }.
        [few] تراجع: { CARD($card) } مع { $others } أوراق فوقها إلى { PILE($to) }.
        [many] تراجع: { CARD($card) } مع { $others } ورقة فوقها إلى { PILE($to) }.
       *[other] تراجع: { CARD($card) } مع { $others } ورقة فوقها إلى { PILE($to) }.
    }
play-turned-up = ظهرت ورقة { CARD($card) }.
play-gathered =
    { $suits ->
        [zero] اكتمل { $suits } نوع.
        [one] اكتمل نوع واحد.
        [two] اكتمل نوعان.
        [few] اكتملت { $suits } أنواع.
        [many] اكتمل { $suits } نوعًا.
       *[other] اكتمل { $suits } نوع.
    }
play-more-home =
    { $cards ->
        [zero] وبعدها { $cards } ورقة إلى الأسس.
        [one] وبعدها ورقة واحدة إلى الأسس.
        [two] وبعدها ورقتان إلى الأسس.
        [few] وبعدها { $cards } أوراق إلى الأسس.
        [many] وبعدها { $cards } ورقة إلى الأسس.
       *[other] وبعدها { $cards } ورقة إلى الأسس.
    }
play-holding = في يدك ورقة { CARD($card) }. يمكن وضعها على { PILE($piles, list: "or") }.
play-does-not-fit = لا توضع على { PILE($pile) }.
play-put-back = عادت إلى مكانها.
play-no-move = لا نقلة لورقة { CARD($card) }.
play-not-home-yet = لا يمكن رفع { CARD($card) } الآن.
play-nothing-to-draw = لا شيء للسحب.
play-can-finish = يمكن إنهاء اللعبة الآن: اضغط A.
play-hint =
    { $move ->
        [draw] تلميح: اسحب من الرزمة.
        [home] تلميح: ارفع { CARD($card) } إلى الأساس.
        [onto] تلميح: ضع { CARD($card) } على { CARD($onto) }، من { PILE($from) } إلى { PILE($to) }.
       *[gap] تلميح: انقل { CARD($card) } إلى { PILE($to) }.
    }

reason-goesHome = يمكن رفعها إلى أساسها.
reason-turnsUpCard = هذا يكشف ورقة مخفية.
reason-uncovers = هذا يحرر { CARD($card) }.
reason-freesForFoundation = هذا يتيح رفع { CARD($card) }.
reason-leavesGap = هذا يفرغ عمودًا.
reason-joinsSuit = هذا يضم الورقة إلى نوعها، فتطول السلسلة.
reason-fillsGapToDeal = هذا يملأ فراغًا: يحتاج كل عمود إلى ورقة قبل التوزيع التالي.
reason-leavesWaste = هذا يُدخل ورقة من المكشوف في اللعب.
reason-leavesCell = هذا يُخرج ورقة من خانتها.
reason-stockHasPlay = اسحب: في الرزمة ورقة تُلعب.
reason-looksThroughStock = هذا يريك المزيد من الرزمة بلا خسارة.
reason-dealsNewCards = هذا يأتي بأوراق جديدة، ولا شيء يستحق اللعب قبله.
reason-nothingBeforeDeal = وزّع: لا نقلة مفيدة قبل ذلك.

number-empty = اكتب رقم التوزيعة أولًا.
number-notADigit = رقم التوزيعة أرقام فقط، و«{ $found }» ليس رقمًا.
number-negative = لا يكون رقم التوزيعة سالبًا.
number-misplacedSeparator = رقم التوزيعة عدد صحيح، وعلامة «{ $found }» هنا لا تفصل الآلاف.
number-tooLarge = الرقم كبير جدًا: آخر توزيعة هي { $last }.
number-tooLong = هذا أطول من أن يكون رقم توزيعة.

deck-size =
    { $count ->
        [zero] تحتاج هذه اللعبة إلى { $count } ورقة.
        [one] تحتاج هذه اللعبة إلى ورقة واحدة.
        [two] تحتاج هذه اللعبة إلى ورقتين.
        [few] تحتاج هذه اللعبة إلى { $count } أوراق.
        [many] تحتاج هذه اللعبة إلى { $count } ورقة.
       *[other] تحتاج هذه اللعبة إلى { $count } ورقة.
    }
deck-short =
    { $cards ->
        [zero] تنقص توزيعتك { $cards } ورقة.
        [one] تنقص توزيعتك ورقة واحدة.
        [two] تنقص توزيعتك ورقتان.
        [few] تنقص توزيعتك { $cards } أوراق.
        [many] تنقص توزيعتك { $cards } ورقة.
       *[other] تنقص توزيعتك { $cards } ورقة.
    }
deck-missing = الناقص: { CARD($cards, list: "plain") }.
    .some = من بين الأوراق الناقصة: { CARD($cards, list: "plain") }.
deck-extra = الزائد: { CARD($cards, list: "plain") }.

file-unreadable = تعذرت قراءة الملف.
file-tooLarge = الملف كبير جدًا: الحد الأقصى للنسخة الاحتياطية { $size }.
file-empty = الملف فارغ.
file-notText = الملف ليس نصًا، فهو ليس نسخة احتياطية من Baize.
file-tooDeep =
    { $limit ->
        [zero] يتداخل الملف أكثر من { $limit } مستوى، وهذا لا يحدث في نسخة احتياطية.
        [one] يتداخل الملف أكثر من مستوى واحد، وهذا لا يحدث في نسخة احتياطية.
        [two] يتداخل الملف أكثر من مستويين، وهذا لا يحدث في نسخة احتياطية.
        [few] يتداخل الملف أكثر من { $limit } مستويات، وهذا لا يحدث في نسخة احتياطية.
        [many] يتداخل الملف أكثر من { $limit } مستوى، وهذا لا يحدث في نسخة احتياطية.
       *[other] يتداخل الملف أكثر من { $limit } مستوى، وهذا لا يحدث في نسخة احتياطية.
    }
file-cutShort = الملف ناقص. جرّب نسخه مرة أخرى.
file-notJson = الملف ليس JSON سليمًا: انظر السطر { $line }، العمود { $column }.
file-notBaize = الملف ليس نسخة احتياطية من Baize.
file-quotedNumbers = وضع برنامج آخر أرقام هذا الملف بين علامتي اقتباس. صدّره من Baize مرة أخرى.
file-newer = الملف من إصدار أحدث من Baize. حدّث هذا الإصدار ثم استورده.
file-damaged = الملف تالف في { PART($part) }.
file-damaged-at = الملف تالف في { PART($part) }، عند «{ $found }».
file-nothing-changed = لم يتغير شيء.

trouble-malformed = لم ينجح ذلك: الطلب غير مفهوم.
trouble-illegalMove = هذه النقلة غير مسموحة هنا.
trouble-unavailable = لا يمكن فعل ذلك الآن.
trouble-historyFull = بلغت اللعبة أقصى عدد من النقلات يمكن حفظه. تراجع عن بعضها أو أعد اللعبة.
trouble-unknownGame = تحقق من اسم اللعبة: لا توجد لعبة بهذا الاسم.
trouble-notADay = تحقق من اليوم: اكتبه هكذا { "2026-12-25" }.
trouble-dayToCome = لم يأت ذلك اليوم بعد.
trouble-dayAndDealDiffer = اليوم والرقم لتوزيعتين مختلفتين. اذكر أحدهما فقط.
trouble-badMove = النقلة { $number } في الرابط، «{ $text }»، لا يمكن لعبها. لم يتغير شيء.
trouble-notACard = «{ $text }» ليست ورقة. اكتب الرتبة ثم النوع بالرموز الإنجليزية، مثل { "7H" } أو { "10D" } أو { "Q♠" }.
trouble-boardInPlay = هذا ليس وضع البداية. يجب أن تكون الخانات الحرة فارغة، وأن يضم كل من الأعمدة الأربعة الأولى سبع أوراق وكل من البقية ستًّا.
trouble-deckTooLong = هذا أطول بكثير من أن يكون توزيعة.
trouble-badPasses = لا يمكن تحديد الدورات إلا في كلوندايك، بعدد 1 أو 2 أو 3، ولا يمكن ذلك في توزيعة يومية.
trouble-twoDeals = في الرابط توزيعة خاصة، ومعها رقم أو يوم. اذكر أحدهما فقط.
trouble-movesWithoutDeal = في الرابط نقلات، لكنه لا يذكر توزيعتها.
trouble-badCode = الرابط مبتور أو جرى تغييره. انسخه كاملًا مرة أخرى.
trouble-tooLongForLink = نقلات هذه اللعبة أكثر من أن يسعها رابط. صدّر نسخة احتياطية بدلًا منه.
trouble-gameGone = لم تعد تلك اللعبة بين ألعابك الأخيرة.
trouble-gameDamaged = نقلات تلك اللعبة تالفة، فلا يمكن فتحها.
trouble-host = لم ينجح ذلك: رفض النظام. إن كنت تحفظ ملفًا فجرّب مكانًا آخر.
trouble-searchFailed = تعذر بدء البحث، أو انقطع.
trouble-retry = أعد المحاولة
trouble-not-loaded = تعذر تحميل جزء من Baize. تحقق من الاتصال وحاول مجددًا.
trouble-reload = إعادة التحميل
trouble-unexpected = حدث خطأ. إن تكرر فأغلق Baize وافتحه من جديد.
trouble-bad-link = تعذر فتح تلك التوزيعة.
damage-total = تلفت بياناتك المحفوظة ولا توجد نسخة سليمة، فسنبدأ من جديد. الملف التالف محفوظ جانبًا.
damage-partial = تلفت بياناتك المحفوظة. عاد كل شيء ما عدا { PART($lost) }. الملف التالف محفوظ جانبًا.
damage-mended = تلفت بياناتك المحفوظة. عادت آخر نسخة سليمة، ولا ينقصها إلا نقلتك الأخيرة على الأكثر. الملف التالف محفوظ جانبًا.
