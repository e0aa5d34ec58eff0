/* The words that the general search or the search with swaps found, as numbers. */
#ifndef FINDS_H
#define FINDS_H

#include "arrays.h"

typedef struct {
    uint32_t node, length, points;
    /* Its path is the `path_length` items of `cells` before `path_end`. There is room for `length`
     * items, but a path is shorter if it has a tile such as Qu. */
    uint32_t path_end, path_length;
} Find;

/* It starts zeroed, and its owner calls finds_free. */
typedef struct {
    Find *words;
    uint32_t *cells; /* of the padded grid */
    size_t word_count, word_room, cell_count, cell_room;
    uint32_t letters; /* a mask that includes all the letters of the words */
} Finds;

/* Adds a word with no points and no path yet. Returns NULL if there is no memory. */
static inline Find *add_find(Finds *finds, uint32_t node, uint32_t length) {
    Find *words = with_room(finds->words, &finds->word_room, finds->word_count + 1, sizeof *words);
    if (!words) return NULL;
    finds->words = words;
    uint32_t *cells =
        with_room(finds->cells, &finds->cell_room, finds->cell_count + length, sizeof *cells);
    if (!cells) return NULL;
    finds->cells = cells;

    Find *find = &words[finds->word_count++];
    finds->cell_count += length;
    *find = (Find){.node = node, .length = length, .path_end = (uint32_t)finds->cell_count};
    return find;
}

/* Sorts the words as a Solution has them: by falling points, then falling length, then by node.
 * Returns false if there is no memory. */
bool sort_finds(Finds *finds);

void finds_free(Finds *finds);

#endif
