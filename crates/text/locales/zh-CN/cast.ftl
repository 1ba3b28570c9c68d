
## The opponents

cast-rabbit = 小兔
cast-goat = 小羊
cast-pig = 小猪
cast-rooster = 公鸡
cast-rat = 小鼠
cast-dog = 小狗
cast-ox = 老牛
cast-horse = 骏马
cast-monkey = 灵猴
cast-snake = 青蛇
cast-tiger = 猛虎
cast-dragon = 神龙
cast-wuzi = 五子
manner-rabbit = 刚刚入门
manner-goat = 常漏跳三
manner-pig = 紧跟不放
manner-rooster = 爱做活三
manner-rat = 爱设圈套
manner-dog = 早早防守
manner-ox = 耐心做棋
manner-horse = 爱冲四
manner-monkey = 东跳西跳
manner-snake = 不动声色
manner-tiger = 步步紧逼
manner-dragon = 爱走斜线
manner-wuzi = 全力以赴
motto-rabbit = “我也是新手，我们一起学吧！”
motto-goat = “中间有空的，也算一条线吗？”
motto-pig = “你下哪儿，我就挨着哪儿。”
motto-rooster = “一、二、三！喔喔喔！”
motto-rat = “小心那个小空当哦。”
motto-dog = “两子相连？先过我这一关。”
motto-ox = “先把田耕好，再等收成。”
motto-horse = “四个蹄子四颗子，冲啊！”
motto-monkey = “你还在看那边？我在这儿呢！”
motto-snake = “嘘，你听不见我来。”
motto-tiger = “先应这一手，再应这一手。”
motto-dragon = “斜飞九天，才看得远。”
motto-wuzi = “我只下我能找到的最好一手。”

## What they say during a game

reaction-greeting-1 = “你好！请多指教。”
reaction-greeting-2 = “我准备好啦！”
reaction-greeting-3 = “见到你真高兴！”
reaction-blocked-1 = “被你看出来了！”
reaction-blocked-2 = “呀，挡得好。”
reaction-blocked-3 = “你的眼睛真尖。”
reaction-blocks-1 = “好险好险！”
reaction-blocks-2 = “差点就输给你了。”
reaction-blocks-3 = “你可真让我忙！”
reaction-won-1 = “真好玩！再来一局？”
reaction-won-2 = “谢谢你陪我下棋！”
reaction-won-3 = “我们一起复盘吧？”
reaction-lost-1 = “下得好！我输啦。”
reaction-lost-2 = “这局真精彩！”
reaction-lost-3 = “今天又学到了一招。”
reaction-drawn-1 = “和棋！真是棋逢对手。”
reaction-drawn-2 = “谁也没让谁。”
reaction-drawn-3 = “再试一局吧？”

## Stars

star-win = 赢一局
star-white = 执白赢一局
star-unaided = 不用提示和悔棋赢一局
star-count = { $number } / { $count } 颗星
star-new = 获得新的星星：{ $name }
star-earned = { $name }：已获得
opponents-easy = 对你来说比较轻松
opponents-even = 与你旗鼓相当
opponents-hard = 对你来说很有挑战
opponents-rating = 你的等级分
opponents-edit-scores = 可修改分数
opponents-add-program = 添加程序
settings-reactions = 对手会有表情和台词
setup-guided = 指导棋
setup-guided-about = 教练会标出威胁，并在你快要输棋时提醒你。不计等级分。
guide-sure = 确定下这里吗？
guide-again = 再点一次，仍然下在这里。
guide-four = { $color }接着就能成五。
guide-three = { $color }接着就能做成活四。
guide-five = 你现在就能成五。
guide-foul = 这里是禁手。
game-replay-win = 回放制胜过程
