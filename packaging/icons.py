"""Draws assets/icon.svg as the icons of Windows and macOS, and as the installer's picture.

Run it when that file changes. It needs rsvg-convert and Netpbm.
"""

import struct
import subprocess
from pathlib import Path

PACKAGING = Path(__file__).parent
ICO_SIDES = [16, 20, 24, 32, 40, 48, 64, 256]
ICNS_SIDES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}


def png(side: int, *options: str) -> bytes:
    command = ["rsvg-convert", f"--width={side}", f"--height={side}", *options]
    return subprocess.check_output([*command, PACKAGING.parent / "assets/icon.svg"])


def ico() -> bytes:
    directory, pictures = struct.pack("<3H", 0, 1, len(ICO_SIDES)), b""
    for side in ICO_SIDES:
        picture, offset = png(side), 6 + 16 * len(ICO_SIDES) + len(pictures)
        # A side of 256 is written as 0.
        directory += struct.pack("<4B2H2I", side % 256, side % 256, 0, 0, 1, 32, len(picture), offset)
        pictures += picture
    return directory + pictures


def icns() -> bytes:
    def chunk(kind: bytes, content: bytes) -> bytes:
        return kind + struct.pack(">I", 8 + len(content)) + content

    return chunk(b"icns", b"".join(chunk(kind, png(side)) for kind, side in ICNS_SIDES.items()))


def side_picture() -> bytes:
    picture = png(120, "--page-width=164", "--page-height=314", "--left=22", "--top=56", "--background-color=#1f2329")
    for command in [["pngtopnm"], ["ppmtobmp", "-quiet", "-bpp=24"]]:
        picture = subprocess.check_output(command, input=picture)
    return picture


if __name__ == "__main__":
    (PACKAGING / "windows/wuzi.ico").write_bytes(ico())
    (PACKAGING / "windows/side.bmp").write_bytes(side_picture())
    (PACKAGING / "macos/wuzi.icns").write_bytes(icns())
