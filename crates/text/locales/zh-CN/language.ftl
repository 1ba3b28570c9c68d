## The English file explains these.

language-name = 简体中文
language-english-name = Chinese
language-locales = zh
language-fonts = Noto Sans CJK SC, Noto Sans SC, Source Han Sans SC, Source Han Sans CN, Microsoft YaHei UI, Microsoft YaHei, PingFang SC, Hiragino Sans GB, Heiti SC, WenQuanYi Micro Hei, WenQuanYi Zen Hei, Droid Sans Fallback, Noto Serif CJK SC, SimSun
