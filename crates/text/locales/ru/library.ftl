## Files

file-new = Новая запись
file-open = Открыть…
file-recent = Недавние
file-save = Сохранить
file-save-as = Сохранить как…
file-export = Экспорт…
file-print = Печать…
file-copy = Копировать позицию
file-copied = Позиция скопирована. Ctrl+V открывает скопированную.
file-printing = Бланк партии откроется в программе для PDF.
file-records = Записи партий
file-all = Все файлы
file-saved = Сохранено как { $name }
file-saved-in-library = Сохранено в «Моих партиях»
file-exported = Экспортировано не всё
file-unread = Не удалось открыть
file-unpasted = Это не позиция и не партия
file-warnings = Открыто с замечаниями
file-unwritten = Не удалось сохранить
file-unwritten-about = Файл { $path } не записан; прежний, если он был, не изменился. { $cause }
file-read-only = Файл { $name } только для чтения. Выберите другое имя.
file-reading = Открываем { $name }…
file-writing = Сохраняем { $name }…
file-exists = Файл { $path } уже есть. Чтобы заменить его, введите имя полностью.
file-no-dialog = Не удалось показать окно выбора файла. Установите xdg-desktop-portal или zenity.
file-no-viewer = Программа для PDF не открылась
file-no-viewer-about = Бланк партии готов. Для печати откройте этот файл:
file-unsaved = Сохранить изменения?
file-unsaved-about = В записи на доске анализа есть несохранённые изменения.
file-discard = Сбросить
file-recovered = Несохранённые изменения восстановлены.
quit-menu = Выйти из Wuzi
quit-saving = Сохранение…
quit-waiting = Файл ещё не готов
quit-waiting-about = Wuzi закроется, как только файл будет готов.
quit-dialog-open = Окно выбора файла ещё открыто.
quit-stay = Не выходить
quit-now = Выйти без него
quit-unwritten = Сохранено не всё
quit-unwritten-about = Если выйти сейчас, пропадут последние изменения в { $count ->
        [one] { $count } файле
        [few] { $count } файлах
       *[many] { $count } файлах
    }. Пока Wuzi работает, попытки сохранения продолжаются.
quit-anyway = Всё же выйти
encoding-unicode = Юникод
encoding-simplified-chinese = Китайская упрощённая
encoding-traditional-chinese = Китайская традиционная
encoding-japanese = Японская
encoding-korean = Корейская
encoding-central-european = Центральная Европа
encoding-cyrillic = Кириллица
encoding-western = Западная Европа
encoding-baltic = Балтийская
export-title = Экспорт
export-picture = Как рисунок
export-record = Как запись
export-png-about = Изображение этой позиции.
export-svg-about = Рисунок этой позиции, чёткий в любом размере.
export-gif-about = Анимация партии до этой позиции.
export-pdf-about = Бланк партии до этой позиции: игроки, ходы и комментарии.
export-sgf-about = Основной формат Wuzi. Сохраняет всё.
export-psq-about = Для Piskvork: главный вариант без комментариев.
export-lib-about = Для RenLib: варианты и комментарии, без игроков.
export-ccgc-about = Для чемпионата Китая среди игровых программ: игроки, результат и ходы.
export-txt-about = Главный вариант текстом, например h8i9j10.

## The viewer

viewer-title = Доска анализа
viewer-untitled = Новая запись
viewer-file = Файл
viewer-encoding = Кодировка
viewer-rule-assumed = Правила не указаны
viewer-rule-assumed-about = В записи не указаны правила, поэтому выбраны «{ $rule }». Их можно сменить над вкладками.
viewer-edit = Правка
viewer-games = Партии
viewer-analyse = Анализ
viewer-review = Разбор
viewer-autoplay = Автопоказ
viewer-start = Старт
viewer-no-moves = Нажмите на доску, чтобы сделать ход, или откройте запись в меню «Файл».
viewer-set-up = Правка
viewer-to-move = { $color } ходят
viewer-comment = Комментарий к позиции
viewer-promote = Поднять
viewer-delete = Удалить
viewer-undo = Отмена
viewer-redo = Повтор
viewer-tool = Щелчок по доске ставит или убирает
viewer-tool-move = Ход
viewer-side = Чей ход
viewer-rotate = Поворот
viewer-mirror = Зеркало
viewer-event = Турнир
viewer-date = Дата
viewer-result = Итог
viewer-search = Поиск в { $count ->
        [one] { $count } партии
        [few] { $count } партиях
       *[many] { $count } партиях
    }
viewer-play-computer = Играть отсюда
viewer-play-friend = С другом
viewer-cannot-play = Отсюда партию не начать
player-me = Я

## My games

library-title = Мои партии
library-search = Поиск: игрок, турнир или дата
library-any-kind = Все партии
library-any-rule = Все правила
library-any-result = Любой итог
library-won = Победа
library-lost = Проигрыш
library-unfinished = Отложена
library-moves = { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[many] { $count } ходов
    }
library-loading = Просматриваем ваши партии…
library-empty = Здесь сохраняются все партии, которые вы играете или смотрите.
library-no-match = Таких партий нет.
library-unreadable = В папке не удалось прочитать { $count ->
        [one] { $count } файл
        [few] { $count } файла
       *[many] { $count } файлов
    }. Почему?
library-open = Открыть
library-continue = Доиграть
library-cannot-continue = Эту партию нельзя продолжить
library-deleted = Удалено. «Отмена» вернёт партию.
library-failed = Не получилось
library-results = Ваши результаты
library-legend = В–П–Н
library-no-results = Здесь появится ваш счёт с каждым соперником.
