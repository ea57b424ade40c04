"""What is kept of the reviews of a person's Dai Di deals. It is shown to them alone."""
