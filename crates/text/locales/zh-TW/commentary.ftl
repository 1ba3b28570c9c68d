
## Commentary

remark-opening = 這是{ $detail }開局。
remark-five = 五子連珠！{ $player }獲勝。
remark-foul = { $point } 是{ $detail }禁手。
remark-missed-five = { $player }原本可以在 { $detail } 成五。
remark-unanswered = { $player }沒有理會{ $detail }。
remark-trap = 逼禁手！唯一的防點 { $detail } 是{ $opponent }的禁手。
remark-open-four = { $detail }，{ $opponent }擋不住兩端了。
remark-three = { $detail }，{ $opponent }必須擋住，或者衝四。
remark-four = { $detail }，{ $opponent }只有一手可下。
remark-double-three = { $point } 一子做成雙活三！
remark-four-three = { $point } 一子做成四三！
remark-double-four = { $point } 一子做成雙四！
remark-forced = 只此一手：{ $player }擋住衝四。
remark-block = { $player }擋住了{ $detail }。
remark-builds = { $player }的 { $point } 同時在 { $detail } 條線上做棋。
commentary-title = 解說
commentary-details = 詳情
commentary-empty = 每一手的解說會顯示在這裡。
commentary-win = 已經算清：{ $player } { $moves } 手獲勝。
commentary-turn = 轉折點：{ $player }的勝率從 { $before } 降到 { $after }。
commentary-disagree = 雙方看法不同：{ $player }認為自己的勝率有 { $own }，{ $opponent }認為是 { $other }。
commentary-chances = 黑方勝率：{ $rate }
guess-start = 猜下一手
guess-stop = 不猜了
guess-ask = { $player }會下在哪裡？點一下棋盤。
guess-score = 猜了 { $count } 手，得 { $points } 分
guess-right = 完全猜對！+{ $points }
guess-good = { $player }下在 { $point }，不過教練也喜歡你這一手。+{ $points }
guess-wrong = { $player }下在 { $point }。
