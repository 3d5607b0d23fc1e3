import pytest

from tests.command import run, write

SQUARE = '<rect width="80" height="80" {}/>'
HTML = '<foreignObject width="90" height="90"><p xmlns="http://www.w3.org/1999/xhtml">Ford</p></foreignObject>'


def checked(drawing):
    write("map.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{drawing}</svg>')
    return run("check", write("fen.yaml", "rules:\n  Ford: {art: map.svg, text: Wade across.}"))


@pytest.mark.parametrize(
    ("drawing", "cause"),
    [
        ('<pattern id="a"><circle r="2"/></pattern>' + SQUARE.format('fill="url(#a)"'), "a pattern"),
        ('<mask id="a"><circle r="30"/></mask>' + SQUARE.format('''style="mask: url('#a')"'''), "a mask"),
        ('<style>path { marker-end: url(#a) }</style><marker id="a"/><path d="M0 0H9"/>', "arrowheads"),
        ("<flowRoot><flowPara>Ford</flowPara></flowRoot>", "text in a frame"),
        (HTML, "text in a frame"),
    ],
)
def test_a_map_that_would_lose_its_hatching_arrows_or_labels_is_refused_at_its_line(drawing, cause):
    status, said = checked(drawing)
    assert status == 1
    assert "fen.yaml:2:" in said
    assert f"This SVG has {cause}" in said


@pytest.mark.parametrize(
    "drawing",
    [
        '<defs><marker id="unused"/><pattern id="spare"/></defs><flowRoot><flowPara/></flowRoot>' + SQUARE.format(""),
        '<mask id="a"><rect width="100" height="100" fill="white"/></mask>' + SQUARE.format('mask="url(#a)"'),
        f'<switch>{HTML}<text y="20">Ford</text></switch>',
    ],
)
def test_what_a_drawing_program_leaves_in_a_file_does_no_harm(drawing):
    assert checked(drawing).status == 0
