## Names

app-name = Wuzi
app-tagline = Гомоку и рэндзю
color-black = Чёрные
color-white = Белые
list-and = { $first } и { $second }
rule-freestyle = Фристайл
rule-freestyle-about = Для победы нужно пять или больше в ряд.
rule-standard = Стандарт
rule-standard-about = Для победы нужно ровно пять в ряд. Шесть и больше не считаются.
rule-renju = Рэндзю
rule-renju-about = Чёрным запрещены вилки 3×3 и 4×4 и длинный ряд.
protocol-free = Свободный дебют
protocol-free-about = Любой ход можно делать куда угодно.
protocol-traditional = Традиционный
protocol-traditional-about = Чёрные ходят в центр, белые — прямо над ним, следующий чёрный камень ставится рядом.
protocol-rif = RIF
protocol-rif-about = Начинающий ставит три камня, белые могут сменить цвет, чёрные предлагают два пятых хода.
protocol-yamaguchi = Ямагучи
protocol-yamaguchi-about = Начинающий ставит три камня и называет число альтернатив пятого хода. Белые могут сменить цвет.
protocol-soosyrv8 = Соосырв-8
protocol-soosyrv8-about = Смена цвета после трёх камней и ещё одна, когда белые назовут до восьми альтернатив пятого хода.
protocol-taraguchi10 = Тарагучи-10
protocol-taraguchi10-about = Смена цвета после каждого из первых пяти камней, либо чёрные предлагают десять пятых ходов.
protocol-swap = Swap
protocol-swap-about = Начинающий ставит три камня, а соперник выбирает цвет.
protocol-swap2 = Swap2
protocol-swap2-about = После трёх камней соперник выбирает цвет или ставит ещё два и отдаёт выбор начинающему.
protocol-pro = Pro
protocol-pro-about = Первый ход чёрных — в центр, второй — вне центрального квадрата 5×5.
protocol-long-pro = Long Pro
protocol-long-pro-about = Первый ход чёрных — в центр, второй — вне центрального квадрата 7×7.
fouls-blocked = Запрет
fouls-blocked-about = Фолы отмечены, и ходить туда нельзя.
fouls-lose = Проигрыш
fouls-lose-about = Фолы отмечены. Ход туда сразу проигрывает.
fouls-claimed = По заявке
fouls-claimed-about = Фолы не отмечены. Белые выигрывают, указав на фол до своего хода, а на длинный ряд — на любом ходу, если регламент не традиционный.
time-minutes = { $count } мин
time-seconds = { $count } с
time-fischer = { $main } + { $increment }
time-per-move = { $time } на ход
player-you = Вы
player-numbered = Игрок { $number }

## The 26 openings

opening-d1 = Кансэй
opening-d2 = Кэйгэцу
opening-d3 = Сосэй
opening-d4 = Кагэцу
opening-d5 = Дзангэцу
opening-d6 = Угэцу
opening-d7 = Кинсэй
opening-d8 = Сёгэцу
opening-d9 = Кюгэцу
opening-d10 = Сингэцу
opening-d11 = Дзуйсэй
opening-d12 = Сангэцу
opening-d13 = Юсэй
opening-i1 = Тёсэй
opening-i2 = Кёгэцу
opening-i3 = Косэй
opening-i4 = Суйгэцу
opening-i5 = Рюсэй
opening-i6 = Унгэцу
opening-i7 = Хогэцу
opening-i8 = Рангэцу
opening-i9 = Гингэцу
opening-i10 = Мёдзё
opening-i11 = Сягэцу
opening-i12 = Мэйгэцу
opening-i13 = Суйсэй

## Home

mode-computer = Игра с компьютером
mode-friends = Игра вдвоём
mode-watch = Матч компьютеров
home-continue = Продолжить с хода { $number }
home-options = Опции
home-new = Новая игра
home-settings = Настройки
home-quit = Выход

## Setting up a game

