// Private to the SDK: what the console and text panels share.
#ifndef SDK_GLYPH_H
#define SDK_GLYPH_H

enum { GLYPH_SIZE = 8, NO_GLYPH = -1 };

// A character's tile in text_font. Control characters and UTF-8's trailing bytes have none.
static inline int glyph_of(unsigned char character) {
    if (character < ' ' || (character & 0xc0) == 0x80)
        return NO_GLYPH;
    return (character < 0x80 ? character : '?') - ' ';
}

#endif
