"""Results across nights."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path

from msgspec import Struct

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr
from dealer_assistant.night.ledger import Account, ledger
from dealer_assistant.poker.chips import Chips
from dealer_assistant.records.book import Book
from dealer_assistant.records.settlement import obstacle


class Standing(Struct, frozen=True):
    name: str
    nights: int
    winning_nights: int
    bought: Chips
    net: Chips
    best: Chips
    worst: Chips


class Standings(Struct, frozen=True):
    tables: dict[str, list[Standing]]  # By currency, the biggest winner first.
    skipped: list[str]  # Which night, and why.


def standings(paths: Iterable[Path]) -> Standings:
    """Names and currencies match whatever their case, and are spelt as in the first night that has them."""
    currencies: dict[str, str] = {}
    results: dict[str, dict[str, list[Account]]] = defaultdict(lambda: defaultdict(list))
    skipped = []
    for path in paths:
        try:
            currency, accounts = _read(path)
        except Refusal as refusal:
            skipped.append(str(refusal))
            continue
        for account in accounts:
            results[currencies.setdefault(currency.casefold(), currency)][account.name.casefold()].append(account)
    tables = {
        currency: sorted(map(_standing, players.values()), key=lambda standing: -standing.net)
        for currency, players in results.items()
    }
    return Standings(tables, skipped)


def _read(path: Path) -> tuple[str, list[Account]]:
    with Book(path, writable=False) as book:
        result, currency = ledger(book.night), book.night.customs.currency.strip()
    if not result.closes:
        raise Refusal(tr("{file} is not settled. {reason}", file=path.name, reason=obstacle(result, currency)))
    return currency, [account for account in result.accounts if account.bought or account.net]


def _standing(accounts: list[Account]) -> Standing:
    nets, bought = [account.net for account in accounts], sum(account.bought for account in accounts)
    return Standing(accounts[0].name, len(nets), sum(net > 0 for net in nets), bought, sum(nets), max(nets), min(nets))
