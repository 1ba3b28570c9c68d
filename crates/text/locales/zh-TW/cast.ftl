
## The opponents

cast-rabbit = 小兔
cast-goat = 小羊
cast-pig = 小豬
cast-rooster = 公雞
cast-rat = 小鼠
cast-dog = 小狗
cast-ox = 老牛
cast-horse = 駿馬
cast-monkey = 靈猴
cast-snake = 青蛇
cast-tiger = 猛虎
cast-dragon = 神龍
cast-wuzi = 五子
manner-rabbit = 剛剛入門
manner-goat = 常漏跳三
manner-pig = 緊跟不放
manner-rooster = 愛做活三
manner-rat = 愛設陷阱
manner-dog = 早早防守
manner-ox = 耐心做棋
manner-horse = 愛衝四
manner-monkey = 東跳西跳
manner-snake = 不動聲色
manner-tiger = 步步緊逼
manner-dragon = 愛走斜線
manner-wuzi = 全力以赴
motto-rabbit = 「我也是新手，我們一起學吧！」
motto-goat = 「中間有空的，也算一條線嗎？」
motto-pig = 「你下哪裡，我就跟到哪裡。」
motto-rooster = 「一、二、三！咕咕咕！」
motto-rat = 「小心那個小空隙喔。」
motto-dog = 「兩子相連？先過我這一關。」
motto-ox = 「先把田耕好，再等收成。」
motto-horse = 「四個蹄子四顆子，衝啊！」
motto-monkey = 「你還在看那邊？我在這裡呢！」
motto-snake = 「噓，我會悄悄地靠近。」
motto-tiger = 「先應這一手，再應這一手。」
motto-dragon = 「斜飛九天，才看得遠。」
motto-wuzi = 「我只下我能找到的最好一手。」

## What they say during a game

reaction-greeting-1 = 「你好！請多指教。」
reaction-greeting-2 = 「我準備好啦！」
reaction-greeting-3 = 「很高興見到你！」
reaction-blocked-1 = 「被你看出來了！」
reaction-blocked-2 = 「哇，擋得好！」
reaction-blocked-3 = 「你的眼力真好。」
reaction-blocks-1 = 「好險好險！」
reaction-blocks-2 = 「差點就輸給你了。」
reaction-blocks-3 = 「我快擋不完了！」
reaction-won-1 = 「真好玩！再來一局？」
reaction-won-2 = 「謝謝你陪我下棋！」
reaction-won-3 = 「我們一起覆盤吧？」
reaction-lost-1 = 「下得好！我輸啦。」
reaction-lost-2 = 「這局真精彩！」
reaction-lost-3 = 「今天又學到了一招。」
reaction-drawn-1 = 「和棋！真是棋逢對手。」
reaction-drawn-2 = 「誰也沒讓誰。」
reaction-drawn-3 = 「再試一局吧？」

## Stars

star-win = 贏一局
star-white = 執白贏一局
star-unaided = 不用提示和悔棋贏一局
star-count = { $number } / { $count } 顆星
star-new = 獲得新的星星：{ $name }
star-earned = { $name }：已獲得
opponents-easy = 對你來說比較輕鬆
opponents-even = 與你旗鼓相當
opponents-hard = 對你來說很有挑戰
opponents-rating = 你的等級分
opponents-edit-scores = 可修改分數
opponents-add-program = 新增程式
settings-reactions = 對手會有表情和台詞
setup-guided = 指導棋
setup-guided-about = 教練會標出威脅，並在你快要輸棋時提醒你。不計等級分。
guide-sure = 確定下這裡嗎？
guide-again = 再點一次，仍然下在這裡。
guide-four = { $color }接著就能成五。
guide-three = { $color }接著就能做成活四。
guide-five = 你現在就能成五。
guide-foul = 這裡是禁手。
game-replay-win = 重播致勝過程
