
## The moments of a review

moment-missed-five = Пятёрка была рядом
moment-missed-five-text = У вас было четыре камня на линии. Ещё один в { $answer } выиграл бы партию.
moment-foul = Ход на фол
moment-foul-text = В { $played } у чёрных фол. Прежде чем строить два ряда сразу, посчитайте камни в них.
moment-unanswered-four = Пропущена четвёрка
moment-unanswered-four-text = У соперника ({ $opponent }) было четыре камня на линии. Четвёрку надо закрывать сразу, здесь — в { $answer }.
moment-unanswered-three = Пропущена тройка
moment-unanswered-three-text = Соперник ({ $opponent }) построил открытую тройку. Ещё камень — и четвёрку уже не остановить.
moment-unanswered-gapped-text = У соперника ({ $opponent }) была открытая тройка с дыркой. Камень в дырку — и четвёрку уже не остановить.
moment-missed-win = Шанс на победу
moment-missed-win-text = Начав с { $answer }, вы выигрывали за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, и соперник ({ $opponent }) не мог помешать.
moment-missed-open-four-text = Ход { $answer } создавал угрозу, от которой сопернику ({ $opponent }) не защититься. Дальше — пятёрка.
moment-allowed-win = Надвигалась атака
moment-allowed-win-text = После { $played } соперник ({ $opponent }) мог сыграть { $reply } и выиграть за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }. Ход { $answer } помешал бы этому.
moment-turning-point = Здесь был перелом
moment-turning-point-text = Такое заметить трудно. Тренер сыграл бы { $answer }.
moment-turning-attack-text = После { $played } соперник ({ $opponent }) начал атаку ходом { $reply }. Предвидеть её было трудно. Тренер сыграл бы { $answer }.
moment-found-win = Победная атака
moment-found-win-text = Ход { $played } выигрывал за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, и соперник ({ $opponent }) не мог помешать. Отличная находка!
moment-blocked-three = Хорошая защита
moment-blocked-three-text = Вы заметили открытую тройку и закрыли её в { $played }. Отлично!
moment-best-move = Прекрасный ход
moment-best-move-text = Тренер тоже сыграл бы { $played }.
moment-blocked-four = Как раз вовремя
moment-blocked-four-text = Вы заметили четвёрку и закрыли её в { $played }.
moment-five = Пять в ряд
moment-five-text = Вы завершили партию ходом { $played }. Отлично!
moment-sound-move = Без ошибок
moment-sound-move-text = Тренер не нашёл ошибок в ваших ходах.
moments-of = { $count ->
        [one] { $count } момент
        [few] { $count } момента
       *[many] { $count } моментов
    } этой партии
moments-move = Ход { $number }
moments-try = Ещё раз
moments-show = Показать
moments-next-stone = Дальше
moments-from-start = С начала
moments-step = Камень { $number } из { $count }
moments-click = Нажмите на пункт, куда вы пошли бы теперь.
moments-wrong = Не сюда. Посмотрите на отмеченные камни и попробуйте ещё раз.
moments-block-here = Закройте тут
moments-play-here = Ходите сюда
moments-every-move = Все ходы
moments-back = Главное
moments-other-side = { $color }: моменты

## Opening decisions

judged-swap = смена цвета
judged-keep = отказ от смены цвета
judged-third-way = отказ от выбора цвета
judged-declare = заявка на { $count ->
        [one] { $count } альтернативу
        [few] { $count } альтернативы
       *[many] { $count } альтернатив
    }
judged-offer = альтернатива { $point }
judged-offers = альтернативы пятого хода
judged-pick = выбор { $point }
judged-sound = { $color }, { $decision }: { $verdict }.
judged-fault = { $color }, { $decision }: { $verdict }. Шансы — { $after }. Лучше — { $better }: тогда было бы { $before }.
judged-lost = { $color } проиграли партию в дебюте. Причина — { $decision }.

## Themes and habits

theme-make-five = Пять в ряд
theme-block-four = Защита от шаха
theme-straight-three = Прямые тройки
theme-diagonal-three = Тройки по диагонали
theme-gapped-three = Тройки с дыркой
theme-open-four = Открытые четвёрки
theme-four-three = Вилки 4×3
theme-double-three = Вилки 3×3
theme-double-four = Вилки 4×4
theme-fouls = Фолы
theme-quiet-move = Паузы и тихие ходы
habits-title = { $count ->
        [1] В последней партии
        [one] За { $count } последнюю партию
        [few] За последние { $count } партии
       *[many] За последние { $count } партий
    }
habits-practise = Повторить: { $theme }
habit-make-five = Вы { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    } не заметили свою пятёрку.
habit-block-four = Вы не закрыли { $count ->
        [one] { $count } четвёрку
        [few] { $count } четвёрки
       *[many] { $count } четвёрок
    }.
habit-straight-three = Вы пропустили { $count ->
        [one] { $count } открытую тройку
        [few] { $count } открытые тройки
       *[many] { $count } открытых троек
    } по горизонтали или вертикали.
habit-diagonal-three = Вы пропустили { $count ->
        [one] { $count } тройку
        [few] { $count } тройки
       *[many] { $count } троек
    } по диагонали.
habit-gapped-three = Вы пропустили { $count ->
        [one] { $count } тройку
        [few] { $count } тройки
       *[many] { $count } троек
    } с дыркой.
habit-four-three = Вы упустили { $count ->
        [one] { $count } победную вилку
        [few] { $count } победные вилки
       *[many] { $count } победных вилок
    } 4×3.
habit-fouls = Вы { $count ->
        [one] { $count } раз
        [few] { $count } раза
       *[many] { $count } раз
    } пошли на фол.

## Choosing puzzles, and the rush

puzzles-theme = Тема
puzzles-any-theme = Все темы
puzzles-grade = Сложность
puzzles-any-grade = Мой уровень
puzzles-none = Таких задач нет. Выберите другую тему, правила или сложность.
puzzles-streak = { $count ->
        [1] 1 день
        [one] { $count } день подряд
        [few] { $count } дня подряд
       *[many] { $count } дней подряд
    }
rush-title = Штурм задач
rush-start = Штурм
rush-about = Решите как можно больше задач за три минуты. Три ошибки — и штурм окончен.
rush-solved = Решено
rush-lives = { $count ->
        [0] Попыток нет
        [one] Ещё { $count } попытка
        [few] Ещё { $count } попытки
       *[many] Ещё { $count } попыток
    }
rush-best = Ваш рекорд: { $count }
rush-over = Вы решили { $count ->
        [one] { $count } задачу
        [few] { $count } задачи
       *[many] { $count } задач
    }
rush-new-best = Новый личный рекорд!
rush-wrong = Не сюда
rush-again = Ещё раз
rush-stop = Стоп
