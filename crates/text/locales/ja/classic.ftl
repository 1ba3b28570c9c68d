
## The Classic AI's shapes

classic-shape-five = 五連
classic-shape-five-about = 石が五つ並んだ形です。自分の五連は必ず打つので、これは相手の五連を止める手の点数です。
classic-shape-winning-four = 達四・四四・四三
classic-shape-winning-four-about = 達四、四が二つ、または四と活三です。1手では止められません。
classic-shape-two-open-threes = 三三
classic-shape-two-open-threes-about = 活三が同時に二つできる形です。相手は四を打つしか止める方法がありません。
classic-shape-closed-three-with-open-three = 剣先と活三
classic-shape-closed-three-with-open-three-about = 受けが必要な活三を作り、剣先も残る形です。
classic-shape-closed-four = 四
classic-shape-closed-four-about = 五連になる点が一つだけある四つの石です。すぐに止める必要があります。
classic-shape-open-three = 活三
classic-shape-open-three-about = あと1手で達四になる三つの石です。
classic-shape-two-open-twos = 活二が二つ
classic-shape-two-open-twos-about = 活三にできる活二が、同時に二つできる形です。
classic-shape-closed-three = 剣先
classic-shape-closed-three-about = あと1手で四にはなりますが、達四にはならない三つの石です。
classic-shape-open-two-with-closed-two = 活二と眠二
classic-shape-open-two-with-closed-two-about = ある方向に活二、別の方向に眠二ができる形です。
classic-shape-open-two = 活二
classic-shape-open-two-about = あと1手で活三になる二つの石です。
classic-shape-closed-two = 眠二
classic-shape-closed-two-about = あと1手打っても剣先にしかならない二つの石です。

## Why a point has its score

classic-heat-title = { $point }は{ $score }点です。
classic-heat-own = 作る形：{ $shape }（{ $score }点）
classic-heat-opponent = 防ぐ形：{ $shape }（{ $score }点）
classic-heat-own-forbidden = { $kind }になるため、黒は打てません。
classic-heat-opponent-forbidden = 黒は{ $kind }で打てないため、止める必要はありません。
classic-heat-nothing = ここでは、どちらも形ができません。

## Profiles

classic-error-too-large = プロファイルにしてはファイルが大きすぎます。
classic-error-not-text = UTF-8またはUTF-16のテキストではありません。
classic-error-syntax = { $line }行目がTOMLとして正しくないか、項目が重複しています：{ $text }
classic-error-no-format = 「format = 1」の行がないため、プロファイルではありません。
classic-error-newer = このプロファイルは形式{ $format }です。新しいWuziが必要です。
classic-error-unknown = 「{ $field }」という項目はありません。
classic-error-value = 「{ $field }」は{ $found }ではなく、{ $expected }にしてください。
classic-expected-number = { $least }から{ $most }までの整数
classic-expected-switch = trueかfalse
classic-expected-row = {"{"} score = 100, on = true {"}"}の形
classic-expected-section = [shapes]で始まるセクション
classic-warning-order = 「{ $lower }」は通常、「{ $higher }」より低い点数にします。
classic-warning-ignores-fours = 「五連」がオフか最高点でないため、四を止めないことがあります。
