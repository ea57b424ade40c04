## The bench, where people wait while seats rotate

bench = 🪑 Bench: { $names }
bench-next-deal = 🔁 Next deal: { $swaps }
bench-swap = { $new } in for { $old }
bench-yours = 🪑 { $ahead ->
    [0] You are first on the bench.
   *[other] You are on the bench, with { $ahead } ahead of you.
} I will alert you when you are dealt in.
bench-no-more = 🪑 You are on the bench, and this match has no further deal.
lost-bench = You have left the bench. Your last deal was deal { $deal }, and later ones cost you nothing.
done-benched = You are on the bench. A deal that you sit out costs you nothing.
alert-dealt-in = You are off the bench, and dealt in.
lobby-rotate = 🔁 Up to { $people } people: { $rotate ->
    [loser] the biggest loser
   *[in_turn] whoever has played longest
} makes way.
host-rotate = { $rotate ->
    [off] For up to { $people } people, have seats rotate: those without one wait on a bench.
    [loser] 🔁 After each deal, the biggest loser changes places with the first on the bench.
   *[in_turn] 🔁 After each deal, whoever has played longest changes places with the first on the bench.
}
button-rotate = { $rotate ->
    [off] No bench
    [loser] Loser sits out
   *[in_turn] In turn
}
bench-advice = { $host ->
    [rotate] { " " }The host can turn on `rotate` from **Seats**, and then you can join the bench.
    [rematch] { " " }To make room for you in a rematch, its host can turn on `rotate` from **Seats**.
   *[nothing] { "" }
}
refused-bench-full = The seats and the bench are full: a table takes { $people } people.
refused-bench-in-use = Someone is on the bench, so seats must go on rotating.
refused-no-next-deal = This table has no further deal, so no seat can change hands.
refused-waiting-for-seat = You are waiting for a seat, so you have no cards in this deal.
refused-rotate-in-dm = Nobody else can join a table here, so `rotate` has no use. Start one in a server or a group chat.
option-rotate = Take up to 8 people, with a bench: who gives up their seat after each deal
name-rotate = rotate
name-loser = loser
name-in-turn = in_turn

## A match that is played to a limit

lobby-until = 🎯 The match ends once someone's losses reach { $until }.
until-unplayed = 🎯 Losses, of { $until }: none yet
until-so-far = 🎯 Losses, of { $until }: { $losses }
until-reached = That reaches the limit, which ends the match.
command-daidi-start-until = End the match once someone has lost this many cards, multipliers included
name-until = until

## Leaving a deal that others are still playing

left-out = You are out of cards, so your place in this deal stands.
