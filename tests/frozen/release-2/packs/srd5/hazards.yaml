rules:
  Falling:
    kind: hazard
    icon: falling
    color: "#6b4f3a"
    inputs:
      feet: {range: 0-300, default: 30}
    values:
      die: 6
      per: 10 feet
      most dice: 20
      damage: (min(most dice, floor(feet / per)))d(die)
    effects:
      Damage: {sign: "1d{die}", text: "bludgeoning damage per **{per}**, up to {most dice}d{die}."}
      Landing: {icon: prone, text: "You land [[Prone]], unless you take no damage."}
    charts:
      Damage by height:
        down: {feet: [10, 20, 30, 50, 100, 200]}
        columns: {Dice: damage, Average: mean(damage)}
    examples:
      - {given: {feet: 9}, expect: {damage: 0}}
      - {given: {feet: 35}, expect: {damage: 3d6}}
      - {given: {feet: 300}, expect: {damage: 20d6}}

  Suffocating:
    kind: hazard
    icon: lungs
    color: "#1d5a7e"
    inputs:
      con modifier: &con-modifier {range: -5-10, default: 0, label: Con modifier}
    values:
      base minutes: 1
      least breath: 30 seconds
      least rounds: 1
      minutes: max(least breath / 60, base minutes + con modifier)
      rounds: max(least rounds, con modifier)
    effects:
      Breath:
        icon: timer-sand
        text: "Hold your breath **{base minutes} + Con modifier minutes** (at least {least breath})."
      Choking:
        icon: lungs
        text: "Out of breath or choking, you last **Con modifier rounds** (at least {least rounds})."
      Dying: {icon: skull, text: "Then, as your turn starts, you drop to **0 HP**."}
    ends: When you can breathe. Until then, no healing or stabilizing.
    examples:
      - {given: {con modifier: 2}, expect: {minutes: 3, rounds: 2}}
      - {given: {con modifier: -1}, expect: {minutes: 0.5, rounds: 1}}

  Food:
    kind: hazard
    icon: food-drumstick
    color: "#8a4a14"
    inputs:
      days: {range: 0-20, default: 5}
      con modifier: *con-modifier
    values:
      ration: 1 pound
      base days: 3
      least days: 1
      limit: max(least days, base days + con modifier)
      levels: max(0, days - limit)
    effects:
      Ration: {icon: food-drumstick, text: "You need **{ration}** a day. Half rations count as half a day without."}
      Limit:
        icon: calendar
        text: "You can go without for **{base days} + Con modifier days** (at least {least days})."
      Starving: {icon: exhausted, text: "Each further day adds a level of [[Exhaustion]]."}
    ends: A full day's food resets the count. The levels can't be removed until you eat and drink in full.
    moves:
      Exhaustion: {down: levels}
    examples:
      - {given: {days: 5, con modifier: 2}, expect: {step: Rested}}
      - {given: {days: 7, con modifier: 2}, expect: {step: Level 2}}
      - {given: {days: 2, con modifier: -4}, expect: {step: Level 1}}

  Water:
    kind: hazard
    icon: cup-water
    color: "#0f6a80"
    inputs:
      drank: {choices: [all, half, less], default: half}
    values:
      dc: 15
      ration: 1 gallon
      hot ration: 2 gallons
      thirst: 1
      worse thirst: 2
      levels: 0 if drank = "all" or (drank = "half" and passed) else thirst if start = "Rested" else worse thirst
    test:
      skill: Constitution
      difficulty: dc
      outcomes: {Success: Half a ration was enough., Failure: "Gain [[Exhaustion]]."}
    effects:
      Ration: {icon: cup-water, text: "You need **{ration}** a day, or {hot ration} in the heat."}
      Save: {sign: "DC {difficulty}", text: "Con save after a day on **half** that. On **less**, you fail.", from: test}
      Thirst:
        icon: exhausted
        text: "Failing adds {thirst} level of [[Exhaustion]], or **{worse thirst}** if you already have any."
    ends: The levels can't be removed until you eat and drink in full.
    moves:
      Exhaustion: {down: levels}
    examples:
      - {given: {drank: half, start: Rested}, odds: {Level 1: 7/10}}
      - {given: {drank: less, start: Level 1}, expect: {step: Level 3}}
      - {given: {drank: all, start: Level 1}, expect: {step: Level 1}}

  Forced March:
    kind: hazard
    icon: hiking
    color: "#4f5d2f"
    sheet only: all
    inputs:
      hour: {range: 9-24, default: 9}
    values:
      day: 8 hours
      base dc: 10
      dc: base dc + hour - day
      levels: 0 if passed else 1
    effects:
      Save:
        icon: dice-d20
        text: After each hour of travel past **{day}**, make a Con save at **DC {base dc} + the extra hours**.
        from: test
      Failure: {icon: exhausted, text: "Failing adds a level of [[Exhaustion]]."}
    test:
      skill: Constitution
      difficulty: dc
      outcomes: {Success: March on., Failure: "Gain a level of [[Exhaustion]]."}
    moves:
      Exhaustion: {down: levels}
    examples:
      - {given: {hour: 11}, expect: {dc: 13}, odds: {Level 1: 3/5}}

  Vision and Light:
    kind: hazard
    icon: weather-night
    color: "#33405c"
    sheet only: all
    sections:
      Lightly obscured: Dim light or thin fog. **Disadvantage** on Perception by sight.
      Heavily obscured: Darkness or thick fog. You are [[Blinded]] to what is in it.
      Darkvision: Within its range, darkness is dim light, without color.
