"""Tables in motion, with no Discord: changes, clocks, computers and queues."""
