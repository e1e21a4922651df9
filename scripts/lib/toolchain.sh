# shellcheck shell=bash
# Finds or installs the tools that the scripts need. Source it, then call a `need_*` function.
#
# Each takes what is already on PATH, else asks micromamba, else the tool's usual installer.
# Downloads go to a per-user cache, so that every checkout shares them.

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
TOOLS=${NINEFOLD_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/ninefold}
NODE_PACKAGES=$ROOT/tests/browser
WASM_TARGET=wasm32-unknown-unknown
CONDA_RUST=1.96

say() { printf '%s\n' "$*" >&2; }
die() { say "error: $*"; exit 1; }
have() { command -v "$1" >/dev/null 2>&1; }

# from_conda NAME PACKAGE...: puts the packages on PATH; fails where that cannot be done.
from_conda() {
  local prefix=$TOOLS/$1
  shift
  # The marker is written last, so an interrupted install is done again.
  if [[ ! -e $prefix/.complete ]]; then
    have micromamba || return 1
    say "Installing $* into $prefix"
    rm -rf "$prefix"
    micromamba create --yes --quiet --prefix "$prefix" --channel conda-forge "$@" >&2 || return 1
    touch "$prefix/.complete"
  fi
  PATH=$prefix/bin:$PATH
}

# from_cargo CRATE VERSION [OPTION...]: puts the crate's programs on PATH.
from_cargo() {
  local crate=$1 version=$2 prefix=$TOOLS/${1%-cli}-$2
  shift 2
  if [[ -z $(ls -A "$prefix/bin" 2>/dev/null) ]]; then
    say "Building $crate $version into $prefix; this takes a few minutes, once"
    cargo install --quiet "$crate" --version "$version" --root "$prefix" "$@" >&2 ||
      die "could not install $crate $version"
  fi
  PATH=$prefix/bin:$PATH
}

# from_system PACKAGE: asks apt or Homebrew; fails where neither can be used.
from_system() {
  if have apt-get; then
    local as_root=(env DEBIAN_FRONTEND=noninteractive)
    [[ $EUID == 0 ]] || as_root=(sudo "${as_root[@]}")
    say "Installing $1 with apt"
    "${as_root[@]}" apt-get update -qq >&2 && "${as_root[@]}" apt-get install -qq --yes "$1" >/dev/null
  else
    have brew && brew install "$1" >&2
  fi
}

have_wasm_target() {
  have rustc && [[ -d $(rustc --print target-libdir --target "$WASM_TARGET" 2>/dev/null) ]]
}

# Rust with the wasm target, and the wasm-bindgen that matches Cargo.lock exactly.
need_wasm_toolchain() {
  have_wasm_target ||
    from_conda "rust-$CONDA_RUST" "rust=$CONDA_RUST" "rust-std-$WASM_TARGET=$CONDA_RUST" ||
    { have rustup && rustup target add "$WASM_TARGET"; } ||
    die "Rust with the $WASM_TARGET target is needed: install rustup (https://rustup.rs) and try again"

  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/^version = "\(.*\)"$/\1/p;}' "$ROOT/Cargo.lock")
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version" ]] ||
    from_cargo wasm-bindgen-cli "$version" --bin wasm-bindgen

  have wasm-opt || from_conda binaryen binaryen || true
}

need_trunk() {
  need_wasm_toolchain
  have trunk || from_conda trunk trunk || from_cargo trunk 0.21.14 --locked
  # Offline, Trunk downloads nothing. It stays online only to fetch a missing wasm-opt itself.
  if have wasm-opt; then
    (cd "$ROOT" && cargo fetch --quiet --locked)
    export TRUNK_OFFLINE=true
  fi
}

need_rust_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    rustup component add rustfmt clippy
}

need_shellcheck() {
  have shellcheck || from_conda shellcheck shellcheck || from_system shellcheck ||
    die "ShellCheck is needed: install it and try again"
}

have_node() { have npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; }

need_node_packages() {
  have_node || from_conda node nodejs || { from_system npm && have_node; } ||
    die "Node.js 20 or later is needed: install it and try again"
  if [[ ! $NODE_PACKAGES/node_modules/.package-lock.json -nt $NODE_PACKAGES/package-lock.json ]]; then
    (cd "$NODE_PACKAGES" && npm ci --no-audit --no-fund >&2)
  fi
  PATH=$NODE_PACKAGES/node_modules/.bin:$PATH
}

# first_of NAME...: prints the path of the first that is a program.
first_of() {
  local name
  for name; do command -v "$name" && return; done
  return 1
}

find_chromium() {
  first_of chromium chromium-browser google-chrome google-chrome-stable \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() {
  first_of firefox firefox-esr /Applications/Firefox.app/Contents/MacOS/firefox
}

# Exports CHROMIUM, the browser's path. Set it beforehand to choose one.
need_chromium() {
  if [[ -n ${CHROMIUM:-} ]]; then
    CHROMIUM=$(first_of "$CHROMIUM") || die "CHROMIUM is set, but not to a program"
  elif ! CHROMIUM=$(find_chromium || { have apt-get && from_system chromium && find_chromium; }); then
    need_node_packages
    playwright install chromium >&2 || die "Chromium is needed: install it, or set CHROMIUM to its path"
    CHROMIUM=$(cd "$NODE_PACKAGES" && node -p 'require("@playwright/test").chromium.executablePath()')
  fi
  export CHROMIUM
}

# Exports FIREFOX likewise.
need_firefox() {
  if [[ -n ${FIREFOX:-} ]]; then
    FIREFOX=$(first_of "$FIREFOX") || die "FIREFOX is set, but not to a program"
  else
    find_firefox >/dev/null || { have apt-get && from_system firefox-esr; } || from_system firefox || true
    FIREFOX=$(find_firefox) || die "Firefox is needed: install it, or set FIREFOX to its path"
  fi
  export FIREFOX
}
