# The English words from which rulecards takes signs, icons, kinds and endings. Another language has the same keys.

# A word of "signs" or "names" may have one of these endings, and needs no entry for it.
inflections: s
# What stands before the last item of a list in a fact.
conjunctions: and

# How an effect gets its sign. In a language with no file, it still gets its figure.
signs:
  # A figure before one of these is no sign: "24" says nothing without its "hours".
  measures: second minute hour day night week month year round turn foot feet ft yard metre meter mile square zone
    gallon pound litre liter
  # A plain number is a sign after one of these, or where it starts a bold phrase.
  verbs: add adds cost costs deal deals gain gains get gets heal heals lose loses regain regains remove removes suffer suffers take takes
  # These stay with their number.
  scores: DC TN DR

  # These turn the words around them into their opposite, so they count before any word in bold.
  denials:
    heart-off: can't be healed, can't be cured
    lock: can't be removed, can't be reduced, can't be dispelled
    shield-check: can't be, immune to
    chevron-double-down: lose advantage, no advantage

  # With no figure, the first icon here that has a word of the sentence.
  icons:
    dice-d6: hit die, a die, the die, one die, extra die, each die
    skull: die, death, dead, slain, kill, killed, fatal
    eye-off: can't see, blind, blinded, blindness
    ear-hearing-off: can't hear, deaf, deafened
    volume-off: can't speak, silenced, mute
    heart-off: can't heal, can't recover, can't regain, no healing, not heal
    shield-off: can't defend, can't dodge, can't parry, no defence, no defense, defenceless, defenseless
    map-marker-off: can't move, can't stand, no move, immobile
    hand-back-left-off: can't act, can't attack, no action, lose your action, lose your turn, next action, useless
    unconscious: unconscious, knocked out, knock you out, pass out, you faint, black out, conscious
    paralyzed: paralyzed, paralysed
    petrified: petrified, to stone
    stunned: stunned, dazed
    prone: prone, crawl, knocked down, fall down, stand up
    grappled: grapple, grappled, grappling, grabbed
    restrained: restrained, helpless, bound, tied
    frightened: frightened, afraid, fear, terrified, panic
    invisible: invisible, unseen
    chevron-double-down: disadvantage
    chevron-double-up: advantage
    close-thick: automatically fail, fail automatically, always fail, fail all, fail every
    shield: resist, immune, immunity, resistance, cover, armour, armor, protected
    run-fast: flee, fleeing, run away, escape, dash
    fire: fire, flame, burn, burning, ablaze
    torch: torch, torche, lantern, candle
    snowflake: cold, frost, freezing, ice
    waves: water, swim, swimming, drown, drowning
    falling: fall, falling
    water: bleed, bleeding, blood
    bottle-tonic-skull: poison, poisoned, venom, toxin
    biohazard: corruption
    virus: disease, infection, infected, infect, contagious, symptom
    lungs: breath, breathe, suffocate, choke, air
    exhausted: exhaustion, exhausted, fatigue, fatigued
    meditation: concentration, concentrate, concentrating
    bed: sleep, asleep, wake, a rest, long rest, short rest, you rest, bed
    food-drumstick: food, eat, ration, hunger
    cup-water: drink, thirst
    heart-plus: heal, healed, healing, regain, recover, cure, cured
    medical-bag: treat, treated, treatment, first aid, medicine, bandage
    auto-fix: spell, cast, magic, magical, prayer
    target: attacks on you, against you, hit you, attack you, attacker
    bow-arrow: ranged, shot, shoot
    sword: attack, melee, weapon, hit
    heart-broken: damage, wound, hit point, hp, hurt, injury, injurie
    shoe-print: move, movement, speed, walk, jump, climb, step
    hand-back-right: hold, carry, hand, arm
    eye: see, sight, vision, perception
    ear-hearing: hear, hearing
    forum: speak, talk, social
    weather-night: dark, darkness
    repeat: repeat, again
    dice-multiple: roll, test, check, save, saving throw
    cancel: can't, incapacitated, no reaction
    timer-sand: second, minute, hour, day, week, round, turn

