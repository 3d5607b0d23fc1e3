rules:
  Materia Medica:
    kind: rule
    icon: pot-mix
    copies: 0
    values: {time: 1d10+1 hours}
    text: >-
      Most preparations take a laboratory and **{time}**. Gather the ingredients, then test the recipe's skill. For
      what most of them do, see the rulebook.
    rulings:
      - Most preparations have no stated effect, Panacea among them. We give their recipes and uses only.
      - >-
        The shard in Panacea, Talisman, Toxin, Wytchfyre and Wytchstone Essence has an asterisk with no footnote in
        the source. We drop it.
      - Plain "wytchstone" in Chitterchant Brew and Mutagenic Potion is a shard, as the list of usages has it.

  Preparing Doses:
    kind: rule
    icon: beaker-plus
    inputs: &doses
      doses: {range: 1-3, default: 1}
    values:
      one dose: +10%
      two doses: ±0
      three doses: -10%
      difficulty: one dose if doses = 1 else two doses if doses = 2 else three doses
      by doses: One dose {one dose}, two {two doses}, three {three doses}
      extra: 1
      peril: 2d10+2
      damage: 3d10+3
    facts:
      One dose: "{one dose}"
      Two: "{two doses}"
      Three: "{three doses}"
    text: A preparation with its own difficulty is made one dose at a time.[^ours]
    test:
      skill: Skill
      outcomes:
        Critical Success: Made, and **{Preparing Doses.extra} dose more**.
        Success: Made as planned.
        Failure: Ingredients lost.
        Critical Failure: Lost; **{Preparing Doses.peril}** physical[^ours] Peril.
    sections:
      Exceptions on criticals: >-
        [[Panacea]] saves its shard in place of the extra dose. Panacea, [[Talisman]] and [[Wytchstone Essence]] deal
        **{damage}** fire Damage in place of the Peril.
    sheet only: Exceptions on criticals
    rulings:
      - >-
        One dose has five difficulties. Look for the product first, and otherwise go by the number of doses. None
        is given past three, so three is the most, and a product with its own difficulty is made singly.
      - The Peril of a critical failure is of no stated kind. We make it physical.
    examples:
      - {given: {doses: 3, skill: 45}, expect: {target: 35}}

  Aethyric Fluid:
    kind: preparation
    icon: flask-round-bottom
    values: {difficulty: -20%}
    sections: &one-dose
      To prepare: One dose, {difficulty}
    recipe:
      skill: Alchemy
      needs: [Wytchstone Essence, Void Salt]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: &results {heading: Results, text: "As on [[Preparing Doses]].", from: test}
    uses: [Making and healing golems]

  Antivenom:
    kind: preparation
    icon: needle
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    text: Saves a victim of the **matching** [[Venom]], if it is given in time.
    effects:
      Cure: {icon: heart-plus, from: text}
    sections: &by-doses
      To prepare: "{Preparing Doses.by doses}"
    recipe:
      skill: Alchemy
      needs: [Raw Venom]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results

  Bandage:
    kind: preparation
    icon: bandage
    inputs: *doses
    values: {time: 10 minutes, difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Heal
      needs: ["a pot of [[Honey]]", "a strip of [[Ragged Cloth]]"]
      time: "{time}"
    test: {like: Preparing Doses, skill: Heal}
    ends: *results

  Bottle Bomb:
    kind: preparation
    icon: bomb
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Tradecraft
      needs: ["[[Rotgut]][^recipe]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Tradecraft}
    ends: *results
    footnotes:
      recipe: Or Wytchstone Essence and Void Salt
    rulings:
      - >-
        The source makes a Bottle Bomb from wytchstone essence and void salt, just as it does Aethyric Fluid, yet its
        list of usages says rotgut. We take the recipe for a slip, and use rotgut.

  Chitterchant Brew:
    kind: preparation
    icon: kettle-steam
    values: {difficulty: ±0}
    sections: *one-dose
    recipe:
      skill: Alchemy
      needs: [Wytchstone Shard, Void Salt, Brandy]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results
    uses: [Slavery]

  Decoction:
    kind: preparation
    icon: test-tube
    inputs:
      strength: [Middling, Strong]
    values: {middling: ±0, strong: -10%}
    sections:
      To prepare: "One dose: middling {middling}, strong {strong}"
    recipe:
      skill: Alchemy
      needs: [Void Salt, Prima Materia]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Alchemy
      difficulty: middling if strength = "Middling" else strong
    ends: *results
    uses: [Granting supernatural powers]
    rulings:
      - For a Decoction's strengths and a Mutagenic Potion's ages, see the rulebook.

  Glass Grenade:
    kind: preparation
    icon: glass-fragile
    values: {difficulty: -10%, time: 10 minutes}
    sections: *one-dose
    recipe:
      skill: Tradecraft
      needs: ["a [[Diseased Rag]] or a poison", Wytchstone Essence, Bottle Bomb]
      time: "{time}"
    test: {like: Preparing Doses, skill: Tradecraft}
    ends: *results
    uses: [A weapon]

  Gunpowder:
    kind: preparation
    icon: barrel
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: ["a vial of [[Saltpeter]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results

  Mutagenic Potion:
    kind: preparation
    icon: flask-plus
    inputs:
      age: [Young, Adult, Middle-aged, Elderly]
    values: {young: ±0, adult: -10%, middle aged: -20%, elderly: -30%}
    sections:
      To prepare: "One dose: young {young}, adult {adult}, middle-aged {middle aged}, elderly {elderly}"
    recipe:
      skill: Alchemy
      needs: [Wytchstone Shard, Void Salt, 3 Prima Materia]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Alchemy
      difficulty: >-
        young if age = "Young" else adult if age = "Adult" else middle aged if age = "Middle-aged" else elderly
    ends: *results
    uses: [Hexer ritual, Transformation, Insanity, Death]

  Panacea:
    kind: preparation
    icon: hospital-box
    values: {difficulty: -30%}
    sections: *one-dose
    recipe:
      skill: Alchemy
      needs: [Wytchstone Shard]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Alchemy
      outcomes:
        Critical Success: Made; the shard will do for another dose.
        Critical Failure: Lost; **{Preparing Doses.damage}** fire Damage.

  Royal Water:
    kind: preparation
    icon: beaker
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: ["a vial of [[Saltpeter]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results

  Talisman:
    kind: preparation
    icon: necklace
    values: {difficulty: -20%}
    sections: *one-dose
    recipe:
      skill: Incantation
      needs: [Wytchstone Shard]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Incantation
      outcomes:
        Critical Failure: Lost; **{Preparing Doses.damage}** fire Damage.

  Void Salt:
    kind: preparation
    icon: grain
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: [Royal Water, Wytchstone Essence]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results

  Wytchblight:
    kind: preparation
    icon: skull-crossbones
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: [Wytchstone Essence, Void Salt]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results
    uses: [Poisoning a creature, Skaven drug]

  Wytchfyre:
    kind: preparation
    icon: fire-circle
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: [Wytchstone Shard]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results
    uses: [Fuel for Skaven weapons]

  Wytchslime:
    kind: preparation
    icon: liquid-spot
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: [Wytchstone Essence, Void Salt]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results
    uses: [Dissolving bodies]

  Wytchstone Essence:
    kind: preparation
    icon: shimmer
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: [Wytchstone Shard]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Alchemy
      outcomes:
        Critical Failure: Lost; **{Preparing Doses.damage}** fire Damage.
    sheet only: uses

  Wytchstone Incense:
    kind: preparation
    icon: smoke
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: [Wytchstone Essence, Void Salt]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results
    uses: [Ignoring Chaos Manifestations, Recovering Peril]

  Wytchstone Token:
    kind: preparation
    icon: hand-coin
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    sections: *by-doses
    recipe:
      skill: Alchemy
      needs: [Wytchstone Essence]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    ends: *results
    uses: [Currency, Ignoring Chaos Manifestations]

  Elixir:
    kind: preparation
    icon: bottle-tonic
    inputs:
      intelligence bonus: {range: 1-10, default: 4, label: "[IB]"}
    values:
      corruption: 3
      shelf life: (intelligence bonus) weeks
      duration: 24 hours
      difficulty: -10%
      identify: ±0
    text: Gain **{corruption} Corruption**, and roll its instant effect (rulebook, page 342).
    effects:
      Effect: {icon: dice-multiple, from: text}
      Curse:
        icon: timer-sand
        text: Over **{shelf life}** old? Roll 1 {chaos die} too. On a 6, the GM picks a **curse** for {duration}.
        from: [Cursed, table]
    table:
      roll: d6
      rows:
        1-5: You escape the curse.
        6: A curse for {duration}; the GM picks.
    sections:
      To identify: A secret Alchemy test at {identify}.[^ours] It takes a Skill Rank.
      To prepare: One dose, {difficulty}
      Cursed: Over **{shelf life}** old? Roll a Chaos Die too.
    sheet only: [To prepare, recipe]
    recipe:
      skill: Alchemy
      needs: [Wytchstone Shard]
      tools: Laboratory
      time: "{Materia Medica.time}"
    rulings:
      - Identifying one has no stated difficulty. We make it Standard.
