# Polish, so far only its kinds and conjunctions. en.yaml has the other keys.
conjunctions: i oraz
kinds:
  condition: ["", stany]
  disease: [choroba, choroby]
  spell: [zaklęcie, zaklęcia]
