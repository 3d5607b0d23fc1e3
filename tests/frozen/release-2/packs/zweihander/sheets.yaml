pieces:
  tokens:
    kinds: [condition, injury, disease, deliriant, toxin, venom]
    rules: [Fire, Frostbite, Heatstroke, Suffocation, Sleep Deprivation, Starvation, Liquid Courage]

sheets:
  hazards:
    title: Hazards
    columns: 2
    chapters:
      - title: Diseases
        text: &falling-ill >-
          Fail the test to resist, and you fall ill. Treatment lifts the effect for **{Filth Fever.relief}** if the
          disease ends by itself, else for **{Grey Plague.relief}**.[^ours] [[Leeching]] is a further treatment.
        kinds: disease
        table: [Effect, Resist, Treat, Supplies, Ends]
      - title: Falls, Fire and Weather
        rules: [Falling, Jumping, Fire, Frostbite, Heatstroke]
      - title: Air, Sleep and Food
        rules: [Suffocation, Kiss of Life, Sleep Deprivation, Starvation, Hunting and Foraging]
      - title: Poison and Drink
        rules: [Using Poison, Inebriants, Liquid Courage]
      - title: Deliriants
        kinds: deliriant
        omit: Used for
      - title: Toxins
        kinds: toxin
      - title: Venoms
        kinds: venom

  healing:
    title: Healing
    omit: [To prepare, Made from, Used for]
    chapters:
      - title: Damage
        rules: [Damage Condition Track, Bind Wounds, Laudanum]
      - title: Injuries
        rules: [Injury, Surgery, Recuperation, Tincture]
      - title: Bleeding and Infection
        rules: [Bleeding, Infection, Bloodletting, Leeching]
      - title: Peril
        rules: [Peril Condition Track, Recovering from Peril, Smelling Salts]
      - title: The Mind
        rules: [Disorder, Quicksilver, Hypnosis, Psychosurgery]
      - title: Tests
        rules: [Percentile Tests]

  materia-medica:
    title: Materia Medica
    chapters:
      - title: Preparations
        table: [Skill, To prepare, Made from, Tools, Time]
        rules:
          - Aethyric Fluid
          - Antivenom
          - Bandage
          - Bottle Bomb
          - Chitterchant Brew
          - Decoction
          - Deliriant
          - Elixir
          - Glass Grenade
          - Gunpowder
          - Laudanum
          - Mutagenic Potion
          - Panacea
          - Quicksilver
          - Royal Water
          - Smelling Salts
          - Talisman
          - Tincture
          - Toxin
          - Venom
          - Void Salt
          - Wytchblight
          - Wytchfyre
          - Wytchslime
          - Wytchstone Essence
          - Wytchstone Incense
          - Wytchstone Token
      - title: At the Workbench
        omit: [To prepare, Made from]
        rules: [Materia Medica, Preparing Doses, Elixir, Main Usages]
      - title: What Each Is Used For
        index: Used for

  rulings:
    title: Rulings and Odds
    handbook: false
    chapters:
      - {collect: rulings}
      - {title: Odds, collect: charts}
      - {collect: glossary}

  gm-screen:
    title: Hazards and Healing
    style: screen
    fit: 3
    omit: [To prepare, Made from, Used for, Cause]
    chapters:
      # The rules that share a table of difficulties keep to one panel.
      - kinds: [track, injury]
      - rules: [Bleeding, Infection, Bind Wounds, Bloodletting, Frostbite, Heatstroke, Surgery]
      - kinds: [healing, remedy, hazard, condition, treatment]
      - rules: [Hunting and Foraging]
      - {title: Diseases, text: *falling-ill, kinds: disease, table: [Effect, Resist, Treat, Supplies, Ends]}
      - rules: [Using Poison, Liquid Courage]
      - kinds: [deliriant, toxin, venom]
      - rules: [Preparing Doses, Elixir, Percentile Tests]

  cheat-sheet:
    title: Wounds and Healing
    for: players
    handbook: false
    fit: 1
    omit: [To prepare, Made from, Used for, Cause, glossary, legend]
    chapters:
      - rules: [Percentile Tests, Damage Condition Track, Peril Condition Track, Recovering from Peril]
      - rules: [Injury, Bleeding, Infection, Bind Wounds, Surgery, Recuperation, Bloodletting]
      - kinds: remedy
