## The English file explains these.

language-name = Русский
language-english-name = Russian
language-locales = ru
language-fonts = none
