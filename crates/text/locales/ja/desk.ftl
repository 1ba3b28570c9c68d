## The study desk

desk-engine = エンジン
desk-explore = 検索
desk-openings = 珠型
desk-drill = 練習
desk-simple = この棋譜の講評と編集
desk-records = 棋譜：{ $count }件
desk-open-another = 別の棋譜を開く…
desk-close = この棋譜を閉じる
desk-merge-with = { $name }と統合
desk-make-tree = 全対局を一つのツリーにする
desk-save-library = RenLibライブラリとして保存…
desk-merging = 統合中…
desk-merged = 統合ライブラリ
desk-tree = 棋譜ツリー
desk-merge-failed = 棋譜を統合できません
desk-merge-sizes = 盤の大きさが{ $first }と{ $second }で異なります。
desk-merge-large = ツリーが大きくなりすぎて、保存しても開き直せません。
desk-library-lossy = RenLibライブラリには保存できない内容があります。SGFで保存してください。

## Its engine

desk-goal = 探すもの
desk-goal-best = 最善手
desk-goal-defences = すべての防ぎ
desk-goal-balance-one = 1手で互角に
desk-goal-balance-two = 2手で互角に
desk-goal-fifths = 五珠の候補
desk-start = 開始
desk-stop = 停止
desk-options = エンジンの設定
desk-threads = スレッド数
desk-memory = メモリ
desk-lines = 候補手の数
desk-database = 結果の保存量
desk-megabytes = { $count } MB
desk-analyst = 使うエンジン
desk-beside = Wuziと{ $name }
desk-add-engine = エンジンを追加…
desk-idle = 「開始」を押すと、停止するまで、表示した局面を次々に解析します。結果は保存され、後日も見られます。
desk-figures = 深さ{ $depth } · { $nodes }ノード · { $speed }/秒
desk-stored = 保存済み · 深さ{ $depth }
desk-stored-proofs = 保存済みの読み切り
desk-proved-lost = どの手も負けと読み切りました。
desk-no-move-left = 読む手が残っていません。
desk-holding = 負け未確定：{ $count }/{ $all }
desk-playable = 打てる五珠：{ $count }/{ $all }
desk-click = 盤をクリックしたとき
desk-click-play = 着手
desk-click-exclude = 除外
desk-click-only = 限定
desk-all-moves = すべての手を対象に戻す
desk-add-line = この読み筋を棋譜に追加
desk-line-added = 読み筋を変化として棋譜に追加しました。
desk-comment = { $name }：{ $color } { $chances }、深さ{ $depth }
desk-engine-refused = この局面は解析できません。
desk-engine-failed = 異常終了したか、ルールに合う手を返しませんでした。
desk-engine-missing = 起動できません。{ $cause }
desk-database-failed = 解析結果を保存できていません
desk-database-newer = 新しいバージョンのWuziが書いたファイルなので、そのままにします。
desk-database-damaged = ファイルが壊れています。移動か削除をすると、新しく作り直します。

## Its explorer

desk-scope = 検索範囲
desk-scope-open = 開いている全棋譜
desk-player = 対局者
desk-filters = 詳しい条件
desk-color = 対局者の石の色
desk-any-color = 黒白どちらも
desk-from = 開始（年・日付）
desk-to = 終了（年・日付）
desk-bad-date = 日付は2021、2021-11、2021-11-07のように入力してください。
desk-indexing = 索引を作成中…
desk-nothing-to-search = ライブラリや棋譜集を開くと、その中のどの局面もここで検索できます。
desk-not-found = 手順前後や対称形を含めても、この局面の対局はありません。
desk-games = { $count }局
desk-scores = { $color }の得点率 { $percent }
desk-results = 黒勝ち{ $black }、満局{ $draws }、白勝ち{ $white }

## Its atlas of openings

desk-atlas = 1局面あたり{ $nodes }ノードでのエンジンの評価です。数字は黒の勝率です。
desk-atlas-openings = 五珠2題の場合（RIF）
desk-atlas-fourths = 四珠（黒の最善の五珠で評価）
desk-atlas-fifths = 黒の有力な五珠
desk-atlas-playable = { $count }題まで可
desk-atlas-most-playable = { $count }題以上可
desk-atlas-missing = この四珠は珠型一覧にありません。エンジンで五珠に順位を付けられます。
desk-rank-fifths = すべての五珠に順位を付ける
desk-take-black = 黒を持つ（{ $percent }）
desk-take-white = 白を持つ（{ $percent }）
desk-offered-black = { $count }題なら黒を選ぶ
desk-offered-white = { $count }題なら白を選ぶ
desk-declare = { $count }題を指定（{ $percent }）
desk-play-declare = { $point }で{ $count }題を指定（{ $percent }）
desk-play = { $point }に打つ
desk-offer-ten = 10題を提示（{ $percent }）
desk-swap = 10題提示せず交替

## Its drills

desk-drill-about = 問題集を解いたり、ライブラリを自分の作戦として盤上の局面から練習したりできます。間違えたものは、少し後と翌日にもう一度出題します。
desk-drill-problems = この問題集を練習
desk-drill-black = 黒番の作戦を練習
desk-drill-white = 白番の作戦を練習
desk-drill-empty = この先、棋譜にその色の手がありません。作戦の始まる局面まで戻ってください。
desk-drill-too-many = 局面が{ $count }個を超えています。もっと先の局面から始めるか、小さいファイルを使ってください。
desk-drill-count = { $done }/{ $count }
desk-drill-solve = 正解を見つけてください。
desk-drill-recall = あなたの作戦では、ここでどう打ちますか？
desk-drill-go-on = 正解です。続けましょう。
desk-drill-not-winning = { $point }は問題集の解答と違い、その後の勝ちも見つかりませんでした。もう一度どうぞ。
desk-drill-not-known = { $point }はあなたの作戦にありません。もう一度どうぞ。
desk-drill-again = そのとおりです。少し後にもう一度出題します。
desk-drill-shown = 印の付いた点に打ってください。
desk-drill-no-answer = ファイルに解答がなく、勝ちも見つかりませんでした。
desk-drill-end = 練習を終了
desk-drill-done = { $count }問を終えました。最初に間違えた{ $missed }問は、明日もう一度出題します。
desk-drill-none-due = 今日復習するものはありません。
desk-drill-all = すべて練習
desk-worksheet = 問題用紙を印刷…

## Diagrams and worksheets

export-monochrome = モノクロ
export-crop = 切り抜き
export-caption = 図の説明
export-first-numbered = 番号を付ける最初の手
export-from-move = { $number }手目〜
export-per-page = 1ページの問題数
export-worksheet-about = このファイルの全問題です。解答は最後に付きます。
sheet-problems = 問題
sheet-answers = 解答
