## The way in

mode-lan = 局域网对战
lan-your-name = 你的名字
lan-nearby = 本网络中的大厅
lan-searching = 正在查找大厅……有人创建后会立即显示在这里。
lan-cannot-search = 这里无法查找大厅，请在下方输入地址。
lan-by-address = 通过地址加入
lan-address-hint = IP 地址或主机名
lan-join = 加入
lan-own-lobby = 自己创建大厅
lan-password = 密码
lan-password-hint = 密码（可不填）
lan-host = 创建
lan-host-about = 一人创建，同一网络中的其他人加入即可。
lan-connecting = 正在连接……
lan-try-again = 重试
lan-port-in-use = 端口 { $port } 已被占用。本机可能已有大厅在运行：请加入它，或先将其关闭。
lan-cannot-host = 无法创建大厅。{ $detail }
failure-unknown-host = 这不是有效的地址，也没有这个名字的电脑。
failure-no-answer = 该地址没有应答。请检查地址，并确认主机的防火墙允许本程序通信（UDP，通常为 15515 端口）。
failure-host-gone = 与主机的连接已断开。大厅恢复后，未下完的对局可以继续。
failure-too-old = 该大厅需要更新的版本，请升级本程序。
failure-too-new = 该大厅的程序版本过旧，请让房主升级。
failure-version = 该大厅的程序版本与你的不兼容。
failure-password-needed = 该大厅需要密码。
failure-wrong-password = 密码错误。
failure-full = 大厅已满。
failure-removed = 房主已将你移出大厅。
failure-replaced = 你已在别处重新加入该大厅。
failure-misbehaved = 你的消息被拒绝的次数过多，大厅已断开连接。
failure-closed = 房主已关闭大厅。
failure-garbled = 主机发来了无法理解的内容。
failure-system = 无法使用网络。系统提示：{ $detail }

## The lobby

lan-lobby-of = { $name }的大厅
lan-hosted-on = 主机：{ $machine }。其他人可在“局域网对战”中找到。
lan-hosted-unannounced = 主机：{ $machine }。其他人需输入此地址。
lan-no-network = 本机没有连接网络，其他人无法加入。
lan-copy = 复制
lan-copied = 已复制
lan-no-tables = 还没有棋桌。开一桌，或点击某人的名字向其挑战。
lan-open-table = 开一桌
lan-stage-open = 有空位
lan-stage-reserved = 已预留
lan-stage-playing = 对局中
lan-stage-finished = 已结束
lan-watching = { $count } 人观战
lan-sit = 入座
lan-watch = 观战
lan-people = 成员
lan-is-host = 房主
lan-is-away = 掉线
lan-is-muted = 已屏蔽
lan-is-watching = 观战中
lan-is-seated = 已入座
lan-challenge = 挑战
lan-challenged = { $name }向你挑战
lan-you-open = 由你先落子。
lan-they-open = 由对方先落子。
lan-declined = { $name }没有接受你的挑战。
side-opponent = 对手
lan-chat = 聊天
lan-no-chat = 还没有人发言。
lan-say = 说点什么
lan-say-aside = 棋手在终局后才能看到
lan-mute = 屏蔽
lan-unmute = 取消屏蔽
denial-too-fast = 操作太快，请稍候。
denial-chat-off = 房主已关闭聊天。
denial-gone = 该棋桌或成员已不在。
denial-seat-taken = 该座位已被别人抢先。
denial-busy = 对方正在对局中。
denial-no-room = 大厅中的电脑棋手已达上限。
denial-nobody-to-pair = 等待中的成员不足两人（房主不参与配对）。
denial-stale = 对局已经有了新的进展。

## The host's controls

lan-pair = 全员配对
lan-fix-rules = 统一规则
lan-free-rules = 取消统一规则
lan-rules-for-all = 所有棋桌的规则
lan-rules-fixed = 所有棋桌：{ $rules }
lan-chat-off = 关闭聊天
lan-chat-on = 开启聊天
lan-remove = 移出
lan-remove-title = 移出{ $name }？
lan-remove-about = 对方正在进行的对局将判负，且在你重新创建大厅之前无法再加入。
lan-close = 关闭大厅
lan-close-title = 关闭大厅？
lan-close-about = 有 { $count } 局棋正在进行。它们会立即中止；你再次创建大厅且棋手回来后可以继续。
lan-keep-open = 取消

## At a table

lan-waiting = 等待中……
lan-waiting-for = 等待{ $name }
lan-waiting-for-anyone = 等待对手
lan-is-waiting = { $name }正在等待对手
lan-waiting-about = 这是 { $number } 号桌。两个座位坐满后对局即开始。
lan-or-computer = 或与电脑对弈
lan-seat-computer = 请电脑入座
lan-to-lobby = 返回大厅
lan-leave-about = 现在离开将被判负。
lan-wait-for-another = 等待新对手
lan-wants-rematch = { $name }想再来一局。
lan-opponent-left = { $name }已离开棋桌。
lan-away-for = 掉线 · 剩余 { $time }
lan-interrupted = 连接中断，正在重连……
lan-interrupted-about = 你的位置会保留一段时间，现在下的棋会在重连后发出。请检查网线或 Wi-Fi。
lan-restarted = 主机已重启
lan-restarted-about = 双方都回来之前，棋钟暂停。
news-takeback-pending = 已请求悔棋，等待对方答复。
