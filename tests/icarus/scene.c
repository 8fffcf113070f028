// Usage: scene 640|320 SCRIPT
// Plays the top rows of a scene with every feature on the model. Writes its accesses to SCRIPT for
// bench.v, and prints what comes out. Fails if a feature could be turned off with no effect.
#include <stdio.h>
#include <string.h>

#include "model/gpu.h"
#include "sim/random.h"

enum { LINES = 16, ART_BYTES = 1024, SPRITES = 36, LIST = 0x1000, BLIT_STEPS = 200 };
enum { FIRST_LINE_CLOCK = GPU_BLANK_LINES * GPU_LINE_CLOCKS };

#define LAYER(number, offset) (GPU_LAYERS + GPU_LAYER_BYTES * (number) + (offset))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

// The registers that turn the features on.
static const uint32_t SWITCHES[] = {
    LAYER(0, GPU_LAYER_CONTROL),
    LAYER(1, GPU_LAYER_CONTROL),
    LAYER(2, GPU_LAYER_CONTROL),
    LAYER(3, GPU_LAYER_CONTROL),
    GPU_PERSPECTIVE,
    GPU_WARP,
    GPU_BLEND,
    GPU_FADE,
    GPU_WINDOW_MASK,
    GPU_COPPER,
    GPU_MATRICES + GPU_MATRIX_U,
    GPU_BLITTER + GPU_BLIT_START,
};

typedef struct {
    struct gpu gpu;
    Random random;
    FILE *script;       // NULL for a trial, which prints nothing
    uint32_t left_out;  // a register that is never written
    uint64_t hash;      // of the pixels
} Player;

static void take_line(void *context, unsigned y, const uint32_t *pixels) {
    Player *player = context;
    for (unsigned x = 0; x < GPU_WIDTH; x++) {
        player->hash = player->hash * 1000003 + pixels[x];
        if (player->script)
            printf("pixel %u %u %06x\n", x, y, pixels[x]);
    }
}

static void take_irq(void *context, uint64_t clock, bool level) {
    if (((Player *)context)->script)
        printf("irq %u %d\n", (unsigned)clock, level);
}

static void play(Player *player, uint32_t address, unsigned mask, uint32_t data) {
    if (address == player->left_out)
        data = 0;
    unsigned start = gpu_clock(&player->gpu) + 1;
    struct gpu_reply reply =
        gpu_bus_access(&player->gpu, start, (struct gpu_access){address, mask, data});
    if (player->script) {
        fprintf(player->script, "%u %05x%x%08x\n", start, address, mask, data);
        printf("done %u %08x\n", (unsigned)reply.done, reply.read_data);
    }
}

static void put(Player *player, uint32_t address, uint32_t word) {
    play(player, address, 0xf, word);
}

static void put_noise(Player *player, uint32_t start, uint32_t bytes, uint32_t bits) {
    for (uint32_t offset = 0; offset < bytes; offset += 4)
        put(player, start + offset, random_word(&player->random) & bits);
}

// What is not written stays x in Icarus, so a stray read shows. Cells name only tiles 0 to 3.
static void put_memories(Player *player) {
    put_noise(player, GPU_PALETTE, 4 * GPU_COLOUR_COUNT, UINT32_MAX);
    put_noise(player, GPU_MAP_MEMORY, ART_BYTES, 0xfc03fc03);
    put_noise(player, GPU_TILE_MEMORY, ART_BYTES, 0x1b2d1b27);
    put_noise(player, GPU_SPRITE_MEMORY, ART_BYTES, 0x1b2d1b27);
}

