### Russian, model-translated.

card =
    { $form ->
        [gender]
            { $rank ->
                [1] m
                [11] m
                [13] m
               *[other] f
            }
       *[other] { rank } { suit }
    }
rank =
    { $case ->
        [acc]
            { $rank ->
                [1] туза
                [2] двойку
                [3] тройку
                [4] четвёрку
                [5] пятёрку
                [6] шестёрку
                [7] семёрку
                [8] восьмёрку
                [9] девятку
                [10] десятку
                [11] валета
                [12] даму
               *[13] короля
            }
        [gen]
            { $rank ->
                [1] туза
                [2] двойки
                [3] тройки
                [4] четвёрки
                [5] пятёрки
                [6] шестёрки
                [7] семёрки
                [8] восьмёрки
                [9] девятки
                [10] десятки
                [11] валета
                [12] дамы
               *[13] короля
            }
       *[nom]
            { $rank ->
                [1] туз
                [2] двойка
                [3] тройка
                [4] четвёрка
                [5] пятёрка
                [6] шестёрка
                [7] семёрка
                [8] восьмёрка
                [9] девятка
                [10] десятка
                [11] валет
                [12] дама
               *[13] король
            }
    }
suit =
    { $suit ->
        [clubs] треф
        [diamonds] бубен
        [hearts] червей
       *[spades] пик
    }
pile =
    { $form ->
        [to]
            { $role ->
                [stock] в колоду
                [waste] в сброс
                [foundation] в дом { suit }
                [finished] в собранную масть { $number }
                [cell] в ячейку { $number }
                [freeCell] в свободную ячейку { $number }
               *[column] в столбец { $number }
            }
        [from]
            { $role ->
                [stock] из колоды
                [waste] из сброса
                [foundation] из дома { suit }
                [finished] из собранной масти { $number }
                [cell] из ячейки { $number }
                [freeCell] из свободной ячейки { $number }
               *[column] из столбца { $number }
            }
       *[title]
            { $role ->
                [stock] Колода
                [waste] Сброс
                [foundation] Дом { suit }
                [finished] Собранная масть { $number }
                [cell] Ячейка { $number }
                [freeCell] Свободная ячейка { $number }
               *[column] Столбец { $number }
            }
    }
game-klondike-1 = Косынка (по одной)
    .short = По одной
game-klondike-3 = Косынка (по три)
    .short = По три
game-agnes-bernauer = Агнес Бернауэр
    .short = Агнес
game-freecell = Свободная ячейка
    .short = Ячейка
game-spider-1 = Паук (1 масть)
    .short = Паук 1
game-spider-2 = Паук (2 масти)
    .short = Паук 2
game-spider-4 = Паук (4 масти)
    .short = Паук 4
deal =
    { $form ->
        [title]
            { $kind ->
                [daily] Расклад дня, { $date }
                [winnable] Решаемый № { $number }
                [easy] Лёгкий № { $number }
                [medium] Средний № { $number }
                [hard] Трудный № { $number }
                [deck] Свой расклад
               *[random] Расклад № { $number }
            }
       *[other]
            { $kind ->
                [daily] расклад дня за { $date }
                [winnable] решаемый расклад № { $number }
                [easy] лёгкий расклад № { $number }
                [medium] средний расклад № { $number }
                [hard] трудный расклад № { $number }
                [deck] ваш расклад
               *[random] расклад № { $number }
            }
    }
part-settings = настройки
part-seat = отметка о последней открытой партии
part-savedGame =
    { $daily ->
        [true] сохранённый расклад дня в пасьянсе «{ GAME($game) }»
       *[false] сохранённая партия в пасьянсе «{ GAME($game) }»
    }
part-history = часть вашей истории
part-statistics = некоторые партии пасьянса «{ GAME($game) }»
part-daysWon = календарь пасьянса «{ GAME($game) }»

key-Ctrl = Ctrl
key-Cmd = Cmd
key-Shift = Shift
key-Enter = Enter
key-Return = Return
key-Escape = Esc
key-Space = Пробел

app-name = Baize
language-name = Русский
sentences = { $first } { $second }
card-title = { CAPITAL(CARD($card)) }
card-in-pile = { CAPITAL(CARD($card)) }, { PILE($pile, form: "title") }
deal-title = { DEAL($deal, form: "title") }
close = Закрыть
dismiss = Скрыть
back = Назад
take-back = Откатить
back-to-game = К моей партии

