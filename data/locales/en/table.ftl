## What both games share. Commands in `backticks` stay in English: Discord accepts that everywhere.
## $when is a relative time that Discord writes, such as "in 40 seconds".

language-name = English
language-automatic = Same as Discord
game-daidi = Dai Di
game-zebra = Gamble Zebra
level-easy = easy
level-normal = normal
level-expert = expert
computer-name = Bot { $number }
erased-name = Someone
chips = { $amount ->
    [one] { $amount } chip
   *[other] { $amount } chips
}
chips-named = { $amount ->
    [one] 1 × { $name }
   *[other] { $amount } { $name }
}
chips-usual = chips
colour-red = 🟥 red
colour-blue = 🟦 blue
colour-green = 🟩 green
colour-yellow = 🟨 yellow
colour-purple = 🟪 purple

## The lobby

lobby-seats = { $taken } of { $seats } seats taken
lobby-host = host
lobby-timer = { $time } a turn
lobby-match = a match of { $deals } deals
lobby-no-hints = no hints
lobby-rematch = ⏳ A rematch! Yet to join: { $names }
lobby-dms = Hands come by DM: joining allows that.
lobby-closes = If idle, this lobby closes { $when }.

## Buttons

button-join = Join
button-leave = Leave
button-computer = Add computer
button-deal = Deal
button-rules = Rules
button-hint = Hint

## Private answers

which-move = More than one move fits. Which do you mean?
more-moves = These are only some. Name more of the cards to see the others.
which-table = That could mean several tables. Which one?

## Refusals

refused-manager-only = That needs the Manage Server permission.
refused-moderator-only = Others are playing this deal, so only someone with Manage Messages or Manage Server in the table's server can void it. You can leave, and the computer plays your seat.
refused-host-only = Only the table's host can do that.
refused-no-table = There is no table in this channel. Open one with `{ $command }`.
refused-other-game = This channel's table is playing { $game }. Use `{ $command }`.
refused-table-gone = That table has closed. Start a new one to play again.
refused-wrong-channel = In this server, tables open only in { $channels }.
refused-permissions = I need more permissions in this channel to run a table: { $names }.
permission-attach-files = Attach Files
permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-send-messages-in-threads = Send Messages in Threads
refused-out-of-range = `{ $option }` must be from { $low } to { $high }.
refused-stake-too-high = The highest stake in this server is { $highest }.
refused-server-full = This server already has { $limit } tables open, which is the limit.
refused-too-many-tables = You already sit at { $limit } tables, which is the limit.
refused-too-busy = I am very busy, and the games in progress come first. Please try again in a minute.
refused-not-seated = You do not have a seat at this table.
refused-already-seated = You already have a seat at this table.
refused-already-left = You have already left this table.
refused-away = The computer is playing your seat. Join again, or tap **Take my seat back**.
refused-too-late-to-join = The cards are already dealt. You can join the next table.{ bench-advice }
refused-table-full = All { $seats } seats are taken.{ bench-advice }
refused-too-few-players = It takes at least two players. Wait for someone to join, or add a computer.
refused-no-such-colour = That is not one of the colours.
refused-colour-taken = Another player has that colour.
refused-no-rematch = This game can have no rematch.
refused-shut-out = One of us is no longer in that server, so there can be no rematch.
refused-no-hints = Hints are turned off at this table.
refused-phase-lobby = The cards have not been dealt yet.
refused-phase-playing = The cards are already dealt.
refused-phase-between-deals = This deal is over, and the next is on its way.
refused-phase-over = This game is over.
refused-stale = The table has moved on since that button was drawn, so nothing was done.
refused-unknown-command = I do not know that form of the command. Reload Discord and try again.
refused-database = I could not save that, because my database is full, locked or out of reach. Nothing has changed: please try again in a moment.
refused-fault = Something went wrong on my side. It has been logged; please try again.

## Commands that both games have. Descriptions are at most 100 characters long.

command-begin = Deal the cards without waiting for more players
command-hand = Show your hand, privately
command-table = Bring the table to the bottom of the channel
command-leave = Leave the table. A computer finishes a deal that you are in, and it still counts
command-stop = As the host, close your table. As a moderator, void the deal
command-rules = The rules, as this table plays them
command-join = Take a seat, in mid-match from the next deal, or take your seat back
command-hint = Suggest a move, with a reason
option-computers = How many computer players to seat
option-level = How well the computers play (normal unless you say)
option-turn-seconds = Seconds for each turn, from 15 to 86400 (a day)
option-hints = Whether players may ask for hints (yes unless you say)

done-joined = You have a seat.
done-rejoined = Welcome back. The seat is yours again.
done-computer = A computer has taken a seat.
done-dealt = The cards are dealt.
done-left = You have left the lobby.
done-stopped = The table is closed.
refused-not-playing = You are not at a table of this game. Open one with `{ $command }`.
refused-server-only = That works only in a server.
