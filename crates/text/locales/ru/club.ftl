
## The room

club-boards = Доски
club-tournament = Турнир
club-lesson = Урок
club-members = Ученики
club-your-name = Кто я?
club-return = К моей партии
club-look-after = Управление комнатой
club-pause-all = Пауза всем
club-resume-all = Снять паузу
club-paused = Ведущий приостановил все партии
club-paused-about = Часы остановлены.
club-announce = Объявить
club-announcement = Объявление для всех
club-announcement-about = Оно появится на всех экранах, даже во время партий.
club-sat-out = Игроков нечётное число, и в этот раз вы отдыхаете.
club-table = Стол { $number }
club-board = Доска { $number }
club-move = Ход { $number }
club-won = Победа: { $name }
club-link-lost = Нет связи { $time }
club-table-menu = Ещё: { $name }
club-add-time = { $name }: добавить { $minutes } мин
club-declare-winner = { $name }: присудить победу
club-declare-draw = Присудить ничью
club-decide = Присудить
club-decide-about = Если партия идёт, она сразу закончится с этим результатом.
club-is-silenced = Без чата
club-silence = Запретить чат
club-unsilence = Вернуть чат
club-rename = Другое имя…
club-change-name = Сменить имя…
club-new-name = Новое имя
club-new-name-about = Его увидят все в комнате.
club-give-seat = Это { $name }
club-give-seat-about = { $other } продолжит под именем { $name }, с тем же местом за столом и в турнире.
club-give = Вернуть место
club-name-needed = Сначала введите имя, чтобы вас узнали остальные.
denial-silenced = Ведущий отключил вам чат.
denial-name-taken = Это имя уже занято.
denial-name-fixed = Сменить ваше имя может только ведущий.
denial-wrong-pin = Неверный PIN.
denial-claim-refused = Ведущий не разрешил взять это имя.
denial-in-tournament = Сначала партии турнира.
denial-list-full = Больше мест нет.
denial-playing = Сначала доиграйте партию.

## The projector

club-project = Проектор
club-project-board = Доску на проектор
club-all-boards = Все доски
club-project-hint = Esc — назад
club-no-games = Партий пока нет.
club-page = { $number } из { $count }

## A game that the host arranges

club-arrange = Начать партию…
club-arrange-title = Начать партию
club-who-plays = Кто играет
club-everyone = Все, по парам
club-two-people = Двое
club-first-player = Первый игрок (чёрные)
club-second-player = Второй игрок (белые)
club-from-position = С позиции на доске анализа
club-handicap = Камни форы у чёрных
club-unequal-clocks = Разное время
club-first-clock = Время первого игрока
club-second-clock = Время второго игрока
club-choose-rules = Выбрать правила…

## The tournament

