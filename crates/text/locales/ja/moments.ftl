
## The moments of a review

moment-missed-five = 五連がありました
moment-missed-five-text = 石が四つ並んでいました。{ $answer }に打てば勝ちでした。
moment-foul = 禁手の点
moment-foul-text = { $played }は黒の禁手です。並びを二つ同時に作るときは、先に数えてみましょう。
moment-unanswered-four = 四の止め忘れ
moment-unanswered-four-text = { $opponent }の石が四つ並んでいました。四はすぐに止めましょう。ここでは{ $answer }です。
moment-unanswered-three = 活三の止め忘れ
moment-unanswered-three-text = { $opponent }の石が三つ並び、両はしが空いていました。あと一つで、止められない四になります。
moment-unanswered-gapped-text = { $opponent }に飛び三がありました。すき間に打たれると、止められない四になります。
moment-missed-win = 勝つチャンス
moment-missed-win-text = { $answer }から攻めれば、{ $opponent }がどう受けても{ $moves }手で勝てました。
moment-missed-open-four-text = { $answer }に打てば、{ $opponent }には止められない形でした。次は五連です。
moment-allowed-win = 攻めが来ていました
moment-allowed-win-text = { $played }の後、{ $opponent }には{ $reply }から{ $moves }手の勝ちがありました。{ $answer }なら防げました。
moment-turning-point = 勝負の分かれ目
moment-turning-point-text = これはむずかしい場面です。コーチなら{ $answer }に打ちます。
moment-turning-attack-text = { $played }のあと、{ $opponent }は{ $reply }から攻めてきました。見つけるのがむずかしい攻めです。コーチなら{ $answer }に打ちます。
moment-found-win = 勝ちを決める攻め
moment-found-win-text = { $played }で、{ $opponent }がどう受けても{ $moves }手の勝ちになりました。よく見つけましたね！
moment-blocked-three = うまい止め
moment-blocked-three-text = 活三に気づいて、{ $played }で止めました。よくできました！
moment-best-move = いい手
moment-best-move-text = { $played }は、コーチが打ちたかった手と同じです。
moment-blocked-four = 間に合いました
moment-blocked-four-text = 四に気づいて、{ $played }で止めました。
moment-five = 五連
moment-five-text = { $played }で勝負を決めました。よくできました！
moment-sound-move = ミスなし
moment-sound-move-text = あなたの手に、悪いところは見つかりませんでした。
moments-of = この対局の{ $count }場面
moments-move = { $number }手目
moments-try = 打ち直す
moments-show = 見てみる
moments-next-stone = 次の手
moments-from-start = 最初から
moments-step = { $count }手中{ $number }手目
moments-click = 今ならどこに打つか、クリックしてください。
moments-wrong = そこではありません。印の石を見て、もう一度考えましょう。
moments-block-here = ここで止める
moments-play-here = ここに打つ
moments-every-move = すべての手
moments-back = 大事な場面
moments-other-side = { $color }の場面

## Opening decisions

judged-swap = 交替
judged-keep = 交替の見送り
judged-third-way = 色の選択の保留
judged-declare = { $count }題の指定
judged-offer = { $point }の提示
judged-offers = 五珠の提示
judged-pick = { $point }の選択
judged-sound = { $color }の「{ $decision }」は{ $verdict }です。
judged-fault = { $color }の「{ $decision }」は{ $verdict }です。勝率は{ $after }ですが、「{ $better }」なら{ $before }でした。
judged-lost = { $color }の敗因は、開局での「{ $decision }」です。

## Themes and habits

theme-make-five = 五連を作る
theme-block-four = 四を止める
theme-straight-three = たて横の三
theme-diagonal-three = ななめの三
theme-gapped-three = 飛び三
theme-open-four = 達四
theme-four-three = 四三
theme-double-three = 三三
theme-double-four = 四四
theme-fouls = 禁手
theme-quiet-move = しずかな一手
habits-title = 最近の{ $count }局から
habits-practise = 練習：{ $theme }
habit-make-five = 自分の五連を{ $count }回見落としました。
habit-block-four = 四を{ $count }回止め忘れました。
habit-straight-three = たてや横の活三を{ $count }回見落としました。
habit-diagonal-three = ななめの三を{ $count }回見落としました。
habit-gapped-three = 飛び三を{ $count }回見落としました。
habit-four-three = 勝てる四三を{ $count }回見落としました。
habit-fouls = 禁手を{ $count }回打ちました。

## Choosing puzzles, and the rush

puzzles-theme = テーマ
puzzles-any-theme = 全テーマ
puzzles-grade = 難易度
puzzles-any-grade = おまかせ
puzzles-none = 条件に合う問題がありません。テーマ、ルール、難易度を変えてください。
puzzles-streak = 連続{ $count }日
rush-title = 早解き
rush-start = 早解き
rush-about = 3分間で、できるだけたくさん解きましょう。3回まちがえると終わりです。
rush-solved = 正解数
rush-lives = ミスあと{ $count }回で終了
rush-best = 自己最高：{ $count }問
rush-over = { $count }問解けました
rush-new-best = 自己最高記録です！
rush-wrong = そこではありません
rush-again = もう一度
rush-stop = 終了