bar-label = Действия
bar-change-game = Пасьянсы, уровни и номера раскладов
bar-deal-kind =
    { $kind ->
        [daily] День · { $date }
        [winnable] Решаемый
        [easy] Лёгкий
        [medium] Средний
        [hard] Трудный
        [deck] Свой
       *[random] Расклад
    }
bar-today = Сегодняшний расклад
    .won = Сегодняшний расклад выигран: открыть календарь
bar-moves = Ходы
bar-time = Время
bar-score = Очки
bar-run = За раз
bar-preview = Просмотр
bar-practice = Практика
bar-paused = Пауза
action-new = Новая
    .full = Новая игра
action-restart = Заново
action-undo = Назад
action-redo = Вперёд
action-hint = Совет
action-pause = Пауза
action-resume = Продолжить
action-finish = Собрать
    .full = Собрать пасьянс
action-coach = Тренер
action-review = Разбор
    .full = Разобрать партию
action-menu = Меню
with-keys = { $name } ({ $keys })

welcome-question = Добро пожаловать! Как будем играть?
welcome-classic = Классика
    .note = Любые расклады, простые советы
welcome-helpful = С помощью
    .note = Решаемые расклады, советы мастера, ранний сбор
    .chosen = Новые расклады будут решаемыми. Остальное — в настройках.
tip-sendHome = Двойное касание сукна или правый щелчок отправляет в дом все карты, которые уже не нужны.
    .offer = Попробовать
tip-coach = Тренер покажет лучший ход, причём не подглядывая.
    .offer = Спросить
tip-winnable = Не всякий расклад сходится. Baize может сдавать только решаемые.
    .offer = Выбрать
tip-daily = На каждый день есть решаемый расклад, один для всех.
    .offer = Сыграть
tip-earlyFinish = Осталось только листать колоду. «Ранний сбор» доиграет за вас.
    .offer = Включить

why-notOnTop = Из этой стопки можно взять только верхнюю карту.
why-notARun = Карты сверху лежат не по порядку: сначала уберите их.
why-notOneSuit = Целиком переносится только цепочка одной масти.
why-rankOnly = На { CARD($on, case: "acc") } ложится только { RANK($rank) }.
why-noRank = { CAPITAL(CARD($card, case: "acc")) } можно положить только на { RANK($rank, case: "acc") } или в пустой столбец.
why-onlyColumns = Карты можно класть только в столбец. Собранная масть уходит сама.
why-gapBeforeDeal = Перед сдачей положите карту в каждый пустой столбец.
why-staysHome = В этом пасьянсе карты из дома не возвращаются.
why-takesNothing = Карты можно класть только в столбец или в дом.
why-oneInACell = В свободную ячейку можно положить только одну карту, и только из столбца.
why-tooLong =
    { $most ->
        [one] Сейчас за раз можно перенести только { $most } карту. Свободные ячейки и пустые столбцы позволяют переносить больше.
        [few] Сейчас за раз можно перенести только { $most } карты. Свободные ячейки и пустые столбцы позволяют переносить больше.
        [many] Сейчас за раз можно перенести только { $most } карт. Свободные ячейки и пустые столбцы позволяют переносить больше.
       *[other] Сейчас за раз можно перенести только { $most } карты. Свободные ячейки и пустые столбцы позволяют переносить больше.
    }
why-gap =
    { $isDealt ->
        [true] В этом раскладе в пустой столбец можно положить только { RANK($rank, case: "acc") }.
       *[false] В пустой столбец можно положить только короля.
    }
why-column = На { CARD($on, case: "acc") } ложится только { CARD($cards, list: "or") }.
why-nothingBuilds = На { CARD($on, case: "acc") } ничего положить нельзя.
why-foundation = Сначала в дом нужно положить { CARD($card, case: "acc") }.
why-oneAtATime = В дом карты кладут по одной.
why-noPlace = { CAPITAL(CARD($card)) } ложится только на { CARD($cards, case: "acc", list: "or") }.
why-needsGap = Для { CARD($card, case: "gen") } нужен пустой столбец.

