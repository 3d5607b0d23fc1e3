rules:
  Darkness:
    kind: condition
    icon: weather-night
    color: "#2c3550"
    subtitle: Use this or Revised Darkness
    inputs:
      light:
        choices: [No light, Candle, Torch or lantern, Several torches]
        label: Light
      night vision: [no, yes]
      blue: {range: 1-6, default: 4}
      difficulty: {range: 0-4, default: 1}
    values:
      purple: 0
      vision: 2
    text: "Add to actions in the dark:[^levels]"
    sections:
      Night vision: "Dwarfs, elves: remove {vision} {misfortune die}."
    ends: {heading: Night vision, from: Night vision}
    footnotes:
      levels: Light levels unconfirmed
    table:
      by: light
      columns: [black]
      rows:
        No light:
          values: {black: 4}
        Candle:
          values: {black: 3}
        Torch or lantern:
          values: {black: 2}
        Several torches:
          values: {black: 1}
    pool:
      dice:
        characteristic die: blue
        challenge die: difficulty + purple
        misfortune die: max(0, black - (vision if night vision else 0))
      results:
        Passes: success >= 1
        A chaos star: chaos star >= 1
    charts:
      Chance to pass:
        down: {light: }
        across: {night vision: }
        show: chance(success >= 1)
        given: {blue: 4, difficulty: 1}
        note: For a check of {blue} {characteristic die} against {difficulty} {challenge die}.
    rulings:
      - >-
        The source's card was a picture, and its figures are lost. Ours come from a single forum post, which cites the
        adventure The Gathering Storm.
    examples:
      - given: {light: No light, blue: 4, difficulty: 1}
        expect: {misfortune die: 4, challenge die: 1}
        odds: {Passes: 239/648}
      - given: {light: Candle, night vision: yes}
        expect: {misfortune die: 1}

  Revised Darkness:
    like: Darkness
    icon: lightbulb-off
    color: "#5b2c6f"
    subtitle: House rule, in place of Darkness
    sections:
      Night vision: "Dwarfs, elves: remove {vision} {misfortune die}, never {challenge die}."
    table:
      columns: [black, purple]
      rows:
        No light:
          values:
            black: 2
            purple: 1
        Candle: &no-challenge
          values: {purple: 0}
        Torch or lantern: *no-challenge
        Several torches: *no-challenge
    gm: With no light this is nearer to the Blinded condition, and a {chaos star} is likelier.
    rulings:
      - Only the change for no light is given. The other rows are those of Darkness.
      - Blinded is a condition of the core game, and is not in this pack.
    examples:
      - given: {light: No light, blue: 4, difficulty: 1}
        expect: {misfortune die: 2, challenge die: 2}
        odds: {Passes: 103/288}
      - given: {light: No light, night vision: yes, difficulty: 1}
        expect: {misfortune die: 0, challenge die: 2}

  Prone:
    kind: condition
    icon: arrow-collapse-down
    values:
      misfortune dice: +1
      manoeuvres: 1
    facts:
      to distant shots at you: "{misfortune dice} {misfortune die}"
      manoeuvre to stand: "{manoeuvres}"
    sections:
      Effect: You **cannot change location**.
      Game master's call: The GM may add {fortune die} or {misfortune die} to other checks.
      Ends: When you stand up.
    effects:
      Stuck: {icon: map-marker-off, from: Effect}
      Shots:
        text: to shots at you from **long or extreme** range.[^optional]
        from: to distant shots at you
      Other checks: {icon: help, from: Game master's call}
    ends:
      text: "{manoeuvres} manoeuvre to stand."
      from: manoeuvre to stand
    footnotes:
      optional: Optional
    rulings:
      - The die on shots is one that the author only meant to add, without saying whose. We put it on shots at you.

  Fire:
    kind: hazard
    icon: fire
    subtitle: Likely effects, in or near it
    inputs:
      purple: {range: 0-4, default: 1, label: Challenge dice}
    values:
      fatigue: 1
      misfortune dice: +1
      wounds: 1
    facts:
      fatigue a round: "{fatigue}"
      to actions: "{misfortune dice} {misfortune die}"
      wound per star: "{wounds}"
    text: "*A place with its own card overrides this one.*"
    sections:
      As your turn ends: As a rule, suffer **{fatigue} fatigue**.[^suggested]
      On each check: Each {chaos star} may cost you **{wounds} wound**.[^suggested]
      Our suggestions: ""  # kept for the house rules that set it
    effects:
      Heat:
        text: "**fatigue** a round,[^suggested] as a rule."
        from: [fatigue a round, As your turn ends]
      Smoke:
        text: to your actions,[^suggested] in some places.
        from: to actions
      Burns:
        sign: "{chaos star}"
        text: Each may cost you **{wounds} wound**.[^suggested]
        from: [wound per star, On each check]
    sheet only: Our suggestions
    footnotes:
      suggested: Suggested figures
    pool:
      dice:
        challenge die: purple
      results:
        Burnt: chaos star >= 1
    charts:
      Risk on each check, with our figures:
        down: {purple: 1-4}
        columns:
          Burnt: chance(chaos star >= 1)
          Mean wounds: mean(wounds * chaos star)
    rulings:
      - >-
        The game has no general rule for fire, and this is no condition: it sums up the cards of burning locations. The
        three effects are the source's. Every figure, and the timing, is our suggestion.
    examples:
      - {given: {purple: 2}, odds: {Burnt: 15/64}}

  Non-Lethal Damage:
    kind: effect
    icon: boxing-glove
    color: "#14605e"
    subtitle: Voluntary effect
    inputs:
      blue: {range: 1-6, default: 4}
      purple: {range: 0-4, default: 1, label: Challenge dice}
      pulled: [yes, no]
    values:
      misfortune dice: +1
      damage: -1
    facts:
      to your attacks: "{misfortune dice} {misfortune die}"
      damage dealt: "{damage}"
    sections:
      Effect: Your attacks cause **no critical wounds**. Normal wounds can knock out, but never kill.
      Unless: You roll {chaos star}.
      Ends: Whenever you choose.
    effects:
      Clumsy: {text: to your attacks., from: to your attacks}
      Gentle: {text: "**damage** dealt.", from: damage dealt}
      No criticals:
        icon: heart-plus
        text: You cause **no critical wounds** unless you roll {chaos star}.
        from: [Effect, Unless]
      Knockout:
        icon: unconscious
        text: "*Normal wounds can knock out, but never kill.*"
        from: Effect
    pool:
      dice:
        characteristic die: blue
        challenge die: purple
        misfortune die: misfortune dice if pulled else 0
      results:
        Hits: success >= 1
        Criticals count: chaos star >= 1 or not pulled
    charts:
      Pulling your punches:
        down: {purple: 1-3}
        given: {blue: 4}
        columns:
          Hits: chance(success >= 1)
          Criticals count: chance(chaos star >= 1)
        note: For an attack with {blue} {characteristic die}.
    rulings:
      - The game has no rule for this. It is a house rule, and voluntary.
    examples:
      - given: {purple: 1}
        expect: {misfortune die: 1, damage: -1}
        odds: {Criticals count: 1/8}