static void put_layers(Player *player) {
    for (unsigned n = 0; n < GPU_LAYER_COUNT; n++) {
        put(player, LAYER(n, GPU_LAYER_CONTROL),
            GPU_LAYER_CONTROL_ENABLE(1) | GPU_LAYER_CONTROL_AFFINE(n != 1) |
                GPU_LAYER_CONTROL_BPP(n == 3 ? GPU_BPP_8 : n) | GPU_LAYER_CONTROL_DEPTH(2 * n) |
                GPU_LAYER_CONTROL_TILES(n == 1 ? GPU_TILES_NONE : GPU_TILES_8) |
                GPU_LAYER_CONTROL_CELLS(GPU_CELLS_16) | GPU_LAYER_CONTROL_PALETTE(100 * n) |
                GPU_LAYER_CONTROL_EDGE_U(GPU_EDGE_MIRROR) | GPU_LAYER_CONTROL_EDGE_V(3 - n % 3));
        put(player, LAYER(n, GPU_LAYER_SIZE),
            GPU_LAYER_SIZE_LAST_U(63) | GPU_LAYER_SIZE_LAST_V(n == 1 ? 15 : 63));
        put(player, LAYER(n, GPU_LAYER_STRIDE), n == 1 ? 64 : 8);
        put_noise(player, LAYER(n, GPU_LAYER_U), 6 * 4, 0x1ffff);
    }
    put(player, GPU_PERSPECTIVE, GPU_PERSPECTIVE_ENABLE_MASK);
    put(player, GPU_PERSPECTIVE_U, -8000U << 16);
    put(player, GPU_PERSPECTIVE_DU_DX, 25 << 16);
    put(player, GPU_PERSPECTIVE_V, 9000 << 16);
    put(player, GPU_PERSPECTIVE_W, -0x00800000);
    put(player, GPU_PERSPECTIVE_DW_DX, 0x00040000);
    put(player, GPU_PERSPECTIVE_DW_DY, 0x00300000);
    put(player, GPU_WARP, GPU_WARP_ENABLE_MASK | GPU_WARP_NEGATE_U(GPU_FLIP_X));
}

static void put_sprites(Player *player, int width) {
    Random *random = &player->random;
    put_noise(player, GPU_MATRICES, GPU_MATRIX_BYTES, 0x03ff03ff);
    for (unsigned n = 0; n < GPU_SPRITE_COUNT; n++) {
        uint32_t sprite = GPU_SPRITE_TABLE + GPU_SPRITE_BYTES * n;
        if (n >= SPRITES) {
            put(player, sprite + GPU_SPRITE_SIZE, 0);
            continue;
        }
        put(player, sprite + GPU_SPRITE_POSITION,
            GPU_SPRITE_POSITION_X(random_between(random, -8, width)) |
                GPU_SPRITE_POSITION_Y(n % 16 - 8));
        put(player, sprite + GPU_SPRITE_SIZE,
            GPU_SPRITE_SIZE_WIDTH(16) | GPU_SPRITE_SIZE_HEIGHT(16) |
                GPU_SPRITE_SIZE_IMAGE_HEIGHT(16));
        put(player, sprite + GPU_SPRITE_IMAGE, 16 * n | GPU_SPRITE_IMAGE_STRIDE(16));
        put(player, sprite + GPU_SPRITE_STYLE,
            (random_word(random) & ~GPU_SPRITE_STYLE_KIND_MASK & ~GPU_SPRITE_STYLE_MATRIX_MASK) |
                GPU_SPRITE_STYLE_KIND(n % 3));
    }
}

static void put_mixer(Player *player) {
    put(player, GPU_BLEND, 0x79e5);
    put(player, GPU_FADE, GPU_COLOUR_ALPHA(40) | GPU_COLOUR_RED(200));
    put(player, GPU_WINDOW_0_X, GPU_RANGE_START(20) | GPU_RANGE_END(120));
    put(player, GPU_WINDOW_0_Y, GPU_RANGE_END(3));
    put(player, GPU_WINDOW_1_X, GPU_RANGE_START(90) | GPU_RANGE_END(200));
    put(player, GPU_WINDOW_1_Y, GPU_RANGE_START(1) | GPU_RANGE_END(9));
    put(player, GPU_WINDOW_MASK,
        GPU_WINDOW_MASK_FIRST(0x03) | GPU_WINDOW_MASK_SECOND(0x11) | GPU_WINDOW_MASK_BOTH(0x06));
    put(player, GPU_COLLIDE, 0xf);
}

