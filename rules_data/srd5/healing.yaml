rules:
  Death Saves:
    kind: healing
    icon: skull
    inputs:
      max HP: &max-hp {range: 1-999, label: HP maximum, stat: HP maximum}
    values:
      dc: 10
      successes: 3
      failures: 3
      revived: 1
      fumble: 2
      critical hit: 2
    effects:
      Success: At 0 HP, start each {course each} with a **DC {difficulty}** {test skill} save. After
        **{passes for Stable} successes**, you are stable.
      Failure: {icon: close-thick, text: "After **{failures for Dead} failures**, you **die**."}
      Natural 20: If you roll a **20**, you wake up with {revived} HP.
      Natural 1: A roll of **1** counts as {counts for Natural 1} failures.
      Damage: Any **damage** counts as a failure. A critical hit counts as {critical hit} failures. Damage of at least
        your {max HP} kills you.
    ends: Stop when you are stable or healed. Erase your successes and failures.
    test: {by: death save, skill: Death, difficulty: dc}
    course:
      each: turn
      counts: {Natural 1: fumble}
      ends:
        Awake: {outcome: Natural 20, text: ""}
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
    icon: grave-stone
    inputs: {max HP: *max-hp}
    effects:
      Death: When you drop to 0 HP, you **die** if the damage left over is at least your **{max HP}**.
      Dying: If you survive, you fall [[Unconscious]] and make [[Death Saves]].
      Knockout:
        icon: hand-back-right
        text: A melee attacker who drops you to 0 HP may choose to **knock you out**. You are then unconscious but
          stable.
      Monsters: {icon: paw, text: Most **monsters** simply die at 0 HP.}

  Stabilizing:
    kind: healing
    icon: medical-bag
    values: {dc: 10, wakes after: 1d4 hours, revived: 1, kit uses: 10}
    effects:
      Check: To make a dying creature stable, use your action and succeed on a **DC {difficulty}** {test skill} check.
      Kit:
        icon: bandage
        text: Spend one use of a **healer's kit** to skip the check. A kit has {kit uses} uses.
      Stable: A stable creature stays [[Unconscious]], but makes no [[Death Saves]] unless it takes damage.
    ends: If no one heals it, the creature wakes with {revived} HP after **{wakes after}**.
    test: {skill: Medicine, difficulty: dc}
    examples:
      - {given: {modifier: 3}, odds: {Success: 7/10}}

  Regaining Hit Points:
    kind: healing
    icon: hospital
    sheet only: all
    inputs: {max HP: *max-hp}
    text: Healing can't take you above your **{max HP}**. If you are at 0 HP, any healing wakes you. The dead can't be
      healed until magic brings them back to life.

  Temporary Hit Points:
    kind: healing
    icon: shield-plus
    effects:
      Buffer: When you take **damage**, lose your temporary HP first. Your HP maximum does not limit them.
      No stacking:
        icon: layers-off
        text: Temporary HP **don't add up**. If you get more, keep either the old amount or the new.
      Not healing: You **can't regain** temporary HP by healing. At 0 HP, they don't wake you or make you stable.
    ends: You lose your temporary HP after a [[Long Rest]], unless they have a duration of their own.

  Potion of Healing:
    kind: healing
    icon: bottle-tonic-plus
    inputs:
      potion: [Healing, Greater, Superior, Supreme]
    values: {price: 50 gp}
    facts: {Price of a common potion: "{price}"}
    text: Use an **action** to drink a potion, or to feed it to someone. Whoever drinks it regains the HP below.
    table:
      by: potion
      columns: [rarity, HP]
      rows:
        Healing: [Common, 2d4+2]
        Greater: [Uncommon, 4d4+4]
        Superior: [Rare, 8d4+8]
        Supreme: [Very rare, 10d4+20]
    examples:
      - {given: {potion: Healing}, expect: {mean(HP): 7}}
      - {given: {potion: Supreme}, expect: {lowest(HP): 30, highest(HP): 60}}

  Short Rest:
    kind: healing
    icon: campfire
    inputs:
      hit die: {choices: [6, 8, 10, 12], default: 8, label: Hit Die, stat: Hit Die}
      spent: {range: 1-10, default: 1}
      con modifier: {range: -5-10, default: 0, label: your Constitution modifier, stat: Constitution modifier}
    values:
      length: 1 hour
      healed: max(0, (spent)d(hit die) + spent * con modifier)
    effects:
      Length: Rest for at least **{length}**. Do nothing harder than eating, reading or binding wounds.
      Hit Dice: {icon: dice-multiple, text: "After the rest, you may spend your **Hit Dice**, one at a time."}
      Healing: Each time, roll your {hit die} and add {con modifier}. You **regain that many HP**.
    rulings:
      - The SRD does not say what a Hit Die does if its total is below 0. We say that a rest never costs you HP.
    examples:
      - {given: {hit die: 10, spent: 2, con modifier: 3}, expect: {mean(healed): 17}}

  Long Rest:
    kind: healing
    icon: bed
    inputs:
      level: {range: 1-20, default: 5, label: your level, stat: level}
    values:
      length: 8 hours
      watch: 2 hours
      interruption: 1 hour
      once in: 24 hours
      hit dice regained: max(1, floor(level / 2))
      relief: 1
    effects:
      Length: Sleep or do light tasks for at least **{length}**. You may keep watch for up to {watch}.
      Healing: You **regain all your HP**, and a number of Hit Dice equal to {hit dice regained}.
      Exhaustion:
        icon: exhausted
        text: If you have had food and drink, remove {up for Exhaustion} level of [[Exhaustion]].
      Interruption: If you walk, fight or cast spells for {interruption}, you must **start again**.
      Limit:
        icon: cancel
        text: You benefit from only **one** long rest in {once in}. You need at least one HP when it starts.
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
      Save: Rest for {downtime} between adventures, then make a **DC {difficulty}** {test skill} save. If you succeed,
        choose one of these two benefits.
      Healing: You end one effect that stops you from **healing**.
      Advantage: For {duration}, you have **advantage** on saves against one disease or poison that you have.
    test: {skill: Constitution, difficulty: dc}

  Antitoxin:
    kind: healing
    icon: bottle-tonic
    sheet only: all
    values: {duration: 1 hour, price: 50 gp}
    text: Drink a vial to gain **advantage** on saves against poison for **{duration}**. It does not help undead or
      constructs. A vial costs {price}.
