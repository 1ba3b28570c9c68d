## The way in

mode-lan = 區網對戰
lan-your-name = 你的名字
lan-nearby = 區網上的大廳
lan-searching = 正在尋找大廳…有人建立後會立即顯示在這裡。
lan-cannot-search = 這裡無法尋找大廳，請在下方輸入位址。
lan-by-address = 透過位址加入
lan-address-hint = IP 位址或名稱
lan-join = 加入
lan-own-lobby = 自己建立大廳
lan-password = 密碼
lan-password-hint = 密碼（可不填）
lan-host = 建立
lan-host-about = 一人建立，同一網路中的其他人加入即可。
lan-connecting = 正在連線…
lan-try-again = 重試
lan-port-in-use = 連接埠 { $port } 已被佔用。這台電腦上可能已經有大廳：請加入它，或先把它關閉。
lan-cannot-host = 無法建立大廳。{ $detail }
failure-unknown-host = 這不是有效的位址，也沒有這個名字的電腦。
failure-no-answer = 這個位址沒有回應。請檢查位址，並確認主機的防火牆允許本程式連線（UDP，通常是連接埠 15515）。
failure-host-gone = 與主機的連線已中斷。大廳恢復後，未下完的對局可以繼續。
failure-too-old = 這個大廳需要較新的版本，請更新本程式。
failure-too-new = 這個大廳的程式版本太舊，請房主更新。
failure-version = 這個大廳的程式版本與你的不相容。
failure-password-needed = 這個大廳需要密碼。
failure-wrong-password = 密碼錯誤。
failure-full = 大廳已滿。
failure-removed = 房主已將你移出大廳。
failure-replaced = 你已在別處重新加入這個大廳。
failure-misbehaved = 你的訊息被拒絕太多次，大廳已中斷連線。
failure-closed = 房主已關閉大廳。
failure-garbled = 主機傳來了無法解讀的內容。
failure-system = 無法使用網路。系統訊息：{ $detail }

## The lobby

lan-lobby-of = { $name }的大廳
lan-hosted-on = 主機：{ $machine }。其他人可以在「區網對戰」中找到。
lan-hosted-unannounced = 主機：{ $machine }。其他人需輸入此位址。
lan-no-network = 這台電腦沒有連上網路，其他人無法加入。
lan-copy = 複製
lan-copied = 已複製
lan-no-tables = 還沒有棋桌。開一桌，或點選別人的名字來挑戰。
lan-open-table = 開一桌
lan-stage-open = 有空位
lan-stage-reserved = 已預留
lan-stage-playing = 對局中
lan-stage-finished = 已結束
lan-watching = { $count } 人觀戰
lan-sit = 入座
lan-watch = 觀戰
lan-people = 成員
lan-is-host = 房主
lan-is-away = 斷線
lan-is-muted = 已靜音
lan-is-watching = 觀戰中
lan-is-seated = 已入座
lan-challenge = 挑戰
lan-challenged = { $name }向你挑戰
lan-you-open = 由你先落子。
lan-they-open = 由對方先落子。
lan-declined = { $name }沒有接受你的挑戰。
side-opponent = 對手
lan-chat = 聊天
lan-no-chat = 還沒有人發言。
lan-say = 說點什麼
lan-say-aside = 棋手在終局後才能看到
lan-mute = 靜音
lan-unmute = 取消靜音
denial-too-fast = 操作太快，請稍候。
denial-chat-off = 房主已關閉聊天。
denial-gone = 這張棋桌或這位成員已經不在了。
denial-seat-taken = 這個座位被別人先坐走了。
denial-busy = 對方正在對局中。
denial-no-room = 大廳中的電腦棋手已達上限。
denial-nobody-to-pair = 等待中的成員不足兩人（房主不參與配對）。
denial-stale = 對局已經有了新的進展。

## The host's controls

lan-pair = 全員配對
lan-fix-rules = 統一規則
lan-free-rules = 取消統一規則
lan-rules-for-all = 所有棋桌的規則
lan-rules-fixed = 所有棋桌：{ $rules }
lan-chat-off = 關閉聊天
lan-chat-on = 開啟聊天
lan-remove = 移出
lan-remove-title = 移出{ $name }？
lan-remove-about = 對方正在進行的對局將判負，且在你重新建立大廳之前無法再加入。
lan-close = 關閉大廳
lan-close-title = 關閉大廳？
lan-close-about = 有 { $count } 局棋正在進行，會立刻中止；等你再次建立大廳、棋手也回來，就能繼續。
lan-keep-open = 取消

## At a table

lan-waiting = 等待中…
lan-waiting-for = 等待{ $name }
lan-waiting-for-anyone = 等待對手
lan-is-waiting = { $name }正在等待對手
lan-waiting-about = 這是 { $number } 號桌。兩個座位都有人就開始對局。
lan-or-computer = 或與電腦對弈
lan-seat-computer = 請電腦入座
lan-to-lobby = 返回大廳
lan-leave-about = 現在離開將被判負。
lan-wait-for-another = 等待新對手
lan-wants-rematch = { $name }想再來一局。
lan-opponent-left = { $name }已離開棋桌。
lan-away-for = 斷線 · 剩餘 { $time }
lan-interrupted = 連線中斷，正在重新連線…
lan-interrupted-about = 你的位子會保留一段時間，現在下的棋會在恢復連線後送出。請檢查網路線或 Wi-Fi。
lan-restarted = 主機已重新啟動
lan-restarted-about = 雙方都回來之前，棋鐘暫停。
news-takeback-pending = 已請求悔棋，等待對方答覆。
