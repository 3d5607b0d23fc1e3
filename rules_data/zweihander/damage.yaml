rules:
  Damage Condition Track:
    subtitle: When you take Damage
    icon: heart-pulse
    inputs:
      threshold: {range: 1-25, default: 6, label: Threshold, stat: Damage Threshold}
    values: {moderate dice: 1, serious dice: 2, grievous dice: 3}
    text: Roll a Chaos Die (d6[^ours]) for each {chaos die} on your new step, to check for an [[Injury]].
    track:
      steps:
        Unharmed:
        Lightly Wounded:
        Moderately Wounded: "{moderate dice} {chaos die}"
        Seriously Wounded: "{serious dice} {chaos die}"
        Grievously Wounded: "{grievous dice} {chaos die}"
        Slain!: Spend a Fate Point or die.
      over:
        threshold: 1
        threshold + 6: 2
        threshold + 12: 3
        threshold + 18: Slain!
    rulings:
      - A total may be over several thresholds. On both tracks only the highest counts, and the last step is the limit.
    examples:
      - {given: {start: Unharmed, threshold: 6, total: 6}, expect: {step: Unharmed}}
      - {given: {start: Unharmed, threshold: 6, total: 7}, expect: {step: Lightly Wounded}}
      - {given: {start: Unharmed, threshold: 6, total: 12}, expect: {step: Lightly Wounded}}
      - {given: {start: Unharmed, threshold: 6, total: 13}, expect: {step: Moderately Wounded}}
      - {given: {start: Unharmed, threshold: 6, total: 18}, expect: {step: Moderately Wounded}}
      - {given: {start: Unharmed, threshold: 6, total: 19}, expect: {step: Seriously Wounded}}
      - {given: {start: Unharmed, threshold: 6, total: 24}, expect: {step: Seriously Wounded}}
      - {given: {start: Unharmed, threshold: 6, total: 25}, expect: {step: Slain!}}
      - {given: {start: Seriously Wounded, threshold: 6, total: 12}, expect: {step: Grievously Wounded}}
      - {given: {start: Seriously Wounded, threshold: 6, total: 13}, expect: {step: Slain!}}
      - {given: {start: Seriously Wounded, threshold: 6, total: 19}, expect: {step: Slain!}}

  Bind Wounds:
    kind: treatment
    icon: bandage
    inputs:
      wounds: {steps: Damage Condition Track, except: [Unharmed, Slain!], default: Moderately Wounded}
      trained: ["yes", "no"]
    values: {time: 10 minutes, wait: 24 hours, untrained: +30%, healed: 0}
    text: >-
      Treat Injuries first. You need {supplies} and **{time}**. A patient gets one try per {wait}. If you have no
      {test skill} rank, test at **{untrained}**, and bind only light wounds.[^ours]
    supplies: [1 Bandage]
    table:
      by: wounds
      columns: [difficulty]
      rows:
        Lightly Wounded: [automatic]
        Moderately Wounded: [+10%]
        Seriously Wounded: [±0]
        Grievously Wounded: [-10%]
    test:
      skill: Heal
      difficulty: untrained if wounds = "Lightly Wounded" and not trained else difficulty
      icon: dice-multiple
      text: Test {test skill} at that difficulty.
      outcomes:
        Critical Success:
          text: The patient recovers **{healed} steps** of Damage.
          values: {healed: 2}
        Success:
          text: The patient recovers **{healed} step** of Damage.
          values: {healed: 1}
        Failure: Nothing heals.
        Critical Failure: "[[Infection]] sets in."
    moves:
      Damage Condition Track: {up: healed, from: wounds}
    course:
      each: day
      next: {wounds: step}
      ends:
        Healed: {when: wounds = "Unharmed"}
        Infected: {when: outcome = "Critical Failure"}
      text: ""
      until: ""
    charts:
      Chance to be Unharmed again:
        plot: Healed
        rows:
          Moderately: {wounds: Moderately Wounded}
          Seriously: {wounds: Seriously Wounded}
          Grievously: {wounds: Grievously Wounded}
        given: {skill: 45}
        summary: false
        columns:
          Unharmed: chance(ending = "Healed")
          Infected first: chance(ending = "Infected")
          Average days: mean length
        note: >-
          You start Moderately, Seriously or Grievously Wounded. A healer with Heal {skill} binds your wounds once a
          day. You have no untreated Injury, and take no Laudanum. An Infection stops all healing, so the average counts
          the days until you are either Unharmed or infected.
      What comes of it:
        down: {wounds: [Moderately Wounded, Seriously Wounded, Grievously Wounded]}
        given: {skill: 45}
        columns:
          Better: chance(passed)
          Infection: chance(outcome = "Critical Failure")
        note: For a healer with Heal {skill}.
    omit: What comes of it  # it prints only for a house rule that changes it
    rulings:
      - A Heal rank is demanded, yet there is a figure for the unskilled. Anyone may bind the Lightly Wounded.
    examples:
      - given: {skill: 45, wounds: Moderately Wounded}
        expect: {target: 55}
        odds: {Critical Success: 3/50, Success: 49/100, Failure: 2/5, Critical Failure: 1/20}
      - {given: {target: 55, roll: 01}, expect: {outcome: Critical Success}}
      - {given: {target: 55, roll: 55}, expect: {outcome: Critical Success}}
      - {given: {target: 55, roll: 56}, expect: {outcome: Failure}}
      - {given: {target: 55, roll: 66}, expect: {outcome: Critical Failure}}
      - {given: {target: 55, roll: 00}, expect: {outcome: Critical Failure}}
      - {given: {skill: 45, wounds: Moderately Wounded}, odds: {Infected: 1/12}}
      - {given: {skill: 45, wounds: Grievously Wounded}, expect: {mean length: 5.575}, odds: {Infected: 30.97%}}
      - {given: {wounds: Lightly Wounded}, expect: {step: Unharmed}}
      - {given: {wounds: Lightly Wounded, trained: "no", skill: 45}, expect: {target: 75}}

  Laudanum:
    kind: remedy
    icon: bottle-tonic
    inputs:
      repeated: ["no", "yes"]
    values: {healed: 1, corruption: 1, wait: 24 hours}
    effects:
      Healing: {icon: heart-plus, text: "You move **{healed} step up** the [[Damage Condition Track]]."}
      Corruption: &corruption You gain **{corruption} Corruption** per dose.
      Overdose: {icon: alert, text: "Another dose within **{wait}** moves you **down** the track instead.[^ours]"}
      To prepare: &to-prepare
        icon: flask
        text: >-
          To make doses, work on {recipe needs} in a {recipe tools} for {recipe time}. Test {recipe skill} at
          {Preparing Doses.by doses}.
    moves:
      Damage Condition Track: {up: -healed if repeated else healed}
    recipe: &from-opium
      skill: Alchemy
      needs: ["a seed pod of [[Opium]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    uses: [Recovering Damage, Toxins]
    sheet only: uses
    rulings:
      - The "opposite effect" of a second dose is a step down, at the usual Corruption. So too for Smelling Salts.
    examples:
      - {given: {start: Moderately Wounded}, expect: {step: Lightly Wounded}}
      - {given: {start: Moderately Wounded, repeated: "yes"}, expect: {step: Seriously Wounded}}

  Injury:
    kind: injury
    subtitle: When you are wounded
    icon: bone
    inputs:
      wounds: {steps: Damage Condition Track, except: [Unharmed, Lightly Wounded, Slain!]}
    effects:
      Injury:
        icon: dice-6
        text: >-
          Roll the Chaos Dice for your wounds. On **any 6**,[^ours] spend a Fate Point or take a random Injury. Your
          wounds set its severity: Moderate, Serious or Grievous.
    text: >-
      An Injury gives you the **Corruption** below, even if you are immune to its effects. If you wear no armour, you
      also start [[Bleeding]].
    table:
      by: wounds
      columns: [chaos dice, corruption]  # named after the die, so that "dice" is drawn
      rows:
        Moderately Wounded:
          cells: [dice, 3]
          values: {dice: "{Damage Condition Track.moderate dice}"}
        Seriously Wounded:
          cells: [dice, 6]
          values: {dice: "{Damage Condition Track.serious dice}"}
        Grievously Wounded:
          cells: [dice, 9]
          values: {dice: "{Damage Condition Track.grievous dice}"}
    pool:
      dice: {chaos die: chaos dice}
      results: {Injured: six >= 1}
    ends: The Injury heals after **Surgery** and **Recuperation**.
    charts:
      Chance of an Injury:
        down: {wounds: }
        columns: {Chance: chance(six >= 1)}
    rulings:
      - The tables of Injuries are in the rulebook. That any 6 on the Chaos Dice gives one is our addition.
    examples:
      - {given: {wounds: Moderately Wounded}, odds: {Injured: 1/6}}
      - {given: {wounds: Seriously Wounded}, odds: {Injured: 11/36}}
      - {given: {wounds: Grievously Wounded}, odds: {Injured: 91/216}}

  Surgery:
    kind: treatment
    icon: knife
    inputs:
      injuries: {range: 1-6, default: 1, label: Patient's Injuries}
      brawn bonus: {range: 1-15, default: 4, label: "[BB]", stat: false}  # the patient's
    values:
      time: 10 minutes
      wait: 24 hours
      deadline: (brawn bonus) hours
      saved: 3 days
    text: >-
      You need a {test skill} rank, {supplies}. Each [[Injury]] takes **{time}**, with one try per {wait}.
      A Grievous Injury not treated in **{deadline}** is permanent.
    supplies: ["1 [[Opium]] pod", "[[Surgical Tools]] (for Grievous Injuries)"]
    footnotes: {more: "4+ Injuries: our ruling"}
    table:
      by: injuries
      columns: [difficulty]
      rows:
        1: [+10%]
        2: [±0]
        3+: [-10%]
    test:
      skill: Heal
      icon: dice-multiple
      text: Test {test skill}. Count at most three Injuries.[^ours] You need no Bandage.[^ours]
      outcomes:
        Critical Success: Recuperation begins. It is **{saved}** shorter.
        Success: "[[Recuperation]] begins."
        Failure: The Injury stays. If it is Grievous, it is now **permanent**.
        Critical Failure: The surgery fails, and [[Infection]] sets in.
    rulings:
      - The table stops at three Injuries. More are as hard as three.
    examples:
      - {given: {injuries: 1}, expect: {difficulty: +10}}
      - {given: {injuries: 2}, expect: {difficulty: 0}}
      - {given: {injuries: 3}, expect: {difficulty: -10}}
      - {given: {injuries: 4}, expect: {difficulty: -10}}

  Recuperation:
    kind: healing
    subtitle: After Surgery
    icon: bed-clock
    inputs:
      injury: [Moderate, Serious, Grievous]
      surgery: [Success, Critical Success]
      days in bed: {range: 0-16, default: 0}
    values:
      bed rest: 1 day
      shortest: 1 day
      saved: '{Surgery.saved} if surgery = "Critical Success" else 0'
      duration: (max(shortest, days - saved - bed rest * days in bed)) days
    text: |
      Roll for the days that your Injury takes to heal. It always takes at least {shortest}.
      - For each day that you stay in bed, you heal **{bed rest} sooner**.
      - After a critical success at [[Surgery]], you heal **{Surgery.saved} sooner**.
    table:
      by: injury
      odds: false
      columns: [days]
      rows:
        Moderate: [1d10+1]
        Serious: [2d10+2]
        Grievous: [3d10+3]
    charts:
      Average days by Surgery, with no bed rest:
        down: {injury: }
        across: {surgery: }
        show: mean(duration)
    rulings:
      - The source heads these times as difficulties, with no unit. They are days, and its "Severe" Injury is Serious.
      - A day in bed counts twice, once as a day gone by and once more for the rest.
    examples:
      - given: {injury: Moderate, surgery: Critical Success}
        expect: {lowest(duration): 1, highest(duration): 8, mean(duration): 19/5}
        odds: {duration = 1: 3/10}

  Tincture:
    kind: remedy
    icon: bottle-tonic-plus
    values: {duration: 24 hours, corruption: 1}
    effects:
      Relief: You ignore the effects of one [[Injury]] for **{duration}**.
      Corruption: *corruption
      To prepare: *to-prepare
    recipe: *from-opium
    uses: [Ignoring an Injury]
    sheet only: uses

  Bleeding:
    kind: condition
    icon: water
    color: "#a3161f"
    inputs:
      brawn bonus: {range: 1-15, default: 4, label: "[BB]", stat: BB}
      turns: {range: 1-11, default: 1}
      cauterized: ["no", "yes"]
    values:
      corruption: 1
      limit: (brawn bonus) turns
      cost: 3 AP
      shock: 3
      unconscious: 1 hour
      slain: turns > limit
      total corruption: corruption * turns
    effects:
      Blood loss: You gain **{corruption} Corruption** for each turn that you bleed.
      Death: You **die** if you bleed for more than **{limit}** (your Brawn Bonus).
      Burn:
        icon: fire
        text: >-
          If you cauterize (burn) the wound shut, you move **{shock} steps** down the Peril track. If that
          Incapacitates you, you pass out for {unconscious}.
    supplies: [1 Bandage]
    ends: Spend **{cost}**, and either use {supplies} or[^ours] cauterize the wound.
    moves:
      Peril Condition Track: {down: shock if cauterized else 0}
    rulings:
      - Bleeding is given twice, once with no unit of time. It is one rule, and counts turns.
      - It asks for "either" a bandage "and" cauterization. One of the two is enough.
    examples:
      - {given: {brawn bonus: 4, turns: 4}, expect: {slain: "no", total corruption: 4}}
      - {given: {brawn bonus: 4, turns: 5}, expect: {slain: "yes"}}
      - {given: {start: Unhindered, cauterized: "yes"}, expect: {step: Ignore 2 Skill Ranks}}

  Infection:
    kind: condition
    icon: bacteria
    color: "#5f6410"
    values: {loss: 1%, period: 24 hours}
    effects:
      No recovery: You **cannot recover** from Damage, Peril or Injuries.
      Wasting: {icon: trending-down, text: "Every {period}, you permanently lose **{loss} Brawn**."}
    sections:
      Cause: It follows a critical failure at [[Bind Wounds]] or [[Surgery]].
    ends: A healer must cure you by [[Bloodletting]].
    sheet only: Cause

  Bloodletting:
    kind: treatment
    subtitle: Cures Infection
    icon: water-minus
    inputs:
      wounds: {steps: Damage Condition Track, except: [Slain!]}
    values: {time: 1 hour, wait: 24 hours, loss: 6%, healed: 0}
    text: You need **{time}**, a {test skill} rank, {supplies}. A patient gets one try per {wait}.
    supplies: [Surgical Tools, "1 bottle of [[Leeches]]", 1 Bandage]
    table:  # Frostbite and Heatstroke use it too
      by: wounds
      label: Patient's wounds
      columns: [difficulty]
      rows:
        Unharmed: [+20%]
        Lightly Wounded: [+10%]
        Moderately Wounded: [±0]
        Seriously Wounded: [-10%]
        Grievously Wounded: [-20%]
    test:
      skill: Heal
      icon: dice-multiple
      text: Test {test skill} at that difficulty.
      outcomes:
        Critical Success:
          text: You cure the Infection and **{healed} step** of Damage.
          values: {healed: 1}
        Success: The [[Infection]] ends.
        Failure: The Infection stays.
        Critical Failure: The patient also loses **{loss} Brawn** forever.
    moves:
      Damage Condition Track: {up: healed, from: wounds}
    examples:
      - given: {skill: 45, wounds: Grievously Wounded}
        expect: {target: 25}
        odds: {Critical Success: 3/100, Success: 11/50, Failure: 67/100, Critical Failure: 2/25}

  Leeching:
    kind: treatment
    icon: bug
    copies: 0
    text: Leeching can also treat diseases and poisons. Its rules are in another book (MG).
    supplies: [Surgical Tools, Leeches, Bandage]
    rulings:
      - Leeching is only named. Its supplies are from the list of usages.
