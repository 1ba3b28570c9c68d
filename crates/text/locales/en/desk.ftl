## The study desk

desk-engine = Engine
desk-explore = Explore
desk-openings = Openings
desk-drill = Drill
desk-simple = Review and edit this record
desk-records = Records: { $count }
desk-open-another = Open another…
desk-close = Close this record
desk-merge-with = Merge with { $name }
desk-make-tree = Turn the games into a tree
desk-save-library = Save as a RenLib library…
desk-merging = Merging…
desk-merged = Merged library
desk-tree = Tree of games
desk-merge-failed = The records cannot be merged
desk-merge-sizes = One is on a { $first } board, and another on { $second }.
desk-merge-large = The tree would be too large to save and open again.
desk-library-lossy = A RenLib library cannot hold all of this. Save it as SGF.

## Its engine

desk-goal = What to find
desk-goal-best = Best moves
desk-goal-defences = All defences
desk-goal-balance-one = Balance: 1 move
desk-goal-balance-two = Balance: 2 moves
desk-goal-fifths = Fifth moves
desk-start = Start
desk-stop = Stop
desk-options = Engine options
desk-threads = Threads
desk-memory = Memory
desk-lines = Lines
desk-database = Stored results
desk-megabytes = { $count } MB
desk-analyst = Analyse with
desk-beside = Wuzi and { $name }
desk-add-engine = Add an engine…
desk-idle = Click Start, and each position that you go to is analysed until you stop. The results are kept for another day.
desk-figures = depth { $depth } · { $nodes } nodes · { $speed }/s
desk-stored = Stored · depth { $depth }
desk-stored-proofs = Stored proofs
desk-proved-lost = Every move is proved to lose.
desk-no-move-left = No move is left to search.
desk-holding = Not lost yet: { $count } of { $all }
desk-playable = Playable: { $count } of { $all }
desk-click = A click on the board
desk-click-play = Play
desk-click-exclude = Exclude
desk-click-only = Only
desk-all-moves = Search all moves again
desk-add-line = Put this line into the record
desk-line-added = The line is now a variation of the record.
desk-comment = { $name }: { $chances } for { $color }, depth { $depth }
desk-engine-refused = It cannot analyse this position.
desk-engine-failed = It crashed, or gave no legal move.
desk-engine-missing = It cannot be started. { $cause }
desk-database-failed = Results are not being stored
desk-database-newer = A later version of Wuzi wrote this file, so it is left as it is.
desk-database-damaged = This file is damaged. Move or delete it, and a new one will be made.

## Its explorer

desk-scope = Search in
desk-scope-open = All open records
desk-player = Player
desk-filters = More filters
desk-color = The player's colour
desk-any-color = Either colour
desk-from = From date
desk-to = To date
desk-bad-date = Write a date as 2021, 2021-11 or 2021-11-07.
desk-indexing = Indexing…
desk-nothing-to-search = Open a library or a file of games, and every position in it can be found here.
desk-not-found = No game has this position, in any order or orientation.
desk-games = { $count ->
        [one] 1 game
       *[other] { $count } games
    }
desk-scores = { $color }: { $percent }
desk-results = Black won { $black }, drawn { $draws }, White won { $white }

## Its atlas of openings

desk-atlas = The engine's opinion, at { $nodes } nodes a position. Figures are Black's chances.
desk-atlas-openings = With two fifth moves, as under RIF
desk-atlas-fourths = Fourth moves, by Black's best fifth
desk-atlas-fifths = Black's best fifth moves
desk-atlas-playable = playable fifths: { $count }
desk-atlas-most-playable = playable fifths: { $count } or more
desk-atlas-missing = The atlas lacks this fourth move. The engine can rank its fifths.
desk-rank-fifths = Rank every fifth move
desk-take-black = take Black ({ $percent })
desk-take-white = take White ({ $percent })
desk-offered-black = { $count } declared: take Black
desk-offered-white = { $count } declared: take White
desk-declare = declare { $count } ({ $percent })
desk-play-declare = play { $point }, declare { $count } ({ $percent })
desk-play = play { $point }
desk-offer-ten = offer ten ({ $percent })
desk-swap = swap, rather than offer ten

## Its drills

desk-drill-about = Drill a file of problems, or a library as your repertoire from the position on the board. What you miss comes back: soon, and again tomorrow.
desk-drill-problems = Drill these problems
desk-drill-black = Repertoire as Black
desk-drill-white = Repertoire as White
desk-drill-empty = The record has no moves for that colour from here. Go back to where your repertoire begins.
desk-drill-too-many = There are more than { $count } positions. Begin further along, or with a smaller file.
desk-drill-count = { $done } of { $count }
desk-drill-solve = Find the solution.
desk-drill-recall = What does your repertoire play here?
desk-drill-go-on = Right. Go on.
desk-drill-not-winning = { $point } is not the file's move, and no win was found after it. Try again.
desk-drill-not-known = { $point } is not in your repertoire. Try again.
desk-drill-again = That is it. It will come back shortly.
desk-drill-shown = Play the marked move.
desk-drill-no-answer = The file has no solution, and no win was found.
desk-drill-end = End the drill
desk-drill-done = Done: { $count }. Missed at first, and back tomorrow: { $missed }.
desk-drill-none-due = Nothing here is due today.
desk-drill-all = Drill them all
desk-worksheet = Print a worksheet…

## Diagrams and worksheets

export-monochrome = Black and white
export-crop = Crop
export-caption = Caption
export-first-numbered = First numbered move
export-from-move = From { $number }
export-per-page = Problems to a page
export-worksheet-about = All the problems of this file, with the answers at the end.
sheet-problems = Problems
sheet-answers = Answers
