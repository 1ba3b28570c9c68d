## Analysis

study-about = Наведите на ход: будет вариант.
study-threat = Угроза?
study-why-not = А если…?
study-find-win = Найти победу
study-show-rows = Показать тройки и четвёрки
study-click-a-point = Нажмите на пункт, о котором думаете.
study-no-win = Выигрыша на шахах и полушахах здесь нет.
study-unknown = Форсированный выигрыш не найден, но очень длинный не исключён.
study-win = { $color } выигрывают за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    } при любой защите. Нажмите на любой пункт, чтобы проверить защиту от первого хода.
study-walk = Это не спасает. { $color } выиграют самое большее за { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }. Попробуйте защититься дальше.
study-walk-done = Пять в ряд. Верните ход, чтобы проверить другую защиту.
study-best-defence = Лучшая защита
study-allowed = Чёрным можно

## Review

study-review = Разобрать партию
study-review-about = Тренер оценит каждый ход, найдёт перелом в партии и объяснит его.
study-nothing-to-review = Ходов для разбора пока нет.
study-reviewing = Идёт разбор…
study-step-through = Листайте партию или нажмите на график, чтобы увидеть оценку каждого хода.
study-retry-mine = Исправить ошибки
study-retry = { $color }: ошибки
study-mistake-of = Ошибка { $number } из { $count }
study-find-better = Найдите ход лучше
study-was-played = { $color } сыграли здесь { $point } (в красной рамке). Нажмите на пункт получше.
study-not-better = Оценка тренера за этот ход: { $verdict }.
study-right = Верно!
study-try-again = Ещё раз
study-answer = Ответ
study-show-answer = Показать ответ
study-next = Далее
study-next-step = Далее
study-next-puzzle = Ещё задача
study-puzzles-added = В ваших задачах теперь ещё { $count ->
        [one] { $count } упущенный вами выигрыш
        [few] { $count } упущенных вами выигрыша
       *[many] { $count } упущенных вами выигрышей
    }.

## Puzzles and lessons

study-puzzles = Задачи
study-rating = Рейтинг { $rating }
study-count = Решено { $solved } из { $count }
study-own = Из вашей партии
study-daily = Задача дня
study-solution = Решение
study-solution-about = Его показывают камни с номерами. Разыграйте его сами или переходите дальше.
study-skip = Пропуск
study-moves-left = { $count ->
        [1] Теперь поставьте пятёрку.
        [one] Дальше: остался { $count } ход.
        [few] Дальше: осталось { $count } хода.
       *[many] Дальше: осталось { $count } ходов.
    }
study-solved = Решено
study-solved-about = С первой попытки и без подсказки.
study-comes-back = Задача вернётся в другой день, чтобы вы решили её без помощи.
study-learn = Учимся играть
study-you-play = Ваш цвет: { LOWERCASE($color) }
study-previous = Назад
