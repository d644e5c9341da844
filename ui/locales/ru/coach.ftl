### Russian, model-translated.

coach-title = Тренер
coach-questions = Спросить тренера
ask-advice = Оценка
ask-whyNot = А если?
ask-peek = Подглядеть
ask-solution = Решение
ask-canWin = Ещё можно выиграть?
ask-winningMove = Показать выигрышный ход
ask-mistake = Где была ошибка?
ask-watch = Посмотреть решение
ask-timeline = Ходы

peek-will-mark = Ответ учитывает закрытые карты. Расклад будет отмечен как подсмотренный: победа засчитается, но без рекорда.
peek-is-marked = Ответ учитывает закрытые карты. Расклад уже подсмотрен: победа засчитается, но без рекорда.
peek-will-mark-deal = Решение учитывает закрытые карты. Ваша победа останется, но после просмотра новая победа в этом раскладе не даст рекорда.
peek-nothing-hidden = В этом пасьянсе нет закрытых карт, так что эти ответы не считаются подглядыванием.
coach-is-won = Партия выиграна. Откройте разбор или пролистайте ходы.

advice-terms = Тренер судит только по картам, которые вы видели, поэтому рекорды засчитываются.
advice-ask = Как лучше пойти?
advice-no-way = Тренер не видит, как играть дальше.
advice-ways = Ходы на выбор
advice-best = Лучший ход.
advice-other = Другой ход.
advice-show-plan = Показать весь план
why-not-choose = Почему не так? Выберите любой ход и узнайте его шансы и цену. Ход не будет сделан.
chance-certain = Верная победа: { $chance }.
chance-excellent = Отличные шансы: { $chance }.
chance-good = Хорошие шансы: { $chance }.
chance-even = Шансы примерно равны: { $chance }.
chance-poor = Шансов мало: { $chance }.
chance-slim = Шансов почти нет: { $chance }.
chance-none = Отсюда выиграть уже нельзя.
chance-points = Ожидаемый итог — около { $points }.
chance-under = меньше { $share }
chance-over = больше { $share }
stock-map = Карты колоды по порядку.
    .reach = Из колоды можно достать: { CARD($cards, case: "acc") }.
