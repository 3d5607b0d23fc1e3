"""Which labels are the game master's."""

from cards.load.gm_labels import is_gm_label, may_be_gm_field, may_be_gm_label

PLAIN = """gm; GM's notes; GM’s Notes; Notes (GM); Notes for the GM; G.M. notes; gmNotes; GMNotes; gm_notes; gmnotes;
gm-only; DM only; DM's Eyes Only; For the Dungeon Master; Game Master Information; GM tactics; Tactics for the GM;
Keeper; Keeper's Notes; Notes for the Keeper; Referee; Judge's notes; For the Warden; Spoiler; SPOILERS!; Spoiler alert;
Secret; Secrets; Secret 2; isSecret; Secret?; 🔒 Secret info; Hidden notes; privateNotes; not for players;
Hidden from players; Don't show the players; Do not read aloud; The Mayor (GM only); Secret: the mill;
Spielleiter; SL-Notizen; Nur für den Spielleiter; Meisterinformationen; Geheimnis; Nicht für Spieler; Notes du MJ;
Réservé au maître du jeu; Notes secrètes; Notas del DJ; Secreto; Solo para el máster; Notas do mestre; Segreti;
Behind the screen; Notatki MG; Заметки мастера; Секрет; GM用メモ; 秘密"""
DOUBTFUL = "Dark secret; The Mayor's Secret; Secrets of the mill; Hidden motive; Secret identity; Range DM"
FIELDS = "Hidden; private; Secret lair; isHidden; Versteckt; Judge; Warden; SL"
ORDINARY = """Innkeeper; Keeper of the Gate; Keeper of Secrets; Gatekeeper; Lighthouse Keeper; Secretary;
Secretion; Notes; Stand warning;
Player notes; Players only; No spoilers; Spoiler-free; Magical Secrets; Master Plan; Dmg;
Ask the GM; The GM decides; If the GM agrees; GM Intrusion; GM's choice; Dungeon Master's Guide; Number of players;
Non-player characters; No; Description; 12; —; """


def labels(text):
    return [label.strip() for label in text.split(";")]


def test_a_label_is_known_by_its_words_in_any_order_spelling_or_language():
    assert [label for label in labels(PLAIN) if not is_gm_label(label)] == []


def test_a_name_that_only_has_such_a_word_in_it_is_no_label():
    assert [label for label in labels(ORDINARY) if may_be_gm_field(label)] == []
    assert [name for name in ("Secret Door", "Secret Chest", "Hidden", "Private") if may_be_gm_label(name)] == []


def test_a_doubtful_label_is_told_from_a_plain_one():
    assert [label for label in labels(DOUBTFUL) if is_gm_label(label) or not may_be_gm_label(label)] == []
    assert [label for label in labels(FIELDS) if may_be_gm_label(label) or not may_be_gm_field(label)] == []
