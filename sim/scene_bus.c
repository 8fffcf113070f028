// A random scene's bus traffic. Lockstep compares every access, so a read needs no check here.
#include "sim/scene_parts.h"

enum { BUS_BYTES = GPU_SPRITE_MEMORY + GPU_MEMORY_SPAN };

static void remember(Scene *scene, const BusAccess *access) {
    uint32_t in_layers = access->address - GPU_LAYERS;
    uint32_t in_table = access->address - GPU_SPRITE_TABLE;
    uint32_t in_blitter = access->address - GPU_BLITTER;
    if (access->address < sizeof scene->registers)
        scene->registers[access->address / 4] = access->data;
    if (in_blitter < sizeof scene->blitter)
        scene->blitter[in_blitter / 4] = access->data;
    if (in_layers < sizeof scene->layers)
        scene->layers[in_layers / GPU_LAYER_BYTES][in_layers % GPU_LAYER_BYTES / 4] = access->data;
    if (in_table < sizeof scene->sprites) {
        uint32_t *word =
            &scene->sprites[in_table / GPU_SPRITE_BYTES][in_table % GPU_SPRITE_BYTES / 4];
        for (unsigned byte = 0; byte < 4; byte++)
            if (access->write_mask >> byte & 1)
                *word ^= (*word ^ access->data) & 0xffU << 8 * byte;
    }
    scene->recent_addresses[scene->writes++ % SCENE_RECENT_WRITES] = access->address;
}

static void write_bytes(Scene *scene, uint32_t address, uint32_t data, uint8_t write_mask) {
    BusAccess access = {.address = address, .data = data, .write_mask = write_mask};
    if (scene->planned) {
        *scene->planned = access;
        return;
    }
    if (address - GPU_BLITTER < GPU_BLITTER_BYTES &&
        !scene_admit_blitter_write(scene, address, data))
        return;
    remember(scene, &access);
    engine_access(scene->engine, &access);
}

static uint8_t any_mask(Scene *scene) {
    return one_in(scene, 2) ? WHOLE_WORD : (uint8_t)between(scene, 1, WHOLE_WORD);
}

// Writes all of a word. A register takes it whichever bytes are marked.
void scene_write(Scene *scene, uint32_t address, uint32_t data) {
    write_bytes(scene, address, data, address < GPU_PALETTE ? any_mask(scene) : WHOLE_WORD);
}

// Writes some or all of a word's bytes.
void scene_write_bytes(Scene *scene, uint32_t address, uint32_t data) {
    write_bytes(scene, address, data, any_mask(scene));
}

// Of a picture register.
void scene_flip_bit(Scene *scene, uint32_t address) {
    scene_write(scene, address, scene->registers[address / 4] ^ 1U << below(scene, 32));
}

uint32_t scene_read(Scene *scene, uint32_t address) {
    BusAccess access = {.address = address, .data = any_word(scene)};
    engine_access(scene->engine, &access);
    return access.data;
}

void scene_look(Scene *scene) {
    uint32_t status = scene_read(scene, GPU_STATUS);
    scene->low_res = GPU_STATUS_LOW_RES_OF(status);
    scene->row = GPU_STATUS_VBLANK_OF(status) ? 0 : (int)GPU_STATUS_ROW_OF(status);
}

void scene_write_display(Scene *scene) {
    uint32_t display = any_word(scene);
    display = WITH_FIELD(display, GPU_DISPLAY_PICTURE, !one_in(scene, 16));
    display = WITH_FIELD(display, GPU_DISPLAY_SPRITES, !one_in(scene, 8));
    scene_write(scene, GPU_DISPLAY, display);
}

void scene_write_colour(Scene *scene) {
    uint32_t entry = one_in(scene, 4) ? 0 : below(scene, GPU_COLOUR_COUNT);
    uint32_t colour = one_in(scene, 8) ? edge_word(scene) : any_word(scene);
    scene_write_bytes(scene, GPU_PALETTE + 4 * entry, colour);
}

