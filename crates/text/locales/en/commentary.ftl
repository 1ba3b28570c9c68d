
## Commentary

remark-opening = This opening is called { $detail }.
remark-five = Five in a row! { $player } wins.
remark-foul = { $point } is a foul: a { $detail }.
remark-missed-five = { $player } could have made five at { $detail }.
remark-unanswered = { $player } leaves the { $detail } unanswered.
remark-trap = A trap! The only block is { $detail }, which is forbidden to { $opponent }.
remark-open-four = An { $detail }. { $opponent } cannot block both ends.
remark-three = An { $detail }. { $opponent } must block it, or make a four.
remark-four = A { $detail }. { $opponent } has just one move.
remark-double-three = Two open threes at once, at { $point }!
remark-four-three = A four and an open three at once, at { $point }!
remark-double-four = Two fours at once, at { $point }!
remark-forced = Forced: { $player } blocks the four.
remark-block = { $player } stops the { $detail }.
remark-builds = { $player }'s { $point } works on { $detail } lines at once.
commentary-title = Commentary
commentary-details = Details
commentary-empty = Each move is explained here.
commentary-win = { $player } has a proven win in { $moves }.
commentary-turn = A turning point: { $player }'s chances fall from { $before } to { $after }.
commentary-disagree = They disagree: { $player } gives itself { $own }, and { $opponent } says { $other }.
commentary-chances = Black's chances: { $rate }
guess-start = Guess the next move
guess-stop = Stop guessing
guess-ask = Where will { $player } play? Click the board.
guess-score = { $points } points from { $count } guesses
guess-right = Exactly right! +{ $points }
guess-good = { $player } chose { $point }, but the coach likes yours too. +{ $points }
guess-wrong = { $player } chose { $point }.
