## Why one bet was better than another. $better and $worse are bets, such as "white 8" or "Double".
## The player may have made either of them. $with_better and $with_worse are estimates, in per cent.

zebra-why-colour = The POINT card had to be { $side }. Betting { $better } adds to that colour, and { $worse } does not.
zebra-why-ahead = Betting { $better } makes { $high } on { $side }, ahead of the { $best } that others showed at most. With { $worse } it is { $low }.
zebra-why-total = Betting { $better } makes { $high } on { $side }, and { $worse } only { $low }.
zebra-why-takes = With { $better } you take the POINT card about { $with_better }% of the time, and with { $worse } about { $with_worse }%.
zebra-why-low-point = Betting { $worse } spends a strong card on a POINT { $value }, and { $better } keeps it.
zebra-why-saves = Betting { $worse } spends a stronger card than { $better } does, for too little gain.
zebra-why-leader = With { $better } the leader takes the POINT card about { $with_better }% of the time, and with { $worse } about { $with_worse }%.
zebra-why-risk = You were ahead, and a GAMBLE card could have cost you points. With { $better } you draw one about { $with_better }% of the time, and with { $worse } about { $with_worse }%.
zebra-why-sheds = Betting { $better } gets rid of a card that has no number, and { $worse } leaves it in your hand.
zebra-why-later = The next POINT card was likelier to be { $side }. Betting { $worse } spends a higher number of that colour than { $better } does.
zebra-why-wins = With { $better } you win the game about { $with_better }% of the time, and with { $worse } about { $with_worse }%.

## How much of the result was luck. $luck, $colours and $gambles are points with a sign: +1.5.

zebra-luck = Your score: { $points }. Given everyone's bets you could expect { $expected }, so luck came to **{ $luck }**.
zebra-luck-parts = The colours gave you { $colours }, and the GAMBLE cards { $gambles }.
zebra-luck-rival = The best other score: { $points }, with luck of { $luck }.
zebra-luck-hand = Among masters, the hand that you were dealt wins about { $chance }% of games. A fair share is { $fair }%.

## The review's pages. $gain is in percentage points.

zebra-review-first = **Your review** · round { $round }, first bet
zebra-review-second = **Your review** · round { $round }, second bet
zebra-review-luck = **Your review** · luck
zebra-review-slip = You bet { $worse }. Better: **{ $better }**, which wins about { $gain } more games in 100.
zebra-review-best = ⭐ Your best bet: **{ $better }**, which wins about { $gain } more games in 100 than { $worse }.
zebra-review-no-slips = Of the bets that you chose, I found none that was clearly worse than another.
zebra-review-basis = Judged only on what you could see, and not on how the card fell.
button-review-bet = Round { $round }, bet { $bet }
button-review-luck = Luck
