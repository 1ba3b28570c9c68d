
## The course

lesson-continues = いいですね。相手が受けました。続けましょう！
lesson-slip-no-five = まだ五つ並んでいません。自分の石が四つある線を探して、足りないところに打ちましょう。
lesson-slip-stands = 相手の{ $row }がまだ残っています。同じ線の上で、その石のすぐとなりに打ちましょう。
lesson-slip-no-four = それでは四になりません。自分の石が三つあって、五つ並べられる線を探しましょう。
lesson-slip-not-open = 四にはなりましたが、1手で止められます。両はしを空けたまま、四つをつなげて並べましょう。
lesson-slip-no-three = それは活三ではありません。二つの石と同じ線の上で、近くに打ちましょう。
lesson-slip-only-four = 四はできましたが、活三がありません。自分の二本の線が交わる点を探しましょう。
lesson-slip-only-three = 活三はできましたが、四がありません。自分の二本の線が交わる点を探しましょう。
lesson-slip-neither = 四も活三もできていません。自分の二本の線が交わる点を探しましょう。
lesson-slip-run-out = 相手に{ $point }で止められると、四が続きません。別の四から打ってみましょう。
lesson-slip-foul = そこは{ $kind }になりません。空いた点に黒石を置いたつもりで、線ごとに数えてみましょう。
lesson-slip-favours = よく見ると、この形は{ $color }が有利です。まん中の近くに集まっている石が強いのです。
lesson-slip-not-marked = 印のある点から選びましょう。

lesson-five = 五つ並べよう
lesson-five-about = 勝ち方と、負けない方法。
lesson-five-1 = ようこそ！黒から始めて、二人でかわるがわる線の交わる点に石を打ちます。たて、横、ななめのどれかに五つ並べたら勝ちで、これを五連（ごれん）といいます。ここでは黒の勝ちです。
lesson-five-2 = あなたは黒で、もう四つ並んでいます。五つ目を打ちましょう！
lesson-five-2-done = 五つ並びました。あなたの勝ちです！
lesson-five-3 = ななめに並べても、最後の石を間に入れてもかまいません。五連を見つけましょう。
lesson-five-3-done = よく見つけました！すき間のある並びは、見落としやすいのです。
lesson-five-4 = 今度は白が四つ並べていて、次に勝ってしまいます。止めましょう！
lesson-five-4-done = 助かりました！打つ前にはいつも、相手のねらいを見ましょう。

lesson-threes-and-fours = 三と四
lesson-threes-and-fours-about = 止めないと負ける形。
lesson-threes-and-fours-1 = あと一つで五連になる形を「四」といいます。すき間があってもかまいません。四を作りましょう。
lesson-threes-and-fours-1-done = それが四です。白はすぐに止めるしかありませんでした。
lesson-threes-and-fours-2 = 両はしが空いた四つの並びを、達四（たっし）や棒四（ぼうし）といいます。作ってみましょう。
lesson-threes-and-fours-2-done = 白が片方を止めても、反対側で五連になります。達四は止められません！
lesson-threes-and-fours-3 = あと一つで達四になる形を、活三（かつさん）といいます。活三を作りましょう。
lesson-threes-and-fours-3-done = そうです！ほうっておくと達四になるので、白は止めるしかありませんでした。
lesson-threes-and-fours-4 = 今度は白に活三があります。達四になる前に止めましょう。
lesson-threes-and-fours-4-done = いいですね。片方をふさげば、四になっても止められます。
lesson-threes-and-fours-5 = すき間のある活三もあり、飛び三といいます。白の飛び三を見つけて止めましょう。
lesson-threes-and-fours-5-done = よくできました！飛び三は、すき間でも、どちらのはしでも止められます。

lesson-four-three = 四三
lesson-four-three-about = 一つの石で二つのねらい。
lesson-four-three-1 = ねらいが一つだと止められるので、二つ同時に作りましょう！印の石で四と活三ができます。これが四三（しさん）です。白が四を止めている間に、三を達四にできます。
lesson-four-three-2 = あなたの番です。四と活三が同時にできる点を見つけましょう。
lesson-four-three-2-done = 四三です！白は四を止めましたが、活三が残っています。
lesson-four-three-3 = 今度は最後まで勝ちきりましょう。四三を作って、五連になるまで打ってください。
lesson-four-three-3-done = 四三、達四、五連。多くの対局が、この流れで決まります。

