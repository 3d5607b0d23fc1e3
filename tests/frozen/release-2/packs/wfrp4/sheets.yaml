sheets:
  conditions:
    title: Conditions
    chapters:
      - title: At a glance
        kinds: condition
        table: [Stacks, Effects, Ends]
      - title: Stacks and tests
        rules: [Multiple Conditions, Tests]

  rulings:
    title: Rulings and Odds
    handbook: false
    chapters:
      - {collect: rulings}
      - {title: Odds, collect: charts}

  gm-screen:
    title: Conditions
    style: screen
    fit: 1
    chapters: &in-brief
      - omit: table  # the trackers, which are for tokens on cards
        rules:
          [Ablaze, Bleeding, Blinded, Broken, Deafened, Entangled, Fatigued, Poisoned, Prone, Stunned, Surprised,
          Unconscious]
      - kinds: condition
      - rules: [Multiple Conditions, Tests]

  cheat-sheet:
    title: Conditions and Tests
    for: players
    handbook: false
    fit: 1
    omit: glossary
    chapters: *in-brief
