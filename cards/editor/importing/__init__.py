"""The import dialog: an upload is read, changed as the user says, shown as cards, and added to the project."""

IMPORT_KEY = "import "  # opens the key of each picture in the dialog, which tells it from the project's
