rules:
  Falling:
    kind: hazard
    icon: falling
    color: "#6b4f3a"
    inputs:
      yards: {range: 1-30, default: 6}
      water: {range: 0-15, default: 0}
      brawn bonus: &brawn-bonus {range: 1-10, default: 4, label: "[BB]"}
    values:
      damage: 1d10 + fall
      fall: yards
      long fall: 3 + brawn bonus
      deep enough: yards / 2
      cushion: 9 yards
      shortest: 1
      landing: '"Water" if water >= deep enough else "Ground"'
    facts:
      Damage: "{damage}"
    text: Armour is **no help**, and there is **no Injury**. Test only if you fall more than **{long fall}** yards.
    effects:
      Impact:
        icon: heart-pulse
        text: "**{damage}** Damage, ignoring armour. No Injury."
        from: [Damage, text]
      Splash:
        icon: waves
        text: Water {deep enough} deep, or more, takes **{cushion}** off the fall (down to {shortest}).
        from: table
      Crippled:
        icon: alert
        text: Over **{long fall}** yards, pass Toughness {difficulty} or be **Incapacitated!** and unable to move.
        from: [text, test]
    ends:
      heading: Move again
      text: Once Unharmed,[^ours] Unhindered and rid of all Injuries.
      from: [text, test]
    table:
      by: landing
      columns: [min depth]
      rows:
        Ground:
          text: Count every yard.
        Water:
          text: Count **{cushion} less**, but at least {shortest}.
          values:
            min depth: deep enough
            fall: max(shortest, yards - cushion)
    test:
      skill: Toughness
      difficulty: -30%
      outcomes:
        Success: Only the Damage.
        Failure: >-
          After a long fall, **Incapacitated!** You cannot move until Unharmed,[^ours] Unhindered and rid of all
          Injuries.
    moves:
      Damage Condition Track: damage
    charts:
      Chance to drop 2 or more steps:
        down: {yards: [2, 4, 6, 8, 10, 12, 14]}
        across: {threshold: [4, 6, 8, 10]}
        show: chance(steps >= 2)
        note: Onto ground. T is the Damage Threshold without armour.
    rulings:
      - Half of an odd height is not rounded. A fall that water shortens counts as shorter for the Toughness test too.
      - Both tracks must be back at Unhindered. The Damage track has no such step, so there it means Unharmed.
    examples:
      - given: {yards: 10, water: 0, start: Unharmed, threshold: 4}
        odds: {Moderately Wounded: 3/5, Seriously Wounded: 2/5}
      - {given: {yards: 12, water: 6}, expect: {damage: 1d10+3}}
      - {given: {yards: 12, water: 5}, expect: {damage: 1d10+12}}
      - {given: {yards: 4, water: 2}, expect: {damage: 1d10+1}}

  Jumping:
    kind: hazard
    icon: run-fast
    color: "#4f5d2f"
    inputs:
      yards: {range: 1-30, default: 12}
    values:
      # A jump is a fall into water that is always deep enough.
      water: yards
      damage: "{Falling.damage}"
    facts:
      Damage: "{damage}"
    text: Count **{Falling.cushion} less** (down to {Falling.shortest}), even with no water.[^ours]
    effects:
      Shorter: {icon: arrow-collapse-down, from: text}
      Damage: {icon: heart-pulse, text: "**{damage}** Damage, for the yards left.", from: Damage}
    ends: {heading: Otherwise, text: "As for [[Falling]].", from: test}
    test: {like: Falling}
    moves:
      Damage Condition Track: damage
    rulings:
      - A jump follows the rule for falling into water. We take off the same yards, and ask for no water.
    examples:
      - {given: {yards: 12}, expect: {damage: 1d10+3}}

  Fire:
    kind: hazard
    icon: fire
    color: "#b23c0a"
    inputs:
      ferocity: [Mild, Moderate, Serious]
    text: Test **each minute** in the flames, or burn. Fire causes no Injuries.
    sections:
      How fierce: |
        **Mild:** candle, lamp, coals, cooking oil.\
        **Moderate:** torch, hearth, campfire, bottle bomb.\
        **Serious:** siege oil, burning house or forest, inferno.
    sheet only: How fierce
    table:
      by: ferocity
      columns: [difficulty, damage]
      rows:
        Mild: [+10%, 1d10+1]
        Moderate: [±0, 2d10+2]
        Serious: [-10%, 3d10+3]
    test:
      skill: Coordination
      outcomes:
        Critical Success: Safe for 2 minutes.
        Success: Safe this minute.
        Failure: Take the Damage.
        Critical Failure: That, and **On Fire**.
    moves:
      Damage Condition Track: 0 if passed else damage
    charts:
      After one failed test:
        down: {ferocity: }
        given: {outcome: Failure, start: Unharmed, threshold: 6}
        columns:
          Hurt: chance(steps >= 1)
          2+ steps: chance(steps >= 2)
          Slain!: chance(step = "Slain!")
        note: From Unharmed, with a Damage Threshold of {threshold}.
    examples:
      - given: {ferocity: Serious, outcome: Failure, start: Unharmed, threshold: 6}
        expect: {damage: 3d10+3}
        odds: {Slain!: 33/200}

  Frostbite:
    kind: hazard
    subtitle: Once Incapacitated! in the cold
    icon: snowflake
    color: "#1d5f8f"
    inputs: &wounds
      wounds: {steps: Damage Condition Track, except: [Slain!]}
    values: {deadline: 24 hours, time: 1 hour, digits: 1d6−1, loss: 1%, maimed: 5, healed: 0}
    facts:
      Cure it within: "{deadline}"
      Treatment takes: "{time}"
    text: You **cannot recover** Damage or Peril. A cure takes a Heal rank. Treat Grievous Injuries first.
    sections:
      Drawback: >-
        Gain **Veteran's Hand** or **Boot** if not cured in time, or on losing a hand, a foot, {maimed} fingers or
        {maimed} toes.
    effects:
      No recovery: &no-recovery {icon: cancel, text: You **cannot recover** Damage or Peril., from: text}
      Untreated:
        icon: timer-sand
        text: >-
          Gain **Veteran's Hand** or **Boot** if uncured in **{deadline}**, or on losing a hand, a foot, {maimed}
          fingers or {maimed} toes.
        from: [Cure it within, Drawback]
    ends:
      heading: Cure
      # The figures repeat the table. A house rule that changes the table drops this, and the table prints.
      text: Heal rank, **{time}**, Grievous Injuries first. Test at **+20%**, less **10%** per Damage step.
      from: [Treatment takes, text, table]
    supplies: [Surgical Tools, 1 Bandage, Campfire]
    table: {like: Bloodletting}
    test:
      skill: Heal
      outcomes:
        Critical Success: &cured-and-better
          text: Cured; up **{healed}** on both tracks.
          values: {healed: 1}
        Success: Cured.
        Failure: "Lose **{digits}** fingers or toes: {loss} Agility or Brawn each."
        Critical Failure: Lose the **hand or foot**.
    moves: &both-tracks
      Damage Condition Track: {up: healed, from: wounds}
      Peril Condition Track: {up: healed, from: '"Incapacitated!"'}
    rulings:
      - How cold or heat causes Peril is the game master's call.
      - Veteran's Foot and Veteran's Boot are one Drawback.
      - A roll may cost no fingers or toes at all, and that stands. The game master picks hand or foot.

  Heatstroke:
    kind: hazard
    subtitle: Once Incapacitated! in the heat
    icon: sun-thermometer
    color: "#96600a"
    inputs: *wounds
    values: {deadline: 24 hours, time: 1 hour, healed: 0}
    text: Recover no Damage or Peril. **Slain!** in **{deadline}** unless cured (a Heal rank, {time}).
    effects:
      No recovery: *no-recovery
      Death: {icon: skull, text: "**Slain!** in **{deadline}** unless cured.", from: text}
    ends:
      heading: Cure
      text: A Heal rank and **{time}**. Test at **+20%**, less **10%** per Damage step.
      from: [text, table]
    supplies: [Smelling Salts, "a jug of [[Water]]"]
    table: {like: Bloodletting}
    test:
      skill: Heal
      outcomes:
        Critical Success: *cured-and-better
        Success: Cured.
        Failure:
          text: Lose **{loss} Willpower**.
          values: {loss: 3%}
        Critical Failure:
          text: Lose **{loss} Willpower**, and gain **Dunderhead**.
          values: {loss: 6%}
    moves: *both-tracks

  Suffocation:
    kind: hazard
    icon: lungs
    color: "#16606e"
    inputs:
      brawn bonus: *brawn-bonus
    values:
      breath: (brawn bonus) minutes
      peril: 2d10+2
      deadline: (brawn bonus) minutes
    facts:
      Breath lasts: "{breath}"
      Peril a minute: "{peril}"
    text: When your breath runs out, suffer the **physical Peril** each minute.
    effects:
      Holding on: {icon: timer-sand, text: "You can hold your breath for **{breath}**.", from: Breath lasts}
      Choking:
        text: physical **Peril** each minute after that.
        from: [Peril a minute, text]
      Death:
        icon: skull
        text: Once Incapacitated! you are **Slain!** in **{deadline}**.
        from: course
    ends: {heading: Rescue, text: "A [[Kiss of Life]], in time.", from: course}
    moves:
      Peril Condition Track: peril
    course:
      each: minute
      ends:
        Slain!: {after: deadline}
      text: Once Incapacitated! you are **Slain!** in **{deadline}**.
      until: Only a [[Kiss of Life]] saves you.

  Kiss of Life:
    kind: treatment
    icon: account-heart
    inputs:
      minutes: {range: 0-10, default: 0}
    values:
      time: 1 minute
      at once: +30%
      difficulty: harder(at once, minutes)
    text: Wakes a victim of [[Suffocation]]. Takes a Heal rank and **{time}**.
    test:
      skill: Heal
      outcomes:
        Success: Awake, but still Incapacitated!
        Failure: Still unconscious.
    charts:
      By minutes unconscious:
        card: true
        down: {minutes: 0-6}
        columns: {Difficulty: difficulty}
        note: It gets no harder after that.[^ours]
    rulings:
      - The difficulty has no stated end. We stop it at Arduous, and only full minutes count.
    examples:
      - {given: {minutes: 0}, expect: {difficulty: +30}}
      - {given: {minutes: 1}, expect: {difficulty: +20}}
      - {given: {minutes: 6}, expect: {difficulty: -30}}
      - {given: {minutes: 7}, expect: {difficulty: -30}}

  Sleep Deprivation:
    kind: hazard
    icon: sleep
    color: "#35307a"
    values: {peril: 2d10+2, period: 24 hours, sleep: 6 hours}
    facts:
      Mental Peril: "{peril}"
      How often: "{period}"
    text: Suffer the Peril unless you get **{sleep}** of sleep. Being Incapacitated! leaves you **unconscious**.
    effects:
      Exhaustion:
        text: mental **Peril** every **{period}** without enough sleep.
        from: [Mental Peril, How often, text]
      Collapse:
        icon: unconscious
        text: Being Incapacitated! leaves you **unconscious**.
        from: text
    ends: {text: "With **{sleep}** of sleep.", from: [text, course]}
    moves:
      Peril Condition Track: peril
    course:
      each: day
      until: It goes on until you sleep for {sleep}.
    charts:
      Steps lost in one night:
        down: {threshold: [5, 7, 9]}
        columns:
          None: chance(steps = 0)
          One: chance(steps = 1)
          Two: chance(steps = 2)
          More: chance(steps > 2)
        note: T is the Peril Threshold.
    examples:
      - given: {start: Unhindered, threshold: 7}
        odds: {Unhindered: 1/10, Imperiled: 9/20, Ignore 1 Skill Rank: 39/100, Ignore 2 Skill Ranks: 3/50}

  Starvation:
    kind: hazard
    icon: food-drumstick-off
    color: "#5d5a1e"
    inputs:
      brawn bonus: *brawn-bonus
    values:
      peril: 2d10+2
      meals: 1
      deadline: (brawn bonus + 1) days
    facts:
      Physical Peril a day: "{peril}"
    text: On any day without at least **{meals} meal**, suffer the Peril and **recover no Damage or Peril**.
    effects:
      Hunger:
        text: physical **Peril** each day without food.
        from: [Physical Peril a day, text]
      No recovery: *no-recovery
      Death: {icon: skull, text: "**Slain!** after **{deadline}**.[^ours]", from: course}
    ends: {text: "With **{meals} meal** a day.", from: [text, course]}
    moves:
      Peril Condition Track: peril
    course:
      each: day
      ends:
        Slain!: {after: deadline}
      text: You are **Slain!** after **{deadline}** without food.[^ours]
      until: A meal ends the count. See [[Hunting and Foraging]].
    rulings:
      - It kills after more than [BB] days. We count whole days, so death comes one day later.

  Hunting and Foraging:
    kind: rule
    icon: bow-arrow
    inputs:
      perception bonus: {range: 1-10, default: 4, label: "[PB]"}
    values:
      time: 1d10+1 hours
      food: (perception bonus) days
    facts:
      Time: "{time}"
    text: The land may change this difficulty.[^ours]
    footnotes:
      ours: "Usual difficulty: our ruling"
    effects:
      Find: {icon: food-drumstick, text: "Pass, and you find food for **{food}**.", from: outcomes}
      Search: {icon: timer-sand, text: "The search takes **{time}**.", from: Time}
    test:
      skill: Survival
      difficulty: ±0
      outcomes:
        Success: Food for **{food}**.
        Failure: You find nothing.
    rulings:
      - No difficulty is stated. We make it Standard.
