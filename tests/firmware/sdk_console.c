// Prints what it is typed. Button A chooses 320x240, and B prints numbered lines flat out instead.
#include "kakel.h"

int main(void) {
    uint8_t buttons = buttons_read(1).held;
    if (buttons & SYS_BUTTON_A)
        gpu_mode_set(GPU_MODE_320X240);
    console_open(0xffffff);
    if (buttons & SYS_BUTTON_B)
        for (int line = 0;; line++)
            printf("%d\n", line);
    for (;;) {
        int character = getchar();
        if (character == '\1')
            console_move(1000, -1000);
        else
            putchar(character);
    }
}
