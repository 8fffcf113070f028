// The harness's inner loops, for sim/harness.cpp.
//
// Most of a clock goes on finding that one unit after another has nothing to do. So the design's
// logic is compiled again for each common set of parts at rest (sim/rest_states.txt), two clocks at
// a time, and the compiler takes out the branches that it then knows. Every loop is the whole
// logic, and ends in the clock in which one of its parts wakes.
#ifndef SIM_HARNESS_LOOPS_H
#define SIM_HARNESS_LOOPS_H

enum Part : unsigned { BUS = 1, HOST = 2, DRAWING = 4, SELDOM = 8, EVEN = 16, ODD = 32 };

template <unsigned PARTS> bool at_rest(const Root &root) {
#define AT_REST(part, member, value, mask)                                                         \
    if ((PARTS & (part)) && VL_UNLIKELY((root.member & (mask)) != (value)))                        \
        return false;
#include "rest_states.inc"
#undef AT_REST
    return true;
}

// After at_rest this changes nothing. Compilers follow a constant that is stored much further than
// one that was tested for.
template <unsigned PARTS> void restate(Root &root) {
#define AT_REST(part, member, value, mask)                                                         \
    if (PARTS & (part))                                                                            \
        root.member = (root.member & ~(mask)) | (value);
#include "rest_states.inc"
#undef AT_REST
}

// One clock. False if the next is not for this loop.
template <unsigned PARTS, Part NEXT>
bool rest_a_clock(Root &root, uint32_t *&pins, uint32_t steady) {
    *pins++ = video_pins(root) | steady;
    run_edge(root, CLK_RISES);
    return at_rest<PARTS | NEXT>(root) && VL_LIKELY(is_steady(root, steady));
}

// As HarnessDesign's run, with PARTS at rest and room for two clocks or more.
template <unsigned PARTS>
__attribute__((flatten, noinline)) uint32_t *run_at_rest(Root &__restrict root, uint32_t *pins,
                                                         const uint32_t *end) {
    const uint32_t steady = signal_pins(root);
    do {
        restate<PARTS | EVEN>(root);
        if (!rest_a_clock<PARTS, ODD>(root, pins, steady))
            break;
        restate<ODD>(root);
    } while (rest_a_clock<PARTS, EVEN>(root, pins, steady) && VL_LIKELY(end - pins >= 2));
    return pins;
}

// Runs the loop that knows the most. Returns `pins` if none suits.
uint32_t *run_resting(Root &root, uint32_t *pins, const uint32_t *end) {
    if (!ONLY_RISING_EDGES || end - pins < 2 || !at_rest<EVEN>(root) || !at_rest<SELDOM>(root))
        return pins;
    switch (at_rest<BUS>(root) * BUS | at_rest<HOST>(root) * HOST |
            at_rest<DRAWING>(root) * DRAWING) {
    case BUS | HOST | DRAWING:
        return run_at_rest<SELDOM | BUS | HOST | DRAWING>(root, pins, end);
    case BUS | HOST:
        return run_at_rest<SELDOM | BUS | HOST>(root, pins, end);
    case BUS | DRAWING:
        return run_at_rest<SELDOM | BUS | DRAWING>(root, pins, end);
    case HOST | DRAWING:
        return run_at_rest<SELDOM | HOST | DRAWING>(root, pins, end);
    case HOST:
        return run_at_rest<SELDOM | HOST>(root, pins, end);
    case DRAWING:
        return run_at_rest<SELDOM | DRAWING>(root, pins, end);
    default:
        return pins;
    }
}

#endif
