"""What a finished hand does to the night: stacks, the carried pot, places and the rotation."""

from msgspec.structs import replace

from dealer_assistant.errors import Refusal
from dealer_assistant.language import tr
from dealer_assistant.night import tournament
from dealer_assistant.night.state import Night, Unbooked
from dealer_assistant.poker.hand import Hand


def book(night: Night, hand: Hand) -> Night:
    members = dict(night.members)
    carried = {name: member.carried for name, member in members.items() if member.carried}
    unbooked = Unbooked(carried, night.passed_out, night.game, night.rotation, night.rotation_hands)
    if hand.status == "over" and not hand.voided:
        members = {name: replace(member, carried=0) for name, member in members.items()}
    counted_in = hand.extra - hand.setup.carried
    for entrant, player in zip(hand.setup.entrants, hand.players, strict=True):
        member = members[player.name]
        member = replace(member, chips=member.chips + player.stack - entrant.stack)
        if hand.status == "passed-out":
            member, counted_in = replace(member, carried=member.carried + player.paid + counted_in), 0
        elif hand.voided and hand.rules.forced_bets == "blinds":  # What was posted has come back, so it is owed again.
            owes_small = member.owes_small or bool(entrant.dead and not entrant.blind)
            member = replace(member, owes_big=member.owes_big or bool(entrant.post), owes_small=owes_small)
        members[player.name] = member
    night = replace(night, members=members, unbooked=unbooked)
    if hand.voided:
        return same_button(night)
    if hand.status == "passed-out":
        return replace(night, passed_out=night.passed_out + 1)
    stacks = {entrant.name: entrant.stack for entrant in hand.setup.entrants}
    return rotate(tournament.knock_out(replace(night, passed_out=0), stacks))


def same_button(night: Night) -> Night:
    return replace(night, orbit=night.orbit_before) if night.orbit and night.orbit.big else night


def unbook(night: Night, hand: Hand) -> Night:
    was = night.unbooked
    if not was or hand.status != "over" or hand.voided:
        raise Refusal(tr("Only a hand that somebody won can be opened again. Use Undo."))
    for entrant, player in zip(hand.setup.entrants, hand.players, strict=True):
        night = night.with_member(player.name, chips=night.member(player.name).chips - player.stack + entrant.stack)
    for name, carried in was.carried.items():
        night = night.with_member(name, carried=carried)
    if night.rotation.games and set(night.rotation.games) == set(was.rotation.games):
        night = replace(night, game=was.game, rotation=was.rotation, rotation_hands=was.rotation_hands)
    return tournament.knock_out(replace(night, passed_out=was.passed_out))


def rotate(night: Night) -> Night:
    games, deal = night.rotation.games, night.deal
    if not games or deal is None or deal.game != night.game:
        return night
    if night.rotation_hands + 1 < (night.rotation.hands or len(deal.seats)):
        return replace(night, rotation_hands=night.rotation_hands + 1)
    games = (*games[1:], games[0])
    return replace(night, game=games[0], rotation=replace(night.rotation, games=games), rotation_hands=0)
