### Model-translated.

coach-title = المدرب
coach-questions = اسأل المدرب
ask-advice = نصيحة
ask-whyNot = ولِمَ لا؟
ask-peek = كشف
ask-solution = الحل
ask-canWin = هل الفوز ممكن؟
ask-winningMove = أرني نقلة فائزة
ask-mistake = أين أخطأت؟
ask-watch = شاهد الحل
ask-timeline = السجل

peek-will-mark = الكشف ينظر إلى الأوراق المخفية. سؤاله يجعل التوزيعة «مع كشف»: الفوز يُحتسب، لكنه لا يسجل رقمًا قياسيًا.
peek-is-marked = الكشف ينظر إلى الأوراق المخفية. هذه التوزيعة «مع كشف»: الفوز يُحتسب، لكنه لا يسجل رقمًا قياسيًا.
peek-will-mark-deal = الكشف ينظر إلى الأوراق المخفية. فوزك باقٍ، لكن بعد المشاهدة لا يسجل فوز آخر بهذه التوزيعة رقمًا قياسيًا.
peek-nothing-hidden = لا أوراق مخفية في هذه اللعبة، فلا تُعدّ هذه الإجابات كشفًا.
coach-is-won = فزت بهذه اللعبة. راجعها، أو تصفح سجل نقلاتها.

advice-terms = تعتمد النصيحة على الأوراق التي رأيتها فقط، فالفوز معها يسجل أرقامًا قياسية.
advice-ask = ماذا ألعب؟
advice-no-way = لا يجد المدرب طريقًا من هنا.
advice-ways = نقلات للاختيار
advice-best = أفضل نقلة.
advice-other = نقلة أخرى.
advice-show-plan = عرض الخطة كلها
why-not-choose = لِمَ لا هذه؟ اختر أي نقلة لترى فرصتها وكلفتها. لن تُلعب النقلة.
chance-certain = فوز مؤكد: { $chance }.
chance-excellent = فرصة ممتازة: { $chance }.
chance-good = فرصة جيدة: { $chance }.
chance-even = فرصة متكافئة تقريبًا: { $chance }.
chance-poor = فرصة ضعيفة: { $chance }.
chance-slim = فرصة ضئيلة: { $chance }.
chance-none = لا توجد طريقة للفوز من هنا.
chance-points = توقّع أن تنتهي بنحو { $points }.
chance-under = أقل من { $share }
chance-over = أكثر من { $share }
stock-map = الرزمة بترتيب السحب.
    .reach = يمكن الوصول بالسحب إلى: { CARD($cards) }.
goal-turnUp = الهدف: قلب ورقة في { PILE($pile) }.
goal-lastHidden = الهدف: الوصول إلى آخر ورقة مخفية في { PILE($pile) }.
goal-look = الهدف: رؤية المزيد من الرزمة.
goal-deal = الهدف: الاستعداد للأوراق التالية.
goal-win = الهدف: الفوز باللعبة.
goal-points = الهدف: رفع مزيد من الأوراق.
goal-onward = الهدف: مواصلة التقدم.
via-empties = وفي الطريق، أفرغ { PILE($pile) }.
via-joins = ضمّ ورقة { CARD($card) } إلى نوعها.
via-finishes = أكمل نوعًا.
not-this =
    { $move ->
        [draw] لا تسحب من الرزمة.
        [home] لا ترفع { CARD($card) } إلى الأساس.
        [onto] لا تضع { CARD($card) } على { CARD($onto) }.
       *[gap] لا تنقل { CARD($card) } إلى { PILE($to) }.
    }
weighed-good = هذه بجودة أفضل نقلة أو تكاد: { $chance }.
weighed-worse = هذه تترك فرصة { $after }، وأفضل نقلة تبقيها { $before }.
    .points = هذه تنتهي بنحو { $after }، وأفضل نقلة تحقق { $before }.
