# Functions for ./run and CI, which set $root first. All their output goes to standard error.

jobs=$(getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2)
osm_packages=(libosmium2-dev libprotozero-dev libexpat1-dev zlib1g-dev libbz2-dev)

# need PACKAGE...: where apt exists, installs those of these Debian packages that are missing.
need() {
    command -v apt-get >/dev/null || return 0
    local package missing=() as_root=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    echo "Installing Debian packages: ${missing[*]}" >&2
    [ "$(id -u)" -eq 0 ] || as_root=(sudo)
    "${as_root[@]}" apt-get update -qq >&2 || true
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >/dev/null ||
        echo "They could not be installed. CMake will fetch the libraries among them." >&2
}

# build PRESET [TARGET]: prints CMake's output only if it fails. A failure has exit status 2.
build() {
    local folder=$root/build/$1
    need g++ make cmake git libstb-dev libyaml-cpp-dev "${osm_packages[@]}"
    [ "$1" = bench ] || need libcli11-dev nlohmann-json3-dev
    mkdir -p "$folder"
    [ -n "${2:-}" ] && [ -f "$folder/built-$2" ] || echo "Building ${2:-everything} in build/$1 ..." >&2
    (
        cd "$root" &&
            { [ "$folder/configured" -nt CMakePresets.json ] || { cmake --preset "$1" && touch "$folder/configured"; }; } &&
            cmake --build --preset "$1" --parallel "$jobs" ${2:+--target "$2"} && touch "$folder/built-${2:-all}"
    ) >"$folder/log" 2>&1 || {
        cat "$folder/log" >&2
        exit 2
    }
}
