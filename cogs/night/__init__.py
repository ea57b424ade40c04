"""Card nights in Discord: /night, its messages and its threads."""
