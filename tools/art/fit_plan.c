// Tries every tile size, cell size and sharing of tiles between layers, and picks the best.
#include <math.h>
#include <string.h>

#include "tools/art/fit.h"

enum {
    SUBSETS = 1 << GPU_LAYER_COUNT,
    CELL_KINDS = 3,  // kind k is 1 << k bytes
    MAX_TRIALS = 12,
    MAP_COMPRESSION = 4,  // about what a whole map shrinks by in RAM
    POOL_BYTES = 256,     // charged for a pool's own colours, so that near ties share theirs
};

static const unsigned CELL_TILES[CELL_KINDS] = {256, 1024, FIT_MAX_TILES};
static const unsigned CELL_SUB_PALETTES[CELL_KINDS] = {1, 8, 256};

// A pool that a plan may use. Its bits a pixel are a lower bound until it has been tried.
typedef struct {
    Pool pool;
    bool possible, certain, lossy, crowded;
    unsigned kind, unplain;
    size_t held_bytes, cell_bytes;  // in MAP, and of its whole maps
} Candidate;

// In falling order of weight; less is better.
enum { MAP_SHORTFALL, TILE_SHORTFALL, UNPLAIN, LOSS, WRONG_CELLS, BYTES, SCORES };

typedef struct {
    const Fitting *fitting;
    Candidate candidates[SUBSETS][FIT_SIZES][CELL_KINDS];
    Candidate *trying[GPU_LAYER_COUNT], *chosen[GPU_LAYER_COUNT];
    Plan best;
    uint64_t best_score[SCORES];
} Planner;

typedef struct {
    size_t tiles, frames;
    unsigned most_colours, colours;  // in a tile, and in all, counted no further than matters
} Census;

static Census take_census(const Fitting *fitting, const Pool *pool) {
    g_autoptr(GPtrArray) tiles = pool_tiles(fitting, pool);
    g_autoptr(GHashTable) colours = tiles_colours(tiles, GPU_COLOUR_COUNT);
    Census census = {.tiles = tiles->len};
    for (unsigned i = 0; i < tiles->len; i++) {
        const CutTile *tile = g_ptr_array_index(tiles, i);
        census.frames += tile->frame_count + (tile->frame_count > 1);
        census.most_colours = MAX(census.most_colours, tile->colour_count);
    }
    census.colours = g_hash_table_size(colours);
    if (fitting->indexed)
        census.most_colours = census.colours =
            fitting->index_count - !fitting->sandwiches[0].opaque;
    return census;
}

static Candidate candidate_of(const Fitting *fitting, Pool pool, const Census *census,
                              unsigned kind) {
    Candidate candidate = {.kind = kind, .possible = census->tiles <= CELL_TILES[kind]};
    bool opaque = false;
    for (unsigned i = 0; i < fitting->sandwich_count; i++) {
        if (!(pool.sandwiches >> i & 1))
            continue;
        const Cut *cut = &fitting->cuts[i][pool.size];
        opaque |= fitting->sandwiches[i].opaque;
        candidate.possible &= cut->whole && (kind || !cut->turned);
        if (!candidate.possible)
            return candidate;
        unsigned size = 8U << pool.size;
        unsigned columns = cut->columns * cut->span_x, rows = cut->rows * cut->span_y;
        size_t held =
            fitting->sandwiches[i].whole
                ? (size_t)columns * rows
                : (size_t)fitted_cells_held(columns, size, fitting->room->screen_width,
                                            cut->repeat_x) *
                      fitted_cells_held(rows, size, fitting->room->screen_height, cut->repeat_y);
        candidate.held_bytes += ((held << kind) + 3) / 4 * 4;
        candidate.cell_bytes += (size_t)columns * rows << kind;
        candidate.unplain += !cut->plain;
    }
    candidate.possible &= !opaque || pool.sandwiches == 1;

    pool.pixels = census->frames * 64 << 2 * pool.size;
    pool.sub_palettes = fitting->indexed ? 1 : CELL_SUB_PALETTES[kind];
    unsigned colours;
    for (pool.bpp = 1;; pool.bpp *= 2) {
        colours = (1U << pool.bpp) - !opaque;
        candidate.lossy = census->most_colours > colours ||
                          census->colours > MIN(colours * pool.sub_palettes, GPU_COLOUR_COUNT - 1);
        if (!candidate.lossy || pool.bpp == 8)
            break;
    }
    // Sub-palettes cannot help a pool of too few tiles to share them out.
    candidate.crowded = census->tiles < CELL_SUB_PALETTES[1];
    candidate.certain = candidate.lossy || census->colours <= colours;
    candidate.pool = pool;
    return candidate;
}

static size_t pool_bytes(const Pool *pool) {
    return pool->pixels * pool->bpp / 8;
}

// Lowers the smallest pool that makes the plan fit, or else the largest.
static bool lower_a_pool(Plan *plan, size_t room) {
    Pool *choice = NULL;
    size_t excess = plan->tile_bytes - room;
    for (Pool *pool = plan->pools; pool < plan->pools + plan->pool_count; pool++) {
        if (pool->bpp <= FIT_MIN_LOWERED_BPP)
            continue;
        size_t saved = pool_bytes(pool) / 2, so_far = choice ? pool_bytes(choice) / 2 : 0;
        if (so_far < excess ? saved > so_far : saved >= excess && saved < so_far)
            choice = pool;
    }
    if (!choice)
        return false;
    choice->bpp /= 2;
    choice->lowered = true;
    plan->tile_bytes -= pool_bytes(choice);
    return true;
}

