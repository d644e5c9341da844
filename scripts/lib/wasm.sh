# shellcheck shell=bash
# Builds WebAssembly with its JavaScript bindings. Source it from the repository's root.

# shellcheck source=scripts/lib/cross-rust.sh
source scripts/lib/cross-rust.sh

# build_wasm PACKAGE...
# Sets `bindings` to the folder that holds the modules and their bindings.
build_wasm() {
  local target=wasm32-unknown-unknown built name
  use_rust_for "$target"
  built=${CARGO_TARGET_DIR:-target}/$target/release
  bindings=$built/bindings

  cargo build --locked --release --target "$target" "${@/#/--package=}"
  for name in "${@//-/_}"; do
    if [[ $built/$name.wasm -nt $bindings/${name}_bg.wasm ]]; then
      cargo run --locked --package baize-bindgen -- "$built/$name.wasm" "$bindings"
    fi
  done
}
