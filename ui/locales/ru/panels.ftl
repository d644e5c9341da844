### Russian, model-translated.

menu-title = Меню
menu-games = Пасьянсы и расклады
    .note = Выбрать пасьянс, уровень или номер
menu-daily = Расклад дня
    .note = Решаемый расклад на каждый день
menu-puzzles = Задачи
    .note = Найдите упущенный ход
menu-statistics = Статистика
    .note = Рекорды, серии и недавние партии
menu-settings = Настройки
    .note = Стол, карты, управление, резервная копия
menu-help = Справка
    .note = Правила, стратегия и клавиши
menu-return-to = Продолжить { DEAL($deal) } с того же места
cancel = Отмена
choose-game = Пасьянс

blurb-klondike-1 = Классика: по одной карте
blurb-klondike-3 = По три карты, уже труднее
blurb-agnes-bernauer = Все карты открыты, семь ячеек
blurb-freecell = Ничего не скрыто, четыре свободные ячейки
blurb-spider-1 = Две колоды, одни пики: самый простой
blurb-spider-2 = Пики и черви
blurb-spider-4 = Все четыре масти: самый трудный
games-continue =
    { $moves ->
        [one] Продолжить · { $moves } ход
        [few] Продолжить · { $moves } хода
        [many] Продолжить · { $moves } ходов
       *[other] Продолжить · { $moves } хода
    }
games-continue-timed =
    { $moves ->
        [one] Продолжить · { $moves } ход · { $time }
        [few] Продолжить · { $moves } хода · { $time }
        [many] Продолжить · { $moves } ходов · { $time }
       *[other] Продолжить · { $moves } хода · { $time }
    }
games-new = Новая игра: { GAME($game) }
games-level = Какой расклад сдавать
level-random = Случайный
    .note = Честная тасовка без проверки. Не всякий расклад сходится.
level-winnable = Решаемый
    .note = Решение точно есть — очевидное или хорошо спрятанное.
level-easy = Лёгкий
    .note = Решение есть, и ошибок он прощает больше всего.
level-medium = Средний
    .note = Решение есть, но кое-где важно не ошибиться.
level-hard = Трудный
    .note = Решение есть, но с первого раза он сходится редко.
games-this-deal = Этот расклад
games-copy-number = Копировать номер
games-copy-link = Копировать ссылку
games-by-number = { GAME($game) }: расклад по номеру
games-takes = Номер, ссылка или код
games-play = Играть
carry-title = Продолжить на другом устройстве
carry-link = Откройте эту ссылку на другом устройстве или вставьте её там в Baize, в разделе «Пасьянсы и расклады». Она перенесёт эту партию с ходами и временем.
carry-code = Вставьте этот код в Baize на другом устройстве, в разделе «Пасьянсы и расклады». Он перенесёт эту партию с ходами и временем.
carry-stays = Партия останется и здесь. Если потом импортировать копию с одного устройства на другое, партия засчитается один раз.
carry-copy-code = Копировать код
carry-share = Поделиться

terms-title = Очки и круги
    .note = Обычный счёт или «Вегас», ограничение кругов
scoring-none = Нет
    .note = Видны только ходы и время.
scoring-standard = Обычные
    .note = Очки за каждую сыгранную карту в «Косынке» и «Пауке».
    .best = Лучший счёт
scoring-timed = На время
    .note = Как обычные, но в «Косынке» время отнимает очки, а быстрая победа даёт бонус.
    .best = Лучший счёт на время
scoring-vegas = Вегас
    .note = Каждая новая партия «Косынки» стоит { 52 }, а каждая карта в доме приносит { 5 }. Деньги ненастоящие, баланс переходит из партии в партию.
    .best = Лучший счёт в «Вегасе»
terms-passes = Круги
    .note = Сколько раз можно пролистать колоду в новых партиях «Косынки». В раскладах дня ограничения нет.
    .vegas = «Вегас» даёт один круг в игре по одной и три — в игре по три. В раскладах дня ограничения нет.
terms-unlimited = Без лимита

deck-title = Свой расклад
    .note = Вставить расклад или ввести с настоящих карт
deck-about = Нажимайте на карты расклада для пасьянса «{ GAME($game) }» или вставьте их ниже. Идите столбец за столбцом, начиная с самой глубокой карты, а в конце введите колоду, если она есть.
deck-count = Введено карт: { $entered } из { $all }
deck-clear = Очистить
deck-take-last = Убрать карту
deck-copy = Копировать

