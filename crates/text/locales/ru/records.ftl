
## Problems in a file

record-at = { $place }: { $cause }
record-list = { $first }, { $second }
record-game = партия { $number }
record-line = строка { $number }
record-move = ход { $number }
cause-not-found = файл не существует
cause-denied = доступ к файлу запрещён
cause-io = файл не читается ({ $text })
cause-empty = файл пуст
cause-unknown-format = это не запись партии ни в одном из известных Wuzi форматов
cause-no-game = в файле нет партий
cause-over-megabytes = файл больше допустимых { $count } МБ
cause-over-games = в файле больше { $count ->
        [one] { $count } партии
        [few] { $count } партий
       *[many] { $count } партий
    }
cause-over-nodes = в файле больше { $count ->
        [one] { $count } узла
        [few] { $count } узлов
       *[many] { $count } узлов
    }
cause-over-depth = вариант длиннее { $count ->
        [one] { $count } узла
        [few] { $count } узлов
       *[many] { $count } узлов
    }
cause-over-game-memory = партия заняла бы больше { $count } МБ памяти
cause-over-file-memory = файл занял бы больше { $count } МБ памяти
cause-over-variations = у хода больше { $count ->
        [one] { $count } варианта
        [few] { $count } вариантов
       *[many] { $count } вариантов
    }
cause-over-comment = комментарий или ссылка длиннее { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }
cause-over-field = имя или другое поле длиннее { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }
cause-over-label = подпись длиннее { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }
cause-over-properties = у узла больше { $count ->
        [one] { $count } свойства или значения
        [few] { $count } свойств или значений
       *[many] { $count } свойств или значений
    }
cause-over-stone-changes = в варианте ставится или снимается больше { $count ->
        [one] { $count } камня
        [few] { $count } камней
       *[many] { $count } камней
    }
cause-cut-short = файл обрывается посреди партии
cause-unclosed = следующая партия начинается раньше, чем закрыта эта
cause-no-ending = после ходов нет результата, поэтому часть ходов могла пропасть
cause-unexpected = фрагмент «{ $text }» не на своём месте
cause-no-value = у свойства { $text } нет значения
cause-bad-value = у { $text } недопустимое значение
cause-other-game = тип игры { $text } — не «пять в ряд»
cause-bad-size = размер «{ $text }» — не доска со стороной от 5 до 22 пунктов
cause-bad-point = пункта «{ $text }» нет на этой доске
cause-occupied = пункт { $text } занят
cause-stray-text = фрагмент «{ $text }» не относится к партии
cause-damaged-text = часть символов повреждена
cause-bad-xml = ошибка в XML ({ $text })
cause-bad-xml-plain = ошибка в XML
cause-newer-version = версия RenLib { $text } новее, чем 3.4
cause-wrong-count = ходов в файле заявлено { $declared }, а записано { $found }
cause-trailing-bytes = после последнего хода ещё { $count ->
        [one] { $count } байт
        [few] { $count } байта
       *[many] { $count } байт
    }
cause-size-guessed = размер не указан, а ходы не помещаются на 15×15, поэтому взята доска { $count }×{ $count }
cause-zero-based = пункты, похоже, нумеруются с 0, а не с 1, и прочитаны так
cause-winner-unknown = победитель указан по месту за столом, а его цвет неизвестен
cause-more-warnings = и ещё { $count ->
        [one] { $count } замечание
        [few] { $count } замечания
       *[many] { $count } замечаний
    }
cause-stray-points = непонятно, относятся ли к доске пункты в «{ $text }»
cause-unclear-divider = между пунктами стоит «{ $text }», так что это может быть не один вариант
cause-unclear-colors = указанные цвета не подходят ни для ходов по очереди, ни для отдельных списков сторон
cause-unclear-lines = строки могут быть одной партией или несколькими: запишите каждую партию в одну строку и разделите их пустой строкой
cause-unclear-labels = две строки могут быть партиями или камнями сторон: подпишите их «Black» и «White» или «Game 1» и «Game 2»
cause-lines-as-games = строки могут быть одной партией, но каждая прочитана как отдельная
cause-wrong-number = номер { $count } идёт не по порядку, возможно, пропущен ход
cause-unclear-numbers = непонятно, какие из этих чисел — строки, какие — столбцы и откуда идёт счёт
cause-empty-link = в ссылке нет ходов, а по ссылкам Wuzi не переходит
cause-unclear-link = пункты в ссылке записаны в неизвестном Wuzi виде
cause-cut-link = ссылка, похоже, обрезана или разбита на строки
cause-bad-diagram = на диаграмме не вся квадратная доска, или у текста другая кодировка
cause-bad-cell = знак «{ $text }» на диаграмме — не камень и не пустой пункт
cause-unclear-letters = чёрными могут быть и x, и o: добавьте строку вроде «x = black»
cause-black-letter = знак «{ $text }» принят за чёрные: для верности добавьте строку вроде «x = black»
cause-bad-json = ошибка в JSON ({ $text })
cause-bad-json-plain = ошибка в JSON
cause-control-characters = в тексте есть управляющие символы: уберите коды цветов или выберите кодировку, если это UTF-16
cause-bad-entry = элемент { $count } — не позиция
cause-transpositions-cut = перестановок ходов слишком много, поэтому позиция продолжена только там, где встретилась впервые
effect-game-skipped = { $problem }. Партия пропущена.
effect-rest-skipped = { $problem }. Всё дальнейшее пропущено.
effect-part-skipped = { $problem }. Эта часть пропущена.
effect-nothing = { $problem }.

## Formats, and what they cannot hold

