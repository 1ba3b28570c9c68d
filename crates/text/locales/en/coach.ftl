
## The coach: positions

coach-sentences = { $first } { $second }
coach-stopped = Stopped
coach-win-in = Win in { $moves }
coach-loss-in = Loss in { $moves }
coach-open-three = open three { $line }
coach-four = four { $line }
coach-open-four = open four { $line }
coach-threat-five = { $color } threatens to make five at { $point }.
coach-threat-win = { $color } threatens to win in { $moves }, starting at { $point }.
coach-threat-none = No forced win was found. Given a free move, { $color } would play { $point }, with a win rate of { $rate }.
coach-forbidden = { $point } is forbidden to Black: it makes the { $kind } { $lines }.
coach-allowed = Black may play { $point }. It makes no double three, double four or overline.
coach-allowed-five = { $point } makes five, and a five wins whatever else the stone makes.
coach-allowed-four-three = Black may play { $point }. One four, { $four }, with one three, { $three }, is no foul.
coach-not-double = { $point } looks like a foul, but Black may play it.
coach-flaw-four-overline = { $line } is not a four, because { $point } would make an overline, not a five.
coach-flaw-three-overline = { $line } is not an open three: its four would not be open, because { $point } would make an overline.
coach-flaw-foul = { $line } is not an open three, because its open four needs { $point }, a forbidden { $kind }.
coach-flaw-five = { $line } does not count as a three, because its open four needs { $point }, which makes five.
coach-flaw-blocked = { $line } is not an open three, because the white stone on { $point } leaves no room for an open four.
coach-flaw-edge = { $line } is not an open three, because the edge leaves no room for an open four.

## The coach: moves

coach-verdict-best = Best
coach-verdict-good = Good
coach-verdict-inaccuracy = Inaccuracy
coach-verdict-mistake = Mistake
coach-verdict-blunder = Blunder
coach-verdict-missed-win = Missed win
coach-verdict-forced = Forced
coach-sound-best = No move is better.
coach-sound-good = This is about as good as { $point }.
coach-sound-playable = This changes nothing.
coach-sound-lost = The game was already as good as lost. { $point } was the best try.
coach-loses-anyway = This loses: { $color } wins in { $moves }. No other defence lasts longer.
coach-loses-sooner = This loses: { $color } wins in { $moves }. { $point } is the defence that lasts longest.
coach-no-choice = It was the only way to block the four, so the game was already lost.
coach-sound-forced = The four has to be blocked.
coach-opening = The opening rules guide this stone, so it is not judged.
coach-better = { $point } was better.
coach-foul = This is a foul: the { $kind } { $lines }.
coach-missed-five = { $color } could have made five at { $point }.
coach-missed-fours = { $color } could have won in { $moves } by fours, starting at { $point }.
coach-missed-threats = { $color } could have forced a win in { $moves }, starting at { $point }.
coach-missed-trap = { $color } could have won in { $moves }, starting at { $point }, with a four that Black may not block.
coach-ignored = This leaves the { $row } unanswered; { $color } wins in { $moves }.
coach-allows-fours = This lets { $color } win in { $moves } by fours, starting at { $point }.
coach-allows-threats = This lets { $color } force a win in { $moves }, starting at { $point }.
coach-allows-trap = This lets { $color } win in { $moves }, starting at { $point }, with a four that Black may not block.
coach-ground = { $color }'s win rate falls from { $before } to { $after }.
coach-comment = { $verdict }. { $why }
coach-accuracy = { $color }: { $rate } accuracy
coach-lost-at = { $color } lost the game at move { $number }.

## The coach: puzzles

coach-kind-fours = Win by fours
coach-kind-threats = Win by threats
coach-kind-defence = Only defence
coach-kind-foul-trap = Foul trap
coach-kind-block = Stop the three
coach-grade-beginner = Beginner
coach-grade-easy = Easy
coach-grade-medium = Medium
coach-grade-hard = Hard
coach-grade-very-hard = Very hard
coach-task-five = { $color } to play and make five.
coach-task-fours = { $color } to play and win by fours in { $moves } moves, counting the five.
coach-task-threats = { $color } to play and win in { $moves } moves, counting the five. Fours alone are not enough.
coach-task-defence = { $color } to play. Find the only move that does not lose.
coach-task-foul-trap = { $color } to play and win in { $moves } moves, counting the five. Use Black's forbidden points.
coach-task-block = { $color } to play. Find the open three, and stop it.
coach-wrong-five = { $color } makes five at { $point }.
coach-wrong-loses = { $color } answers at { $point } and wins in { $moves }.
coach-wrong-defended = { $color } answers at { $point }, and you no longer win in time.
coach-wrong-no-five = That was your last move, and it does not make five.
coach-hint-five = You can make five right now.
coach-hint-four = Look for a move that makes a four.
coach-hint-three = Look for a move that makes an open three.
coach-hint-quiet = The move makes neither a four nor an open three. It prepares something stronger.
coach-hint-block-four = Your opponent has a four. Block it.
coach-hint-block-three = Stop the open three, and see what your opponent can do after each block.
coach-hint-prevent = Imagine that it is your opponent's turn. Find their win, and spoil it.
coach-hint-area = Look in the square from { $from } to { $to }.
coach-hint-move = Play { $point }.
