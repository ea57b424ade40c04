"""A league's table, when it has more people and weeks than one picture holds."""

from dataclasses import replace

from engine.night.league import League
from engine.night.night import Close, Entrant, Night, Played
from engine.night.season import Season
from engine.night.standings import Total, standings
from engine.place import Place
from engine.terms import Terms
from screens.night.league import league_table
from screens.reader import Reader


def season(people, weeks):
    """The same order every week."""
    entrants = tuple(Entrant(n, f"P{n}") for n in range(1, people + 1))
    night = Night(9, Place(2, 3), Terms("daidi"), 1, 1, 0, entrants=entrants, round=1)
    night, league = night.ended(Close.FINISHED, 0), League.of(9, 0, "UTC", weeks, False)
    rows = standings(Total(each.player, -each.player, 0, 1) for each in entrants)
    nights = (replace(night, league=replace(league, week=n)) for n in range(1, weeks + 1))
    return Season([Played(each, rows) for each in nights])


def drawn(panel):
    """Its weeks, and its people's lines."""
    [(columns, rows, *_)] = panel.picture.grids
    return [int(column[0]) for column in columns[:-1]], rows


def test_the_buttons_lead_to_every_person_in_every_week_and_the_reader_is_always_shown():
    played, seen, targets = season(23, 25), set(), [(0, 0)]
    assert drawn(league_table(Reader("en"), played, None))[0] == list(range(16, 26))
    for page, first_week in targets:
        panel = league_table(Reader("en"), played, 23, page, first_week)
        weeks, rows = drawn(panel)
        assert len(weeks) <= 10 and len(rows) <= 11 and rows[-1].name == "P23"
        seen |= {
            (row.name, week) for row in rows for week, _ in zip(weeks, row.cells[:-1], strict=True)
        }
        [buttons] = panel.rows
        assert len({button.target for button in buttons}) == len(buttons)
        onward = {tuple(map(int, b.target.split(":")[2:])) for b in buttons if not b.disabled}
        targets += onward - set(targets)
    assert seen == {(f"P{n}", week) for n in range(1, 24) for week in range(1, 26)}
