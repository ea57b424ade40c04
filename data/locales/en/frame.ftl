## Seats

seat = `{ $number }` **{ $name }**
seat-computer = { $seat } 🤖 { $level }
seat-away = { $seat } 🤖 away
seat-late = { $seat } ⏰
away = You are away, so the easy computer is playing for you.
closed-dms = 📪 { $names }: I cannot send you DMs, so tap **My hand**.
closed-dms-several = 📪 No hand in your DMs? Tap **My hand**.
next-up = 🪑 In from the next deal: { $names }
unscored = This table is not scored: nothing goes in the books.
# The hash proves that the cards were fixed before anyone moved.
seal = Sealed deal: { $hash }

## Time. $time is a length in words, and $when a relative time that Discord writes.

time-allowed = ⏱️ { $time } a turn
time-slow = ⏱️ { $time } a turn, ending { $when }
time-nearly-up = ⚠️ **Time is nearly up!**
timed-out = ⏰ Time ran out. Played for you: **{ $move }**
timed-out-next = Miss the next too, and the easy computer takes your seat.

## Matches and endings

deal-of = deal { $number } of { $deals }
deal-last = deal { $number }
match-total = { $name } { $total }
match-so-far = After deal { $deals }: { $totals }
match-goes-on = The next deal is on its way…
match-won = 🏁 **{ $names }** won the match, after deal { $deals }. Final totals:
match-tied = 🏁 The match is tied: **{ $names }**.
match-void = 🏁 Every deal is void, so the match has no winner.
match-early = { $why ->
    [deserted] It ended after { $played } of { $deals } deals, because everyone was away.
    [stopped] It was stopped after { $played } of { $deals } deals.
   *[unsaid] It ended after { $played } of { $deals } deals.
}
ended-idle = { $stage ->
    [lobby] This lobby closed because nothing happened in it.
   *[dealt] This table closed because nobody played on.
}
ended-stopped = { $stage ->
    [lobby] This lobby was closed.
   *[dealt] This table was closed.
}
ended-voided = The host or a moderator stopped this table.
ended-gone = This table's channel is gone, or has been out of my reach for a week.
ended-in-mid-deal = The unfinished deal is voided. Nobody pays for it.

## The score sheet

sheet-choose = Open a deal
sheet-deal = Deal { $number }
sheet-deal-void = Void, and not counted.
sheet-line-void = ~~{ $line }~~ void

## Buttons

button-hand = My hand
button-table = Table
button-back = Take my seat back
button-rematch = Rematch
button-details = Details
button-try-again = Try again from here
button-sheet = Score sheet
button-earlier = ‹ Earlier
button-later = Later ›
