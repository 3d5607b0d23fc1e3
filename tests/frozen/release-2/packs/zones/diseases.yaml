# Cards print `effects` and `ends`, and the sheets' table prints the sections. A disease that rewords its failed roll
# lists its effects again, since the inherited ones would no longer be known to hold.
rules:
  Disease:
    kind: disease
    icon: virus
    subtitle: The usual course
    inputs:
      chance: {range: 1-99, default: 50, label: Pass %}
    values:
      loss: 2
      abilities: STR, AGI and WIT
      streak: 2
      immune: "Yes"
      immunity: '"Then immune" if immune = "Yes" else "No immunity" if immune = "No" else immune'
      mean loss: mean(loss) * mean failures
    facts:
      Ability loss: "{loss}"
      Immune once well: "{immune}"
    text: "**Contact** infects you."
    sections:
      Symptoms: They show, and worsen, as you fail.
      Failed STR roll at day's end: "**−{loss}** {abilities}."
    effects:
      Contact: {icon: account-multiple, from: text}
      Roll: &roll
        icon: weather-night
        text: Roll **STR** as each day ends.
        from: Failed STR roll at day's end
      Weakened: &weakened
        sign: −{loss}
        text: to **{abilities}** each time you fail.
        from: [Ability loss, Failed STR roll at day's end]
    ends: &recovery
      text: "**{streak} passes** in a row. {immunity}."
      from: [Immune once well, course, charts]  # Disease Odds has the odds of all diseases, once
    course:
      each: day
      chance: chance
      ends:
        Recovered: {streak: streak}
    charts:
      Outlook, by your chance to pass:
        down: {chance: [30, 50, 70]}
        given: {within: 7}
        columns:
          Well in a week: chance(ending = "Recovered")
          Mean days: mean length
    rulings:
      - |
        Nothing is said of an ability at 0, of regaining points, or of whether lost STR makes later rolls harder.
        Those are the game master's to settle. The odds keep the chance to pass fixed, and nobody dies of lost points.
      - Two diseases are called "not contagious", but contagion has no rule. For the others, contact infects.
    examples:
      - given: {chance: 50}
        expect: {mean length: 6, mean failures: 3, mean loss: 6}
      - {given: {chance: 50, within: 2}, odds: {Recovered: 1/4}}
      - {given: {chance: 50, within: 5}, odds: {Recovered: 19/32}}

  Random Disease:
    kind: table
    icon: dice-d12
    subtitle: Our suggestion
    sheet only: all
    table:
      roll: d12
      odds: false
      rows:
        1: {like: Flu}
        2: {like: Bloody Flu}
        3: {like: Black Gangrene}
        4: {like: Bloodburn}
        5: {like: Creaking Bones}
        6: {like: Demon Pox}
        7: {like: Digworm}
        8: {like: Greater Rot}
        9: {like: Plague}
        10: {like: Redskin}
        11: {like: Weeping Sores}
        12: {like: Vein Worm}
    rulings:
      - The twelve diseases are numbered, but no die is named. Rolling for one is our suggestion.
    examples:
      - {given: {roll: 9}, expect: {row: Plague}}
      - odds: {Flu: 1/12}

  Disease Odds:
    kind: table
    icon: chart-line
    copies: 0
    inputs:
      chance: {range: 1-99, default: 50, label: Pass %}
    text: How a disease runs, by your chance to pass one STR roll.
    charts:
      Mean days to recover:
        down: &chances {chance: [20, 30, 40, 50, 60, 70, 80]}
        columns:
          Most diseases: "{Disease.mean length}"
          Plague: "{Plague.mean length}"
      Harm done:
        down: *chances
        columns:
          Points lost: "{Disease.mean loss}"
          Corruption: "{Demon Pox.mean corruption}"
          Feet rot: "{Black Gangrene.risk}"
        note: |
          The mean loss to each ability in most diseases, the mean corruption from Demon Pox, and the chance that Black
          Gangrene takes the feet.

  Flu:
    like: Disease
    icon: emoticon-sick
    color: "#1d5f8f"
    remove: [subtitle, text]
    values:
      immune: "No"
    sections:
      Symptoms: Fever, sore throat, coughs, sneezes and an upset gut.

  Bloody Flu:
    like: Flu
    icon: account-alert
    color: "#8b1d24"
    sections:
      Symptoms: Just as [[Flu]], but people **dread** it beyond all reason.
    rulings:
      - It acts as Flu does, so it shares all of Flu's figures, and gives no immunity either.

  Black Gangrene:
    like: Disease
    icon: foot-print
    color: "#262b36"
    remove: [subtitle, text, charts]
    values:
      failures: 2
      risk: chance(ending = "Feet rot")
    sections:
      Symptoms: High fever; the feet turn black.
    effects:
      Rot:
        icon: hand-saw
        text: After **{failures} failures** your feet rot. **Amputate**, or **die** the next day.
        from: course
    ends: *recovery
    course:
      ends:
        Feet rot: {failures: failures}
      until: If they rot, **amputate** or **die** the next day.
    charts:
      Outlook, by your chance to pass:
        down: {chance: [30, 50, 70]}
        columns:
          Feet saved: chance(ending = "Recovered")
          Feet rot: risk
    rulings:
      - The failures need not be in a row.
      - Amputation prevents the death but is no cure. Roll on until you recover.
    examples:
      - given: {chance: 50}
        odds: {Feet rot: 9/16}

  Bloodburn:
    like: Disease
    icon: emoticon-angry
    color: "#b23c0a"
    remove: [subtitle, text]
    sections:
      Symptoms: Fierce headache, blurred vision and a craving to shed blood.
      Failed STR roll at day's end: "**−{loss}** {abilities}. **Frenzied** the next day."
    effects:
      Roll: *roll
      Weakened: *weakened
      Frenzy:
        icon: crossed-swords
        text: Fail, and you are **frenzied** the next day.
        from: Failed STR roll at day's end

  Creaking Bones:
    like: Disease
    icon: bone
    color: "#6b5a3a"
    remove: [subtitle, text]
    sections:
      Symptoms: Fever; joints ache, and creak loudly.
      Failed STR roll at day's end: "**−{loss}** {abilities}. **Never silent** when you move, until well."
    effects:
      Roll: *roll
      Weakened: *weakened
      Noise:
        icon: volume-high
        text: "Fail once: you **cannot move silently** until well."
        from: Failed STR roll at day's end

  Demon Pox:
    like: Disease
    icon: emoticon-devil
    color: "#5b2c83"
    remove: [subtitle, text]
    values:
      corruption: 2
      mean corruption: mean(corruption) * mean failures
    sections:
      Symptoms: Hallucinations; creeping buboes that shift in shape and colour.
      Failed STR roll at day's end: "**−{loss}** {abilities}. Suffer **{corruption} corruption**."
    effects:
      Roll: *roll
      Weakened: *weakened
      Taint:
        sign: "{corruption}"
        text: "**corruption** each time you fail."
        from: Failed STR roll at day's end
    examples:
      - given: {chance: 50}
        expect: {mean corruption: 6}

  Digworm:
    like: Disease
    icon: bug
    color: "#7a4a12"
    remove: [subtitle, text, charts]
    values:
      immune: "No"
      mean loss: without end
    sections:
      Symptoms: A burrowing, blood-sucking parasite brings fever, weakness and hunger. Not contagious.
    ends:
      text: Only by **surgery**. {immunity}.
      from: [Immune once well, course]
    course:
      replace: true
      until: Only **surgery** cures it.
    rulings:
      - Surgery has no rule. The game master settles it, and it ends the disease.
    examples:
      - {given: {chance: 1}, odds: {Ongoing: 1}}
      - {given: {chance: 50}, odds: {Ongoing: 1}}
      - {given: {chance: 99}, odds: {Ongoing: 1}}

  Greater Rot:
    like: Disease
    icon: biohazard
    color: "#1f5140"
    remove: [subtitle, text]
    values:
      permanent: 1
    sections:
      Symptoms: Flesh rots and buboes throb; high fever, cough, vomiting, diarrhoea.
      Failed STR roll at day's end: "**−{loss}** {abilities}.[^ours] Of each loss, **{permanent} is permanent**."
    effects:
      Roll: *roll
      Weakened:
        <<: *weakened
        text: to **{abilities}**[^ours] each time you fail.
      Scars:
        sign: "{permanent}"
        text: point of each loss is **permanent**.
        from: Failed STR roll at day's end
    rulings:
      - It lowers "all abilities", and "as usual". We take that as the usual three, STR, AGI and WIT.

  Plague:
    like: Disease
    icon: rodent
    color: "#50565e"
    remove: [subtitle, text]
    values:
      streak: 3
    sections:
      Symptoms: Big buboes and fever.
    examples:
      - {given: {chance: 50}, expect: {mean length: 14}}
      - {given: {chance: 50, within: 7}, odds: {Recovered: 47/128}}

  Redskin:
    like: Disease
    icon: allergy
    color: "#a82255"
    remove: [subtitle, text]
    sections:
      Symptoms: Skin is red, dry, itchy and sore.
      Failed STR roll at day's end: "**−{loss}** {abilities}. **No clothes or armour** until well."
    effects:
      Roll: *roll
      Weakened: *weakened
      Raw:
        icon: tshirt-crew
        text: "Fail once: **no clothes or armour** until you are well."
        from: Failed STR roll at day's end

  Weeping Sores:
    like: Disease
    icon: water-alert
    color: "#7a6a00"
    remove: [subtitle, text]
    values:
      loss: d6
      abilities: STR and AGI
    sections:
      Symptoms: Painful sores from head to foot.
      Failed STR roll at day's end: "**−{loss}** {abilities}. Roll for each.[^ours] WIT is spared."
    effects:
      Roll: *roll
      Weakened:
        <<: *weakened
        text: to **{abilities}** each time you fail. Roll for each.[^ours] WIT is spared.
    rulings:
      - |
        Its die is given "instead of d4", but the usual loss is a flat figure. The die replaces that figure, and is
        rolled once for each ability.
    examples:
      - given: {chance: 50}
        expect: {loss: d6, mean loss: 21/2}

  Vein Worm:
    like: Digworm
    icon: snake
    color: "#35307a"
    values:
      loss: 0
      mean loss: 0
    sections:
      Symptoms: |
        Endless itching; something crawls beneath the skin. Every rest leaves you with **lack of sleep**. Not
        contagious.
      Failed STR roll at day's end: "**{loss}** ability loss."
    effects:
      Sleepless: {icon: sleep-off, text: Every rest leaves you with **lack of sleep**., from: Symptoms}
      Harmless roll:
        icon: weather-night
        text: Roll **STR** as each day ends, but a failure costs **{loss}** ability points.
        from: [Ability loss, Failed STR roll at day's end]
      Itching:
        icon: stethoscope
        text: Endless itching; something crawls beneath the skin. Not contagious.
        from: Symptoms
    rulings:
      - A pass cannot cure it and a failure costs nothing, so you may as well skip the roll. Surgery is as for Digworm.
    examples:
      - {expect: {loss: 0}, odds: {Ongoing: 1}}