club-no-tournament = Проведите турнир по швейцарской или круговой системе. Участвуют все в комнате, остальных можно добавить позже.
club-new-tournament = Новый турнир…
club-tournament-name = Название
club-format = Система
club-swiss = Швейцарская
club-round-robin = Круговая
club-rounds = Туры
club-tie-breaks = При равенстве очков решает
club-tie-break = Показатель { $number }
club-no-tie-break = Больше ничего
club-buchholz = Бухгольц
club-sonneborn-berger = Бергер
club-direct-encounter = Личная встреча
club-late-half-points = Опоздавшим ½ очка за пропущенный тур
club-create = Создать турнир
club-regulations = Туры и показатели…
club-close-tournament = Удалить турнир
club-close-tournament-about = Его таблица пропадёт: если она нужна, сначала сохраните её. Партии и рейтинги останутся.
club-remove-it = Удалить
club-tournament-menu = Печать и прочее
club-show = Показать
club-players = Игроки
club-player-count = { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }
club-round = Тур { $number }
club-round-of = тур { $number } из { $count }
club-pairings = Пары
club-cross-table = Таблица
club-first-seat-short = Ч
club-second-seat-short = Б
club-cross-table-about = В каждом туре: номер соперника, «Ч» у начинающего или «Б» у второго игрока, и очки. + и − означают неявку.
club-points = Очки
club-wins = Победы
club-draws = Ничьи
club-losses = Пораж.
club-not-entered = Не в турнире
club-not-in-lobby = Не в комнате
club-enter = Записать
club-add-player = Новый игрок…
club-new-entrant = Добавить игрока
club-new-entrant-about = Игрок без компьютера играет на обычной доске, а результат вносите вы.
club-present = Участвует
club-absent = Отсутствует
club-excused = Пропуск за ½ очка
club-withdrawn = Вне турнира
club-ready-to-pair = В разделе «Игроки» можно записать опоздавших и отметить отсутствующих.
club-pair-round = Жеребьёвка тура { $number }
club-pair-again = Пары заново
club-start-round = Начать тур { $number }
club-draft-about = Чтобы изменить пары, нажмите на два имени: они поменяются местами.
club-flaw-repeat = { $name } и { $other } уже встречались.
club-flaw-bye = { $name } уже не впервые без пары.
club-flaw-seat = { $name } слишком часто начинает одним цветом.
club-flaw-more = И ещё { $count }.
club-flaw-about = «Пары заново» даст лучшую из возможных жеребьёвок.
club-open-games = Ещё { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    } без результата.
club-click-result = Нажмите на результат, чтобы внести или исправить его.
club-click-name = Нажмите на имя, чтобы отметить отсутствие, снять или переименовать игрока.
club-on-screen = На экране
club-wooden = Обычная доска
club-bye = Без пары, 1 очко
club-half-bye = Пропуск, ½ очка
club-rest = Отдыхает
club-bye-short = своб.
club-did-not-come = Неявка: { $name }
club-neither-came = Неявка обоих
club-replay = Переиграть
club-correct-about = Результат { $result } будет заменён, таблица и рейтинги пересчитаны.
club-winner = Турнир окончен. Первое место: { $name }.
club-your-game = Ваш соперник — { $name }, доска { $number }.
club-your-wooden = Ваш соперник — { $name }, обычная доска { $number }.
club-your-bye = В этом туре вы без пары и получаете очко.
club-your-wait = Вы в турнире. Следующая партия начнётся сама.
club-your-place = Турнир окончен. Ваше место: { $place } из { $count }.
club-pairings-pdf = Пары в PDF…
club-pairings-csv = Пары в CSV…
club-cross-table-pdf = Таблица в PDF…
club-cross-table-csv = Таблица в CSV…
club-games-sgf = Все партии в SGF…
club-games-missing = Партий, которых нет на этом компьютере, а значит, и в файле: { $count }.
club-column-board = Доска
club-column-first = Первый игрок
club-column-second = Второй игрок
club-column-result = Итог
club-column-number = №
club-column-name = Имя
club-column-place = Место
club-column-round = Т{ $number }
club-column-date = Дата
club-column-reviewed = Разобрано партий
club-column-missed = Упущено: { $theme }

## Members

club-no-members = Список вести не обязательно. С ним ученики выбирают своё имя на любом компьютере, а вы видите рейтинг и отчёт по каждому.
club-add-member = Новый ученик…
club-new-member = Добавить ученика
club-new-member-about = Список хранится на этом компьютере от занятия к занятию.
club-add = Добавить
club-import = Импорт CSV…
club-export = Экспорт
club-spreadsheets = Таблицы в формате CSV
club-members-csv = Ученики в CSV…
club-history = История
club-history-csv = История в CSV…
club-admission = Чтобы взять имя, ученик
club-admission-open = Выбирает его
club-admission-pin = Вводит PIN
club-admission-approval = Просит меня
club-rating = Рейтинг
club-results = { $won ->
        [one] { $won } победа
        [few] { $won } победы
       *[many] { $won } побед
    }, { $drawn ->
        [one] { $drawn } ничья
        [few] { $drawn } ничьи
       *[many] { $drawn } ничьих
    }, { $lost ->
        [one] { $lost } поражение
        [few] { $lost } поражения
       *[many] { $lost } поражений
    }
club-practise = Повторить: { $theme }
club-is-here = Здесь
club-habits = { $count ->
        [0] Разобранных партий пока нет
        [1] Упущено в последней партии
        [one] Упущено за { $count } последнюю партию
        [few] Упущено за последние { $count } партии
       *[many] Упущено за последние { $count } партий
    }
