"""Rules, tables, scoring and computer players: no Discord, SQL, files or clock."""
