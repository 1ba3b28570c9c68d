
## The host's window

web-allow = Let phones and browsers join
web-scan = Scan to join from a phone
web-scan-about = Use the same Wi-Fi, and scan the code or type the address into any browser.
web-click-code = Click the code to enlarge it.
web-qr-code = QR code for { $address }
web-enlarge = Show the code full screen
web-people-here = { $count } here
web-port-in-use = Phones cannot join: another program has TCP port { $port }.
web-failed = Phones cannot join. { $detail }

## A guest's page

web-welcome = Five in a row, with Wuzi
web-new-here = New here? Type your name
web-replaced = You have opened this lobby in another tab, and your place has gone there.
web-play-here = Play here instead
web-closed = The host closed the lobby. Waiting for it to open again…
web-more = More
web-close = Close
web-send = Send
web-unread = Chat ({ $count })
web-no-tables = No tables yet. Open one, play the computer, or challenge someone under People.
web-play-computer = Play the computer
web-challenge = Challenge { $name }
web-leave = Leave the lobby
web-kept-games = Your games. Choose one to download it.
web-sound = Sound and vibration
web-on = On
web-off = Off
web-board = Board. The arrow keys choose a point, and Enter plays it.
web-column = Column
web-row = Row
web-choose-point = Choose a point
web-place = Place at { $point }
web-offer = Offer { $point }
web-pick = Keep { $point }
web-claim = Claim a foul at { $point }
web-fewer = One fewer
web-one-more = One more
web-resign = Resign this game?
web-look-back = Look at earlier moves
web-download = Download SGF
web-next-problem = Next problem
