rules:
  Healing Summary:
    kind: healing
    icon: clipboard-pulse
    subtitle: House rules
    sheet only: all
    text: |
      - **Each full night:** heal your Toughness in wounds, and [[Natural Healing|check once]] for more.
      - **Long-term care** only adds dice to that check.
      - **Without magic,** cure {Natural Healing.cures} critical wound or symptom a day at most.
      - **After a fight:** [[Immediate Care]], once, with no roll.
      - **[[Magical Healing]]:** {Magical Healing.limit} healing a day from each spell, blessing or kind of draught.
    gm: Choose these rules or the [[Official Erratum]].
    rulings:
      - >-
        Their author had not tested these rules at length, and called them needless on finding the
        [[Official Erratum]]. It is in the Player's Guide, and not in the online FAQ.

  Official Erratum:
    kind: healing
    icon: book-check
    subtitle: Player's Guide, page 89
    values:
      limit: 1
    facts:
      of each healing action, per patient: "{limit} use a day"
    text: That includes **First Aid** and blessings such as **Soothing Touch**.
    sections:
      Where to find it: ""  # kept for the house rules that set it
    effects:
      Once:
        sign: "{limit}×"
        text: "**a day** per patient, for each healing action."
        from: ["of each healing action, per patient"]
      Examples: {icon: medical-bag, from: text}
    ends:
      heading: Choose
      text: Use this **or** the house rules for healing, never both.
    sheet only: Where to find it

  Natural Healing:
    kind: healing
    icon: bed
    subtitle: House rule · with long-term care
    inputs:
      toughness: {range: 1-7, default: 3, label: Toughness}
      carer: [no, yes]
      first aid: {range: 0-3, default: 0, label: First Aid}
      medicine: {range: 0-3, default: 0, label: Medicine}
      # That of the critical wound or symptom to cure; 0 if you have none.
      severity: {range: 0-5, default: 0, label: Severity}
      comet as: [nothing, success, boon]
      star as: [nothing, bane]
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
    text: |
      A full night's rest heals normal wounds equal to **{rest}**. Check **Resilience**, usually against
      {base} {challenge die}.

      | For | Dice |
      |---|--:|
      | Any critical or disease | {ailing} {challenge die} |
      | Someone else's care | {care} {fortune die} |
      | Their First Aid, per rank | {per first aid} {fortune die} |
      | Their Medicine, per rank | {per medicine} {expertise die} |
      | Their Medicine, if any | {doctor} {challenge die} |
    sections:
      Results: |
        {success} Make **{cures} critical** a normal wound, or end **{cures} symptom**, of severity up to your
        successes.\
        {boon} Each heals **{per boon} wound**. With Medicine, any {success} may be {boon}.
    ends: {heading: Results, from: Results}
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
    charts:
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
        note: In one night, at Toughness {toughness}, with each {comet} spent as {success}.
      Mean wounds healed in a night:
        rows: *care
        across: {toughness: 3-5}
        show: mean(wounds)
        given: {comet as: boon, star as: bane}
        note: With no critical or disease. Each {comet} is {boon}, each {chaos star} is {bane}, and no {success} counts.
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
    facts:
      wound per rank of First Aid: "{per rank}"
    text: Heal normal wounds, up to as many as you took in **this fight**.
    sections:
      After each fight: All heal once, at your side's best rank. Later care is [[Natural Healing]].
      Each Rally step: Each trained healer tends **{patients} patient**, using their own ranks.[^ours]
      Splints & Bandages: Free of these limits. It recharges when the encounter ends.
    effects:
      Heal:
        icon: heart-plus
        text: "**Heal {per rank} normal wound** per rank of First Aid, up to your wounds from this fight."
        from: [wound per rank of First Aid, text]
    rulings:
      - >-
        Care in a Rally step works "as above". We use the tender's own ranks. It adds to the care after the fight, up to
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
    facts:
      per spell, blessing or kind of draught: "{limit} healing a day"
    sections:
      Healing Draughts: No {success}? You may drink another.
      Spells and blessings: >-
        One casting heals in full. Later ones have only their **other effects**. Each spell cures at most
        **{cures} critical** or disease a day.
      If nobody remembers: It has not healed you yet.
    effects:
      Once:
        sign: "{limit}×"
        text: "**a day**, you can be healed by each spell, blessing or kind of draught."
        from: ["per spell, blessing or kind of draught"]
    rulings:
      - Another draught is allowed after "all blanks", and also until you roll a success. We take the second.
      - Use the game's own dice for a draught.

  Fatigue and Stress:
    kind: healing
    icon: head-heart
    inputs:
      toughness: {range: 1-7, default: 3, label: Toughness}
      willpower: {range: 1-7, default: 3, label: Willpower}
    values:
      fatigue: toughness
      stress: willpower
    facts:
      fatigue recovered: "{fatigue}"
      stress recovered: "{stress}"
    sections:
      When: After each **major encounter**, and again after a **full night's rest**.
      No daily limit: A spell may ease them again and again, even after it has healed your wounds.
    effects:
      Body: {icon: arm-flex, text: "Recover **fatigue** equal to **{fatigue}**.", from: fatigue recovered}
      Mind: {icon: brain, text: "Recover **stress** equal to **{stress}**.", from: stress recovered}
    examples:
      - given: {toughness: 4, willpower: 2}
        expect: {fatigue: 4, stress: 2}
