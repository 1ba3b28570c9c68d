## 研究台

desk-engine = 引擎
desk-explore = 棋谱库
desk-openings = 开局
desk-drill = 训练
desk-simple = 复盘或编辑这份棋谱
desk-records = 已打开 { $count } 份
desk-open-another = 再打开一份…
desk-close = 关闭这份棋谱
desk-merge-with = 与 { $name } 合并
desk-make-tree = 把全部对局合成一棵树
desk-save-library = 另存为 RenLib 谱库…
desk-merging = 正在合并…
desk-merged = 合并的谱库
desk-tree = 对局树
desk-merge-failed = 无法合并这些棋谱
desk-merge-sizes = 一份是 { $first } 棋盘，另一份是 { $second }。
desk-merge-large = 合并后太大，保存后将无法再打开。
desk-library-lossy = RenLib 谱库存不下全部内容，请存为 SGF。

## 引擎

desk-goal = 计算目标
desk-goal-best = 最佳着法
desk-goal-defences = 扫描全部防点
desk-goal-balance-one = 一手平衡
desk-goal-balance-two = 两手平衡
desk-goal-fifths = 五手打点
desk-start = 开始
desk-stop = 停止
desk-options = 引擎选项
desk-threads = 线程
desk-memory = 内存
desk-lines = 候选数
desk-database = 结果存储上限
desk-megabytes = { $count } MB
desk-analyst = 使用的引擎
desk-beside = 本程序和 { $name }
desk-add-engine = 添加引擎…
desk-idle = 点“开始”后，走到哪个局面就分析哪个局面，直到你停止。结果会自动保存。
desk-figures = 深度 { $depth } · { $nodes } 节点 · { $speed }/秒
desk-stored = 已存结果 · 深度 { $depth }
desk-stored-proofs = 已存的证明
desk-proved-lost = 已证明所有着法都必败。
desk-no-move-left = 没有可计算的着法了。
desk-holding = 尚未必败：{ $count } / { $all }
desk-playable = 可下的打点：{ $count } / { $all }
desk-click = 点击棋盘的作用
desk-click-play = 落子
desk-click-exclude = 排除
desk-click-only = 只算
desk-all-moves = 恢复计算全部着法
desk-add-line = 把这个变化写入棋谱
desk-line-added = 这个变化已写入棋谱。
desk-comment = { $name }：{ $color } { $chances }，深度 { $depth }
desk-engine-refused = 它无法分析这个局面。
desk-engine-failed = 它崩溃了，或没有给出合法着法。
desk-engine-missing = 无法启动。{ $cause }
desk-database-failed = 分析结果未能保存
desk-database-newer = 这个文件由更新的版本写入，因此保持原样。
desk-database-damaged = 这个文件已损坏。移走或删除它之后，会自动新建一个。

## 棋谱库

desk-scope = 查找范围
desk-scope-open = 所有打开的棋谱
desk-player = 棋手
desk-filters = 更多筛选
desk-color = 该棋手所执颜色
desk-any-color = 不限颜色
desk-from = 起始年份或日期
desk-to = 截止年份或日期
desk-bad-date = 日期请写成 2021、2021-11 或 2021-11-07。
desk-indexing = 正在建立索引…
desk-nothing-to-search = 打开一个谱库或对局集，就能在这里查到其中的任何局面。
desk-not-found = 没有对局出现过这个局面（已考虑换序和对称）。
desk-games = { $count } 局
desk-scores = { $color }得分率 { $percent }
desk-results = 黑胜 { $black }，和棋 { $draws }，白胜 { $white }

## 开局图谱

desk-atlas = 引擎的看法，每个局面计算 { $nodes } 节点。数字为黑方胜率。
desk-atlas-openings = 按五手两打（RIF 规则）
desk-atlas-fourths = 白 4，按黑方最强的第 5 手排序
desk-atlas-fifths = 黑方最强的打点
desk-atlas-playable = 可下 { $count } 打
desk-atlas-most-playable = 可下 { $count } 打以上
desk-atlas-missing = 图谱没有收录这个白 4，可以让引擎给打点排序。
desk-rank-fifths = 给全部打点排序
desk-take-black = 宜执黑（{ $percent }）
desk-take-white = 宜执白（{ $percent }）
desk-offered-black = 若报 { $count } 打，宜执黑
desk-offered-white = 若报 { $count } 打，宜执白
desk-declare = 报 { $count } 打（{ $percent }）
desk-play-declare = 下 { $point }，报 { $count } 打（{ $percent }）
desk-play = 下 { $point }
desk-offer-ten = 选择十打（{ $percent }）
desk-swap = 宜交换，不宜十打

## 训练

desk-drill-about = 可以练习题集，也可以从棋盘上的局面起，背诵谱库里自己的开局。做错的稍后会再出现，明天还会再考。
desk-drill-problems = 练习这些题
desk-drill-black = 执黑背谱
desk-drill-white = 执白背谱
desk-drill-empty = 从这里起，棋谱中没有这一方的着法。请退回到开局开始的地方。
desk-drill-too-many = 局面超过 { $count } 个。请从更靠后的局面开始，或换一个小些的文件。
desk-drill-count = { $done } / { $count }
desk-drill-solve = 请找出正解。
desk-drill-recall = 你的谱里，这里下在哪儿？
desk-drill-go-on = 对，请继续。
desk-drill-not-winning = { $point } 不是题集的答案，也没有算出之后的胜法。再试一次。
desk-drill-not-known = { $point } 不在你的谱里。再试一次。
desk-drill-again = 就是这样。稍后会再考一次。
desk-drill-shown = 请下在标出的位置。
desk-drill-no-answer = 题集没有答案，也没有算出胜法。
desk-drill-end = 结束训练
desk-drill-done = 完成 { $count } 题。其中 { $missed } 题起初做错，明天再考。
desk-drill-none-due = 今天没有需要复习的。
desk-drill-all = 全部再练一遍
desk-worksheet = 打印习题纸…

## 棋图和习题纸

export-monochrome = 黑白
export-crop = 裁剪
export-caption = 图注
export-first-numbered = 从第几手开始编号
export-from-move = 从 { $number } 起
export-per-page = 每页题数
export-worksheet-about = 这个文件里的全部习题，答案附在最后。
sheet-problems = 习题
sheet-answers = 答案
