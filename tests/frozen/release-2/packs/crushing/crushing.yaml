title: Crushing Criticals
credit: >-
  An unofficial retelling of a critical-hit table for blunt weapons from a fan's pages on combat. The game that it
  was written for is not known; its rights stay with its authors.

# What we add or choose carries this mark.
footnotes:
  ours: Our ruling

glossary:
  Pass at: Read it as your game does. Worse wounds have the lower figure.
  quint: The game's unit of combat time.
  Wound Placement Chart: Your game's chart of where a blow lands. Without one, the game master picks.

kinds:
  critical: {icon: hammer, color: "#8b1d24"}

sheets:
  criticals:
    title: Crushing Criticals
    kinds: critical
  rulings:
    title: Notes for the Game Master
    handbook: false
    chapters:
      - collect: rulings
  gm-screen:
    title: Critical Hits
    style: screen
    fit: 1
    omit: gm
    kinds: critical

# The cards print `effects` and `ends`. The facts, texts and sections that those stand for are there for house rules.
# Wounds to the head are purple, to an arm orange, to a leg green, to the trunk red, and to any place grey.
rules:
  Crushing Criticals:
    kind: critical
    values:
      # What a row comes to where it gives no figure of its own.
      damage: 0
      per quint: 0
      side: none
      duration: none
      mean damage: mean(damage)
    gm: A roll on this table deals {mean damage} extra damage at once, on average.
    table:
      roll: d100
      rows:
        01-10:
          name: Blow to Head
          icon: head-flash
          color: "#5b3a9e"
          values: {pass: 2%, willpower: 2}
          facts:
            Pass at: "{pass}"
          text: Roll under **{willpower} × Willpower** to stay conscious.
          effects:
            Blackout: &blackout {icon: unconscious, from: text}
            Passing: &pass {icon: percent, text: "Pass at **{pass}**.", from: Pass at}
        11-13:
          name: Hip Crushed
          icon: human-cane
          color: "#14605c"
          values: {damage: 10, pass: 1%, speed: -3, duration: until healed}
          facts: &damage-and-pass
            Extra damage: "{damage}"
            Pass at: "{pass}"
          text: You **fall**, and **cannot stand** {duration}.
          sections:
            Healed without magic: "**{speed}** speed rating, for good."
          effects:
            Hurt: &hurt {text: extra damage., from: Extra damage}
            Down: {icon: prone, from: text}
            Passing: *pass
          ends: &scar {from: Healed without magic}
        14-20:
          name: Shoulder Broken
          icon: account-injury
          color: "#8a4b12"
          values: {damage: 2, pass: 2%, duration: until healed}
          facts: *damage-and-pass
          text: Dislocated or broken, it leaves the **arm useless** {duration}.
          effects:
            Hurt: *hurt
            Useless: {icon: cancel, text: "Dislocated or broken: the **arm is useless**.", from: text}
            Which: &which-arm
              icon: arrow-left-right
              text: "**Left** on an odd d100,[^ours] **right** on an even."
              from: table
            Passing: *pass
          ends: &lasts {heading: Lasts, text: "{duration}.", from: text}
          table: &odd-left
            by: roll
            columns: [side]
            rows: {odd: left, even: right}
        21-26:
          name: Arm Broken
          icon: arm-flex
          color: "#b0480c"
          values: {damage: 2, pass: 2%, duration: until healed}
          facts: *damage-and-pass
          text: The **arm is useless** {duration}.
          effects:
            Hurt: *hurt
            Useless: {icon: cancel, text: The **arm is useless**., from: text}
            Which: *which-arm
            Passing: *pass
          ends: *lasts
          table: *odd-left
        27-28:
          name: Hand Crushed
          icon: hand-back-right
          color: "#8a6400"
          values: {damage: 3, pass: 2%, duration: until healed}
          facts: *damage-and-pass
          text: You **drop** what you hold. The **hand is useless** {duration}.
          effects:
            Hurt: *hurt
            Useless: {icon: cancel, text: "**Drop** what you hold. The **hand is useless**.", from: text}
            Which:
              icon: arrow-left-right
              text: "**Right** on an odd d100,[^ours] **left** on an even."
              from: table
            Passing: *pass
          ends: *lasts
          table:
            by: roll
            columns: [side]
            rows: {odd: right, even: left}
        29-33:
          name: Skull Fractured
          icon: skull
          color: "#3d2466"
          values: {damage: 10, pass: 1%}
          facts: *damage-and-pass
          text: Roll under **Willpower** to stay conscious.
          effects: {Hurt: *hurt, Blackout: *blackout, Passing: *pass}
        34-35:
          name: Heavy Blow to Face
          icon: emoticon-dead
          color: "#852d84"
          values: {damage: 5, pass: 1%, attractiveness: -5}
          facts: *damage-and-pass
          text: The first quint's pass is **automatic**.
          sections:
            Healed without magic: "**{attractiveness}** Attractiveness."
          effects:
            Hurt: *hurt
            Passing: &later-pass
              icon: percent
              text: "**Automatic** pass this quint, then Pass at **{pass}**."
              from: [Pass at, text]
          ends: *scar
        36-42:
          name: Blow to Shoulder
          icon: account-alert
          color: "#6b4a2b"
          values: {damage: 2, duration: 1d6 quints}
          facts: &damage
            Extra damage: "{damage}"
          text: The arm is stunned, and **useless** for **{duration}**.
          effects:
            Hurt: *hurt
            Useless: {icon: cancel, text: The **arm** is stunned and **useless**., from: text}
          ends: {heading: Lasts, text: "**{duration}**.", from: text}
        43-44:
          name: Knee Crushed
          icon: seat-legroom-reduced
          color: "#1f6b3a"
          values: {damage: 5, pass: 3%, willpower: 2, speed: 1, duration: until healed}
          facts: *damage-and-pass
          text: |
            Roll under **{willpower} × Willpower** to stay conscious.

            Your movement rate **drops to {speed}** {duration}.[^ours]
          effects:
            Hurt: *hurt
            Blackout:
              icon: unconscious
              text: Roll under **{willpower} × Willpower** to stay conscious.
              from: text
            Slowed: {icon: speedometer-slow, text: "Movement rate **drops to {speed}**.", from: text}
            Passing: *pass
          ends: &lasts-by-our-ruling {heading: Lasts, text: "{duration}.[^ours]", from: text}
        45-52:
          name: Blow to Thigh
          icon: walk
          color: "#4f6420"
          values: {damage: 3, speed: -2, duration: until healed}
          facts: *damage
          text: &slowed-text Take **{speed}** to your speed rating {duration}.[^ours]
          effects:
            Hurt: *hurt
            Slowed: &slowed {sign: "{speed}", text: to your **speed rating**., from: text}
          ends: *lasts-by-our-ruling
        53-54:
          name: Heavy Blow to Stomach
          icon: stomach
          color: "#9a3324"
          values: {damage: 5, pass: 1%, per quint: 1, duration: until healed by magic}
          facts: *damage-and-pass
          text: Take **{per quint} more damage each quint** {duration}. Without magic, you **die**.
          effects:
            Hurt: *hurt
            Bleeding: &bleeding {sign: "{per quint}", text: more damage **each quint**., from: text}
            Passing: *pass
          ends: &magic-or-death {heading: Lasts, text: "{duration}. If not, you **die**.", from: text}
        55-80:
          name: Moderate Blow
          icon: target-account
          color: "#4a5a6a"
          values: {damage: 4, head: 3%, face: 2%}
          facts: *damage
          text: The Wound Placement Chart says **where**.
          sections:
            Head: Pass at **{head}**.
            Face: Pass at **{face}**.
          effects:
            Hurt: *hurt
            Place: {icon: target, from: text}
            To the head: {icon: head, text: "**Head:** Pass at **{head}**.", from: Head}
            To the face: {icon: emoticon-neutral, text: "**Face:** Pass at **{face}**.", from: Face}
        81-91:
          name: Heavy Blow
          icon: weight
          color: "#262b36"
          values: {damage: 10, duration: 1d20 quints, head: 2%, face: 1%, body: 3%, willpower: 2}
          facts: *damage
          text: |
            The Wound Placement Chart says **where**.

            - **Limb or hand:** useless for **{duration}**.
            - **Head:** Pass at {head}. Roll under {willpower} × Willpower to stay conscious.
            - **Face:** Pass at {face}.
            - **Body:** Pass at {body}.
          effects:
            Hurt: {text: "extra damage. The Wound Placement Chart says where.", from: [Extra damage, text]}
            To a limb: {icon: arm-flex, text: "**Limb or hand:** useless for **{duration}**.", from: text}
            To the head:
              icon: head
              text: "**Head:** Pass at **{head}**. Roll under **{willpower} × Willpower** to stay conscious."
              from: text
            To the face: {icon: emoticon-neutral, text: "**Face:** Pass at **{face}**.", from: text}
            To the body: {icon: human, text: "**Body:** Pass at **{body}**.", from: text}
        92-96:
          name: Sharp Blow to Skull
          icon: unconscious
          color: "#2c3585"
          values: {duration: until healed}
          text: You are **unconscious** {duration}.[^ours]
          effects:
            Out: {icon: sleep, text: You are knocked **unconscious**., from: text}
          ends: *lasts-by-our-ruling
        97-00:
          name: Cracked Ribs
          icon: radiology-box
          color: "#6e2a35"
          text: How badly?
          table:
            roll: d10
            rows:
              1-6:
                name: Ribs Broken
                icon: bone
                color: "#96404a"
                values: {damage: 3, pass: 3%, speed: -4, duration: until healed}
                facts: *damage-and-pass
                text: *slowed-text
                effects: {Hurt: *hurt, Slowed: *slowed, Passing: *pass}
                ends: *lasts-by-our-ruling
              7-9:
                name: Lungs Pierced
                icon: lungs
                color: "#9c1848"
                values: {damage: 7, pass: 1%, per quint: 1, duration: 1d20 quints, speed: -5}
                facts: *damage-and-pass
                text: Take **{per quint} more damage each quint** for **{duration}**.
                sections:
                  Until healed: "**{speed}** speed rating, and you **cannot exert** yourself."
                effects:
                  Hurt: *hurt
                  Bleeding: {sign: "{per quint}", text: "more damage **each quint**, for **{duration}**.", from: text}
                  Winded:
                    sign: "{speed}"
                    text: to your **speed rating**, and **no exertion** until healed.
                    from: Until healed
                  Passing: *pass
              10:
                name: Heart Torn
                icon: heart-broken
                color: "#b3141c"
                values: {damage: 10, pass: 1%, per quint: 3, duration: until healed by magic}
                facts: *damage-and-pass
                text: |
                  Bruised or torn. Take **{per quint} more damage each quint** {duration}. Without magic, you **die**.

                  The first quint's pass is **automatic**.
                effects:
                  Hurt: {text: "extra damage to a bruised or torn heart.", from: [Extra damage, text]}
                  Bleeding: *bleeding
                  Passing: *later-pass
                ends: *magic-or-death
    rulings:
      - The source names neither the die nor the rows. The die is a d100 on which 00 is 100, and the names are ours.
      - |
        "Pass at", an "automatic" pass and the length of a quint are never explained. They print as given, and nothing
        is computed from them.
      - The Wound Placement Chart is missing, and we invent none. Use your game's, or let the game master pick.
      - |
        Odd and even are read from the d100 itself, so Shoulder Broken is the left three times in seven. For the
        hand odd is the right, the reverse of shoulder and arm; we keep that.
      - Where no side is given (hip, knee, thigh, and Blow to Shoulder), the game master picks.
      - A dislocated shoulder and a broken one have the same effect.
      - Rolling under Willpower has no stated die and no word on ties, so we give no odds for it.
      - We take the knee's "movement rate" to be the speed rating of the other rows.
      - Lost speed (knee, thigh and ribs) and unconsciousness have no stated end. They last until healed.
      - Stomach and heart wounds kill with no deadline given. It is the damage each quint that kills.
      - A Heavy Blow to the body deals the row's extra damage once, not twice.
      - Blow to Head and Sharp Blow to Skull list no extra damage, so they deal none.
    examples:
      - {given: {roll: 01}, expect: {row: Blow to Head}}
      - {given: {roll: 10}, expect: {row: Blow to Head}}
      - {given: {roll: 11}, expect: {row: Hip Crushed}}
      - {given: {roll: 54}, expect: {row: Heavy Blow to Stomach}}
      - {given: {roll: 55}, expect: {row: Moderate Blow}}
      - {given: {roll: 80}, expect: {row: Moderate Blow}}
      - {given: {roll: 81}, expect: {row: Heavy Blow}}
      - {given: {roll: 96}, expect: {row: Sharp Blow to Skull}}
      - {given: {roll: 97}, expect: {row: Cracked Ribs}}
      - {given: {roll: 00}, expect: {row: Cracked Ribs}}
      - {given: {roll: 21}, expect: {row: Arm Broken, side: left}}
      - {given: {roll: 26}, expect: {row: Arm Broken, side: right}}
      - {given: {roll: 27}, expect: {row: Hand Crushed, side: right}}
      - {given: {roll: 28}, expect: {row: Hand Crushed, side: left}}
      - {given: {roll: 00, roll2: 6}, expect: {damage: 3}}
      - {given: {roll: 00, roll2: 7}, expect: {damage: 7}}
      - {given: {roll: 00, roll2: 9}, expect: {damage: 7}}
      - {given: {roll: 00, roll2: 10}, expect: {damage: 10}}
      - odds: {Heart Torn: 1/250}
        expect: {mean damage: 517/125}
