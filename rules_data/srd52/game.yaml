title: 5E 2024 (SRD 5.2.1)
# The licence asks for the first two sentences word for word, and for no other mention of the publisher.
credit: >-
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
credit in deck: true

# These files say only what differs from the SRD 5.1. `rulecards show srd52 RULE` prints a whole rule.
extends: srd5
own game: true
remove: [Food, Water, Suffocating]
reword:
  advantage: Advantage
  bludgeoning damage: Bludgeoning damage
  critical hit: Critical Hit
  cube: Cube
  disadvantage: Disadvantage
  gp: GP
  greater restoration: Greater Restoration
  healer's kit: Healer's Kit
  Hit Dice: Hit Point Dice
  Hit points: Hit Points
  lesser restoration: Lesser Restoration
  piercing or slashing: Piercing or Slashing
  poison damage: Poison damage
  poisoned: Poisoned
  resistance: Resistance
  speed: Speed
  stable: Stable
  temporary HP: Temporary HP
  vulnerability: Vulnerability

testing:
  # Exhaustion lowers every D20 Test. These two ways count it, for the rules where it decides between life and death.
  exhausting save:
    inputs:
      modifier: {range: -5-17, default: 0}
      disadvantage: ["no", "yes"]
      exhaustion: &exhaustion {range: 0-5, default: 0, label: Exhaustion level}
    roll: (2d20kl if disadvantage else d20) + modifier + {Exhaustion.penalty}
    label: d20 + modifier
    difficulty: DC {number}
    outcomes:
      Success: {when: roll >= difficulty, passes: true}
      Failure:
  death save:
    inputs:
      exhaustion: *exhaustion
    values:
      die: 2d20kh if advantage > disadvantage else 2d20kl if disadvantage > advantage else d20
    roll: die + {Exhaustion.penalty}
    outcomes:
      Natural 20: {when: die = 20}
      Success: {when: roll >= difficulty and die > 1}
      Failure: {when: die > 1}

kinds:
  disease: {name: Magical contagion}
  environment: {name: Environmental effect, color: "#1f5a86"}

glossary:
  Critical Hit: The attack hits. Roll twice as many damage dice, then add the modifiers once.
  D20 Test: An ability check, an attack roll or a save.
  Difficult Terrain: Each foot that you move there costs 2 feet of movement.
  Lightly Obscured: Perception checks to see something there have Disadvantage.

rules:
  Ability Checks:
    name: D20 Tests
    inputs: {PB: {label: Proficiency Bonus, stat: Proficiency Bonus}}
    effects:
      Roll: For an {test skill} check, an attack roll or a save, roll a **d20** and add your ability modifier. If you
        are proficient, add your {PB} too. You succeed if the total is at least the {difficulty}, or the AC for
        an attack.
      Natural rolls:
        icon: sword
        text: If an attack's die shows **20**, it is a Critical Hit. If it shows **1**, the attack misses.

  Cover:
    effects:
      Half: If half of you is covered, or a creature is in the way, you have **Half Cover**. Add **{half}** to your AC
        and Dexterity saves.
      Three-quarters: With **Three-Quarters Cover**, add **{three quarters}** instead.
      Total: Behind **Total Cover**, you can't be targeted directly.

  Resistance and Vulnerability:
    text: Resistance **halves** the damage that you take (round down), and Vulnerability **doubles** it. Apply them in
      that order, after all other modifiers. Each counts only once.

  Concentration:
    remove: [Upset]
    values:
      highest dc: 30
      dc: min(highest dc, max(lowest dc, floor(damage / 2)))
    effects:
      Damage: While you concentrate, make a {test skill} save each time you take **damage**. If you fail, your spell or
        effect ends.
      DC: The save is **DC {lowest dc}**. If **half the damage** (round down) is higher, use that as the DC, up to
        DC {highest dc}.
    ends: You may stop at any time. You also stop if you start anything else that needs Concentration, or if you are
      [[Incapacitated]] or dead.
    examples:
      - {given: {damage: 21}, expect: {dc: 10}}
      - {given: {damage: 35, modifier: 2}, expect: {dc: 17}, odds: {Success: 3/10}}
      - {given: {damage: 80}, expect: {dc: 30}}
