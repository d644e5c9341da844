# shellcheck shell=bash
# Installs what a script needs, or stops and names it. Source common.sh first.

# Installs each need listed in system-packages.txt that this machine does not meet.
install_system() {
  local need manager package packages=()
  manager=$(package_manager)
  for need; do
    is_installed "$need" && continue
    package=$(package_for "$need" "$manager")
    [[ -z $package ]] || packages+=("$package")
  done

  if ((${#packages[@]})); then
    step "Installing ${packages[*]}"
    install_packages "$manager" "${packages[@]}" ||
      fail "Could not install these with $manager. Install them as root: ${packages[*]}"
  fi

  for need; do
    is_installed "$need" || lacks "$need"
  done
  stop_if_lacking
}

is_installed() {
  case $1 in
    file:*) [[ -e ${1#file:} ]] ;;
    font:*) [[ -n $(fc-list "${1#font:}" 2>/dev/null) ]] ;;
    *) has "$1" || pkg-config --exists "$1" 2>/dev/null ;;
  esac
}

package_manager() {
  local manager
  for manager in apt-get dnf pacman; do
    if has "$manager"; then
      echo "$manager"
      return
    fi
  done
}

package_for() {
  local need apt dnf pacman
  while read -r need apt dnf pacman; do
    [[ $need == "$1" ]] || continue
    case $2 in
      apt-get) echo "${apt#-}" ;;
      dnf) echo "${dnf#-}" ;;
      pacman) echo "${pacman#-}" ;;
    esac
  done <scripts/lib/system-packages.txt
}

install_packages() {
  case $1 in
    apt-get)
      # One unreachable source fails the update, though the others may have all that is needed.
      as_root apt-get update -q || true
      as_root env DEBIAN_FRONTEND=noninteractive \
        apt-get -o DPkg::Lock::Timeout=300 install -qy --no-install-recommends "${@:2}"
      ;;
    dnf) as_root dnf install -y "${@:2}" ;;
    pacman) as_root pacman -S --needed --noconfirm "${@:2}" ;;
  esac
}

as_root() {
  if [[ $(id -u) == 0 ]]; then "$@"; else has sudo && sudo "$@"; fi
}

# Windows and macOS come with their web view.
install_web_view() {
  [[ $(uname) != Linux ]] || install_system cc pkg-config webkit2gtk-4.1
}

# Leaves a new enough cargo on the PATH. The user's default toolchain and profile stay as they are.
install_rust() {
  local minimum
  minimum=$(sed -n 's/^rust-version = "\(.*\)"/\1/p' Cargo.toml)
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  has_rust "$minimum" && return

  step "Installing Rust $minimum"
  has rustup || install_rustup || true
  has rustup && rustup toolchain install "$minimum" && export RUSTUP_TOOLCHAIN=$minimum
  has_rust "$minimum" || lacks "Rust $minimum or later: https://rustup.rs"
  stop_if_lacking
}

has_rust() {
  local version
  version=$(cargo --version 2>/dev/null) && version=${version#cargo } &&
    version_at_least "${version%% *}" "$1"
}

# Tauri adds a phone's Rust targets itself, but only through rustup.
need_rustup() {
  PATH=$PATH:${CARGO_HOME:-$HOME/.cargo}/bin
  has rustup || lacks "rustup: https://rustup.rs"
}

install_rustup() {
  install_system curl
  curl --proto '=https' --tlsv1.2 -sSf https://sh.rustup.rs |
    sh -s -- -y --no-modify-path --default-toolchain none
}

install_node() {
  install_system node
  version_at_least "$(node -p process.versions.node)" 20.9 ||
    lacks "Node.js 20.9 or later: https://nodejs.org"
  stop_if_lacking
}

install_node_tools() {
  install_node
  install_system npm
  has_pinned_node_tools && return
  # If it is a link, npm would empty the folder behind it.
  rm -rf node_modules
  npm ci --no-audit --no-fund
}

has_pinned_node_tools() {
  node --input-type=commonjs -e '
    for (const [name, version] of Object.entries(require("./package.json").devDependencies)) {
      assert.equal(require("./node_modules/" + name + "/package.json").version, version);
    }' 2>/dev/null
}

# No distribution packages actionlint, but conda-forge does. Fails if it cannot be had.
install_actionlint() {
  local prefix=${XDG_CACHE_HOME:-$HOME/.cache}/baize/actionlint
  PATH=$PATH:$prefix/bin
  has actionlint || { has micromamba && micromamba create -qy -p "$prefix" -c conda-forge actionlint; }
}

install_browser() {
  [[ -n ${CHROMIUM:-} ]] || has chromium-browser || has google-chrome || install_system chromium
  [[ $(uname) != Linux ]] || install_system font:NotoSans
}
