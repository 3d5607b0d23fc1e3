# An empty `tracker` gives plain boxes, on which a token counts the stacks.
# A test has `stat: false` where someone else makes it, or where the condition itself lowers the skill.
rules:
  Ablaze:
    kind: condition
    icon: fire
    color: "#b04a0c"
    inputs:
      TB: {range: 0-10, default: 3, stat: Toughness Bonus}
      armour: {range: 0-5, default: 0, label: AP, stat: AP}
      wounds lost: {range: 0-0, default: 0}
    values:
      flames: 1d10
      extra: +1
      least: 1
      damage: flames + extra * (stacks - 1)
      wounds: max(least, damage - TB - armour)
      removes: 1
      removed: &removed min(stacks, removes + max(0, SL)) if passed else 0
      left: stacks - removed
    effects:
      Burning: At the end of each round, roll **{flames}** for damage.
      Spreading: Add **{extra}** for each stack after the first.
      Wounds:
        icon: heart-broken
        text: >-
          Subtract your Toughness Bonus (TB) and armour (AP) from the total.[^ours] **Lose that many Wounds**,
          but at least {least}.
    ends: Pass an **{test skill}** test (difficulty {test difficulty}) to remove {removes} stack, plus one per SL.
    test: {skill: Athletics, difficulty: varies}
    course:
      each: round
      next: {stacks: left, wounds lost: wounds lost + wounds}
      ends:
        Out: {when: stacks <= 0}
      text: ""
      until: ""
    stacks:
      tracker: Roll {damage}
      boxes: 3
    charts:
      Chance that the fire is out:
        plot: Out
        rows:
          1 stack: {stacks: 1}
          3 stacks: {stacks: 3}
          5 stacks: {stacks: 5}
        given: {final skill: 40, difficulty: Challenging, TB: 3, armour: 0}
        columns:
          Average Wounds lost: &cost mean(last wounds lost) if chance(ending = "Out") = 100 else "no limit"
        note: >-
          You have Athletics {final skill}, TB {TB} and no armour. Each round you first burn, and then make one
          Challenging test. Nobody helps you, and you keep testing even at 0 Wounds.
      Average Wounds lost before the fire is out:
        down: {stacks: [1, 2, 3, 4]}
        across: {final skill: [30, 40, 50, 60]}
        show: *cost
        given: {difficulty: Challenging, TB: 3, armour: 0}
        note: You have TB {TB}. Apart from the skill, the plot's assumptions hold here too.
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
      - given: {stacks: 1, final skill: 40, TB: 3}
        expect: {mean length: 5/2, mean(last wounds lost): 31/4}
      - given: {stacks: 3, final skill: 40, TB: 3}
        expect: {mean length: 3.189, mean(last wounds lost): 13.68}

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
    effects:
      Blood loss: &lose-wounds
        icon: heart-broken
        text: At the end of each round, lose **{loss} Wound** per stack.
      Dying:
        icon: skull
        text: >-
          At 0 Wounds, you fall [[Unconscious]] and cannot wake while you bleed. Each {course each},[^ours] you
          have a **{risk}** chance per stack to **die**.
    ends: >-
      A successful **{test skill}** test (difficulty {test difficulty}) removes {removes} stack, plus one per SL. Spells
      and prayers remove {per wound} stack per Wound healed. When no stacks remain, gain a {then} stack.
    test: {skill: Heal, difficulty: varies, stat: false}
    course:
      each: round at 0 Wounds
      chance: 100 - death
      ends:
        Dead if left: {failures: 1, text: ""}
    stacks:
      penalties:
        infection:
          penalty: -10
          text: Take **{penalty}** per stack on tests to resist Festering Wounds, Minor Infection and Blood Rot.
      tracker: "{wounds} Wound"
      boxes: 4
      then: Fatigued
    charts:
      Chance to be dead, by rounds at 0 Wounds:
        down: {stacks: 1-5}
        across: {within: [1, 2, 3, 5]}
        show: chance(ending = "Dead if left")
        note: These odds assume that nobody helps you.
    rulings:
      - Death is rolled at the end of each round, as on fan-made cards. The chance stops at 100%.
      - You gain one Fatigued stack when the bleeding ends, and another when you wake.
    examples:
      - given: {stacks: 3}
        expect: {wounds: 3, death: 30%, then: Fatigued}
      - {given: {stacks: 3, within: 1}, odds: {Dead if left: 3/10}}
      - {given: {stacks: 3, within: 3}, odds: {Dead if left: 657/1000}}
      - {given: {stacks: 11, within: 1}, expect: {death: 100%}, odds: {Dead if left: 1}}

  # Bleeding's own course starts at 0 Wounds, and has no healer.
  Bleeding Out:
    kind: odds
    icon: water
    color: "#9b1b22"
    subtitle: With and without a healer
    sheet only: all
    inputs:
      stacks: {range: 1-6, default: 3}
      wounds left: {range: 0-15, default: 6, label: Wounds}
      healer: [yes, no]
      final skill: {range: 5-80, default: 40, label: Heal, stat: false}
    course:
      each: round
      next:
        wounds left: max(0, wounds left - {Bleeding.wounds})
        stacks: "{Bleeding.left} if healer else stacks"
      ends:
        Dead: {when: "wounds left = 0 and d100 <= {Bleeding.death}"}
        Stopped: {when: stacks <= 0}
      text: ""
      until: ""
    charts:
      Chance that you have bled to death:
        plot: Dead
        rows:
          No healer: {healer: no}
          Heal 30: {healer: yes, final skill: 30}
          Heal 50: {healer: yes, final skill: 50}
          Heal 70: {healer: yes, final skill: 70}
        given: {stacks: 3, wounds left: 6}
        summary: false
        columns:
          You die: chance(ending = "Dead")
          It stops: chance(ending = "Stopped")
          Average rounds: mean length
        note: >-
          You start with {stacks} stacks of [[Bleeding]] and {wounds left} Wounds left. Each round you first bleed, and
          roll for death if you are now at 0 Wounds. Then the healer makes one Challenging test. Nobody uses magic.
    examples:
      - {given: {stacks: 3, wounds left: 6, healer: no}, expect: {mean length: 13/3}, odds: {Dead: 1}}
      - {given: {stacks: 3, wounds left: 6, healer: yes, final skill: 50}, odds: {Dead: 24.86%}}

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
    effects:
      Sight: Take **{penalty for sight}** per stack on tests that involve **sight**.
      Easy target: Enemies get **{bonus}** per stack[^ours] to hit you.
    ends: &fades Remove {removes} stack every **{every}**, at the end of the round.
    stacks:
      penalties: {sight: -10}
      tracker: ""
    rulings:
      - The attacker's bonus grows with each stack. The source forbids that only for Deafened.
      - When you count the rounds, the first is the one in which you were blinded.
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
    effects:
      Flight:
        icon: shoe-print
        text: You must use your Move and Action to **run away**, until no enemy can see you.[^ours]
    ends: >-
      If you are not engaged when a round ends, you may test **{test skill}** (difficulty {test difficulty}). Success
      removes {removes}, however many stacks you have.[^ours] If no enemy sees you for a full round, remove
      {hiding} stack. When no stacks remain, gain a {then} stack.
    test: {skill: Cool, difficulty: varies, stat: false}
    stacks:
      penalties:
        all:
          penalty: -10
          text: Take **{penalty}** per stack on all tests, except those to run away.
        fleeing: {penalty: ±0, text: ""}
      tracker: ""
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
    effects:
      Hearing: Take **{penalty for hearing}** per stack on tests that involve **hearing**.
      Easy target: >-
        Enemies in melee get **{to hit}** to hit you from the **flank or rear**. More stacks do not raise this bonus.
    ends: *fades
    stacks:
      penalties: {hearing: -10}
      tracker: ""
    rulings:
      - Count the rounds in the same way as for Blinded.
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
    effects:
      Held: {icon: map-marker-off, text: You **cannot use your Move**.}
    ends: >-
      Use your Action for an **{test skill}** test against whatever holds you. If you win, remove {removes} stack,
      plus one per SL.
    test: {skill: Opposed Strength, by: opposed, label: ""}
    stacks:
      penalties:
        movement:
          penalty: -10
          text: Take **{penalty}** per stack on actions that involve **movement**, including Grappling.
      tracker: ""
    charts:
      Chance to win:
        down: {final skill: [20, 30, 40, 50]}
        across: {opposing SL: [-2, 0, 2]}
        show: chance(passed)
    rulings:
      - >-
        To win an opposed test you need more SL than the opponent, and the difference is your SL. The odds count a tie
        as a loss, and ignore the rolls that always pass or fail.
    examples:
      - given: {stacks: 3, final skill: 40, opposing SL: 1, roll: 25}
        expect: {outcome: Win, left: 1, then: nothing}
      - given: {stacks: 3, final skill: 40, opposing SL: 1, roll: 35}
        expect: {outcome: Lose, left: 3}

  Fatigued:
    kind: condition
    icon: exhausted
    color: "#66738a"
    ends: >-
      **Rest**, a **spell** or a **divine effect** can remove a stack. Sometimes it is enough to remove the cause, such
      as a heavy load.
    stacks:
      penalties:
        all: &all-tests
          penalty: -10
          text: Take **{penalty}** per stack on **all tests**.
      tracker: ""
    examples:
      - given: {stacks: 3}
        expect: {penalty: -30, then: nothing}

  Poisoned:
    kind: condition
    icon: bottle-tonic-skull
    color: "#3f6b1e"
    inputs:
      TB: {range: 0-10, default: 3, stat: Toughness Bonus}
    values:
      loss: 1
      wounds: loss * stacks
      deadline: (TB) rounds
      removes: 1
      removed: *removed
      left: stacks - removed
    effects:
      Venom: *lose-wounds
      Dying:
        icon: skull
        text: >-
          At 0 Wounds, you **cannot regain Wounds**. If you fall [[Unconscious]], you **die** after {deadline}[^ours]
          (TB is your Toughness Bonus), unless you pass an {test skill} test.
    ends: >-
      You may test **{test skill}** after each round (difficulty {test difficulty}: see the poison). Passing this or a
      **Heal** test removes {removes} stack, plus one per SL. When no stacks remain, gain a {then} stack.
    test: {skill: Endurance, difficulty: varies, stat: false}
    stacks:
      penalties: {all: *all-tests}
      tracker: ""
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
    inputs:
      M: {range: 1-10, label: Movement, stat: Movement}
    values:
      bonus: +20
      crawl: half
    effects:
      Crawling:
        icon: shoe-print
        text: You can use your Move only to **stand up**, or to **crawl** {crawl} your {M} in yards.
      Spent: {icon: heart-off, text: "At **0 Wounds**, you cannot stand up. You can only crawl."}
      Hampered: Take **{penalty for movement}** on tests that involve **movement**.
      Easy target: &easy-target Enemies get **{bonus}** to hit you in melee.
    ends: You stop being Prone as soon as you **stand up**.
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
    effects:
      Reeling: >-
        You get **no Action**, and can move only **{move} as far**. You can defend yourself, but not with Language
        (Magick).
      Easy target: >-
        An enemy gains **{advantage} Advantage** before attacking you in melee, however many stacks you have.
    ends: >-
      At the end of each round, you may test **{test skill}** ({difficulty}). Success removes {removes} stack, plus one
      per SL. When no stacks remain, gain a {then} stack.
    test: {skill: Endurance, difficulty: Challenging, stat: false}
    stacks:
      penalties: {all: *all-tests}
      tracker: ""
      then: Fatigued
    charts:
      Chance to be rid of every stack in one test:
        down: {final skill: [20, 30, 40, 50]}
        across: {stacks: 1-4}
        show: chance(left = 0)
        note: The same holds for Ablaze, Bleeding and Poisoned at the same difficulty.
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
    effects:
      Frozen: {icon: hand-back-left-off, text: "On your turn, you get **no Action** and **no Move**.[^ours]"}
      Unguarded: You **cannot defend** yourself in opposed tests.
      Easy target: *easy-target
    ends: You recover after the **first round**, or as soon as someone has tried to **attack you**.
    stacks:
      max: 1
    rulings:
      - The source could mean that you keep either your Action or your Move. We say that you lose both.
    examples:
      - expect: {bonus: 20, then: nothing}

  Unconscious:
    kind: condition
    icon: unconscious
    color: "#26306b"
    effects:
      Senseless: You **cannot act**, and you notice nothing.[^core]
      Helpless:
        icon: sword
        text: >-
          Melee and point-blank attacks **always hit** you, with the best possible SL. The attacker picks the location
          and causes a **Critical Wound**. The GM may let the attack kill you.[^core]
      Once: {icon: layers-off, text: "You can have only {stacks max} stack of this condition.[^core]"}
    ends: >-
      You wake when the cause is gone. Spending Resolve wakes you sooner, but only until the round ends.[^core] When you
      wake, gain the {then} conditions.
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
