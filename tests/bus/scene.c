// Usage: scene SCRIPT FRAME
// Plays a random scene on the model. Writes its accesses to SCRIPT, as lines of "read|write ADDRESS
// BYTES VALUE", and its picture to FRAME, a pixel a line. No value read depends on timing.
#include <stdio.h>

#include "model/gpu.h"
#include "sim/random.h"

enum { ART_BYTES = 256, COLOURS = 16, SPRITES = 12, MAP_SIDE = 16 };

typedef struct {
    struct gpu gpu;
    Random random;
    FILE *script;
} Player;

static void play(Player *player, bool writes, uint32_t address, unsigned bytes, uint32_t value) {
    unsigned lane = address % 4;
    struct gpu_access access = {address, writes ? ((1U << bytes) - 1) << lane : 0,
                                value << 8 * lane};
    struct gpu_reply reply = gpu_bus_access(&player->gpu, gpu_clock(&player->gpu) + 1, access);
    fprintf(player->script, "%s %x %x %x\n", writes ? "write" : "read", address, bytes,
            writes ? value : reply.read_data);
}

static void write_word(Player *player, uint32_t address, uint32_t value) {
    play(player, true, address, 4, value);
}

static void read_word(Player *player, uint32_t address) {
    play(player, false, address, 4, 0);
}

// Whole words, then bytes and pairs over them, then a look at what became of some.
static void write_noise(Player *player, uint32_t start, uint32_t bytes, uint32_t bits) {
    Random *random = &player->random;
    for (uint32_t offset = 0; offset < bytes; offset += 4)
        write_word(player, start + offset, random_word(random) & bits);
    for (uint32_t count = 0; count < bytes / 8; count++) {
        unsigned size = 1 + count % 2;
        uint32_t address = start + size * random_below(random, bytes / size);
        play(player, true, address, size, (random_word(random) & bits) >> (32 - 8 * size));
        if (count % 16 < 2)
            read_word(player, address & ~3U);
    }
}

static void write_layer(Player *player) {
    write_word(player, GPU_LAYERS + GPU_LAYER_CONTROL,
               GPU_LAYER_CONTROL_ENABLE(1) | GPU_LAYER_CONTROL_AFFINE(1) |
                   GPU_LAYER_CONTROL_BPP(GPU_BPP_4) | GPU_LAYER_CONTROL_DEPTH(7) |
                   GPU_LAYER_CONTROL_EDGE_U(GPU_EDGE_REPEAT) |
                   GPU_LAYER_CONTROL_EDGE_V(GPU_EDGE_MIRROR));
    write_word(player, GPU_LAYERS + GPU_LAYER_SIZE,
               GPU_LAYER_SIZE_LAST_U(8 * MAP_SIDE - 1) | GPU_LAYER_SIZE_LAST_V(8 * MAP_SIDE - 1));
    write_word(player, GPU_LAYERS + GPU_LAYER_STRIDE, MAP_SIDE);
    for (uint32_t offset = GPU_LAYER_U; offset <= GPU_LAYER_DV_DY; offset += 4)
        write_word(player, GPU_LAYERS + offset,
                   (uint32_t)random_between(&player->random, -0x10000, 0x10000));
}

static void write_sprite(Player *player, uint32_t sprite) {
    uint32_t x = random_below(&player->random, GPU_WIDTH);
    uint32_t y = random_below(&player->random, GPU_HEIGHT);
    write_word(player, sprite + GPU_SPRITE_POSITION,
               GPU_SPRITE_POSITION_X(x) | GPU_SPRITE_POSITION_Y(y));
    write_word(player, sprite + GPU_SPRITE_SIZE,
               GPU_SPRITE_SIZE_WIDTH(32) | GPU_SPRITE_SIZE_HEIGHT(16));
    write_word(player, sprite + GPU_SPRITE_IMAGE, GPU_SPRITE_IMAGE_STRIDE(32));
    write_word(player, sprite + GPU_SPRITE_STYLE, GPU_SPRITE_STYLE_BPP(GPU_BPP_4));
}

static void write_scene(Player *player) {
    read_word(player, GPU_CONFIG);
    read_word(player, GPU_FEATURES);
    write_word(player, GPU_RASTER, GPU_HEIGHT - 1);
    read_word(player, GPU_RASTER);
    write_noise(player, GPU_PALETTE, 4 * COLOURS, UINT32_MAX);
    write_noise(player, GPU_MAP_MEMORY, MAP_SIDE * MAP_SIDE, 0x07070707);  // the tiles that exist
    write_noise(player, GPU_TILE_MEMORY, ART_BYTES, UINT32_MAX);
    write_noise(player, GPU_SPRITE_MEMORY, ART_BYTES, UINT32_MAX);
    write_layer(player);
    for (unsigned number = 0; number < SPRITES; number++)
        write_sprite(player, GPU_SPRITE_TABLE + number * GPU_SPRITE_BYTES);
    write_word(player, GPU_DISPLAY, GPU_DISPLAY_PICTURE(1) | GPU_DISPLAY_SPRITES(1));
    read_word(player, GPU_DISPLAY);
}

static void print_line(void *frame, __attribute__((unused)) unsigned y, const uint32_t *pixels) {
    for (unsigned x = 0; x < GPU_WIDTH; x++)
        fprintf(frame, "%06x\n", pixels[x]);
}

int main(int count, char **arguments) {
    static Player player = {.random = {1}};
    if (count != 3) {
        fputs("usage: scene SCRIPT FRAME\n", stderr);
        return 2;
    }
    player.script = fopen(arguments[1], "w");
    FILE *frame = fopen(arguments[2], "w");
    if (!player.script || !frame) {
        perror("scene");
        return 2;
    }
    gpu_init(&player.gpu,
             &(struct gpu_config){PROFILE_SMALL_MAP_BYTES, PROFILE_SMALL_TILE_BYTES,
                                  PROFILE_SMALL_SPRITE_BYTES, 0x888, GPU_FEATURES_FULL});
    write_scene(&player);
    gpu_run(&player.gpu, GPU_FRAME_CLOCKS);
    player.gpu.output = (struct gpu_output){.context = frame, .line = print_line};
    gpu_run(&player.gpu, 2ULL * GPU_FRAME_CLOCKS);
    return fclose(player.script) || fclose(frame);
}
