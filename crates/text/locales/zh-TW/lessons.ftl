
## The course

lesson-continues = 很好。對方已經應了一手，繼續！
lesson-slip-no-five = 還沒有連成五子。找一找哪條線上已有你的四顆棋子，把缺的那一點補上。
lesson-slip-stands = 對方的{ $row } 還沒擋住。要下在同一條線上，緊貼著它。
lesson-slip-no-four = 這手沒有成四。找一條已有你三顆棋子、又放得下五子的線。
lesson-slip-not-open = 這是衝四，一顆棋子就能擋住。要讓四子相連，兩端都空著。
lesson-slip-no-three = 這還不是活三。在你那兩顆棋子的連線上，靠近它們再下一顆。
lesson-slip-only-four = 有了四，卻沒有同時形成活三。找一找你的兩條線交叉的地方。
lesson-slip-only-three = 有了活三，卻沒有同時成四。找一找你的兩條線交叉的地方。
lesson-slip-neither = 這手既沒有成四，也沒有成活三。找一找你的兩條線交叉的地方。
lesson-slip-run-out = 對方擋在 { $point } 之後，你就沒有四可以追了。先試試別的衝四。
lesson-slip-foul = 那裡不是{ $kind }。想像在空點上放一顆黑子，再沿著每條線數一數。
lesson-slip-favours = 再看看：這樣是{ $color }佔優勢。靠近中央、彼此呼應的棋子才有力量。
lesson-slip-not-marked = 請從標出的點裡選一個。

lesson-five = 五子連珠
lesson-five-about = 怎麼贏，怎麼不輸。
lesson-five-1 = 歡迎你！兩人輪流把棋子下在交叉點上，黑方先下。誰先把五顆棋子連成一線，誰就贏，橫、直、斜都可以。這一局是黑方贏了。
lesson-five-2 = 你執黑，已經有四子相連。下出第五顆吧！
lesson-five-2-done = 五子連成一線，你贏了！
lesson-five-3 = 斜線也算，最後一顆也可以下在中間。找出能成五的點。
lesson-five-3-done = 好眼力！中間有空的棋型最容易漏看。
lesson-five-4 = 現在白方有四子相連，下一手就要贏了。快擋住！
lesson-five-4-done = 擋住了！每次落子前，先看看對方想做什麼。

lesson-threes-and-fours = 活三與衝四
lesson-threes-and-fours-about = 必須應對的威脅。
lesson-threes-and-fours-1 = 再下一顆就能成五的棋型叫「四」，中間可以有空格。只有一個點能成五的叫「衝四」，也叫「死四」。請下出一個衝四。
lesson-threes-and-fours-1-done = 這就是衝四，白方只好馬上擋住。
lesson-threes-and-fours-2 = 四子相連、兩端都空著，叫「活四」。請下出一個活四。
lesson-threes-and-fours-2-done = 白方只能擋一端，你在另一端就能成五。活四是擋不住的！
lesson-threes-and-fours-3 = 再下一顆就能成活四的棋型叫「活三」。請下出一個活三。
lesson-threes-and-fours-3-done = 對了！白方必須應，不然你就成活四了。
lesson-threes-and-fours-4 = 現在白方有活三。別讓它變成活四。
lesson-threes-and-fours-4-done = 很好。擋住一端，它最多只能變成擋得住的死四。
lesson-threes-and-fours-5 = 活三中間也可以有空，叫「跳活三」。找出白方的跳活三，擋住它。
lesson-threes-and-fours-5-done = 真棒！跳活三可以擋在中間，也可以擋在任何一端。

lesson-four-three = 四三勝
lesson-four-three-about = 一顆棋子，兩個威脅。
lesson-four-three-1 = 一個威脅容易擋，那就一次下出兩個！標出的這顆棋子同時形成衝四和活三。白方必須擋四，接著活三就變成活四了。
lesson-four-three-2 = 換你找出同時形成衝四和活三的點。
lesson-four-three-2-done = 這就是四三！白方擋住了四，你的活三卻還在。
lesson-four-three-3 = 現在來贏下整盤棋。先下出四三，再一直下到成五。
lesson-four-three-3-done = 四三、活四、成五。很多棋就是這樣贏的。