stuck-title = Зашли в тупик?
stuck-no-moves = Ходов больше нет.
stuck-other-moves = Советов больше нет, но есть другие допустимые ходы. Возможно, один из них выручит.
stuck-show-way = Показать выход
stuck-ask = Подглядеть: ещё можно выиграть?

settings-theme = Стол
theme-baize = Сукно
theme-midnight = Полночь
theme-claret = Бордо
theme-lagoon = Лагуна
theme-walnut = Орех
theme-linen = Лён
theme-charcoal = Графит
theme-contrast = Контраст
settings-play = Игра
settings-comfort = Удобство
settings-more = Ещё
settings-language = Язык
    .note = Как в системе или на ваш выбор
    .automatic = Как в системе
    .missing = Не удалось загрузить этот язык. Baize попробует снова при следующем запуске.
settings-cards = Карты и стол
    .note = Рубашка, цвета мастей, светлая и тёмная тема
settings-hands = Управление
    .note = Для левшей, колода под пальцем, часы
settings-motion = Анимация
    .note = Как быстро движутся карты
settings-indicator = Индикатор
    .note = Что показывает кнопка «Тренер» во время игры
settings-back = Рубашка
    .automatic = В тон столу
settings-speed = Скорость
speed-relaxed = Плавно
speed-normal = Обычно
speed-quick = Быстро
switch-followSystem = Тема как в системе
    .note = «Лён» при светлой теме, ваш стол — при тёмной
switch-earlyFinish = Ранний сбор
    .note = Кнопка «Собрать» появится, как только останется лишь листать колоду и класть карты в дом
switch-noHaptics = Вибрация
    .note = Лёгкий отклик, когда карта ложится на место
switch-largePrint = Крупные знаки
    .note = Достоинство и масть крупно на каждой карте
switch-fourColour = Четырёхцветная колода
    .note = Оранжевые бубны и синие трефы
switch-colourAid = Красные масти контуром
    .note = Красные и чёрные различимы и без цвета
switch-leftHanded = Для левшей
    .note = Колода и дома меняются местами
switch-stockLow = Колода под пальцем
    .note = Колода переезжает в нижний угол
switch-selectThenPlace = Выбрать и положить
    .note = Первое касание берёт карту, второе кладёт
switch-autoPlay = Автоход в дом
    .note = Карты, которые уже не понадобятся, уходят в дом сами
switch-hideClock = Скрыть часы
    .note = В статистику время всё равно попадёт
switch-expertHints = Советы мастера
    .note = «Совет» покажет лучший ход тренера. Он не подглядывает, и рекорды засчитываются
switch-liveChance = Показывать шансы
    .note = На кнопке «Тренер», по картам, которые вы видели. Заменяет настройку ниже; рекорды засчитываются
switch-liveCoach = Показывать, можно ли выиграть
    .note = Смотрит закрытые карты после каждого хода. Такие расклады считаются подсмотренными и рекордов не дают
switch-stockMap = Схема колоды
    .note = Показывает по порядку карты колоды, которые вы уже видели
switch-muted = Без звука
    .note = Полная тишина
switch-reduceMotion = Меньше анимации
    .note = Всегда включено, если так настроена система

backup-title = Резервная копия
backup-about = Партии, статистика и настройки в одном файле — про запас или для другого устройства.
backup-export = Экспорт
backup-import = Импорт
backup-exported = Резервная копия сохранена.
backup-question = Импортировать эту копию?
backup-adds =
    { $games ->
        [one] Копия добавит { $games } партию.
        [few] Копия добавит { $games } партии.
        [many] Копия добавит { $games } партий.
       *[other] Копия добавит { $games } партии.
    }
backup-carries-on =
    { $games ->
        [one] В ней есть продолжение { $games } вашей партии.
        [few] В ней есть продолжение { $games } ваших партий.
        [many] В ней есть продолжение { $games } ваших партий.
       *[other] В ней есть продолжение { $games } вашей партии.
    }
backup-no-news = В ней нет партий, которых здесь ещё нет.
backup-keeps = Здесь ничего не пропадёт, а импорт можно отменить.
backup-settings = Перенести и настройки
    .note = Они заменят ваш стол и прочие настройки
backup-brings-settings = Здесь у вас ещё нет партий, поэтому перенесутся и настройки.
backup-what = Данные
backup-current = Сейчас
summary-won = Победы
summary-unfinished = Незаконченные партии
summary-dailyWins = Победы в раскладах дня
backup-imported = Резервная копия импортирована.
backup-unchanged = Всё из этой копии у вас уже было.
backup-afterwards = Станет
summary-played = Сыграно партий
backup-take-back = Отменить импорт…
    .question = Отменить импорт?
    .warning = Добавленное последним импортом будет отложено, и его можно будет вернуть. Всё, что вы сыграли здесь, останется.
    .done = Импорт отменён.
