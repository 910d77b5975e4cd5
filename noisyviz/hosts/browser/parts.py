"""The parts of a site that others wrote: fetched by pip and Deno, trimmed, and kept in a cache."""

import gzip
import json
import os
import re
import subprocess
import sys
from collections.abc import Iterator, Mapping
from importlib.resources import files
from importlib.util import find_spec
from itertools import filterfalse
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo
from zlib import crc32

from platformdirs import user_cache_path

from noisyviz.model.errors import InputError

FONT = "@fontsource-variable/source-sans-3"
PLOTLY = "plotly.js-basic-dist-min"
NPM = {
    "pyodide": "314.0.8",
    "katex": "0.19.12",
    "idiomorph": "0.8.0",
    PLOTLY: "4.2.0",
    FONT: "5.3.2",
}
# By the name that Python imports. Each is fetched by the browser when it is first needed.
WHEELS = {
    "numpy": "numpy==2.6.0",
    "msgspec": "msgspec==0.23.0",
    "mistune": "mistune==3.4.0",
    "flint": "python-flint==0.9.0",
    "chardet": "chardet==7.9.0",
    "openpyxl": "openpyxl==3.1.5",
    "et_xmlfile": "et-xmlfile==2.0.0",
    "networkx": "networkx==3.7",
    "segno": "segno==1.6.6",
    "tomli_w": "tomli-w==1.2.0",
}
PLATFORM = "--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"
# What no page imports, in Python's library and then in the packages.
UNUSED = re.compile(
    r"^(_pydatetime|_pydecimal|_pyio|_pyrepl|bdb|cProfile|cmd|compileall|dbm|doctest|ftplib"
    r"|imaplib|mailbox|modulefinder|multiprocessing|optparse|pdb|pickletools|plistlib|poplib"
    r"|profile|pstats|pydoc|smtplib|socketserver|sqlite3|trace|unittest|wave|wsgiref|xmlrpc)\b"
    r"|/(tests?|testing|f2py|fft|include|_examples|_pyinstaller)/|\.dist-info/|_tests\.cpython"
    r"|\.(pyi|pxd|a|h|c|ini|pc)$|/$"
)
FLINT_START = "from . import pyflint\n" + "".join(
    f"from .types.{name} import {name}\n" for name in ("fmpz_poly", "fmpq_poly", "fmpq")
)
HERE = files(__package__)


def pinned_parts() -> Path:
    """A folder whose name changes with its contents. What a site serves is in its `public`."""
    folder = user_cache_path("noisyviz", appauthor=False)
    folder /= f"parts-{crc32((HERE / 'parts.py').read_bytes()):08x}"
    if not all(map(find_spec, ("deno", "mistune", "pip"))):
        raise InputError("Building a site needs our extra. Run: pip install 'noisyviz[site]'")
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        print("Fetching Python for the browser. This is needed only once.", file=sys.stderr)
        with TemporaryDirectory(dir=folder.parent) as scratch:
            _fetch(draft := Path(scratch) / "draft")
            if not folder.exists():  # Another build may have got there first.
                draft.rename(folder)
    return folder


