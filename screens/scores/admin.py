"""/admin: the questions that come before a change to the books, and its lists."""

from __future__ import annotations

from data.scores.booked import BookedDeal
from data.scores.members import Flag
from data.scores.standings import played_for_chips
from data.words import Words
from screens.confirm import question
from screens.panel import Panel
from screens.scores.buttons import CLOSE, END_SEASON, VOID
from screens.scores.history import summary
from screens.scores.scene import ScoreScene
from screens.scores.settle import debt_line
from screens.text import lines
from service.books import Closing
from service.scores import Names

MOST_LISTED = 15


def ask_to_end_season(scene: ScoreScene, number: int) -> Panel:
    text = scene.words("season-confirm", number=number)
    label = scene.labels("button-season", number=number + 1)
    return question(scene.labels, text, label, f"{END_SEASON}:{number}")


def ask_to_void(scene: ScoreScene, deal: BookedDeal, names: Names) -> Panel:
    seats = scene.seat_names(deal.result, scene.names(names))
    key = "void-confirm" if played_for_chips(deal.result.game) else "void-confirm-points"
    text = lines(summary(scene, deal, seats), scene.words(key))
    label = scene.labels("button-void", deal=str(deal.number))
    return question(scene.labels, text, label, f"{VOID}:{deal.number}")


def ask_to_close(scene: ScoreScene, closing: Closing) -> Panel:
    text = lines(scene.words("close-confirm"), list_debts(scene, closing))
    label = scene.labels("button-close-books")
    return question(scene.labels, text, label, f"{CLOSE}:{closing.seen}")


def list_debts(scene: ScoreScene, closing: Closing) -> str:
    shown = closing.debts[:MOST_LISTED]
    names = scene.names(closing.names, sorted({who for debt in shown for who in debt[:2]}))
    text = (debt_line(scene, "close-debt", debt, names) for debt in shown)
    return lines(*text, _more(scene.words, len(closing.debts)))


def list_flagged(scene: ScoreScene, flag: Flag, count: int, names: Names) -> str:
    words = scene.words
    listed = ", ".join(map(words.escape, scene.names(names).values()))
    return lines(f"-# {words(f'{flag}-list')} {listed}", _more(words, count)) if count else ""


def _more(words: Words, count: int) -> str:
    return words("list-more", count=count - MOST_LISTED) if count > MOST_LISTED else ""
