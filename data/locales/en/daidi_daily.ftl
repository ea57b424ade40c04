## /daidi daily

name-daily = daily
name-board = board
command-daidi-daily = Today's deal, the same for everybody: one try against three experts
command-daidi-daily-board = Show this server's board, and deal nothing
daily-occasion = Daily { $day }
daily-title = { "" }**Dai Di daily** · { $day }
button-daily-play = Today's deal
button-daily-result = My result
button-daily-share = Share here
button-daily-line = Watch the master
button-daily-board = Server's board
refused-daily-not-finished = That is only for someone who has played that day's deal to its end.

## The result

daily-won = 🏆 Won: **{ $score }**
daily-lost = { $cards ->
    [one] 1 card left: **{ $score }**
   *[other] { $cards } cards left: **{ $score }**
}
daily-par = { $versus ->
    [above] ⭐ { $by } better than par ({ $par })
    [below] 🎯 { $by } short of par ({ $par })
   *[level] ⭐ Level with par ({ $par })
}
daily-streak = { $days ->
    [one] 🔥 Streak: 1 day
   *[other] 🔥 Streak: { $days } days
}
daily-late = Finished too late for the board or a streak.
daily-unfinished = Your one try at this deal was not played to its end, so it has no result.
daily-next = Next deal { $when }
daily-shared-by = { "" }**{ $name }** played:

## The master's line

daily-master = Master
daily-line = { "" }**The master's line** · par { $par } · { $page }/{ $pages }
daily-line-hand = The master's hand: { $cards }
daily-line-plays = The master plays **{ $cards }**.
daily-line-passes = The master passes.

## The board

daily-board-summary = { $people ->
    [one] Par { $par } · 1 player
   *[other] Par { $par } · { $people } players
}
daily-board-row = `{ $place }` **{ $name }** · { $score }
daily-board-empty = Nobody is on this server's board for that day.
daily-posted-in = The last finished day's board is posted each morning in { $channel } ({ $zone }).
button-daily-post = Post here each morning
button-daily-unpost = Stop posting
refused-daily-cannot-post = To post here, I need to view this channel, send messages in it and read its message history.
