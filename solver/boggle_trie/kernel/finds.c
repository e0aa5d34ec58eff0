#include "finds.h"

typedef enum { BY_NODE, BY_LENGTH, BY_POINTS, SORT_KEYS } SortKey;

/* Inverting a number makes the largest come first. */
static inline uint64_t sort_value(const Find *find, SortKey key) {
    if (key == BY_NODE) return find->node;
    return key == BY_LENGTH ? ~find->length : ~find->points;
}

bool sort_finds(Finds *finds) {
    const size_t count = finds->word_count;
    if (count < 2) return true;
    uint64_t *order = malloc(2 * count * sizeof *order); /* each is a key << 32 | a word's index */
    Find *sorted = order ? malloc(count * sizeof *sorted) : NULL;
    if (!sorted) {
        free(order);
        return false;
    }
    for (size_t i = 0; i < count; i++) order[i] = i;
    for (SortKey key = BY_NODE; key < SORT_KEYS; key++) { /* stable, so the last matters most */
        for (size_t i = 0; i < count; i++) {
            const uint32_t index = (uint32_t)order[i];
            order[i] = sort_value(&finds->words[index], key) << 32 | index;
        }
        radix_sort(order, order + count, count, HIGH_HALF);
    }
    for (size_t i = 0; i < count; i++) sorted[i] = finds->words[(uint32_t)order[i]];
    free(order);
    free(finds->words);
    finds->words = sorted;
    finds->word_room = count;
    return true;
}

void finds_free(Finds *finds) {
    free(finds->words);
    free(finds->cells);
}
