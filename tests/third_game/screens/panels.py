"""How Highest looks."""

from screens.panel import Button, Panel
from screens.table import frame
from screens.table.panels import Panels
from screens.text import lines


class HighestPanels(Panels):
    def terms(self, terms, chip_name, words):
        return words("highest-rules")

    def rules(self, rules, reader):
        return Panel(reader.words("highest-rules"))

    def table(self, scene):
        won = scene.outcome and scene.words(
            "highest-won", name=scene.names[scene.outcome.winners[0]]
        )
        return Panel(lines(frame.title(scene), won), (frame.table_buttons(scene),))

    def hand(self, scene):
        numbers = tuple(Button(number, scene.custom_id("name", number)) for number in scene.view)
        return self.table(scene)._replace(rows=(numbers, frame.hand_buttons(scene)))

    def label(self, move, rules, labels):
        return move

    def echo(self, move, before):
        return move
