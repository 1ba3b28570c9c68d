## Names

app-name = 五子
app-tagline = 五子棋與連珠
color-black = 黑方
color-white = 白方
list-and = { $first } 與 { $second }
rule-freestyle = 無禁手
rule-freestyle-about = 五子或更多子連成一線就獲勝。
rule-standard = 長連不勝
rule-standard-about = 恰好五連才算勝，長連不算。
rule-renju = 有禁手（連珠）
rule-renju-about = 黑方有三三、四四、長連禁手。
protocol-free = 自由開局
protocol-free-about = 每一手都可以下在任何位置。
protocol-traditional = 傳統開局
protocol-traditional-about = 黑方下天元，白方緊貼著下在天元上方，黑方第三手下在中央 5×5 之內。
protocol-rif = RIF 規則
protocol-rif-about = 指定開局，三手交換，五手兩打。
protocol-yamaguchi = 山口規則
protocol-yamaguchi-about = 開局方擺三子並宣告打點數，三手交換，五手 N 打。
protocol-soosyrv8 = 索索夫-8
protocol-soosyrv8-about = 三手可交換；白方下第四手並宣告 1 至 8 個打點後，可再次交換。
protocol-taraguchi10 = 塔拉山口-10
protocol-taraguchi10-about = 前五手每手之後都可交換，或由黑方提出十個打點。
protocol-swap = 三子交換
protocol-swap-about = 開局方擺三子，由對方選擇黑白。
protocol-swap2 = Swap2
protocol-swap2-about = 開局方擺三子，對方選擇黑白，或再擺兩子交回開局方選擇。
protocol-pro = Pro
protocol-pro-about = 黑方下天元，第三手須下在中央 5×5 之外。
protocol-long-pro = Long Pro
protocol-long-pro-about = 黑方下天元，第三手須下在中央 7×7 之外。
fouls-blocked = 禁止落子
fouls-blocked-about = 標出禁手點，且不能落子。
fouls-lose = 立即判負
fouls-lose-about = 標出禁手點，下了就立刻判負。
fouls-claimed = 須指出
fouls-claimed-about = 不標禁手點。白方須在落子前指出禁手才能獲勝；除傳統開局外，長連在終局前都可以指出。
time-minutes = { $count } 分鐘
time-seconds = { $count } 秒
time-fischer = { $main } + { $increment }
time-per-move = 每手 { $time }
player-you = 你
player-numbered = 棋手{ $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[other] { $number }
    }

## The 26 openings

opening-d1 = 寒星
opening-d2 = 溪月
opening-d3 = 疏星
opening-d4 = 花月
opening-d5 = 殘月
opening-d6 = 雨月
opening-d7 = 金星
opening-d8 = 松月
opening-d9 = 丘月
opening-d10 = 新月
opening-d11 = 瑞星
opening-d12 = 山月
opening-d13 = 遊星
opening-i1 = 長星
opening-i2 = 峽月
opening-i3 = 恆星
opening-i4 = 水月
opening-i5 = 流星
opening-i6 = 雲月
opening-i7 = 浦月
opening-i8 = 嵐月
opening-i9 = 銀月
opening-i10 = 明星
opening-i11 = 斜月
opening-i12 = 名月
opening-i13 = 彗星

## Home

mode-computer = 電腦對弈
mode-friends = 雙人對弈
mode-watch = 觀看電腦對弈
home-continue = 從第 { $number } 手繼續
home-options = 選項
home-new = 新對局
home-settings = 設定
home-quit = 結束

## Setting up a game