# The icon for a rule that names none, by a word in its name. "rulecards icons" searches this too.
names:
  # Conditions
  eye-off: blind, blinded, blindness, unseen, sightless
  ear-hearing-off: deaf, deafened, deafness
  heart: charm, charmed, love, enthralled, infatuated, beguiled, fascinated
  frightened: frightened, afraid, fear, fearful, terror, terrified, horror, horrified, panic, panicked, scared, dread, shaken
  grappled: grapple, grappled, grappling, grabbed, held, pinned, wrestling, constricted
  restrained: restrained, bound, tied, immobilized, immobilised, captured, helpless
  entangled: entangle, entangled, ensnared, snared, rooted, vine
  cancel: incapacitated, disabled, banished, forbidden
  invisible: invisible, invisibility, ethereal, incorporeal, vanish, undetected
  paralyzed: paralyzed, paralysed, paralysis, paralytic, numb
  petrified: petrified, petrification, statue, golem, gargoyle
  prone: prone, knocked down, knockdown, tripped, trip, crawling
  stunned: stun, stunned, staggered, concussion, concussed, dizzy, reeling
  star-four-points: daze, dazed, dazzled, dazzle
  unconscious: unconscious, knocked out, knockout, faint, fainted, coma, comatose
  exhausted: exhausted, exhaustion, fatigue, fatigued, tired, weary, winded, weakened, enfeebled, weak, drained
  head-question: confused, confusion, befuddled, bewildered, stupefied, amnesia, distracted
  head-alert: stress, stressed, strain, peril, anxiety, trauma, paranoia
  head-snowflake: calm, calmed
  brain: madness, mad, insane, insanity, sanity, psychic, psionic, mind, delirium, intelligence, telepathy, brain injury
  alert-decagram: surprise, surprised, ambush, ambushed, startled, flat footed, off guard
  emoticon-angry: rage, raging, enraged, angry, berserk, frenzy, frenzied, fury, hatred
  emoticon-sick: sick, sickened, nausea, nauseated, nauseous, vomiting, flux, dysentery
  emoticon-sad: despair, sorrow, grief, demoralized, demoralised, hopeless
  sleep: sleep, asleep, sleeping, slumber, drowsy, insomnia, dream, nightmare
  snail: slow, slowed, sluggish, hindered, hobbled
  run-fast: haste, hasted, hastened, quickened, speed, dash, sprint, chase, flee, fleeing, rout, retreat, running
  volume-off: silence, silenced, mute, muted
  incognito: hidden, hide, hiding, stealth, sneak, concealed, disguise, disguised, spy, thief, rogue, assassin
  target: marked, aim, aiming, targeted, exposed, vulnerable, accuracy
  weight: encumbered, encumbrance, burden, burdened, overloaded, carrying
  meditation: concentration, concentrating, focus, focused, meditation, trance, monk
  lightbulb-on: inspired, inspiration, insight, idea
  heart-broken: broken, heartbroken, dying
  skull: death, dead, slain, doom, doomed, undead, skeleton, lich, necromancy, necrotic, killed, fatal
  pentagram: curse, cursed, hex, hexed, witch, witchcraft, warlock, ritual, summon, summoning, occult
  hands-pray: bless, blessed, blessing, prayer, faith, miracle, cleric, priest, holy, divine, sacred
  glass-mug-variant: drunk, drunkenness, intoxicated, intoxication, inebriated, ale, beer, tavern, inn, carousing, hangover
  glass-wine: wine, mead, brandy
  account-multiple: flanked, flanking, outnumbered, surrounded, ally, allies, party, follower, henchman, hireling
  sword-cross: engaged, combat, melee, battle, fight, duel, attack, parry, war, fighter, warrior

  # Harm and healing
  water: bleed, bleeding, blood, bloodied, bloody, haemorrhage, hemorrhage, haemorrhaging, hemorrhaging
  bandage: wound, wounded, bandage, first aid, cut, gash, scar, internal injury
  bone: fracture, fractured, bone, rib, injury, injuries, injured, maimed, crippled, sprain, crushed, crushing, dislocated,
    is broken, and broken, or broken, broken nose
  arm-flex: arm, shoulder, strength, might, athletics, brawn
  foot-print: foot, feet, leg, knee, ankle, tracking, footprint
  hand-back-right: hand, finger, wrist, touch
  head: head, face, jaw
  eye: eye, sight, vision, perception, gaze, watch, vigilant, scrying, darkvision
  ear-hearing: ear, listen, hearing
  tooth: tooth, teeth, bite, fang
  lungs: lung, breath, suffocation, suffocating, suffocate, choking, choked, asphyxiation, strangled, cough
  thermometer-high: fever, feverish, ague, heat, heatstroke
  virus: disease, diseased, infection, infected, contagion, illness, sickness, pox
  biohazard: plague, pestilence, rot, blight, corruption, corrupted, taint, tainted
  bottle-tonic-skull: poison, poisoned, poisoning, toxin, toxic, venom, envenomed
  flask: acid, corrosive, corroded, alchemy, alchemist, alchemical, reagent
  dna: mutation, mutated, mutant
  radioactive: radiation, irradiated, radioactive
  hospital: heal, healing, cure, recovery, regeneration, medicine, medic
  heart-pulse: health, hit points, vitality, cardiac injury, resuscitation, revive, stabilize, stabilise
  needle: surgery, stitches, injection, syringe
  pill: drug, pill, addiction, addicted, withdrawal
  bottle-tonic: potion, elixir, tonic, draught, antidote, tincture, philtre, vial
  bed: rest, resting, bed, downtime
  flash: critical, crit, fumble, mishap

  # Weather and the wild
  fire: fire, ablaze, aflame, burn, burning, burned, burnt, flame, flaming, fireball, inferno, blaze, wildfire, ember, scorched, scorching
  snowflake: cold, frost, frostbite, frozen, freezing, ice, icy, chill, chilled, hypothermia, snow, blizzard, winter
  lightning-bolt: lightning, shock, shocked, electricity, electrified, electrocuted
  weather-lightning: storm, thunder, tempest, thunderstorm
  weather-pouring: rain, soaked, wet, drenched, downpour
  weather-windy: wind, gale, gust, air
  weather-tornado: tornado, whirlwind, hurricane, sandstorm
  weather-fog: fog, mist, haze, obscured
  weather-partly-cloudy: weather, cloud, season
  smoke: smoke, gas, fumes, miasma, stench
  weather-night: dark, darkness, night, shadow, gloom
  moon-waning-crescent: moon, moonlight, lycanthropy
  white-balance-sunny: sun, sunlight, daylight, light, radiant, dawn, sunburn, summer
  waves: water, sea, ocean, river, flood, tide, lake
  drowning: drown, drowning, drowned, quicksand, sinking
  swim: swim, swimming, underwater
  falling: fall, falling, pit, plummet
  stairs-up: climb, climbing, stair, jump, jumping, leap
  food-drumstick: food, hunger, hungry, starvation, starving, ration, meal, feast
  cup-water: thirst, thirsty, dehydration, dehydrated, drink
  volcano: lava, magma, volcano, eruption
  landslide: avalanche, landslide, rockfall, cave in, collapse, earthquake, rubble
  image-filter-hdr: mountain, hill, altitude, terrain, cliff
  pine-tree: forest, wood, tree, wilderness, jungle, druid, ranger
  grass: swamp, marsh, bog, fen, moor
  cactus: desert, drought
  leaf: herb, leaf, plant, root, forage, foraging, nature, thorn
  mushroom: mushroom, fungus, fungi, spore, mould, mold
  flower: flower, lotus, blossom, rose
  campfire: camp, camping, campfire, survival
  bomb: bomb, explosion, explosive, blast, grenade, gunpowder
  jaw-trap: trap, trapped, snare

  # Creatures
  dragon: dragon, drake, wyrm, wyvern, hydra, basilisk
  wolf: wolf, wolves, warg, worg, jackal, fox, werewolf
  dog-side: dog, hound, mastiff
  cat: cat, lion, tiger, panther, familiar
  paw: beast, animal, bear, monster, hunt, hunting, claw
  horse: horse, mount, mounted, riding, steed, pony, cavalry
  unicorn: unicorn
  pig: boar, pig, swine
  cow: bull, cow, ox, cattle, minotaur
  rodent: rat, mouse, mice, vermin
  bat: bat, vampire
  bird: bird, raven, crow, hawk, eagle, harpy, griffin
  owl: owl, wisdom
  snake: snake, serpent, viper, adder, cobra, naga, worm, leech
  spider: spider
  scorpion: scorpion
  spider-web: web, webbed, cobweb
  bug: insect, beetle, swarm, parasite, lice, locust
  bee: bee, wasp, hornet, sting
  fish: fish, fishing, eel
  shark: shark
  jellyfish: ooze, slime, jelly, tentacle, kraken
  ghost: ghost, spirit, spectre, specter, wraith, phantom, haunted, haunting, possessed, possession
  emoticon-devil: demon, daemon, devil, fiend, imp, goblin, orc, ogre, troll, hell, infernal
  grave-stone: grave, tomb, zombie, ghoul, mummy, crypt, graveyard, corpse
  robot: robot, construct, automaton, android
  alien: alien, aberration

  # Gear
  sword: sword, blade, longsword, shortsword, greatsword, rapier, sabre, saber, scimitar, weapon
  knife-military: dagger, knife, knives, dirk, stab
  axe-battle: axe, battleaxe, greataxe, halberd, barbarian
  hammer: hammer, warhammer, maul, repair
  mace: mace, club, flail, cudgel
  spear: spear, pike, lance, javelin, trident
  bow-arrow: bow, longbow, shortbow, crossbow, arrow, archer, archery, ranged, shooting
  pistol: pistol, gun, firearm, musket, rifle, revolver
  boxing-glove: punch, fist, brawl, unarmed
  shield: shield, shielded, armor, armour, defence, defense, defend, block, guard, ward, protection, protected
  wall: cover, wall, barrier, barricade
  shield-cross: paladin, knight, templar
  magic-staff: staff, wand, rod, wizard, mage, sorcerer
  auto-fix: magic, spell, cantrip, enchanted, enchantment, arcane, sorcery, illusion
  crystal-ball: orb, divination, prophecy, omen, oracle, augury
  script-text: scroll, letter, contract, quest, rumour, rumor
  book-open-variant: book, tome, grimoire, spellbook
  ring: ring
  necklace: amulet, necklace, pendant, talisman
  crown: crown, king, queen, noble, royal
  hanger: cloak, robe, clothes, clothing
  shoe-print: boot, march, movement
  diamond-stone: gem, jewel, crystal, diamond, ruby
  treasure-chest: treasure, loot, hoard, chest, trinket
  sack: coin, gold, silver, money, wealth, purse, price, trade, merchant
  bag-personal: backpack, gear, equipment, inventory, supplies
  torch: torch, torches
  lamp: lamp, lantern
  candle: candle
  key: key, lockpick
  lock: lock, locked, prison, imprisoned
  link-variant: chain, chained, manacles, shackled, rope
  door: door, gate, portal, dungeon
  anvil: craft, crafting, forge, smith, smithing
  pickaxe: mine, mining, ore, digging
  pot-steam: cooking, stew, brew, brewing, cauldron
  music: song, music, bard, lute, performance

  # At the table
  dice-multiple: dice, random, gambling
  clover: luck, lucky, fortune, fate
  thumb-up: advantage, boon
  thumb-down: disadvantage, misfortune, unlucky
  timer-sand: time, countdown, delay, delayed, initiative, aging, ageing
  map: map, travel, journey, exploration, road
  compass-rose: lost, navigation, compass
  sail-boat: ship, boat, sailing, voyage, pirate
  castle: castle, fortress, siege, stronghold, tower
  home-group: town, village, city, settlement
  church: temple, shrine, church
  forum: persuasion, parley, negotiation, reaction, diplomacy
  flag: morale, rally, banner, leadership
  scale-balance: law, justice, trial, crime, alignment
  magnify: search, investigation, clue
  feather: fly, flying, flight, feather, levitate, levitation
  swap-horizontal: teleport, teleportation, polymorph, transformed, shapechange

