# The words around the game master's labels.
headings:
  # Which labels are the game master's is in layouts/gm-words.yaml. These are the values and headings around them.
  "yes": yes, y, true, on, 1, x, ✓, ✔, ☑, ☒, ✅, checked, ja, j, wahr, oui, vrai, sí, si, sì, sim, verdadero, verdadeiro,
    vero, waar, sant, kyllä, tak, prawda, ano, igen, да, истина, так, はい, 是, ○
  "no": no, n, false, off, 0, ☐, ✗, none, n/a, not yet, never, noch nicht, pas encore, todavía no,
    nein, falsch, non, faux, não, nao, falso, nee, onwaar, nej, nei, ei, nie,
    fałsz, ne, nem, нет, ложь, ні, いいえ, 否
  # These open no sentence but an answer, unlike "No one knows" and "True name".
  plain answer: yes, ja, oui, sí, sì, sim, kyllä, да, nein, nej, nee
  # Labels that ask for a yes or no, so that "yes, for now" is no note.
  flag: secret, is secret, isSecret, top secret, hidden, is hidden, isHidden, private, spoiler, gm only, gmOnly, dm only,
    geheim, caché, oculto, secreto
  unseen: secret, hidden, private, gm, dm, gm only, dm only, geheim, caché, oculto, secreto
  # Over "GM" or "hidden", these say who may see a row.
  audience: visibility, audience, access, visible to, shown to, for, view, permission, permissions, sichtbarkeit,
    visibilité, visibilidad
  about itself: meta, metadata, flags, settings, options, properties, attributes, access, permissions, visibility
  nobody: none, nobody, owner
  tags: tags, tag, labels, keywords, categories, status, cssclass, cssclasses, schlagworte, étiquettes, etiquetas
  # Over "no", these say that a row is not for players.
  public: public, is public, visible, is visible, revealed, shared, players, for players, player visible, player facing,
    visible to players, show players, show to players, known to players, öffentlich, sichtbar, público, publico, publique
  for players: players, for players, for the players, player notes, player info, player knowledge, read aloud, public,
    handout, vorlesen, für spieler
  # Short for a game master, but over small numbers they are dice modifiers, success levels and the like.
  figure: dm, dms, sl, st, mc, mg, kp
  article: the, a, your
  determiner: the, a, an, your, my, our, their, its, his, her, by, to, or, and, of, as, der, den, dem, le, la, du, au, el, al
