#include "cell_counts.h"

#include <stdlib.h>

static Patch *patch_of(const Coverage *c, uint32_t word, uint32_t block) {
    uint64_t hash = ((uint64_t)block << 32 | word) * UINT64_C(0x9E3779B97F4A7C15);
    for (size_t i = (size_t)(hash >> 32 ^ hash);; i++) {
        Patch *patch = c->patches + (i & (c->room - 1));
        if (!patch->cells || (patch->word == word && patch->block == block)) return patch;
    }
}

static bool is_open(const Coverage *c, const Patch *patch) {
    return patch->cells &&
           (patch->block * 64 < c->closed_from || patch->block * 64 + 64 > c->closed_to);
}

/* Moves the patches that are still open to a table that is at most a quarter full. */
static bool make_room(Coverage *c) {
    Coverage next = *c;
    next.used = 0;
    for (size_t i = 0; i < c->room; i++) next.used += is_open(c, c->patches + i);
    for (next.room = 1024; next.room < 4 * next.used;) next.room *= 2;
    if (!(next.patches = calloc(next.room, sizeof(Patch)))) return false;
    for (size_t i = 0; i < c->room; i++)
        if (is_open(c, c->patches + i))
            *patch_of(&next, c->patches[i].word, c->patches[i].block) = c->patches[i];
    free(c->patches);
    *c = next;
    return true;
}

bool cover(Coverage *c, uint32_t word, uint32_t cell) {
    if (2 * c->used >= c->room && !make_room(c)) return false;
    Patch *patch = patch_of(c, word, cell / 64);
    c->used += !patch->cells;
    c->counts[cell] += !(patch->cells & only_bit(cell % 64));
    *patch = (Patch){word, cell / 64, patch->cells | only_bit(cell % 64)};
    return true;
}
