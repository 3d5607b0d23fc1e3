# What Foundry's fifth-edition system works out during play, and the words for its codes.
fifth edition:
  # Other systems have the same abilities, but work their figures out otherwise. These keys give them away.
  of other editions: [attributes.bab, attributes.savingthrows, saves, attributes.perception, attributes.pd, thac0]
  # The proficiency bonus, from each challenge rating or level on.
  proficiency: {0: 2, 5: 3, 9: 4, 13: 5, 17: 6, 21: 7, 25: 8, 29: 9}
  difficulty: 8 + @prof + @abilities.$.mod
  passive: {skill: prc, base: 10, words: passive Perception $}
  # Armour class without a shield, by the way that it is worked out.
  armour class: {flat: "@flat", natural: "@flat", default: "@armor + @dex", mage: 13 + @abilities.dex.mod,
    draconic: 13 + @abilities.dex.mod, unarmoredMonk: 10 + @abilities.dex.mod + @abilities.wis.mod,
    unarmoredBarb: 10 + @abilities.dex.mod + @abilities.con.mod,
    unarmoredBard: 10 + @abilities.dex.mod + @abilities.cha.mod}
  unarmoured: 10
  body armour: [light, medium, heavy]
  attack abilities: {melee: str, ranged: dex}
  weapons: {simpleM: melee, martialM: melee, simpleR: ranged, martialR: ranged, siege: ranged}
  # Before there were activities, an item had one type of action.
  action types: {mwak: [melee, weapon], rwak: [ranged, weapon], msak: [melee, spell], rsak: [ranged, spell]}
  usual reach: {ft: 5, m: 1.5}
  larger die: {4: 6, 6: 8, 8: 10, 10: 12}

  # The group that a feature is in, by what it takes to use it. All others are traits.
  activations: {action: actions, attack: actions, bonus: bonus actions, reaction: reactions, legendary: legendary actions,
    mythic: mythic actions, lair: lair actions}
  # Features that open a group, or are one, by their names.
  introductions: {legendary actions: legendary actions, lair actions: lair actions, regional effects: regional effects}
  features: [feat, weapon]
  gear: [equipment, consumable, tool, loot, container, backpack]
  # The counts of an actor that a feature spends, with the period after which they return.
  resources: {resources.legres.value: day}

  speeds: {walk: $, burrow: burrow $, climb: climb $, fly: fly $, swim: swim $}
  senses: [blindsight, darkvision, tremorsense, truesight]
  traits: {vulnerabilities: dv, resistances: dr, immunities: di, condition immunities: ci}
  physical damage: [bludgeoning, piercing, slashing]
  bypasses: {mgc: magical, sil: silvered, ada: adamantine}
  sizes: {tiny: Tiny, sm: Small, med: Medium, lg: Large, huge: Huge, grg: Gargantuan}
  languages: {deep: Deep Speech, cant: Thieves' Cant, sign: Common Sign Language}
  units: {ft: ft., mi: mi., m: m, km: km}
  periods: {day: $/Day, dawn: $/Day, dusk: $/Day, lr: $/Long Rest, sr: $/Short Rest, turn: $/Turn, round: $/Round,
    turnStart: $/Turn, turnEnd: $/Turn, charges: $ Charges}
  damage types: {healing: hit points, temphp: temporary hit points}
  targets: {creatureOrObject: creature or object, willing: willing creature, any: target}
  areas: {radius: emanation}
  numbers: {1: one, 2: two, 3: three, 4: four, 5: five}

  # Each "$" stands for a figure. The rules of 2024 word an attack otherwise than those of 2014.
  phrases: {attack: "$ Attack:", attack 2024: "$ Attack Roll:", to hit: $ to hit, reach: reach $, range: range $,
    hit: "Hit:", damage: $ damage, plus: plus, or: or, two hands: $ damage if used with two hands, target: target,
    save: DC $, saving throw: $ saving throw, recharge: Recharge $–6, recharge 6: Recharge 6, cost: Costs $ Actions,
    legendary: $ per round., hover: hover, natural: natural armor, swarm: swarm of $,
    bypass: $ from attacks that are not, cantrips: Cantrips, level: Level $, slots: "slots: $", at will: At will,
    spell save: Spell save DC $.}

  spell:
    schools: {abj: abjuration, con: conjuration, div: divination, enc: enchantment, evo: evocation, ill: illusion,
      nec: necromancy, trs: transmutation}
    components: {vocal: V, somatic: S, material: M}
    no areas: [creature, object, ally, enemy, self, space]
    times: {bonus: bonus action}
    durations: {disp: until dispelled, dstr: until dispelled or triggered}
    phrases: {cantrip: $ cantrip, level: Level $, ritual: ritual, concentration: "Concentration, up to $"}
    labels: {time: Casting time, range: Range, area: Area, components: Components, duration: Duration,
      materials: Materials, trigger: Trigger}
