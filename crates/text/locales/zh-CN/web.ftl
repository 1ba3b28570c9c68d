
## The host's window

web-allow = 允许手机和浏览器加入
web-scan = 手机扫码加入
web-scan-about = 连接同一个 Wi-Fi，扫码或在浏览器中输入地址即可加入。
web-click-code = 点击二维码可放大。
web-qr-code = { $address } 的二维码
web-enlarge = 全屏显示二维码
web-people-here = 已有 { $count } 人
web-port-in-use = 手机无法加入：TCP 端口 { $port } 已被其他程序占用。
web-failed = 手机无法加入。{ $detail }

## A guest's page

web-welcome = 一起来下五子棋
web-new-here = 第一次来？请输入名字
web-replaced = 你在另一个页面打开了这个大厅，座位已转到那里。
web-play-here = 改在这里下
web-closed = 房主已关闭大厅。正在等待重新开放…
web-more = 更多
web-close = 关闭
web-send = 发送
web-unread = 聊天（{ $count }）
web-no-tables = 还没有棋桌。可以开一桌、和电脑下，或者到“成员”里找人挑战。
web-play-computer = 和电脑下
web-challenge = 挑战{ $name }
web-leave = 离开大厅
web-kept-games = 你的对局。点一下即可下载。
web-sound = 声音和振动
web-on = 开
web-off = 关
web-board = 棋盘。用方向键选点，按回车键落子。
web-column = 列
web-row = 行
web-choose-point = 请选一个点
web-place = 落子 { $point }
web-offer = 打点 { $point }
web-pick = 保留 { $point }
web-claim = 指出 { $point } 是禁手
web-fewer = 少一个
web-one-more = 多一个
web-resign = 要认输吗？
web-look-back = 回看前面的着法
web-download = 下载棋谱
web-next-problem = 下一题
