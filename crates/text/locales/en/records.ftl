
## Problems in a file

record-at = { $place }: { $cause }
record-list = { $first }, { $second }
record-game = game { $number }
record-line = line { $number }
record-move = move { $number }
cause-not-found = the file does not exist
cause-denied = access to the file is denied
cause-io = the file cannot be read ({ $text })
cause-empty = the file is empty
cause-unknown-format = this is not a game record in any format that Wuzi knows
cause-no-game = the file holds no game
cause-over-megabytes = the file is over the limit of { $count } MB
cause-over-games = the file has more than { $count } games
cause-over-nodes = the file has more than { $count } nodes
cause-over-depth = a line of play is more than { $count } nodes deep
cause-over-game-memory = a game would take more than { $count } MB of memory
cause-over-file-memory = the file would take more than { $count } MB of memory
cause-over-variations = a move has more than { $count } variations
cause-over-comment = a comment or a link has more than { $count } characters
cause-over-field = a name or another detail has more than { $count } characters
cause-over-label = a label has more than { $count } characters
cause-over-properties = a node has more than { $count } properties or values
cause-over-stone-changes = a line of play places or removes more than { $count } stones
cause-cut-short = the file ends in the middle of a game
cause-unclosed = the next game begins before this one is closed
cause-no-ending = the moves do not end with a result, so some may be missing
cause-unexpected = “{ $text }” is out of place
cause-no-value = the property { $text } has no value
cause-bad-value = the value of { $text } makes no sense
cause-other-game = game type { $text } is not five-in-a-row
cause-bad-size = “{ $text }” is not a board of 5 to 22 points a side
cause-bad-point = “{ $text }” is not a point on this board
cause-occupied = { $text } is occupied
cause-stray-text = “{ $text }” is not part of a game
cause-damaged-text = some characters are damaged
cause-bad-xml = the XML is broken ({ $text })
cause-bad-xml-plain = the XML is broken
cause-newer-version = RenLib version { $text } is newer than 3.4
cause-wrong-count = the file counts { $declared } moves but holds { $found }
cause-trailing-bytes = { $count } bytes follow the last move
cause-size-guessed = no size is given and the moves do not fit 15×15, so the board is taken to be { $count }×{ $count }
cause-zero-based = the points seem to count from 0, not 1, and are read so
cause-winner-unknown = the winner is given by seat, and nothing tells that seat’s colour
cause-more-warnings = { $count } more warnings are not listed
cause-stray-points = it is not clear whether the points in “{ $text }” belong to the board
cause-unclear-divider = the points are split at “{ $text }”, so they may not be one line of moves
cause-unclear-colors = the colours given fit neither alternating moves nor one list for each side
cause-unclear-lines = the lines could be one game or several: put each game on one line, with a blank line between games
cause-unclear-labels = the two lines could be games or each side’s stones: label them “Black” and “White”, or “Game 1” and “Game 2”
cause-lines-as-games = the lines could be one game, but each is read as a game of its own
cause-wrong-number = the number { $count } is out of sequence, so a move may be missing
cause-unclear-numbers = nothing tells which of these numbers are rows and which columns, or where they count from
cause-empty-link = the link holds no moves, and Wuzi does not open links
cause-unclear-link = the link holds points in a form that Wuzi does not know
cause-cut-link = the link seems to be cut short, or broken over lines
cause-bad-diagram = the diagram is not a whole square board, or its text is in another encoding
cause-bad-cell = “{ $text }” in the diagram is neither a stone nor an empty point
cause-unclear-letters = either x or o could be Black: add a line such as “x = black”
cause-black-letter = “{ $text }” is taken to be Black: add a line such as “x = black” to be sure
cause-bad-json = the JSON is broken ({ $text })
cause-bad-json-plain = the JSON is broken
cause-control-characters = the text holds control characters: remove any colour codes, or choose its encoding if that is UTF-16
cause-bad-entry = entry { $count } is not a position
cause-transpositions-cut = there are too many transpositions to repeat, so a position is continued only where it first appears
effect-game-skipped = { $problem }. The game is skipped.
effect-rest-skipped = { $problem }. What follows from there is skipped.
effect-part-skipped = { $problem }. It is skipped.
effect-nothing = { $problem }.

## Formats, and what they cannot hold