def _fetch(draft: Path) -> None:
    scratch, public = draft.parent, draft / "public"
    (scratch / "package.json").write_text(json.dumps({"dependencies": NPM}))
    _run(
        "Deno could not fetch from npm",
        "deno",
        "install",
        "--node-modules-linker=hoisted",
        cwd=scratch,
    )
    download = "download", "--no-deps", "--only-binary=:all:", "--retries=2", *PLATFORM
    _run("pip could not fetch from PyPI", "pip", *download, *WHEELS.values(), cwd=scratch)
    npm = scratch / "node_modules"
    public.mkdir(parents=True)
    pyodide = (npm / "pyodide").rename(draft / "pyodide")
    (npm / "idiomorph/dist/idiomorph.min.js").rename(draft / "idiomorph.js")
    wheels = {
        name: _unzipped(next(scratch.glob(pin.replace("-", "_").replace("==", "-") + "-*.whl")))
        for name, pin in WHEELS.items()
    }
    # Some hosts compress nothing, and some know no ending such as .mjs or .wasm.
    served = {
        "python.bin": gzip.compress((pyodide / "pyodide.asm.wasm").read_bytes(), mtime=0),
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide-core.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "plotly.js": (npm / PLOTLY / "plotly-basic.min.js").read_bytes(),
        "katex.js": (npm / "katex/dist/katex.min.js").read_bytes(),
        "katex.css": (npm / "katex/dist/katex.min.css").read_bytes(),
        "licences.txt": b"\n\n".join(_licences(npm, wheels)),
    }
    fonts = [*(npm / "katex/dist/fonts").glob("*.woff2"), *(npm / FONT).glob("files/*-normal.*")]
    served |= {f"fonts/{font.name}": font.read_bytes() for font in fonts}
    # FLINT's own first file loads 40 modules, which takes over a second more than these do.
    wheels["flint"]["flint/__init__.py"] = FLINT_START.encode()
    sources = wheels | {"stdlib": _unzipped(pyodide / "python_stdlib.zip")}
    served |= {f"{name}.bin": archive for name, archive in compiled(draft, sources).items()}
    (public / "fonts").mkdir()
    for name, contents in served.items():
        (public / name).write_bytes(contents)
    (npm / FONT / "wght.css").rename(draft / "fonts.css")


def compiled(parts: Path, packages: Mapping[str, Mapping[str, bytes]]) -> dict[str, bytes]:
    """Each as an archive of bytecode, which only the browser's own version of Python can write."""
    with TemporaryDirectory() as scratch:
        zips = {name: Path(scratch, f"{name}.zip") for name in packages}
        for name, contents in packages.items():
            with ZipFile(zips[name], "w") as archive:
                for path in sorted(filterfalse(UNUSED.search, contents)):
                    archive.writestr(ZipInfo(path), contents[path])
        allowed = "--no-config", "--allow-read", "--allow-env", f"--allow-write={scratch}"
        pyodide = parts / "pyodide"
        script = str(HERE / "web" / "compile.js"), (pyodide / "pyodide.mjs").as_uri(), str(pyodide)
        _run(
            "Pyodide could not compile", "deno", "run", *allowed, *script, *map(str, zips.values())
        )
        return {
            name: gzip.compress(file.read_bytes() if name == "stdlib" else _joined(file), mtime=0)
            for name, file in zips.items()
        }


def _joined(file: Path) -> bytes:
    """A line of names and sizes, then the files. A browser unpacks this far faster than a zip."""
    contents = _unzipped(file)
    index = json.dumps({name: len(each) for name, each in contents.items()})
    return b"".join([f"{index}\n".encode(), *contents.values()])


def _licences(npm: Path, wheels: Mapping[str, Mapping[str, bytes]]) -> Iterator[bytes]:
    # Pyodide's package names its licence and Python's, but holds neither text.
    texts = {
        f"Pyodide {NPM['pyodide']}, whose source is at github.com/pyodide/pyodide": "pyodide.txt",
        "Python, as part of Pyodide": "python.txt",
    }
    found = {title: (HERE / "licences" / name).read_bytes() for title, name in texts.items()}
    for name, version in NPM.items():
        found |= {f"{name} {version}": each.read_bytes() for each in (npm / name).glob("LICENSE")}
    for wheel in wheels.values():
        found |= {
            name: text for name, text in wheel.items() if re.search(r"-info/(?i:licen[cs]e)", name)
        }
    return (f"======== {title} ========\n\n".encode() + text for title, text in found.items())


def _run(failure: str, program: str, *arguments: str, cwd: Path | None = None) -> None:
    quiet = {"DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    command = [sys.executable, "-m", program, *arguments]
    done = subprocess.run(command, cwd=cwd, env=os.environ | quiet, capture_output=True)
    if done.returncode:
        cause = done.stderr.decode(errors="replace").strip()[-400:]
        offline = " Is this computer offline? The first build needs a connection." * bool(cwd)
        raise InputError(f"{failure}.{offline}\n\n{cause}")


def _unzipped(file: Path) -> dict[str, bytes]:
    with ZipFile(file) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
