# An effect that several conditions share is written out for the first, and repeated with *.
rules:
  Blinded:
    kind: condition
    icon: eye-off
    color: "#222226"
    effects:
      Sight: {icon: close-thick, text: You **can't see**. You fail any ability check that needs sight.}
      Attacking: &poor-attacks Your attacks have **disadvantage**.
      Attacked: &easy-target Attacks against you have **advantage**.
    ends: &lesser-restoration The spell *lesser restoration* can end this condition.

  Charmed:
    kind: condition
    icon: heart
    color: "#bd2d7c"
    effects:
      Attacking: You **can't attack** your charmer, or aim harmful abilities or magic at them.
      Checks: Your charmer has **advantage** on ability checks to deal with you socially.
    ends: &greater-restoration The spell *greater restoration* can end this condition.

  Deafened:
    kind: condition
    icon: ear-hearing-off
    color: "#00739a"
    effects:
      Hearing: {icon: volume-off, text: You **can't hear**.}
      Checks: You **always fail** ability checks that need hearing.
    ends: *lesser-restoration

  Exhaustion:
    kind: condition
    icon: exhausted
    color: "#856800"
    text: You suffer the effects of your exhaustion level and **all lower levels**.
    track:
      steps:
        Rested: No penalty
        Level 1: Disadvantage on ability checks
        Level 2: Speed is halved
        Level 3: Disadvantage on attacks and saves
        Level 4: HP maximum is halved
        Level 5: Speed is 0
        Level 6: "**You die**"
    ends: A [[Long Rest]] with food and drink removes one level. So does *greater restoration*.

  Frightened:
    kind: condition
    icon: frightened
    color: "#722aa6"
    effects:
      Disadvantage: While the thing you fear is in line of sight, your attacks and ability checks have **disadvantage**.
      Movement: You **can't choose to move closer** to the thing you fear.

  Grappled:
    kind: condition
    icon: grappled
    color: "#b35200"
    effects:
      Movement: &held Your **speed is 0**, and no bonus can raise it.
      Escape: You can use your action to try to **escape**. Your Athletics or Acrobatics check must beat the
        grappler's Athletics check.
    ends: You go free if the grappler lets go or is [[Incapacitated]], or if you are moved out of their reach.

  Incapacitated:
    kind: condition
    icon: cancel
    color: "#761528"
    effects:
      Actions: You **can't act**. You get no action, bonus action or reaction.
      Concentration: You lose your [[Concentration]] on a spell.
      Grapples: Any creature that you are **grappling** goes free.

  Invisible:
    kind: condition
    icon: invisible
    color: "#64699f"
    effects:
      Unseen: Others can **see you** only with magic or a special sense.
      Hiding: {icon: shoe-print, text: You can **hide** as if in darkness. Noise and tracks can still give you away.}
      Attacking: Your attacks have **advantage**.
      Attacked: Attacks against you have **disadvantage**.

  Paralyzed:
    kind: condition
    icon: paralyzed
    color: "#1650c4"
    values: {reach: 5 feet}
    effects:
      Actions: You are [[Incapacitated]], and you can't move or speak.
      Saves: &failed-saves You **always fail** Strength and Dexterity saves.
      Attacked: *easy-target
      Critical hits: &critical-hits Any hit on you from within {reach} is a **critical hit**.
    ends: *lesser-restoration

  Petrified:
    kind: condition
    icon: petrified
    color: "#6b6762"
    values: {weight: 10}
    effects:
      Stone:
        icon: weight
        text: You and your nonmagical gear turn solid, like **stone**. You weigh {weight} times as much, and don't age.
      Actions: &senseless You are [[Incapacitated]]. You can't move, speak or notice anything.
      Saves: *failed-saves
      Attacked: Attacks against you have **advantage**, but you have **resistance** to all damage (you take half).
      Immune: You are **immune** to new poisons and diseases. Any that you already have are only paused.
    ends: *greater-restoration

  Poisoned:
    kind: condition
    icon: bottle-tonic-skull
    color: "#3a7a14"
    effects:
      Attacking: *poor-attacks
      Checks: Your ability checks have **disadvantage**.
    ends: *lesser-restoration

  Prone:
    kind: condition
    icon: prone
    color: "#00806b"
    inputs:
      speed: {range: 5-120, label: your speed, stat: speed}
    values: {reach: 5 feet, half speed: speed / 2, standing up: (half speed) feet}
    effects:
      Movement: You can **move only by crawling**. Each foot that you crawl costs 2 feet of movement.
      Attacking: *poor-attacks
      Attacked: Attacks against you have **advantage** from within {reach}, and disadvantage from farther away.
    ends: Spend **{standing up}** to stand up. You can't stand up if your speed is 0.

  Restrained:
    kind: condition
    icon: restrained
    color: "#5a3a1c"
    effects:
      Movement: *held
      Attacking: *poor-attacks
      Attacked: *easy-target
      Saves: Your Dexterity saves have **disadvantage**.

  Stunned:
    kind: condition
    icon: stunned
    color: "#c8261c"
    effects:
      Actions: You are [[Incapacitated]]. You can't move, and you can barely speak.
      Saves: *failed-saves
      Attacked: *easy-target

  Unconscious:
    kind: condition
    icon: unconscious
    color: "#1c2366"
    values: {reach: 5 feet}
    effects:
      Actions: *senseless
      Fallen: You fall [[Prone]], and drop what you are holding.
      Saves: *failed-saves
      Attacked: *easy-target
      Critical hits: *critical-hits
    ends: If you are at 0 HP, you wake when you regain any HP.
