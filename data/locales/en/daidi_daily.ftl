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
daily-next = Next deal { $when } (midnight, { $zone })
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
daily-posted-in = Yesterday's board is posted each morning in { $channel } ({ $zone }).
button-daily-post = Post here each morning
button-daily-unpost = Stop posting
refused-daily-cannot-post = To post here, I need to view this channel, send messages in it and read its message history.
daily-still-open = The scores so far. Time zones further west can add to them until { $when }.
daily-one-try = You have **one try**, and no clock.
daily-unbooked = The daily deal moves no chips or rating.
daily-played = You have had today's try.
daily-key = 🟩 is a card that you shed, ⬜ one left. Par is the master computer's score with your cards.
button-daily-forward = Share
daily-forward = Forward or copy that message: it shows no card. Or use `/daidi daily` in a server or chat, and tap **Share here**.
button-daily-remind-on = Remind me
button-daily-remind-off = Stop reminders
daily-reminding = 🔔 From tomorrow I will DM you at 18:00 if you have not played. I stop after { $most } that go unheeded, or if your DMs are closed.
daily-quiet = 🔕 No more reminders.
daily-reminder = Your reminder: this day's deal is open until { $when }.
daily-reminder-last = Unless you play, this is the last reminder.
command-preferences-time-zone = Where your day turns for the daily deal: a city, such as Taipei, or UTC+8
preferences-zone = 🕛 **Time zone** · Your daily deal turns at midnight, { $zone }.
preferences-no-zone = 🕛 **Time zone** · That of the server where you last played, if any.
button-follow-server = Use the server's zone
