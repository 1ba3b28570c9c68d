## Names

app-name = Wuzi
app-tagline = 五目並べと連珠
color-black = 黒
color-white = 白
list-and = { $first }と{ $second }
rule-freestyle = 自由五目
rule-freestyle-about = 五つ以上並べると勝ちです。
rule-standard = 標準五目
rule-standard-about = ちょうど五つ並べると勝ちです。六つ以上は勝ちになりません。
rule-renju = 連珠
rule-renju-about = 黒は三三、四四、長連が禁手です。
protocol-free = 自由打ち
protocol-free-about = どの手も、好きな場所に打てます。
protocol-traditional = 伝統式
protocol-traditional-about = 黒は天元に、白はそのすぐ上側に打ち、黒の3手目も近くに打ちます。
protocol-rif = RIF
protocol-rif-about = 仮先が3手目まで置き、白は交替できます。黒は五珠を2題示します。
protocol-yamaguchi = 題数指定
protocol-yamaguchi-about = 山口ルールです。仮先が3手目まで置いて題数を指定し、白は交替できます。
protocol-soosyrv8 = 四珠交替
protocol-soosyrv8-about = Soosyrv-8です。3手目の後と、白が題数（8題まで）を指定した後に交替できます。
protocol-taraguchi10 = 五珠交替
protocol-taraguchi10-about = Taraguchi-10です。5手目まで毎手交替できます。黒は五珠を10題示すこともできます。
protocol-swap = Swap
protocol-swap-about = 仮先が3手目まで置き、相手が黒か白かを選びます。
protocol-swap2 = Swap2
protocol-swap2-about = 3手目の後、相手は色を選ぶか、2手加えて仮先に選ばせます。
protocol-pro = Pro
protocol-pro-about = 黒は天元から始め、3手目は中央5×5の外に打ちます。
protocol-long-pro = Long Pro
protocol-long-pro-about = 黒は天元から始め、3手目は中央7×7の外に打ちます。
fouls-blocked = 着手不可
fouls-blocked-about = 禁点に印が付き、そこには打てません。
fouls-lose = 即負け
fouls-lose-about = 禁点に印が付きます。打つとすぐに負けです。
fouls-claimed = 指摘制
fouls-claimed-about = 印は付きません。白は次を打つ前に禁手を指摘すると勝ちです。伝統式以外では、長連は後の手番でも指摘できます。
time-minutes = { $count }分
time-seconds = { $count }秒
time-fischer = { $main } + { $increment }
time-per-move = 1手{ $time }
player-you = あなた
player-numbered = 対局者{ $number }

## The 26 openings

opening-d1 = 寒星
opening-d2 = 渓月
opening-d3 = 疎星
opening-d4 = 花月
opening-d5 = 残月
opening-d6 = 雨月
opening-d7 = 金星
opening-d8 = 松月
opening-d9 = 丘月
opening-d10 = 新月
opening-d11 = 瑞星
opening-d12 = 山月
opening-d13 = 遊星
opening-i1 = 長星
opening-i2 = 峡月
opening-i3 = 恒星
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

mode-computer = CPUと対局
mode-friends = 二人で対局
mode-watch = CPU同士を観戦
home-continue = { $number }手目から再開
home-options = 条件
home-new = 新規対局
home-settings = 設定
home-quit = 終了

## Setting up a game

setup-back = 戻る
setup-start = 開始
setup-replaces = 打ちかけの対局は「マイ棋譜」に残ります。
setup-preset = 種目
preset-casual = 気軽な五目並べ
preset-gomoku-championship = 五目並べ選手権
preset-traditional-renju = 伝統式の連珠
preset-renju-fifths = 連珠（題数指定打ち）
preset-renju-championship = 連珠選手権
preset-custom = カスタム
setup-rule = ルール
setup-side = 自分の石
setup-opener = 仮先
side-random = ランダム
setup-more = 詳細設定
setup-size = 盤
setup-protocol = 開局規定
setup-swap = 3手目の後に交替
setup-fifths = 五珠2題
setup-from = 開始局面
from-empty = 石のない盤
from-balanced = 互角の序盤（ランダム）
setup-fouls = 黒の禁手
setup-clock = 時計
clock-none = 時計なし
clock-sudden-death = 切れ負け
clock-fischer = フィッシャー
clock-per-move = 秒読み
setup-time = 持ち時間
setup-increment = 1手ごとの加算
setup-strict = 真剣勝負
setup-strict-about = 待ったもヒントもなく、途中でやめると負けです。
setup-resigns = CPUの投了あり

