"""The expert's hint, asked for by the button or by the command."""

from __future__ import annotations

from discord import ButtonStyle

from cogs.ask import Ask
from cogs.delivery.answers import answering
from cogs.panel import Button, Panel
from cogs.table.scene import Scene
from cogs.zebra.hand import hand_panel
from cogs.zebra.wording import bet_label, tell_hint
from data.games import ZEBRA
from engine import turns
from engine.phrase import Refusal
from engine.table import Table
from engine.zebra.players.advice import Hint, hint
from engine.zebra.view import View


async def mark(ask: Ask, table: Table, decision: int) -> None:
    """Redraw the clicked hand, with the hinted bet picked out."""
    async with answering(ask, table.id) as answer:
        scene = answer.scene(table)
        if decision != table.decision:
            answer.doubt()
        turns.check_current(table, decision)
        await answer.update_hand(table, hand_panel(scene, await _think(ask, scene)))


async def whisper(ask: Ask, table: Table) -> None:
    scene = Scene.of(table, table.seat_of(ask.player_id), ask.language)
    turns.check_current(table, None)
    advice = await _think(ask, scene)
    label, target = bet_label(advice.bet, ask.labels), scene.custom_id("offer", advice.bet.code)
    button = Button(label, target, ButtonStyle.primary)
    await ask.whisper(Panel(tell_hint(advice, ask.words), ((button,),)))


async def _think(ask: Ask, scene: Scene[View]) -> Hint:
    if scene.away or not scene.table.terms.hints:
        raise Refusal("away" if scene.away else "no-hints")
    return await ask.bot.host.timers.computers.think(
        lambda: hint(ZEBRA.expert, scene.view, ZEBRA.decks)
    )
