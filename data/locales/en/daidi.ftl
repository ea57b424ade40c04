## Commands. Descriptions are at most 100 characters long.

command-daidi = Dai Di (Big Two): be first to shed your cards
command-daidi-start = Open a Dai Di table in this channel
command-daidi-start-stake = Chips that a loser pays for each card left
command-daidi-start-rules = House rules: a preset and single settings, such as hong_kong bombs=on
command-daidi-start-deals = Play a match of this many deals
command-daidi-play = Play cards
command-daidi-play-cards = Such as 3D 3S, 77, pair of 7s, or pass
command-daidi-pass = Pass this turn
command-daidi-tutorial = Learn the game in one short private deal

## The table

daidi-stake = { $chips } a card
daidi-pile = { $cards } in the pile
daidi-cards = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
daidi-last-card = ❗ **Last card!**
daidi-has-passed = passed
daidi-opening = The first play must include **{ $card }**.
daidi-free-lead = Free lead: any play will do.
daidi-to-beat = To beat: **{ $cards }**{ $kind ->
    [single] {""}
   *[other] {" "}({ $play })
} from { $name }
daidi-turn = **{ $name }** to play. Time runs out { $when }.
daidi-thinking = **{ $name }** to play…
daidi-result = 🏆 **{ $name }** wins { $chips }!
daidi-pays = { $payer } pays **{ $chips }** to { $payee } for { $cards }
daidi-table-alt = The table. Cards held: { $counts }. Last play: { $cards }

## A player's hand

daidi-your-turn = 🟢 **Your turn!** Time runs out { $when }.
daidi-hand = Your hand: { $cards }
daidi-hand-alt = Your hand: { $cards }
daidi-count = { $name }: { $cards ->
    [1] ❗ last card
   *[other] { $cards }
}
daidi-must-pass = You have no play, so you can only pass.
# The placeholder of a menu of plays. $first and $last are its lowest and highest.
daidi-menu = { $menu ->
   *[all] Choose a play ({ $count })
    [singles] Singles, { $first } to { $last }
    [pairs] Pairs, { $first } to { $last }
    [small] From { $first } to { $last }
    [bigger] Bigger plays ({ $count })
    [some] Bigger plays (the rest: Pick cards)
}
daidi-picked = Picked: **{ $cards }**
daidi-hint = 💡 **{ $move }**. { $reason }
daidi-stranded = ⚠️ That would leave you only 2♠, and nobody may go out on 2♠ alone.
daidi-you-played = You played { $cards }.
daidi-you-passed = You passed.
button-pass = Pass
button-pick = Pick cards
button-sort-rank = By rank
button-sort-suit = By suit
button-clear = Clear
button-cancel = Back
button-more-cards = More cards ({ $page }/{ $pages })
button-pick-first = Tap the cards to play
button-play = Play { $play }
button-play-anyway = Play { $cards } anyway

## The review after a deal

button-review = Review
review = **Your review.** These moves cost most, judged only on what you could see.
review-clean = **Your review.** Well played: I found no move that clearly cost you chips.
review-move = **Move { $number }**, { $facing }
review-leading = with the lead
review-facing = facing { $cards }
review-better = You chose { $played }. Better by about { $cost } chips: **{ $better }**. { $reason }
