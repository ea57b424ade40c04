"""A card night: many people, several rounds of tables, and one set of standings."""
