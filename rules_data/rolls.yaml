# The answers to "How does your game roll?". A pack names one, as in "rolls: d20", and lays its own ladder and testing
# over it. All share the outcomes Success and Failure and the names of their steps, so that a pack can change its answer.
# The ladder of d20 is that of the SRD 5.1 (see CREDITS.md). Every other name and figure is ours.
d20:
  title: d20 against a DC
  about: Roll a d20, add a modifier, and reach a number such as DC 12.
  ladder: {Very easy: 5, Easy: 10, Medium: 15, Hard: 20, Very hard: 25, Nearly impossible: 30}
  testing:
    check:
      inputs:
        modifier: {range: -5-30, default: 4}
      roll: d20 + modifier
      difficulty: DC {number}
      outcomes:
        Success: {when: roll >= difficulty, passes: true}
        Failure:

d100:
  title: d100 under a skill
  about: Roll your skill or less. A hard test is at −20%.
  ladder: {Very easy: +40%, Easy: +20%, Medium: +0%, Hard: -20%, Very hard: -40%}
  testing:
    test:
      inputs:
        skill: {range: 1-100, default: 50}
      roll: d100
      target: skill + difficulty
      difficulty: "{number}%"
      outcomes:
        Success: {when: roll <= target, passes: true}
        Failure:

2d6:
  title: 2d6 with bands
  about: Roll 2d6 and add a stat. 10 or more is a success, and 7 to 9 a partial one.
  ladder: {Very easy: +2, Easy: +1, Medium: +0, Hard: -1, Very hard: -2, Nearly impossible: -3}
  testing:
    test:
      inputs:
        stat: {range: -3-4, default: 0}
      roll: 2d6 + stat + difficulty
      outcomes:
        Success: {when: roll >= 10, passes: true}
        Partial success: {when: roll >= 7, passes: true, like: Success}
        Failure:

pool:
  title: A pool of successes
  about: Roll several d6. Each 5 or 6 is a success, and a hard test needs three.
  ladder: {Easy: 1, Medium: 2, Hard: 3, Very hard: 4, Nearly impossible: 5}
  testing:
    test:
      inputs:
        skill: {range: 1-12, default: 5, label: skill point}
      roll: count((skill)d6 >= 5)
      difficulty: "{number} success(es)"
      outcomes:
        Success: {when: roll >= difficulty, passes: true}
        Failure:

any:
  title: No matter
  about: Cards name no dice, and a difficulty prints as you type it.
  testing:
    test:
      inputs:
        chance: {range: 1-99, stat: false}  # a skill in an unknown game is no percentage
      roll: d100
      label: ""
      difficulty: "{words}"
      outcomes:
        Success: {when: roll <= chance, passes: true, label: ""}
        Failure: {label: ""}
