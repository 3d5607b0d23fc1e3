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
      modifier: {range: -5-17, default: 0}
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

# Each family has one colour. A condition has its own.
kinds:
  rule: {color: "#38566a"}
  hazard: {color: "#8a3510"}
  disease: {color: "#4a5d23"}
  poison: {color: "#5b2c6f"}
  healing: {color: "#14605e"}

# What we add or choose carries this mark.
footnotes:
  ours: Our ruling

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
      PB: {range: 2-6, label: proficiency bonus, stat: proficiency bonus}
    effects:
      Roll: Roll a **d20** and add your {test skill} modifier. If you are proficient, add your {PB} too.
        You succeed if the total is at least the {difficulty}. Saves work in the same way.
    test: {skill: ability, difficulty: dc}
    charts:
      Typical DCs:
        card: true
        rows:
          Very easy: {dc: Very easy}
          Easy: {dc: Easy}
          Medium: {dc: Medium}
          Hard: {dc: Hard}
          Very hard: {dc: Very hard}
          Nearly impossible: {dc: Nearly impossible}
        columns: {DC: dc}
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
      Advantage: With **advantage**, roll two d20s and use the higher.
      Disadvantage: With **disadvantage**, roll two d20s and use the lower.
      Both: {icon: scale-balance, text: "If you have **both**, roll one d20. Having either one twice adds nothing."}

  Cover:
    kind: rule
    icon: wall
    inputs:
      cover: [Half, Three-quarters]
    values:
      half: +2
      three quarters: +5
      bonus: half if cover = "Half" else three quarters
    effects:
      Half: Half cover, such as a low wall or a creature, gives you **{half}** to AC and Dexterity saves.
      Three-quarters: Three-quarters cover, such as an arrow slit, gives you **{three quarters}** to AC and
        Dexterity saves.
      Total: In **total cover**, you can't be targeted directly. An area effect may still reach you.
      Limit: {icon: layers-off, text: Only the **best** cover between you and the attack counts.}
    examples:
      - {given: {cover: Half}, expect: {bonus: 2}}
      - {given: {cover: Three-quarters}, expect: {bonus: 5}}

  Resistance and Vulnerability:
    kind: rule
    icon: shield-half-full
    sheet only: all
    text: Resistance **halves** the damage that you take, and vulnerability **doubles** it. Apply them in that order,
      after all other modifiers. Each counts only once.

  Concentration:
    kind: rule
    icon: meditation
    inputs:
      damage: {range: 1-80, default: 10}
    values:
      lowest dc: 10
      dc: max(lowest dc, floor(damage / 2))
    effects:
      Damage: While you concentrate on a spell, make a {test skill} save for each thing that **damages** you. If you
        fail, the spell ends.
      DC: The save is **DC {lowest dc}**. If **half the damage** is higher, use that as the DC.
      Upset:
        icon: waves
        text: The GM may also ask for a DC {lowest dc} save if something shakes you, such as a storm at sea.
    ends: You may stop at any time. The spell also ends if you concentrate on another, or if you are [[Incapacitated]]
      or dead.
    test: {skill: Constitution, difficulty: dc}
    examples:
      - {given: {damage: 21}, expect: {dc: 10}}
      - {given: {damage: 35, modifier: 2}, expect: {dc: 17}, odds: {Success: 3/10}}
