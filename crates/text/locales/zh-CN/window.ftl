## More settings

settings-theme = 主题
settings-dark = 深色
settings-light = 浅色
settings-maple = 枫木
settings-cherry = 樱桃木
settings-contrast = 高对比度
settings-scale = 文字和控件大小（窗口足够大时生效）
settings-volume = 音量：{ $percent }%
settings-confirm = 点击两次才落子
settings-motion = 减少动画
settings-full-screen = 全屏
news-confirm = 再次点击 { $point } 以确认。
language-missing = 无法显示你的语言

## Help

home-help = 帮助
help-rules = 规则
help-keys = 快捷键
help-about = 关于
help-aim = 五子连珠
help-aim-about = 黑白双方轮流在交叉点上落子，率先在横、竖或斜方向连成五子者获胜。主页的“入门课程”会在棋盘上一步步讲解。
help-fouls-about = 连珠规则中，圆圈处是黑方的禁手。恰好连成五子的一手总是获胜。白方没有禁手，长连也算获胜。
help-openings = 开局规则
help-openings-about = 双方都下得正确时先手必胜，因此比赛用开局规则来平衡。本程序会在每一步给出提示。
help-anywhere = 通用
help-playing = 对局中
keys-buttons = 切换控件；按下；返回
keys-new-open = 新建棋谱；打开文件；退出
keys-clipboard = 复制局面；粘贴局面
keys-typed = 输入坐标并落子（适用于所有棋盘）
keys-cursor = 移动光标并落子
keys-look-back = 查看之前的局面
keys-step = 逐手浏览
keys-variation = 切换变化
keys-delete = 删除这一手及其后续
keys-undo = 撤销；重做
keys-file = 保存；导出；打印
about-wuzi = 五子棋与连珠程序，带有引擎、教练和局域网对战。各语言的译文由 AI 模型撰写。
about-licences = 许可
about-licences-about = 本程序是自由软件，可任选下方的 MIT 许可或 Apache 2.0 许可。Inter 和 Noto Emoji 字体采用 SIL 开放字体许可 1.1，Lucide 图标采用 ISC 许可。它基于 Bevy、egui、renet 等自由软件库，其许可声明随安装包提供。

## When the window cannot go on

crash-no-display = 没有可用的显示环境：请在桌面环境中启动本程序，或改用 wuzi-cli。
crash-no-gpu = 找不到显卡驱动：请安装或更新驱动（Debian 和 Ubuntu 上为 mesa-vulkan-drivers 软件包）。
crash-no-library = 缺少系统库：在 Debian 和 Ubuntu 上请安装 libxkbcommon-x11-0、libxcursor1、libxi6 和 libxrandr2。
crash-other = 本程序因自身故障已停止运行，对局已保存；请在反馈时附上文件 { $path }

## Home

home-next-opponent = 下一位对手
home-unfinished = 未完成的对局 · 第 { $number } 手
home-rated = 等级分 { $rating }
home-rating = 等级分 { $rating }
home-puzzle = 每日一题
home-puzzle-done = 今天已完成
home-solve = 解题
home-friends = 两人共用一块屏幕
home-lan = 创建或加入大厅
home-versus = { $first } 对 { $second }
home-next-lesson = 下一课：{ $name }
home-lessons-done = 所有课程都已学完
home-lesson-count = { $number } / { $count }
home-options-of = 选项：{ $name }

## The rail

rail-name = 栏目
rail-play = 对弈
rail-lan = 局域网
rail-watch = 观战
rail-learn = 学棋
rail-puzzles = 习题
rail-study = 研究
rail-games = 棋谱
rail-in-lobby = 你在大厅中

## Questions on leaving a lobby

lan-close-idle = 大厅里的人都会断开连接。
lan-leave-lobby = 离开大厅？
lan-leave-lobby-about = 要在本机下棋，需要先离开大厅。

## What a screen reader says

board-name = 棋盘
point-black = 黑子
point-white = 白子
point-empty = 空
point-preview = 所示变化的第 { $number } 手
point-offered = 打点
point-last-move = 最后一手
point-forbidden = 禁手
point-advised = 建议落点
point-winning = 五连之一
point-separator = ，
announce-move = { $color }下在 { $point }
control-unavailable = 不可用
stepper-less = 减少：{ $name }
stepper-more = 增加：{ $name }
game-fifth-moves = 打点数
watch-speed = 速度
export-paper = 纸张
library-kind = 对局类型
editor-name = 名称
study-finished = 已学完
study-graph = 黑方胜率变化
viewer-marks = 标记
viewer-move-number = 手数

## Graphics drivers, firewalls and the Mac's menus

crash-graphics = 显卡驱动出错，本程序已停止运行，对局已保存；请更新驱动，或在反馈时附上文件 { $path }
crash-no-backend = 本程序无法使用 DirectX 12、Vulkan 或 OpenGL 绘图。请安装或更新显卡驱动。日志（如有）位于 { $path }
firewall-title = 联网对战之前
firewall-windows = Windows 防火墙会询问是否允许 Wuzi 访问网络。请为当前所在的网络类型选择“允许”，否则别人无法加入你的大厅。在学校里这可能需要管理员权限；即使没有，你仍可通过地址加入大厅。
firewall-macos = macOS 会询问是否允许 Wuzi 查找本地网络中的设备，还可能询问是否接受传入连接。请选择“允许”，否则无法创建或加入大厅。
firewall-search = 查找大厅
firewall-waiting = 开始查找后，大厅会显示在这里。
mac-hide = 隐藏五子
mac-hide-others = 隐藏其他
mac-window = 窗口
mac-minimize = 最小化
