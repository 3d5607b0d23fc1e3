# What the editor starts a pack, a rule and a part of a rule with. All of it is ours, and belongs to no game.
# Each test is fitted to the pack: it gets a difficulty, the outcomes of the usual way of testing, and the skill that
# rules of its kind test there.
first rules:
  Dazed:
    kind: condition
    text: You lose your next action.

new rules:
  Condition:
    about: A state that a character is in
    icon: heart-pulse
    rule:
      kind: condition
      effects:
        - You move at **half speed**.
        - You cannot **jump** or climb.
        - Take **1d4** damage each time you run.
      ends: After a night's rest.
  Disease:
    about: Gets better or worse from day to day
    icon: virus
    rule:
      kind: disease
      effects:
        - You have a **fever**, and rest does not heal you.
      test:
        skill: Endurance
        outcomes:
          Success: The fever eases.
          Partial success: It eases, but you stay in bed.
          Failure: Take **1d4** damage.
      course:
        each: day
        ends:
          Recovered: {passes: 2}
          Dead: {failures: 4}
  Hazard:
    about: A danger, and a test against it
    icon: alert
    rule:
      kind: hazard
      text: Thick smoke fills the room. Test each round that you stay.
      test:
        skill: Endurance
        outcomes:
          Success: You hold your breath.
          Partial success: You cough, and drop what you hold.
          Failure: You choke. Take **2d6** damage.
      ends: When you reach fresh air.
  Treatment:
    about: What a healer can try
    icon: bandage
    rule:
      kind: treatment
      text: Clean and bind a fresh wound.
      facts:
        Time: 10 minutes
      test:
        skill: Medicine
        outcomes:
          Success: The patient heals **1d6** damage.
          Partial success: The patient heals **1** damage.
          Failure: The bandage is wasted.
  Table:
    about: Roll, and read the result
    icon: table-large
    rule:
      text: Roll for each day on the road.
      table: &table
        roll: d6
        rows:
          1-3: Nothing happens.
          4-5: You lose your way.
          6: Bandits attack.
  Track:
    about: Steps from best to worst
    icon: stairs
    rule:
      text: Each wound moves you one step down.
      track: &track
        steps:
          Unharmed: No effect.
          Hurt: You cannot run.
          Maimed: You can only crawl.
          Down: You cannot act.
  Spell:
    about: Key figures, and room for a long text
    icon: auto-fix
    rule:
      kind: spell
      layout: spell
      facts:
        Casting: 1 action
        Range: 10 paces
        Lasts: 1 hour
      text: |
        A small flame floats where you point, and lights the room as a torch does.

        You may throw it at a foe for **2d6** fire damage. That ends the spell.
  Item:
    about: A thing to hand to a player
    icon: treasure-chest
    rule:
      kind: item
      facts:
        Price: 25 coins
        Doses: 3
      effects:
        - Drink a dose of this bitter tonic to heal **2d4** damage.
        - A second dose on the same day puts you to **sleep**.
  Creature:
    about: A wide card, with its figures in rows
    icon: paw
    rule:
      kind: creature
      layout: creature
      facts:
        Health: 11
        Armour: 2
        Speed: Fast
      text: |
        **Bite.** It deals **1d6+1** damage, and drags its prey to the ground.

        **Pack.** It hunts with **1d4** others, and flees when it is alone.
  Rule:
    about: Anything else, from an empty card
    icon: book-open-page-variant
    rule:

# By the key of the part. A course rolls the rule's test in place of its chance, if the rule has one.
parts:
  table: *table
  track: *track
  test:
    skill: Endurance
    outcomes:
      Success: No effect.
      Partial success: You get by, at a cost.
      Failure: It gets worse.
  course:
    each: day
    chance: 50
    ends:
      Recovered: {passes: 2}
      Dead: {failures: 4}
  stacks:
    max: 3
    penalties: {all: -1}

# The penalties of a stack where tests roll these dice.
penalties:
  d100: {all: -10}
