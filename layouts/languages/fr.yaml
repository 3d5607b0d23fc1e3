# French. en.yaml says what each key is for.
inflections: e s es x
conjunctions: et

signs:
  measures: seconde minute heure jour nuit semaine mois an round tour pied mètre m km case zone litre kg
  verbs: subit subissez subis perd perdez perds gagne gagnez reçoit recevez coûte inflige récupère récupérez ajoute ajoutez
  scores: DD ND DC
  denials:
    shield-check: immunisé contre, immunisée contre
  icons:
    skull: meurt, mourez, mort, mourir
    eye-off: pas voir, voit pas, voit plus, voyez rien, voyez pas, voyez plus, aveuglé, aveugle
    ear-hearing-off: pas entendre, entend pas, entend plus, entendez rien, entendez plus, assourdi, sourd
    volume-off: pas parler, plus parler, ni parler, muet
    map-marker-off: pas bouger, plus bouger, ni bouger, pas se déplacer, plus se déplacer, pas vous déplacer, immobilisé
    hand-back-left-off: aucune action, pas agir, pas attaquer, ni action, neutralisé, inutilisable
    unconscious: inconscient, évanoui, connaissance
    paralyzed: paralysé
    petrified: pétrifié, en pierre
    stunned: étourdi, sonné, hébété
    prone: à terre, ramper, relever
    grappled: agrippé, empoigné
    restrained: entravé, ligoté
    frightened: effrayé, terrorisé, peur, terreur
    invisible: invisible
    chevron-double-down: désavantage, désavantagé
    chevron-double-up: avantage, avantagé
    close-thick: rate automatiquement, ratez automatiquement, échoue automatiquement, échouez automatiquement
    shield: résistance, résistant, immunité, abri, armure
    run-fast: fuir, fuit, fuyez, fuite
    fire: feu, flamme, brûle, brûlure
    torch: torche, lanterne, bougie
    snowflake: de froid, du froid, au froid, le froid, gel, glace
    waves: eau, nager, noyade
    water: sang, saigne, saignement, hémorragie
    bottle-tonic-skull: poison, empoisonné, venin
    virus: maladie, infection, contagieux, symptôme
    lungs: souffle, respirer, asphyxie
    exhausted: épuisement, épuisé, fatigue, fatigué, exténué
    meditation: concentration
    bed: sommeil, dormir, endormi, repos
    food-drumstick: nourriture, manger, faim
    cup-water: boire, soif
    heart-plus: soin, soigné, soigner, guérir, guéri, guérison, récupère, récupérer
    medical-bag: traitement, médecine, bandage
    auto-fix: un sort, le sort, de sort, des sorts, magie, magique
    target: attaque contre, attaques contre, contre vous, assaillant, attaquant
    bow-arrow: à distance, tir
    sword: attaque, corps à corps, arme
    heart-broken: dégât, blessure, points de vie, point de vie, pv
    shoe-print: vitesse, déplacement, déplacer, mouvement, escalade
    hand-back-right: main, bras
    eye: voir, vue, vision, perception
    ear-hearing: entendre, ouïe
    forum: parler
    weather-night: obscurité, ténèbres
    dice-multiple: jet, test, sauvegarde, lancez
    cancel: ne peut, ne pouvez
    timer-sand: minute, heure, jour, semaine, round, tour

names:
  eye-off: aveuglé, aveugle, cécité
  ear-hearing-off: assourdi, sourd, surdité
  heart: charmé, fasciné
  frightened: effrayé, terrorisé, apeuré, paniqué, peur, terreur
  grappled: agrippé, empoigné
  restrained: entravé, immobilisé, ligoté
  entangled: empêtré, enchevêtré
  cancel: neutralisé, incapacité, incapable
  invisible: invisible, invisibilité
  paralyzed: paralysé, paralysie
  petrified: pétrifié, pétrification
  prone: à terre, renversé
  stunned: étourdi, sonné
  star-four-points: hébété, ébloui
  unconscious: inconscient, évanoui
  exhausted: épuisé, épuisement, fatigue, fatigué, exténué, affaibli
  head-question: confus, confusion
  brain: folie
  alert-decagram: surpris
  emoticon-angry: rage, enragé, frénésie
  emoticon-sick: nauséeux, malade, nausée
  sleep: sommeil, endormi
  snail: ralenti
  volume-off: muet, silence
  weight: encombré, surchargé
  heart-broken: mourant, brisé
  skull: mort, squelette
  pentagram: malédiction, maudit
  hands-pray: bénédiction, béni, prière
  glass-mug-variant: ivre, ivresse
  water: saignement, hémorragie, hémorragique
  bandage: blessure, blessé
  bone: fracture
  lungs: asphyxie, suffocation, toux
  thermometer-high: fièvre, chaleur
  virus: maladie, infection
  biohazard: peste, pourriture
  bottle-tonic-skull: poison, empoisonné, venin
  hospital: soin, guérison
  bottle-tonic: potion, élixir
  fire: feu, en feu, en flammes, enflammé, flamme, brûlure
  snowflake: froid, gel, gelé, glace
  lightning-bolt: éclair, foudre
  weather-lightning: tempête, orage
  weather-pouring: pluie, trempé
  weather-fog: brouillard, brume
  weather-partly-cloudy: météo
  weather-night: obscurité, ténèbres, nuit
  white-balance-sunny: lumière, soleil
  drowning: noyade
  falling: chute
  food-drumstick: faim, affamé
  cup-water: soif, assoiffé
  dragon: dragon
  wolf: loup
  sword: épée
  shield: bouclier, armure
  treasure-chest: trésor, butin
