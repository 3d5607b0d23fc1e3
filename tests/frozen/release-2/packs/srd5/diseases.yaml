rules:
  Cackle Fever:
    kind: disease
    icon: emoticon-lol
    color: "#8f2f6e"
    inputs:
      dc lost: {range: 0-12, default: 0, label: DC lost}
    values:
      dc: 13
      catch dc: 10
      onset: 1d4 hours
      damage: 1d10
      fit: 1 minute
      reach: 10 feet
      immunity: 24 hours
      drop: 1d6
      failures: 3
    sections:
      Catching it: >-
        Humanoids, but not gnomes, who start a turn within {reach} of a laughing victim make a **DC {catch dc} Con
        save**. Success protects from that victim for {immunity}. It shows in {onset}.
      Stress: A fight starting, damage, fear, a nightmare and the like.
    sheet only: [Catching it, Stress]
    effects:
      Fever: {icon: exhausted, text: "A level of [[Exhaustion]] until cured."}
      Save:
        sign: "DC {dc}"
        text: "Con save under great **stress**, or take **{damage}** psychic damage and laugh."
        from: tests
      Laughter: {icon: cancel, text: "Laughter: [[Incapacitated]] for {fit}, or until you save as your turn ends."}
    ends: >-
      Save after each [[Long Rest]]. Success lowers the DC by **{drop}**; 0 cures you. {failures} failures bring
      indefinite madness.
    tests:
      Resist:
        skill: Constitution
        difficulty: dc - dc lost
        outcomes:
          Success: Under stress, you keep calm. After a long rest, the DC drops by {drop}.
          Failure: Under stress, take {damage} psychic damage and laugh. After a long rest, mark a failure.
      Catch:
        skill: Constitution
        difficulty: catch dc
        outcomes: {Success: You stay well., Failure: You are infected.}
    examples:
      - {given: {dc lost: 4}, odds: {resist passed: 3/5, catch passed: 11/20}}

  Sewer Plague:
    kind: disease
    icon: rodent
    color: "#5c4a2a"
    values:
      dc: 11
      onset: 1d4 days
      levels: -1 if passed else 1
    inputs:
      start: {steps: Exhaustion, except: [Rested, Level 6], default: Level 1}
    sections:
      Catching it: >-
        Humanoids who are bitten by a carrier, or touch tainted filth, make a **DC {difficulty} Con save**. It shows in {onset}.
    sheet only: Catching it
    effects:
      Fatigue: {icon: exhausted, text: "Gain a level of [[Exhaustion]]."}
      Healing: {icon: heart-off, text: "Hit Dice heal **half**. A [[Long Rest]] heals **no HP**."}
      Save:
        sign: DC {difficulty}
        text: "Con save after each long rest: **lose a level** if you succeed, else **gain one**."
        from: test
    ends: When a save removes your last level.
    test:
      skill: Constitution
      difficulty: dc
      outcomes: {Success: Lose a level of exhaustion., Failure: Gain a level of exhaustion.}
    moves:
      Exhaustion: {down: levels}
    rulings:
      - Nothing says whether the long rest also removes its usual level of exhaustion. The odds count only the save.
    examples:
      - {given: {start: Level 1}, odds: {Rested: 1/2, Level 2: 1/2}}

  Sight Rot:
    kind: disease
    icon: eye-remove
    color: "#7d2a24"
    inputs:
      rests: {range: 0-6, default: 0}
    values:
      dc: 15
      onset: 1 day
      first penalty: -1
      worsens: 1
      blind at: -5
      penalty: max(blind at, first penalty - worsens * rests)
      blinded: penalty = blind at
      doses: 3
      brewing: 1 hour
    sections:
      Catching it: >-
        Beasts and humanoids who drink tainted water make a **DC {difficulty} Con save**. It shows in {onset}.
      Eyebright: >-
        A rare swamp flower. Someone proficient with an herbalism kit makes one into a dose of ointment in {brewing}.
    sheet only: [Catching it, Eyebright]
    effects:
      Blurred: {sign: "{first penalty}", text: "to attacks and checks that need sight.", from: test}
      Worsening:
        icon: trending-down
        text: "**{worsens} worse** after each [[Long Rest]], unless you used Eyebright before it."
      Blindness: {sign: "{blind at}", text: "leaves you [[Blinded]] until magic restores your sight."}
    ends: After **{doses} doses** of Eyebright ointment.
    test:
      skill: Constitution
      difficulty: dc
      outcomes: {Success: You stay well., Failure: You are infected.}
    examples:
      - {given: {rests: 3}, expect: {penalty: -4, blinded: 0}}
      - {given: {rests: 4}, expect: {penalty: -5, blinded: 1}}
