// The only C++: sim/harness.h on top of one Verilated design, named by DESIGN ("gpu_small").
// The generated code is included, so that the compiler sees the clock loop and the logic as one.
#include "design.cpp"  // NOLINT(bugprone-suspicious-include)

extern "C" {
#include "defs/kakel_defs.h"
#include "sim/harness.h"
#include "sim/pins.h"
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
    uint64_t restless_clocks = 0;
};

Instance &instance_of(Harness *harness) {
    return *reinterpret_cast<Instance *>(harness);
}

TOP &top_of(Harness *harness) {
    return instance_of(harness).top;
}

// Verilator's numbers for them, which tools/bundle_design.sh checks.
enum Edge { APPLY_RISES, CLK_RISES };

// Runs the logic of one edge, and spares eval()'s search for it. Early versions of Verilator keep a
// byte for each edge, and later ones a bit.
void run_edge(Root &root, Edge edge) {
    const bool bytes[] = {edge == APPLY_RISES, edge == CLK_RISES};
    const uint64_t bits = 1U << edge;
    void *triggered = &root.__VnbaTriggered;
    if constexpr (sizeof root.__VnbaTriggered == sizeof bytes)
        memcpy(triggered, bytes, sizeof bytes);
    else
        memcpy(triggered, &bits, sizeof bits);
    ROOT_FUNCTION(eval_nba)(&root);
}

// One period of a clock.
void pulse(TOP &top, Edge edge) {
    if (ONLY_RISING_EDGES) {
        run_edge(*top.rootp, edge);
        return;
    }
    CData &clock = edge == CLK_RISES ? top.clk : top.apply;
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
    Instance *instance = &instance_of(harness);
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

uint32_t video_pins(const Root &root) {
    return root.vga_red << 16 | root.vga_green << 8 | root.vga_blue |
           root.vga_hsync_n * PIN_HSYNC_N | root.vga_vsync_n * PIN_VSYNC_N |
           root.vga_visible * PIN_VISIBLE;
}

// All the others.
uint32_t signal_pins(const Root &root) {
    uint32_t pins = root.irq * PIN_IRQ | root.access_done * PIN_ACCESS_DONE;
#ifdef WITH_CPU
    return pins | root.timer_irq * PIN_TIMER_IRQ | root.uart_tx * PIN_UART_TX |
           root.halted * PIN_HALTED;
#else
    return pins | PIN_UART_TX;
#endif
}

#ifdef WITH_CPU
constexpr unsigned CPU_STATE_SLEEP = 0;  // as in rtl/soc/kakel_cpu.v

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
    pulse(top_of(harness), APPLY_RISES);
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
    outputs->sleep = {root.SYSTEM(cpu__DOT__state) == CPU_STATE_SLEEP, mie,
                      root.SYSTEM(cpu__DOT__pc) << 2, root.SYSTEM(cpu__DOT__registers)[1]};
#else
    outputs->access.data = root.bus_read_data;
#endif
    outputs->restless_clocks = instance_of(harness).restless_clocks;
    return video_pins(root) | signal_pins(root);
}

bool is_steady(const Root &root, uint32_t steady) {
    return signal_pins(root) == steady && !restarts(root);
}

#ifdef WITH_REST_STATES
#include "sim/harness_loops.h"
#else
uint32_t *run_resting(Root &, uint32_t *pins, const uint32_t *) {
    return pins;
}
#endif

size_t run(Harness *harness, uint32_t *first, size_t clocks, uint32_t steady) {
    Root &root = *top_of(harness).rootp;
    uint32_t *pins = first, *end = first + clocks;
    do {
        uint32_t *next = signal_pins(root) == steady ? run_resting(root, pins, end) : pins;
        if (next == pins) {
            *next++ = video_pins(root) | signal_pins(root);
            pulse(top_of(harness), CLK_RISES);
            instance_of(harness).restless_clocks++;
        }
        pins = next;
    } while (pins < end && is_steady(root, steady));
    return pins - first;
}

}  // namespace

const HarnessDesign JOIN(HARNESS_, DESIGN) = {open_harness, close_harness, word, rom,
                                              apply,        sample,        run};
