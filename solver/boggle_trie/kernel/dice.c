#include "dice.h"

#include <string.h>

/* The step of the random number generator SplitMix64. */
#define GAMMA UINT64_C(0x9E3779B97F4A7C15)

/* The output function of SplitMix64. */
static uint64_t mix(uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * UINT64_C(0xBF58476D1CE4E5B9);
    bits = (bits ^ (bits >> 27)) * UINT64_C(0x94D049BB133111EB);
    return bits ^ (bits >> 31);
}

/* Turns 32 random bits into a number below `bound`. */
static uint32_t scaled(uint32_t bits, uint32_t bound) {
    return (uint32_t)(((uint64_t)bits * bound) >> 32);
}

/* Returns the index of a face, chosen by weight. */
static uint32_t letter_face(const DiceRoller *roller, uint64_t bits) {
    uint32_t ticket = scaled((uint32_t)bits, roller->ends[roller->end_count - 1]), face = 0;
    /* A binary search. It multiplies by the comparison, because a branch on a random number would
     * be mispredicted half of the time. */
    for (uint32_t left = roller->end_count; left > 1; left -= left / 2)
        face += (roller->ends[face + left / 2 - 1] <= ticket) * (left / 2);
    return face;
}

/* Picks an unused die for a cell, and returns the index of one of its faces. This is one step of a
 * Fisher-Yates shuffle: the dice not yet used are in `order` from `cell` on. */
static uint32_t die_face(const DiceRoller *roller, uint64_t bits, uint32_t *order, uint32_t cell) {
    uint32_t pick = cell + scaled((uint32_t)(bits >> 32), roller->end_count - cell);
    uint32_t die = order[pick];
    order[pick] = order[cell];
    uint32_t start = die ? roller->ends[die - 1] : 0;
    return start + scaled((uint32_t)bits, roller->ends[die] - start);
}

char *dice_roll(const DiceRoller *roller, uint64_t key, uint64_t number, uint32_t *order,
                char *out) {
    uint64_t state = mix(key + number * GAMMA);
    if (!roller->weighted)
        for (uint32_t die = 0; die < roller->end_count; die++) order[die] = die;
    for (uint32_t row = 0, cell = 0; row < roller->rows; row++) {
        for (uint32_t column = 0; column < roller->columns; column++, cell++) {
            state += GAMMA;
            uint64_t bits = mix(state);
            Face face = roller->faces[roller->weighted ? letter_face(roller, bits)
                                                       : die_face(roller, bits, order, cell)];
            if (face.length == 1) *out = *face.text;
            else memcpy(out, face.text, face.length);
            out += face.length;
        }
        /* Slashes separate rows. A single row ends with one, or it could be read as a square. */
        if (row + 1 < roller->rows || roller->rows == 1) *out++ = '/';
    }
    *out++ = '\n';
    return out;
}
