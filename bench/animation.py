"""The README's animation: a deal of Dai Di in the demo, with the channel beside the DM.

python -m bench.animation docs/images/deal.gif
"""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from tests.browser.visitor import Visitor, chromium, visit

SIZE = (840, 560)
_THINKING_MS, _CHOOSING_MS, _RESULT_MS = 350, 900, 3000


def film(visitor: Visitor) -> Iterator[tuple[Image.Image, int]]:
    """A frame, and how long it stays, for each move that the table shows."""

    def frame() -> Image.Image:
        for pane in (visitor.channel, visitor.dm):
            pane.settle()
        return Image.open(BytesIO(visitor.page.screenshot())).convert("RGB")

    visitor.channel.type("/daidi start computers:3")
    visitor.wait_for_turn()
    for pane in (visitor.channel, visitor.dm):
        # Without the Guide's welcome and the box to type in, the picture can be smaller.
        for part in (pane.messages.first, pane.frame.locator("#channel-composer")):
            part.evaluate("(it) => { it.style.display = 'none' }")
    shown = ""
    while not visitor.rematch.count():
        if visitor.moves.count():
            visitor.page.wait_for_timeout(700)
            shown = visitor.table.inner_text()
            yield frame(), _CHOOSING_MS
            visitor.move()
            visitor.page.mouse.move(0, 0)
        elif shown != (shown := visitor.table.inner_text()):
            yield frame(), _THINKING_MS
        visitor.page.wait_for_timeout(100)
    visitor.page.wait_for_timeout(1500)
    yield frame(), _RESULT_MS


def save(frames: list[Image.Image], durations: list[int], path: Path) -> None:
    """With one palette and no dithering, each frame stores only what has changed."""
    width, height = SIZE
    strip = Image.new("RGB", (width, height * len(frames)))
    for number, frame in enumerate(frames):
        strip.paste(frame, (0, number * height))
    strip = strip.quantize(127, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE)
    first, *rest = (
        strip.crop((0, n * height, width, (n + 1) * height)) for n in range(len(frames))
    )
    first.save(path, save_all=True, append_images=rest, duration=durations, loop=0, optimize=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", type=Path, help="a GIF")
    path = parser.parse_args().file
    with chromium() as browser, visit(browser, SIZE, pause=1.5) as visitor:
        frames, durations = map(list, zip(*film(visitor), strict=True))
    save(frames, durations, path)
    print(f"{len(frames)} frames, {sum(durations) / 1000:.0f} s, {path.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