drawback-takesPlace = هذا يشغل ورقة { CARD($on) }، المكان الوحيد لورقة { CARD($card) }.
    .unseen = هذا يشغل ورقة { CARD($on) }، المكان الوحيد لورقة { CARD($card) } حين تظهر.
drawback-fillsGap = هذا يملأ العمود الفارغ الوحيد الذي تحتاجه ورقة { CARD($card) }.
    .unseen = هذا يملأ العمود الفارغ الوحيد الذي قد تحتاجه ورقة { CARD($card) } حين تظهر.
drawback-fillsLastCell = هذا يملأ الخانة الحرة الأخيرة التي تحتاجها ورقة { CARD($card) }.
drawback-goesHomeEarly = هذا يترك ورقة { CARD($card) } بلا ورقة توضع عليها.
    .unseen = هذا يترك ورقة { CARD($card) } بلا ورقة توضع عليها حين تظهر.
drawback-covers = هذا يغطي ورقة { CARD($card) } المطلوبة في الأساس.
drawback-buries = هذا يدفن ورقة { CARD($card) }، وكان يمكن لعبها أولًا.
drawback-putsOutOfReach = هذا يمنع الوصول إلى { CARD($card) } بالسحب.
drawback-leavesOutOfReach = هذا يبقي ورقة { CARD($card) } خارج متناول السحب، والطريقة الأفضل توصل إليها.
drawback-digsShallower = الأوراق المخفية أكثر في { PILE($pile) }، فابدأ هناك.
drawback-spendsGap = هذا يستهلك عمودًا فارغًا، والطريقة الأفضل تحافظ عليه.
drawback-mixesSuits = هذا يخلط نوعين، والطريقة الأفضل تضع هذه الورقة على نوعها.
drawback-splitsRun = هذا يقطع سلسلة من نوع واحد.
drawback-dealsTooSoon = هذا يدفن كل الأعمدة والتقدم ما زال ممكنًا.
drawback-unknown = هذا يقلل فرصة الفوز.

dead-title = انتهت هذه اللعبة.
dead-why = لا نقلة تكشف ورقة جديدة أو تفوز.
    .points = لا نقلة تكشف ورقة جديدة أو تزيد النقاط.
practice-title = تمرين.
practice-terms = لا يُحتسب شيء هنا، ولعبتك تنتظرك كما كانت.
practice-won = هذا الطريق يفوز. لعبتك تنتظرك كما كانت.
practice-was = نقلتك الأصلية كانت تعطي { $chance }.
practice-back-to-review = عودة إلى المراجعة
puzzle-open = جد النقلة الأفضل.
puzzle-solved = أصبت.
puzzle-missed = لم تصب.
puzzle-own = أخطأت هنا في إحدى ألعابك.
puzzle-made-up = هنا خطأ مغرٍ.
puzzle-going = لا ضرر حتى الآن: تابع.
puzzle-comes-back = سيعود هذا اللغز بعد أيام.
puzzle-show-answer = أرني الحل
puzzle-next = اللغز التالي

coach-thinking = يفكر…
coach-stop = توقف
coach-winnable = نعم. ما زال الفوز ممكنًا.
coach-no-mistake = لم تخطئ. ما زال الفوز ممكنًا.
coach-lost = لا. لا طريق إلى الفوز من هنا.
coach-no-winning-move = لا توجد: لا طريق إلى الفوز من هنا.
peek-unknown = تعذر الحسم في هذا الوقت.
peek-gave-up = تعذر الحسم حتى بعد أطول بحث.
coach-think-longer = فكّر أكثر
coach-never-winnable = لست السبب. لم يكن لهذه التوزيعة حل مهما أحسنت اللعب.
coach-follow = العبها
coach-rewind = ارجع إلى هنا
coach-adds-moves =
    { $moves ->
        [zero] لا يضيف نقلات
        [one] يضيف نقلة
        [two] يضيف نقلتين
        [few] يضيف { $moves } نقلات
        [many] يضيف { $moves } نقلة
       *[other] يضيف { $moves } نقلة
    }
