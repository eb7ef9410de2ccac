"""The hashes and signatures of proto/README.md."""

import hashlib

from nacl.bindings import crypto_core_ed25519_add
from nacl.exceptions import CryptoError
from nacl.signing import VerifyKey

IDENTITY = bytes([1]) + bytes(31)


def digest(label: str, *parts: bytes) -> bytes:
    return hashlib.sha256(b"".join([label.encode("ascii"), b"\0", *parts])).digest()


def is_key(point: bytes) -> bool:
    """Whether this is a curve point, and eight times it is not the identity."""
    try:
        for _ in range(3):
            point = crypto_core_ed25519_add(point, point)
    except CryptoError:
        return False
    return point != IDENTITY


def is_signed(key: bytes, message: bytes, signature: bytes) -> bool:
    """libsodium checks by the same strict rules as the protocol."""
    try:
        VerifyKey(key).verify(message, signature)
    except CryptoError:
        return False
    return True
