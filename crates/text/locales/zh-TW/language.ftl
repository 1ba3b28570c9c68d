## The English file explains these.

language-name = 繁體中文
language-english-name = Traditional Chinese
language-locales = zh-TW, zh-HK, zh-MO, zh-Hant
language-fonts = Noto Sans CJK TC, Noto Sans TC, Source Han Sans TC, Microsoft JhengHei UI, Microsoft JhengHei, PingFang TC, Heiti TC
