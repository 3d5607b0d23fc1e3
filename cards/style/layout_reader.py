"""Reads the layouts of a pack, a theme or layouts/cards, and reports their faults."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any

from cards.base import limits
from cards.base.names import fold, listed, quoted, suggest
from cards.base.nodes import Map, Seq, Text
from cards.base.problems import NOWHERE, Problem, Problems, UsageError, fault
from cards.load.files import LAYOUTS
from cards.load.yaml_file import read_yaml
from cards.rules.layout_format import LAYOUT
from cards.style.layouts import FIELDS, KIND_COLORS, THEME_COLORS, Box, CardLayout, Region, Side, Size
from cards.style.sizes import SMALLEST_PIECE, card_mm, length_mm
from cards.style.value_reader import ValueReader

_FOLDER = LAYOUTS / "cards"
_LARGEST_TYPE = 200
_ROUNDING = 0.05  # mm by which a region may pass the card's edge
_WITH_ITEMS = ("facts", "sections")
# What other card tools call our fields. By spelling alone, "title" would be taken for "subtitle".
_OTHER_WORDS = {"title": "name", "image": "art", "picture": "art", "description": "text", "table": "body"}


def layout_names(own: Sequence[CardLayout] = ()) -> list[str]:
    """The names of the built-in layouts, and then those of `own`."""
    names = [*sorted(path.stem for path in _FOLDER.glob("*.yaml")), *(layout.name for layout in own)]
    return list({fold(name): name for name in names}.values())


def card_layout_names(own: Sequence[CardLayout]) -> list[str]:
    """Those of `layout_names` that a rule can pick. The built-in ones with no body in front are for pieces."""
    layouts = {name: layout_named(name, own) for name in layout_names(own)}
    return [name for name, layout in layouts.items() if layout in own or layout.front.has_body]


def find_layout(name: str, own: Sequence[CardLayout] = ()) -> CardLayout | None:
    """The last of `own` that has this name, or else the built-in layout."""
    for layout in reversed(own):
        if fold(layout.name) == fold(name):
            return layout
    return _built_in(fold(name))


def layout_named(name: str, own: Sequence[CardLayout] = ()) -> CardLayout:
    """As `find_layout`, but it raises RulesError if there is none."""
    layout = find_layout(name, own)
    if not layout:
        raise fault(NOWHERE, no_such_layout(name, own))
    return layout


def no_such_layout(name: str, own: Sequence[CardLayout]) -> str:
    """The message for a name that is not a layout's."""
    return f"There is no layout {quoted(name)}. {suggest(name, layout_names(own))}"


def read_layouts(written: Map, known: Sequence[CardLayout], values: ValueReader) -> tuple[CardLayout, ...]:
    """The layouts under one `layouts` key. They may extend each other, or those already `known`."""
    reader = _LayoutReader(written, known, values)
    return tuple(reader.layout(name) for name in written)


def regions_off_the_card(regions: Sequence[Region], size: Size) -> list[Problem]:
    """An error for each region that does not lie within a card of this size, in mm."""
    width, height = size
    problems = []
    for region in regions:
        box = region.box
        beyond = {"left": -box.left, "top": -box.top, "right": box.right - width, "bottom": box.bottom - height}
        edges = [f"{over:.3g} mm past the {edge}" for edge, over in beyond.items() if over > _ROUNDING]
        if edges:
            message = (
                f"The region {quoted(region.title)} is off the card: it runs {listed(edges)} edge of "
                f'{width:g} × {height:g} mm. "at" is [left, top, width, height]. Move it or make it smaller.'
            )
            problems.append(Problem(region.place, message))
    return problems


@cache
def _built_in(name: str) -> CardLayout | None:
    path = next((path for path in _FOLDER.glob("*.yaml") if fold(path.stem) == name), None)
    if not path:
        return None
    problems = Problems()
    keys = LAYOUT.conform(read_yaml(path, problems), path.name, problems)
    (layout,) = read_layouts(Map({Text(path.stem): keys}), (), ValueReader(problems))
    problems.stop_on_errors()
    return layout


