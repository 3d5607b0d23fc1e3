# The words by which importers recognise things. In each list, an earlier word wins over a later one.
headings:
  name: name, title, card name, card title, titel, bezeichnung, nom, titre, nombre, titulo, título, nome, naam, nazwa,
    namn, название, имя, label
  text: text, description, desc, rules text, card text, effect, effects, rules, details, entries, body, result, outcome,
    definition, summary, content, contents, entry, beschreibung, wirkung, effekt, regel, ergebnis, texte, effet,
    résultat, texto, descripción, descripcion, descrição, efecto, efeito, resultado, descrizione, testo, effetto,
    beschrijving, opis, описание, текст, эффект
  count: copies, count, qty, quantity, number of copies, card count, amount, anzahl, menge, exemplare, kopien, quantité,
    exemplaires, cantidad, copias, quantidade, quantità, aantal, количество
  kind: kind, type, category, card type, typ, kategorie, catégorie, tipo, categoría, categoria, тип
  subtitle: subtitle, subheading, untertitel, sous-titre, subtítulo
  color: color, colour, farbe, couleur, colore
  icon: icon, icône, icono
  picture: image, cover, portrait, img, picture, art, artwork, illustration, image url, bild, imagen
  identifier: id,#, index, slug, key, uuid, url, link, no., nr, nr.
  roll: roll, rolls, die, dice, die roll, dice roll, roll range, roll result, wurf, würfel, würfelwurf, jet, dé, dés,
    tirada, dado, dados, rolagem, tiro, dadi, worp, dobbelsteen, slag, tärning, terning, heitto, noppa, rzut, kość, kostka,
    hod, dobás, бросок, кубик, кость, кидок, 出目, ダイス, 骰子, 주사위
  # In a title, or in the text before a table, these say that it is rolled on.
  rolling: roll, rolling, rolled, random, randomly, oracle, würfle, würfel, würfeln, würfelt, auswürfeln, gewürfelt, wirf,
    werft, zufall, zufällig, zufällige, zufallstabelle, zufallsbegegnungen, lance, lancez, lancer, jetez, tirez, aléatoire,
    aléatoires, tira, tirad, tirar, lanza, aleatorio, aleatorios, aleatoria, aleatorias, rolar, aleatório, aleatórios,
    casuale, casuali, gooi, slå, rul, heitä, rzuć, rzuca, losowe, losowy, losowa, hoď, брось, бросьте, бросает, киньте,
    случайные, случайная, случайный
  other rolls: attack, damage, saving, skill, initiative, ability, failed, successful, every, each, any, all, no, not, a
  # Beside a word for rolling, these say that the roll is for something else than the table,
  other business: initiative, attack, attacks, damage, save, saves, saving, hit, then
  # and these, that its numbers are an order of play.
  steps: steps, phases, sequence, schritte, étapes, pasos
  # In a longer heading, such as "Dice spent", these are counted.
  several dice: rolls, dice, würfel, dés, dados, dadi
  # A heading over rolls, or over distances.
  distance: range
  table: table, tables, chart, below, following, tabelle, tableau, tabla, tabela, tabella, tabel, tabellen, tabeli, tabelę,
    таблице, таблицу
  # Headings over numbers that do not say what the numbers are.
  number: number, num, range, result, results, total, ergebnis, résultat, resultado, risultato, wynik, результат
  low: min, from, low, floor, minimum, min roll, roll min, start, von
  high: max, to, high, ceiling, maximum, max roll, roll max, end, bis
  weight: weight, chance, probability, frequency, odds, %, percent, gewichtung, wahrscheinlichkeit
  # Headings that name a thing: the name column when there is no better, and then the cards' kind too.
  thing: card, rule, spell, condition, item, weapon, armor, armour, gear, equipment, monster, creature, feat, talent, skill,
    ability, power, trait, action, move, disease, poison, injury, hazard, event, term, karte, zauber, zustand, gegenstand,
    waffe
  # Things whose "weight" is in pounds.
  carried: item, weapon, armor, armour, gear, equipment, gegenstand, waffe
  # Numbers that count up, although a word beside them speaks of dice, or a space alone parts them from the next heading.
  counted: hit, per, level, levels, lvl, tier, rank, stage, step, cost, price, page, year, age, round, rounds, day, days, hour,
    cr, xp, dc, score, damage, wounds, distance, size, players, points, bonus, number of dice, failed, spent,
    stufe, niveau, nivel
  # The first cell of a row that adds up the others.
  total: total, totals, grand total, subtotal, sum, total cards, summe, gesamt, insgesamt, totale, totaal, suma, итого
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
  # Keys that a program keeps for itself.
  bookkeeping: id, pk, uuid, guid, key, slug, index, url, uri, href, route, permalink, created, created at, updated,
    updated at, modified, date created, date modified, timestamp, schema, version, sort, folder, flags, document, page no
  # Keys of a note's front matter that are for the program that shows it.
  note settings: tags, tag, aliases, alias, cssclass, cssclasses, publish, dg-publish, share, draft, layout, date,
    obsidianUIMode, obsidianEditingMode, statblock, banner, nav order, sidebar position
  # Classes and ids of the parts of a web page that are not its content.
  furniture: toc, table-of-contents, dw__toc, pageNumber, mw-editsection, mw-jump-link, navbox, navbar, catlinks,
    printfooter, breadcrumb, breadcrumbs, headerlink, sr-only, siteSub, mw-navigation
  # Classes of a box that holds one rule, or a remark beside the text.
  box: monster, statblock, note, descriptive
  # Classes by which the usual style sheets hide things.
  hiding class: hidden, hide, d-none, is-hidden, invisible

  # Which labels are the game master's is in layouts/gm-words.yaml. These are the values and headings around them.
  "yes": yes, y, true, on, 1, x, ✓, ✔, ☑, ☒, ✅, checked, ja, j, wahr, oui, vrai, sí, si, sì, sim, verdadero, verdadeiro,
    vero, waar, sant, kyllä, tak, prawda, ano, igen, да, истина, так, はい, 是, ○
  "no": no, n, false, off, 0, ☐, ✗, none, n/a, not yet, never, noch nicht, pas encore, todavía no,
    nein, falsch, non, faux, não, nao, falso, nee, onwaar, nej, nei, ei, nie,
    fałsz, ne, nem, нет, ложь, ні, いいえ, 否
  # These open no sentence but an answer, unlike "No one knows" and "True name".
  plain answer: yes, ja, oui, sí, sì, sim, kyllä, да, nein, nej, nee
  # Labels that ask for a yes or no, so that "yes, for now" is no note.
  flag: secret, is secret, isSecret, top secret, hidden, is hidden, isHidden, private, spoiler, gm only, gmOnly, dm only,
    geheim, caché, oculto, secreto
  unseen: secret, hidden, private, gm, dm, gm only, dm only, geheim, caché, oculto, secreto
  # Over "GM" or "hidden", these say who may see a row.
  audience: visibility, audience, access, visible to, shown to, for, view, permission, permissions, sichtbarkeit,
    visibilité, visibilidad
  about itself: meta, metadata, flags, settings, options, properties, attributes, access, permissions, visibility
  nobody: none, nobody, owner
  tags: tags, tag, labels, keywords, categories, status, cssclass, cssclasses, schlagworte, étiquettes, etiquetas
  # Over "no", these say that a row is not for players.
  public: public, is public, visible, is visible, revealed, shared, players, for players, player visible, player facing,
    visible to players, show players, show to players, known to players, öffentlich, sichtbar, público, publico, publique
  for players: players, for players, for the players, player notes, player info, player knowledge, read aloud, public,
    handout, vorlesen, für spieler
  # Short for a game master, but over small numbers they are dice modifiers, success levels and the like.
  figure: dm, dms, sl, st, mc, mg, kp
  article: the, a, your
  determiner: the, a, an, your, my, our, their, its, his, her, by, to, or, and, of, as, der, den, dem, le, la, du, au, el, al

