## Names

app-name = 五子
app-tagline = 五子棋与连珠
color-black = 黑方
color-white = 白方
list-and = { $first } 与 { $second }
rule-freestyle = 无禁手
rule-freestyle-about = 五子或五子以上连成一线即胜。
rule-standard = 长连不胜
rule-standard-about = 恰好五连才算胜，长连不算。
rule-renju = 有禁手（连珠）
rule-renju-about = 黑方有三三、四四、长连禁手。
protocol-free = 自由开局
protocol-free-about = 每一手都可以下在任意位置。
protocol-traditional = 传统开局
protocol-traditional-about = 黑方下天元，白方在己方一侧紧邻应子，黑方第三手下在中央 5×5 内。
protocol-rif = RIF 规则
protocol-rif-about = 指定开局，三手交换，五手两打。
protocol-yamaguchi = 山口规则
protocol-yamaguchi-about = 开局方摆三子并声明打点数，三手交换，五手 N 打。
protocol-soosyrv8 = 索索夫-8
protocol-soosyrv8-about = 三手可交换；白方下第四手并声明 1 至 8 个打点后，可再次交换。
protocol-taraguchi10 = 塔拉山口-10
protocol-taraguchi10-about = 前五手每手之后都可交换，或由黑方给出十个打点。
protocol-swap = 三子交换
protocol-swap-about = 开局方摆三子，由对方选择黑白。
protocol-swap2 = Swap2
protocol-swap2-about = 开局方摆三子，对方选择黑白，或再摆两子交回开局方选择。
protocol-pro = Pro
protocol-pro-about = 黑方下天元，第三手须下在中央 5×5 之外。
protocol-long-pro = Long Pro
protocol-long-pro-about = 黑方下天元，第三手须下在中央 7×7 之外。
fouls-blocked = 禁止落子
fouls-blocked-about = 标出禁手点，且不能落子。
fouls-lose = 立即判负
fouls-lose-about = 标出禁手点，落子即负。
fouls-claimed = 须指出
fouls-claimed-about = 不标禁手点。白方须在落子前指出禁手才能获胜；除传统开局外，长连在终局前都可以指出。
time-minutes = { $count } 分钟
time-seconds = { $count } 秒
time-fischer = { $main } + { $increment }
time-per-move = 每步 { $time }
player-you = 你
player-numbered = 棋手{ $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
       *[other] { $number }
    }

## The 26 openings

opening-d1 = 寒星
opening-d2 = 溪月
opening-d3 = 疏星
opening-d4 = 花月
opening-d5 = 残月
opening-d6 = 雨月
opening-d7 = 金星
opening-d8 = 松月
opening-d9 = 丘月
opening-d10 = 新月
opening-d11 = 瑞星
opening-d12 = 山月
opening-d13 = 游星
opening-i1 = 长星
opening-i2 = 峡月
opening-i3 = 恒星
opening-i4 = 水月
opening-i5 = 流星
opening-i6 = 云月
opening-i7 = 浦月
opening-i8 = 岚月
opening-i9 = 银月
opening-i10 = 明星
opening-i11 = 斜月
opening-i12 = 名月
opening-i13 = 彗星

## Home

mode-computer = 人机对弈
mode-friends = 双人对弈
mode-watch = 观看电脑对弈
home-continue = 从第 { $number } 手继续
home-options = 选项
home-new = 新对局
home-settings = 设置
home-quit = 退出

## Setting up a game

