"""Whoever a panel is for."""

from __future__ import annotations

from dataclasses import dataclass

from data.players import Preferences
from data.words import Words
from screens.text import labelling, speaking


@dataclass(frozen=True)
class Reader:
    language: str
    preferences: Preferences = Preferences()  # noqa: RUF009

    @property
    def words(self) -> Words:
        return speaking(self.language)

    @property
    def labels(self) -> Words:
        return labelling(self.language)