## Settings

settings-language = 言語
language-system = システム
language-no-font = 日本語や中国語を表示するには、Noto Sans CJKなどのフォントをインストールしてください。
settings-coordinates = 座標
settings-numbers = 手順番号
settings-done = 完了

## The game

game-menu = メニュー
game-show-numbers = 手順番号を表示
game-hide-numbers = 手順番号を非表示
game-strict = 真剣
game-moves = 棋譜
game-no-moves = 着手なし
game-moves-hidden = 中断中は棋譜を表示しません。
game-first = 最初の手
game-previous = 前の手
game-next = 次の手
game-latest = 最新の手
game-take-back = 待った
game-hint = ヒント
game-resign = 投了
game-draw = 満局提案
game-pause = 中断
game-resume = 再開
game-rematch = もう一局
game-home = ホーム
game-claim = 禁手を指摘
game-cancel = 取消
game-accept = 同意
game-decline = 断る
game-back-to-play = 対局に戻る
status-your-move = あなたの番
status-to-move = 手番
status-your-decision = あなたが選択
status-to-decide = 選択中
status-thinking = 考慮中…
status-winner = 勝ち
status-low-time = 残りわずか
prompt-yours = あなたの番です
prompt-your-opening = 開局：あなたの番です
prompt-named = { $name }の番です
prompt-named-opening = 開局：{ $name }の番です
prompt-move = 交点をクリックして{ $color }石を打ちます。
prompt-paused = 中断中
prompt-paused-about = 再開するまで対局は止まっています。
prompt-looking-back = { $number }手目（全{ $count }手）
prompt-looking-back-about = 前の局面を表示しています。
prompt-claiming = 禁手を指摘
prompt-claiming-about = 直前に禁点に打たれた黒石をクリックしてください。誤った指摘は現在{ $count }回で、3回で負けです。
prompt-claiming-late-about = 直前に禁点に打たれた黒石か、黒の長連の石をクリックしてください。誤った指摘は現在{ $count }回で、3回で負けです。
prompt-draw-offered = { $name }から満局の提案
prompt-takeback-asked = { $name }から待ったのお願い
prompt-answer = { $name }は同意しますか？
prompt-your-answer = 同意しますか？
news-draw-pending = 満局（引き分け）の提案への返事を待っています。
news-declined = { $name }は断りました。
news-hint = ヒント：{ $advice }
news-hint-pending = ヒントを探しています…
news-overline = { $line }は長連なので、このルールでは勝ちになりません。
activity-move = 次の手を考えています。
activity-place = 開局の石を置いています。
activity-choose = 黒か白かを選んでいます。
activity-declare = 題数を決めています。
activity-offer = 五珠を提示しています。
activity-pick = 残す五珠を選んでいます。

## Opening steps

area-center = 天元（盤の中心）
area-inside = 中央{ $side }×{ $side }の中
area-outside = 中央{ $side }×{ $side }の外
area-above-center = 天元のすぐ上側の3点のどれか
area-anywhere = 好きな場所
step-place-black = { $number }手目の黒石を、{ $area }に置いてください。
step-place-white = { $number }手目の白石を、{ $area }に置いてください。
step-keep-even = { $instruction }まだ交替があるので、互角にしましょう。
step-choose = 黒か白かを選んでください。次は{ $color }が打ちます。
step-before-fifths = { $instruction }その後、黒は五珠を{ $count }題示します。
step-choose-or-place-two = 黒か白かを選ぶか（次は白番）、石をあと二つ置いて相手に選ばせてください。
step-choose-or-offer-ten = 黒か白かを選ぶか（5手目の後にもう一度交替あり）、黒のまま五珠を10題示してください。
step-declare = 五珠の題数を指定します。多いほど黒に不利で、この後、相手は交替できます。
step-offer = 五珠を示してください（{ $count }題中{ $number }題目）。白が残すのは一つだけなので、どれも良い手にしましょう。
step-pick = 文字の付いた石から、残す五珠（黒に最も不利な手）をクリックしてください。ほかは取り除かれます。
action-keep = { $color }のまま
action-swap = { $color }に交替
action-place-two = あと2手置く
action-offer-ten = 五珠を10題提示
action-declare = { $count }題を指定
action-pass = パス
did-swap = { $name }は{ $color }に交替しました。
did-keep = { $name }は{ $color }のままです。
did-declare = { $name }は{ $count }題を指定しました。
did-pick = { $name }は五珠に{ $point }を選びました。
did-place-two = { $name }はあと2手置くことを選びました。
did-offer-ten = { $name }は五珠の10題提示を選びました。
did-pass = { $name }はパスしました。続けてパスすると満局です。

