
## The opponents

cast-rabbit = Rabbit
cast-goat = Goat
cast-pig = Pig
cast-rooster = Rooster
cast-rat = Rat
cast-dog = Dog
cast-ox = Ox
cast-horse = Horse
cast-monkey = Monkey
cast-snake = Snake
cast-tiger = Tiger
cast-dragon = Dragon
cast-wuzi = Wuzi
manner-rabbit = Just learning
manner-goat = Overlooks gaps
manner-pig = Stays close
manner-rooster = Loves a three
manner-rat = Sets small traps
manner-dog = Guards early
manner-ox = Builds patiently
manner-horse = Loves a four
manner-monkey = Jumps about
manner-snake = Quiet moves
manner-tiger = Never lets go
manner-dragon = Rides diagonals
manner-wuzi = Full strength
motto-rabbit = “I'm new too. Shall we learn together?”
motto-goat = “A row with a hole in it? That's no row.”
motto-pig = “Wherever you go, I'll sit next to you.”
motto-rooster = “One, two, three! Cock-a-doodle-doo!”
motto-rat = “Mind the little gap. Or don't.”
motto-dog = “Two in a row? Not in my garden.”
motto-ox = “First plough the field, then harvest.”
motto-horse = “Four hooves, four stones. Off we go!”
motto-monkey = “You're looking there? I'm over here!”
motto-snake = “Hush. You won't hear it coming.”
motto-tiger = “Answer this one. Now this one.”
motto-dragon = “The sky is crossed from corner to corner.”
motto-wuzi = “I play the best move that I can find.”

## What they say during a game

reaction-greeting-1 = “Hello! Have a good game.”
reaction-greeting-2 = “Ready when you are!”
reaction-greeting-3 = “Nice to see you!”
reaction-blocked-1 = “You spotted that one!”
reaction-blocked-2 = “Oh! Good block.”
reaction-blocked-3 = “You have sharp eyes.”
reaction-blocks-1 = “Phew, that was close!”
reaction-blocks-2 = “You nearly had me.”
reaction-blocks-3 = “You keep me busy!”
reaction-won-1 = “That was fun! Again?”
reaction-won-2 = “Thank you for the game!”
reaction-won-3 = “Shall we look at it together?”
reaction-lost-1 = “Well played! You got me.”
reaction-lost-2 = “What a game! Well done.”
reaction-lost-3 = “I learned something today.”
reaction-drawn-1 = “A draw! We're well matched.”
reaction-drawn-2 = “Neither of us gave way.”
reaction-drawn-3 = “Shall we try once more?”

## Stars

star-win = Win a game
star-white = Win as White
star-unaided = Win without a hint or takeback
star-count = { $number } of { $count } stars
star-new = New star: { $name }
star-earned = { $name }: earned
opponents-easy = An easy game for you
opponents-even = An even game for you
opponents-hard = A hard game for you
opponents-rating = Your rating
opponents-edit-scores = Edit its scores
opponents-add-program = Add a program
settings-reactions = Opponents react
setup-guided = Guided game
setup-guided-about = The coach shows threats, and asks before a simple loss. The game is not rated.
guide-sure = Are you sure?
guide-again = Click again to play here anyway.
guide-four = { $color } can then make five.
guide-three = { $color } can then make an open four.
guide-five = You can make five right now.
guide-foul = This point is forbidden.
game-replay-win = Replay the win