static void judge(Planner *planner, unsigned pool_count) {
    const FitRoom *room = planner->fitting->room;
    Plan plan = {.pool_count = pool_count};
    for (unsigned i = 0; i < pool_count; i++) {
        plan.pools[i] = planner->trying[i]->pool;
        plan.tile_bytes += pool_bytes(&plan.pools[i]);
        plan.map_bytes += planner->trying[i]->held_bytes;
    }
    while (plan.tile_bytes > room->tile_bytes && !planner->fitting->indexed)
        if (!lower_a_pool(&plan, room->tile_bytes))
            break;

    uint64_t score[SCORES] = {[BYTES] = plan.tile_bytes};
    score[MAP_SHORTFALL] = plan.map_bytes - MIN(plan.map_bytes, room->map_bytes);
    score[TILE_SHORTFALL] = plan.tile_bytes - MIN(plan.tile_bytes, room->tile_bytes);
    for (unsigned i = 0; i < pool_count; i++) {
        const Candidate *candidate = planner->trying[i];
        const Pool *pool = &plan.pools[i];
        // Small tiles and many sub-palettes lose least.
        unsigned loss = pool->lowered      ? 4 * (1 + pool->size) << (2 - candidate->kind)
                        : candidate->lossy ? 1U + (!candidate->kind || candidate->crowded)
                                           : 0;
        for (unsigned sandwiches = pool->sandwiches; sandwiches; sandwiches >>= 1)
            score[LOSS] += loss * (sandwiches & 1);
        score[UNPLAIN] += candidate->unplain;
        // The sub-palettes of wide cells would leave few entries for other art, and narrow cells
        // must not cost bits a pixel.
        score[WRONG_CELLS] += candidate->kind == 2 && pool->bpp < 8;
        score[WRONG_CELLS] += candidate->kind == 0 && candidate[1].pool.bpp < pool->bpp;
        score[BYTES] +=
            candidate->held_bytes + candidate->cell_bytes / MAP_COMPRESSION + POOL_BYTES;
    }
    unsigned rank = 0;
    while (rank < SCORES - 1 && score[rank] == planner->best_score[rank])
        rank++;
    if (planner->best.pool_count && score[rank] >= planner->best_score[rank])
        return;
    planner->best = plan;
    memcpy(planner->best_score, score, sizeof score);
    memcpy(planner->chosen, planner->trying, sizeof planner->chosen);
}

// Puts the first of the sandwiches that are left in a pool with each choice of the others.
static void search(Planner *planner, unsigned left, unsigned pool_count) {
    if (!left)
        judge(planner, pool_count);
    for (unsigned subset = left; subset; subset = (subset - 1) & left) {
        for (unsigned i = 0; i < FIT_SIZES * CELL_KINDS && subset & left & -left; i++) {
            planner->trying[pool_count] =
                &planner->candidates[subset][i / CELL_KINDS][i % CELL_KINDS];
            if (planner->trying[pool_count]->possible)
                search(planner, left & ~subset, pool_count + 1);
        }
    }
}

// Finds what sub-palettes really achieve for the best plan. Returns whether that was news.
static bool try_chosen(Planner *planner, const Palette *palette) {
    bool news = false;
    for (unsigned i = 0; i < planner->best.pool_count; i++) {
        Candidate *candidate = planner->chosen[i];
        if (candidate->certain || palette_free_entries(palette) <= palette->held_back)
            continue;
        Palette scratch = *palette;
        ColourGroup group = pool_colours(planner->fitting, &candidate->pool);
        group.max_bpp = 8;
        if (colours_fit(&scratch, &group, 1)) {
            candidate->lossy = isfinite(group.psnr);
            news |= candidate->lossy || group.bpp != candidate->pool.bpp;
            candidate->pool.bpp = group.bpp;
        }
        candidate->certain = true;
        pool_colours_free(&group);
    }
    return news;
}

bool fit_plan(Plan *plan, const Fitting *fitting, const Palette *palette) {
    g_autofree Planner *planner = g_new0(Planner, 1);
    planner->fitting = fitting;
    unsigned all = (1U << fitting->sandwich_count) - 1;
    for (unsigned subset = 1; subset <= all; subset++) {
        for (unsigned size = 0; size < FIT_SIZES; size++) {
            Pool pool = {.sandwiches = subset, .size = size};
            Census census = take_census(fitting, &pool);
            for (unsigned kind = 0; kind < CELL_KINDS; kind++)
                planner->candidates[subset][size][kind] =
                    candidate_of(fitting, pool, &census, kind);
        }
    }
    for (unsigned trial = 0; trial <= MAX_TRIALS; trial++) {
        planner->best.pool_count = 0;
        search(planner, all, 0);
        if (trial == MAX_TRIALS || !try_chosen(planner, palette))
            break;
    }
    *plan = planner->best;
    return !all || (plan->pool_count && !planner->best_score[MAP_SHORTFALL] &&
                    !planner->best_score[TILE_SHORTFALL]);
}
