"""The verifier against the vectors in proto/. No node sends the messages of older versions."""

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
from statements import Availability, Statement, read_checkpoint, read_statement
from terms import chain_length, read_colours, read_policy, read_rules, read_terms

PROTO = Path(__file__).parents[2] / "proto"
VECTORS = {
    version: json.loads((PROTO / name).read_text("utf-8"))
    for version, name in ((1, "vectors.json"), (2, "vectors-2.json"), (3, "vectors-3.json"))
}
GROUP_ORDER = 2**252 + 27742317777372353535851937790883648493


def party(r: Reader) -> object:
    return r.hash(), r.many(Reader.name), r.variant(3)


def offer(r: Reader) -> object:
    table = r.name(), read_rules(r), r.flag(), r.u8()
    return table, r.many(lambda r: r.variant(4)), r.number(16), read_policy(r)


def address(r: Reader) -> object:
    return r.take([4, 16][r.variant(2)]), r.number(16)


def gossip(r: Reader) -> tuple[str, object]:
    match r.variant(4):
        case 0:
            fields = read_checkpoint(r), read_attendance(r), r.u8(), r.u8(), r.flag()
            return "Status", (fields, r.many(lambda r: r.take(8)))
        case 1:
            return "Statements", r.many(read_statement)
        case 2:
            return "Cause", read_cause(r)
        case _:
            return "Page", (r.number(32), r.many(read_entry))


def lobby(r: Reader) -> tuple[str, object]:
    match r.variant(6):
        case 0:
            return "Sit", (r.number(32), r.many(Reader.name), r.variant(3), r.hash())
        case 1:
            return "Roster", (r.number(32), offer(r), r.many(party), read_colours(r))
        case 2:
            return "Propose", read_terms(r)
        case 3:
            return "Signed", r.signature()
        case 4:
            return "Rejected", r.variant(4)
        case _:
            return "Colour", (r.u8(), r.option(Reader.u8))


def message(r: Reader) -> tuple[str, object]:
    """A message of proto/table.md, of a kind that has a vector: its name and its fields."""
    match r.variant(8):
        case 0:
            r.take(4)
            return gossip(r)
        case 1:
            return lobby(r)
        case 2:
            return "Chat", (r.hash(), r.number(64), r.u8(), r.string(), r.signature())
        case 3:
            return "Watch", ()
        case 4:
            return "Terms", read_terms(r)
        case 5:
            return "Addresses", r.many(lambda r: (r.hash(), r.many(address)))
        case 6:
            return "Mood", read_statement(r)
        case _:
            return "Reserve", ()


class Version1(unittest.TestCase):
    version = 1

    def setUp(self) -> None:
        self.vectors = VECTORS[self.version]
        self.terms = decode(bytes.fromhex(self.vectors["terms"]), read_terms)

    def test_keys_and_chains_come_from_the_secrets(self) -> None:
        for index, member in enumerate(self.vectors["members"]):
            key = bytes(SigningKey(bytes.fromhex(member["secret"])).verify_key)
            seed = bytes.fromhex(member["seed"])
            length = chain_length(self.version, self.terms.max_rolls)
            links = [link_from_seed(key, seed, length, i) for i in range(3)]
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
                self.assertEqual(verdict.dice, record["dice"])
                self.assertEqual(list(verdict.absent), record["dropped"])
                self.assertEqual(verdict.counts, record.get("counts", True))
                for field in ("id", "order", "head", "winner"):
                    self.assertEqual(getattr(verdict, field), record[field], field)


class Version2(Version1):
    version = 2


class Version3(Version1):
    version = 3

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

    def test_an_availability_is_signed_by_its_member(self) -> None:
        availability = decode(bytes.fromhex(self.vectors["messages"]["Mood"])[1:], read_statement)
        self.assertEqual(
            availability.claim, Availability(beat=7, stay=0, resting=1, nudge=(3, 1), aside=False)
        )
        self.terms.check(availability)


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
