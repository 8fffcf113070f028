// What a random scene finds in memory. Noise makes every wrong address a wrong pixel, and holes in
// it let whatever lies behind show through.
#include "sim/scene_parts.h"

enum { PATCH_WORDS = 32 };

typedef enum { SOLID, CLEAR_BYTES, CLEAR_WORDS, SPARSE_BITS, GRAIN_COUNT } Grain;

static uint32_t grain_word(Scene *scene, Grain grain) {
    uint32_t word = any_word(scene);
    uint32_t holes = any_word(scene);
    switch (grain) {
    case CLEAR_BYTES:
        return word & (holes & 0x01010101U) * 0xffU;
    case CLEAR_WORDS:
        return holes % 4 == 0 ? word : 0;
    case SPARSE_BITS:
        return word & holes & any_word(scene);
    default:
        return word;
    }
}

uint32_t scene_art_word(Scene *scene) {
    return grain_word(scene, (Grain)below(scene, GRAIN_COUNT));
}

static void load_texels(Scene *scene, Memory memory) {
    for (uint32_t at = 0; at < scene_memory_bytes(scene, memory); at += 4 * PATCH_WORDS) {
        Grain grain = (Grain)below(scene, GRAIN_COUNT);
        uint32_t patch[PATCH_WORDS];
        for (unsigned i = 0; i < PATCH_WORDS; i++)
            patch[i] = grain_word(scene, grain);
        engine_load(scene->engine, memory_address(memory) - SYS_GPU + at, patch, PATCH_WORDS);
    }
}

// Noise, which now and then is also a copper list that never waits and never ends.
static void load_map(Scene *scene) {
    bool is_list = one_in(scene, 6);
    for (uint32_t at = 0; at < scene_memory_bytes(scene, MEMORY_MAP); at += 4) {
        uint32_t word = is_list ? scene_busy_instruction(scene) : any_word(scene);
        engine_load(scene->engine, GPU_MAP_MEMORY + at, &word, 1);
    }
}

// Everything that a blit can spoil.
void scene_load_memories(Scene *scene) {
    load_map(scene);
    load_texels(scene, MEMORY_TILE);
    load_texels(scene, MEMORY_SPRITE);
}

// The palette keeps the engine's own noise.
void scene_load_art(Scene *scene) {
    scene_load_memories(scene);
    for (unsigned n = 0; n < GPU_SPRITE_COUNT; n++) {
        uint32_t *sprite = scene->sprites[n];
        for (unsigned i = 0; i < GPU_SPRITE_BYTES / 4; i++)
            sprite[i] = any_word(scene);
        sprite[STYLE] = scene_with_class(scene, sprite[STYLE]);
        engine_load(scene->engine, GPU_SPRITE_TABLE + n * GPU_SPRITE_BYTES, sprite,
                    GPU_SPRITE_BYTES / 4);
    }
}

// A word's offset in MAP, TILE or SPRITE or in one of its repeats, often just short of the wrap.
uint32_t scene_memory_offset(Scene *scene, Memory memory) {
    uint32_t offset = 4 * below(scene, GPU_MEMORY_SPAN / 4);
    if (one_in(scene, 4))
        offset |= scene_memory_bytes(scene, memory) - (4U << below(scene, 6));
    return offset;
}
