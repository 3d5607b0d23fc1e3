# What several preparations share is written out for the first, and repeated with *.
rules:
  Materia Medica:
    kind: rule
    icon: pot-mix
    copies: 0
    values: {time: 1d10+1 hours}
    text: >-
      To make a preparation, gather its ingredients and test the skill in its recipe. Most take a laboratory and
      **{time}** of work. For what a preparation does, see the rulebook.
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
      by doses: "**{one dose}** for one dose, **{two doses}** for two, or **{three doses}** for three"
      by number: "**{one dose}** to make one, **{two doses}** for two, or **{three doses}** for three"
      extra: 1
      peril: 2d10+2
      damage: 3d10+3
    facts:
      One dose: "{one dose}"
      Two doses: "{two doses}"
      Three doses: "{three doses}"
    text: Test the recipe's skill at the difficulty above. A recipe with its own difficulty makes one dose.[^ours]
    test:
      skill: Skill
      outcomes:
        Critical Success: You make **{Preparing Doses.extra} extra dose(s)**.
        Success: You make what you planned.
        Failure: You lose the ingredients.
        Critical Failure: You lose the ingredients, and suffer **{Preparing Doses.peril}** physical[^ours] Peril.
    sections:
      Exceptions on criticals: >-
        A critical success with [[Panacea]] makes no extra dose, but leaves enough wytchstone for another. A critical
        failure with Panacea, a [[Talisman]] or [[Wytchstone Essence]] deals **{damage}** fire Damage instead of Peril.
    sheet only: Exceptions on criticals
    rulings:
      - >-
        The source gives five difficulties for one dose. Look for the product first, and otherwise go by the number of
        doses. Three doses are the most, and a product with its own difficulty is made singly.
      - The Peril of a critical failure is of no stated kind. We make it physical.
    examples:
      - {given: {doses: 3, skill: 45}, expect: {target: 35}}

  Aethyric Fluid:
    kind: preparation
    icon: flask-round-bottom
    values: {difficulty: -20%}
    effects: &one-dose
      Ingredients: &ingredients {icon: basket, text: "You need {recipe needs}."}
      Work: &work Work for **{recipe time}** in a {recipe tools}.
      To prepare: &test-for-one Test {recipe skill} at **{difficulty}** to make one dose.
      Results: &results
        icon: book-open-variant
        text: See [[Preparing Doses]] for the results, and the rulebook for what the item does.
    omit: outcomes
    recipe: &from-essence-and-salt
      skill: "{test skill}"
      needs: [Wytchstone Essence, Void Salt]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Making and healing golems]

  Antivenom:
    kind: preparation
    icon: bottle-tonic-plus
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects:
      Cure: {icon: heart-plus, text: "Antivenom saves a victim of the **matching** [[Venom]] from death."}
      Ingredients: *ingredients
      Work: *work
      To prepare: &test-by-doses {icon: dice-multiple, text: "Test {recipe skill} at {Preparing Doses.by doses}."}
      Results: &test-results {icon: book-open-variant, text: "See [[Preparing Doses]] for the results."}
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: [Raw Venom]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}

  Bandage:
    kind: preparation
    icon: bandage
    inputs: *doses
    values: {time: 10 minutes, difficulty: "{Preparing Doses.difficulty}"}
    effects:
      Ingredients: *ingredients
      Work: &work-anywhere Work for **{recipe time}**.
      To prepare: &test-by-number {icon: dice-multiple, text: "Test {recipe skill} at {Preparing Doses.by number}."}
      Results: *test-results
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: ["a pot of [[Honey]]", "a strip of [[Ragged Cloth]]"]
      time: "{time}"
    test: {like: Preparing Doses, skill: Heal}

  Bottle Bomb:
    kind: preparation
    icon: bomb
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: &by-number
      Ingredients: *ingredients
      Work: *work
      To prepare: *test-by-number
      Results: *results
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: ["**Wytchstone Essence** and **Void Salt** (or [[Rotgut]] alone[^ours])"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Tradecraft}
    uses: [starting fires]
    footnotes: {recipe: Or Wytchstone Essence and Void Salt}
    rulings:
      - >-
        The source makes a Bottle Bomb from wytchstone essence and void salt, just as it does Aethyric Fluid, yet its
        list of usages says rotgut. We allow either.

  Chitterchant Brew:
    kind: preparation
    icon: pot-steam
    values: {difficulty: ±0}
    effects: *one-dose
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: ["a [[Wytchstone Shard]]", Void Salt, Brandy]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Enslaving others]

  Decoction:
    kind: preparation
    icon: bowl-mix
    inputs:
      strength: [Middling, Strong]
    values: {middling: ±0, strong: -10%}
    effects:
      Ingredients: *ingredients
      Work: *work
      To prepare:
        icon: dice-multiple
        text: Test {recipe skill} at **{middling}** for one middling (medium) dose, or **{strong}** for a strong one.
      Results: *results
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: [Void Salt, Prima Materia]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Alchemy
      difficulty: middling if strength = "Middling" else strong
    uses: [Granting supernatural powers]
    rulings:
      - For a Decoction's strengths and a Mutagenic Potion's ages, see the rulebook.

  Glass Grenade:
    kind: preparation
    icon: flask-round-bottom-outline
    values: {difficulty: -10%, time: 10 minutes}
    effects:
      Ingredients: *ingredients
      Work: *work-anywhere
      To prepare: Test {recipe skill} at **{difficulty}** to make one grenade.
      Results: *results
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: [Wytchstone Essence, "a [[Bottle Bomb]]", "either a [[Diseased Rag]] or a poison"]
      time: "{time}"
    test: {like: Preparing Doses, skill: Tradecraft}
    uses: [Attacking enemies]

  Gunpowder:
    kind: preparation
    icon: sack
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: &by-doses
      Ingredients: *ingredients
      Work: *work
      To prepare: *test-by-doses
      Results: *results
    omit: outcomes
    recipe: &from-saltpeter
      skill: "{test skill}"
      needs: ["a vial of [[Saltpeter]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}

  Mutagenic Potion:
    kind: preparation
    icon: flask-plus
    inputs:
      age: [Young, Adult, Middle-aged, Elderly]
    values: {young: ±0, adult: -10%, middle aged: -20%, elderly: -30%}
    effects:
      Ingredients: *ingredients
      Work: *work
      To prepare:
        icon: dice-multiple
        text: >-
          Choose a type of potion: Young (**{young}**), Adult (**{adult}**), Middle-aged (**{middle aged}**) or Elderly
          (**{elderly}**). Test {recipe skill} at that difficulty to make one dose.
      Results: *results
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: ["a [[Wytchstone Shard]]", Void Salt, 3 Prima Materia]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Alchemy
      difficulty: >-
        young if age = "Young" else adult if age = "Adult" else middle aged if age = "Middle-aged" else elderly
    uses: ["The Hexer ritual; causing transformation, insanity or death"]

  Panacea:
    kind: preparation
    icon: heart-plus
    values: {difficulty: -30%}
    effects:
      Ingredients: *ingredients
      Work: *work
      To prepare: *test-for-one
    recipe: &from-a-shard
      skill: "{test skill}"
      needs: ["a [[Wytchstone Shard]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test:
      like: Preparing Doses
      skill: Alchemy
      outcomes:
        Critical Success: You make the dose, and have enough wytchstone left for another.
        Success: You make the dose. See the rulebook for its effect.
        Critical Failure: &explosion You lose the shard, and suffer **{Preparing Doses.damage}** fire Damage.

  Royal Water:
    kind: preparation
    icon: beaker
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: *by-doses
    omit: outcomes
    recipe: *from-saltpeter
    test: {like: Preparing Doses, skill: Alchemy}

  Talisman:
    kind: preparation
    icon: necklace
    values: {difficulty: -20%}
    effects:
      Ingredients: *ingredients
      Work: *work
      To prepare: Test {recipe skill} at **{difficulty}** to make one talisman.
    recipe: *from-a-shard
    test:
      like: Preparing Doses
      skill: Incantation
      outcomes:
        Critical Success: You make **{Preparing Doses.extra} extra talisman(s)**.
        Success: You make one. See the rulebook for its effect.
        Critical Failure: *explosion

  Void Salt:
    kind: preparation
    icon: grain
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: *by-doses
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: [Royal Water, Wytchstone Essence]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Bottle Bomb]

  Wytchblight:
    kind: preparation
    icon: skull-crossbones
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: *by-doses
    omit: outcomes
    recipe: *from-essence-and-salt
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Poisoning a creature, drugging Skaven]

  Wytchfyre:
    kind: preparation
    icon: fire-circle
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: *by-doses
    omit: outcomes
    recipe: *from-a-shard
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Fuelling Skaven weapons]

  Wytchslime:
    kind: preparation
    icon: liquid-spot
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: *by-doses
    omit: outcomes
    recipe: *from-essence-and-salt
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Dissolving bodies]

  Wytchstone Essence:
    kind: preparation
    icon: shimmer
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects:
      Ingredients: *ingredients
      Work: *work
      To prepare: *test-by-doses
    recipe: *from-a-shard
    test:
      like: Preparing Doses
      skill: Alchemy
      outcomes:
        Critical Failure: *explosion
    uses: [Bottle Bomb]
    sheet only: uses

  Wytchstone Incense:
    kind: preparation
    icon: smoke
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: *by-doses
    omit: outcomes
    recipe: *from-essence-and-salt
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Ignoring Chaos Manifestations, recovering from Peril]

  Wytchstone Token:
    kind: preparation
    icon: hand-coin
    inputs: *doses
    values: {difficulty: "{Preparing Doses.difficulty}"}
    effects: *by-number
    omit: outcomes
    recipe:
      skill: "{test skill}"
      needs: [Wytchstone Essence]
      tools: Laboratory
      time: "{Materia Medica.time}"
    test: {like: Preparing Doses, skill: Alchemy}
    uses: [Paying for things, ignoring Chaos Manifestations]

  Elixir:
    kind: preparation
    icon: bottle-tonic
    inputs:
      intelligence bonus: {range: 1-15, default: 4, label: "[IB]", stat: IB}
    values:
      corruption: 3
      shelf life: (intelligence bonus) weeks
      duration: 24 hours
      difficulty: -10%
      identify: ±0
    effects:
      Effect: You gain **{corruption} Corruption** at once. Roll the elixir's effect on page 342 of the rulebook.
      Curse:
        icon: timer-sand
        text: >-
          An elixir that you make[^ours] spoils after **{shelf life}** (Intelligence Bonus). If you drink it later, roll
          a Chaos Die (d6[^ours]). On a 6, you also suffer a **curse** of the GM's choice for {duration}.
      To identify: To identify an elixir, you need an Alchemy rank and a secret Alchemy test at **{identify}**.[^ours]
      To prepare: >-
        To make one dose, work on {recipe needs} for {recipe time} in a {recipe tools}, and test {recipe skill} at
        **{difficulty}**.
    table:
      roll: d6
      label: d6 if cursed
      rows:
        1-5: You escape the curse.
        6: A curse for {duration}; the GM picks.
    omit: table
    recipe:
      skill: Alchemy
      needs: ["a [[Wytchstone Shard]]"]
      tools: Laboratory
      time: "{Materia Medica.time}"
    rulings:
      - The source does not say whose Intelligence Bonus sets the shelf life. We take the maker's.
      - Identifying one has no stated difficulty. We make it Standard.
