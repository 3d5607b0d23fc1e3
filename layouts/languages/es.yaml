# Spanish. en.yaml says what each key is for.
inflections: s es
conjunctions: y e

signs:
  measures: segundo minuto hora día noche semana mes año asalto ronda turno pie metro m km milla casilla zona litro kg libra
  verbs: sufre sufres pierde pierdes gana ganas recibe recibes cuesta inflige recupera recuperas añade suma resta
  scores: CD DC ND
  denials:
    shield-check: inmune a, inmune al
  icons:
    skull: muere, mueres, muerte, morir, muerto
    eye-off: no puede ver, no puedes ver, cegado, cegada, ciego, ciega
    ear-hearing-off: no puede oír, no puedes oír, ensordecido, ensordecida, sordo, sorda
    volume-off: no puede hablar, no puedes hablar, ni hablar, mudo
    map-marker-off: no puede moverse, no puedes moverte, inmovilizado, inmovilizada
    hand-back-left-off: no puede actuar, no puedes actuar, no puede atacar, no puedes atacar, ninguna acción, ni reacciones,
      incapacitado, incapacitada, inútil
    unconscious: inconsciente, consciencia, desmaya
    paralyzed: paralizado, paralizada
    petrified: petrificado, petrificada, en piedra
    stunned: aturdido, aturdida
    prone: derribado, derribada, tumbado, tumbada, arrastrarse, arrastrarte, gatear
    grappled: agarrado, agarrada
    restrained: apresado, apresada, atado, indefenso
    frightened: asustado, asustada, miedo, terror, pánico
    invisible: invisible
    chevron-double-down: desventaja
    chevron-double-up: ventaja
    close-thick: falla automáticamente, fallas automáticamente, fallará automáticamente, fallarás automáticamente
    shield: resistencia, inmune, inmunidad, cobertura, armadura
    run-fast: huir, huye, huyes, escapar
    fire: fuego, llamas, arde, ardes, ardiendo, quemadura
    torch: antorcha, linterna, vela
    snowflake: frío, hielo, escarcha
    waves: agua, nadar, ahogarse
    water: sangre, sangra, sangras, sangrando, hemorragia
    bottle-tonic-skull: veneno, envenenado, envenenada
    virus: enfermedad, infección, contagioso, síntoma
    lungs: aliento, respirar, respiración, asfixia
    exhausted: cansancio, agotamiento, agotado, fatiga, fatigado
    meditation: concentración
    bed: sueño, dormir, dormido, descanso
    food-drumstick: comida, comer, hambre
    cup-water: beber, sed
    heart-plus: curar, cura, curado, curación, sanar, recupera, recuperar
    medical-bag: tratamiento, medicina, primeros auxilios, vendaje
    auto-fix: conjuro, hechizo, magia, mágico
    target: ataque contra, ataques contra, contra ti, atacante
    bow-arrow: a distancia, disparo
    sword: ataque, atacar, cuerpo a cuerpo, arma
    heart-broken: daño, herida, puntos de golpe, puntos de vida, pg
    shoe-print: velocidad, movimiento, moverse, moverte, trepar
    hand-back-right: mano, brazo
    eye: ver, vista, visión, percepción
    ear-hearing: oír, oído
    forum: hablar
    weather-night: oscuridad
    dice-multiple: tirada, tira, prueba, chequeo, salvación
    cancel: no puede, no puedes
    timer-sand: minuto, hora, día, semana, asalto, ronda, turno