# What follows one of these only qualifies a name: a Ring of Fire is a ring.
qualifiers: of from in with to by on against

# The words for one rule of a kind, and for several. A title in any language is compared with these.
kinds:
  condition: [status effect, "conditions, statuses, status effects, ailments"]
  disease: [illness, "diseases, illnesses, contagions, plagues"]
  injury: ["", "injuries, critical hits, critical wounds, criticals, crits, lingering wounds"]
  poison: [toxin, "poisons, toxins, venoms"]
  hazard: ["", "hazards, traps"]
  spell: [cantrip, "spells, cantrips, spellbook"]
  creature: [monster, "creatures, monsters, bestiary"]

# The heading under which the editor keeps a long rule's words for the sheets.
full text: In full

# How prose is set out as a card. In a phrase, "*" stands for any letters, "_" for a word that is not a common
# one, "~" for up to four words, and "$" for the end of a clause.
prose:
  # A sentence that has one of these says how the rule ends. One with "^" must open the sentence.
  endings: ends, end when, end if, end the, end it, end this, cure, cures, cured, curing, lasts, last for, last until,
    persists until, persists for, wears off, wear off, goes away, expires, is over, remov* it, remov* this, is removed,
    remov* when, remov* by, remov* with, recover* from, recover* after, recover* in, recover* when, recover* if,
    recover*$, lose* the _ condition, lose* this condition, lose* the condition, lose all _ conditions, shake* off, shake*
    it off, get rid, ^until, wakes, wake up, regain* consciousness, ^to escape, ^escap*, can escape, break* free, break*
    the effect, heals after, heals in, heals within, heals if, heals when, heals$, will heal, heal* on ~ own, heal*
    naturally, is healed, can heal, can restore, mends, resolve* on ~ own, healing resolves, stand up to, can stand up, by
    standing, extinguish*, put out, put it out, rest reduces, is negated, be treated
  # These say so only in a sentence that has the rule's name, or a word of "itself".
  weak endings: remov*, recover*, ending, ended, no longer, decreases by, go away
  itself: condition*, status, effect, effects, disease, illness, poison, injury, wound, curse, stack*, level*, healing,
    rest
  # These are not about the rule's end, or deny it.
  no endings: ends its, ends your, ends their, ends his, ends her, ends up, turn ends, you gain,
    you suffer a, can no longer, while ~ lasts, as
    long as ~ lasts, can heal only, can't _, cannot _, can't be _, cannot be _, not _, never _, no _, unable to _
  # A section or a paragraph under one of these labels is the ending.
  ending labels: ends, ending, end, ends when, cure, cures, treatment, removal, remove, removing, recovery, healing, remedy,
    escape, duration, until
  effect labels: effect, effects, symptom, symptoms, penalty, penalties
  # A sentence that opens so stays with the one before it.
  sequels: for example, for instance, e.g., that is, otherwise, if so, if not, if you do, if it does, on a success*, on a
    fail*, on success, on failure, success, failure, a success*, a fail*, if successful, if you succeed, if you fail$,
    if you fail the, if you fail this, if you fail by, if
    it succeeds, if it fails, after ~ success*, after ~ fail*, this is, this means, doing so, however, but, and, or, then,
    see, alternatively, alternately, at this point, at that point, in this case, in that case, if this happens, instead
  # These decide what a sentence means, and are bold.
  deciding: can't _, cannot _, can't take _, cannot take _, can't be _, cannot be _, can't willingly _, can't use _,
    unable to _, can no longer _, may not _, advantage, disadvantage, automatically fail*, fail* automatically,
    automatically succeed*, halved, half, doubled, immune, immunity, resistance, vulnerability, critical hit, no actions,
    permanent, permanently, useless, you die, dies
  # These are bold with the number after them, which alone would be taken for the effect's sign.
  ranks: level, stage, step, tier, rank, below, above, under, over, more than, less than, fewer than, at least, at most,
    natural, every, page, p., pg.
  # A rule with such a name may be a condition, where the file does not say.
  conditions: "*ed, blind, deaf, prone, ablaze, bleeding, burning, on fire, dying, asleep, drunk, broken, frozen, hidden,
    invisible, unconscious, helpless, shaken, exhaustion, fatigue"
  no conditions: "*eed, red, bed, shed, sled, advanced, ranged, mounted, unarmed, opposed, extended, untitled, pasted, imported"
  # The rows of a critical table speak of these.
  harm: wound*, bleed*, blood*, broken, breaks, fractur*, crush*, sever*, shatter*, dislocat*, bone*, skull, rib, ribs, arm,
    leg, limb*, knee*, scar, scarred, amputat*, injur*, unconscious, useless, head, face, hand, shoulder, thigh, foot,
    eye, ear, jaw, gut, chest, spine
  # Where "aveuglée" is the condition "Aveuglé", "agreement" has the letters in which such a word may end.
  # A full stop after one of these ends a sentence only if a common word follows.
  abbreviations: ft lb lbs oz yd yds in min sec hr hrs sq vs etc approx max no pg pp ch cf mr mrs dr st lvl
