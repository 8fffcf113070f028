#include "game.h"

enum { LINES_A_LEVEL = 5, LOCK_TICKS = 45, SOFT_DROP_TICKS = 3 };
enum { SLIDE_DELAY_FRAMES = 10, SLIDE_FRAMES = 3 };

static const struct {
    uint8_t box, cells[PIECE_CELLS];  // each cell is 0xYX
} SHAPES[KINDS] = {
    {4, {0x10, 0x11, 0x12, 0x13}}, {2, {0x00, 0x01, 0x10, 0x11}}, {3, {0x01, 0x10, 0x11, 0x12}},
    {3, {0x01, 0x02, 0x10, 0x11}}, {3, {0x00, 0x01, 0x11, 0x12}}, {3, {0x00, 0x10, 0x11, 0x12}},
    {3, {0x02, 0x10, 0x11, 0x12}},
};

struct game game;

struct cell piece_cell(const struct piece *piece, int index) {
    int packed = SHAPES[piece->kind - 1].cells[index], last = SHAPES[piece->kind - 1].box - 1;
    struct cell cell = {packed & 15, packed >> 4};
    for (int turn = piece->turns & 3; turn; turn--)
        cell = (struct cell){last - cell.y, cell.x};
    return (struct cell){piece->x + cell.x, piece->y + cell.y};
}

static bool is_free(int x, int y) {
    return x >= 0 && x < COLUMNS && y < ROWS && (y < 0 || !game.kinds[y][x]);
}

bool piece_fits(const struct piece *piece) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct cell cell = piece_cell(piece, i);
        if (!is_free(cell.x, cell.y))
            return false;
    }
    return true;
}

struct piece piece_dropped(struct piece piece) {
    int fall = ROWS;
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct cell cell = piece_cell(&piece, i);
        int room = 0;
        while (room < fall && is_free(cell.x, cell.y + room + 1))
            room++;
        fall = room;
    }
    piece.y += fall;
    return piece;
}

// Kinds come from a bag of all seven, so that none stays away for long.
static int take_next(void) {
    if (!game.bag)
        game.bag = (1 << KINDS) - 1;
    int drawn, kind = game.next[0];
    do
        drawn = random_under(KINDS);
    while (!(game.bag >> drawn & 1));
    game.bag ^= 1 << drawn;
    for (int i = 1; i < PREVIEWS; i++)
        game.next[i - 1] = game.next[i];
    game.next[PREVIEWS - 1] = drawn + 1;
    return kind;
}

static void enter(int kind) {
    game.piece = (struct piece){kind, .x = (COLUMNS - SHAPES[kind - 1].box) / 2};
    game.topped_out |= !piece_fits(&game.piece);
    game.fall_ticks = 0;
    game.pieces++;
}

void game_start(int level) {
    game = (struct game){.level = level};
    for (int i = 0; i < PREVIEWS; i++)
        take_next();
    enter(take_next());
}

static bool move(int dx, int dy, int turns) {
    struct piece moved = {game.piece.kind, game.piece.x + dx, game.piece.y + dy,
                          (game.piece.turns + turns) & 3};
    if (!piece_fits(&moved))
        return false;
    game.piece = moved;
    return true;
}

// A piece with no room to turn is nudged aside, or up.
static void turn(int turns) {
    static const int8_t NUDGES[][2] = {{0, 0}, {-1, 0}, {1, 0}, {0, -1}, {-2, 0}, {2, 0}};
    for (size_t i = 0; i < sizeof NUDGES / sizeof NUDGES[0]; i++)
        if (move(NUDGES[i][0], NUDGES[i][1], turns))
            return;
}

static void slide(struct buttons buttons) {
    int way = buttons_x(buttons.held);
    bool fresh = buttons.pressed & (SYS_BUTTON_LEFT | SYS_BUTTON_RIGHT);
    game.slide_frames = fresh || !way ? 0 : game.slide_frames + 1;
    if (fresh || (game.slide_frames >= SLIDE_DELAY_FRAMES && game.slide_frames % SLIDE_FRAMES == 0))
        move(way, 0, 0);
}

static void lock(void) {
    for (int i = 0; i < PIECE_CELLS; i++) {
        struct cell cell = piece_cell(&game.piece, i);
        if (cell.y < 0) {
            game.topped_out = true;
            continue;
        }
        game.kinds[cell.y][cell.x] = game.piece.kind;
        game.filled[cell.y] |= 1 << cell.x;
        if (game.filled[cell.y] == FULL_ROW)
            game.clear_frames = CLEAR_FRAMES;
    }
    game.has_swapped = false;
    game.piece.kind = 0;
}

static void remove_full_rows(void) {
    static const uint16_t POINTS[] = {0, 100, 300, 500, 800};
    int count = 0;
    for (int y = ROWS - 1; y + count >= 0; y--) {
        if (y >= 0 && game.filled[y] == FULL_ROW) {
            count++;
            continue;
        }
        game.filled[y + count] = y < 0 ? 0 : game.filled[y];
        for (int x = 0; x < COLUMNS; x++)
            game.kinds[y + count][x] = y < 0 ? 0 : game.kinds[y][x];
    }
    game.score += POINTS[count] * game.level;
    game.level += (game.lines % LINES_A_LEVEL + count) / LINES_A_LEVEL;
    game.lines += count;
}

static void fall(bool hurried) {
    int period = hurried ? SOFT_DROP_TICKS : 240 / (2 + game.level * (game.level + 3) / 3) + 1;
    if (game.fall_ticks >= period && move(0, 1, 0)) {
        game.fall_ticks = 0;
        game.score += hurried;
    } else if (game.fall_ticks >= period && game.fall_ticks >= LOCK_TICKS) {
        lock();
    }
}

static void swap_with_held(void) {
    int kind = game.held_kind ? game.held_kind : take_next();
    game.held_kind = game.piece.kind;
    game.has_swapped = true;
    enter(kind);
}

void game_step(struct buttons buttons, int ticks) {
    game.ticks += ticks;
    game.fall_ticks += ticks;
    if (game.clear_frames) {
        if (--game.clear_frames == 0)
            remove_full_rows();
    } else if (!game.piece.kind) {
        enter(take_next());
    } else if (buttons.pressed & SYS_BUTTON_SELECT && !game.has_swapped) {
        swap_with_held();
    } else if (buttons.pressed & SYS_BUTTON_A) {
        struct piece landed = piece_dropped(game.piece);
        game.score += 2 * (landed.y - game.piece.y);
        game.piece = landed;
        lock();
    } else {
        if (buttons.pressed & (SYS_BUTTON_UP | SYS_BUTTON_B))
            turn(buttons.pressed & SYS_BUTTON_UP ? 1 : -1);
        slide(buttons);
        fall(buttons.held & SYS_BUTTON_DOWN);
    }
}
