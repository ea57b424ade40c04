## The command. A name with `night-` in its key is for /night alone.

name-night = night
name-night-start = start
name-night-begin = begin
name-night-leave = leave
name-night-stop = stop
name-next = next
name-standings = standings
name-rounds = rounds
name-at = at
name-fill = fill
command-night = A card night: one sign-up, several rounds of tables, one winner
command-night-start = Open the sign-up for a card night in this channel
command-night-start-game = Which game to play
command-night-start-rounds = How many times everyone is seated (3 unless you say)
command-night-start-deals = Deals at each table in a round (2 unless you say)
command-night-start-at = Begin by itself later, in the server's time zone: 20:30, friday 8pm, in 45 minutes
command-night-start-fill = Whether computers fill short tables (yes unless you say)
command-night-start-stake = { game-daidi }: chips that a loser pays for each card left
command-night-start-rules = { game-daidi }: a preset and single settings, such as hong_kong bombs=on
command-night-start-shown = { command-zebra-start-shown }
command-night-start-unclaimed = { command-zebra-start-unclaimed }
command-night-start-colour-change = { command-zebra-start-colour-change }
command-night-join = Sign up, or once it has begun, join from the next round
command-night-leave = Drop out of the card night
command-night-begin = Organiser: seat everyone and deal the first round
command-night-next = Organiser: end this round after the deals in progress, or skip the break
command-night-standings = Everyone's place at this card night, or the last one
command-night-stop = Organiser: call the card night off, or end it after the deals in progress

## The sign-up. $when is a time that Discord writes, such as "in 40 seconds".

night-title = Card night · { $game }
night-length = { $rounds ->
    [one] { $rounds } round
   *[other] { $rounds } rounds
} of { $deals ->
    [one] { $deals } deal
   *[other] { $deals } deals
}
night-fill = Computers ({ $level }) fill short tables.
night-no-fill = Short tables play as they are.
night-signed-up = **Signed up: { $count }** (room for { $limit })
night-starts = It begins { $when }.
night-waits = It begins when the organiser taps **Begin**. If not, this sign-up closes { $when }.
night-under-way = The night has begun.
night-button-join = { button-join }
night-button-leave = Leave
night-button-begin = Begin
night-button-table = My table
night-button-standings = All standings
night-button-settle = Settle up

## Rounds and standings

night-thread = Card night · table { $number }
night-invitation = Round { $round } of { $rounds }: you play here, at table { $number }.
night-round = Round { $round } of { $rounds } · tables playing: { $playing } of { $tables }
night-break = Round { $round } of { $rounds } is over. The next is seated { $when }.
night-break-too-few = Round { $round } of { $rounds } is over. Unless two people are in, the night ends { $when }.
night-line = { $place } { $name } **{ $score }** · { $wins } won
night-more = …and { $count } more
night-no-scores = There are no scores.
night-tie-break = By { $by ->
    [chips] net chips
   *[points] points
}. A round missed or not played through counts as its worst score, and 0 at most. Tie-break: most deals won.

## The end

night-closed-finished = The night is over.
night-closed-stopped = The organiser or a moderator stopped this night.
night-closed-too-few = This night ended, since it takes two people.
night-closed-idle = This sign-up closed, since nobody began the night.
night-closed-gone = This night ended, since I lost its channel.
night-got-to = It got to round { $round } of { $rounds }.
night-won = **{ $name }** wins the night!
night-shared = { $count } people share the title!
night-debts = Who owes whom for the night
stats-titles = 🏆 Card night titles: **{ $count }**

## Private answers

privacy-nights = A card night keeps the name and the address of the avatar that you signed up with, who organised it, and who sat with whom.
night-opened = The sign-up is open, and you are on it. `/night begin` seats everyone.
night-you-are-in = You are in. When the night begins, I will mention you at your table.
night-next-round = You are in for the next round. I will mention you at your table.
night-no-more-rounds = You have no table in what is left of the last round.
night-table-soon = Your table is being opened. I will mention you there.
night-your-table = You are in. This round's table: { $channel }
night-withdrawn = You are off the list.
night-left = You have dropped out, and your score stands. If you are in a deal, the computer finishes it, and the result is yours.
night-only-this-table = That goes for this table only. It takes `/night leave` to stay out of any later rounds.
night-begun = I am seating everyone now.
night-round-ended = The round ends now.
night-break-ended = The break is over. I am seating the next round.
night-stopped = The night is stopped. Finished deals count.
night-cancelled = The card night is called off.

## Refusals

permission-create-public-threads = Create Public Threads
refused-night-no-threads = A card night seats its tables in threads, and none can be opened here. Start it in an ordinary text channel.
refused-night-permissions = A card night seats its tables in threads. For that I need more permissions in this channel: { $names }.
refused-night-no-writing = A card night seats its tables in threads, and you may not write in this channel's. Players need { permission-send-messages-in-threads }.
refused-night-option = { $game } has no `{ $option }` option. Leave it out.
refused-night-already = This channel has a card night already. Join it with `/night join`, or start yours in another channel.
refused-night-none = There is no card night in this server now. Open one with `/night start`.
refused-night-which = This server has several card nights. Use the command in the channel of the one that you mean: { $channels }
refused-night-over = That card night is over.
refused-night-joined = You are in this card night already.
refused-night-not-joined = You are not in this card night.
refused-night-last-round = The last round is seated, so it is too late to join.
refused-night-full = This card night has { $limit } people, which is the limit.
refused-night-too-few = It takes at least two people. Wait for someone to join.
refused-night-begun = The night has begun already. `/night next` moves a stuck round on.
refused-night-not-begun = The night has not begun yet.
refused-night-moved-on = The night has just moved on by itself, so nothing was done.
refused-night-organiser-only = Only the night's organiser, or someone with Manage Messages, can do that.

## Ending early, and titles

night-playing-out = No more deals are dealt. Those that have begun are played out, and count.
night-cut = The round ends after the deals in progress.
night-button-void = Void them, as a moderator
night-voided = The unfinished deals are void, and I announce that in the night's channel. Finished deals count.
night-news-voided = 🛑 { $who } voided the card night's unfinished deals, as a moderator. Nobody pays for them.
night-no-title = Nobody takes the title, which needs first place and half the rounds played through.
refused-night-moderator-only = Only someone with Manage Messages or Manage Server can void a deal.
