"""The choices that commands offer. They lie apart, so that `--help` need not load the rest."""

GROUPS = ("cards", "sheets", "players")
PIECES = ("tokens", "tents")
ENGINES = ("reportlab", "weasyprint")
EDITIONS = ("players", "gm")
EXPORT_FORMATS = ("png", "print-shop", "tts", "foundry", "html", "zip")
SHOPS = ("mpc", "tgc", "dtc")
