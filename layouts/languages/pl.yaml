# Polish, so far only its kinds. en.yaml has the other keys.
kinds:
  condition: ["", stany]
  disease: [choroba, choroby]
  spell: [zaklęcie, zaklęcia]
