# How a creature's card is set out, whatever it is read from.
creature:
  # The label of each key figure, in the order of the card.
  figures: {ac: AC, hp: HP, speed: Speed, initiative: Initiative, str: STR, dex: DEX, con: CON, int: INT, wis: WIS,
    cha: CHA, saves: Saves, skills: Skills, vulnerabilities: Vulnerabilities, resistances: Resistances,
    immunities: Immunities, condition immunities: Condition immunities, gear: Gear, senses: Senses, languages: Languages,
    cr: CR, level: Level}
  # The heading over each group of features, in the order of the card. Traits open the text, under no heading.
  groups: {traits: "", spells: Spells, actions: Actions, bonus actions: Bonus actions, reactions: Reactions,
    legendary actions: Legendary actions, mythic actions: Mythic actions, lair actions: Lair actions,
    regional effects: Regional effects, description: Description}
  abilities: [str, dex, con, int, wis, cha]
  # An ability's modifier is 0 at this score, and grows by 1 with so many points.
  modifier: {score: 10, points: 2}
  challenges: {"0.125": 1/8, "0.25": 1/4, "0.5": 1/2}
