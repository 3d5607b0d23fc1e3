# Swedish, so far only its kinds. en.yaml has the other keys.
kinds:
  condition: ["", tillstånd]
  disease: [sjukdom, sjukdomar]
  spell: [besvärjelse, besvärjelser]
