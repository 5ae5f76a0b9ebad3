# Sourced by the other scripts: gets the packages, and builds.
set -euo pipefail
top=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
cores=$(getconf _NPROCESSORS_ONLN)

build_packages=(g++ cmake ninja-build pkg-config catch2 fonts-dejavu-core libcairo2-dev libcli11-dev libfmt-dev
    libcpp-httplib-dev libhwy-dev libisal-dev libpango1.0-dev libpng-dev libtomlplusplus-dev libutfcpp-dev
    nlohmann-json3-dev zlib1g-dev)
# Other people's programs, which the tests use to check whorl's output.
test_packages=(chromium ffmpeg fontconfig ghostscript git jq librsvg2-bin libvips-tools mupdf-tools parallel
    pgn-extract pngcheck poppler-utils qpdf stockfish texlive-latex-base texlive-latex-recommended)
command -v npm >/dev/null || test_packages+=(npm ca-certificates)
python_packages=(pybind11-dev python3-dev python3-numpy python3-pytest)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those Debian packages that are missing. Fails if some are, and apt cannot be used.
apt_install() {
    local package missing=()
    command -v dpkg-query >/dev/null || return 1
    for package in "$@"; do
        [ "$(dpkg-query -W -f '${db:Status-Status}' "$package" 2>/dev/null)" = installed ] || missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    as_root true 2>/dev/null || return 1
    echo "Installing ${missing[*]}" >&2
    as_root apt-get update -qq >&2 &&
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}" >&2
}

# Starts the calling script again inside an environment made from environment.yml. Returns if there is no conda.
restart_in_conda() {
    local tool prefix=$top/build/conda
    tool=$(command -v micromamba || command -v mamba || command -v conda) || return 0
    if ! cmp -s "$top/environment.yml" "$prefix/environment.yml"; then
        echo "Making a conda environment in $prefix" >&2
        rm -rf "$prefix" "$top/build/CMakeCache.txt"
        CONDA_ALWAYS_YES=true MAMBA_ALWAYS_YES=true "$tool" env create -q -p "$prefix" -f "$top/environment.yml" >&2
        cp "$top/environment.yml" "$prefix/"
    fi
    local run=(run -p "$prefix")
    [ "$(basename "$tool")" != conda ] || run+=(--no-capture-output)
    WHORL_IN_CONDA=1 exec "$tool" "${run[@]}" bash "$0" "$@"
}

# Takes the script's own arguments.
get_build_packages() {
    if [ -n "${WHORL_IN_CONDA:-}" ]; then
        # Conda's archiver has the target in its name, and CMake finds it only through a compiler named likewise.
        CXX=$(command -v "$(c++ -dumpmachine)-c++" || echo "${CXX:-c++}")
        export CXX
        return
    fi
    # A tree that was built with conda's compiler and libraries stays with them.
    if [ -d "$top/build/conda" ] || ! apt_install "${build_packages[@]}"; then restart_in_conda "$@"; fi
}

# build FOLDER TARGET [CMAKE OPTIONS]. It shows its progress, except when it only brings a build up to date.
build() {
    local folder=$1 target=$2 log
    shift 2
    if [ $# -gt 0 ] || [ ! -f "$folder/cmake_install.cmake" ]; then
        if [ ! -f "$folder/CMakeCache.txt" ] && command -v ninja >/dev/null; then set -- -G Ninja "$@"; fi
        cmake -S "$top" -B "$folder" -DCMAKE_BUILD_TYPE=Release --log-level=WARNING "$@" >&2 || {
            echo "whorl needs what docs/install.md lists. Install that, or install conda, mamba or micromamba" \
                "and run this again. On Debian the packages are: ${build_packages[*]}" >&2
            exit 1
        }
        cmake --build "$folder" --target "$target" --parallel "$cores" >&2
        return
    fi
    log=$(cmake --build "$folder" --target "$target" --parallel "$cores" 2>&1) || {
        echo "$log" >&2
        exit 1
    }
}

# The Debian archive that this machine's apt uses.
debian_mirror() {
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sort -u | sed -n 1p
}
