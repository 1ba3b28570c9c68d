
## Problems in a file

record-at = { $place }：{ $cause }
record-list = { $first }、{ $second }
record-game = 第 { $number } 局
record-line = 第 { $number } 行
record-move = 第 { $number } 手
cause-not-found = 檔案不存在
cause-denied = 沒有存取這個檔案的權限
cause-io = 無法讀取檔案（{ $text }）
cause-empty = 檔案是空的
cause-unknown-format = 這不是本程式能辨識的棋譜格式
cause-no-game = 檔案中沒有對局
cause-over-megabytes = 檔案超過 { $count } MB 的上限
cause-over-games = 檔案中的對局超過 { $count } 局的上限
cause-over-nodes = 檔案超過 { $count } 個節點的上限
cause-over-depth = 一條變化超過 { $count } 個節點的上限
cause-over-game-memory = 一局棋譜所需記憶體超過 { $count } MB 的上限
cause-over-file-memory = 檔案所需記憶體超過 { $count } MB 的上限
cause-over-variations = 一手棋的變化超過 { $count } 個的上限
cause-over-comment = 註解或連結超過 { $count } 個字元的上限
cause-over-field = 姓名等對局資訊超過 { $count } 個字元的上限
cause-over-label = 標籤超過 { $count } 個字元的上限
cause-over-properties = 一個節點的屬性或值超過 { $count } 個的上限
cause-over-stone-changes = 一條變化中擺放或移除的棋子超過 { $count } 顆的上限
cause-cut-short = 檔案在對局中途結束
cause-unclosed = 本局尚未結束，下一局就已開始
cause-no-ending = 棋步之後沒有結果，棋譜可能不完整
cause-unexpected = 此處不應出現「{ $text }」
cause-no-value = 屬性 { $text } 沒有值
cause-bad-value = { $text } 的值無法理解
cause-other-game = 遊戲類型 { $text } 不是五子棋
cause-bad-size = 「{ $text }」不是 5 至 22 路的棋盤
cause-bad-point = 「{ $text }」不是棋盤上的點
cause-occupied = { $text } 已有棋子
cause-stray-text = 「{ $text }」不屬於棋譜
cause-damaged-text = 部分文字已損毀
cause-bad-xml = XML 已損毀（{ $text }）
cause-bad-xml-plain = XML 已損毀
cause-newer-version = RenLib 版本 { $text } 高於 3.4
cause-wrong-count = 檔案註明有 { $declared } 手，實際有 { $found } 手
cause-trailing-bytes = 最後一手之後還有 { $count } 位元組
cause-size-guessed = 未註明棋盤大小，且棋步超出 15 路，以 { $count } 路棋盤讀取
cause-zero-based = 座標似乎從 0 而非 1 起算，已依此讀取
cause-winner-unknown = 勝方依座位記錄，無法確定其執黑還是執白
cause-more-warnings = 另有 { $count } 則警告未列出
cause-stray-points = 無法確定「{ $text }」中的座標是否屬於這個局面
cause-unclear-divider = 座標在「{ $text }」處被隔開，可能不是連續的棋步
cause-unclear-colors = 標註的顏色既不是黑白交替的棋步，也不是雙方各一組棋子
cause-unclear-lines = 無法確定這幾行是一局還是多局，請把每局寫在一行，各局之間空一行
cause-unclear-labels = 無法確定這兩行是兩局棋還是雙方的棋子，請標明「黑」和「白」，或「第 1 局」和「第 2 局」
cause-lines-as-games = 這幾行也可能是同一局，現在以每行一局讀取
cause-wrong-number = 編號 { $count } 不連續，可能缺少棋步
cause-unclear-numbers = 無法確定這些數字哪個是橫列、哪個是直行，以及從幾算起
cause-empty-link = 連結中沒有棋步，而本程式不會開啟連結
cause-unclear-link = 無法辨識連結中座標的寫法
cause-cut-link = 連結似乎不完整，或被折成了多行
cause-bad-diagram = 棋圖不是完整的正方形棋盤，或文字編碼不對
cause-bad-cell = 棋圖中的「{ $text }」既不是棋子也不是空點
cause-unclear-letters = 無法確定 x 和 o 哪個是黑棋，請加一行說明，如「x = 黑」
cause-black-letter = 已按「{ $text }」為黑棋讀取，可加一行說明來指定，如「x = 黑」
cause-bad-json = JSON 已損毀（{ $text }）
cause-bad-json-plain = JSON 已損毀
cause-control-characters = 文字中含有控制字元，請移除色彩碼；如果是 UTF-16，請自行選擇文字編碼
cause-bad-entry = 第 { $count } 筆資料不是有效的局面
cause-transpositions-cut = 殊途同歸的變化太多，每個局面只在首次出現處列出後續棋步
effect-game-skipped = { $problem }。已略過這一局。
effect-rest-skipped = { $problem }。已略過其後的內容。
effect-part-skipped = { $problem }。已略過。
effect-nothing = { $problem }。

## Formats, and what they cannot hold

