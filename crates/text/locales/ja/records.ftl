
## Problems in a file

record-at = { $place }：{ $cause }
record-list = { $first }、{ $second }
record-game = 第{ $number }局
record-line = { $number }行目
record-move = { $number }手目
cause-not-found = ファイルがありません
cause-denied = ファイルへのアクセスが拒否されました
cause-io = ファイルを読み込めません（{ $text }）
cause-empty = ファイルが空です
cause-unknown-format = Wuziが対応している形式の棋譜ではありません
cause-no-game = ファイルに棋譜が入っていません
cause-over-megabytes = ファイルが上限の{ $count } MBを超えています
cause-over-games = ファイルの棋譜が{ $count }局を超えています
cause-over-nodes = ファイルのノードが{ $count }個を超えています
cause-over-depth = 手順の深さが{ $count }ノードを超えています
cause-over-game-memory = 1局に必要なメモリが{ $count } MBを超えます
cause-over-file-memory = ファイルに必要なメモリが{ $count } MBを超えます
cause-over-variations = 1手からの変化が{ $count }通りを超えています
cause-over-comment = コメントかリンクが{ $count }文字を超えています
cause-over-field = 名前などの情報が{ $count }文字を超えています
cause-over-label = ラベルが{ $count }文字を超えています
cause-over-properties = ノードのプロパティか値が{ $count }個を超えています
cause-over-stone-changes = 一つの手順で置いたり取り除いたりする石が{ $count }個を超えています
cause-cut-short = ファイルが棋譜の途中で終わっています
cause-unclosed = この棋譜が閉じる前に、次の棋譜が始まっています
cause-no-ending = 手順の最後に結果がないため、手が欠けているかもしれません
cause-unexpected = 「{ $text }」の位置が正しくありません
cause-no-value = プロパティ{ $text }に値がありません
cause-bad-value = { $text }の値を解釈できません
cause-other-game = ゲームの種類{ $text }は五目並べではありません
cause-bad-size = 「{ $text }」は5路から22路までの盤ではありません
cause-bad-point = 「{ $text }」はこの盤の点ではありません
cause-occupied = { $text }にはすでに石があります
cause-stray-text = 「{ $text }」は棋譜の一部ではありません
cause-damaged-text = 一部の文字が壊れています
cause-bad-xml = XMLが壊れています（{ $text }）
cause-bad-xml-plain = XMLが壊れています
cause-newer-version = RenLibのバージョン{ $text }は、3.4より新しいものです
cause-wrong-count = ファイルには{ $declared }手とありますが、実際は{ $found }手です
cause-trailing-bytes = 最終手の後に{ $count }バイトのデータがあります
cause-size-guessed = 盤の大きさの指定がなく、手順が15×15に収まらないため、{ $count }×{ $count }とみなします
cause-zero-based = 座標が1ではなく0から始まっているようなので、そのように読み込みます
cause-winner-unknown = 勝者が席で示されていますが、その席が黒か白か分かりません
cause-more-warnings = ほかの{ $count }件の警告は省略します
cause-stray-points = 「{ $text }」の座標が盤上の石かどうか分かりません
cause-unclear-divider = 座標が「{ $text }」で区切られているため、一続きの手順ではないかもしれません
cause-unclear-colors = 色の指定が、交互の着手にも黒白別の一覧にも当てはまりません
cause-unclear-lines = 1局なのか複数の対局なのか分かりません。1局を1行に書き、対局の間に空行を入れてください
cause-unclear-labels = この2行が別々の対局なのか、黒と白の石なのか分かりません。「黒」と「白」、または「第1局」と「第2局」と書き添えてください
cause-lines-as-games = 全体で1局の可能性もありますが、各行を別の対局として読み込みます
cause-wrong-number = 番号{ $count }が順番どおりでないため、手が欠けているかもしれません
cause-unclear-numbers = どの数が行でどの数が列なのか、またどこから数えるのか分かりません
cause-empty-link = リンクに手順が含まれていません。Wuziはリンク先を開きません
cause-unclear-link = リンクの座標は、Wuziが対応していない形式です
cause-cut-link = リンクが途中で切れているか、複数行に分かれているようです
cause-bad-diagram = 図が完全な正方形の盤でないか、文字コードが違います
cause-bad-cell = 図の中の「{ $text }」は、石でも空点でもありません
cause-unclear-letters = xとoのどちらが黒か分かりません。「x = 黒」のような行を加えてください
cause-black-letter = 「{ $text }」を黒とみなします。確実にするには「x = 黒」のような行を加えてください
cause-bad-json = JSONが壊れています（{ $text }）
cause-bad-json-plain = JSONが壊れています
cause-control-characters = テキストに制御文字があります。色のコードを取り除くか、UTF-16であればその文字コードを選んでください
cause-bad-entry = { $count }番目の項目は局面ではありません
cause-transpositions-cut = 手順前後による合流が多すぎるため、局面の続きは最初に現れた所にだけ付けます
effect-game-skipped = { $problem }。この対局は読み飛ばします。
effect-rest-skipped = { $problem }。そこから先は読み飛ばします。
effect-part-skipped = { $problem }。この部分は読み飛ばします。
effect-nothing = { $problem }。

## Formats, and what they cannot hold

