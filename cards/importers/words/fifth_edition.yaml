# What Foundry's fifth-edition system works out during play, and the words for its codes.
fifth edition:
  # Other systems have the same abilities, but work their figures out otherwise. These keys give them away.
  of other editions: [attributes.bab, attributes.savingthrows, saves, attributes.perception, attributes.pd, thac0]
  # The proficiency bonus, from each challenge rating or level on.
  proficiency: {0: 2, 5: 3, 9: 4, 13: 5, 17: 6, 21: 7, 25: 8, 29: 9}
  # What a formula means by "@" and a path. "$" is the path's second step. Braces hold a path that the actor stores,
  # which counts as 0 if it is empty, or as what follows the bar.
  formulas:
    attributes.prof: "@prof"
    abilities.spell.mod: "@abilities.{attributes.spellcasting}.mod"
    abilities.spellcasting.mod: "@abilities.spell.mod"
    abilities.$.dc: 8 + @prof + @abilities.$.mod + {bonuses.spell.dc}
    abilities.$.save: "@abilities.$.mod + {abilities.$.proficient}*@prof + {abilities.$.bonuses.save}
      + {bonuses.abilities.save}"
    skills.$.total: "@abilities.{skills.$.ability}.mod + {skills.$.value}*@prof + {skills.$.bonuses.check}
      + {abilities.{skills.$.ability}.bonuses.check} + {bonuses.abilities.check} + {bonuses.abilities.skill}"
    skills.$.passive: 10 + @skills.$.total + {skills.$.bonuses.passive}
    attributes.init.total: "@abilities.{attributes.init.ability|dex}.mod + {attributes.init.bonus}"
    attributes.spell.dc: "@abilities.spell.dc"
    attributes.spell.mod: "@abilities.spell.mod"
    attributes.spell.attack: "@abilities.spell.mod + @prof"
    attributes.spelldc: "@abilities.spell.dc"
    attributes.spellmod: "@abilities.spell.mod"
  passive skill: prc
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
  targets: &targets {creatureOrObject: creature or object, willing: willing creature, any: target}
  # The words for the codes that a text may look up in an activity, where they are not the code itself.
  looked up: {target.affects.type: *targets, target.template.type: {radius: emanation}}
  numbers: {1: one, 2: two, 3: three, 4: four, 5: five}

  spell:
    schools: {abj: abjuration, con: conjuration, div: divination, enc: enchantment, evo: evocation, ill: illusion,
      nec: necromancy, trs: transmutation}
    components: {vocal: V, somatic: S, material: M}
    no areas: [creature, object, ally, enemy, self, space]
    times: {bonus: bonus action, disp: until dispelled, dstr: until dispelled or triggered}
    labels: {time: Casting time, range: Range, area: Area, components: Components, duration: Duration,
      materials: Materials, trigger: Trigger}