format-sgf = SGF 棋譜
format-psq = Piskvork 棋譜
format-rec = Gomotur 棋譜
format-lib = RenLib 棋庫
format-pos = 局面檔
format-playok = PlayOK 棋譜
format-rif = renju.net 資料庫
format-moves = 棋步文字
format-ccgc = 電腦博弈大賽棋譜
format-sav = 弈心棋譜
format-db = 弈心 / Rapfi 資料庫
format-bdt = ShowRenju 棋譜
format-json = 題庫
format-stones = 棋子清單
format-diagram = 文字棋圖
format-link = 連結
write-read-only = 本程式可以開啟這種格式，但不能儲存為這種格式。
write-library-size = RenLib 棋庫只支援 15×15 棋盤，不支援 { $size }。
write-ccgc-size = 電腦博弈大賽棋譜只支援 15×15 棋盤，不支援 { $size }。
loss-sentence = 這種格式無法儲存：{ $list }。
loss-list = { $first }；{ $second }
loss-other-games = 第一局之後的對局
loss-variations = 變化分支
loss-after-pass = 虛手及其後的棋步
loss-after-set-up = 中途擺放的棋子及其後的棋步
loss-set-up = 擺放的棋子（改記為棋步）
loss-turn-order = 一方連下（之前補記虛手）
loss-pass-word = 虛手（記為「pass」，其他程式可能無法讀取）
loss-passes = 虛手
loss-board-size = 棋盤大小
loss-comments = 註解
loss-marks = 標記
loss-labels = 標籤
loss-players = 棋手
loss-result = 結果
loss-rule = 規則
loss-details = 賽事、日期等資訊
loss-clocks = 用時
loss-decisions = 交換與打點
loss-unknown = 其他程式的 SGF 屬性
loss-encoding = 文字編碼（UTF-8，舊程式可能顯示亂碼）

## Editing, and going back to a table

edit-off-board = 這一點不在棋盤上。
edit-too-deep = 這條變化已達到檔案允許的最大長度。
edit-too-wide = 這手棋的變化已達到檔案允許的最大數量。
resume-not-from-table = 只有本程式儲存的對局才能繼續。
resume-finished = 這盤棋已經結束。
resume-departs = 棋譜在第 { $number } 手不符合其規則。
start-size = 對局需要 9 至 20 路的正方形棋盤。
start-renju-size = 連珠須使用 15×15 棋盤。
start-time = 時限必須在一秒到一天之間。
start-finished = 這個局面的對局已經結束。
start-stone = 無法在 { $point } 放置棋子。
start-protocol = 擺放的局面不能使用開局規則。

## A recorded game

recorded-unfinished = 無結果
recorded-draw = 和棋
recorded-win = { $winner }勝
recorded-win-resign = { $winner }勝（對方認輸）
recorded-win-time = { $winner }勝（對方逾時）
recorded-win-forfeit = { $winner }勝（對方棄權）
recorded-comment-won = { $name }獲勝：{ $reason }
recorded-comment-lost = { $name }落敗：{ $reason }
recorded-comment-draw = 和棋：{ $reason }
recorded-computer = 電腦對弈
recorded-two-players = 雙人對弈
recorded-watched = 觀戰
recorded-lan = 區網
recorded-problem = 題目
recorded-swap = 交換
recorded-keep = 不交換
recorded-third-way = 暫不選擇執子
recorded-declare = 宣告打點數：{ $count }
recorded-offers = 第五手打點：{ $points }
recorded-chose-ten = 選擇第五手十打
recorded-ten-offers = 第五手十打：{ $points }

## The game sheet

sheet-title = 棋譜
sheet-moves = 棋步
sheet-comments = 註解
sheet-pass = 虛手
sheet-start = 開始
sheet-problem = 第 { $number } 題
sheet-to-move = { $color }先下
sheet-solution = 答案：{ $title }
sheet-round = 第 { $round } 輪
sheet-page = 第 { $number } 頁，共 { $count } 頁
sheet-too-long = 棋譜超過 { $count } 頁，無法產生。
sheet-failed = 無法產生圖片（{ $text }）。
sheet-failed-plain = 無法產生圖片。

## Errors of the operating system

oserror-not-found = 檔案或資料夾不存在。
oserror-exists = 已有同名的檔案或資料夾。
oserror-is-folder = 這是資料夾，不是檔案。
oserror-not-folder = 路徑中有一部分不是資料夾。
oserror-bad-name = 名稱太長或無效。
oserror-busy = 其他程式正在使用它。
oserror-memory = 記憶體不足。
oserror-timed-out = 作業逾時。
oserror-address-in-use = 位址已被佔用。
oserror-address-unavailable = 本機沒有這個位址。
oserror-unreachable = 無法連上網路。
oserror-refused = 連線被拒絕。
oserror-disconnected = 連線已中斷。
oserror-invalid = 資料已損毀或無效。
oserror-incomplete = 資料不完整。
oserror-too-large = 檔案過大。
oserror-code = 系統錯誤，代碼 { $code }。
oserror-unknown = 發生了系統錯誤。

## Why a parser refused a stored file

damage-sentence = 檔案已損毀（{ $cause }）。
damage-missing-field = 缺少欄位「{ $text }」
damage-unknown-field = 無法辨識欄位「{ $text }」
damage-unknown-value = 無法辨識值「{ $text }」
damage-duplicate = 欄位重複
damage-bad-value = 值的類型或範圍不對
damage-incomplete = 內容不完整
damage-not-text = 不是 UTF-8 文字
damage-syntax = 語法有誤
damage-invalid = 內容無效
