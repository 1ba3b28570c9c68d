## What the program needs to know of a language. The folder's name is its BCP 47 tag.

# What the language calls itself.
language-name = English
# Without its spaces, this is the language's name in the code.
language-english-name = English
# The starts of the system's locales that choose this language. The longest match wins.
language-locales = en
# The system's fonts for its Chinese characters, the best first, or "none" if it has no such characters.
language-fonts = none
