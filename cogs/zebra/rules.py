"""The rules as a table plays them."""

from __future__ import annotations

from cogs.panel import Panel
from cogs.pictures.zebra import RulesPicture
from cogs.text import lines, paragraphs
from cogs.zebra.wording import rule
from data.games import ZEBRA
from data.words import Words
from engine.zebra.rules import Rules


def rules_page(rules: Rules, words: Words) -> Panel:
    points, gambles = ZEBRA.decks.points, " ".join(map(str, ZEBRA.decks.gambles))
    how = (
        words("zebra-rules-cards"),
        f"{words('zebra-rules-point', low=min(points).value, high=max(points).value)} "
        + rule(rules, "shown", words),
        words("zebra-rules-bets"),
        words("zebra-rules-taking", gambles=gambles),
        rule(rules, "unclaimed", words),
        f"{words('zebra-rules-specials')} {rule(rules, 'colour_change', words)}",
    )
    example = words("zebra-rules-example")
    text = paragraphs(
        words("zebra-rules-title"),
        lines(*(f"- {line}" for line in how)),
        lines(example, "-# " + words("zebra-rules-credit")),
    )
    return Panel(text, (), RulesPicture(), example)
