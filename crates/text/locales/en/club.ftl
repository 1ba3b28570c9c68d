
## The room

club-boards = Boards
club-tournament = Tournament
club-lesson = Lesson
club-members = Members
club-your-name = Who am I?
club-return = Back to my game
club-look-after = Look after the room
club-pause-all = Pause all
club-resume-all = Resume all
club-paused = The host has paused all games
club-paused-about = The clocks stand still.
club-announce = Announce
club-announcement = Announce to everyone
club-announcement-about = It appears on every screen, also during games.
club-sat-out = The number is odd, so you sit this one out.
club-table = Table { $number }
club-board = Board { $number }
club-move = Move { $number }
club-won = { $name } won
club-link-lost = Link lost { $time }
club-table-menu = More for { $name }
club-add-time = Add { $minutes } min for { $name }
club-declare-winner = Declare { $name } the winner
club-declare-draw = Declare a draw
club-decide = Decide
club-decide-about = If the game is running, it ends now with this result.
club-is-silenced = Silenced
club-silence = Silence for everyone
club-unsilence = Let them chat again
club-rename = Rename…
club-change-name = Change my name…
club-new-name = New name
club-new-name-about = Everyone in the lobby sees it.
club-give-seat = This is { $name }
club-give-seat-about = { $other } goes on as { $name }, with that seat and that place in the tournament.
club-give = Give the seat back
club-name-needed = Type your name first, so that the others know who you are.
denial-silenced = The host has turned your chat off.
denial-name-taken = Somebody else has that name.
denial-name-fixed = Only the host can change your name.
denial-wrong-pin = That is not the PIN.
denial-claim-refused = The host did not let you have that name.
denial-in-tournament = The tournament's games come first.
denial-list-full = There is no room for more.
denial-playing = Finish your game first.

## The projector

club-project = Project
club-project-board = Project this board
club-all-boards = All boards
club-project-hint = Press Esc to go back.
club-no-games = No games yet.
club-page = { $number } of { $count }

## A game that the host arranges

club-arrange = Start a game…
club-arrange-title = Start a game
club-who-plays = Who plays
club-everyone = Everyone, in pairs
club-two-people = Two people
club-first-player = First player (Black)
club-second-player = Second player (White)
club-from-position = Begin from the analysis board
club-handicap = Extra stones for Black
club-unequal-clocks = Unequal clocks
club-first-clock = First player's time
club-second-clock = Second player's time
club-choose-rules = Choose the rules…

## The tournament

club-no-tournament = Run a Swiss or a round robin. Everyone in the lobby is entered, and others can join later.
club-new-tournament = New tournament…
club-tournament-name = Name
club-format = Format
club-swiss = Swiss
club-round-robin = Round robin
club-rounds = Rounds
club-tie-breaks = Equal scores are separated by
club-tie-break = Tie-break { $number }
club-no-tie-break = Nothing more
club-buchholz = Buchholz
club-sonneborn-berger = Sonneborn-Berger
club-direct-encounter = Direct encounter
club-late-half-points = ½ point for each round before a late entry
club-create = Create the tournament
club-regulations = Rounds and tie-breaks…
club-close-tournament = Remove the tournament
club-close-tournament-about = Its standings are gone, so save the cross table first if you want it. Games and ratings stay.
club-remove-it = Remove
club-tournament-menu = Print and more
club-show = Show
club-players = Players
club-player-count = { $count ->
        [one] 1 player
       *[other] { $count } players
    }
club-round = Round { $number }
club-round-of = round { $number } of { $count }
club-pairings = Pairings
club-cross-table = Cross table
club-first-seat-short = b
club-second-seat-short = w
club-cross-table-about = Each round shows the opponent's number, b for the first seat or w for the second, and the points. + and − are forfeits.
club-points = Points
club-wins = Wins
club-draws = Draws
club-losses = Losses
club-not-entered = Not entered
club-not-in-lobby = Not in the lobby
club-enter = Enter
club-add-player = Add a player…
club-new-entrant = Add a player
club-new-entrant-about = Someone without a machine plays on a wooden board, and you enter the result.
club-present = Taking part
club-absent = Absent
club-excused = Excused, for ½ point
club-withdrawn = Withdrawn
club-ready-to-pair = Under Players you can enter latecomers and mark who is absent.
club-pair-round = Pair round { $number }
club-pair-again = Pair again
club-start-round = Start round { $number }
club-draft-about = To change a pairing, click two names to exchange them.
club-flaw-repeat = { $name } and { $other } have met before.
club-flaw-bye = { $name } has had the bye before.
club-flaw-seat = { $name } gets the same seat too often.
club-flaw-more = And { $count } more.
club-flaw-about = Pair again gives the least bad round that there is.
club-open-games = { $count ->
        [one] One game has no result yet.
       *[other] { $count } games have no result yet.
    }
