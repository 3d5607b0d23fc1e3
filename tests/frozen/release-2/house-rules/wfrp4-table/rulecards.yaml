title: Our table
extends: wfrp4
rules:
  Ablaze:
    facts:
      damage a round: Ours101
  Bleeding:
    sections:
      At 0 Wounds: Our wording Ours102.
  Blinded:
    effects:
      Sight:
        text: Our wording Ours103.
  Broken:
    text: Our wording Ours104.
  Deafened:
    remove:
    - effects.Easy target
  Entangled:
    sections:
      Grappling: Our wording Ours105.
  Fatigued:
    effects:
      Weary:
        text: Our wording Ours106.
  Poisoned:
    text: Our wording Ours107.
  Prone:
    remove:
    - effects.Spent
  Stunned:
    ends: Our ending Ours108.
  Surprised:
    remove:
    - facts.to hit you in melee
  Unconscious:
    ends: Our ending Ours109.
