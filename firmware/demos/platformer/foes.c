// Crabs and fish, placed as objects in Tiled. One sheet serves three breeds, by palette swaps: red
// ones stroll, blue ones hurry, and gold ones leap.
#include "game.h"

enum breed { RED, BLUE, GOLD, BREEDS };
enum { MAX_FOES = IS_CUT ? 5 : 16, BURST_TIME = 16, LEAP_TIME = 48, SWAP_COLOURS = 16, RANGE = 48 };

static struct foe {
    int x, y;  // under its middle
    int home;  // the x that it keeps near
    int way;   // -1 or 1
    int lift;  // above y, in a leap
    int life;  // BURST_TIME until it is stamped on, and then counting down
    int breed;
    bool is_fish;
} foes[MAX_FOES];

static int palette_of(int breed) {
    return breed == RED ? ART_FOES_PALETTE : GPU_COLOUR_COUNT - breed * SWAP_COLOURS;
}

void foes_recolour(void) {
    static const struct colour_swap swaps[][3] = {
        {{0xff9a5a, 0x8fd8ff}, {0xe8402e, 0x3f7ff0}, {0x9c1f3a, 0x2c3ca8}},
        {{0xff9a5a, 0xfff8b0}, {0xe8402e, 0xf8c820}, {0x9c1f3a, 0xb86c18}},
    };
    for (int breed = BLUE; breed < BREEDS; breed++)
        sheet_recolour(&art_foes, palette_of(breed), swaps[breed - BLUE], 3);
}

void foes_place(const struct scene *scene) {
    for (unsigned i = 0; i < MAX_FOES; i++) {
        struct foe *foe = &foes[i];
        foe->life = 0;
        if (i >= scene->object_count)
            continue;
        const struct scene_object *object = &scene->objects[i];
        *foe = (struct foe){
            .x = object->x + 8,
            .y = object->y + 15,
            .home = object->x + 8,
            .way = -1,
            .life = BURST_TIME,
            .breed = scene_number(object->properties, ART_PROPERTY_BREED, RED),
            .is_fish = object->class_id == ART_CLASS_FISH,
        };
    }
}

static bool is_near(const struct foe *foe, int x, int y, unsigned reach) {
    return foe->life == BURST_TIME && foe->x - x + reach < 2 * reach &&
           foe->y - foe->lift - y + reach < 2 * reach;
}

bool foe_is_near(int x, int y, int reach) {
    for (const struct foe *foe = foes; foe < foes + MAX_FOES; foe++)
        if (is_near(foe, x, y, reach))
            return true;
    return false;
}

static bool is_solid(int x, int y) {
    return scene_tile_at(ART_LAYER_GROUND, x, y)->flags & ART_FLAG_SOLID;
}

// All turn at walls and at the end of their range, and crabs at edges too.
static void roam(struct foe *foe, unsigned tick) {
    int ahead = foe->x + 8 * foe->way;
    if ((foe->x - foe->home) * foe->way > RANGE || is_solid(ahead, foe->y) ||
        !(foe->is_fish || is_solid(ahead, foe->y + 1)))
        foe->way = -foe->way;
    else if (foe->breed == BLUE || tick % 2)
        foe->x += foe->way;
    int time = tick % 128;
    if (foe->breed == GOLD)
        foe->lift = time < LEAP_TIME ? time * (LEAP_TIME - time) / 16 : 0;
}

void foes_update(unsigned tick) {
    for (struct foe *foe = foes; foe < foes + MAX_FOES; foe++) {
        if (foe->life < BURST_TIME) {
            foe->life -= foe->life > 0;
            continue;
        }
        roam(foe, tick);
        if (!is_near(foe, fixed_to_int(hero.x), fixed_to_int(hero.y), 12))
            continue;
        if (!hero.dazed && hero.speed_y > 0 && fixed_to_int(hero.y) < foe->y - foe->lift - 3) {
            foe->life--;
            hero.score += 100 * (foe->breed + 1);
            hero_bounce();
        } else {
            hero_hurt();
        }
    }
}

// Fish swim behind the ground layer's pillars and weed.
void foes_draw(unsigned tick) {
    for (const struct foe *foe = foes; foe < foes + MAX_FOES; foe++) {
        int frame = (foe->is_fish ? ART_FOES_FISH_FIRST : ART_FOES_CRAB_FIRST) + tick / 8 % 2;
        if (foe->life < BURST_TIME)
            frame = ART_FOES_BURST_FIRST + (foe->life < BURST_TIME / 2);
        if (foe->life)
            sprite_draw(&art_foes, frame, foe->x - scene_x() - ART_FOES_WIDTH / 2,
                        foe->y - foe->lift - 14,
                        SPRITE_PALETTE(palette_of(foe->breed)) |
                            (foe->is_fish ? BEHIND_GROUND : ON_GROUND) |
                            (foe->way < 0 ? SPRITE_FLIP_X : 0));
    }
}