months:
  - jan jän ene gen янв
  - feb fév fev фев
  - mar mär mrz maa mrt мар
  - apr avr abr апр
  - may mai mag mei maj май мая
  - jun juin giu июн
  - jul juil lug июл
  - aug aoû aou ago авг
  - sep set сен
  - oct okt ott out окт
  - nov ноя
  - dec dez déc dic дек

# First halves that keep their hyphen when a line ends after them.
hyphenated: self well half non one two three four five six off long short high low full left right

# Foundry's and 5etools' codes.
abbreviations: {
  str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma,
  acr: Acrobatics, ani: Animal Handling, arc: Arcana, ath: Athletics, dec: Deception, his: History, ins: Insight,
  itm: Intimidation, inv: Investigation, med: Medicine, nat: Nature, prc: Perception, prf: Performance, per: Persuasion,
  rel: Religion, slt: Sleight of Hand, ste: Stealth, sur: Survival, flat: flat check, temp: temporary hit points,
  inst: instantaneous, instant: instantaneous, perm: permanent, spec: special, veryRare: very rare,
  1 bonus: 1 bonus action, -1 unlimited: unlimited, -1 encounter: one encounter}

# What follows a Foundry check that asks for its long form.
checks: {check: check, skill: check, tool: check, save: saving throw, concentration: saving throw}

# The signs for actions in Pathfinder's font and in rpg-cards.
actions: {0: free action, F: free action, 1: 1 action, A: 1 action, 2: 2 actions, D: 2 actions, 3: 3 actions,
  T: 3 actions, R: reaction}

