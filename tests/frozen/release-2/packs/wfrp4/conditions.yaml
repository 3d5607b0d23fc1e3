# An effect that is from `penalties` repeats the figure as its sign. A house rule that sets the penalty drops it.
rules:
  Ablaze:
    kind: condition
    icon: fire
    color: "#b04a0c"
    inputs:
      TB: {range: 0-6, default: 3}
      armour: {range: 0-5, default: 0, label: Armour}
    values:
      flames: 1d10
      extra: +1
      least: 1
      damage: flames + extra * (stacks - 1)
      wounds: max(least, damage - TB - armour)
      removes: 1
      removed: &removed min(stacks, removes + max(0, SL)) if passed else 0
      left: stacks - removed
    facts:
      damage a round: "{flames}"
      per extra stack: "{extra}"
    sections:
      End of each round: Take the damage, **less TB and armour**. You lose at least **{least} Wound**.
    effects:
      Burning:
        text: "**Wounds** lost as each round ends, less TB and armour (at least {least})."
        from: [damage a round, End of each round]
      Spreading: {text: for each extra stack., from: per extra stack}
    ends:
      text: Pass **Athletics** (difficulty varies) to remove {removes} + SL stacks.
      from: test
    test:
      skill: Athletics
      difficulty: varies
      outcomes: &remove-by-SL
        Success: Remove **{removes} + SL** stacks.
        Failure: Remove none.
    stacks:
      tracker: "{damage}"
      boxes: 4
    charts:
      Mean Wounds a round, with no armour:
        down: {stacks: 1-4}
        across: {TB: [2, 3, 4, 5]}
        show: mean(wounds)
        note: Count each point of armour as one more TB.
    rulings:
      - The Wounds are "modified by" TB and armour. We subtract both from the roll.
    examples:
      - given: {stacks: 3, TB: 0, armour: 0}
        expect: {damage: 1d10+2, wounds: 1d10+2, lowest(wounds): 3, highest(wounds): 12, mean(wounds): 15/2}
      - given: {stacks: 3, TB: 3, armour: 2}
        expect: {lowest(wounds): 1, highest(wounds): 7, mean(wounds): 31/10}
        odds: {wounds = 1: 2/5}
      - given: {stacks: 1, TB: 5, armour: 5}
        expect: {wounds: 1, then: nothing}

  Bleeding:
    kind: condition
    icon: water
    color: "#9b1b22"
    values:
      loss: 1
      wounds: loss * stacks
      risk: 10%
      death: min(100%, risk * stacks)
      removes: 1
      per wound: 1
      removed: *removed
      left: stacks - removed
    facts:
      Wound per stack: "−{loss}"
    text: "**Spells and prayers** remove {per wound} stack per Wound healed."
    sections:
      At 0 Wounds: "[[Unconscious]] until no stack is left, with **{risk}** per stack to **die** each round.[^ours]"
    effects:
      Blood loss:
        text: "**Wound** per stack as a round ends."
        from: Wound per stack
      Infection:
        sign: −10
        text: per stack to resist Festering Wounds, Minor Infection, Blood Rot.
        from: penalties
      Dying:
        icon: skull
        text: "**At 0 Wounds:** [[Unconscious]] while bleeding; {risk} per stack to **die** each round.[^ours]"
        from: [At 0 Wounds, course]
    ends:
      text: >-
        **Heal** (difficulty varies) removes {removes} + SL stacks; spells and prayers, {per wound} per Wound healed.
        Once clear, gain 1 [[Fatigued]].
      from: [text, test, then]
    test:
      skill: Heal
      difficulty: varies
      outcomes: *remove-by-SL
    course:
      each: round at 0 Wounds
      chance: 100 - death
      ends:
        Dead if left: {failures: 1}
      text: ""
    stacks:
      penalties: {infection: -10}
      tracker: Lose {wounds}
      then: Fatigued
    charts:
      Chance to be dead, by rounds at 0 Wounds:
        down: {stacks: 1-5}
        across: {within: [1, 2, 3, 5]}
        show: chance(ending = "Dead if left")
        note: With no help.
    rulings:
      - Death is rolled at the end of each round, as on fan-made cards. The chance stops at 100%.
      - Ending the bleeding and waking up each give a Fatigued. Take both.
    examples:
      - given: {stacks: 3}
        expect: {wounds: 3, death: 30%, then: Fatigued}
      - {given: {stacks: 3, within: 1}, odds: {Dead if left: 3/10}}
      - {given: {stacks: 3, within: 3}, odds: {Dead if left: 657/1000}}
      - {given: {stacks: 11, within: 1}, expect: {death: 100%}, odds: {Dead if left: 1}}

  Blinded:
    kind: condition
    icon: eye-off
    color: "#1f2024"
    values:
      bonus: +10
      to hit: bonus * stacks
      removes: 1
      every: 2 rounds
      duration: &fading (every * ceil(stacks / removes)) rounds
    facts:
      to hit you: "{bonus} per stack"
    text: The bonus goes to **every attacker**.
    sections:
      Ends: &fades Remove {removes} stack every **{every}**, as the round ends.
    effects:
      Sight:
        sign: −10
        text: "per stack to tests involving **sight**."
        from: penalties
      Easy target:
        sign: "{bonus}"
        text: "per stack[^ours] for anyone **to hit you**."
        from: [to hit you, text]
    stacks:
      penalties: {sight: -10}
    rulings:
      - The attacker's bonus stacks, since only that of Deafened is said not to.
      - Count "every other round" with the round in which it is gained as the first.
    examples:
      - given: {stacks: 3}
        expect: {penalty: -30, to hit: 30, duration: 6, then: nothing}

  Broken:
    kind: condition
    icon: run-fast
    color: "#7d6608"
    values:
      removes: the condition  # or a number of stacks
      hiding: 1
      removed: (stacks if removes = "the condition" else min(stacks, removes)) if passed else 0
      left: stacks - removed
    text: Spend your **Move and Action** fleeing out of the enemy's sight.
    sections:
      Ends: A full round unseen removes **{hiding} stack**. If not engaged, you may test as each round ends.
    effects:
      Flight: {icon: run-fast, from: text}
      Panic:
        sign: −10
        text: per stack to **anything but fleeing**.
        from: penalties
    ends:
      text: >-
        If not engaged as a round ends, pass **Cool** (difficulty varies) to remove {removes}. A full round unseen
        removes {hiding} stack. Once clear, gain 1 [[Fatigued]].
      from: [test, then]
    test:
      skill: Cool
      difficulty: varies
      outcomes:
        Success: Remove **{removes}**.
        Failure: Remove none.
    stacks:
      penalties: {all: -10, fleeing: ±0}
      then: Fatigued
    rulings:
      - The words on where to run are garbled. You flee until you are out of the enemy's sight.
      - >-
        The Cool test removes "the" condition, and the odds take that to be every stack. The reference sheet of the
        game's Starter Set has it remove 1 + SL stacks instead.
    examples:
      - given: {stacks: 3, target: 40, roll: 40}
        expect: {penalty: -30, left: 0, then: Fatigued}
      - given: {stacks: 2, test: fleeing}
        expect: {penalty: 0}

  Deafened:
    kind: condition
    icon: ear-hearing-off
    color: "#1d5a8e"
    values:
      bonus: +10
      to hit: bonus
      removes: 1
      every: 2 rounds
      duration: *fading
    facts:
      to hit flank or rear: "{to hit} flat"
    text: The bonus is for close combat from your **flank or rear**. It does **not** grow with stacks.
    sections:
      Ends: *fades
    effects:
      Hearing:
        sign: −10
        text: per stack to tests involving **hearing**.
        from: penalties
      Easy target:
        sign: "{to hit}"
        text: "**to hit you** in melee from the flank or rear. This does not stack."
        from: [to hit flank or rear, text]
    stacks:
      penalties: {hearing: -10}
    rulings:
      - Count rounds as for Blinded.
    examples:
      - given: {stacks: 3, test: hearing}
        expect: {penalty: -30, to hit: 10, then: nothing}

  Entangled:
    kind: condition
    icon: entangled
    color: "#6b4a2b"
    values:
      removes: 1
      removed: *removed
      left: stacks - removed
    text: You **cannot Move**.
    sections:
      Grappling: It takes the penalty too.
      Ends: Spend your **Action** on a test against whatever holds you.
    effects:
      Held: {icon: map-marker-off, from: text}
      Hampered:
        sign: −10
        text: per stack to any action involving **movement**, Grappling too.
        from: [penalties, Grappling]
    ends:
      text: As your Action, win **Opposed Strength** against what holds you to remove {removes} + SL stacks.
      from: test
    test:
      skill: Opposed Strength
      by: opposed
      outcomes:
        Win: Remove **{removes} + SL** stacks.
        Lose: Remove none.
    stacks:
      penalties: {movement: -10}
    charts:
      Chance to win:
        down: {final skill: [20, 30, 40, 50]}
        across: {opposing SL: [-2, 0, 2]}
        show: chance(passed)
    rulings:
      - >-
        To win an opposed test you need more SL than the opponent, and the difference is your SL. The odds count a tie
        as a loss, and no roll as a sure pass or failure.
    examples:
      - given: {stacks: 3, final skill: 40, opposing SL: 1, roll: 25}
        expect: {outcome: Win, left: 1, then: nothing}
      - given: {stacks: 3, final skill: 40, opposing SL: 1, roll: 35}
        expect: {outcome: Lose, left: 3}

  Fatigued:
    kind: condition
    icon: exhausted
    color: "#66738a"
    text: The penalty counts **once per stack**.
    sections:
      Ends: With **rest**, a **spell**, a **divine effect**, or the cause's own remedy, such as dropping a heavy load.
    effects:
      Weary:
        sign: −10
        text: per stack to **all tests**.
        from: [penalties, text]
    stacks:
      penalties: {all: -10}
    examples:
      - given: {stacks: 3}
        expect: {penalty: -30, then: nothing}

  Poisoned:
    kind: condition
    icon: bottle-tonic-skull
    color: "#3f6b1e"
    inputs:
      TB: {range: 0-6, default: 3}
    values:
      loss: 1
      wounds: loss * stacks
      deadline: (TB) rounds
      removes: 1
      removed: *removed
      left: stacks - removed
    facts:
      Wound per stack: "−{loss}"
    text: |
      You may test as each round ends. **Heal** works as Endurance does. The poison sets the difficulty.

      **At 0 Wounds**, heal none while Poisoned. If [[Unconscious]], pass Endurance after[^ours] **{deadline}** or
      **die**.
    effects:
      Venom:
        text: "**Wound** per stack as a round ends."
        from: Wound per stack
      Sickness:
        sign: −10
        text: per stack to **all tests**.
        from: penalties
      Dying:
        icon: skull
        text: >-
          **At 0 Wounds** you cannot heal. If [[Unconscious]], pass Endurance after {deadline}[^ours] or **die**.
        from: text
    ends:
      text: >-
        Pass **Endurance** as a round ends, or **Heal**, to remove {removes} + SL stacks. The poison sets the
        difficulty. Once clear, gain 1 [[Fatigued]].
      from: [text, test, then]
    test:
      skill: Endurance
      difficulty: varies
      outcomes: *remove-by-SL
    stacks:
      penalties: {all: -10}
      then: Fatigued
    rulings:
      - The sentence on dying lacks a word. We read it as one test after TB rounds. See the rulebook, page 172.
    examples:
      - given: {stacks: 2, TB: 4}
        expect: {wounds: 2, penalty: -20, deadline: 4, then: Fatigued}

  Prone:
    kind: condition
    icon: prone
    color: "#14605e"
    values:
      bonus: +20
      crawl: half
    facts:
      to hit you in melee: "{bonus}"
    sections:
      Your Move: Either **stand up**, or **crawl** {crawl} your Movement in yards.
      At 0 Wounds: You can only crawl.
      Ends: When you stand up.
    effects:
      Crawling:
        icon: prone
        text: Your Move is to **stand up**, or **crawl** {crawl} your Movement in yards.
        from: Your Move
      Hampered:
        sign: −20
        text: to tests involving **movement**.
        from: penalties
      Easy target: {text: "**to hit you** in melee.", from: to hit you in melee}
      Spent: {icon: heart-off, text: "**At 0 Wounds**, you can only crawl.", from: At 0 Wounds}
    stacks:
      max: 1
      penalties: {movement: -20}
    examples:
      - expect: {penalty: -20, bonus: 20, then: nothing}

  Stunned:
    kind: condition
    icon: stunned
    color: "#62329a"
    values:
      advantage: +1
      move: half
      removes: 1
      removed: *removed
      left: stacks - removed
      fatigued: 1 if left = 0 else 0
    text: |
      **No Action**, and **{move}** your Move. You may defend, but not with Language (Magick).

      A foe who attacks you in melee gains **{advantage} Advantage** before rolling.
    sections:
      Ends: You may test as each round ends.
    effects:
      Reeling:
        icon: hand-back-left-off
        text: "**No Action**, and **{move} Move**. You may defend, but not with Language (Magick)."
        from: text
      Dazed:
        sign: −10
        text: per stack to **all tests**.
        from: penalties
      Easy target:
        sign: "{advantage}"
        text: "**Advantage** to melee attackers, before they roll."
        from: text
    ends:
      text: >-
        As a round ends, pass **Endurance** ({difficulty}) to remove {removes} + SL stacks. Once clear, gain
        1 [[Fatigued]].
      from: [test, then]
    test:
      skill: Endurance
      difficulty: Challenging
      outcomes: *remove-by-SL
    stacks:
      penalties: {all: -10}
      then: Fatigued
    charts:
      Chance to be rid of every stack in one test:
        down: {final skill: [20, 30, 40, 50]}
        across: {stacks: 1-4}
        show: chance(left = 0)
        note: The same holds for Ablaze, Bleeding and Poisoned when the test is Challenging.
    examples:
      - {given: {stacks: 3, target: 35, roll: 36}, expect: {left: 3, fatigued: 0}}
      - {given: {stacks: 3, target: 35, roll: 35}, expect: {left: 2, fatigued: 0}}
      - {given: {stacks: 3, target: 35, roll: 21}, expect: {left: 1, fatigued: 0}}
      - {given: {stacks: 3, target: 35, roll: 12}, expect: {left: 0, fatigued: 1, then: Fatigued}}

  Surprised:
    kind: condition
    icon: alert-decagram
    color: "#a3246b"
    values:
      bonus: +20
    facts:
      to hit you in melee: "{bonus}"
    text: |
      You have **no Action** and **no Move**.

      You **cannot defend** in opposed tests.
    sections:
      Ends: When the first round ends, or once anyone has tried to attack you.
    effects:
      Frozen: {icon: hand-back-left-off, text: "**No Action** and **no Move**.", from: text}
      Unguarded: {icon: shield-off, text: You **cannot defend** in opposed tests., from: text}
      Easy target: {text: "**to hit you** in melee.", from: to hit you in melee}
    stacks:
      max: 1
    rulings:
      - The wording could allow one of Action and Move. You have neither.
    examples:
      - expect: {bonus: 20, then: nothing}

  Unconscious:
    kind: condition
    icon: unconscious
    color: "#26306b"
    footnotes: {core: "Our summary of the core game, as is “does not stack”"}
    text: You **cannot act**, and notice nothing.[^core]
    sections:
      Attacks on you: >-
        Melee and point-blank attacks **hit** where they like, with the best SL and a **Critical Wound**, or kill if the
        GM prefers.[^core]
      Ends: It depends on the cause. Until that is gone, Resolve wakes you only until the round ends.[^core]
    effects:
      Senseless: {icon: hand-back-left-off, from: text}
      Helpless: {icon: sword, from: Attacks on you}
    ends:
      text: >-
        When its cause is gone; until then, Resolve wakes you for that round only.[^core] On waking, gain 1 [[Prone]]
        and 1 [[Fatigued]].
      from: then
    stacks:
      max: 1
      then: [Prone, Fatigued]
    rulings:
      - >-
        The source gives only what follows waking. The rest, and that it does not stack, is from two matching copies of
        the rulebook's text in public programs. On waking, see the rulebook, page 172.
    examples:
      - expect:
          then: Prone, Fatigued