setup-back = 返回
setup-start = 开始
setup-replaces = 未下完的对局会保留在“我的对局”中。
setup-preset = 玩法
preset-casual = 休闲五子棋
preset-gomoku-championship = 五子棋锦标赛
preset-traditional-renju = 传统连珠
preset-renju-fifths = 连珠：三手交换、五手 N 打
preset-renju-championship = 连珠锦标赛
preset-custom = 自定义
setup-rule = 规则
setup-side = 执子
setup-opener = 开局方
side-random = 随机
setup-more = 更多选项
setup-size = 棋盘
setup-protocol = 开局规则
setup-swap = 三手交换
setup-fifths = 五手两打
setup-from = 起始局面
from-empty = 空棋盘
from-balanced = 随机平衡开局
setup-fouls = 黑方禁手
setup-clock = 计时
clock-none = 不计时
clock-sudden-death = 包干制
clock-fischer = 加秒制
clock-per-move = 每步限时
setup-time = 用时
setup-increment = 每步加秒
setup-strict = 严格对局
setup-strict-about = 落子无悔，没有提示，中途离开判负。
setup-resigns = 电脑可以认输

## Settings

settings-language = 语言
language-system = 跟随系统
language-no-font = 要显示中文或日文，请安装 Noto Sans CJK 等字体。
settings-coordinates = 坐标
settings-numbers = 手数
settings-done = 完成

## The game

game-menu = 菜单
game-show-numbers = 显示手数
game-hide-numbers = 隐藏手数
game-strict = 严格
game-moves = 棋谱
game-no-moves = 尚未落子
game-moves-hidden = 暂停期间不显示棋谱。
game-first = 第一手
game-previous = 上一手
game-next = 下一手
game-latest = 最新一手
game-take-back = 悔棋
game-hint = 提示
game-resign = 认输
game-draw = 提和
game-pause = 暂停
game-resume = 继续
game-rematch = 再来一局
game-home = 主页
game-claim = 指出禁手
game-cancel = 取消
game-accept = 同意
game-decline = 拒绝
game-back-to-play = 回到对局
status-your-move = 轮到你
status-to-move = 请落子
status-your-decision = 请你决定
status-to-decide = 请决定
status-thinking = 思考中…
status-winner = 获胜
status-low-time = 时间将尽
prompt-yours = 轮到你落子
prompt-your-opening = 开局：轮到你
prompt-named = 轮到{ $name }
prompt-named-opening = 开局：轮到{ $name }
prompt-move = 你是{ $color }，请落子。
prompt-paused = 已暂停
prompt-paused-about = 对局已暂停，点击“继续”恢复。
prompt-looking-back = 第 { $number } 手，共 { $count } 手
prompt-looking-back-about = 正在回看之前的局面。
prompt-claiming = 指出禁手
prompt-claiming-about = 点击刚刚下在禁手点上的黑子。已错指 { $count } 次，第三次判负。
prompt-claiming-late-about = 点击刚刚下在禁手点上的黑子，或黑方长连中的任意一子。已错指 { $count } 次，第三次判负。
prompt-draw-offered = { $name }提和
prompt-takeback-asked = { $name }请求悔棋
prompt-answer = { $name }是否同意？
prompt-your-answer = 你是否同意？
news-draw-pending = 对方正在考虑你的提和。
news-declined = { $name }不同意。
news-hint = 提示：{ $advice }
news-hint-pending = 正在寻找提示…
news-overline = { $line } 是长连，在此规则下不算胜。
activity-move = 正在思考下一手。
activity-place = 正在摆放开局。
activity-choose = 正在选择黑白。
activity-declare = 正在决定打点数。
activity-offer = 正在给出打点。
activity-pick = 正在选择保留哪个打点。

## Opening steps

