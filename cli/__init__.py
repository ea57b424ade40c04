"""The commands of `python bot.py`."""

__version__ = "0.2.0"
