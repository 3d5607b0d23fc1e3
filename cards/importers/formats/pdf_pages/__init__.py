"""Reads a PDF's pages in steps: `drawing`, `visibility`, `lines`, `margins`, `columns` with `gutters`,
`tables`, `prose`, `passages`.

All measures are in points from the top left of the page, or in ems: multiples of the size of the type.
"""
