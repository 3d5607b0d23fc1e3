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
    text: >-
      Put it in food or drink, or on a weapon. In open air it is gone within **{evaporates}**. [[Leeching]] treats
      it. The willing may choose to fail.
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
    test:
      skill: Toughness
      outcomes:
        Success: No effect.
        Failure: The poison works.
        Critical Failure: It works; a [[Toxin]] **kills**.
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
    inputs:
      doses: *doses
    values: {poison: Inebriant}
    text: >-
      For alcohol, see [[Liquid Courage]]. **Devilweed**, **Green Fairy**, **Madam Geneva** and **Tobacco** are in
      another book (MG).
    table:
      by: doses
      columns: [difficulty]
      rows:
        1: ["{Using Poison.one dose}"]
        2: ["{Using Poison.two doses}"]
        3: ["{Using Poison.three doses}"]
    test:
      skill: Toughness
      outcomes:
        Success: No effect.
        Failure: It works.
    rulings:
      - Drink is rated by kind and hour, and also by dose. Alcohol goes by kind, and other inebriants by dose.

  Liquid Courage:
    kind: poison
    icon: glass-mug-variant
    color: "#80530f"
    inputs:
      drink: [Cheap wine, Mead, Good wine, Rotgut, Spirits, Dwarven beer]
      hour: {range: 1-6, default: 1}
    values:
      difficulty: harder(first hour, hour - 1)
      unconscious: 6 hours
      hangover: 24 hours
    text: Test **each hour** of drinking, a step harder each time, down to {Arduous}.[^ours]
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
        Success: Still sober.
        Failure: "**Intoxicated!**"
        Critical Failure: "**Incapacitated!** Out cold for {unconscious}; recover no Peril for {hangover}."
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
    inputs:
      doses: *doses
    values:
      onset: 1 hour
      corruption: 1
      unconscious: 6 hours
      first: Perception
      second: Willpower
      third: Brawn
    text: >-
      Works within {onset}. Gain **{corruption} Corruption a dose**. Being Incapacitated! puts you out cold for
      {unconscious}, which restores no Peril.
    table:
      by: doses
      rows:
        1: Failed **{first}** tests fail critically.
        2: So do failed **{second}** tests.
        3: And failed **{third}** tests too.
    sections:
      To prepare: &to-prepare "{Preparing Doses.by doses}"
      Side effects: They grow with each dose taken.
    recipe:
      skill: Alchemy
      needs: ["extract of [[Black Lotus]], [[Mandrake Root]] or [[Red Cap Mushrooms]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    rulings:
      - It is made from "the plant". Each deliriant is made from its own.

  Black Lotus:
    kind: deliriant
    icon: spa
    color: "#2e2440"
    inputs: &dosed
      doses: *doses
    values: &deliriant {poison: Deliriant}
    text: A bonus to **Willpower**.
    effects: &bonus
      Bonus: {icon: arrow-up-bold, from: text}
    sections: &side-effects
      Side effects: >-
        **{Deliriant.corruption} Corruption** a dose. Failed **{Deliriant.first}** tests fail critically; so do
        **{Deliriant.second}** at 2 doses and **{Deliriant.third}** at 3. Being Incapacitated! puts you out for
        {Deliriant.unconscious}, restoring no Peril.
    sheet only: uses
    ends: &resist-deliriant
      heading: Resist
      text: Toughness, unless you are willing. It works within {Deliriant.onset}.
      from: test
    table:
      by: doses
      columns: [difficulty, bonus, duration]
      rows:
        1: ["{Using Poison.one dose}", +10%, 3 hours]
        2: ["{Using Poison.two doses}", +20%, 6 hours]
        3: ["{Using Poison.three doses}", +30%, 9 hours]
    test: &take-it
      skill: Toughness
      outcomes:
        Success: No effect. You may choose to fail.
        Failure: It works within {Deliriant.onset}.
    examples:
      - {given: {doses: 2}, expect: {difficulty: +10, bonus: +20, duration: 6}}

  Mandrake Root:
    kind: deliriant
    icon: sprout
    color: "#59602a"
    inputs: *dosed
    values: *deliriant
    text: A bonus to **Peril Threshold**.
    effects: *bonus
    sections: *side-effects
    sheet only: uses
    ends: *resist-deliriant
    table: &threshold-bonus
      by: doses
      columns: [difficulty, bonus, duration]
      rows:
        1: ["{Using Poison.one dose}", +1, 3 hours]
        2: ["{Using Poison.two doses}", +2, 6 hours]
        3: ["{Using Poison.three doses}", +3, 9 hours]
    test: *take-it

  Red Cap Mushrooms:
    kind: deliriant
    icon: mushroom
    color: "#a02a24"
    inputs: *dosed
    values: *deliriant
    text: A bonus to **Damage Threshold**.
    effects: *bonus
    sections: *side-effects
    sheet only: uses
    ends: *resist-deliriant
    table: *threshold-bonus
    test: *take-it

  Toxin:
    kind: preparation
    subtitle: All toxins
    icon: bottle-tonic-skull
    sheet only: all
    text: |
      A toxin works **at once**, on one kind of creature. A critical failure to resist it **kills**.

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
      needs: [Wytchstone Shard]
      tools: Laboratory
      time: "{Materia Medica.time}"

  Animalbane:
    kind: toxin
    icon: paw
    color: "#6b4a1f"
    inputs: *dosed
    values: {poison: Toxin, affects: Animal}
    facts: &affects
      creatures only: "{affects}"
    effects: &victims
      Victims: {icon: target, from: creatures only}
    ends: &resist
      heading: Resist
      text: Toughness, or it works at once. A critical failure **kills**.
      from: test
    table:
      by: doses
      columns: [difficulty]
      rows:
        1:
          text: Flees for **{duration}**.
          values: {difficulty: "{Using Poison.one dose}", duration: 1 minute}
        2:
          text: Flees for **{duration}**; Movement {movement}.
          values: {difficulty: "{Using Poison.two doses}", duration: 2 minutes, movement: -6}
        3:
          text: Paralysed for **{duration}**.
          values: {difficulty: "{Using Poison.three doses}", duration: 3 minutes}
    test: &resist-toxin
      skill: Toughness
      outcomes:
        Success: No effect.
        Failure: It works at once.
        Critical Failure: "**Slain!**"

  Beastbane:
    kind: toxin
    icon: bat
    color: "#5b2c6f"
    inputs: *dosed
    values: {poison: Toxin, affects: Beast}
    facts: *affects
    text: It deals **physical Peril**.
    effects:
      Victims:
        icon: target
        text: "Physical Peril, to **{affects}** creatures only"
        from: [creatures only, text]
    ends: *resist
    table:
      by: doses
      columns: [difficulty, peril]
      rows:
        1: ["{Using Poison.one dose}", 1d10+1]
        2: ["{Using Poison.two doses}", 2d10+2]
        3: ["{Using Poison.three doses}", 3d10+3]
    test: *resist-toxin
    moves:
      Peril Condition Track: 0 if passed else peril

  Blackroot:
    kind: toxin
    icon: dna
    color: "#26262e"
    inputs: *dosed
    values: {poison: Toxin, affects: Mutant}
    facts: *affects
    effects: *victims
    ends: *resist
    table:
      by: doses
      columns: [difficulty]
      rows:
        1:
          text: No Reactions for **{duration}**.
          values: {difficulty: "{Using Poison.one dose}", duration: 1 minute}
        2:
          text: Also no Perilous Stunts for **{duration}**.
          values: {difficulty: "{Using Poison.two doses}", duration: 2 minutes}
        3:
          text: Also no Movement for **{duration}**.
          values: {difficulty: "{Using Poison.three doses}", duration: 3 minutes}
    test: *resist-toxin

  Demonbane:
    like: Beastbane
    icon: emoticon-devil
    color: "#86183a"
    values: {affects: Abyssal}

  Folkbane:
    like: Blackroot
    icon: account
    color: "#2b4f7c"
    values: {affects: Humanoid}

  Graveroot:
    like: Animalbane
    icon: ghost
    color: "#3f5a57"
    values: {affects: Supernatural}

  Venom:
    kind: preparation
    subtitle: All venoms
    icon: water-alert
    sheet only: all
    inputs:
      creature: [Scorpion, Snake, Spider]
      brawn bonus: {range: 1-10, default: 4, label: "[BB]"}
    values:
      deadline: (brawn bonus) hours
    text: A venom works **at once**, and **kills** in **{deadline}** without the right [[Antivenom]].
    table:
      by: creature
      columns: [resist, effect]
      rows:
        Scorpion: ["{Scorpion.difficulty}", "{Scorpion.effect}"]
        Snake: ["{Snake.difficulty}", "{Snake.effect}"]
        Spider: ["{Spider.difficulty}", "{Spider.effect}"]
    sections:
      To prepare: *to-prepare
      By creature: Resist with **Toughness**.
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
    subtitle: If you fail to resist
    icon: zodiac-scorpio
    color: "#7a4a10"
    values:
      poison: Scorpion
      effect: Flip to fail tests that need sight
    sections: &venom
      At once, if you fail: "At once: **{effect}**."
      Then: "**Slain!** within **{Venom.deadline}**."
    effects: &envenomed
      At once: {icon: flash, from: ["At once, if you fail", outcomes]}
      Then: {icon: skull, from: Then}
    ends: &antivenom {heading: Cure, text: "The matching [[Antivenom]].", from: Then}
    test: &resist-venom
      skill: Toughness
      difficulty: "{Using Poison.one dose}"
      outcomes:
        Success: No effect.
        Failure: The venom works.

  Snake:
    name: Snake Venom
    kind: venom
    subtitle: If you fail to resist
    icon: snake
    values:
      poison: Snake
      effect: Incapacitated! with no Peril recovery
    sections: *venom
    effects: *envenomed
    ends: *antivenom
    test: *resist-venom
    examples:
      - expect: {difficulty: -10}

  Spider:
    name: Spider Venom
    kind: venom
    subtitle: If you fail to resist
    icon: spider
    color: "#3a2a3f"
    values:
      poison: Spider
      effect: Helpless
    sections: *venom
    effects: *envenomed
    ends: *antivenom
    test: *resist-venom
