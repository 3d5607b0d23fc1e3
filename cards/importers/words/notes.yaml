# The keys of a note's front matter.
headings:
  # Keys of a note's front matter that are for the program that shows it.
  note settings: tags, tag, aliases, alias, cssclass, cssclasses, publish, dg-publish, share, draft, layout, date,
    obsidianUIMode, obsidianEditingMode, statblock, banner, nav order, sidebar position
