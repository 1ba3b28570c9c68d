## Names

app-name = Wuzi
app-tagline = Gomoku and Renju
color-black = Black
color-white = White
list-and = { $first } and { $second }
rule-freestyle = Freestyle
rule-freestyle-about = Five or more in a row win.
rule-standard = Standard
rule-standard-about = Exactly five in a row win. Six or more do not count.
rule-renju = Renju
rule-renju-about = Black may not make a double three, a double four or an overline.
protocol-free = Free opening
protocol-free-about = Every move may go anywhere.
protocol-traditional = Traditional
protocol-traditional-about = Black starts on the centre, White answers just above it, and Black's next stone stays near.
protocol-rif = RIF
protocol-rif-about = The opener places three stones, White may swap, and Black offers two fifth moves.
protocol-yamaguchi = Yamaguchi
protocol-yamaguchi-about = The opener places three stones and names the number of fifth moves. White may swap.
protocol-soosyrv8 = Soosyrv-8
protocol-soosyrv8-about = A swap after three stones, and another once White names up to eight fifth moves.
protocol-taraguchi10 = Taraguchi-10
protocol-taraguchi10-about = A swap after each of the first five stones, or else Black offers ten fifth moves.
protocol-swap = Swap
protocol-swap-about = The opener places three stones, and the other player chooses a colour.
protocol-swap2 = Swap2
protocol-swap2-about = After three stones the other player chooses a colour, or adds two and lets the opener choose.
protocol-pro = Pro
protocol-pro-about = Black starts on the centre, and must play next outside the central 5×5.
protocol-long-pro = Long Pro
protocol-long-pro-about = Black starts on the centre, and must play next outside the central 7×7.
fouls-blocked = Blocked
fouls-blocked-about = Forbidden points are marked, and cannot be played.
fouls-lose = Lose
fouls-lose-about = Forbidden points are marked. Playing one loses at once.
fouls-claimed = Claimed
fouls-claimed-about = Nothing is marked. White wins by pointing at a foul before moving, or at an overline on any turn unless the opening is Traditional.
time-minutes = { $count } min
time-seconds = { $count } s
time-fischer = { $main } + { $increment }
time-per-move = { $time } a move
player-you = You
player-numbered = Player { $number }

## The 26 openings

opening-d1 = Kansei
opening-d2 = Keigetsu
opening-d3 = Sosei
opening-d4 = Kagetsu
opening-d5 = Zangetsu
opening-d6 = Ugetsu
opening-d7 = Kinsei
opening-d8 = Shogetsu
opening-d9 = Kyugetsu
opening-d10 = Shingetsu
opening-d11 = Zuisei
opening-d12 = Sangetsu
opening-d13 = Yusei
opening-i1 = Chosei
opening-i2 = Kyogetsu
opening-i3 = Kosei
opening-i4 = Suigetsu
opening-i5 = Ryusei
opening-i6 = Ungetsu
opening-i7 = Hogetsu
opening-i8 = Rangetsu
opening-i9 = Gingetsu
opening-i10 = Myojo
opening-i11 = Shagetsu
opening-i12 = Meigetsu
opening-i13 = Suisei

## Home

mode-computer = Play the computer
mode-friends = Two players
mode-watch = Watch the computer
home-continue = Continue at move { $number }
home-options = Options
home-new = New game
home-settings = Settings
home-quit = Quit

## Setting up a game

setup-back = Back
setup-start = Start
setup-replaces = Your unfinished game stays in My games.
setup-preset = Game
preset-casual = Casual Gomoku
preset-gomoku-championship = Gomoku championship
preset-traditional-renju = Traditional Renju
preset-renju-fifths = Renju, swap and N fifth moves
preset-renju-championship = Renju championship
preset-custom = Custom
setup-rule = Rule
setup-side = You play
setup-opener = Who opens
side-random = Random
setup-more = More options
setup-size = Board
setup-protocol = Opening rule
setup-swap = Swap after move three
setup-fifths = Two fifth moves
setup-from = Start from
from-empty = An empty board
from-balanced = A random balanced opening
setup-fouls = Black's fouls
setup-clock = Clock
clock-none = No clock
clock-sudden-death = Sudden death
clock-fischer = Fischer increment
clock-per-move = Time per move
setup-time = Time
setup-increment = Added each move
setup-strict = Strict game
setup-strict-about = No takebacks or hints, and leaving loses.
setup-resigns = The computer may resign

## Settings

settings-language = Language
language-system = System
language-no-font = To read Chinese or Japanese, install a font such as Noto Sans CJK.
settings-coordinates = Coordinates
settings-numbers = Move numbers
settings-done = Done

## The game

