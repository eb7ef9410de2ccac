"""The terms of proto/log.md and proto/version-2.md, and the signatures of their members."""

from dataclasses import dataclass

from attendance import MOST_MEMBERS, Attendance, Place
from crypto import digest, is_key, is_signed
from encoding import Reader, le, require
from games import Game, Options, new_game
from statements import Claim, Statement, encode_claim, is_in_version

HOUR_MILLIS = 3_600_000


@dataclass(frozen=True)
class Terms:
    version: int
    table: bytes
    opening: Game
    max_rolls: int
    keys: tuple[bytes, ...]
    tips: tuple[bytes, ...]
    # For each player, the member that owns it, or None for a bot.
    owners: tuple[int | None, ...]
    names: tuple[str, ...]
    # False at a forfeit table, which every table of version 1 is.
    stand_ins: bool
    colours: tuple[int | None, ...]

    @property
    def members(self) -> range:
        return range(len(self.keys))

    @property
    def most_stays(self) -> int:
        return self.max_rolls // 8 + 8 if self.version == 2 else 0

    @property
    def chain_length(self) -> int:
        return (self.max_rolls + 4 + 2 * self.most_stays + 15) // 16 * 16

    def index(self, round: int, stay: int) -> int:
        """Which link a dealer reveals, in version 2."""
        return min(round, self.max_rolls + 2) + 2 * stay

    def dealers(self, attendance: Attendance) -> list[int]:
        return [member for member in self.members if attendance.place(member) == Place.DEALING]

    def admits(self, attendance: Attendance) -> bool:
        stays = [attendance.stay(dealer) for dealer in self.dealers(attendance)]
        return (
            not any(attendance.counts[len(self.keys) :])
            and bool(stays)
            and max(stays) <= self.most_stays
            and (self.stand_ins or attendance == attendance.only(Place.OUT))
        )

    def signed_bytes(self, claim: Claim) -> bytes:
        return b"fairroll statement\0" + le(2, self.version) + self.table + encode_claim(claim)

    def check(self, statement: Statement) -> None:
        require(statement.signer in self.members, "the signer is no member")
        require(is_in_version(statement.claim, self.version), "a claim is of another version")
        key, message = self.keys[statement.signer], self.signed_bytes(statement.claim)
        require(is_signed(key, message, statement.signature), "a signature is wrong")


def read_rules(r: Reader) -> tuple[str, Options]:
    return r.string(), r.many(lambda r: (r.string(), r.number(16)))


def read_owner(r: Reader) -> int | None:
    if r.variant(2) == 0:
        return r.u8()
    r.variant(4)
    return None


def read_customs(r: Reader) -> bool:
    """Whether the table has stand-ins."""
    stand_ins = r.variant(2) == 0
    require(r.number(64) <= HOUR_MILLIS, "the clock's time is too long")
    require(r.number(64) <= 365 * 24 * HOUR_MILLIS, "the grace time is too long")
    return stand_ins


def read_colours(r: Reader) -> tuple[int | None, ...]:
    return r.many(lambda r: r.option(Reader.u8))


def check_colours(colours: tuple[int | None, ...], players: int) -> None:
    chosen = [colour for colour in colours if colour is not None]
    require(len(colours) == players and chosen, "the colours don't match the players")
    require(max(chosen) <= 3 and len(set(chosen)) == len(chosen), "a colour is unknown or taken")


def read_terms(r: Reader) -> Terms:
    start = r.at
    protocol, _name, (game, options), _hints = r.number(16), r.name(), read_rules(r), r.flag()
    max_rolls, _bot_revision = r.number(32), r.number(16)
    members = r.many(lambda r: (r.hash(), r.hash()))
    players = r.many(lambda r: (r.name(), read_owner(r)))
    stand_ins, colours = (read_customs(r), read_colours(r)) if protocol == 2 else (False, ())
    names, owners = tuple(name for name, _ in players), tuple(owner for _, owner in players)
    keys, tips = tuple(key for key, _ in members), tuple(tip for _, tip in members)

    require(protocol in (1, 2), "the protocol is neither version 1 nor 2")
    require(2 <= len(owners) <= 4, "there must be 2 to 4 players")
    require(1 <= max_rolls <= 32768, "max_rolls is out of range")
    require(1 <= len(members) <= MOST_MEMBERS, "there are too many members, or none")
    seated, everyone = set(owners) - {None}, set(range(len(members)))
    require(seated and seated <= everyone, "members and players don't match")
    require(protocol == 2 or seated == everyone, "a member has no player")
    if colours:
        check_colours(colours, len(owners))
    require(len(set(keys)) == len(set(tips)) == len(members), "a key or a tip is there twice")
    require(all(map(is_key, keys)), "a key is weak, or no curve point")
    table = digest("fairroll table", r.data[start : r.at])
    opening = new_game(game, options, len(owners))
    return Terms(protocol, table, opening, max_rolls, keys, tips, owners, names, stand_ins, colours)
