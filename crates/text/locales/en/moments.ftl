
## The moments of a review

moment-missed-five = Five was there
moment-missed-five-text = You had four stones in a line. One more at { $answer } would have won the game.
moment-foul = A forbidden point
moment-foul-text = { $played } is forbidden to Black. Before you make two rows at once, count them.
moment-unanswered-four = A four got through
moment-unanswered-four-text = { $opponent } had four stones in a line. A four must be blocked at once, here at { $answer }.
moment-unanswered-three = An open three got through
moment-unanswered-three-text = { $opponent } had three in a row with both ends open. One more stone makes a four that you cannot stop.
moment-unanswered-gapped-text = { $opponent } had an open three with a gap in it. Filling the gap makes a four that you cannot stop.
moment-missed-win = A chance to win
moment-missed-win-text = Starting at { $answer }, you could have won in { $moves } moves, whatever { $opponent } did.
moment-missed-open-four-text = A stone at { $answer } would have made a threat that { $opponent } cannot stop. Five comes next.
moment-allowed-win = An attack was coming
moment-allowed-win-text = After { $played }, { $opponent } could play { $reply } and win in { $moves } moves. { $answer } would have stopped that.
moment-turning-point = The game turned here
moment-turning-point-text = This one is hard to see. The coach would have played { $answer }.
moment-turning-attack-text = After { $played }, { $opponent } attacked at { $reply }. It was hard to see coming. The coach would have played { $answer }.
moment-found-win = A winning attack
moment-found-win-text = With { $played } you had a win in { $moves } moves, whatever { $opponent } did. Well seen!
moment-blocked-three = A good block
moment-blocked-three-text = You saw the open three, and stopped it at { $played }. Well done!
moment-best-move = A fine move
moment-best-move-text = { $played } is just what the coach would have played.
moment-blocked-four = Just in time
moment-blocked-four-text = You saw the four, and blocked it at { $played }.
moment-five = Five in a row
moment-five-text = You finished the game at { $played }. Well done!
moment-sound-move = Nothing went wrong
moment-sound-move-text = The coach found no fault in your moves.
moments-of = { $count ->
        [one] One moment from this game
       *[other] { $count } moments from this game
    }
moments-move = Move { $number }
moments-try = Try again
moments-show = Show me
moments-next-stone = Next stone
moments-from-start = From the start
moments-step = Stone { $number } of { $count }
moments-click = Click the point where you would play now.
moments-wrong = Not that one. Look at the marked stones, and try once more.
moments-block-here = Block here
moments-play-here = Play here
moments-every-move = Every move
moments-back = Key moments
moments-other-side = { $color }'s moments

## Opening decisions

judged-swap = swapping
judged-keep = keeping the colour
judged-third-way = not choosing a colour
judged-declare = declaring { $count }
judged-offer = offering { $point }
judged-offers = the offers
judged-pick = picking { $point }
judged-sound = { $color }, { $decision }: { $verdict }.
judged-fault = { $color }, { $decision }: { $verdict }. It leaves a win rate of { $after }, and { $better } would have left { $before }.
judged-lost = { $color } lost the game in the opening, by { $decision }.

## Themes and habits

theme-make-five = Making five
theme-block-four = Blocking fours
theme-straight-three = Straight threes
theme-diagonal-three = Diagonal threes
theme-gapped-three = Threes with a gap
theme-open-four = Open fours
theme-four-three = Four-threes
theme-double-three = Double threes
theme-double-four = Double fours
theme-fouls = Forbidden points
theme-quiet-move = Quiet moves
habits-title = { $count ->
        [one] In your last game
       *[other] In your last { $count } games
    }
habits-practise = Practise: { $theme }
habit-make-five = You missed a five of your own { $count } times.
habit-block-four = You left { $count } fours unblocked.
habit-straight-three = You missed { $count } open threes along a row or a column.
habit-diagonal-three = You missed { $count } diagonal threes.
habit-gapped-three = You missed { $count } threes with a gap.
habit-four-three = You missed { $count } winning four-threes.
habit-fouls = You played on a forbidden point { $count } times.

## Choosing puzzles, and the rush

puzzles-theme = Theme
puzzles-any-theme = Every theme
puzzles-grade = Difficulty
puzzles-any-grade = My level
puzzles-none = No puzzle has all of these. Choose another theme, rule or difficulty.
puzzles-streak = { $count ->
        [one] 1 day
       *[other] { $count } days in a row
    }
rush-title = Puzzle rush
rush-start = Rush
rush-about = Solve as many as you can in three minutes. Three wrong moves end it.
rush-solved = Solved
rush-lives = { $count ->
        [one] 1 try left
       *[other] { $count } tries left
    }
rush-best = Your best: { $count }
rush-over = { $count ->
        [one] You solved 1 puzzle
       *[other] You solved { $count } puzzles
    }
rush-new-best = A new personal best!
rush-wrong = Not that one
rush-again = Rush again
rush-stop = Stop
