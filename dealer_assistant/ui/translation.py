"""Putting the window, and the pure code behind it, into the user's language."""

from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from dealer_assistant import folders, language

CONTEXT = "dealer_assistant"
LANGUAGES = {"en": "English", "da": "Dansk"}


def install(app: QCoreApplication, code: str = "") -> None:
    """With no code, the system's language if we have it, and the system's way of writing numbers."""
    locale = QLocale(code) if code else QLocale.system()
    translator = QTranslator(app)
    translator.load(locale, CONTEXT, "_", str(folders.ASSETS / "translations"))
    marks = locale.decimalPoint(), locale.groupSeparator()
    if marks[0] not in (".", ","):  # Amounts are typed back in, and only these two are read.
        marks = ".", ","
    if translator.isEmpty():
        language.install(language.Language(str, *marks))
    else:
        language.install(language.Language(lambda text: translator.translate(CONTEXT, text) or text, *marks))
