"""The print settings, which a pack keeps under `print` and flags override."""

PRINT = {
    "paper": "a4, letter, a3 or legal; by your locale unless given",
    "margin": "mm that the printer cannot reach, on every side; unless given, 12.7 at the ends and 6.4 at the sides",
    "size": "the card size: poker, tarot, mini and others, or 60x90mm",
    "orientation": "portrait or landscape cards",
    "backs": "none, duplex, duplex-short, by-hand or fold",
    "offset": "X,Y in mm, to correct the printer's drift on backs",
    "gap": "mm between cards",
    "bleed": "mm of colour past the cut",
    "corners": "the radius of the corners in mm",
    "cuts": "marks, lines or none",
    "overflow": "card or back: where the rest of a long rule goes",
    "notes": "on or off: the notes that say where a house rule applies",
    "theme": "default, low-ink, large-print, grim, or a theme file",
}
