# The words that tell a rule's title from other lines.
headings:
  contents: contents, table of contents, toc, on this page, inhalt, inhaltsverzeichnis, sommaire, table des matières,
    índice, indice, contenido, содержание
  # What opens a line that says where a text is from.
  source: source, sources, page, pages, book, author, by, credit, credits, url, licence, license, copyright, quelle,
    seite, fuente, fonte
  # Labels of the parts of one rule, which are never the names that open paragraphs.
  part: effect, effects, description, symptom, symptoms, cure, treatment, cause, onset, incubation, infection, duration,
    trigger, requirement, requirements, prerequisite, prerequisites, benefit, normal, special, note, notes, example,
    examples, success, failure, critical success, critical failure, hit, miss, range, target, targets, area, cost, damage,
    save, saving throw, components, casting time, at higher levels, heightened, countermeasures, activate, frequency,
    traits, actions, reactions, bonus actions, legendary actions, recovery, removal, tip, warning, see also, disable,
    routine, reset, ends, ending, resist, dc, important, using a higher-level spell slot, cantrip upgrade,
    wirkung, effekt, beschreibung, symptome, behandlung, heilung, ursache, inkubationszeit, dauer, ende, endet, schaden,
    rettungswurf, beispiel, hinweis, auf höheren graden, effet, effets, symptômes, traitement, guérison, remède, durée,
    fin, dégâts, exemple, remarque, aux niveaux supérieurs, efecto, efectos, descripción, síntomas, tratamiento, cura,
    curación, causa, incubación, duración, termina, daño, ejemplo, nota, a niveles superiores
  # Those that title no rule even on a line of their own, as "Damage" and "Infection" may.
  only a part: effect, effects, description, symptom, symptoms, cure, treatment, cause, onset, incubation, duration,
    requirements, prerequisites, example, at higher levels, wirkung, beschreibung, symptome, behandlung, ursache, dauer,
    effet, effets, symptômes, traitement, durée, efecto, efectos, descripción, síntomas, tratamiento, duración
  # What opens the rows of a table of a test's outcomes, and a word of the line above such a table.
  outcome: success, failure, critical success, critical failure, erfolg, misserfolg, fehlschlag, kritischer erfolg,
    patzer, réussite, succès, échec, réussite critique, échec critique, éxito, fallo, fracaso, éxito crítico, pifia
  test: test, check, roll, save, result, results, outcome, outcomes, probe, wurf, ergebnis, jet, résultat, prueba,
    tirada, resultado
  # The first or last word of a title over a list of rules.
  glossary: conditions, statuses, diseases, poisons, hazards, traps, injuries, spells, cantrips, feats, talents, curses,
    mutations, glossary, zustände, krankheiten, gifte, gefahren, fallen, verletzungen, zauber, états, maladies, dangers,
    pièges, blessures, sorts, estados, condiciones, enfermedades, venenos, peligros, trampas, heridas, conjuros, hechizos
  # What follows a kind in a title over rules of that kind: "Spell list".
  collection: list, lists, listing, description, descriptions, summary, table, tables, reference, index, glossary,
    types, rules, cards, effects, examples, details, definitions, overview, compendium, catalog, catalogue, level
  # The last word of a chapter that is about hazards, where a title such as "Hazards & healing" leaves that open.
  surroundings: weather, climate, temperature, temperatures, environment, environments, terrain, exposure, wetter,
    umwelt, climat, environnement, clima, entorno
  # A line that only leads around the page.
  navigation: back to top, to top, top of page, return to top, go to top, nach oben, haut de page, retour en haut,
    volver arriba
  # Titles of sections that are of no kind.
  introduction: introduction, overview, preface, foreword, einleitung, einführung, überblick, présentation,
    introducción, resumen, see also, references, external links, siehe auch, voir aussi, véase también
  # The first word of a title such as "Curing diseases", whose rules are treatments,
  treating: treat, treating, treatment, treatments, cure, curing, healing, recover, recovering, recovery, removing,
    behandlung, heilung, soigner, guérir, traitement, curar, tratar, tratamiento
  # where the kind would otherwise be one of these.
  ailment: condition, disease, poison, injury, hazard
  # These open a sentence, and no name.
  pronoun: i, you, he, she, it, we, they, this, that, these, there, if, when, yes, no, du, er, sie, es, ihr, wenn, vous,
    tu, il, elle, on, si, tú, usted

# First halves that keep their hyphen when a line ends after them.
hyphenated: self well half non one two three four five six off long short high low full left right
