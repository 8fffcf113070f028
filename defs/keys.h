// KEY_A and the other keys' numbers, and the bytes of scan code set 2 that are not keys.
#ifndef DEFS_KEYS_H
#define DEFS_KEYS_H

enum key {
#define KEY(name, number, plain, shifted) KEY_##name = (number),
#include "defs/keys.def"
#undef KEY
};

enum {
    KEY_EXTENDED = 0x80,  // in the number of a key whose code follows SCAN_EXTENDED
    SCAN_LAST_CODE = 0x84,
    SCAN_STARTED = 0xaa,
    SCAN_EXTENDED = 0xe0,
    SCAN_PAUSE = 0xe1,
    SCAN_RELEASE = 0xf0,
    SCAN_OVERRUN = 0xff,
};

#endif
