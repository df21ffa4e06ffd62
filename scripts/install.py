"""Keeps the package in .venv in step with the source, for the Makefile. It needs only the standard library.

Each version of the source gets a folder in .venv/builds, with an interpreted build and later a compiled one. A build
appears by one rename and never changes, so nothing is swapped under a running server. A .pth file lists both builds of
the current version, the compiled one first. Python skips a folder that does not exist, and so every process that
starts after the compile has finished is compiled.
"""

import argparse
import fcntl
import hashlib
import os
import shutil
import signal
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
BUILDS = VENV / "builds"
PIP = [str(VENV / "bin/python"), "-m", "pip", "--disable-pip-version-check"]
SOURCES = ("pyproject.toml", "setup.py", "protos/**/*", "server/**/*", "clients/python/turnkeeper_client/**/*")
SHIPPED_WEB = "turnkeeper_client/host/server/web"
GENERATED = ("__pycache__", ".egg-info/", "server/turnkeeper/v1/", f"{SHIPPED_WEB}/")
# The build reads these too, but a change to one is no reason to compile again.
PAPERS = ("README.md", "LICENSE")
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
MAY_COMPILE = os.environ.get("TURNKEEPER_COMPILE") != "0"
NO_COMPILER = "Turnkeeper runs interpreted, since compiling needs a C compiler and Python's headers."


class BuildFailed(Exception):
    def __init__(self, log: Path) -> None:
        ending = log.read_text(errors="replace").splitlines()[-30:]
        super().__init__("\n".join([*ending, f"The build failed. Its whole log is {log}"]))


class Superseded(Exception):
    """The source has been installed again after an edit, or .venv has been removed."""


class Version:
    """One version of the source, and its builds."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.folder = BUILDS / name
        self.source = self.folder / "source"
        self.interpreted = self.folder / "interpreted"
        self.compiled = self.folder / "compiled"
        self.problem = self.folder / "problem.txt"  # Why the last attempt gave no compiled build.

    def make_current(self) -> None:
        for command in (self.interpreted / "bin").iterdir():
            _replace(VENV / "bin" / command.name, command.read_text(), mode=0o755)
        _replace(_site_packages() / "turnkeeper.pth", f"{self.compiled}\n{self.interpreted}\n")

    def is_current(self) -> bool:
        return any(self.name in path.read_text() for path in VENV.glob("lib/*/site-packages/turnkeeper.pth"))

    def build_interpreted(self) -> None:
        with self._pip_install("interpreted", TURNKEEPER_COMPILE="0") as (pip, built):
            if pip.wait():
                raise BuildFailed(self.folder / "interpreted.log")
            _publish(built, self.interpreted)

    def build_compiled(self) -> str:
        """Compiles, or waits for the process that is doing so, and says how it went."""
        with _locked(self.folder / "compile.lock"):
            if not self.is_current():
                raise Superseded
            if not self.compiled.exists():
                self._compile()
        return "Turnkeeper is compiled." if self.compiled.exists() else self.problem.read_text()

    def _compile(self) -> None:
        with self._pip_install("compiled") as (pip, built):
            while pip.poll() is None:
                time.sleep(0.2)
                if not self.is_current():
                    raise Superseded
            if pip.returncode:
                log = self.folder / "compiled.log"
                self.problem.write_text(f"Compiling failed, so Turnkeeper runs interpreted. The log is {log}")
                raise BuildFailed(log)
            if any(built.glob("*.so")):
                _publish(built, self.compiled)
            else:
                self.problem.write_text(NO_COMPILER)

    @contextmanager
    def _pip_install(self, kind: str, **variables: str) -> Iterator[tuple["subprocess.Popen[bytes]", Path]]:
        """Starts pip on a scratch copy of the source. On leaving, neither it nor any compiler is still running."""
        with (
            tempfile.TemporaryDirectory(prefix="turnkeeper-", ignore_cleanup_errors=True) as scratch,
            (self.folder / f"{kind}.log").open("w") as log,
        ):
            source, built = shutil.copytree(self.source, Path(scratch, "source")), Path(scratch, "built")
            with subprocess.Popen(
                [*PIP, "install", "--verbose", "--no-deps", "--no-compile", "--target", built, source],
                env={**os.environ, "TMPDIR": scratch, **variables},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                process_group=0,
            ) as pip:
                try:
                    yield pip, built
                finally:
                    with suppress(ProcessLookupError):
                        os.killpg(pip.pid, signal.SIGKILL)


def require(group: str | None = None) -> None:
    """Makes .venv, and installs the package's dependencies or a group of tools, unless that has been done."""
    wanted = PROJECT["dependency-groups"][group] if group else PROJECT["project"]["dependencies"]
    done = BUILDS / f"{group or 'dependencies'}.txt"
    if done.exists() and done.read_text() == "\n".join(wanted):
        return
    _say(f"Installing the {group} tools." if group else "Installing Turnkeeper's dependencies.")
    if not (VENV / "bin/pip").exists():
        subprocess.run([sys.executable, "-m", "venv", VENV], check=True)
    if wanted:
        subprocess.run([*PIP, "install", "--quiet", "--no-compile", *wanted], check=True)
    done.write_text("\n".join(wanted))


