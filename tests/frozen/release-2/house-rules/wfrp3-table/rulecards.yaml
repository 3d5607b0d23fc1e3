title: Our table
extends: wfrp3
rules:
  Darkness:
    sections:
      Night vision: Our wording Ours101.
  Revised Darkness:
    text: Our wording Ours102.
  Prone:
    ends: Our ending Ours103.
  Fire:
    remove:
    - effects.Burns
  Non-Lethal Damage:
    remove:
    - facts.damage dealt
  Everhammer:
    facts:
      wounds knock out: Ours104
  Official Erratum:
    sections:
      Where to find it: Our wording Ours105.
  Natural Healing:
    text: Our wording Ours106.
  Immediate Care:
    remove:
    - facts.wound per rank of First Aid
  Magical Healing:
    facts:
      per spell, blessing or kind of draught: Ours107
  Fatigue and Stress:
    effects:
      Body:
        text: Our wording Ours108.
