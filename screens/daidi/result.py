"""The end of a deal: who won, and the arithmetic of each loss."""

from __future__ import annotations

from engine.daidi.cards import show
from engine.daidi.position import View
from engine.daidi.reckoning import Reckoning
from engine.daidi.story import tell_loss, tell_transfers
from screens.daidi.art import table_alt, table_picture, went_out_with
from screens.daidi.daily_buttons import result_button
from screens.panel import Button, Panel, Style, button_rows
from screens.table import frame
from screens.table.review import review_button
from screens.table.scene import DealScene, Scene
from screens.text import lines


def result_panel(scene: Scene[View], buttons: tuple[Button, ...]) -> Panel:
    """The table and every hand, once a deal is over. `buttons` are the frame's."""
    table, result = scene.table, bare_result(scene)
    text = lines(
        frame.title(scene),
        scene.words("sheet-deal-void") if table.match.number in table.match.voided else "",
        result.text,
        frame.match(scene),
        frame.next_up(scene),
        "" if scene.preferences.pictures else frame.seal(scene),
    )
    links = tuple(button for button in buttons if button.style is Style.link)
    actions = tuple(button for button in buttons if button not in links)
    row = (
        *actions,
        *result_button(scene),
        *review_button(scene, len(table.match.scores)),
        frame.details_button(scene),
        *links,
    )
    return result._replace(text=text, rows=button_rows(row))


def bare_result(scene: DealScene[View]) -> Panel:
    """The same without the match around it, as the score sheet shows a past deal."""
    reckoning = scene.view.position.reckoning
    assert reckoning is not None
    losers = [seat for seat, loss in enumerate(reckoning.losses) if loss.chips]
    losers.sort(key=lambda seat: reckoning.losses[seat].place or 0)
    text = lines(
        _won(scene, reckoning),
        *(_loss(scene, reckoning, seat) for seat in losers),
        _payments(scene, reckoning) if scene.scored else _unpaid(scene, reckoning),
    )
    return Panel(text, (), table_picture(scene), table_alt(scene))


def _won(scene: DealScene[View], reckoning: Reckoning) -> str:
    words, name = scene.words, scene.names[reckoning.winner]
    chips = scene.chips(reckoning.outcome.scores[reckoning.winner])
    won = (
        words("daidi-result", name=name, chips=chips)
        if scene.scored
        else words("daidi-wins", name=name)
    )
    last_play = words(
        "daidi-went-out", cards=show(went_out_with(scene.view.position, reckoning.winner))
    )
    return lines(
        won,
        words("daidi-by-dragon") if reckoning.dragon else "",
        "" if scene.preferences.pictures else f"-# {last_play}",
    )


def _loss(scene: DealScene[View], reckoning: Reckoning, seat: int) -> str:
    loss = scene.words("loss-of", name=scene.names[seat], loss=tell_loss(reckoning.losses[seat]))
    held = scene.view.shown[seat]
    return f"{loss} · {show(held)}" if held and not scene.preferences.pictures else loss


def _payments(scene: DealScene[View], reckoning: Reckoning) -> str:
    """Spelt out only where the losers do not simply pay their losses to the winner."""
    words, names = scene.words, frame.short_names(scene)
    if not (reasons := [words.say(reason) for reason in tell_transfers(reckoning, names)]):
        return ""
    payments = (
        words("daidi-paid", payer=names[payer], payee=names[payee], chips=chips)
        for payer, payee, chips in reckoning.outcome.payments
    )
    return lines(*reasons, "-# " + " · ".join(payments))


def _unpaid(scene: DealScene[View], reckoning: Reckoning) -> str:
    scores = zip(frame.short_names(scene), reckoning.outcome.scores, strict=True)
    each = (scene.words("match-total", name=name, total=frame.signed(n)) for name, n in scores)
    return lines("" if scene.preferences.pictures else " · ".join(each), frame.unscored(scene))
