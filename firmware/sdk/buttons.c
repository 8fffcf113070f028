#include "firmware/sdk/buttons.h"

#include "firmware/sdk/hardware.h"

struct buttons buttons_read(int player) {
    static uint8_t last_held[2];
    static uint16_t taps;  // a read clears both players', so the other's wait here
    if (player != 1 && player != 2)
        return (struct buttons){0};
    unsigned shift = player == 1 ? SYS_BUTTONS_PLAYER_1_SHIFT : SYS_BUTTONS_PLAYER_2_SHIFT;
    // In this order, a key that goes down between the two reads is pressed only once.
    uint8_t held = sys_read(SYS_BUTTONS) >> shift;
    taps |= sys_read(SYS_TAPS);
    uint8_t tapped = taps >> shift;
    taps ^= tapped << shift;

    held |= tapped;
    uint8_t changed = held ^ last_held[player - 1];
    last_held[player - 1] = held;
    return (struct buttons){
        .held = held, .pressed = tapped | (changed & held), .released = changed & ~held};
}
