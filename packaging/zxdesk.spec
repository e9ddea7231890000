# PyInstaller's recipe for all three systems. packaging/build.py runs it.
import shutil
import sys
from pathlib import Path

from bundle import contents, macos, windows
from bundle.notices import notices
from bundle.places import APP, CHECKOUT, CONTENTS, MAC_APP, WORK
from deno import find_deno_bin
from PyInstaller.utils.hooks import collect_data_files, copy_metadata

found = Analysis(
    [str(CHECKOUT / "zxdesk" / "__main__.py")],
    hiddenimports=[*contents.own_modules(), "_ruamel_yaml"],
    excludes=contents.UNUSED_MODULES,
    binaries=[(find_deno_bin(), ".")],
    datas=[
        *contents.own_data(),
        contents.sandbox_parts(),
        *collect_data_files("py3langid"),
        # These ask for their own version, or for the parser's.
        *copy_metadata("math-verify", recursive=True),
        *copy_metadata("py-rattler"),
    ],
)
binaries = contents.without_orphans([each for each in found.binaries if contents.is_wanted(each[0])])
datas = [each for each in found.datas if contents.is_wanted(each[0])]
licences = WORK / "THIRD-PARTY-NOTICES.txt"
modules = [name for name, _, _ in found.pure] + [Path(name).parts[0] for name, _, _ in binaries]
licences.write_text(notices(modules, [Path(source) for _, source, _ in binaries]), "utf-8")
papers = (licences, CHECKOUT / "LICENSE")
code = PYZ(found.pure)


def program(name, **options):
    # UTF-8, so that output which is piped on Windows keeps its Chinese.
    settings = [("X utf8", None, "OPTION")]
    return EXE(code, found.scripts, settings, name=name, exclude_binaries=True, contents_directory=CONTENTS, **options)


if sys.platform == "win32":
    # A Windows program either has a console or has none.
    programs = [
        program(name, console=console, icon=str(WORK / "zxdesk.ico"), version=windows.version_information(name))
        for name, console in (("zxdesk", True), ("zxdesk-window", False))
    ]
elif sys.platform == "darwin":
    identity, entitlements = macos.signing_identity(), str(macos.ENTITLEMENTS)
    programs = [program("zxdesk", console=False, codesign_identity=identity, entitlements_file=entitlements)]
    datas += [(paper.name, str(paper), "DATA") for paper in papers]
else:
    programs = [program("zxdesk")]

folder = COLLECT(*programs, binaries, datas, name=APP.name)
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=MAC_APP.name,
        icon=str(WORK / "zxdesk.icns"),
        bundle_identifier=macos.INFO["CFBundleIdentifier"],
        info_plist=macos.INFO,
    )
else:
    for paper in papers:
        shutil.copyfile(paper, APP / f"ZxDesk-{paper.stem}.txt")
