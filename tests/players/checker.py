"""What each reason claims, checked by brute force on the deal itself.

It shares no code with the advice: it imports none of ours, and asks the deal only to referee moves.
Of a trial it takes only the cards and the moves, which it plays again to get its own figures.
"""

from collections import namedtuple
from functools import cache, cached_property
from itertools import combinations, pairwise

RANKS = ["3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A", "2"]
TWO_OF_SPADES = 51
# Sentences that call two moves about equal, and those that claim nothing that could be checked.
EQUAL = {"odds-as-sure", "odds-both-win", "odds-both-win-place", "odds-close", "odds-close-still"}
UNSURE = {"rather-judgement", "odds-behind"}
# Each has a form that ends in "-place", for when the winner is already out.
FOR_A_PLACE = {"hint-go-out", "rather-go-out", "odds-worked", "odds-wins"}
FOR_A_PLACE |= {"odds-only-win", "odds-both-win", "odds-sure-win"}

# `line` has each of the seat's plays, and whether the seat led next with no other play between.
Run = namedtuple("Run", "line won chips")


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


def sentences(reason):
    if reason.key == "hint-and":
        return [*sentences(reason.details["first"]), *sentences(reason.details["second"])]
    return [reason]


def subsets(cards, sizes):
    return (frozenset(some) for size in sizes for some in combinations(cards, size))


