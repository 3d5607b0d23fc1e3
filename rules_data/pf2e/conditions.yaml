rules:
  Blinded:
    kind: condition
    icon: eye-off
    color: "#222226"
    values: {perception: -4}
    effects:
      Sight: {icon: close-thick, text: You **can't see**. Perception checks that need sight are critical failures.}
      Perception: Your Perception has a **{perception}** status penalty, unless you have another precise sense.
      Movement: {icon: walk, text: Even normal ground is **difficult terrain** for you.}
      Immune: {icon: shield-check, text: "**Visual** effects and [[Dazzled]] do nothing to you."}

  Broken:
    kind: condition
    icon: shield-off
    color: "#5f5a52"
    values: {light: -1, medium: -2, heavy: -3}
    effects:
      Threshold:
        icon: image-broken-variant
        text: An object is broken while its HP are at or below its **Broken Threshold**.
      Use: {icon: cancel, text: The object **can't be used** and gives no bonuses. Its penalties still apply.}
      Armor:
        icon: shield-half-full
        text: Broken armor keeps its item bonus, but gives a status penalty to AC. That is **{light}** if it is light,
          **{medium}** if medium, and **{heavy}** if heavy.

  Clumsy:
    icon: shoe-sneaker
    color: "#a85a00"
    effects:
      Penalty:
        icon: minus-circle-outline
        text: Subtract your clumsy value from rolls and DCs that use **Dexterity**. It is a status penalty,
          {penalty for Dexterity} per point.
      Examples:
        icon: format-list-bulleted
        text: That includes **AC**, Reflex saves, ranged attacks, Acrobatics, Stealth and Thievery.
    stacks: {called: value, by name: true, boxes: 3, penalties: {Dexterity: -1}}

  Concealed:
    kind: condition
    icon: weather-fog
    color: "#56707c"
    effects:
      Seen: {icon: eye, text: "You are **hard to see**, as in fog, but you can still be [[Observed]]."}
      Areas: &areas {icon: bomb, text: "**Area effects** reach you as usual."}
    test:
      by: flat check
      difficulty: 5
      text: To target you, a creature must pass a **DC {difficulty}** flat check. If it fails, you are not affected.

  Confused:
    kind: condition
    icon: head-question
    color: "#9c2a8c"
    effects:
      Defense: You are [[Off-Guard]], and count no one as an ally.
      Limits: You **can't** use reactions, Delay or Ready.
      Attacks:
        icon: sword
        text: Use every action to attack **random targets**, with Strikes or cantrips.
      Approach: {icon: walk, text: The GM may have you move or draw a weapon first.}
      Alone: {icon: account-alert, text: "With no other target, you **hit yourself**, but never critically."}
    sheet only: Approach
    ends: Each time an attack or a spell damages you, roll a **DC {difficulty}** {test skill}. Success ends it.
    test: {by: flat check, skill: flat check, difficulty: 11}

  Controlled:
    kind: condition
    icon: account-supervisor
    color: "#5b2c6f"
    effects:
      Orders:
        icon: brain
        text: Your controller **decides what you do**. That includes attacks, reactions and Delay.
      Cost: {icon: timer-off, text: This usually costs your controller **no actions**.}

  Dazzled:
    kind: condition
    icon: white-balance-sunny
    color: "#8f6c00"
    effects:
      Sight: Everything is [[Concealed]] from you, unless you have a precise sense other than sight.
      Targeting: To target anything that is concealed, pass a **DC {Concealed.difficulty}** flat check.

  Deafened:
    kind: condition
    icon: ear-hearing-off
    color: "#00739a"
    values: {perception: -2}
    effects:
      Hearing: {icon: volume-off, text: You **can't hear**. Perception checks that need hearing are critical failures.}
      Perception: Your Perception has a **{perception}** status penalty for initiative, and when hearing would help.
      Immune: {icon: shield-check, text: "**Auditory** effects do nothing to you."}
    test:
      by: flat check
      difficulty: 5
      text: When you use an auditory action, pass a **DC {difficulty}** flat check or lose the action.

  Drained:
    icon: water-minus
    color: "#8c1c3c"
    inputs:
      level: {range: 1-20, stat: level}
    values: {relief: 1}
    footnotes: {level: Count at least level 1}
    effects:
      Penalty:
        icon: minus-circle-outline
        text: Subtract your drained value from Fortitude and all **Constitution** rolls and DCs. It is a status penalty,
          {penalty for Constitution} per point.
      Hit Points:
        icon: heart-minus
        text: Your HP and maximum HP drop by **your {level} times that value**. This is not damage.[^level]
    stacks: {called: value, by name: true, boxes: 3, penalties: {Constitution: -1}}
    ends: A night's [[Rest]] lowers the value by {relief}. That raises your maximum HP, but not your HP.

  Encumbered:
    kind: condition
    icon: weight
    color: "#6a4a2a"
    inputs:
      str modifier: {range: -5-7, label: your Strength modifier, stat: Strength modifier}
    values: {slower: 10 feet, slowest: 5 feet, bulk: 5, limit: bulk + str modifier}
    effects:
      Clumsy: {icon: shoe-sneaker, text: "You are [[Clumsy|Clumsy 1]]."}
      Speed: {icon: walk, text: "Each of your Speeds is **{slower} slower**, but never less than {slowest}."}
    ends: When you carry no more Bulk than **{limit}**.

  Enfeebled:
    icon: arm-flex
    color: "#7d5a3c"
    effects:
      Penalty:
        icon: minus-circle-outline
        text: Subtract your enfeebled value from rolls and DCs that use **Strength**. It is a status penalty,
          {penalty for Strength} per point.
      Examples:
        icon: format-list-bulleted
        text: That includes Athletics, and **melee attacks** and **damage rolls** that use Strength.
    stacks: {called: value, by name: true, boxes: 3, penalties: {Strength: -1}}

  Fascinated:
    kind: condition
    icon: creation
    color: "#bd2d7c"
    values: {distraction: -2}
    effects:
      Checks: Your Perception and skill checks have a **{distraction}** status penalty.
      Focus: {icon: target, text: You can use a **concentrate** action only if it concerns what fascinates you.}
    ends: When anyone uses a hostile action on you or an ally.

  Fatigued:
    kind: condition
    icon: exhausted
    color: "#856800"
    values: {defenses: -1}
    effects:
      Defenses: Your AC and saving throws have a **{defenses}** status penalty.
      Travel: While you travel, you **can't** do exploration activities.
    ends: After a full night's [[Rest]].

  Fleeing:
    kind: condition
    icon: run-fast
    color: "#b3401a"
    effects:
      Escape:
        icon: exit-run
        text: Use every action to **get away** from what made you flee, as fast as you can.
      Limits: You **can't** Delay or Ready.

  Frightened:
    icon: frightened
    color: "#722aa6"
    values: {relief: 1}
    effects:
      Penalty:
        icon: minus-circle-outline
        text: Subtract your frightened value from **every check and DC**, including your AC. It is a status penalty,
          {penalty for all} per point.
    stacks: {called: value, by name: true, boxes: 3, penalties: {all: -1}}
    ends: The value drops by {relief} whenever your turn ends.
    examples:
      - {given: {frightened: 2}, expect: {penalty: -2}}

  Grabbed:
    kind: condition
    icon: grappled
    color: "#b35200"
    effects:
      Held: A creature holds you. You are [[Off-Guard]] and [[Immobilized]].
    test:
      by: flat check
      difficulty: 5
      text: When you use a manipulate action, pass a **DC {difficulty}** flat check or lose the action.
    ends: &escape When you **Escape** {one action}, or the cause ends.

  Hidden:
    kind: condition
    icon: incognito
    color: "#3d5a80"
    effects:
      Place: {icon: map-marker-question, text: "A creature knows only **which space** you are in."}
      Defense: That creature is [[Off-Guard]] against you.
      Areas: *areas
    test:
      by: flat check
      difficulty: 11
      text: To target you, it must pass a **DC {difficulty}** flat check. If it fails, you are not affected.
    ends: The creature may Seek {one action} to make you [[Observed]].

  Immobilized:
    kind: condition
    icon: anchor
    color: "#4d4d7a"
    effects:
      Movement: {icon: cancel, text: You **can't use move actions**.}
      Force:
        icon: arrow-expand-right
        text: To **move you by force**, someone must pass a check against the DC of what holds you. For a monster, that
          is usually its Fortitude DC.
    ends: *escape

  Invisible:
    kind: condition
    icon: invisible
    color: "#64699f"
    effects:
      Unseen: You are [[Undetected]] by everyone. To see you, they need magic or an ability.
      Watched: Anyone who **saw you vanish** treats you as [[Hidden]].
      Seek:
        icon: magnify
        text: A creature can **Seek** {one action} against your Stealth DC. If it succeeds, you are hidden.
      Sneak: {icon: shoe-print, text: "**Sneak** {one action} successfully to be undetected again."}

  Observed:
    kind: condition
    icon: eye
    color: "#2a7088"
    effects:
      Seen:
        icon: eye-check
        text: You are in **plain view** of a creature, or it finds you with another precise sense.
      Imprecise: {icon: ear-hearing, text: "If it has only an **imprecise sense** of you, you are [[Hidden]] instead."}
    ends: Hide {one action} or Sneak {one action} to become hidden or [[Undetected]].

  Off-Guard:
    kind: condition
    icon: shield-alert
    color: "#c8261c"
    values: {ac: -2}
    effects:
      Defense: Your AC has a **{ac}** circumstance penalty.
      Scope:
        icon: target-account
        text: This counts against **all attacks**, unless the cause names only some attacks or creatures.

  Paralyzed:
    kind: condition
    icon: paralyzed
    color: "#1650c4"
    effects:
      Defense: You are [[Off-Guard]].
      Actions: You **can't act**, except with your mind alone, as when you Recall Knowledge.
      Senses: {icon: eye, text: "Your senses work, but you can't look around or **Seek**."}

  Persistent Damage:
    kind: condition
    icon: fire
    color: "#c2410c"
    inputs:
      dice: {range: 0-6, default: 1, label: number of dice}
      die: {choices: [4, 6, 8, 10, 12], default: 6, label: size of the dice}
      plus: {range: 0-10, default: 0, label: fixed damage}
      help: [None, Ordinary, Very good]
      taken: {choices: [0], label: damage so far}
    values:
      helped dc: 10
      put out: help != "None" and help passed
    effects:
      Damage: {icon: fire, text: "When your turn ends, **take the damage**. Roll its dice again each time."}
      Help:
        icon: action-2
        text: Once a {course each}, you or an ally can **help** {two actions}. Roll an extra {help skill}, at DC
          {helped dc} if the help is very good.
      Twice: {icon: layers-off, text: "For each **damage type**, only the highest counts."}
      Resistance: {icon: shield-half-full, text: "**Immunities**, resistances and weaknesses apply each time."}
    sheet only: Resistance
    ends: After you take the damage, pass a **DC {recover difficulty}** {recover skill}. It usually stops by itself
      after {after for Spent}.
    tests:
      Recover: {by: flat check, skill: flat check, difficulty: 15}
      Help: {by: flat check, skill: flat check, difficulty: helped dc if help = "Very good" else recover difficulty}
    course:
      each: round
      next:
        taken: {to: taken if put out else taken + (dice)d(die) + plus, text: ""}
      ends:
        Over: {when: put out or recover passed, text: ""}
        Spent: {after: 10, text: ""}
    charts:
      Chance that it has stopped:
        plot: [Over, Spent]
        rows:
          No help: {help: None}
          Help: {help: Ordinary}
          Very good: {help: Very good}
        given: {dice: 1, die: 6}
        columns: {Damage: mean(last taken)}
        note: Damage is the average total, at 1d6 a round. Help comes in every round, before the damage.
    rulings:
      - The book lets the GM say when it stops by itself, and suggests a minute. We count that in rounds.

  Petrified:
    kind: condition
    icon: petrified
    color: "#6b6762"
    values: {ac: 9, hardness: 8}
    effects:
      Actions: You are stone. You **can't act** or sense anything, and you don't age.
      Statue:
        icon: shield
        text: You are an object with **AC {ac}** and **Hardness {hardness}**. Your Bulk doubles, and you have no Broken
          Threshold.
      Hit Points: {icon: heart, text: "The statue has **your HP**. Damage to it stays when you turn back."}
      Death: You **die** if the statue is destroyed.

  Prone:
    kind: condition
    icon: prone
    color: "#00806b"
    values: {attacks: -2, cover: +4}
    effects:
      Attacking: You are [[Off-Guard]], and your attacks have a **{attacks}** circumstance penalty.
      Movement: {icon: walk, text: You can move only if you **Crawl** or **Stand**.}
      Cover: Against ranged attacks, Take Cover {one action} gives your AC a **{cover}** circumstance bonus.
      Falling: {icon: falling, text: "If you were climbing or flying, you **fall**. A swimmer can't be knocked prone."}
    ends: When you Stand {one action}.

  Quickened:
    kind: condition
    icon: lightning-bolt
    color: "#1f7a3a"
    values: {extra: 1}
    effects:
      Action:
        icon: action-1
        text: When your turn starts, you get **{extra} extra action**. The cause may limit what you can do with it.
      Twice:
        icon: layers-off
        text: With **several causes**, you still get only one. Use it in any way that one of them allows.

  Restrained:
    kind: condition
    icon: restrained
    color: "#5a3a1c"
    effects:
      Held: You are tied up or pinned. You are [[Off-Guard]] and [[Immobilized]].
      Actions: You **can't** use attack or manipulate actions, other than Escape and Force Open on your bonds.
      Grabbed: While you are restrained, ignore [[Grabbed]].
    ends: *escape

  Sickened:
    icon: emoticon-sick
    color: "#3a7a14"
    values: {relief: 1, critical relief: 2}
    effects:
      Penalty:
        icon: minus-circle-outline
        text: Subtract your sickened value from **every check and DC**, including your AC. It is a status penalty,
          {penalty for all} per point.
      Swallowing: {icon: food-off, text: "You **can't choose to eat or drink**, not even a potion."}
    stacks: {called: value, by name: true, boxes: 3, penalties: {all: -1}}
    ends: Retch {one action} to make a Fortitude save against the cause's DC. Success lowers the value by {relief}, and
      critical success by {critical relief}.

  Slowed:
    icon: snail
    color: "#2f6f73"
    values: {each turn: 3, left: "max(0, each turn - slowed)"}
    effects:
      Actions:
        icon: action-1
        text: When your turn starts, **subtract your slowed value** from the {each turn} actions that you get.
      Timing: {icon: timer-sand, text: "If this starts **during your turn**, you lose no actions until your next turn."}
    stacks: {called: value, by name: true, boxes: 3, tracker: "{left} actions"}

  Stunned:
    icon: stunned
    color: "#a3195b"
    effects:
      Actions: You **can't act**. If you are stunned for a set time, lose all your actions for that time.
      Value:
        icon: action-1
        text: With a value, **lose that many actions** as you get them. Each one lowers the value.
      Timing:
        icon: timer-sand
        text: If this starts **in your turn**, finish your action, then start to lose the rest.
      Slowed: The lost actions also count as lost to [[Slowed]].
    stacks: {called: value, by name: true, boxes: 3}

  Stupefied:
    icon: head-snowflake
    color: "#46399c"
    values: {base dc: 5}
    effects:
      Penalty:
        icon: minus-circle-outline
        text: Subtract your stupefied value from rolls and DCs that use **Intelligence, Wisdom or Charisma**. It is a
          status penalty, {penalty for mental} per point.
      Examples: {icon: format-list-bulleted, text: "That includes Will saves, spell attacks and spell DCs."}
    stacks: {called: value, by name: true, boxes: 3, penalties: {mental: -1}}
    test:
      by: flat check
      difficulty: base dc + stupefied
      icon: auto-fix
      text: When you cast a spell, pass a flat check against **DC {difficulty}**, or lose the spell.
    examples:
      - {given: {stupefied: 2}, expect: {penalty: -2}, odds: {passed: 7/10}}

  Unconscious:
    kind: condition
    icon: unconscious
    color: "#1c2366"
    values: {defenses: -4, wakes with: 1, soonest: 10 minutes, battle dc: 5}
    effects:
      Actions: You **can't act**. You are [[Blinded]] and [[Off-Guard]].
      Defenses: Your AC, Reflex saves and Perception have a **{defenses}** status penalty.
      Fallen: You fall [[Prone]] and drop what you hold.
    ends: Healing wakes you. Above 0 HP, so does damage, a shake or a loud noise. If you are at 0 HP but not [[Dying]],
      you wake with {wakes with} HP after {soonest} or more.
    sections:
      Noise: To wake from a noise, roll Perception when your turn starts. A battle is often DC {battle dc}. If someone
        is trying to be quiet, use their Stealth DC.
    sheet only: Noise

  Undetected:
    kind: condition
    icon: eye-off-outline
    color: "#2b3f66"
    effects:
      Place: A creature **doesn't know where you are**. Against you, it is [[Off-Guard]].
      Guess:
        icon: map-marker-question
        text: To target you, it must **guess a square**. The GM secretly rolls its DC {Hidden.difficulty} flat check and
          attack, and doesn't say why it missed.
      Areas: *areas
    ends: The creature may Seek {one action} to find you.

  Unnoticed:
    kind: condition
    icon: ghost
    color: "#1d2a45"
    effects:
      Unaware: {icon: help, text: A creature **doesn't know that you are there** at all.}
      Undetected: You are also [[Undetected]].
      Abilities: {icon: knife, text: Some **abilities** work only on a target that has not noticed you.}

  # The five conditions that say how a creature feels about one character, from best to worst.
  Helpful:
    kind: attitude
    icon: hand-heart
    color: "#1f7a3a"
    effects:
      Feeling: {icon: heart, text: The creature **wants to help** you.}
      Requests:
        icon: check-all
        text: It agrees to any **reasonable Request** that doesn't harm its own goals or way of life.
    ends: &betrayed If you or an ally act against it, its attitude gets worse. The GM says by how much.

  Friendly:
    kind: attitude
    icon: emoticon-happy
    color: "#55751a"
    effects:
      Feeling: {icon: thumb-up, text: The creature **likes** you.}
      Requests: {icon: check-bold, text: "It will probably agree to a **Request** that is simple, safe and cheap."}
    ends: *betrayed

  Indifferent:
    kind: attitude
    icon: emoticon-neutral
    color: "#6e6a55"
    effects:
      Feeling: {icon: scale-balance, text: The creature **doesn't care** about you.}
      Usual: {icon: account-group, text: "Every creature **starts** with this attitude, unless the GM says otherwise."}

  Unfriendly:
    kind: attitude
    icon: emoticon-sad
    color: "#a8541a"
    effects:
      Feeling: {icon: thumb-down, text: The creature **dislikes** you and doesn't trust you.}
      Requests: &refuses {icon: close-thick, text: It **refuses** your Requests.}

  Hostile:
    kind: attitude
    icon: emoticon-angry
    color: "#a31d1d"
    effects:
      Feeling: {icon: sword, text: "The creature **wants to harm** you, but it doesn't always attack."}
      Requests: *refuses