coach-moves-left =
    { $moves ->
        [zero] الباقي { $moves } نقلة
        [one] الباقي نقلة واحدة
        [two] الباقي نقلتان
        [few] الباقي { $moves } نقلات
        [many] الباقي { $moves } نقلة
       *[other] الباقي { $moves } نقلة
    }

coach-advice =
    { $move ->
        [draw] اسحب من الرزمة.
        [home] ارفع { CARD($card) } إلى الأساس.
        [onto] ضع { CARD($card) } على { CARD($onto) }.
       *[gap] انقل { CARD($card) } إلى { PILE($to) }.
    }
move-columns = من { PILE($from) } إلى { PILE($to) }.
coach-later =
    { $move ->
        [draw] ولاحقًا اسحب من الرزمة.
        [home] ولاحقًا ارفع { CARD($card) } إلى الأساس.
        [onto] ولاحقًا ضع { CARD($card) } على { CARD($onto) }.
       *[gap] ولاحقًا انقل { CARD($card) } إلى { PILE($to) }.
    }
better-move =
    { $move ->
        [draw] الأفضل السحب من الرزمة.
        [home] الأفضل رفع { CARD($card) } إلى الأساس.
        [onto] الأفضل وضع { CARD($card) } على { CARD($onto) }.
       *[gap] الأفضل نقل { CARD($card) } إلى { PILE($to) }.
    }
better-draws =
    { $draws ->
        [zero] الأفضل أن تسحب { $draws } مرة.
        [one] الأفضل أن تسحب مرة واحدة.
        [two] الأفضل أن تسحب مرتين.
        [few] الأفضل أن تسحب { $draws } مرات.
        [many] الأفضل أن تسحب { $draws } مرة.
       *[other] الأفضل أن تسحب { $draws } مرة.
    }
coach-then =
    { $move ->
        [draw] ثم اسحب من الرزمة.
        [home] ثم ارفع { CARD($card) } إلى الأساس.
        [onto] ثم ضع { CARD($card) } على { CARD($onto) }.
       *[gap] ثم انقل { CARD($card) } إلى { PILE($to) }.
    }
coach-winning =
    { $move ->
        [draw] لتفوز، اسحب من الرزمة.
        [home] لتفوز، ارفع { CARD($card) } إلى الأساس.
        [onto] لتفوز، ضع { CARD($card) } على { CARD($onto) }.
       *[gap] لتفوز، انقل { CARD($card) } إلى { PILE($to) }.
    }
coach-losing =
    { $move ->
        [draw] خسرت بالنقلة { $number }: السحب من الرزمة.
        [home] خسرت بالنقلة { $number }: رفع { CARD($card) } إلى الأساس.
        [onto] خسرت بالنقلة { $number }: وضع { CARD($card) } على { CARD($onto) }.
       *[gap] خسرت بالنقلة { $number }: نقل { CARD($card) } إلى { PILE($to) }.
    }
coach-losing-back =
    خسرت قبل { $back ->
        [zero] { $back } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $back } نقلات
        [many] { $back } نقلة
       *[other] { $back } نقلة
    }: { $move ->
        [draw] السحب من الرزمة.
        [home] رفع { CARD($card) } إلى الأساس.
        [onto] وضع { CARD($card) } على { CARD($onto) }.
       *[gap] نقل { CARD($card) } إلى { PILE($to) }.
    }
coach-you-played =
    { $move ->
        [draw] بعدها سحبت من الرزمة.
        [home] بعدها رفعت { CARD($card) } إلى الأساس.
        [onto] بعدها وضعت { CARD($card) } على { CARD($onto) }.
       *[gap] بعدها نقلت { CARD($card) } إلى { PILE($to) }.
    }
