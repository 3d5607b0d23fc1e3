# German. en.yaml says what each key is for.
inflections: e n s en er es em
conjunctions: und

signs:
  measures: sekunde minute stunde tag nacht nächte woche monat jahr runde kampfrunde kr zug züge fuß meter m schritt meile
    kilometer km feld zone liter pfund kg
  verbs: erhält erhältst erhalten erleidet erleidest erleiden verliert verlierst verlieren kostet nimmt nimmst heilt heilst
  scores: SG DC MW
  denials:
    heart-off: nicht geheilt
    shield-check: immun gegen
  icons:
    skull: stirbt, stirbst, sterben, tod, tot, tödlich
    eye-off: nicht sehen, nichts sehen, blind, geblendet, erblindet
    ear-hearing-off: nicht hören, nichts hören, taub
    volume-off: nicht sprechen, stumm
    map-marker-off: nicht bewegen, weder bewegen, bewegungsunfähig
    hand-back-left-off: keine aktion, weder aktion, nicht handeln, nicht angreifen, handlungsunfähig, kampfunfähig, unbrauchbar
    unconscious: bewusstlos, ohnmächtig, bewusstsein
    paralyzed: gelähmt, paralysiert
    petrified: versteinert, zu stein
    stunned: betäubt, benommen
    prone: liegend, kriechen, zu boden, aufstehen
    grappled: gepackt, fixiert
    restrained: festgesetzt, gefesselt, hilflos
    frightened: verängstigt, furcht, angst, panik
    invisible: unsichtbar
    chevron-double-down: nachteil, erschwert, erschwernis
    chevron-double-up: vorteil, erleichtert
    close-thick: automatisch fehl, scheitert automatisch, misslingt automatisch, misslingen automatisch
    shield: resistenz, resistent, immun, deckung, rüstung
    run-fast: fliehen, flieht, fliehst, flucht
    fire: feuer, feuerschaden, flamme, brennt, brennst, brennend
    torch: fackel, laterne, kerze
    snowflake: kälte, kälteschaden, frost, eis
    waves: wasser, schwimmen, ertrinken
    water: blut, blutet, blutest, blutung, blutend
    bottle-tonic-skull: gift, giftschaden, vergiftet
    virus: krankheit, infektion, ansteckend, symptom
    lungs: atem, atmen, ersticken
    exhausted: erschöpfung, erschöpft, erschöpfungsstufe
    meditation: konzentration
    bed: schlaf, schläft, rast, bettruhe
    food-drumstick: essen, nahrung, hunger
    cup-water: trinken, durst
    heart-plus: heilen, heilt, geheilt, heilung, regeneration, regenerieren
    medical-bag: behandlung, heilkunde, erste hilfe, verband
    auto-fix: zauber, magie, magisch
    target: angriffe gegen, angriffswürfe gegen, gegen dich, angreifer
    bow-arrow: fernkampf, fernkampfangriff, schuss
    sword: angriff, angriffswurf, angriffswürfe, attacke, nahkampf, waffe
    heart-broken: schaden, wunde, trefferpunkt, lebenspunkt, verletzung
    shoe-print: bewegung, bewegungsrate, bewegungsweite, geschwindigkeit, bewegen, klettern
    hand-back-right: hand, hände, arm
    eye: sehen, sicht, wahrnehmung
    ear-hearing: hören, gehör
    forum: sprechen
    weather-night: dunkelheit
    dice-multiple: wurf, würfe, würfle, probe, rettungswurf, rettungswürfe, attributswurf, attributswürfe
    cancel: kann nicht, kannst nicht, kannst keine, kann keine
    timer-sand: minute, stunde, tag, woche, runde

names:
  eye-off: blind, geblendet, blindheit
  ear-hearing-off: taub, taubheit
  heart: bezaubert, verliebt, betört
  frightened: verängstigt, ängstlich, angst, furcht, panik, entsetzen
  grappled: gepackt, fixiert, ringend, ergriffen
  restrained: festgesetzt, gefesselt, hilflos, bewegungsunfähig
  entangled: verstrickt, eingeengt
  cancel: kampfunfähig, handlungsunfähig, außer gefecht
  invisible: unsichtbar, unsichtbarkeit
  paralyzed: gelähmt, lähmung, paralyse, paralysiert
  petrified: versteinert, versteinerung
  prone: liegend, niedergestreckt, am boden
  stunned: betäubt, betäubung
  star-four-points: benommen
  unconscious: bewusstlos, ohnmächtig
  exhausted: erschöpft, erschöpfung, entkräftet, müde
  head-question: verwirrt, verwirrung
  head-alert: stress, schmerz
  brain: wahnsinn
  alert-decagram: überrascht
  emoticon-angry: wut, raserei, blutrausch, kampfrausch
  emoticon-sick: übelkeit, krank, kränkelnd
  sleep: schlaf, schlafend
  snail: verlangsamt
  volume-off: stumm, stille
  weight: belastung, belastet, überladen
  heart-broken: sterbend, demoralisiert
  skull: tod, tot, skelett
  pentagram: fluch, verflucht
  hands-pray: segen, gesegnet, gebet
  glass-mug-variant: betrunken, berauscht
  water: blutend, blutung
  bandage: wunde, verwundet
  bone: knochenbruch, bruch, verletzung
  lungs: ersticken, husten
  thermometer-high: fieber, sumpffieber, wundfieber, hitze
  virus: krankheit, infektion, pocken
  biohazard: pest, seuche, fäule
  bottle-tonic-skull: gift, vergiftet, vergiftung
  hospital: heilung
  bottle-tonic: trank, heiltrank, elixier
  fire: feuer, brennend, feuerball, flamme, verbrennung
  snowflake: kälte, frost, eis, unterkühlt, erfrierung
  lightning-bolt: blitz
  weather-lightning: sturm, gewitter
  weather-pouring: regen, durchnässt
  weather-fog: nebel
  weather-partly-cloudy: wetter
  weather-night: dunkelheit, finsternis, nacht
  white-balance-sunny: licht, sonne
  drowning: ertrinken, ertrinkend
  falling: sturz, sturzschaden
  food-drumstick: hunger, hungrig
  cup-water: durst, durstig
  dragon: drache
  wolf: wolf
  sword: schwert, langschwert, kurzschwert
  shield: schild, rüstung
  treasure-chest: schatz, schätze, beute
