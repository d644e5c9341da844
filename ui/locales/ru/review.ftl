### Russian, model-translated.

review-title = Разбор
review-working = Разбираем ваши ходы…
fall-slip = Сильнее всего шансы упали на ходу { $number }: это неточность.
fall-mistake = Сильнее всего шансы упали на ходу { $number }: это ошибка.
fall-blunder = Сильнее всего шансы упали на ходу { $number }: это грубая ошибка.
fall-card = Сильнее всего шансы упали, когда вы открыли { CARD($card, case: "acc") }.
fall-cards = Сильнее всего шансы упали из-за карт, открытых ходом { $number }.
fall-points = Больше всего очков вам стоил ход { $number }.
    .cards = Больше всего очков вам стоили карты, открытые ходом { $number }.

story-wellPlayed = Отличная игра: вы победили без единой ошибки.
story-won = И всё же вы выиграли.
story-won-back = Позже шансы вернулись, так что партию решило не это.
story-no-mistake = Настоящих ошибок у вас не было.
story-slipped-away = Решающего хода или карты в этой партии не было.
story-slips =
    { $points ->
        [one] Всего на своих ходах вы потеряли { $points } пункт.
        [few] Всего на своих ходах вы потеряли { $points } пункта.
        [many] Всего на своих ходах вы потеряли { $points } пунктов.
       *[other] Всего на своих ходах вы потеряли { $points } пункта.
    }
story-other-slips =
    { $points ->
        [one] На остальных ходах вы потеряли ещё { $points } пункт.
        [few] На остальных ходах вы потеряли ещё { $points } пункта.
        [many] На остальных ходах вы потеряли ещё { $points } пунктов.
       *[other] На остальных ходах вы потеряли ещё { $points } пункта.
    }
story-wasted =
    { $moves ->
        [one] Вы могли сэкономить { $moves } ход.
        [few] Вы могли сэкономить { $moves } хода.
        [many] Вы могли сэкономить { $moves } ходов.
       *[other] Вы могли сэкономить { $moves } хода.
    }
story-hardDeal = Серьёзных ошибок не было: просто шансы были невелики, и дело не в какой-то одной карте.
story-neverWinnable = Дело не в вас: у этого расклада не было решения.
story-stillOpen = Партия не проиграна: шансы на победу ещё есть — { $chance }.
hindsight-adviserWins = Не подглядывая, тренер этот расклад выигрывает.
hindsight-adviserLoses = Не подглядывая, тренер этот расклад проигрывает.

review-graph = Ваши шансы ход за ходом
    .points = Ожидаемый счёт ход за ходом
review-key-move = Ошибка
review-key-find = Находка
review-key-luck = Случай
review-key-wasted = Лишний ход
review-moments = Ключевые моменты
review-place =
    { $moves ->
        [one] После хода { $at }, всего { $moves } ход.
        [few] После хода { $at }, всего { $moves } хода.
        [many] После хода { $at }, всего { $moves } ходов.
       *[other] После хода { $at }, всего { $moves } хода.
    }
review-points = Ожидаемый счёт был около { $chance }.
review-points-luck = Дело случая: ожидаемый счёт изменился с { $from } на { $to }.
review-chance = Шансы составляли { $chance }.

grade-slip = Ход { $number }, неточность.
grade-mistake = Ход { $number }, ошибка.
grade-blunder = Ход { $number }, грубая ошибка.
find-title = Ход { $number }, хорошая находка.
find-saved =
    { $points ->
        [one] Это отняло бы { $points } пункт.
        [few] Это отняло бы { $points } пункта.
        [many] Это отняло бы { $points } пунктов.
       *[other] Это отняло бы { $points } пункта.
    }
review-chance-after = После этого шансы — { $chance }.
review-wasted = Ход { $number } был лишним: партия приходит к той же позиции и без него.
review-stopped = Здесь вы остановились, но игру можно было продолжить.
review-showed = Ход { $number } открыл { CARD($cards, case: "acc") }.
review-bad-luck = Не повезло: шансы упали с { $from } до { $to }.
review-good-luck = Повезло: шансы выросли с { $from } до { $to }.

review-earlier = Предыдущий момент
review-later = Следующий момент
review-try = Переиграть отсюда
