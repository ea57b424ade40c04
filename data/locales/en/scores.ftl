## Slash commands. At most 100 characters each.

command-leaderboard = See who leads here, or in the world
command-leaderboard-game = Which game (default: each that has been played)
command-leaderboard-by = What to rank by
command-leaderboard-period = Today, the last card night, this week, month or season, all time, or a past season
command-leaderboard-world = The world's board, for games against matched strangers
command-stats = See a player's record
command-stats-player = Whose (default: yours)
command-stats-world = Your own record against matched strangers
command-settle = See who owes whom, and mark debts settled
command-settle-period = Only the debts of one evening or card night (default: all time)
command-history = Replay or download past deals
command-history-player = Only this player's deals
command-history-deal = Go straight to this deal's number
command-history-world = Your own deals against matched strangers
command-admin = Look after this server's scores
command-admin-season = Start a new season
command-admin-void = Reverse a finished deal
command-admin-void-deal = Its number in /history
command-admin-export = Download the ledger as CSV, and the deals as a workbook
command-admin-close = Close the books: mark every debt settled
command-admin-bar = Bar someone from this server's tables
command-admin-unbar = Let someone who was barred play again
command-admin-hide = Hide someone from this server's leaderboards
command-admin-unhide = Put someone back on this server's leaderboards
option-member = Who
command-privacy = See, export or erase what is stored about you

## The leaderboard

period-week = This week
period-month = This month
period-season = This season
period-all = All time
period-today = Today
period-yesterday = Yesterday
period-night = Card night
period-numbered = Season { $number }
by-chips = Chips
by-wins = Wins
by-rating = Rating
by-stakes = At stake 1
board-title = { $game } · { $period }
board-world = World · { $title }
board-empty = { $period }: nobody is on the board. Try `/daidi start` or `/zebra start`.
board-repeats = Meeting the same people again counts for less.
board-world-empty = { $period }: nobody is on the world's board. Try `/daidi find` or `/zebra find`.
day-turns = Days turn at { $time } ({ $zone }).
# These name the columns, left to right, and any three must fit one line of a phone.
# $chips is by-chips, or the server's word for them. What is not "vs 🤖" is against people.
column-chips = { $chips }
column-computer-chips = { $chips } vs 🤖
column-stakes = { $chips } at stake 1
column-wins = Wins/deals
column-solo-wins = Wins/deals vs 🤖
column-points = Points
column-solo-points = Points vs 🤖
column-rating = Rating (? provisional)
refused-period = Choose a period from the list: today, yesterday, night, league, week, month, season, all, or a season's number.
refused-no-such-season = There is no such season. The scores here are in season { $season }.
refused-no-night = No deal of a card night counts here yet.
refused-world-is-private = Of games against strangers you can see only your own. Leave out `player`.

## One player's record

score-points = { $points ->
    [one] 1 point
   *[other] { $points } points
}
stats-title = { $name } · { $game }
stats-won = Deals won: **{ $wins }** of { $deals } ({ $rate })
stats-solo = Against computers alone: won **{ $wins }** of { $deals } ({ $rate })
stats-rating = Rating: **{ $rating }**
stats-provisional = Rating: **{ $rating }** (provisional)
stats-place = { $rating }, place { $place }
stats-chips = { $chips }: **{ $people }** from people, { $computers } from computers
stats-solo-chips = { $chips }: **{ $computers }** from computers
stats-points = Points: **{ $points }**
stats-solo-points = Points against computers alone: **{ $points }**
stats-streak = Winning streak: **{ $wins }**
# $score is such as "12 chips" or "7 points".
stats-best = Best win: **{ $score }**, in deal { $deal }
stats-rivals = How { $name } has done
stats-rival = vs { $name }: won { $wins }, lost { $losses } of { $deals }
stats-chart-chips = Chips from people went from { $start } to { $end } over { $deals ->
    [one] the last deal
   *[other] the last { $deals } deals
}.
stats-chart-rating = The rating went from { $start } to { $end } over { $deals ->
    [one] the last deal
   *[other] the last { $deals } deals
}.
refused-no-deals = There is no record to show: it starts with the first finished deal that counts here.
refused-no-world-deals = You have not finished a deal against matched strangers. Try `/daidi find` or `/zebra find`.

## Settling up. $chips is such as "12 chips".

