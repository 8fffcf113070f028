// Fills nearly all of its profile's memories from the ELF file, for the loader's tests. It says
// whether every word arrived, and then echoes.
#include <stdio.h>

#include "firmware/sdk/hardware.h"
#include "firmware/sdk/profile.h"

// Word n of an array. A quarter of the words would be a knock, if they were sent as they are.
#define PATTERN(n, salt)                                                                           \
    (((((n)*0x9e3779b1 + (salt)) * (((n) / 64 % 4 + 3) / 4)) ^ 0xfefefefe) & 0xffffffff)

#define QUOTE(...) #__VA_ARGS__
#define ASSEMBLE(...) __asm__(QUOTE(__VA_ARGS__))
// NOLINTBEGIN(bugprone-macro-parentheses): the name is also a label
// clang-format off
#define ARRAY(name, place, bytes)                                                                  \
    extern const uint32_t name[(bytes) / 4];                                                       \
    ASSEMBLE(.pushsection place, "a"; .balign 4; name: .set n, 0; .rept (bytes) / 4;               \
             .word PATTERN(n, __LINE__); .set n, n + 1; .endr; .popsection);                       \
    static const uint32_t name##_salt = __LINE__
// clang-format on
// NOLINTEND(bugprone-macro-parentheses)

ARRAY(ram, .rodata.pattern, KAKEL_RAM_BYTES * 5 / 8);
ARRAY(map, .map.pattern, KAKEL_MAP_BYTES);
ARRAY(tile, .tile.pattern, KAKEL_TILE_BYTES);
ARRAY(sprite, .sprite.pattern, KAKEL_SPRITE_BYTES);

static bool holds_pattern(const uint32_t *words, uint32_t bytes, uint32_t salt) {
    for (uint32_t n = 0; n < bytes / 4; n++)
        if (words[n] != PATTERN(n, salt))
            return false;
    return true;
}

#define ARRIVED(name) holds_pattern(name, sizeof(name), name##_salt)

int main(void) {
    puts(ARRIVED(ram) && ARRIVED(map) && ARRIVED(tile) && ARRIVED(sprite) ? "whole" : "damaged");
    for (;;)
        putchar(getchar());
}
