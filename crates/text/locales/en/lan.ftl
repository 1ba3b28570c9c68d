## The way in

mode-lan = LAN play
lan-your-name = Your name
lan-nearby = Lobbies on this network
lan-searching = Looking for lobbies… One appears here as soon as someone hosts it.
lan-cannot-search = Lobbies cannot be looked for here. Type the host's address below.
lan-by-address = Join by address
lan-address-hint = IP address or name
lan-join = Join
lan-own-lobby = Your own lobby
lan-password = Password
lan-password-hint = Password (optional)
lan-host = Host
lan-host-about = One person hosts, and everyone else on the network joins.
lan-connecting = Connecting…
lan-try-again = Try again
lan-port-in-use = Port { $port } is in use. Another lobby is probably running on this machine: join it, or close it first.
lan-cannot-host = The lobby could not be started. { $detail }
failure-unknown-host = That is not an address, and no machine has that name.
failure-no-answer = Nobody answers at that address. Check it, and that the host's firewall lets Wuzi in (UDP, usually port 15515).
failure-host-gone = The host is gone. A running game can go on if the lobby comes back.
failure-too-old = That lobby needs a newer Wuzi. Update yours.
failure-too-new = That lobby runs an older Wuzi. Ask the host to update.
failure-version = That lobby runs a version of Wuzi that cannot talk to yours.
failure-password-needed = That lobby needs a password.
failure-wrong-password = The password is wrong.
failure-full = The lobby is full.
failure-removed = The host removed you from the lobby.
failure-replaced = You joined this lobby again from somewhere else.
failure-misbehaved = The lobby refused too many of your messages, and ended the connection.
failure-closed = The host closed the lobby.
failure-garbled = The host sent something that makes no sense.
failure-system = The network cannot be used. The system said: { $detail }

## The lobby

lan-lobby-of = { $name }'s lobby
lan-hosted-on = Hosted on { $machine }. Others find it under LAN play.
lan-hosted-unannounced = Hosted on { $machine }. Others must type this address.
lan-no-network = This machine is on no network, so nobody else can join.
lan-copy = Copy
lan-copied = Copied
lan-no-tables = No tables yet. Open one, or click someone's name to challenge them.
lan-open-table = Open a table
lan-stage-open = Free seat
lan-stage-reserved = Reserved
lan-stage-playing = Playing
lan-stage-finished = Finished
lan-watching = { $count } watching
lan-sit = Sit
lan-watch = Watch
lan-people = People
lan-is-host = Host
lan-is-away = Away
lan-is-muted = Muted
lan-is-watching = Watching
lan-is-seated = At a table
lan-challenge = Challenge
lan-challenged = { $name } challenges you
lan-you-open = You play the first stone.
lan-they-open = They play the first stone.
lan-declined = { $name } did not take up your challenge.
side-opponent = Opponent
lan-chat = Chat
lan-no-chat = Nobody has said anything yet.
lan-say = Say something
lan-say-aside = The players see it after the game
lan-mute = Mute
lan-unmute = Unmute
denial-too-fast = Too fast. Wait a moment.
denial-chat-off = The host has turned chat off.
denial-gone = That table or person is no longer there.
denial-seat-taken = Someone else took that seat first.
denial-busy = That person is in a game.
denial-no-room = The lobby has no room for another computer.
denial-nobody-to-pair = Fewer than two people are waiting. The host is not paired.
denial-stale = The game had already moved on.

## The host's controls

lan-pair = Pair everyone
lan-fix-rules = Lock the rules
lan-free-rules = Free the rules
lan-rules-for-all = Rules for all tables
lan-rules-fixed = All tables play { $rules }
lan-chat-off = Turn chat off
lan-chat-on = Turn chat on
lan-remove = Remove
lan-remove-title = Remove { $name }?
lan-remove-about = They lose any game that they are playing, and cannot come back until you host again.
lan-close = Close the lobby
lan-close-title = Close the lobby?
lan-close-about = { $count ->
        [one] A game is running. It stops now, and goes on if you host again and its players come back.
       *[other] { $count } games are running. They stop now, and go on if you host again and their players come back.
    }
lan-keep-open = Keep it open

## At a table

lan-waiting = Waiting…
lan-waiting-for = Waiting for { $name }
lan-waiting-for-anyone = Waiting for an opponent
lan-is-waiting = { $name } is waiting for an opponent
lan-waiting-about = This is table { $number }. The game begins when both seats are taken.
lan-or-computer = Or play the computer
lan-seat-computer = Seat the computer
lan-to-lobby = To the lobby
lan-leave-about = Leaving now loses the game.
lan-wait-for-another = Find another
lan-wants-rematch = { $name } wants a rematch.
lan-opponent-left = { $name } has left the table.
lan-away-for = Away · { $time } to return
lan-interrupted = Connection lost. Reconnecting…
lan-interrupted-about = Your place is kept for a while, and a move that you make now is sent when the connection is back. Check the cable or the Wi-Fi.
lan-restarted = The host has restarted
lan-restarted-about = The clocks stand still until both players are back.
news-takeback-pending = You have asked to take back.
