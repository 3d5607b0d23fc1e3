title: 5E (SRD 5.1)
# The licence asks for the first two sentences word for word, and for no other mention of the publisher.
credit: >-
  This work includes material taken from the System Reference Document 5.1 (“SRD 5.1”) by Wizards of the Coast LLC and
  available at https://dnd.wizards.com/resources/systems-reference-document. The SRD 5.1 is licensed under the Creative
  Commons Attribution 4.0 International License available at https://creativecommons.org/licenses/by/4.0/legalcode.
  Its rules are shortened and reworded here.

ladder:
  Very easy: 5
  Easy: 10
  Medium: 15
  Hard: 20
  Very hard: 25
  Nearly impossible: 30

testing:
  # Saving throws and ability checks. A natural 1 or 20 means nothing special in either.
  d20:
    inputs:
      modifier: {range: -5-15, default: 0}
      advantage: ["no", "yes"]
      disadvantage: ["no", "yes"]
    roll: (2d20kh if advantage > disadvantage else 2d20kl if disadvantage > advantage else d20) + modifier
    label: d20 + modifier
    difficulty: DC {number}
    outcomes:
      Success: {when: roll >= difficulty, passes: true}
      Failure:
  death save:
    inputs:
      advantage: ["no", "yes"]
      disadvantage: ["no", "yes"]
    roll: 2d20kh if advantage > disadvantage else 2d20kl if disadvantage > advantage else d20
    label: d20
    difficulty: DC {number}
    outcomes:
      Natural 20: {when: roll = 20, passes: true}
      Success: {when: roll >= difficulty and roll > 1, passes: true}
      Failure: {when: roll > 1}
      Natural 1:

# What we add or choose carries this mark.
footnotes:
  ours: Our reading

glossary:
  AC: Armor Class, which an attack roll must reach to hit.
  Con: Constitution. Str is Strength, and Dex is Dexterity.
  critical hit: Double the number of damage dice, but not the modifiers.
  DC: Difficulty Class, which a check or a save must reach.
  Hit Dice: You have one per level, of the size that your class gives.
  HP: Hit points.

rules:
  Ability Checks:
    kind: rule
    icon: dice-d20
    sheet only: all
    inputs:
      dc: {range: 5-30, default: 15, label: DC}
    effects:
      Roll: {sign: d20, text: "**+ modifier** must reach the DC, as for a save.", from: test}
    sections:
      DCs: "{Very easy}, {Easy}, {Medium}, {Hard}, {Very hard}, {Nearly impossible}."
    test:
      skill: Ability
      difficulty: dc
      outcomes: {Success: You do it., Failure: "You get nowhere, or get there with a setback."}
    examples:
      - {given: {dc: 20, modifier: 5}, odds: {Success: 3/10}}
      - {given: {dc: 20, modifier: 5, advantage: "yes"}, odds: {Success: 51/100}}
      - {given: {dc: 20, modifier: 5, disadvantage: "yes"}, odds: {Success: 9/100}}
      - {given: {dc: 20, modifier: 5, advantage: "yes", disadvantage: "yes"}, odds: {Success: 3/10}}

  Advantage:
    kind: rule
    icon: dice-multiple
    sheet only: all
    effects:
      Advantage: {icon: chevron-double-up, text: "**Advantage:** roll two d20s, and keep the higher."}
      Disadvantage: {icon: chevron-double-down, text: "**Disadvantage:** keep the lower."}
      Both: {icon: scale-balance, text: "Neither stacks. If you have both, roll one d20."}

  Cover:
    kind: rule
    icon: wall
    color: "#55504a"
    inputs:
      cover: [Half, Three-quarters]
    values:
      half: +2
      three quarters: +5
      bonus: half if cover = "Half" else three quarters
    effects:
      Half: {sign: "{half}", text: "to AC and Dex saves in **half** cover: a low wall, a creature."}
      Three-quarters: {sign: "{three quarters}", text: "in **three-quarters** cover: an arrow slit, a big tree."}
      Total: {icon: shield, text: "In **total** cover, you can't be targeted directly. Area effects may reach you."}
    ends: {heading: Limit, text: Only your best cover against the attack counts.}
    examples:
      - {given: {cover: Half}, expect: {bonus: 2}}
      - {given: {cover: Three-quarters}, expect: {bonus: 5}}

  Resistance and Vulnerability:
    kind: rule
    icon: shield-half-full
    color: "#38566a"
    sheet only: all
    text: >-
      After all other modifiers, resistance **halves** damage, and then vulnerability **doubles** it. Neither stacks.

  Concentration:
    kind: rule
    icon: meditation
    color: "#46308c"
    inputs:
      damage: {range: 1-80, default: 10}
    values:
      lowest dc: 10
      dc: max(lowest dc, floor(damage / 2))
    effects:
      Damage: {icon: flash, text: "For each source of damage, make a **Con save** or lose the spell.", from: test}
      DC: {sign: "DC {lowest dc}", text: "or **half the damage**, if that is more."}
      Upset: {icon: waves, text: "The GM may ask for a DC {lowest dc} save in a storm or the like."}
    ends: When you choose, concentrate on another spell, are [[Incapacitated]] or die.
    test:
      skill: Constitution
      difficulty: dc
      outcomes: {Success: You keep the spell., Failure: The spell ends.}
    examples:
      - {given: {damage: 21}, expect: {dc: 10}}
      - {given: {damage: 35, modifier: 2}, expect: {dc: 17}, odds: {Success: 3/10}}
