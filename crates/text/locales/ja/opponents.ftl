## The ladder

opponents-title = 対戦相手
opponents-play = 対局
setup-suggested = { $name }（おすすめ）
rating-title = { $count ->
        [0] レートはまだありません
       *[other] { $count }局終了時のレート
    }
rating-about = Wuzi独自の尺度で、連盟の公式レートではありません。
rating-none = ヒント、待った、解析を使わずにここの相手と1局打ち終えると、レートが表示されます。
rating-provisional = 対局を重ねると「?」は消えます。
rating-jumps = 最初の数局はレートが大きく動きます。
rating-news = レート { $rating }（{ $change }）

## The Classic AI

opponents-classic = 古典AI
opponents-classic-about = 教科書どおりのプログラムです。評価点を編集できます。
opponents-import = プロファイルを読み込む…
opponents-profiles = 古典AIのプロファイル
editor-about = 盤に各点の評価点が出ます。カーソルを合わせると理由が分かります。クリックで石を置いたり、戻したりできます。
editor-my-profile = マイ設定
editor-depth = 深さ
editor-candidates = 候補手数
editor-balance = 攻め{ $attack }%、守り{ $defence }%
editor-bad-score = 「{ $shape }」の点数は、0から{ $most }までの整数にしてください。
editor-duplicate = 複製
editor-rename = 名前変更
editor-reset = 初期値に戻す
editor-share = ファイルで共有…
editor-delete = プロファイルを削除
editor-deleted = 削除しました。ファイルは{ $name }として残っています。
editor-clear = 盤をクリア
editor-test = テスト
editor-stop = 停止
editor-test-about = この相手と{ $count }局対戦します。
editor-unread = プロファイルを読み込めませんでした

## Outside engines

opponents-engines = 外部エンジン
opponents-engines-about = Gomocupプロトコル対応のプログラムを使えます。あなたの権限で動くため、信頼できるものだけを追加してください。
opponents-add = エンジン追加…
opponents-remove = 削除
engine-assisted = 開局の選択と禁手の指摘はプロトコルにないため、Wuziが代わりに行います。
engine-substituted = { $name }はパスの後や石の数が合わない局面では打てないため、Wuziが代わりに打ちました。
engine-not-added = { $name }との対局です。先に「対戦相手」でそのエンジンを追加してください。
engine-not-usable = このエンジンは使えません
engine-not-executable = 実行できるプログラムではありません。プログラムであれば、実行権限を付けてください。
engine-odd-path = パスに無効な文字があります。ファイルかフォルダーの名前を変更してください。

## Watching

watch-depth = 深さ{ $depth }
watch-expects = { $color }の読み筋：{ $line }
watch-step = 1手進む
watch-take-over = 引き継ぐ
watch-play-as = { $color }を引き継ぐ
speed-slow = 遅い
speed-normal = 普通
speed-fast = 速い
speed-full = 最速
series-add = 対局者を追加
series-remove = 1人減らす
series-length = 局数
series-games-each = 1組あたりの局数
series-game = 第{ $number }局（全{ $count }局）
series-over = 全対局が終了しました
series-round-robin = 総当たり
series-continue = 連戦を第{ $number }局から再開
series-standings = 順位表
series-board = 盤面
series-points = 勝ち点
series-elo = Elo
series-games = 対局をクリックすると開きます。Eloはほかの全員に対する値で、95%の誤差範囲付きです。
series-no-games = 終わった対局はまだありません。