format-sgf = SGF
format-psq = Партия Piskvork
format-rec = Партия Gomotur
format-lib = Библиотека RenLib
format-pos = Файл позиции
format-playok = Партии PlayOK
format-rif = База renju.net
format-moves = Строка ходов
format-ccgc = Запись чемпионата игровых программ
format-sav = Партия Yixin-Board
format-db = База Yixin или Rapfi
format-bdt = Партии ShowRenju
format-json = Набор задач
format-stones = Списки камней
format-diagram = Текстовая диаграмма
format-link = Ссылка
write-read-only = Этот формат Wuzi открывает, но не записывает.
write-library-size = Библиотека RenLib хранит только доски 15×15, а не { $size }.
write-ccgc-size = Запись чемпионата хранит только доски 15×15, а не { $size }.
loss-sentence = В этом формате не сохраняются: { $list }.
loss-list = { $first }; { $second }
loss-other-games = партии после первой
loss-variations = варианты
loss-after-pass = пас и ходы после него
loss-after-set-up = камни, расставленные посреди партии, и ходы после них
loss-set-up = расставленные камни (записаны как ходы)
loss-turn-order = ходы вне очереди (перед каждым вставлен пас)
loss-pass-word = пасы (записаны словом «pass», другие программы могут его не понять)
loss-passes = пасы
loss-board-size = размер доски
loss-comments = комментарии
loss-marks = метки
loss-labels = подписи
loss-players = игроки
loss-result = результат
loss-rule = правила
loss-details = турнир, дата и прочие сведения
loss-clocks = показания часов
loss-decisions = смены цвета и альтернативы
loss-unknown = свойства SGF из других программ
loss-encoding = кодировка текста (UTF-8, старые программы могут её исказить)

## Editing, and going back to a table

edit-off-board = Этот пункт за пределами доски.
edit-too-deep = Более длинный вариант в файл не поместится.
edit-too-wide = Больше вариантов этого хода в файл не поместится.
resume-not-from-table = Продолжить можно только партию, сохранённую в Wuzi.
resume-finished = Эта партия окончена.
resume-departs = На { $number }-м ходу запись нарушает собственные правила.
start-size = Для игры нужна квадратная доска со стороной от 9 до 20 пунктов.
start-renju-size = В рэндзю играют на доске 15×15.
start-time = На часах должно быть не меньше секунды и не больше суток.
start-finished = В этой позиции партия уже окончена.
start-stone = Камень в { $point } поставить нельзя.
start-protocol = После расставленной позиции дебютный регламент невозможен.

## A recorded game

recorded-unfinished = Нет результата
recorded-draw = Ничья
recorded-win = { $winner } выиграли
recorded-win-resign = { $winner } выиграли: соперник сдался
recorded-win-time = { $winner } выиграли по времени
recorded-win-forfeit = { $winner } выиграли технически
recorded-comment-won = { $name }: победа. { $reason }
recorded-comment-lost = { $name }: поражение. { $reason }
recorded-comment-draw = Ничья. { $reason }
recorded-computer = С компьютером
recorded-two-players = Вдвоём
recorded-watched = Просмотр
recorded-lan = По сети
recorded-problem = Задача
recorded-swap = Смена цвета
recorded-keep = Без смены
recorded-third-way = Выбор цвета отложен
recorded-declare = Заявлено альтернатив: { $count }
recorded-offers = Альтернативы пятого хода: { $points }
recorded-chose-ten = Выбраны десять альтернатив пятого хода
recorded-ten-offers = Десять альтернатив пятого хода: { $points }

## The game sheet

sheet-title = Запись партии
sheet-moves = Ходы
sheet-comments = Комментарии
sheet-pass = Пас
sheet-start = Начало
sheet-problem = Задача { $number }
sheet-to-move = { $color } ходят
sheet-solution = Решение: { $title }
sheet-round = Тур { $round }
sheet-page = Страница { $number } из { $count }
sheet-too-long = В бланке вышло бы больше { $count ->
        [one] { $count } страницы
        [few] { $count } страниц
       *[many] { $count } страниц
    }.
sheet-failed = Не удалось создать рисунок ({ $text }).
sheet-failed-plain = Не удалось создать рисунок.

## Errors of the operating system

oserror-not-found = Такого файла или папки нет.
oserror-exists = Это имя уже занято.
oserror-is-folder = Это папка, а не файл.
oserror-not-folder = Часть пути не является папкой.
oserror-bad-name = Имя слишком длинное или недопустимое.
oserror-busy = Занято другой программой.
oserror-memory = Не хватает памяти.
oserror-timed-out = Время ожидания истекло.
oserror-address-in-use = Адрес уже используется.
oserror-address-unavailable = У этого компьютера нет такого адреса.
oserror-unreachable = Нет доступа к сети.
oserror-refused = В соединении отказано.
oserror-disconnected = Соединение потеряно.
oserror-invalid = Данные повреждены или неверны.
oserror-incomplete = Данные неполные.
oserror-too-large = Файл слишком велик.
oserror-code = Система сообщила об ошибке { $code }.
oserror-unknown = Система сообщила об ошибке.

## Why a parser refused a stored file

damage-sentence = Он повреждён ({ $cause }).
damage-missing-field = нет поля «{ $text }»
damage-unknown-field = неизвестное поле «{ $text }»
damage-unknown-value = неизвестное значение «{ $text }»
damage-duplicate = поле указано дважды
damage-bad-value = значение неверного типа или вне допустимых пределов
damage-incomplete = он обрывается раньше времени
damage-not-text = это не текст в UTF-8
damage-syntax = ошибка синтаксиса
damage-invalid = недопустимое содержимое
