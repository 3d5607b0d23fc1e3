rules:
  Healing Summary:
    kind: healing
    icon: clipboard-pulse
    subtitle: House rules
    sheet only: all
    text: |
      - After a **full night's rest**, heal as many wounds as {Natural Healing.toughness}. Then make
        [[Natural Healing|one Resilience check]] to heal more.
      - **Long-term care** only changes the dice for that check.
      - **Without magic**, you can be cured of only {Natural Healing.cures} critical wound(s) or
        {Natural Healing.cures} symptom(s) a day.
      - After a fight, you get [[Immediate Care]] once, with no roll.
      - [[Magical Healing]] is limited. Each day, only {Magical Healing.limit} use(s) of each spell, blessing or kind of
        draught can heal you.
    gm: Choose these rules or the [[Official Erratum]].
    rulings:
      - >-
        Their author had not tested these rules at length, and called them needless on finding the
        [[Official Erratum]]. It is in the Player's Guide, and not in the online FAQ.

  Official Erratum:
    kind: healing
    icon: book-check
    subtitle: Healing · Player's Guide, p. 89
    values:
      limit: 1
    effects:
      Once:
        icon: weather-sunset-up
        text: Each day, only **{limit} use(s)** of each healing action can heal you.
      Examples: {icon: medical-bag, text: This limit includes **First Aid** and blessings such as **Soothing Touch**.}
      Choose:
        icon: call-split
        text: Use **either** this rule **or** the house rules for healing, but not both.[^ours]

  Natural Healing:
    kind: healing
    icon: bed
    subtitle: House rule · with long-term care
    inputs:
      toughness: {range: 1-7, default: 3, label: your Toughness, stat: Toughness}
      carer: [no, yes]
      first aid: {range: 0-3, default: 0, label: First Aid}
      medicine: {range: 0-3, default: 0, label: Medicine}
      # That of the critical wound or symptom to cure; 0 if you have none.
      severity: {range: 0-5, default: 0, label: Severity}
      comet as: [nothing, success, boon]
      star as: [nothing, bane]
      wounds left: {range: 1-20, default: 12, label: Wounds}
    values:
      rest: toughness
      base: 1
      ailing: +1
      care: +1
      per first aid: +1
      per medicine: +1
      doctor: -1
      per boon: 1
      cures: 1
      wounds: rest + per boon * boon
      # With nothing to cure, a carer who has Medicine counts every success as a boon.
      wounds in all: wounds + (per boon * success if medicine and not severity else 0)
    text: |
      After a full night's rest, heal as many normal wounds as **{rest}**. Then check **Resilience**, usually
      against {base} {challenge die}.

      | What changes the check | Dice |
      |---|--:|
      | You have a critical or a disease | {ailing} {challenge die} |
      | Someone cares for you | {care} {fortune die} |
      | Each rank of the carer's First Aid | {per first aid} {fortune die} |
      | Each rank of the carer's Medicine | {per medicine} {expertise die} |
      | The carer has any Medicine | {doctor} {challenge die} |
    sections:
      Results: |
        If you pass, reduce **{cures} critical wound(s)** to normal, or end **{cures} symptom(s)**. You need as many
        {success} as its severity.

        Each {boon} heals **{per boon} wound**. If the carer has Medicine, you may count any {success} as {boon}.
    pool:
      dice:
        characteristic die: toughness
        # Anyone with training is a carer.
        fortune die: (care if carer or first aid or medicine else 0) + per first aid * first aid
        expertise die: per medicine * medicine
        challenge die: max(0, base + (ailing if severity else 0) + (doctor if medicine else 0))
      count:
        comet: comet as
        chaos star: star as
      results:
        Passes: success >= 1
        Cured: severity > 0 and success >= severity
    course:
      each: night
      next: {wounds left: "max(0, wounds left - wounds in all)"}
      ends:
        Wounds healed: {when: severity = 0 and wounds left = 0}
        Critical cleared: {when: severity > 0 and success >= severity}
      # It is here for the odds, and prints nothing. With a severe critical, it may never end.
      text: ""
      until: ""
    charts:
      Chance that 12 wounds have healed:
        plot: Wounds healed
        rows: &lines
          Alone: {carer: no}
          First Aid 2: {first aid: 2}
          Medicine 1: {medicine: 1}
          Medicine 2: {medicine: 2}
        given: {wounds left: 12, toughness: 3, severity: 0, comet as: boon, star as: bane}
        note: >-
          Each line is for your carer's skill. You have Toughness {toughness}, and no critical or disease. You rest
          every night, and get no other healing. Each {comet} counts as {boon}, and each {chaos star} as {bane}. With
          Medicine, each {success} counts as {boon} too.
      Average nights to heal:
        rows: &carers
          Alone: {carer: no}
          Any carer: {carer: yes}
          First Aid 1: {first aid: 1}
          First Aid 2: {first aid: 2}
          Medicine 1: {medicine: 1}
          Medicine 2: {medicine: 2}
        across: {wounds left: [4, 8, 12, 16]}
        show: mean length
        given: {toughness: 3, severity: 0, comet as: boon, star as: bane}
        note: >-
          You have Toughness {toughness}. The plot's other assumptions hold here too. First subtract the wounds that
          Immediate Care heals.
      Chance that a critical of severity 2 has cleared:
        plot: Critical cleared
        rows: *lines
        rounds: 14
        given: {severity: 2, toughness: 3, comet as: success}
        note: >-
          You have Toughness {toughness} and a critical. You rest every night, and get no magic. Each {comet} counts
          as {success}. A cleared critical becomes a normal wound.
      Average nights to clear a critical:
        rows: *carers
        across: {severity: [1, 2, 3]}
        show: mean length
        given: {toughness: 3, comet as: success}
        note: You have Toughness {toughness}. The plot's other assumptions hold here too.
      Chance to cure a critical or symptom:
        rows: &care
          Alone: {carer: no}
          Any carer: {carer: yes}
          First Aid 1: {first aid: 1}
          First Aid 2: {first aid: 2}
          Medicine 1: {medicine: 1}
          Medicine 2: {medicine: 2}
          Both at 1: {first aid: 1, medicine: 1}
          Both at 3: {first aid: 3, medicine: 3}
        across: {severity: 1-4}
        show: chance(success >= severity)
        given: {toughness: 3, comet as: success}
        note: >-
          “Both” means First Aid and Medicine. These odds are for one night at Toughness {toughness}, with each
          {comet} spent as {success}.
      Mean wounds healed in a night:
        rows: *care
        across: {toughness: 3-5}
        show: mean(wounds)
        given: {comet as: boon, star as: bane}
        note: >-
          The patient has no critical or disease. Each {comet} counts as {boon}, and each {chaos star} as {bane}.
          Successes are not turned into boons.
    omit: Mean wounds healed in a night  # it prints only for a house rule that changes it
    rulings:
      - The limit is given twice as one symptom a day, and once as one disease. It is one symptom.
      - The odds use Toughness in characteristic dice, with no Resilience training or stance.
      - A critical and a disease together add just the one die. The danger is that only one is cured each day.
      - Count symbols after cancelling. Boons heal even if the check fails.
    examples:
      - given: {toughness: 3}
        expect: {characteristic die: 3, fortune die: 0, expertise die: 0, challenge die: 1, mean(wounds): 459/128}
        odds: {Passes: 19/32}
      - given: {toughness: 4, severity: 2, carer: yes, first aid: 2, medicine: 1}
        expect: {characteristic die: 4, fortune die: 3, expertise die: 1, challenge die: 1}
        odds: {Cured: 105529/139968}
      - given: {toughness: 3, carer: yes, medicine: 2}
        expect: {characteristic die: 3, fortune die: 1, expertise die: 2, challenge die: 0}
      - {given: {wounds left: 12, toughness: 3, severity: 0, comet as: boon, star as: bane}, expect: {mean length: 3.80}}
      - {given: {wounds left: 12, medicine: 1, comet as: boon, star as: bane}, expect: {mean length: 2.096}}
      - {given: {severity: 2, toughness: 3, comet as: success}, expect: {mean length: 6.4}}
      - {given: {toughness: 3, medicine: 2, severity: 3}, odds: {Cured: 34%}}
      - {given: {toughness: 3, medicine: 2, severity: 3, comet as: success}, odds: {Cured: 44%}}

  Immediate Care:
    kind: healing
    icon: bandage
    subtitle: House rule · First Aid, no roll
    inputs:
      first aid: {range: 0-3, default: 1, label: First Aid}
      wounds: {range: 0-20, default: 3, label: Wounds}
    values:
      per rank: 1
      patients: 1
      healed: min(per rank * first aid, wounds)
    effects:
      Heal:
        icon: heart-plus
        text: >-
          Heal **{per rank} normal wound(s)** per rank of First Aid. Only wounds from **this fight** can heal.
    sections:
      After each fight: >-
        Everyone heals once, using the best First Aid rank on your side. Later care counts as [[Natural Healing]].
      Each Rally step: >-
        Anyone trained in First Aid may heal **{patients} patient(s)**, using the healer's own rank.[^ours]
      Splints & Bandages: This action card ignores the limits above. It recharges when the encounter ends.
    rulings:
      - >-
        Care in a Rally step works "as above". We use the healer's own ranks. It adds to the care after the fight, up to
        the wounds taken in that fight.
      - >-
        Use the game's own Splints & Bandages card. A healer may use it in a fight and again after it, at the price of
        going without in the next.
    examples:
      - {given: {first aid: 2, wounds: 0}, expect: {healed: 0}}
      - {given: {first aid: 2, wounds: 1}, expect: {healed: 1}}
      - {given: {first aid: 2, wounds: 5}, expect: {healed: 2}}

  Magical Healing:
    kind: healing
    icon: creation
    subtitle: House rule
    values:
      limit: 1
      cures: 1
    effects:
      Once:
        icon: heart-plus
        text: Each day, only **{limit} use(s)** of each spell, blessing or kind of draught can heal you.
    sections:
      Healing Draughts: If you roll no {success} for a draught,[^ours] you may try another that day.
      Spells and blessings: >-
        A casting is a single use, even if it heals twice. Extra castings **do not heal**, but their other effects
        work. Each spell or blessing can cure you of only **{cures} critical wound(s)** or **{cures} disease(s)** a day.
      If nobody remembers: If you are not sure that something healed you today, assume that it did not.
    rulings:
      - Another draught is allowed after "all blanks", and also until you roll a success. We take the second.
      - Use the game's own dice for a draught.

  Fatigue and Stress:
    kind: healing
    icon: head-heart
    inputs:
      toughness: {range: 1-7, default: 3, label: your Toughness, stat: Toughness}
      willpower: {range: 1-7, default: 3, label: your Willpower, stat: Willpower}
    values:
      fatigue: toughness
      stress: willpower
    effects:
      Body: {icon: arm-flex, text: "When you recover, remove **fatigue** equal to **{fatigue}**."}
      Mind: {icon: brain, text: "Also remove **stress** equal to **{stress}**."}
    sections:
      When: You recover after each **major encounter**, and again after a **full night's rest**.
      No daily limit: A spell can remove fatigue or stress any number of times, even if it has already healed you today.
    examples:
      - given: {toughness: 4, willpower: 2}
        expect: {fatigue: 4, stress: 2}
