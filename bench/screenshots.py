"""Screenshots of both games in the demo, at phone and desktop width, for judging by eye.

python -m bench.screenshots FOLDER [--game zebra] [--width phone]
"""

from __future__ import annotations

import argparse
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.visitor import PHONE, Pane, Visitor, chromium, visit

SIZES = {"phone": PHONE, "desktop": (1100, 740)}
COMPUTERS = {"daidi": 3, "zebra": 3}
_GAP = 12


def screen(visitor: Visitor, pane: Pane) -> Image.Image:
    pane.open()
    visitor.page.mouse.move(0, 0)
    # The page looks for news twice a second.
    visitor.page.wait_for_timeout(800)
    pane.settle()
    return Image.open(BytesIO(visitor.page.screenshot())).convert("RGB")


def shoot(visitor: Visitor, path: Path, panes: list[Pane]) -> None:
    """A screen for each pane, side by side, in 256 colours to keep the file small."""
    screens = [screen(visitor, pane) for pane in panes]
    width, height = screens[0].size
    sheet = Image.new("RGB", ((width + _GAP) * len(screens) - _GAP, height))
    for number, one in enumerate(screens):
        sheet.paste(one, (number * (width + _GAP), 0))
    sheet.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(path)


def tour(visitor: Visitor, game: str, folder: Path, width: str) -> None:
    channel = visitor.channel

    def keep(scene: str, hand: bool = True) -> None:
        panes = [channel, visitor.dm] if hand and width == "phone" else [channel]
        shoot(visitor, folder / f"{game}-{width}-{scene}.png", panes)

    channel.type(f"/{game} start")
    for _ in range(COMPUTERS[game] - 1):
        channel.click("Add computer")
    keep("lobby", hand=False)
    channel.click("Add computer")
    if game == "zebra":
        channel.click("Deal")
    for scene, moves in (("hand", 0), ("mid-deal", 3), ("late", 3)):
        for _ in range(moves):
            visitor.move()
        visitor.wait_for_turn()
        keep(scene)
    visitor.play_out()
    keep("result")
    channel.type(f"/leaderboard game:{game}")
    keep("leaderboard", hand=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=COMPUTERS, help="default: both")
    parser.add_argument("--width", choices=SIZES, help="default: both")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for game in [args.game] if args.game else COMPUTERS:
            for width in [args.width] if args.width else SIZES:
                with visit(browser, SIZES[width]) as visitor:
                    tour(visitor, game, args.folder, width)


if __name__ == "__main__":
    main()
