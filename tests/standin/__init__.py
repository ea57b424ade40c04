"""A stand-in for Discord on a loopback socket, for what simcord cannot do.

Interactions overlap, rate limits and time limits bite, calls fail, and the bot is a real process.
"""
