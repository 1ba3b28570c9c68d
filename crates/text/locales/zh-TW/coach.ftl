
## The coach: positions

coach-sentences = { $first }{ $second }
coach-stopped = 已停止
coach-win-in = { $moves } 手勝
coach-loss-in = { $moves } 手敗
coach-open-three = 活三 { $line }
coach-four = 衝四 { $line }
coach-open-four = 活四 { $line }
coach-threat-five = { $color }下一手可在 { $point } 成五。
coach-threat-win = { $color }有殺棋：從 { $point } 下起，{ $moves } 手獲勝。
coach-threat-none = 沒有發現殺棋。若讓{ $color }多下一手，會下在 { $point }，勝率為 { $rate }。
coach-forbidden = { $point } 是黑方的{ $kind }禁手：{ $lines }。
coach-allowed = 黑方可以下在 { $point }，這裡不構成三三、四四或長連。
coach-allowed-five = { $point } 成五。五連與禁手同時形成時，五連優先，黑方獲勝。
coach-allowed-four-three = 黑方可以下在 { $point }。一個四（{ $four }）加一個活三（{ $three }）是四三，不是禁手。
coach-not-double = { $point } 看似禁手，其實黑方可以下。
coach-flaw-four-overline = { $line } 不算四，因為再下 { $point } 是長連，不是五連。
coach-flaw-three-overline = { $line } 是假活三：{ $point } 一端會成長連，做不成活四。
coach-flaw-foul = { $line } 是假活三：要成活四須下 { $point }，而那裡是{ $kind }禁手。
coach-flaw-five = { $line } 不算活三：要成活四須下 { $point }，而那一手同時成五。
coach-flaw-blocked = { $line } 不是活三：{ $point } 的白子擋著，做不成活四。
coach-flaw-edge = { $line } 不是活三：緊靠棋盤邊，做不成活四。

## The coach: moves

coach-verdict-best = 最佳
coach-verdict-good = 好棋
coach-verdict-inaccuracy = 緩手
coach-verdict-mistake = 失誤
coach-verdict-blunder = 敗著
coach-verdict-missed-win = 漏殺
coach-verdict-forced = 必應
coach-sound-best = 沒有比這更好的一手。
coach-sound-good = 這手與 { $point } 相差不大。
coach-sound-playable = 這手不影響局面。
coach-sound-lost = 這時已是敗勢，{ $point } 是最頑強的下法。
coach-loses-anyway = 這手會輸：{ $color } { $moves } 手獲勝。其他防點也撐不了更久。
coach-loses-sooner = 這手會輸：{ $color } { $moves } 手獲勝。{ $point } 是最頑強的防點。
coach-no-choice = 要擋住衝四只能下這裡，所以在這之前就已經輸了。
coach-sound-forced = 對方有四，必須擋。
coach-opening = 這手受開局規則限制，不予評分。
coach-better = 下在 { $point } 更好。
coach-foul = 這手是{ $kind }禁手：{ $lines }。
coach-missed-five = { $color }原本可以在 { $point } 成五。
coach-missed-fours = { $color }原本可以從 { $point } 開始追四，{ $moves } 手獲勝。
coach-missed-threats = { $color }原本可以從 { $point } 開始連續進攻，{ $moves } 手獲勝。
coach-missed-trap = { $color }原本可以從 { $point } 開始逼禁手，{ $moves } 手獲勝。
coach-ignored = 這手沒有防住{ $row }，{ $color } { $moves } 手獲勝。
coach-allows-fours = 這手之後，{ $color }可以從 { $point } 開始追四，{ $moves } 手獲勝。
coach-allows-threats = 這手之後，{ $color }可以從 { $point } 開始連續進攻，{ $moves } 手獲勝。
coach-allows-trap = 這手之後，{ $color }可以從 { $point } 開始逼禁手，{ $moves } 手獲勝。
coach-ground = { $color }的勝率從 { $before } 降到 { $after }。
coach-comment = { $verdict }。{ $why }
coach-accuracy = { $color }：準確率 { $rate }
coach-lost-at = { $color }輸在第 { $number } 手。

## The coach: puzzles

coach-kind-fours = 追四勝
coach-kind-threats = 追勝（VCT）
coach-kind-defence = 唯一防點
coach-kind-foul-trap = 逼禁手
coach-kind-block = 擋住活三
coach-grade-beginner = 入門
coach-grade-easy = 初級
coach-grade-medium = 中級
coach-grade-hard = 高級
coach-grade-very-hard = 極難
coach-task-five = { $color }先下，一手成五。
coach-task-fours = { $color }先下，{ $moves } 手追四勝（含成五）。
coach-task-threats = { $color }先下，{ $moves } 手獲勝（含成五的一手）。只靠衝四還不夠。
coach-task-defence = { $color }先下，找出唯一的防點。
coach-task-foul-trap = { $color }先下，利用黑方的禁手，{ $moves } 手獲勝（含成五的一手）。
coach-task-block = { $color }先下，找出對方的活三並擋住它。
coach-wrong-five = { $color }在 { $point } 成五。
coach-wrong-loses = { $color }下在 { $point }，{ $moves } 手獲勝。
coach-wrong-defended = { $color }擋在 { $point }，你就來不及在規定手數內獲勝了。
coach-wrong-no-five = 這是最後一手，卻沒有成五。
coach-hint-five = 現在就能成五。
coach-hint-four = 找一手能成四的棋。
coach-hint-three = 找一手能成活三的棋。
coach-hint-quiet = 這手既不衝四也不活三，而是做棋，準備更厲害的後續。
coach-hint-block-four = 對方有四，先擋住。
coach-hint-block-three = 要防活三。想一想每種防法之後，對方還有什麼手段。
coach-hint-prevent = 假設輪到對方下：先找出對方的殺法，再破壞它。
coach-hint-area = 看看 { $from } 到 { $to } 這個範圍。
coach-hint-move = 下在 { $point }。
