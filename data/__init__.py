"""The store, the settings, and the files that ship with the bot."""
