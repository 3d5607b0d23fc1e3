# Italian, so far only its kinds. en.yaml has the other keys.
kinds:
  condition: [condizione, condizioni]
  disease: [malattia, malattie]
  spell: [incantesimo, incantesimi]
