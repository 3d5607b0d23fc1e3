title: Our table
extends: zones
rules:
  Disease:
    facts:
      Ability loss: Ours101
  Flu:
    sections:
      Failed STR roll at day's end: Our wording Ours102.
  Bloody Flu:
    effects:
      Roll:
        text: Our wording Ours103.
  Black Gangrene:
    ends: Our ending Ours104.
  Bloodburn:
    remove:
    - effects.Frenzy
  Creaking Bones:
    remove:
    - facts.Immune once well
  Demon Pox:
    facts:
      Ability loss: Ours105
  Digworm:
    sections:
      Failed STR roll at day's end: Our wording Ours106.
  Greater Rot:
    effects:
      Roll:
        text: Our wording Ours107.
  Plague:
    ends: Our ending Ours108.
  Redskin:
    remove:
    - effects.Raw
  Weeping Sores:
    remove:
    - facts.Immune once well
  Falls:
    text: Our wording Ours109.
  Fear:
    text: Our wording Ours110.
