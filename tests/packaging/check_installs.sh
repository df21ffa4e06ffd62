#!/usr/bin/env bash
# Installs the last commit as users do, away from the checkout, and plays through each install.
# Usage: check_installs.sh [--quick] [PYTHON...]. The quick checks need no compiler. The others compile once for each
# Python, unoptimised to keep this short, and run the tests on the lowest versions that pyproject.toml declares.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
uv=${UV:-$root/.venv/bin/uv}
quick=
if [[ ${1:-} == --quick ]]; then quick=yes && shift; fi
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
export MYPYC_OPT_LEVEL=0 XDG_STATE_HOME=$work UV_PYTHON_DOWNLOADS=never
unset PYTHONPATH TURNKEEPER_COMPILE

wheel() { # The folder to put it in, and what to build
  "$python" -m pip wheel --quiet --no-deps --wheel-dir "$1" "$2"
}

install() { # The environment, which is made if need be, and what to install
  [[ -d $1 ]] || "$uv" venv --quiet --python "$python" "$1"
  "$uv" pip install --quiet --python "$1" "${@:2}"
  "$uv" pip check --python "$1"
}

install_lowest() { # The environment, the project's folder, and more to install
  install "$1" --resolution lowest-direct --only-binary :all: --requirements "$2/pyproject.toml" "${@:3}"
}

play() { # The client's environment, the server's, and the build expected of the server
  echo "The client of $1 against the server of $2:"
  "$2/bin/turnkeeper" --version | grep "($3)\$"
  "$2/bin/python" -c 'import turnkeeper; turnkeeper.Match("duel")'
  "$1/bin/python" "$root/tests/packaging/play_installed.py" "$2/bin/turnkeeper"
}

for python in "${@:-python3}"; do
  python=$("$python" -c 'import sys; print(sys.executable)')
  "$python" --version
  cd "$(mktemp -d -p "$work")"
  git clone --quiet "$root" clone
  CC=no-such-compiler wheel whole-wheel ./clone
  "$python" -m zipfile --list whole-wheel/*.whl | grep -c host/server/web/index.html >/dev/null ||
    { echo "The wheel has no browser table. Building one needs the Node.js that \`make web\` needs." && exit 1; }
  CC=no-such-compiler wheel sdk-wheel "git+file://$root#subdirectory=clients/python"

  install_lowest whole-lowest clone --extra pettingzoo whole-wheel/*.whl
  install_lowest sdk-lowest clone/clients/python sdk-wheel/*.whl
  play sdk-lowest whole-lowest interpreted

  install sdk sdk-wheel/*.whl
  others=$("$uv" pip freeze --quiet --python sdk | grep -vc '^turnkeeper-client')
  ((others <= 5)) || { echo "The SDK brings $others other packages." && exit 1; }
  play sdk whole-lowest interpreted

  install whole-over-sdk sdk-wheel/*.whl
  install whole-over-sdk whole-wheel/*.whl
  play whole-over-sdk whole-over-sdk interpreted
  install sdk-over-whole whole-wheel/*.whl
  install sdk-over-whole sdk-wheel/*.whl
  play sdk-over-whole sdk-over-whole interpreted

  # The compiler refuses a module whose imports it has no types for, and a user's build has only these packages.
  requires='import tomllib; print(*tomllib.load(open("clone/pyproject.toml", "rb"))["build-system"]["requires"], sep="\n")'
  "$python" -c "$requires" >build.txt
  install build --requirements build.txt
  (cd clone && "$OLDPWD/build/bin/python" -c 'import setup; print(*setup.compiled_sources())' |
    xargs "$OLDPWD/build/bin/mypy")
  [[ -z $quick ]] || continue

  wheel compiled-wheel "git+file://$root"
  install compiled compiled-wheel/*.whl
  play sdk compiled compiled

  "$uv" pip freeze --quiet --python whole-lowest | grep == >lowest.txt
  install tests --only-binary :all: --constraints lowest.txt --group clone/pyproject.toml:dev compiled-wheel/*.whl
  tests/bin/python clone/protos/generate.py
  # The tool that checks Compose files needs a newer click than we do.
  (cd clone && ../tests/bin/pytest -q -n auto --ignore tests/packaging -k 'not the_compose_file')
done
