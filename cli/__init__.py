"""The commands of `python bot.py`."""

__version__ = "0.1.0"
