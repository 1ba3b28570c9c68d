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
language-zh-missing = 无法显示中文

## Help

home-help = 帮助
help-rules = 规则
help-keys = 快捷键
help-about = 关于
help-aim = 五子连珠
help-aim-about = 黑白双方轮流在交叉点上落子，率先在横、竖或斜方向连成五子者获胜。主页的“入门课程”会在棋盘上一步步讲解。
help-fouls-about = 连珠规则中，圆圈处是黑方的禁手。恰好连成五子的一手总是获胜。白方没有禁手，长连也算获胜。
help-openings = 开局规则
help-openings-about = 双方都下得正确时先手必胜，因此比赛用开局规则来平衡。五子会在每一步给出提示。
help-anywhere = 通用
help-playing = 对局中
keys-buttons = 切换控件；按下；返回
keys-new-open = 新建棋谱；打开文件
keys-clipboard = 复制局面；粘贴局面
keys-typed = 输入坐标并落子（适用于所有棋盘）
keys-cursor = 移动光标并落子
keys-look-back = 查看之前的局面
keys-step = 逐手浏览
keys-variation = 切换变化
keys-delete = 删除这一手及其后续
keys-undo = 撤销；重做
keys-file = 保存；导出；打印
about-wuzi = 五子棋与连珠程序，带有引擎、教练和局域网对战。中文文本由模型撰写。
about-licences = 许可
about-licences-about = 五子是自由软件，可任选下方的 MIT 许可或 Apache 2.0 许可。Inter 字体采用 SIL 开放字体许可 1.1。本程序基于 Bevy、egui、renet 等自由软件库，其许可声明随安装包提供。

## When the window cannot go on

crash-no-display = 没有可用的显示环境：请在桌面环境中启动五子，或改用 wuzi-cli。
crash-no-gpu = 找不到显卡驱动：请安装或更新驱动（Debian 和 Ubuntu 上为 mesa-vulkan-drivers 软件包）。
crash-no-library = 缺少系统库：在 Debian 和 Ubuntu 上请安装 libxkbcommon-x11-0、libxcursor1、libxi6 和 libxrandr2。
crash-other = 五子因自身故障已停止运行，对局已保存；请在反馈时附上文件 { $path }
