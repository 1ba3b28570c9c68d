## Analysis

study-about = 滑鼠移到候選點，可預覽後續變化。
study-threat = 對方威脅
study-why-not = 這手如何？
study-find-win = 尋找必勝
study-show-rows = 顯示活三和衝四
study-click-a-point = 請點選你想下的點。
study-no-win = 這裡沒有靠衝四、活三連續進攻的勝法。
study-unknown = 沒有找到必勝，但不排除存在很長的勝法。
study-win = 無論如何防守，{ $color } { $count } 手必勝。點選任何一點，試著防守第 1 手。
study-walk = 這樣擋不住，{ $color }最多再 { $count } 手就獲勝。請試試下一手防守。
study-walk-done = 五連。可以悔棋，換一種防法。
study-best-defence = 最強防守
study-allowed = 黑方可以下

## Review

study-review = 覆盤這局棋
study-review-about = 教練會講評每一手棋，找出勝負的轉折點並說明原因。
study-nothing-to-review = 還沒有可覆盤的棋步。
study-reviewing = 正在覆盤…
study-step-through = 逐手瀏覽或點選曲線，即可查看每一手的評價。
study-retry-mine = 修正我的失誤
study-retry = 修正{ $color }失誤
study-mistake-of = 第 { $number } 處失誤，共 { $count } 處
study-find-better = 找出更好的一手
study-was-played = { $color }實戰下在 { $point }（紅框）。請找出更好的一手，點在棋盤上。
study-not-better = 教練對這一手的評價：{ $verdict }。
study-right = 正確！
study-try-again = 再試一次
study-answer = 答案
study-show-answer = 查看答案
study-next = 下一個
study-next-step = 下一步
study-next-puzzle = 下一題
study-puzzles-added = 你錯過的 { $count } 次獲勝機會已加入你的題庫。

## Puzzles and lessons

study-puzzles = 題目
study-rating = 等級分 { $rating }
study-count = 已解 { $solved } / { $count }
study-own = 來自你的對局
study-daily = 每日一題
study-solution = 答案
study-solution-about = 有編號的棋子就是正解。可以自己下一遍，或繼續下一題。
study-skip = 略過
study-moves-left = 繼續，還剩 { $count } 手。
study-solved = 答對
study-solved-about = 一次成功，沒有使用提示。
study-comes-back = 這一題過幾天會再出現，到時候請試著自己解出來。
study-learn = 入門課程
study-you-play = 你是{ $color }
study-previous = 上一步
