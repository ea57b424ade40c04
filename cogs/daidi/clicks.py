"""Clicks on Dai Di's own controls."""

from __future__ import annotations

from cogs.ask import Ask
from cogs.daidi import picker
from cogs.daidi.hand import why_not
from cogs.daidi.rules import rules_editor, rules_page
from cogs.daidi.wording import house_rules
from cogs.delivery.answers import Answer, answering
from cogs.panel import Panel
from cogs.table import moves
from cogs.table.cog import Click
from cogs.table.scene import Scene
from data.games import DAIDI
from engine import seating, turns
from engine.daidi.cards import read_move
from engine.daidi.position import View
from engine.game import Json
from engine.phrase import Refusal
from engine.table import Phase, Table


async def clicked(ask: Ask, click: Click) -> None:
    table, decision, action, details = click
    match action:
        case "play":
            await _play(ask, table, decision, (ask.values or details)[0])
        case "sure":
            await moves.clicked(ask, table, decision, details[0])
        case "pick" | "hint":
            async with answering(ask, table.id) as answer:
                scene = _on_turn(answer, table, decision)
                if action == "hint":
                    await answer.update_hand(table, await hint(ask, scene))
                else:
                    await answer.update_hand(
                        table, picker.picker(scene, details[0], int(details[1]))
                    )
        case "sort" | "cancel":
            table.seat_of(ask.player_id)
            if action == "sort" and ask.player:
                ask.player = await ask.bot.players.prefer(ask.player, by_suit=details[0] == "suit")
            async with answering(ask, table.id) as answer:
                await answer.update_hand(table)
        case "rules" | "preset" | "setting" | "value":
            await _edit_rules(ask, click)
        case _:
            raise Refusal("stale")


async def whisper_hint(ask: Ask, table: Table) -> None:
    async with answering(ask, table.id) as answer:
        await answer.post_hand(table, await hint(ask, _on_turn(answer, table, None)))


async def hint(ask: Ask, scene: Scene[View]) -> Panel:
    if not scene.table.terms.hints:
        raise Refusal("no-hints")

    def think() -> Panel:
        from engine.daidi.players import advice

        return picker.hint_panel(scene, *advice.hint(DAIDI.expert, scene.view))

    return await ask.bot.host.timers.computers.think(think)


def _on_turn(answer: Answer, table: Table, decision: int | None) -> Scene[View]:
    scene = answer.scene(table)
    if decision not in (None, table.decision):
        answer.doubt()
    turns.check_current(table, decision)
    if scene.away or not scene.view.on_turn:
        raise Refusal("away" if scene.away else "not-your-turn")
    return scene


async def _play(ask: Ask, table: Table, decision: int, move: str) -> None:
    cards = read_move(move)
    view = table.deal.view(table.seat_of(ask.player_id)) if table.deal else None
    if view and view.strands(cards) and why_not(view, cards) is None:
        async with answering(ask, table.id) as answer:
            await answer.update_hand(
                table, picker.warning(_on_turn(answer, table, decision), cards)
            )
    else:
        await moves.clicked(ask, table, decision, move)


async def _edit_rules(ask: Ask, click: Click) -> None:
    table, _, action, details = click
    if action == "rules":
        if table.phase is Phase.LOBBY and ask.player_id == table.host:
            await ask.whisper(rules_editor(Scene.of(table, None, ask.language)))
        else:
            await ask.whisper(rules_page(house_rules(table.terms.rules), ask.words))
        return

    def amend(table: Table, now: float) -> Table:
        chosen: Json = {"preset": ask.values[0]} if action == "preset" else dict(table.terms.rules)
        if action == "value":
            chosen[details[0]] = details[1]
        return seating.amend(table, ask.player_id, now, rules=house_rules(chosen).differences())

    if action == "setting":
        table.require(Phase.LOBBY)
    else:
        table = await ask.bot.host.change(table.id, amend)
    setting = "" if action == "preset" else (details or ask.values)[0]
    await ask.update(rules_editor(Scene.of(table, None, ask.language), setting))