lesson-winning-by-fours = 四追い
lesson-winning-by-fours-about = 勝つまで攻めつづける。
lesson-winning-by-fours-1 = 四を打つと相手は止めるしかないので、また自分の番になり、打った石も役に立ちます。ここではH8の四が、H7の四三を準備します。この勝ち方を四追い（しおい、VCF）といいます。
lesson-winning-by-fours-2 = やってみましょう。五連になるまで、毎回四を作ってください。
lesson-winning-by-fours-2-done = 白は一度も自由に打てませんでした。これが四追いです！
lesson-winning-by-fours-3 = 白に活三がありますが、四のほうが速く攻められます。四から次の四へとつないで、五連まで進みましょう。
lesson-winning-by-fours-3-done = すばらしい！三を止める前に、いつも自分の四追いがないか探しましょう。

lesson-fouls = 三つの禁手
lesson-fouls-about = 連珠で黒が打てない手。
lesson-fouls-1 = 先に打つ黒はとても有利なので、連珠では黒にだけ三つの禁手（きんて）があります。一つ目は、1手で活三が二つできる三三（さんさん）です。黒が三三になる点を指してください。
lesson-fouls-1-done = 正解です。そこは活三が二つできるので、黒は打てません。
lesson-fouls-2 = 二つ目は、1手で四が二つできる四四（しし）です。その点を指してください。
lesson-fouls-2-done = 正解です。一つずつなら止められる四でも、二つできると禁手です。
lesson-fouls-3 = 三つ目は、六つ以上並ぶ長連（ちょうれん）です。その点を指してください。
lesson-fouls-3-done = 正解です。黒が勝てるのは、ちょうど五つのときだけです。白は五つ以上で勝ちです。
lesson-fouls-4 = 四が一つと活三が一つなら、禁手ではありません。連珠の黒はこの形で勝ちます。四三を作りましょう。
lesson-fouls-4-done = これは打てる手です。白は両方を止められません。
lesson-fouls-5 = ルールをもう一つ。ちょうど五つ並べば、同時に禁手の形ができても勝ちです。勝ってみましょう。
lesson-fouls-5-done = 活三も二つできましたが、五連が優先です。あなたの勝ちです！

lesson-trapping-black = 禁手をねらう
lesson-trapping-black-about = 白が禁手を使って勝つ方法。
lesson-trapping-black-1 = 今度はあなたが白です。黒の禁手が味方になります。まず、黒が打てない点を指してください。
lesson-trapping-black-1-done = そう、三三です。止めるためであっても、黒はそこに打てません。
lesson-trapping-black-2 = 印の点でしか止められない四を作りましょう。それから五連にします。
lesson-trapping-black-2-done = わなにかかりました！黒はあなたの四を止められませんでした。
lesson-trapping-black-3 = このわなには、準備の四が一つ必要です。黒の打てない点を見つけて、四追いで勝ちましょう。
lesson-trapping-black-3-done = おみごと！止める点は四四の禁手でした。自分が黒のときは、こんなわなに気をつけましょう。

lesson-swaps = 交替があるわけ
lesson-swaps-about = ケーキを切る人と、選ぶ人。
lesson-swaps-1 = 禁手があっても、こんな始まり方なら強い人は黒で勝てます。そこで大会では、一人が最初の三つの石を置き、もう一人は黒と白を交替できます。ケーキを分けるとき、一人が切ってもう一人が選ぶのと同じです。
lesson-swaps-2 = 相手がこの三つの石を置きました。黒と白、どちらを選びますか？
lesson-swaps-2-done = そうです！黒石はまん中で助け合っていて、白石は遠くはなれています。
lesson-swaps-3 = では、今度はどちらを選びますか？
lesson-swaps-3-done = 正解です。黒石はすみでばらばらです。白はまん中にいて、次に打つのも白です。
lesson-swaps-4 = 今度はあなたがケーキを切る番です。相手は有利なほうを取るので、印の中から互角（ごかく）になる点に打ちましょう。
lesson-swaps-4-done = 強すぎず弱すぎず、公平な始まりです。これでコースは終わりです。対局を楽しんでください！