names:
  eye-off: cegado, cegada, ciego, ceguera
  ear-hearing-off: ensordecido, ensordecida, sordo, sordera
  heart: hechizado, hechizada, encantado, fascinado
  frightened: asustado, asustada, aterrado, aterrorizado, miedo, terror, pánico
  grappled: agarrado, agarrada
  restrained: apresado, apresada, inmovilizado, neutralizado, indefenso
  entangled: enredado, enmarañado
  cancel: incapacitado, incapacitada
  invisible: invisible, invisibilidad
  paralyzed: paralizado, paralizada, parálisis
  petrified: petrificado, petrificada
  prone: derribado, derribada, tumbado
  stunned: aturdido, aturdida
  star-four-points: atontado, deslumbrado
  unconscious: inconsciente
  exhausted: cansancio, cansado, agotado, agotamiento, exhausto, fatiga, fatigado, debilitado
  head-question: confuso, confundido, confusión
  brain: locura
  alert-decagram: sorprendido, desprevenido
  emoticon-angry: furia, furioso, frenesí
  emoticon-sick: mareado, enfermo, náusea
  sleep: sueño, dormido
  snail: ralentizado
  volume-off: mudo, silencio, silenciado
  weight: sobrecargado, impedido
  heart-broken: moribundo, quebrado
  skull: muerte, muerto, esqueleto
  pentagram: maldición, maldito
  hands-pray: bendición, bendecido, plegaria
  glass-mug-variant: borracho, ebrio
  water: sangrado, sangrando, hemorragia
  bandage: herida, herido
  bone: fractura, lesión
  lungs: asfixia, tos
  thermometer-high: fiebre, calor
  virus: enfermedad, infección
  biohazard: peste, plaga, podredumbre
  bottle-tonic-skull: veneno, envenenado, envenenada
  hospital: curación, curar
  bottle-tonic: poción, elixir
  fire: fuego, en llamas, ardiendo, llama, quemadura
  snowflake: frío, hielo, congelado, congelación
  lightning-bolt: rayo, relámpago
  weather-lightning: tormenta
  weather-pouring: lluvia, empapado
  weather-fog: niebla
  weather-partly-cloudy: clima
  weather-night: oscuridad, noche
  white-balance-sunny: luz, sol
  drowning: ahogamiento
  falling: caída
  food-drumstick: hambre, hambriento
  cup-water: sed, sediento
  dragon: dragón
  wolf: lobo
  sword: espada
  shield: escudo, armadura
  treasure-chest: tesoro, botín
qualifiers: de del con contra

kinds:
  condition: ["estado, condición", "estados, condiciones"]
  disease: [enfermedad, enfermedades]
  injury: ["herida, lesión", "heridas, lesiones, golpes críticos, críticos"]
  poison: [veneno, venenos]
  hazard: [peligro, "peligros, trampas"]
  spell: ["conjuro, hechizo", "conjuros, hechizos"]
  creature: [criatura, "criaturas, monstruos, bestiario"]
  item: [objeto, "objetos, equipo"]
  weapon: [arma, armas]

labels: {Ends: Termina, Effect: Efecto, Result: Resultado, Odds: Prob., continued: continúa, "roll {dice}": "tira {dice}",
  Rule: Regla, table: tabla, secret: secreto, GM: DJ, Contents: Índice, "{odds} each": "{odds} cada uno",
  Roll again: Tira de nuevo, "{kind} table": "{kind} (tabla)", Players’ edition: Edición de jugadores,
  Game master’s edition: Edición del director}

full text: Texto completo

prose:
  endings: termina$, termina cuando, termina si, termina al, termina tras, termina después, termina con, dura hasta, dura
    mientras, durará, persiste* hasta, se cura*, curarse, curarl*, curad*, se recupera*, te recuperas, desaparec*, ^hasta,
    despierta*, deja* de estar, pon* fin, liberarse, liberarte, pierde* el estado, pierde* este estado, pierde* la
    condición, apagar*, se apaga*, levantarse, levantarte
  weak endings: termin*, acaba, acaban, acabará, finaliz*, cesa, cesan, dura, duran, persiste*, elimin*, cura, curar*
  itself: estado*, condición, efecto*, enfermedad, veneno, herida, lesión, maldición, esto, asalto*, minuto*, hora*, días
  no endings: termin* su turno, termin* tu turno, ^al terminar, ^al finalizar, mientras ~ dur*, no _, no puede* _, no
    puede* ser _, no se puede* _, nunca _, ningun* _
  ending labels: fin, termina, cura, curación, tratamiento, remedio, recuperación, duración
  effect labels: efecto, efectos, síntomas
  sequels: por ejemplo, es decir, si no, de lo contrario, en caso contrario, si tiene* éxito, si falla*, si la supera*, si la falla*,
    con un éxito, con un fallo, pero, y, o, luego, sin embargo, véase, en ese caso, en su lugar
  deciding: no puede* _, no podrá* _, no puede* realizar _, no puede* ser _, ningun* _, ventaja, desventaja,
    falla* automáticamente, mitad, doble, inmune, resistencia, crítico, permanente*, muere, mueres
  ranks: nivel, etapa, menos de, más de, por debajo de, página, pág.
  conditions: "*ado, *ada, *ido, *ida, ciego, sordo, en llamas, inconsciente, invisible, cansancio, sangrando"
  no conditions: "dado, espada, vida, comida, bebida, caída, tirada, resultado, contenido, mercado, herida, entrada"
  harm: herida*, sangr*, hemorragia, roto*, rota*, fractur*, cercen*, hueso*, cráneo, costilla*, brazo*, pierna*, rodilla,
    cicatriz, inconsciente, cabeza, cara, mano, hombro, pie, ojo, oreja, mandíbula
  agreement: aos
  abbreviations: ej pág págs aprox etc mín máx núm cap
