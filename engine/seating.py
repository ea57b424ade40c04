"""Coming and going: what may be done to a table besides making a move."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from engine import match_seats
from engine.game import Game, Level
from engine.lobby import Lobby
from engine.match import Match
from engine.phrase import Refusal
from engine.seat import Consent, Seat
from engine.table import Ending, Phase, Table
from engine.terms import MAX_PEOPLE


def join(table: Table, game: Game[Any], person: Seat, now: float, seen: int | None = None) -> Table:
    """Take a free or a held seat, agree again, change colour, come back, or ask for the next deal.

    A click names the `decision` that it has `seen`, which in a lobby counts changes of terms.
    """
    if refusal := why_not_join(table, person.player):
        raise refusal
    seat, person = table.find(person.player), _as_known(table, person)
    if table.phase is Phase.LOBBY:
        if seen not in (None, table.decision):
            raise Refusal("terms-changed")
        listed = table.match.includes(person.player)
        table = _agree(table, game, person) if listed else _enter(table, game, person, now)
        acted_at = now if person.player == table.host else table.lobby.host_acted_at
        return replace(table, since=now).with_lobby(host_acted_at=acted_at)
    if seat is None:
        return _queue(table, person, now)
    if not table.seats[seat].away:
        raise Refusal("already-seated")
    # Their turn may be nearly spent, and nobody else is waiting on the clock.
    since = now if table.waiting == (seat,) else table.since
    return with_host(replace(table, since=since).with_seat(seat, away=False, timeouts=0))


def why_not_join(table: Table, player: int | None) -> Refusal | None:
    """What keeps this person from this table. None is for someone who has never played."""
    if table.phase is Phase.OVER:
        return Refusal("phase-over")
    if player in table.lobby.barred:
        return Refusal("removed")
    if player in table.players:
        return None
    if table.match.is_next_up(player):
        agreed = table.match.entry_of(player).consent is Consent.AGREED
        return Refusal("already-next-up") if agreed else None
    if table.phase is not Phase.LOBBY and not match_seats.has_next_deal(table):
        full = not any(seat.autopilot for seat in table.seats)
        return Refusal("too-late-to-join", host=_way_in(table) if full else "nothing")
    if player not in table.match.named:
        if not table.occasion.has_host or (table.match.number and not table.place.public):
            return Refusal("no-newcomers")
        if table.terms.invite_only and player not in (table.host, *table.lobby.invited):
            return Refusal("invite-only")
    if table.phase is not Phase.LOBBY and not match_seats.has_room(table):
        return _full(table)
    return None


def seat_all(table: Table, game: Game[Any], seats: Iterable[Seat], now: float) -> Table:
    """Seat these in order, each with a colour if the game has them, whoever the table admits."""
    table.require(Phase.LOBBY)
    for seat in seats:
        table = _seat(table, game, seat, now)
    return table


def add_computer(table: Table, game: Game[Any], level: Level, now: float) -> Table:
    return seat_all(table, game, [Seat(level=level)], now)


def is_ready(table: Table, game: Game[Any]) -> bool:
    """Whether a lobby deals by itself: all have agreed, and it is full or a complete rematch."""
    if table.terms.rotate:
        return False
    agreed = all(seat.consent is Consent.AGREED for seat in table.seats)
    all_back = bool(table.lobby.follows and table.lobby.invited) and set(
        table.lobby.invited
    ) <= set(table.players)
    return (
        table.phase is Phase.LOBBY and agreed and (all_back or len(table.seats) == game.max_seats)
    )


def needs_players(table: Table, game: Game[Any]) -> bool:
    """Whoever starts with computers has company already."""
    free = len(table.players) == len(table.seats) < game.max_seats
    return free and table.phase is Phase.LOBBY and not table.terms.invite_only


def leave(table: Table, player: int | None, now: float) -> Table:
    """Give up a seat, or the wait for one. A deal in progress and its debts stay with a leaver."""
    table.require_open()
    if table.match.entry_of(player).away:
        raise Refusal("removed" if player in table.lobby.barred else "already-left")
    if table.phase is not Phase.LOBBY and player in table.players:
        return step_away(table, table.seat_of(player))
    table = replace(table, match=table.match.without(lambda seat: seat.player == player))
    if table.phase is not Phase.LOBBY:
        return with_host(table)
    table = replace(table, since=now)
    if not table.match.company:
        return table.ended(Ending.STOPPED, now)
    return with_host(table.with_lobby(host_acted_at=now)) if player == table.host else table


def get_up(table: Table, player: int | None, now: float) -> Table:
    """Leave, if there is anything to leave."""
    seat = table.find(player)
    here = table.match.is_next_up(player) or (seat is not None and not table.seats[seat].away)
    return leave(table, player, now) if here and table.phase is not Phase.OVER else table


def step_away(table: Table, seat: int) -> Table:
    return with_host(table.with_seat(seat, away=True))


def expel(table: Table, player: int, now: float) -> Table:
    """Have someone leave, and not come back to this table or its rematch."""
    if player in table.lobby.barred or player not in table.match.named:
        return table
    return get_up(table.with_lobby(barred=(*table.lobby.barred, player)), player, now)


def forget(table: Table, player: int, now: float) -> Table:
    """Leave, and take one's name and face along."""

    def blank(seat: Seat) -> Seat:
        return replace(seat, name="", avatar="") if seat.player == player else seat

    if player not in table.match.named:
        return table
    table = get_up(table, player, now)
    return table.with_match(
        seats=tuple(map(blank, table.seats)),
        former=tuple(each._replace(seat=blank(each.seat)) for each in table.match.former),
        next_up=tuple(seat for seat in table.match.next_up if seat.player != player),
    )


