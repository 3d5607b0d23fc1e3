title: WFRP 4e Conditions
credit: >-
  An unofficial retelling of the conditions of Warhammer Fantasy Roleplay, 4th edition, from a fan's summary. The game
  is published by Cubicle 7 Entertainment, and Warhammer belongs to Games Workshop. Neither endorses this pack.

ladder:
  Very Easy: +60
  Easy: +40
  Average: +20
  Challenging: +0
  Difficult: -10
  Hard: -20
  Very Hard: -30

# In both ways of testing, "final skill" is what is left after the penalties of conditions.
testing:
  simple:
    roll: d100
    inputs:
      final skill: {range: 5-100, default: 40, label: Final skill}
    target: final skill + difficulty
    values:
      SL: floor(target / 10) - floor(roll / 10)
    outcomes:
      Success:
        when: roll <= 5 or (roll <= target and roll < 96)
        passes: true
      Failure:
  opposed:
    roll: d100
    inputs:
      final skill: {range: 5-100, default: 40, label: Final skill}
      opposing SL: {range: -3-3, default: 0, label: Their SL}
    # Each SL of the opponent's is ten off the target.
    target: final skill + difficulty - 10 * opposing SL
    values:
      SL: floor(target / 10) - floor(roll / 10)
    outcomes:
      Win:
        when: SL > 0
        passes: true
      Lose:

# "ours" marks what we chose, and "core" what we added from the core game. Both print the same note.
footnotes:
  ours: &ours Our ruling or addition
  core: *ours

rulings:
  - The source is a fan's summary of the conditions. The glossary is ours.

glossary:
  Advantage: Momentum in a fight, counted in points.
  Critical Wound: A serious injury, rolled on the rulebook's tables.
  infection tests: Tests to resist Festering Wounds, Minor Infection or Blood Rot.
  Language (Magick): The skill with which spells are cast and dispelled.
  Resolve: Points that a character may spend to shake off a condition.
  SL: Success Levels. The tens digit of your modified skill, minus the tens digit of your roll.
  TB: Toughness Bonus. The tens digit of Toughness.

rules:
  Multiple Conditions:
    kind: rule
    icon: layers-triple
    combine: worst
    effects:
      Same:
        icon: layers-plus
        text: >-
          You can have the **same condition** more than once. Each copy is called a **stack**. Stacks add up, so
          three stacks of −10 make −30.
      Different:
        icon: arrow-down-bold
        text: If **different conditions** affect the same test,[^ours] use only **{combine}**.
      Wounds: {icon: heart-broken, text: "If several conditions cost you **Wounds**, add up the losses.[^ours]"}
    gm: The conditions start on page 167 of the rulebook.
    rulings:
      - The source's example names Exhausted, which is no condition. A copy of the rulebook's text has Fatigued.
      - >-
        That example puts the penalty for Prone on every test, though Prone itself limits it to movement. Stack each
        condition first, and take the worst of the penalties that apply to the test.
      - The "effects" that do not add up are test penalties only.
    examples:
      - {given: {Fatigued: 3}, expect: {penalty: -30}}
      - {given: {Fatigued: 3, test: sight}, expect: {penalty: -30}}
      - {given: {Fatigued: 1, Prone: 1, test: movement}, expect: {penalty: -20}}
      - {given: {Fatigued: 1, Prone: 1, test: other}, expect: {penalty: -10}}
      - {given: {Fatigued: 3, Prone: 2, test: movement}, expect: {penalty: -30}}
      - {given: {Prone: 2, test: movement}, expect: {penalty: -20}}

  Tests:
    kind: rule
    icon: dice-d10
    subtitle: Difficulty and SL
    inputs:
      difficulty:
        choices: [Very Easy, Easy, Average, Challenging, Difficult, Hard, Very Hard]
        default: Challenging
        label: Difficulty
    text: |
      Add a modifier from the table[^core] to your skill. You pass if you roll that total or less on **d100**. A roll of
      01–05 always passes, and 96–00 always fails.[^core]

      Your **Success Levels (SL)** are the tens digit of your modified skill, minus the tens digit of your roll.[^core]
    table:
      # Each modifier is read from the ladder above.
      by: difficulty
      columns: [modifier]
      rows:
        Very Easy: [+Very Easy]
        Easy: [+Easy]
        Average: [+Average]
        Challenging: [+Challenging]
        Difficult: [+Difficult]
        Hard: [+Hard]
        Very Hard: [+Very Hard]
    rulings:
      - The ladder, and the rolls that always pass or fail, come from a fan-made program for the game.
      - Where difficulty varies, the game master picks a step.
      - Reckoning SL by tens digits is our assumption.
      - In every chart, final skill is what is left after the penalties of conditions, and the test is Challenging.
