# The words by which a label, such as a heading, a column or a key, is known to be the game master's.
# Case, accents, hyphens and the order of a label's words do not matter.

# Who runs the game. With any other word or two, this makes a label: "GM tactics".
master: gm, gms, dm, dms, game master, game masters, dungeon master, dungeon masters, games master, spielleiter,
  spielleiters, spielleiterin, spielleitung, mj, maître du jeu, maître de jeu, maîtresse du jeu, maître du donjon,
  meneur de jeu, director de juego, directora de juego, maestro del juego, mestre do jogo, mestre de jogo, spelleider,
  spelledare, spelledaren, spilleder, pelinjohtaja, pelinjohtajan, pelinjohtajalle, mistrz gry, mistrza gry,
  pán jeskyně, гм, гма, дм, дма, ゲームマスター
# Its other titles, which make a label alone or with the words under "notes". "Keeper of the Gate" is a name.
title: keeper, keepers, referee, referees, storyteller, storytellers, loremaster, game moderator, labyrinth lord,
  castle keeper, behind the screen, behind the scenes, meneur, narrador, narratore, ведущий, ведущего, ведущему, キーパー,
  主持人, 守秘人
# Titles that are also the names of other things, and so need a word under "notes": "Judge's notes".
vague title: judge, judges, warden, wardens, narrator, master, director, marshal, handler, facilitator, mc, st, kp, sl,
  meister, meisters, erzähler, maître, gardien, arbitre, conteur, dj, guardián, árbitro, mestre, custode, mg, mistrza,
  мастер, мастера, мастеру, 마스터

# What makes a label alone, or with the words under "notes". "Secret Door" is a name.
secret: secret, secrets, spoiler, spoilers, top secret, confidential, geheim, geheimnis, geheimnisse, geheimes,
  vertraulich, confidentiel, secreto, secretos, confidencial, segredo, segredos, segreto, segreti, geheimen, hemlighet,
  hemligheter, hemligt, hemmelig, hemmelighed, hemmelighet, salaisuus, salaisuudet, sekret, sekrety, tajemnica,
  tajemnice, tajne, tajemství, titok, секрет, секреты, секретно, тайна, тайны, спойлер, спойлеры, таємниця, 秘密, 秘匿,
  ネタバレ, 剧透, 비밀
# The same, but only with a word under "notes", or over a column. "Hidden" is also a condition.
hidden: hidden, hide, private, privately, unrevealed, undisclosed, classified, geheime, geheimer, versteckt, versteckte,
  verborgen, verborgene, privat, caché, cachée, cachés, cachées, secrète, secrètes, privé, privée, privées, oculto,
  oculta, ocultos, ocultas, secreta, secretas, privado, privada, privadas, nascosto, nascoste, segreta, segrete,
  privato, hemlig, hemliga, ukryte, скрыто, скрытое, скрытые, скрытая, секретная, секретные, 非公開, 隐藏

notes: note, notes, info, infos, information, informations, only, eyes, comment, comments, commentary, remark, remarks,
  text, description, desc, details, detail, section, content, material, stuff, data, knowledge, background, lore, alert,
  warning, ahead, block, box, callout, notiz, notizen, hinweis, hinweise, informationen, anmerkung, anmerkungen, wissen,
  nur, beschreibung, remarque, remarques, seulement, uniquement, réservé, réservée, texte, nota, notas, información,
  solo, texto, informação, informações, apenas, somente, anotações, informazioni, appunti, notitie, notities, alleen,
  informatie, anteckningar, endast, noter, kun, muistiinpanot, vain, notatki, uwagi, informacje, tylko, poznámky,
  заметка, заметки, примечание, примечания, информация, только, нотатки, メモ, 情報, 用, 専用, 向け, 备注, 笔记, 信息, 专用, 메모, 전용
# What is usually kept from players, when it is secret or hidden: "Hidden motive".
plot: motive, motives, motivation, agenda, identity, plan, plans, goal, goals, plot, truth, twist, clue, clues, history,
  backstory, effect, effects, property, properties, curse, objective, weakness, allegiance, nature, ending, outcome,
  table, tables, map, maps, sheet, screen, reference, summary, overview, tips, advice, guidance, tactics, column, corner,
  version, copy

# With a word under "not" or "hidden", these make a label: "Not for players".
players: player, players, pcs, read aloud, spieler, spielern, spielerinnen, vorlesen, joueur, joueurs, jugador,
  jugadores, jogador, jogadores, giocatori, spelers, spelare, graczy, игроков, игрокам
not: not, no, non, never, don't, dont, without, keep, kept, withheld, keep out, stop reading, free, nicht, kein, keine, pas, sans, interdit,
  sin, não, sem, niet, inte, ej, nie, не, без
showing: show, shown, tell, told, reveal, revealed, read, see, seen, share, shared, visible, known, know, yet, this,
  what, zeigen, sichtbar, ne, montrer, lire, mostrar, leer, показывать

for: for, to, für, pour, au, aux, para, per, voor, för, dla, pro, для
of: of, about
the: the
joining: a, an, and, or, is, be, do, does, must, should, from, with, my, your, der, die, das, den, des, dem, und, vor,
  le, la, les, du, de, et, à, el, los, las, del, al, y, o, os, da, e, il, i, di, het, van, от, の

# What names a rule for everyone, although it has such words.
ordinary: intrusion, intrusions, fiat, choice, discretion, call, decides, chooses, guide, binder, keeper of secrets,
  secret keeper, magical secrets, trade secret, trade secrets, open secret

# These phrases count only in an import.
phrases:
  # Never the first half of a name, as "Secret" is: "Secrets and Rumours".
  secrets: secrets, spoilers, geheimnisse, segredos, segreti, hemligheter, salaisuudet, sekrety, tajemnice, секреты, тайны
  # After who runs the game: "What the GM knows".
  knowing: knows, should know, must know, needs to know, weiß, wissen muss, sait, doit savoir, sabe
  # With a word under "players", these give the rest of a page to the game master,
  stopping: stop reading, stop here, read no further, not read further, not read on, don't read further, don't read on,
    not read past, not read beyond, not read below, nicht weiterlesen
  # and so do these, with a label: "GM only below this line".
  onward: below this line, below this point, below the line, below here, everything below, all below,
    only below this line, only below this point, only below the line, only below here, only below,
    from here on, from here, from this point on, from this point, beyond this point, beyond this line, past this point,
    past this line, after this point, after this line, ab hier
