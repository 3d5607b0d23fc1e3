# Italian, so far only its kinds and conjunctions. en.yaml has the other keys.
conjunctions: e ed
kinds:
  condition: [condizione, condizioni]
  disease: [malattia, malattie]
  spell: [incantesimo, incantesimi]