setup-back = 返回
setup-start = 開始
setup-replaces = 未下完的對局會保留在「我的對局」中。
setup-preset = 玩法
preset-casual = 休閒五子棋
preset-gomoku-championship = 五子棋錦標賽
preset-traditional-renju = 傳統連珠
preset-renju-fifths = 連珠：三手交換、五手 N 打
preset-renju-championship = 連珠錦標賽
preset-custom = 自訂
setup-rule = 規則
setup-side = 執子
setup-opener = 開局方
side-random = 隨機
setup-more = 更多選項
setup-size = 棋盤
setup-protocol = 開局規則
setup-swap = 三手交換
setup-fifths = 五手兩打
setup-from = 起始局面
from-empty = 空棋盤
from-balanced = 隨機平衡開局
setup-fouls = 黑方禁手
setup-clock = 計時
clock-none = 不計時
clock-sudden-death = 限時制
clock-fischer = 加秒制
clock-per-move = 每手限時
setup-time = 時限
setup-increment = 每手加秒
setup-strict = 嚴格對局
setup-strict-about = 起手無回，沒有提示，中途離開就判負。
setup-resigns = 電腦可以認輸

## Settings

settings-language = 語言
language-system = 系統預設
language-no-font = 要顯示中文或日文，請安裝 Noto Sans CJK 等字型。
settings-coordinates = 座標
settings-numbers = 手數
settings-done = 完成

## The game

game-menu = 選單
game-show-numbers = 顯示手數
game-hide-numbers = 隱藏手數
game-strict = 嚴格
game-moves = 棋譜
game-no-moves = 尚未落子
game-moves-hidden = 暫停期間不顯示棋譜。
game-first = 第一手
game-previous = 上一手
game-next = 下一手
game-latest = 最新一手
game-take-back = 悔棋
game-hint = 提示
game-resign = 認輸
game-draw = 求和
game-pause = 暫停
game-resume = 繼續
game-rematch = 再來一局
game-home = 首頁
game-claim = 指出禁手
game-cancel = 取消
game-accept = 同意
game-decline = 拒絕
game-back-to-play = 回到對局
status-your-move = 輪到你
status-to-move = 請落子
status-your-decision = 請你決定
status-to-decide = 請決定
status-thinking = 思考中…
status-winner = 獲勝
status-low-time = 時間不多
prompt-yours = 輪到你落子
prompt-your-opening = 開局：輪到你
prompt-named = 輪到{ $name }
prompt-named-opening = 開局：輪到{ $name }
prompt-move = 你是{ $color }，請落子。
prompt-paused = 已暫停
prompt-paused-about = 對局已暫停，按「繼續」就能接著下。
prompt-looking-back = 第 { $number } 手，共 { $count } 手
prompt-looking-back-about = 你正在看先前的局面。
prompt-claiming = 指出禁手
prompt-claiming-about = 點選剛剛下在禁手點上的黑子。已指錯 { $count } 次，第三次就判負。
prompt-claiming-late-about = 點選剛下在禁手點的黑子，或黑方長連中的任一子。已指錯 { $count } 次，三次判負。
prompt-draw-offered = { $name }求和
prompt-takeback-asked = { $name }請求悔棋
prompt-answer = { $name }是否同意？
prompt-your-answer = 你是否同意？
news-draw-pending = 對方正在考慮要不要和棋。
news-declined = { $name }不同意。
news-hint = 提示：{ $advice }
news-hint-pending = 正在尋找提示…
news-overline = { $line } 是長連，在此規則下不算勝。
activity-move = 正在思考下一手。
activity-place = 正在擺放開局。
activity-choose = 正在選擇黑白。
activity-declare = 正在決定打點數。
activity-offer = 正在提出打點。
activity-pick = 正在選擇保留哪個打點。

## Opening steps

