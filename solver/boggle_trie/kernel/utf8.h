/* Reading text that is known to be valid UTF-8. */
#ifndef UTF8_H
#define UTF8_H

#include <stdbool.h>
#include <stdint.h>

/* A character's first byte tells how many bytes it has. */
enum {
    ASCII = 0x80,              /* a byte below this is a whole character */
    FIRST_OF_THREE = 0xE0,     /* from here on it starts three bytes, and not two */
    FIRST_OF_FOUR = 0xF0,      /* and from here on, four */
    CHARACTER_COUNT = 0x110000 /* in all of Unicode */
};

/* Whether a byte is inside a character, and not its first. */
static inline bool is_continuation(uint8_t byte) { return (byte & 0xC0) == 0x80; }

/* Reads one character and moves past it. */
static inline uint32_t next_character(const uint8_t **text) {
    uint32_t character = *(*text)++;
    if (character < ASCII) return character;
    int more = 1 + (character >= FIRST_OF_THREE) + (character >= FIRST_OF_FOUR);
    character &= 0x3Fu >> more; /* without the bits that give the length */
    for (; more; more--) character = character << 6 | (*(*text)++ & 0x3Fu);
    return character;
}

#endif
