# Regaining Hit Points is as in the SRD 5.1, and so are Death Saves, but that Exhaustion lowers them.
rules:
  Death Saves:
    remove: [How it ends with no help]
    effects:
      Success: At 0 HP, start each {course each} with a **DC {difficulty}** {test skill} Save. After
        **{passes for Stable} successes**, you are Stable.
    charts:
      Chance of death by each turn:
        plot: Dead
        rows:
          Exhaustion 2: {exhaustion: 2}
          Plain rolls: {exhaustion: 0}
          Advantage: {advantage: "yes"}
        columns:
          Awake: chance(ending = "Awake")
          Stable: chance(ending = "Stable")
          Dead: chance(ending = "Dead")
        summary: false
        note: No one helps you, and you take no more damage. Exhaustion lowers Death Saves too.
    examples:
      - odds: {Dead: 3239/8000}
      - {given: {exhaustion: 2}, odds: {Natural 20: 1/20, Success: 3/10, Natural 1: 1/20}}

  Instant Death:
    name: Zero Hit Points
    remove: [Knockout]
    effects:
      Drained: {icon: heart-off, text: "If your **HP maximum** falls to 0, you die."}

  Knocking Out:
    kind: healing
    icon: hand-back-right
    values: {left: 1, dc: 10}
    effects:
      Choice:
        icon: sword
        text: If your **melee attack** would drop a creature to 0 HP, you may leave it with {left} HP instead.
      Unconscious: The creature falls [[Unconscious]], and starts a [[Short Rest]].
      First aid: To wake it early, use your action and succeed on a **DC {difficulty}** {test skill} check.
    ends: The creature wakes when the rest ends, or when it regains any HP.
    test: {skill: Medicine, difficulty: dc}

  Stabilizing:
    effects:
      Check: To make a dying creature Stable, take the Help action and succeed on a **DC {difficulty}** {test skill}
        check.
      Kit: With a **Healer's Kit** ({kit uses} uses), take the Utilize action instead. You need no check.

  Temporary Hit Points:
    ends: You lose your Temporary HP after a [[Long Rest]].

  Potion of Healing:
    values: {price: 50 GP, reach: 5 feet}
    text: Use a **Bonus Action** to drink a potion, or to feed it to someone within {reach}. Whoever drinks it regains
      the HP below.
    table:
      rows:
        Supreme: [Very Rare, 10d4+20]

  Short Rest:
    remove: [spent, rulings]
    inputs: {hit die: {label: Hit Point Die, stat: Hit Point Die}}
    values:
      least: 1
      healed: max(least, 1d(hit die) + con modifier)
    effects:
      Length: Rest for **{length}**, doing nothing harder than reading or keeping watch. You need at least one HP to
        start.
      Healing: Each time, roll your {hit die} and add {con modifier}. You **regain that many HP** (at least {least}).
      Interruption:
        icon: cancel
        text: You **gain nothing** if you roll Initiative, take damage or cast a spell that is not a cantrip.
    examples:
      - {given: {hit die: 10, con modifier: 3}, expect: {mean(healed): 8.5}}
      - {given: {hit die: 6, con modifier: -2}, odds: {healed = 1: 1/2}}

  Long Rest:
    remove: [inputs, moves, examples, once in, hit dice regained]
    values: {sleep: 6 hours, wait: 16 hours, partial: 1 hour, delay: 1 hour}
    effects:
      Length: Rest for **{length}**, and sleep for at least {sleep} of them. You need at least one HP to start.
      Healing: You **regain all your HP** and Hit Point Dice.
      Exhaustion: Remove {relief} level of [[Exhaustion]].
      Interruption:
        icon: pause
        text: The rest **stops** if you roll Initiative, take damage, cast a spell that is not a cantrip, or walk or
          work for {interruption}. To finish it, rest {delay} longer.
      Limit: Afterwards, wait **{wait}** before your next Long Rest.
    sections:
      Other benefits: A lowered HP maximum or ability score returns to normal. Some features recharge.
      If it stops: A rest that has lasted at least {partial} counts as a [[Short Rest]].
      While you rest: You are [[Unconscious]] as you sleep. For up to {watch}, you may do light tasks, such as keeping
        watch.
    sheet only: [Other benefits, If it stops, While you rest]

  Recuperating:
    remove: [Healing]
    effects:
      Save: If you have a magical contagion, spend {downtime} doing nothing that would interrupt a [[Long Rest]]. Then
        make a **DC {difficulty}** {test skill} save.
      Advantage: If you succeed, your saves against the contagion have **Advantage** for {duration}.

  Antitoxin:
    values: {price: 50 GP}
    text: Use a Bonus Action to drink a vial. For **{duration}**, you have **Advantage** on saves to avoid being
      [[Poisoned]], or to end that condition. A vial costs {price}.
