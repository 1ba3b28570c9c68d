
## The opponents

cast-rabbit = うさぎ
cast-goat = やぎ
cast-pig = ぶた
cast-rooster = にわとり
cast-rat = ねずみ
cast-dog = いぬ
cast-ox = うし
cast-horse = うま
cast-monkey = さる
cast-snake = へび
cast-tiger = とら
cast-dragon = りゅう
cast-wuzi = Wuzi
manner-rabbit = はじめたばかり
manner-goat = すき間を見落とす
manner-pig = そばに打つ
manner-rooster = 三が大好き
manner-rat = わなをしかける
manner-dog = 早めに守る
manner-ox = じっくり作る
manner-horse = 四が大好き
manner-monkey = あちこち飛ぶ
manner-snake = しずかな一手
manner-tiger = 攻めつづける
manner-dragon = ななめが得意
manner-wuzi = 全力
motto-rabbit = 「ぼくもはじめてだよ。いっしょにやろう！」
motto-goat = 「すき間があるなら、へいきだよね？」
motto-pig = 「きみのとなりが、いちばんすき。」
motto-rooster = 「いち、に、さん！コケコッコー！」
motto-rat = 「小さなすき間に、ご用心。」
motto-dog = 「二つならんだ？ここは通さないワン！」
motto-ox = 「まずはたがやす。実りはそれから。」
motto-horse = 「足も四つ、石も四つ。それ行け！」
motto-monkey = 「どこ見てるの？こっちだよ！」
motto-snake = 「しーっ。音もなく近づくよ。」
motto-tiger = 「これを止めてごらん。つぎはこれだ。」
motto-dragon = 「空は、すみからすみへ飛ぶものじゃ。」
motto-wuzi = 「見つけたなかで、最善の手を打ちます。」

## What they say during a game

reaction-greeting-1 = 「こんにちは！よろしくね。」
reaction-greeting-2 = 「いつでもどうぞ！」
reaction-greeting-3 = 「会えてうれしいな！」
reaction-blocked-1 = 「見つかっちゃった！」
reaction-blocked-2 = 「わっ、うまく止めたね。」
reaction-blocked-3 = 「よく見てるね。」
reaction-blocks-1 = 「ふう、あぶなかった！」
reaction-blocks-2 = 「やられるところだったよ。」
reaction-blocks-3 = 「止めるのがたいへん！」
reaction-won-1 = 「楽しかった！もう一回やる？」
reaction-won-2 = 「あそんでくれてありがとう！」
reaction-won-3 = 「いっしょに見なおそうか？」
reaction-lost-1 = 「まいった！じょうずだね。」
reaction-lost-2 = 「いい勝負だったね！おめでとう。」
reaction-lost-3 = 「きょうは一つおぼえたよ。」
reaction-drawn-1 = 「引き分け！いい勝負だね。」
reaction-drawn-2 = 「どっちもがんばったね。」
reaction-drawn-3 = 「もう一回やってみる？」

## Stars

star-win = 1局勝つ
star-white = 白で勝つ
star-unaided = ヒントも待ったもなしで勝つ
star-count = 星 { $number }/{ $count }
star-new = 新しい星：{ $name }
star-earned = { $name }：獲得済み
opponents-easy = やさしい相手
opponents-even = ちょうどいい相手
opponents-hard = 手ごわい相手
opponents-rating = あなたのレート
opponents-edit-scores = 評価点を編集
opponents-add-program = ソフトを追加
settings-reactions = 相手の表情とせりふ
setup-guided = 指導対局
setup-guided-about = コーチがねらいを示し、うっかり負ける手の前に確認します。レートは変わりません。
guide-sure = 本当にここ？
guide-again = それでも打つなら、もう一度クリックします。
guide-four = 次に{ $color }が五連を作れます。
guide-three = 次に{ $color }が達四を作れます。
guide-five = 今すぐ五連を作れます。
guide-foul = ここは禁手です。
game-replay-win = 勝ち筋を再生
