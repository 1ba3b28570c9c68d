
## The Classic AI's shapes

classic-shape-five = 成五
classic-shape-five-about = 五子連成一線。自己能成五時 AI 一定會下；這個分數決定它多看重阻止對方成五。
classic-shape-winning-four = 活四、雙衝四或四三
classic-shape-winning-four-about = 活四、兩個衝四，或衝四加活三，一手棋擋不住。
classic-shape-two-open-threes = 雙活三
classic-shape-two-open-threes-about = 同時形成兩個活三，對方只有靠衝四才可能化解。
classic-shape-closed-three-with-open-three = 死三加活三
classic-shape-closed-three-with-open-three-about = 形成一個對方必須應的活三，同時留下一個死三。
classic-shape-closed-four = 衝四（死四）
classic-shape-closed-four-about = 只有一個點能成五的四，也叫衝四，對方必須立刻擋住。
classic-shape-open-three = 活三
classic-shape-open-three-about = 再加一子就能成為活四的三。
classic-shape-two-open-twos = 雙活二
classic-shape-two-open-twos-about = 同時形成兩個活二，每個都能發展成活三。
classic-shape-closed-three = 死三
classic-shape-closed-three-about = 再加一子只能成為死四的三。
classic-shape-open-two-with-closed-two = 活二加死二
classic-shape-open-two-with-closed-two-about = 一個方向是活二，另一個方向是死二。
classic-shape-open-two = 活二
classic-shape-open-two-about = 再加一子就能成為活三的二。
classic-shape-closed-two = 死二
classic-shape-closed-two-about = 再加一子只能成為死三的二。

## Why a point has its score

classic-heat-title = { $point } 得 { $score } 分。
classic-heat-own = 己方棋型：{ $shape }，{ $score } 分。
classic-heat-opponent = 阻止對方：{ $shape }，{ $score } 分。
classic-heat-own-forbidden = 這裡是黑方的{ $kind }禁手，不能落子。
classic-heat-opponent-forbidden = 這裡是黑方的{ $kind }禁手，無需防守。
classic-heat-nothing = 雙方在這裡都不成棋型。

## Profiles

classic-error-too-large = 檔案太大，不是設定檔。
classic-error-not-text = 檔案不是 UTF-8 或 UTF-16 編碼的文字。
classic-error-syntax = 第 { $line } 行不是有效的 TOML，或欄位重複：{ $text }
classic-error-no-format = 這不是設定檔：缺少「format = 1」這一行。
classic-error-newer = 這個設定檔的格式版本是 { $format }，需要更新本程式。
classic-error-unknown = 沒有名為「{ $field }」的欄位。
classic-error-value = 「{ $field }」的值 { $found } 無效，應為 { $expected }。
classic-expected-number = { $least } 到 { $most } 之間的整數
classic-expected-switch = true 或 false
classic-expected-row = {"{"} score = 100, on = true {"}"} 這樣的形式
classic-expected-section = 以 [shapes] 開頭的區段
classic-warning-order = 「{ $lower }」的分數通常低於「{ $higher }」。
classic-warning-ignores-fours = 「成五」已關閉或不是最高分，AI 可能不擋對方的衝四。
