
## The Classic AI's shapes

classic-shape-five = Five
classic-shape-five-about = Five in a row. The AI always takes its own; this score is what it gives for stopping the opponent's.
classic-shape-winning-four = Open four, double four or four-three
classic-shape-winning-four-about = An open four, two closed fours, or a closed four with an open three. One block cannot stop it.
classic-shape-two-open-threes = Two open threes
classic-shape-two-open-threes-about = Two open threes at once. Only the opponent's own fours can stop them.
classic-shape-closed-three-with-open-three = Closed three with open three
classic-shape-closed-three-with-open-three-about = An open three that must be answered, with a closed three left in hand.
classic-shape-closed-four = Closed four
classic-shape-closed-four-about = Four stones with just one point that makes five. It must be blocked at once.
classic-shape-open-three = Open three
classic-shape-open-three-about = Three stones that one more would turn into an open four.
classic-shape-two-open-twos = Two open twos
classic-shape-two-open-twos-about = Two open twos at once, each of which can grow into an open three.
classic-shape-closed-three = Closed three
classic-shape-closed-three-about = Three stones that one more would turn only into a closed four.
classic-shape-open-two-with-closed-two = Open two with closed two
classic-shape-open-two-with-closed-two-about = An open two in one direction and a closed two in another.
classic-shape-open-two = Open two
classic-shape-open-two-about = Two stones that one more would turn into an open three.
classic-shape-closed-two = Closed two
classic-shape-closed-two-about = Two stones that one more would turn only into a closed three.

## Why a point has its score

classic-heat-title = { $point } scores { $score }.
classic-heat-own = Makes: { $shape }, worth { $score }.
classic-heat-opponent = Denies the opponent: { $shape }, worth { $score }.
classic-heat-own-forbidden = Black may not play here: { $kind }.
classic-heat-opponent-forbidden = No block is needed, as Black may not play here: { $kind }.
classic-heat-nothing = Neither side would make a shape here.

## Profiles

classic-error-too-large = The file is too large to be a profile.
classic-error-not-text = The file is not text in UTF-8 or UTF-16.
classic-error-syntax = Line { $line } is not valid TOML, or repeats a field: { $text }
classic-error-no-format = This is not a profile: the line “format = 1” is missing.
classic-error-newer = This profile is in format { $format }, which needs a newer Wuzi.
classic-error-unknown = There is no field called “{ $field }”.
classic-error-value = “{ $field }” must be { $expected }, not { $found }.
classic-expected-number = a whole number from { $least } to { $most }
classic-expected-switch = true or false
classic-expected-row = written as {"{"} score = 100, on = true {"}"}
classic-expected-section = a section that begins with [shapes]
classic-warning-order = “{ $lower }” usually scores less than “{ $higher }”.
classic-warning-ignores-fours = “Five” is off or is not the highest score, so a four may go unblocked.
