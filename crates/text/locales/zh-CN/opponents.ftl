## The ladder

opponents-title = 对手
opponents-play = 对弈
setup-suggested = { $name }（推荐）
rating-title = { $count ->
        [0] 还没有等级分
       *[other] 你的等级分（{ $count } 局）
    }
rating-about = 采用本程序自己的标准，与各协会的等级分无关。
rating-none = 与任一位对手下完一局，且不使用提示、悔棋或分析，这里就会显示你的等级分。
rating-provisional = 再多下几局，问号就会消失。
rating-jumps = 头几局的等级分起伏很大，这很正常。
rating-news = 等级分 { $rating }（{ $change }）

## The Classic AI

opponents-classic = 经典 AI
opponents-classic-about = 教科书式的程序，棋形分数可以修改。
opponents-import = 从文件添加方案…
opponents-profiles = 经典 AI 方案
editor-about = 棋盘上显示各点的分数，指向某点可查看原因。点击可落子或撤回。
editor-my-profile = 我的方案
editor-depth = 搜索深度
editor-candidates = 候选点数
editor-balance = 进攻 { $attack }%，防守 { $defence }%
editor-bad-score = “{ $shape }”的分数必须是 0 到 { $most } 之间的整数。
editor-duplicate = 复制方案
editor-rename = 重命名
editor-reset = 恢复默认值
editor-share = 导出为文件…
editor-delete = 删除此方案
editor-deleted = 已删除。其文件保留为 { $name }
editor-clear = 清空棋盘
editor-test = 测试
editor-stop = 停止
editor-test-about = 与所选对手下 { $count } 局。
editor-unread = 无法读取方案

## Outside engines

opponents-engines = 外部引擎
opponents-engines-about = 任何支持 Gomocup 协议的程序。它会以你的权限运行，请只添加可信的程序。
opponents-add = 添加引擎…
opponents-remove = 移除
engine-assisted = 该引擎的协议不支持开局决策和指出禁手，这些由本程序代为完成。
engine-substituted = { $name }无法处理停一手或双方子数不符的局面，这一手由本程序代下。
engine-not-added = 这局棋用到了{ $name }。请先在“对手”中添加该引擎。
engine-not-usable = 无法使用该引擎
engine-not-executable = 该文件不是可执行程序。如果它确实是程序，请为其添加执行权限。
engine-odd-path = 其路径包含无效字符，请重命名文件或文件夹。

## Watching

watch-depth = 深度 { $depth }
watch-expects = { $color }预想 { $line }
watch-step = 单步
watch-take-over = 接手
watch-play-as = 接手{ $color }
speed-slow = 慢速
speed-normal = 常速
speed-fast = 快速
speed-full = 最快
series-add = 添加棋手
series-remove = 减少棋手
series-length = 局数
series-games-each = 每对棋手的局数
series-game = 第 { $number } 局，共 { $count } 局
series-over = 全部对局已结束
series-round-robin = 循环赛
series-continue = 继续系列赛，第 { $number } 局
series-standings = 积分榜
series-board = 棋盘
series-points = 积分
series-elo = Elo
series-games = 点击对局即可打开。Elo 相对于其余全部棋手，附 95% 误差范围。
series-no-games = 还没有下完的对局。
