// The only C++: sim/harness.h on top of one Verilated design, named by DESIGN ("gpu_small").
// The generated code is included, so that the compiler sees the clock loop and the logic as one.
#include "design.cpp"  // NOLINT(bugprone-suspicious-include)

extern "C" {
#include "defs/kakel_defs.h"
#include "sim/harness.h"
}

#define JOIN_NOW(a, b) a##b
#define JOIN(a, b) JOIN_NOW(a, b)
#define TOP JOIN(V, DESIGN)
#define ROOT_FUNCTION(name) JOIN(TOP, ___024root___##name)
#ifdef WITH_CPU
// Reading a register here, and not through a port, spares Verilator a copy of it in every clock.
#define SYSTEM(path) harness__DOT__system__DOT__##path
#define GPU_WORDS(path) SYSTEM(gpu__DOT__memories__DOT__##path##__DOT__words)
#else
#define GPU_WORDS(path) harness__DOT__gpu__DOT__memories__DOT__##path##__DOT__words
#endif

namespace {

using Root = JOIN(TOP, ___024root);

struct Context : VerilatedContext {
    explicit Context(int seed) {
        threads(1);
        randReset(2);
        randSeed(seed);
    }
};

struct Instance {
    Context context;
    TOP top{&context};
};

TOP &top_of(Harness *harness) {
    return reinterpret_cast<Instance *>(harness)->top;
}

// Most of eval() goes on finding out which edge it has been called for. If the design's only edges
// are the rising ones of clk and apply, that can be found out once for many clocks.
#if VERILATOR_VERSION_INTEGER < 5034000
constexpr bool ONLY_RISING_EDGES = std::is_same_v<decltype(Root::__VnbaTriggered), VlTriggerVec<2>>;

void select_edge(Root &root, CData &clock) {
    clock = 1;
    ROOT_FUNCTION(eval_triggers__act)(&root);
    root.__VnbaTriggered = root.__VactTriggered;
    clock = 0;
    ROOT_FUNCTION(eval_triggers__act)(&root);
}

void run_selected_edge(Root &root) {
    ROOT_FUNCTION(eval_nba)(&root);
}
#else
constexpr bool ONLY_RISING_EDGES = false;
void select_edge(Root &, CData &) {}
void run_selected_edge(Root &) {}
#endif

// One period of a clock, after select_edge.
void pulse(TOP &top, Root &root, CData &clock) {
    if (ONLY_RISING_EDGES) {
        run_selected_edge(root);
        return;
    }
    clock = 1;
    top.eval();
    clock = 0;
    top.eval();
}

Harness *open_harness(int seed) {
    auto *instance = new Instance{Context{seed}};
    instance->top.clk = 0;
    instance->top.apply = 0;
    instance->top.eval();
    return reinterpret_cast<Harness *>(instance);
}

void close_harness(Harness *harness) {
    auto *instance = reinterpret_cast<Instance *>(harness);
    Verilated::threadContextp(&instance->context);  // its destructor looks there
    delete instance;
}

uint32_t *word(Harness *harness, Memory memory, size_t index) {
    Root &root = *top_of(harness).rootp;
    uint32_t *const sprite_table[] = {&root.GPU_WORDS(sprite_table__DOT__position)[0],
                                      &root.GPU_WORDS(sprite_table__DOT__size)[0],
                                      &root.GPU_WORDS(sprite_table__DOT__image)[0],
                                      &root.GPU_WORDS(sprite_table__DOT__style)[0]};
    switch (memory) {
#ifdef WITH_CPU
    case MEMORY_RAM:
        return &root.SYSTEM(ram__DOT__words)[index];
#endif
    case MEMORY_MAP:
        return &root.GPU_WORDS(map)[index];
    case MEMORY_TILE:
        return &root.GPU_WORDS(tile)[index];
    case MEMORY_SPRITE:
        return &root.GPU_WORDS(sprite)[index];
    case MEMORY_PALETTE:
        return &root.GPU_WORDS(palette)[index];
    default:
        return &sprite_table[index % 4][index / 4];
    }
}

#ifdef WITH_CPU
uint32_t *rom(Harness *harness) {
    return &top_of(harness).rootp->SYSTEM(rom__DOT__words)[0];
}

bool restarts(const Root &root) {
    return root.SYSTEM(restart);
}
#else
constexpr decltype(HarnessDesign::rom) rom = nullptr;

bool restarts(const Root &) {
    return false;
}
#endif

void apply(Harness *harness, const HarnessInputs *inputs) {
    Root &root = *top_of(harness).rootp;
    root.next_rst = inputs->rst;
    root.next_dac_bits = inputs->dac_bits;
#ifdef WITH_CPU
    root.next_uart_rx = inputs->uart_rx;
    root.next_ps2_clock = inputs->ps2_clock;
    root.next_ps2_data = inputs->ps2_data;
    root.next_buttons = inputs->buttons;
#else
    root.next_bus_valid = inputs->bus_valid;
    root.next_bus_address = inputs->access.address >> 2 & 0x3ffff;
    root.next_bus_write_mask = inputs->access.write_mask & 15;
    root.next_bus_write_data = inputs->access.data;
#endif
    select_edge(root, root.apply);
    pulse(top_of(harness), root, root.apply);
}

uint32_t sample(Harness *harness, HarnessOutputs *outputs) {
    Root &root = *top_of(harness).rootp;
#ifdef WITH_CPU
    outputs->access = {0, 0, root.probe_address, root.probe_data, root.probe_write_mask};
    outputs->halt = {root.trapped != 0, root.exit_status, root.trap_cause, root.trap_pc,
                     root.trap_value};
    outputs->restart = restarts(root);
    outputs->loading = root.loading;
    uint32_t mie = CSR_MIE_GPU(root.SYSTEM(cpu__DOT__mie_gpu)) |
                   CSR_MIE_TIMER(root.SYSTEM(cpu__DOT__mie_timer));
    outputs->sleep = {root.asleep != 0, mie, root.SYSTEM(cpu__DOT__pc) << 2, root.sleep_ra};
#else
    outputs->access.data = root.bus_read_data;
#endif
    return root.pins;
}

size_t run(Harness *harness, uint32_t *pins, size_t clocks, uint32_t watched, uint32_t steady) {
    Root &root = *top_of(harness).rootp;
    select_edge(root, root.clk);
    size_t stored = 0;
    do {
        pins[stored++] = root.pins;
        pulse(top_of(harness), root, root.clk);
    } while (stored < clocks && (root.pins & watched) == steady && !restarts(root));
    return stored;
}

}  // namespace

const HarnessDesign JOIN(HARNESS_, DESIGN) = {open_harness, close_harness, word, rom,
                                              apply,        sample,        run};
