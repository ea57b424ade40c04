## The level that only Dai Di has

level-master = master
name-master = master

## Why a move, "it", is suggested, or is better than the $other. tests/players/checker.py says what
## each sentence claims. Unseen cards are those in no play so far and not in the player's hand.
## A reason is up to three of these sentences, and has to fit under a hand: keep each one short.

hint-and = { $first } { $second }
rather-a-pass = a pass
rather-the-other = the other

## With no other move

hint-go-out = It empties your hand and wins.
hint-go-out-place = It empties your hand, and you come { $place }.
hint-only = It is your only legal move.
hint-no-play = You have nothing that you can play.

## Plans. $then is one play, or several in order.

then-sure = Then nobody can stop you going out.
then-sure-with = Then nobody can stop you going out: { $then }.
then-lead = Then you can play { $then }.
plan-out = The plan is to go out with { $then }.
plan-trick-out = Win this trick, then go out with { $then }.
plan-lead-out = Win the lead later with { $winner }, then go out with { $then }.
plan-lead = The plan is to win the lead with { $winner }, then play { $then }.

## What tells the two moves apart

rather-go-out = It empties your hand and wins, unlike { $other }.
rather-go-out-place = It empties your hand, unlike { $other }, and you come { $place }.
rather-strands = After { $other } you hold only 2♠, which cannot go out.
rather-careless = With { $other } you pay for everyone if the next player goes out.
rather-lead = Unlike { $other }, it is sure to win the lead.
rather-likely-lead = Unlike { $other }, it should win the lead.
rather-too-many = A rival with { $held ->
        [one] one card
       *[other] { $held } cards
    } has too few to answer it, but enough for { $other }.
rather-block = A rival has one card. { $outs ->
        [0] No unseen card
        [one] One unseen card
       *[other] { $outs } unseen cards
    } could go out on this, against { $others } after { $other }.
rather-stop = A rival with only { $held ->
        [one] one card
       *[other] { $held } cards
    } is winning this trick, and a pass does nothing to stop that.
rather-twos = Each 2 that you are caught with doubles your loss, and { $other } keeps more of them.
rather-penalty = It leaves you { $left }, too few cards for the higher penalty that { $other } risks.
rather-together = It keeps { $cards } for later, which { $other } would break up.
rather-fewer-plays = It leaves you { $plays ->
        [one] one play
       *[other] { $plays } plays
    } from going out, and { $other } leaves you { $others }.
rather-saves = Save { $other } to win a later trick: { $higher ->
        [0] no unseen card is
        [one] only one unseen card is
       *[other] only { $higher } unseen cards are
    } higher.
rather-spends = It saves { $card } to win a later trick, which { $other } would spend.
rather-split = It is worth splitting { $cards }: a pass gives the lead away for nothing.
rather-spare = It is a chance to shed { $size ->
        [1] a card that no combination needs
       *[other] cards that no other combination needs
    }, which a pass would miss.
rather-chance = It may win the lead, as { $higher ->
        [0] no unseen card is
        [one] only one unseen card is
       *[other] only { $higher } unseen cards are
    } higher. A pass does not try.
rather-free = Splitting { $cards } is free: you hold fewer cards than after a pass, and need no more plays.
rather-wait = It is better to wait: { $other } would probably be beaten now.
rather-contest = It makes a rival pay for the lead, which a pass gives away for nothing.
rather-draws = A pass would draw you one more card to get rid of.
rather-covered = If it is beaten, { $cards } can win the trick back. You have no such cover for { $other }.
rather-unpaired = It leaves { $lone ->
        [0] no unpaired card
        [one] one unpaired card
       *[other] { $lone } unpaired cards
    } below the ace, and { $other } leaves { $others }.
rather-weaker = It is weaker than { $other }, and weak plays are the hard ones to get rid of.
rather-harder = Fewer unseen plays beat it than beat { $other }.
rather-more = It sheds { $more ->
        [one] one card
       *[other] { $more } cards
    } more than { $other } in one turn.
rather-cut-loss = A rival is nearly out, so cut your loss: it sheds { $more ->
        [one] one card
       *[other] { $more } cards
    } more than { $other }.
rather-lowest = It gets rid of your weakest card, { $card }, which { $other } leaves you with.
rather-low-first = Low cards first: { $size ->
        [1] { $other } is higher, and of more use later
       *[other] { $other } would use up the higher { $card }
    }.
rather-higher = It is harder to beat than { $other }: { $higher ->
        [0] no unseen card is
        [one] one unseen card is
       *[other] { $higher } unseen cards are
    } higher, against { $others }.
rather-judgement = No simple rule settles this, but I rate it above { $other }.

## How much it matters. A simulation deals the unseen cards and plays on to the end.

odds-as-sure = Starting with { $other } is just as sure.
odds-only-win = With best play it wins, and { $other } loses.
odds-only-win-place = With best play it comes { $place }, and { $other } last.
odds-both-win = With best play it wins, but so does { $other }.
odds-both-win-place = With best play it comes { $place }, but so does { $other }.
odds-sure-win = With best play it wins. I could not work out whether { $other } does.
odds-sure-win-place = With best play it comes { $place }. I could not work out whether { $other } does.
odds-worked = That worked in { $worked } of { $runs } simulations; { $other } won { $others }.
odds-worked-place = That came { $place } in { $worked } of { $runs } simulations, and { $other } in { $others }.
odds-wins = This move won { $wins } of { $runs } simulations, and { $other } won { $others }.
odds-wins-place = This move came { $place } in { $wins } of { $runs } simulations, and { $other } in { $others }.
odds-chips = In simulations it did { $chips } chips better than { $other }.
odds-seldom = That comes off far less often after { $other }.
odds-close = There is little to choose between this and { $other }.
odds-close-still = But there is little in it.
odds-behind = I am not sure of it: { $other } did better in simulations.