lesson-winning-by-fours = 追四勝
lesson-winning-by-fours-about = 握住先手，直到獲勝。
lesson-winning-by-fours-1 = 衝四一定要擋，所以又輪到你下，而衝四的棋子還能幫上忙。這裡先在 H8 衝四，就能在 H7 做出四三。這種贏法叫「追四勝」，也叫 VCF。
lesson-winning-by-fours-2 = 試試看。每一手都成四，直到成五。
lesson-winning-by-fours-2-done = 白方一直只能跟著擋。這就是追四勝！
lesson-winning-by-fours-3 = 白方有活三，但你的衝四更快。讓每個衝四都為下一個鋪路，直到成五。
lesson-winning-by-fours-3-done = 太棒了！擋活三之前，先看看自己有沒有追四勝。

lesson-fouls = 三種禁手
lesson-fouls-about = 連珠規則中，黑方不能下的棋。
lesson-fouls-1 = 先下很佔便宜，所以連珠規則給黑方定了三種禁手，白方沒有禁手。第一種是「三三」：一顆棋子同時形成兩個活三。請指出黑方的三三禁手點。
lesson-fouls-1-done = 對了。兩個活三在這裡相交，所以黑方不能下。
lesson-fouls-2 = 第二種是「四四」：一顆棋子同時形成兩個四。請把它指出來。
lesson-fouls-2-done = 對了。就算兩個都只是死四，也是禁手。
lesson-fouls-3 = 第三種是「長連」：六顆或更多棋子連成一線。請把它指出來。
lesson-fouls-3-done = 對了。黑方必須正好五子才算贏，白方五子或更多都算贏。
lesson-fouls-4 = 一個四加一個活三不是禁手，黑方在連珠中正是靠它獲勝。請下出四三。
lesson-fouls-4-done = 這手可以下，而且白方顧不了兩邊。
lesson-fouls-5 = 還有一條：只要正好成五就算贏，即使這顆棋子同時形成禁手。請贏下這一局。
lesson-fouls-5-done = 這顆棋子也形成了兩個活三，但五連優先。你贏了！

lesson-trapping-black = 逼禁手
lesson-trapping-black-about = 白方怎麼利用禁手獲勝。
lesson-trapping-black-1 = 現在你執白，黑方的禁手就是你的幫手。先指出黑方不能下的點。
lesson-trapping-black-1-done = 對，這是三三禁手。就算為了防守，黑方也不能下在這裡。
lesson-trapping-black-2 = 下出一個衝四，讓黑方只能擋在標出的點上，然後成五。
lesson-trapping-black-2-done = 成功了！黑方不能擋你的衝四。
lesson-trapping-black-3 = 這次要先衝一個四做準備。找出黑方的禁手點，用追四獲勝。
lesson-trapping-black-3-done = 漂亮！唯一的防點是四四禁手。自己執黑時，也要當心這樣的陷阱。

lesson-swaps = 開局為什麼要交換
lesson-swaps-about = 一人切蛋糕，另一人先挑。
lesson-swaps-1 = 即使有禁手，高手執黑從這樣的開局也能必勝。所以比賽中由一方擺出前三顆棋子，另一方可以交換黑白。這就像分蛋糕：一人切，另一人先挑。
lesson-swaps-2 = 對方擺出了這三顆棋子。你想執黑還是執白？
lesson-swaps-2-done = 對！兩顆黑子在中央互相呼應，白子卻離得很遠。
lesson-swaps-3 = 那麼這個局面，你想執黑還是執白？
lesson-swaps-3-done = 沒錯。黑子散在角上，白方佔著中央，而且輪到白方下。
lesson-swaps-4 = 現在由你來切蛋糕。對方會挑佔優勢的一方，所以請在標出的點裡，下出讓雙方均勢的一手。
lesson-swaps-4-done = 不太強也不太弱，是個公平的開局。課程到這裡就學完了，祝你下得開心！
