# The words that say whether a table is rolled on.
headings:
  roll: roll, rolls, die, dice, die roll, dice roll, roll range, roll result, wurf, würfel, würfelwurf, jet, dé, dés,
    tirada, dado, dados, rolagem, tiro, dadi, worp, dobbelsteen, slag, tärning, terning, heitto, noppa, rzut, kość, kostka,
    hod, dobás, бросок, кубик, кость, кидок, 出目, ダイス, 骰子, 주사위
  # In a title, or in the text before a table, these say that it is rolled on.
  rolling: roll, rolling, rolled, random, randomly, oracle, würfle, würfel, würfeln, würfelt, auswürfeln, gewürfelt, wirf,
    werft, zufall, zufällig, zufällige, zufallstabelle, zufallsbegegnungen, lance, lancez, lancer, jetez, tirez, aléatoire,
    aléatoires, tira, tirad, tirar, lanza, aleatorio, aleatorios, aleatoria, aleatorias, rolar, aleatório, aleatórios,
    casuale, casuali, gooi, slå, rul, heitä, rzuć, rzuca, losowe, losowy, losowa, hoď, брось, бросьте, бросает, киньте,
    случайные, случайная, случайный
  other rolls: attack, damage, saving, skill, initiative, ability, failed, successful, every, each, any, all, no, not, a
  # Beside a word for rolling, these say that the roll is for something else than the table,
  other business: initiative, attack, attacks, damage, save, saves, saving, hit, then
  # and these, that its numbers are an order of play.
  steps: steps, phases, sequence, schritte, étapes, pasos
  # In a longer heading, such as "Dice spent", these are counted.
  several dice: rolls, dice, würfel, dés, dados, dadi
  # A heading over rolls, or over distances.
  distance: range
  table: table, tables, chart, below, following, tabelle, tableau, tabla, tabela, tabella, tabel, tabellen, tabeli, tabelę,
    таблице, таблицу
  # Headings over numbers that do not say what the numbers are.
  number: number, num, range, result, results, total, ergebnis, résultat, resultado, risultato, wynik, результат
  # Over a table's only column of results, these say nothing of them.
  any result: result, results, text, description, desc, entry, name, value
  # Such a column speaks of another, which then names the rows even if it stands to the right.
  remarks: notes, note, description, details, beschreibung, notizen, descripción, notas, descrição, descrizione, opis
  low: min, from, low, floor, minimum, min roll, roll min, start, von
  high: max, to, high, ceiling, maximum, max roll, roll max, end, bis
  weight: weight, chance, probability, frequency, odds, %, percent, gewichtung, wahrscheinlichkeit
  # Things whose "weight" is in pounds.
  carried: item, weapon, armor, armour, gear, equipment, gegenstand, waffe
  # Numbers that count up, although a word beside them speaks of dice, or a space alone parts them from the next heading.
  counted: hit, per, level, levels, lvl, tier, rank, stage, step, cost, price, page, year, age, round, rounds, day, days, hour,
    cr, xp, dc, score, damage, wounds, distance, size, players, points, bonus, number of dice, failed, spent,
    stufe, niveau, nivel

months:
  - jan jän ene gen янв
  - feb fév fev фев
  - mar mär mrz maa mrt мар
  - apr avr abr апр
  - may mai mag mei maj май мая
  - jun juin giu июн
  - jul juil lug июл
  - aug aoû aou ago авг
  - sep set сен
  - oct okt ott out окт
  - nov ноя
  - dec dez déc dic дек
