
## The coach: positions

coach-sentences = { $first } { $second }
coach-stopped = Остановлено
coach-win-in = Выигр. в { $moves }
coach-loss-in = Проигр. в { $moves }
coach-open-three = открытая тройка { $line }
coach-four = четвёрка { $line }
coach-open-four = открытая четвёрка { $line }
coach-threat-five = { $color } грозят поставить пятёрку ходом { $point }.
coach-threat-win = { $color } грозят выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начав с { $point }.
coach-threat-none = Форсированный выигрыш не найден. { $color } при своём ходе сыграли бы { $point }, их шансы — { $rate }.
coach-forbidden = В { $point } у чёрных фол: { $kind } ({ $lines }).
coach-allowed = Чёрным можно в { $point }: здесь нет ни вилки 3×3, ни вилки 4×4, ни длинного ряда.
coach-allowed-five = Ход { $point } даёт пятёрку, а она выигрывает, что бы ещё ни строил этот камень.
coach-allowed-four-three = Чёрным можно в { $point }. Одна четвёрка ({ $four }) с одной тройкой ({ $three }) — не фол.
coach-not-double = Ход { $point } похож на фол, но чёрным он разрешён.
coach-flaw-four-overline = { $line } — не четвёрка: ход { $point } даст длинный ряд, а не пятёрку.
coach-flaw-three-overline = { $line } — не открытая тройка: её четвёрка не будет открытой, ведь ход { $point } даст длинный ряд.
coach-flaw-foul = { $line } — не открытая тройка: для открытой четвёрки нужен ход { $point }, а там фол, { $kind }.
coach-flaw-five = { $line } не считается тройкой: для открытой четвёрки нужен ход { $point }, а он даёт пятёрку.
coach-flaw-blocked = { $line } — не открытая тройка: белый камень { $point } не оставляет места для открытой четвёрки.
coach-flaw-edge = { $line } — не открытая тройка: край доски не оставляет места для открытой четвёрки.

## The coach: moves

coach-verdict-best = Отлично
coach-verdict-good = Хорошо
coach-verdict-inaccuracy = Неточность
coach-verdict-mistake = Ошибка
coach-verdict-blunder = Зевок
coach-verdict-missed-win = Упущена победа
coach-verdict-forced = Вынужденно
coach-sound-best = Лучше хода нет.
coach-sound-good = Этот ход почти не уступает { $point }.
coach-sound-playable = Этот ход ничего не меняет.
coach-sound-lost = Партия уже была почти проиграна. Упорнее всего было { $point }.
coach-loses-anyway = Ход проигрывает. { $color } побеждают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Более упорной защиты нет.
coach-loses-sooner = Ход проигрывает. { $color } побеждают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Самая упорная защита — { $point }.
coach-no-choice = Иначе четвёрку не закрыть, так что партия уже была проиграна.
coach-sound-forced = Четвёрку нужно закрыть.
coach-opening = Этот камень ставится по дебютному регламенту и не оценивается.
coach-better = Лучше было { $point }.
coach-foul = Это фол: { $kind } ({ $lines }).
coach-missed-five = { $color } могли поставить пятёрку ходом { $point }.
coach-missed-fours = { $color } могли выиграть на шахах за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начав с { $point }.
coach-missed-threats = { $color } могли форсированно выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начав с { $point }.
coach-missed-trap = { $color } могли выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начав с { $point }: чёрным не закрыть шах из-за фола.
coach-ignored = Без ответа осталась { $row }. { $color } выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
coach-allows-fours = { $color } теперь выигрывают на шахах за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начиная с { $point }.
coach-allows-threats = { $color } теперь форсированно выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начиная с { $point }.
coach-allows-trap = { $color } теперь выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, начиная с { $point }: чёрным не закрыть шах из-за фола.
coach-ground = { $color } теряют шансы: было { $before }, стало { $after }.
coach-comment = { $verdict }. { $why }
coach-accuracy = { $color }: точность { $rate }
coach-lost-at = { $color } проиграли на { $number }-м ходу.

## The coach: puzzles

coach-kind-fours = Выигрыш на шахах
coach-kind-threats = Выигрыш на угрозах
coach-kind-defence = Точная защита
coach-kind-foul-trap = Ловля на фол
coach-kind-block = Закройте тройку
coach-grade-beginner = Новичок
coach-grade-easy = Легко
coach-grade-medium = Средне
coach-grade-hard = Трудно
coach-grade-very-hard = Очень трудно
coach-task-five = { $color } начинают и ставят пятёрку.
coach-task-fours = { $color } начинают и выигрывают на шахах за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, считая пятёрку.
coach-task-threats = { $color } начинают и выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, считая пятёрку. Одних шахов не хватит.
coach-task-defence = { $color } начинают. Найдите единственный ход, который не проигрывает.
coach-task-foul-trap = { $color } начинают и выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, считая пятёрку. Поймайте чёрных на фол.
coach-task-block = { $color } начинают. Найдите открытую тройку и закройте её.
coach-wrong-five = { $color } ставят пятёрку ходом { $point }.
coach-wrong-loses = { $color } отвечают { $point } и выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }.
coach-wrong-defended = { $color } отвечают { $point }, и вы уже не успеваете выиграть.
coach-wrong-no-five = Это был ваш последний ход, а пятёрки нет.
coach-hint-five = Вы можете поставить пятёрку прямо сейчас.
coach-hint-four = Ищите шах: ход, который даёт четвёрку.
coach-hint-three = Ищите полушах: ход, который даёт открытую тройку.
coach-hint-quiet = Этот ход не даёт ни четвёрки, ни открытой тройки. Он готовит удар посильнее.
coach-hint-block-four = У соперника четвёрка. Закройте её.
coach-hint-block-three = Закройте открытую тройку и проверьте, что может соперник после каждой защиты.
coach-hint-prevent = Представьте, что ходит соперник. Найдите его выигрыш и помешайте ему.
coach-hint-area = Ищите в квадрате от { $from } до { $to }.
coach-hint-move = Сыграйте { $point }.
