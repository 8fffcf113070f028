# A line of sim/rest_states.txt never changes a signal, however wide that is.
load support/kakel

setup() {
    enter_test_folder
}

# rests LINE VALUE: prints whether a 64-bit signal with that value is at rest, and its value after.
rests() {
    echo '    QData/*63:0*/ harness__DOT__wide;' > root.h
    awk -f "$ROOT/tools/rest_states.awk" root.h - <<< "$1" > rest_states.inc
    c++ -std=c++17 -I. -I"$ROOT" -x c++ -o rests - << END
#include <cstdint>
#include <cstdio>
#define VL_LIKELY(x) (x)
#define VL_UNLIKELY(x) (x)
enum { CLK_RISES, ONLY_RISING_EDGES };
struct Root { uint64_t harness__DOT__wide; };
void run_edge(Root &, int) {}
uint32_t video_pins(Root &) { return 0; }
uint32_t signal_pins(Root &) { return 0; }
bool is_steady(Root &, uint32_t) { return true; }
#include "sim/harness_loops.h"
int main() {
    Root root = {$2};
    uint32_t pins[2];
    bool rested = run_resting(root, pins, pins + 2) != pins;
    printf("%d %llx", rested, (unsigned long long)root.harness__DOT__wide);
}
END
    ./rests
}

@test "a mask leaves the top half of a wide signal alone" {
    [ "$(rests 'SELDOM wide 0 1' 0x500000002)" = '1 500000002' ]
}

@test "with no mask, the top half must be at rest too" {
    [ "$(rests 'SELDOM wide 0' 0x500000000)" = '0 500000000' ]
}
