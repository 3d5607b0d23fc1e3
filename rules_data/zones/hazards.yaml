rules:
  Falls:
    kind: hazard
    icon: falling
    inputs:
      zones: {range: 1-8, default: 2, label: Zones}
      jumped: [no, yes]
      chance: {range: 1-99, default: 50, label: Pass %, stat: AGI}
    values:
      cushion: 1
      jump: 1
      zones fallen: max(0, zones - (cushion if passed else 0) - (jump if jumped else 0))
    effects:
      Impact:
        icon: heart-broken
        text: Count how many zones you fall, and take the **direct damage** in the table. If you land in the zone where
          you started, count that zone.
      Landing: If you pass an **{test skill}** roll, subtract **{cushion} zone**.
      Leap: {icon: arrow-down-bold, text: "If you **jump** on purpose, subtract **{jump} zone**."}
      Both: {icon: check-all, text: "If you jump and also pass, both count. The fall may be harmless.[^ours]"}
    test: {skill: AGI}
    table:
      by: zones fallen
      label: Zones
      odds: false
      columns: [damage]
      rows:
        0: [0]
        1: [d4]
        2: [d8]
        3: [d12]
        4+: [death]
    charts:
      Chance to die outright, by chance to pass:
        rows:
          Fall 4 zones: {zones: 4}
          Jump 4 zones: {zones: 4, jumped: yes}
          Fall 5 zones: {zones: 5}
          Jump 5 zones: {zones: 5, jumped: yes}
        across: {chance: [30, 50, 70]}
        show: chance(damage = "death")
    rulings:
      - A fall cut to nothing is harmless.
      - Jumping and the AGI roll add together, and both count before you see whether the fall kills.
    examples:
      - {given: {zones: 1, outcome: Failure}, expect: {damage: d4}}
      - {given: {zones: 2, outcome: Failure}, expect: {damage: d8}}
      - {given: {zones: 3, outcome: Failure}, expect: {damage: d12}}
      - {given: {zones: 4, outcome: Failure}, expect: {damage: death}}
      - {given: {zones: 4, outcome: Success}, expect: {damage: d12}}
      - {given: {zones: 1, jumped: yes}, expect: {damage: 0}}
      - {given: {zones: 5, jumped: yes, outcome: Success}, expect: {damage: d12}}
      - {given: {zones: 6, jumped: yes, outcome: Success}, expect: {damage: death}}

  Fear:
    kind: hazard
    icon: ghost
    effects:
      Dread:
        icon: hand-back-left
        text: To come within close range of something frightening, you must pass a **{approach skill}** roll.
      Flight:
        icon: run-fast
        text: If you start your activation within close range of that thing, you must pass a **{stand firm skill}** roll
          or **move away**.
      Frozen: If you must move away but cannot,[^ours] you freeze and **cannot act**.
    tests:
      Approach: {skill: WIT}
      Stand firm: {skill: WIT}
    rulings:
      - The source paralyses those who "can't", which could mean pass or move. We take it to mean move away.

  Fire:
    kind: hazard
    icon: fire
    values: {damage: d6}
    effects:
      Burns: If you leave a burning zone or end your activation in one, take **{damage} direct fire damage**.
      Spreads:
        icon: arrow-expand-all
        text: At the end of each {course each}, roll on this table for **each zone next to the fire**.[^ours]
    ends:
      heading: Put it out
      text: Spend a **round action** in the zone and pass an **{put it out skill}** roll. With suitable tools, you need
        no roll.
    tests:
      Put it out: {skill: AGI}
    table:
      roll: d4
      cards: one
      rows:
        1: {name: Spreads, text: That zone catches fire.}
        2-4: {name: Holds, text: The fire stays out of that zone.}
    course:
      each: round
      chance: chance(row = "Spreads")
      ends:
        Alight: {passes: 1, text: ""}
    charts:
      Chance that a neighbouring zone is alight:
        rows:
          After 1 round: {within: 1}
          After 2 rounds: {within: 2}
          After 3 rounds: {within: 3}
          After 5 rounds: {within: 5}
        columns:
          Chance: chance(ending = "Alight")
    rulings:
      - If you leave one burning zone and stop in another, take the damage for each.
      - |
        The chance of "1:4" could be one in four or one in five, and one roll or several. It is one in four, rolled for
        each neighbouring zone. The d4 is our way to roll it.
    examples:
      - {odds: {Spreads: 1/4}, expect: {damage: d6}}
      - {given: {within: 3}, odds: {Alight: 37/64}}

  Lightning:
    kind: hazard
    icon: lightning-bolt
    effects:
      Strike: If lightning hits you, you take **direct damage**. The game master decides how much.[^ours]
      Arc: Lightning travels through **water** and other conductors, so one strike can hit **several characters**.
    rulings:
      - No figure is given for the damage, and we invent none.

  Poison:
    kind: hazard
    icon: bottle-tonic-skull
    inputs:
      delivery: {choices: [Ingestion, Inhalation, Bloodstream], label: Delivery}
    effects:
      Certain: {icon: skull, text: "You **cannot resist** a poison, unless it is thrown."}
    table:
      by: delivery
      rows:
        Ingestion:
          text: The poison must be swallowed, alone or in food or drink.
        Inhalation:
          text: The poison must be breathed for a few seconds. You can throw it into a zone in close range. Everyone
            there rolls **{only if thrown skill}** to resist.
        Bloodstream:
          text: The poison must enter the blood. Coating a weapon takes a round action. The weapon then has the poison
            property until the next scene.
    tests:
      Only if thrown: {skill: STR}
    rulings:
      - Poison is automatic, yet a thrown one can be resisted. That is the only exception.
      - No poisons are listed. What each one does is the game master's to say.

  Suffocation:
    kind: hazard
    icon: lungs
    inputs:
      chance: {range: 1-99, default: 50, label: Pass %, stat: STR}
    values: {breath: 4 rounds, failures: 2}
    effects:
      Holding on: {icon: timer-sand, text: "You can hold your breath for **{course grace}**."}
      Choking:
        icon: unconscious
        text: After that, roll **{test skill}** each {course each}, at the end of your activation. If you fail, you are
          **incapacitated** until the next scene.
      Death:
        icon: skull
        text: Keep rolling while you are incapacitated. After **{failures for Dead} failures** in all,[^ours] you
          **die**.
    test: {skill: STR}
    course:
      each: round
      grace: breath
      ends:
        Dead: {failures: failures}
    charts:
      Chance to be dead, by rounds without air:
        down: {chance: [30, 50, 70]}
        across: {within: [5, 6, 8, 10]}
        show: chance(ending = "Dead")
    rulings:
      - Breath is counted in rounds and rolls in activations. There is one roll a round once your breath runs out.
      - The failures that kill are counted in all. They need not be in a row.
    examples:
      - {given: {chance: 50, within: 5}, odds: {Dead: 0}}
      - {given: {chance: 50, within: 6}, odds: {Dead: 1/4}}
      - {given: {chance: 50, within: 8}, odds: {Dead: 11/16}}

  Temperature:
    kind: hazard
    icon: sun-snowflake-variant
    values: {damage: d4}
    effects:
      Exposure: In freezing cold or scorching heat, you take **{damage} direct damage** at the end of each stretch.
      Its kind: The damage is **cold damage** in a cold place, and **heat damage** in a hot one.
    examples:
      - expect: {mean(damage): 5/2}

  Traps:
    kind: hazard
    icon: jaw-trap
    effects:
      Hidden:
        icon: magnify
        text: Traps are hidden. You can **find** one by examining or searching, and sometimes without trying.
      Unseen: {icon: eye-off, text: "If you set off a trap that you have not found, you **cannot avoid** its effect."}
      Seen:
        icon: eye
        text: If you find a trap, you can **stop** in time. If you set the trap off on purpose, you may get a roll
          (usually **{dodge skill}**) to avoid its effect.
    tests:
      Dodge: {skill: AGI}
    rulings:
      - No traps are listed. What each one does is the game master's to say.
