## Files

file-new = New record
file-open = Open…
file-recent = Recent
file-save = Save
file-save-as = Save as…
file-export = Export…
file-print = Print…
file-copy = Copy the position
file-copied = The position is copied. Ctrl+V opens a copied one.
file-printing = The game sheet opens in your PDF viewer.
file-records = Game records
file-all = All files
file-saved = Saved as { $name }
file-saved-in-library = Saved in My games
file-exported = Exported, but not all of it
file-unread = That could not be opened
file-unpasted = That is no position or game
file-warnings = Opened, with warnings
file-unwritten = That could not be saved
file-unwritten-about = { $path } was not written, and any old file is unchanged. { $cause }
file-read-only = { $name } is read-only. Choose another name.
file-reading = Opening { $name }…
file-writing = Saving { $name }…
file-exists = { $path } already exists. To replace it, type its whole name.
file-no-dialog = No file dialog could be shown. Install xdg-desktop-portal or zenity.
file-no-viewer = No PDF viewer opened
file-no-viewer-about = The game sheet is ready. Open this file to print it:
file-unsaved = Save your changes?
file-unsaved-about = The record on the analysis board has changes that are not saved.
file-discard = Discard
file-recovered = Your unsaved changes were recovered.
quit-menu = Quit Wuzi
quit-saving = Saving…
quit-waiting = A file is not finished yet
quit-waiting-about = Wuzi quits as soon as it is done.
quit-dialog-open = A file dialog is still open.
quit-stay = Keep Wuzi open
quit-now = Quit without it
quit-unwritten = Not everything is saved
quit-unwritten-about = { $count ->
        [one] Quitting now loses the latest changes to this file.
       *[other] Quitting now loses the latest changes to { $count } files.
    } While Wuzi is open, it keeps trying to save.
quit-anyway = Quit anyway
encoding-unicode = Unicode
encoding-simplified-chinese = Simplified Chinese
encoding-traditional-chinese = Traditional Chinese
encoding-japanese = Japanese
encoding-korean = Korean
encoding-central-european = Central European
encoding-cyrillic = Cyrillic
encoding-western = Western European
encoding-baltic = Baltic
export-title = Export
export-picture = As a picture
export-record = As a record
export-png-about = A picture of this position.
export-svg-about = A drawing of this position, sharp at any size.
export-gif-about = An animation of the game up to this position.
export-pdf-about = A game sheet up to this position, with players, moves and comments.
export-sgf-about = Wuzi's own format. It holds everything.
export-psq-about = For Piskvork: the main line, without comments.
export-lib-about = For RenLib: variations and comments, without players.
export-ccgc-about = To hand in at the Chinese Computer Games Championship: players, result and moves.
export-txt-about = The main line as text, such as h8i9j10.

## The viewer

viewer-title = Analysis board
viewer-untitled = New record
viewer-file = File
viewer-encoding = Text encoding
viewer-rule-assumed = Rule assumed
viewer-rule-assumed-about = This record names no rule, so { $rule } is assumed. You can change it above the tabs.
viewer-edit = Edit
viewer-games = Games
viewer-analyse = Analyse
viewer-review = Review
viewer-autoplay = Autoplay
viewer-start = Start
viewer-no-moves = Click the board to play, or open a record under File.
viewer-set-up = Edit
viewer-to-move = { $color } to move
viewer-comment = A comment on this position
viewer-promote = Promote
viewer-delete = Delete
viewer-undo = Undo
viewer-redo = Redo
viewer-tool = Click the board to add or remove
viewer-tool-move = A move
viewer-side = To move
viewer-rotate = Rotate
viewer-mirror = Mirror
viewer-event = Event
viewer-date = Date
viewer-result = Result
viewer-search = Search { $count } games
viewer-play-computer = Play on from here
viewer-play-friend = With a friend
viewer-cannot-play = No game can begin here
player-me = Me

## My games

library-title = My games
library-search = Search by player, event or date
library-any-kind = All games
library-any-rule = Any rule
library-any-result = Any result
library-won = Won
library-lost = Lost
library-unfinished = Unfinished
library-moves = { $count ->
        [one] 1 move
       *[other] { $count } moves
    }
library-loading = Looking through your games…
library-empty = Every game that you play or watch is saved here.
library-no-match = No game matches.
library-unreadable = { $count ->
        [one] One file in the folder cannot be read. See why
       *[other] { $count } files in the folder cannot be read. See why
    }
library-open = Open
library-continue = Continue
library-cannot-continue = This game cannot be continued
library-deleted = Deleted. Undo brings it back.
library-failed = That did not work
library-results = Your results
library-legend = W–L–D
library-no-results = Your score against each opponent appears here.