review-played =
    { $move ->
        [draw] سحبت من الرزمة.
        [home] رفعت { CARD($card) } إلى الأساس.
        [onto] وضعت { CARD($card) } على { CARD($onto) }.
       *[gap] نقلت { CARD($card) } إلى { PILE($to) }.
    }

reason-winsGame = بهذا تفوز.
reason-finishesSuit = هذا يكمل نوعًا.
reason-buildsFoundation = لم تعد الطاولة تحتاج إلى هذه الورقة.
reason-freesToMove = هذا يتيح تحريك { CARD($card) }.
reason-uncoversPlace = هذا يحرر ورقة { CARD($on) } لتوضع فوقها ورقة { CARD($card) }.
reason-emptiesColumn = هذا يفرغ عمودًا لورقة { CARD($card) }.
reason-freesCell = هذا يفرغ خانة لورقة { CARD($card) }.
reason-makesPlace = هذا يهيئ مكانًا لورقة { CARD($card) }.
reason-bringsBackToHold = تنزل الورقة لتحمل { CARD($card) }.
reason-clearsCellBeforeDeal = تغادر الورقة خانتها قبل أن يغطيها التوزيع التالي.
reason-regroupsStock = هذا يغيّر ما يظهر في الدورة التالية.
reason-drawsTowards =
    { $draws ->
        [zero] تصل إلى { CARD($card) } إذا سحبت { $draws } مرة.
        [one] تصل إلى { CARD($card) } إذا سحبت مرة واحدة.
        [two] تصل إلى { CARD($card) } إذا سحبت مرتين.
        [few] تصل إلى { CARD($card) } إذا سحبت { $draws } مرات.
        [many] تصل إلى { CARD($card) } إذا سحبت { $draws } مرة.
       *[other] تصل إلى { CARD($card) } إذا سحبت { $draws } مرة.
    }
reason-dealsCard = هذا يأتي بورقة { CARD($card) }.
reason-keepsWinning = إنها الخطوة التالية نحو الفوز.
reason-safeToFoundation = الورقة آمنة هناك: لن تحتاج أي ورقة إلى أن توضع عليها.
reason-buildsTowards = هذا يتيح أن تتبعها ورقة { CARD($card) }.
reason-bringsIntoReach = هذا يتيح الوصول إلى { CARD($card) } بالسحب.
reason-preparesToTurnUp = هذا يمهد لنقل { CARD($card) } وكشف ورقة.
reason-preparesToClearCell = هذا يمهد للعب ورقة { CARD($card) } قبل أن يغطيها التوزيع.

line-position = الوضع
line-progress = { $at } من { $last }
line-latest = إلى هنا وصلت في لعبك.
line-solved = وهكذا يتم الفوز. لعبتك كما تركتها.
line-starts-back =
    { $moves ->
        [zero] يبدأ الحل قبل { $moves } نقلة، حين كان الفوز ممكنًا.
        [one] يبدأ الحل قبل نقلة واحدة، حين كان الفوز ممكنًا.
        [two] يبدأ الحل قبل نقلتين، حين كان الفوز ممكنًا.
        [few] يبدأ الحل قبل { $moves } نقلات، حين كان الفوز ممكنًا.
        [many] يبدأ الحل قبل { $moves } نقلة، حين كان الفوز ممكنًا.
       *[other] يبدأ الحل قبل { $moves } نقلة، حين كان الفوز ممكنًا.
    }
line-step-back = خطوة إلى الخلف
line-step-on = خطوة إلى الأمام
line-play = تشغيل
line-pause = إيقاف مؤقت
line-play-from-here = العب من هنا

glance-chance = المدرب: فرصتك { $chance }
glance-winnable = ممكن
    .spoken = الكشف: الفوز ممكن
glance-lost = خسارة
    .spoken = المدرب: اللعبة خاسرة
glance-unknown = مجهول
    .spoken = المدرب: غير متأكد
