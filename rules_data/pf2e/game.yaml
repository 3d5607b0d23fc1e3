title: 2E Remastered (ORC)
# The licence asks for these four notices, and for the book's credit word for word. The title uses no trademark.
credit: >-
  ORC Notice: This product is licensed under the ORC License located at the Library of Congress at TX 9-307-067 and
  available online at various locations. All warranties are disclaimed as set forth therein.
  Attribution: This product is based on the following Licensed Material: Pathfinder Player Core © 2023 Paizo Inc.,
  Designed by Logan Bonner, Jason Bulmahn, Stephen Radney-MacFarland, and Mark Seifter. Authors: Alexander Augunas, Kate
  Baker, Logan Bonner, Jason Bulmahn, Carlos Cabrera, Calder CaDavid, James Case, Eleanor Ferron, Steven Hammond, Joan
  Hong, Vanessa Hoskins, James Jacobs, Jenny Jarzabski, Erik Keith, Dustin Knight, Lyz Liddell, Luis Loza, Patchen
  Mortimer, Dennis Muldoon, Stephen Radney-MacFarland, Mikhail Rekun, David N. Ross, Michael Sayre, Mark Seifter, Kendra
  Leigh Speedling, Mark Thompson, Clark Valentine, Andrew White, Landon Winkler, and Linda Zayas-Palmer. Its rules are
  shortened and reworded here. If you use our Licensed Material, please credit “the rulecards pf2e pack”.
  Reserved Material: all that the ORC License designates as such. We reserve nothing more.
  Expressly Designated Licensed Material: the name Mire Shakes.
credit in deck: true

testing:
  # Skill checks, attack rolls and saving throws.
  check:
    inputs:
      modifier: {range: -2-38, default: 7}
    roll: d20 + modifier
    difficulty: DC {number}
    natural: &natural {20: +1, 1: -1}
    outcomes: &degrees
      Critical Success: {when: roll >= difficulty + 10, passes: true, like: Success}
      Success: {when: roll >= difficulty, passes: true}
      Failure: roll > difficulty - 10
      Critical Failure: {like: Failure}
  flat check:
    roll: d20
    label: ""  # "flat check" says what to roll
    difficulty: DC {number}
    natural: *natural
    outcomes: *degrees

symbols:
  one action: {icon: action-1, text: One of the three that you get in each turn.}
  two actions: {icon: action-2, text: An activity that takes two of your actions.}
  three actions: {icon: action-3, text: An activity that takes three of your actions.}
  reaction: {icon: action-reaction, text: "You get one in each round, and use it when its trigger happens."}
  free action: {icon: action-free, text: It costs no action and no reaction.}

# Each family has one colour. A condition has its own.
kinds:
  rule: {color: "#38566a"}
  attitude: {color: "#7a4a12"}
  healing: {color: "#14605e"}
  affliction: {color: "#4a5d23"}

# What we add or choose carries this mark.
footnotes:
  invented: Our own invention

glossary:
  AC: Armor Class, the DC of an attack against you.
  DC: Difficulty Class, which a check must reach.
  flat check: A d20 roll to which you add nothing.
  HP: Hit Points.
  precise sense: A sense that shows exactly where things are, as sight does.

rules:
  Degrees of Success:
    kind: rule
    icon: dice-d20
    inputs:
      dc: {choices: [10, 15, 20, 30, 40], default: 15, label: DC}
    test:
      difficulty: dc
      text: Roll a **d20** + your modifier against the {difficulty}.
      outcomes:
        Critical Success: You beat the DC by 10 or more.
        Success: You reach the DC.
        Failure: You miss the DC.
        Critical Failure: You miss the DC by 10 or more.
    ends:
      heading: Then
      text: A natural **20** is one degree better. A natural **1** is one worse.
    examples:
      - {given: {dc: 15, modifier: 7}, odds: {Critical Success: 3/20, Success: 1/2, Critical Failure: 1/20}}
      - {given: {dc: 30, modifier: 0}, odds: {Failure: 1/20, Critical Failure: 19/20}}

  Flat Checks:
    kind: rule
    icon: dice-d20-outline
    effects:
      Roll: {icon: dice-d20, text: "Roll a **d20** and add nothing. You pass if you reach the DC."}
      Penalties: {icon: cancel, text: "**Bonuses and penalties** never apply to a flat check."}
      Several:
        icon: layers-off
        text: If several flat checks decide the **same thing**, roll only the one with the highest DC.

  Actions:
    kind: rule
    icon: action-3
    effects:
      Turn:
        icon: action-1
        text: You get **three actions** at the start of each turn. An activity may cost {one action}, {two actions} or
          {three actions}.
      Reaction:
        icon: action-reaction
        text: You also get **one reaction** {reaction}. Use it when its trigger happens, in anyone's turn.
      Free: {icon: action-free, text: "A **free action** {free action} costs nothing."}
      None: If you **can't act**, you can use none of these, and you can't speak.

  Condition Values:
    kind: rule
    icon: numeric
    effects:
      Value:
        icon: numeric
        text: Some conditions have a **value**, as in “Frightened 2”. At value 0, the condition ends.
      Twice:
        icon: layers-off
        text: If you get the same condition twice, use only the **higher value**, until that one ends.
      Penalties:
        icon: scale-balance
        text: On each roll or DC, count only your worst **status** penalty and your worst **circumstance** penalty.
