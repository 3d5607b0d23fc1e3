# Other tools' tags, codes and classes.
headings:
  # Classes and ids of the parts of a web page that are not its content.
  furniture: toc, table-of-contents, dw__toc, pageNumber, mw-editsection, mw-jump-link, navbox, navbar, catlinks,
    printfooter, breadcrumb, breadcrumbs, headerlink, sr-only, siteSub, mw-navigation
  # Classes of a box that holds one rule, or a remark beside the text.
  box: monster, statblock, note, descriptive
  # Classes by which the usual style sheets hide things.
  hiding class: hidden, hide, d-none, is-hidden, invisible
  # Raised letters that read as well on the line: 1st, 2e, 3.º, Mme.
  ordinal ending: st, nd, rd, th, e, er, re, ère, ème, nde, es, me, lle, o, º, ª
  # Words in the class of an icon: those that say it is one, and those that say only how it is drawn.
  icon font: fa, fas, far, fab, fal, fad, ei, gi, ra, mdi, bi, icon, icons, glyphicon, emoji, twemoji
  icon style: solid, regular, light, duotone, outline, fill, filled, small, dot, black, grey, white, game
  # Classes of an icon whose text is only its name in the font.
  icon by name: material-icons, material-icons-outlined, material-symbols-outlined, material-symbols-rounded
  # Classes of text that a font draws as a sign for actions.
  action sign: action-glyph, pf2-icon, activity-icon
  # Classes of Foundry's buttons and links, whose icon only says that they can be clicked.
  button: inline-roll, content-link, entity-link, roll-link, inline-check
  # What programs put for a picture's alt text.
  no label: image, img, picture, icon, alt, alt text, bild, imagen

# The words for an icon, by the words of its name. Dice such as "d20" and their faces need no line here.
icon words: {
  dice one: 1, dice two: 2, dice three: 3, dice four: 4, dice five: 5, dice six: 6,
  dice six faces one: 1, dice six faces two: 2, dice six faces three: 3, dice six faces four: 4, dice six faces five: 5,
  dice six faces six: 6, dice eight faces eight: d8, dice twenty faces twenty: d20, dice twenty faces one: 1 (d20),
  df f: dF, df f plus: +, df f minus: −, df f zero: 0,
  one action: 1 action, single action: 1 action, 1 action: 1 action, action 1: 1 action, pf2 1: 1 action,
  two actions: 2 actions, two action: 2 actions, 2 actions: 2 actions, action 2: 2 actions, pf2 2: 2 actions,
  three actions: 3 actions, three action: 3 actions, 3 actions: 3 actions, action 3: 3 actions, pf2 3: 3 actions,
  free action: free action, pf2 0: free action, reaction: reaction, pf2 r: reaction, bonus action: bonus action}

# Foundry's and 5etools' codes.
abbreviations: {
  str: Strength, dex: Dexterity, con: Constitution, int: Intelligence, wis: Wisdom, cha: Charisma,
  acr: Acrobatics, ani: Animal Handling, arc: Arcana, ath: Athletics, dec: Deception, his: History, ins: Insight,
  itm: Intimidation, inv: Investigation, med: Medicine, nat: Nature, prc: Perception, prf: Performance, per: Persuasion,
  rel: Religion, slt: Sleight of Hand, ste: Stealth, sur: Survival, flat: flat check, temp: temporary hit points,
  inst: instantaneous, instant: instantaneous, perm: permanent, spec: special, veryRare: very rare,
  1 bonus: 1 bonus action, -1 unlimited: unlimited, -1 encounter: one encounter}

# What a Foundry formula reads from a character, by the end of its path. "$" is the step before that end.
roll data: {mod: $ modifier, prof: proficiency bonus, pb: proficiency bonus, levels: $ level, spelldc: spell save DC,
  spell dc: spell save DC, classDC: class DC, dc: $ DC, total: $ bonus}

# What follows a Foundry check that asks for its long form.
checks: {check: check, skill: check, tool: check, save: saving throw, concentration: saving throw}

# The signs for actions in Pathfinder's font and in rpg-cards.
actions: {0: free action, F: free action, 1: 1 action, A: 1 action, 2: 2 actions, D: 2 actions, 3: 3 actions,
  T: 3 actions, R: reaction}

brew:
  # A stat block's labels, where they are not those of a creature's card.
  figures: {Armor Class: ac, Armour Class: ac, Hit Points: hp, Saving Throws: saves, Challenge: cr, Challenge Rating: cr,
    Damage Vulnerabilities: vulnerabilities, Damage Resistances: resistances, Damage Resistance: resistances,
    Damage Immunities: immunities}
  marks of a creature: [ac, hp, speed]

# The columns of the stat blocks of rpg-cards; a second list is a second table.
stat blocks:
  dndstats: [[STR, DEX, CON, INT, WIS, CHA]]
  swstats: [[Agility, Smarts, Spirit, Strength, Vigor], [Pace, Parry, Toughness, Loot]]
  sr6spell: [[Range, Type, Duration, Drain, Damage]]
  p2e_stats: [[Str, Dex, Con, Int, Wis, Cha], [AC, Fort, Ref, Will, HP]]
