# Nouns that follow a cited figure in number, so that "{harm} wound" prints as "1 wound" or "2 wounds".
# These take an s.
nouns: >-
  action attack bane boon card challenge charge coin condition creature critical day dose hit hour item level manoeuvre
  maneuver meter metre mile minute month night point rank ration reaction round scene second segment slot square stack
  star step target test token turn use week wound yard year zone failure
  arrow bandage bolt bruise charm chip clue corpse degree dot effect error favor favour gem herb kilometer kilometre
  league meal opponent pace piece potion pound raise roll save scar shot space spell strike tick vial disease patient symptom
  gallon
irregular nouns:
  ability: abilities
  ally: allies
  box: boxes
  die: dice
  enemy: enemies
  foot: feet
  hex: hexes
  hero: heroes
  inch: inches
  injury: injuries
  pass: passes
  success: successes
  torch: torches
  watch: watches

# More that take an s, but only on the axis of a plot.
periods: >-
  attempt check cycle dawn dusk encounter evening fortnight interval morning phase rest season session shift stage
  sunrise sunset treatment visit
# A skill or a way of testing that ends in one of these names its test, which is then not called a "test" as well.
test nouns: [test, check, save, saving throw, roll, contest]
# So does one in which one of these follows such a word: "Save vs. Poison".
against: [vs, vs., v., versus, against]
# A penalty to something with one of these words in it is not to its tests: "to attacks", but "to Athletics tests".
not tested: >-
  ac actions armor armour attacks attempts damage dc dcs defences defenses dice everything hit hp moves points pools
  reactions shots skills speed speeds spells strikes throws

# A noun is left alone unless its phrase ends there or goes on with one of these: "a 2 round delay" stays as typed.
linking words: >-
  a about after against ago an and apart are as at away before but by down during each every for from if in instead into
  is later left less more of off on once or over per remain remains than that the then to unless until up when whenever
  while with within without you

# Endings that one can be, so that the page of changes says "26% are Well". Of any other it gives "the chance of".
states: >-
  alive asleep awake blind broken captured caught clean conscious crippled cured dead deaf destroyed drowned exhausted
  fit free frozen healed healthy ill incapacitated infected insane killed mad maimed mended paralysed paralyzed
  petrified ready recovered rescued rested safe saved scarred sick slain sober stabilised stabilized stable
  unconscious unharmed well
