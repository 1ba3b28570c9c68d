
## The host's window

web-allow = 允許手機和瀏覽器加入
web-scan = 手機掃描加入
web-scan-about = 連上同一個 Wi-Fi，再掃描 QR 碼，或在瀏覽器輸入網址就能加入。
web-click-code = 點選 QR 碼可以放大。
web-qr-code = { $address } 的 QR 碼
web-enlarge = 放大 QR 碼
web-people-here = 已有 { $count } 人
web-port-in-use = 手機無法加入：TCP 連接埠 { $port } 已被其他程式佔用。
web-failed = 手機無法加入。{ $detail }

## A guest's page

web-welcome = 一起來下五子棋
web-new-here = 第一次來？請輸入名字
web-replaced = 你在另一個分頁開啟了這個大廳，座位已經移到那裡。
web-play-here = 改在這裡下
web-closed = 房主已關閉大廳。正在等待重新開放…
web-more = 更多
web-close = 關閉
web-send = 傳送
web-unread = 聊天（{ $count }）
web-no-tables = 還沒有棋桌。可以開一桌、和電腦下，或者到「成員」裡找人挑戰。
web-play-computer = 和電腦下
web-challenge = 挑戰{ $name }
web-leave = 離開大廳
web-kept-games = 你的對局。點一下即可下載。
web-sound = 音效和震動
web-on = 開
web-off = 關
web-board = 棋盤。用方向鍵選點，按 Enter 鍵落子。
web-column = 欄
web-row = 列
web-choose-point = 請選一個點
web-place = 落子 { $point }
web-offer = 打點 { $point }
web-pick = 保留 { $point }
web-claim = 指出 { $point } 是禁手
web-fewer = 少一個
web-one-more = 多一個
web-resign = 要認輸嗎？
web-look-back = 回顧先前的棋步
web-download = 下載棋譜
web-next-problem = 下一題
