# shellcheck shell=bash disable=SC2034 # ./dev reads the lists.
# Finds what ./dev needs. Installs it where there is apt, and names it elsewhere.

site_needs=(cmake make node npm emscripten)
# The build does without these, but then takes longer, and counts without vectors.
speed_needs=(ninja ccache compiler highway)
native_needs=(cmake make "${speed_needs[@]}" cli11 json libzip googletest)
native_test_needs=("${native_needs[@]}" swipl parallel zip python3)
lint_needs=(clang-format clang-tidy clang shellcheck benchmark)
check_needs=(libfuzzer chromium firefox git unzip xmllint)
# Not asked of those who install by hand: Gecode is only a peer in the benchmarks, and this WebKit is for Linux.
if command -v apt-get >/dev/null; then
  lint_needs+=(gecode)
  check_needs+=(webkit)
fi

caches=${XDG_CACHE_HOME:-$HOME/.cache}/queens-lab

# An SDK that was activated but is not on the path still comes before the system's.
if [[ -x ${EMSDK:-}/upstream/emscripten/emcc ]]; then PATH=$EMSDK/upstream/emscripten:$PATH; fi

has() { command -v "$1" >/dev/null; }

first_command() {
  local name
  for name in "$@"; do command -v "$name" && return; done
  return 1
}

has_header() {
  printf '#if !__has_include(<%s>)\n#error\n#endif\n' "$1" | "${CXX:-c++}" -E -x c++ - &>/dev/null
}

# The code is formatted and linted with version 14, and other versions judge it differently.
clang_tool() { first_command "clang-$1-14" "clang-$1"; }

find_clang() { first_command clang++-14 clang++; }

# The headless shell is Chromium without its windows. It opens a page in a third of the time.
find_chromium() {
  first_command "${QUEENS_CHROMIUM:-chromium-headless-shell}" chromium chromium-browser google-chrome \
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"
}

find_firefox() {
  first_command "${QUEENS_FIREFOX:-firefox-esr}" firefox /Applications/Firefox.app/Contents/MacOS/firefox
}

find_webkit() { has Xvfb && first_command "${QUEENS_WEBKIT:-WebKitWebDriver}"; }

# For those that conda-forge has, and Debian 12 has not, or only too old.
find_linter() {
  local folder=$caches/$1
  first_command "$1" "$folder/bin/$1" && return
  has micromamba && micromamba create -y -q -p "$folder" -c conda-forge "$1" >&2 &&
    echo "$folder/bin/$1"
}

is_present() {
  case $1 in
    compiler) has "${CXX:-c++}" ;;
    emscripten) has emcc ;;
    cli11) has_header CLI/CLI.hpp ;;
    json) has_header nlohmann/json.hpp ;;
    libzip) has_header zip.h ;;
    highway) has_header hwy/highway.h ;;
    googletest) has_header gtest/gtest.h ;;
    benchmark) has_header benchmark/benchmark.h ;;
    gecode) has_header gecode/int.hh ;;
    clang) find_clang >/dev/null ;;
    clang-*) clang_tool "${1#clang-}" >/dev/null ;;
    libfuzzer) compgen -G "$("$(find_clang)" -print-runtime-dir 2>/dev/null)/*fuzzer*" >/dev/null ;;
    chromium) has "${QUEENS_CHROMIUM:-chromium-headless-shell}" || { find_chromium >/dev/null && ! apt_offers chromium-headless-shell; } ;;
    firefox) find_firefox >/dev/null ;;
    webkit) find_webkit >/dev/null ;;
    *) has "$1" ;;
  esac
}

apt_offers() { [[ -n $(apt-cache madison "$1" 2>/dev/null) ]]; }

package_for() {
  case $1 in
    compiler) echo g++ ;;
    node) echo nodejs ;;
    cli11) echo libcli11-dev ;;
    libfuzzer) echo clang-14 libclang-rt-14-dev ;;
    swipl) echo swi-prolog-nox ;;
    json) echo nlohmann-json3-dev ;;
    libzip) echo libzip-dev ;;
    xmllint) echo libxml2-utils ;;
    highway) echo libhwy-dev ;;
    googletest) echo libgtest-dev ;;
    benchmark) echo libbenchmark-dev ;;
    gecode) echo libgecode-dev ;;
    ninja) echo ninja-build ;;
    clang | clang-*) if apt_offers "$1-14"; then echo "$1-14"; else echo "$1"; fi ;;
    chromium)
      if apt_offers chromium-headless-shell; then
        echo chromium-headless-shell
      elif grep -qs '^ID=ubuntu' /etc/os-release; then
        echo chromium-browser
      else
        echo chromium
      fi
      ;;
    firefox) if apt_offers firefox-esr; then echo firefox-esr; else echo firefox; fi ;;
    webkit)
      if apt_offers webkitgtk-webdriver; then echo webkitgtk-webdriver; else echo webkit2gtk-driver; fi
      echo xvfb
      ;;
    *) echo "$1" ;;
  esac
}

packages_for() {
  local need
  for need in "$@"; do package_for "$need"; done | xargs
}

ask_for() {
  echo "Please install these, then try again: $*" >&2
  echo "Debian's packages for them are: $(packages_for "$@")" >&2
  exit 1
}

install_with_apt() {
  local as_root=(env DEBIAN_FRONTEND=noninteractive) packages
  if ((EUID != 0)); then as_root=(sudo "${as_root[@]}"); fi
  if ! has apt-get || ! has "${as_root[0]}"; then
    ask_for "$@"
  fi
  echo "Missing here, and about to be installed with apt: $*"
  "${as_root[@]}" apt-get update -qq
  read -ra packages <<<"$(packages_for "$@")"
  "${as_root[@]}" apt-get install -y -qq --no-install-recommends ca-certificates "${packages[@]}"
}

install_node_modules() {
  if ! node -e 'process.exit(parseInt(process.versions.node) < 18 ? 1 : 0)'; then
    echo "Node.js $(node --version) is too old. Please install version 18 or later." >&2
    exit 1
  fi
  if cmp -s package-lock.json node_modules/.installed-lock; then return; fi
  echo "Installing the packages of package-lock.json into node_modules"
  npm ci --ignore-scripts --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock
}

# Calls its first argument with those of the others that are missing, if any are.
with_missing() {
  local need missing=()
  for need in "${@:2}"; do is_present "$need" || missing+=("$need"); done
  if ((${#missing[@]} > 0)); then "$1" "${missing[@]}"; fi
}

require() {
  with_missing install_with_apt "$@"
  if [[ " $* " == *" npm "* ]]; then install_node_modules; fi
  QUEENS_CHROMIUM=$(find_chromium || true)
  QUEENS_FIREFOX=$(find_firefox || true)
  QUEENS_WEBKIT=$(find_webkit || true)
  export QUEENS_CHROMIUM QUEENS_FIREFOX QUEENS_WEBKIT
}
