## More settings

settings-theme = 主題
settings-dark = 深色
settings-light = 淺色
settings-maple = 楓木
settings-cherry = 櫻桃木
settings-contrast = 高對比
settings-scale = 文字和控制項大小（視窗足夠大時生效）
settings-volume = 音量：{ $percent }%
settings-confirm = 按兩次才落子
settings-motion = 減少動畫
settings-full-screen = 全螢幕
news-confirm = 再按一次 { $point } 確認。
language-missing = 無法顯示你的語言

## Help

home-help = 說明
help-rules = 規則
help-keys = 快速鍵
help-about = 關於
help-aim = 五子連珠
help-aim-about = 黑白雙方輪流在交叉點上落子，率先在橫、直或斜方向連成五子者獲勝。首頁的「入門課程」會在棋盤上一步步講解。
help-fouls-about = 連珠規則中，圓圈處是黑方的禁手。恰好連成五子的一手總是獲勝。白方沒有禁手，長連也算獲勝。
help-openings = 開局規則
help-openings-about = 雙方都下得正確時先手必勝，因此比賽用開局規則來平衡。本程式會在每一步提出提示。
help-anywhere = 通用
help-playing = 對局中
keys-buttons = 切換控制項；按下；返回
keys-new-open = 新增棋譜；開啟檔案；結束
keys-clipboard = 複製局面；貼上局面
keys-typed = 輸入座標並落子（適用於所有棋盤）
keys-cursor = 移動游標並落子
keys-look-back = 查看之前的局面
keys-step = 逐手瀏覽
keys-variation = 切換變化
keys-delete = 刪除這一手及其後續
keys-undo = 復原；重做
keys-file = 儲存；匯出；列印
about-wuzi = 五子棋與連珠程式，內建引擎、教練和區域網路對戰。各語言的譯文由 AI 模型撰寫。
about-licences = 授權
about-licences-about = 本程式是自由軟體，可任選下方的 MIT 授權或 Apache 2.0 授權。Inter 和 Noto Emoji 字型採用 SIL 開放字型授權 1.1，Lucide 圖示採用 ISC 授權。它以 Bevy、egui、renet 等自由程式庫建構，這些程式庫的授權聲明都附在安裝套件中。

## When the window cannot go on

crash-no-display = 沒有可用的顯示環境：請在桌面環境中啟動本程式，或改用 wuzi-cli。
crash-no-gpu = 找不到顯示卡驅動程式：請安裝或更新（Debian 和 Ubuntu 上是 mesa-vulkan-drivers 套件）。
crash-no-library = 缺少系統程式庫：在 Debian 和 Ubuntu 上請安裝 libxkbcommon-x11-0、libxcursor1、libxi6 和 libxrandr2。
crash-other = 本程式發生內部錯誤而停止，對局已儲存；回報問題時請附上檔案 { $path }

## Home

home-next-opponent = 下一位對手
home-unfinished = 未完成的對局 · 第 { $number } 手
home-rated = 等級分 { $rating }
home-rating = 等級分 { $rating }
home-puzzle = 每日一題
home-puzzle-done = 今天已完成
home-solve = 解題
home-friends = 兩人共用一個螢幕
home-lan = 建立或加入大廳
home-versus = { $first } 對 { $second }
home-next-lesson = 下一課：{ $name }
home-lessons-done = 所有課程都已學完
home-lesson-count = { $number } / { $count }
home-options-of = 選項：{ $name }

## The rail

rail-name = 導覽
rail-play = 對弈
rail-lan = 區網
rail-watch = 觀戰
rail-learn = 學棋
rail-puzzles = 解題
rail-study = 研究
rail-games = 棋譜
rail-in-lobby = 你在大廳中

## Questions on leaving a lobby

lan-close-idle = 大廳裡的人都會斷線。
lan-leave-lobby = 離開大廳？
lan-leave-lobby-about = 要在本機下棋，需要先離開大廳。

## What a screen reader says

board-name = 棋盤
point-black = 黑子
point-white = 白子
point-empty = 空
point-preview = 所示變化的第 { $number } 手
point-offered = 打點
point-last-move = 最後一手
point-forbidden = 禁手
point-advised = 建議落點
point-winning = 五連之一
point-separator = ，
announce-move = { $color }下在 { $point }
control-unavailable = 無法使用
stepper-less = 減少：{ $name }
stepper-more = 增加：{ $name }
game-fifth-moves = 打點數
watch-speed = 速度
export-paper = 紙張
library-kind = 對局類型
editor-name = 名稱
study-finished = 已學完
study-graph = 黑方勝率變化
viewer-marks = 標記
viewer-move-number = 手數

## Graphics drivers, firewalls and the Mac's menus

crash-graphics = 顯示卡驅動程式發生錯誤，本程式已停止，對局已儲存；請更新驅動程式，或在回報問題時附上檔案 { $path }
crash-no-backend = 本程式無法使用 DirectX 12、Vulkan 或 OpenGL 繪圖。請安裝或更新顯示卡驅動程式。記錄檔（如果有）位於 { $path }
firewall-title = 在這個網路上對弈之前
firewall-windows = Windows 防火牆會詢問是否允許 Wuzi 使用網路。請針對你目前的網路類型選擇「允許」，否則別人無法加入你的大廳。在學校可能需要系統管理員權限；即使沒有，你仍然可以透過位址加入大廳。
firewall-macos = macOS 會詢問是否允許 Wuzi 尋找區域網路上的裝置，也可能詢問是否接受傳入連線。請選擇「允許」，否則無法建立或加入大廳。
firewall-search = 尋找大廳
firewall-waiting = 開始尋找後，大廳會顯示在這裡。
mac-hide = 隱藏五子
mac-hide-others = 隱藏其他
mac-window = 視窗
mac-minimize = 縮到最小
