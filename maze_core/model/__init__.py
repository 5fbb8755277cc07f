"""What a maze is, and what the tables of algorithms say."""
