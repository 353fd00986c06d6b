"""The user's language, for code that knows nothing of Qt. English until the window installs another."""

from collections.abc import Callable, Iterable

from msgspec import Struct


class Language(Struct, frozen=True):
    translate: Callable[[str], str] = str
    decimal_mark: str = "."
    group_mark: str = ","


_language = Language()


def install(language: Language) -> None:
    global _language
    _language = language


def current() -> Language:
    return _language


def tr(text: str, /, **fields: object) -> str:
    """`text` in the user's language, with its {fields} filled in. Pass a literal, or a text from `mark`."""
    return _language.translate(text).format(**fields)


def mark(text: str) -> str:
    """Offer a constant to the translator. It still goes through `tr` when it is shown."""
    return text


def listed(items: Iterable[str]) -> str:
    """Join as in speech: "Ari, Bo and Cam"."""
    *rest, last = list(items) or [""]
    return tr("{first} and {last}", first=", ".join(rest), last=last) if rest else last