qualifiers: der des von vom aus mit gegen

kinds:
  condition: [zustand, "zustände, zustaende, statuseffekte"]
  disease: [krankheit, "krankheiten, seuchen"]
  injury: [verletzung, "verletzungen, kritische treffer, kritische wunden"]
  poison: ["", gifte]
  hazard: [gefahr, gefahren]
  spell: [zauberspruch, "zauber, zaubersprüche, zaubertricks"]
  creature: [kreatur, "kreaturen, bestiarium"]
  item: [gegenstand, "gegenstände, ausrüstung"]
  weapon: [waffe, waffen]

# What an imported pack gets under "labels".
labels: {Ends: Endet, Effect: Wirkung, Result: Ergebnis, Odds: Chance, continued: Fortsetzung, "roll {dice}": "würfle {dice}",
  Rule: Regel, table: Tabelle, secret: geheim, GM: SL, Contents: Inhalt, "{odds} each": "je {odds}",
  Roll again: Würfle erneut, "{kind} table": "{kind} (Tabelle)", Players’ edition: Für die Spielenden,
  Game master’s edition: Für die Spielleitung}

full text: Im Wortlaut

prose:
  endings: endet, enden, beende*, geheilt, kuriert, verheilt, heilt nach, heilt in, heilt von, genes*, erholt, hält an,
    hält ~ an, hört auf, hört ~ auf, klingt ~ ab, klingt ab, aufgehoben, verschwinde*, ^bis, erwach*, abgebaut, baut sich,
    gelöscht, lösch*, befreie*, verlier* den zustand, verlier* diesen zustand, ^es dauert, ^dauert
  weak endings: entfern*, heilt, heilen, dauert, vorbei
  itself: zustand*, zustände*, status, effekt, wirkung, krankheit, gift, verletzung, wunde, fluch, stufe*, rast
  no endings: zug endet, zug beende*, solange, nicht _, nicht mehr _, kein* _, nie _, entfernung
  ending labels: ende, endet, heilung, behandlung, gegenmittel, genesung, aufhebung, entfernen, dauer
  effect labels: wirkung, wirkungen, auswirkung, auswirkungen, effekt, effekte, symptome
  sequels: zum beispiel, beispielsweise, das heißt, andernfalls, ansonsten, sonst, bei erfolg, bei einem erfolg*,
    bei misserfolg, bei einem fehlschlag, bei einem misserfolg, gelingt, misslingt, aber, und, oder, dann, siehe, alternativ,
    in diesem fall, stattdessen
  deciding: nicht _en, nicht _ln, nicht _rn, nichts _en, nicht mehr _en, kein* _, weder _, vorteil, nachteil, automatisch,
    halbiert, verdoppelt, immun, resistenz, resistent, kritischer treffer, dauerhaft, stirbt, stirbst
  ranks: stufe, grad, unter, über, mehr als, weniger als, seite, s.
  conditions: "ge*t, ver*t, be*t, er*t, über*t, *los, *unfähig, blind, taub, liegend, blutend, brennend, unsichtbar,
    festgesetzt, erschöpfung"
  no conditions: "*heit, *keit, *schaft, gewicht, gerücht, gebet, gefecht, geist, gewalt, gebiet"
  harm: wunde*, blut*, gebrochen, bricht, bruch, zerschmetter*, abgetrennt, knochen*, schädel*, rippe*, arm, bein, knie*, narbe*,
    verletz*, bewusstlos, kopf, gesicht, hand, schulter, fuß, auge, ohr, kiefer, brust
  agreement: emnrs
  abbreviations: bzw ca usw vgl ggf evtl inkl max min mind std sek nr kap
  # "im 2. Zug": a full stop after a number may be an ordinal's.
  ordinals: true
