
## The coach: positions

coach-sentences = { $first }{ $second }
coach-stopped = 停止
coach-win-in = { $moves }手で勝ち
coach-loss-in = { $moves }手で負け
coach-open-three = { $line }の活三
coach-four = { $line }の四
coach-open-four = { $line }の達四
coach-threat-five = { $color }は{ $point }の五連をねらっています。
coach-threat-win = { $color }は{ $point }から{ $moves }手での勝ちをねらっています。
coach-threat-none = 追い詰めは見つかりませんでした。{ $color }が続けて打てるなら{ $point }で、勝率は{ $rate }です。
coach-forbidden = { $point }は黒の禁手です。{ $lines }で{ $kind }になります。
coach-allowed = 黒は{ $point }に打てます。三三、四四、長連のどれにもなりません。
coach-allowed-five = { $point }は五連になります。同時にほかの形ができても、五連なら勝ちです。
coach-allowed-four-three = 黒は{ $point }に打てます。{ $four }の四と{ $three }の三で四三なので、禁手ではありません。
coach-not-double = { $point }は禁手に見えますが、黒は打てます。
coach-flaw-four-overline = { $line }は四ではありません。{ $point }に打つと、五連ではなく長連になるからです。
coach-flaw-three-overline = { $line }は活三ではありません。{ $point }が長連になるため、達四にできないからです。
coach-flaw-foul = { $line }は活三ではありません。達四にする点の{ $point }が、{ $kind }の禁手だからです。
coach-flaw-five = { $line }は三に数えません。達四にする点の{ $point }で、五連ができるからです。
coach-flaw-blocked = { $line }は活三ではありません。{ $point }の白石があり、達四にする余地がないからです。
coach-flaw-edge = { $line }は活三ではありません。盤端が近く、達四にする余地がないからです。

## The coach: moves

coach-verdict-best = 最善手
coach-verdict-good = 好手
coach-verdict-inaccuracy = 疑問手
coach-verdict-mistake = 悪手
coach-verdict-blunder = 大悪手
coach-verdict-missed-win = 勝ち逃し
coach-verdict-forced = 絶対手
coach-sound-best = これより良い手はありません。
coach-sound-good = { $point }とほぼ同じくらい良い手です。
coach-sound-playable = 形勢は変わりません。
coach-sound-lost = すでに敗勢でした。{ $point }がいちばん粘れる手でした。
coach-loses-anyway = { $color }が{ $moves }手で勝ちます。ただし、これより長く粘れる防ぎはありません。
coach-loses-sooner = { $color }が{ $moves }手で勝ちます。最強の防ぎは{ $point }です。
coach-no-choice = 四を止める点はここしかなく、すでに負けの局面でした。
coach-sound-forced = 四は止めるしかありません。
coach-opening = 開局規定に沿って打つ石なので、評価しません。
coach-better = { $point }のほうが良い手でした。
coach-foul = 禁手です。{ $lines }で{ $kind }になります。
coach-missed-five = { $color }は{ $point }で五連を作れました。
coach-missed-fours = { $color }には{ $point }から{ $moves }手の四追いがありました。
coach-missed-threats = { $color }には{ $point }から{ $moves }手の追い詰めがありました。
coach-missed-trap = { $color }には{ $point }から{ $moves }手で、黒が禁手で止められない四を作る勝ちがありました。
coach-ignored = { $row }を止めていないため、{ $color }が{ $moves }手で勝ちます。
coach-allows-fours = { $color }に{ $point }から{ $moves }手の四追いが生じます。
coach-allows-threats = { $color }に{ $point }から{ $moves }手の追い詰めが生じます。
coach-allows-trap = { $color }に{ $point }から{ $moves }手で、黒が禁手で止められない四を作る勝ちが生じます。
coach-ground = { $color }の勝率が{ $before }から{ $after }に下がります。
coach-comment = { $verdict }です。{ $why }
coach-accuracy = { $color }：正確度{ $rate }
coach-lost-at = { $color }の敗着は{ $number }手目です。

## The coach: puzzles

coach-kind-fours = 四追い
coach-kind-threats = 追い詰め
coach-kind-defence = 唯一の防ぎ
coach-kind-foul-trap = 禁手ねらい
coach-kind-block = 三を止める
coach-grade-beginner = 入門
coach-grade-easy = 初級
coach-grade-medium = 中級
coach-grade-hard = 上級
coach-grade-very-hard = 最上級
coach-task-five = { $color }番です。五連を作ってください。
coach-task-fours = { $color }番です。{ $moves }手の四追いで勝ってください（五連までの自分の手数）。
coach-task-threats = { $color }番です。{ $moves }手で勝ってください（五連までの自分の手数）。四追いだけでは勝てません。
coach-task-defence = { $color }番です。負けないただ一つの手を見つけてください。
coach-task-foul-trap = { $color }番です。黒の禁手をねらい、{ $moves }手で勝ってください（五連までの自分の手数）。
coach-task-block = { $color }番です。活三を見つけて止めてください。
coach-wrong-five = { $color }が{ $point }で五連を作ります。
coach-wrong-loses = { $color }が{ $point }に打ち、{ $moves }手で勝ちます。
coach-wrong-defended = { $color }に{ $point }と受けられ、手数内に勝てません。
coach-wrong-no-five = 最後の1手でしたが、五連になりません。
coach-hint-five = 今すぐ五連を作れます。
coach-hint-four = 四を作る手を探しましょう。
coach-hint-three = 活三を作る手を探しましょう。
coach-hint-quiet = 四でも活三でもない手です。次の強い攻めを準備します。
coach-hint-block-four = 相手に四があります。止めましょう。
coach-hint-block-three = 活三を止めましょう。止め方ごとに、相手の次の手を考えてみてください。
coach-hint-prevent = 相手の番だと考えてみましょう。相手の勝ち筋を見つけて、防いでください。
coach-hint-area = { $from }から{ $to }までの四角の中を探しましょう。
coach-hint-move = { $point }に打ちましょう。
