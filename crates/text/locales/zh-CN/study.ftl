## Analysis

study-about = 鼠标指向候选点，可预览后续变化。
study-threat = 对方威胁
study-why-not = 这手如何？
study-find-win = 寻找必胜
study-show-rows = 显示活三和冲四
study-click-a-point = 请点击你想下的点。
study-no-win = 这里没有靠冲四、活三连续进攻的胜法。
study-unknown = 没有找到必胜，但不排除存在很长的胜法。
study-win = 无论如何防守，{ $color } { $count } 步必胜。点击任意一点，试着防守第 1 手。
study-walk = 这样防不住，{ $color }最多还需 { $count } 步。请继续防守。
study-walk-done = 五连。可以悔棋，换一种防法。
study-best-defence = 最强防守
study-allowed = 黑方可以下

## Review

study-review = 复盘这局棋
study-review-about = 教练会评判每一手棋，找出胜负的转折点并说明原因。
study-nothing-to-review = 还没有可复盘的着法。
study-reviewing = 正在复盘……
study-step-through = 逐手浏览或点击曲线，即可查看每一手的评价。
study-retry-mine = 纠正我的失误
study-retry = 纠正{ $color }失误
study-mistake-of = 第 { $number } 处失误，共 { $count } 处
study-find-better = 找出更好的一手
study-was-played = { $color }实战下在 { $point }（红框）。请找出更好的一手，点在棋盘上。
study-not-better = 教练对这一手的评价：{ $verdict }。
study-right = 正确！
study-try-again = 再试一次
study-answer = 答案
study-show-answer = 查看答案
study-next = 下一个
study-next-step = 下一步
study-next-puzzle = 下一题
study-puzzles-added = 你错过的 { $count } 处胜机已加入习题。

## Puzzles and lessons

study-puzzles = 习题
study-rating = 等级分 { $rating }
study-count = 已解 { $solved } / { $count }
study-own = 来自你的对局
study-daily = 每日一题
study-solution = 答案
study-solution-about = 带编号的棋子即为正解。可以亲手走一遍，或进入下一题。
study-skip = 跳过
study-moves-left = 继续，还剩 { $count } 步。
study-solved = 答对
study-solved-about = 一次成功，没有使用提示。
study-comes-back = 这道题过几天会再次出现，届时请独立完成。
study-learn = 入门课程
study-you-play = 你是{ $color }
study-previous = 上一步
