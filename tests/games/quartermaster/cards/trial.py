"""A table set up to try one card."""

from tests.games.quartermaster.table import Table
from turnkeeper.games.quartermaster.components.cards import CARD_BY_ID, RESPONSE, STATUS
from turnkeeper.games.quartermaster.components.countries import COUNTRY_IDS, MAJORS, TEAM_OF
from turnkeeper.games.quartermaster.expansions.variants import CARDS, VARIANTS
from turnkeeper.games.quartermaster.model.moments import START_OF_VICTORY


class Trial(Table):
    """The card lies where it works from, and it is its owner's turn unless `turn` says otherwise.

    It is the base game unless the card or a piece needs Total War. `hand` and `laid` are more of the owner's cards.
    """

    def __init__(self, card_id, pieces="", *, hand=(), hand_size=7, laid=(), total_war=False, **options):
        card = CARDS[CARD_BY_ID[card_id]]
        self.owner, self.card = card.owner, card_id.partition(".")[2]
        total_war |= card.slot not in VARIANTS[0].decks[card.owner] or any(
            word in pieces for word in ("+air", "FR", "CN")
        )
        super().__init__(pieces, total_war=total_war, **{"turn": card.owner, **options})
        if card.kind in (STATUS, RESPONSE):
            laid = (self.card, *laid)
        else:
            hand = (self.card, *hand)
        self.put_on_table(self.owner, *laid)
        self.give(self.owner, *hand, hand_size=hand_size)

    def play_it(self, *answers):
        self.play(self.owner, self.card, *answers)

    def use_it(self, *answers):
        """Also passes for whoever could only pass on its announcement, so that the card has begun to work."""
        self.use(self.owner, self.card, *answers)
        self._skip_forced_passes()

    @property
    def usable(self):
        return self.can_use(self.owner, self.card)

    @property
    def playable(self):
        return f"{COUNTRY_IDS[self.owner]}.{self.card}" in self.offered("play")

    def effects(self):
        """All that the card did, once everything else in the step is declined."""
        self.settle()
        return self.caused_by(self.owner, self.card)

    def spoils(self):
        """The team's points from cards, and the deck cards lost by each country that lost any."""
        self.settle()
        losses = {country: self.lost_from_deck(country) for country in range(MAJORS) if self.lost_from_deck(country)}
        return self.points(TEAM_OF[self.owner], "cards"), losses


def choices(table):
    """The moves on offer, each cut down to its first argument if it has one."""
    return " ".join(sorted(move.split(":")[":" in move] for move in table.offered()))


def bonus(card_id, pieces):
    """What the card scores in its owner's Victory step."""
    trial = Trial(card_id, pieces, step=START_OF_VICTORY)
    if trial.usable:
        trial.use_it()
    return trial.spoils()[0]


def spoils(card_id, pieces, *answers):
    trial = Trial(card_id, pieces)
    trial.play_it(*answers)
    return trial.spoils()


def effects(card_id, pieces, *answers):
    trial = Trial(card_id, pieces)
    trial.play_it(*answers)
    return trial.effects()
