## The Rules page, and the host's editor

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
rules-paying = The others pay the winner their loss: the stake for each card that they still hold.
rules-house = { $name } rules. Unlike classic: { $changes }.
rules-house-listed = { $name } rules. Unlike classic:
rules-choose-preset = Choose a preset
rules-choose-setting = Change one setting
rules-comma = { ", " }
rules-list = { $items }, { $last }
rules-semicolon = { "; " }
rules-name = { $name } rules
rules-paying-everyone = Each hand loses the stake for each card that it still holds.
rules-play-on = The deal goes on until only one player holds cards. If nobody beats the play that someone went out with, the next player leads.
rules-paying-places = The first player out wins. Each other player pays the winner their loss: the stake for each player who went out before them.
rules-paying-places-everyone = The first player out wins. Each other player loses the stake for each player who went out before them.
rules-penalty = A big hand loses more: { $steps }.
rules-line = **{ $name }**: { $rule }.
rules-choose-steps = Or pick up to 3 steps
rules-tap-suits = For any order, tap the suits from low to high. Now: { $suits }
rules-no-effect = Playing on for places, penalties, doublings, carelessness and dragons have no effect.
rules-step = From { $cards } cards

## Presets, settings and values. Players may type these names, so each is in
## engine/daidi/rule_words.py too.

preset-own = House
preset-saved = { $name }
preset-classic = Classic
preset-hong-kong = Hong Kong
preset-taiwan = Taiwan
preset-pusoy-dos = Pusoy Dos
preset-capsa = Capsa
preset-taiwan-online = Taiwan online
setting-suits = Suit order
setting-straights = Straights
setting-flush = Flushes
setting-same-kind = Same kind
setting-bombs = Bombs
setting-triples = Triples
setting-lock-out = Lock-out
setting-last-card = Last card
setting-two-of-spades = Two of spades
setting-draw-on-pass = Draw on pass
setting-hand-size = Hand size
setting-penalty = Penalty
setting-winner-leads = Winner leads
setting-twos-held = Twos held
setting-two-finish = Finish on a 2
setting-careless-pays = Careless pays
setting-pays = Who is paid
setting-dragon = Dragon
setting-spare-card = Spare card
setting-redeal = Redeal
setting-play-on = Play on
setting-value = { $value ->
    [on] on
    [off] off
    [in_order] in order
    [poker] poker
    [hong_kong] { preset-hong-kong }
    [taiwan] { preset-taiwan }
    [all] all
    [top_card] top card
    [suit] suit
    [flat] flat
    [double_at_10] 10/13
    [double_at_8] 8/10/13
    [winner] winner
    [everyone] everyone
   *[other] { $value }
}

## Each value of each house rule, in at most 80 characters. These appear on the table, so they
## must not write a card as a rank and a suit symbol.

rule-suits = suits rise { $suits }
rule-straights-in-order = straights from 34567 to JQKA2
rule-straights-poker = straights from A2345 to 10JQKA
rule-straights-hong-kong = A2345 is the top straight, then 23456; no JQKA2
rule-straights-taiwan = A2345 is the lowest straight, 23456 the top; no JQKA2
rule-straights-all = straights from A2345 to JQKA2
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
rule-penalty-steps = pay { $steps }
rule-penalty-step = ×{ $times } from { $cards } cards
rule-winner-leads-off = the lowest card opens every deal
rule-winner-leads-on = the winner leads the next deal
rule-twos-held-off = a 2 left in hand costs no extra
rule-twos-held-on = each 2 left in hand doubles the loss
rule-two-finish-off = going out with a 2 wins no extra
rule-two-finish-on = going out with a 2 doubles every loss
rule-careless-pays-off = nobody pays for letting the next player out
rule-careless-pays-on = let the next player out by saving your highest single, and you pay for all
rule-pays-winner = only the winner is paid
rule-pays-everyone = each two players settle the difference of their losses
rule-dragon-off = no dragons
rule-dragon-on = a hand of 13 cards, all of different ranks, wins at once
rule-spare-card-off = with three players, the spare card stays in the pile
rule-spare-card-on = with three hands of 17, the lowest card's holder gets the spare
rule-redeal-off = every hand is played as dealt
rule-redeal-on = a hand with no ace, no 2 and at most two of J, Q and K means a fresh deal
rule-play-on-off = the first player out ends the deal
rule-play-on-on = play on for places; each player out before you costs one stake
