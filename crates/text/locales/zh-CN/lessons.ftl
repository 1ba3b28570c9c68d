
## The course

lesson-continues = 很好。对方已经应了一手，继续！
lesson-slip-no-five = 还没有连成五子。找一找哪条线上已有你的四颗棋子，把缺的那一点补上。
lesson-slip-stands = 对方的{ $row } 还没防住。要下在同一条线上，紧挨着它。
lesson-slip-no-four = 这手没有成四。找一条已有你三颗棋子、又放得下五子的线。
lesson-slip-not-open = 这是冲四，一颗棋子就能挡住。要让四子相连，两头都空着。
lesson-slip-no-three = 这还不是活三。在你那两颗棋子的连线上，靠近它们再下一颗。
lesson-slip-only-four = 有了四，却没有同时形成活三。找一找你的两条线交叉的地方。
lesson-slip-only-three = 有了活三，却没有同时成四。找一找你的两条线交叉的地方。
lesson-slip-neither = 这手既没有成四，也没有成活三。找一找你的两条线交叉的地方。
lesson-slip-run-out = 对方挡在 { $point } 之后，你的冲四就接不上了。先试试别的冲四。
lesson-slip-foul = 那里不是{ $kind }。想象在空点上放一颗黑子，再沿着每条线数一数。
lesson-slip-favours = 再看看：这样是{ $color }占优。靠近中央、彼此呼应的棋子才有力量。
lesson-slip-not-marked = 请从标出的点里选一个。

lesson-five = 五子连珠
lesson-five-about = 怎样赢，怎样不输。
lesson-five-1 = 欢迎你！两人轮流把棋子下在交叉点上，黑方先走。谁先把五颗棋子连成一线，谁就赢，横、竖、斜都可以。这一局是黑方赢了。
lesson-five-2 = 你执黑，已经有四子相连。下出第五颗吧！
lesson-five-2-done = 五子连成一线，你赢了！
lesson-five-3 = 斜线也算，最后一颗也可以下在中间。找出能成五的点。
lesson-five-3-done = 好眼力！中间有空的棋形最容易看漏。
lesson-five-4 = 现在白方有四子相连，下一手就要赢了。快挡住！
lesson-five-4-done = 防住了！每次落子前，先看看对方想做什么。

lesson-threes-and-fours = 活三与冲四
lesson-threes-and-fours-about = 必须应对的威胁。
lesson-threes-and-fours-1 = 再下一颗就能成五的棋形叫“四”，中间可以有空。只有一个成五点的叫“冲四”。请走出一个冲四。
lesson-threes-and-fours-1-done = 这就是冲四，白方只好马上挡住。
lesson-threes-and-fours-2 = 四子相连、两头都空着，叫“活四”。请走出一个活四。
lesson-threes-and-fours-2-done = 白方只能挡一头，你在另一头就能成五。活四是挡不住的！
lesson-threes-and-fours-3 = 再下一颗就能成活四的棋形叫“活三”。请走出一个活三。
lesson-threes-and-fours-3-done = 对了！白方必须应，不然你就成活四了。
lesson-threes-and-fours-4 = 现在白方有活三。别让它变成活四。
lesson-threes-and-fours-4-done = 很好。挡住一头，它最多只能变成挡得住的冲四。
lesson-threes-and-fours-5 = 活三中间也可以有空，叫“跳活三”。找出白方的跳活三，防住它。
lesson-threes-and-fours-5-done = 真棒！跳活三可以挡在中间，也可以挡在任意一头。

lesson-four-three = 四三胜
lesson-four-three-about = 一颗棋子，两个威胁。
lesson-four-three-1 = 一个威胁容易挡，那就一次走出两个！标出的这颗棋子同时形成冲四和活三。白方必须挡四，接着活三就变成活四了。
lesson-four-three-2 = 请找出同时形成冲四和活三的点。
lesson-four-three-2-done = 这就是四三！白方挡住了四，你的活三却还在。
lesson-four-three-3 = 现在来赢下整盘棋。先走出四三，再一直下到成五。
lesson-four-three-3-done = 四三、活四、成五。很多棋就是这样赢的。

