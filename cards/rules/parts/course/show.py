"""Prints a course as sentences: "**Recovered** after 2 passes in a row."."""

from cards.base.nodes import Map, Text
from cards.rules.entry_builder import EntryBuilder, Line, join_lines


def course_sentences(builder: EntryBuilder, course: Map, failing: list[Text]) -> Line:
    """Say when the course starts, how it ends, and which outcomes count otherwise than once.

    `failing` lists those under `counts` that are failures.
    """
    sentences = []
    period = course.get("each", "") if builder.arranged else ""
    if grace := course.get("grace"):
        sentences.append(builder.plain(f"{builder.say('Starts after')} ") + builder.figure(grace, period))
    for name, ending in course.get("ends", {}).items():
        conditions = _conditions(builder, ending, period)
        if grace and list(ending) == ["after"]:
            conditions += builder.plain(f" {builder.say('in all')}")
        sentences.append(builder.plain(name, bold=True) + conditions)
    for outcome, times in course.get("counts", {}).items():
        counter = "failures" if outcome in failing else "passes"
        counts_as = builder.say("{outcome} counts as", outcome=outcome)
        sentences.append(builder.plain(f"{counts_as} ") + _count(builder, counter, times))
    return join_lines(builder, [sentence + builder.plain(".") for sentence in sentences], " ")


def _conditions(builder: EntryBuilder, ending: Map, period: str) -> Line:
    line: Line = ()
    if outcomes := ending.get("outcome"):
        either = f" {builder.say('or')} ".join(outcomes)
        line = builder.plain(f" {builder.say('on {outcome}', outcome=either)}")
    counts = [_count(builder, key, text, period) for key, text in sorted(ending.items()) if key != "outcome"]
    if counts:
        line += builder.plain(f" {builder.say('after')} ") + join_lines(builder, counts, f" {builder.say('and')} ")
    return line


def _count(builder: EntryBuilder, counter: str, text: Text, period: str = "") -> Line:
    if counter == "after":
        return builder.figure(text, period)
    figure = builder.figure(text)
    if figure == builder.plain("1"):
        noun = "failure" if counter == "failures" else "pass"
    else:
        noun = "passes in a row" if counter == "streak" else counter
    return figure + builder.plain(f" {builder.say(noun)}")
