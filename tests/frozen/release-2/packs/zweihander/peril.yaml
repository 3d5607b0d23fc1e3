rules:
  Peril Condition Track:
    icon: lightning-bolt
    color: "#3d4a7a"
    subtitle: When in Peril
    inputs:
      threshold: {range: 1-15, default: 7, label: T}
    values: {corruption: 6}
    text: Peril over your Threshold (T) moves you down. Ignored Ranks lower Base Chance.
    track:
      steps:
        Unhindered:
        Imperiled:
        Ignore 1 Skill Rank:
        Ignore 2 Skill Ranks:
        Ignore 3 Skill Ranks:
        Incapacitated!: Fail all Skill Tests; gain {corruption} Corruption
      over:
        threshold: 1
        threshold + 6: 2
        threshold + 12: 3
        threshold + 18: Incapacitated!
    examples:
      - {given: {start: Unhindered, threshold: 7, total: 25}, expect: {step: Ignore 2 Skill Ranks}}
      - {given: {start: Unhindered, threshold: 7, total: 26}, expect: {step: Incapacitated!}}

  Recovering from Peril:
    kind: healing
    icon: bed
    inputs:
      place: [Safe, Unsafe]
      peril: {steps: Peril Condition Track, except: [Unhindered], default: Ignore 2 Skill Ranks}
    table:
      by: place
      columns: [recover to]
      rows:
        Safe: [Unhindered]
        Unsafe: [Imperiled]
    sections:
      With rest: "**Rest** takes you up the [[Peril Condition Track]]."
      Without rest: "[[Smelling Salts]] take you up **{Smelling Salts.healed} step**."
    effects:
      Rest: {icon: bed, from: With rest}
    ends: {from: Without rest}
    moves:
      Peril Condition Track: {to: recover to, from: peril}
    examples:
      - {given: {place: Unsafe, peril: Incapacitated!}, expect: {step: Imperiled}}

  Smelling Salts:
    kind: remedy
    icon: shaker
    color: "#27587a"
    inputs:
      repeated: ["no", "yes"]
    values: {healed: 1, corruption: 1, wait: 1 day}
    facts:
      Step recovered: "{healed}"
      Corruption: "{corruption}"
    text: Another dose within **{wait}** moves you [[Peril Condition Track|down]] instead.
    effects:
      Recovery:
        text: step **up** the [[Peril Condition Track]].
        from: [Step recovered, text]
      Corruption: &corruption {text: "**Corruption** a dose.", from: Corruption}
      Overdose: {icon: alert, from: text}
    sections: &by-doses
      To prepare: "{Preparing Doses.by doses}"
    sheet only: &the-making [To prepare, recipe, uses]
    moves:
      Peril Condition Track:
        up: -healed if repeated else healed
    recipe:
      skill: Alchemy
      needs: ["a vial of [[Epsom Salt]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    uses: [Recovering Peril, Toxins]

  Disorder:
    kind: condition
    icon: head-alert
    color: "#5b3a8c"
    text: The rulebook gives each Disorder's effects.
    sections:
      Suppress it: "[[Quicksilver]] lifts its effects for **{Quicksilver.duration}**."
      Ignore it: "[[Hypnosis]] lifts them for the hypnotist's **{Hypnosis.duration}**."
      Cure it: A **critical success** at [[Psychosurgery]].
    effects:
      Quicksilver: {icon: water-opacity, from: Suppress it}
      Hypnosis: {icon: eye-circle, from: Ignore it}
    ends: {heading: Ends, from: Cure it}
    sheet only: text

  Quicksilver:
    kind: remedy
    icon: water-opacity
    color: "#525a66"
    values: {duration: 24 hours, corruption: 1}
    facts:
      Lasts: "{duration}"
      Corruption: "{corruption}"
    text: Ignore the effects of one [[Disorder]].
    effects:
      Relief: {text: "**free of the effects** of one [[Disorder]].", from: [Lasts, text]}
      Corruption: {text: "**Corruption**, at once.", from: Corruption}
    sections: *by-doses
    sheet only: *the-making
    recipe:
      skill: Alchemy
      needs: ["a crystal of [[Cinnabar]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    uses: [Suppressing a Disorder]

  Hypnosis:
    kind: treatment
    icon: eye-circle
    inputs:
      fellowship bonus: {range: 1-10, default: 4, label: "[FB]"}
    values:
      duration: (fellowship bonus) days
    text: Only an **Alienist** or a **Charlatan** may make this test.[^ours]
    effects:
      Relief:
        icon: head-check
        text: On a success, ignore one [[Disorder]] for the hypnotist's **{duration}**.
        from: outcomes
    footnotes:
      ours: "Difficulty: our ruling"
    supplies: ["1 ampule of [[Quicksilver]], with its usual effects"]
    test:
      skill: Incantation
      difficulty: ±0
      outcomes:
        Success: Ignore one [[Disorder]] for the hypnotist's **{duration}**.
        Failure: Only the Quicksilver works.
    rulings:
      - Hypnosis is from another book (MG), and has no stated difficulty. We make it Standard.

  Psychosurgery:
    kind: treatment
    icon: brain
    inputs:
      chaos ranks: {range: 0-10, default: 2, label: Chaos Ranks}
    values: {time: 1d10+1 hours, wait: 1 week, rest: 1d10+1 days, loss: 9%, ranks left: 0}
    text: Treats a Disorder or Chaotic Rot, once in {wait}. Takes **{time}**, then **{rest}** of rest.
    effects:
      Purpose: {icon: head-check, from: text}
    footnotes:
      more: "10+ Ranks: our ruling"
    supplies: [Surgical Tools, 1 Quicksilver, Leeches, 1 Bandage]
    table:
      by: chaos ranks
      columns: [difficulty]
      rows:
        0-1: [+30%]
        2: [+20%]
        3: [+10%]
        4: [±0]
        5: [-10%]
        6: [-20%]
        7+: [-30%]
    test:
      skill: Heal
      outcomes:
        Critical Success: As below, and cures the [[Disorder]].
        Success: "[[Chaotic Rot]] cured; Chaos Ranks[^more] to **{ranks left}**."
        Failure: "**−{loss} Willpower** for good."
        Critical Failure: "**Slain!**"
    charts:
      The risk:
        down: {chaos ranks: [1, 3, 5, 7]}
        given: {skill: 55}
        columns:
          Passes: chance(passed)
          Cures a Disorder: chance(outcome = "Critical Success")
          Kills: chance(outcome = "Critical Failure")
        note: For a surgeon with Heal {skill}.
    rulings:
      - It is said to treat a Disorder, but its outcomes cure one only on a critical success. They stand.
      - The table stops at 9 Chaos Ranks. Any more are as hard.
    examples:
      - {given: {chaos ranks: 0}, expect: {difficulty: +30}}
      - {given: {chaos ranks: 1}, expect: {difficulty: +30}}
      - {given: {chaos ranks: 2}, expect: {difficulty: +20}}
      - {given: {chaos ranks: 4}, expect: {difficulty: 0}}
      - {given: {chaos ranks: 6}, expect: {difficulty: -20}}
      - {given: {chaos ranks: 7}, expect: {difficulty: -30}}
      - {given: {chaos ranks: 9}, expect: {difficulty: -30}}