def amend(table: Table, player: int | None, now: float, **terms: Any) -> Table:
    """The host changes the terms in the lobby, and whoever had agreed is asked again."""
    table, amended = as_host(table, player, now), replace(table.terms, **terms)
    if amended == table.terms:
        return table
    for person in table.match.company:
        consent = Consent.AGREED if person == player else Consent.ASKED_AGAIN
        table = replace(table, match=table.match.with_entry(person, consent=consent))
    return replace(table, terms=amended, decision=table.decision + 1)


def rematch(old: Table, game: Game[Any], table_id: int, person: Seat, now: float) -> Table:
    """A new lobby on the same terms, whose seats are held in order for those who had them."""
    if old.ending is not Ending.FINISHED or not old.has_rematch:
        raise Refusal("no-rematch")
    check_in_rematch(old, person.player)
    if person.player in old.lobby.barred:
        raise Refusal("removed")
    assert person.player is not None

    def held(seat: Seat) -> Seat:
        if seat.player == person.player:
            return replace(_as_known(old, person), colour=seat.colour)
        consent = Consent.AGREED if seat.level else Consent.INVITED
        return Seat(
            seat.name, seat.player, seat.level, seat.colour, avatar=seat.avatar, consent=consent
        )

    last = match_seats.given_back(match_seats.rotated(old), old.lobby.barred)
    match = Match(tuple(map(held, last.seats)), next_up=tuple(map(held, last.next_up)))
    invited = tuple(seat.player for seat in match.line_up if seat.player is not None)
    # Someone who has been erased has no name.
    match = match.without(lambda s: not s.level and (not s.name or s.player in old.lobby.barred))
    lobby = Lobby(person.player, now, invited, old.lobby.barred, follows=old.id)
    table = Table(table_id, old.place, old.terms, lobby, match, now, occasion=old.occasion)
    # Someone whose seat went to another person needs a free one.
    return table if match.includes(person.player) else _enter(table, game, person, now)


def is_in_rematch(old: Table, player: int | None) -> bool:
    """A rematch is for those who were dealt into the match, or ended it on the bench."""
    benched = old.terms.rotate and old.match.is_next_up(player)
    return bool(player in old.players or benched or match_seats.former_seat(old, player))


def check_in_rematch(old: Table, player: int | None) -> None:
    if not is_in_rematch(old, player):
        raise Refusal("not-seated")


def require_host(table: Table, player: int | None) -> None:
    if not table.occasion.has_host:
        raise Refusal("arranged")
    if player in table.lobby.barred:
        raise Refusal("removed")
    if player != table.host:
        raise Refusal("host-only")
    if player not in table.match.company:
        raise Refusal("already-left")


