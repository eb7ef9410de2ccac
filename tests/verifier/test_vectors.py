"""The verifier against proto/vectors.json and proto/vectors-2.json."""

import json
import unittest
from pathlib import Path

from nacl.signing import SigningKey

from attendance import read_attendance
from crypto import digest, is_key, is_signed
from dice import link_from_seed
from encoding import Invalid, Reader, decode, le
from entries import read_cause, read_entry, read_step
from position import Position
from record import verify
from statements import Mood, Statement, read_statement
from terms import read_colours, read_customs, read_rules, read_terms

PROTO = Path(__file__).parents[2] / "proto"
VECTORS = {
    version: json.loads((PROTO / name).read_text("utf-8"))
    for version, name in ((1, "vectors.json"), (2, "vectors-2.json"))
}
GROUP_ORDER = 2**252 + 27742317777372353535851937790883648493


def party(r: Reader) -> object:
    return r.hash(), r.many(Reader.name), r.variant(3)


def offer(r: Reader) -> object:
    return r.name(), read_rules(r), r.flag(), r.u8(), r.many(lambda r: r.variant(4)), r.number(16)


def roster(r: Reader) -> object:
    return r.number(32), offer(r), r.many(party)


def player_id(r: Reader) -> object:
    return (r.hash(), r.number(64)) if r.variant(2) == 0 else r.number(64)


def address(r: Reader) -> object:
    return r.take([4, 16][r.variant(2)]), r.number(16)


def message(r: Reader) -> tuple[str, object]:
    """A message of proto/table.md or proto/version-2.md: its name and its fields."""
    family = r.variant(8)
    match family, r.variant([4, 7][family]) if family < 2 else None:
        case 0, 0:
            fields = r.hash(), r.number(32), read_attendance(r), r.u8(), r.u8()
            return "Status", (fields, r.many(lambda r: r.take(8)))
        case 0, 1:
            return "Statements", r.many(read_statement)
        case 0, 2:
            return "Cause", read_cause(r)
        case 0, 3:
            return "Page", (r.number(32), r.many(read_entry))
        case 1, 0:
            return "Sit", (r.number(32), r.many(Reader.name), r.variant(3), r.hash())
        case 1, 1:
            return "Roster", roster(r)
        case 1, 2:
            return "Propose", read_terms(r)
        case 1, 3:
            return "Signed", r.signature()
        case 1, 4:
            return "Rejected", r.variant(4)
        case 1, 5:
            return "Roster", (roster(r), read_customs(r), read_colours(r))
        case 1, 6:
            return "Colour", (r.u8(), r.option(Reader.u8))
        case 2, _:
            return "Chat", (r.hash(), r.number(64), r.u8(), r.string(), r.signature())
        case 3, _:
            return "Watch", ()
        case 4, _:
            return "Terms", read_terms(r)
        case 6, _:
            return "Mood", read_statement(r)
        case 7, _:
            return "Score", r.many(lambda r: (player_id(r), r.number(32)))
        case _:
            return "Addresses", r.many(lambda r: (r.hash(), r.many(address)))


class Version1(unittest.TestCase):
    version = 1

    def setUp(self) -> None:
        self.vectors = VECTORS[self.version]
        self.terms = decode(bytes.fromhex(self.vectors["terms"]), read_terms)

    def test_keys_and_chains_come_from_the_secrets(self) -> None:
        for index, member in enumerate(self.vectors["members"]):
            key = bytes(SigningKey(bytes.fromhex(member["secret"])).verify_key)
            seed = bytes.fromhex(member["seed"])
            links = [link_from_seed(key, seed, self.terms.chain_length, i) for i in range(3)]
            self.assertEqual([link.hex() for link in links], member["links"])
            self.assertEqual(key.hex(), member["key"])
            self.assertEqual((key, links[0]), (self.terms.keys[index], self.terms.tips[index]))

    def test_each_entry_has_its_head_and_signed_bytes(self) -> None:
        position = Position(self.terms)
        for entry in self.vectors["entries"]:
            self.assertEqual(position.head.hex(), entry["head_before"])
            step = decode(bytes.fromhex(entry["step"]), read_step)
            for (signer, claim), given in zip(
                position.claims(step), entry["statements"], strict=True
            ):
                statement = Statement(signer, claim, bytes.fromhex(given["signature"]))
                self.assertEqual(signer, given["signer"])
                self.assertEqual(self.terms.signed_bytes(claim).hex(), given["signed_bytes"])
                self.terms.check(statement)
            position = position.after(step)
        self.assertEqual(position.head.hex(), self.vectors["records"][0]["head"])

    def test_each_record_has_its_verdict(self) -> None:
        for record in self.vectors["records"]:
            with self.subTest(record["about"]):
                verdict = verify(bytes.fromhex(record["file"]))
                self.assertEqual(verdict.status, "finished")
                self.assertEqual([roll.dice for roll in verdict.rolls], record["dice"])
                self.assertEqual(list(verdict.dropped), record["dropped"])
                for field in ("id", "order", "head", "winner"):
                    self.assertEqual(getattr(verdict, field), record[field], field)

    def test_each_message_has_its_layout(self) -> None:
        for name, encoded in self.vectors["messages"].items():
            with self.subTest(name):
                self.assertEqual(decode(bytes.fromhex(encoded), message)[0], name)

    def test_a_chat_line_is_signed_by_its_node(self) -> None:
        chat = bytes.fromhex(self.vectors["messages"]["Chat"])
        body, signature = chat[1:-64], chat[-64:]
        self.assertTrue(is_signed(body[:32], b"fairroll chat\0" + le(2, 1) + body, signature))

    def test_a_status_names_the_statement_that_it_holds(self) -> None:
        start_of_member_0 = digest("fairroll held", b"\0", b"\0")[:8]
        self.assertTrue(self.vectors["messages"]["Status"].endswith(start_of_member_0.hex()))


class Version2(Version1):
    version = 2

    def test_a_mood_is_signed_by_its_member(self) -> None:
        mood = decode(bytes.fromhex(self.vectors["messages"]["Mood"])[1:], read_statement)
        self.assertEqual(mood.claim, Mood(beat=7, stay=0, resting=1, nudge=(3, 1)))
        self.terms.check(mood)


class Basics(unittest.TestCase):
    def test_a_value_has_one_encoding(self) -> None:
        self.assertEqual(decode(bytes.fromhex("fbfb00"), lambda r: r.number(16)), 251)
        for encoded in ("fbfa00", "fcffff0000", "fc00000100", "fe", "0000", ""):
            with self.subTest(encoded), self.assertRaises(Invalid):
                decode(bytes.fromhex(encoded), lambda r: r.number(16))

    def test_signatures_are_checked_strictly(self) -> None:
        signer = SigningKey(bytes(32))
        key, signature = bytes(signer.verify_key), signer.sign(b"roll").signature
        larger_s = le(32, int.from_bytes(signature[32:], "little") + GROUP_ORDER)
        self.assertTrue(is_key(key) and is_signed(key, b"roll", signature))
        self.assertFalse(is_signed(key, b"roll", signature[:32] + larger_s))
        # With the identity as the key and as R, and S = 0, the equation holds for any message.
        identity, order_four, off_the_curve = le(32, 1), le(32, 0), le(32, 2)
        self.assertFalse(is_signed(identity, b"roll", identity + bytes(32)))
        self.assertFalse(any(map(is_key, (identity, order_four, off_the_curve))))
