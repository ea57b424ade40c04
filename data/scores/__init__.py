"""Finished deals, the ledger of chips, and everything that is counted from them."""
