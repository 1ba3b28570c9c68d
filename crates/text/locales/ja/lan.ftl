## The way in

mode-lan = LAN対局
lan-your-name = あなたの名前
lan-nearby = このネットワークのロビー
lan-searching = ロビーを探しています…見つかると表示します。
lan-cannot-search = ここではロビーを探せません。下にホストのアドレスを入力してください。
lan-by-address = アドレスで参加
lan-address-hint = IPアドレスか名前
lan-join = 参加
lan-own-lobby = 自分のロビー
lan-password = パスワード
lan-password-hint = パスワード（任意）
lan-host = 開設
lan-host-about = 一人がホストとしてロビーを開き、同じネットワークのほかの人が参加します。
lan-connecting = 接続中…
lan-try-again = 再試行
lan-port-in-use = ポート{ $port }は使用中です。この端末で別のロビーが開いているようです。そちらに参加するか、先に閉じてください。
lan-cannot-host = ロビーを開けませんでした。{ $detail }
failure-unknown-host = アドレスとして正しくなく、その名前の端末もありません。
failure-no-answer = 応答がありません。アドレスと、ホストのファイアウォールがWuziを許可しているか（UDP、通常はポート15515）を確認してください。
failure-host-gone = ホストがいなくなりました。ロビーが再開すれば、対局を続けられます。
failure-too-old = このロビーには新しいWuziが必要です。更新してください。
failure-too-new = このロビーのWuziは古い版です。ホストに更新を頼んでください。
failure-version = このロビーのWuziとは、バージョンが違うため通信できません。
failure-password-needed = このロビーにはパスワードが必要です。
failure-wrong-password = パスワードが違います。
failure-full = ロビーは満員です。
failure-removed = ホストによってロビーから退出させられました。
failure-replaced = 別の場所からこのロビーに入り直しました。
failure-misbehaved = 拒否されたメッセージが多すぎたため、ロビーが接続を切りました。
failure-closed = ホストがロビーを閉じました。
failure-garbled = ホストから解釈できないデータが届きました。
failure-system = ネットワークを使えません。システムからの報告：{ $detail }

## The lobby

lan-lobby-of = { $name }のロビー
lan-hosted-on = { $machine }で開設中です。ほかの人は「LAN対局」から参加できます。
lan-hosted-unannounced = { $machine }で開設中です。ほかの人はこのアドレスの入力が必要です。
lan-no-network = この端末はネットワークにつながっていないため、ほかの人は参加できません。
lan-copy = コピー
lan-copied = コピー済
lan-no-tables = 卓はまだありません。卓を作るか、名前をクリックして対局を申し込んでください。
lan-open-table = 卓を作る
lan-stage-open = 空席あり
lan-stage-reserved = 予約済み
lan-stage-playing = 対局中
lan-stage-finished = 終了
lan-watching = { $count }人が観戦
lan-sit = 着席
lan-watch = 観戦
lan-people = 参加者
lan-is-host = ホスト
lan-is-away = 離席
lan-is-muted = ミュート中
lan-is-watching = 観戦中
lan-is-seated = 着席中
lan-challenge = 対局申込
lan-challenged = { $name }から対局の申し込み
lan-you-open = あなたが最初の石を打ちます。
lan-they-open = 相手が最初の石を打ちます。
lan-declined = { $name }は申し込みを受けませんでした。
side-opponent = 相手
lan-chat = チャット
lan-no-chat = 発言はまだありません。
lan-say = メッセージ
lan-say-aside = 対局者には終局後に見えます
lan-mute = ミュート
lan-unmute = ミュート解除
denial-too-fast = 操作が速すぎます。少し待ってください。
denial-chat-off = ホストがチャットをオフにしています。
denial-gone = その卓や相手は、もう見つかりません。
denial-seat-taken = ほかの人が先に着席しました。
denial-busy = その人は対局中です。
denial-no-room = このロビーには、これ以上CPUを追加できません。
denial-nobody-to-pair = 待っている人が2人未満です。ホストは組合せに入りません。
denial-stale = 対局はすでに先へ進んでいます。

## The host's controls

lan-pair = 全員を組む
lan-fix-rules = ルール統一
lan-free-rules = 統一を解除
lan-rules-for-all = 全卓共通のルール
lan-rules-fixed = 全卓共通：{ $rules }
lan-chat-off = チャット停止
lan-chat-on = チャット再開
lan-remove = 強制退出
lan-remove-title = { $name }を退出させますか？
lan-remove-about = 対局中なら負けになり、ロビーを開き直すまで戻れません。
lan-close = ロビーを閉じる
lan-close-title = ロビーを閉じますか？
lan-close-about = { $count }局が対局中です。ここで止まりますが、ロビーを開き直して対局者が戻れば続けられます。
lan-keep-open = 閉じない

## At a table

lan-waiting = 待機中…
lan-waiting-for = { $name }を待っています
lan-waiting-for-anyone = 相手を待っています
lan-is-waiting = { $name }が相手を待っています
lan-waiting-about = ここは{ $number }番卓です。2人が着席すると対局が始まります。
lan-or-computer = またはCPUと対局
lan-seat-computer = CPUを着席させる
lan-to-lobby = ロビーへ
lan-leave-about = 今やめると負けになります。
lan-wait-for-another = 別の相手
lan-wants-rematch = { $name }が再戦を希望しています。
lan-opponent-left = { $name }が席を立ちました。
lan-away-for = 離席中 · 残り{ $time }
lan-interrupted = 接続が切れました。再接続中…
lan-interrupted-about = 席はしばらく確保され、今打った手は再接続後に送られます。ケーブルやWi-Fiを確認してください。
lan-restarted = ホストが再起動しました
lan-restarted-about = 両者が戻るまで、時計は止まっています。
news-takeback-pending = 待ったをお願いしています。
