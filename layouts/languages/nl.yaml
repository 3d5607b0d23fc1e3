# Dutch, so far only its kinds and conjunctions. en.yaml has the other keys.
conjunctions: en
kinds:
  condition: [conditie, "condities, toestanden"]
  disease: [ziekte, "ziekten, ziektes"]
  spell: [spreuk, spreuken]
