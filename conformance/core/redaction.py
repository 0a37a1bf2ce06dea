"""Keeps the environment's tokens and credentials out of everything that is stored, shown or published."""

import base64
import json
import os
import re
from typing import Any
from urllib.parse import quote, unquote

from conformance.core.text import printable

MASK = "[redacted]"
_SHORTEST = 6
"""Masking a shorter value, such as `true`, would garble ordinary text."""
_SHORTEST_LINE = 16
_SECRET_NAME = re.compile(
    r"TOKEN(?!S|IZ)|SECRET|PASSW(?:OR)?D|PASSPHRASE|CREDENTIAL|AUTHORIZATION|COOKIE|WEBHOOK|CONNECTION_STRING"
    r"|(?:API|ACCESS|PRIVATE)_?KEY|(?:^|_)(?:KEY|AUTH|PAT|PASS|PSW|JWT|SAS|DSN|CREDS)(?:_ID)?$|_PWD$",
    re.IGNORECASE,
)
_NAMES_A_PLACE = re.compile(r"_(?:FILE|PATH|DIR|MODE|TYPE|HELPER)$|^GOOGLE_APPLICATION_", re.IGNORECASE)
# A user and password, or a token alone. Not a port, and not the bucket in s3://BUCKET@NAME.
_URL_USER = (
    r"(?<=://)(?:[^\s/@:]{0,500}:(?!\d+/)[^\s@]{1,2000}"
    r"|(?<!s3://)(?<!gs://)(?<!oss://)[^\s/@:]{1,2000})(?=@)"
)
# What is a credential by its shape, whichever machine's environment it came from.
_SHAPES = re.compile(
    rf"{_URL_USER}|\b(?:hf_[A-Za-z0-9]{{30,}}|gh[pousr]_[A-Za-z0-9]{{30,}}"
    rf"|github_pat_\w{{30,}}|glpat-[\w-]{{20,}})"
    r"|(?P<kept>(?i:[?&](?:[\w-]{0,20}(?:signature|token|credential|accesskeyid)|sig)="
    r"|authorization: \w{1,10} ))"
    r"[^\s&\"'<>]+"
)
_SIGNS_OF_A_SHAPE = (
    "://",
    "hf_",
    *(f"gh{kind}_" for kind in "pousr"),
    "github_pat_",
    "glpat-",
    "?",
    "&",
    "uthorization",
)
"""Looking for these is much quicker than trying the shapes."""
_CUT = re.compile(r"\n?\[?…")


class Redactor:
    """Knows the environment as it was when it was made."""

    def __init__(self) -> None:
        spellings = {spelling for value in _secret_values() for spelling in _spellings(value)}
        self.secrets = sorted(
            (each for each in spellings if len(each) >= _SHORTEST and each not in MASK), key=len, reverse=True
        )

    def text(self, text: str) -> str:
        for secret in self.secrets:
            text = text.replace(secret, MASK)
        if self.secrets and "…" in text:
            text = self._where_cut(text)
        if any(map(text.__contains__, _SIGNS_OF_A_SHAPE)):
            text = _SHAPES.sub(lambda match: (match["kept"] or "") + MASK, text)
        return text

    def _where_cut(self, text: str) -> str:
        """Shortening a message can leave the start of a secret."""
        for end in reversed([match.start() for match in _CUT.finditer(text)]):
            for secret in self.secrets:
                start = text.rfind(secret[:_SHORTEST], max(0, end - len(secret)), end)
                if start >= 0 and secret.startswith(text[start:end]):
                    text = text[:start] + MASK + text[end:]
                    break
        return text

    def data(self, value: Any) -> Any:
        """Every string among the values of JSON-like data."""
        if isinstance(value, dict):
            return {key: self.data(each) for key, each in value.items()}
        if isinstance(value, list):
            return [self.data(each) for each in value]
        return self.text(value) if isinstance(value, str) else value


def redacted(text: str) -> str:
    return Redactor().text(text)


def is_secret(variable: str) -> bool:
    return bool(_SECRET_NAME.search(variable)) and not _NAMES_A_PLACE.search(variable)


def _secret_values() -> set[str]:
    values = set()
    for name, value in os.environ.items():
        if is_secret(name):
            values.add(value.strip())
            values.update(line.strip() for line in value.splitlines() if len(line) >= _SHORTEST_LINE)
        if "@" in value:  # A proxy's or an index's address may hold a password.
            values.update(unquote(user.partition(":")[2]) for user in re.findall(_URL_USER, value))
    return {value for value in values if len(value) >= _SHORTEST}


def _spellings(value: str) -> set[str]:
    data = value.encode(errors="surrogateescape")
    return {
        value,
        " ".join(printable(value).split()),
        repr(value)[1:-1],
        json.dumps(value)[1:-1],
        quote(data),
        quote(data, safe=""),
        base64.b64encode(data).decode().rstrip("="),
    }
