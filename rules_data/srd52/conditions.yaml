# Blinded, Deafened, Frightened and Poisoned are as in the SRD 5.1.
rules:
  Charmed:
    effects:
      Attacking: You **can't attack** your charmer, or aim damaging abilities or magic at them.
      Checks: When your charmer deals with you socially, their ability checks have **Advantage**.

  Exhaustion:
    remove: [text, track]
    values:
      fatal level: 6
      feet per level: 5 feet
      speed change: -feet per level * level
    effects:
      Tests: Each level gives you **{penalty for all}** on D20 Tests (checks, attacks and saves).
      Speed: {icon: shoe-print, text: "Each level lowers your **Speed** by {feet per level}."}
      Death: Levels add up. At level {fatal level}, you **die**.
    ends: A [[Long Rest]] removes one level. So does *Greater Restoration*.
    stacks:
      called: level
      penalties: {all: -2}
    examples:
      - {given: {exhaustion: 3}, expect: {penalty: -6, speed change: -15}}

  Grappled:
    remove: [Escape]
    effects:
      Movement: &held Your **Speed is 0**, and nothing can raise it.
      Attacking: Your attacks have **Disadvantage**, except against the grappler.
      Dragged:
        icon: hand-back-right
        text: You can be **dragged or carried**. The grappler pays 1 foot more for each foot moved, unless you are
          Tiny or at least two sizes smaller.
    ends: Use your action and pass an Athletics or Acrobatics check against the **escape DC**. You also go free if
      the grappler lets go, is [[Incapacitated]] or is too far away.

  Incapacitated:
    effects:
      Actions: You **can't act**. You get no action, Bonus Action or Reaction.
      Concentration: You lose your [[Concentration]].
      Speech: You **can't speak**.
      Initiative: If you roll Initiative, you have **Disadvantage**.

  Invisible:
    remove: [Hiding]
    effects:
      Unseen: You and your gear are **unseen**. Effects that need to see their target don't work on you.
      Seen: {icon: eye, text: "None of this helps against a creature that **can still see you**."}
      Initiative: If you roll Initiative, you have **Advantage**.
    ends: If you are only hiding, this ends when you attack, make noise, cast a spell aloud or are found.

  Paralyzed:
    effects:
      Actions: &helpless You are [[Incapacitated]]. Your Speed is 0, and nothing can raise it.

  Petrified:
    effects:
      Actions: *helpless
      Immune: {icon: shield-check, text: "You are **immune** to being [[Poisoned]]."}

  Prone:
    inputs: {speed: {label: your Speed}}
    ends: To stand up, spend **{standing up}**, rounded down. You must stay down while your Speed is 0.

  Restrained:
    effects:
      Movement: *held

  Stunned:
    effects:
      Actions: You are [[Incapacitated]], so you can't act or speak.

  Unconscious:
    effects:
      Actions: You are [[Incapacitated]] and notice nothing. Your Speed is always 0.
    ends: If you are at 0 HP, you wake when you regain any HP. You are still Prone when you wake.