def install() -> Version:
    """Makes the source, as it is now, what .venv runs."""
    with _installing():
        require()
        version = _snapshot()
        if not version.interpreted.exists():
            _say("Installing Turnkeeper.")
            version.build_interpreted()
        if any(_site_packages().glob("turnkeeper*.dist-info")):  # A copy that pip installed would hide the builds.
            subprocess.run([*PIP, "uninstall", "--quiet", "--yes", "turnkeeper", "turnkeeper-client"], check=True)
        version.make_current()
    return version


def install_now() -> None:
    """Returns as soon as the package runs, and leaves the compile to a process that Ctrl-C does not reach."""
    version = install()
    if version.compiled.exists() or not MAY_COMPILE:
        return
    if version.problem.exists():
        _say(f"{version.problem.read_text()}\nTrying again in the background.")
    else:
        _say("Turnkeeper runs interpreted for now. It is compiling in the background, which takes a few minutes and")
        _say("goes on after Ctrl-C (`make clean` ends it). Every start after that uses the faster, compiled build.")
    subprocess.Popen(
        ["nice", "-n", "19", sys.executable, __file__, "background", version.name],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=None if sys.stderr.isatty() else subprocess.DEVNULL,  # Holding a pipe would keep its reader waiting.
        process_group=0,
    )


def compile_in_background(version: Version) -> None:
    with suppress(BlockingIOError, Superseded), _locked(version.folder / "background.lock", wait=False):
        with suppress(BuildFailed):
            version.build_compiled()
        ready = "Turnkeeper is now compiled. A server that is running uses the compiled build once it is restarted."
        _say(ready if version.compiled.exists() else version.problem.read_text())


def install_compiled() -> None:
    """Returns once the package is compiled, or is found to have no compiler."""
    while not (version := install()).compiled.exists() and MAY_COMPILE:
        _say("Compiling Turnkeeper, which takes a few minutes.")
        with suppress(Superseded):
            _say(version.build_compiled())
            return


def _snapshot() -> Version:
    """Copies the source, so that no edit during a build can reach that build."""
    paths = sorted(path.relative_to(ROOT) for pattern in SOURCES for path in ROOT.glob(pattern) if path.is_file())
    files = {
        str(path): (ROOT / path).read_bytes()
        for path in paths
        if not path.name.startswith(".") and not any(part in str(path) for part in GENERATED)
    }
    described = repr((files, os.environ.get("MYPYC_OPT_LEVEL"), MAY_COMPILE))
    version = Version(hashlib.sha256(described.encode()).hexdigest()[:16])
    if not version.interpreted.exists():
        for name, content in (files | {name: (ROOT / name).read_bytes() for name in PAPERS}).items():
            (version.source / name).parent.mkdir(parents=True, exist_ok=True)
            (version.source / name).write_bytes(content)
    return version


def _publish(built: Path, destination: Path) -> None:
    draft = destination.with_suffix(".draft")
    shutil.rmtree(draft, ignore_errors=True)
    # With its metadata, a later `pip install` would take the build for its own and delete it.
    shutil.copytree(built, draft, ignore=shutil.ignore_patterns("*.dist-info"))
    # The Makefile builds the browser table apart, so that an edit to it costs no compile.
    (draft / SHIPPED_WEB).parent.mkdir(parents=True, exist_ok=True)
    (draft / SHIPPED_WEB).symlink_to(ROOT / "clients/web/dist")
    draft.rename(destination)


def _replace(path: Path, text: str, mode: int = 0o644) -> None:
    draft = path.with_suffix(".draft")
    draft.write_text(text)
    draft.chmod(mode)
    draft.replace(path)


def _site_packages() -> Path:
    return next(VENV.glob("lib/*/site-packages"))


def _installing() -> AbstractContextManager[None]:
    """Lets one `make` at a time change .venv."""
    BUILDS.mkdir(parents=True, exist_ok=True)
    return _locked(BUILDS / "install.lock")


@contextmanager
def _locked(path: Path, wait: bool = True) -> Iterator[None]:
    with path.open("w") as file:
        fcntl.flock(file, fcntl.LOCK_EX if wait else fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield


def _say(message: str) -> None:
    print(message, file=sys.stderr, flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["now", "compiled", "background", "group", "requirements"])
    parser.add_argument("name", nargs="?", help="of the dependency group, or of the version to compile")
    arguments = parser.parse_args()
    for number in (signal.SIGTERM, signal.SIGHUP):  # Like Ctrl-C, these must stop pip and remove its files.
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, signal.default_int_handler)
    os.environ.pop("PYTHONPATH", None)  # pip would count what it finds there as installed.
    match arguments.command:
        case "now":
            install_now()
        case "compiled":
            install_compiled()
        case "background":
            compile_in_background(Version(arguments.name))
        case "group":
            with _installing():
                require()
                require(arguments.name)
        case "requirements":
            print(*PROJECT["project"]["dependencies"], *PROJECT["build-system"]["requires"], sep="\n")


if __name__ == "__main__":
    try:
        main()
    except BuildFailed as failure:
        sys.exit(str(failure))
    except subprocess.CalledProcessError as failure:
        sys.exit(failure.returncode)
    except KeyboardInterrupt:
        sys.exit(130)
