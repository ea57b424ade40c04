## Slash commands. At most 100 characters each.

command-score = Keep the score of a game played with real cards
command-score-start = Open a score sheet for a game played with real cards
command-score-start-game = Which game (default: Dai Di)
command-score-start-rules = Dai Di rules, of which only penalty and pays apply
command-score-start-stake = Chips for each card left
command-score-start-guests = People with no Discord account: names, with commas between
command-score-add = Enter a deal on your score sheet
command-score-add-deal = A number for each who is playing, in the sheet's order, such as 0 3 7 11
name-score = score
name-score-start = start
name-score-add = add
name-guests = guests

## The sheet. $scores is such as "Ann +10 · Bo −10".

score-title = { "" }**{ $game }** · score sheet
score-deal-line = Deal { $number }: { $scores }
score-totals = Totals: { $scores }
score-won = Deal { $number }: **{ $names }** won
score-takes-all = { $name } takes on every loss
score-entered-by = Entered by { $name }
score-undone = ↩️ { $name } took back deal { $number }. It was: { $was }
score-corrected = ✏️ { $name } corrected deal { $number }. It was: { $was }
score-corrections = Deals corrected: { $numbers }
score-voids = Deals voided by a manager: { $numbers }
score-playing = Playing: { $names }
score-how-chips = After each deal, add the cards left in each hand. A star doubles a loss: `7*`.
score-how-points = After each deal, add each player's points.
ask-finish-sheet = Finish this sheet for everyone? Its deals stay in the books, but nobody can add or correct one on it afterwards.
score-finished = 🏁 Finished. Deals played: { $deals }.
score-idle = 🏁 Closed after twelve idle hours. Deals played: { $deals }.
score-debts-note = From this sheet alone, before anything was settled.
score-who = Who is playing
score-which-deal = Which deal is wrong?
score-box-cards = Cards left (0 for the winner)
score-box-points = Points
score-guest-names = Names, with commas between
button-score-join = Join
button-score-leave = Leave
button-score-guests = Add guests
button-score-finish = Finish
button-score-add = Add deal
button-score-undo = Undo
button-score-correct = Correct
button-score-refresh = Refresh
button-score-settle = Settle up

refused-form-late = I was too slow to open the form. Please tap again.
refused-score-closed = That score sheet has closed. `/score start` opens a new one.
refused-score-not-on-it = You are not on this sheet. Tap Join to get on it.
refused-score-on-it = You are on this sheet already.
refused-score-none = You are on no open score sheet here. Tap Join on one, or use `/score start`.
refused-score-several = You are on several score sheets here. Tap Add deal on the one that you mean.
refused-score-too-few = A deal needs { $least } players at least. Add people to the sheet, or choose who is playing.
refused-score-full = A sheet holds { $limit } people at most.
refused-score-too-many-deals = A sheet holds { $limit } deals at most. Finish it, and start another.
refused-score-too-many-sheets = You are on { $limit } open score sheets already. Finish one first.
refused-score-deal-changed = The sheet's deals have changed since, so nothing was done.
refused-score-people-changed = One of those people is no longer on the sheet, so nothing was done.
refused-score-form-sent = That form has been sent in already, so nothing more was entered.
refused-score-entered-already = The same numbers have just been entered as deal { $number }. If this is another deal, tap Add deal and enter it again.
refused-score-same-row = Those are the numbers that the deal has already.
refused-score-no-name = A guest needs a name.
refused-score-mention = Guests are people with no Discord account, so type a plain name. A member taps Join.
privacy-sheets = On a score sheet it stores your name there, your deals and which of them you entered, and the names that you give to guests.
