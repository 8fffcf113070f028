#!/bin/sh
# Usage: wave_build.sh CACHE gpu|system VERILATOR_FLAGS...
# For `kakel --wave`, from the top of the source or of share/kakel. Prints the path of a library with
# sim/wave_harness.cpp around the traced RTL, and builds it unless CACHE has one of the same sources.
set -eu

cache=$1 top=$2
shift 2
for tool in verilator g++; do
    command -v $tool > /dev/null || { echo "kakel: --wave needs $tool" >&2; exit 1; }
done

define=-DWITHOUT_CPU
set -- "$@" sim/harness.vlt sim/harness.v rtl/*.v rtl/gpu/*.v
if [ "$top" = system ]; then
    define=-DWITH_CPU
    set -- "$@" rtl/soc/*.v
fi

hash_sources() {
    {
        echo "$@"
        verilator --version
        cat "$0" tools/bundle_design.sh defs/kakel_defs.h sim/*harness.* sim/event.h sim/pins.h \
            sim/profile.h rtl/*.v* rtl/gpu/* rtl/soc/*
    } | sha256sum | cut -c 1-16
}
key=$(hash_sources "$@")
library=$cache/wave-$top-$key.so

if [ ! -f "$library" ]; then
    echo "kakel: building the RTL with tracing; $cache keeps it for next time" >&2
    mkdir -p "$cache"
    work=$(mktemp -d "$cache/work.XXXXXX")
    trap 'wait; rm -rf "$work"' EXIT
    trap 'exit 1' HUP INT TERM
    verilator "$@" $define --trace-fst --timescale 1ns/1ns --prefix Vwave --Mdir "$work" >&2
    sh tools/bundle_design.sh "$work"
    printf '#include "%s"\n' verilated.cpp verilated_threads.cpp verilated_fst_c.cpp \
        > "$work/runtime.cpp"
    include=$(verilator --getenv VERILATOR_ROOT)/include
    compile() {
        g++ -std=c++17 -w -fPIC -fno-semantic-interposition -I. -I "$work" -I "$include" \
            -I "$include/vltstd" $define -DDESIGN=wave "$@"
    }
    compile -Og -c "$work/runtime.cpp" -o "$work/runtime.o" &
    compile -Og -c sim/wave_harness.cpp -o "$work/harness.o"
    wait $!
    compile -shared -Wl,-Bsymbolic "$work"/*.o -lz -pthread -o "$work/library.so"
    if [ "$(hash_sources "$@")" != "$key" ]; then
        echo "kakel: the RTL changed while it was being built; try again" >&2
        exit 1
    fi
    mv "$work/library.so" "$library"
fi
printf %s "$library"
