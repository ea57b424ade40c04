## Commands. Descriptions are at most 100 characters long.

command-daidi = Dai Di (Big Two): be first to shed your cards
command-daidi-start = Open a Dai Di table in this channel
command-daidi-start-stake = Chips that a loser pays for each card left, or with play_on for each player ahead
command-daidi-start-rules = House rules: a preset and single settings, such as hong_kong bombs=on
command-daidi-start-deals = Play a match of this many deals
command-daidi-play = Play cards
command-daidi-play-cards = Such as 3D 3S, 77, pair of 7s, or pass
command-daidi-pass = Pass this turn
command-daidi-tutorial = Learn the game in one short private deal

## The table

daidi-stake = { $chips } a card
daidi-stake-places = { $chips } a place
daidi-seat-out = 🏁 out, { $place }
daidi-placed = { $place } **{ $name }**
daidi-those-out = 🏁 Out: { $places }
daidi-you-are-out = 🏁 You went out **{ $place }**. You need do nothing more in this deal.
daidi-pile = { $cards } in the pile
daidi-cards = { $cards ->
    [one] { $cards } card
   *[other] { $cards } cards
}
daidi-last-card = ❗ **Last card!**
daidi-last-cards = ❗ **Last card!** { $names }
daidi-has-passed = passed
daidi-those-away = 🤖 { $names }: away
daidi-opening = The first play must include **{ $card }**.
daidi-free-lead = Free lead: any play will do.
daidi-to-beat = To beat: **{ $cards }**{ $size ->
    [5] {" "}({ $play })
   *[other] {""}
} from { $name }
daidi-turn = **{ $name }** to play.
daidi-waiting = Waiting for your turn.
daidi-played-cards = Played: { $cards }
daidi-result = 🏆 **{ $name }** wins { $chips }!
daidi-wins = 🏆 **{ $name }** wins!
daidi-by-dragon = 🐉 A dragon: one card of every rank.
daidi-went-out = Went out with { $cards }
daidi-table-alt = The table. Cards held: { $counts }. Last play: { $cards }

## A player's hand

daidi-your-turn = 🟢 **Your turn!**
daidi-hand = Your hand: { $cards }
daidi-hand-alt = Your hand: { $cards }
daidi-count = { $name }: { $cards ->
    [1] ❗1
   *[other] { $cards }
}
daidi-must-pass = You have no play, so you must pass.
daidi-auto-passing = You have no play. Passing for you…
# A menu's placeholder, of which a phone shows about 26 letters. $first and $last are ranks.
daidi-menu = { $menu ->
   *[all] All plays ({ $count })
    [singles] Singles, { $first } to { $last }
    [pairs] Pairs, { $first } to { $last }
    [small] Singles and pairs ({ $count })
    [bigger] Bigger plays ({ $count })
    [some] Some bigger plays
}
daidi-picked = Picked: **{ $cards }**
# On a button, which is as short of room.
daidi-not-yet = { $why ->
    [wrong-size] { $size ->
        [1] It takes one card
       *[other] It takes { $size } cards
    }
    [too-weak] Too low to beat it
    [same-kind] It takes the same kind
    [not-a-bomb] It takes a higher bomb
    [opening-card] It must include { $card }
    [last-card-highest] Only your highest, { $card }
    [four-cards] Four cards are never a play
   *[other] These make no play
}
daidi-hint = 💡 **{ $move }**. { $reason }
daidi-stranded = ⚠️ That would leave you only 2♠, and nobody may go out on 2♠ alone.
daidi-careless = ⚠️ The next player has one card. If they go out on it now, you take on everyone's loss.
daidi-you-played = You played { $cards }.
daidi-you-passed = You passed.
button-pass = Pass
button-auto-pass-on = Auto-pass when stuck
button-auto-pass-off = Stop auto-pass
button-pick = Pick cards
button-sort-rank = By rank
button-sort-suit = By suit
button-clear = Clear
button-cancel = Back
button-more-cards = More ({ $page }/{ $pages })
button-pick-first = Tap the cards to play
button-play = Play { $play }
button-play-anyway = Play { $cards } anyway
button-pass-anyway = Pass anyway
button-moves = Moves

## The review after a deal

button-review = Review
