"""How the custom ids that lead to the books begin."""

DEBTS = "debts"
