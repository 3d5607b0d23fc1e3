title: Crushing Criticals
credit: >-
  An unofficial retelling of a critical-hit table for blunt weapons from a fan's pages on combat. The game that it
  was written for is not known; its rights stay with its authors.

# What we add or choose carries this mark.
footnotes:
  ours: Our ruling

glossary:
  Pass at: The source does not explain this term. Ask your game master how your game uses it.
  quint: The game's unit of combat time.
  Wound Placement Chart: Your game's chart of where a blow lands. Without one, the game master picks.

kinds:
  critical: {icon: hammer, color: "#8b1d24"}

sheets:
  criticals:
    title: Critical Hits
    kinds: critical
  rulings:
    title: Notes for the Game Master
    handbook: false
    chapters:
      - collect: rulings
  gm-screen:
    title: Critical Hits
    style: screen
    fit: 2
    omit: gm
    kinds: critical

# A wound to the head is purple, to an arm orange, to a leg green, to the trunk red, and to any place grey.
# An effect that several wounds share is written out for the first, and repeated with *.
rules:
  Crushing Criticals:
    kind: critical
    subtitle: We chose the die
    inputs:
      WP: {range: 1-100, label: your Willpower, stat: Willpower}
    values:
      # What a row comes to where it gives no figure of its own.
      damage: 0
      per quint: 0
      side: none
      duration: none
      willpower: 0  # how many times it counts
      roll under: willpower * WP if willpower else 0
      mean damage: mean(damage)
      rounded mean: round(mean damage)
    gm: On average, a critical hit deals about {rounded mean} extra damage.
    table:
      roll: d100
      rows:
        01-10:
          name: Blow to Head
          icon: head-flash
          color: &head "#5b3a9e"
          values: {pass: 2%, willpower: 2}
          effects:
            Blackout: &blackout You must roll under **{roll under}** to stay conscious.
            Passing: &pass Use your game's rule for “Pass at **{pass}**”.
        11-13:
          name: Hip Crushed
          icon: human-cane
          color: &leg "#1f6b3a"
          values: {damage: 10, pass: 1%, speed: -3, duration: until healed}
          effects:
            Hurt: &hurt You take **{damage} extra damage**.
            Down: {icon: prone, text: "You **fall**, and you **cannot stand** {duration}."}
            Passing: *pass
          ends:
            heading: Healing
            text: If your hip heals without magic, your speed rating has a permanent **{speed}** penalty.
        14-20:
          name: Shoulder Broken
          icon: account-injury
          color: &arm "#a8500c"
          values: {damage: 2, pass: 2%, duration: until healed}
          effects:
            Hurt: *hurt
            Useless: Your shoulder is dislocated or broken, so that arm is **useless**.
            Which: &which-arm
              icon: arrow-left-right
              text: If the roll for this wound[^ours] was odd, your **{side for odd}** arm is hit. If it was even, your
                **{side for even}** arm is hit.
            Passing: *pass
          ends: &arm-heals {heading: Lasts, text: "Your arm stays useless {duration}."}
          table: &odd-left {by: roll, columns: [side], rows: {odd: left, even: right}}
        21-26:
          name: Arm Broken
          icon: bone
          color: *arm
          values: {damage: 2, pass: 2%, duration: until healed}
          effects:
            Hurt: *hurt
            Useless: Your arm is broken and **useless**.
            Which: *which-arm
            Passing: *pass
          ends: *arm-heals
          table: *odd-left
        27-28:
          name: Hand Crushed
          icon: hand-back-right
          color: *arm
          values: {damage: 3, pass: 2%, duration: until healed}
          effects:
            Hurt: *hurt
            Useless: {icon: cancel, text: "You **drop** what you are holding, and your hand is **useless**."}
            Which:
              icon: arrow-left-right
              text: If the roll for this wound[^ours] was odd, your **{side for odd}** hand is hit. If it was even, your
                **{side for even}** hand is hit.
            Passing: *pass
          ends: {heading: Lasts, text: "Your hand stays useless {duration}."}
          table: {by: roll, columns: [side], rows: {odd: right, even: left}}
        29-33:
          name: Skull Fractured
          icon: skull
          color: *head
          values: {damage: 10, pass: 1%}
          effects:
            Hurt: *hurt
            Blackout: You must roll under **{WP}** to stay conscious.
            Passing: *pass
        34-35:
          name: Heavy Blow to Face
          icon: emoticon-dead
          color: *head
          values: {damage: 5, pass: 1%, attractiveness: -5}
          effects:
            Hurt: *hurt
            Passing: &later-pass Use your game's rule for “Pass at **{pass}**”. In the first quint, the “Pass” is
              **automatic**.
          ends:
            heading: Healing
            text: If your face heals without magic, your Attractiveness has a **{attractiveness}** penalty.
        36-42:
          name: Blow to Shoulder
          icon: account-injury-outline
          color: *arm
          values: {damage: 2, duration: 1d6 quints}
          effects:
            Hurt: *hurt
            Useless: One arm is stunned and **useless**. The game master picks which arm.[^ours]
          ends: {heading: Lasts, text: "Your arm stays useless for **{duration}**."}
        43-44:
          name: Knee Crushed
          icon: knee
          color: *leg
          values: {damage: 5, pass: 3%, willpower: 2, speed: 1, duration: until healed}
          effects:
            Hurt: *hurt
            Blackout: *blackout
            Slowed: {icon: shoe-print, text: "You are slowed to a **movement rate of {speed}**."}
            Passing: *pass
          ends: &speed-returns {heading: Lasts, text: "You stay slowed {duration}.[^ours]"}
        45-52:
          name: Blow to Thigh
          icon: walk
          color: *leg
          values: {damage: 3, speed: -2, duration: until healed}
          effects:
            Hurt: *hurt
            Slowed: &slowed Your speed rating has a **{speed}** penalty.
          ends: *speed-returns
        53-54:
          name: Heavy Blow to Stomach
          icon: stomach
          values: {damage: 5, pass: 1%, per quint: 1, duration: until healed by magic}
          effects:
            Hurt: *hurt
            Bleeding: &bleeding You also take **{per quint} damage every quint**.
            Passing: *pass
          ends: &magic-or-death {heading: Lasts, text: "You keep taking damage **{duration}**, or until you **die**."}
        55-80:
          name: Moderate Blow
          icon: target-account
          color: &anywhere "#4a5560"
          values: {damage: 4, head: 3%, face: 2%}
          effects:
            Hurt: *hurt
            Place: &place {icon: human, text: Use the Wound Placement Chart to find **where you are hit**.}
            To the head: If your **head** is hit, use the rule “Pass at **{head}**”.
            To the face: &face If your **face** is hit, use the rule “Pass at **{face}**”.
        81-91:
          name: Heavy Blow
          icon: weight
          color: *anywhere
          values: {damage: 10, duration: 1d20 quints, head: 2%, face: 1%, body: 3%, willpower: 2}
          effects:
            Hurt: *hurt
            Place: *place
            To a limb: If a **limb or hand** is hit, it is useless for **{duration}**.
            To the head: If your **head** is hit, use the rule “Pass at **{head}**”, and roll under
              {roll under} to stay conscious.
            To the face: *face
            To the body: If your **body** is hit, use the rule “Pass at **{body}**”.
              You take no further damage.[^ours]
        92-96:
          name: Sharp Blow to Skull
          icon: head-alert
          color: *head
          values: {duration: until healed}
          effects:
            Out: The blow knocks you **unconscious**.
          ends: {heading: Lasts, text: "You stay unconscious {duration}.[^ours]"}
        97-00:
          name: Cracked Ribs
          icon: ribs
          text: A powerful blow cracks your ribs.
          table:
            roll: d10
            rows:
              1-6:
                name: Ribs Broken
                icon: ribs
                values: {damage: 3, pass: 3%, speed: -4, duration: until healed}
                effects: {Hurt: *hurt, Slowed: *slowed, Passing: *pass}
                ends: *speed-returns
              7-9:
                name: Lungs Pierced
                icon: lungs
                values: {damage: 7, pass: 1%, per quint: 1, duration: 1d20 quints, speed: -5}
                effects:
                  Hurt: *hurt
                  Bleeding: You also take **{per quint} damage every quint**, for the next **{duration}**.
                  Winded: Your speed rating has a **{speed}** penalty until healed.[^ours]
                  Exertion: {icon: exhausted, text: You **cannot exert yourself** until healed.}
                  Passing: *pass
              10:
                name: Heart Torn
                icon: heart-broken
                values: {damage: 10, pass: 1%, per quint: 3, duration: until healed by magic}
                effects:
                  Hurt: Your heart is bruised or torn. You take **{damage} extra damage**.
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
      - Lost speed (knee, thigh, ribs and lungs) and unconsciousness have no stated end. They last until healed.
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
