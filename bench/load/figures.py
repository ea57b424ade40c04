"""Summing up and printing what was measured."""

import json
import math


def percentile_ms(seconds, share):
    """By nearest rank, so the figure is one that was really seen."""
    if not seconds:
        return None
    return round(1000 * sorted(seconds)[math.ceil(share * len(seconds)) - 1], 1)


def ratio(part, whole):
    return round(part / whole, 3) if part is not None and whole else None


def report(figures, as_json):
    if as_json:
        print(json.dumps(figures))
        return
    for name, value in figures.items():
        print(f"{name:<32}{value}")
