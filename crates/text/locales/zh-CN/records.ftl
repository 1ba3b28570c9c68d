
## Problems in a file

record-at = { $place }：{ $cause }
record-list = { $first }、{ $second }
record-game = 第 { $number } 局
record-line = 第 { $number } 行
record-move = 第 { $number } 手
cause-not-found = 文件不存在
cause-denied = 没有访问该文件的权限
cause-io = 无法读取文件（{ $text }）
cause-empty = 文件是空的
cause-unknown-format = 这不是本程序能识别的棋谱格式
cause-no-game = 文件中没有对局
cause-over-megabytes = 文件超过 { $count } MB 的上限
cause-over-games = 文件中的对局超过 { $count } 局的上限
cause-over-nodes = 文件超过 { $count } 个节点的上限
cause-over-depth = 一条变化超过 { $count } 个节点的上限
cause-over-game-memory = 一局棋谱所需内存超过 { $count } MB 的上限
cause-over-file-memory = 文件所需内存超过 { $count } MB 的上限
cause-over-variations = 一手棋的变化超过 { $count } 个的上限
cause-over-comment = 注释或链接超过 { $count } 个字符的上限
cause-over-field = 姓名等对局信息超过 { $count } 个字符的上限
cause-over-label = 标签超过 { $count } 个字符的上限
cause-over-properties = 一个节点的属性或取值超过 { $count } 个的上限
cause-over-stone-changes = 一条变化中摆放或移除的棋子超过 { $count } 枚的上限
cause-cut-short = 文件在对局中途结束
cause-unclosed = 本局尚未结束，下一局就已开始
cause-no-ending = 着法之后没有结果，棋谱可能不完整
cause-unexpected = 此处不应出现“{ $text }”
cause-no-value = 属性 { $text } 没有值
cause-bad-value = { $text } 的值无法理解
cause-other-game = 游戏类型 { $text } 不是五子棋
cause-bad-size = “{ $text }”不是 5 至 22 路的棋盘
cause-bad-point = “{ $text }”不是棋盘上的点
cause-occupied = { $text } 已有棋子
cause-stray-text = “{ $text }”不属于棋谱
cause-damaged-text = 部分文字已损坏
cause-bad-xml = XML 已损坏（{ $text }）
cause-bad-xml-plain = XML 已损坏
cause-newer-version = RenLib 版本 { $text } 高于 3.4
cause-wrong-count = 文件声明有 { $declared } 手，实际有 { $found } 手
cause-trailing-bytes = 最后一手之后还有 { $count } 字节
cause-size-guessed = 未注明棋盘大小，且着法超出 15 路，按 { $count } 路棋盘读取
cause-zero-based = 坐标似乎从 0 而非 1 起算，已按此读取
cause-winner-unknown = 胜方按座位记录，无法确定其执黑还是执白
cause-more-warnings = 另有 { $count } 条警告未列出
cause-stray-points = 无法确定“{ $text }”中的坐标是否属于这个局面
cause-unclear-divider = 坐标在“{ $text }”处被隔开，可能不是连续的着法
cause-unclear-colors = 标注的颜色既不是黑白交替的着法，也不是双方各一组棋子
cause-unclear-lines = 无法确定这几行是一局还是多局，请把每局写在一行，各局之间空一行
cause-unclear-labels = 无法确定这两行是两局棋还是双方的棋子，请标明“黑”和“白”，或“第 1 局”和“第 2 局”
cause-lines-as-games = 这几行也可能是同一局，现按每行一局读取
cause-wrong-number = 序号 { $count } 不连续，可能缺少着法
cause-unclear-numbers = 无法确定这些数字哪个是行、哪个是列，以及从几起算
cause-empty-link = 链接中没有着法，本程序不会访问链接
cause-unclear-link = 无法识别链接中坐标的写法
cause-cut-link = 链接似乎不完整，或被折成了多行
cause-bad-diagram = 棋图不是完整的正方形棋盘，或文字编码不对
cause-bad-cell = 棋图中的“{ $text }”既不是棋子也不是空点
cause-unclear-letters = 无法确定 x 和 o 哪个是黑棋，请加一行说明，如“x = 黑”
cause-black-letter = 已按“{ $text }”为黑棋读取，可加一行说明来指定，如“x = 黑”
cause-bad-json = JSON 已损坏（{ $text }）
cause-bad-json-plain = JSON 已损坏
cause-control-characters = 文本中含有控制字符，请去掉颜色代码；如果是 UTF-16，请手动选择文字编码
cause-bad-entry = 第 { $count } 条记录不是有效的局面
cause-transpositions-cut = 殊途同归的变化太多，每个局面只在首次出现处列出后续着法
effect-game-skipped = { $problem }。已跳过该局。
effect-rest-skipped = { $problem }。已跳过其后的内容。
effect-part-skipped = { $problem }。已跳过。
effect-nothing = { $problem }。

## Formats, and what they cannot hold

