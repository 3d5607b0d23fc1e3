# The words that tell a rule's title from other lines.
headings:
  contents: contents, table of contents, toc, on this page, inhalt, inhaltsverzeichnis, sommaire, table des matières,
    índice, indice, contenido, содержание
  # What opens a line that says where a text is from.
  source: source, sources, page, pages, book, author, by, credit, credits, url, licence, license, copyright, quelle,
    seite, fuente, fonte
  # Labels of the parts of one rule, which are never the titles of rules.
  part: effect, effects, description, symptom, symptoms, cure, treatment, cause, onset, incubation, infection, duration,
    trigger, requirement, requirements, prerequisite, prerequisites, benefit, normal, special, note, notes, example,
    examples, success, failure, critical success, critical failure, hit, miss, range, target, targets, area, cost, damage,
    save, saving throw, components, casting time, at higher levels, heightened, countermeasures, activate, frequency,
    traits, actions, reactions, bonus actions, legendary actions, recovery, removal, tip, warning, see also, wirkung, dauer,
    disable, routine, reset
  # The last word of a title over a list of rules.
  glossary: conditions, statuses, diseases, poisons, hazards, traps, injuries, spells, feats, talents, curses, mutations,
    glossary, zustände, krankheiten, gifte, zauber, états

# First halves that keep their hyphen when a line ends after them.
hyphenated: self well half non one two three four five six off long short high low full left right
