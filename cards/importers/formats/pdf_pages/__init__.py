"""Reads a PDF's pages in steps, which `book.py` runs in order.

    objects             shapes and pictures, from PDFium
    drawing, styles     words, from PDFium
    visibility          the words that show
    lines, margins      lines, less running heads
    columns, gutters    reading order
    tables, prose       rows and paragraphs
    passages            titles and their ranks

All measures are in points from the top left of the page, or in ems: multiples of the size of the type.
"""
