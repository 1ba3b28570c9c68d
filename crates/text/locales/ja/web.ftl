
## The host's window

web-allow = スマホやブラウザーの参加を許可
web-scan = スマホで読み取って参加
web-scan-about = 同じWi-Fiにつなぎ、コードを読み取るか、ブラウザーにアドレスを入力してください。
web-click-code = コードをクリックすると拡大します。
web-qr-code = { $address }のQRコード
web-enlarge = コードを全画面表示
web-people-here = { $count }人参加
web-port-in-use = ほかのプログラムがTCPポート{ $port }を使用中のため、スマホは参加できません。
web-failed = スマホは参加できません。{ $detail }

## A guest's page

web-welcome = Wuziで五目並べ
web-new-here = はじめての人は名前を入力
web-replaced = このロビーを別のタブで開いたため、席はそちらに移りました。
web-play-here = このタブで続ける
web-closed = ホストがロビーを閉じました。再開を待っています…
web-more = その他
web-close = 閉じる
web-send = 送信
web-unread = チャット({ $count })
web-no-tables = 卓はまだありません。卓を作るか、CPUと対局するか、「参加者」から対局を申し込んでください。
web-play-computer = CPUと対局
web-challenge = { $name }に対局申込
web-leave = ロビーを退出
web-kept-games = あなたの棋譜です。選ぶとダウンロードできます。
web-sound = 音と振動
web-on = オン
web-off = オフ
web-board = 盤です。矢印キーで点を選び、Enterキーで打ちます。
web-column = 列
web-row = 行
web-choose-point = 点を選択
web-place = { $point }に打つ
web-offer = { $point }を提示
web-pick = { $point }を残す
web-claim = { $point }の禁手を指摘
web-fewer = 一つ減らす
web-one-more = 一つ増やす
web-resign = 投了しますか？
web-look-back = 前の手を見る
web-download = SGFを保存
web-next-problem = 次の問題
