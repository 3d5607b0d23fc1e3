# How a creature's card is set out, whatever it is read from.
creature:
  # The usual label of each figure.
  figures: {ac: AC, hp: HP, speed: Speed, armour: Armor, initiative: Initiative, str: STR, dex: DEX, con: CON, int: INT,
    wis: WIS, cha: CHA, saves: Saves, skills: Skills, vulnerabilities: Vulnerabilities, resistances: Resistances,
    immunities: Immunities, condition immunities: Condition immunities, gear: Gear, senses: Senses, languages: Languages,
    cr: CR, level: Level}
  # A card gives the abilities a row of their own if no other label is as short as theirs.
  spelled out: {ac: Armor, hp: Hit points, cr: Challenge}
  # The others run on in one paragraph, where they take far less room.
  key figures: [ac, hp, speed, cr, level, str, dex, con, int, wis, cha, senses]
  # The heading over each group of features, in the order of the card. Traits open the text, under no heading.
  groups: {traits: "", spells: Spells, actions: Actions, bonus actions: Bonus actions, reactions: Reactions,
    legendary actions: Legendary actions, mythic actions: Mythic actions, lair actions: Lair actions,
    regional effects: Regional effects, description: Description}
  abilities: [str, dex, con, int, wis, cha]
  # An ability's modifier is 0 at this score, and grows by 1 with so many points.
  modifier: {score: 10, points: 2}
  challenges: {"0.125": 1/8, "0.25": 1/4, "0.5": 1/2}
  # Each "$" stands for a figure. The rules of 2024 word an attack otherwise than those of 2014.
  phrases: {attack: "$ Attack:", attack 2024: "$ Attack Roll:", to hit: $ to hit, reach: reach $, range: range $,
    hit: "Hit:", damage: $ damage, plus: plus, or: or, two hands: $ damage if used with two hands, target: target,
    save: DC $, saving throw: $ saving throw, recharge: Recharge $–6, recharge 6: Recharge 6, cost: Costs $ Actions,
    legendary: $ per round., hover: hover, natural: natural armor, swarm: swarm of $s, feet: $ ft.,
    passive: passive Perception $, bypass: $ from attacks that are not,
    cantrip: $ cantrip, cantrips: Cantrips, level: Level $, slots: $ slots, each: each, at will: At will,
    spell save: Spell save DC $., ritual: ritual, self: Self, special: special, concentration: "Concentration, up to $",
    up to: Up to $, until: Until $}

# The keys of Obsidian's Fantasy Statblocks, under those of a creature's card.
statblock:
  figures: {ac: [ac, armor class], armour: [ac class, armor desc],
    hp: [hp, hit points], speed: [speed], vulnerabilities: [damage vulnerabilities, weaknesses],
    resistances: [damage resistances, resistances], immunities: [damage immunities, immunities],
    condition immunities: [condition immunities],
    gear: [gear, items], level: [level], senses: [senses], languages: [languages], cr: [cr, challenge],
    initiative: [modifier, initiative], saves: [saves], skills: [skillsaves, skills]}
  # Their numbers print with a sign.
  bonuses: [initiative, saves, skills]
  groups: {traits: [traits, abilities top, abilities mid], spells: [spells, spellsNotes, spellcasting],
    actions: [actions, attacks, abilities bot], bonus actions: [bonus actions],
    reactions: [reactions], legendary actions: [legendary description, legendary actions],
    mythic actions: [mythic description, mythic actions], lair actions: [lair actions],
    regional effects: [regional effects], description: [description]}
  other keys:
    name: [name]
    size: [size]
    type: [type]
    subtype: [subtype]
    alignment: [alignment]
    hit dice: [hit dice]
    stats: [stats, attributes, abilityMods]
    picture: [image, token]
    # These are for the plug-in.
    settings: [layout, columns, columnWidth, columnHeight, forceColumns, dice, render, export, bestiary, statblock,
      monster, creature, extends, note]
  # The keys that name a creature of its bestiary.
  recalls: [monster, creature, extends, note]
  # The keys of an action that repeat its text, for rolling.
  for rolls: [attack_bonus, damage_dice, damage_bonus]
