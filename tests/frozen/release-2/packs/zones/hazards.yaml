rules:
  Falls:
    kind: hazard
    icon: falling
    color: "#6b4f3a"
    inputs:
      zones: {range: 1-8, default: 2, label: Zones}
      jumped: [no, yes]
      chance: {range: 1-99, default: 50, label: Pass %}
    values:
      cushion: 1
      jump: 1
      zones fallen: max(0, zones - (cushion if passed else 0) - (jump if jumped else 0))
    text: |
      Take **direct damage** by the zones that you fall. A fall within a zone counts as one. If you **jump** on
      purpose, count **{jump} less**.
    effects:
      Impact: {icon: heart-pulse, text: Take **direct damage**. A fall within one zone counts as 1., from: text}
      Landing: {sign: "−{cushion}", text: zone if you pass an **AGI** roll., from: test}
      Leap: {sign: "−{jump}", text: "zone if you **jump** down on purpose. Both can count.", from: text}
    test:
      skill: AGI
      outcomes:
        Success: Count **{cushion} zone less**.
        Failure: No change.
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
    color: "#4a2f7a"
    text: |
      Roll to **approach** within close range of a frightening thing. Roll to **stand firm** whenever your activation
      starts that close.
    effects:
      Dread:
        icon: hand-back-left
        text: Pass **WIT** to come within close range of what you fear.
        from: [text, tests]
      Flight:
        icon: run-fast
        text: If you start your activation that close, pass **WIT** or **move away**.
        from: [text, tests]
      Frozen:
        icon: paralyzed
        text: If you cannot move,[^ours] you freeze and **cannot act**.
        from: tests
    tests:
      Approach:
        skill: WIT
        outcomes:
          Success: You may come close.
          Failure: You keep your distance.
      Stand firm:
        skill: WIT
        outcomes:
          Success: Act as you wish.
          Failure: "**Move away**. If there is no way to, you freeze and **cannot act**."
    rulings:
      - It paralyses those who "can't", which could mean pass or move. It is those who cannot move away.

  Fire:
    kind: hazard
    icon: fire
    color: "#b23c0a"
    subtitle: Hazard
    values:
      damage: d6
    facts:
      direct fire damage: "{damage}"
    text: |
      You burn if you **leave** a zone on fire or **end your activation** there. Putting out your zone is a
      **round action**.
    sections:
      Spreading: As each round ends, roll for **each neighbouring zone**.[^ours]
    effects:
      Burns:
        text: direct **fire damage** if you leave a burning zone or end your activation there.
        from: [direct fire damage, text]
      Spreads:
        sign: "1:4"
        text: chance to **spread** as a round ends, for each adjacent zone.[^ours]
        from: [Spreading, table]
    ends:
      heading: Put it out
      text: A **round action** in its zone, and an **AGI** roll unless you have tools that help.
      from: [text, tests]
    tests:
      Put it out:
        skill: AGI
        outcomes:
          Success: It is out. With tools, no roll.
          Failure: It burns on.
    table:
      roll: d4
      rows:
        1: Spreads
        2-4: Holds
    course:
      each: round
      chance: chance(row = "Spreads")
      ends:
        Alight: {passes: 1}
      text: ""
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
    color: "#7a6200"
    text: It deals **direct damage**. The GM sets how much.[^ours]
    sections:
      It travels: Water and other conductors carry it, so one strike may hit **several characters**.
    effects:
      Strike: {icon: heart-pulse, from: text}
      Arc: {icon: waves, from: It travels}
    rulings:
      - No figure is given for the damage, and we invent none.

  Poison:
    kind: hazard
    icon: bottle-tonic-skull
    color: "#2f6b22"
    inputs:
      delivery: {choices: [Ingestion, Inhalation, Bloodstream], label: Delivery}
    text: Once delivered, it works with **no roll**.
    effects:
      Certain: {icon: skull, from: text}
      Eaten: {icon: cup, text: "**Ingestion:** swallowed, alone or in food or drink.", from: table}
      Breathed:
        icon: weather-windy
        text: >-
          **Inhalation:** breathed for a few seconds. Thrown at close range, it hits all in a zone who fail **STR**.
        from: [table, tests]
      Injected:
        icon: knife-military
        text: "**Bloodstream:** a round action gives a weapon the poison property until the next scene."
        from: table
    table:
      by: delivery
      rows:
        Ingestion:
          text: Swallowed, alone or in food or drink.
        Inhalation:
          text: Breathed for a few seconds. Thrown at close range, it fills a zone.
        Bloodstream:
          text: Must get into the blood. Coat a weapon (a round action) for the poison property until the next scene.
    tests:
      Only if thrown:
        skill: STR
        outcomes:
          Success: You resist it.
          Failure: It takes effect.
    rulings:
      - Poison is automatic, yet a thrown one can be resisted. That is the only exception.
      - No poisons are listed. What each one does is the game master's to say.

  Suffocation:
    kind: hazard
    icon: lungs
    color: "#16606e"
    inputs:
      chance: {range: 1-99, default: 50, label: Pass %}
    values:
      breath: 4 rounds
      failures: 2
    facts:
      of held breath: "{breath}"
    text: Once out of breath, roll as each of your activations ends, even while incapacitated.
    effects:
      Holding on: {icon: timer-sand, text: "You can hold your breath for **{breath}**.", from: of held breath}
      Choking:
        icon: unconscious
        text: Then pass **STR** as each activation ends, or be **incapacitated** until the next scene.
        from: [text, test]
      Death:
        icon: skull
        text: Keep rolling. After **{failures} failures** in all,[^ours] you **die**.
        from: [text, course]
    test:
      skill: STR
      outcomes:
        Success: You hold on.
        Failure: You are **incapacitated** until the next scene.
    course:
      each: round
      grace: breath
      ends:
        Dead: {failures: failures}
      text: After **{failures}** failures in all, you **die**.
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
    color: "#1d5f8f"
    values:
      damage: d4
    facts:
      direct damage: "{damage}"
    text: In **freezing cold** or **scorching heat**, take the damage as each **stretch** ends.
    sections:
      Its kind: Cold damage or heat damage, to match the place.
    effects:
      Cold:
        text: direct **cold damage** after each stretch in freezing cold.
        from: [direct damage, text, Its kind]
      Heat:
        text: direct **heat damage** after each stretch in scorching heat.
        from: [direct damage, text, Its kind]
    examples:
      - expect: {mean(damage): 5/2}

  Traps:
    kind: hazard
    icon: jaw-trap
    color: "#4a5058"
    text: Traps are hidden. You find one by examining or searching, or at times without trying.
    sections:
      Not found: If you set it off, there is **no escape**.
      Found: You may **stop short**, or set it off on purpose and, as a rule, try to dodge.
    effects:
      Hidden: {icon: magnify, text: "**Find** one by examining or searching, or at times passively.", from: text}
      Unseen: {icon: eye-off, text: "**Not found:** if you set it off, there is **no escape**.", from: Not found}
      Seen:
        icon: eye
        text: "**Found:** stop short, or set it off on purpose. You may then get to dodge, usually with **AGI**."
        from: [Found, tests]
    tests:
      Dodge:
        skill: AGI
        outcomes:
          Success: You avoid it.
          Failure: It takes effect.
    rulings:
      - No traps are listed. What each one does is the game master's to say.
