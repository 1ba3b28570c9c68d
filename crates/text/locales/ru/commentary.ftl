
## Commentary

remark-opening = Этот дебют называется «{ $detail }».
remark-five = Пять в ряд! Победа: { $player }.
remark-foul = Ход { $point } — фол: { $detail }.
remark-missed-five = { $player }: упущена пятёрка в { $detail }.
remark-unanswered = { $player }: без ответа остаётся { $detail }.
remark-trap = Ловушка! Закрыть можно только в { $detail }, а там фол. { $opponent } — без защиты.
remark-open-four = На доске { $detail }. { $opponent } — без защиты: оба конца не закрыть.
remark-three = Полушах: { $detail }. { $opponent } — перед выбором: закрыть или дать шах.
remark-four = Шах: { $detail }. { $opponent } — без выбора: ход только один.
remark-double-three = Вилка 3×3 в { $point }: две открытые тройки сразу!
remark-four-three = Вилка 4×3 в { $point }: четвёрка и открытая тройка сразу!
remark-double-four = Вилка 4×4 в { $point }: две четвёрки сразу!
remark-forced = { $player }: вынужденная защита от шаха.
remark-block = { $player }: { $detail } остановлена.
remark-builds = { $player }: ход { $point } работает сразу на { $detail ->
        [one] { $detail } линии
        [few] { $detail } линиях
       *[many] { $detail } линиях
    }.
commentary-title = Комментарий
commentary-details = Подробно
commentary-empty = Здесь объясняется каждый ход.
commentary-win = { $player }: доказан выигрыш за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
commentary-turn = Перелом! { $player }: шансы падают с { $before } до { $after }.
commentary-disagree = Мнения расходятся. { $player }: «Мои шансы — { $own }». { $opponent }: «Нет, { $other }».
commentary-chances = Шансы чёрных: { $rate }
guess-start = Угадать ход
guess-stop = Не угадывать
guess-ask = На очереди { $player }. Каким будет ход? Нажмите на доску.
guess-score = { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    } за { $count ->
        [one] { $count } попытку
        [few] { $count } попытки
       *[many] { $count } попыток
    }
guess-right = Точно! +{ $points }
guess-good = { $player }: ход { $point }, но ваш тренеру тоже нравится. +{ $points }
guess-wrong = { $player }: ход { $point }.
