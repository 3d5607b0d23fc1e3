# The words by which a spell is known in prose.
headings:
  # In the line under its name: "3rd-level evocation", "Evocation cantrip".
  spell level: level, circle, rank, grad, grades, stufe, niveau, nivel
  cantrip: cantrip, zaubertrick, mineur, tour, truco
  spell school: abjuration, conjuration, divination, enchantment, evocation, illusion, necromancy, transmutation,
    bannmagie, beschwörung, erkenntnismagie, verzauberung, hervorrufung, nekromantie, verwandlung,
    enchantement, évocation, invocation, nécromancie, abjuración, conjuración, adivinación,
    encantamiento, evocación, ilusión, nigromancia, transmutación
  # The label that only a spell has,
  casting time: casting time, cast time, zeitaufwand, zauberdauer, temps d'incantation, durée d'incantation,
    tiempo de lanzamiento
  # and those of its other figures.
  spell figure: range, range/area, components, component, duration, classes, school, level, target, targets, area,
    saving throw, spell resistance, reichweite, komponenten, wirkungsdauer, dauer, klassen, portée, composantes, durée,
    alcance, componentes, duración, clases
