#include "tests/support/rig.h"

#include <string.h>

enum { COLOUR_STEP = 0x7f41 };  // spreads 512 entries over all three channels

static const char DIGITS[] = ".123456789abcdefghijklmnopqrstuvwxyz";

static struct {
    Engine *engine;
    unsigned scale;  // VGA pixels to one of the mode's
    uint64_t frame_start;
    uint32_t loaded[(GPU_SPRITE_MEMORY + GPU_MEMORY_SPAN) / 4];  // for loading part of a word
} rig;

static void check(bool is_running) {
    if (!is_running)
        fail_msg("%s", engine_failure(rig.engine));
}

void rig_open_with(unsigned profile, unsigned dac_bits) {
    rig_close(NULL);
    rig.engine = engine_open(
        &(EngineConfig){.kind = ENGINE_BOTH, .profile = profile, .dac_bits = dac_bits, .seed = 1});
    rig.scale = 1;
    rig.frame_start = 0;
    memset(rig.loaded, 0, sizeof rig.loaded);
    for (Memory memory = MEMORY_MAP; memory < MEMORY_COUNT; memory++)
        engine_load(rig.engine, memory_address(memory) - SYS_GPU, rig.loaded,
                    memory_bytes(memory, profile) / 4);
    for (unsigned entry = 0; entry < GPU_COLOUR_COUNT; entry++)
        rig_load_word(GPU_PALETTE + 4 * entry, rig_colour(entry));
}

void rig_open(uint32_t display) {
    rig_open_with(PROFILE_LARGE, 0x888);
    rig.scale = 1 + GPU_DISPLAY_LOW_RES_OF(display);
    rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK | display);
}

int rig_close(void **state) {
    (void)state;
    if (rig.engine)
        engine_close(rig.engine);
    rig.engine = NULL;
    return 0;
}

Engine *rig_engine(void) {
    return rig.engine;
}

void rig_run_until(uint64_t clock) {
    check(engine_run_until(rig.engine, clock));
}

void rig_reset(void) {
    check(engine_reset(rig.engine));
    rig.scale = 1;
    rig.frame_start = 0;
}

BusAccess rig_access(uint64_t clock, uint32_t address, uint8_t write_mask, uint32_t data) {
    BusAccess access = {.start = clock, .address = address, .data = data, .write_mask = write_mask};
    check(engine_access(rig.engine, &access));
    return access;
}

BusAccess rig_write_at(uint64_t clock, uint32_t address, uint32_t data) {
    return rig_access(clock, address, 0xf, data);
}

BusAccess rig_read_at(uint64_t clock, uint32_t address) {
    return rig_access(clock, address, 0, 0);
}

void rig_write(uint32_t address, uint32_t data) {
    rig_write_at(0, address, data);
}

uint32_t rig_read(uint32_t address) {
    return rig_read_at(0, address).data;
}

void rig_load_word(uint32_t address, uint32_t word) {
    rig.loaded[address / 4] = word;
    engine_load(rig.engine, address, &word, 1);
}

void rig_load_byte(uint32_t address, uint8_t byte) {
    unsigned shift = address % 4 * 8;
    uint32_t others = rig.loaded[address / 4] & ~(0xffU << shift);
    rig_load_word(address & ~3U, others | (uint32_t)byte << shift);
}

void rig_fill(uint32_t address, uint32_t bytes, uint32_t word) {
    for (uint32_t at = 0; at < bytes; at += 4)
        rig_load_word(address + at, word);
}

void rig_load_art(uint32_t address, unsigned stride, const char *const *picture) {
    for (unsigned y = 0; picture[y]; y++)
        for (unsigned x = 0; picture[y][x]; x++)
            rig_load_byte(address + y * stride + x, strchr(DIGITS, picture[y][x]) - DIGITS);
}

void rig_set_layer(unsigned number, RigLayer layer) {
    uint32_t at = GPU_LAYERS + number * GPU_LAYER_BYTES;
    rig_write(at + GPU_LAYER_CONTROL, layer.control | GPU_LAYER_CONTROL_ENABLE_MASK);
    rig_write(at + GPU_LAYER_SIZE,
              GPU_LAYER_SIZE_LAST_U(layer.width - 1) | GPU_LAYER_SIZE_LAST_V(layer.height - 1));
    rig_write(at + GPU_LAYER_STRIDE, layer.stride);
    rig_write(at + GPU_LAYER_MAP, layer.map);
    rig_write(at + GPU_LAYER_TEXELS, layer.texels);
    rig_write(at + GPU_LAYER_U, layer.u);
    rig_write(at + GPU_LAYER_V, layer.v);
    rig_write(at + GPU_LAYER_DU_DX, layer.du_dx);
    rig_write(at + GPU_LAYER_DV_DX, layer.dv_dx);
    rig_write(at + GPU_LAYER_DU_DY, layer.du_dy);
    rig_write(at + GPU_LAYER_DV_DY, layer.dv_dy);
}

void rig_set_sprite(unsigned number, RigSprite sprite) {
    uint32_t at = GPU_SPRITE_TABLE + number * GPU_SPRITE_BYTES;
    rig_write(at + GPU_SPRITE_POSITION,
              GPU_SPRITE_POSITION_X(sprite.x) | GPU_SPRITE_POSITION_Y(sprite.y));
    rig_write(at + GPU_SPRITE_SIZE,
              GPU_SPRITE_SIZE_WIDTH(sprite.width) | GPU_SPRITE_SIZE_HEIGHT(sprite.height));
    rig_write(at + GPU_SPRITE_IMAGE, sprite.image | GPU_SPRITE_IMAGE_STRIDE(sprite.stride));
    rig_write(at + GPU_SPRITE_STYLE, sprite.style);
}

uint32_t rig_colour(unsigned entry) {
    return entry * COLOUR_STEP;
}

void rig_next_frame(void) {
    rig.frame_start += GPU_FRAME_CLOCKS;
}

uint32_t rig_pixel(unsigned x, unsigned y) {
    assert_true(x < GPU_WIDTH && y < GPU_HEIGHT);
    uint64_t shown = rig.frame_start + (GPU_BLANK_LINES + y + 1) * GPU_LINE_CLOCKS;
    if (engine_clock(rig.engine) < shown)
        rig_run_until(shown);
    return engine_picture(rig.engine)->pixels[y][x];
}

unsigned rig_entry(unsigned x, unsigned y) {
    uint32_t colour = rig_pixel(x * rig.scale, y * rig.scale);
    for (unsigned i = 1; i < rig.scale * rig.scale; i++)
        assert_int_equal(rig_pixel(x * rig.scale + i % 2, y * rig.scale + i / 2), colour);
    if (colour % COLOUR_STEP != 0)
        fail_msg("(%u, %u) is %06x, which is not in the palette", x, y, colour);
    return colour / COLOUR_STEP;
}

void rig_expect_entry(unsigned x, unsigned y, unsigned entry) {
    if (rig_entry(x, y) != entry)
        fail_msg("(%u, %u) shows entry %u, not %u", x, y, rig_entry(x, y), entry);
}

void rig_expect(unsigned x, unsigned y, const char *const *picture) {
    for (; *picture; picture++, y++) {
        char shown[GPU_WIDTH + 1] = "";
        for (unsigned i = 0; (*picture)[i]; i++) {
            unsigned entry = rig_entry(x + i, y);
            shown[i] = entry < strlen(DIGITS) ? DIGITS[entry] : '?';
        }
        if (strcmp(shown, *picture) != 0)
            fail_msg("row %u from x = %u shows \"%s\", not \"%s\"", y, x, shown, *picture);
    }
}
