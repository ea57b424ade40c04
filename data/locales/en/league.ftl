## A league: the option, and what its sign-ups say

name-weeks = weeks
command-night-start-weeks = Make it a league: a night at this time each week, for so many weeks
league-opened = It is a league of { $weeks } weeks. Each week's sign-up is posted when the night before it ends.
league-week = week { $week } of { $weeks }
league-final = the final
league-counting = Places earn 10, 7, 5, 4, 3, 2, then 1. The best { $counted } of { $weeks } nights count. Tie-break: nights won, then total score.
league-with-final = League: the best { $counted } of { $weeks } nights count, and the top four meet in a final.
league-without-final = League: the best { $counted } of { $weeks } nights count, with no final.
league-goes-on = The league goes on, with its next sign-up. **{ night-button-organise }** can skip a week or end it.
refused-league-needs-time = A league needs a time. Add `at`, such as `thursday 8pm`.

## The organiser's panel

night-button-skip = Skip a week
night-button-no-final = No final
night-button-final = Hold a final
night-button-ask-give-up = End the league
league-option-counted = The best { $counted } of { $weeks } nights count
league-ask-give-up = End the league, with no champion? A sign-up is called off, and a night that has begun is its last. That cannot be undone.
league-given-up = The league ends with this night, and has no champion.
refused-league-early = You cannot begin this league night before its time, since a rival could miss it. It begins by itself.
refused-league-notice = A league's players need a day's notice of a new time or place, so the night must be at least 24 hours away. A delay into the hour after the usual time needs none.
refused-league-count-fixed = How many nights count is fixed once the first has ended.

## The final

league-finalists = **Finalists**
league-reserves = Next in line:
night-news-finalists = 🏅 You have a seat in the final, on { $when }. Shortly before it, I will ask you to confirm.
league-confirm = Finalists and reserves, tap **{ night-button-here }**. The best four who have by then are dealt in.
league-you-are-reserve = You are a reserve, and play if too few of those above you confirm.
refused-league-final-closed = The final is for the top of the league's table.
refused-league-final-fixed = The final is set, and the league's table decides who is in it.

## The table, and the champion

period-league = League
league-title = League · { $game }
league-button-table = League table
league-button-weeks = Weeks { $first }–{ $last }
league-weeks-shown = Points · by week, from week { $first }. Those struck out do not count.
league-so-far = Weeks over: { $played } of { $weeks }
league-empty = Nobody has any points.
league-champion = 👑 **{ $name }** is the league's champion!
league-champions = 👑 **{ $name }** share the league's title!
league-no-champion = The league is over, with no champion.
stats-championships = 👑 League titles: **{ $count }**
refused-no-league = There has been no league here. `/night start` makes one, with `at` and `weeks`.
season-podium = 🏆 **{ $game } · season { $number }**
season-wins = { $wins } won
