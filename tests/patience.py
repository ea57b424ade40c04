# How long a test waits for something that is sure to happen. Only a hang should ever reach it.
PATIENCE = 120
