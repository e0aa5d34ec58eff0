/* The general search: the python engine's walk, for any board and any tiles, with paths. */
#ifndef SEARCH_H
#define SEARCH_H

#include <stdlib.h>

#include "cell_counts.h"
#include "trie.h"

enum {
    FIRST_STAND_IN = 0xF0000
}; /* in a grid, the character FIRST_STAND_IN + n stands for special tile n */
#define MAX_POINTS (UINT64_C(1) << 62)

typedef struct {
    uint32_t *characters;
    uint32_t length;
    uint32_t value;
} Option;

typedef struct {
    Option *options; /* none for a hole or a wildcard */
    uint32_t option_count, letter_bonus, word_bonus;
    bool wildcard, only_first, only_last;
} Tile;

typedef struct {
    uint32_t *cells; /* characters, row by row */
    Tile *tiles;
    uint32_t rows, columns, tile_count;
    bool diagonal, wrap, straight;
} Grid;

typedef struct {
    const uint64_t *length_points; /* up to the longest word; NULL if points are not wanted */
    const uint64_t *letter_values; /* by letter number; NULL if the game has none */
    uint32_t min_length;
    bool path_matters;
    int32_t through; /* a cell that every path must include, or -1 */
} Scoring;

typedef struct {
    int64_t steps; /* after which the search is STALLED */
    bool (*go_on)(
        void *caller); /* asked some tens of times a second; false makes the search STOPPED */
    void *caller;
} Budget;

/* Counts a step in `taken`, the steps since the last poll. Returns DONE if the search may go on. */
static inline Outcome take_step(Budget *budget, int64_t *taken) {
    if (++*taken < STEPS_BETWEEN_POLLS && *taken <= budget->steps) return DONE;
    budget->steps -= *taken;
    *taken = 0;
    return budget->steps < 0 ? STALLED : budget->go_on(budget->caller) ? DONE : STOPPED;
}

typedef struct {
    uint64_t points;
    size_t route; /* where its cells start in `cells` */
    uint32_t route_length, line;
} Find;

/* Where the path matters, a word comes again each time that a better path is found. */
typedef struct {
    Find *words;
    uint32_t *cells;
    size_t word_count, word_room, cell_count, cell_room;
    Coverage *coverage; /* if there is one, every path goes there, and no word is listed */
} Finds;

static inline void *with_room(void *items, size_t *room, size_t wanted, size_t item_size) {
    if (wanted <= *room) return items;
    if (wanted > SIZE_MAX / 4 / item_size) return NULL;
    *room = 2 * wanted + 64;
    return realloc(items, *room * item_size);
}

/* Adds a word. Returns where the cells of its route go, or NULL if there is no memory. */
static inline uint32_t *new_find(Finds *finds, uint64_t points, uint32_t route_length,
                                 uint32_t line) {
    Find *words = with_room(finds->words, &finds->word_room, finds->word_count + 1, sizeof *words);
    if (!words) return NULL;
    finds->words = words;
    uint32_t *cells =
        with_room(finds->cells, &finds->cell_room, finds->cell_count + route_length, sizeof *cells);
    if (!cells) return NULL;
    finds->cells = cells;
    words[finds->word_count++] = (Find){points, finds->cell_count, route_length, line};
    finds->cell_count += route_length;
    return cells + finds->cell_count - route_length;
}

/* `finds` starts zeroed; the caller frees its two arrays, whatever the outcome. */
Outcome search(const Trie *trie, const Grid *grid, const Scoring *scoring, Budget budget,
               Finds *finds);

#endif
