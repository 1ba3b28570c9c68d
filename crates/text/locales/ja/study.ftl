## Analysis

study-about = カーソルを候補に重ねると読み筋を表示
study-threat = ねらいは？
study-why-not = この手は？
study-find-win = 勝ち探し
study-show-rows = 三と四を表示
study-click-a-point = 気になる点をクリックしてください。
study-no-win = この局面に、四と三による追い詰めはありません。
study-unknown = 追い詰めは見つかりませんでした。非常に長い手順なら、あるかもしれません。
study-win = どう防いでも、{ $color }が{ $count }手で勝ちます。点をクリックすると、初手への防ぎを試せます。
study-walk = それでは防げません。{ $color }はあと{ $count }手以内に勝ちます。次の防ぎを試してください。
study-walk-done = 五連です。手を戻すと、別の防ぎを試せます。
study-best-defence = 最強の防ぎ
study-allowed = 黒も打てる点

## Review

study-review = この対局を講評
study-review-about = コーチがすべての手を評価し、勝負の分かれ目とその理由を説明します。
study-nothing-to-review = 講評する手がまだありません。
study-reviewing = 講評を作成中…
study-step-through = 手を進めるかグラフをクリックすると、各手の評価が見られます。
study-retry-mine = 悪手を打ち直す
study-retry = { $color }で打ち直す
study-mistake-of = 悪手 { $number }/{ $count }
study-find-better = もっと良い手は？
study-was-played = 実戦で{ $color }は赤枠の{ $point }に打ちました。もっと良い点をクリックしてください。
study-not-better = コーチの評価は「{ $verdict }」です。
study-right = 正解！
study-try-again = もう一度
study-answer = 答え
study-show-answer = 答えを見る
study-next = 次へ
study-next-step = 次へ
study-next-puzzle = 次の問題
study-puzzles-added = 見逃した勝ち{ $count }件を、あなたの問題に追加しました。

## Puzzles and lessons

study-puzzles = 詰め連珠
study-rating = レート { $rating }
study-count = { $count }問中{ $solved }問正解
study-own = あなたの実戦から
study-daily = 今日の一題
study-solution = 解答
study-solution-about = 番号の付いた石が正解の手順です。自分で並べてみるか、次へ進んでください。
study-skip = とばす
study-moves-left = { $count ->
        [1] 五連を作りましょう。
       *[other] 続けましょう。あと{ $count }手です。
    }
study-solved = 正解
study-solved-about = ヒントなしで、一度で解けました。
study-comes-back = 自力で解けるように、別の日にもう一度出題します。
study-learn = 入門コース
study-you-play = あなたは{ $color }です
study-previous = 前へ
