#!/usr/bin/env bash
# Installs the wheel under Debian's arm64 Python, plays an evening under qemu-user, and compares what it
# prints with a native run. Everything is unpacked into a temporary folder, so it needs no root.
#
# Usage: tests/hardware/arm64.sh [bookworm] [trixie]     (both by default)
set -euo pipefail
cd "$(dirname "$0")/../.."

readonly NATIVE=$PWD/.venv/bin
readonly PLAY=(script "$PWD/tests/evenings/first-encounter.txt" --seed 1)
readonly KEYRING=/usr/share/keyrings/debian-archive-keyring.gpg

die() {
    echo "error: $*" >&2
    exit 1
}

# Runs a command, and shows its output only if it fails.
quietly() {
    "$@" >"$scratch/log" 2>&1 || { cat "$scratch/log" >&2 && die "this failed: $*"; }
}

own_debian_mirror() {
    # shellcheck disable=SC2016  # The format is apt's, not the shell's.
    apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' 2>/dev/null | sed -n 1p
}

build_wheel() {
    mkdir "$scratch/source"
    git ls-files -z | tar --create --null --files-from=- | tar --extract --directory="$scratch/source"
    quietly "$NATIVE/pip" wheel --no-deps --wheel-dir "$scratch/wheel" "$scratch/source"
}

# unpack_python RELEASE SYSROOT: apt gets lists and a cache of its own, and only downloads.
unpack_python() {
    local apt=$scratch/apt-$1 package
    mkdir -p "$apt"/{lists,archives}/partial "$apt/none" "$2/usr/lib"
    ln -s usr/lib "$2/lib"
    touch "$apt/status"
    echo "deb [signed-by=$KEYRING] $mirror $1 main" >"$apt/sources.list"
    cat >"$apt/apt.conf" <<CONF
#clear APT::Architectures;
#clear APT::Update;
APT { Architecture "arm64"; Architectures { "arm64"; }; Install-Recommends "false"; };
Dir { State "$apt"; State::status "$apt/status"; Cache "$apt"; Log "$apt"; };
Dir::Etc { SourceList "$apt/sources.list"; SourceParts "$apt/none"; };
Debug::NoLocking "true";
CONF
    quietly apt-get -c "$apt/apt.conf" --error-on=any update
    quietly apt-get -c "$apt/apt.conf" --yes --download-only install python3-pip
    for package in "$apt"/archives/*.deb; do
        dpkg-deb --fsys-tarfile "$package" | tar --extract --keep-directory-symlink --directory="$2"
    done
}

play_on() {
    local sysroot=$scratch/$1 site=$scratch/site-$1 platform
    # -S and the path keep this computer's own packages out, which qemu would otherwise let through.
    local python=(env "PYTHONHOME=$sysroot/usr" "$qemu" -L "$sysroot" "$sysroot/usr/bin/python3" -S)

    echo "$1: unpacking Debian's arm64 Python"
    unpack_python "$1" "$sysroot"
    platform=$("${python[@]}" -c 'import platform as p; print(p.machine(), "Python", p.python_version())')
    [[ $platform == aarch64* ]] || die "this is $platform, not arm64"

    echo "$1: installing the wheel with that Python's pip"
    PYTHONPATH=$sysroot/usr/lib/python3/dist-packages quietly "${python[@]}" -m pip install \
        --only-binary :all: --no-compile --no-cache-dir --target "$site" "$scratch"/wheel/*.whl

    PYTHONPATH=$site "${python[@]}" "$site/bin/rushlight" "${PLAY[@]}" >"$scratch/$1.out"
    diff "$scratch/native.out" "$scratch/$1.out" || die "$platform played a different evening"
    echo "$1: $platform printed the same $(wc -c <"$scratch/$1.out") bytes as the native run"
}

qemu=$(command -v qemu-aarch64-static || command -v qemu-aarch64) ||
    die "qemu-user is missing. Run: sudo apt install qemu-user-static"
[[ -f $KEYRING ]] || die "Debian's keys are missing. Run: sudo apt install debian-archive-keyring"
mirror=${DEBIAN_MIRROR:-$(own_debian_mirror)}
[[ $mirror ]] || die "apt knows no Debian mirror. Run sudo apt update, or name one in DEBIAN_MIRROR."
[[ -x $NATIVE/rushlight ]] || die "there is no .venv to compare with. Run: make test-arm64"
(($#)) || set -- bookworm trixie

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
build_wheel
"$NATIVE/rushlight" "${PLAY[@]}" >"$scratch/native.out"
grep -q '"danger": true' "$scratch/native.out" || die "the native run did not reach the encounter"
for release; do
    play_on "$release"
done
