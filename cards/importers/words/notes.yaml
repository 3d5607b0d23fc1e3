# The keys of a note's front matter.
headings:
  # Keys of a note's front matter that are for the program that shows it.
  note settings: tags, tag, aliases, alias, cssclass, cssclasses, publish, dg-publish, share, draft, layout, date,
    obsidianUIMode, obsidianEditingMode, statblock, banner, nav order, sidebar position, parent, grand parent,
    has children, has toc, nav exclude, note icon, note type
  # Headings of the parts of a note that is about one thing.
  note part: overview, summary, appearance, personality, history, background, backstory, lore, tactics, combat tactics,
    behavior, behaviour, ecology, habitat, environment, lair, treasure, motivation, motivations, goals, relationships,
    stats, statistics, statblock, stat block, aussehen, beschreibung, hintergrund, geschichte, werte, apparence, histoire,
    descripción, apariencia, historia
  # Types of a note about one thing, besides the kinds that themes know.
  subject: npc, pc, character, person, location, place, settlement, faction, deity, quest, nsc, pnj, ort, lieu, lugar
  # The tags and types that make a note a spell.
  spell: spell, spells, cantrip, cantrips, zauber, sort, sorts, hechizo, hechizos, conjuro, conjuros
  # What a stat block has where there is nothing to say.
  nothing: —, –, -, --, none

# The names of files and folders, in lower case, when a folder is imported.
folder files:
  known: ["*.md", "*.markdown", "*.txt", "*.csv", "*.tsv", "*.tab", "*.xlsx", "*.xlsm", "*.ods", "*.docx", "*.pdf", "*.json",
    "*.jsonl", "*.yaml", "*.yml", "*.db", "*.html", "*.htm", "*.wiki", "*.mediawiki"]
  # Hidden things, lock files and the like, which are passed over in silence.
  for programs: [".*", "~$*", "*~", "*.lock", "*.tmp", thumbs.db, desktop.ini, __macosx, node_modules, _folder.yml,
    _folder.json]
  templates: [templates, template, "*[ _.-]templates", templater, vorlagen, modèles, plantillas]
  # Ours, and the parts of a saved web page.
  output: [output, "*_files"]
  drawings: ["*.excalidraw.md"]

# Kinds that a folder may name by another word than their own.
folder kinds: {monsters: creature, bestiary: creature, beasts: creature, armour: armor, equipment: item, statuses: condition}