format-sgf = SGF
format-psq = Piskvork棋譜
format-rec = Gomotur棋譜
format-lib = RenLibライブラリ
format-pos = 局面ファイル
format-playok = PlayOK棋譜
format-rif = renju.netデータベース
format-moves = 手順の文字列
format-ccgc = コンピュータゲーム選手権の棋譜
format-sav = Yixin-Board棋譜
format-db = Yixin・Rapfiデータベース
format-bdt = ShowRenju棋譜
format-json = 問題集
format-stones = 石の一覧
format-diagram = テキスト図
format-link = リンク
write-read-only = この形式は開けますが、書き出しはできません。
write-library-size = RenLibライブラリは15×15の盤専用で、{ $size }は保存できません。
write-ccgc-size = 選手権の棋譜は15×15の盤専用で、{ $size }は保存できません。
loss-sentence = この形式では次のものを保存できません：{ $list }。
loss-list = { $first }、{ $second }
loss-other-games = 2局目以降の棋譜
loss-variations = 変化
loss-after-pass = パスとそれ以降の手
loss-after-set-up = 途中で配置した石とそれ以降の手
loss-set-up = 配置した石（着手として書き出します）
loss-turn-order = 手番どおりでない手（直前にパスを入れます）
loss-pass-word = パス（「pass」と書きますが、ほかのソフトでは読めないことがあります）
loss-passes = パス
loss-board-size = 盤の大きさ
loss-comments = コメント
loss-marks = 印
loss-labels = ラベル
loss-players = 対局者
loss-result = 結果
loss-rule = ルール
loss-details = 棋戦や日付などの情報
loss-clocks = 時計の記録
loss-decisions = 交替と五珠の提示
loss-unknown = ほかのソフトのSGFプロパティ
loss-encoding = 元の文字コード（UTF-8になり、古いソフトでは文字化けすることがあります）

## Editing, and going back to a table

edit-off-board = その点は盤の外です。
edit-too-deep = この手順は、保存できる長さの上限に達しています。
edit-too-wide = この手の変化は、保存できる数の上限に達しています。
resume-not-from-table = 再開できるのは、Wuziが保存した対局だけです。
resume-finished = この対局は終わっています。
resume-departs = この棋譜は、{ $number }手目が記載のルールに合いません。
start-size = 対局には、9路から20路までの正方形の盤が必要です。
start-renju-size = 連珠は15路盤で打ちます。
start-time = 持ち時間は1秒以上、1日以下にしてください。
start-finished = この局面はすでに終局しています。
start-stone = { $point }の石は置けません。
start-protocol = 石を配置した局面からは、開局規定を使えません。

## A recorded game

recorded-unfinished = 結果なし
recorded-draw = 満局
recorded-win = { $winner }の勝ち
recorded-win-resign = { $winner }の勝ち（投了）
recorded-win-time = { $winner }の勝ち（時間切れ）
recorded-win-forfeit = { $winner }の勝ち（反則・棄権）
recorded-comment-won = { $name }の勝ち：{ $reason }
recorded-comment-lost = { $name }の負け：{ $reason }
recorded-comment-draw = 満局：{ $reason }
recorded-computer = CPUと対局
recorded-two-players = 二人で対局
recorded-watched = 観戦
recorded-lan = LAN
recorded-problem = 問題
recorded-swap = 交替あり
recorded-keep = 交替なし
recorded-third-way = 色の選択を保留
recorded-declare = 題数：{ $count }題
recorded-offers = 提示した五珠：{ $points }
recorded-chose-ten = 五珠の10題提示を選択
recorded-ten-offers = 提示した五珠10題：{ $points }

## The game sheet

sheet-title = 棋譜
sheet-moves = 手順
sheet-comments = コメント
sheet-pass = パス
sheet-start = 開始
sheet-problem = 第{ $number }問
sheet-to-move = { $color }番
sheet-solution = 解答：{ $title }
sheet-round = { $round }回戦
sheet-page = { $number }/{ $count }ページ
sheet-too-long = 棋譜用紙が{ $count }ページを超えてしまいます。
sheet-failed = 画像を作成できません（{ $text }）。
sheet-failed-plain = 画像を作成できません。

## Errors of the operating system

oserror-not-found = ファイルまたはフォルダーがありません。
oserror-exists = 同じ名前のものがすでにあります。
oserror-is-folder = ファイルではなくフォルダーです。
oserror-not-folder = パスの一部がフォルダーではありません。
oserror-bad-name = 名前が長すぎるか、使えない名前です。
oserror-busy = ほかのプログラムが使用中です。
oserror-memory = メモリが足りません。
oserror-timed-out = 時間がかかりすぎました。
oserror-address-in-use = そのアドレスはすでに使用中です。
oserror-address-unavailable = この端末のアドレスではありません。
oserror-unreachable = ネットワークに到達できません。
oserror-refused = 接続が拒否されました。
oserror-disconnected = 接続が切れました。
oserror-invalid = データが壊れているか、正しくありません。
oserror-incomplete = データが不完全です。
oserror-too-large = ファイルが大きすぎます。
oserror-code = システムがエラー{ $code }を報告しました。
oserror-unknown = システムがエラーを報告しました。

## Why a parser refused a stored file

damage-sentence = ファイルが壊れています（{ $cause }）。
damage-missing-field = 項目「{ $text }」がありません
damage-unknown-field = 「{ $text }」は不明な項目です
damage-unknown-value = 「{ $text }」は不明な値です
damage-duplicate = 項目が重複しています
damage-bad-value = 値の型が違うか、範囲外です
damage-incomplete = 途中で終わっています
damage-not-text = UTF-8のテキストではありません
damage-syntax = 構文が正しくありません
damage-invalid = 内容が正しくありません
