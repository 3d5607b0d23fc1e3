# The usual headings of a spreadsheet's columns, and keys of records.
headings:
  name: name, title, card name, card title, titel, bezeichnung, nom, titre, nombre, titulo, título, nome, naam, nazwa,
    namn, название, имя, label
  text: text, description, desc, rules text, card text, effect, effects, rules, details, entries, body, result, outcome,
    definition, summary, content, contents, entry, beschreibung, wirkung, effekt, regel, ergebnis, texte, effet,
    résultat, texto, descripción, descripcion, descrição, efecto, efeito, resultado, descrizione, testo, effetto,
    beschrijving, opis, описание, текст, эффект
  count: copies, count, qty, quantity, number of copies, card count, amount, anzahl, menge, exemplare, kopien, quantité,
    exemplaires, cantidad, copias, quantidade, quantità, aantal, количество
  kind: kind, type, category, card type, typ, kategorie, catégorie, tipo, categoría, categoria, тип
  subtitle: subtitle, subheading, untertitel, sous-titre, subtítulo
  color: color, colour, farbe, couleur, colore
  icon: icon, icône, icono
  picture: image, cover, portrait, img, picture, art, artwork, illustration, image url, bild, imagen
  identifier: id,#, index, slug, key, uuid, url, link, no., nr, nr.
  # Headings that name a thing: the name column when there is no better, and then the cards' kind too.
  thing: card, rule, spell, condition, item, weapon, armor, armour, gear, equipment, monster, creature, feat, talent, skill,
    ability, power, trait, action, move, disease, poison, injury, hazard, event, term, karte, zauber, zustand, gegenstand,
    waffe
  # The first cell of a row that adds up the others.
  total: total, totals, grand total, subtotal, sum, total cards, summe, gesamt, insgesamt, totale, totaal, suma, итого
  # Keys that a program keeps for itself.
  bookkeeping: id, pk, uuid, guid, key, slug, index, url, uri, href, route, permalink, created, created at, updated,
    updated at, modified, date created, date modified, timestamp, schema, version, sort, folder, flags, document, page no

# The keys of a figure that a record keeps in parts, such as {"value": 60, "units": "ft"}.
parts of a figure:
  amount: [value, amount, number, cost, average, ac, cr, threat, distance, duration]
  unit: [units, unit, denomination, type]
