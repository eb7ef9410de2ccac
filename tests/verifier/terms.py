"""The terms of proto/log.md, and the signatures of the members that they name."""

from dataclasses import dataclass

from crypto import digest, is_key, is_signed
from encoding import Members, Reader, le, require
from games import Game, Options, new_game
from statements import Statement, encode_claim


@dataclass(frozen=True)
class Terms:
    table: bytes
    opening: Game
    max_rolls: int
    keys: tuple[bytes, ...]
    tips: tuple[bytes, ...]
    # For each player, the member that owns it, or None for a bot.
    owners: tuple[int | None, ...]
    names: tuple[str, ...]

    @property
    def members(self) -> Members:
        return frozenset(range(len(self.keys)))

    def signed_bytes(self, statement: Statement) -> bytes:
        return b"fairroll statement\0" + le(2, 1) + self.table + encode_claim(statement.claim)

    def check(self, statement: Statement) -> None:
        require(statement.signer in self.members, "the signer is no member")
        key, message = self.keys[statement.signer], self.signed_bytes(statement)
        require(is_signed(key, message, statement.signature), "a signature is wrong")


def read_rules(r: Reader) -> tuple[str, Options]:
    return r.string(), r.many(lambda r: (r.string(), r.number(16)))


def read_owner(r: Reader) -> int | None:
    if r.variant(2) == 0:
        return r.u8()
    r.variant(4)
    return None


def read_terms(r: Reader) -> Terms:
    start = r.at
    protocol, _name, (game, options), _hints = r.number(16), r.name(), read_rules(r), r.flag()
    max_rolls, _bot_revision = r.number(32), r.number(16)
    members = r.many(lambda r: (r.hash(), r.hash()))
    players = r.many(lambda r: (r.name(), read_owner(r)))
    names, owners = tuple(name for name, _ in players), tuple(owner for _, owner in players)
    keys, tips = tuple(key for key, _ in members), tuple(tip for _, tip in members)

    require(protocol == 1, "the protocol is not version 1")
    require(2 <= len(owners) <= 4, "there must be 2 to 4 players")
    require(1 <= max_rolls <= 32768, "max_rolls is out of range")
    require(members, "there is no member")
    require(set(owners) - {None} == set(range(len(members))), "members and players don't match")
    require(len(set(keys)) == len(set(tips)) == len(members), "a key or a tip is there twice")
    require(all(map(is_key, keys)), "a key is weak, or no curve point")
    table = digest("fairroll table", r.data[start : r.at])
    return Terms(table, new_game(game, options, len(owners)), max_rolls, keys, tips, owners, names)
