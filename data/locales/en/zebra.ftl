## Commands. Descriptions are at most 100 characters long.

command-zebra = Gamble Zebra: outbid the others in secret, on white or black
command-zebra-start = Open a Gamble Zebra table in this channel
command-zebra-start-shown = Which side of the POINT card is known while betting (its value unless you say)
command-zebra-start-unclaimed = A POINT card that nobody takes is discarded (usual), or carried to the next taker
command-zebra-start-colour-change = What a Colour change reverses: your own card (usual), or the POINT card
command-zebra-start-deals = Play a match of this many games. The most points in all win
command-zebra-bet = Bet a card in secret, or replace your bet
command-zebra-bet-card = Such as white 8, b3, double or change
command-zebra-bet-colour = The side to bet, if you gave only a number
option-colour = Your favourite colour. It has no effect on play

## The table. $point and $points are POINT cards, and $totals is like "⚪8 ⚫5".

zebra-choose-colour = Sit with a colour…
zebra-round = Round { $round } of { $rounds }
zebra-point = POINT card: **{ $point }**
zebra-point-reversed = 🔄 A Colour change has reversed the POINT card.
zebra-point-carried = Also at stake: **{ $points }**
zebra-last-chance = Last round: if nobody takes them, the carried cards are lost.
zebra-call = 🦓 **Zebra!** First bets are in.
zebra-turned = 🦓 Round { $round } turns up **{ $point }**.
zebra-turned-reversed = 🦓 Round { $round }: { $point }, reversed to **{ $side }**.
# The highest total on the colour that counted, and the next highest.
zebra-outbids = **{ $name }** takes it, { $total } to { $next }.
zebra-bet-totals = { $bet } → { $totals }
zebra-ready = ✅ ready
zebra-choosing = ⏳ choosing
zebra-have-bet = ✅ { $names }
zebra-waiting-for = ⏳ Waiting for { $names }
zebra-first-bets = **First bets, please.**
zebra-second-bets = **Second bets, please.**
zebra-seen = POINT cards seen: { $points }
zebra-point-alt = POINT card: { $point }
zebra-log = **Round { $round }, { $point }:** { $outcome }
button-zebra-rounds = Rounds
button-zebra-cards = Cards played
zebra-unplayed = Left, white/black: { $cards }
zebra-table-alt = The table in round { $round }. Scores: { $scores }

## A player's hand

zebra-hand = Your cards: { $cards }
zebra-your-first = 🟢 **Choose your first bet.**
zebra-your-second = 🟢 **Choose your second bet.**
zebra-first-made = ✅ Your first bet is **{ $bet }**. You can change it until everyone is ready.
zebra-second-made = ✅ Your second bet is **{ $bet }**, for white { $white } and black { $black } in all. You can change it until everyone is ready.
zebra-you-bet-first = You bet { $bet }: your first bet of round { $round }.
zebra-you-bet-second = You bet { $bet }: your second bet of round { $round }.
zebra-hint = 💡 **{ $bet }**. { $reason }

## The rules

zebra-rules-title = **Gamble Zebra**: score the most points in five rounds.
zebra-rules-brief = Your two bets add up by colour. The highest total on the POINT card's colour takes it, and a GAMBLE card changes its worth.
zebra-rules-cards = You have eight ZEBRA cards, from white 1 / black 8 to white 8 / black 1, and two special cards. Each is played once.
zebra-rules-point = Each round is for one POINT card, worth { $low } to { $high }, white or black.
zebra-rules-bets = Everyone secretly bets one side of a card, and all are shown at once: “Zebra!” Then everyone bets again. Your two bets add up by colour.
zebra-rules-taking = The highest total on the POINT card's colour takes it, and draws a GAMBLE card that changes its worth: { $gambles }.
zebra-rules-specials = **12** bets 12 on either colour. **Double** doubles your other card of the round.
# Says what the picture shows.
zebra-rules-example = For example, white 8 and black 5 lose to black 4 doubled when the POINT card is black. Its 5 with a GAMBLE card of +2 scores 7.
zebra-rules-credit = A game by SHUNROID. The number of players, the decks, the special cards' effects, ties and the hidden GAMBLE draw are our rulings, not the publisher's.

## Each value of each house rule, as a whole sentence

zebra-rule-shown-value = The POINT card shows its value and hides its colour.
zebra-rule-shown-colour = The POINT card shows its colour and hides its value.
zebra-rule-unclaimed-discard = After a tie, or with nothing bet on its colour, the POINT card is discarded.
zebra-rule-unclaimed-carry = After a tie, or with nothing bet on its colour, the POINT card waits for the next taker. Any that still wait at the end are lost.
zebra-rule-colour-change-own-card = **Colour change** moves your other card to the opposite colour.
zebra-rule-colour-change-point-card = **Colour change** reverses the POINT card's colour.
