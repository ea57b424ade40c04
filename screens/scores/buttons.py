"""How the custom ids that lead to the books begin."""

BOARD, STATS, DEBTS, PAID, UNDO = "board", "stats", "debts", "paid", "unsettle"
HISTORY, OPEN, REPLAY, RECORD = "history", "open", "replay", "record"
END_SEASON, VOID, CLOSE = "season", "void", "close-books"

# Goes after BOARD, with the kind of cards, on a board that counts one kind alone.
OF_CARDS = "-of"

# Goes before those on a panel of the world's scores. Any other reads the books where it stands.
WORLD = "world-"
PROGRESS = "progress"
