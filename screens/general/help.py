"""The home panel that /help shows, and the pages that it leads to."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from data.settings import Settings
from engine.phrase import Phrase
from engine.place import Books
from screens.general import settings as settings_screen
from screens.general.languages import language_menu
from screens.general.mentions import mention_commands
from screens.panel import MAX_BUTTONS, MAX_ROWS, Button, Panel, Style, button_rows
from screens.reader import Reader
from screens.table.panels import Panels
from screens.table.questions import table_name
from screens.table.scene import Scene
from screens.text import lines, paragraphs

PREFIX = "home"
REST_SECONDS = 60
"""After a button has opened something, it does nothing for so long."""


class HomeScene(Reader, frozen=True, kw_only=True):
    """`books` tell where the reader is. `command_ids` are Discord's, as far as they are known."""

    games: Mapping[str, Panels[Any]]
    books: Books
    may_set_up: bool
    command_ids: Mapping[str, int]

    def say(self, *keys: str) -> str:
        return mention_commands(lines(*map(self.words, keys)), self.command_ids)

    def button(self, name: str, emoji: str = "") -> Button:
        return Button(self.labels(f"button-home-{name}"), f"{PREFIX}:{name}", emoji=emoji)


def home_panel(scene: HomeScene, settings: Settings, here: Scene[Any] | None) -> Panel:
    """It tells the terms of the table `here`, if there is one."""
    labels = scene.labels
    tasters = [panels.taster(labels) for panels in scene.games.values()]
    play = tuple(
        Button(
            labels("button-home-play", game=_named(game)), f"{PREFIX}:game:{game}", Style.success
        )
        for game in scene.games
    )
    last = [scene.button("language", "🌐")]
    if scene.may_set_up:
        last.append(_set_up_button(scene))
    if settings.privacy_url:
        last.append(Button(labels("button-privacy"), settings.privacy_url, Style.link))
    rows = (
        play,
        (scene.button("tables"), Button(labels("button-daily-play"), "daily:play")),
        (scene.button("sheet"), scene.button("scores")),
        _learning(scene),
        tuple(last),
    )
    text = paragraphs(scene.say("help", *_tools(scene)), _notes(scene, settings, here))
    return Panel(text, rows, tasters[0].picture, tasters[0].alt)


def game_page(scene: HomeScene, game: str, server_link: str, account_link: str) -> Panel:
    """The ways to begin. No friend can join in the bot's DM, so it links to where they can."""
    labels, own = scene.labels, scene.books is Books.OWN
    ways = [Button(labels("button-home-alone"), f"{PREFIX}:{game}:alone", Style.success)]
    links: tuple[Button, ...] = ()
    if own:
        links = (
            Button(labels("button-add-to-server"), server_link, Style.link),
            Button(labels("button-add-to-account"), account_link, Style.link),
        )
    else:
        ways.append(
            Button(labels("button-home-friends"), f"{PREFIX}:{game}:friends", Style.success)
        )
    ways.append(Button(labels("button-home-strangers"), f"find:{game}:again"))
    text = lines(
        f"**{scene.words.say(_named(game))}**",
        scene.say(
            "home-alone", "home-friends-elsewhere" if own else "home-friends", "home-strangers"
        ),
        mention_commands(scene.words("home-options", start=f"`/{game} start`"), scene.command_ids),
    )
    return Panel(text, (tuple(ways), links, (scene.button("back"),)))


def tables_page(scene: HomeScene, tables: Sequence[Scene[Any]]) -> Panel:
    """A button for each of the reader's tables, which shows their hand if they have one."""
    buttons = [
        Button(
            table_name(number, table, scene.labels.say(_named(table.terms.game))),
            table.custom_id("hand" if table.match.number and table.seat is not None else "table"),
        )
        for number, table in enumerate(tables, 1)
    ]
    buttons = [*buttons, scene.button("back")][: MAX_ROWS * MAX_BUTTONS]
    rows = button_rows(buttons, -(-len(buttons) // MAX_ROWS))
    return Panel(scene.words("which-table" if tables else "home-no-tables"), rows)


def language_page(scene: HomeScene) -> Panel:
    menu = language_menu(f"{PREFIX}:speak", scene.preferences.language, scene.labels)
    return Panel(scene.say("home-language"), (menu, (scene.button("back"),)))


def learning_page(scene: HomeScene) -> Panel:
    rows = (*button_rows(_learning(scene), 2), (scene.button("back"),))
    return Panel(scene.words("home-learn"), rows)


def with_way_back(scene: HomeScene, panel: Panel) -> Panel:
    return panel._replace(rows=(*filter(None, panel.rows), (scene.button("back"),))[:MAX_ROWS])


def welcome(reader: Reader, command_ids: Mapping[str, int]) -> Panel:
    """For a server that has just added the bot."""
    buttons = (
        Button(reader.labels("button-welcome-play"), f"{PREFIX}:back", Style.success),
        Button(reader.labels("button-welcome-learn"), f"{PREFIX}:learn"),
        _set_up_button(reader),
    )
    return Panel(mention_commands(reader.words("welcome"), command_ids), (buttons,))


def _tools(scene: HomeScene) -> list[str]:
    """Only a server with the bot in it has card nights and /admin."""
    if scene.books is Books.SERVER:
        return ["help-night", "help-managers"] if scene.may_set_up else ["help-night"]
    return ["help-set-up"] if scene.may_set_up else []


def _notes(scene: HomeScene, settings: Settings, here: Scene[Any] | None) -> str:
    words, notes = scene.words, []
    if here:
        terms = scene.games[here.terms.game].terms(here.terms, here.chip_name, words)
        notes.append(words("help-this-table", game=_named(here.terms.game), terms=terms))
    # The operator's own words, so a link or an address in them may stay one.
    if contact := settings.operator_contact:
        notes.append(words("help-contact", contact=contact))
    return lines(*notes)


def _learning(scene: HomeScene) -> tuple[Button, ...]:
    labels, buttons = scene.labels, list[Button]()
    for game, panels in scene.games.items():
        buttons += (each._replace(style=Style.secondary) for each in panels.taster(labels).buttons)
        buttons.append(Button(labels("button-rules-of", game=_named(game)), f"help:{game}"))
    return tuple(buttons[:MAX_BUTTONS])


def _set_up_button(reader: Reader) -> Button:
    return Button(reader.labels("button-set-up"), f"{settings_screen.PREFIX}:open", emoji="⚙️")


def _named(game: str) -> Phrase:
    return Phrase(f"game-{game}")
