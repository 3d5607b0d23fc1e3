"""Small fonts of every make. Each has three letters, which are upright bars at the left, middle and right."""

from fontTools.cffLib import FDArrayIndex, FDSelect, FontDict
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.psCharStrings import T2CharString
from fontTools.pens.t2CharStringPen import T2CharStringPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTCollection
from fontTools.ttLib.tables.TupleVariation import TupleVariation

# In a CID-keyed font these names give the glyphs CIDs that are not their numbers, as in many Japanese fonts.
GLYPHS = [".notdef", "cid00700", "cid00800", "cid00900"]
BAR = 200  # thousandths of an em across
HEIGHT = 700


def left_of(glyph):
    return 66 + 333 * (max(1, GLYPHS.index(glyph)) - 1)


def traced(pen, glyph, em=1000, width=BAR):
    left, right, top = (round(length * em / 1000) for length in (left_of(glyph), left_of(glyph) + width, HEIGHT))
    pen.moveTo((left, 0))
    for corner in ((left, top), (right, top), (right, 0)):
        pen.lineTo(corner)
    pen.closePath()
    return pen


def started(letters, name, is_true_type, em=1000, weight=400):
    builder = FontBuilder(em, isTTF=is_true_type)
    builder.setupGlyphOrder(GLYPHS)
    builder.setupCharacterMap(dict(zip(map(ord, letters), GLYPHS[1:], strict=True)))
    builder.setupHorizontalMetrics({glyph: (em, round(left_of(glyph) * em / 1000)) for glyph in GLYPHS})
    builder.setupHorizontalHeader(ascent=em * 4 // 5, descent=-em // 5)
    builder.setupNameTable({"familyName": name, "styleName": "Regular", "psName": f"{name}-{weight}"})
    builder.setupOS2(fsType=0, usWeightClass=weight)
    builder.setupPost(keepGlyphNames=False)
    return builder


def true_type(letters, name="Plain", weight=400, width=BAR):
    builder = started(letters, name, True, weight=weight)
    builder.setupGlyf({glyph: traced(TTGlyphPen(None), glyph, width=width).glyph() for glyph in GLYPHS})
    return builder.font


def with_blank_letters(letters):
    """As a free sample of a font often is."""
    builder = started(letters, "Sample", True)
    builder.setupGlyf({glyph: TTGlyphPen(None).glyph() for glyph in GLYPHS})
    return builder.font


def in_colour(letters):
    """As Windows' emoji are: layers in colour, and a shape in one colour for programs that cannot draw those."""
    builder = FontBuilder(font=true_type(letters, "Colour"))
    builder.setupCOLR({glyph: [(glyph, 0)] for glyph in GLYPHS[1:]})
    builder.setupCPAL([[(0.5, 0, 0, 1)]])
    return builder.font


def cff(letters, name="Named", em=1000):
    builder = started(letters, name, False, em)
    shapes = {glyph: traced(T2CharStringPen(em, None), glyph, em).getCharString() for glyph in GLYPHS}
    builder.setupCFF(name, {}, shapes, {})
    return builder.font


def cid_keyed(letters, name="Keyed"):
    font = cff(letters, name)
    top = font["CFF "].cff.topDictIndex[0]
    only = FontDict()
    only.Private = top.Private
    del top.Private
    top.ROS, top.CIDCount = ("Adobe", "Japan1", 6), 1000
    top.FDArray, top.FDSelect = FDArrayIndex(), FDSelect()
    top.FDArray.append(only)
    top.FDSelect.gidArray = [0] * len(GLYPHS)
    return font


def collection(*fonts):
    whole = TTCollection()
    whole.fonts = list(fonts)
    return whole


def variable(letters, is_true_type):
    """Its default weight is a hairline, as that of Noto Sans JP is. A bar is a quarter of its weight across."""
    builder = started(letters, "Variable" + "TC"[is_true_type], is_true_type, weight=100)
    builder.setupFvar([("wght", 100, 100, 900, "Weight")], [])
    heaviest = {"wght": (0, 1, 1)}
    if is_true_type:
        builder.setupGlyf({glyph: traced(TTGlyphPen(None), glyph, width=25).glyph() for glyph in GLYPHS})
        moves = [(0, 0), (0, 0), (200, 0), (200, 0), *[(0, 0)] * 4]
        builder.setupGvar({glyph: [TupleVariation(heaviest, moves)] for glyph in GLYPHS})
    else:
        sides = [0, HEIGHT, 25, 200, 1, "blend", 0, 0, -HEIGHT, "rlineto"]
        shapes = {glyph: T2CharString(program=[left_of(glyph), "hmoveto", *sides]) for glyph in GLYPHS}
        builder.setupCFF2(shapes, regions=[heaviest])
    return builder.font
