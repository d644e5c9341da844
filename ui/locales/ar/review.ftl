### Model-translated.

review-title = المراجعة
review-working = جارٍ فحص نقلاتك…
fall-slip = أكبر هبوط لفرصتك كان في النقلة { $number }، وهي هفوة.
fall-mistake = أكبر هبوط لفرصتك كان في النقلة { $number }، وهي خطأ.
fall-blunder = أكبر هبوط لفرصتك كان في النقلة { $number }، وهي خطأ فادح.
fall-card = أكبر هبوط لفرصتك كان حين ظهرت ورقة { CARD($card) }.
fall-cards = أكبر هبوط لفرصتك كان مع الأوراق التي أظهرتها النقلة { $number }.
fall-points = أكبر خسارة في نقاطك كانت في النقلة { $number }.
    .cards = أكبر خسارة في نقاطك كانت مع الأوراق التي أظهرتها النقلة { $number }.

story-wellPlayed = أحسنت: فزت بلا خطأ.
story-won = ومع ذلك فزت.
story-won-back = عادت الفرصة لاحقًا، فلم يحسم ذلك اللعبة.
story-no-mistake = لم ترتكب خطأ حقيقيًا.
story-slipped-away = لم تُحسم هذه اللعبة بنقلة أو ورقة بعينها.
story-slips = مجموع النقاط التي كلفتها نقلاتك: { $points }.
story-other-slips = النقاط التي كلفتها نقلاتك الأخرى: { $points }.
story-wasted =
    { $moves ->
        [zero] كان بإمكانك توفير { $moves } نقلة.
        [one] كان بإمكانك توفير نقلة واحدة.
        [two] كان بإمكانك توفير نقلتين.
        [few] كان بإمكانك توفير { $moves } نقلات.
        [many] كان بإمكانك توفير { $moves } نقلة.
       *[other] كان بإمكانك توفير { $moves } نقلة.
    }
story-hardDeal = لم تخطئ حقًا: كانت الفرص ضدك، ولم تحسمها ورقة بعينها.
story-neverWinnable = لست السبب: لم يكن لهذه التوزيعة حل.
story-stillOpen = لم تخسر بعد: ما زالت فرصتك { $chance }.
hindsight-adviserWins = دون كشف، يفوز المدرب بهذه التوزيعة.
hindsight-adviserLoses = دون كشف، يخسر المدرب هذه التوزيعة.

review-graph = فرصتك، نقلة بعد نقلة
    .points = النتيجة المتوقعة، نقلة بعد نقلة
review-key-move = خطأ
review-key-find = نقلة موفقة
review-key-luck = حظ
review-key-wasted = نقلة زائدة
review-moments = اللحظات الحاسمة
review-place =
    { $moves ->
        [zero] بعد { $at } من أصل { $moves } نقلة.
        [one] بعد { $at } من أصل نقلة واحدة.
        [two] بعد { $at } من أصل نقلتين.
        [few] بعد { $at } من أصل { $moves } نقلات.
        [many] بعد { $at } من أصل { $moves } نقلة.
       *[other] بعد { $at } من أصل { $moves } نقلة.
    }
review-points = كانت النتيجة المتوقعة نحو { $chance }.
review-points-luck = كان ذلك حظًا: تغيرت النتيجة المتوقعة من { $from } إلى { $to }.
review-chance = كانت الفرصة { $chance }.

grade-slip = النقلة { $number }، هفوة.
grade-mistake = النقلة { $number }، خطأ.
grade-blunder = النقلة { $number }، خطأ فادح.
find-title = النقلة { $number }، موفقة.
find-saved = النقاط التي كان سيكلفها ذلك: { $points }.
review-chance-after = فتصبح الفرصة { $chance }.
review-wasted = كانت النقلة { $number } زائدة: تصل اللعبة إلى الوضع نفسه من دونها.
review-stopped = توقفت هنا، مع أن الطريق كان لا يزال مفتوحًا.
review-showed = كشفت النقلة { $number } عن { CARD($cards) }.
review-bad-luck = كان حظًا سيئًا: هبطت فرصتك من { $from } إلى { $to }.
review-good-luck = كان حظًا طيبًا: ارتفعت فرصتك من { $from } إلى { $to }.

review-earlier = اللحظة السابقة
review-later = اللحظة التالية
review-try = حاول من هنا