def as_host(table: Table, player: int | None, now: float) -> Table:
    """The lobby, with its host seen to be attending to it. Raises Refusal for anyone else."""
    table.require(Phase.LOBBY)
    require_host(table, player)
    return replace(table, since=now).with_lobby(host_acted_at=now)


def with_host(table: Table) -> Table:
    """The host's role passes to someone who is present, in a seat or on the bench."""
    here = table.match.company
    return table if table.host in here or not here else table.with_lobby(host=here[0])


def _queue(table: Table, person: Seat, now: float) -> Table:
    assert person.player is not None
    table = table.with_match(next_up=(*table.match.next_up, person))
    if person.player in table.lobby.briefed:
        return table
    # A fresh break gives them time to read the terms. Only once, or they could stall the match.
    since = now if table.phase is Phase.BETWEEN_DEALS else table.since
    return replace(table, since=since).with_lobby(briefed=(*table.lobby.briefed, person.player))


def _as_known(table: Table, person: Seat) -> Seat:
    """Strangers go on seeing the name that they were first shown, which may be an alias."""
    seats = (*table.seats, *(each.seat for each in table.match.former))
    known = next((seat for seat in seats if seat.player == person.player), None)
    if known and table.occasion.hides_names:
        return replace(person, name=known.name, avatar=known.avatar)
    return person


def _agree(table: Table, game: Game[Any], person: Seat) -> Table:
    if table.match.entry_of(person.player).consent is Consent.AGREED and not person.colour:
        raise Refusal("already-seated")
    agreed = {"name": person.name, "avatar": person.avatar, "consent": Consent.AGREED}
    table = replace(table, match=table.match.with_entry(person.player, **agreed))
    seat = table.find(person.player)
    if seat is None or not person.colour:
        return table
    return _coloured(table, game, seat, person.colour)


def _enter(table: Table, game: Game[Any], person: Seat, now: float) -> Table:
    """A lobby with a bench has nobody wait there while a computer has a seat."""
    if len(table.seats) < game.max_seats:
        return _seat(table, game, person, now)
    if not (table.terms.rotate and match_seats.has_room(table)):
        raise _full(table)
    seats = list(table.seats)
    if not (computers := [number for number, seat in enumerate(seats) if seat.level]):
        return table.with_match(next_up=(*table.match.next_up, replace(person, colour="")))
    seats[computers[-1]] = replace(person, colour=seats[computers[-1]].colour)
    return table.with_match(seats=tuple(seats))


def _full(table: Table) -> Refusal:
    if table.terms.rotate:
        return Refusal("bench-full", people=MAX_PEOPLE)
    held = any(seat.consent is Consent.INVITED for seat in table.seats)
    reason = "seats-held" if held else "table-full"
    return Refusal(reason, seats=len(table.seats), host=_way_in(table))


def _way_in(table: Table) -> str:
    """What the host could do for someone who finds no seat."""
    if table.terms.rotate or not (table.occasion.has_host and table.place.public):
        return "nothing"
    return "rotate" if match_seats.may_rotate(table) else "rematch"


def _seat(table: Table, game: Game[Any], seat: Seat, now: float) -> Table:
    if len(table.seats) >= game.max_seats:
        held = any(each.consent is Consent.INVITED for each in table.seats)
        reason = "seats-held" if held else "table-full"
        raise Refusal(reason, seats=game.max_seats, host="nothing")
    seats = (*table.seats, replace(seat, colour=_free(table, game)))
    table = replace(table, since=now).with_match(seats=seats)
    return _coloured(table, game, len(table.seats) - 1, seat.colour) if seat.colour else table


def _free(table: Table, game: Game[Any]) -> str:
    taken = {seat.colour for seat in table.seats}
    return next((colour for colour in game.colours if colour not in taken), "")


def _coloured(table: Table, game: Game[Any], seat: int, colour: str) -> Table:
    if colour not in game.colours:
        raise Refusal("no-such-colour")
    for number, other in enumerate(table.seats):
        if other.colour == colour and number != seat:
            if other.player is not None:
                raise Refusal("colour-taken")
            # A computer has no favourite, so it swaps.
            table = table.with_seat(number, colour=table.seats[seat].colour)
    return table.with_seat(seat, colour=colour)
