// The pilot tries every place for a piece, a few in each frame, and then taps its way to the best.
#include <limits.h>

#include "game.h"

enum { PLACES = COLUMNS + 2, TRIES = 4 * PLACES, TRIES_A_FRAME = 6, TAP_FRAMES = 4 };

static int count_bits(unsigned bits) {
    int count = 0;
    for (; bits; bits &= bits - 1)
        count++;
    return count;
}

// A good place is low, and leaves a well with no holes and a short outline.
static int cost_of(const struct piece *piece) {
    uint16_t added[ROWS] = {0};
    int cost = 0;
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct cell cell = piece_cell(piece, i);
        added[cell.y] |= 1 << cell.x;
        cost -= cell.y;
    }
    unsigned above = 0, covered = 0;
    for (int y = 0; y < ROWS; y++) {
        unsigned row = game.filled[y] | added[y], walled = (row | 1 << COLUMNS) << 1 | 1;
        if (row == FULL_ROW)
            continue;
        cost += 3 * count_bits(walled ^ walled >> 1) - 9;
        cost += 8 * count_bits(row ^ above) + 12 * count_bits(covered & ~row);
        above = row;
        covered |= row;
    }
    return cost + 8 * count_bits(above ^ FULL_ROW);
}

uint8_t pilot_buttons(void) {
    static struct piece best;
    static int best_cost, tries, planned, frames;
    if (!game.piece.kind)
        return 0;
    if (planned != game.pieces) {
        planned = game.pieces;
        best_cost = INT_MAX;
        tries = frames = 0;
    }
    for (int i = 0; i < TRIES_A_FRAME && tries < TRIES; i++, tries++) {
        struct piece piece = {game.piece.kind, .x = tries % PLACES - 2, .turns = tries / PLACES};
        if (!piece_fits(&piece))
            continue;
        piece = piece_dropped(piece);
        int cost = cost_of(&piece);
        if (cost < best_cost) {
            best_cost = cost;
            best = piece;
        }
    }
    if (tries < TRIES || ++frames % TAP_FRAMES)
        return 0;
    if (game.piece.turns != best.turns)
        return best.turns == 3 ? SYS_BUTTON_B : SYS_BUTTON_UP;
    if (game.piece.x != best.x)
        return game.piece.x < best.x ? SYS_BUTTON_RIGHT : SYS_BUTTON_LEFT;
    return SYS_BUTTON_A;
}
