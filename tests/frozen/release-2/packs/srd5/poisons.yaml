# What the poisons share is written out for the first, and repeated with *. Each type has a color.
rules:
  Poison Types:
    kind: rule
    icon: skull-crossbones
    color: "#5b2c6f"
    sheet only: all
    values: {cloud: 5}
    sections:
      Contact: Works on bare skin. It stays on an object until touched or washed off.
      Ingested: Takes a whole dose. For less, the GM may grant advantage or halve the damage.
      Inhaled: Fills a {cloud}-foot cube for an instant. Holding your breath is no help.
      Injury: Works through piercing or slashing damage. It stays on until it wounds or is washed off.

  Assassin's Blood:
    kind: poison
    subtitle: Ingested poison
    icon: water
    color: &ingested "#5b2c6f"
    values:
      dc: 10
      damage: 1d12
      duration: 24 hours
      damage taken: floor(damage / 2) if passed else damage
    facts: {Type: Ingested, Price: 150 gp}
    sheet only: [Type, Price]
    effects:
      Save: &save {sign: "DC {difficulty}", text: "**Con save**.", from: test}
      Damage: &damage {sign: "{damage}", text: "poison damage, or **half** if you save.", from: test}
      Poisoned: {icon: bottle-tonic-skull, text: "If you fail, you are also [[Poisoned]].", from: test}
    ends: &wears-off After **{duration}**.
    test:
      skill: Constitution
      difficulty: dc
      outcomes:
        Success: Take half of {damage} poison damage.
        Failure: Take {damage} poison damage, and be [[Poisoned]] for {duration}.
    examples:
      - {given: {outcome: Success}, expect: {mean(damage taken): 3}}

  Burnt Othur Fumes:
    kind: poison
    subtitle: Inhaled poison
    icon: smoke
    color: &inhaled "#3d6470"
    values:
      dc: 13
      damage: 3d6
      later damage: 1d6
      successes: 3
      damage taken: 0 if passed else damage
    facts: {Type: Inhaled, Price: 500 gp}
    sheet only: [Type, Price]
    effects:
      Save: {sign: "DC {difficulty}", text: "**Con save**, or take **{damage}** poison damage.", from: test}
      Later:
        icon: repeat
        text: "If you fail,[^ours] save again as each of **your turns** starts, or take **{later damage}** more."
    ends: &fought-off {text: "After **{successes} successes**.", from: course}
    test:
      skill: Constitution
      difficulty: dc
      outcomes:
        Success: No damage.
        Failure: Take {damage} poison damage.
    course:
      each: turn
      ends: {Recovered: {passes: successes}}
    rulings:
      - Only a creature that fails the first save goes on saving. The wording could also mean that everyone does.
    examples:
      - expect: {mean length: 7.5, mean failures: 4.5}

  Crawler Mucus:
    kind: poison
    subtitle: Contact poison
    icon: bug
    color: &contact "#5f6418"
    values:
      dc: 13
      duration: 1 minute
    facts: {Type: Contact, Price: 200 gp}
    sheet only: [Type, Price, Source]
    effects:
      Save: &or-poisoned {sign: "DC {difficulty}", text: "**Con save**, or be [[Poisoned]].", from: test}
      Paralyzed: {icon: paralyzed, text: "While poisoned, you are [[Paralyzed]]."}
      Later: {icon: repeat, text: Save again as each of **your turns** ends.}
    ends: {text: "On a success, or after **{duration}**.", from: course}
    test: &save-or-poisoned
      skill: Constitution
      difficulty: dc
      outcomes:
        Success: No effect.
        Failure: "[[Poisoned]] for {duration}."
    course:
      each: round
      ends:
        Shaken off: {passes: 1}
        Worn off: {after: 10 * duration}  # ten rounds to the minute
    sections: {Source: "A crawler, dead or incapacitated."}
    examples:
      - odds: {Worn off: 59049/9765625}

  Drow Poison:
    kind: poison
    subtitle: Injury poison
    icon: spider
    color: &injury "#8f1f45"
    values:
      dc: 13
      duration: 1 hour
      margin: 5
      unconscious: roll <= difficulty - margin
    facts: {Type: Injury, Price: 200 gp}
    sheet only: [Type, Price, Source]
    effects:
      Save: *or-poisoned
      Unconscious:
        icon: unconscious
        text: Fail by **{margin} or more**, and you are also [[Unconscious]] until hurt or shaken awake (an action).
    ends: *wears-off
    test: *save-or-poisoned
    sections: {Source: "The drow, far from sunlight."}
    examples:
      - odds: {Failure: 3/5, unconscious: 2/5}

  Essence of Ether:
    kind: poison
    subtitle: Inhaled poison
    icon: cloud
    color: *inhaled
    values:
      dc: 15
      duration: 8 hours
    facts: {Type: Inhaled, Price: 300 gp}
    sheet only: [Type, Price]
    effects:
      Save: *or-poisoned
      Unconscious:
        icon: unconscious
        text: While poisoned, you are [[Unconscious]] until hurt or shaken awake (an action).
    ends: *wears-off
    test: *save-or-poisoned

  Malice:
    kind: poison
    subtitle: Inhaled poison
    icon: emoticon-devil
    color: *inhaled
    values:
      dc: 15
      duration: 1 hour
    facts: {Type: Inhaled, Price: 250 gp}
    sheet only: [Type, Price]
    effects:
      Save: *or-poisoned
      Blinded: {icon: eye-off, text: "While poisoned, you are [[Blinded]]."}
    ends: *wears-off
    test: *save-or-poisoned
    examples:
      - {given: {modifier: 4, advantage: "yes"}, odds: {Success: 3/4}}

  Midnight Tears:
    kind: poison
    subtitle: Ingested poison
    icon: weather-night
    color: *ingested
    values:
      dc: 17
      damage: 9d6
      damage taken: floor(damage / 2) if passed else damage
    facts: {Type: Ingested, Price: "1,500 gp"}
    sheet only: [Type, Price]
    effects:
      Save: {sign: "DC {difficulty}", text: "**Con save** at **midnight**. Until then, nothing happens.", from: test}
      Damage: *damage
    ends: If neutralized in time.
    test: &save-for-half
      skill: Constitution
      difficulty: dc
      outcomes:
        Success: Take half of {damage} poison damage.
        Failure: Take {damage} poison damage.

  Oil of Taggit:
    kind: poison
    subtitle: Contact poison
    icon: water-opacity
    color: *contact
    values:
      dc: 13
      duration: 24 hours
    facts: {Type: Contact, Price: 400 gp}
    sheet only: [Type, Price]
    effects:
      Save: *or-poisoned
      Unconscious: {icon: unconscious, text: "While poisoned, you are [[Unconscious]] until hurt."}
    ends: *wears-off
    test: *save-or-poisoned

  Pale Tincture:
    kind: poison
    subtitle: Ingested poison
    icon: eyedropper
    color: *ingested
    values:
      dc: 16
      damage: 1d6
      interval: 24 hours
      successes: 7
      damage taken: 0 if passed else damage
    facts: {Type: Ingested, Price: 250 gp}
    sheet only: [Type, Price]
    effects:
      Save: {sign: "DC {difficulty}", text: "**Con save**, or take **{damage}** poison damage and be [[Poisoned]].", from: test}
      Later: {icon: repeat, text: "Then save every **{interval}**, or take **{damage}** more."}
      Healing: {icon: heart-off, text: "**Nothing heals** this damage until the poison ends."}
    ends: *fought-off
    test:
      skill: Constitution
      difficulty: dc
      outcomes:
        Success: No damage.
        Failure: Take {damage} poison damage, and be [[Poisoned]].
    course:
      each: day
      ends: {Recovered: {passes: successes}}
      until: Magic that cures poison ends it too.
    examples:
      - expect: {mean length: 28, mean failures: 21}

  Purple Worm Poison:
    kind: poison
    subtitle: Injury poison
    icon: skull-crossbones
    color: *injury
    values:
      dc: 19
      damage: 12d6
      damage taken: floor(damage / 2) if passed else damage
    facts: {Type: Injury, Price: "2,000 gp"}
    sheet only: [Type, Price, Source]
    effects:
      Save: *save
      Damage: *damage
    test: *save-for-half
    sections: {Source: "A purple worm, dead or incapacitated."}
    examples:
      - {given: {outcome: Failure}, expect: {mean(damage taken): 42}}

  Serpent Venom:
    kind: poison
    subtitle: Injury poison
    icon: snake
    color: *injury
    values:
      dc: 11
      damage: 3d6
      damage taken: floor(damage / 2) if passed else damage
    facts: {Type: Injury, Price: 200 gp}
    sheet only: [Type, Price, Source]
    effects:
      Save: *save
      Damage: *damage
    test: *save-for-half
    sections: {Source: "A giant poisonous snake, dead or incapacitated."}

  Torpor:
    kind: poison
    subtitle: Ingested poison
    icon: snail
    color: *ingested
    values:
      dc: 15
      duration: 4d6 hours
    facts: {Type: Ingested, Price: 600 gp}
    sheet only: [Type, Price]
    effects:
      Save: *or-poisoned
      Incapacitated: {icon: cancel, text: "While poisoned, you are [[Incapacitated]]."}
    ends: *wears-off
    test: *save-or-poisoned
    examples:
      - expect: {mean(duration): 14}

  Truth Serum:
    kind: poison
    subtitle: Ingested poison
    icon: message-alert
    color: *ingested
    values:
      dc: 11
      duration: 1 hour
    facts: {Type: Ingested, Price: 150 gp}
    sheet only: [Type, Price]
    effects:
      Save: *or-poisoned
      Truth: {icon: forum, text: "While poisoned, you **can't knowingly lie**."}
    ends: *wears-off
    test: *save-or-poisoned

  Wyvern Poison:
    kind: poison
    subtitle: Injury poison
    icon: dragon
    color: *injury
    values:
      dc: 15
      damage: 7d6
      damage taken: floor(damage / 2) if passed else damage
    facts: {Type: Injury, Price: "1,200 gp"}
    sheet only: [Type, Price, Source]
    effects:
      Save: *save
      Damage: *damage
    test: *save-for-half
    sections: {Source: "A wyvern, dead or incapacitated."}
