## The ladder

opponents-title = Opponents
opponents-play = Play
setup-suggested = { $name } (suggested)
rating-title = { $count ->
        [0] No rating yet
        [one] Your rating after one game
       *[other] Your rating after { $count } games
    }
rating-about = On Wuzi's own scale, not a federation's.
rating-none = Finish a game against one of these opponents without hints, takebacks or analysis, and your rating appears here.
rating-provisional = The question mark goes once you have played more games.
rating-jumps = A rating jumps about in your first games.
rating-news = Rating { $rating } ({ $change })

## The Classic AI

opponents-classic = Classic AI
opponents-classic-about = The textbook program, with scores that you can edit.
opponents-import = Add a profile from a file…
opponents-profiles = Classic profiles
editor-about = The board shows each point's score. Point at one to see why. Click to add stones, or to take them back.
editor-my-profile = My profile
editor-depth = Depth
editor-candidates = Candidates
editor-balance = Attack { $attack }%, defence { $defence }%
editor-bad-score = The score of “{ $shape }” must be a whole number from 0 to { $most }.
editor-duplicate = Duplicate
editor-rename = Rename
editor-reset = Reset to the default
editor-share = Share as a file…
editor-delete = Delete this profile
editor-deleted = Deleted. Its file is kept as { $name }
editor-clear = Clear the board
editor-test = Test it
editor-stop = Stop
editor-test-about = Plays { $count } games against this opponent.
editor-unread = A profile could not be read

## Outside engines

opponents-engines = Outside engines
opponents-engines-about = Any program that speaks the Gomocup protocol. It runs with your rights, so add only one that you trust.
opponents-add = Add an engine…
opponents-remove = Remove
engine-assisted = Wuzi takes this engine's opening decisions and foul claims, which its protocol lacks.
engine-substituted = Wuzi moved for { $name }, which cannot play on after a pass or with uneven numbers of stones.
engine-not-added = It was played with { $name }. Add that engine under Opponents first.
engine-not-usable = That engine cannot be used
engine-not-executable = The file is not a program that may be run. If it is one, make it executable.
engine-odd-path = Its path is not valid text. Rename the file or its folder.

## Watching

watch-depth = depth { $depth }
watch-expects = { $color } expects { $line }
watch-step = Step
watch-take-over = Take over
watch-play-as = Play on as { $color }
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-full = Fastest
series-add = Add a player
series-remove = Remove one
series-length = Games
series-games-each = Games for each pair
series-game = Game { $number } of { $count }
series-over = All games are played
series-round-robin = Round robin
series-continue = Continue the series at game { $number }
series-standings = Standings
series-board = Board
series-points = Points
series-elo = Elo
series-games = Click a game to open it. Elo is against all the others, with its 95% margin.
series-no-games = No game is finished yet.
