# Portuguese, so far only its kinds and conjunctions. en.yaml has the other keys.
conjunctions: e
kinds:
  condition: [condição, condições]
  disease: [doença, doenças]
  spell: [magia, "magias, feitiços"]
