
## The opponents

cast-rabbit = Кролик
cast-goat = Козочка
cast-pig = Поросёнок
cast-rooster = Петушок
cast-rat = Мышка
cast-dog = Пёс
cast-ox = Бык
cast-horse = Конь
cast-monkey = Обезьяна
cast-snake = Змея
cast-tiger = Тигр
cast-dragon = Дракон
cast-wuzi = Wuzi
manner-rabbit = Ещё учится
manner-goat = Не видит дырок
manner-pig = Ходит рядом
manner-rooster = Любит тройки
manner-rat = Ставит ловушки
manner-dog = Всегда начеку
manner-ox = Не спешит
manner-horse = Любит шахи
manner-monkey = Любит скакать
manner-snake = Тихие ходы
manner-tiger = Не отпускает
manner-dragon = По диагонали
manner-wuzi = В полную силу
motto-rabbit = «Я тоже новичок. Давай учиться вместе?»
motto-goat = «Ряд с дыркой? Какой же это ряд!»
motto-pig = «Куда ты, туда и я. Сяду рядышком!»
motto-rooster = «Раз, два, три! Ку-ка-ре-ку!»
motto-rat = «Видишь щёлочку? Вот и не смотри».
motto-dog = «Два в ряд? Только не в моём дворе!»
motto-ox = «Сперва вспаши, потом жди урожая».
motto-horse = «Четыре копыта, четыре камня. Вперёд!»
motto-monkey = «Смотришь туда? А я уже тут!»
motto-snake = «Тс-с-с. Ты меня и не услышишь».
motto-tiger = «Ответь-ка на это. А теперь на это».
motto-dragon = «Я лечу по небу из угла в угол».
motto-wuzi = «Я делаю лучший ход, какой могу найти».

## What they say during a game

reaction-greeting-1 = «Привет! Хорошей игры!»
reaction-greeting-2 = «Ну что, начнём?»
reaction-greeting-3 = «Как здорово, что ты здесь!»
reaction-blocked-1 = «От тебя не спрячешься!»
reaction-blocked-2 = «Ого! Отличная защита».
reaction-blocked-3 = «У тебя зоркий глаз».
reaction-blocks-1 = «Уф, пронесло!»
reaction-blocks-2 = «Ещё чуть-чуть — и всё!»
reaction-blocks-3 = «С тобой не заскучаешь!»
reaction-won-1 = «Было весело! Ещё разок?»
reaction-won-2 = «Спасибо за игру!»
reaction-won-3 = «Разберём партию вместе?»
reaction-lost-1 = «Здорово! Твоя взяла».
reaction-lost-2 = «Вот это игра! Молодец!»
reaction-lost-3 = «У тебя есть чему поучиться!»
reaction-drawn-1 = «Ничья! Силы равны».
reaction-drawn-2 = «Никто не уступил».
reaction-drawn-3 = «Попробуем ещё раз?»

## Stars

star-win = Выиграть партию
star-white = Выиграть белыми
star-unaided = Выиграть без советов и возвратов
star-count = { $number } из { $count ->
        [one] { $count } звезды
        [few] { $count } звёзд
       *[many] { $count } звёзд
    }
star-new = Новая звезда: { $name }
star-earned = { $name }: получена
opponents-easy = Для вас это легко
opponents-even = Игра на равных
opponents-hard = Для вас это трудно
opponents-rating = Ваш рейтинг
opponents-edit-scores = Править оценки
opponents-add-program = Добавить свой
settings-reactions = Реплики соперников
setup-guided = Игра с тренером
setup-guided-about = Тренер показывает угрозы и предупреждает о зевках. Партия не идёт в рейтинг.
guide-sure = Вы уверены?
guide-again = Нажмите ещё раз, если уверены.
guide-four = { $color } тогда поставят пятёрку.
guide-three = { $color } тогда поставят открытую четвёрку.
guide-five = Вы можете поставить пятёрку прямо сейчас.
guide-foul = В этом пункте фол.
game-replay-win = Повтор победы
