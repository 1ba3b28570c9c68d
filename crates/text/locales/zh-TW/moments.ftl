
## The moments of a review

moment-missed-five = 本來可以成五
moment-missed-five-text = 你已經有四顆子在一條線上，再下 { $answer } 就贏了。
moment-foul = 下到了禁手點
moment-foul-text = { $played } 是黑方的禁手。一手同時做出兩條線之前，先數一數。
moment-unanswered-four = 沒擋住衝四
moment-unanswered-four-text = { $opponent }已經有四顆子在一條線上。見四必須馬上擋，這裡要擋在 { $answer }。
moment-unanswered-three = 沒擋住活三
moment-unanswered-three-text = { $opponent }有三子相連，兩端都空著。再下一子就是活四，擋不住了。
moment-unanswered-gapped-text = { $opponent }有一個中間空一格的活三（跳三）。把空格補上就是活四，擋不住了。
moment-missed-win = 有一個贏棋的機會
moment-missed-win-text = 從 { $answer } 下起，不管{ $opponent }怎麼擋，你都能 { $moves } 手獲勝。
moment-missed-open-four-text = 下在 { $answer }，{ $opponent }就擋不住了，下一手即可成五。
moment-allowed-win = 沒看到對方的進攻
moment-allowed-win-text = 下了 { $played } 之後，{ $opponent }可以從 { $reply } 下起，{ $moves } 手獲勝。下在 { $answer } 就能防住。
moment-turning-point = 局勢從這裡轉變
moment-turning-point-text = 這一手不容易看出來。教練會下在 { $answer }。
moment-turning-attack-text = 下了 { $played } 之後，{ $opponent }從 { $reply } 發動了進攻。這不容易事先看出來。教練會下在 { $answer }。
moment-found-win = 漂亮的進攻
moment-found-win-text = 下了 { $played }，不管{ $opponent }怎麼擋，你都能 { $moves } 手獲勝。好眼力！
moment-blocked-three = 擋得好
moment-blocked-three-text = 你看到了活三，並在 { $played } 擋住了它。真棒！
moment-best-move = 一手好棋
moment-best-move-text = 教練也會下在 { $played }。
moment-blocked-four = 擋得及時
moment-blocked-four-text = 你看到了衝四，並在 { $played } 擋住了它。
moment-five = 五子連珠
moment-five-text = 你在 { $played } 連成了五子。真棒！
moment-sound-move = 沒有失誤
moment-sound-move-text = 教練沒有在你的棋裡發現失誤。
moments-of = 這局棋的 { $count } 個關鍵時刻
moments-move = 第 { $number } 手
moments-try = 再試一次
moments-show = 示範給我看
moments-next-stone = 下一子
moments-from-start = 從頭再看
moments-step = 第 { $number } 子，共 { $count } 子
moments-click = 如果再來一次，你會下在哪裡？點一下棋盤。
moments-wrong = 不是這裡。看看標出來的棋子，再試一次。
moments-block-here = 擋在這裡
moments-play-here = 下在這裡
moments-every-move = 逐手查看
moments-back = 關鍵時刻
moments-other-side = 看{ $color }

## Opening decisions

judged-swap = 交換
judged-keep = 不交換
judged-third-way = 暫不選邊
judged-declare = 宣告 { $count } 打
judged-offer = 打點 { $point }
judged-offers = 各打點
judged-pick = 留下 { $point }
judged-sound = { $color }{ $decision }：{ $verdict }。
judged-fault = { $color }{ $decision }：{ $verdict }。勝率只剩 { $after }；若改為{ $better }，勝率有 { $before }。
judged-lost = { $color }輸在開局：{ $decision }。

## Themes and habits

theme-make-five = 一手成五
theme-block-four = 擋衝四
theme-straight-three = 擋橫直活三
theme-diagonal-three = 擋斜線活三
theme-gapped-three = 擋跳三
theme-open-four = 做活四
theme-four-three = 四三
theme-double-three = 雙三
theme-double-four = 雙四
theme-fouls = 禁手
theme-quiet-move = 做殺
habits-title = 你最近的 { $count } 局棋
habits-practise = 去練習：{ $theme }
habit-make-five = 有 { $count } 次可以成五卻沒有下。
habit-block-four = 有 { $count } 次沒擋住衝四。
habit-straight-three = 有 { $count } 次漏看了橫向或直向的活三。
habit-diagonal-three = 有 { $count } 次漏看了斜線上的活三。
habit-gapped-three = 有 { $count } 次漏看了跳三。
habit-four-three = 有 { $count } 次錯過了四三勝。
habit-fouls = 有 { $count } 次下到了禁手點。

## Choosing puzzles, and the rush

puzzles-theme = 主題
puzzles-any-theme = 全部主題
puzzles-grade = 難度
puzzles-any-grade = 適合我的難度
puzzles-none = 沒有同時符合這些條件的題目。請換一個主題、規則或難度。
puzzles-streak = 連續 { $count } 天
rush-title = 限時闖關
rush-start = 闖關
rush-about = 三分鐘內，解越多題越好。答錯三次就結束。
rush-solved = 已答對
rush-lives = 還有 { $count } 次機會
rush-best = 最佳成績：{ $count }
rush-over = 你答對了 { $count } 題
rush-new-best = 打破個人紀錄了！
rush-wrong = 不是這裡
rush-again = 再闖一次
rush-stop = 結束
