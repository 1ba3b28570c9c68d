## Analysis

study-about = Point at a move to see its line.
study-threat = Threat?
study-why-not = Why not…?
study-find-win = Find a win
study-show-rows = Show threes and fours
study-click-a-point = Click the point that you have in mind.
study-no-win = There is no win by fours and threes here.
study-unknown = No forced win was found, though a very long one may exist.
study-win = { $color } wins in { $count }, whatever the defence. Click any point to try one against the first move.
study-walk = That does not hold. { $color } needs at most { $count } more. Try the next defence.
study-walk-done = Five in a row. Take a move back to try another defence.
study-best-defence = Best defence
study-allowed = Allowed for Black

## Review

study-review = Review this game
study-review-about = The coach judges every move, finds where the game turned, and says why.
study-nothing-to-review = There are no moves to review yet.
study-reviewing = Reviewing…
study-step-through = Step through the game, or click the graph, to see the verdict on each move.
study-retry-mine = Retry my mistakes
study-retry = Retry as { $color }
study-mistake-of = Mistake { $number } of { $count }
study-find-better = Find a better move
study-was-played = { $color } played { $point } here, in the red frame. Click a better point.
study-not-better = The coach's verdict on that move: { $verdict }.
study-right = Right!
study-try-again = Try again
study-answer = The answer
study-show-answer = Show the answer
study-next = Next
study-next-step = Next
study-next-puzzle = Next puzzle
study-puzzles-added = { $count ->
        [one] A win that you missed is now among your puzzles.
       *[other] { $count } wins that you missed are now among your puzzles.
    }

## Puzzles and lessons

study-puzzles = Puzzles
study-rating = Rating { $rating }
study-count = { $solved } of { $count } solved
study-own = From your own game
study-daily = Daily puzzle
study-solution = Solution
study-solution-about = The numbered stones show it. Play it out yourself, or go on to the next.
study-skip = Skip
study-moves-left = { $count ->
        [one] Now make five.
       *[other] Go on: { $count } moves are left.
    }
study-solved = Solved
study-solved-about = At the first try, and without a hint.
study-comes-back = It will come back another day, for you to solve without help.
study-learn = Learn to play
study-you-play = You play { $color }
study-previous = Previous
