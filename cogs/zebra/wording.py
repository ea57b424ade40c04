"""The lines and labels that Gamble Zebra's panels share."""

from __future__ import annotations

from collections.abc import Iterable

from cogs.table import frame
from cogs.table.scene import Scene
from cogs.text import lines
from data.words import Words
from engine.phrase import Phrase
from engine.zebra.cards import ROUNDS, Bet
from engine.zebra.phrases import DOTS, listed, name_bet, name_point, tell_round
from engine.zebra.players.advice import Hint
from engine.zebra.rules import CHOICES, Rules
from engine.zebra.view import View


def bet_label(bet: Bet, labels: Words) -> str:
    """Such as "White 8"."""
    name = labels.say(name_bet(bet))
    return name[0].upper() + name[1:]


def short_bet(bet: Bet, words: Words) -> str:
    """Such as "⚪8"."""
    return f"{DOTS[bet.side]}{bet.number}" if bet.side else bet_label(bet, words)


def heading(scene: Scene[View]) -> str:
    view = scene.view
    if view.over:
        return frame.title(scene)
    progress = scene.words("zebra-round", round=view.round_number, rounds=ROUNDS)
    return f"{frame.title(scene)} · {progress}"


def at_stake(view: View, words: Words) -> str:
    """The POINT card's known side, and whatever else its taker gets."""
    assert view.point is not None
    carried = [name_point(face) for face in view.carried]
    return lines(
        words("zebra-point", point=name_point(view.point)),
        words("zebra-point-reversed") if view.reversed else "",
        words("zebra-point-carried", points=listed(carried)) if carried else "",
    )


def last_round(scene: Scene[View]) -> str:
    """In full until the next reveal, and after that just how it ended."""
    if not scene.view.rounds:
        return ""
    told = tell_round(scene.view, scene.names, bets=not scene.view.first)
    return quoted(told, scene.words)


def quoted(reveal: Iterable[Phrase], words: Words) -> str:
    call, *rest = map(words.say, reveal)
    # The empty line sets the past apart from what is to be done now.
    return lines(f"> 🦓 **{call}**", *(f"> {line}" for line in rest)) + "\n"


def tell_hint(hint: Hint, words: Words) -> str:
    return words("zebra-hint", bet=bet_label(hint.bet, words), reason=hint.reason)


def rule(rules: Rules, setting: str, words: Words) -> str:
    return words(f"zebra-rule-{setting}-{getattr(rules, setting)}".replace("_", "-"))


def house_rules(rules: Rules, words: Words) -> str:
    """The rules that are not the usual ones."""
    unusual = [name for name, (usual, _) in CHOICES.items() if getattr(rules, name) != usual]
    return " ".join(rule(rules, name, words) for name in unusual)
