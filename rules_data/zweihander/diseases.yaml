# A sentence that several diseases share is written out for the first, and repeated with *.
rules:
  Bloody Flux:
    kind: disease
    icon: water-alert
    values: {peril: 2d10+2, duration: 1d10+1 days, relief: 1 day}
    effects:
      Effect: You suffer **{peril}** physical[^ours] Peril each {course each}.
      Avoiding: &avoiding
        icon: shield
        text: To resist this disease, pass a {resist skill} test at **{resist difficulty}**.
      Treating: &treating To treat it, test {treat skill} at **{treat difficulty}**, using {supplies}.[^ours]
      Treatment: &relief
        icon: medical-bag
        text: A success stops the effect for **{relief}**.[^ours] **Leeching** is another treatment.
    ends: &runs-out You recover after **{after for Ends}**.
    tests:
      Resist: {skill: Toughness, difficulty: +30%}
      Treat: {skill: Heal, difficulty: -20%, stat: false}
    course: &days
      each: day
      ends:
        Ends: {after: duration}
    supplies: ["a [[Bandage]]", Rotgut]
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
    icon: eight-star
    values: {loss: 1, relief: 1 week}
    effects:
      Effect: {icon: trending-down, text: "You lose[^ours] **{loss} Skill Rank(s)** each {course each}."}
      Avoiding: *avoiding
      Treating: To treat it, test {treat skill} at **{treat difficulty}**.
      Treatment: &no-worse
        icon: medical-bag
        text: A success halts the disease for **{relief}**.[^ours] **Leeching** is another treatment.
    ends: You stay ill until [[Psychosurgery]] cures you.
    tests:
      Resist: {skill: Toughness, difficulty: -30%}
      Treat: {skill: Heal, difficulty: -30%, stat: false}
    course: {each: week}
    rulings:
      - Neither gain nor loss is stated. Chaotic Rot costs a Skill Rank; Orx-Molt and Red Death add a Chaos Rank.
      - Its Heal test only holds it off. Psychosurgery is the cure.
      - Six other diseases last until cured. The source gives no cure for them, so see the rulebook.

  Filth Fever:
    kind: disease
    icon: rodent
    values: {duration: 1d10+1 days, relief: 1 day}
    effects:
      Effect: You **cannot recover** from Peril.
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *relief
    ends: *runs-out
    tests:
      Resist: {skill: Toughness, difficulty: +10%}
      Treat: {skill: Heal, difficulty: +10%, stat: false}
    course: *days
    supplies: ["a [[Bandage]]", Mandrake Root]

  Grey Plague:
    kind: disease
    icon: virus
    values: {loss: 3%, relief: 1 week}
    effects:
      Effect: {icon: trending-down, text: "You lose **{loss} Agility** each {course each}."}
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *no-worse
    ends: &when-cured You stay ill until cured. The rulebook has the cure.
    tests:
      Resist: {skill: Toughness, difficulty: -10%}
      Treat: {skill: Heal, difficulty: -10%, stat: false}
    course: {each: week}
    supplies: ["a [[Bandage]]", Holy Water, Surgical Tools]

  King's Disease:
    kind: disease
    icon: crown
    values: {loss: 1, relief: 1 week}
    effects:
      Effect: {icon: trending-down, text: "You lose **{loss} [AB]** (Agility Bonus) each {course each}."}
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *no-worse
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: -10%}
      Treat: {skill: Heal, difficulty: -10%, stat: false}
    course: {each: week}
    supplies: ["a [[Bandage]]", Leeches, Surgical Tools]

  Orx-Molt:
    kind: disease
    icon: emoticon-angry
    values: {chaos ranks: 1, relief: 1 week}
    effects:
      Effect: You gain[^ours] **{chaos ranks} Chaos Rank(s)** each {course each}.
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *no-worse
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: ±0}
      Treat: {skill: Heal, difficulty: ±0, stat: false}
    course: {each: week}
    supplies: ["a [[Bandage]]", Royal Water, Surgical Tools]

  Red Death:
    kind: disease
    icon: skull
    values: {chaos ranks: 1, relief: 1 week}
    effects:
      Effect: You gain[^ours] **{chaos ranks} Chaos Rank(s)** each {course each}.
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *no-worse
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: -20%}
      Treat: {skill: Heal, difficulty: -20%, stat: false}
    course: {each: week}
    supplies: ["a [[Bandage]]", Cinnabar, Surgical Tools]

  Tomb Rot:
    kind: disease
    icon: grave-stone
    values: {duration: 1d10+1 days, relief: 1 day}
    effects:
      Effect: You **cannot recover** from Damage.
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *relief
    ends: *runs-out
    tests:
      Resist: {skill: Toughness, difficulty: +20%}
      Treat: {skill: Heal, difficulty: +20%, stat: false}
    course: *days
    supplies: [Wolfsbane]

  Treeman Syndrome:
    kind: disease
    icon: tree
    values: {loss: 1, relief: 1 week}
    effects:
      Effect: {icon: trending-down, text: "You lose **{loss} [PB]** (Perception Bonus) each {course each}."}
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *no-worse
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: -20%}
      Treat: {skill: Heal, difficulty: -20%, stat: false}
    course: {each: week}
    supplies: ["a [[Bandage]]", Void Salt, Surgical Tools]
    rulings:
      - Treeman fever, in the list of usages, is the same disease.

  Venereal Disease:
    kind: disease
    icon: heart-broken
    values: {loss: 3%, relief: 1 week}
    effects:
      Effect: {icon: trending-down, text: "You lose **{loss} Brawn** each {course each}."}
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *no-worse
    ends: *when-cured
    tests:
      Resist: {skill: Toughness, difficulty: ±0}
      Treat: {skill: Heal, difficulty: ±0, stat: false}
    course: {each: week}
    supplies: [Quicksilver, Surgical Tools]

  War Fever:
    kind: disease
    icon: sword-cross
    values: {peril: 2d10+2, duration: 1d10+1 days, relief: 1 day}
    effects:
      Effect: You suffer **{peril}** physical[^ours] Peril each {course each}.
      Avoiding: *avoiding
      Treating: *treating
      Treatment: *relief
    ends: *runs-out
    tests:
      Resist: {skill: Toughness, difficulty: +10%}
      Treat: {skill: Heal, difficulty: +10%, stat: false}
    course: *days
    supplies: ["a [[Bandage]]", Quicksilver, Surgical Tools]
    moves:
      Peril Condition Track: peril
