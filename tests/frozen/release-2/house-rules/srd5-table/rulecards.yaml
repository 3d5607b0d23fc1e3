title: Our table
extends: srd5
rules:
  Blinded:
    effects:
      Sight:
        text: Our wording Ours101.
  Charmed:
    ends: Our ending Ours102.
  Deafened:
    remove:
    - effects.Checks
  Exhaustion:
    text: Our wording Ours103.
  Frightened:
    ends: Our ending Ours104.
  Grappled:
    remove:
    - effects.Escape
  Incapacitated:
    effects:
      Actions:
        text: Our wording Ours105.
  Cackle Fever:
    sections:
      Catching it: Our wording Ours106.
  Sewer Plague:
    sections:
      Catching it: Our wording Ours107.
  Potion of Healing:
    text: Our wording Ours108.
  Assassin's Blood:
    remove:
    - facts.Price
  Burnt Othur Fumes:
    facts:
      Type: Ours109
  Crawler Mucus:
    remove:
    - facts.Price
  Drow Poison:
    facts:
      Type: Ours110