// Where a layer's map or texels or a sprite's image starts, as that is often on screen.
uint32_t scene_shown_art(Scene *scene) {
    const uint32_t *layer = PICK(scene, scene->layers);
    const uint32_t *sprite = scene->sprites[scene_shown_sprite(scene)];
    const uint32_t starts[] = {
        GPU_MAP_MEMORY + (layer[GPU_LAYER_MAP / 4] & GPU_LAYER_MAP_WORD_MASK),
        GPU_TILE_MEMORY + (layer[GPU_LAYER_TEXELS / 4] & GPU_LAYER_TEXELS_WORD_MASK),
        GPU_SPRITE_MEMORY + (sprite[GPU_SPRITE_IMAGE / 4] & GPU_SPRITE_IMAGE_WORD_MASK),
    };
    return PICK(scene, starts);
}

static void write_art(Scene *scene) {
    uint32_t address = scene_shown_art(scene);
    if (one_in(scene, 2))
        address = (address + 4 * below(scene, 16)) % BUS_BYTES;
    uint32_t data = scene_art_word(scene);
    scene_write_bytes(scene, address, data);
}

// One write that is likely to change the next rows, and so shows on which row it landed.
void scene_write_visible(Scene *scene) {
    static const SceneAction WRITES[] = {
        scene_poke_layer,  scene_poke_layer,   scene_poke_layer,   scene_poke_sprite,
        scene_poke_sprite, scene_write_colour, scene_write_colour, write_art,
        write_art,         write_art,
    };
    if (one_in(scene, 24))
        scene_write_display(scene);
    else if (scene->features && one_in(scene, 4))
        scene_poke_feature(scene);
    else
        PICK(scene, WRITES)(scene);
}

// An address in any part of the map, or one bit away from it, where a lax decoder would answer too.
static uint32_t any_address(Scene *scene) {
    uint32_t register_bytes = one_in(scene, 4) ? GPU_LAYERS - GPU_DISPLAY : 4;
    const struct {
        uint32_t start, bytes;
    } parts[] = {
        {0, GPU_DIRECT_END},
        {GPU_DISPLAY, register_bytes},
        {GPU_BLITTER, USES(scene, BLITTER) ? GPU_BLITTER_BYTES : 4},
        {GPU_MATRICES, GPU_MATRIX_COUNT * GPU_MATRIX_BYTES},
        {GPU_LAYERS, sizeof scene->layers},
        {GPU_PALETTE, 4 * GPU_COLOUR_COUNT},
        {GPU_SPRITE_TABLE, sizeof scene->sprites},
        {scene->recent_addresses[below(scene, SCENE_RECENT_WRITES)], 4},
        {0, GPU_MAP_MEMORY},
        {0, BUS_BYTES},
    };
    unsigned part = below(scene, COUNT_OF(parts));
    uint32_t address = parts[part].start + 4 * below(scene, parts[part].bytes / 4);
    return one_in(scene, 2) ? address : address ^ 1U << between(scene, 2, ADDRESS_BITS - 1);
}

void scene_write_anywhere(Scene *scene) {
    uint32_t address = any_address(scene);
    uint32_t data = wild_word(scene);
    scene_write_bytes(scene, address, data);
}

void scene_read_anywhere(Scene *scene) {
    scene_read(scene, one_in(scene, 2) ? PICK(scene, scene->recent_addresses) : any_address(scene));
}

// Writes back to back, often just enough to fill the queue, and sometimes reads behind them.
void scene_flood(Scene *scene) {
    int count = one_in(scene, 2) ? GPU_QUEUE_LENGTH + between(scene, -1, 2)
                                 : between(scene, 2, 4 * GPU_QUEUE_LENGTH);
    for (; count > 0; count--) {
        if (one_in(scene, 2))
            write_art(scene);
        else if (one_in(scene, 2))
            scene_write_colour(scene);
        else
            scene_write_visible(scene);
    }
    if (one_in(scene, 2))
        scene_touch_events(scene);
    if (one_in(scene, 2))
        scene_read_anywhere(scene);
}
