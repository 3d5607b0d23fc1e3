rules:
  Peril Condition Track:
    subtitle: When you suffer Peril
    icon: exhausted
    inputs:
      threshold: {range: 1-20, default: 7, label: Threshold, stat: Peril Threshold}
    values: {corruption: 6}
    text: Peril can make you ignore Skill Ranks. Leave those out of your Base Chance.
    track:
      steps:
        Unhindered:
        Imperiled:
        Ignore 1 Skill Rank:
        Ignore 2 Skill Ranks:
        Ignore 3 Skill Ranks:
        Incapacitated!: You fail all Skill Tests. Gain {corruption} Corruption.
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
    effects:
      Salts:
        icon: shaker
        text: >-
          [[Smelling Salts]] move you **{Smelling Salts.healed} step up** the [[Peril Condition Track]], but you gain
          {Smelling Salts.corruption} Corruption. Another dose within {Smelling Salts.wait} moves you down.[^ours]
      Rest: {icon: sleep, text: "If you **rest**, you recover to the step shown below."}
    table:
      by: place
      columns: [recover to]
      rows:
        Safe: [Unhindered]
        Unsafe: [Imperiled]
    moves:
      Peril Condition Track: {to: recover to, from: peril}
    examples:
      - {given: {place: Unsafe, peril: Incapacitated!}, expect: {step: Imperiled}}

  Smelling Salts:
    kind: remedy
    icon: shaker
    inputs:
      repeated: ["no", "yes"]
    values: {healed: 1, corruption: 1, wait: 1 day}
    effects:
      Recovery: {icon: heart-plus, text: "You move **{healed} step up** the [[Peril Condition Track]]."}
      Corruption: You gain **{corruption} Corruption** per dose.
      Overdose: {icon: alert, text: "Another dose within **{wait}** moves you **down** the track instead.[^ours]"}
      To prepare: &to-prepare
        icon: flask
        text: >-
          To make doses, work on {recipe needs} in a {recipe tools} for {recipe time}. Test {recipe skill} at
          {Preparing Doses.by doses}.
    moves:
      Peril Condition Track: {up: -healed if repeated else healed}
    recipe:
      skill: Alchemy
      needs: ["a vial of [[Epsom Salt]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    uses: [Recovering Peril, Toxins]
    sheet only: uses

  Disorder:
    kind: condition
    icon: head-alert
    color: "#5b3a8c"
    inputs:
      fellowship bonus: {range: 1-15, default: 4, label: "[FB]", stat: false}  # the hypnotist's; Hypnosis takes it
    effects:
      Symptoms: {icon: book-open-page-variant, text: Look up your Disorder's effects in the rulebook.}
      Quicksilver:
        icon: water-opacity
        text: >-
          [[Quicksilver]] stops those effects for **{Quicksilver.duration}**, but you gain {Quicksilver.corruption}
          Corruption.
      Hypnosis: "[[Hypnosis]] stops the effects for **{Hypnosis.duration}** (the hypnotist's Fellowship Bonus)."
    ends: A surgeon must roll a **critical success** at [[Psychosurgery]].

  Quicksilver:
    kind: remedy
    icon: water-opacity
    values: {duration: 24 hours, corruption: 1}
    effects:
      Relief: You ignore the effects of one [[Disorder]] for **{duration}**.
      Corruption: You gain **{corruption} Corruption** at once.
      To prepare: *to-prepare
    recipe:
      skill: Alchemy
      needs: ["a crystal of [[Cinnabar]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    uses: [Suppressing a Disorder]
    sheet only: uses

  Hypnosis:
    kind: treatment
    icon: eye-circle
    inputs:
      fellowship bonus: {range: 1-15, default: 4, label: "[FB]", stat: FB}
    values:
      duration: (fellowship bonus) days
    effects:
      Hypnotist: {icon: account, text: You must be an **Alienist** or a **Charlatan** to hypnotize a patient.}
      Dose: {icon: water-opacity, text: "The patient takes {supplies}, with all its usual effects."}
    supplies: ["1 ampule of [[Quicksilver]]"]
    test:
      skill: Incantation
      difficulty: ±0
      text: Test {test skill} at **{difficulty}**.[^ours]
      outcomes:
        Success: The patient ignores one [[Disorder]] for **{duration}** (your Fellowship Bonus).
    rulings:
      - Hypnosis is from another book (MG), and has no stated difficulty. We make it Standard.

  Psychosurgery:
    kind: treatment
    icon: brain
    inputs:
      chaos ranks: {range: 0-10, default: 2, label: Chaos Ranks}
    values: {time: 1d10+1 hours, wait: 1 week, rest: 1d10+1 days, loss: 9%, ranks left: 0}
    text: >-
      You need {supplies}. Test {test skill}. Count at most nine Chaos Ranks.[^ours] Wait {wait} between tries.
      Work for **{time}**. The patient then rests for **{rest}**.
    footnotes: {more: "10+ Ranks: our ruling"}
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
        Critical Success: You succeed, and also cure the [[Disorder]].
        Success: Chaos Ranks drop to **{ranks left}**, and [[Chaotic Rot]] is cured.
        Failure: The patient loses **{loss} Willpower** forever.
        Critical Failure: The patient **dies**.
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