class _LayoutReader:
    def __init__(self, written: Map, known: Sequence[CardLayout], values: ValueReader) -> None:
        self.written = written
        self.known = known
        self.values = values
        self.problems = values.problems
        self.done: dict[str, CardLayout] = {}
        self.under_way: list[str] = []
        # How to read each key of a region that is not used just as it is written.
        self.readers: dict[str, Callable[[Any], object]] = {
            "show": self._fields,
            "otherwise": self._field,
            "fill": self._color_or_picture,
            "border": self._color,
            "color": self._color,
            "border-width": self._length,
            "padding": self._padding,
            "font": self._font,
            "size": lambda text: values.type_size(text, _LARGEST_TYPE),
            "icon": values.icon,
        }

    def layout(self, name: Text) -> CardLayout:
        if name not in self.done:
            self.under_way.append(name)
            self.done[name] = self._read(name, self.written[name])
            self.under_way.pop()
        return self.done[name]

    def _read(self, name: Text, keys: Map) -> CardLayout:
        base = self._base(keys.get("extends"), name)
        layout = base._replace(name=str(name), place=name.place)
        if "size" in keys:
            layout = layout._replace(size=self._size(keys["size"]), stretch=False)
        layout = layout._replace(
            stretch=keys.get("stretch", layout.stretch),
            orientation=str(keys.get("orientation", layout.orientation)),
            front=self._side(keys, layout.front, layout.size),
        )
        if "back" in keys:
            layout = layout._replace(back=self._side(keys["back"], layout.back or Side(), layout.size))
        if layout.stretch and not layout.size:
            self.problems.error(name.place, f'{quoted(name)} stretches, so it needs the "size" that it is drawn for.')
        if not layout.front.regions and not self.problems.failed:
            self.problems.error(name.place, f'{quoted(name)} has no regions. Give it "regions", or "extends".')
        return layout

    def _base(self, base: Text | None, name: Text) -> CardLayout:
        """The layout to build on. One that extends its own name builds on the earlier layout of that name."""
        if not base:
            return CardLayout("")
        sibling = next((each for each in self.written if fold(each) == fold(base) and each != name), None)
        if sibling in self.under_way or len(self.under_way) > limits.CHAIN:
            self.problems.error(base.place, f'Extending {quoted(base)} goes round in a circle. Remove one "extends".')
            return CardLayout("")
        found = self.layout(sibling) if sibling else find_layout(base, self.known)
        if not found:
            siblings = [CardLayout(each) for each in self.written if each != name]
            self.problems.error(base.place, no_such_layout(base, [*self.known, *siblings]))
        return found or CardLayout("")

    def _size(self, text: Text) -> Size | None:
        try:
            return card_mm(text, SMALLEST_PIECE)
        except UsageError as error:
            self.problems.error(text.place, str(error))
            return None

    def _side(self, keys: Map, base: Side, size: Size | None) -> Side:
        regions = list(base.regions)
        for name in keys.get("without", ()):
            kept = [region for region in regions if not _is_called(region, name)]
            if len(kept) == len(regions):
                remedy = suggest(name, (region.id or region.field for region in regions if region.id or region.show))
                self.problems.error(name.place, f"This layout inherits no region {quoted(name)}. {remedy}")
            regions = kept

        unchanged = dict(enumerate(regions))
        for written in keys.get("regions", ()):
            name = written.get("id") or ", ".join(written.get("show", ()))
            index = next((index for index, region in unchanged.items() if _is_called(region, name)), None)
            if index is None:
                regions.append(self._region(written, None, size))
            else:
                regions[index] = self._region(written, unchanged.pop(index), size)

        for extra in [region for region in regions if region.field == "body"][1:]:
            self.problems.error(extra.place, 'This side already has a "body". Remove one, or show a field here.')
        background = self._color_or_picture(keys["background"]) if "background" in keys else base.background
        return Side(background, tuple(regions))

    def _region(self, keys: Map, inherited: Region | None, size: Size | None) -> Region:
        changes: dict[str, Any] = {"place": keys.place}
        for key, value in keys.items():
            if key in self.readers:
                changes[key.replace("-", "_")] = self.readers[key](value)
            elif key != "at":
                changes[str(key)] = value if isinstance(value, bool) else str(value)
        region = (inherited or Region())._replace(**changes)
        if "words" in keys and "show" in keys:
            self.problems.error(keys.place, 'This region has both "show" and "words". Make it two regions.')
        if "at" in keys:
            region = region._replace(box=self._box(keys["at"]), drawn_for=size)
            if size:
                self.problems.extend(regions_off_the_card([region], size))
        elif not inherited:
            message = f'The region {quoted(region.title)} has no place. Give it "at: [left, top, width, height]" in mm.'
            self.problems.error(keys.place, message)
        left, top, right, bottom = region.padding or (0, 0, 0, 0)
        if region.box.width and (left + right >= region.box.width or top + bottom >= region.box.height):
            self.problems.error(keys.place, f"The padding of {quoted(region.title)} leaves no room. Make it smaller.")
        return region

    def _box(self, texts: Seq) -> Box:
        lengths = [length for length in map(length_mm, texts) if length is not None]
        if len(lengths) != len(texts) or len(lengths) != 4 or min(lengths[2:]) <= 0:
            message = '"at" needs four lengths in mm, [left, top, width, height], with a width and height above 0.'
            self.problems.error(texts.place, message)
            return Box(0, 0, 0, 0)
        left, top, width, height = lengths
        return Box(left, top, left + width, top + height)

    def _length(self, text: Text) -> float:
        length = length_mm(text)
        if length is None or length < 0:
            self.problems.error(text.place, f"{quoted(text)} is not a length. Give millimetres, such as 1.5.")
            return 0
        return length

    def _padding(self, texts: Seq) -> tuple[float, ...]:
        if len(texts) not in (1, 4):
            self.problems.error(texts.place, '"padding" needs one length in mm, or four: [left, top, right, bottom].')
            return ()
        lengths = tuple(map(self._length, texts))
        return lengths if len(lengths) == 4 else lengths * 4

    def _fields(self, texts: Seq) -> tuple[str, ...]:
        fields = tuple(filter(None, map(self._field, texts)))
        if len(fields) > 1 and not all(Region(show=(field, field)).shows_blocks for field in fields):
            message = "Only facts, sections and the like can share a region. Give each of these a region of its own."
            self.problems.error(texts.place, message)
        return fields

    def _field(self, text: Text) -> str:
        group, dot, item = text.partition(".")
        choices = _WITH_ITEMS if dot else FIELDS
        known = next((field for field in choices if fold(field) == fold(group)), None)
        if known and bool(dot) == bool(item.strip()):
            return f"{known}{dot}{item.strip()}"
        names = [f"{field}.{item or 'NAME'}" for field in _WITH_ITEMS]
        advice = f"Choose from: {', '.join(FIELDS)}; or write facts.{item or text} or sections.{item or text}."
        remedy = suggest(_OTHER_WORDS.get(fold(text), text), names if dot else FIELDS, advice)
        self.problems.error(text.place, f"{quoted(text)} is not a field that a region can show. {remedy}")
        return ""

    def _color(self, text: Text) -> str:
        if fold(text) == "none":
            return ""
        if fold(text) in (*KIND_COLORS, *THEME_COLORS):
            return str(fold(text))
        return self.values.color(text)

    def _color_or_picture(self, text: Text) -> str:
        return self.values.picture(text) if "." in text else self._color(text)

    def _font(self, name: Text) -> object:
        if fold(name) in ("text", "title"):
            return str(fold(name))
        return self.values.family(name) or ""


def _is_called(region: Region, name: str) -> bool:
    return bool(name) and fold(name) in (fold(region.id), fold(", ".join(region.show)))
