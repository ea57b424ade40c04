"""Makes NotoSansCJK-Bold-subset.otf from the file in Debian's fonts-noto-cjk. It needs fonttools.

python data/fonts/subset.py /usr/share/fonts/opentype/noto/NotoSansCJK-Bold.ttc
"""

import subprocess
import sys
from pathlib import Path

# The national character sets of China, Taiwan with Hong Kong, Japan and Korea.
ENCODINGS = ("gb2312", "big5hkscs", "cp932", "euc_kr")
TRADITIONAL_CHINESE = 3

if __name__ == "__main__":
    wanted = (
        f"{code:x}"
        for code in range(0x3000, 0xD7A4)
        if any(len(chr(code).encode(encoding, "ignore")) == 2 for encoding in ENCODINGS)
    )
    options = (
        f"--font-number={TRADITIONAL_CHINESE}",
        f"--unicodes={','.join(wanted)}",
        "--layout-features=",
        "--drop-tables+=vhea,vmtx,VORG,BASE",
        "--no-hinting",
        "--notdef-outline",
        "--name-IDs=*",
        f"--output-file={Path(__file__).with_name('NotoSansCJK-Bold-subset.otf')}",
    )
    subprocess.run([sys.executable, "-m", "fontTools.subset", sys.argv[1], *options], check=True)
