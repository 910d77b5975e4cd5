"""Install what is needed into .venv, then start the app or run one of the tasks below.

    python3 run.py [--share] [--port N]      or any other arguments of `noisyviz`
    python3 run.py test                      or quick, site-test, walk, bench, installs, picture

It runs on Windows, macOS and Linux, and under an old Python for long enough to find a new one.
"""

import os
import shutil
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
SCRIPTS = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = str(SCRIPTS / "python")
IS_NEW_ENOUGH = "import sys; sys.exit(sys.version_info < (3, 11))"

LINTERS = [
    "ruff check .",
    "ruff format --check .",
    "mypy",
    "lint-imports --no-cache",
    "deno lint",
    "deno fmt --check",
]
# Each task's extra in pyproject.toml, and its commands. The last is given any further arguments.
TASKS = {
    "test": ("test", [*LINTERS, "pytest -q -n 3 --dist worksteal"]),
    "quick": ("test", ["ruff check .", "pytest -q -n 2 --ignore tests/browser"]),
    "site-test": ("test", ["pytest -q -n 3 --dist worksteal -m site tests/browser"]),
    "installs": ("test", ["pytest -q -m installs tests/browser/test_install.py"]),
    "walk": ("test", ["python -m benchmarks.walk"]),
    "picture": ("test", ["python -m benchmarks.picture"]),
    "bench": ("bench", ["python -m benchmarks"]),
}
DEBIAN_BROWSERS = {
    "chromium": ["chromium", "fonts-liberation"],
    "firefox-esr": ["firefox-esr"],
    "WebKitWebDriver": ["webkit2gtk-driver", "dbus-x11"],
    "Xvfb": ["xvfb", "xauth"],
}


def main(arguments: list[str]) -> None:
    if not arguments or arguments[0] not in TASKS:
        install("")
        command = [str(SCRIPTS / "noisyviz"), *arguments]
        if os.name != "nt":
            os.execv(command[0], command)
        with subprocess.Popen(command) as app:
            while app.poll() is None:
                with suppress(KeyboardInterrupt):  # The app gets it too, and must stop cleanly.
                    app.wait()
        sys.exit(app.returncode)
    extra, (*first, last) = TASKS[arguments[0]]
    install(extra)
    if arguments[0] != "quick":
        install_browsers()
    os.environ["DENO_NO_UPDATE_CHECK"] = "1"
    for program, *options in [*map(str.split, first), last.split() + arguments[1:]]:
        run(str(SCRIPTS / program), *options)


def install(extra: str) -> None:
    if not succeeds(PYTHON, "-c", f"import pip; {IS_NEW_ENOUGH}"):
        run(*new_python(), "-m", "venv", "--clear", str(VENV))
    done = VENV / f"installed-{extra or 'app'}"
    if not done.exists() or done.stat().st_mtime < (ROOT / "pyproject.toml").stat().st_mtime:
        print("Installing into .venv. The first time takes a minute or two.", flush=True)
        run(PYTHON, "-m", "pip", "install", "-q", "-e", f".[{extra}]" if extra else ".")
        done.touch()


def new_python() -> list[str]:
    names = ["python3.13", "python3.12", "python3.11", "py -3", "python3", "python3.14"]
    for command in [[sys.executable], *map(str.split, names)]:
        if succeeds(*command, "-c", IS_NEW_ENOUGH):
            return command
    sys.exit(
        f"noisyviz needs Python 3.11 or later, and this is {sys.version.split()[0]}. "
        "Install a newer one from python.org, then run this again."
    )


def install_browsers() -> None:
    """Debian's own where we may install them. Elsewhere, Playwright fetches a Chromium."""
    missing = [name for name in DEBIAN_BROWSERS if not shutil.which(name)]
    if missing and succeeds("sh", "-c", "[ $(id -u) = 0 ] && grep -qx ID=debian /etc/os-release"):
        packages = [package for name in missing for package in DEBIAN_BROWSERS[name]]
        run("apt-get", "update", "-qq")
        run("apt-get", "install", "-y", "-qq", "--no-install-recommends", *packages)
    if not shutil.which("chromium"):
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")
    # Firefox's driver. Without it, Selenium fetches one by itself.
    gecko = VENV / "geckodriver"
    if shutil.which("micromamba") and not shutil.which("geckodriver"):
        if not (gecko / "bin").exists():
            run("micromamba", "create", "-qy", "-p", str(gecko), "-c", "conda-forge", "geckodriver")
        os.environ["PATH"] += f"{os.pathsep}{gecko / 'bin'}"


def succeeds(*command: str) -> bool:
    try:
        return subprocess.run(command, capture_output=True).returncode == 0
    except OSError:
        return False


def run(*command: str) -> None:
    if status := subprocess.call(command, cwd=ROOT):
        print(f"This failed: {' '.join(command)}", file=sys.stderr)
        sys.exit(status)


if __name__ == "__main__":
    main(sys.argv[1:])
