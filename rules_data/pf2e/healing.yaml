rules:
  Treat Wounds:
    kind: healing
    icon: medical-bag
    subtitle: &trained Trained in Medicine
    inputs:
      rank: {choices: [Trained, Expert, Master, Legendary], stat: Medicine rank}
      lost: {range: 1-60, default: 40, label: HP lost}
      maximum: {choices: [60], label: maximum HP}  # no one can lose more
      stays: {choices: ["yes", "no"], label: stays the whole hour}
    values: {time: 10 minutes, healed: 0, harm: 0}
    effects:
      Check:
        icon: medical-bag
        text: Spend **{time}** with a healer's toolkit. Roll {test skill} at the DC of your rank, or of a lower rank.
      Success:
        icon: heart-plus
        text: Any success heals the HP below and ends [[Wounded]]. A critical failure deals
          **{harm for Critical Failure}** damage.
    ends:
      heading: Time
      text: A patient can be treated once each {course each}. If you succeed, go on for the whole {course each} to
        **double** the HP.
    table:
      by: rank
      columns: [DC, success, critical success]
      odds: false
      rows:
        Trained: [15, 2d8, 4d8]
        Expert: [20, 2d8+10, 4d8+10]
        Master: [30, 2d8+30, 4d8+30]
        Legendary: [40, 2d8+50, 4d8+50]
    test:
      skill: Medicine
      difficulty: DC
      outcomes:
        Critical Success: {values: {healed: critical success}}
        Success: {values: {healed: success}}
        Critical Failure: {values: {harm: 1d8}}
    course:
      each: hour
      next:
        lost: {to: "min(maximum, lost - healed * (1 + stays) + harm)", text: ""}
      ends:
        Healed: {when: lost <= 0, text: ""}
      until: ""  # a healer who can't reach the DC gives up
    charts:
      Chance that 40 HP are healed:
        plot: Healed
        given: {lost: 40, stays: "yes"}
        rows:
          Trained +5: {modifier: 5}
          Trained +9: {modifier: 9}
          Expert +13: {modifier: 13, rank: Expert}
        note: The healer has this Medicine modifier, uses the DC of this rank, and stays the whole hour. The patient's
          maximum is 60 HP.
    examples:
      - {given: {modifier: 7}, odds: {Critical Success: 3/20, Success: 1/2, Critical Failure: 1/20}}

  Administer First Aid:
    kind: healing
    icon: bandage
    beside name: "{two actions}"
    inputs:
      dying: {range: 1-3, default: 1, label: dying value}
    values: {harder: 5, worse: 1}
    test:
      skill: Medicine
      difficulty: "{Dying.base dc} + harder + dying"
      icon: medical-bag
      text: Use a healer's toolkit on a [[Dying]] creature next to you. Roll {test skill} against **DC {difficulty}**,
        which is its recovery DC + {harder}.
      outcomes:
        Success: It stops dying, but stays [[Unconscious]].
        Critical Failure: Add {worse} to its dying value.
    ends: {heading: Or, text: "You can [[Stop Bleeding]] instead."}
    examples:
      - {given: {dying: 2, modifier: 7}, odds: {passed: 11/20}}

  Stop Bleeding:
    kind: healing
    icon: water-off
    subtitle: Administer First Aid
    beside name: "{two actions}"
    inputs:
      dc: {choices: [15, 20, 30, 40], label: DC}
    test:
      skill: Medicine
      difficulty: dc
      icon: medical-bag
      text: Use a healer's toolkit on a bleeding creature next to you. Roll {test skill} against the {difficulty} of
        what caused the bleeding.
      outcomes:
        Success: It rolls an extra **DC {Persistent Damage.helped dc}** flat check to end that [[Persistent Damage]].
        Critical Failure: It takes its bleed damage at once.

  Treat Poison:
    kind: healing
    icon: bottle-tonic-plus
    subtitle: *trained
    beside name: "{one action}"
    inputs:
      dc: {choices: [15, 20, 30, 40], label: DC}
    values: {bonus: 0}
    effects:
      Check:
        icon: medical-bag
        text: With a healer's toolkit, roll {test skill} against the poison's {difficulty}.
      Limit:
        icon: timer-sand
        text: You can't try again until the patient's **next save** against it.
    test:
      skill: Medicine
      difficulty: dc
      outcomes:
        Critical Success: {text: "The save has a **{bonus}** circumstance bonus.", values: {bonus: +4}}
        Success: {text: "The bonus is **{bonus}**.", values: {bonus: +2}}
        Critical Failure: {text: "The save has a **{bonus}** circumstance penalty.", values: {bonus: -2}}

  Treat Disease:
    like: Treat Poison
    icon: mortar-pestle-plus
    remove: [beside name]
    values: {time: 8 hours}
    effects:
      Check:
        text: Spend **{time}** with a healer's toolkit. Then roll {test skill} against the disease's {difficulty}.

  Rest:
    kind: healing
    icon: bed
    inputs:
      level: {range: 1-20, default: 3, label: your level, stat: level}
      con modifier: {range: -5-7, default: 2, label: your Constitution modifier, stat: Constitution modifier}
    values:
      length: 8 hours
      once in: 24 hours
      awake: 16 hours
      least: 1
      healed: max(least, con modifier) * level
    effects:
      Length: {icon: sleep, text: "Sleep for **{length}**, at most once in {once in}."}
      Healing:
        icon: heart-plus
        text: You **regain** a number of HP equal to {healed}.
      Conditions:
        icon: trending-down
        text: You stop being [[Fatigued]]. [[Doomed]] drops by {Doomed.relief}, and [[Drained]] by {Drained.relief}.
      Armor: {icon: shield, text: "Sleeping **in armor**, or over {awake} with no rest, makes you fatigued."}
      Downtime: {icon: calendar, text: A whole **day and night** of rest heals twice the HP.}
    examples:
      - {given: {level: 5, con modifier: 3}, expect: {healed: 15}}
      - {given: {level: 5, con modifier: -1}, expect: {healed: 5}}
