## More settings

settings-theme = Theme
settings-dark = Dark
settings-light = Light
settings-maple = Maple
settings-cherry = Cherry
settings-contrast = High contrast
settings-scale = Size of text and controls, as far as they fit
settings-volume = Volume: { $percent }%
settings-confirm = Click twice to place a stone
settings-motion = Reduced motion
settings-full-screen = Full screen
news-confirm = Click { $point } again to confirm.
language-missing = Your language cannot be shown

## Help

home-help = Help
help-rules = Rules
help-keys = Keys
help-about = About
help-aim = Five in a row
help-aim-about = Black and White take turns to put a stone where two lines cross. The first with five in a row, across, down or diagonally, wins. “Learn to play” on the home screen teaches the rest on the board.
help-fouls-about = In Renju the ringed points are forbidden to Black. A move that makes exactly five always wins. White has no forbidden points, and also wins with six or more.
help-openings = Opening rules
help-openings-about = With best play the first player wins, so tournaments even out the start. Wuzi explains each step as it comes.
help-anywhere = Anywhere
help-playing = Playing
keys-buttons = To the next control; press it; back
keys-new-open = A new record; open a file; quit
keys-clipboard = Copy the position; paste one
keys-typed = Type a point and play it, on any board
keys-cursor = Move the cursor, and play there
keys-look-back = Look at earlier positions
keys-step = Step through the moves
keys-variation = Another variation
keys-delete = Delete this move and all after it
keys-undo = Undo; redo
keys-file = Save; export; print
about-wuzi = Gomoku and Renju, with an engine, a coach and LAN play. The translations are model-written.
about-licences = Licences
about-licences-about = Wuzi is free software, under the MIT licence below or the Apache License 2.0, as you choose. The Inter and Noto Emoji typefaces are under the SIL Open Font License 1.1, and the Lucide icons under the ISC licence. It is built on Bevy, egui, renet and other free libraries, whose notices come with each package.

## When the window cannot go on

crash-no-display = There is no display to open a window on: start Wuzi from a desktop, or use wuzi-cli.
crash-no-gpu = No graphics driver was found: install or update yours (on Debian and Ubuntu, the package mesa-vulkan-drivers).
crash-no-library = A system library is missing: on Debian and Ubuntu, install libxkbcommon-x11-0, libxcursor1, libxi6 and libxrandr2.
crash-other = Wuzi met a fault of its own and has stopped, with your game saved; please report it with the file { $path }

## Home

home-next-opponent = Your next opponent
home-unfinished = Your unfinished game · move { $number }
home-rated = rated { $rating }
home-rating = Rating { $rating }
home-puzzle = Daily puzzle
home-puzzle-done = Done for today
home-solve = Solve
home-friends = Share this screen
home-lan = Host a lobby, or join one
home-versus = { $first } against { $second }
home-next-lesson = Next: { $name }
home-lessons-done = You have finished every lesson
home-lesson-count = { $number } of { $count }
home-options-of = Options: { $name }

## The rail

rail-name = Sections
rail-play = Play
rail-lan = LAN
rail-watch = Watch
rail-learn = Learn
rail-puzzles = Puzzles
rail-study = Study
rail-games = Games
rail-in-lobby = You are in a lobby

## Questions on leaving a lobby

lan-close-idle = Everyone in it will be disconnected.
lan-leave-lobby = Leave the lobby?
lan-leave-lobby-about = To play a game on this computer, you must leave the lobby first.

## What a screen reader says

board-name = Board
point-black = black
point-white = white
point-empty = empty
point-preview = move { $number } of the line shown
point-offered = offered
point-last-move = last move
point-forbidden = forbidden
point-advised = suggested
point-winning = part of the five
point-separator = { ", " }
announce-move = { $color } played { $point }
control-unavailable = unavailable
stepper-less = Less: { $name }
stepper-more = More: { $name }
game-fifth-moves = Fifth moves
watch-speed = Speed
export-paper = Paper
library-kind = Kind of game
editor-name = Name
study-finished = Finished
study-graph = Black's chances through the game
viewer-marks = Marks
viewer-move-number = Move number

## Graphics drivers, firewalls and the Mac's menus

crash-graphics = The graphics driver has failed and Wuzi has stopped, with your game saved; update the driver, or report it with the file { $path }
crash-no-backend = Wuzi cannot draw with DirectX 12, Vulkan or OpenGL. Install or update the graphics driver. Any logs are in { $path }
firewall-title = Before you play on this network
firewall-windows = Windows Firewall will ask whether Wuzi may use the network. Choose Allow, for the kind of network you are on, or others cannot join your lobby. At school this may take an administrator. Without one, you can still join a lobby by its address.
firewall-macos = macOS will ask whether Wuzi may find devices on your local network, and perhaps whether it may accept incoming connections. Choose Allow, or you can neither host a lobby nor join one.
firewall-search = Look for lobbies
firewall-waiting = Lobbies appear here once you look for them.
mac-hide = Hide Wuzi
mac-hide-others = Hide Others
mac-window = Window
mac-minimize = Minimize
