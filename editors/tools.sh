# shellcheck shell=bash
# Finds editors and tools, or installs private copies in the build folder. Source it from the project's root.
# Each `need_` function puts its programs on the path, and fails if they cannot be had.

target=${CARGO_TARGET_DIR:-$PWD/target}
tools=$target/tools

have() { command -v "$1" >/dev/null; }

# from_conda FOLDER PACKAGE...
from_conda() {
  local prefix=$tools/$1 manager
  shift
  if [[ $(cat "$prefix/.installed" 2>/dev/null) != "$*" ]]; then
    manager=$(type -P micromamba mamba conda | sed -n 1p) || true
    [[ -n $manager ]] || return 1
    echo "Installing $* in $prefix" >&2
    rm -rf "$prefix"
    "$manager" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@" >&2 || return 1
    echo "$*" >"$prefix/.installed"
  fi
  PATH=$prefix/bin:$PATH
}

# from_release NAME PROGRAM ADDRESS
from_release() {
  local prefix=$tools/$1-release
  if [[ ! -x $prefix/bin/$2 ]]; then
    have curl || return 1
    echo "Downloading $1 to $prefix" >&2
    mkdir -p "$prefix"
    curl --fail --silent --show-error --location --connect-timeout 10 --max-time 300 "$3" |
      tar -xz -C "$prefix" --strip-components 1 || { rm -rf "$prefix" && return 1; }
  fi
  PATH=$prefix/bin:$PATH
}

have_neovim() {
  have nvim && nvim --clean --headless -c 'execute has("nvim-0.11") ? "quit" : "cquit"' </dev/null &>/dev/null
}

neovim_from_its_release() {
  local platform
  platform=$(uname -sm | sed 's/Linux /linux-/; s/Darwin /macos-/; s/aarch64/arm64/')
  from_release neovim nvim "https://github.com/neovim/neovim/releases/download/stable/nvim-$platform.tar.gz"
}

need_neovim() {
  have_neovim || { { from_conda neovim nvim=0.12 || neovim_from_its_release; } && have_neovim; }
}

# need_node FOLDER: Node, and the packages of that folder of `editors`.
need_node() {
  local package=editors/$1
  local stamp=$package/node_modules/.installed
  if ! have npm || ! node -e 'process.exit(parseInt(process.versions.node) >= 20 ? 0 : 1)'; then
    from_conda node nodejs=22 || return 1
  fi
  cmp -s "$package/package-lock.json" "$stamp" ||
    { npm --prefix "$package" ci --no-audit --no-fund --loglevel error >&2 && cp "$package/package-lock.json" "$stamp"; }
}

wasm=wasm32-unknown-unknown

need_wasm_target() {
  [[ -d $(rustc --print target-libdir --target $wasm) ]] || rustup target add $wasm 2>/dev/null ||
    from_conda wasm rust=1.96.0 rust-std-$wasm=1.96.0
}

# An older one does not know all the instructions that Rust uses.
have_binaryen() {
  have wasm-opt && (($(wasm-opt --version | cut -d ' ' -f 3) >= 121))
}

need_binaryen() {
  local platform
  platform=$(uname -ms | sed -E 's/Linux (.*)/\1-linux/; s/Darwin (.*)/\1-macos/')
  have_binaryen || from_conda binaryen binaryen=121 || from_release binaryen wasm-opt \
    "https://github.com/WebAssembly/binaryen/releases/download/version_121/binaryen-version_121-$platform.tar.gz"
}

need_code_server() {
  have code-server || from_conda code-server code-server=4.114
}

need_emacs() {
  { have emacs && emacs -Q --batch --eval '(kill-emacs (if (>= emacs-major-version 29) 0 1))'; } || from_conda emacs emacs=30.2
}

need_helix() {
  { have hx && have tmux; } || from_conda helix helix=25.07.1 tmux=3.6a
}

# Sets CHROMIUM. Debian's package is installed only for root.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(type -P chromium chromium-browser google-chrome | sed -n 1p)} || true
  if [[ -z $CHROMIUM && $EUID == 0 ]] && have apt-get; then
    echo "Installing chromium" >&2
    apt-get update -qq && DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-dejavu-core >/dev/null
    CHROMIUM=$(type -P chromium)
  fi
  export CHROMIUM
  [[ -n $CHROMIUM ]]
}
