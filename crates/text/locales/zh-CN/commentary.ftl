
## Commentary

remark-opening = 这是{ $detail }开局。
remark-five = 五子连珠！{ $player }获胜。
remark-foul = { $point } 是{ $detail }禁手。
remark-missed-five = { $player }本可在 { $detail } 成五。
remark-unanswered = { $player }没有理会{ $detail }。
remark-trap = 抓禁手！唯一的防点 { $detail } 是{ $opponent }的禁手。
remark-open-four = { $detail }，{ $opponent }挡不住两头了。
remark-three = { $detail }，{ $opponent }必须挡住，或者冲四。
remark-four = { $detail }，{ $opponent }只有一手可下。
remark-double-three = { $point } 一子做成双活三！
remark-four-three = { $point } 一子做成四三！
remark-double-four = { $point } 一子做成双四！
remark-forced = 只此一手：{ $player }挡住冲四。
remark-block = { $player }挡住了{ $detail }。
remark-builds = { $player }的 { $point } 同时在 { $detail } 条线上做棋。
commentary-title = 解说
commentary-details = 详情
commentary-empty = 每一手的解说会显示在这里。
commentary-win = 已经算清：{ $player } { $moves } 步取胜。
commentary-turn = 转折点：{ $player }的胜率从 { $before } 降到 { $after }。
commentary-disagree = 双方看法不同：{ $player }认为自己的胜率有 { $own }，{ $opponent }认为是 { $other }。
commentary-chances = 黑方胜率：{ $rate }
guess-start = 猜下一手
guess-stop = 不猜了
guess-ask = { $player }会下在哪里？点一下棋盘。
guess-score = 猜了 { $count } 手，得 { $points } 分
guess-right = 完全猜对！+{ $points }
guess-good = { $player }下在 { $point }，不过教练也喜欢你这一手。+{ $points }
guess-wrong = { $player }下在 { $point }。
