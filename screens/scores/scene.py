"""What the panels about scores have in common: whose books, who is reading, and in what words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from data.games import GAMES
from data.scores.standings import played_for_chips
from data.servers import Server
from engine.phrase import Typed
from engine.result import Result
from screens.panel import Button, Style
from screens.reader import Reader
from screens.scores.buttons import WORLD
from screens.text import chips, distinct
from service.books import Visitor
from service.scores import Names, Page

_MOST_SEATS = max(game.max_seats for game in GAMES.values())


class ScoreScene(Reader, frozen=True, kw_only=True):
    visitor: Visitor
    server: Server

    def target(self, prefix: str, *parts: object) -> str:
        """A custom id that leads back to these books."""
        return ":".join(map(str, (WORLD + prefix if self.visitor.in_world else prefix, *parts)))

    def title(self, text: str) -> str:
        return f"### {self.words('board-world', title=text) if self.visitor.in_world else text}"

    def names(self, stored: Names, order: Iterable[int] = ()) -> dict[int, Typed]:
        """Names to show together. Not mentions, which turn into numbers once someone has left."""
        ids = list(order) or sorted(stored)
        computers = (self.labels("computer-name", number=n + 1) for n in range(_MOST_SEATS))
        nameless = self.labels("erased-name")
        shown = distinct([*map(stored.__getitem__, ids), *computers], nameless)
        names = dict(zip(ids, shown, strict=False))
        # A place in the list differs from panel to panel. Our id does not, but it would let
        # someone who knows it from a server see through an alias.
        for player in () if self.visitor.in_world else ids:
            if (plain := distinct([stored[player]], nameless)[0]) != names[player]:
                names[player] = Typed(f"{plain} #{player}")
        return names

    def seat_names(self, result: Result, names: Mapping[int, Typed]) -> list[Typed]:
        if self.visitor.in_world:
            names = self.names({who: result.seats[n].name for n, who in result.people.items()})
        return [
            Typed(self.labels("computer-name", number=n)) if s.player is None else names[s.player]
            for n, s in enumerate(result.seats, 1)
        ]

    @property
    def chips_word(self) -> Typed:
        return Typed(self.server.chip_name or self.labels("by-chips"))

    def chips(self, amount: int) -> str:
        return chips(amount, self.server.chip_name, self.words)

    def score(self, game: str, score: int) -> str:
        if played_for_chips(game):
            return self.chips(score)
        return self.words("score-points", points=score)


def pager(page: Page, target: str, tail: str = "") -> tuple[Button, ...]:
    """Each custom id is the `target`, a page's number, and the `tail`."""
    number, pages = page.number, -(-page.items // page.size)
    if pages <= 1:
        return ()
    return (
        Button("‹", f"{target}:{number - 1}{tail}", disabled=number == 0),
        Button(f"{number + 1} / {pages}", f"{target}:{number}{tail}", disabled=True),
        Button("›", f"{target}:{number + 1}{tail}", disabled=number == pages - 1),
    )


def tabs(choices: Sequence[tuple[str, str, bool]]) -> tuple[Button, ...]:
    """A row that switches between views, from each one's label, target and whether it shows."""
    if len(choices) < 2:
        return ()
    return tuple(
        Button(label, target, Style.primary if showing else Style.secondary)
        for label, target, showing in choices
    )


def signed(number: int) -> str:
    return f"{number:+,}" if number else "0"