class Checker:
    """Judges reasons for the seat on turn. `effort` caps the positions and sets that it tries."""

    def __init__(self, deal, effort=10_000):
        self.deal, self.seat, self.rules = deal, deal.position.turn, deal.position.rules
        self.hand, self.effort = frozenset(deal.hands[self.seat]), effort
        self.legal = [frozenset(move) for move in deal.view(self.seat).legal()]
        self.place = 1 + deal.hands.count(())
        played = {card for turn in deal.position.history for card in turn.cards}
        self.deck = sorted(map(type(min(self.hand)), range(52)), key=self.height)
        self.unseen = frozenset(self.deck) - played - self.hand
        self.plays_in, self.solved = cache(self.plays_in), {}

    def alternative(self, reason):
        """The one other legal move that the reason names, or None."""
        names = [each.details["other"] for each in sentences(reason) if "other" in each.details]
        moves = {
            self.named(name) if isinstance(name, str) else frozenset()
            for name in names
            if isinstance(name, str) or name.key == "rather-a-pass"
        }
        return moves.pop() if len(moves) == 1 and moves <= set(self.legal) else None

    def verdict(self, reason, move, trial=None):
        """One of `forced`, `contrast` and `equal`, which pass, or `unsure`, `idle` and `false`.

        A reason is idle if it names no alternative, or has a sentence that is as true of that.
        `trial` gives the one that the reason rests on, from the alternative.
        """
        move, other, said = frozenset(move), self.alternative(reason), sentences(reason)
        if self.legal == [move]:
            true = all(Claims(self, move, None, None).hold(each) for each in said)
            return "forced" if true else "false"
        if other is None or other == move:
            return "idle"
        runs = cache(lambda: self.replayed(trial(tuple(sorted(other, key=self.height)))))
        claims, swapped = (
            Claims(self, move, other, runs),
            Claims(self, other, move, lambda: runs()[::-1]),
        )
        if not all(claims.hold(each, said) for each in said):
            return "false"
        keys = {each.key for each in said}
        if keys & EQUAL:
            return "equal"
        if idle := [each for each in said if each.key not in UNSURE and swapped.hold(each, said)]:
            # This one says itself that it may be true of the other move too.
            return "unsure" if idle[0].key.startswith("odds-sure-win") else "idle"
        return "unsure" if keys & UNSURE else "contrast"

    def height(self, card):
        return card // 4, self.rules.suits.index("DCHS"[card % 4])

    def judge(self, cards):
        return self.rules.ranking.judge(tuple(cards))

    def named(self, text):
        """Only the seat's own cards may be named."""
        faces = {str(card): card for card in self.hand}
        return frozenset(faces[face] for face in text.split())

    def plays_in(self, cards, sizes=(1, 2, 3, 5)):
        if 5 in sizes and len(cards) ** 5 > 200 * self.effort:
            raise TooLong
        return [some for some in subsets(cards, sizes) if self.judge(some)]

    def after(self, move):
        return self.deal.play(self.seat, tuple(move))

    def answerers(self, position):
        """The card counts of the rivals who get a turn at the trick, if each of them passes."""
        counts = []
        while position.to_beat and position.turn not in (self.seat, None):
            counts.append(position.counts[position.turn])
            position = position.after(None)
        return counts

    def answers(self, play, position):
        """The plays that beat this one, and that some rival with a turn at the trick might hold."""
        longest, play = max(self.answerers(position), default=0), self.judge(play)
        barred = {TWO_OF_SPADES} if longest == 1 and self.rules.two_of_spades else set()
        sizes = sorted({len(play.cards), 5 if self.rules.bombs else len(play.cards)})
        for tried, cards in enumerate(
            subsets(self.unseen - barred, [n for n in sizes if n <= longest])
        ):
            if tried > self.effort:
                raise TooLong
            if (answer := self.judge(cards)) and self.rules.beats(answer, play):
                yield cards

    def unbeatable(self, play, position):
        return bool(play) and not any(self.answers(play, position))

    def runs_out(self, deal, plays):
        """Whether these plays go out in this order with no rival able to do other than pass."""
        for play in plays:
            if play not in map(frozenset, deal.view(self.seat).legal()):
                return False
            deal = deal.play(self.seat, tuple(play))
            if not deal.hands[self.seat]:
                return True
            if not self.unbeatable(play, deal.position):
                return False
            while deal.position.turn != self.seat:
                deal = deal.play(deal.position.turn, ())
        return False

    def has_sure_way(self, line):
        rest = self.hand.difference(*line)
        if not rest:
            return self.runs_out(self.deal, line)
        if not self.unbeatable(line[-1], self.after(line[0]).position):
            return False
        return any(self.has_sure_way([*line, play]) for play in self.plays_in(rest)[::-1])

    def fewest_plays(self, cards):
        plays, left, turns = self.plays_in(cards), {frozenset(cards)}, 0
        while frozenset() not in left:
            turns += 1
            left = {rest - play for rest in left for play in plays if min(rest) in play <= rest}
        return turns

    def forces_win(self, move):
        """By a plain search of the two hands, which a test holds against `winning_moves`."""
        assert {frozenset(hand) for hand in self.deal.hands if hand} == {self.hand, self.unseen}
        own, rival = (self.plays_in(cards)[::-1] for cards in (self.hand, self.unseen))
        judged = {play: self.judge(play) for play in (*own, *rival)}

        def wins(hand, other, facing, plays, others):
            if (key := (hand, other, facing and facing[1:])) not in self.solved:
                if len(self.solved) > self.effort:
                    raise TooLong
                plays = [play for play in plays if play <= hand]
                self.solved[key] = any(
                    play == hand or not wins(other, hand - play, judged.get(play), others, plays)
                    for play in options(hand, other, facing, plays)
                )
            return self.solved[key]

        def options(hand, other, facing, plays):
            if self.rules.two_of_spades and hand == {TWO_OF_SPADES}:
                return []
            legal = [play for play in plays if not facing or self.rules.beats(judged[play], facing)]
            highest = {max(hand, key=self.height)}
            if self.rules.last_card and len(other) == 1:
                legal = [play for play in legal if len(play) > 1 or play == highest]
                if highest in legal:
                    return legal
            return [*legal, frozenset()] if facing else legal

        rest = self.hand - move
        return not rest or not wins(self.unseen, rest, judged.get(move), rival, own)

    def replayed(self, trial):
        """The runs of each move, after checking that their cards could lie so."""
        deals = []
        for hands, pile in zip(*(rows.tolist() for rows in trial.layouts), strict=True):
            hands, pile = tuple(map(self.cards_of, hands)), [self.cards_of(bit)[0] for bit in pile]
            hidden = [card for cards in (*hands, pile) for card in cards if card not in self.hand]
            assert set(hands[self.seat]) == self.hand and set(hidden) <= self.unseen
            assert len(set(hidden)) == len(hidden)
            assert tuple(map(len, hands)) == self.deal.position.counts
            layout = self.deal.layout._replace(pile=tuple(pile[::-1]))
            deals.append(self.deal._replace(hands=hands, layout=layout))
        return [
            [self.run(deal, run.moves) for deal, run in zip(deals, runs, strict=True)]
            for runs in (trial.runs, trial.other_runs)
        ]

    def cards_of(self, bits):
        return tuple(card for place, card in enumerate(self.deck) if bits >> place & 1)

    def run(self, deal, moves):
        line = []
        for move in moves:
            if deal.position.turn == self.seat:
                led = deal.position.to_beat is None
                if line and led and line[-1][0]:
                    line[-1][1] = True
                line.append([frozenset(move), False])
            deal = deal.play(deal.position.turn, move)
        assert deal.outcome or not deal.hands[self.seat]
        while (turn := deal.position.turn) is not None:
            deal = deal.play(turn, deal.view(turn).legal()[0])
        won = deal.position.out[self.place - 1] == self.seat
        return Run(line, won, deal.outcome.scores[self.seat])


