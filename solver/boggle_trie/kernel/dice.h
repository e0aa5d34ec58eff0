/* Rolls boards as text. generate/dice.py is the specification, and gives the same boards. */
#ifndef DICE_H
#define DICE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

typedef struct {
    const char *text; /* as a board's line writes it, in UTF-8 */
    size_t length;
} Face;

/* It rolls either dice or weighted letters. `ends` is a running total in both cases:
 *
 * - With dice, there is one end for each cell. Die i has the faces from ends[i - 1] up to ends[i].
 * - With letters, there is one end for each face. Face i has the weight ends[i] - ends[i - 1].
 *
 * The ends are above 0 and rise strictly, and `rows * columns` fits in 32 bits.
 */
typedef struct {
    const Face *faces;
    const uint32_t *ends;
    uint32_t end_count, rows, columns;
    bool weighted; /* letters, and not dice */
} DiceRoller;

/* Writes one board and a newline, and returns where they end. The same `key` and `number` always
 * give the same board. `order` is working memory for `end_count` items. */
char *dice_roll(const DiceRoller *roller, uint64_t key, uint64_t number, uint32_t *order,
                char *out);

#endif
