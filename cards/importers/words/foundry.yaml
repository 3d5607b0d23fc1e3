# Where Foundry's game systems keep an item's key figures.
foundry figures:
  Level: [level, details.level]
  CN: [cn]
  Rarity: [rarity, traits.rarity]
  Price: [price, cost]
  Weight: [weight, encumbrance]
  Bulk: [bulk]
  Time: [time, activation]
  Actions: [actions.value]
  Range: [range]
  Area: [area]
  Target: [target.value]
  Save: [defense.save.statistic, save.value]
  Contraction: [contraction]
  Incubation: [incubation]
  Duration: [duration]
  Symptoms: [symptoms]
  Permanent: [permanent.value]
  Wounds: [wounds.value]
  Penalty: [penalty.value]
  Requires: [requirements, prerequisites]
  Traits: [traits.value]

# Where they keep its text.
foundry texts: [description.value, description, details.biography.public, details.biography.value, details.publicnotes,
  details.description, biography, effect, notes]

# Where they keep what Foundry rolls and applies during play. The text says the same to a reader.
foundry automation: [system.activities, system.advancement, system.target, system.duration, effects]

# A figure that was never filled in may still have one of these.
foundry units: [ft, mi, m, km, lb, kg, gp, sp, cp]
