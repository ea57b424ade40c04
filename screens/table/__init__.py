"""What the games' screens share: the scene, the lobby, the frame and the details."""