lesson-winning-by-fours = 连续冲四胜
lesson-winning-by-fours-about = 握住先手，直到取胜。
lesson-winning-by-fours-1 = 冲四必须挡，所以又轮到你走，而冲四的棋子还能帮上忙。这里先在 H8 冲四，就能在 H7 走出四三。棋手把这种赢法叫作 VCF。
lesson-winning-by-fours-2 = 试试看。每一手都成四，直到成五。
lesson-winning-by-fours-2-done = 白方一直只能跟着挡。这就是连续冲四胜！
lesson-winning-by-fours-3 = 白方有活三，但你的冲四更快。让每个冲四都为下一个铺路，直到成五。
lesson-winning-by-fours-3-done = 太棒了！防活三之前，先看看自己能不能连续冲四取胜。

lesson-fouls = 三种禁手
lesson-fouls-about = 连珠规则中，黑方不能下的棋。
lesson-fouls-1 = 先走很占便宜，所以连珠规则给黑方定了三种禁手，白方没有禁手。第一种是“三三”：一颗棋子同时形成两个活三。请指出黑方的三三禁手点。
lesson-fouls-1-done = 对了。两个活三在这里相交，所以黑方不能下。
lesson-fouls-2 = 第二种是“四四”：一颗棋子同时形成两个四。请把它指出来。
lesson-fouls-2-done = 对了。即使两个都只是冲四，也是禁手。
lesson-fouls-3 = 第三种是“长连”：六颗或更多棋子连成一线。请把它指出来。
lesson-fouls-3-done = 对了。黑方必须正好五子才算赢，白方五子或更多都算赢。
lesson-fouls-4 = 一个四加一个活三不是禁手，黑方在连珠中正是靠它取胜。请走出四三。
lesson-fouls-4-done = 这手可以下，而且白方顾不了两边。
lesson-fouls-5 = 还有一条：只要正好成五就算赢，即使这颗棋子同时形成禁手。请赢下这一局。
lesson-fouls-5-done = 这颗棋子也形成了两个活三，但五连优先。你赢了！

lesson-trapping-black = 抓禁手
lesson-trapping-black-about = 白方怎样利用禁手取胜。
lesson-trapping-black-1 = 现在你执白，黑方的禁手就是你的帮手。先指出黑方不能下的点。
lesson-trapping-black-1-done = 对，这是三三禁手。就算为了防守，黑方也不能下在这里。
lesson-trapping-black-2 = 走一个冲四，让黑方只能挡在标出的点上，然后成五。
lesson-trapping-black-2-done = 抓住了！黑方不能挡你的冲四。
lesson-trapping-black-3 = 这次要先冲一个四做准备。找出黑方的禁手点，连续冲四取胜。
lesson-trapping-black-3-done = 漂亮！唯一的防点是四四禁手。自己执黑时，也要当心这样的陷阱。

lesson-swaps = 开局为什么要交换
lesson-swaps-about = 一人切蛋糕，另一人先挑。
lesson-swaps-1 = 即使有禁手，高手执黑从这样的开局也能必胜。所以比赛中由一方摆出前三颗棋子，另一方可以交换黑白。这就像分蛋糕：一人切，另一人先挑。
lesson-swaps-2 = 对方摆出了这三颗棋子。你想执黑还是执白？
lesson-swaps-2-done = 对！两颗黑子在中央互相呼应，白子却离得很远。
lesson-swaps-3 = 那么这个局面，你想执黑还是执白？
lesson-swaps-3-done = 没错。黑子散在角上，白方占着中央，而且轮到白方走。
lesson-swaps-4 = 现在由你来切蛋糕。对方会挑占优的一方，所以请在标出的点里，下出让双方均势的一手。
lesson-swaps-4-done = 不太强也不太弱，是个公平的开局。课程到这里就学完了，祝你下得开心！
