## Slash commands. At most 100 characters each.

command-leaderboard = See who leads in this server
command-leaderboard-game = Which game (default: each that has been played)
command-leaderboard-by = What to rank by
command-leaderboard-period = This week, month or season, all time, or a past season
command-stats = See a player's record
command-stats-player = Whose (default: yours)
command-settle = See who owes whom, and mark debts settled
command-history = Replay or download past deals
command-history-player = Only this player's deals
command-history-deal = Go straight to this deal's number
command-admin = Look after this server's scores
command-admin-season = Start a new season
command-admin-void = Reverse a finished deal
command-admin-void-deal = Its number in /history
command-admin-export = Download the ledger as CSV
command-privacy = See, export or erase what is stored about you

## The leaderboard

period-week = This week
period-month = This month
period-season = This season
period-all = All time
period-numbered = Season { $number }
by-chips = Chips
by-wins = Wins
by-rating = Rating
by-stakes = At stake 1
board-title = { $game } · { $period }
board-empty = { $period }: no deals yet. Try `/daidi start` or `/zebra start`.
# These name the columns, left to right. $chips is by-chips, or the server's word for them.
legend-chips = { $chips } from people · from computers · wins/deals
legend-wins = Wins/deals · { $chips } from people · from computers
legend-points = Wins/games · points
legend-rating = Rating (? is provisional) · wins/deals
legend-stakes = { $chips } from people, had every stake been 1 · wins/deals
refused-period = Choose a period from the list: week, month, season, all, or a season's number.
refused-no-such-season = There is no such season. This server is in season { $season }.

## One player's record

score-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
stats-title = { $name } · { $game }
stats-won = Deals won: **{ $wins }** of { $deals } ({ $rate })
stats-rating = Rating: **{ $rating }**, place { $place }
stats-provisional = Rating: **{ $rating }** (provisional), place { $place }
stats-chips = { $chips }: **{ $people }** from people, { $computers } from computers
stats-points = Points: **{ $points }**
stats-streak = Winning streak: **{ $wins }**
# $score is such as "12 chips" or "7 points".
stats-best = Best win: **{ $score }**, in deal { $deal }
stats-rivals = Head to head
stats-rival = { $name }: won { $wins }, lost { $losses } of { $deals }
stats-chart-chips = Chips from people went from { $start } to { $end } over { $deals ->
    [one] the last deal
   *[other] the last { $deals } deals
}.
stats-chart-rating = The rating went from { $start } to { $end } over { $deals ->
    [one] the last deal
   *[other] the last { $deals } deals
}.
refused-no-deals = That player has not finished a deal in this server.

## Settling up. $chips is such as "12 chips".

debts-title = Settling up
debt = { $debtor } owes { $creditor } **{ $chips }**
debt-settled = ✅ { $creditor } marked { $chips } from { $debtor } as settled.
debts-none = Nobody owes anything.
debts-note = Netted over all deals between people. Only the person owed can mark a debt settled.
button-settled = Settled: { $debtor } → { $creditor }
refused-not-your-debt = Only { $name }, who is owed, can mark that settled.
refused-debt-changed = That list was out of date, so nothing was entered. It is up to date now.

## Past deals

history-deal = Deal { $deal } · { $game }
# $deal is history-deal, and $time is such as "2 hours ago".
history-line = **{ $deal }** · { $time }
history-line-void = ~~{ $deal }~~ · { $time } · void
history-won = { $name } won with { $score }
history-shared = { $name } and { $others } more shared the win with { $score }
history-choose = Replay a deal
button-newer = Newer
button-older = Older
button-record = Download
button-deals = Back to the list
replay-dealt = As dealt
replay-step = Move { $step } of { $steps }
record-file = `bigzebra replay { $file }` tells this deal again and prints its hash.
refused-no-history = No deal has been finished in this server yet.
refused-no-such-deal = This server has no finished deal { $deal }. See `/history`.

## For server managers

button-never-mind = Cancel
never-mind = Nothing was changed.
season-confirm = End season { $number }? Its leaderboard stays readable. Ratings and debts carry on.
button-season = Start season { $number }
season-started = Season { $number } has begun.
refused-season-over = That season has ended already.
void-confirm = Void this deal? Its chips go back, and it stops counting for anything. This cannot be undone.
button-void = Void deal { $deal }
void-done = { $name } voided deal { $deal }. It no longer counts.
refused-already-void = Deal { $deal } is void already.
done = Done.
ledger-file = This server's ledger. A void or a settlement sends chips back the way they came.
# Stands for every computer player in the CSV file.
ledger-computer = Computer
refused-empty-ledger = No chips have changed hands in this server yet.
refused-barred-here = A moderator has barred you from this server's tables.

## Privacy

privacy-stored =
    Once you sit at a table, this bot stores:
    - your Discord id and name, your language, your preferences and the id of your DM with it
    - the deals that you play, with their cards and moves, and your chips and ratings

    It uses them only to run games and keep score, and it reads no chat messages. Anyone in a server can see its scores and finished deals.
refused-nothing-stored = Nothing is stored about you.
privacy-contact = Questions or problems: { $contact }
button-policy = Privacy policy
button-export = Export my data
button-erase = Erase me
privacy-file = This is what is stored about you. `/history` has the cards of each deal.
erase-confirm = Erase you in every server? You leave your tables, and your name and Discord id are deleted. Your deals, chips and debts stay, as those of an anonymous player, and cannot be given back to you.
button-erase-sure = Erase me for good
erase-done = You have been erased. If you play again, you start afresh.

## Names in the command picker, as in names.ftl

name-at-stake-1 = At stake 1
