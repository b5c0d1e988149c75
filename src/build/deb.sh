#!/bin/sh
# Makes a Debian package, beside FOLDER, of the files that are installed under FOLDER/root.
# usage: deb.sh FOLDER VERSION MAINTAINER
set -eu
umask 022
cd "$1"
strip root/usr/bin/cube
gzip -9n root/usr/share/man/man6/cube.6
size=$(du -sk root | cut -f 1)
architecture=$(dpkg --print-architecture)

# dpkg-shlibdeps works only where it finds this file.
mkdir debian root/DEBIAN
: >debian/control
libraries=$(dpkg-shlibdeps -O root/usr/bin/cube)

cat >root/DEBIAN/control <<END
Package: cube
Version: $2
Architecture: $architecture
Maintainer: $3
Installed-Size: $size
Depends: ${libraries#*=}
Suggests: alsa-utils | pulseaudio-utils | sox
Section: games
Priority: optional
Description: twisty puzzles in the terminal
 Play, learn and time cubes from 2x2 to 7x7 and other shapes, with taught
 hints, a daily problem, records and solvers.
END
package=cube_$2_$architecture.deb
dpkg-deb --root-owner-group --build root "../$package" >/dev/null
echo "  made    $(dirname "$1")/$package"
