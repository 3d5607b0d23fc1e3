"""The border of the paper that a printer cannot reach."""

from typing import NamedTuple

from cards.style.sizes import MM


class PrinterMargins(NamedTuple):
    """How much a printer leaves blank, in millimetres. The defaults are those of common inkjets."""

    ends: float = 12.7  # along the paper's short edges
    sides: float = 6.4  # along its long edges

    def on_page(self, width: float, height: float) -> tuple[float, float]:
        """The points left blank at the left and right of a page of this shape, and at its top and bottom."""
        across = self.ends if width >= height else self.sides
        down = self.ends if height >= width else self.sides
        return across * MM, down * MM

    def in_words(self) -> str:
        """The margins as a message gives them."""
        if self.ends == self.sides:
            return f"{self.ends:g} mm on every side"
        return f"{self.ends:g} mm at the ends and {self.sides:g} mm at the sides"


INKJET_MARGINS = PrinterMargins()
