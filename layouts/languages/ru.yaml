# Russian, so far only its kinds and conjunctions. en.yaml has the other keys.
conjunctions: и
kinds:
  condition: [состояние, состояния]
  disease: [болезнь, болезни]
  spell: [заклинание, заклинания]
