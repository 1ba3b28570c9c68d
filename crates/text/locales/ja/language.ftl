## The English file explains these.

language-name = 日本語
language-english-name = Japanese
language-locales = ja
language-fonts = Noto Sans CJK JP, Noto Sans JP, Source Han Sans JP, Yu Gothic UI, Meiryo UI, Hiragino Sans, IPAexGothic