backup-redo = Вернуть отложенное…
    .question = Вернуть эти партии?
    .warning = Они добавятся к нынешним. Ничего не пропадёт.
    .done = Партии возвращены.
backup-mayBeErased = Этот браузер может стереть ваши партии, если не заходить неделю. Экспортируйте копию, чтобы сохранить их. Их защитит и установка Baize: сначала экспорт, затем импорт в установленном приложении.
backup-leftBehind = Уже играли в Baize в браузере? Те партии остались там. Экспортируйте там копию и импортируйте её здесь.

statistics-played = Партии
statistics-won = Победы
statistics-lost = Поражения
statistics-unfinished = Начатые
statistics-all = Все
statistics-win-rate = Доля побед
statistics-streak = Серия
statistics-best-streak = Лучшая серия
statistics-fewest-moves = Мин. ходов
statistics-average-time = Среднее время
statistics-best-time = Лучшее время
statistics-vegas-total = Баланс «Вегаса»
statistics-numbered = С номером
statistics-own-deck = Свои
statistics-none = –
statistics-recent = Недавние партии
statistics-empty = Здесь появится каждая сыгранная партия.
statistics-recent-key = Нажмите на проигранную или незаконченную партию, чтобы продолжить её, или на выигранную, чтобы сыграть расклад ещё раз. График рядом открывает разбор.
statistics-no-such = Таких партий нет.
statistics-more = Показать ещё
statistics-unlisted =
    { $games ->
        [one] Учтена также { $games } партия тех времён, когда Baize ещё не вёл полного списка.
        [few] Учтены также { $games } партии тех времён, когда Baize ещё не вёл полного списка.
        [many] Учтено также { $games } партий тех времён, когда Baize ещё не вёл полного списка.
       *[other] Учтено также { $games } партии тех времён, когда Baize ещё не вёл полного списка.
    }
statistics-never-winnable =
    { $deals ->
        [one] У { $deals } брошенного расклада не было решения. Такие расклады не влияют на долю побед и не прерывают серию.
        [few] У { $deals } брошенных раскладов не было решения. Такие расклады не влияют на долю побед и не прерывают серию.
        [many] У { $deals } брошенных раскладов не было решения. Такие расклады не влияют на долю побед и не прерывают серию.
       *[other] У { $deals } брошенного расклада не было решения. Такие расклады не влияют на долю побед и не прерывают серию.
    }
statistics-chart =
    { $games ->
        [one] Побед: { $won } из { $games } последней партии
        [few] Побед: { $won } из { $games } последних партий
        [many] Побед: { $won } из { $games } последних партий
       *[other] Побед: { $won } из { $games } последней партии
    }
outcome-won = Победа
outcome-peeked = Победа с подглядыванием
outcome-lost = Поражение
outcome-unfinished = Не закончена
outcome-neverWinnable = Решения не было
outcome-points = { $outcome } · счёт { $points }
outcome-earlier =
    { $tries ->
        [one] { $tries } прежняя попытка
        [few] { $tries } прежние попытки
        [many] { $tries } прежних попыток
       *[other] { $tries } прежней попытки
    }
outcome-score-reviewed =
    { $moves ->
        [one] { $moves } ход · { $time } · точность { $accuracy }
        [few] { $moves } хода · { $time } · точность { $accuracy }
        [many] { $moves } ходов · { $time } · точность { $accuracy }
       *[other] { $moves } хода · { $time } · точность { $accuracy }
    }
outcome-score =
    { $moves ->
        [one] { $moves } ход · { $time }
        [few] { $moves } хода · { $time }
        [many] { $moves } ходов · { $time }
       *[other] { $moves } хода · { $time }
    }
statistics-replay = Сыграть этот расклад ещё раз
statistics-resume = Продолжить эту партию
recent-question = Бросить текущую партию?
recent-gives-up =
    { $moves ->
        [one] В другой партии пасьянса «{ GAME($game) }» вы уже сделали { $moves } ход. Она будет считаться проигранной, пока вы не продолжите её из «Недавних партий».
        [few] В другой партии пасьянса «{ GAME($game) }» вы уже сделали { $moves } хода. Она будет считаться проигранной, пока вы не продолжите её из «Недавних партий».
        [many] В другой партии пасьянса «{ GAME($game) }» вы уже сделали { $moves } ходов. Она будет считаться проигранной, пока вы не продолжите её из «Недавних партий».
       *[other] В другой партии пасьянса «{ GAME($game) }» вы уже сделали { $moves } хода. Она будет считаться проигранной, пока вы не продолжите её из «Недавних партий».
    }