## Refusals

foul-title = 禁手：{ $kind }
foul-overline = 長連
foul-double-four = 四四
foul-double-three = 三三
refusal-area = この石は{ $area }に置きます
refusal-symmetric = { $point }と対称なので、同じ五珠です
refusal-occupied = すでに石があります
refusal-already-offered = 提示済みです
refusal-not-offered = 文字の付いた石を選んでください
refusal-not-awaited = 先に盤の横の質問に答えてください
refusal-no-pass = 今はパスできません
refusal-not-your-turn = あなたの番ではありません
refusal-game-over = 対局は終わっています
refusal-paused = 対局は中断中です
refusal-no-claim = 黒石を指してください
refusal-strict = 真剣勝負では待ったはできません
refusal-other = 今はできません
refusal-wrong-claim = ここに指摘できる禁手はありません
refusal-wrong-claim-count = 誤った指摘：{ $count }/3回

## Results

result-you-win = あなたの勝ち
result-you-lose = あなたの負け
result-wins = { $color }の勝ち
result-draw = 満局
ending-five = { $winner }が五連を作りました。
ending-foul = 黒が{ $kind }の禁手を打ちました。
ending-wrong-claims = { $loser }が指摘を3回誤りました。
ending-resignation = { $loser }が投了しました。
ending-time = { $loser }の時間が切れました。
ending-left = { $loser }が対局を離れました。
ending-forfeit = { $loser }は対局を続けられませんでした。
ending-silent = { $loser }のエンジンが時間内に応答しませんでした。
ending-crashed = { $loser }のエンジンが停止したか、起動できませんでした。
ending-flooded = { $loser }のエンジンの出力が多すぎました。
ending-illegal = { $loser }のエンジンが不正な手を打ちました。
ending-board-full = 盤が埋まったため、引き分けです。
ending-no-five = どちらも五連を作れないため、引き分けです。
ending-passes = 両者がパスしたため、引き分けです。
ending-agreement = 両者の合意で引き分けです。
ending-adjudication = ホストが結果を裁定しました。

## Questions and notices

confirm-resign = { $color }の投了でよいですか？
confirm-resign-about = 負けを認めて、対局を終えます。
confirm-leave = 負けにして退出しますか？
confirm-leave-about = 真剣勝負なので、今やめると{ $color }の負けになります。
confirm-leave-yes = 退出
confirm-stay = 続行
notice-ok = OK
notice-set-aside = ファイルを読み込めませんでした
notice-set-aside-about = このファイルなしで続けます。削除はせず、次の場所に移しました：{ $path }
notice-unreadable-about = 次のファイルは使わずに続け、上書きもしません：{ $path }
notice-unsaved = ファイルを保存できませんでした
notice-unsaved-about = 対局は続けられ、保存も繰り返し試みます。空き容量と、次の場所のアクセス権を確認してください：{ $path }
notice-other-format = ファイルは形式{ $found }ですが、このWuziが読めるのは形式{ $known }です。
notice-damaged = ファイルが壊れています。詳細：{ $detail }
notice-system = システムからの報告：{ $detail }
notice-denied = アクセスが拒否されました。
notice-read-only = ディスクが読み取り専用です。
notice-disk-full = ディスクに空きがありません。