format-sgf = SGF 棋谱
format-psq = Piskvork 棋谱
format-rec = Gomotur 棋谱
format-lib = RenLib 棋库
format-pos = 局面文件
format-playok = PlayOK 棋谱
format-rif = renju.net 数据库
format-moves = 着法文本
format-ccgc = 计算机博弈大赛棋谱
format-sav = 弈心棋谱
format-db = 弈心 / Rapfi 数据库
format-bdt = ShowRenju 棋谱
format-json = 习题集
format-stones = 棋子列表
format-diagram = 文字棋图
format-link = 链接
write-read-only = 本程序可以打开这种格式，但不能保存为这种格式。
write-library-size = RenLib 棋库只支持 15×15 棋盘，不支持 { $size }。
write-ccgc-size = 计算机博弈大赛棋谱只支持 15×15 棋盘，不支持 { $size }。
loss-sentence = 这种格式无法保存：{ $list }。
loss-list = { $first }；{ $second }
loss-other-games = 第一局之后的对局
loss-variations = 变化分支
loss-after-pass = 停一手及其后的着法
loss-after-set-up = 中途摆放的棋子及其后的着法
loss-set-up = 摆放的棋子（改记为着法）
loss-turn-order = 一方连下（之前补记停一手）
loss-pass-word = 停一手（记为“pass”，其他程序可能无法读取）
loss-passes = 停一手
loss-board-size = 棋盘大小
loss-comments = 注释
loss-marks = 标记
loss-labels = 标签
loss-players = 棋手
loss-result = 结果
loss-rule = 规则
loss-details = 赛事、日期等信息
loss-clocks = 用时
loss-decisions = 交换与打点
loss-unknown = 其他程序的 SGF 属性
loss-encoding = 文字编码（UTF-8，旧程序可能显示乱码）

## Editing, and going back to a table

edit-off-board = 该点不在棋盘上。
edit-too-deep = 这条变化已达到文件允许的最大长度。
edit-too-wide = 这手棋的变化已达到文件允许的最大数量。
resume-not-from-table = 只有本程序保存的对局才能继续。
resume-finished = 这盘棋已经结束。
resume-departs = 棋谱在第 { $number } 手不符合其规则。
start-size = 对局需要 9 至 20 路的正方形棋盘。
start-renju-size = 连珠须使用 15×15 棋盘。
start-time = 用时须在一秒至一天之间。
start-finished = 这个局面已经终局。
start-stone = 无法在 { $point } 放置棋子。
start-protocol = 摆放的局面不能使用开局规则。

## A recorded game

recorded-unfinished = 无结果
recorded-draw = 和棋
recorded-win = { $winner }胜
recorded-win-resign = { $winner }胜（对方认输）
recorded-win-time = { $winner }胜（对方超时）
recorded-win-forfeit = { $winner }胜（对方弃权）
recorded-comment-won = { $name }获胜：{ $reason }
recorded-comment-lost = { $name }告负：{ $reason }
recorded-comment-draw = 和棋：{ $reason }
recorded-computer = 人机对弈
recorded-two-players = 双人对弈
recorded-watched = 观战
recorded-lan = 局域网
recorded-problem = 习题
recorded-swap = 交换
recorded-keep = 不交换
recorded-third-way = 暂不选择执子
recorded-declare = 声明打点数：{ $count }
recorded-offers = 第五手打点：{ $points }
recorded-chose-ten = 选择第五手十打
recorded-ten-offers = 第五手十打：{ $points }

## The game sheet

sheet-title = 棋谱
sheet-moves = 着法
sheet-comments = 注释
sheet-pass = 停一手
sheet-start = 开始
sheet-problem = 第 { $number } 题
sheet-to-move = { $color }先行
sheet-solution = 答案：{ $title }
sheet-round = 第 { $round } 轮
sheet-page = 第 { $number } 页，共 { $count } 页
sheet-too-long = 棋谱超过 { $count } 页，无法生成。
sheet-failed = 无法生成图片（{ $text }）。
sheet-failed-plain = 无法生成图片。

## Errors of the operating system

oserror-not-found = 文件或文件夹不存在。
oserror-exists = 已有同名的文件或文件夹。
oserror-is-folder = 这是文件夹，不是文件。
oserror-not-folder = 路径中有一部分不是文件夹。
oserror-bad-name = 名称过长或不合法。
oserror-busy = 其他程序正在使用它。
oserror-memory = 内存不足。
oserror-timed-out = 操作超时。
oserror-address-in-use = 地址已被占用。
oserror-address-unavailable = 本机没有这个地址。
oserror-unreachable = 网络不可达。
oserror-refused = 连接被拒绝。
oserror-disconnected = 连接已断开。
oserror-invalid = 数据已损坏或无效。
oserror-incomplete = 数据不完整。
oserror-too-large = 文件过大。
oserror-code = 系统错误，代码 { $code }。
oserror-unknown = 发生了系统错误。

## Why a parser refused a stored file

damage-sentence = 文件已损坏（{ $cause }）。
damage-missing-field = 缺少字段“{ $text }”
damage-unknown-field = 无法识别字段“{ $text }”
damage-unknown-value = 无法识别取值“{ $text }”
damage-duplicate = 字段重复
damage-bad-value = 值的类型或范围不对
damage-incomplete = 内容不完整
damage-not-text = 不是 UTF-8 文本
damage-syntax = 语法有误
damage-invalid = 内容无效
