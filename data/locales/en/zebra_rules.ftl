## Cards. POINT and GAMBLE are the names printed on two of the decks. Players can type the words
## for white, black, Double and Colour change: engine/zebra/typed.py lists those it understands.

zebra-white = white
zebra-black = black
# A bet or a POINT card, such as "white 8".
zebra-number = { $side } { $number }
zebra-card = ⚪{ $white }/⚫{ $black }
zebra-special = { $card ->
   *[twelve] 12
    [double] Double
    [change] Colour change
}
zebra-point-value = { $value } (colour hidden)
zebra-point-side = { $side } (value hidden)
zebra-totals = ⚪{ $white } ⚫{ $black }
# Adds one more item to a list.
zebra-list = { $items }, { $last }

## A game, reveal by reveal. "Zebra!" is what players call out as they show their cards.

zebra-first-reveal = Zebra! Round { $round }, first bets. POINT card: { $point }
zebra-second-reveal = Zebra! Round { $round } is over. POINT card: { $point }
zebra-bets = { $name }: { $bets } → { $totals }
zebra-reversed = A Colour change reversed it, so { $side } counts.
# $pairs is like "⚫5 −3 = 2": a POINT card, its GAMBLE card and their score.
zebra-taken = { $name } takes it with { $total } on { $side }: { $pairs } (POINT card, then GAMBLE card)
zebra-takes = { $name } takes it with { $total } on { $side }.
zebra-gamble = POINT { $value }, GAMBLE { $gamble }: { zebra-points }.
zebra-gambles = POINT and GAMBLE { $pairs }: { zebra-points }.
# $fate is zebra-carried, zebra-discarded or zebra-lost.
zebra-tied = A tie at { $total } on { $side }. { $fate }
zebra-no-bets = Nobody has anything on { $side }. { $fate }
zebra-carried = The card waits for the next taker.
zebra-discarded = Nobody takes the card.
zebra-lost = The game is over, so the { $cards } waiting cards are lost.
zebra-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
zebra-score = { $name }: { zebra-points }
zebra-won = { $names } wins with { zebra-points }
zebra-shared = { $names } share the win with { zebra-points }
zebra-holds = { $name }: { $cards }

## Bets that break the rules. $left lists the player's cards.

refused-zebra-over = The game is over.
refused-zebra-card-played = You have played that card: white { $white } and black { $black } are one card. You have left: { $left }
refused-zebra-special-played = You have played your { $card }. You have left: { $left }
refused-zebra-special-not-held = You were not dealt a { $card }. You have left: { $left }

## Bets that cannot be read

refused-zebra-which-side = Which side, white or black?
refused-zebra-no-card = Name a card to bet, such as white 8, b3, double or change.
refused-zebra-one-card = Bet one card at a time, such as white 8.
refused-zebra-two-colours = That names both white and black. Choose one side.
refused-zebra-no-such-number = No card has a { $text }. The numbers are 1 to 8, and the special 12.
refused-zebra-not-a-bet = “{ $text }” is not a bet. Write a side and a number, such as white 8 or b3, or else double or change.

## Why a hint suggests its bet

zebra-hint-ahead = It gives you { $total } on { $side }, where nobody else shows more than { $best }.
zebra-hint-strong = A high first bet makes this POINT card costly for the others to chase.
zebra-hint-save = It keeps your strongest card for later.
zebra-hint-best = It is what the master would most likely bet here.
