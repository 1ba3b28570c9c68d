
## The moments of a review

moment-missed-five = 本来可以成五
moment-missed-five-text = 你已经有四颗子在一条线上，再下 { $answer } 就赢了。
moment-foul = 下到了禁手点
moment-foul-text = { $played } 是黑方的禁手。一手同时做出两条线之前，先数一数。
moment-unanswered-four = 没挡住冲四
moment-unanswered-four-text = { $opponent }已经有四颗子在一条线上。见四必须马上挡，这里要挡在 { $answer }。
moment-unanswered-three = 没挡住活三
moment-unanswered-three-text = { $opponent }有三子相连，两头都空着。再下一子就是活四，挡不住了。
moment-unanswered-gapped-text = { $opponent }有一个中间带空的活三（跳三）。把空填上就是活四，挡不住了。
moment-missed-win = 有一个赢棋的机会
moment-missed-win-text = 从 { $answer } 入手，不管{ $opponent }怎么挡，你都能 { $moves } 步取胜。
moment-missed-open-four-text = 下在 { $answer }，{ $opponent }就挡不住了，下一手即可成五。
moment-allowed-win = 没看到对方的进攻
moment-allowed-win-text = 下了 { $played } 之后，{ $opponent }可以从 { $reply } 入手，{ $moves } 步取胜。下在 { $answer } 就能防住。
moment-turning-point = 局势从这里转变
moment-turning-point-text = 这一手不容易看出来。教练会下在 { $answer }。
moment-turning-attack-text = 下了 { $played } 之后，{ $opponent }从 { $reply } 发起了进攻。这不容易事先看出来。教练会下在 { $answer }。
moment-found-win = 漂亮的进攻
moment-found-win-text = 下了 { $played }，不管{ $opponent }怎么挡，你都能 { $moves } 步取胜。好眼力！
moment-blocked-three = 挡得好
moment-blocked-three-text = 你看到了活三，并在 { $played } 挡住了它。真棒！
moment-best-move = 一步好棋
moment-best-move-text = 教练也会下在 { $played }。
moment-blocked-four = 挡得及时
moment-blocked-four-text = 你看到了冲四，并在 { $played } 挡住了它。
moment-five = 五子连珠
moment-five-text = 你在 { $played } 连成了五子。真棒！
moment-sound-move = 没有失误
moment-sound-move-text = 教练没有在你的棋里发现失误。
moments-of = 这局棋的 { $count } 个关键时刻
moments-move = 第 { $number } 手
moments-try = 再试一次
moments-show = 演示给我看
moments-next-stone = 下一子
moments-from-start = 从头再看
moments-step = 第 { $number } 子，共 { $count } 子
moments-click = 如果再来一次，你会下在哪里？点一下棋盘。
moments-wrong = 不是这里。看看标出来的棋子，再试一次。
moments-block-here = 挡在这里
moments-play-here = 下在这里
moments-every-move = 逐手查看
moments-back = 关键时刻
moments-other-side = 看{ $color }

## Opening decisions

judged-swap = 交换
judged-keep = 不交换
judged-third-way = 暂不选边
judged-declare = 声明 { $count } 打
judged-offer = 打点 { $point }
judged-offers = 各打点
judged-pick = 留下 { $point }
judged-sound = { $color }{ $decision }：{ $verdict }。
judged-fault = { $color }{ $decision }：{ $verdict }。胜率只剩 { $after }；若改为{ $better }，胜率有 { $before }。
judged-lost = { $color }输在开局：{ $decision }。

## Themes and habits

theme-make-five = 一步成五
theme-block-four = 挡冲四
theme-straight-three = 挡横竖活三
theme-diagonal-three = 挡斜线活三
theme-gapped-three = 挡跳三
theme-open-four = 做活四
theme-four-three = 四三
theme-double-three = 双三
theme-double-four = 双四
theme-fouls = 禁手
theme-quiet-move = 做杀
habits-title = 你最近的 { $count } 局棋
habits-practise = 去练习：{ $theme }
habit-make-five = 有 { $count } 次可以成五却没有下。
habit-block-four = 有 { $count } 次没挡住冲四。
habit-straight-three = 有 { $count } 次漏看了横线或竖线上的活三。
habit-diagonal-three = 有 { $count } 次漏看了斜线上的活三。
habit-gapped-three = 有 { $count } 次漏看了跳三。
habit-four-three = 有 { $count } 次错过了四三胜。
habit-fouls = 有 { $count } 次下到了禁手点。

## Choosing puzzles, and the rush

puzzles-theme = 主题
puzzles-any-theme = 全部主题
puzzles-grade = 难度
puzzles-any-grade = 适合我的难度
puzzles-none = 没有同时符合这些条件的题目。请换一个主题、规则或难度。
puzzles-streak = 连续 { $count } 天
rush-title = 限时闯关
rush-start = 闯关
rush-about = 三分钟内，能解多少解多少。答错三次就结束。
rush-solved = 已答对
rush-lives = 还有 { $count } 次机会
rush-best = 最好成绩：{ $count }
rush-over = 你答对了 { $count } 题
rush-new-best = 刷新了个人纪录！
rush-wrong = 不是这里
rush-again = 再闯一次
rush-stop = 结束
