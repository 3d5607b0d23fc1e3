rules:
  Falling:
    kind: hazard
    icon: falling
    inputs:
      feet: {range: 0-300, default: 30}
    values:
      die: 6
      per: 10 feet
      most dice: 20
      damage: (min(most dice, floor(feet / per)))d(die)
    effects:
      Damage: Take **1d{die}** bludgeoning damage for every **{per}** that you fall, up to {most dice}d{die}.
      Landing: You land [[Prone]], unless you take no damage.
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
    inputs:
      con modifier: &con-modifier
        {range: -5-10, default: 0, label: your Constitution modifier, stat: Constitution modifier}
    values:
      base minutes: 1
      least breath: 30 seconds
      least rounds: 1
      breath held: base minutes + con modifier
      minutes: max(least breath / 60, base minutes + con modifier)
      rounds: max(least rounds, con modifier)
    effects:
      Breath:
        icon: timer-sand
        text: You can **hold your breath** for a number of minutes equal to {breath held} (at least {least breath}).
      Choking:
        icon: waves
        text: Once **out of breath** or choking, you last a number of rounds equal to {rounds}.
      Dying: {icon: skull, text: "After that, you **drop to 0 HP** as your turn starts."}
    ends: You stop suffocating when you can breathe. Until then, you can't be healed from 0 HP or stabilized.
    examples:
      - {given: {con modifier: 2}, expect: {minutes: 3, rounds: 2}}
      - {given: {con modifier: -1}, expect: {minutes: 0.5, rounds: 1}}

  Food:
    kind: hazard
    icon: food-drumstick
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
      Ration:
        icon: bread-slice
        text: You need **{ration}** of food a day. A day on half rations counts as half a day without food.
      Limit:
        icon: timer-sand
        text: You can go without food for a number of days equal to **{limit}**.
      Starving: After each further day, gain a level of [[Exhaustion]].
    ends: Enough food and water for a day resets the day count. Until then, nothing removes this exhaustion.
    moves:
      Exhaustion: {down: levels}
    examples:
      - {given: {days: 5, con modifier: 2}, expect: {step: Rested}}
      - {given: {days: 7, con modifier: 2}, expect: {step: Level 2}}
      - {given: {days: 2, con modifier: -4}, expect: {step: Level 1}}

  Water:
    kind: hazard
    icon: cup-water
    inputs:
      drank: {choices: [all, half, less], default: half}
    values:
      dc: 15
      ration: 1 gallon
      hot ration: 2 gallons
      thirst: 1
      worse thirst: 2
      levels: 0 if drank = "all" or (drank = "half" and passed) else thirst if start = "Rested" else worse thirst
    effects:
      Ration: {icon: water, text: "You need **{ration}** of water a day, or {hot ration} in hot weather."}
      Save: If you drink only half of that, make a **DC {difficulty}** {test skill} save when the day ends. If you
        drink less, you always fail.
      Thirst:
        icon: exhausted
        text: If you fail, gain {thirst} level of [[Exhaustion]], or **{worse thirst} levels** if you already have any.
    ends: Nothing removes this exhaustion until you have enough food and water for a day.
    test: {skill: Constitution, difficulty: dc}
    moves:
      Exhaustion: {down: levels}
    examples:
      - {given: {drank: half, start: Rested}, odds: {Level 1: 7/10}}
      - {given: {drank: less, start: Level 1}, expect: {step: Level 3}}
      - {given: {drank: all, start: Level 1}, expect: {step: Level 1}}

  Forced March:
    kind: hazard
    icon: hiking
    sheet only: all
    inputs:
      hour: {range: 9-24, default: 9}
    values:
      day: 8 hours
      base dc: 10
      dc: base dc + hour - day
      levels: 0 if passed else 1
    effects:
      Save: If you travel for more than **{day}** in a day, make a {test skill} save after each extra hour. The save
        is **DC {base dc}**, plus 1 for each extra hour so far.
      Failure: Each time you fail, gain a level of [[Exhaustion]].
    test: {skill: Constitution, difficulty: dc}
    moves:
      Exhaustion: {down: levels}
    examples:
      - {given: {hour: 11}, expect: {dc: 13}, odds: {Level 1: 3/5}}

  Vision and Light:
    kind: hazard
    icon: weather-night
    sheet only: all
    sections:
      Lightly obscured: In dim light or thin fog, you have **disadvantage** on Perception checks that need sight.
      Heavily obscured: You count as [[Blinded]] when you try to see into darkness or thick fog.
      Darkvision: Within its range, you see in darkness as if in dim light, but without color.
