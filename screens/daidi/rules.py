"""The rules as a table plays them."""

from __future__ import annotations

from data.words import Words
from engine.daidi.cards import DECK, SUITS, SYMBOLS, read_cards, show
from engine.daidi.naming import spell_run
from engine.daidi.plays import Kind
from engine.daidi.rule_names import setting_name
from engine.daidi.rules import Rules
from screens.daidi.pictures import PlaysPicture
from screens.daidi.wording import penalty_steps, rule, rules_name
from screens.panel import Panel
from screens.text import lines, paragraphs

_EXAMPLES = {
    Kind.SINGLE: "KH",
    Kind.PAIR: "9S 9D",
    Kind.TRIPLE: "6S 6H 6C",
    Kind.STRAIGHT: "4D 5C 6H 7S 8D",
    Kind.FLUSH: "3H 7H 9H JH KH",
    Kind.FULL_HOUSE: "5S 5H 5D 8C 8D",
    Kind.FOUR_OF_A_KIND: "QS QH QC QD 4C",
    Kind.STRAIGHT_FLUSH: "7C 8C 9C 10C JC",
}
# The Rules page gives these a line each, where they are not the classic game's.
_OF_PLAY = (
    "hand_size",
    "spare_card",
    "redeal",
    "dragon",
    "flush",
    "same_kind",
    "bombs",
    "lock_out",
    "last_card",
    "winner_leads",
)
_OF_PAYING = ("twos_held", "two_finish", "careless_pays", "pays")


def rules_page(rules: Rules, words: Words, four_colour: bool = False) -> Panel:
    rules = rules.in_force
    examples = {kind: read_cards(cards) for kind, cards in _EXAMPLES.items()}
    allowed = {kind: cards for kind, cards in examples.items() if rules.ranking.judge(cards)}
    names = {kind: words("kind", kind=kind.name.lower()) for kind in allowed}
    runs = rules.ranking.runs
    fives = [names[kind] for kind in names if kind > Kind.TRIPLE]
    paying = "rules-paying-places" if rules.play_on else "rules-paying"
    comma = words("rules-comma")
    how = [
        words("rules-order", suits=" < ".join(SYMBOLS[SUITS.index(s)] for s in rules.suits)),
        words("rules-opening", card=str(rules.ranking.sort(DECK)[0])),
        words("rules-turn"),
        words("rules-small", kinds=comma.join(names[k] for k in names if k <= Kind.TRIPLE)),
        words("rules-fives", kinds=(comma if rules.same_kind else " < ").join(fives)),
        words("rules-runs", low=spell_run(runs[0].ranks), high=spell_run(runs[-1].ranks)),
        words("rules-draw") if rules.draw_on_pass else "",
        words("rules-two-of-spades") if rules.two_of_spades else "",
        *_house_lines(_OF_PLAY, rules, words),
        words("rules-play-on") if rules.play_on else "",
        words(paying if rules.pays == "winner" else f"{paying}-everyone"),
        words("rules-penalty", steps=penalty_steps(rules, words)) if rules.steps else "",
        *_house_lines(_OF_PAYING, rules, words),
    ]
    text = paragraphs(
        words("rules-title"),
        lines(rules_name(rules, words), *(f"- {line}" for line in how if line)),
    )
    alt = "; ".join(f"{names[kind]}: {show(cards)}" for kind, cards in allowed.items())
    return Panel(text, (), PlaysPicture(tuple(allowed.values()), four_colour), alt)


def _house_lines(settings: tuple[str, ...], rules: Rules, words: Words) -> list[str]:
    changed = rules.differences()
    return [
        words("rules-line", name=setting_name(name), rule=rule(name, changed[name], words))
        for name in settings
        if name in changed
    ]
