"""Makes Wuzi.app, in a .zip, of the tree that scripts/package has laid out.

Arguments: the tree, the version, the output folder.
"""

import plistlib
import re
import shutil
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent
IDENTIFIER = "org.wuzi.Wuzi"
EXTENSIONS = ["sgf", "psq", "rec", "pos", "bdt", "rif", "lib"]

# What macOS shows when it asks for access to the local network. The translations are model-written.
LOCAL_NETWORK = {
    "en": "Wuzi finds and hosts lobbies on your network, so that you can play with people nearby.",
    "zh-Hans": "五子会在你的网络中查找和创建大厅，以便你与附近的人对弈。",
    "zh-Hant": "五子會在你的網路中尋找和建立大廳，讓你與附近的人對弈。",
    "ja": "近くの人と対局できるように、ネットワーク上でロビーを探したり開いたりします。",
    "ru": "Wuzi ищет и создаёт лобби в вашей сети, чтобы вы могли играть с теми, кто рядом.",
}


def write_plist(path: Path, content: dict[str, object]) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(plistlib.dumps(content))


def add_opener(contents: Path, shared_keys: dict[str, object]) -> None:
    """The file types belong to a helper, for the reason that opener.applescript gives."""
    opener = contents / "Applications/Wuzi.app"
    opener.parent.mkdir()
    subprocess.run(["osacompile", "-o", opener, HERE / "opener.applescript"], check=True)
    shutil.copy(HERE / "wuzi.icns", opener / "Contents/Resources")
    info_path = opener / "Contents/Info.plist"
    info = plistlib.loads(info_path.read_bytes())
    # It would win over our icon.
    info.pop("CFBundleIconName", None)
    records = {
        "CFBundleTypeName": "Gomoku or Renju record",
        "CFBundleTypeExtensions": EXTENSIONS,
        "CFBundleTypeIconFile": "wuzi.icns",
        "CFBundleTypeRole": "Editor",
        # Other programs use these extensions too.
        "LSHandlerRank": "Alternate",
    }
    own_keys = {"CFBundleIdentifier": IDENTIFIER + ".opener", "CFBundleDocumentTypes": [records], "LSUIElement": True}
    write_plist(info_path, info | shared_keys | own_keys)


def main(tree: Path, version: str, out: Path) -> None:
    app = tree.with_name("Wuzi.app")
    contents = app / "Contents"
    shutil.copytree(tree / "bin", contents / "MacOS")
    shutil.copytree(tree / "share/doc/wuzi", contents / "Resources")
    shutil.copy(HERE / "wuzi.icns", contents / "Resources")
    numbers = re.split("[-+]", version)[0]
    shared_keys: dict[str, object] = {
        "CFBundleName": "Wuzi",
        "CFBundleIconFile": "wuzi.icns",
        "CFBundleShortVersionString": numbers,
        "CFBundleVersion": numbers,
    }
    own_keys: dict[str, object] = {
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleExecutable": "wuzi",
        "CFBundlePackageType": "APPL",
        "CFBundleInfoDictionaryVersion": "6.0",
        "CFBundleDevelopmentRegion": "en",
        "LSApplicationCategoryType": "public.app-category.board-games",
        "NSHighResolutionCapable": True,
        "NSBonjourServices": ["_wuzi._udp"],
        "NSLocalNetworkUsageDescription": LOCAL_NETWORK["en"],
    }
    write_plist(contents / "Info.plist", shared_keys | own_keys)
    for language, reason in LOCAL_NETWORK.items():
        strings = contents / f"Resources/{language}.lproj/InfoPlist.strings"
        write_plist(strings, {"NSLocalNetworkUsageDescription": reason})
    add_opener(contents, shared_keys)

    # Apple's processors run nothing without a signature. This one is ad hoc, and names nobody. Inner parts come first.
    for part in ["Contents/Applications/Wuzi.app", "Contents/MacOS/wuzi-cli", "Contents/MacOS/pbrain-wuzi", ""]:
        subprocess.run(["codesign", "--force", "--sign", "-", app / part], check=True)
    archive = out / f"{tree.name}-app.zip"
    subprocess.run(["ditto", "-c", "-k", "--keepParent", app, archive], check=True)
    print(archive)


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
