## The ladder

opponents-title = Соперники
opponents-play = Играть
setup-suggested = { $name } (советуем)
rating-title = { $count ->
        [0] Рейтинга пока нет
        [one] Ваш рейтинг после { $count } партии
        [few] Ваш рейтинг после { $count } партий
       *[many] Ваш рейтинг после { $count } партий
    }
rating-about = По шкале Wuzi, а не федерации.
rating-none = Доиграйте партию с одним из этих соперников без подсказок, возвратов и анализа, и здесь появится ваш рейтинг.
rating-provisional = Знак вопроса исчезнет, когда партий станет больше.
rating-jumps = В первых партиях рейтинг сильно скачет.
rating-news = Рейтинг { $rating } ({ $change })

## The Classic AI

opponents-classic = Простой ИИ
opponents-classic-about = Программа из учебника, оценки которой можно менять.
opponents-import = Профиль из файла…
opponents-profiles = Профили простого ИИ
editor-about = На доске — оценка каждого пункта. Наведите, чтобы узнать причину. Щелчок ставит или убирает камень.
editor-my-profile = Мой профиль
editor-depth = Глубина
editor-candidates = Кандидаты
editor-balance = Атака { $attack }%, защита { $defence }%
editor-bad-score = Оценка фигуры «{ $shape }» должна быть целым числом от 0 до { $most }.
editor-duplicate = Копия
editor-rename = Другое имя
editor-reset = Вернуть исходные
editor-share = Сохранить в файл…
editor-delete = Удалить профиль
editor-deleted = Удалён. Его файл сохранён как { $name }
editor-clear = Очистить доску
editor-test = Испытать
editor-stop = Стоп
editor-test-about = Сыграет { $count ->
        [one] { $count } партию
        [few] { $count } партии
       *[many] { $count } партий
    } с этим соперником.
editor-unread = Не удалось прочитать профиль

## Outside engines

opponents-engines = Движки
opponents-engines-about = Любая программа с протоколом Gomocup. Она запускается с вашими правами, так что добавляйте только те, которым доверяете.
opponents-add = Добавить движок…
opponents-remove = Убрать
engine-assisted = Дебютные решения и заявки фолов за этот движок делает Wuzi: в его протоколе их нет.
engine-substituted = Ход сделан Wuzi: { $name } не умеет играть после паса или при неравном числе камней.
engine-not-added = В партии играл движок { $name }. Сначала добавьте его в разделе «Соперники».
engine-not-usable = Этот движок не подходит
engine-not-executable = Этот файл нельзя запустить. Если это программа, сделайте его исполняемым.
engine-odd-path = В пути к нему недопустимые символы. Переименуйте файл или папку.

## Watching

watch-depth = глубина { $depth }
watch-expects = { $color } ждут { $line }
watch-step = Шаг
watch-take-over = Вступить
watch-play-as = Взять { LOWERCASE($color) }
speed-slow = Медл.
speed-normal = Норма
speed-fast = Быстро
speed-full = Макс.
series-add = Ещё игрок
series-remove = Убрать
series-length = Партии
series-games-each = Партий в каждой паре
series-game = Партия { $number } из { $count }
series-over = Все партии сыграны
series-round-robin = Круговой турнир
series-continue = Продолжить серию с партии { $number }
series-standings = Таблица
series-board = Доска
series-points = Очки
series-elo = Эло
series-games = Нажмите на партию, чтобы открыть её. Эло — относительно остальных, с 95%-м доверительным интервалом.
series-no-games = Законченных партий пока нет.
