"""The rules as a table plays them."""

from __future__ import annotations

from data.games import ZEBRA
from data.words import Words
from engine.zebra.rules import Rules
from screens.panel import Panel
from screens.text import lines, paragraphs
from screens.zebra.pictures import RulesPicture
from screens.zebra.wording import rule


def rules_page(rules: Rules, words: Words) -> Panel:
    points, gambles = ZEBRA.decks.points, " ".join(map(str, ZEBRA.decks.gambles))
    how = (
        words("zebra-rules-cards"),
        f"{words('zebra-rules-point', low=min(points).value, high=max(points).value)} "
        + rule(rules, "shown", words),
        words("zebra-rules-bets"),
        words("zebra-rules-taking", gambles=gambles),
        rule(rules, "unclaimed", words),
        _specials(rules, words),
    )
    example = words("zebra-rules-example")
    text = paragraphs(
        words("zebra-rules-title"),
        lines(*(f"- {line}" for line in how)),
        lines(example, "-# " + words("zebra-rules-credit")),
    )
    return Panel(text, (), RulesPicture(), example)


def rules_in_brief(rules: Rules, words: Words) -> str:
    """What a player in the middle of a game may need reminding of."""
    carry = rule(rules, "unclaimed", words) if rules.unclaimed == "carry" else ""
    return lines(words("zebra-rules-brief"), _specials(rules, words), carry)


def _specials(rules: Rules, words: Words) -> str:
    return f"{words('zebra-rules-specials')} {rule(rules, 'colour_change', words)}"
