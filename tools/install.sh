#!/bin/sh
# Usage: install.sh install BUILD VERSION DEMOS SHARED_FILE...
#        install.sh uninstall
# Works under $DESTDIR$PREFIX.
set -eu
umask 022

# Some shells leave the tilde of PREFIX=~/.local alone.
case $PREFIX in
\~ | \~/*) PREFIX=$HOME${PREFIX#?} ;;
/*) ;;
'') echo "PREFIX is empty; name a folder, such as /usr/local" >&2 && exit 2 ;;
*) PREFIX=$PWD/$PREFIX ;;
esac
top=${DESTDIR-}$PREFIX
share=$top/share/kakel
list=$share/installed-files

# Removes only what the last installation listed, so that a user's own files there stay.
uninstall() {
    [ -f "$list" ] || return 0
    while IFS= read -r file; do rm -f -- "$top/$file"; done < "$list"
    rm "$list"
    find "$share" "$top/include/kakel" -depth -type d -empty -delete
}

# Usage: put FILE PLACE
put() {
    if [ -x "$1" ]; then mode=755; else mode=644; fi
    echo "$2" >> "$list"
    install -D -m "$mode" "$1" "$top/$2"
}

if [ "$1" = uninstall ]; then
    [ -f "$list" ] || { echo "Kakel is not installed in $top" >&2 && exit 2; }
    uninstall
    exit
fi

build=$2 version=$3 demos=$4
shift 4
if [ "$(realpath -m "$share")" = "$(pwd -P)" ]; then
    echo "$share is the source itself; name another PREFIX" >&2
    exit 2
fi

# A file left over from an older SDK would be compiled into every project.
uninstall
mkdir -p "$share" "$top/include/kakel" "$top/lib/pkgconfig"
put "$build/kakel" bin/kakel
put "$build/libkakel-model.a" lib/libkakel-model.a
put model/kakel_model.h include/kakel/kakel_model.h
for header in model/*.h defs/*.h defs/*.def; do put "$header" "include/kakel/$header"; done
for demo in $demos; do put "$build/demos/large/$demo.elf" "share/kakel/demos/$demo.elf"; done
find "$@" -type f | while IFS= read -r file; do put "$file" "share/kakel/$file"; done

echo lib/pkgconfig/kakel-model.pc >> "$list"
cat > "$top/lib/pkgconfig/kakel-model.pc" << END
prefix=\${pcfiledir}/../..

Name: kakel-model
Description: The bit-exact C model of the Kakel GPU and its system
Version: $version
Cflags: -I\${prefix}/include/kakel
Libs: -L\${prefix}/lib -lkakel-model
END
echo "Installed $top/bin/kakel"