setup-back = Назад
setup-start = Начать
setup-replaces = Прежняя игра останется в «Моих партиях».
setup-preset = Игра
preset-casual = Простое гомоку
preset-gomoku-championship = Турнирное гомоку
preset-traditional-renju = Традиционное рэндзю
preset-renju-fifths = Рэндзю, смена и N альтернатив
preset-renju-championship = Турнирное рэндзю
preset-custom = Свои правила
setup-rule = Правила
setup-side = Ваш цвет
setup-opener = Кто начинает
side-random = Жребий
setup-more = Ещё опции
setup-size = Доска
setup-protocol = Регламент
setup-swap = Смена после 3-го хода
setup-fifths = Два пятых хода
setup-from = Начать
from-empty = С пустой доски
from-balanced = Со случайного равного дебюта
setup-fouls = Фолы чёрных
setup-clock = Часы
clock-none = Без часов
clock-sudden-death = На партию
clock-fischer = Часы Фишера
clock-per-move = Время на ход
setup-time = Время
setup-increment = Добавка за ход
setup-strict = Строгая игра
setup-strict-about = Без возвратов и подсказок, выход — поражение.
setup-resigns = Компьютер может сдаться

## Settings

settings-language = Язык
language-system = Системный
language-no-font = Для китайского и японского установите шрифт, например Noto Sans CJK.
settings-coordinates = Координаты
settings-numbers = Номера ходов
settings-done = Готово

## The game

game-menu = Меню
game-show-numbers = Показать номера ходов
game-hide-numbers = Скрыть номера ходов
game-strict = Строгая
game-moves = Ходы
game-no-moves = Ходов пока нет
game-moves-hidden = На время паузы ходы скрыты.
game-first = Первый ход
game-previous = Ход назад
game-next = Ход вперёд
game-latest = Последний ход
game-take-back = Вернуть
game-hint = Совет
game-resign = Сдаться
game-draw = Ничья?
game-pause = Пауза
game-resume = Играть
game-rematch = Реванш
game-home = Главная
game-claim = Заявить фол
game-cancel = Отмена
game-accept = Принять
game-decline = Отказать
game-back-to-play = Назад к партии
status-your-move = Ваш ход
status-to-move = Их ход
status-your-decision = Ваш выбор
status-to-decide = Их выбор
status-thinking = Думает…
status-winner = Победа
status-low-time = Цейтнот
prompt-yours = Ваш ход
prompt-your-opening = Ваша очередь в дебюте
prompt-named = Ход: { $name }
prompt-named-opening = Дебют: { $name }
prompt-move = { $color } ходят. Нажмите на пункт, чтобы поставить камень.
prompt-paused = Пауза
prompt-paused-about = Партия ждёт, пока вы её продолжите.
prompt-looking-back = Ход { $number } из { $count }
prompt-looking-back-about = Вы смотрите на прошлую позицию.
prompt-claiming = Укажите фол
prompt-claiming-about = Нажмите на чёрный камень, только что поставленный с фолом. Неверных заявок: { $count }. Третья — поражение.
prompt-claiming-late-about = Нажмите на чёрный камень, только что поставленный с фолом, или на любой камень длинного ряда чёрных. Неверных заявок: { $count }. Третья — поражение.
prompt-draw-offered = { $name } предлагает ничью
prompt-takeback-asked = { $name } просит вернуть ход
prompt-answer = { $name }, вы согласны?
prompt-your-answer = Вы согласны?
news-draw-pending = Соперник думает, принять ли ничью.
news-declined = { $name }: отказ.
news-hint = Совет: { $advice }
news-hint-pending = Ищем подсказку…
news-overline = Ряд { $line } длиннее пяти и по этим правилам не выигрывает.
activity-move = Думает над ходом.
activity-place = Ставит дебютные камни.
activity-choose = Выбирает цвет.
activity-declare = Выбирает число альтернатив пятого хода.
activity-offer = Предлагает альтернативы пятого хода.
activity-pick = Выбирает, какой пятый ход оставить.

## Opening steps

area-center = в центр
area-inside = в центральный квадрат { $side }×{ $side }
area-outside = вне центрального квадрата { $side }×{ $side }
area-above-center = в один из трёх пунктов прямо над центром
area-anywhere = куда угодно
step-place-black = Поставьте { $number }-й камень, чёрный, { $area }.
step-place-white = Поставьте { $number }-й камень, белый, { $area }.
step-keep-even = { $instruction } Сохраняйте равенство: ещё возможна смена цвета.
step-choose = Выберите цвет. { $color } ходят следующими.
step-before-fifths = { $instruction } Затем чёрные предложат { $count ->
        [one] { $count } альтернативу
        [few] { $count } альтернативы
       *[many] { $count } альтернатив
    } пятого хода.