recent-confirm = Продолжить
statistics-reset = Обнулить…
statistics-reset-question = Обнулить статистику?
statistics-reset-warning =
    { $games ->
        [one] Будет стёрта { $games } партия пасьянса «{ GAME($game) }» вместе с рекордами и сериями.
        [few] Будут стёрты { $games } партии пасьянса «{ GAME($game) }» вместе с рекордами и сериями.
        [many] Будет стёрто { $games } партий пасьянса «{ GAME($game) }» вместе с рекордами и сериями.
       *[other] Будет стёрто { $games } партии пасьянса «{ GAME($game) }» вместе с рекордами и сериями.
    }
statistics-reset-way-back = Партия на столе и календарь останутся. Обнуление можно отменить в любое время.
statistics-take-back-reset = Вернуть статистику
statistics-reset-taken-back = Статистика возвращена вместе со всем, что вы сыграли с тех пор.
statistics-reset-confirm = Обнулить

progress-win-rate = Доля побед от партии к партии
progress-win-rate-key =
    { $games ->
        [one] Каждая точка — доля побед за { $games } последнюю партию на тот момент.
        [few] Каждая точка — доля побед за { $games } последние партии на тот момент.
        [many] Каждая точка — доля побед за { $games } последних партий на тот момент.
       *[other] Каждая точка — доля побед за { $games } последней партии на тот момент.
    }
progress-before-that =
    { $games ->
        [one] До этого вы выиграли { $won } из { $games } партии.
        [few] До этого вы выиграли { $won } из { $games } партий.
        [many] До этого вы выиграли { $won } из { $games } партий.
       *[other] До этого вы выиграли { $won } из { $games } партии.
    }
skill-title = Вы и тренер
skill-deals = Расклады
skill-you = Ваши победы
skill-coach = Победы тренера
skill-chart = Ваша доля побед минус доля тренера, в пунктах: { $gap }
skill-key = Тренер тоже играет каждый ваш расклад, не подглядывая и не отменяя ходов, так что везёт вам одинаково. Линия — ваша доля побед минус его доля. Ноль значит, что вы играете не хуже.
progress-accuracy = Точность
progress-accuracy-chart =
    { $games ->
        [1] В единственной разобранной партии ваша точность — { $latest }.
        [one] Средняя точность за { $games } разобранную партию — { $mean }, в последней — { $latest }.
        [few] Средняя точность за { $games } разобранные партии — { $mean }, в последней — { $latest }.
        [many] Средняя точность за { $games } разобранных партий — { $mean }, в последней — { $latest }.
       *[other] Средняя точность за { $games } разобранной партии — { $mean }, в последней — { $latest }.
    }
progress-levels = Партии по уровням
progress-level = Уровень
progress-finished = Партий
progress-no-level = Прочие
progress-mistakes = Ваши частые ошибки
progress-mistake-count =
    { $count ->
        [one] { $count } раз · как избежать
        [few] { $count } раза · как избежать
        [many] { $count } раз · как избежать
       *[other] { $count } раза · как избежать
    }
puzzles-kind = Вид ошибки
puzzles-tried = Задач
puzzles-solved = Решено сразу
progress-puzzles =
    { $puzzles ->
        [one] Решить { $puzzles } задачу из очереди
        [few] Решить { $puzzles } задачи из очереди
        [many] Решить { $puzzles } задач из очереди
       *[other] Решить { $puzzles } задачи из очереди
    }
mistake-homeTooSoon = Слишком рано в дом
mistake-passedOverAPlay = Упущенный ход
mistake-spentAGap = Зря занятый столбец
mistake-needlessCard = Зря сыгранная карта
mistake-wrongRun = Не та цепочка

daily-streak =
    { $days ->
        [0] Серии пока нет
        [one] { $days } день подряд
        [few] { $days } дня подряд
        [many] { $days } дней подряд
       *[other] { $days } дня подряд
    }
daily-streak-over = Серия прервана
daily-total =
    { $days ->
        [one] Выигран { $days } день
        [few] Выиграно { $days } дня
        [many] Выиграно { $days } дней
       *[other] Выиграно { $days } дня
    }
daily-trophy = Выиграны все дни за { $month }
daily-play = Сыграть расклад дня
daily-continue = Продолжить расклад дня
daily-again = Открыть расклад дня
daily-earlier = Предыдущий месяц
daily-later = Следующий месяц
daily-day =
    { $state ->
        [won] { $date }, победа
        [started] { $date }, партия начата
       *[fresh] { $date }
    }
