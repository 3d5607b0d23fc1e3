# Every disease prints alike. What they share is written out for the first, and repeated with *.
rules:
  Bloody Flux:
    kind: disease
    icon: water-alert
    color: "#7d3324"
    values: {peril: 2d10+2, duration: 1d10+1 days, relief: 1 day}
    text: ""  # house rules may still remove it
    sections:
      Effect: "**{peril}** physical[^ours] **Peril** each day."
    effects:
      Effect: {icon: lightning-bolt, from: Effect}
      Treatment: &relief
        icon: medical-bag
        text: Treatment lifts it for **{relief}**.[^ours]
        from: outcomes
    ends: &runs-out {text: "After **{duration}**.", from: course}
    tests:
      Resist:
        skill: Toughness
        difficulty: +30%
        outcomes: &resist
          Success: You do not catch it.
          Failure: You fall ill.
      Treat:
        skill: Heal
        difficulty: -20%
        outcomes: &treat
          Success: The effect lifts for **{relief}**.[^ours]
          Failure: No relief.
    course: &days
      each: day
      ends:
        Ends: {after: duration}
    supplies: [Bandage, Rotgut]
    moves:
      Peril Condition Track: peril
    rulings:
      - >-
        It is treated with Heal at -20%, as the source has it, though for the other ten diseases the two difficulties
        match. Another account has the patient treat it, with Toughness at +30%.
      - >-
        No disease is described, so what a treatment achieves is our addition: a day's relief if the disease runs out
        by itself, else a week's. The supplies are from the list of usages.
      - The Peril of Bloody Flux and War Fever is of no stated kind. We make it physical.
    examples:
      - expect: {mean length: 6.5, mean(peril): 13, treat difficulty: -20}

  Chaotic Rot:
    kind: disease
    icon: biohazard
    color: "#6a2a7a"
    values: {loss: 1, relief: 1 week}
    sections:
      Effect: Lose[^ours] **{loss} Skill Rank** each week.
    effects:
      Effect: {icon: trending-down, from: Effect}
      Treatment: *relief
    ends: {text: "When cured by [[Psychosurgery]].", from: course}
    tests:
      Resist: {skill: Toughness, difficulty: -30%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: -30%, outcomes: *treat}
    course: {each: week, until: "Until cured by [[Psychosurgery]]."}
    rulings:
      - Neither gain nor loss is stated. Chaotic Rot costs a Skill Rank; Orx-Molt and Red Death add a Chaos Rank.
      - Its Heal test only holds it off. Psychosurgery is the cure.
      - Six other diseases last until cured, and have no cure. The game master decides what works.

  Filth Fever:
    kind: disease
    icon: rodent
    color: "#5c4a2a"
    values: {duration: 1d10+1 days, relief: 1 day}
    sections:
      Effect: You **cannot recover Peril**.
    effects:
      Effect: {icon: cancel, from: Effect}
      Treatment: *relief
    ends: *runs-out
    tests:
      Resist: {skill: Toughness, difficulty: +10%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: +10%, outcomes: *treat}
    course: *days
    supplies: [Bandage, Mandrake Root]

  Grey Plague:
    kind: disease
    icon: virus
    color: "#50565e"
    values: {loss: 3%, relief: 1 week}
    sections:
      Effect: Lose **{loss} Agility** each week.
    effects:
      Effect: {icon: trending-down, from: Effect}
      Treatment: *relief
    ends: &when-cured {text: Only when cured., from: course}
    tests:
      Resist: {skill: Toughness, difficulty: -10%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: -10%, outcomes: *treat}
    course: &weeks {each: week, until: Until cured.}
    supplies: [Bandage, Holy Water, Surgical Tools]

  King's Disease:
    kind: disease
    icon: crown
    color: "#7a5c00"
    values: {loss: 1, relief: 1 week}
    sections:
      Effect: Lose **{loss} [AB]** each week.
    effects:
      Effect: {icon: trending-down, from: Effect}
      Treatment: *relief
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: -10%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: -10%, outcomes: *treat}
    course: *weeks
    supplies: [Bandage, Leeches, Surgical Tools]

  Orx-Molt:
    kind: disease
    icon: emoticon-angry
    color: "#2f6b22"
    values: {chaos ranks: 1, relief: 1 week}
    sections:
      Effect: Gain[^ours] **{chaos ranks} Chaos Rank** each week.
    effects:
      Effect: {icon: octagram, from: Effect}
      Treatment: *relief
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: ±0, outcomes: *resist}
      Treat: {skill: Heal, difficulty: ±0, outcomes: *treat}
    course: *weeks
    supplies: [Bandage, Royal Water, Surgical Tools]

  Red Death:
    kind: disease
    icon: skull
    color: "#9c1840"
    values: {chaos ranks: 1, relief: 1 week}
    sections:
      Effect: Gain[^ours] **{chaos ranks} Chaos Rank** each week.
    effects:
      Effect: {icon: octagram, from: Effect}
      Treatment: *relief
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: -20%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: -20%, outcomes: *treat}
    course: *weeks
    supplies: [Bandage, Cinnabar, Surgical Tools]

  Tomb Rot:
    kind: disease
    icon: grave-stone
    color: "#2c2f3a"
    values: {duration: 1d10+1 days, relief: 1 day}
    sections:
      Effect: You **cannot recover Damage**.
    effects:
      Effect: {icon: cancel, from: Effect}
      Treatment: *relief
    ends: *runs-out
    tests:
      Resist: {skill: Toughness, difficulty: +20%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: +20%, outcomes: *treat}
    course: *days
    supplies: [Wolfsbane]

  Treeman Syndrome:
    kind: disease
    icon: tree
    color: "#1f5140"
    values: {loss: 1, relief: 1 week}
    sections:
      Effect: Lose **{loss} [PB]** each week.
    effects:
      Effect: {icon: trending-down, from: Effect}
      Treatment: *relief
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: -20%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: -20%, outcomes: *treat}
    course: *weeks
    supplies: [Bandage, Void Salt, Surgical Tools]
    rulings:
      - Treeman fever, in the list of usages, is the same disease.

  Venereal Disease:
    kind: disease
    icon: heart-broken
    color: "#8f2f6e"
    values: {loss: 3%, relief: 1 week}
    sections:
      Effect: Lose **{loss} Brawn** each week.
    effects:
      Effect: {icon: trending-down, from: Effect}
      Treatment: *relief
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: ±0, outcomes: *resist}
      Treat: {skill: Heal, difficulty: ±0, outcomes: *treat}
    course: *weeks
    supplies: [Quicksilver, Surgical Tools]

  War Fever:
    kind: disease
    icon: thermometer-high
    color: "#a1420d"
    values: {peril: 2d10+2, duration: 1d10+1 days, relief: 1 day}
    sections:
      Effect: "**{peril}** physical[^ours] **Peril** each day."
    effects:
      Effect: {icon: lightning-bolt, from: Effect}
      Treatment: *relief
    ends: *runs-out
    tests:
      Resist: {skill: Toughness, difficulty: +10%, outcomes: *resist}
      Treat: {skill: Heal, difficulty: +10%, outcomes: *treat}
    course: *days
    supplies: [Bandage, Quicksilver, Surgical Tools]
    moves:
      Peril Condition Track: peril