qualifiers: de du des contre

kinds:
  condition: [état, "états, etats, altérations"]
  disease: [maladie, maladies]
  injury: [blessure, "blessures, coups critiques"]
  hazard: ["", "pièges"]
  spell: [sortilège, "sorts, sortilèges"]
  creature: [créature, "créatures, monstres, bestiaire"]
  item: [objet, "objets, équipement"]
  weapon: [arme, armes]

labels: {Ends: Fin, Effect: Effet, Result: Résultat, Odds: Chances, continued: suite, "roll {dice}": "lancez {dice}",
  Rule: Règle, Contents: Sommaire, GM: MJ, "{odds} each": "{odds} chacun", Roll again: Relancez,
  "{kind} table": "{kind} (table)", Players’ edition: Édition des joueurs, Game master’s edition: Édition du meneur}

full text: Texte complet

prose:
  endings: prend fin, prennent fin, se termine*, met* fin, met* un terme, dure jusqu'*, dure pendant, dure tant, dure un*,
    persiste* jusqu'*, guéri*, soigné*, se dissipe*, disparaî*, disparai*, ^jusqu'*, se réveille*, vous réveillez, se
    libérer, vous libérer, perd* l'état, perd* cet état, perd* un état, éteindre, éteint*, se relever, vous relever
  weak endings: cesse, cessent, dure, durent, persiste*, retir*, élimin*, n'est plus, n'êtes plus
  itself: état*, condition*, effet*, maladie, poison, blessure, malédiction, niveau*, repos, cela, round*, minute*,
    heure*, jour*
  no endings: termine* son tour, tour se termine, tant que, pas _, pas être _, plus être _, jamais _, aucun* _, cesse de _
  ending labels: fin, guérison, traitement, remède, soins, récupération, durée
  effect labels: effet, effets, symptômes
  sequels: par exemple, c'est-à-dire, sinon, en cas de réussite, en cas de succès, en cas d'échec, sur un échec,
    sur une réussite, s'il est réussi, s'il réussit, si elle réussit, si vous réussissez, s'il échoue, si elle échoue,
    si vous échouez, dans ce cas, mais, et, ou, puis, cependant, toutefois, voir
  deciding: ne peu* pas _, ne peu* plus _, ne pouvez pas _, ne pouvez plus _, ne peu* pas se _, ne peu* plus se _,
    ne pouvez pas vous _, ne peu* ni _, ne peu* plus ni _, ne voi* pas, ne voi* plus, n'entend* pas, n'entend* plus,
    incapable* de _, incapable* de se _, incapable* d'_, aucun* _, avantag*, désavantag*, rate* automatiquement, échoue* automatiquement,
    moitié, doublé*, immunisé*, résistance, coup critique, permanent*, meurt, mourez
  ranks: niveau, stade, moins de, plus de, en dessous de, page, p.
  conditions: "*é, *i, à terre, en feu, en flammes, inconscient, invisible, aveugle, sourd, surpris, épuisement"
  no conditions: "*ité, santé, difficulté, volonté, abri, ennemi, défi, tournoi, loi"
  harm: bless*, saign*, sang, hémorragi*, cassé*, brisé*, fractur*, tranché*, os, crâne, côte*, bras, jambe*, genou, cicatrice*,
    inconscient*, tête, visage, main, épaule, pied, œil, oreille, mâchoire
  agreement: es
  abbreviations: ex cf env etc min max chap niv