notice-restarted = Партия начата заново.
notice-gave-up =
    { $moves ->
        [one] { CAPITAL(DEAL($deal)) } брошен после { $moves } хода.
        [few] { CAPITAL(DEAL($deal)) } брошен после { $moves } ходов.
        [many] { CAPITAL(DEAL($deal)) } брошен после { $moves } ходов.
       *[other] { CAPITAL(DEAL($deal)) } брошен после { $moves } хода.
    }
notice-set-aside =
    { $moves ->
        [one] { CAPITAL(DEAL($deal)) } отложен после { $moves } хода.
        [few] { CAPITAL(DEAL($deal)) } отложен после { $moves } ходов.
        [many] { CAPITAL(DEAL($deal)) } отложен после { $moves } ходов.
       *[other] { CAPITAL(DEAL($deal)) } отложен после { $moves } хода.
    }
notice-gave-way = Ради неё брошен { DEAL($deal) } — он теперь в «Недавних партиях».
notice-to-beat =
    { $moves ->
        [one] Результат соперника: { $moves } ход, { $time }.
        [few] Результат соперника: { $moves } хода, { $time }.
        [many] Результат соперника: { $moves } ходов, { $time }.
       *[other] Результат соперника: { $moves } хода, { $time }.
    }
notice-ignored-keys = Эта часть ссылки не распознана и пропущена: { $keys }
notice-left-daily = Эта партия ждала вас, а расклад дня сохранён. Чтобы сдать новые карты, ещё раз нажмите «Новая».
notice-taken-back = Ваша партия снова на столе.
notice-none-safe = { CAPITAL(CARD($card)) } ещё может пригодиться на своём месте. Нажмите на эту карту, чтобы всё же отправить её в дом.
notice-none-home = Пока ни одну карту нельзя отправить в дом.
notice-spent = Колода исчерпана: это был последний круг.
notice-copied = Скопировано.
notice-not-copied = Буфер обмена недоступен. Вот текст: { $text }
notice-sound-on = Звук включён.
notice-sound-off = Звук выключен.
notice-only-looking = Сейчас вы смотрите другую позицию.
notice-picking = Ищем расклад вашего уровня…
    .cancel = Отмена
notice-making-puzzle = Ищем задачу…
notice-no-puzzle = На этот раз задачи не нашлось. Попробуйте ещё раз.
notice-agnes = Дома начинаются с базовой карты, а за королём идёт туз. Каждая сдача накрывает ячейки, так что сначала освободите их.
    .offer = Правила
clock-running = Время пошло.
clock-paused = Пауза.
saving-failing = Игра не сохраняется: нет места или доступа. Можно играть дальше, Baize будет пробовать снова.
saving-newerData = Игра не сохраняется: ваши партии записаны более новой версией и останутся нетронутыми. Обновите Baize.
saving-otherCopy = Игра не сохраняется: открыта другая копия Baize, и партии хранит она.

score-is = Счёт: { $points }.
score-total = Текущий баланс «Вегаса»: { $points }.
score-none = В этой партии очки не показываются.
deck-no-record = Партия со своим раскладом учитывается отдельно и в рекорды не идёт.

win-title = Победа!
win-deal = { GAME($game) } · { DEAL($deal, form: "title") }
win-record = Рекорд
win-best = Рекорд: { $value }
win-to-beat = Цель: { $value }
win-beats = Лучше, чем { $value }
win-led = Эта партия началась с ходов из ссылки, поэтому рекорда не даёт.
win-peeked = Этот расклад подсмотрен: победа засчитана, но без рекорда.
win-play-again = Ещё раз
win-copy = Копировать итог
win-share = Поделиться
win-comparing = Тренер пробует этот расклад…
review-accuracy = Точность { $accuracy }
win-adviser-lost = Не подглядывая, тренер этот расклад проиграл.
win-adviser-won =
    { $moves ->
        [one] Не подглядывая, тренер выиграл за { $moves } ход.
        [few] Не подглядывая, тренер выиграл за { $moves } хода.
        [many] Не подглядывая, тренер выиграл за { $moves } ходов.
       *[other] Не подглядывая, тренер выиграл за { $moves } хода.
    }
win-coach-beaten =
    { $moves ->
        [one] Вы обошли его на { $moves } ход.
        [few] Вы обошли его на { $moves } хода.
        [many] Вы обошли его на { $moves } ходов.
       *[other] Вы обошли его на { $moves } хода.
    }

