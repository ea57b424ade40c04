"""Who is on a score sheet, and who is playing."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from dataclasses import replace

from engine.phrase import Refusal
from engine.seat import Seat
from engine.sheets.sheet import MAX_PEOPLE, Sheet, Sitter


def add(sheet: Sheet, seats: Iterable[Seat]) -> Sheet:
    """Each plays at once if there is room at the table. Those on it already stay as they are."""
    sheet.check_open()
    people = {each.player: each for each in sheet.people}
    for seat in seats:
        assert seat.player is not None
        if seat.player not in people or people[seat.player].left:
            room = sum(each.playing for each in people.values()) < sheet.scoring.seats[-1]
            people[seat.player] = Sitter(seat.player, seat.guest, playing=room)
    if len(people) > MAX_PEOPLE:
        raise Refusal("score-full", limit=MAX_PEOPLE)
    return replace(sheet, people=tuple(people.values()))


def choose_playing(sheet: Sheet, by: int | None, players: Collection[int]) -> Sheet:
    sheet.check_writer(by)
    if len(players) > sheet.scoring.seats[-1]:
        seats = sheet.scoring.seats
        raise Refusal("row-seats", count=len(players), least=seats[0], most=seats[-1])
    if not set(players) <= set(sheet.present):
        raise Refusal("score-people-changed")
    people = (each._replace(playing=each.player in players) for each in sheet.people)
    return replace(sheet, people=tuple(people))


def remove(sheet: Sheet, player: int) -> Sheet:
    """They leave, or are barred or erased. Their deals stay."""
    played = any(player in deal.players for deal in sheet.deals)
    people = tuple(
        each._replace(playing=False, left=True) if each.player == player else each
        for each in sheet.people
        if played or each.player != player
    )
    return replace(sheet, people=people, keepers=tuple(k for k in sheet.keepers if k != player))
