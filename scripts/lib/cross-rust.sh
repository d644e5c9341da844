# shellcheck shell=bash
# Finds a Rust that builds for other targets. Source it from the repository's root.

# The newest Rust for which conda-forge has the standard library of every target.
CONDA_RUST_VERSION=1.93.1
CONDA_RUST=${XDG_CACHE_HOME:-$HOME/.cache}/baize/rust-$CONDA_RUST_VERSION

# use_rust_for TARGET...
# Makes `cargo` able to build for the targets. It may change PATH and CARGO_TARGET_DIR.
use_rust_for() {
  has_targets rustc "$@" && return
  if ! has_targets "$CONDA_RUST/bin/rustc" "$@"; then
    add_with_rustup "$@" && return
    add_with_micromamba "$@" || return
  fi
  use_conda_rust
}

# has_targets RUSTC TARGET...
has_targets() {
  local sysroot target
  sysroot=$("$1" --print sysroot 2>/dev/null) || return
  for target in "${@:2}"; do
    compgen -G "$sysroot/lib/rustlib/$target/lib/libstd-*" >/dev/null || return
  done
}

add_with_rustup() {
  command -v rustup >/dev/null || return
  echo "Adding $* with rustup" >&2
  rustup target add "$@" && has_targets rustc "$@"
}

add_with_micromamba() {
  if ! command -v micromamba >/dev/null; then
    cat >&2 <<MESSAGE
Rust cannot build for $* here, and rustup could not add it.
Install rustup (https://rustup.rs) or micromamba (https://mamba.readthedocs.io), then try again.
MESSAGE
    return 1
  fi
  local host target action=create packages=("rust=$CONDA_RUST_VERSION")
  host=$(rustc -vV | sed -n 's/^host: //p')
  for target in "$host" "$@"; do
    packages+=("rust-std-$target=$CONDA_RUST_VERSION")
  done
  [[ -d $CONDA_RUST/conda-meta ]] && action=install
  echo "Installing Rust $CONDA_RUST_VERSION from conda-forge into $CONDA_RUST" >&2
  # Its dependencies are a C toolchain, and the system's own will do.
  micromamba "$action" --yes --quiet --prefix "$CONDA_RUST" \
    --override-channels --channel conda-forge --no-deps "${packages[@]}" >&2
}

use_conda_rust() {
  [[ $PATH == "$CONDA_RUST/bin:"* ]] && return
  export PATH=$CONDA_RUST/bin:$PATH
  # Two compilers that shared a folder would rebuild each other's work.
  export CARGO_TARGET_DIR=${CARGO_TARGET_DIR:-$PWD/target}/rust-$CONDA_RUST_VERSION
}
