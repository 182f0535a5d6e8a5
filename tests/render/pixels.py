"""Reads the PNGs that we make."""

import struct
import zlib


def paeth(left, above, corner):
    return min(left, above, corner, key=lambda near: abs(left + above - corner - near))


def pixels(picture):
    """The rows of RGBA pixels in a PNG."""
    width, height, depth, colour_type = struct.unpack(">IIBB", picture[16:26])
    assert (picture[:8], depth, colour_type) == (b"\x89PNG\r\n\x1a\n", 8, 6)
    packed, at = b"", 8
    while at < len(picture):
        length, kind = struct.unpack_from(">I4s", picture, at)
        packed += picture[at + 8 : at + 8 + length] if kind == b"IDAT" else b""
        at += length + 12
    data, stride = zlib.decompress(packed), 4 * width + 1
    rows, above = [], [0] * (4 * width + 4)
    for start in range(0, height * stride, stride):
        row = [0] * 4
        for n, byte in enumerate(data[start + 1 : start + stride]):
            left, up, method = row[n], above[n + 4], data[start]
            guess = paeth(left, up, above[n]) if method == 4 else (0, left, up, (left + up) // 2)[method]
            row.append((byte + guess) % 256)
        rows.append([tuple(row[n : n + 4]) for n in range(4, len(row), 4)])
        above = row
    return rows
