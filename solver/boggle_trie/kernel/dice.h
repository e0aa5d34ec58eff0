/* Rolls boards as text. generate/dice.py is the specification, and gives the same boards. */
#ifndef BOGGLE_DICE_H
#define BOGGLE_DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *text; /* as a board's line writes it, in UTF-8 */
    size_t length;
} Face;

/* `ends` rises strictly from above 0, and `rows * columns` fits in 32 bits.
 * With dice, there is one end a cell, and die i has the faces from ends[i - 1] up to ends[i].
 * With weighted letters, there is one end a face, and face i has the weight ends[i] - ends[i - 1].
 */
typedef struct {
    const Face *faces;
    const uint32_t *ends;
    uint32_t end_count, rows, columns;
    bool weighted;
} Roller;

/* Writes board `number` of `key` and a newline, and returns where they end. `order` is room for
 * `end_count` items. */
char *dice_roll(const Roller *roller, uint64_t key, uint64_t number, uint32_t *order, char *out);

#endif