step-choose-or-place-two = Выберите цвет (сейчас ход белых) или поставьте ещё два камня и отдайте выбор сопернику.
step-choose-or-offer-ten = Выберите цвет (после хода чёрных возможна ещё одна смена) или оставьте чёрные и предложите десять пятых ходов.
step-declare = Назовите число альтернатив пятого хода. Чем их больше, тем труднее чёрным, но соперник может сменить цвет.
step-offer = Предложите альтернативу { $number } из { $count }. Белые оставят одну, так что каждая должна быть хорошей.
step-pick = Нажмите на камень с буквой, который останется: худший для чёрных. Остальные будут сняты.
action-keep = Оставить { LOWERCASE($color) }
action-swap = Взять { LOWERCASE($color) }
action-place-two = Поставить ещё два камня
action-offer-ten = Дать десять альтернатив
action-declare = Назвать { $count }
action-pass = Пас
did-swap = { $name }: смена цвета, теперь { LOWERCASE($color) }.
did-keep = { $name }: без смены цвета, { LOWERCASE($color) }.
did-declare = { $name }: { $count ->
        [one] { $count } альтернатива
        [few] { $count } альтернативы
       *[many] { $count } альтернатив
    } пятого хода.
did-pick = { $name }: оставлен пятый ход { $point }.
did-place-two = { $name }: решено поставить ещё два камня.
did-offer-ten = { $name }: решено дать десять альтернатив пятого хода.
did-pass = { $name }: пас. Второй пас подряд — ничья.

## Refusals

foul-title = Фол: { $kind }
foul-overline = длинный ряд
foul-double-four = вилка 4×4
foul-double-three = вилка 3×3
refusal-area = Этот камень ставится { $area }
refusal-symmetric = Симметрично { $point }: та же альтернатива
refusal-occupied = Этот пункт занят
refusal-already-offered = Уже предложено
refusal-not-offered = Выберите камень с буквой
refusal-not-awaited = Сначала ответьте на вопрос рядом с доской
refusal-no-pass = Сейчас пасовать нельзя
refusal-not-your-turn = Сейчас не ваш ход
refusal-game-over = Партия окончена
refusal-paused = Партия на паузе
refusal-no-claim = Укажите чёрный камень
refusal-strict = В строгой игре ходы не возвращают
refusal-other = Сейчас это невозможно
refusal-wrong-claim = Здесь нет фола
refusal-wrong-claim-count = Неверная заявка { $count } из 3

## Results

result-you-win = Вы выиграли
result-you-lose = Вы проиграли
result-wins = { $color } выиграли
result-draw = Ничья
ending-five = { $winner } построили пять в ряд.
ending-foul = Фол чёрных: { $kind }.
ending-wrong-claims = { $loser } трижды неверно заявили фол.
ending-resignation = { $loser } сдались.
ending-time = { $loser } просрочили время.
ending-left = { $loser } покинули партию.
ending-forfeit = { $loser } не смогли продолжить игру.
ending-silent = { $loser }: движок не ответил вовремя.
ending-crashed = { $loser }: движок остановился или не запустился.
ending-flooded = { $loser }: движок выдал слишком много данных.
ending-illegal = { $loser }: движок сделал недопустимый ход.
ending-board-full = Доска заполнена.
ending-no-five = Пятёрку уже никому не построить.
ending-passes = Обе стороны спасовали.
ending-agreement = По соглашению сторон.
ending-adjudication = Результат присудил ведущий.

## Questions and notices

confirm-resign = { $color } сдаются?
confirm-resign-about = Партия на этом закончится.
confirm-leave = Выйти и проиграть?
confirm-leave-about = Это строгая игра. { $color } проиграют, если выйти сейчас.
confirm-leave-yes = Выйти
confirm-stay = Играть дальше
notice-ok = ОК
notice-set-aside = Не удалось прочитать файл
notice-set-aside-about = Wuzi продолжит без него. Ничего не удалено, теперь он здесь: { $path }
notice-unreadable-about = Wuzi продолжит без него и не станет перезаписывать { $path }
notice-unsaved = Не удалось сохранить файл
notice-unsaved-about = Можно играть дальше, Wuzi повторит попытку. Проверьте свободное место и права доступа к { $path }
notice-other-format = У него формат { $found }, а эта версия Wuzi читает формат { $known }.
notice-damaged = Он повреждён. Подробности: { $detail }
notice-system = Ответ системы: { $detail }
notice-denied = Доступ запрещён.
notice-read-only = Диск доступен только для чтения.
notice-disk-full = На диске нет места.
