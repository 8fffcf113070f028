// The shortest example: text on the screen, and on the UART too.
#include "firmware/sdk/kakel.h"

int main(void) {
    gpu_colour_set(0, 0x000055);
    console_open(0xffffff);

    printf("Hello from Kakel!\n\n");
    printf("This is %dx%d text at %dx%d, in this font:\n\n", gpu_width() / 8, gpu_height() / 8,
           gpu_width(), gpu_height());
    for (int character = ' '; character <= '~'; character++)
        printf(character % 32 == 31 ? "%c\n" : "%c ", character);
    printf("\n");

    for (;;)
        gpu_wait_frame();
}
