// Looks once a frame, and prints what is typed and what the Home key does.
#include "kakel.h"

int main(void) {
    static struct keyboard keyboard;
    keyboard_read(&keyboard);
    puts("ready");
    for (bool was_held = false;;) {
        gpu_wait_frame();
        keyboard_read(&keyboard);
        fputs(keyboard.typed, stdout);
        if (keyboard_pressed(&keyboard, KEY_HOME))
            fputs("<+home>", stdout);
        if (was_held && !keyboard_held(&keyboard, KEY_HOME))
            fputs("<-home>", stdout);
        was_held = keyboard_held(&keyboard, KEY_HOME);
    }
}