area-center = 天元
area-inside = 中央 { $side }×{ $side } 之內
area-outside = 中央 { $side }×{ $side } 之外
area-above-center = 天元上方相鄰的三點之一
area-anywhere = 任何位置
step-place-black = 把第 { $number } 手（黑子）下在{ $area }。
step-place-white = 把第 { $number } 手（白子）下在{ $area }。
step-keep-even = { $instruction }之後還可以交換，請保持局面均衡。
step-choose = 請選擇黑白。下一手由{ $color }落子。
step-before-fifths = { $instruction }之後黑方須提出 { $count } 個打點。
step-choose-or-place-two = 請選擇黑白（下一手由白方落子），或再擺兩子，交由對方選擇。
step-choose-or-offer-ten = 請選擇黑白（黑方第五手後還可交換），或執黑提出十個打點。
step-declare = 請宣告黑方的打點數。打點越多對黑方越不利，之後對方可以交換。
step-offer = 提出第 { $number } 個打點（共 { $count } 個）。白方只會留下一個，所以每個都要是好點。
step-pick = 點選要留下的打點，也就是標有字母、對黑方最不利的那一個。其餘的會拿掉。
action-keep = 仍為{ $color }
action-swap = 換為{ $color }
action-place-two = 再擺兩子
action-offer-ten = 提出十個打點
action-declare = 宣告 { $count } 打
action-pass = 虛手
did-swap = { $name }已交換，改為{ $color }。
did-keep = { $name }不交換，仍為{ $color }。
did-declare = { $name }宣告 { $count } 打。
did-pick = { $name }保留 { $point } 作為第五手。
did-place-two = { $name }選擇再擺兩子。
did-offer-ten = { $name }選擇提出十個打點。
did-pass = { $name }虛手一次，再一次虛手就是和棋。

## Refusals

foul-title = 禁手：{ $kind }
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三
refusal-area = 這一手須下在{ $area }
refusal-symmetric = 與 { $point } 對稱，算同一個打點
refusal-occupied = 這裡已有棋子
refusal-already-offered = 這個打點已經提出
refusal-not-offered = 請選擇帶字母的打點
refusal-not-awaited = 請先回答棋盤旁的問題
refusal-no-pass = 現在不能虛手
refusal-not-your-turn = 還沒有輪到你
refusal-game-over = 對局已結束
refusal-paused = 對局已暫停
refusal-no-claim = 請指出一顆黑子
refusal-strict = 嚴格對局不能悔棋
refusal-other = 現在不能這樣做
refusal-wrong-claim = 這裡沒有可指出的禁手
refusal-wrong-claim-count = 第 { $count } 次指錯，滿 3 次判負

## Results

result-you-win = 你贏了
result-you-lose = 你輸了
result-wins = { $color }勝
result-draw = 和棋
ending-five = { $winner }連成五子。
ending-foul = 黑方下出{ $kind }禁手。
ending-wrong-claims = { $loser }指錯禁手三次。
ending-resignation = { $loser }認輸。
ending-time = { $loser }時間用完。
ending-left = { $loser }中途離開。
ending-forfeit = { $loser }無法繼續對局。
ending-silent = { $loser }的引擎未能及時回應。
ending-crashed = { $loser }的引擎已停止執行或無法啟動。
ending-flooded = { $loser }的引擎輸出過多。
ending-illegal = { $loser }的引擎下了違規的一手。
ending-board-full = 棋盤已滿。
ending-no-five = 雙方都已無法連成五子。
ending-passes = 雙方連續虛手。
ending-agreement = 雙方同意和棋。
ending-adjudication = 由房主裁定結果。

## Questions and notices

confirm-resign = { $color }要認輸嗎？
confirm-resign-about = 對局將就此結束。
confirm-leave = 離開將判負，確定嗎？
confirm-leave-about = 這是嚴格對局，現在離開將判{ $color }負。
confirm-leave-yes = 離開
confirm-stay = 繼續對局
notice-ok = 知道了
notice-set-aside = 有檔案無法讀取
notice-set-aside-about = 本程式會略過它繼續執行。檔案沒有刪除，現在位於 { $path }
notice-unreadable-about = 本程式將略過它繼續執行，也不會覆寫 { $path }
notice-unsaved = 有檔案無法儲存
notice-unsaved-about = 可以繼續對局，本程式會不斷重試。請檢查剩餘空間和此檔案的權限 { $path }
notice-other-format = 檔案是第 { $found } 版格式，而本程式讀取第 { $known } 版。
notice-damaged = 檔案已損毀。技術細節：{ $detail }
notice-system = 系統訊息：{ $detail }
notice-denied = 沒有存取權限。
notice-read-only = 磁碟是唯讀的。
notice-disk-full = 磁碟已滿。
