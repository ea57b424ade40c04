"""Screenshots of both games in the demo, at phone and desktop width, for judging by eye.

python -m bench.screenshots FOLDER [--game zebra] [--width phone]
"""

from __future__ import annotations

import argparse
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.visitor import DESKTOP, PHONE, Visitor, chromium, visit

WIDTHS = {"phone": PHONE[0], "desktop": DESKTOP[0]}
COMPUTERS = {"daidi": 3, "zebra": 3}
# Tall enough for a table and a hand together, which a phone would scroll through.
_HEIGHT = 2000


def shoot(visitor: Visitor, path: Path, messages: int) -> None:
    """The newest few messages, in 256 colours to keep the file small."""
    visitor.page.mouse.move(0, 0)
    visitor.page.evaluate("document.activeElement.blur()")
    # The page looks for news twice a second.
    visitor.page.wait_for_timeout(1200)
    visitor.settle()
    boxes = [message.bounding_box() for message in visitor.messages.all()[-messages:]]
    top = min(box["y"] for box in boxes) - 8
    clip = {
        "x": 0,
        "y": top,
        "width": max(box["x"] + box["width"] for box in boxes),
        "height": max(box["y"] + box["height"] for box in boxes) + 8 - top,
    }
    image = Image.open(BytesIO(visitor.page.screenshot(clip=clip))).convert("RGB")
    image.quantize(method=Image.Quantize.FASTOCTREE).save(path, optimize=True)
    print(path)


def tour(visitor: Visitor, game: str, folder: Path, width: str) -> None:
    def keep(scene: str, messages: int = 2) -> None:
        shoot(visitor, folder / f"{game}-{width}-{scene}.png", messages)

    visitor.type(f"/{game} start computers:{COMPUTERS[game] - 1}")
    keep("lobby", 1)
    visitor.click(visitor.table.get_by_role("button", name="Add computer"))
    if game == "zebra":
        visitor.click(visitor.table.get_by_role("button", name="Deal"))
    for scene, moves in (
        ("hand", 0),
        ("mid-deal", 3),
        ("reveal" if game == "zebra" else "late", 3),
    ):
        for _ in range(moves):
            visitor.move()
        visitor.wait_for_turn()
        keep(scene)
    visitor.play_out()
    keep("result")
    visitor.type(f"/leaderboard game:{game}")
    keep("leaderboard", 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--game", choices=COMPUTERS, help="default: both")
    parser.add_argument("--width", choices=WIDTHS, help="default: both")
    args = parser.parse_args()
    args.folder.mkdir(parents=True, exist_ok=True)
    with chromium() as browser:
        for game in [args.game] if args.game else COMPUTERS:
            for width in [args.width] if args.width else WIDTHS:
                with visit(browser, (WIDTHS[width], _HEIGHT)) as visitor:
                    tour(visitor, game, args.folder, width)


if __name__ == "__main__":
    main()