club-click-result = Click a result to enter or correct it.
club-click-name = Click a name to mark someone absent, withdraw them or rename them.
club-on-screen = On screen
club-wooden = Wooden board
club-bye = Bye, 1 point
club-half-bye = Away, ½ point
club-rest = Sits out
club-bye-short = bye
club-did-not-come = { $name } did not come
club-neither-came = Neither came
club-replay = Play it again
club-correct-about = This replaces the result { $result }. Standings and ratings follow.
club-winner = The tournament is over. First place: { $name }.
club-your-game = You play { $name } on board { $number }.
club-your-wooden = You play { $name } on wooden board { $number }.
club-your-bye = You have the bye this round, and get a point.
club-your-wait = You are in the tournament. Your next game starts by itself.
club-your-place = The tournament is over. Your place: { $place } of { $count }.
club-pairings-pdf = Pairings as PDF…
club-pairings-csv = Pairings as CSV…
club-cross-table-pdf = Cross table as PDF…
club-cross-table-csv = Cross table as CSV…
club-games-sgf = All games as SGF…
club-games-missing = Games that are not on this machine, and so not in the file: { $count }.
club-column-board = Board
club-column-first = First seat
club-column-second = Second seat
club-column-result = Result
club-column-number = No.
club-column-name = Name
club-column-place = Place
club-column-round = R{ $number }
club-column-date = Date
club-column-reviewed = Games reviewed
club-column-missed = Missed: { $theme }

## Members

club-no-members = A roster is optional. With one, pupils pick their name on any machine, and you get a rating and a report for each.
club-add-member = Add a member…
club-new-member = Add a member
club-new-member-about = The roster stays on this machine, from week to week.
club-add = Add
club-import = Import CSV…
club-export = Export
club-spreadsheets = Spreadsheets saved as CSV
club-members-csv = Members as CSV…
club-history = History
club-history-csv = History as CSV…
club-admission = To take a name, a pupil
club-admission-open = Just picks it
club-admission-pin = Gives a PIN
club-admission-approval = Asks me
club-rating = Rating
club-results = { $won } won, { $drawn } drawn, { $lost } lost
club-practise = Should practise: { $theme }
club-is-here = Here
club-habits = { $count ->
        [0] No game has been reviewed yet
        [one] Overlooked in the last game
       *[other] Overlooked in the last { $count } games
    }
club-no-habits = Nothing so far.
club-show-pin = Show the PIN
club-pin = PIN { $pin }
club-new-pin = New PIN
club-all-members = All members
club-delete = Delete
club-delete-title = Delete { $name }?
club-delete-about = Their rating, history and habits are deleted, and so are the records of their games on this machine. This cannot be undone.
club-who-are-you = Who are you?
club-who-are-you-about = Pick your name, so that your games count for you. Visitors can go straight to Boards.
club-you-are = You are { $name }
club-you-are-about = If that is wrong, pick another name.
club-claim-waits = Waiting to be { $name }
club-claim-waits-about = The host has been asked.
club-claims = { $other } asks to be { $name }.
club-allow = Allow
club-your-pin = Your PIN
club-your-pin-about = If you have forgotten it, leave this empty, and the host is asked.
club-import-failed = No members were added
club-import-title = { $count ->
        [one] Add one member?
       *[other] Add { $count } members?
    }
club-import-changed = Numbered or shortened, to tell them apart: { $name }
club-import-known = Already on the roster, and left as they are: { $count }
club-import-nothing-new = Everyone in the file is on the roster already.
club-import-empty = The file has no names.
club-import-no-heading = It is not clear which column holds the names. Write "Name" above that column, and save the file again.
club-import-too-long = A roster has room for { $count } members.
club-import-open-quote = The name in row { $row } runs over several lines. Is a quotation mark not closed?
club-import-no-name = Row { $row } has no name.
club-import-rating = The rating in row { $row } is not a whole number from 0 to 4000.
club-import-pin = The PIN of { $name } has more than { $count } characters.
club-import-not-text = The file is not CSV text. In the spreadsheet choose Save as, and then CSV UTF-8.

## Lessons

club-lesson-idle = Teach from one board
club-lesson-idle-about = The analysis board appears on every screen, with your marks and comments. Open any record or pupil's game in it, or set its position as a problem.
club-lesson-live = Your board is on every screen
club-lesson-live-about = Pupils see the problems again when you end the lesson. Those who are playing see the board only while all games are paused.
club-teach = Teach from the board
club-to-teachers-board = Back to the board
club-end-lesson = End the lesson
club-class = Class
club-show-everyone = Show on every screen
club-on-every-screen = On every screen
club-hand-stones = Hand over the stones
club-take-stones = Take the stones back
club-has-stones = { $name } has the stones
club-your-stones = You have the stones
club-your-stones-about = Click a point. Everyone sees your move.
club-watch-teacher = Watch the teacher's board.
club-set-problem = Send as a problem
club-play-from-here = Start games from here…
club-problem-sent = The problem has gone to everyone.
club-no-solution = Wuzi finds no forced win or only defence here. Play the right move on the board, go back one move, and send it again.
club-send-puzzles = Send puzzles…
club-send-puzzles-title = Send puzzles to everyone
club-how-many = How many
club-puzzles-found = Puzzles of this kind: { $count }
club-send = Send
club-clear-problems = Remove the problems
club-clear-problems-about = They leave every screen, and so does the list of who solved them.
club-all-problems = All problems
club-problems = Problems
club-problem = Problem { $number }
club-work-legend = ✓ solved · 2✗ two wrong tries · … under way
club-wrong-tries = Wrong tries
club-class-waits = The teacher has something for you
club-class-waits-about = A lesson is going on, or there are problems to solve.
club-join-class = Go to the lesson
club-goal-win = { $color } to play and win in { $moves } moves, counting the five.
club-goal-defend = { $color } to play. Find a move that does not lose.
club-goal-best = { $color } to play. Find the best move.
club-wrong = Not { $point }. Try again.
club-right-so-far = Right! Moves left: { $count }.
club-solved = Solved!
club-all-solved = You have solved them all!
club-next-problem = Next problem
