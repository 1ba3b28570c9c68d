## More settings

settings-theme = テーマ
settings-dark = ダーク
settings-light = ライト
settings-maple = かえで
settings-cherry = さくら
settings-contrast = くっきり
settings-scale = 文字とボタンの大きさ（収まる範囲で）
settings-volume = 音量：{ $percent }%
settings-confirm = 2回クリックで着手
settings-motion = 動きを減らす
settings-full-screen = 全画面
news-confirm = もう一度{ $point }をクリックすると確定します。
language-missing = この言語を表示できません

## Help

home-help = ヘルプ
help-rules = ルール
help-keys = キー
help-about = 情報
help-aim = 五つ並べる
help-aim-about = 黒と白が交互に、線の交わる点に石を打ちます。たて、横、ななめのどれかに、先に五つ並べたほうが勝ちです。続きは、ホーム画面の「入門コース」で盤を使って学べます。
help-fouls-about = 連珠では、丸で囲んだ点は黒の禁手です。ちょうど五つ並ぶ手は、いつでも勝ちです。白に禁手はなく、六つ以上並べても勝ちです。
help-openings = 開局規定
help-openings-about = 最善を尽くすと先手が勝つため、大会では序盤が互角になるようにします。手順は、そのつどWuziが案内します。
help-anywhere = 共通
help-playing = 対局中
keys-buttons = 次の項目へ／決定／戻る
keys-new-open = 新規棋譜／ファイルを開く／終了
keys-clipboard = 局面のコピー／貼り付け
keys-typed = 座標を入力して着手（どの盤でも）
keys-cursor = カーソルを動かして着手
keys-look-back = 前の局面を見る
keys-step = 手を進める・戻す
keys-variation = 別の変化へ
keys-delete = この手以降を削除
keys-undo = 元に戻す／再実行
keys-file = 保存／書き出し／印刷
about-wuzi = エンジン、コーチ、LAN対局を備えた、五目並べと連珠のソフトです。翻訳はAIモデルが書いたものです。
about-licences = ライセンス
about-licences-about = Wuziはフリーソフトウェアで、下記のMITライセンスとApache License 2.0のどちらかを選んで利用できます。書体のInterとNoto EmojiはSIL Open Font License 1.1、LucideのアイコンはISCライセンスです。Bevy、egui、renetなどの自由なライブラリを使用しており、そのライセンス表示は各パッケージに同梱されています。

## When the window cannot go on

crash-no-display = ウィンドウを開く画面がありません。デスクトップからWuziを起動するか、wuzi-cliを使ってください。
crash-no-gpu = グラフィックスドライバーが見つかりません。インストールまたは更新してください（DebianとUbuntuではmesa-vulkan-driversパッケージ）。
crash-no-library = システムライブラリが足りません。DebianとUbuntuでは、libxkbcommon-x11-0、libxcursor1、libxi6、libxrandr2をインストールしてください。
crash-other = Wuziは内部エラーで停止しました。対局は保存されています。次のファイルを添えてご報告ください：{ $path }

## Home

home-next-opponent = 次の対戦相手
home-unfinished = 打ちかけの対局 · { $number }手目
home-rated = レート { $rating }
home-rating = レート { $rating }
home-puzzle = 今日の一題
home-puzzle-done = 今日はクリア
home-solve = 挑戦
home-friends = 一つの画面で対局
home-lan = ロビーの開設・参加
home-versus = { $first } 対 { $second }
home-next-lesson = 次：{ $name }
home-lessons-done = すべてのレッスンを終えました
home-lesson-count = { $number }/{ $count }
home-options-of = 条件：{ $name }

## The rail

rail-name = セクション
rail-play = 対局
rail-lan = LAN
rail-watch = 観戦
rail-learn = 入門
rail-puzzles = 詰め連珠
rail-study = 検討
rail-games = 棋譜
rail-in-lobby = ロビーに参加中です

## Questions on leaving a lobby

lan-close-idle = 参加者全員の接続が切れます。
lan-leave-lobby = ロビーを退出しますか？
lan-leave-lobby-about = この端末での対局には、退出が必要です。

## What a screen reader says

board-name = 盤
point-black = 黒
point-white = 白
point-empty = 空き
point-preview = 表示中の手順の{ $number }手目
point-offered = 提示された五珠
point-last-move = 最終手
point-forbidden = 禁手
point-advised = おすすめ
point-winning = 五連の石
point-separator = 、
announce-move = { $color }が{ $point }に打ちました
control-unavailable = 使用不可
stepper-less = { $name }を減らす
stepper-more = { $name }を増やす
game-fifth-moves = 題数
watch-speed = 速さ
export-paper = 用紙
library-kind = 対局の種類
editor-name = 名前
study-finished = 修了
study-graph = 黒の勝率の推移
viewer-marks = 印
viewer-move-number = 手順番号

## Graphics drivers, firewalls and the Mac's menus

crash-graphics = グラフィックスドライバーのエラーでWuziは停止しました。対局は保存されています。ドライバーを更新するか、次のファイルを添えてご報告ください：{ $path }
crash-no-backend = DirectX 12、Vulkan、OpenGLのどれでも描画できません。グラフィックスドライバーをインストールまたは更新してください。ログがあれば、次の場所にあります：{ $path }
firewall-title = このネットワークで対局する前に
firewall-windows = Windowsファイアウォールが、Wuziの通信を許可するか確認します。接続中のネットワークの種類について「許可」を選んでください。許可しないと、ほかの人があなたのロビーに参加できません。学校では管理者の権限が必要な場合があります。権限がなくても、アドレスでロビーに参加できます。
firewall-macos = macOSが、Wuziにローカルネットワーク上のデバイスの検索を許可するか確認します。受信接続について確認することもあります。「許可」を選んでください。許可しないと、ロビーの開設も参加もできません。
firewall-search = ロビーを探す
firewall-waiting = ロビーを探すと、ここに表示されます。
mac-hide = Wuziを非表示
mac-hide-others = ほかを非表示
mac-window = ウインドウ
mac-minimize = しまう
