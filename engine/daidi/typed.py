"""Cards as people type them: `3d`, `♦3`, `three of diamonds`, `方塊3`, `77`, `pair of 7s`."""

from __future__ import annotations

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from engine.daidi.cards import DECK, PASS, Card, Cards
from engine.daidi.plays import Kind, Play
from engine.daidi.position import View
from engine.daidi.vocabulary import PASSES, PLURAL, S_AFTER_RANK, Link, Rank, Suit, chunks, plainer
from engine.keyboard import plain
from engine.phrase import Refusal, Typed

# Autocomplete names a play after this, and Discord may send the whole label back.
ASIDE = "·"

_IMPLIED = {Link.TO: Kind.STRAIGHT, Link.OVER: Kind.FULL_HOUSE}
_OF_ONE_RANK = (Kind.PAIR, Kind.TRIPLE, Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND)


class Wish(NamedTuple):
    """One card that was asked for. Its rank or its suit may have been left open."""

    rank: int | None
    suit: int | None

    def fits(self, card: Card) -> bool:
        return self.rank in (None, card.rank) and self.suit in (None, card.suit)


class Request(NamedTuple):
    """`or_three` lets a triple answer "kings". When `topped`, the last wish is the top card."""

    wishes: tuple[Wish, ...]
    kind: Kind | None = None
    or_three: bool = False
    topped: bool = False

    def pick(self, cards: Cards) -> Cards | None:
        """A different one of these cards for each wish, the highest that will do."""
        picked: list[Card] = []
        for wish in sorted(self.wishes, key=lambda wish: (wish.rank is None, wish.suit is None)):
            fitting = [card for card in cards if wish.fits(card) and card not in picked]
            if not fitting:
                return None
            picked.append(fitting[-1])
        return tuple(picked)

    def begins(self, play: Play) -> bool:
        """Whether this could be the start of a request for that play."""
        return self.kind in (None, play.kind) and self.pick(play.cards) is not None

    def names(self, play: Play) -> bool:
        if self.topped and not self.wishes[-1].fits(play.cards[-1]):
            return False
        if self.or_three and play.kind == Kind.TRIPLE:
            return self.begins(play)
        if self.kind is None or len(self.wishes) >= len(play.cards):
            return len(self.wishes) == len(play.cards) and self.begins(play)
        if self.kind in (Kind.FULL_HOUSE, Kind.FOUR_OF_A_KIND) and self.wishes:
            [(deciding, _)] = Counter(card.rank for card in play.cards).most_common(1)
            return self.wishes[0].rank in (None, deciding) and self.begins(play)
        return self.begins(play)


def meanings(text: str, view: View) -> list[Cards]:
    """The legal moves that fit the text, or else the nearest illegal one, for the rules to refuse.

    Raises Refusal if the text names no cards of this hand.
    """
    if _bare(text) in PASSES:
        return [PASS]
    request = read_request(text)
    exact = [DECK[4 * r + s] for r, s in request.wishes if r is not None and s is not None]
    if len(exact) == len(request.wishes) >= _size(request.kind):
        return [tuple(exact)]
    if legal := [play.cards for play in view.plays() if request.names(play)]:
        return legal
    ranking = view.position.rules.ranking
    if held := [play.cards for play in ranking.plays(view.hand) if request.names(play)]:
        return [held[-1]]
    picked = request.pick(view.hand)
    if picked and len(picked) >= _size(request.kind) and not ranking.judge(ranking.sort(picked)):
        return [picked]
    raise Refusal("no-such-cards", text=Typed(text.strip()[:40]))


def read_request(text: str) -> Request:
    text = plainer(_bare(text))
    words = [word for chunk in chunks(text) for word in chunk]
    kinds = [word for word in words if isinstance(word, Kind)]
    kinds += [kind for link, kind in _IMPLIED.items() if link in words]
    kind, wishes = next(iter(kinds), None), _wishes(text)
    if not wishes and kind is None:
        raise Refusal("no-cards")
    if PLURAL.fullmatch(text):
        return Request(wishes * 2, or_three=True)
    if kind in _OF_ONE_RANK and len(wishes) < _size(kind):
        # In "pair of 7s" the s is a plural, not a suit.
        wishes = _wishes(S_AFTER_RANK.sub("", text))
    return Request(wishes, kind, topped=Link.HIGH in words and bool(wishes))


def _bare(text: str) -> str:
    """Without the marks around it, which would hide that "kings" or "pass" is all there is."""
    return plain(text).partition(ASIDE)[0].strip(" ,.;'\"`()[]*")


def _size(kind: Kind | None) -> int:
    return 1 if kind is None else kind.value if kind <= Kind.TRIPLE else 5


def _wishes(text: str) -> tuple[Wish, ...]:
    """`3d` and `d3` each stand alone. Loose words, as in `3 d 4 c`, are read in a run."""
    parts = [[word for word in chunk if isinstance(word, Rank | Suit)] for chunk in chunks(text)]
    wishes: list[Wish] = []
    for whole, run in groupby(filter(None, parts), lambda part: len(set(map(type, part))) > 1):
        for words in run if whole else [[word for part in run for word in part]]:
            wishes += _paired(words)
    return tuple(wishes)


def _paired(words: list[Rank | Suit]) -> list[Wish]:
    """Each word of the sort that comes first goes with those that follow it: `3ds`, `♠345`."""
    groups: list[list[int]] = []
    for word in words:
        if type(word) is type(words[0]):
            groups.append([word])
        else:
            groups[-1].append(word)
    pairs = [(lead, other) for lead, *rest in groups for other in rest or [None]]  # type: ignore[list-item]
    return [Wish(*pair) if type(words[0]) is Rank else Wish(*pair[::-1]) for pair in pairs]
