"""Training the Dai Di expert. Needs the `train` extra, which playing does not."""
