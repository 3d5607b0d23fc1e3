rules:
  Everhammer:
    kind: variant
    icon: hammer
    subtitle: Everway with Warhammer dice
    inputs:
      earth: {range: 1-10, default: 3, label: your Earth, stat: Earth}
      comet as: [nothing, success, boon]
      star as: [nothing, bane]
    values:
      knockout wounds: earth + 1
      knockout fatigue: 10
      boons to recover: 1
      banes to tire: 1
      # The source's one sample pool.
      archer: 4
      villain: 5
      blue: 4
      yellow: 1
      white: 1
      purple: 1
      black: 4
    effects:
      Hit: {icon: sword, text: "If your attack succeeds, it deals **one wound**.[^ours]"}
      Tire: {icon: exhausted, text: "Suffer **one fatigue** for every {banes to tire} {bane} that you roll.[^ours]"}
      Recover: {icon: heart-plus, text: "Spend {boons to recover} {boon} to remove **one fatigue**."}
      Knockout:
        icon: unconscious
        text: >-
          You are **knocked out** when your wounds reach {knockout wounds}, or your fatigue reaches
          {knockout fatigue}[^ours].
    sections:
      Sample pool: |
        A hero has Fire {archer}, Archery and a useful 0-point power. She shoots a villain who has Fire {villain} and no
        defensive power. She rolls:\
        {dice for characteristic die} {characteristic die} {dice for expertise die} {expertise die}
        {dice for fortune die} {fortune die} {dice for challenge die} {challenge die}
        {dice for misfortune die} {misfortune die}
    pool:
      dice:
        characteristic die: blue
        expertise die: yellow
        fortune die: white
        challenge die: purple
        misfortune die: black
      count:
        comet: comet as
        chaos star: star as
      results:
        Wound: success >= 1
        Boons: boon >= 1
        Fatigue: bane >= banes to tire
    charts:
      Odds of the sample pool:
        rows:
          Comet and star unspent: {comet as: nothing, star as: nothing}
          Comet a success, star a bane: {comet as: success, star as: bane}
          Comet a boon, star a bane: {comet as: boon, star as: bane}
        columns:
          Wound: chance(success >= 1)
          Boons: chance(boon >= 1)
          Fatigue: chance(bane >= banes to tire)
    gm: Before play, prepare your villains' powers and some effects for {boon}, {bane}, {comet} and {chaos star}.
    rulings:
      - >-
        We have neither the full rules nor the Assess the Situation action, which helps with fatigue. The sample is the
        only guide to building a pool, and that a success deals a wound is our reading of it.
      - >-
        The author claims 58% for a wound, 53% for boons and 22% for fatigue. Each holds to within a point, but only if
        a chaos star is a bane and the comet is a success for the first and a boon for the others.
      - One bane for a fatigue fits that claim. The game's usual two banes do not.
      - >-
        The author left the knockout by fatigue open: 10 in an earlier post, and 8 on the sheet of a character with
        Earth 3. We take 10.
    examples:
      # What the source claims.
      - {given: {comet as: success, star as: bane}, odds: {Wound: 58%}}
      - {given: {comet as: boon, star as: bane}, odds: {Boons: about 53%, Fatigue: 22%}}
      # The exact figures.
      - odds: {Wound: 145772143/272097792, Boons: 51.63%, Fatigue: 23.31%, bane >= 2: 8.44%}
      - {given: {comet as: success}, odds: {Wound: 105029791/181398528}}
      - {given: {comet as: boon, star as: bane}, odds: {Boons: 395167/737280, Fatigue: 1768279/7962624}}
      - {given: {earth: 3}, expect: {knockout wounds: 4, knockout fatigue: 10}}
