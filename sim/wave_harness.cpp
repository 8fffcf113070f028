// sim/harness.cpp, for a design that is Verilated with --trace-fst.
#include "sim/harness.cpp"  // NOLINT(bugprone-suspicious-include)

#include <climits>

extern "C" {
#include "sim/wave_harness.h"
}

struct WaveFile {
    Root &root;
    VerilatedFstC fst{};
};

namespace {

WaveFile *open_wave(Harness *harness, const char *path) {
    TOP &top = top_of(harness);
    auto *file = new WaveFile{*top.rootp};
    top.contextp()->traceEverOn(true);
    top.trace(&file->fst, INT_MAX);
    file->fst.open(path);
    return file;
}

// The clock loop moves neither clk nor the flag by which eval() tells the tracer to look.
void show(WaveFile *file, uint64_t time, uint64_t period) {
    for (int half = 0; half < 2; half++) {
        file->root.clk = !half;
        file->root.vlSymsp->__Vm_activity = true;
        file->fst.dump(time + half * period / 2);
    }
}

void close_wave(WaveFile *file) {
    delete file;
}

}  // namespace

const WaveDesign WAVE_DESIGN = {&HARNESS_wave, open_wave, show, close_wave};
