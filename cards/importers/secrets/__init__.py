"""Keeps what is the game master's from players, in each shape that an import takes."""
