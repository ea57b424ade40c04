"""What the panels about scores have in common: whose books, who is reading, and in what words."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from data.computer_names import computer_name, computer_names
from data.scores.standings import played_for_chips
from data.servers import Server
from engine.phrase import Phrase, Typed
from engine.result import Result
from engine.seat import Seat
from screens.panel import Button, Style
from screens.reader import Reader
from screens.scores.buttons import WORLD
from screens.text import chips, distinct
from service.books import Visitor
from service.scores import Names, Page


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
        nameless = self.labels("erased-name")
        shown = distinct([*map(stored.__getitem__, ids), *computer_names(self.language)], nameless)
        names = dict(zip(ids, shown, strict=False))
        # A place in the list differs from panel to panel. Our id does not, but it would let
        # someone who knows it from a server see through an alias.
        for player in () if self.visitor.in_world else ids:
            if (plain := distinct([stored[player]], nameless)[0]) != names[player]:
                names[player] = Typed(f"{plain} #{player}")
        return names

    def seat_names(
        self, result: Result, names: Mapping[int, Typed], *, levels: bool = True
    ) -> list[Typed]:
        """With `levels`, each computer's follows its name."""
        if self.visitor.in_world:
            names = self.names({who: result.seats[n].name for n, who in result.people.items()})
        return [
            self._computer(seat, number, levels) if seat.player is None else names[seat.player]
            for number, seat in enumerate(result.seats)
        ]

    def _computer(self, seat: Seat, number: int, with_level: bool) -> Typed:
        if seat.level is None:
            return Typed(self.labels("computer-name", number=number + 1))
        name = computer_name(seat.level, number, self.language)
        if with_level:
            name = self.labels(
                "computer-with-level", name=name, level=Phrase(f"level-{seat.level}")
            )
        return Typed(name)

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
