# What several poisons share is written out for the first, and repeated with *.
rules:
  Using Poison:
    kind: poison
    icon: skull-crossbones
    sheet only: all
    inputs:
      poison: [Inebriant, Deliriant, Toxin, Scorpion, Snake, Spider]
      doses: &doses {range: 1-3, default: 1}
    values:
      evaporates: 3 hours
      difficulty: one dose if doses = 1 else two doses if doses = 2 else three doses
    effects:
      Delivery: You can put a poison in food or drink, or coat a weapon with it.
      Evaporation: In the open air, a poison evaporates within **{evaporates}**.
      Resisting: A victim who passes a **{test skill}** test is unharmed.[^ours] A willing victim may choose to fail.
      Toxins: Against a [[Toxin]], a critical failure **kills** the victim.
      Treatment: A poisoned victim can be treated by [[Leeching]].
    table:
      by: poison
      columns: [one dose, two doses, three doses]
      rows:
        Inebriant: [+10%, ±0, -10%]
        Deliriant: [+20%, +10%, ±0]
        Toxin: [+10%, ±0, -10%]
        # A venom is as hard to resist however much of it there is.
        Scorpion: [±0, one dose, one dose]
        Snake: [-10%, one dose, one dose]
        Spider: [+10%, one dose, one dose]
    test: {skill: Toughness}
    rulings:
      - Resisting has no stated outcomes, but for a toxin's critical failure. Success avoids the effect.
      - Nothing is given past three doses, so three is the most. A venom goes by its creature, not by doses.
    examples:
      - {given: {poison: Deliriant, doses: 3}, expect: {difficulty: 0}}
      - {given: {poison: Toxin, doses: 3}, expect: {difficulty: -10}}
      - {given: {poison: Spider, doses: 2}, expect: {difficulty: +10}}

  Inebriants:
    kind: poison
    icon: smoking-pipe
    sheet only: all
    inputs: {doses: *doses}
    values: {poison: Inebriant}
    text: >-
      To resist an inebriant, test **{test skill}** at the difficulty for the number of doses. For alcohol, use
      [[Liquid Courage]] instead.[^ours] Devilweed, Green Fairy, Madam Geneva and Tobacco are in another book (MG).
    table:
      by: doses
      columns: [difficulty]
      rows:
        1: ["{Using Poison.one dose}"]
        2: ["{Using Poison.two doses}"]
        3: ["{Using Poison.three doses}"]
    test: {skill: Toughness}
    rulings:
      - Drink is rated by kind and hour, and also by dose. Alcohol goes by kind, and other inebriants by dose.

  Liquid Courage:
    kind: poison
    icon: glass-mug-variant
    inputs:
      drink: [Cheap wine, Mead, Good wine, Rotgut, Spirits, Dwarven beer]
      hour: {range: 1-6, default: 1}
    values:
      difficulty: harder(first hour, hour - 1)
      unconscious: 6 hours
      hangover: 24 hours
    text: >-
      Test **{test skill}** each hour that you drink. Start at the difficulty below. Each later test is one step harder,
      to {Arduous} at worst.[^ours]
    table:
      by: drink
      columns: [first hour]
      rows:
        Cheap wine: [+20%]
        Mead: [+10%]
        Good wine: [±0]
        Rotgut: [±0]
        Spirits: [-10%]
        Dwarven beer: [-20%]
    test:
      skill: Toughness
      outcomes:
        Success: You stay sober.
        Failure: You are **Intoxicated!**
        Critical Failure: >-
          You are **Incapacitated**. You pass out for {unconscious}, and recover no Peril for {hangover}.
    charts:
      Chance to pass that hour's test:
        down: {drink: }
        across: {hour: 1-4}
        given: {skill: 45}
        show: chance(passed)
        note: For Toughness {skill}.
    rulings:
      - The first hour's test is as listed. The difficulty has no stated end; we stop it at Arduous.
    examples:
      - {given: {drink: Mead, hour: 2}, expect: {difficulty: 0}}
      - {given: {drink: Dwarven beer, hour: 3}, expect: {difficulty: -30}}

  Deliriant:
    kind: preparation
    subtitle: All deliriants
    icon: head-sync
    sheet only: all
    inputs: {doses: *doses}
    values:
      onset: 1 hour
      corruption: 1
      unconscious: 6 hours
      first: Perception
      second: Willpower
      third: Brawn
    text: >-
      A deliriant takes effect within {onset}. You gain **{corruption} Corruption** for each dose. If you become
      Incapacitated, you pass out for {unconscious}, and that rest recovers no Peril.
    table:
      by: doses
      rows:
        1: Failed **{first}** tests become critical failures.
        2: Failed {first} and **{second}** tests become critical failures.
        3: Failed {first}, {second} and **{third}** tests become critical failures.
    sections:
      To prepare: &to-prepare Test {recipe skill} at {Preparing Doses.by doses}.
      Side effects: Each dose turns more of your failed tests into critical failures.
    recipe:
      skill: Alchemy
      needs: ["an extract of [[Black Lotus]], [[Mandrake Root]] or [[Red Cap Mushrooms]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    rulings:
      - It is made from "the plant". Each deliriant is made from its own.

  Black Lotus:
    kind: deliriant
    icon: spa
    inputs: &dosed
      doses: *doses
    values: &deliriant {poison: Deliriant}
    effects:
      Resisting: &resisting
        icon: shield
        text: To resist, pass a {test skill} test. You may choose to fail.
      Bonus: {icon: arrow-up-bold, text: "Your bonus to **Willpower** starts within {Deliriant.onset}."}
    sections: &side-effects
      Side effects: >-
        You gain **{Deliriant.corruption} Corruption** per dose. All failures are critical on **{Deliriant.first}**
        tests. At two doses, include **{Deliriant.second}** tests. At three, include **{Deliriant.third}** tests too. If
        Incapacitated, you pass out for {Deliriant.unconscious} and recover no Peril. **Leeching** can treat you.
    sheet only: uses
    table:
      by: doses
      columns: [difficulty, bonus, duration]
      rows:
        1: ["{Using Poison.one dose}", +10%, 3 hours]
        2: ["{Using Poison.two doses}", +20%, 6 hours]
        3: ["{Using Poison.three doses}", +30%, 9 hours]
    test: {skill: Toughness}
    examples:
      - {given: {doses: 2}, expect: {difficulty: +10, bonus: +20, duration: 6}}

  Mandrake Root:
    kind: deliriant
    icon: sprout
    inputs: *dosed
    values: *deliriant
    effects:
      Resisting: *resisting
      Bonus: {icon: arrow-up-bold, text: "Your bonus to **Peril Threshold** starts within {Deliriant.onset}."}
    sections: *side-effects
    sheet only: uses
    table: &threshold-bonus
      by: doses
      columns: [difficulty, bonus, duration]
      rows:
        1: ["{Using Poison.one dose}", +1, 3 hours]
        2: ["{Using Poison.two doses}", +2, 6 hours]
        3: ["{Using Poison.three doses}", +3, 9 hours]
    test: {skill: Toughness}

  Red Cap Mushrooms:
    kind: deliriant
    icon: mushroom
    inputs: *dosed
    values: *deliriant
    effects:
      Resisting: *resisting
      Bonus: {icon: arrow-up-bold, text: "Your bonus to **Damage Threshold** starts within {Deliriant.onset}."}
    sections: *side-effects
    sheet only: uses
    table: *threshold-bonus
    test: {skill: Toughness}

  Toxin:
    kind: preparation
    subtitle: All toxins
    icon: bottle-tonic-skull
    sheet only: all
    text: |
      A toxin works **at once**. A victim who critically fails to resist it **dies**. Each toxin harms only one kind
      of creature:

      - {Animalbane.affects}: [[Animalbane]]
      - {Beastbane.affects}: [[Beastbane]]
      - {Blackroot.affects}: [[Blackroot]]
      - {Demonbane.affects}: [[Demonbane]]
      - {Folkbane.affects}: [[Folkbane]]
      - {Graveroot.affects}: [[Graveroot]]
    sections:
      To prepare: *to-prepare
    recipe:
      skill: Alchemy
      needs: ["a [[Wytchstone Shard]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"

  Animalbane:
    kind: toxin
    icon: paw
    inputs: *dosed
    values: {poison: Toxin, affects: Animal}
    effects: &toxin
      Victims: {icon: target, text: "This toxin harms only **{affects}** creatures. It works at once."}
      Resisting: {icon: shield, text: "To resist, pass a {test skill} test. A critical failure **kills** you."}
    text: If you fail, you suffer the effect below. **Leeching** can treat you.
    table:
      by: doses
      columns: [difficulty]
      rows:
        1:
          text: You **flee** for {duration}.
          values: {difficulty: "{Using Poison.one dose}", duration: 1 minute}
        2:
          text: You **flee** for {duration}, at {movement} Movement.
          values: {difficulty: "{Using Poison.two doses}", duration: 2 minutes, movement: -6}
        3:
          text: You are **paralysed** for {duration}.
          values: {difficulty: "{Using Poison.three doses}", duration: 3 minutes}
    test: {skill: Toughness}

  Beastbane:
    kind: toxin
    icon: bat
    inputs: *dosed
    values: {poison: Toxin, affects: Beast}
    effects: *toxin
    text: If you fail, you suffer the **physical Peril** below. **Leeching** can treat you.
    table:
      by: doses
      columns: [difficulty, peril]
      rows:
        1: ["{Using Poison.one dose}", 1d10+1]
        2: ["{Using Poison.two doses}", 2d10+2]
        3: ["{Using Poison.three doses}", 3d10+3]
    test: {skill: Toughness}
    moves:
      Peril Condition Track: 0 if passed else peril

  Blackroot:
    kind: toxin
    icon: eight-star
    inputs: *dosed
    values: {poison: Toxin, affects: Mutant}
    effects: *toxin
    text: If you fail, you suffer the effects of your dose and of all smaller doses. **Leeching** can treat you.
    table:
      by: doses
      columns: [difficulty]
      rows:
        1:
          text: You cannot use **Reactions** for {duration}.
          values: {difficulty: "{Using Poison.one dose}", duration: 1 minute}
        2:
          text: You cannot use **Perilous Stunts** for {duration}.
          values: {difficulty: "{Using Poison.two doses}", duration: 2 minutes}
        3:
          text: You cannot **move** for {duration}.
          values: {difficulty: "{Using Poison.three doses}", duration: 3 minutes}
    test: {skill: Toughness}

  Demonbane:
    like: Beastbane
    icon: emoticon-devil
    values: {affects: Abyssal}

  Folkbane:
    like: Blackroot
    icon: account
    values: {affects: Humanoid}

  Graveroot:
    like: Animalbane
    icon: ghost
    values: {affects: Supernatural}

  Venom:
    kind: preparation
    subtitle: All venoms
    icon: water-alert
    sheet only: all
    inputs:
      creature: [Scorpion, Snake, Spider]
      brawn bonus: {range: 1-15, default: 4, label: "[BB]", stat: BB}
    values:
      deadline: (brawn bonus) hours
    text: A venom works **at once**. Unless the right [[Antivenom]] saves you within **{deadline}**, you **die**.
    table:
      by: creature
      columns: [resist, effect]
      rows:
        Scorpion: ["{Scorpion.difficulty}", "{Scorpion.effect}"]
        Snake: ["{Snake.difficulty}", "{Snake.effect}"]
        Spider: ["{Spider.difficulty}", "{Spider.effect}"]
    sections:
      To prepare: *to-prepare
      By creature: To resist, test **Toughness** at the difficulty for the creature.
    recipe:
      skill: Alchemy
      needs: [Raw Venom]
      tools: Laboratory
      time: "{Materia Medica.time}"
    rulings:
      - Both venom and antivenom are made from "venom". They are two recipes, each from the raw venom.

  Scorpion:
    name: Scorpion Venom
    kind: venom
    icon: scorpion
    values:
      poison: Scorpion
      effect: On tests that need **sight**, you flip to fail. Swap the d100's digits if that is worse for you.[^ours]
    effects: &venom
      Resisting:
        icon: shield
        text: The venom works at once. To resist all harm,[^ours] pass a {test skill} test at **{difficulty}**.
      At once: {icon: alert, text: "{effect}"}
      Then: You **die** within **{Venom.deadline}** (your Brawn Bonus), unless you are cured.
    ends: &antivenom {heading: Cure, text: "The matching [[Antivenom]] saves you. **Leeching** may also help."}
    test: &resist-venom {skill: Toughness, difficulty: "{Using Poison.one dose}"}

  Snake:
    name: Snake Venom
    kind: venom
    icon: snake
    values:
      poison: Snake
      effect: You are **Incapacitated** and cannot recover from Peril.
    effects: *venom
    ends: *antivenom
    test: *resist-venom
    examples:
      - expect: {difficulty: -10}

  Spider:
    name: Spider Venom
    kind: venom
    icon: spider
    values:
      poison: Spider
      effect: You are **Helpless**.
    effects: *venom
    ends: *antivenom
    test: *resist-venom
