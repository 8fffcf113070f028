// Text and numbers in a panel, for tests/sdk_console_test.c to read from the screen.
#include "kakel.h"
#include "tests/firmware/sdk_check.h"

const uint32_t colours[] IN_PALETTE = {0x000000, 0xffffff};
static uint8_t cells[4][16] ZEROED_IN_MAP;
static const struct text_panel panel = {cells[0], .columns = 16, .rows = 4};

int main(void) {
    CHECK(text_show(0, &panel, 0, 0, 1));
    CHECK(text_put(&panel, -2, 0, "no%dé") == 3);
    CHECK(text_number(&panel, 3, 0, 42, 5, '0') == 8);
    CHECK(text_number(&panel, 0, 1, 0, 3, ' ') == 3);
    CHECK(text_number(&panel, 4, 1, UINT32_MAX, 2, '0') == 14);
    CHECK(text_number(&panel, 13, 2, 12345, -1, '0') == 18);
    CHECK(text_put(&panel, 0, 4, "below") == 5);
    for (;;)
        gpu_wait_frame();
}
