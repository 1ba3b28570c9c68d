## More settings

settings-theme = Тема
settings-dark = Тёмная
settings-light = Светлая
settings-maple = Клён
settings-cherry = Вишня
settings-contrast = Контрастная
settings-scale = Размер текста и кнопок (если помещаются)
settings-volume = Громкость: { $percent }%
settings-confirm = Ставить камень двумя щелчками
settings-motion = Меньше анимации
settings-full-screen = Во весь экран
news-confirm = Нажмите { $point } ещё раз, чтобы подтвердить.
language-missing = Ваш язык не отображается

## Help

home-help = Справка
help-rules = Правила
help-keys = Клавиши
help-about = Об игре
help-aim = Пять в ряд
help-aim-about = Чёрные и белые по очереди ставят камни на пересечения линий. Выигрывает тот, кто первым построит пять в ряд по горизонтали, вертикали или диагонали. Остальное покажет на доске курс «Учимся играть» на главном экране.
help-fouls-about = В рэндзю обведённые пункты запрещены чёрным: это фолы. Ход, дающий ровно пять, выигрывает всегда. У белых фолов нет, и длинный ряд тоже приносит им победу.
help-openings = Дебютные регламенты
help-openings-about = При лучшей игре начинающий выигрывает, поэтому в турнирах дебют уравнивают. Wuzi объясняет каждый шаг по ходу игры.
help-anywhere = Везде
help-playing = В игре
keys-buttons = К следующей кнопке; нажать её; назад
keys-new-open = Новая запись; открыть файл; выйти
keys-clipboard = Копировать позицию; вставить
keys-typed = Ввести пункт и сделать ход, на любой доске
keys-cursor = Двигать курсор и делать ход
keys-look-back = Смотреть прошлые позиции
keys-step = Листать ходы
keys-variation = Другой вариант
keys-delete = Удалить этот ход и все после него
keys-undo = Отменить; повторить
keys-file = Сохранить; экспорт; печать
about-wuzi = Гомоку и рэндзю с движком, тренером и игрой по сети. Переводы написаны языковой моделью.
about-licences = Лицензии
about-licences-about = Wuzi — свободная программа под лицензией MIT (ниже) или Apache License 2.0, на ваш выбор. Шрифты Inter и Noto Emoji распространяются по SIL Open Font License 1.1, значки Lucide — по лицензии ISC. В основе — Bevy, egui, renet и другие свободные библиотеки; их уведомления входят в каждый пакет.

## When the window cannot go on

crash-no-display = Нет дисплея, на котором можно открыть окно: запустите Wuzi с рабочего стола или используйте wuzi-cli.
crash-no-gpu = Не найден графический драйвер: установите или обновите его (в Debian и Ubuntu это пакет mesa-vulkan-drivers).
crash-no-library = Не хватает системной библиотеки: в Debian и Ubuntu установите libxkbcommon-x11-0, libxcursor1, libxi6 и libxrandr2.
crash-other = Работа Wuzi прервана из-за внутренней ошибки, ваша партия сохранена; пожалуйста, сообщите об этом и приложите файл { $path }

## Home

home-next-opponent = Следующий соперник
home-unfinished = Недоигранная партия · ход { $number }
home-rated = рейтинг { $rating }
home-rating = Рейтинг { $rating }
home-puzzle = Задача дня
home-puzzle-done = На сегодня всё
home-solve = Решить
home-friends = За одним экраном
home-lan = Создать комнату или войти
home-versus = { $first } — { $second }
home-next-lesson = Далее: { $name }
home-lessons-done = Вы прошли все уроки
home-lesson-count = { $number } из { $count }
home-options-of = Опции: { $name }

## The rail

rail-name = Разделы
rail-play = Игра
rail-lan = Сеть
rail-watch = Матчи
rail-learn = Уроки
rail-puzzles = Задачи
rail-study = Анализ
rail-games = Партии
rail-in-lobby = Вы в комнате

## Questions on leaving a lobby

lan-close-idle = Все, кто в ней, будут отключены.
lan-leave-lobby = Выйти из комнаты?
lan-leave-lobby-about = Чтобы играть на этом компьютере, сначала выйдите из комнаты.

## What a screen reader says

board-name = Доска
point-black = чёрный
point-white = белый
point-empty = пусто
point-preview = ход { $number } показанного варианта
point-offered = альтернатива
point-last-move = последний ход
point-forbidden = фол
point-advised = совет
point-winning = часть пятёрки
point-separator = { ", " }
announce-move = { $color } сыграли { $point }
control-unavailable = недоступно
stepper-less = Меньше: { $name }
stepper-more = Больше: { $name }
game-fifth-moves = Альтернативы
watch-speed = Скорость
export-paper = Бумага
library-kind = Вид партии
editor-name = Имя
study-finished = Пройден
study-graph = Шансы чёрных по ходу партии
viewer-marks = Метки
viewer-move-number = Номер хода

## Graphics drivers, firewalls and the Mac's menus

crash-graphics = Работа Wuzi прервана из-за сбоя графического драйвера, ваша партия сохранена; обновите драйвер или сообщите об этом и приложите файл { $path }
crash-no-backend = Wuzi не может вывести изображение через DirectX 12, Vulkan или OpenGL. Установите или обновите графический драйвер. Журналы, если они есть, находятся в { $path }
firewall-title = Перед игрой в этой сети
firewall-windows = Брандмауэр Windows спросит, можно ли Wuzi пользоваться сетью. Выберите «Разрешить» для вашего типа сети, иначе другие не смогут войти в вашу комнату. В школе для этого может понадобиться администратор. Войти в чужую комнату по адресу можно и без него.
firewall-macos = macOS спросит, можно ли Wuzi искать устройства в локальной сети и, возможно, принимать входящие подключения. Выберите «Разрешить», иначе вы не сможете ни создать комнату, ни войти в чужую.
firewall-search = Искать комнаты
firewall-waiting = Комнаты появятся здесь, когда вы начнёте поиск.
mac-hide = Скрыть Wuzi
mac-hide-others = Скрыть остальные
mac-window = Окно
mac-minimize = Свернуть
