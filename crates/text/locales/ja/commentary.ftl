
## Commentary

remark-opening = この珠型は{ $detail }です。
remark-five = 五連！{ $player }の勝ちです。
remark-foul = { $point }は{ $detail }の禁手です。
remark-missed-five = { $player }は{ $detail }で五連を作れました。
remark-unanswered = { $player }は{ $detail }を止めませんでした。
remark-trap = 禁手ねらい！止める点は{ $detail }だけですが、{ $opponent }は禁手で打てません。
remark-open-four = { $detail }です。{ $opponent }は両端を止められません。
remark-three = { $detail }です。{ $opponent }は止めるか、四を打つしかありません。
remark-four = { $detail }です。{ $opponent }の手は一つだけです。
remark-double-three = { $point }で三三です！
remark-four-three = { $point }で四三です！
remark-double-four = { $point }で四四です！
remark-forced = 絶対手です。{ $player }が四を止めます。
remark-block = { $player }が{ $detail }を止めます。
remark-builds = { $player }の{ $point }は、{ $detail }方向に同時に利いています。
commentary-title = 解説
commentary-details = 詳細
commentary-empty = ここに1手ごとの解説が出ます。
commentary-win = { $player }に{ $moves }手の必勝手順があります。
commentary-turn = 勝負の分かれ目です。{ $player }の勝率が{ $before }から{ $after }に下がりました。
commentary-disagree = 形勢判断が分かれました。{ $player }の勝率を、本人は{ $own }、{ $opponent }は{ $other }と見ています。
commentary-chances = 黒の勝率：{ $rate }
guess-start = 次の一手を予想
guess-stop = 予想を終了
guess-ask = { $player }はどこに打つでしょう？盤をクリックしてください。
guess-score = 予想{ $count }回で{ $points }点
guess-right = 大当たり！+{ $points }
guess-good = { $player }は{ $point }でしたが、あなたの手も好手です。+{ $points }
guess-wrong = { $player }は{ $point }に打ちました。
