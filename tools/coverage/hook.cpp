// Linked around engine_open and engine_close, to save each Verilated GPU's counts in a file of its
// own in the current folder.
#include <unistd.h>
#include <verilated.h>
#include <verilated_cov.h>

#include <map>
#include <string>

struct Engine;
struct EngineConfig;

namespace {
std::map<Engine *, VerilatedCovContext *> counts;
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker chooses these names
extern "C" {
Engine *__real_engine_open(const EngineConfig *config);
void __real_engine_close(Engine *engine);

Engine *__wrap_engine_open(const EngineConfig *config) {
    Verilated::threadContextp(Verilated::defaultContextp());
    Engine *engine = __real_engine_open(config);
    counts[engine] = Verilated::threadContextp()->coveragep();
    counts[engine]->forcePerInstance(true);
    counts[engine]->zero();  // what the noise of power-up did before reset is not coverage
    return engine;
}

void __wrap_engine_close(Engine *engine) {
    static unsigned saved;
    std::string name = std::to_string(getpid()) + "-" + std::to_string(saved++) + ".dat";
    counts.at(engine)->write(name.c_str());
    counts.erase(engine);
    __real_engine_close(engine);
}
}
// NOLINTEND(bugprone-reserved-identifier)
