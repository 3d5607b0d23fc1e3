"""How we know, with no ledger, that a file is ours and that no other program has saved it since."""

import re
from hashlib import sha256

from cards.upgrade.exports import is_export_of_1_1

SIGNATURE = "Made by rulecards"

_SIGNED = SIGNATURE.encode()
_SEAL = re.compile(_SIGNED + rb" \(([0-9a-f]{16})\)")
_PICTURE_STARTS = (b"\x89PNG", b"\xff\xd8")
_PICTURE_HEAD = 80  # bytes; we sign a picture straight after its header, where a paint program puts its own data
# The second line of a PDF is its writer's own: these are ReportLab's and WeasyPrint's.
_OUR_PDF_START = re.compile(rb"%PDF-\d\.\d\n%(\x93\x8c\x8b\x9e ReportLab|\xf0\x9f\x96\xa4\n)")
_PDF_END = re.compile(rb"startxref\s+\d+\s+%%EOF\s*")


def sealed(data: bytes) -> bytes:
    """A signed text file with a digest of itself after the signature. Any other file is returned as it is."""
    if data.startswith((b"%PDF", *_PICTURE_STARTS)):
        return data
    return data.replace(_SIGNED, b"%s (%s)" % (_SIGNED, _digest(data)), 1)


def is_as_we_made_it(data: bytes) -> bool:
    """Whether rulecards made this file, and it shows no sign of an edit."""
    if data.startswith(b"%PDF"):
        return _is_our_pdf(data)
    if data.startswith(_PICTURE_STARTS):
        return _SIGNED in data[:_PICTURE_HEAD]
    if data.startswith(b"PK"):
        from cards.load.archives import is_our_zip

        return is_our_zip(data)
    if seal := _SEAL.search(data):
        return seal[1] == _digest(_SEAL.sub(_SIGNED, data, count=1))
    return is_export_of_1_1(data)


def _is_our_pdf(data: bytes) -> bool:
    """A viewer that saves a PDF keeps its creator, but either writes a new start or adds to the end."""
    first_end = _PDF_END.search(data)
    if not _OUR_PDF_START.match(data) or not first_end or first_end.end() != len(data):
        return False
    import pypdfium2

    try:
        return "rulecards" in pypdfium2.PdfDocument(data).get_metadata_value("Creator")
    except pypdfium2.PdfiumError:
        return False


def _digest(data: bytes) -> bytes:
    return sha256(data).hexdigest()[:16].encode()
