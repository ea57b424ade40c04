## Plays. $first and $last are the ranks of the first and last card laid down.

play-name = { $kind ->
   *[single] single { $card }
    [pair] pair of { $first }s
    [triple] triple { $first }s
    [straight] straight, { $first } to { $last }
    [flush] { $suit } flush, { $last } high
    [full_house] full house, { $first }s over { $last }s
    [four_of_a_kind] four { $first }s
    [straight_flush] straight flush, { $first } to { $last }
}
# The same, as the subject of refused-too-weak.
play-subject = { $kind ->
   *[single] { $card }
    [pair] A pair of { $first }s
    [triple] A triple of { $first }s
    [straight] A straight from { $first } to { $last }
    [flush] A { $suit } flush to the { $last }
    [full_house] A full house of { $first }s over { $last }s
    [four_of_a_kind] Four of a kind in { $first }s
    [straight_flush] A straight flush from { $first } to { $last }
}

## A deal, move by move

daidi-played = { $name } played { $cards }
daidi-played-five = { $name } played { $cards } ({ $play })
daidi-passed = { $name } passed
daidi-drew = { $name } passed and drew a card
daidi-won = { $name } is out of cards and wins
daidi-place = { $place ->
    [1] 1st
    [2] 2nd
    [3] 3rd
   *[4] 4th
}
daidi-out-first = { $name } goes out { $place }, and wins
daidi-out = { $name } goes out { $place }
daidi-left-last = { $name } is left with cards, and comes { $place }
daidi-paid = { $payer } pays { $payee } { $chips }
daidi-holds = { $name }: { $cards }

## Moves that break the rules

refused-deal-over = The deal is over.
refused-not-your-turn = It is not your turn.
refused-leader-must-play = You have the lead, so you cannot pass. Play anything you like.
refused-not-in-hand = { $card } is not in your hand.
refused-card-twice = You named { $card } twice.
refused-not-a-pair = { $cards } is not a pair: both cards need the same rank.
refused-not-a-triple = { $cards } is not a triple: all three cards need the same rank.
refused-four-cards = Four cards are never a play. Four of a kind takes any fifth card with it.
refused-too-many = A play has five cards at most.
refused-no-triples = Triples are not played on their own at this table.
refused-no-flushes = A plain flush is not a play at this table.
refused-not-a-straight = { $run } is not a straight at this table.
refused-not-five = { $cards } is not a straight, a flush, a full house or four of a kind.
refused-wrong-size = It takes { $size ->
    [1] a single card
   *[other] { $size } cards
} to beat { $cards }.
refused-not-a-bomb = Only a higher bomb beats { $cards }.
refused-same-kind = At this table, { $cards } must be answered with a play of the same kind.
refused-too-weak = { $play } does not beat { $cards }.
refused-opening-card = The first play must include { $card }.
refused-two-of-spades = Nobody may go out on 2♠ alone, so you can only pass.
refused-last-card-highest = The next player has one card left, so a single must be your highest: { $card }.
refused-last-card-pass = The next player has one card left, so you may not pass while { $card } can beat this.

## Cards and rules that cannot be read

refused-no-cards = Name the cards to play, such as 3D 3S, or type pass.
refused-not-a-card = “{ $text }” is not a card. Write a rank and a suit, such as 3D, 10H or QS.
refused-too-long = That is too long: { $limit } characters at most.
refused-no-such-cards = Your hand has no cards to match “{ $text }”.
refused-unknown-preset = There is no preset called “{ $text }”. The presets are { $choices }.
refused-unknown-setting = “{ $text }” is neither a preset nor a setting. Choose from { $choices }.
refused-bad-setting = { $setting } cannot be “{ $text }”. It can be { $choices }.
refused-bad-penalty = { $setting } cannot be “{ $text }”. It can be { $choices }, or any one to three rising numbers from 2 to 26 with / between them.
refused-bad-suits = { $setting } cannot be “{ $text }”. Name each of the four suits once, from low to high: DCHS, ♦♣♥♠, or diamonds clubs hearts spades.
refused-two-presets = Name one preset at most. You can add single settings to it, such as bombs=on.

## A result's arithmetic. $product is the sum so far, to which each adds a factor.

daidi-dragon = { $name } was dealt a dragon, one card of every rank, and wins: { $cards }
loss-cards = { $cards ->
    [one] 1 card
   *[other] { $cards } cards
} × { $stake }
loss-starred = { $product } × { $times } (starred)
loss-twos = { $product } × { $times } ({ $twos ->
    [1] a 2
    [2] two 2s
    [3] three 2s
   *[other] four 2s
} held)
loss-two-finish = { $product } × 2 (won with a 2)
loss-place = { $place }, { $ahead ->
    [one] 1 player
   *[other] { $ahead } players
} ahead × { $stake }
loss-total = { $product } = { $chips }
loss-of = { $name }: { $loss }
loss-careless = { $name } was careless before a last card, and takes on every loss: { $chips }
loss-everyone = Each two players settle the difference of their losses
