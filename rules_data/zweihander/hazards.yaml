rules:
  Falling:
    kind: hazard
    icon: falling
    inputs:
      yards: {range: 1-30, default: 6, label: the yards fallen}
      water: {range: 0-15, default: 0}
      brawn bonus: &brawn-bonus {range: 1-15, default: 4, label: "[BB]", stat: BB}
    values:
      damage: 1d10 + fall
      fall: yards
      long fall: 3 + brawn bonus
      deep enough: yards / 2
      cushion: 9 yards
      shortest: 1
      landing: '"Water" if water >= deep enough else "Ground"'
    effects:
      Impact: {icon: heart-broken, text: "Your Damage is **{damage}**. It ignores armour, but causes no Injury."}
      Splash: >-
        If you land in **water**, count **{cushion} less** (minimum {shortest}). The water's depth must be at least
        {deep enough}.
    table:
      by: landing
      columns: [min depth]
      rows:
        Ground:
          text: Count every yard.
        Water:
          text: Count **{cushion} less**, down to {shortest}.
          values: {min depth: deep enough, fall: "max(shortest, yards - cushion)"}
    test:
      skill: Toughness
      difficulty: -30%
      icon: alert
      text: >-
        If you fall more than **{Falling.long fall} yards** ([BB] is your Brawn Bonus), test {test skill} at
        **{difficulty}**. If you fail, you are **Incapacitated** and cannot move.
    ends: &move-again You can move when you are Unharmed[^ours] and Unhindered, and all your Injuries have healed.
    moves:
      Damage Condition Track: damage
    sheet only: table
    charts:
      Chance to drop 2 or more steps:
        down: {yards: [2, 4, 6, 8, 10, 12, 14]}
        across: {threshold: [4, 6, 8, 10]}
        show: chance(steps >= 2)
        given: {threshold: 6}  # marks no column in a hand, whose Damage Threshold includes armour
        note: The fall is onto ground. Use the Damage Threshold without armour.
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
    inputs:
      yards: {range: 1-30, default: 12}
    values:
      # A jump is a fall into water that is always deep enough.
      water: yards
      damage: "{Falling.damage}"
    effects:
      Damage: {icon: heart-broken, text: "Your Damage is **{damage}**, as for [[Falling]]."}
      Shorter:
        icon: arrow-collapse-down
        text: Count **{Falling.cushion} less** (minimum {Falling.shortest}), even if you land on hard ground.[^ours]
    test: {like: Falling}
    ends: *move-again
    moves:
      Damage Condition Track: damage
    rulings:
      - A jump follows the rule for falling into water. We take off the same yards, and ask for no water.
    examples:
      - {given: {yards: 12}, expect: {damage: 1d10+3}}

  Fire:
    kind: hazard
    icon: fire
    inputs:
      ferocity: [Mild, Moderate, Serious]
    text: Test {test skill} for **each minute** that you spend in the flames. Fire causes no Injuries.
    sections:
      How fierce: Candles and coals are **Mild**. Torches and campfires are **Moderate**. House fires are **Serious**.
      More examples: >-
        Lamps and cooking oil are Mild. Hearths and bottle bombs are Moderate. Siege oil, forest fires and infernos are
        Serious.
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
        Critical Success: You are safe this minute and the next.
        Success: You are safe this minute.
        Failure: You take the Damage.
        Critical Failure: You take the Damage, and you are **On Fire**.
    moves:
      Damage Condition Track: 0 if passed else damage
    sheet only: More examples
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
    subtitle: If the cold Incapacitates you
    icon: snowflake
    inputs: &wounds
      wounds: {steps: Damage Condition Track, except: [Slain!]}
    values: {deadline: 24 hours, time: 1 hour, digits: 1d6−1, loss: 1%, maimed: 5, healed: 0}
    effects:
      No recovery: You **cannot recover** from Damage or Peril.
      Untreated:
        icon: timer-sand
        text: >-
          If you are not cured within **{deadline}**, you gain a Drawback: Veteran's Hand or Veteran's Boot.[^ours]
    sections:
      Lost limbs: >-
        If you lose a hand or {maimed} fingers, you gain **Veteran's Hand**. If you lose a foot or {maimed} toes, you
        gain **Veteran's Boot**.
      Treatment: >-
        Your Grievous Injuries must be treated first. Then a healer with a {test skill} rank works for **{time}** with
        {supplies}, and tests {test skill}.
    supplies: [Surgical Tools, 1 Bandage, "a [[Campfire]]"]
    table: {like: Bloodletting}
    test:
      skill: Heal
      stat: false  # the healer makes it
      outcomes:
        Critical Success: &better {values: {healed: 1}}
        Failure: You lose **{digits}** fingers or toes. Each finger costs {loss} Agility, and each toe {loss} Brawn.
        Critical Failure: You lose a **hand or foot**.
    ends: &cure
      heading: Cure
      text: Success cures you. Critical success also heals **{healed for Critical Success} step** of Damage and Peril.
    moves: &both-tracks
      Damage Condition Track: {up: healed, from: wounds}
      Peril Condition Track: {up: healed, from: '"Incapacitated!"'}
    rulings:
      - How cold or heat causes Peril is the game master's call.
      - Veteran's Foot and Veteran's Boot are one Drawback.
      - A roll may cost no fingers or toes at all, and that stands. The game master picks hand or foot.

  Heatstroke:
    kind: hazard
    subtitle: If the heat Incapacitates you
    icon: white-balance-sunny
    inputs: *wounds
    values: {deadline: 24 hours, time: 1 hour, healed: 0}
    text: >-
      You **cannot recover** from Damage or Peril. Unless cured, you **die** in **{deadline}**. A healer with a
      {test skill} rank works for **{time}** with {supplies}, then tests {test skill}.
    supplies: [Smelling Salts, "a jug of [[Water]]"]
    table: {like: Bloodletting}
    test:
      skill: Heal
      stat: false
      outcomes:
        Critical Success: *better
        Failure:
          text: You lose **{loss} Willpower**.
          values: {loss: 3%}
        Critical Failure:
          text: You lose **{loss} Willpower**, and gain **Dunderhead**.
          values: {loss: 6%}
    ends: *cure
    moves: *both-tracks

  Suffocation:
    kind: hazard
    icon: lungs
    inputs:
      brawn bonus: *brawn-bonus
    values:
      breath: (brawn bonus) minutes
      peril: 2d10+2
      deadline: (brawn bonus) minutes
    effects:
      Holding on: {icon: timer-sand, text: "You can hold your breath for **{breath}** (your Brawn Bonus)."}
      Choking: After that, you suffer **{peril}** physical Peril each {course each}.
    course:
      each: minute
      ends:
        Slain!:
          after: deadline
          icon: skull
          text: When you become Incapacitated, you have **{after for Slain!}** before you **die**.
    ends: {heading: Rescue, text: "Someone must give you the [[Kiss of Life]] before you die."}
    moves:
      Peril Condition Track: peril

  # Suffocation's own course starts when you are Incapacitated. This one leads up to that.
  Time Without Air:
    kind: odds
    color: "#a0460f"
    subtitle: Suffocation, minute by minute
    icon: lungs
    sheet only: all
    inputs:
      brawn bonus: *brawn-bonus
      start: {steps: Peril Condition Track, except: [Incapacitated!]}
      threshold: {range: 1-20, default: 7, label: Threshold, stat: Peril Threshold}
    course:
      each: minute
      grace: "{Suffocation.breath}"
      next:
        start: "{Suffocation.step}"
      ends:
        Unconscious: {when: start = "Incapacitated!"}
      text: ""
      until: ""
    charts:
      Chance that suffocation has Incapacitated you:
        plot: Unconscious
        rows: &thresholds
          Threshold 5: {threshold: 5}
          Threshold 7: {threshold: 7}
          Threshold 9: {threshold: 9}
        given: {brawn bonus: 4, start: Unhindered}
        note: >-
          You start Unhindered, with a Brawn Bonus of {brawn bonus}, and hold your breath as long as you can. The minutes
          count from your last breath. Each line is for a Peril Threshold.
    examples:
      - {given: {brawn bonus: 4, start: Unhindered, threshold: 7}, expect: {mean length: 7.834}}

  Kiss of Life:
    kind: treatment
    icon: account-heart
    inputs:
      minutes: {range: 0-10, default: 0}
    values:
      time: 1 minute
      at once: +30%
      difficulty: harder(at once, minutes)
    effects:
      Purpose: You need a {test skill} rank and **{time}** to wake a victim of [[Suffocation]].
    test:
      skill: Heal
      text: >-
        Test {test skill} at **{at once}**. For each minute that the victim has been unconscious, the difficulty is
        one step harder. The limit is {Arduous}.[^ours]
      outcomes:
        Success: The victim wakes, but is still Incapacitated.
        Failure: The victim stays unconscious.
    sheet only: charts
    charts:
      By minutes unconscious:
        card: true
        down: {minutes: 0-6}
        columns: {Difficulty: difficulty}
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
    values: {peril: 2d10+2, period: 24 hours, sleep: 6 hours}
    effects:
      Exhaustion: You suffer **{peril}** mental Peril for every {period} in which you sleep less than **{sleep}**.
      Collapse: If you become Incapacitated, you fall **unconscious**.
    course:
      each: day
      next: {start: step}
      ends:
        Unconscious: {when: start = "Incapacitated!"}
      text: ""
      until: ""
    ends: Sleep for **{sleep}** to avoid more Peril.
    moves:
      Peril Condition Track: peril
    charts:
      Steps lost in one night:
        down: {threshold: [5, 7, 9]}
        columns:
          None: chance(steps = 0)
          One: chance(steps = 1)
          Two: chance(steps = 2)
          More: chance(steps > 2)
      Chance that lack of sleep has Incapacitated you:
        plot: Unconscious
        rows: *thresholds
        given: {start: Unhindered}
        note: You start Unhindered, and suffer this Peril once a day and no other. Each line is for a Peril Threshold.
    omit: Steps lost in one night  # it prints only for a house rule that changes it
    examples:
      - {given: {start: Unhindered, threshold: 7}, expect: {mean length: 3.834}}
      - given: {start: Unhindered, threshold: 7}
        odds: {Unhindered: 1/10, Imperiled: 9/20, Ignore 1 Skill Rank: 39/100, Ignore 2 Skill Ranks: 3/50}

  Starvation:
    kind: hazard
    icon: food-drumstick-off
    inputs:
      brawn bonus: *brawn-bonus
    values:
      peril: 2d10+2
      meals: 1
      deadline: (brawn bonus + 1) days
    effects:
      Hunger: You suffer **{peril}** physical Peril for each {course each} without food.
      No recovery: You **cannot recover** from Damage or Peril.
    course:
      each: day
      ends:
        Slain!:
          after: deadline
          text: You **die** after **{after for Slain!}**[^ours] without food. [BB] is your Brawn Bonus.
    ends: Eat at least **{meals} meal** a day. You can find food by [[Hunting and Foraging]].
    moves:
      Peril Condition Track: peril
    rulings:
      - It kills after more than [BB] days. We count whole days, so death comes one day later.

  Hunting and Foraging:
    kind: rule
    icon: bow-arrow
    inputs:
      perception bonus: {range: 1-15, default: 4, label: "[PB]", stat: PB}
    values:
      time: 1d10+1 hours
      food: (perception bonus) days
    effects:
      Search: You search for **{time}**.
    test:
      skill: Survival
      difficulty: ±0
      text: Test {test skill} at **{difficulty}**.[^ours] The terrain may make the test easier or harder.
      outcomes:
        Success: You find enough food for **{food}** (your Perception Bonus).
        Failure: You find nothing.
    rulings:
      - No difficulty is stated. We make it Standard.
