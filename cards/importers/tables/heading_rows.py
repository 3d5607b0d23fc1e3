"""Finds two rows of headings by what they say, in a sheet or on a page, and joins them into one."""

from collections.abc import Mapping, Sequence

from cards.base.problems import Place
from cards.importers.report import ImportReport
from cards.importers.secrets.marks import can_mark_as_secret
from cards.importers.tables.finding import known_headings
from cards.importers.tables.grid import LONGEST_HEADING, Cells, GridCell, names_rolls
from cards.importers.vocabulary import means
from cards.load.gm_labels import may_be_gm_field

LastColumns = Mapping[Place, int]  # of each cell that is merged across

_ROLES = ("count", "subtitle", "color", "icon", "picture")  # their headings are known only if they stand alone


def with_heading_rows_joined(rows: Sequence[Cells], merged: LastColumns, report: ImportReport) -> list[Cells]:
    """Return a sheet's rows, with one row of headings wherever a table starts with two."""
    joined: list[Cells] = []
    upper: Cells = ()  # the row before, if a table may start there
    is_within_table = False
    for row in rows:
        if upper and are_two_rows_of_headings(*(pair := _evened(upper, row)), merged):
            joined[-1:] = _for_cards(*pair, merged, report)
            report.omitted += [cell.text for cell in upper]
            upper, is_within_table = (), True
            continue
        joined.append(row)
        filled = sum(bool(cell.text) for cell in row)
        upper = () if is_within_table or not filled else row
        is_within_table = filled > 1 or (is_within_table and filled > 0)
    return joined


def are_two_rows_of_headings(upper: Cells, lower: Cells, merged: LastColumns, is_unlike_body: bool = False) -> bool:
    """Say whether each upper heading stands over several lower ones, or over none. The rows are of one width.

    `is_unlike_body` says that the lower row could not be a row of its table, though its words are not usual headings.
    """
    texts = [cell.text for cell in (*upper, *lower) if cell.text]
    if any(len(text) > LONGEST_HEADING or (" " in text and text.endswith((".", "!"))) for text in texts):
        return False
    groups = [column for column, cell in enumerate(upper) if cell.text and lower[column].text not in ("", cell.text)]
    if not groups or not all(_spans_several(upper, lower, column) for column in groups):
        return False
    if any(upper[column].text.endswith(":") or not any(map(str.isalpha, upper[column].text)) for column in groups):
        return False  # "Author:" and the like, in a line above the table
    first = next(column for column in range(len(upper)) if upper[column].text or lower[column].text)
    if is_unlike_body or (upper[first].text and first not in groups):  # the first heading stands for both rows
        return True
    if not (known_headings(lower, ()) or names_rolls(lower[first].words)):
        return False
    starts_a_table = (names_rolls(lower[each].words) or (each and not lower[each - 1].text) for each in groups)
    if first in groups and any(starts_a_table):  # these are the titles of tables side by side
        return False
    if sum(bool(cell.text) for cell in upper) > 1:
        return True
    lone = upper[groups[0]]  # it may be a title
    return groups != [first] and (lone.place in merged or " " not in lone.words or groups[0] > first + 1)


def joined_headings(upper: Cells, lower: Cells, spreads: bool = True) -> Cells:
    """Join two rows of headings into one, as in "Bright (Light in yards)".

    With `spreads`, an upper heading that has one below it also stands over the empty cells on its right.
    """
    joined = []
    group = ""
    for above, below in zip(upper, lower, strict=True):
        if above.text or not (below.text and spreads):
            group = above.words if below.text else ""
        if not below.text:
            joined.append(above)
        elif group in ("", below.words):
            joined.append(below)
        else:
            joined.append(below._replace(text=f"{below.words} ({group})", styled=""))
    return tuple(joined)


def _evened(upper: Cells, lower: Cells) -> tuple[Cells, Cells]:
    """Each added cell has the column of the one above or below it."""
    more_above = tuple(GridCell(cell.place._replace(line=upper[0].place.line), "") for cell in lower[len(upper) :])
    return upper + more_above, lower + tuple(GridCell(cell.place, "") for cell in upper[len(lower) :])


def _spans_several(upper: Cells, lower: Cells, column: int) -> bool:
    """Say whether an upper heading stands over at least two lower ones. Some programs repeat it over each."""
    text = upper[column].text
    is_repeated = column > 0 and upper[column - 1].text == text
    has_next = column + 1 < len(upper) and upper[column + 1].text in ("", text) and bool(lower[column + 1].text)
    return is_repeated or has_next


def _for_cards(upper: Cells, lower: Cells, merged: LastColumns, report: ImportReport) -> list[Cells]:
    """Return the rows that stand for the two. A heading that gives its column a role keeps its own words."""
    pairs = list(zip(upper, lower, strict=True))
    is_whole_below = all(below.text not in ("", above.text) for above, below in pairs if above.text)
    if is_whole_below and any(may_be_gm_field(above.words) for above in upper):
        return [upper, lower]  # a label in a line above the header keeps back all the columns up to the next
    header = [below if below.text else above for above, below in pairs]
    joined = joined_headings(upper, lower)
    headings = [cell.words for cell in header]
    name = next((heading for heading in headings if means(heading, "name", "thing")), "")
    for group, columns in _groups(upper, lower, merged):
        own = [headings[column] for column in columns]
        if may_be_gm_field(group.words):
            for column in columns:
                header[column] = _secret_heading(header[column], joined[column], group)
            continue
        is_numbered = any(map(str.isdigit, group.text))  # "Feat 1", over "Name" and "Text"
        # On a roll table, "Day" and "Night" may each head a "Creature", and neither is the row's name.
        has_twin = headings.count(name) > 1 and names_rolls(headings[0])
        heads_the_names = name and headings.index(name) in columns and not (is_numbered or has_twin)
        if heads_the_names or names_rolls(group.words) or any(means(heading, *_ROLES) for heading in own):
            if any(heading != group.words for heading in own):
                report.note(group.place, "This heading only groups the columns under it, and is left out.")
            continue
        for column, heading in zip(columns, own, strict=True):
            is_a_mark = can_mark_as_secret(heading) and not means(heading, "kind")
            is_the_text = means(heading, "text") and not is_numbered and not names_rolls(upper[0].words)
            if not is_a_mark and not is_the_text:
                header[column] = joined[column]
    return [tuple(header)]


def _secret_heading(own: GridCell, joined: GridCell, group: GridCell) -> GridCell:
    """Return a heading that still says that its column is the game master's, or that still marks secret rows."""
    if may_be_gm_field(own.words) or means(own.words, "public", "audience"):
        return own
    return joined if may_be_gm_field(joined.words) else own._replace(text=group.text, styled="")


def _groups(upper: Cells, lower: Cells, merged: LastColumns) -> list[tuple[GridCell, list[int]]]:
    """Return each upper heading with its columns: as far as it is merged, or else up to the next."""
    groups: list[tuple[GridCell, list[int]]] = []
    for column, (above, below) in enumerate(zip(upper, lower, strict=True)):
        if above.text and not (groups and groups[-1][0].text == above.text):
            groups.append((above, [column]))
        elif groups and below.place.column <= merged.get(groups[-1][0].place, below.place.column):
            groups[-1][1].append(column)
    return groups
