# The tags, keys and codes of 5etools.
5etools:
  # Tags that stand for fixed words, with "$" for their first part.
  tags: {dc: DC $, h: "Hit: ", m: "Miss: ", hom: "Hit or Miss: ", recharge: (Recharge $), chance: $ percent,
    actSave: "$ Saving Throw:", actSaveFail: "$ Failure:", actSaveFailBy: "Failure by $ or More:", actSaveSuccess: "Success:",
    actSaveSuccessOrFail: "Failure or Success:", actTrigger: "Trigger:", actResponse: "Response:", atk: "$ Attack:",
    atkr: "$ Attack Roll:"}
  # The words of a tag that is given none.
  unless given: {hitYourSpellAttack: your spell attack modifier, dcYourSpellSave: your spell save DC, coinflip: flip a coin}
  styles: {b: b, bold: b, i: i, italic: i, note: i, s: s, strike: s, s2: s, strikeDouble: s, u: u, underline: u, u2: u,
    underlineDouble: u, sup: sup, sub: sub}
  attacks: {m: Melee, r: Ranged, w: Weapon, s: Spell, g: Magical, a: Area, p: Power}
  failures: {1: First, 2: Second, 3: Third, 4: Fourth}
  # Which part of a tag is shown, counted from 0, where it is not the third.
  shown part: {dice: 1, damage: 1, autodice: 1, d20: 1, hit: 1, dc: 1, chance: 1, book: 0, adventure: 0, filter: 0, link: 0,
    5etools: 0, 5etoolsImg: 0, area: 0, footnote: 0, color: 0, highlight: 0, help: 0, tip: 0, font: 0, style: 0, deity: 3,
    card: 3, quickref: 4, subclass: 4, classFeature: 5, subclassFeature: 7, savingThrow: 1, skillCheck: 1, initiative: 1,
    ability: 1, homebrew: 0, loader: 0, code: 0, kbd: 0, scaledice: 4, scaledamage: 4}
  # Entries that stand for a sentence, with "#" for their name and "$" for their abilities.
  sentences: {abilityDc: "{@b # save DC} = 8 + your proficiency bonus + your $ modifier",
    abilityAttackMod: "{@b # attack modifier} = your proficiency bonus + your $ modifier"}
  # The keys by which an entry points to one that is kept elsewhere.
  pointers: [classFeature, subclassFeature, optionalfeature, feat]
  kinds: {monster: creature, status: condition, baseitem: item, variantrule: "", optionalfeature: feature, data: "",
    table: "", tableGroup: "", encounter: "", name: ""}
  # The label of each figure, or its key on a creature's card.
  figures: {level: level, time: Time, range: Range, components: Components, duration: Duration, classes: Classes,
    rarity: Rarity, weight: Weight, rating: Threat, threat: Threat, hauntBonus: Haunt bonus, ac: ac, hp: hp, speed: speed,
    cr: cr, str: str, dex: dex, con: con, int: int, wis: wis, cha: cha, save: saves, skill: skills,
    vulnerable: vulnerabilities, resist: resistances, immune: immunities, conditionImmune: condition immunities,
    gear: gear, senses: senses, languages: languages}
  sections: {trigger: Trigger, effect: Effect, eActive: Active elements, eDynamic: Dynamic elements,
    eConstant: Constant elements, countermeasures: Countermeasures, entriesHigherLevel: "", trait: Traits,
    spellcasting: Spells, action: Actions, bonus: Bonus actions, reaction: Reactions, legendary: Legendary actions,
    mythic: Mythic actions, variant: Variants}
  # Keys that are read into a subtitle or another figure.
  also read: [size, alignment, alignmentPrefix, passive, school, meta, actionHeader, bonusHeader, reactionHeader,
    legendaryHeader, mythicHeader, legendaryActions]
  # Keys for the site's own lists and filters. So is any that ends in "Tags".
  ignored: name source page srd srd52 basicRules basicRules2024 otherSources additionalSources referenceSources reprintedAs
    hasFluff hasFluffImages type id uniqueId trapHazType color data chapter alias hasToken tokenUrl token soundClip
    environment isNpc isNamedCreature shortName group familiar attachedItems damageTagsSpell damageTagsLegendary
    damageInflict damageResist damageImmune damageVulnerable conditionInflict conditionInflictSpell
    conditionInflictLegendary savingThrow savingThrowForced savingThrowForcedSpell savingThrowForcedLegendary
    abilityCheck spellAttack affectsCreatureType scalingLevelDice
  sizes: {T: Tiny, S: Small, M: Medium, L: Large, H: Huge, G: Gargantuan, V: Varies}
  # Several codes are in the order of the alphabet.
  alignments: {L: lawful, N: neutral, C: chaotic, G: good, E: evil, U: unaligned, A: any alignment, NX: neutral, NY: neutral,
    C E G NY: any chaotic alignment, E G L NY: any lawful alignment, C E L NX: any evil alignment,
    C G L NX: any good alignment, C E L NX NY: any non-good alignment, C G L NX NY: any non-evil alignment,
    C E G NX NY: any non-lawful alignment, E G L NX NY: any non-chaotic alignment, N NX NY: any neutral alignment}
  schools: {A: abjuration, C: conjuration, D: divination, E: enchantment, V: evocation, I: illusion, N: necromancy,
    T: transmutation, P: psionic}
  units: {bonus: bonus action}
  one of: {feet: foot, miles: mile, yards: yard}
  endings: {dispel: dispelled, trigger: triggered, discharge: discharged}
  spell lists: {constant: Constant, will: At will, recharge: Recharge $, charges: $ charges, rest: $/rest,
    restLong: $/long rest, daily: $/day, weekly: $/week, monthly: $/month, yearly: $/year, ritual: Rituals,
    legendary: $ legendary actions, spells: Level $}