class Claims:
    """A method for each sentence in daidi_advice.ftl, given its details: is it true of the move?"""

    def __init__(self, checker, move, other, runs):
        self.checker, self.move, self.other, self._runs = checker, move, other, runs
        self.hand, self.rules, self.named = checker.hand, checker.rules, checker.named
        self.rest = self.hand - move

    def hold(self, sentence, reason=()):
        self.reason = reason
        place = sentence.details.get("place")
        key, place = sentence.key.removesuffix("-place"), place.details["place"] if place else 1
        if key in FOR_A_PLACE and place != self.checker.place:
            return False
        claim = getattr(self, key.replace("-", "_"))
        wanted = claim.__code__.co_varnames[1 : claim.__code__.co_argcount]
        return bool(claim(*[sentence.details[name] for name in wanted]))

    @cached_property
    def runs(self):
        runs, others = self._runs()
        assert {run.line[0][0] for run in runs} == {self.move}
        assert {run.line[0][0] for run in others} == {self.other}
        return runs

    @cached_property
    def of_other(self):
        return Claims(self.checker, self.other, self.move, lambda: self._runs()[::-1])

    @cached_property
    def position(self):
        return self.checker.after(self.move).position

    def listed(self, text):
        return [self.named(play) for play in text.split("→")]

    def higher(self, card):
        height = self.checker.height
        return {other for other in self.checker.unseen if height(other) > height(card)}

    def is_winner(self, card):
        return len(self.higher(card)) <= len(self.checker.unseen) / 4

    def holds(self):
        return self.checker.unbeatable(self.move, self.position)

    def share_held(self):
        return sum(run.line[0][1] for run in self.runs) / len(self.runs)

    def wins(self):
        return sum(run.won for run in self.runs)

    def gain(self):
        return sum(run.chips for run in self.runs) / len(self.runs) - sum(
            run.chips for run in self.of_other.runs
        ) / len(self.runs)

    def went_out_by(self, plays, winner=None):
        """In how many runs these were all of the later plays of a win, and the `winner` held."""
        lines = [[run.line[0], *(s for s in run.line[1:] if s[0])] for run in self.runs if run.won]
        return sum(
            [cards for cards, _ in line[1:]] == plays and (not winner or [winner, True] in line)
            for line in lines
        )

    def is_way_out(self, plays, winner=None):
        whole = frozenset().union(*plays) == self.rest
        return whole and self.went_out_by(plays, winner) >= len(self.runs) / 4

    def led_after(self, winner, lead):
        return sum(
            any(one == [winner, True] and then[0] == lead for one, then in pairwise(run.line))
            for run in self.runs
        )

    def takes_apart(self, cards):
        return self.checker.judge(cards) and cards & self.move and cards - self.move

    def plays_needed(self):
        return self.checker.fewest_plays(self.rest)

    def gives_the_lead(self):
        over = self.position.to_beat is None and self.position.turn != self.checker.seat
        return not self.move and over

    def outs(self):
        facing = self.position.to_beat
        if not facing or len(facing.cards) > 1 or 1 not in self.checker.answerers(self.position):
            return None
        return len(
            self.higher(facing.cards[0]) - ({TWO_OF_SPADES} if self.rules.two_of_spades else set())
        )

    def covers(self):
        alike = self.checker.plays_in(self.rest, (len(self.move),))
        return [play for play in alike if self.checker.unbeatable(play, self.position)]

    def unpaired(self):
        ranks = [RANKS[card // 4] for card in self.rest]
        return sum(ranks.count(rank) == 1 for rank in RANKS[:-2])

    def is_careless(self):
        deal, highest = self.checker.deal, {max(self.hand, key=self.checker.height)}
        next_hand = deal.hands[(self.checker.seat + 1) % deal.seats]
        bound = self.rules.careless_pays and len(next_hand) == 1 and highest in self.checker.legal
        return bound and len(self.move) < 2 and self.move != highest

    def hint_go_out(self):
        return not self.rest

    def hint_only(self):
        return self.checker.legal == [self.move]

    def hint_no_play(self):
        return not any(self.checker.legal)

    def then_sure(self):
        return self.move and self.checker.has_sure_way([self.move])

    def then_sure_with(self, then):
        return self.move and self.checker.runs_out(
            self.checker.deal, [self.move, *self.listed(then)]
        )

    def then_lead(self, then):
        lead = self.named(then)
        return lead <= self.rest and self.led_after(self.move, lead) >= len(self.runs) * 0.4

    def plan_out(self, then):
        return self.is_way_out(self.listed(then))

    def plan_trick_out(self, then):
        return self.move and self.is_way_out(self.listed(then), self.move)

    def plan_lead_out(self, winner, then):
        return self.is_way_out([self.named(winner), *self.listed(then)], self.named(winner))

    def plan_lead(self, winner, then):
        winner, lead = self.named(winner), self.named(then)
        return winner | lead <= self.rest and self.led_after(winner, lead) >= len(self.runs) * 0.4

    def rather_go_out(self):
        return not self.rest

    def rather_strands(self):
        stranded = self.of_other.rest == {TWO_OF_SPADES} != self.rest
        return self.rules.two_of_spades and self.other and stranded

    def rather_careless(self):
        return self.of_other.is_careless() and not self.is_careless()

    def rather_lead(self):
        return self.holds() and not self.of_other.holds()

    def rather_likely_lead(self):
        return self.share_held() > 0.6 and self.of_other.share_held() < 0.4

    def rather_too_many(self, held):
        fits = 0 < len(self.other) <= held < len(self.move)
        return fits and held in self.checker.answerers(self.position)

    def rather_block(self, outs, others):
        return (self.outs(), self.of_other.outs()) == (outs, others) and outs < others

    def rather_stop(self, held):
        before = self.checker.deal.position
        return not self.other and before.counts[before.played_by] == held

    def rather_twos(self):
        own, others = (sum(card >= 48 for card in rest) for rest in (self.rest, self.of_other.rest))
        return self.rules.twos_held and own < others

    def rather_penalty(self, left):
        others = self.of_other.position.counts[self.checker.seat]
        return len(self.rest) == left and any(left < step <= others for step in self.rules.steps)

    def rather_together(self, cards):
        return self.named(cards) <= self.rest and self.of_other.takes_apart(self.named(cards))

    def rather_fewer_plays(self, plays, others):
        return (self.plays_needed(), self.of_other.plays_needed()) == (
            plays,
            others,
        ) and plays < others

    def rather_saves(self, higher):
        if len(self.other) != 1 or self.other & self.move:
            return False
        [card] = self.other
        lower = all(self.checker.height(own) < self.checker.height(card) for own in self.move)
        return len(self.higher(card)) == higher and self.is_winner(card) and lower

    def rather_spends(self, card):
        [card] = self.named(card)
        return card in self.other - self.move and self.is_winner(card)

    def rather_split(self, cards):
        return self.takes_apart(self.named(cards)) and self.of_other.gives_the_lead()

    def rather_spare(self, size):
        if self.other or len(self.move) != size:
            return False
        return not any(map(self.takes_apart, self.checker.plays_in(self.hand)))

    def rather_chance(self, higher):
        counts = [len(self.higher(card)) for card in self.move if self.is_winner(card)]
        return not self.other and len(self.move) == 1 and counts == [higher]

    def rather_free(self, cards):
        splits = not self.other and self.takes_apart(self.named(cards))
        return splits and self.plays_needed() <= self.of_other.plays_needed()

    def rather_wait(self):
        return not self.move and self.of_other.share_held() < 0.4

    def rather_contest(self):
        return self.of_other.gives_the_lead()

    def rather_draws(self):
        return self.of_other.position.counts[self.checker.seat] > len(self.hand)

    def rather_covered(self, cards):
        bare = not self.of_other.holds() and not self.of_other.covers()
        return self.named(cards) in self.covers() and not self.holds() and bare

    def rather_unpaired(self, lone, others):
        return (self.unpaired(), self.of_other.unpaired()) == (lone, others) and lone < others

    def rather_weaker(self):
        plays = map(self.checker.judge, (self.other, self.move))
        return len(self.move) == len(self.other) and self.rules.beats(*plays)

    def rather_harder(self):
        own, others = (
            len(list(self.checker.answers(each.move, each.position)))
            for each in (self, self.of_other)
        )
        return len(self.move) == len(self.other) and own < others

    def rather_more(self, more):
        return len(self.move) - len(self.other) == more > 0

    def rather_cut_loss(self, more):
        counts = self.checker.deal.position.counts
        near = any(0 < held <= 3 for seat, held in enumerate(counts) if seat != self.checker.seat)
        return near and not self.rules.play_on and self.rather_more(more)

    def rather_lowest(self, card):
        [card] = self.named(card)
        return card == min(self.hand, key=self.checker.height) and card in self.move - self.other

    def rather_low_first(self, card):
        [card] = self.named(card)
        return card == max(self.move | self.other, key=self.checker.height) and card in self.rest

    def rather_higher(self, higher, others):
        counts = [len(self.higher(card)) for card in (*self.move, *self.other)]
        return counts == [higher, others] and higher < others

    def rather_judgement(self):
        return True

    def odds_as_sure(self):
        return not self.of_other.rest or self.of_other.then_sure()

    def odds_only_win(self):
        return self.checker.forces_win(self.move) and not self.checker.forces_win(self.other)

    def odds_both_win(self):
        return self.checker.forces_win(self.move) and self.checker.forces_win(self.other)

    def odds_sure_win(self):
        return self.checker.forces_win(self.move)

    def odds_worked(self, worked, runs, others):
        plan = self.reason[0].details
        winner = self.named(plan["winner"]) if "winner" in plan else None
        plays = [*filter(None, [winner]), *self.listed(plan["then"])]
        if self.reason[0].key == "plan-trick-out":
            winner = self.move
        counted = self.went_out_by(plays, winner), len(self.runs), self.of_other.wins()
        return counted == (worked, runs, others) and worked > others

    def odds_wins(self, wins, runs, others):
        counted = self.wins(), len(self.runs), self.of_other.wins()
        return counted == (wins, runs, others) and wins > others

    def odds_chips(self, chips):
        return self.gain() > 0 and abs(self.gain() - float(chips.replace(",", ""))) < 0.051

    def odds_seldom(self):
        plan = [self.named(self.reason[0].details[name]) for name in ("winner", "then")]
        return self.of_other.led_after(*plan) <= self.led_after(*plan) / 2 > 0

    def odds_close(self):
        apart = abs(self.wins() - self.of_other.wins()) / len(self.runs)
        return abs(self.gain()) <= self.checker.deal.position.stake and apart < 1 / 8

    odds_close_still = odds_close

    def odds_behind(self):
        return self.gain() < 0