area-center = 天元
area-inside = 中央 { $side }×{ $side } 之内
area-outside = 中央 { $side }×{ $side } 之外
area-above-center = 天元上方相邻的三点之一
area-anywhere = 任意位置
step-place-black = 把第 { $number } 手（黑子）下在{ $area }。
step-place-white = 把第 { $number } 手（白子）下在{ $area }。
step-keep-even = { $instruction }之后还可以交换，请保持局面均衡。
step-choose = 请选择黑白。下一手由{ $color }落子。
step-before-fifths = { $instruction }之后黑方须给出 { $count } 个打点。
step-choose-or-place-two = 请选择黑白（下一手由白方落子），或再摆两子，交由对方选择。
step-choose-or-offer-ten = 请选择黑白（黑方第五手后还可交换），或执黑给出十个打点。
step-declare = 请声明黑方的打点数。打点越多对黑方越不利，之后对方可以交换。
step-offer = 给出第 { $number } 个打点（共 { $count } 个）。白方只保留其中一个。
step-pick = 点击要保留的打点，其余的将被拿掉。
action-keep = 仍为{ $color }
action-swap = 换为{ $color }
action-place-two = 再摆两子
action-offer-ten = 给出十个打点
action-declare = 声明 { $count } 打
action-pass = 停一手
did-swap = { $name }已交换，改为{ $color }。
did-keep = { $name }不交换，仍为{ $color }。
did-declare = { $name }声明 { $count } 打。
did-pick = { $name }保留 { $point } 作为第五手。
did-place-two = { $name }选择再摆两子。
did-offer-ten = { $name }选择给出十个打点。
did-pass = { $name }停了一手，再停一手即为和棋。

## Refusals

foul-title = 禁手：{ $kind }
foul-overline = 长连
foul-double-four = 四四
foul-double-three = 三三
refusal-area = 这一手须下在{ $area }
refusal-symmetric = 与 { $point } 对称，算同一个打点
refusal-occupied = 这里已有棋子
refusal-already-offered = 这个打点已经给出
refusal-not-offered = 请选择带字母的打点
refusal-not-awaited = 请先在棋盘旁作出选择
refusal-no-pass = 现在不能停一手
refusal-not-your-turn = 还没有轮到你
refusal-game-over = 对局已结束
refusal-paused = 对局已暂停
refusal-no-claim = 请指出一枚黑子
refusal-strict = 严格对局不能悔棋
refusal-other = 现在不能这样做
refusal-wrong-claim = 这里没有可指出的禁手
refusal-wrong-claim-count = 第 { $count } 次错指，满 3 次判负

## Results

result-you-win = 你赢了
result-you-lose = 你输了
result-wins = { $color }胜
result-draw = 和棋
ending-five = { $winner }连成五子。
ending-foul = 黑方下出{ $kind }禁手。
ending-wrong-claims = { $loser }三次错指禁手。
ending-resignation = { $loser }认输。
ending-time = { $loser }超时。
ending-left = { $loser }中途离开。
ending-forfeit = { $loser }无法继续对局。
ending-silent = { $loser }的引擎未能及时应答。
ending-crashed = { $loser }的引擎已停止运行或无法启动。
ending-flooded = { $loser }的引擎输出过多。
ending-illegal = { $loser }的引擎下出了不合法的着法。
ending-board-full = 棋盘已满。
ending-no-five = 双方都已无法连成五子。
ending-passes = 双方连续停一手。
ending-agreement = 双方同意和棋。
ending-adjudication = 由房主裁定结果。

## Questions and notices

confirm-resign = { $color }要认输吗？
confirm-resign-about = 对局将就此结束。
confirm-leave = 离开将判负，确定吗？
confirm-leave-about = 这是严格对局，现在离开将判{ $color }负。
confirm-leave-yes = 离开
confirm-stay = 继续对局
notice-ok = 知道了
notice-set-aside = 有文件无法读取
notice-set-aside-about = 本程序将跳过它继续运行。文件没有被删除，现保存在 { $path }
notice-unreadable-about = 本程序将跳过它继续运行，也不会覆盖 { $path }
notice-unsaved = 有文件无法保存
notice-unsaved-about = 可以继续对局，本程序会不断重试。请检查剩余空间和此文件的权限 { $path }
notice-other-format = 文件是第 { $found } 版格式，而本程序读取第 { $known } 版。
notice-damaged = 文件已损坏。技术细节：{ $detail }
notice-system = 系统提示：{ $detail }
notice-denied = 没有访问权限。
notice-read-only = 磁盘是只读的。
notice-disk-full = 磁盘已满。