result-game = Baize: { GAME($game) }, { DEAL($deal) }.
result-daily = Baize: { GAME($game) }, { $date }, расклад дня.
result-won =
    { $moves ->
        [one] Победа за { $moves } ход, время { $time }.
        [few] Победа за { $moves } хода, время { $time }.
        [many] Победа за { $moves } ходов, время { $time }.
       *[other] Победа за { $moves } хода, время { $time }.
    }
result-passes =
    { $passes ->
        [one] Ограничение: { $passes } круг.
        [few] Ограничение: { $passes } круга.
        [many] Ограничение: { $passes } кругов.
       *[other] Ограничение: { $passes } круга.
    }
result-help-none = Без помощи.
result-help-hints = С советами.
result-help-advice = С рекомендациями тренера.
result-help-peeked = С подглядыванием в закрытые карты.
result-code = Чтобы сыграть, вставьте это в Baize:

table-label = Стол
table-base = База
table-deals-left =
    { $deals ->
        [one] ×{ $deals }
        [few] ×{ $deals }
        [many] ×{ $deals }
       *[other] ×{ $deals }
    }
table-passes-left =
    { $passes ->
        [one] { $passes } круг
        [few] { $passes } круга
        [many] { $passes } кругов
       *[other] { $passes } круга
    }
table-rank-order = База — { RANK($base) }. Порядок карт в доме: { RANK($ranks, list: "plain") }.

pile-empty = { PILE($pile, form: "title") }, пусто
pile-empty-takes = { PILE($pile, form: "title") }, пусто, можно положить { RANK($rank, case: "acc") }
pile-empty-stock = { PILE($pile, form: "title") }, пусто. Перевернуть сброс
pile-deals-left =
    { $deals ->
        [one] { PILE($pile, form: "title") }, осталась { $deals } сдача
        [few] { PILE($pile, form: "title") }, осталось { $deals } сдачи
        [many] { PILE($pile, form: "title") }, осталось { $deals } сдач
       *[other] { PILE($pile, form: "title") }, осталось { $deals } сдачи
    }
pile-passes-left =
    { $passes ->
        [one] { $label }. Остался { $passes } круг
        [few] { $label }. Осталось { $passes } круга
        [many] { $label }. Осталось { $passes } кругов
       *[other] { $label }. Осталось { $passes } круга
    }
pile-spent = { PILE($pile, form: "title") }, исчерпана
pile-cards =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } карта
        [few] { PILE($pile, form: "title") }, { $cards } карты
        [many] { PILE($pile, form: "title") }, { $cards } карт
       *[other] { PILE($pile, form: "title") }, { $cards } карты
    }
pile-cards-hidden =
    { $cards ->
        [one] { PILE($pile, form: "title") }, { $cards } карта, закрытых: { $hidden }
        [few] { PILE($pile, form: "title") }, { $cards } карты, закрытых: { $hidden }
        [many] { PILE($pile, form: "title") }, { $cards } карт, закрытых: { $hidden }
       *[other] { PILE($pile, form: "title") }, { $cards } карты, закрытых: { $hidden }
    }

play-new-deal = Карты разложены.
play-opened =
    { $moves ->
        [one] { GAME($game) }, { DEAL($deal) }, сделан { $moves } ход.
        [few] { GAME($game) }, { DEAL($deal) }, сделано { $moves } хода.
        [many] { GAME($game) }, { DEAL($deal) }, сделано { $moves } ходов.
       *[other] { GAME($game) }, { DEAL($deal) }, сделано { $moves } хода.
    }
play-jumped = На столе позиция другого хода.
play-drew = Из колоды: { CARD($card) }.
play-recycled = Сброс перевёрнут.
play-dealt = Карты сданы.
play-draw-undone = Карты вернулись в колоду.
play-showing = На виду: { CARD($cards) }.
play-moved =
    { $others ->
        [0] { CAPITAL(CARD($card)) } — { PILE($to, form: "to") }.
        [one] { CAPITAL(CARD($card)) } и ещё { $others } карта — { PILE($to, form: "to") }.
        [few] { CAPITAL(CARD($card)) } и ещё { $others } карты — { PILE($to, form: "to") }.
        [many] { CAPITAL(CARD($card)) } и ещё { $others } карт — { PILE($to, form: "to") }.
       *[other] { CAPITAL(CARD($card)) } и ещё { $others } карты — { PILE($to, form: "to") }.
    }
