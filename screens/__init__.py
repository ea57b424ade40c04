"""What people see: pure functions from a scene to a panel, in words and pictures. No Discord."""