debts-title = Settling up
debts-title-of = Settling up · { $period }
debt = { $debtor } owes { $creditor } **{ $chips }**
debt-settled = ✅ Settled: { $chips } from { $debtor } to { $creditor }.
debts-none = Nobody owes anything.
debts-none-of = Nobody owes anything from these deals.
debts-own = There are no debts against computers, or between matched strangers. Use `/settle` where you play with friends.
debts-note = Netted over all deals between people. The person owed, or a server manager, marks a debt settled.
debts-note-of = Netted over these deals only. The person owed, or a server manager, marks a debt settled.
debts-note-erased = If the person owed has been erased, the one who owes can mark it too.
debts-note-guest = If the person owed is a guest, the one who owes can mark it too.
button-settled = Mark settled: { $debtor } → { $creditor }
refused-not-your-debt = Only { $name }, who is owed, or a server manager can mark that settled.
refused-not-your-debt-erased = The person owed has been erased, so only the one who owes, or a server manager, can mark that settled.
refused-not-your-debt-guest = The person owed is a guest, so only the one who owes, or a server manager, can mark that settled.
debts-play-money = Chips are play money.
debt-unsettled = ↩️ Undone: { $chips } from { $debtor } to { $creditor } is no longer marked settled.
button-unsettle = Undo: { $debtor } → { $creditor }
refused-not-your-mark = Only someone who may mark that debt settled can undo it, such as the person owed or a server manager.
refused-mark-undone = That has been undone already.
refused-mark-closed = The books have been closed since, so that cannot be undone.
refused-debt-changed = That list was out of date, so nothing was entered. It is up to date now.
refused-debts-period = Debts can be listed for: today, yesterday, night or all.

## Past deals

history-deal = Deal { $deal } · { $game }
# $deal is history-deal, and $time is such as "2 hours ago".
history-line = **{ $deal }** · { $time }
history-line-void = ~~{ $deal }~~ · { $time } · void
history-won = { $name } won with { $score }
history-shared = { $name } and { $others } more shared the win with { $score }
history-played-for = { $result } (played for them, so it is no win in the scores)
history-choose = Replay a deal
button-newer = Newer
button-older = Older
button-record = Download
button-deals = Back to the list
replay-dealt = As dealt
replay-step = Move { $step } of { $steps }
replay-none = This deal was played with real cards, so it has no record or replay.
record-file = `bigzebra replay { $file }` tells this deal again and prints its hash.
refused-no-history = No deal has been finished here yet.
refused-no-such-deal = There is no finished deal { $deal } for you to see here. See `/history`.

## For server managers

button-never-mind = Cancel
never-mind = Nothing was changed.
season-confirm = End season { $number }? Its leaderboard stays readable. Ratings and debts carry on.
button-season = Start season { $number }
season-started = Season { $number } has begun.
refused-season-over = That season has ended already.
void-confirm = Void this deal? Its chips go back, and it stops counting for anything. This cannot be undone.
void-confirm-points = Void this deal? It stops counting for anything. This cannot be undone.
button-void = Void deal { $deal }
void-done = { $name } voided deal { $deal }. It no longer counts.
refused-already-void = Deal { $deal } is void already.
close-confirm = Close the books? Every debt below is entered as settled. The leaderboards stay as they are. This cannot be undone.
button-close-books = Close the books
close-done = { $name } closed the books. These debts are now entered as settled:
close-debt = { $debtor } → { $creditor }: { $chips }
list-more = And { $count } more.
refused-nothing-to-close = Over all time nobody owes anything, so there is nothing to close.
refused-books-changed = The debts have changed since you asked, so nothing was entered. Use `/admin close` again.
done = Done.
ledger-file = This server's ledger. A void or a settlement sends chips back the way they came.
# Stands for every computer player in the CSV file.
ledger-computer = Computer
refused-empty-ledger = No chips have changed hands in this server yet.
refused-barred-here = A moderator has barred you from this server's tables.
barred-on = { $name } is barred from this server's tables. Any seat that they had is freed.
barred-off = { $name } is not barred from this server's tables.
barred-list = Barred now:
hidden-on = { $name } is hidden from this server's leaderboards. Their deals and debts stay.
hidden-off = { $name } is not hidden from this server's leaderboards.
hidden-list = Hidden now:
refused-an-app = That is an app, and apps do not play. Choose a person.

## Privacy

privacy-stored =
    Once you sit at a table, look for one or are invited to one, set a preference, or are barred or hidden by a moderator, this bot stores:
    - your Discord id and name, your language, your preferences and alias, and the id of your DM with it
    - your nickname in each server or group where you play, and whether you are barred or off its boards
    - the deals that you play, with their cards, moves and use of hints, and your chips and ratings
    - your moves, result and time zone in each daily deal, your reminder of it, and the servers on whose boards it stands
    - for your eyes only, weekly totals of your mistakes, moments to practise and the level that you have earned
    - the address of your avatar, while a table of yours lasts
    - your place in the queue, while you wait for strangers

    It uses them only to run games and keep score, and it reads no chat messages. Anyone in a server or group can see its scores and finished deals. If you play matched strangers, anyone can see your alias, or else your name, on the world's board.
refused-nothing-stored = Nothing is stored about you.
privacy-contact = Questions or problems: { $contact }
button-policy = Privacy policy
button-export = Export my data
button-erase = Erase me
privacy-file = This is what is stored about you. `/history` has the cards of each deal.
erase-confirm = Erase you everywhere? You leave your tables, and your names, alias and Discord id are deleted. Your deals, chips and debts stay, as those of an anonymous player, and cannot be given back to you.
button-erase-sure = Erase me for good
erase-done = You have been erased. If you play again, you start with no scores.

## Names in the command picker, as in names.ftl

name-at-stake-1 = At stake 1
name-world = world
name-close = close
name-bar = bar
name-unbar = unbar
name-hide = hide
name-unhide = unhide
name-member = member
