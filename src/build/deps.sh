#!/bin/sh
# Installs the packages that are missing for building and testing, or names them where it cannot.
# usage: deps.sh [GOAL...], where the goals lint, fuzz and deb add their own tools.
missing=

need() {
    package=$1
    shift
    "$@" >/dev/null 2>&1 || missing="$missing $package"
}

has_header() {
    echo "#include <$1>" | ${CC:-cc} $CPPFLAGS -E -
}

has_fuzzer() {
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' |
        clang -fsanitize=fuzzer,address -x c - -o /dev/null
}

has_library() {
    [ -e "$(${CC:-cc} -print-file-name="$1")" ]
}

need make command -v make
need gcc ${CC:-cc} --version
need pkgconf ${PKG_CONFIG:-pkg-config} --version
need libc6-dev has_header stdio.h
need libncurses-dev has_header term.h
need libtermkey-dev has_header termkey.h
need libunibilium-dev has_header unibilium.h
need libjansson-dev has_header jansson.h
need libinih-dev has_header ini.h
need libcsv-dev has_header csv.h
need libunistring-dev has_header unistr.h
need libpng-dev has_header png.h
need libfreetype-dev has_header freetype2/freetype/config/ftheader.h
need libmd-dev has_header sha2.h
need libcmocka-dev has_header cmocka.h
need libvterm-dev has_header vterm.h
need ncurses-term infocmp xterm-direct
need openssh-client command -v ssh-keygen
need libnss-wrapper has_library libnss_wrapper.so
[ -x /usr/sbin/sshd ] || need libwrap0 has_library libwrap.so.0

for goal; do
    case $goal in
    lint) for tool in clang-format clang-tidy cppcheck; do need $tool command -v $tool; done ;;
    fuzz) need 'clang libclang-rt-dev' has_fuzzer ;;
    deb) need dpkg-dev command -v dpkg-shlibdeps ;;
    esac
done

[ -z "$missing" ] && exit 0

if ! command -v apt-get >/dev/null; then
    echo "Install your system's equivalents of these Debian packages:$missing" >&2
    exit 1
fi
install="apt-get install -y --no-install-recommends --no-upgrade$missing"
as_root=
if [ "$(id -u)" != 0 ]; then
    as_root=sudo
    if ! command -v sudo >/dev/null; then
        echo "There is no sudo here. As root, run: apt-get update && $install" >&2
        exit 1
    fi
fi
echo "Installing:$missing"
# One broken source fails the update, and need not stop the install.
$as_root apt-get update
$as_root env DEBIAN_FRONTEND=noninteractive $install
