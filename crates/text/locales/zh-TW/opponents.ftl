## The ladder

opponents-title = 對手
opponents-play = 對弈
setup-suggested = { $name }（推薦）
rating-title = { $count ->
        [0] 還沒有等級分
       *[other] 你的等級分（{ $count } 局）
    }
rating-about = 採用本程式自己的標準，與各協會的等級分無關。
rating-none = 與任一位對手下完一局，且不使用提示、悔棋或分析，這裡就會顯示你的等級分。
rating-provisional = 再多下幾局，問號就會消失。
rating-jumps = 頭幾局的等級分起伏很大，這很正常。
rating-news = 等級分 { $rating }（{ $change }）

## The Classic AI

opponents-classic = 經典 AI
opponents-classic-about = 教科書式的程式，棋型分數可以修改。
opponents-import = 匯入設定檔…
opponents-profiles = 經典設定檔
editor-about = 棋盤上會顯示各點的分數，把滑鼠移到某一點就能看到原因。按一下可以落子或收回。
editor-my-profile = 我的設定
editor-depth = 搜尋深度
editor-candidates = 候選點數
editor-balance = 進攻 { $attack }%，防守 { $defence }%
editor-bad-score = 「{ $shape }」的分數必須是 0 到 { $most } 之間的整數。
editor-duplicate = 建立副本
editor-rename = 改名
editor-reset = 恢復預設值
editor-share = 匯出為檔案…
editor-delete = 刪除設定檔
editor-deleted = 已刪除。檔案保留為 { $name }
editor-clear = 清空棋盤
editor-test = 測試
editor-stop = 停止
editor-test-about = 與所選對手下 { $count } 局。
editor-unread = 無法讀取設定檔

## Outside engines

opponents-engines = 外部引擎
opponents-engines-about = 任何支援 Gomocup 協定的程式。它會以你的權限執行，所以請只加入你信任的程式。
opponents-add = 新增引擎…
opponents-remove = 移除
engine-assisted = 這個引擎的協定不支援開局決策和指出禁手，這些由本程式代為完成。
engine-substituted = { $name }無法處理虛手或雙方子數不符的局面，這一手由本程式代下。
engine-not-added = 這局棋用到了{ $name }。請先在「對手」中新增這個引擎。
engine-not-usable = 無法使用這個引擎
engine-not-executable = 這個檔案不是可執行的程式。如果它確實是程式，請給它執行權限。
engine-odd-path = 路徑含有無效的字元，請重新命名檔案或資料夾。

## Watching

watch-depth = 深度 { $depth }
watch-expects = { $color }預想 { $line }
watch-step = 單步
watch-take-over = 接手
watch-play-as = 接手{ $color }
speed-slow = 慢速
speed-normal = 正常
speed-fast = 快速
speed-full = 最快
series-add = 新增棋手
series-remove = 減少棋手
series-length = 局數
series-games-each = 每對棋手的局數
series-game = 第 { $number } 局，共 { $count } 局
series-over = 全部對局已結束
series-round-robin = 循環賽
series-continue = 繼續系列賽，第 { $number } 局
series-standings = 積分榜
series-board = 棋盤
series-points = 積分
series-elo = Elo
series-games = 點選對局即可開啟。Elo 相對於其餘全部棋手，附 95% 誤差範圍。
series-no-games = 還沒有下完的對局。