club-no-habits = Пока ничего.
club-show-pin = Показать PIN
club-pin = PIN { $pin }
club-new-pin = Новый PIN
club-all-members = Все ученики
club-delete = Удалить
club-delete-title = Удалить ученика { $name }?
club-delete-about = Рейтинг, история и типичные ошибки ученика будут удалены, как и записи партий на этом компьютере. Отменить это нельзя.
club-who-are-you = Кто вы?
club-who-are-you-about = Выберите своё имя, чтобы партии засчитывались вам. Гости могут сразу открыть «Доски».
club-you-are = Вы — { $name }
club-you-are-about = Если это не так, выберите другое имя.
club-claim-waits = { $name }: ждём разрешения
club-claim-waits-about = Запрос отправлен ведущему.
club-claims = { $other } просит имя { $name }.
club-allow = Разрешить
club-your-pin = Ваш PIN
club-your-pin-about = Если вы его забыли, оставьте поле пустым: запрос уйдёт ведущему.
club-import-failed = Никто не добавлен
club-import-title = Добавить { $count ->
        [one] { $count } ученика
        [few] { $count } учеников
       *[many] { $count } учеников
    }?
club-import-changed = Пронумерованы или сокращены, чтобы не путать: { $name }
club-import-known = Уже в списке и оставлены как есть: { $count }
club-import-nothing-new = Все из этого файла уже есть в списке.
club-import-empty = В файле нет имён.
club-import-no-heading = Непонятно, в каком столбце имена. Напишите над ним «Имя» и сохраните файл ещё раз.
club-import-too-long = Список вмещает не больше { $count ->
        [one] { $count } ученика
        [few] { $count } учеников
       *[many] { $count } учеников
    }.
club-import-open-quote = Имя в строке { $row } занимает несколько строк. Может быть, не закрыта кавычка?
club-import-no-name = В строке { $row } нет имени.
club-import-rating = Рейтинг в строке { $row } должен быть целым числом от 0 до 4000.
club-import-pin = { $name }: PIN длиннее { $count ->
        [one] { $count } символа
        [few] { $count } символов
       *[many] { $count } символов
    }.
club-import-not-text = Это не текст CSV. В редакторе таблиц выберите «Сохранить как», затем «CSV UTF-8».

## Lessons

club-lesson-idle = Урок на общей доске
club-lesson-idle-about = Доска анализа появится на всех экранах с вашими метками и комментариями. Откройте на ней любую запись или партию ученика либо отправьте позицию как задание.
club-lesson-live = Ваша доска на всех экранах
club-lesson-live-about = После урока ученики снова увидят задания. Те, кто играет, видят доску, только пока все партии на паузе.
club-teach = Вести урок на доске
club-to-teachers-board = Назад к доске
club-end-lesson = Закончить урок
club-class = Класс
club-show-everyone = Показать всем
club-on-every-screen = На всех экранах
club-hand-stones = Передать камни
club-take-stones = Забрать камни
club-has-stones = У доски { $name }
club-your-stones = Камни у вас
club-your-stones-about = Нажмите на пункт. Ваш ход увидят все.
club-watch-teacher = Смотрите на доску учителя.
club-set-problem = Дать как задание
club-play-from-here = Играть с этой позиции…
club-problem-sent = Задание отправлено всем.
club-no-solution = Wuzi не находит здесь ни форсированного выигрыша, ни единственной защиты. Сделайте верный ход на доске, вернитесь на ход назад и отправьте снова.
club-send-puzzles = Дать задачи…
club-send-puzzles-title = Отправить задачи всем
club-how-many = Сколько
club-puzzles-found = Таких задач: { $count }
club-send = Отправить
club-clear-problems = Убрать задания
club-clear-problems-about = Они исчезнут со всех экранов вместе со списком решивших.
club-all-problems = Все задания
club-problems = Задания
club-problem = Задание { $number }
club-work-legend = ✓ решено · 2✗ две ошибки · … решает
club-wrong-tries = Ошибки
club-class-waits = Учитель вас ждёт
club-class-waits-about = Идёт урок или есть нерешённые задания.
club-join-class = На урок
club-goal-win = { $color } начинают и выигрывают за { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
       *[many] { $moves } ходов
    }, считая пятёрку.
club-goal-defend = { $color } начинают. Найдите ход, который не проигрывает.
club-goal-best = { $color } начинают. Найдите лучший ход.
club-wrong = Не { $point }. Попробуйте ещё.
club-right-so-far = Верно! Осталось ходов: { $count }.
club-solved = Решено!
club-all-solved = Вы решили всё!
club-next-problem = Дальше
