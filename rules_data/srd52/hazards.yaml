# What several rules share is written out for the first, and repeated with *.
rules:
  Burning:
    kind: hazard
    icon: fire
    values: {damage: 1d4}
    effects:
      Damage: Whenever you start your turn, take **{damage}** Fire damage.
      Rolling: You can use your action to drop [[Prone]] and roll. That **puts out the fire**.
    ends: The fire also goes out if someone soaks or smothers it, or if you go under water.
    examples:
      - expect: {mean(damage): 2.5}

  Daily Needs:
    kind: hazard
    icon: food-variant
    inputs:
      size: {choices: [Tiny, Small or Medium, Large, Huge, Gargantuan], default: Small or Medium}
    text: You need this much water (in gallons) and food (in pounds) each day. With too little, you suffer
      [[Dehydration]] or [[Malnutrition]].
    table:
      by: size
      columns: [water, food]
      rows:
        Tiny: [1/4, 1/4]
        Small or Medium: [1, 1]
        Large: [4, 4]
        Huge: [16, 16]
        Gargantuan: [64, 64]
    examples:
      - {given: {size: Huge}, expect: {water: 16, food: 16}}

  Dehydration:
    kind: hazard
    icon: cup-water
    values:
      levels: 1
      lasts: ceil({Exhaustion.fatal level} / levels)
    effects:
      Ration:
        icon: water
        text: If you are Small or Medium, you need **{Daily Needs.water for Small or Medium} gallon** of water a day.
      Thirst:
        icon: exhausted
        text: If you drink **less than half** of that, gain {levels} level of [[Exhaustion]] when the day ends.
      Death: If you start with no Exhaustion, this **kills** you in {lasts} days.
    ends: Nothing removes this Exhaustion until you drink a full day's water.
    examples:
      - expect: {lasts: 6}

  Falling:
    values: {dc: 15}
    effects:
      Damage: For every **{per}** that you fall, take **1d{die}** Bludgeoning damage, up to {most dice}d{die}.
      Water:
        icon: waves
        text: If you fall into **water** or another liquid, you may use your Reaction for a **DC {difficulty}**
          {test skill} check. If you succeed, you take half damage.
    test: {skill: Athletics or Acrobatics, difficulty: dc}

  Malnutrition:
    kind: hazard
    icon: food-drumstick
    values:
      dc: 10
      fast: 5 days
      levels: 1
      starved on: fast + ceil({Exhaustion.fatal level} / levels) - 1
    effects:
      Ration:
        icon: bread-slice
        text: If you are Small or Medium, you need **{Daily Needs.food for Small or Medium} pound** of food a day.
      Hunger: If you eat **less than half** of that, make a **DC {difficulty}** {test skill} save each {course each}. If
        you fail, gain {levels} level of [[Exhaustion]].
      Starving:
        icon: exhausted
        text: If you eat **nothing**, there is no save. Gain a level after {fast}, and another after each further day.
    ends: Nothing removes this Exhaustion until you eat a full day's food.
    test: &exhausting {by: exhausting save, skill: Constitution, difficulty: dc, label: ""}
    course:
      each: day
      next: &worsens
        exhaustion: {to: exhaustion if passed else exhaustion + levels, text: ""}
      ends: &dies
        Dead: {when: "exhaustion >= {Exhaustion.fatal level}", text: ""}
    charts:
      Chance of death on too little food:
        plot: Dead
        rows:
          Save +0: {modifier: 0}
          Save +3: {modifier: 3}
          Save +6: {modifier: 6}
        rounds: 30
        note: You start with no Exhaustion, and each level lowers the later saves. With no food at all, you die on
          day {starved on}.
    examples:
      - {given: {exhaustion: 2}, odds: {Failure: 13/20}}
      - {given: {exhaustion: 5}, expect: {mean length: 20/19, starved on: 10}}

  Suffocation:
    kind: hazard
    icon: lungs
    inputs:
      con modifier: {range: -5-10, default: 0, label: your Constitution modifier, stat: Constitution modifier}
    values:
      base minutes: 1
      least breath: 30 seconds
      breath held: con modifier + base minutes
      minutes: max(least breath / 60, breath held)
      levels: 1
      lasts: ceil({Exhaustion.fatal level} / levels)
    effects:
      Breath:
        icon: timer-sand
        text: You can **hold your breath** for as many minutes as {breath held} (at least {least breath}).
      Choking:
        icon: exhausted
        text: When your **air runs out** or you choke, gain {levels} level of [[Exhaustion]] after each of your turns.
      Death: If you start with no Exhaustion, this **kills** you in {lasts} turns.
    ends: As soon as you can breathe, remove all the levels that suffocation gave you.
    examples:
      - {given: {con modifier: 2}, expect: {minutes: 3, lasts: 6}}
      - {given: {con modifier: -1}, expect: {minutes: 0.5}}

  Forced March:
    name: Extended Travel
    remove: [moves, sheet only, base dc]
    values:
      first dc: 11
      dc: first dc + hour - day - 1
    effects:
      Save: After **{day}** of travel in a day, make a {test skill} save for each further hour. The first is
        **DC {first dc}**, and each later one is 1 higher.
    test: {by: exhausting save, label: ""}
    examples:
      - {given: {hour: 9}, expect: {dc: 11}}
      - {given: {hour: 11}, expect: {dc: 13}, odds: {Failure: 3/5}}

  Vision and Light:
    remove: [sections]
    sections:
      Lightly Obscured: Your Perception checks to see into Dim Light, thin fog or bushes have **Disadvantage**.
      Heavily Obscured: You count as [[Blinded]] when you try to see into Darkness, thick fog or thick leaves.
      Darkvision: Within its range, Dim Light counts as Bright Light. Darkness counts as Dim Light, but without color.

  Deep Water:
    kind: environment
    icon: waves
    values: {dc: 10, depth: 100 feet, levels: 1}
    effects:
      Save: After each hour that you swim in water over {depth} deep, make a **DC {difficulty}** {test skill} save.
      Failure: &tires {icon: exhausted, text: "Each time you fail, gain {levels} level of [[Exhaustion]]."}
      Safe: {icon: shield-check, text: "If you have a **Swim Speed**, you need no save."}
    test: *exhausting

  Extreme Cold:
    kind: environment
    icon: snowflake
    values: {dc: 10, degrees: 0, levels: 1}
    effects:
      Save: At {degrees} °F or colder, make a **DC {difficulty}** {test skill} save after each {course each} in the
        cold.
      Failure: *tires
      Safe: {icon: shield-check, text: "You always succeed if you have Cold **Resistance or Immunity**."}
    test: *exhausting
    course: {each: hour, next: *worsens, ends: *dies}

  Extreme Heat:
    kind: environment
    icon: weather-sunny
    inputs:
      hour: {range: 1-12, default: 1}
    values:
      degrees: 100
      first dc: 5
      rise: 1
      dc: first dc + rise * (hour - 1)
      levels: 1
    effects:
      Save: At {degrees} °F or hotter, with no water to drink, make a {test skill} save after each {course each}. The
        first is **DC {first dc}**, and each later one is {rise} higher.
      Failure: *tires
      Armor: In Medium or Heavy armor, you have **Disadvantage** on the save.
      Safe: {icon: shield-check, text: "You always succeed if you have Fire **Resistance or Immunity**."}
    test: *exhausting
    course:
      each: hour
      next:
        exhaustion: {to: exhaustion if passed else exhaustion + levels, text: ""}
        hour: {to: hour + 1, text: ""}
      ends: *dies
    charts:
      Chance of death in the heat:
        plot: Dead
        rows:
          Save +0, in armor: {modifier: 0, disadvantage: "yes"}
          Save +0: {modifier: 0}
          Save +6: {modifier: 6}
        note: You find no water. You start with no Exhaustion, and each level lowers the later saves. The armor is
          Medium or Heavy.
    examples:
      - {given: {hour: 4, disadvantage: "yes"}, expect: {dc: 8}, odds: {Success: 169/400}}

  Frigid Water:
    kind: environment
    icon: snowflake-thermometer
    inputs:
      con score: {range: 1-30, label: Constitution score, stat: Constitution score}
    values: {dc: 10, levels: 1}
    effects:
      Grace:
        icon: timer-sand
        text: You are safe in icy water for as many minutes as your **{con score}**.
      Save: For each further minute, make a **DC {difficulty}** {test skill} save.
      Failure: *tires
      Safe:
        icon: shield-check
        text: You always succeed if you have Cold **Resistance or Immunity**, or are native to icy water.
    test: *exhausting

  Heavy Precipitation:
    kind: environment
    icon: weather-pouring
    effects:
      Obscured: {icon: eye, text: "In heavy rain or snow, everything is **Lightly Obscured**."}
      Perception: All your Perception checks have **Disadvantage**.
      Flames: Heavy rain **puts out open flames**.

  High Altitude:
    kind: environment
    icon: image-filter-hdr
    values: {height: "10,000 feet", counts as: 2 hours, stay: 30 days, highest: "20,000 feet"}
    effects:
      Travel:
        icon: hiking
        text: At **{height}** or higher, each hour of travel tires you as much as **{counts as}** would. See
          [[Extended Travel]].
    ends: After **{stay}** at this height, you are used to it. Nobody gets used to more than {highest}, unless they
      are native to such heights.

  Slippery Ice:
    kind: environment
    icon: skate
    values: {dc: 10}
    effects:
      Terrain: {icon: shoe-print, text: The ice is **Difficult Terrain**. Each foot costs 2 feet of movement.}
      Save: Make a **DC {difficulty}** {test skill} save when you start your turn on the ice, or first step onto it
        in a turn.
      Failure: If you fail, you fall [[Prone]].
    test: {skill: Dexterity, difficulty: dc}
    examples:
      - {given: {modifier: 2}, odds: {Failure: 7/20}}

  Strong Wind:
    kind: environment
    icon: weather-windy
    effects:
      Attacking: Your ranged weapon attacks have **Disadvantage**.
      Flying: {icon: falling, text: "If you fly, you must **land** as your turn ends, or you fall."}
      Flames: The wind **puts out open flames**, and blows fog away.
      Sandstorm: {icon: eye, text: "In a **sandstorm**, your Perception checks have **Disadvantage**."}

  Thin Ice:
    kind: environment
    icon: image-broken-variant
    values: {roll: 3d10, times: 10, side: 10, pounds: roll * times}
    effects:
      Weight: Each {side}-foot square of ice holds **{roll}** × {times} pounds.
      Breaking:
        icon: waves
        text: Under more weight, that square **breaks**. Everyone on it falls into [[Frigid Water]].
    examples:
      - expect: {mean(pounds): 165}