goal-turnUp = Цель: открыть карту { PILE($pile, form: "from") }.
goal-lastHidden = Цель: открыть последнюю закрытую карту { PILE($pile, form: "from") }.
goal-look = Цель: посмотреть колоду дальше.
goal-deal = Цель: подготовиться к следующей сдаче.
goal-win = Цель: выиграть партию.
goal-points = Цель: отправить в дом больше карт.
goal-onward = Цель: продвинуть игру.
via-empties = По пути уберите все карты { PILE($pile, form: "from") }.
via-joins = Положите { CARD($card, case: "acc") } на свою масть.
via-finishes = Соберите масть.
not-this =
    { $move ->
        [draw] Не берите из колоды.
        [home] Не кладите { CARD($card, case: "acc") } в дом.
        [onto] Не кладите { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Не кладите { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
weighed-good = Этот ход не хуже или почти не хуже лучшего: { $chance }.
weighed-worse = Так шансы — { $after }, а после лучшего хода — { $before }.
    .points = Так итог — около { $after }, а после лучшего хода — { $before }.
drawback-takesPlace = Этот ход занимает { CARD($on, case: "acc") } — единственное место для { CARD($card, case: "gen") }.
    .unseen = Этот ход занимает { CARD($on, case: "acc") } — единственное место для { CARD($card, case: "gen") }, когда эта карта откроется.
drawback-fillsGap = Этот ход занимает единственный пустой столбец, нужный для { CARD($card, case: "gen") }.
    .unseen = Этот ход занимает единственный пустой столбец, а он может понадобиться для { CARD($card, case: "gen") }.
drawback-fillsLastCell = Этот ход занимает последнюю свободную ячейку, нужную для { CARD($card, case: "gen") }.
drawback-goesHomeEarly = Тогда { CARD($card, case: "acc") } не на что будет положить.
    .unseen = Тогда { CARD($card, case: "acc") } не на что будет положить, когда эта карта откроется.
drawback-covers = Этот ход накрывает { CARD($card, case: "acc") }, а эта карта нужна в доме.
drawback-buries = Этот ход накрывает { CARD($card, case: "acc") }, хотя эту карту можно было сыграть.
drawback-putsOutOfReach = Тогда в колоде уже не добраться до { CARD($card, case: "gen") }.
drawback-leavesOutOfReach = Так в колоде не добраться до { CARD($card, case: "gen") }, а лучший ход это позволяет.
drawback-digsShallower = Сначала открывайте карты { PILE($pile, form: "from") }: там закрытых больше.
drawback-spendsGap = Этот ход занимает пустой столбец, а лучший его сохраняет.
drawback-mixesSuits = Этот ход смешивает две масти, а лучший кладёт эту карту на свою.
drawback-splitsRun = Этот ход разрывает цепочку одной масти.
drawback-dealsTooSoon = Этот ход накрывает все столбцы, хотя ещё можно продвинуться.
drawback-unknown = Так выигрывают реже.

dead-title = Партия окончена.
dead-why = Никакие ходы уже не откроют новую карту и не приведут к победе.
    .points = Никакие ходы уже не откроют новую карту и не принесут очков.
practice-title = Практика.
practice-terms = Здесь ничего не засчитывается, а ваша партия ждёт вас.
practice-won = Так пасьянс сходится. Ваша партия ждёт вас.
practice-was = После хода из вашей партии было { $chance }.
practice-back-to-review = К разбору
puzzle-open = Найдите ход получше.
puzzle-solved = Решено.
puzzle-missed = Мимо.
puzzle-own = Здесь вы ошиблись в одной из своих партий.
puzzle-made-up = Здесь напрашивается неверный ход.
puzzle-going = Пока без потерь: продолжайте.
puzzle-comes-back = Эта задача вернётся через несколько дней.
puzzle-show-answer = Показать ответ
puzzle-next = Следующая задача

coach-thinking = Тренер думает…
coach-stop = Стоп
coach-winnable = Да. Эту партию ещё можно выиграть.
coach-no-mistake = Нигде. Эту партию ещё можно выиграть.
coach-lost = Нет. Из этой позиции уже не выиграть.
coach-no-winning-move = Такого хода нет: из этой позиции уже не выиграть.
peek-unknown = За это время выяснить не удалось.
peek-gave-up = Выяснить не удалось даже самым долгим поиском.
coach-think-longer = Подумать ещё
coach-never-winnable = Дело не в вас. Этот расклад не сошёлся бы ни при какой игре.
coach-follow = Сделать ход
coach-rewind = Вернуться сюда
coach-adds-moves =
    { $moves ->
        [0] не добавит ходов
        [one] добавит { $moves } ход
        [few] добавит { $moves } хода
        [many] добавит { $moves } ходов
       *[other] добавит { $moves } хода
    }
coach-moves-left =
    { $moves ->
        [one] Ещё { $moves } ход
        [few] Ещё { $moves } хода
        [many] Ещё { $moves } ходов
       *[other] Ещё { $moves } хода
    }

coach-advice =
    { $move ->
        [draw] Возьмите из колоды.
        [home] Положите { CARD($card, case: "acc") } в дом.
        [onto] Положите { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Положите { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
move-columns = { CAPITAL(PILE($from, form: "from")) } { PILE($to, form: "to") }.
coach-later =
    { $move ->
        [draw] Позже возьмите из колоды.
        [home] Позже положите { CARD($card, case: "acc") } в дом.
        [onto] Позже положите { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Позже положите { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
better-move =
    { $move ->
        [draw] Лучше всего взять из колоды.
        [home] Лучше всего положить { CARD($card, case: "acc") } в дом.
        [onto] Лучше всего положить { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Лучше всего положить { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
better-draws =
    { $draws ->
        [1] Лучше всего взять из колоды один раз.
        [one] Лучше всего взять из колоды { $draws } раз.
        [few] Лучше всего взять из колоды { $draws } раза.
        [many] Лучше всего взять из колоды { $draws } раз.
       *[other] Лучше всего взять из колоды { $draws } раза.
    }
coach-then =
    { $move ->
        [draw] Затем возьмите из колоды.
        [home] Затем положите { CARD($card, case: "acc") } в дом.
        [onto] Затем положите { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Затем положите { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
coach-winning =
    { $move ->
        [draw] Чтобы выиграть, возьмите из колоды.
        [home] Чтобы выиграть, положите { CARD($card, case: "acc") } в дом.
        [onto] Чтобы выиграть, положите { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Чтобы выиграть, положите { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
coach-losing =
    { $move ->
        [draw] Партию погубил { $number }-й ход: вы взяли из колоды.
        [home] Партию погубил { $number }-й ход: { CARD($card) } в дом.
        [onto] Партию погубил { $number }-й ход: { CARD($card) } на { CARD($onto, case: "acc") }.
       *[gap] Партию погубил { $number }-й ход: { CARD($card) } { PILE($to, form: "to") }.
    }
coach-losing-back =
    { $back ->
        [1] Партию погубил последний ход:
        [one] Партия была проиграна { $back } ход назад:
        [few] Партия была проиграна { $back } хода назад:
        [many] Партия была проиграна { $back } ходов назад:
       *[other] Партия была проиграна { $back } хода назад:
    } { $move ->
        [draw] вы взяли из колоды.
        [home] { CARD($card) } в дом.
        [onto] { CARD($card) } на { CARD($onto, case: "acc") }.
       *[gap] { CARD($card) } { PILE($to, form: "to") }.
    }
coach-you-played =
    { $move ->
        [draw] Дальше вы взяли из колоды.
        [home] Дальше вы положили { CARD($card, case: "acc") } в дом.
        [onto] Дальше вы положили { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Дальше вы положили { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }
review-played =
    { $move ->
        [draw] Вы взяли из колоды.
        [home] Вы положили { CARD($card, case: "acc") } в дом.
        [onto] Вы положили { CARD($card, case: "acc") } на { CARD($onto, case: "acc") }.
       *[gap] Вы положили { CARD($card, case: "acc") } { PILE($to, form: "to") }.
    }

reason-winsGame = Этот ход выигрывает партию.
reason-finishesSuit = Так вы соберёте масть.
reason-buildsFoundation = На столе эта карта больше не нужна.
reason-freesToMove = Так можно будет переложить { CARD($card, case: "acc") }.
reason-uncoversPlace = Так освободится { CARD($on) }, куда ляжет { CARD($card) }.
reason-emptiesColumn = Так освободится столбец для { CARD($card, case: "gen") }.
reason-freesCell = Так освободится ячейка для { CARD($card, case: "gen") }.
reason-makesPlace = Так появится место для { CARD($card, case: "gen") }.
reason-bringsBackToHold = Карта вернётся из дома, и на неё ляжет { CARD($card) }.
reason-clearsCellBeforeDeal = Так карта уйдёт из ячейки, пока её не накрыла сдача.
reason-regroupsStock = Так на следующем круге сверху окажутся другие карты.
reason-drawsTowards =
    { $draws ->
        [1] Так откроется { CARD($card) }.
        [one] До { CARD($card, case: "gen") } листать { $draws } раз.
        [few] До { CARD($card, case: "gen") } листать { $draws } раза.
        [many] До { CARD($card, case: "gen") } листать { $draws } раз.
       *[other] До { CARD($card, case: "gen") } листать { $draws } раза.
    }
reason-dealsCard = Так придёт { CARD($card) }.
reason-keepsWinning = Это следующий шаг к победе.
reason-safeToFoundation = Риска нет: класть на эту карту уже ничего не придётся.
reason-buildsTowards = Следом сможет пойти { CARD($card) }.
reason-bringsIntoReach = Так в колоде можно будет добраться до { CARD($card, case: "gen") }.
reason-preparesToTurnUp = Потом можно будет переложить { CARD($card, case: "acc") } и открыть новую карту.
reason-preparesToClearCell = Так вы успеете сыграть { CARD($card, case: "acc") } до следующей сдачи.

line-position = Позиция
line-progress = { $at } из { $last }
line-latest = Дальше вы ещё не играли.
line-solved = И пасьянс сошёлся. Ваша партия осталась как была.
line-starts-back =
    { $moves ->
        [one] Решение начинается на { $moves } ход раньше, когда партия ещё не была проиграна.
        [few] Решение начинается на { $moves } хода раньше, когда партия ещё не была проиграна.
        [many] Решение начинается на { $moves } ходов раньше, когда партия ещё не была проиграна.
       *[other] Решение начинается на { $moves } хода раньше, когда партия ещё не была проиграна.
    }
line-step-back = Шаг назад
line-step-on = Шаг вперёд
line-play = Смотреть
line-pause = Пауза
line-play-from-here = Играть отсюда

glance-chance = Тренер: шансы { $chance }
glance-winnable = Выйдет
    .spoken = Подглядывание: выйдет, выиграть можно
glance-lost = Тупик
    .spoken = Тренер: тупик, выиграть нельзя
glance-unknown = Неясно
    .spoken = Тренер: неясно
