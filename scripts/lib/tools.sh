# shellcheck shell=bash
# Finds the tools that a build needs, and installs the missing ones into the user's cache folder.
# Sourcing this file changes to the top of the repository.

cd "$(dirname "${BASH_SOURCE[0]}")/../.." || exit

readonly cache=${XDG_CACHE_HOME:-$HOME/.cache}/kamionem
readonly wasm_target=wasm32-unknown-unknown
readonly conda_rust=1.96.0
readonly oldest_node=20.19.0
readonly trunk_version=0.21.14
oldest_rust=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
bindgen_version=$(sed -n 's/^wasm-bindgen = "=\(.*\)"/\1/p' Cargo.toml)
# Named after its source, so that a change to that compiles it anew.
bindgen_home=$cache/bindgen-$(cat scripts/bindgen/{Cargo.toml,main.rs} | cksum | cut -d ' ' -f 1)
readonly oldest_rust bindgen_version bindgen_home

# The cache comes first: it only holds what PATH lacked, or had in a version that does not do.
export PATH=$cache/cargo/bin:$cache/conda/bin:$PATH

say() { printf '\n==> %s\n' "$*" >&2; }

has() { command -v "$1" >/dev/null; }

give_up() {
  printf 'error: %s\n' "$*" >&2
  exit 1
}

# Prints the first x.y.z in a command's --version, and nothing if there is no such command.
version_of() {
  "$1" --version 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+\.[0-9]+' | sed -n 1p
}

# at_least COMMAND VERSION
at_least() {
  printf '%s\n' "$2" "$(version_of "$1")" | sort --version-sort --check=quiet
}

# Adds conda-forge packages to the cache. Fails if there is no micromamba.
conda_install() {
  has micromamba || return 1
  local verb=create
  [[ -d $cache/conda/conda-meta ]] && verb=install
  say "Installing $* into $cache/conda"
  micromamba "$verb" --quiet --yes --prefix "$cache/conda" --override-channels --channel conda-forge "$@" >&2 && hash -r
}

# cargo_install FOLDER ARGUMENT...
# Unoptimised, because these tools run for seconds and optimising them takes minutes.
cargo_install() {
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug --locked --force --root "$@" && hash -r
}

rust_is_complete() {
  at_least rustc "$oldest_rust" && [[ -d $(rustc --print target-libdir --target "$wasm_target" 2>/dev/null) ]]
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

need_linker() {
  # On Windows, rustc finds Visual Studio's linker or brings its own.
  has cc || [[ $(rustc -vV 2>/dev/null) == *-windows-* ]] ||
    give_up "install a C linker, such as Debian's build-essential or Xcode's command line tools"
}

need_rust() {
  need_linker
  rust_is_complete && return
  rustup_add_target && rust_is_complete && return
  conda_install "rust=$conda_rust" "rust-std-$wasm_target=$conda_rust" && rust_is_complete && return
  give_up "install Rust $oldest_rust or later from https://rustup.rs, then run: rustup target add $wasm_target"
}

need_node() {
  { has npm && at_least node "$oldest_node"; } || conda_install nodejs=22 ||
    give_up "install Node.js $oldest_node or later, with npm"
}

need_node_modules() { node scripts/lib/install-packages.js; }

need_trunk() {
  at_least trunk "$trunk_version" || conda_install "trunk=$trunk_version" || {
    say "Compiling Trunk $trunk_version into $cache/cargo"
    # Its default features only serve downloads, and these scripts bring wasm-bindgen themselves.
    cargo_install "$cache/cargo" "trunk@$trunk_version" --no-default-features
  }
}

# The command must have exactly the version of the crate.
has_wasm_bindgen() { [[ $(version_of wasm-bindgen) == "$bindgen_version" ]]; }

need_wasm_bindgen() {
  has_wasm_bindgen && return
  say "Compiling wasm-bindgen $bindgen_version into $bindgen_home"
  cargo_install "$bindgen_home" --path scripts/bindgen --example wasm-bindgen --target-dir target/bindgen || return
  has_wasm_bindgen || give_up "set the version in scripts/bindgen/Cargo.toml to $bindgen_version"
}

# compile_for_wasm PROFILE CRATE
# Cargo leaves a core idle at times, so the tools for the later steps are installed meanwhile.
compile_for_wasm() {
  local compiled=true
  need_rust
  need_node
  { need_node_modules && need_wasm_bindgen; } &
  cargo build --target "$wasm_target" --profile "$1" --package "kamionem-$2" || compiled=false
  wait $!
  $compiled
}

# The real command is optimised, so it is preferred to the one that need_wasm_bindgen compiles.
has_wasm_bindgen || PATH=$bindgen_home/bin:$PATH
