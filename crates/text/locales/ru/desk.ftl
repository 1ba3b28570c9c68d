## The study desk

desk-engine = Движок
desk-explore = База
desk-openings = Дебюты
desk-drill = Тренинг
desk-simple = Разбор и правка этой записи
desk-records = Записей: { $count }
desk-open-another = Открыть ещё…
desk-close = Закрыть эту запись
desk-merge-with = Объединить с «{ $name }»
desk-make-tree = Собрать партии в дерево
desk-save-library = Сохранить как библиотеку RenLib…
desk-merging = Объединяем…
desk-merged = Сводная библиотека
desk-tree = Дерево партий
desk-merge-failed = Эти записи нельзя объединить
desk-merge-sizes = В одной доска { $first }, а в другой — { $second }.
desk-merge-large = Дерево выйдет слишком большим, чтобы сохранить его и открыть снова.
desk-library-lossy = Библиотека RenLib не вместит всего. Сохраните запись в SGF.

## Its engine

desk-goal = Что искать
desk-goal-best = Лучшие ходы
desk-goal-defences = Все защиты
desk-goal-balance-one = Баланс: 1 ход
desk-goal-balance-two = Баланс: 2 хода
desk-goal-fifths = Пятые ходы
desk-start = Старт
desk-stop = Стоп
desk-options = Настройки движка
desk-threads = Потоки
desk-memory = Память
desk-lines = Варианты
desk-database = Архив оценок
desk-megabytes = { $count } МБ
desk-analyst = Чем анализировать
desk-beside = Wuzi и { $name }
desk-add-engine = Добавить движок…
desk-idle = Нажмите «Старт», и движок будет анализировать каждую позицию на доске, пока вы его не остановите. Оценки сохраняются на будущее.
desk-figures = глубина { $depth } · { $nodes } узл. · { $speed }/с
desk-stored = Из архива · глубина { $depth }
desk-stored-proofs = Доказательства из архива
desk-proved-lost = Доказано: все ходы проигрывают.
desk-no-move-left = Ходов для расчёта не осталось.
desk-holding = Пока держат: { $count } из { $all }
desk-playable = Годных ходов: { $count } из { $all }
desk-click = Щелчок по доске
desk-click-play = Ход
desk-click-exclude = Исключить
desk-click-only = Только
desk-all-moves = Снова считать все ходы
desk-add-line = Добавить этот вариант в запись
desk-line-added = Вариант добавлен в запись.
desk-comment = { $name }. { $color }: { $chances }, глубина { $depth }
desk-engine-refused = Движок не может анализировать эту позицию.
desk-engine-failed = Движок дал сбой или не выдал допустимого хода.
desk-engine-missing = Движок не запускается. { $cause }
desk-database-failed = Оценки не сохраняются
desk-database-newer = Этот файл записан более новой версией Wuzi, поэтому оставлен как есть.
desk-database-damaged = Этот файл повреждён. Переместите или удалите его, и будет создан новый.

## Its explorer

desk-scope = Где искать
desk-scope-open = Все открытые записи
desk-player = Игрок
desk-filters = Ещё фильтры
desk-color = Цвет игрока
desk-any-color = Любой цвет
desk-from = С даты
desk-to = По дату
desk-bad-date = Введите дату в виде 2021, 2021-11 или 2021-11-07.
desk-indexing = Индексируем…
desk-nothing-to-search = Откройте библиотеку или файл с партиями, и здесь можно будет найти любую позицию из них.
desk-not-found = Этой позиции нет ни в одной партии, даже с учётом перестановок ходов и симметрии.
desk-games = { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
desk-scores = { $color }: { $percent }
desk-results = Побед чёрных: { $black }, ничьих: { $draws }, побед белых: { $white }

## Its atlas of openings

desk-atlas = Оценка движка, узлов на позицию: { $nodes }. Числа — шансы чёрных.
desk-atlas-openings = При двух пятых ходах, как в RIF
desk-atlas-fourths = Четвёртые ходы, по лучшему пятому
desk-atlas-fifths = Лучшие пятые ходы чёрных
desk-atlas-playable = годных пятых: { $count }
desk-atlas-most-playable = годных пятых: { $count } и более
desk-atlas-missing = Этого четвёртого хода нет в атласе. Пятые ходы может оценить движок.
desk-rank-fifths = Оценить все пятые ходы
desk-take-black = взять чёрные ({ $percent })
desk-take-white = взять белые ({ $percent })
desk-offered-black = заявлено { $count }: брать чёрные
desk-offered-white = заявлено { $count }: брать белые
desk-declare = назвать { $count } ({ $percent })
desk-play-declare = ход { $point }, назвать { $count } ({ $percent })
desk-play = ход { $point }
desk-offer-ten = дать десять ({ $percent })
desk-swap = смена, а не десять пятых

## Its drills

desk-drill-about = Решайте задачи из файла или повторяйте свой репертуар по библиотеке, с позиции на доске. То, в чём вы ошиблись, вернётся вскоре и ещё раз завтра.
desk-drill-problems = Решать эти задачи
desk-drill-black = Репертуар за чёрных
desk-drill-white = Репертуар за белых
desk-drill-empty = Дальше в записи нет ходов за этот цвет. Вернитесь туда, где начинается ваш репертуар.
desk-drill-too-many = Позиций больше, чем { $count }. Начните с более позднего хода или возьмите файл поменьше.
desk-drill-count = { $done } из { $count }
desk-drill-solve = Найдите решение.
desk-drill-recall = Какой здесь ход в вашем репертуаре?
desk-drill-go-on = Верно. Дальше.
desk-drill-not-winning = Хода { $point } нет в решении, и выигрыш после него не найден. Попробуйте ещё раз.
desk-drill-not-known = Хода { $point } нет в вашем репертуаре. Попробуйте ещё раз.
desk-drill-again = Именно так. Скоро эта позиция вернётся.
desk-drill-shown = Сделайте отмеченный ход.
desk-drill-no-answer = В файле нет решения, и выигрыш не найден.
desk-drill-end = Закончить тренинг
desk-drill-done = Пройдено: { $count }. Не с первой попытки, с повтором завтра: { $missed }.
desk-drill-none-due = Сегодня здесь повторять нечего.
desk-drill-all = Повторить всё
desk-worksheet = Печать листа задач…

## Diagrams and worksheets

export-monochrome = Чёрно-белый
export-crop = Обрезать
export-caption = Подпись
export-first-numbered = Первый ход с номером
export-from-move = С { $number }-го
export-per-page = Задач на странице
export-worksheet-about = Все задачи из этого файла, с ответами в конце.
sheet-problems = Задачи
sheet-answers = Ответы
