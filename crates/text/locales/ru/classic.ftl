
## The Classic AI's shapes

classic-shape-five = Пятёрка
classic-shape-five-about = Пять в ряд. Свою пятёрку ИИ ставит всегда, а эту оценку даёт за защиту от чужой.
classic-shape-winning-four = Откр. четвёрка, 4×4 или 4×3
classic-shape-winning-four-about = Открытая четвёрка, две закрытые четвёрки или закрытая четвёрка с открытой тройкой. Одним ходом не закрыть.
classic-shape-two-open-threes = Две открытые тройки
classic-shape-two-open-threes-about = Две открытые тройки сразу. Соперника спасут только собственные шахи.
classic-shape-closed-three-with-open-three = Закрытая и открытая тройки
classic-shape-closed-three-with-open-three-about = Открытая тройка, на которую надо отвечать, и закрытая тройка в запасе.
classic-shape-closed-four = Закрытая четвёрка
classic-shape-closed-four-about = Четыре камня и только один пункт, дающий пятёрку. Закрывать надо сразу.
classic-shape-open-three = Открытая тройка
classic-shape-open-three-about = Три камня, которые ещё один превратит в открытую четвёрку.
classic-shape-two-open-twos = Две открытые пары
classic-shape-two-open-twos-about = Две открытые пары сразу, и каждая может стать открытой тройкой.
classic-shape-closed-three = Закрытая тройка
classic-shape-closed-three-about = Три камня, которые ещё один превратит лишь в закрытую четвёрку.
classic-shape-open-two-with-closed-two = Открытая и закрытая пары
classic-shape-open-two-with-closed-two-about = Открытая пара в одном направлении и закрытая в другом.
classic-shape-open-two = Открытая пара
classic-shape-open-two-about = Два камня, которые ещё один превратит в открытую тройку.
classic-shape-closed-two = Закрытая пара
classic-shape-closed-two-about = Два камня, которые ещё один превратит лишь в закрытую тройку.

## Why a point has its score

classic-heat-title = Оценка { $point }: { $score }.
classic-heat-own = Строит: { $shape }, оценка { $score }.
classic-heat-opponent = Отнимает у соперника: { $shape }, оценка { $score }.
classic-heat-own-forbidden = Чёрным сюда нельзя: { $kind }.
classic-heat-opponent-forbidden = Закрывать не нужно, у чёрных здесь фол: { $kind }.
classic-heat-nothing = Здесь ни одна сторона ничего не строит.

## Profiles

classic-error-too-large = Файл слишком велик для профиля.
classic-error-not-text = Файл не является текстом в UTF-8 или UTF-16.
classic-error-syntax = В строке { $line } ошибка TOML или повтор поля: { $text }
classic-error-no-format = Это не профиль: нет строки «format = 1».
classic-error-newer = У профиля формат { $format }, для него нужна более новая версия Wuzi.
classic-error-unknown = Поля «{ $field }» не существует.
classic-error-value = В поле «{ $field }» ожидается { $expected }, а не { $found }.
classic-expected-number = целое число от { $least } до { $most }
classic-expected-switch = true или false
classic-expected-row = запись вида {"{"} score = 100, on = true {"}"}
classic-expected-section = раздел, начинающийся с [shapes]
classic-warning-order = Оценка фигуры «{ $lower }» обычно ниже, чем фигуры «{ $higher }».
classic-warning-ignores-fours = «Пятёрка» отключена или оценена не выше всех, поэтому шах может остаться без ответа.
