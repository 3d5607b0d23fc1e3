"""Sets prose out as a card: its sentences as effects, and its ending in the band. Every word is kept, in its order."""
