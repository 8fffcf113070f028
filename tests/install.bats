# `make dist` and `make install`. To save a whole build, the archive is given a copy of the objects
# that are already built; `make check-install` builds from nothing.
load support/kakel

setup_file() {
    cd "$BATS_FILE_TMPDIR" || return
    unset MAKEFLAGS MAKELEVEL
    make -C "$ROOT" dist BUILD="$PWD/dist"
    tar -xf dist/kakel-*.tar.gz
    mv kakel-*/ source
    mkdir source/build
    cp -a "$OUT"/{kakel,libkakel_sim.a,verilated,sim,tools,model,library} source/build
    make -C source install BUILD=build DESTDIR="$PWD/stage" PREFIX=/opt/kakel
    cp -a stage/opt/kakel 'flyttad låda'
    mv source elsewhere
}

setup() {
    enter_test_folder
    unset MAKEFLAGS MAKELEVEL
    PREFIX=$(realpath "$BATS_FILE_TMPDIR/flyttad låda")
}

@test "an installation that was staged and moved, and has lost its source, does all that a user needs" {
    "$ROOT/tests/install/try.sh" "$PREFIX"
}

@test "the program, the archive and the FuseSoC core have one version" {
    version=$("$KAKEL" --version)
    grep -Fx "name: kakel:kakel:gpu:${version#kakel }" "$ROOT/kakel.core"
    [ -f "$BATS_FILE_TMPDIR/dist/kakel-${version#kakel }.tar.gz" ]
}

@test "the archive holds every committed file" {
    tar -tf "$BATS_FILE_TMPDIR"/dist/*.tar.gz | cut -d / -f 2- > packed
    if [ -e "$ROOT/.git" ]; then git -C "$ROOT" ls-files; else echo Makefile; fi > wanted
    run grep -vxFf packed wanted
    [ "$status" -eq 1 ]
}

@test "uninstalling removes what was installed, and nothing else" {
    cp -a "$PREFIX" prefix
    touch prefix/bin/other prefix/share/kakel/docs/mine.txt
    make -C "$ROOT" uninstall PREFIX="$PWD/prefix" BUILD="$PWD/build"
    [ "$(find prefix -type f | sort | xargs)" = 'prefix/bin/other prefix/share/kakel/docs/mine.txt' ]
}

@test "a program that has lost its SDK says so" {
    mkdir bin
    cp "$KAKEL" bin
    KAKEL=bin/kakel refuses 'the SDK is not in' new game
    [ ! -e game ]
}
