
## The course

lesson-continues = Good. Your opponent has answered. Keep going!
lesson-slip-no-five = That is not five in a row yet. Look for four of your stones on one line, and fill the point that is missing.
lesson-slip-stands = Your opponent's { $row } is still a threat. Put your stone on that same line, touching it.
lesson-slip-no-four = That does not make a four. Find a line where you have three stones and room for five.
lesson-slip-not-open = That is a four, but one stone can block it. Keep all four together, with both ends free.
lesson-slip-no-three = That is not an open three. Add a stone to the line of your two, close to them.
lesson-slip-only-four = That makes a four, but no open three with it. Look for the point where two of your lines cross.
lesson-slip-only-three = That makes an open three, but no four with it. Look for the point where two of your lines cross.
lesson-slip-neither = That makes neither a four nor an open three. Look for the point where two of your lines cross.
lesson-slip-run-out = Your opponent blocks at { $point }, and then your fours run out. Try another four first.
lesson-slip-foul = There is no { $kind } there. Imagine a black stone on an empty point, and count along each of its lines.
lesson-slip-favours = Look again: those stones favour { $color }. Stones that are close together, near the middle, are the strong ones.
lesson-slip-not-marked = Choose one of the marked points.

lesson-five = Five in a row
lesson-five-about = How to win, and how not to lose.
lesson-five-1 = Welcome! Two players take turns to put a stone where the lines cross, and Black goes first. Whoever gets five in a row wins: across, up or on a slant. Here Black has won.
lesson-five-2 = You are Black, and you have four in a row. Put down the fifth!
lesson-five-2-done = Five in a row. You win!
lesson-five-3 = A row can slant, and its last stone can go in the middle. Find the five.
lesson-five-3-done = Well spotted! Rows with a gap are easy to miss.
lesson-five-4 = Now White has four in a row, and will win next turn. Block it!
lesson-five-4-done = Saved! Before every move, look at what your opponent wants to do.

lesson-threes-and-fours = Threes and fours
lesson-threes-and-fours-about = The threats that must be answered.
lesson-threes-and-fours-1 = A four is a row that needs just one more stone to make five. It may have a gap. Make a four.
lesson-threes-and-fours-1-done = That is a four. White had to block it at once.
lesson-threes-and-fours-2 = An open four is four in a row with both ends free. Make one.
lesson-threes-and-fours-2-done = White can block only one end, and you make five at the other. An open four cannot be stopped!
lesson-threes-and-fours-3 = An open three is a row that can become an open four with one more stone. Make an open three.
lesson-threes-and-fours-3-done = Yes! White had to answer, or you would have made an open four.
lesson-threes-and-fours-4 = Now White has an open three. Stop it before it becomes an open four.
lesson-threes-and-fours-4-done = Good. With one end closed, it can only become a four that you can block.
lesson-threes-and-fours-5 = An open three may have a gap, too. Find White's, and stop it.
lesson-threes-and-fours-5-done = Well done! You can block this kind in the gap or at either end.

lesson-four-three = Four-three
lesson-four-three-about = Two threats with one stone.
lesson-four-three-1 = One threat is easy to block, so make two at once! The marked stone makes a four and an open three. White must block the four, and then the three becomes an open four.
lesson-four-three-2 = Your turn. Find the point that makes a four and an open three together.
lesson-four-three-2-done = A four-three! White blocked the four, but your open three is still there.
lesson-four-three-3 = Now win a whole game. Make a four-three, and play on until you have five.
lesson-four-three-3-done = Four-three, open four, five. Many games are won just like that.

lesson-winning-by-fours = Winning by fours
lesson-winning-by-fours-about = Keep the turn until you win.
lesson-winning-by-fours-1 = A four must be blocked, so it gives you another turn, and its stone stays to help you. Here a four at H8 prepares a four-three at H7. Players call such a win a VCF.
lesson-winning-by-fours-2 = Try it. Make a four with every move, until you have five.
lesson-winning-by-fours-2-done = White never had a free move. That is a win by fours!
lesson-winning-by-fours-3 = White has an open three, but your fours are faster. Make each four build the next one, all the way to five.
lesson-winning-by-fours-3-done = Wonderful! Before you defend against a three, always look for a win by fours.

lesson-fouls = The three fouls
lesson-fouls-about = What Black may not do in Renju.
lesson-fouls-1 = Going first is a big help, so in Renju Black has three fouls. White has none. The first is the double three: one stone that makes two open threes. Point at where Black would make one.
lesson-fouls-1-done = Right. Two open threes would meet there, so Black may not play it.
lesson-fouls-2 = The second foul is the double four: one stone that makes two fours. Point at it.
lesson-fouls-2-done = Right. It is a foul even though each four could be blocked.
lesson-fouls-3 = The third is the overline: six or more in a row. Point at it.
lesson-fouls-3-done = Right. Black wins only with exactly five. White wins with five or more.
lesson-fouls-4 = One four with one open three is no foul. It is how Black wins in Renju. Make a four-three.
lesson-fouls-4-done = That is allowed, and White cannot stop both rows.
lesson-fouls-5 = One more rule: exactly five always wins, even if the same stone would also be a foul. Win the game.
lesson-fouls-5-done = That stone made two open threes as well, but the five comes first. You win!

lesson-trapping-black = Trapping Black
lesson-trapping-black-about = How White turns a foul into a win.
lesson-trapping-black-1 = Now you are White, and Black's fouls are your friends. First point at the place where Black may not play.
lesson-trapping-black-1-done = Yes, a double three. Black may not go there, not even to block.
lesson-trapping-black-2 = Make a four that can be blocked only on the marked point. Then make five.
lesson-trapping-black-2-done = Trapped! Black was not allowed to block your four.
lesson-trapping-black-3 = This trap needs one four to prepare it. Find Black's forbidden point, and win by fours.
lesson-trapping-black-3-done = Beautiful! The only block was a double four. When you play Black, watch for traps like this.

lesson-swaps = Why openings have swaps
lesson-swaps-about = One cuts the cake, and the other chooses.
lesson-swaps-1 = Even with the fouls, an expert with Black wins from a start like this. So in tournaments one player puts down the first three stones, and the other may swap colours. It is like sharing a cake: one cuts, and the other chooses.
lesson-swaps-2 = Your opponent put down these three stones. Which colour do you want?
lesson-swaps-2-done = Yes! Black's stones work together in the middle, and White's is far away.
lesson-swaps-3 = And which colour do you want here?
lesson-swaps-3-done = Right. Black's stones are lost in the corners. White has the middle, and the next move.
lesson-swaps-4 = Now you cut the cake. Your opponent will take the better side, so play the marked point that keeps the game even.
lesson-swaps-4-done = A fair start: neither too strong nor too weak. You have finished the course. Enjoy your games!