game-menu = Menu
game-show-numbers = Show move numbers
game-hide-numbers = Hide move numbers
game-strict = Strict
game-moves = Moves
game-no-moves = No moves yet
game-moves-hidden = The moves are hidden during a pause.
game-first = First move
game-previous = Previous move
game-next = Next move
game-latest = Latest move
game-take-back = Take back
game-hint = Hint
game-resign = Resign
game-draw = Offer draw
game-pause = Pause
game-resume = Resume
game-rematch = Rematch
game-home = Home
game-claim = Claim a foul
game-cancel = Cancel
game-accept = Accept
game-decline = Decline
game-back-to-play = Back to the game
status-your-move = Your move
status-to-move = To move
status-your-decision = Your decision
status-to-decide = To decide
status-thinking = Thinking…
status-winner = Winner
status-low-time = Low on time
prompt-yours = Your move
prompt-your-opening = Your turn in the opening
prompt-named = { $name } to play
prompt-named-opening = Opening: { $name }
prompt-move = Click a point to play a stone for { $color }.
prompt-paused = Paused
prompt-paused-about = The game waits until you resume it.
prompt-looking-back = Move { $number } of { $count }
prompt-looking-back-about = You are looking at an earlier position.
prompt-claiming = Point at the foul
prompt-claiming-about = Click the black stone that was just played on a forbidden point. Wrong claims so far: { $count }. The third loses.
prompt-claiming-late-about = Click the black stone that was just played on a forbidden point, or any stone of a black overline. Wrong claims so far: { $count }. The third loses.
prompt-draw-offered = { $name } offers a draw
prompt-takeback-asked = { $name } asks to take back
prompt-answer = { $name }, do you agree?
prompt-your-answer = Do you agree?
news-draw-pending = Your draw offer is being considered.
news-declined = { $name } declined.
news-hint = Hint: { $advice }
news-hint-pending = Looking for a hint…
news-overline = { $line } is longer than five, so it does not win under this rule.
activity-move = Thinking about a move.
activity-place = Placing the opening stones.
activity-choose = Choosing a colour.
activity-declare = Choosing the number of fifth moves.
activity-offer = Offering fifth moves.
activity-pick = Picking the fifth move that stays.

## Opening steps

area-center = on the centre
area-inside = inside the central { $side }×{ $side }
area-outside = outside the central { $side }×{ $side }
area-above-center = on one of the three points just above the centre
area-anywhere = anywhere
step-place-black = Place stone { $number }, a black one, { $area }.
step-place-white = Place stone { $number }, a white one, { $area }.
step-keep-even = { $instruction } Keep it even: colours can still be swapped.
step-choose = Choose your colour. { $color } plays the next stone.
step-before-fifths = { $instruction } Black must then offer { $count ->
        [one] one fifth move
       *[other] { $count } fifth moves
    }.
step-choose-or-place-two = Choose your colour, with White to play next, or place two more stones and let your opponent choose.
step-choose-or-offer-ten = Choose your colour, with one more swap after Black's next stone, or stay Black and offer ten fifth moves.
step-declare = Say how many fifth moves Black must offer. More is harder for Black, and your opponent may then swap.
step-offer = Offer fifth move { $number } of { $count }. White keeps only one, so make each a good one.
step-pick = Click the lettered stone that stays: the one worst for Black. The others are removed.
action-keep = Keep { $color }
action-swap = Swap to { $color }
action-place-two = Place two more stones
action-offer-ten = Offer ten fifth moves
action-declare = Declare { $count }
action-pass = Pass
did-swap = { $name } swapped to { $color }.
did-keep = { $name } kept { $color }.
did-declare = { $name } declared { $count }.
did-pick = { $name } kept { $point } as the fifth move.
did-place-two = { $name } chose to place two more stones.
did-offer-ten = { $name } chose to offer ten fifth moves.
did-pass = { $name } passed. A second pass draws.

## Refusals

foul-title = Forbidden: { $kind }
foul-overline = overline
foul-double-four = double four
foul-double-three = double three
refusal-area = This stone must go { $area }
refusal-symmetric = A mirror image of { $point }, so the same offer
refusal-occupied = That point is taken
refusal-already-offered = Already offered
refusal-not-offered = Pick one of the lettered stones
refusal-not-awaited = First answer the question beside the board
refusal-no-pass = You cannot pass now
refusal-not-your-turn = It is not your turn
refusal-game-over = The game is over
refusal-paused = The game is paused
refusal-no-claim = Point at a black stone
refusal-strict = A strict game has no takebacks
refusal-other = That is not possible now
refusal-wrong-claim = No foul to claim here
refusal-wrong-claim-count = Wrong claim { $count } of 3

## Results

result-you-win = You win
result-you-lose = You lose
result-wins = { $color } wins
result-draw = Draw
ending-five = { $winner } made five in a row.
ending-foul = Black played a forbidden { $kind }.
ending-wrong-claims = { $loser } made three wrong claims.
ending-resignation = { $loser } resigned.
ending-time = { $loser } ran out of time.
ending-left = { $loser } left the game.
ending-forfeit = { $loser } could not play on.
ending-silent = { $loser }'s engine did not answer in time.
ending-crashed = { $loser }'s engine stopped running, or could not be started.
ending-flooded = { $loser }'s engine flooded its output.
ending-illegal = { $loser }'s engine played an illegal move.
ending-board-full = The board is full.
ending-no-five = Neither side can still make five.
ending-passes = Both sides passed.
ending-agreement = Both sides agreed.
ending-adjudication = The host decided the result.

## Questions and notices

confirm-resign = Resign for { $color }?
confirm-resign-about = This ends the game.
confirm-leave = Leave and lose?
confirm-leave-about = This is a strict game, so leaving now loses it for { $color }.
confirm-leave-yes = Leave
confirm-stay = Play on
notice-ok = OK
notice-set-aside = A file could not be read
notice-set-aside-about = Wuzi goes on without it. Nothing was deleted: it is now at { $path }
notice-unreadable-about = Wuzi goes on without it, and will not write over { $path }
notice-unsaved = A file could not be saved
notice-unsaved-about = You can play on, and Wuzi keeps trying. Check the free space and the permissions of { $path }
notice-other-format = It has format { $found }, and this Wuzi reads format { $known }.
notice-damaged = It is damaged. Technical detail: { $detail }
notice-system = The system said: { $detail }
notice-denied = Access is denied.
notice-read-only = The disk can only be read.
notice-disk-full = The disk is full.
