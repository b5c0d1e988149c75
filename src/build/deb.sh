#!/bin/sh
# Makes a Debian package, beside FOLDER, of the files that are installed under FOLDER/root.
# usage: deb.sh FOLDER VERSION MAINTAINER
set -eu
umask 022
cd "$1"
strip --remove-section=.comment --remove-section=.note root/usr/bin/cube
gzip -9n root/usr/share/man/man6/*.6

docs=root/usr/share/doc/cube
mkdir -p $docs
gzip -9n >$docs/changelog.gz <<END
cube ($2) unstable; urgency=medium

  * What changed in this release is under CHANGES in cube(6).

 -- $3  $(date -R -u -d "@${SOURCE_DATE_EPOCH:-$(date +%s)}")
END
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
Suggests: alsa-utils | pulseaudio-utils | sox, openssh-server
Section: misc
Priority: optional
Description: twisty puzzles in the terminal
 Play, learn and time cubes from 2x2 to 7x7 and other shapes, with taught
 hints, a daily problem, records and solvers. It can also serve the game to
 friends over SSH, but installing it opens nothing.
END
package=cube_$2_$architecture.deb
(cd root && find usr -type f | sort | xargs md5sum >DEBIAN/md5sums)
dpkg-deb --root-owner-group --build root "../$package" >/dev/null
echo "  made    $(dirname "$1")/$package"
