"""The address of a folder on the web, to which the user will upload an export's pictures."""

import re
from urllib.parse import quote, urlsplit

from cards.base.names import quoted
from cards.base.problems import UsageError

_EXAMPLE = "https://example.org/cards/"
_HOST = re.compile(r"([\w-]+(\.[\w-]+)*\.?|\[[0-9a-f:.]+\])(:\d+)?", re.IGNORECASE)
_FILE_ENDINGS = (".jpg", ".jpeg", ".png", ".json", ".html", ".zip")
_LONE_PERCENT = re.compile(r"%(?![0-9a-fA-F]{2})")
_LEGAL_IN_A_PATH = "/%!$&'()*+,;=:@"


def folder_address(typed: str) -> str:
    """The address in ASCII, ending in a slash. Raises UsageError unless a file's name can be added to it."""

    def refusal(cause: str) -> UsageError:
        remedy = f"Give the web address of the folder that will hold the sheets, such as {_EXAMPLE}"
        return UsageError(f"--url {quoted(typed)} {cause}. {remedy}")

    address = typed.strip()
    if not address.lower().startswith(("http://", "https://")):
        raise refusal("does not start with https:// or http://")
    if "?" in address or "#" in address:
        raise refusal("has a ? or #, so it leads to a page and not to a folder of files")
    try:
        parts = urlsplit(address)
        parts.port  # noqa: B018 -- reading it checks it
        host = parts.netloc.encode("idna").decode()
    except ValueError:
        raise refusal("is no web address") from None
    if "@" in host:
        raise refusal("has a user's name or password, which everyone with the object could read")
    if not _HOST.fullmatch(host) or "\\" in address or not address.isprintable():
        raise refusal("is no web address")
    if parts.path.lower().endswith(_FILE_ENDINGS):
        raise refusal("names a file")
    path = quote(_LONE_PERCENT.sub("%25", parts.path), safe=_LEGAL_IN_A_PATH)
    return f"{parts.scheme}://{host}{path.rstrip('/')}/"
