## The level that only Dai Di has

level-master = master
name-master = master

## Why a move is suggested, shown right after it. Each must stay a fact that the player can check:
## tests/players/checker.py says what each one claims. Unseen cards are those in no play so far
## and not in the player's hand.

hint-none = { "" }
hint-go-out = It empties your hand and wins.
hint-go-out-place = It empties your hand, and you come { $place }.
hint-sure = Nobody can beat it, and then you can go out for certain.
hint-unbeatable = Nobody can beat it, so you lead next.
hint-only = It is your only legal move.
hint-forces-win = Every unseen card is your rival's, and with best play this wins against any defence.
hint-forces-win-place = Every unseen card is your last rival's, and with best play this comes { $place } against any defence.
hint-too-many = A rival is down to { $held ->
        [one] one card
       *[other] { $held } cards
    }, too few to answer it.
hint-block = A rival is down to one card, and this is your highest.
hint-few-above = { $higher ->
        [0] No unseen card is higher.
        [one] Only one unseen card is higher.
       *[other] Only { $higher } unseen cards are higher.
    }
hint-few-plays = The rest of your hand makes just { $plays ->
        [one] one play
       *[other] { $plays } plays
    }.
hint-five = It sheds five cards at once.
hint-low = It is the lowest { $size ->
        [1] single
        [2] pair
       *[3] triple
    } that you can play without breaking up a combination.
hint-tidy = It breaks up no combination.
hint-lowest = It is the lowest { $size ->
        [1] single
        [2] pair
       *[3] triple
    } that you can play.
hint-whole-rank = It sheds every { $rank } that you hold.
hint-keeps-top = You keep { $card }, and no unseen card is higher.
hint-lone = It is your only { $rank }, so it splits no pair.

## Why a pass is suggested

hint-no-play = You have nothing that you can play.
hint-two-of-spades = Playing would leave you with only 2♠, which cannot go out.
hint-save = Every play that you have would spend an ace or a 2.
hint-keep-together = Every play that you have would break up a combination.

## Why a move, "it", is better than the $other

rather-a-pass = a pass
rather-strands = After { $other } you hold only 2♠, which cannot go out.
rather-forces-win = With best play on both sides it wins, and { $other } loses.
rather-forces-win-place = With best play on both sides it comes { $place }, and { $other } comes last.
rather-careless = With { $other } you pay for everyone if the next player goes out.
rather-too-many = A rival with { $held ->
        [one] one card
       *[other] { $held } cards
    } has too few to answer it, but enough for { $other }.
rather-unbeatable = No unseen cards beat it, while some beat { $other }.
rather-fewer-plays = It leaves a hand of { $plays ->
        [one] one play
       *[other] { $plays } plays
    }, and { $other } leaves one of { $others }.
rather-together = It keeps { $cards } together, which { $other } breaks up.
rather-more = It sheds { $more ->
        [one] one card
       *[other] { $more } cards
    } more than { $other }.
rather-keeps = It keeps { $card } for later.
rather-higher = Fewer unseen cards are higher: { $higher }, against { $others } for { $other }.
rather-sheds = It sheds { $card }, which { $other } leaves in your hand.
