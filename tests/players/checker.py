"""What each reason claims, checked by brute force on the deal itself.

It shares no code with the advice: it imports nothing, and asks the deal only to referee moves.
"""

from functools import cache
from itertools import combinations

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
MOST_SOLVED = 11


class TooLong(Exception):
    """This claim would take too long to check."""


def winning_moves(deal):
    """With two seats that hold cards and no pile, by trying everything."""

    @cache
    def wins(position, hands):
        now = deal._replace(position=position, hands=hands)
        return any(wins_by(now, move) for move in now.view(position.turn).legal())

    def wins_by(now, move):
        after = now.play(now.position.turn, move)
        if after.outcome:
            return True
        next_wins = wins(after.position._replace(history=()), after.hands)
        return next_wins == (after.position.turn == now.position.turn)

    return [move for move in deal.view(deal.position.turn).legal() if wins_by(deal, move)]


class Checker:
    """A method for each key in daidi_advice.ftl, given the move and the sentence's details."""

    def __init__(self, deal):
        self.deal, self.seat, self.rules = deal, deal.position.turn, deal.position.rules
        self.hand = set(deal.hands[self.seat])
        self.legal = [set(move) for move in deal.view(self.seat).legal()]
        self.rivals = [len(hand) for hand in deal.hands if hand and set(hand) != self.hand]
        self.place = 1 + deal.hands.count(())
        played = {card for turn in deal.position.history for card in turn.cards}
        every = (type(min(self.hand))(number) for number in range(52))
        self.unseen = set(every) - played - self.hand

    def holds(self, phrase, move, other=None):
        details = {**phrase.details, "other": set(other or ())}
        claim = getattr(self, phrase.key.replace("-", "_"))
        wanted = claim.__code__.co_varnames[2 : claim.__code__.co_argcount]
        return claim(set(move), *[details[name] for name in wanted])

    def height(self, card):
        return card // 4, self.rules.suits.index("DCHS"[card % 4])

    def judge(self, cards):
        return self.rules.ranking.judge(tuple(cards))

    def named(self, text):
        return {card for card in self.hand if str(card) in text.split()}

    def plays_in(self, cards, sizes=(1, 2, 3, 5)):
        if 5 in sizes and len(cards) > 17:
            raise TooLong
        return [set(some) for n in sizes for some in combinations(cards, n) if self.judge(some)]

    def breaks(self, move):
        sets = self.plays_in(self.hand, (2, 3))
        if any(move & cards and cards - move for cards in sets):
            return True
        return any(move & cards and cards - move for cards in self.plays_in(self.hand, (5,)))

    def higher(self, card):
        return sum(self.height(other) > self.height(card) for other in self.unseen)

    def fewest_plays(self, cards):
        plays, left, turns = self.plays_in(cards), {frozenset(cards)}, 0
        while frozenset() not in left:
            turns += 1
            left = {rest - play for rest in left for play in plays if min(rest) in play <= rest}
        return turns

    def beaten_by_unseen(self, move):
        sizes = {len(move), 5} if self.rules.bombs else {len(move)}
        others = self.plays_in(self.unseen, sizes)
        return any(self.rules.beats(self.judge(other), self.judge(move)) for other in others)

    def after_all_pass(self, deal, move):
        """The deal when this seat leads again, or None if anybody could do other than pass."""
        deal = deal.play(self.seat, tuple(move))
        while deal.position.turn != self.seat and deal.hands[self.seat]:
            if deal.legal(deal.position.turn) != ["pass"]:
                return None
            deal = deal.play(deal.position.turn, ())
        return deal

    def runs_out(self, deal, move):
        if not move or (deal := self.after_all_pass(deal, move)) is None:
            return False
        moves = deal.view(self.seat).legal()[::-1]
        return not deal.hands[self.seat] or any(self.runs_out(deal, later) for later in moves)

    def forces_win(self, move):
        assert self.rivals == [len(self.unseen)]
        if len(self.hand) + len(self.unseen) > MOST_SOLVED:
            raise TooLong
        return move in map(set, winning_moves(self.deal))

    def is_lowest(self, move, moves):
        alike = [self.judge(other).strength for other in moves if len(other) == len(move)]
        return self.judge(move).strength == min(alike)

    def is_all_of(self, move, rank):
        return move == {card for card in self.hand if RANKS[card // 4] == rank}

    def hint_none(self, move):
        return True

    def hint_go_out(self, move):
        return move == self.hand and self.place == 1

    def hint_go_out_place(self, move, place):
        return move == self.hand and self.place == place.details["place"]

    def hint_only(self, move):
        return self.legal == [move]

    def hint_sure(self, move):
        return self.runs_out(self.deal, move)

    def hint_forces_win(self, move):
        return self.forces_win(move) and self.place == 1

    def hint_forces_win_place(self, move, place):
        return self.forces_win(move) and self.place == place.details["place"]

    def hint_unbeatable(self, move):
        after = self.after_all_pass(self.deal, move)
        return after is not None and after.position.turn == self.seat

    def hint_too_many(self, move, held):
        return held in self.rivals and held < len(move)

    def hint_block(self, move):
        return 1 in self.rivals and move == {max(self.hand, key=self.height)}

    def hint_few_above(self, move, higher):
        return [self.higher(card) for card in move] == [higher]

    def hint_few_plays(self, move, plays):
        return self.fewest_plays(self.hand - move) == plays

    def hint_five(self, move):
        return len(move) == 5

    def hint_low(self, move, size):
        tidy = [other for other in self.legal if len(other) == size and not self.breaks(other)]
        return move in tidy and self.is_lowest(move, tidy)

    def hint_tidy(self, move):
        return not self.breaks(move)

    def hint_lowest(self, move, size):
        return len(move) == size and self.is_lowest(move, self.legal)

    def hint_whole_rank(self, move, rank):
        return self.is_all_of(move, rank)

    def hint_keeps_top(self, move, card):
        [kept] = self.named(card)
        return kept not in move and not self.higher(kept)

    def hint_lone(self, move, rank):
        return len(move) == 1 and self.is_all_of(move, rank)

    def hint_no_play(self, move):
        return not any(self.legal)

    def hint_two_of_spades(self, move):
        return all(self.rather_strands(move, play) for play in self.legal if play)

    def hint_save(self, move):
        return all({"A", "2"} & {RANKS[card // 4] for card in play} for play in self.legal if play)

    def hint_keep_together(self, move):
        return all(self.breaks(play) for play in self.legal if play)

    def rather_strands(self, move, other):
        return self.rules.two_of_spades and self.hand - other == {51} != self.hand - move

    def rather_forces_win(self, move, other):
        return self.hint_forces_win(move) and not self.forces_win(other)

    def rather_forces_win_place(self, move, other, place):
        return self.hint_forces_win_place(move, place) and not self.forces_win(other)

    def rather_careless(self, move, other):
        next_hand = self.deal.hands[(self.seat + 1) % self.deal.seats]
        highest = {max(self.hand, key=self.height)}
        held_back = [len(cards) < 2 and cards != highest for cards in (move, other)]
        bound = self.rules.careless_pays and len(next_hand) == 1 and highest in self.legal
        return bound and held_back == [False, True]

    def rather_too_many(self, move, other, held):
        return self.hint_too_many(move, held) and 0 < len(other) <= held

    def rather_unbeatable(self, move, other):
        return self.beaten_by_unseen(other) and not self.beaten_by_unseen(move)

    def rather_fewer_plays(self, move, other, plays, others):
        needed = self.fewest_plays(self.hand - move), self.fewest_plays(self.hand - other)
        return needed == (plays, others) and plays < others

    def rather_together(self, move, other, cards):
        cards = self.named(cards)
        whole = cards <= move or not cards & move
        return self.judge(cards) and whole and cards & other and cards - other

    def rather_more(self, move, other, more):
        return len(move) - len(other) == more > 0

    def rather_keeps(self, move, other, card):
        return self.named(card) & other - move

    def rather_higher(self, move, other, higher, others):
        return [*map(self.higher, [*move, *other])] == [higher, others] and higher < others

    def rather_sheds(self, move, other, card):
        return self.named(card) & move - other
