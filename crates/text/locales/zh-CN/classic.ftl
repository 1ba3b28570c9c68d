
## The Classic AI's shapes

classic-shape-five = 成五
classic-shape-five-about = 五子连成一线。自己能成五时 AI 一定会下；这个分数决定它多看重阻止对方成五。
classic-shape-winning-four = 活四、双冲四或冲四活三
classic-shape-winning-four-about = 活四、两个冲四，或冲四加活三，一手棋挡不住。
classic-shape-two-open-threes = 双活三
classic-shape-two-open-threes-about = 同时形成两个活三，对方只有靠冲四才可能化解。
classic-shape-closed-three-with-open-three = 眠三加活三
classic-shape-closed-three-with-open-three-about = 形成一个对方必须应的活三，同时留下一个眠三。
classic-shape-closed-four = 冲四
classic-shape-closed-four-about = 只有一个点能成五的四，对方必须立即挡住。
classic-shape-open-three = 活三
classic-shape-open-three-about = 再加一子就能成为活四的三。
classic-shape-two-open-twos = 双活二
classic-shape-two-open-twos-about = 同时形成两个活二，每个都能发展成活三。
classic-shape-closed-three = 眠三
classic-shape-closed-three-about = 再加一子只能成为冲四的三。
classic-shape-open-two-with-closed-two = 活二加眠二
classic-shape-open-two-with-closed-two-about = 一个方向是活二，另一个方向是眠二。
classic-shape-open-two = 活二
classic-shape-open-two-about = 再加一子就能成为活三的二。
classic-shape-closed-two = 眠二
classic-shape-closed-two-about = 再加一子只能成为眠三的二。

## Why a point has its score

classic-heat-title = { $point } 得 { $score } 分。
classic-heat-own = 己方棋形：{ $shape }，{ $score } 分。
classic-heat-opponent = 阻止对方：{ $shape }，{ $score } 分。
classic-heat-own-forbidden = 此处是黑方的{ $kind }禁手，不能落子。
classic-heat-opponent-forbidden = 此处是黑方的{ $kind }禁手，无需防守。
classic-heat-nothing = 双方在此都不成棋形。

## Profiles

classic-error-too-large = 文件太大，不是配置文件。
classic-error-not-text = 文件不是 UTF-8 或 UTF-16 编码的文本。
classic-error-syntax = 第 { $line } 行不是有效的 TOML，或字段重复：{ $text }
classic-error-no-format = 这不是配置文件：缺少“format = 1”这一行。
classic-error-newer = 此配置文件的格式版本是 { $format }，需要升级本程序。
classic-error-unknown = 没有名为“{ $field }”的字段。
classic-error-value = “{ $field }”的值 { $found } 无效，应为 { $expected }。
classic-expected-number = { $least } 到 { $most } 之间的整数
classic-expected-switch = true 或 false
classic-expected-row = {"{"} score = 100, on = true {"}"} 这样的形式
classic-expected-section = [shapes] 开头的一节
classic-warning-order = “{ $lower }”的分数通常低于“{ $higher }”。
classic-warning-ignores-fours = “成五”已关闭或不是最高分，AI 可能不挡对方的冲四。
