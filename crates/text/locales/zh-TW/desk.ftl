## The study desk

desk-engine = 引擎
desk-explore = 棋譜庫
desk-openings = 開局
desk-drill = 訓練
desk-simple = 覆盤或編輯這份棋譜
desk-records = 棋譜：{ $count } 份
desk-open-another = 再開啟一份…
desk-close = 關閉這份棋譜
desk-merge-with = 與 { $name } 合併
desk-make-tree = 把所有對局合併成棋譜樹
desk-save-library = 另存為 RenLib 譜庫…
desk-merging = 正在合併…
desk-merged = 合併的譜庫
desk-tree = 棋譜樹
desk-merge-failed = 無法合併這些棋譜
desk-merge-sizes = 一份是 { $first } 棋盤，另一份是 { $second }。
desk-merge-large = 合併後太大，儲存後會無法再開啟。
desk-library-lossy = RenLib 譜庫無法保留全部內容，請存成 SGF。

## Its engine

desk-goal = 計算目標
desk-goal-best = 最佳著點
desk-goal-defences = 所有防點
desk-goal-balance-one = 一手平衡
desk-goal-balance-two = 兩手平衡
desk-goal-fifths = 五手打點
desk-start = 開始
desk-stop = 停止
desk-options = 引擎選項
desk-threads = 執行緒
desk-memory = 記憶體
desk-lines = 候選點數
desk-database = 結果儲存上限
desk-megabytes = { $count } MB
desk-analyst = 使用的引擎
desk-beside = 本程式與 { $name }
desk-add-engine = 新增引擎…
desk-idle = 按「開始」後，走到哪個局面就分析哪個局面，直到你停止。結果會儲存起來，下次還能看到。
desk-figures = 深度 { $depth } · { $nodes } 節點 · { $speed }/秒
desk-stored = 已存結果 · 深度 { $depth }
desk-stored-proofs = 已儲存的證明
desk-proved-lost = 已證明每一種下法都必敗。
desk-no-move-left = 沒有可計算的著點了。
desk-holding = 尚未必敗：{ $count } / { $all }
desk-playable = 可下的打點：{ $count } / { $all }
desk-click = 點選棋盤時
desk-click-play = 落子
desk-click-exclude = 排除
desk-click-only = 只算
desk-all-moves = 恢復計算所有著點
desk-add-line = 把這個變化寫入棋譜
desk-line-added = 這個變化已寫入棋譜。
desk-comment = { $name }：{ $color } { $chances }，深度 { $depth }
desk-engine-refused = 它無法分析這個局面。
desk-engine-failed = 它當掉了，或沒有下出符合規則的一手。
desk-engine-missing = 無法啟動。{ $cause }
desk-database-failed = 目前無法儲存分析結果
desk-database-newer = 這個檔案是較新版本的程式寫入的，因此保持原樣。
desk-database-damaged = 這個檔案已損毀。移走或刪除後，會自動建立新的檔案。

## Its explorer

desk-scope = 搜尋範圍
desk-scope-open = 所有開啟的棋譜
desk-player = 棋手
desk-filters = 更多篩選條件
desk-color = 該棋手執黑或執白
desk-any-color = 不限黑白
desk-from = 起始年份或日期
desk-to = 截止年份或日期
desk-bad-date = 日期請寫成 2021、2021-11 或 2021-11-07。
desk-indexing = 正在建立索引…
desk-nothing-to-search = 開啟譜庫或對局集，就能在這裡搜尋其中的任何局面。
desk-not-found = 沒有對局出現過這個局面（已考慮手順不同和對稱）。
desk-games = { $count } 局
desk-scores = { $color }得分率 { $percent }
desk-results = 黑勝 { $black }，和棋 { $draws }，白勝 { $white }

## Its atlas of openings

desk-atlas = 這是引擎的判斷，每個局面計算 { $nodes } 個節點。數字是黑方勝率。
desk-atlas-openings = 依五手兩打（RIF 規則）
desk-atlas-fourths = 白 4，依黑方最強的第五手排序
desk-atlas-fifths = 黑方最強的打點
desk-atlas-playable = 可下 { $count } 打
desk-atlas-most-playable = 可下 { $count } 打以上
desk-atlas-missing = 開局圖譜沒有收錄這個白 4，可以讓引擎為打點排序。
desk-rank-fifths = 為所有打點排序
desk-take-black = 宜執黑（{ $percent }）
desk-take-white = 宜執白（{ $percent }）
desk-offered-black = 若報 { $count } 打，宜執黑
desk-offered-white = 若報 { $count } 打，宜執白
desk-declare = 宣告 { $count } 打（{ $percent }）
desk-play-declare = 下 { $point }，宣告 { $count } 打（{ $percent }）
desk-play = 下 { $point }
desk-offer-ten = 提出十打（{ $percent }）
desk-swap = 宜交換，不宜十打

## Its drills

desk-drill-about = 可以練習題庫，也可以從盤上的局面起，背自己譜庫裡的開局。答錯的稍後會再出現，明天還會再考一次。
desk-drill-problems = 練習這些題目
desk-drill-black = 執黑背譜
desk-drill-white = 執白背譜
desk-drill-empty = 從這裡起，棋譜中沒有這一方的棋步。請退回你要背的開局起點。
desk-drill-too-many = 局面超過 { $count } 個。請從後面一點的局面開始，或換一個較小的檔案。
desk-drill-count = { $done } / { $count }
desk-drill-solve = 請找出正解。
desk-drill-recall = 照你的譜，這一手下在哪裡？
desk-drill-go-on = 正確，請繼續。
desk-drill-not-winning = { $point } 不是題庫的答案，之後也沒有找到勝法。請再試一次。
desk-drill-not-known = { $point } 不在你的譜裡。請再試一次。
desk-drill-again = 就是這樣。稍後會再考一次。
desk-drill-shown = 請下在標出的位置。
desk-drill-no-answer = 檔案裡沒有答案，也沒有找到勝法。
desk-drill-end = 結束訓練
desk-drill-done = 完成 { $count } 題。其中 { $missed } 題一開始答錯，明天會再考。
desk-drill-none-due = 這裡今天沒有需要複習的內容。
desk-drill-all = 全部練一遍
desk-worksheet = 列印練習卷…

## Diagrams and worksheets

export-monochrome = 黑白
export-crop = 裁切
export-caption = 圖說
export-first-numbered = 從第幾手開始編號
export-from-move = 從 { $number } 起
export-per-page = 每頁題數
export-worksheet-about = 這個檔案裡的所有題目，答案附在最後。
sheet-problems = 題目
sheet-answers = 答案
