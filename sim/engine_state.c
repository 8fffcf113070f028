// The questions that an engine can answer with no simulation.
#include "sim/engine_state.h"

uint64_t engine_clock(const Engine *engine) {
    return engine->now.clock;
}

unsigned engine_dac_bits(const Engine *engine) {
    return engine->config.dac_bits;
}

const Picture *engine_picture(const Engine *engine) {
    return &engine->sides[0]->screen.picture;
}

IrqPin engine_irq(const Engine *engine) {
    return engine->now.irq;
}

uint32_t engine_pins(const Engine *engine) {
    return engine->sides[0]->pins;
}

bool engine_failed(const Engine *engine) {
    return engine->failure.text[0];
}

const char *engine_failure(const Engine *engine) {
    return engine->failure.text;
}

uint64_t engine_failure_clock(const Engine *engine) {
    return engine->failure.clock;
}

const Event *engine_halt(const Engine *engine) {
    return engine->now.halt.kind == EVENT_HALT ? &engine->now.halt : NULL;
}

Side *engine_side(Engine *engine, EngineKind kind) {
    return engine->sides[kind == ENGINE_RTL ? 0 : engine->side_count - 1];
}
