#include "tests/support/rig.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

enum { COLOUR_STEP = 0x7f41 };  // spreads 512 entries over all three channels
enum { RAMP = 0x3f00 };         // texels 0 to 255, within the smallest TILE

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

static void open_engine(EngineConfig config) {
    rig_close(NULL);
    config.kind = ENGINE_BOTH;
    config.seed = 1;
    rig.engine = engine_open(&config);
    rig.scale = 1;
    rig.frame_start = 0;
    memset(rig.loaded, 0, sizeof rig.loaded);
    for (Memory memory = MEMORY_MAP; memory < MEMORY_COUNT; memory++)
        engine_load(rig.engine, memory_address(memory) - SYS_GPU, rig.loaded,
                    parameters_memory_bytes(engine_config(rig.engine)->parameters, memory) / 4);
    for (unsigned entry = 0; entry < GPU_COLOUR_COUNT; entry++)
        rig_load_word(GPU_PALETTE + 4 * entry, rig_colour(entry));
}

void rig_open_with(unsigned profile, unsigned dac_bits) {
    open_engine((EngineConfig){.profile = profile, .dac_bits = dac_bits});
}

void rig_open_variant(Variant variant) {
    open_engine((EngineConfig){.variant = variant, .profile = PROFILE_SMALL, .dac_bits = 0x888});
    rig_write(GPU_DISPLAY, GPU_DISPLAY_PICTURE_MASK | GPU_DISPLAY_SPRITES_MASK);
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

void rig_await_row(unsigned row) {
    uint64_t line = GPU_BLANK_LINES + row * rig.scale - rig.scale;
    uint64_t cutoff = rig.frame_start + line * GPU_LINE_CLOCKS - GPU_CUTOFF_CLOCKS;
    assert_true(engine_clock(rig.engine) <= cutoff);
    rig_run_until(cutoff);
}

void rig_run_past_sync(void) {
    rig_next_frame();
    rig_run_until(rig.frame_start + 13 * GPU_LINE_CLOCKS);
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

void rig_load_words(uint32_t address, const uint32_t *words, size_t count) {
    for (size_t i = 0; i < count; i++)
        rig_load_word(address + 4 * i, words[i]);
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

void rig_load_noise(uint32_t address, uint32_t bytes, Random *random) {
    for (uint32_t at = 0; at < bytes; at += 4)
        rig_load_word(address + at, random_word(random));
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
    rig_write(at + GPU_SPRITE_SIZE, GPU_SPRITE_SIZE_WIDTH(sprite.width) |
                                        GPU_SPRITE_SIZE_HEIGHT(sprite.height) |
                                        GPU_SPRITE_SIZE_IMAGE_HEIGHT(sprite.image_height));
    rig_write(at + GPU_SPRITE_IMAGE, sprite.image | GPU_SPRITE_IMAGE_STRIDE(sprite.stride));
    rig_write(at + GPU_SPRITE_STYLE, sprite.style);
}

void rig_set_matrix(unsigned number, RigMatrix matrix) {
    uint32_t at = GPU_MATRICES + number * GPU_MATRIX_BYTES;
    rig_write(at + GPU_MATRIX_U, GPU_MATRIX_U_DX(lround(1024 * matrix.du_dx)) |
                                     GPU_MATRIX_U_DY(lround(1024 * matrix.du_dy)));
    rig_write(at + GPU_MATRIX_V, GPU_MATRIX_V_DX(lround(1024 * matrix.dv_dx)) |
                                     GPU_MATRIX_V_DY(lround(1024 * matrix.dv_dy)));
}

static void load_every_texel(uint32_t address) {
    for (unsigned texel = 0; texel < 256; texel++)
        rig_load_byte(address + texel, texel);
}

void rig_set_swatches(unsigned number, unsigned first, unsigned count) {
    load_every_texel(GPU_TILE_MEMORY + RAMP);
    uint32_t control = BITMAP_8 | GPU_LAYER_CONTROL_OPAQUE_MASK | GPU_LAYER_CONTROL_PALETTE(first) |
                       EDGES(GPU_EDGE_CLEAR, GPU_EDGE_CLAMP);
    rig_set_layer(number, (RigLayer){control, count, 1, .texels = RAMP});
}

void rig_set_paper(unsigned number, RigLayer layer) {
    load_every_texel(GPU_TILE_MEMORY + RAMP);
    layer.control |= BITMAP_8 | GPU_LAYER_CONTROL_OPAQUE_MASK | GPU_LAYER_CONTROL_PALETTE(256);
    layer.width = layer.height = layer.stride = 16;
    layer.texels = RAMP;
    rig_set_layer(number, layer);
}

unsigned rig_paper_entry(int u, int v) {
    return 256 + (v & 15) * 16 + (u & 15);
}

void rig_unclip_blitter(void) {
    rig_write(GPU_BLITTER + GPU_BLIT_WRAP, POINT(4095, 4095));
    rig_write(GPU_BLITTER + GPU_BLIT_CLIP_FIRST, POINT(0, 0));
    rig_write(GPU_BLITTER + GPU_BLIT_CLIP_LAST, POINT(4095, 4095));
}

void rig_start_blit(RigBlit blit) {
    rig_write(GPU_BLITTER + GPU_BLIT_MODE, blit.mode);
    rig_write(GPU_BLITTER + GPU_BLIT_TARGET, blit.target);
    rig_write(GPU_BLITTER + GPU_BLIT_SOURCE, blit.source);
    rig_write(GPU_BLITTER + GPU_BLIT_COLOUR, blit.colour);
    rig_write(GPU_BLITTER + GPU_BLIT_POSITION, POINT(blit.x, blit.y));
    rig_write(GPU_BLITTER + GPU_BLIT_U, blit.u);
    rig_write(GPU_BLITTER + GPU_BLIT_V, blit.v);
    rig_write(GPU_BLITTER + GPU_BLIT_DU, blit.du);
    rig_write(GPU_BLITTER + GPU_BLIT_DV, blit.dv);
    rig_write(GPU_BLITTER + GPU_BLIT_START,
              GPU_BLIT_START_LAST_STEP(blit.steps - 1) | GPU_BLIT_START_LAST_RUN(blit.runs - 1));
}

void rig_await_blitter(void) {
    uint64_t limit = engine_clock(rig.engine) + 4 * GPU_FRAME_CLOCKS;
    while (
        GPU_BLIT_STATUS_BUSY_OF(rig_read_at(engine_clock(rig.engine) + 100, GPU_BLIT_STATUS).data))
        assert_true(engine_clock(rig.engine) < limit);
}

Random rig_random(uint64_t seed) {
    print_message("seed %" PRIu64 "\n", seed);
    return (Random){seed};
}

double rig_random_real(Random *random, double low, double high) {
    return low + (high - low) * ldexp(random_word(random), -32);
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
