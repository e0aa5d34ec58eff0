#include "cell_counts.h"

#include <stdlib.h>

enum { SMALLEST_TABLE = 1024 };

/* Returns the entry of a word and a block, or the unused entry where it belongs. */
static WordCells *entry_of(const CellCounter *c, uint32_t word, uint32_t block) {
    /* Fibonacci hashing: the factor is 2^64 divided by the golden ratio. */
    uint64_t hash = ((uint64_t)block << 32 | word) * UINT64_C(0x9E3779B97F4A7C15);
    for (size_t i = (size_t)(hash >> 32 ^ hash);; i++) {
        WordCells *entry = c->table + (i & (c->room - 1));
        if (!entry->cells || (entry->word == word && entry->block == block)) return entry;
    }
}

/* Whether an entry is in use, and its block has a cell that is not closed. */
static bool is_needed(const CellCounter *c, const WordCells *entry) {
    const uint32_t first_cell = entry->block * BLOCK_CELLS;
    return entry->cells && (first_cell < c->closed_from || first_cell + BLOCK_CELLS > c->closed_to);
}

/* Moves the entries that are still needed to a table that is at most a quarter full. Returns false
 * if there is no memory. */
static bool make_room(CellCounter *c) {
    CellCounter next = *c;
    next.used = 0;
    for (size_t i = 0; i < c->room; i++) next.used += is_needed(c, c->table + i);
    next.room = SMALLEST_TABLE;
    while (next.room < 4 * next.used) next.room *= 2;
    next.table = calloc(next.room, sizeof(WordCells));
    if (!next.table) return false;
    for (size_t i = 0; i < c->room; i++)
        if (is_needed(c, c->table + i))
            *entry_of(&next, c->table[i].word, c->table[i].block) = c->table[i];
    free(c->table);
    *c = next;
    return true;
}

bool count_word_in_cell(CellCounter *c, uint32_t word, uint32_t cell) {
    if (2 * c->used >= c->room && !make_room(c)) return false;
    const uint32_t block = cell / BLOCK_CELLS;
    WordCells *entry = entry_of(c, word, block);
    const uint64_t bit = only_bit(cell % BLOCK_CELLS);
    c->used += !entry->cells; /* arithmetic, because a branch here would be mispredicted */
    c->counts[cell] += !(entry->cells & bit);
    *entry = (WordCells){word, block, entry->cells | bit};
    return true;
}
