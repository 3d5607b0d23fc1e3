rules:
  Death Saves:
    kind: healing
    subtitle: At 0 HP, roll d20 as your turn starts
    icon: skull
    color: "#3b1622"
    values:
      dc: 10
      successes: 3
      failures: 3
      revived: 1
      fumble: 2
      critical hit: 2
    effects:
      Success:
        sign: "{dc}+"
        text: "succeeds. After **{successes} successes** you are **stable**."
        from: [test, course]
      Failure:
        sign: "<{dc}"
        text: "fails. After **{failures} failures** you **die**."
        from: [test, course]
      Natural 20: {sign: "20", text: "wakes you with **{revived} HP**.", from: [test, course]}
      Natural 1: {sign: "1", text: "counts as **{fumble} failures**.", from: [test, course]}
      Damage:
        icon: flash
        text: "**Damage** is a failure, or {critical hit} if critical. It **kills** if it reaches your HP maximum."
    ends: When you are stable or healed. Both counts reset.
    test:
      by: death save
      skill: Death
      difficulty: dc
      outcomes:
        Natural 20: Wake with **{revived} HP**.
        Success: Mark a success.
        Failure: Mark a failure.
        Natural 1: Mark **{fumble} failures**.
    course:
      each: turn
      counts: {Natural 1: fumble}
      ends:
        Awake: {outcome: Natural 20}
        Stable: {passes: successes}
        Dead: {failures: failures}
    charts:
      How it ends with no help:
        rows:
          Plain rolls: {advantage: "no"}
          Advantage: {advantage: "yes"}
          Disadvantage: {disadvantage: "yes"}
        columns:
          Awake: chance(ending = "Awake")
          Stable: chance(ending = "Stable")
          Dead: chance(ending = "Dead")
    examples:
      - odds: {Dead: 3239/8000}

  Instant Death:
    kind: healing
    subtitle: When damage leaves you at 0 HP
    icon: grave-stone
    color: "#6e1420"
    effects:
      Death: {icon: skull, text: "You **die** if the damage left over is at least your **HP maximum**."}
      Dying: {icon: unconscious, text: "If not, you fall [[Unconscious]] and make [[Death Saves]]."}
      Knockout: {icon: boxing-glove, text: "A melee attacker may **knock you out** instead, leaving you stable."}
    ends: {heading: Monsters, text: Most simply die at 0 HP.}

  Stabilizing:
    kind: healing
    subtitle: An action, on someone at 0 HP
    icon: medical-bag
    color: "#14605e"
    values: {dc: 10, wakes after: 1d4 hours, revived: 1, kit uses: 10}
    effects:
      Check: {sign: "DC {difficulty}", text: "**Medicine** check to make them stable.", from: test}
      Kit: {icon: bandage, text: "A **healer's kit** ({kit uses} uses) needs no check."}
      Stable: {icon: heart-pulse, text: "They stay [[Unconscious]], but make no [[Death Saves]] unless hurt again."}
    ends: If not healed, they wake with {revived} HP after **{wakes after}**.
    test:
      skill: Medicine
      difficulty: dc
      outcomes: {Success: They are stable., Failure: They are still dying.}
    examples:
      - {given: {modifier: 3}, odds: {Success: 7/10}}

  Regaining Hit Points:
    kind: healing
    icon: hospital
    sheet only: all
    text: >-
      Healing stops at your **HP maximum**. At 0 HP, any healing wakes you. The dead can't be healed until magic
      raises them.

  Temporary Hit Points:
    kind: healing
    icon: shield-plus
    color: "#2b5d8c"
    effects:
      Buffer: {icon: shield, text: Damage takes these **first**. They may exceed your maximum.}
      No stacking: {icon: layers-off, text: "They **don't add up**: keep the old or take the new."}
      Not healing: {icon: heart-off, text: "They can't be healed, and don't wake or stabilize you."}
    ends: When used up, or after a [[Long Rest]] if no time is given.

  Potion of Healing:
    kind: healing
    icon: bottle-tonic-plus
    color: "#a8202c"
    inputs:
      potion: [Healing, Greater, Superior, Supreme]
    values: {price: 50 gp}
    text: Drink it, or feed it to someone, as an **action**.
    table:
      by: potion
      columns: [rarity, HP]
      rows:
        Healing: [Common, 2d4+2]
        Greater: [Uncommon, 4d4+4]
        Superior: [Rare, 8d4+8]
        Supreme: [Very rare, 10d4+20]
    ends: {heading: Price, text: "{price} for the common one."}
    examples:
      - {given: {potion: Healing}, expect: {mean(HP): 7}}
      - {given: {potion: Supreme}, expect: {lowest(HP): 30, highest(HP): 60}}

  Short Rest:
    kind: healing
    icon: campfire
    color: "#9a5410"
    inputs:
      hit die: {choices: [6, 8, 10, 12], default: 8}
      spent: {range: 1-10, default: 1}
      con modifier: {range: -5-10, default: 0, label: Con modifier}
    values:
      length: 1 hour
      healed: max(0, (spent)d(hit die) + spent * con modifier)
    effects:
      Length:
        icon: timer-sand
        text: "At least **{length}** of nothing harder than eating, reading or binding wounds."
      Hit Dice: {icon: dice-d8, text: "Then spend **Hit Dice**, one at a time."}
      Healing: {icon: heart-plus, text: "Each heals **its roll + your Con modifier**."}
    rulings:
      - Nothing says what a total below 0 does. In the odds, it heals nothing.
    examples:
      - {given: {hit die: 10, spent: 2, con modifier: 3}, expect: {mean(healed): 17}}

  Long Rest:
    kind: healing
    icon: bed
    color: "#27386e"
    inputs:
      level: {range: 1-20, default: 5}
    values:
      length: 8 hours
      watch: 2 hours
      interruption: 1 hour
      once in: 24 hours
      hit dice regained: max(1, floor(level / 2))
      relief: 1
    effects:
      Length:
        icon: timer-sand
        text: At least **{length}** of sleep or light activity, with at most {watch} on watch.
      Healing: {icon: heart-plus, text: Regain **all HP** and **half your Hit Dice** (at least 1).}
      Exhaustion: {icon: exhausted, text: "With food and drink, lose {relief} level of [[Exhaustion]]."}
      Interruption: {icon: sword-cross, text: "{interruption} of walking, fighting or casting restarts it."}
    ends: {heading: Limit, text: "Once per {once in}. No benefit if you start at 0 HP."}
    moves:
      Exhaustion: {up: relief}
    examples:
      - {given: {level: 1}, expect: {hit dice regained: 1}}
      - {given: {level: 9, start: Level 3}, expect: {hit dice regained: 4, step: Level 2}}

  Recuperating:
    kind: healing
    icon: home-heart
    sheet only: all
    values: {dc: 15, downtime: 3 days, duration: 24 hours}
    effects:
      Save: {sign: "DC {difficulty}", text: "Con save after **{downtime}** of downtime. Success gives one of these:", from: test}
      Healing: {icon: heart-plus, text: End an effect that blocks healing., from: test}
      Advantage:
        icon: dice-d20
        text: "For {duration}, save with advantage against a disease or poison you have."
        from: test
    test:
      skill: Constitution
      difficulty: dc
      outcomes:
        Success: >-
          End an effect that blocks healing, or save with advantage against a disease or poison you have for {duration}.
        Failure: No change.

  Antitoxin:
    kind: healing
    icon: bottle-tonic
    sheet only: all
    values: {duration: 1 hour, price: 50 gp}
    text: >-
      A vial ({price}) gives **advantage** on saves against poison for **{duration}**. It is no use to undead or
      constructs.