// It scrolls layer 1 by a table, on every row.
static void put_copper(Player *player) {
    put(player, GPU_MAP_MEMORY + LIST,
        GPU_INSTRUCTION_OPCODE(GPU_OPCODE_STREAM) |
            GPU_INSTRUCTION_OPERAND(LAYER(1, GPU_LAYER_U) / 4));
    put(player, GPU_MAP_MEMORY + LIST + 4,
        GPU_INSTRUCTION_OPCODE(GPU_OPCODE_REPEAT) | GPU_INSTRUCTION_OPERAND_MASK | LIST);
    put(player, GPU_COPPER, LIST | GPU_COPPER_ENABLE_MASK);
}

// A masked copy over the tiles and the bitmap, as they are being shown.
static void start_blit(Player *player) {
    put(player, GPU_BLITTER + GPU_BLIT_MODE,
        GPU_BLIT_MODE_OPERATION(GPU_OPERATION_COPY) | GPU_BLIT_MODE_MASKED_MASK |
            GPU_BLIT_MODE_TARGET_BPP(GPU_BPP_4) | GPU_BLIT_MODE_SOURCE_BPP(GPU_BPP_4));
    put(player, GPU_BLITTER + GPU_BLIT_TARGET, GPU_TILE_MEMORY);
    put(player, GPU_BLITTER + GPU_BLIT_SOURCE, GPU_SPRITE_MEMORY);
    put(player, GPU_BLITTER + GPU_BLIT_WRAP, GPU_POINT_X_MASK);
    put(player, GPU_BLITTER + GPU_BLIT_CLIP_LAST, GPU_POINT_X_MASK);
    put(player, GPU_BLITTER + GPU_BLIT_DU, 1 << 16);
    put(player, GPU_BLITTER + GPU_BLIT_START, BLIT_STEPS - 1);
}

static uint64_t play_scene(int width, FILE *script, uint32_t left_out) {
    static Player player;
    player = (Player){.random = {1}, .script = script, .left_out = left_out};
    gpu_init(&player.gpu,
             &(struct gpu_config){PROFILE_SMALL_MAP_BYTES, PROFILE_SMALL_TILE_BYTES,
                                  PROFILE_SMALL_SPRITE_BYTES, 0x676, GPU_FEATURES_FULL});
    player.gpu.output = (struct gpu_output){&player, .line = take_line, .irq = take_irq};

    put_memories(&player);
    put_layers(&player);
    put_sprites(&player, width);
    put_mixer(&player);
    put_copper(&player);
    put(&player, GPU_RASTER, 1);
    put(&player, GPU_IRQ_ENABLE, GPU_IRQ_ENABLE_EVENTS_MASK);
    put(&player, GPU_DISPLAY,
        GPU_DISPLAY_PICTURE(1) | GPU_DISPLAY_SPRITES(1) | GPU_DISPLAY_LOW_RES(width < GPU_WIDTH));

    gpu_run(&player.gpu, FIRST_LINE_CLOCK - GPU_LINE_CLOCKS);
    start_blit(&player);
    play(&player, GPU_TILE_MEMORY + 4, 0x2, 0x5a00);
    play(&player, GPU_TILE_MEMORY + 4, 0, 0);
    play(&player, GPU_PALETTE, 0, 0);
    play(&player, GPU_DISPLAY, 0, 0);

    // In the last line's horizontal blank.
    gpu_run(&player.gpu, FIRST_LINE_CLOCK + LINES * GPU_LINE_CLOCKS - 100);
    for (uint32_t address = 0; address < GPU_DIRECT_END; address += 4)
        play(&player, address, 0, 0);
    return player.hash;
}

int main(int argc, char **argv) {
    FILE *script = argc == 3 ? fopen(argv[2], "w") : NULL;
    if (!script) {
        fputs("usage: scene 640|320 SCRIPT\n", stderr);
        return 2;
    }
    int width = strcmp(argv[1], "320") == 0 ? GPU_WIDTH / 2 : GPU_WIDTH;
    uint64_t hash = play_scene(width, script, GPU_STATUS);
    int status = fclose(script) != 0;
    for (unsigned n = 0; n < COUNT_OF(SWITCHES); n++) {
        if (play_scene(width, NULL, SWITCHES[n]) == hash) {
            fprintf(stderr, "register 0x%x makes no difference to the picture\n", SWITCHES[n]);
            status = 1;
        }
    }
    return status;
}