format-sgf = SGF
format-psq = Piskvork game
format-rec = Gomotur game
format-lib = RenLib library
format-pos = Position file
format-playok = PlayOK games
format-rif = renju.net database
format-moves = Move string
format-ccgc = Computer Games Championship record
format-sav = Yixin-Board game
format-db = Yixin or Rapfi database
format-bdt = ShowRenju games
format-json = Puzzle set
format-stones = Lists of stones
format-diagram = Text diagram
format-link = Link
write-read-only = Wuzi opens this format but does not write it.
write-library-size = A RenLib library holds only 15×15 boards, not { $size }.
write-ccgc-size = A championship record holds only 15×15 boards, not { $size }.
loss-sentence = This format cannot hold: { $list }.
loss-list = { $first }; { $second }
loss-other-games = games after the first
loss-variations = variations
loss-after-pass = a pass, and the moves after it
loss-after-set-up = stones arranged in mid-game, and the moves after them
loss-set-up = set-up stones (written as moves)
loss-turn-order = moves out of turn (a pass goes before each)
loss-pass-word = passes (written as “pass”, which other programs may not read)
loss-passes = passes
loss-board-size = the board’s size
loss-comments = comments
loss-marks = marks
loss-labels = labels
loss-players = the players
loss-result = the result
loss-rule = the rule
loss-details = the event, date and other details
loss-clocks = clock times
loss-decisions = swaps and offers
loss-unknown = other programs’ SGF properties
loss-encoding = the text’s encoding (UTF-8, which older programs may garble)

## Editing, and going back to a table

edit-off-board = That point is off the board.
edit-too-deep = This line is as long as a file may hold.
edit-too-wide = This move has as many variations as a file may hold.
resume-not-from-table = Only a game that Wuzi saved can be continued.
resume-finished = This game is over.
resume-departs = The record departs from its own rules at move { $number }.
start-size = A game needs a square board of 9 to 20 points a side.
start-renju-size = Renju is played on 15×15.
start-time = A clock starts with at least a second, and at most a day.
start-finished = This position already ends the game.
start-stone = The stone on { $point } cannot be placed.
start-protocol = An arranged position cannot be followed by an opening protocol.

## A recorded game

recorded-unfinished = No result
recorded-draw = Draw
recorded-win = { $winner } wins
recorded-win-resign = { $winner } wins by resignation
recorded-win-time = { $winner } wins on time
recorded-win-forfeit = { $winner } wins by forfeit
recorded-comment-won = { $name } won: { $reason }
recorded-comment-lost = { $name } lost: { $reason }
recorded-comment-draw = Draw: { $reason }
recorded-computer = Against the computer
recorded-two-players = Two players
recorded-watched = Watched
recorded-lan = LAN
recorded-problem = Problem
recorded-swap = Colours swapped
recorded-keep = No swap
recorded-third-way = Choice of colour put off
recorded-declare = Fifth moves declared: { $count }
recorded-offers = Fifth moves offered: { $points }
recorded-chose-ten = Chose to offer ten fifth moves
recorded-ten-offers = Ten fifth moves offered: { $points }

## The game sheet

sheet-title = Game record
sheet-moves = Moves
sheet-comments = Comments
sheet-pass = Pass
sheet-start = Start
sheet-problem = Problem { $number }
sheet-to-move = { $color } to move
sheet-solution = Solution: { $title }
sheet-round = Round { $round }
sheet-page = Page { $number } of { $count }
sheet-too-long = The sheet would have more than { $count } pages.
sheet-failed = The picture cannot be made ({ $text }).
sheet-failed-plain = The picture cannot be made.

## Errors of the operating system

oserror-not-found = The file or folder does not exist.
oserror-exists = Something of that name already exists.
oserror-is-folder = It is a folder, not a file.
oserror-not-folder = Part of the path is not a folder.
oserror-bad-name = The name is too long, or not allowed.
oserror-busy = Another program is using it.
oserror-memory = There is not enough memory.
oserror-timed-out = It took too long.
oserror-address-in-use = The address is already in use.
oserror-address-unavailable = This machine does not have that address.
oserror-unreachable = The network cannot be reached.
oserror-refused = The connection was refused.
oserror-disconnected = The connection was lost.
oserror-invalid = The data is damaged or not valid.
oserror-incomplete = The data is incomplete.
oserror-too-large = The file is too large.
oserror-code = The system reported error { $code }.
oserror-unknown = The system reported an error.

## Why a parser refused a stored file

damage-sentence = It is damaged ({ $cause }).
damage-missing-field = the field “{ $text }” is missing
damage-unknown-field = the field “{ $text }” is unknown
damage-unknown-value = the value “{ $text }” is unknown
damage-duplicate = a field is given twice
damage-bad-value = a value has the wrong type or is out of range
damage-incomplete = it ends too early
damage-not-text = it is not UTF-8 text
damage-syntax = the syntax is wrong
damage-invalid = its content is not valid
