# An effect that several conditions share is written out for the first, and repeated with *.
rules:
  Blinded:
    kind: condition
    icon: eye-off
    color: "#222226"
    effects:
      Sight: {icon: eye-off, text: You **can't see**. Checks that need sight fail.}
      Attacking: &poor-attacks {icon: sword, text: You attack with **disadvantage**.}
      Attacked: &easy-target {icon: target, text: Attacks on you have **advantage**.}
    ends: &lesser-restoration As the effect says, or by *lesser restoration*.

  Charmed:
    kind: condition
    icon: heart
    color: "#bd2d7c"
    effects:
      Attacking:
        icon: hand-back-right-off
        text: You **can't attack** your charmer, or aim harmful abilities or magic at them.
      Checks: {icon: forum, text: They have **advantage** on social checks with you.}
    ends: &greater-restoration As the effect says, or by *greater restoration*.

  Deafened:
    kind: condition
    icon: ear-hearing-off
    color: "#00739a"
    effects:
      Hearing: {icon: volume-off, text: You **can't hear**.}
      Checks: {icon: dice-d20, text: Checks that need hearing **fail**.}
    ends: *lesser-restoration

  Exhaustion:
    kind: condition
    icon: exhausted
    color: "#856800"
    text: Your level and **all lower ones** apply.
    track:
      steps:
        Rested:
        Level 1: "Disadvantage: checks"
        Level 2: Half speed
        Level 3: "Disadvantage: attacks, saves"
        Level 4: Half HP maximum
        Level 5: Speed 0
        Level 6: "**You die**"
    ends: One level per [[Long Rest]] with food and drink, or *greater restoration*.

  Frightened:
    kind: condition
    icon: frightened
    color: "#722aa6"
    effects:
      Disadvantage:
        icon: dice-d20
        text: "**Disadvantage** on attacks and checks while what you fear is in line of sight."
      Movement: {icon: shoe-print, text: You **can't choose to go nearer** to it.}
    ends: &by-its-effect As the effect says.

  Grappled:
    kind: condition
    icon: grappled
    color: "#b35200"
    effects:
      Movement: &held {icon: shoe-print, text: "Your **speed is 0**, whatever your bonuses."}
      Escape:
        icon: arm-flex
        text: "**Escape** as an action: your Athletics or Acrobatics must beat their Athletics."
    ends: If the grappler lets go or is [[Incapacitated]], or you are moved out of reach.

  Incapacitated:
    kind: condition
    icon: cancel
    color: "#761528"
    effects:
      Actions: {icon: cancel, text: "**No actions**, bonus actions or reactions."}
      Concentration: {icon: meditation, text: "You lose [[Concentration]]."}
      Grapples: {icon: grappled, text: Anyone you grapple goes free.}
    ends: *by-its-effect

  Invisible:
    kind: condition
    icon: invisible
    color: "#64699f"
    effects:
      Unseen: {icon: eye-off, text: "It takes magic or a special sense to **see you**."}
      Hiding: {icon: shoe-print, text: "You can hide as if heavily obscured. Noise and tracks can give you away."}
      Attacking: {icon: sword, text: You attack with **advantage**.}
      Attacked: {icon: target, text: Attacks on you have **disadvantage**.}
    ends: *by-its-effect

  Paralyzed:
    kind: condition
    icon: paralyzed
    color: "#1650c4"
    values: {reach: 5 feet}
    effects:
      Actions: {icon: cancel, text: "[[Incapacitated]]: you can't act, move or speak."}
      Saves: &failed-saves {icon: dice-d20, text: You **fail** Str and Dex saves.}
      Attacked: *easy-target
      Critical hits: &critical-hits {icon: flash, text: "Hits from within {reach} are **critical**."}
    ends: *lesser-restoration

  Petrified:
    kind: condition
    icon: petrified
    color: "#6b6762"
    values: {weight: 10}
    effects:
      Actions: &senseless {icon: cancel, text: "[[Incapacitated]] and unaware: you can't act, move or speak."}
      Saves: *failed-saves
      Attacked: {icon: target, text: "Attacks on you have **advantage**, but you **resist** all damage."}
      Stone:
        icon: weight
        text: "You and your nonmagical gear turn to stone or the like: {weight} times as heavy, and ageless."
      Immune: {icon: shield, text: "**Immune** to poison and disease. Any you have is paused."}
    ends: *greater-restoration

  Poisoned:
    kind: condition
    icon: bottle-tonic-skull
    color: "#3a7a14"
    effects:
      Attacking: *poor-attacks
      Checks: {icon: dice-d20, text: Your ability checks have **disadvantage**.}
    ends: *lesser-restoration

  Prone:
    kind: condition
    icon: prone
    color: "#0b5a4e"
    values: {reach: 5 feet}
    effects:
      Movement: {icon: shoe-print, text: "You can only **crawl**. Each foot costs 1 extra foot."}
      Attacking: *poor-attacks
      Attacked:
        icon: target
        text: "Attacks on you: **advantage** from within {reach}, else **disadvantage**."
    ends: Spend **half your speed** to stand. At speed 0, you can't.

  Restrained:
    kind: condition
    icon: restrained
    color: "#5a3a1c"
    effects:
      Movement: *held
      Attacking: *poor-attacks
      Attacked: *easy-target
      Saves: {icon: dice-d20, text: Your Dex saves have **disadvantage**.}
    ends: *by-its-effect

  Stunned:
    kind: condition
    icon: stunned
    color: "#c8261c"
    effects:
      Actions: {icon: cancel, text: "[[Incapacitated]]: you can't act or move, and can barely speak."}
      Saves: *failed-saves
      Attacked: *easy-target
    ends: *by-its-effect

  Unconscious:
    kind: condition
    icon: unconscious
    color: "#1c2366"
    values: {reach: 5 feet}
    effects:
      Actions: *senseless
      Fallen: {icon: prone, text: "You fall [[Prone]], and drop what you hold."}
      Saves: *failed-saves
      Attacked: *easy-target
      Critical hits: *critical-hits
    ends: As the effect says. At 0 HP, when you regain any.
