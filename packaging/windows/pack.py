"""Makes the Windows packages of the folder that scripts/package has laid out: a .zip, a Gomocup entry and an installer.

Arguments: the folder, the version, the output folder. On Windows itself it makes only the first two.
"""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

HERE = Path(__file__).resolve().parent
MINGW = "x86_64-w64-mingw32-"
MINGW_LICENCE = Path("/usr/share/doc/mingw-w64-common/copyright")
GOMOCUP_LIMIT = 8_000_000

# What a program may import: all of these come with Windows 10.
SYSTEM_LIBRARIES = set(
    """
    advapi32 api-ms-win-core-path-l1-1-0 api-ms-win-core-synch-l1-2-0 api-ms-win-core-winrt-error-l1-1-0 bcrypt
    bcryptprimitives combase dwmapi gdi32 imm32 iphlpapi kernel32 msvcrt ntdll ole32 oleaut32 opengl32 propsys rpcrt4
    setupapi shell32 uiautomationcore user32 userenv uxtheme ws2_32
    """.split()
)


def check_imports(program: Path) -> None:
    headers = subprocess.check_output([MINGW + "objdump", "--private-headers", program], encoding="latin-1")
    imports = {name.lower().removesuffix(".dll") for name in re.findall(r"DLL Name: (\S+)", headers)}
    if unknown := ", ".join(sorted(imports - SYSTEM_LIBRARIES)):
        sys.exit(f"{program.name} imports {unknown}. If Windows 10 has it, list it in packaging/windows/pack.py.")


def pack(archive: Path, files: list[Path], top: Path) -> None:
    # Files from a crate may be dated 1970, which a .zip cannot say.
    with ZipFile(archive, "w", ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as packed:
        for file in files:
            packed.write(file, file.relative_to(top))
    print(archive)


def removals(tree: Path) -> str:
    """The uninstaller names each file, so that it leaves whatever a player has saved beside the programs."""
    lines = []
    # In reverse order a folder comes after its contents.
    for path in sorted(tree.rglob("*"), reverse=True):
        name = "\\".join(path.relative_to(tree).parts)
        lines.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(lines)


def make_installer(tree: Path, version: str, installer: Path) -> None:
    removal_list = tree.with_name("removals.nsh")
    removal_list.write_text(removals(tree), encoding="utf-8")
    defines = {
        "TREE": tree,
        "REMOVALS": removal_list,
        "INSTALLER": installer,
        "VERSION": version,
        "NUMERIC_VERSION": re.split("[-+]", version)[0] + ".0",
        "KILOBYTES": sum(path.stat().st_size for path in tree.rglob("*")) // 1024,
    }
    flags = [f"-D{name}={value}" for name, value in defines.items()]
    subprocess.run(["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *flags, HERE / "installer.nsi"], check=True)
    print(installer)


def main(tree: Path, version: str, out: Path) -> None:
    is_cross_built = sys.platform != "win32"
    if is_cross_built:
        for program in tree.glob("*.exe"):
            subprocess.run([MINGW + "strip", program], check=True)
            check_imports(program)
        if MINGW_LICENCE.exists():
            shutil.copyfile(MINGW_LICENCE, tree / "LICENSE-MinGW-w64.txt")
        else:
            print(f"{MINGW_LICENCE} is missing: add MinGW-w64's licence before publishing.", file=sys.stderr)
    pack(out / f"{tree.name}.zip", sorted(tree.rglob("*")), tree.parent)

    # Gomocup asks for a program named pbrain-*.exe at the top of a .zip.
    entry = out / f"wuzi-{version}-gomocup.zip"
    pack(entry, [tree / "pbrain-wuzi.exe", tree / "THIRD-PARTY-NOTICES.txt", *sorted(tree.glob("LICENSE-*"))], tree)
    if entry.stat().st_size > GOMOCUP_LIMIT:
        print(f"{entry.name} is over 8 MB, which Gomocup accepts only by arrangement.", file=sys.stderr)

    if is_cross_built:
        make_installer(tree, version, out / f"{tree.name}-setup.exe")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2], Path(sys.argv[3]))
