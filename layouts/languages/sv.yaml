# Swedish, so far only its kinds and conjunctions. en.yaml has the other keys.
conjunctions: och
kinds:
  condition: ["", tillstånd]
  disease: [sjukdom, sjukdomar]
  spell: [besvärjelse, besvärjelser]
