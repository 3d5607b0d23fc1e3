# Every label of this release, with a mark in place of a translation.
title: Sumpf
extends: crushing
language: de
labels:
  1 step: 1 step°
  A total over: A total over°
  Add penalties: Add penalties°
  after: after°
  Afterwards you gain: Afterwards you gain°
  all tests: all tests°
  and: and°
  and {count} more: and {count} more°
  at most: at most°
  average {value}: average {value}°
  blank: blank°
  By {input}: By {input}°
  Changed; see its card.: Changed; see its card.°
  Condition: Condition°
  Contents: Contents°
  continued: continued°
  Course: Course°
  Course, each {period}: Course, each {period}°
  Dice: Dice°
  Dice to roll: Dice to roll°
  does not stack: does not stack°
  Effect: Effect°
  Effects: Effects°
  Ends: Ends°
  even: even°
  failure: failure°
  failures: failures°
  figures on the sheet: figures on the sheet°
  from different conditions: from different conditions°
  Game master’s edition: Game master’s edition°
  Glossary: Glossary°
  GM: GM°
  House rule: House rule°
  'House rule; no longer: {old}': 'House rule; no longer: {old}°'
  House rule; something was taken out here: House rule; something was taken out here°
  House rule; was {old}: House rule; was {old}°
  House rules: House rules°
  How it ends: How it ends°
  If the total is over: If the total is over°
  Kind: Kind°
  Legend: Legend°
  Made from: Made from°
  More rules: More rules°
  Move to: Move to°
  Name: Name°
  New.: New.°
  'no': no°
  No longer in play.: No longer in play.°
  Nothing found: Nothing found°
  Nothing has changed.: Nothing has changed.°
  now {text}: now {text}°
  odd: odd°
  Odds: Odds°
  Odds with {inputs}.: Odds with {inputs}.°
  of different conditions: of different conditions°
  other figures: other figures°
  otherwise: otherwise°
  p. {page}: p. {page}°
  pass: pass°
  passes: passes°
  passes in a row: passes in a row°
  Per stack: Per stack°
  Picture: Picture°
  Players’ edition: Players’ edition°
  Pool: Pool°
  Range: Range°
  recipe: recipe°
  Result: Result°
  rev {mark}: rev {mark}°
  Roll again: Roll again°
  Roll each {period}: Roll each {period}°
  Roll once more: Roll once more°
  Roll twice more: Roll twice more°
  Roll {count} more times: Roll {count} more times°
  roll {dice}: roll {dice}°
  Rule: Rule°
  Rulings: Rulings°
  Search: Search°
  secret: secret°
  Skill: Skill°
  Spread: Spread°
  stacks: stacks°
  Starts after: Starts after°
  Steps down: Steps down°
  Steps up: Steps up°
  Suffer: Suffer°
  Supplies: Supplies°
  table: table°
  taken out: taken out°
  Test: Test°
  Text: Text°
  The odds move with other inputs too.: The odds move with other inputs too.°
  Then: Then°
  Time: Time°
  To: To°
  to {tests}, per stack: to {tests}, per stack°
  Tools: Tools°
  track: track°
  up to {count}: up to {count}°
  Used for: Used for°
  was {old}: was {old}°
  What changed: What changed°
  When it is gone, gain: When it is gone, gain°
  'With any inputs:': With any inputs:°
  'With {inputs}:': With {inputs}:°
  Worst penalty: Worst penalty°
  'yes': yes°
  '{count} steps': '{count} steps°'
  '{range}, average {mean}': '{range}, average {mean}°'
  '{scope} tests': '{scope} tests°'
  '{skill} test': '{skill} test°'
  '{tests}, per stack': '{tests}, per stack°'
  '{test} (GM sets difficulty)': '{test} (GM sets difficulty)°'
  '{test}, difficulty varies': '{test}, difficulty varies°'
  See its own entry.: See its own entry.°
  '{kind} table': '{kind} table°'
  '{value} by {key}': '{value} by {key}°'
  By {key}: By {key}°
  '{odds} each': '{odds} each°'
  'Difficulty: {a}.': 'Difficulty: {a}.°'
  Push: Push°
  Roll: Roll°
  When it is full: When it is full°
  a {die} per {count}: a {die} per {count}°
  always reroll {faces}: always reroll {faces}°
  as many {die} as {count}: as many {die} as {count}°
  best die {a}: best die {a}°
  die: die°
  drop the highest: drop the highest°
  drop the lowest: drop the lowest°
  exploding: exploding°
  if {a}: if {a}°
  keep: keep°
  keep the best: keep the best°
  keep the worst: keep the worst°
  not {a}: not {a}°
  on {outcome}: on {outcome}°
  or: or°
  over {a}: over {a}°
  reroll {faces} once: reroll {faces} once°
  roll every die again: roll every die again°
  roll the rest again: roll the rest again°
  the average of {a}: the average of {a}°
  the best die of {a}: the best die of {a}°
  the chance that {a}: the chance that {a}°
  the higher of {a} and {b}: the higher of {a} and {b}°
  the least that {a} can be: the least that {a} can be°
  the lower of {a} and {b}: the lower of {a} and {b}°
  the most that {a} can be: the most that {a} can be°
  the remainder of {a} ÷ {b}: the remainder of {a} ÷ {b}°
  the worst die of {a}: the worst die of {a}°
  under {a}: under {a}°
  worst die {a}: worst die {a}°
  your {die}: your {die}°
  '{a} (at least {b})': '{a} (at least {b})°'
  '{a} (at most {b})': '{a} (at most {b})°'
  '{a} (if {b}); otherwise {c}': '{a} (if {b}); otherwise {c}°'
  '{a} (round down)': '{a} (round down)°'
  '{a} (round up)': '{a} (round up)°'
  '{a} (rounded)': '{a} (rounded)°'
  '{a} (without its sign)': '{a} (without its sign)°'
  '{a} and {b}': '{a} and {b}°'
  '{a} dice show {b}': '{a} dice show {b}°'
  '{a} if {b}, otherwise {c}': '{a} if {b}, otherwise {c}°'
  '{a} if {b}; otherwise {c}': '{a} if {b}; otherwise {c}°'
  '{a} is at least {b}': '{a} is at least {b}°'
  '{a} is at most {b}': '{a} is at most {b}°'
  '{a} is even': '{a} is even°'
  '{a} is not {b}': '{a} is not {b}°'
  '{a} is odd': '{a} is odd°'
  '{a} is over {b}': '{a} is over {b}°'
  '{a} is under {b}': '{a} is under {b}°'
  '{a} is {b}': '{a} is {b}°'
  '{a} or less': '{a} or less°'
  '{a} or more': '{a} or more°'
  '{a} or {b}': '{a} or {b}°'
  '{a}, a step harder per {b}': '{a}, a step harder per {b}°'
  '{face}s': '{face}s°'
  '{outcome} counts as': '{outcome} counts as°'
  '{size} die': '{size} die°'
  '{a} (count each {b})': '{a} (count each {b})°'
