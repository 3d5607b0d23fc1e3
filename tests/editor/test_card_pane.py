"""The card beside the form: the name on it, clicks on it, and its pictures."""

from tests.editor.editing import Page, text_of


def test_the_card_shows_a_name_while_it_is_typed_and_no_file_changes(here):
    rules = "rules:\n  Frost: You shiver.\n"
    page = Page(rules)
    (saved,) = page.preview("frost")["cards"]
    (typed,) = page.preview("frost", name="Hoar  fr")["cards"]
    assert typed["name"] == "Hoar fr"
    assert typed["pngs"] != saved["pngs"]
    assert page.preview("frost", name=" ")["cards"] == [saved]
    assert text_of() == rules
