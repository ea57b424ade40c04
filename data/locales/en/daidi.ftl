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

## The rules

kind = { $kind ->
   *[single] single
    [pair] pair
    [triple] triple
    [straight] straight
    [flush] flush
    [full_house] full house
    [four_of_a_kind] four of a kind (plus any card)
    [straight_flush] straight flush
}
rules-title = **Dai Di**: be the first to shed all your cards.
rules-order = Ranks run 3 4 5 6 7 8 9 10 J Q K A **2**. Suits break ties: { $suits }.
rules-opening = Whoever holds { $card }, or else the lowest card dealt, opens with it.
rules-turn = On your turn, beat the last play with as many cards, or pass. When all the others pass, you lead anything.
rules-small = Small plays: { $kinds }.
rules-fives = Five cards: { $kinds }.
rules-runs = The lowest straight is { $low }, and the highest { $high }.
rules-draw = If cards were left over from the deal, whoever passes draws one.
rules-two-of-spades = Nobody may go out on 2♠ alone.
rules-paying = The others pay the winner the stake for each card that they still hold.
rules-classic = Classic rules
rules-house = { $name } rules. Unlike classic: { $changes }.
rules-choose-preset = Choose a preset
rules-choose-setting = Change one setting
preset-own = House
preset-classic = Classic
preset-hong-kong = Hong Kong
preset-taiwan = Taiwan
preset-pusoy-dos = Pusoy Dos
preset-capsa = Capsa

## Each value of each house rule, in at most 80 characters. These appear on the table, so they
## must not write a card as a rank and a suit symbol.

rule-suits-dchs = suits rise ♦ ♣ ♥ ♠
rule-suits-cdhs = suits rise ♣ ♦ ♥ ♠
rule-suits-cshd = suits rise ♣ ♠ ♥ ♦
rule-straights-in-order = straights from 34567 to JQKA2
rule-straights-poker = straights from A2345 to 10JQKA
rule-straights-hong-kong = top straights are 23456, then A2345; no JQKA2
rule-straights-taiwan = straights from A2345 to 23456; no JQKA2
rule-flush-top-card = flushes go by top card
rule-flush-suit = flushes go by suit
rule-flush-off = no flushes
rule-same-kind-off = a higher kind of five beats a lower
rule-same-kind-on = five cards only beat their own kind
rule-bombs-off = no bombs
rule-bombs-on = fours and straight flushes are bombs
rule-triples-on = triples may be played
rule-triples-off = no triples
rule-lock-out-off = you may play again after a pass
rule-lock-out-on = a pass locks you out of the trick
rule-last-card-off = no last card rule
rule-last-card-on = play your highest single before a last card
rule-two-of-spades-on = no going out on the two of spades
rule-two-of-spades-off = you may go out on the two of spades
rule-draw-on-pass-on = a pass draws from the pile
rule-draw-on-pass-off = a pass draws no card
rule-hand-size-all = all the cards are dealt
rule-hand-size-13 = 13 cards each
rule-hand-size-17 = up to 17 cards each
rule-hand-size-21 = up to 21 cards each
rule-penalty-flat = each card costs the stake
rule-penalty-double-at-10 = pay double from 10 cards, triple from 13
rule-penalty-double-at-8 = pay ×2 from 8 cards, ×3 from 10, ×4 from 13
rule-winner-leads-off = the lowest card opens every deal
rule-winner-leads-on = the winner leads the next deal

## The tutorial

tutorial-title = **Dai Di tutorial** · { $step } of { $steps }
tutorial-open = The first to shed all their cards wins. 3 is the lowest rank and 2 the highest, and suits rise ♦ ♣ ♥ ♠. The lowest card of all opens the deal: play it.
tutorial-beat = I play **Q♣**. You must answer with as many cards, and higher. Beat it!
tutorial-pass = I play **A♠**. Only your 2♠ beats that, but you may always pass and save a good card. Pass for now.
tutorial-pair = You passed, so I win the trick and may lead anything. I lead a pair, **5♦ 5♠**. Only a higher pair beats it.
tutorial-lead = I pass, so the lead is yours. Careful: nobody may go out on 2♠ alone. Which play comes first?
tutorial-five = Nothing beats 2♠, so you lead again. Five cards make the big plays: straight < flush < full house < four of a kind < straight flush. Go out!
tutorial-stranded = That would leave you with only 2♠, and you could not win with it.
tutorial-try-again = ❌ { $why } Try again.
tutorial-done = 🏆 **You win!** I still hold { $cards }, so I would pay you { $count } chips: the stake for each card. Now try a real deal, with `/daidi start computers:3`.
