#!/bin/sh
# Puts OpenSSH's server in build/sshd, for the tests of a host. Where the system has none, Debian's
# package is only unpacked: installing it would start a server that listens to the whole world.
set -eu
folder=$(dirname "$0")/../../build/sshd
[ ! -x "$folder/sshd" ] || exit 0
mkdir -p "$folder"
cd "$folder"
trap 'rm -rf package ./*.deb' EXIT

if [ -x /usr/sbin/sshd ]; then
    ln -sf /usr/sbin/sshd sshd
    exit 0
fi
download() {
    apt-get download -qq -o APT::Sandbox::User="$(id -un)" openssh-server
}

# The lists of packages may be stale, and root can renew them.
if ! download && ! { [ "$(id -u)" = 0 ] && apt-get update -qq && download; }; then
    echo "The tests of a host need OpenSSH's sshd. On Debian, run apt-get update and try again." >&2
    exit 1
fi
dpkg-deb -x ./openssh-server_*.deb package
# Since OpenSSH 9.8 the server is several programs.
find package -type f \( -name sshd-session -o -name sshd-auth \) -exec mv {} . \;
mv package/usr/sbin/sshd .
