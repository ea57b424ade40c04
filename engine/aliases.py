"""The name that strangers know a person by, and the names that they must never be shown."""

from __future__ import annotations

import re
import unicodedata
import zlib
from collections.abc import Callable, Iterable

from engine.phrase import Refusal

# "Mr.Smith" is a name. What ends as a country's addresses do, or as the commonest others, is not.
_ENDINGS = (
    "[a-z]{2}|com|net|org|edu|gov|biz|info|app|dev|xyz|top|site|shop|store|online|club|link|live"
    "|gift|gifts|click|bet|casino|poker|win|vip|fun|icu|pro|xxx|games|money"
)
_LINK = re.compile(rf"://|www\.|\w\.\w{{2,}}/|\w[\[(]?\.[\])]?(?:{_ENDINGS})(?![a-z])")
_TITLE_AND_SURNAME = re.compile(r"(?i:(?:mr|mrs|ms|mx|miss|dr)\.[a-z]{2})|[A-Z]\.[A-Z][a-z]")
_TRIMMINGS = re.compile(r"^[\W\d_]+|[\W\d_]+$")


class Aliases:
    def __init__(self, computers: Iterable[str], look_of: Callable[[str], str]) -> None:
        """`look_of` is the same for names that a reader could confuse."""
        self._look_of = look_of
        self._computers = {self._bare(name) for name in computers}

    def why_not(self, name: str) -> Refusal | None:
        plain = unicodedata.normalize("NFKC", name).casefold().replace("。", ".")
        plain = "".join(each for each in plain if unicodedata.category(each) not in ("Cf", "Mn"))
        if _LINK.search(plain) and not _TITLE_AND_SURNAME.fullmatch(name):
            return Refusal("alias-link")
        if "🤖" in plain or self._bare(plain) in self._computers:
            return Refusal("alias-computer")
        return None

    def shown(self, alias: str, made_up: str, account: str) -> str:
        """Whoever has dropped an alias has a name `made_up`, and never shows their account's."""
        return self.fit(alias or made_up or account)

    def fit(self, name: str) -> str:
        """Nobody chose an account's name for us, so one that could be no alias is replaced."""
        return make_up(zlib.crc32(name.encode(errors="replace"))) if self.why_not(name) else name

    def _bare(self, name: str) -> str:
        return self._look_of(_TRIMMINGS.sub("", name.casefold()))


def make_up(number: int) -> str:
    return f"Zebra {1000 + number % 9000}"
