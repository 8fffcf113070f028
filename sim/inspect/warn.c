#include "sim/inspect/warn.h"

#include <inttypes.h>
#include <stdarg.h>

#include "model/gpu_memories.h"

void warnings_free(Warnings *warnings) {
    for (unsigned i = 0; i < warnings->count; i++)
        g_free(warnings->found[i].text);
}

void warn(Warnings *warnings, WarnKind kind, uint32_t frame, int row, Writer culprit,
          const char *format, ...) {
    if (warnings->given[kind])
        return;
    warnings->given[kind] = true;
    GString *line = g_string_new(NULL);
    g_string_printf(line, "frame %u, row %d: ", frame, row);
    va_list arguments;
    va_start(arguments, format);
    g_string_append_vprintf(line, format, arguments);
    va_end(arguments);
    warnings->found[warnings->count++] = (Warning){kind, g_string_free(line, FALSE), culprit};
}

static Writer master(const Lookout *lookout, const struct system *system) {
    return writer_now(system, lookout->has_cpu ? WRITER_CPU : WRITER_BUS);
}

// The bus address in a memory that a write to a register or to the sprite table names, or 0.
static uint32_t pointed_at(uint32_t address, uint32_t data) {
    if (address - GPU_LAYERS < GPU_LAYER_COUNT * GPU_LAYER_BYTES) {
        if (address % GPU_LAYER_BYTES == GPU_LAYER_MAP)
            return GPU_MAP_MEMORY + (data & GPU_LAYER_MAP_WORD_MASK);
        if (address % GPU_LAYER_BYTES == GPU_LAYER_TEXELS)
            return GPU_TILE_MEMORY + (data & GPU_LAYER_TEXELS_WORD_MASK);
        return 0;
    }
    if (gpu_in_sprite_table(address) && address % GPU_SPRITE_BYTES == GPU_SPRITE_IMAGE)
        return GPU_SPRITE_MEMORY + (data & GPU_SPRITE_IMAGE_WORD_MASK);
    if (address == GPU_COPPER)
        return GPU_MAP_MEMORY + (data & GPU_COPPER_WORD_MASK);
    if (address == GPU_BLITTER + GPU_BLIT_TARGET || address == GPU_BLITTER + GPU_BLIT_SOURCE)
        return data & GPU_SURFACE_WORD_MASK;
    return 0;
}

// Every access comes this way, so the rare work is kept out of line.
#define RARE __attribute__((noinline)) static

RARE void check_address(Lookout *lookout, const struct system *system, uint32_t address) {
    const struct gpu_ram *ram = gpu_ram_at((struct gpu_memories *)&system->gpu.memories, address);
    uint32_t offset = address % GPU_MEMORY_SPAN;
    if (!ram || offset <= ram->address_mask)
        return;
    Writer user = master(lookout, system);
    warn(lookout->warnings, WARN_PAST_MEMORY, user.frame, user.row, user,
         "address past the memory: %s+0x%05x wraps, as this profile has 0x%05x bytes; used by ",
         memory_name(memory_at(SYS_GPU + address)), offset, ram->address_mask + 1);
}

static bool in_handler(const Lookout *lookout, const struct system *system) {
    return lookout->has_cpu && !CSR_MSTATUS_MIE_OF(system->cpu.mstatus);
}

// A late return does no harm unless a write was late too.
RARE void check_raster(Lookout *lookout, const struct system *system, unsigned row,
                       uint64_t clock) {
    RasterTurn turn = raster_watch_hear(&lookout->raster, &system->gpu, row, clock);
    uint64_t due = clock - turn.taken;
    if (!in_handler(lookout, system) || lookout->handler_clock <= due + turn.allowed ||
        due / GPU_FRAME_CLOCKS != clock / GPU_FRAME_CLOCKS)
        return;
    warn(lookout->warnings, WARN_LATE, lookout->handler.frame, (int)turn.row, lookout->handler,
         "late raster handler: a write came %" PRIu64
         " clocks after the interrupt, and a row has %" PRIu64 "; it shows from row %d; made by ",
         lookout->handler_clock - due, turn.allowed, lookout->handler.row);
}

void lookout_reset(Lookout *lookout) {
    lookout->raster = (RasterWatch){0};
    lookout->handler_clock = 0;
}

static bool has_ledger(const struct system *system) {
    return system->gpu.output.deed;
}

RARE void note_writer(Lookout *lookout, const struct system *system, uint32_t address,
                      uint64_t clock) {
    Writer writer = master(lookout, system);
    if (has_ledger(system) && gpu_in_sprite_table(address))
        lookout->placers[(address - GPU_SPRITE_TABLE) / GPU_SPRITE_BYTES] = writer;
    if (in_handler(lookout, system)) {
        lookout->handler = writer;
        lookout->handler_clock = clock;
    }
}

void lookout_access(Lookout *lookout, const struct system *system,
                    const struct system_access *access) {
    uint32_t address = access->address - SYS_GPU;
    if (address >= SYS_GPU_SPAN || (!access->write_mask && address < GPU_MAP_MEMORY))
        return;
    if (address < GPU_DIRECT_END) {
        if (address == GPU_RASTER)
            check_raster(lookout, system, GPU_RASTER_ROW_OF(access->data), access->done);
        return;
    }
    uint32_t used = address >= GPU_MAP_MEMORY ? address : pointed_at(address, access->data);
    bool may_be_late = GPU_EVENTS_RASTER_OF(system->gpu.state.events.irq_enable) &&
                       access->done > lookout->raster.due + GPU_LINE_CLOCKS &&
                       in_handler(lookout, system);
    if (access->write_mask && (may_be_late || (has_ledger(system) && gpu_in_sprite_table(address))))
        note_writer(lookout, system, address, access->done);
    if (used >= GPU_MAP_MEMORY)
        check_address(lookout, system, used);
}

void lookout_dropped(Lookout *lookout, const struct system *system, unsigned y, unsigned sprite) {
    if (lookout->warnings->given[WARN_DROPPED])
        return;
    struct gpu_sprite_row row;
    gpu_sprites_on_row((struct gpu *)&system->gpu, y, &row);  // which changes only a cache
    warn(lookout->warnings, WARN_DROPPED, master(lookout, system).frame, (int)y,
         lookout->placers[sprite],
         "sprites dropped: %u of %u, as they cost %u and a row allows %u; the first is sprite %u, "
         "placed by ",
         row.count - row.drawn, row.count, row.cost, row.budget, sprite);
}