# Where Foundry's game systems keep an item's key figures.
foundry figures:
  Level: [level, details.level]
  CN: [cn]
  Rarity: [rarity, traits.rarity]
  Price: [price, cost]
  Weight: [weight, encumbrance]
  Bulk: [bulk]
  Time: [time, activation]
  Actions: [actions.value]
  Range: [range]
  Area: [area]
  Target: [target.value]
  Save: [defense.save.statistic, save.value]
  Contraction: [contraction]
  Incubation: [incubation]
  Duration: [duration]
  Symptoms: [symptoms]
  Permanent: [permanent.value]
  Wounds: [wounds.value]
  Penalty: [penalty.value]
  Requires: [requirements, prerequisites]
  Traits: [traits.value]

# Where they keep its text.
foundry texts: [description.value, description, details.biography.public, details.biography.value, details.publicnotes,
  details.description, biography, effect, notes]

5etools:
  # Tags that stand for fixed words, with "$" for their first part.
  tags: {dc: DC $, h: "Hit: ", m: "Miss: ", hom: "Hit or Miss: ", recharge: (Recharge $), chance: $ percent,
    actSave: "$ Saving Throw:", actSaveFail: "Failure:", actSaveFailBy: "Failure by $ or More:", actSaveSuccess: "Success:",
    actSaveSuccessOrFail: "Failure or Success:", actTrigger: "Trigger:", actResponse: "Response:", atk: "$ Attack:",
    atkr: "$ Attack Roll:", hitYourSpellAttack: your spell attack modifier, dcYourSpellSave: your spell save DC}
  attacks: {m: Melee, r: Ranged, w: Weapon, s: Spell}
  # Which part of a tag is shown, counted from 0, where it is not the third.
  shown part: {dice: 1, damage: 1, autodice: 1, d20: 1, hit: 1, dc: 1, chance: 1, book: 0, adventure: 0, filter: 0, link: 0,
    5etools: 0, area: 0, footnote: 0, color: 0, highlight: 0, help: 0, tip: 0, font: 0, style: 0, deity: 3, card: 3,
    quickref: 4, subclass: 4, classFeature: 5, subclassFeature: 7, savingThrow: 1, skillCheck: 1}
  kinds: {monster: creature, status: condition, baseitem: item, variantrule: "", optionalfeature: feature, data: "",
    table: "", tableGroup: "", encounter: "", name: ""}
  figures: {level: Level, time: Time, range: Range, components: Components, duration: Duration, rarity: Rarity,
    weight: Weight, rating: Threat, threat: Threat, hauntBonus: Haunt bonus, ac: AC, hp: HP, speed: Speed, cr: CR, str: STR,
    dex: DEX, con: CON, int: INT, wis: WIS, cha: CHA, senses: Senses, languages: Languages}
  sections: {trigger: Trigger, effect: Effect, eActive: Active elements, eDynamic: Dynamic elements,
    eConstant: Constant elements, countermeasures: Countermeasures, entriesHigherLevel: "", trait: Traits, action: Actions,
    bonus: Bonus actions, reaction: Reactions, legendary: Legendary actions}
  ignored: name source page srd srd52 basicRules basicRules2024 otherSources additionalSources referenceSources reprintedAs
    hasFluff hasFluffImages type id uniqueId trapHazType color data chapter alias

# The columns of the stat blocks of rpg-cards; a second list is a second table.
stat blocks:
  dndstats: [[STR, DEX, CON, INT, WIS, CHA]]
  swstats: [[Agility, Smarts, Spirit, Strength, Vigor], [Pace, Parry, Toughness, Loot]]
  sr6spell: [[Range, Type, Duration, Drain, Damage]]
  p2e_stats: [[Str, Dex, Con, Int, Wis, Cha], [AC, Fort, Ref, Will, HP]]

# Words in the names of game-icons.net pictures, which most card tools use, and our nearest icon.
icons:
  armor: shield
  armour: shield
  axe: axe
  backpack: bag-personal
  bag: sack
  bear: paw
  bolt: lightning-bolt
  book: book-open-variant
  bottle: bottle-tonic
  bow: bow-arrow
  breastplate: shield
  crossbow: bow-arrow
  dagger: knife-military
  dice: dice-multiple
  fire: fire
  flame: fire
  flask: flask
  gem: diamond-stone
  hammer: hammer
  key: key
  mace: mace
  mail: shield
  potion: bottle-tonic
  ring: ring
  scroll: script-text
  shield: shield
  skull: skull
  spear: spear
  spell: auto-fix
  sphere: sphere
  spears: spear
  staff: magic-staff
  stiletto: knife-military
  sword: sword
  swords: sword-cross
  wand: magic-staff
  wolf: paw
