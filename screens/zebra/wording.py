"""The lines and labels that Gamble Zebra's panels share."""

from __future__ import annotations

from typing import NamedTuple

from data.words import Words
from engine.phrase import Detail
from engine.zebra.cards import CHANGE, DOUBLE, ROUNDS, Bet, Side
from engine.zebra.phrases import (
    DOTS,
    listed,
    name_bet,
    name_point,
    name_side,
    name_totals,
    signed,
    tell_gamble,
    tell_outcome,
)
from engine.zebra.players.advice import Hint
from engine.zebra.rules import CHOICES, Rules, Totals
from engine.zebra.view import View
from screens.table import frame
from screens.table.scene import DealScene
from screens.text import lines

_MARKS = {DOUBLE: "×2", CHANGE: "🔄"}


class News(NamedTuple):
    """What the last reveal did, in the order that a table would see it. Any line may be empty."""

    colour: str = ""
    outcome: str = ""
    gamble: str = ""


class Stakes(NamedTuple):
    """What the next bet is for. Any line may be empty."""

    point: str = ""
    reversal: str = ""
    carried: str = ""
    last_chance: str = ""


def spare(told: News, at_stake: Stakes) -> tuple[str, ...]:
    """What the picture shows best can go first. The colour that came up is always said."""
    return at_stake.carried, at_stake.reversal, told.gamble, told.outcome, at_stake.last_chance


def bet_label(bet: Bet, labels: Words) -> str:
    """Such as "White 8"."""
    name = labels.say(name_bet(bet))
    return name[0].upper() + name[1:]


def short_bet(bet: Bet, words: Words) -> str:
    """Such as "⚪8"."""
    return f"{DOTS[bet.side]}{bet.number}" if bet.side else bet_label(bet, words)


def short_totals(totals: Totals) -> str:
    """Such as "⚪14". A side with nothing on it is left out."""
    return " ".join(f"{DOTS[side]}{totals.on(side)}" for side in Side if totals.on(side)) or "0"


def which_bet(view: View) -> str:
    return "second" if view.first else "first"


def progress(scene: DealScene[View], time: str) -> str:
    """The round, and the time that a turn may take if there is a limit."""
    played = scene.words("zebra-round", round=scene.view.round_number, rounds=ROUNDS)
    return f"{played} · {time}" if time else played


def news(scene: DealScene[View]) -> News:
    view, words = scene.view, scene.words
    if not view.between_rounds:
        return News(outcome=words("zebra-call") if view.first else "")
    past, names = view.rounds[-1], frame.short_names(scene)
    turned = "zebra-turned" if past.side is past.point.side else "zebra-turned-reversed"
    point, side = name_point(past.point), name_side(past.side)
    colour = words(turned, round=len(view.rounds), point=point, side=side)
    if past.taker is None:
        return News(colour, words.say(tell_outcome(view, names, -1)))
    total, second = past.highest
    outcome = words("zebra-outbids", name=names[past.taker], total=total, next=second)
    return News(colour, outcome, words.say(tell_gamble(past.pairs)))


def stakes(scene: DealScene[View]) -> Stakes:
    view, words = scene.view, scene.words
    if view.point is None:
        return Stakes()
    carried = view.carried and listed(map(name_point, view.carried))
    return Stakes(
        "" if scene.preferences.pictures else words("zebra-point", point=name_point(view.point)),
        words("zebra-point-reversed") if view.reversed else "",
        words("zebra-point-carried", points=carried) if carried else "",
        words("zebra-last-chance") if carried and view.round_number == ROUNDS else "",
    )


def without_picture(scene: DealScene[View]) -> str:
    """The seats and the cards that have gone, or nothing for a reader who sees the picture."""
    if scene.preferences.pictures:
        return ""
    view = scene.view
    seats = view.ranking if view.over else range(view.seats)
    seen = [_gone(view, number) for number in range(len(view.rounds))]
    return lines(
        *(_seat(scene, number) for number in seats),
        "-# " + scene.words("zebra-seen", points=listed(seen)) if seen else "",
    )


def _gone(view: View, number: int) -> Detail:
    """A round's POINT card, with its GAMBLE card and its taker's seat if it has them."""
    if not (taken := view.taken(number)):
        return name_point(view.rounds[number].point)
    seat, pair = taken
    return f"{DOTS[pair.point.side]}{pair.point.value} {pair.gamble} `{seat + 1}`"


def _seat(scene: DealScene[View], number: int) -> str:
    """Short enough for one line of a phone. Only the table has room for levels and colours."""
    view, words = scene.view, scene.words
    name = words("seat", number=number + 1, name=frame.short_names(scene)[number])
    said = [name + " 🤖" * scene.seats[number].away, f"⭐{signed(view.scores[number])}"]
    if bets := view.on_felt(number):
        said.append(" ".join(_MARKS.get(bet) or short_bet(bet, words) for bet in bets))
        if len(bets) > 1 and {bet.side for bet in bets} != set(Side):
            said[-1] += f" → {short_totals(view.rules.totals(bets))}"
    if scene.seat is None:
        said[:1] = frame.seat_name(scene, number), words(f"colour-{scene.seats[number].colour}")
        if scene.playing:
            said.append(words("zebra-ready" if number in view.ready else "zebra-choosing"))
    return " · ".join(said)


def standing(view: View, seat: int, words: Words) -> str:
    """A seat's score, and the bets that it has on the felt."""
    score = f"⭐{signed(view.scores[seat])}"
    if not (bets := view.on_felt(seat)):
        return score
    totals = name_totals(view.rules.totals(bets))
    return f"{score} · {words('zebra-bet-totals', bet=listed(map(name_bet, bets)), totals=totals)}"


def tell_hint(hint: Hint, words: Words) -> str:
    return words("zebra-hint", bet=bet_label(hint.bet, words), reason=hint.reason)


def rule(rules: Rules, setting: str, words: Words) -> str:
    return words(f"zebra-rule-{setting}-{getattr(rules, setting)}".replace("_", "-"))


def house_rules(rules: Rules, words: Words) -> str:
    """The rules that are not the usual ones."""
    unusual = [name for name, (usual, _) in CHOICES.items() if getattr(rules, name) != usual]
    return " ".join(rule(rules, name, words) for name in unusual)
