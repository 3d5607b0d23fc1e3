title: Our table
extends: zweihander
rules:
  Laudanum:
    facts:
      Step healed: Ours101
  Injury:
    effects:
      Injury:
        text: Our wording Ours102.
  Tincture:
    text: Our wording Ours103.
  Bleeding:
    ends: Our ending Ours104.
  Infection:
    remove:
    - effects.Wasting
  Bloody Flux:
    sections:
      Effect: Our wording Ours105.
  Chaotic Rot:
    effects:
      Effect:
        text: Our wording Ours106.
  Filth Fever:
    ends: Our ending Ours107.
  Grey Plague:
    remove:
    - effects.Treatment
  King's Disease:
    sections:
      Effect: Our wording Ours108.
  Falling:
    text: Our wording Ours109.
  Jumping:
    remove:
    - facts.Damage
  Frostbite:
    facts:
      Cure it within: Ours110
  Suffocation:
    remove:
    - facts.Peril a minute