play-move-undone =
    { $others ->
        [0] Ход отменён: { CARD($card) } — обратно { PILE($to, form: "to") }.
        [one] Ход отменён: { CARD($card) } и ещё { $others } карта — обратно { PILE($to, form: "to") }.
        [few] Ход отменён: { CARD($card) } и ещё { $others } карты — обратно { PILE($to, form: "to") }.
        [many] Ход отменён: { CARD($card) } и ещё { $others } карт — обратно { PILE($to, form: "to") }.
       *[other] Ход отменён: { CARD($card) } и ещё { $others } карты — обратно { PILE($to, form: "to") }.
    }
play-turned-up =
    { CARD($card, form: "gender") ->
        [m] Открылся { CARD($card) }.
       *[f] Открылась { CARD($card) }.
    }
play-gathered =
    { $suits ->
        [one] Собрана { $suits } масть.
        [few] Собраны { $suits } масти.
        [many] Собрано { $suits } мастей.
       *[other] Собрано { $suits } масти.
    }
play-more-home =
    { $cards ->
        [one] Ещё { $cards } карта — в дом.
        [few] Ещё { $cards } карты — в дом.
        [many] Ещё { $cards } карт — в дом.
       *[other] Ещё { $cards } карты — в дом.
    }
play-holding = В руке { CARD($card) }. Можно положить { PILE($piles, form: "to", list: "or") }.
play-does-not-fit = Эту карту нельзя положить { PILE($pile, form: "to") }.
play-put-back = Карта вернулась на место.
play-no-move = Для { CARD($card, case: "gen") } хода нет.
play-not-home-yet = { CAPITAL(CARD($card, case: "acc")) } пока нельзя положить в дом.
play-nothing-to-draw = Листать больше нечего.
play-can-finish = Пасьянс уже можно собрать: нажмите A.
play-hint =
    { $move ->
        [draw] Совет: возьмите из колоды.
        [home] Совет: положите { CARD($card, case: "acc") } в дом.
        [onto] Совет: положите { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }, { PILE($from, form: "from") } { PILE($to, form: "to") }.
       *[gap] Совет: положите { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }

reason-goesHome = Эту карту можно положить в дом.
reason-turnsUpCard = Так откроется новая карта.
reason-uncovers = Так освободится { CARD($card) }.
reason-freesForFoundation = Так { CARD($card) } сможет уйти в дом.
reason-leavesGap = Так освободится столбец.
reason-joinsSuit = Карта ляжет на свою масть, и цепочка станет длиннее.
reason-fillsGapToDeal = Так заполнится пустое место: перед сдачей в каждом столбце должна быть карта.
reason-leavesWaste = Так в игру войдёт карта из сброса.
reason-leavesCell = Так карта уйдёт из ячейки.
reason-stockHasPlay = Листайте: в колоде есть подходящая карта.
reason-looksThroughStock = Так вы увидите больше карт колоды и ничего не потеряете.
reason-dealsNewCards = Придут новые карты, а других полезных ходов сейчас нет.
reason-nothingBeforeDeal = Сдавайте: полезных ходов не осталось.

number-empty = Сначала введите номер расклада.
number-notADigit = В номере расклада могут быть только цифры, а «{ $found }» — не цифра.
number-negative = Номер расклада не может быть отрицательным.
number-misplacedSeparator = Номер расклада — целое число, а «{ $found }» здесь не разделяет тысячи.
number-tooLarge = Слишком большое число: номер последнего расклада — { $last }.
number-tooLong = Слишком длинно для номера расклада.

deck-size =
    { $count ->
        [one] Для этого пасьянса нужна { $count } карта.
        [few] Для этого пасьянса нужно { $count } карты.
        [many] Для этого пасьянса нужно { $count } карт.
       *[other] Для этого пасьянса нужно { $count } карты.
    }
deck-short =
    { $cards ->
        [one] В вашем раскладе не хватает { $cards } карты.
        [few] В вашем раскладе не хватает { $cards } карт.
        [many] В вашем раскладе не хватает { $cards } карт.
       *[other] В вашем раскладе не хватает { $cards } карты.
    }
deck-missing = Не введены: { CARD($cards, list: "plain") }.
    .some = Среди недостающих: { CARD($cards, list: "plain") }.
deck-extra = Лишние: { CARD($cards, list: "plain") }.

file-unreadable = Не удалось прочитать файл.
file-tooLarge = Файл слишком велик: резервная копия занимает не больше { $size }.
file-empty = Файл пуст.
file-notText = Файл не текстовый, а значит, это не резервная копия Baize.
file-tooDeep =
    { $limit ->
        [one] В файле больше { $limit } уровня вложенности: в резервных копиях так не бывает.
        [few] В файле больше { $limit } уровней вложенности: в резервных копиях так не бывает.
        [many] В файле больше { $limit } уровней вложенности: в резервных копиях так не бывает.
       *[other] В файле больше { $limit } уровня вложенности: в резервных копиях так не бывает.
    }
file-cutShort = Файл обрывается. Попробуйте скопировать его ещё раз.
file-notJson = В файле ошибка JSON: строка { $line }, столбец { $column }.
file-notBaize = Этот файл — не резервная копия Baize.
file-quotedNumbers = Другая программа заключила числа в этом файле в кавычки. Экспортируйте его из Baize ещё раз.
file-newer = Файл создан более новой версией Baize. Обновите приложение и повторите импорт.
file-damaged = Часть файла повреждена: { PART($part) }.
file-damaged-at = Часть файла повреждена: { PART($part) }, там, где написано «{ $found }».
file-nothing-changed = Ничего не изменилось.

trouble-malformed = Не получилось: запрос не распознан.
trouble-illegalMove = Так ходить нельзя.
trouble-unavailable = Сейчас это невозможно.
trouble-historyFull = Больше ходов в одной партии Baize сохранить не может. Отмените несколько или начните заново.
trouble-unknownGame = Проверьте название: такого пасьянса в Baize нет.
trouble-notADay = Проверьте дату: она пишется в виде 2026-12-25.
trouble-dayToCome = Этот день ещё не наступил.
trouble-dayAndDealDiffer = Дата и номер относятся к разным раскладам. Укажите что-то одно.
trouble-badMove = Ход { $number } из ссылки, «{ $text }», сделать нельзя. Ничего не изменилось.
trouble-notACard = «{ $text }» — не карта. Укажите латиницей достоинство, а затем масть, например 7H, 10D или Q♠.
trouble-boardInPlay = Это не начальная позиция. Свободные ячейки должны быть пусты, в первых четырёх столбцах должно быть по семь карт, а в остальных — по шесть.
trouble-deckTooLong = Слишком длинно для расклада.
trouble-badPasses = Ограничить круги можно только в «Косынке», до 1, 2 или 3, и только не в раскладе дня.
trouble-twoDeals = В ссылке есть и свой расклад, и номер или дата. Укажите что-то одно.
trouble-movesWithoutDeal = В ссылке есть ходы, но не указан расклад.
trouble-badCode = Ссылка обрезана или изменена. Скопируйте её ещё раз целиком.
trouble-tooLongForLink = В этой партии слишком много ходов для ссылки. Экспортируйте копию.
trouble-gameGone = Этой партии больше нет среди недавних.
trouble-gameDamaged = Запись ходов повреждена, поэтому партию не открыть.
trouble-host = Не получилось: система отказала. Если вы сохраняли файл, выберите другое место.
trouble-searchFailed = Поиск не запустился или прервался.
trouble-retry = Повторить
trouble-not-loaded = Не удалось загрузить часть Baize. Проверьте подключение и попробуйте ещё раз.
trouble-reload = Перезагрузить
trouble-unexpected = Что-то пошло не так. Если это повторится, закройте Baize и откройте снова.
trouble-bad-link = Не удалось открыть этот расклад.
damage-total = Сохранённые данные были повреждены. Исправной копии не нашлось, поэтому Baize начинает с чистого листа. Повреждённый файл сохранён отдельно.
damage-partial = Сохранённые данные были повреждены. Восстановлено всё, кроме следующего: { PART($lost) }. Повреждённый файл сохранён отдельно.
damage-mended = Сохранённые данные были повреждены. Восстановлена последняя исправная копия; пропасть мог разве что последний ход. Повреждённый файл сохранён отдельно.
