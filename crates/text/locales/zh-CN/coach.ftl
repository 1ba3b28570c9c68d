
## The coach: positions

coach-sentences = { $first }{ $second }
coach-stopped = 已停止
coach-win-in = { $moves } 步胜
coach-loss-in = { $moves } 步负
coach-open-three = 活三 { $line }
coach-four = 冲四 { $line }
coach-open-four = 活四 { $line }
coach-threat-five = { $color }下一手可在 { $point } 成五。
coach-threat-win = { $color }有杀：从 { $point } 入手，{ $moves } 步取胜。
coach-threat-none = 没有发现杀棋。若让{ $color }多走一手，会下在 { $point }，胜率为 { $rate }。
coach-forbidden = { $point } 是黑方的{ $kind }禁手：{ $lines }。
coach-allowed = 黑方可以下在 { $point }，这里不构成三三、四四或长连。
coach-allowed-five = { $point } 成五。五连与禁手同时形成时，五连优先，黑方获胜。
coach-allowed-four-three = 黑方可以下在 { $point }。一个四（{ $four }）加一个活三（{ $three }）是四三，不是禁手。
coach-not-double = { $point } 看似禁手，其实黑方可以下。
coach-flaw-four-overline = { $line } 不算四，因为再下 { $point } 是长连，不是五连。
coach-flaw-three-overline = { $line } 是假活三：{ $point } 一端会成长连，走不成活四。
coach-flaw-foul = { $line } 是假活三：要成活四须下 { $point }，而那里是{ $kind }禁手。
coach-flaw-five = { $line } 不算活三：要成活四须下 { $point }，而那一手同时成五。
coach-flaw-blocked = { $line } 不是活三：{ $point } 的白子挡着，走不成活四。
coach-flaw-edge = { $line } 不是活三：紧靠棋盘边，走不成活四。

## The coach: moves

coach-verdict-best = 最佳
coach-verdict-good = 好棋
coach-verdict-inaccuracy = 缓手
coach-verdict-mistake = 失误
coach-verdict-blunder = 败着
coach-verdict-missed-win = 漏杀
coach-verdict-forced = 必应
coach-sound-best = 没有比这更好的一手。
coach-sound-good = 这手与 { $point } 相差不大。
coach-sound-playable = 这手不影响局面。
coach-sound-lost = 此前已是败势，{ $point } 是最顽强的下法。
coach-loses-anyway = 这手会输：{ $color } { $moves } 步取胜。其他防点也不能撑得更久。
coach-loses-sooner = 这手会输：{ $color } { $moves } 步取胜。{ $point } 是最顽强的防点。
coach-no-choice = 要挡住冲四只能下这里，所以此前已经输了。
coach-sound-forced = 对方有四，必须挡。
coach-opening = 这手受开局规则约束，不作评判。
coach-better = 下在 { $point } 更好。
coach-foul = 这手是{ $kind }禁手：{ $lines }。
coach-missed-five = { $color }本可在 { $point } 成五。
coach-missed-fours = { $color }本可从 { $point } 入手，连续冲四，{ $moves } 步取胜。
coach-missed-threats = { $color }本可从 { $point } 入手，连续进攻，{ $moves } 步取胜。
coach-missed-trap = { $color }本可从 { $point } 入手抓禁手，{ $moves } 步取胜。
coach-ignored = 这手没有防住{ $row }，{ $color } { $moves } 步取胜。
coach-allows-fours = 这手之后，{ $color }可从 { $point } 入手，连续冲四，{ $moves } 步取胜。
coach-allows-threats = 这手之后，{ $color }可从 { $point } 入手，连续进攻，{ $moves } 步取胜。
coach-allows-trap = 这手之后，{ $color }可从 { $point } 入手抓禁手，{ $moves } 步取胜。
coach-ground = { $color }的胜率从 { $before } 降到 { $after }。
coach-comment = { $verdict }。{ $why }
coach-accuracy = { $color }：准确率 { $rate }
coach-lost-at = { $color }输在第 { $number } 手。

## The coach: puzzles

coach-kind-fours = 连续冲四胜
coach-kind-threats = 连续做杀胜（VCT）
coach-kind-defence = 唯一防点
coach-kind-foul-trap = 抓禁手
coach-kind-block = 挡住活三
coach-grade-beginner = 入门
coach-grade-easy = 初级
coach-grade-medium = 中级
coach-grade-hard = 高级
coach-grade-very-hard = 极难
coach-task-five = { $color }先行，一步成五。
coach-task-fours = { $color }先行，连续冲四，{ $moves } 步取胜（含成五的一手）。
coach-task-threats = { $color }先行，{ $moves } 步取胜（含成五的一手）。只靠冲四还不够。
coach-task-defence = { $color }先行，找出唯一的防点。
coach-task-foul-trap = { $color }先行，利用黑方的禁手，{ $moves } 步取胜（含成五的一手）。
coach-task-block = { $color }先行，找出对方的活三并挡住它。
coach-wrong-five = { $color }在 { $point } 成五。
coach-wrong-loses = { $color }下在 { $point }，{ $moves } 步取胜。
coach-wrong-defended = { $color }防在 { $point }，你就来不及在规定步数内取胜了。
coach-wrong-no-five = 这是最后一步，却没有成五。
coach-hint-five = 现在就能成五。
coach-hint-four = 找一手能成四的棋。
coach-hint-three = 找一手能成活三的棋。
coach-hint-quiet = 这手既不冲四也不活三，而是做棋，准备更厉害的后续。
coach-hint-block-four = 对方有四，先挡住。
coach-hint-block-three = 要防活三。想一想每种防法之后，对方还有什么手段。
coach-hint-prevent = 假设轮到对方走：先找出对方的杀法，再破坏它。
coach-hint-area = 看看 { $from } 到 { $to } 这一块。
coach-hint-move = 下在 { $point }。
