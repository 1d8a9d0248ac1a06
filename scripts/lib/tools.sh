# shellcheck shell=bash
# Finds the tools that the scripts need, and installs the missing ones into the user's cache folder.
# Sourcing this file changes to the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/kamionem
readonly wasm_target=wasm32-unknown-unknown
readonly conda_rust=1.96.0

# The cache comes first: it only holds what PATH lacked, or had in a version that does not do.
export PATH=$cache/cargo/bin:$cache/conda/bin:$PATH

say() { printf '\n==> %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null; }

give_up() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Adds conda-forge packages to the cache. Fails if there is no micromamba.
conda_install() {
  has micromamba || return 1
  local verb=create
  [[ -d $cache/conda/conda-meta ]] && verb=install
  say "Installing $* into $cache/conda"
  micromamba "$verb" --quiet --yes --prefix "$cache/conda" --override-channels --channel conda-forge "$@" >&2 && hash -r
}

cargo_install() {
  say "Compiling $1 into $cache/cargo, which takes some minutes"
  cargo install --root "$cache/cargo" "$@" && hash -r
}

# Installs Debian packages. Fails unless this is root: the scripts never ask for a password.
debian_install() {
  [[ $EUID -eq 0 ]] && has apt-get || return 1
  say "Installing $*"
  apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

rust_is_complete() {
  has rustc && [[ -d $(rustc --print target-libdir --target "$wasm_target" 2>/dev/null) ]] || return 1
  local oldest version
  oldest=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  version=$(rustc --version | cut -d ' ' -f 2)
  printf '%s\n' "$oldest" "$version" | sort --version-sort --check=quiet
}

rustup_add_target() {
  has rustup || return 1
  say "Adding the $wasm_target target with rustup"
  # rustup waits for ever when its server cannot be reached. macOS has no `timeout`.
  if has timeout; then
    timeout 60 rustup target add "$wasm_target"
  else
    rustup target add "$wasm_target"
  fi
}

need_rust() {
  rust_is_complete && return
  rustup_add_target && rust_is_complete && return
  conda_install "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" && rust_is_complete && return
  give_up "install a current Rust from https://rustup.rs, then run: rustup target add $wasm_target"
}

# need COMMAND CONDA_PACKAGE [FALLBACK...]
need() {
  has "$1" || conda_install "$2" || { (($# > 2)) && "${@:3}"; } ||
    give_up "install $1 with your package manager, or install micromamba and run this again"
}

# The command must have exactly the version of the crate.
need_wasm_bindgen() {
  local version
  version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
  [[ $(wasm-bindgen --version 2>/dev/null) == "wasm-bindgen $version"* ]] ||
    cargo_install "wasm-bindgen-cli@$version" --bin wasm-bindgen
}

need_node_modules() {
  { has node && has npm && node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)'; } ||
    conda_install 'nodejs>=20' || give_up "install Node.js 20 or later, with npm"
  cmp -s package-lock.json node_modules/.installed && return
  say "Installing npm packages"
  npm ci --no-audit --no-fund --prefer-offline
  cp package-lock.json node_modules/.installed
}

need_build_tools() {
  need_rust
  need trunk trunk cargo_install trunk --locked
  need wasm-opt binaryen cargo_install wasm-opt
  need xz xz debian_install xz-utils
  need_wasm_bindgen
  need_node_modules
}

has_chromium() {
  [[ -n ${CHROMIUM:-} ]] || has chromium-headless-shell || has chromium || has google-chrome || has chromium-browser
}

need_test_tools() {
  { cargo fmt --version && cargo clippy --version; } &>/dev/null || rustup component add rustfmt clippy ||
    give_up "install rustfmt and clippy"
  need shellcheck shellcheck debian_install shellcheck
  need actionlint actionlint
  has chromium-headless-shell || debian_install chromium-headless-shell fonts-noto-core || true
  has_chromium || debian_install chromium fonts-noto-core || npx playwright install chromium --only-shell ||
    give_up "install Chromium, or set CHROMIUM to the path of one"
}

# Firefox and WebKit are optional: their tests say so when they are skipped.
want_other_browsers() {
  has firefox || has firefox-esr || debian_install firefox-esr || true
  has geckodriver || conda_install geckodriver || true
  { has WebKitWebDriver && has Xvfb; } || debian_install webkit2gtk-driver xvfb || true
}
