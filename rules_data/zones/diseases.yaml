# Each disease is like Disease, and says under Special what sets it apart. That effect then leads its card.
rules:
  Disease:
    kind: disease
    icon: virus
    subtitle: Infection
    inputs:
      chance: {range: 1-99, default: 50, label: Pass %, stat: STR}
    values:
      loss: 2
      abilities: STR, AGI and WIT
      streak: 2
      immune: "Yes"
      immunity: '"You are then immune" if immune = "Yes" else "You gain no immunity" if immune = "No" else immune'
      mean loss: mean(loss) * mean failures
    effects:
      Contact: {icon: account-multiple, text: "**Contact** with the disease infects you."}
      Special: {text: ""}
      Roll: {icon: weather-night, text: "At the end of each {course each}, make a **STR roll**."}
      Weakened: If you fail, lose **{loss} points** from each of {abilities}.
    sections:
      Symptoms: Your symptoms appear when you first fail the STR roll, and get worse with each further failure.
    ends: Pass **{streak for Recovered} end-of-{course each} rolls** in a row. {immunity}.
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
      Chance that you have recovered:
        plot: Recovered
        rows:
          Pass 70%: {chance: 70}
          Pass 50%: {chance: 50}
          Pass 30%: {chance: 30}
        rounds: 21
        columns: {Average points lost: mean loss}
        note: >-
          Each line is for your chance to pass one STR roll. You lose the points from each of {abilities}. We assume
          that the chance stays the same, and that nobody dies of lost points.
    omit: ["Outlook, by your chance to pass"]  # it prints only for a house rule that changes it
    rulings:
      - |
        Nothing is said of an ability at 0, of regaining points, or of whether lost STR makes later rolls harder.
        Those are the game master's to settle. The odds keep the chance to pass fixed, and nobody dies of lost points.
      - Two diseases are called "not contagious", but contagion has no rule. For the others, contact infects.
    examples:
      - {given: {chance: 30}, expect: {mean length: 130/9, mean loss: 182/9}}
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
      chance: {range: 1-99, default: 50, label: Pass %, stat: STR}
    text: How a disease runs, by your chance to pass one STR roll.
    charts:
      What a disease costs before it ends:
        down: {chance: [30, 50, 70]}
        columns:
          Points lost to most diseases: "{Disease.mean loss}"
          Points lost to Plague: "{Plague.mean loss}"
          Points lost to Weeping Sores: "{Weeping Sores.mean loss}"
          Permanent loss to Greater Rot: "{Greater Rot.permanent} * {Greater Rot.mean failures}"
          Corruption from Demon Pox: "{Demon Pox.mean corruption}"
          Feet rot from Black Gangrene: "{Black Gangrene.risk}"
        note: The losses are averages, for each ability that the disease lowers. Nobody dies of them here.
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
    omit: Harm done  # it prints only for a house rule that changes it

  Flu:
    like: Disease
    icon: emoticon-sick
    remove: [subtitle, Contact]
    omit: charts
    values: {immune: "No"}
    sections:
      Symptoms: You cough and sneeze, and have a fever, a sore throat and an upset stomach.

  Bloody Flu:
    like: Flu
    icon: account-alert
    effects:
      Special: People **fear** this disease beyond reason, yet it is no worse than [[Flu]].
    rulings:
      - It acts as Flu does, so it shares all of Flu's figures, and gives no immunity either.

  Black Gangrene:
    like: Disease
    icon: foot-print
    remove: [subtitle, Contact, charts]
    values:
      failures: 2
      risk: chance(ending = "Feet rot")
    effects:
      Special:
        icon: hand-saw
        text: If you fail **{failures for Feet rot} end-of-{course each} rolls** in all,[^ours] your feet rot. You
          **die** the next day unless they are **amputated**.
    sections:
      Symptoms: You have a high fever, and your feet turn black.
    course:
      ends:
        Feet rot: {failures: failures}
    charts:
      Outlook, by your chance to pass:
        down: {chance: [30, 50, 70]}
        columns:
          Feet saved: chance(ending = "Recovered")
          Feet rot: risk
    rulings:
      - The failed STR rolls need not be in a row.
      - Amputation prevents the death but is no cure. Keep rolling until you recover.
    examples:
      - given: {chance: 50}
        odds: {Feet rot: 9/16}

  Bloodburn:
    like: Disease
    icon: emoticon-angry
    remove: [subtitle, Contact]
    omit: charts
    effects:
      Special:
        icon: crossed-swords
        text: Each time you fail your end-of-{course each} STR roll, you are **frenzied** during the next day.
    sections:
      Symptoms: You have a fierce headache, blurred vision and a craving to shed blood.

  Creaking Bones:
    like: Disease
    icon: bone
    remove: [subtitle, Contact]
    omit: charts
    effects:
      Special:
        icon: volume-high
        text: Once you fail an end-of-{course each} STR roll, you **cannot move silently** until you recover.
    sections:
      Symptoms: You have a fever, and your aching joints creak loudly.

  Demon Pox:
    like: Disease
    icon: emoticon-devil
    remove: [subtitle, Contact]
    omit: charts
    values:
      corruption: 2
      mean corruption: mean(corruption) * mean failures
    effects:
      Special:
        icon: pentagram
        text: Each time you fail your end-of-{course each} STR roll, you gain **{corruption} corruption**.
    sections:
      Symptoms: You hallucinate. Swellings creep over your body, and change shape and colour.
    examples:
      - given: {chance: 50}
        expect: {mean corruption: 6}

  Digworm:
    like: Disease
    icon: bug
    remove: [subtitle, Contact, charts]
    values: {immune: "No", mean loss: without end}
    effects:
      Special: {icon: heart-off, text: Passing STR rolls **does not cure** this disease.}
    sections:
      Symptoms: A parasite burrows into your skin and drinks your blood. You are feverish, weak and hungry, but not
        contagious.
    ends: You recover only if **surgery** removes the parasite. {immunity}.
    course:
      remove: [ends]
    rulings:
      - Surgery has no rule. The game master settles it, and it ends the disease.
    examples:
      - {given: {chance: 1}, odds: {Ongoing: 1}}
      - {given: {chance: 50}, odds: {Ongoing: 1}}
      - {given: {chance: 99}, odds: {Ongoing: 1}}

  Greater Rot:
    like: Disease
    icon: skull-outline
    remove: [subtitle, Contact]
    omit: charts
    values: {permanent: 1}
    effects:
      Special:
        icon: infinity
        text: Each time this disease lowers an ability, **{permanent} point** of the loss is **permanent**.
      Weakened: If you fail, lose **{loss} points** from each of {abilities}.[^ours]
    sections:
      Symptoms: Your flesh rots and your swellings throb. You have a high fever, a cough, vomiting and diarrhoea.
    rulings:
      - The source lowers "all abilities", but also says "as usual". We take it to mean STR, AGI and WIT.

  Plague:
    like: Disease
    icon: rodent
    remove: [subtitle, Contact]
    values: {streak: 3}
    effects:
      Special: {icon: timer-sand, text: This disease is **harder to recover from** than most.}
    sections:
      Symptoms: You have a fever and large swellings.
    examples:
      - {given: {chance: 50}, expect: {mean length: 14}}
      - {given: {chance: 50, within: 7}, odds: {Recovered: 47/128}}

  Redskin:
    like: Disease
    icon: allergy
    remove: [subtitle, Contact]
    omit: charts
    effects:
      Special:
        icon: shield-off
        text: Once you fail an end-of-{course each} STR roll, you **cannot wear clothes or armour** until you recover.
    sections:
      Symptoms: Your skin is red, dry, itchy and sore.

  Weeping Sores:
    like: Disease
    icon: water-alert
    remove: [subtitle, Contact]
    omit: charts
    values: {loss: d6, abilities: STR and AGI}
    effects:
      Special: {icon: brain, text: This disease **does not lower your WIT**.}
      Weakened: If you fail, lose **{loss} points** from each of {abilities}. Roll separately for each ability.[^ours]
    sections:
      Symptoms: Painful sores cover you from head to foot.
    rulings:
      - |
        The source gives its die "instead of d4", but the usual loss is a flat figure. The die replaces that figure,
        and is rolled once for each ability.
    examples:
      - given: {chance: 50}
        expect: {loss: d6, mean loss: 21/2}

  Vein Worm:
    like: Digworm
    icon: sine-wave
    remove: [Roll]
    values:
      loss: no  # prints as a word, and counts as 0
      mean loss: 0 if highest(loss) = 0 else "without end"
    effects:
      Special: {icon: sleep-off, text: "You sleep badly, so you suffer **lack of sleep** after every rest."}
      Weakened: You lose **{loss} ability points** when you fail an end-of-{course each} STR roll.
    sections:
      Symptoms: You itch all the time, and feel something crawl under your skin. You are not contagious.
    rulings:
      - The STR roll can neither cure nor harm you, so you may skip it. The game master settles the surgery.
    examples:
      - {expect: {mean loss: 0}, odds: {Ongoing: 1}}
