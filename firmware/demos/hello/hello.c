// The shortest example: text on the screen, and on the UART too.
#include "kakel.h"

int main(void) {
    gpu_colour_set(0, 0x000055);
    console_open(0xffffff);

    printf("\n Hello from Kakel!\n");
    printf("\n This is 80x60 text at %dx%d, in this font:", gpu_width(), gpu_height());
    for (int character = ' '; character <= '~'; character++)
        printf(character % 32 == 0 ? "\n\n %c" : " %c", character);
    printf("\n");

    for (;;)
        gpu_wait_frame();
}
