#include "word_paths.h"

#define ALL_CELLS UINT64_MAX

/* Continues a path that has spelled `at` letters on `depth` cells, which are `used`. Its next cell
 * must be in `reach`.
 *
 * `s->slots[i]` are the cells that can spell letter i. `leads[i]` are those of them from which a
 * path can still get to `goal`. Until the path has a cell of `goal`, only the leads are tried.
 *
 * Returns true if the search is to stop: a whole path has ended it, or the steps have run out. */
static bool extend(PathSearch *s, uint32_t at, uint32_t depth, uint64_t reach, uint64_t used,
                   uint64_t goal, const uint64_t *leads) {
    if (at == s->length) {
        s->path.length = (uint8_t)depth;
        return !s->on_path || s->on_path(s);
    }
    const uint64_t *slots = used & goal ? s->slots : leads;
    for (uint64_t open = reach & ~used & slots[at]; open; open &= open - 1) {
        const uint32_t cell = lowest_bit(open);
        const uint32_t next = at + 1 + (uint32_t)(s->two_letter_cells >> cell & 1);
        s->path.cells[depth] = (uint8_t)cell;
        if (--s->steps < 0) return true;
        if (extend(s, next, depth + 1, s->neighbours[cell], used | only_bit(cell), goal, leads))
            return true;
    }
    return false;
}

bool search_paths(PathSearch *s) { return extend(s, 0, 0, ALL_CELLS, 0, 0, s->slots); }

/* Returns the neighbours of all the cells of a set. */
static uint64_t neighbours_of_all(const PathSearch *s, uint64_t cells) {
    uint64_t around = 0;
    for (; cells; cells &= cells - 1) around |= s->neighbours[lowest_bit(cells)];
    return around;
}

/* Narrows each slot to its *leads*: the cells that are in `goal`, or from which the later slots can
 * reach it. */
static void find_leads(const PathSearch *s, uint64_t goal, uint64_t *leads) {
    uint64_t next_to_lead = 0;
    for (uint32_t at = s->length; at--;) {
        leads[at] = s->slots[at] & (goal | next_to_lead);
        next_to_lead = neighbours_of_all(s, leads[at]);
    }
}

uint64_t cover_cells(PathSearch *s, uint64_t goal) {
    /* Drop the cells from which the word cannot go on. */
    for (uint32_t at = s->length - 1; at; at--)
        s->slots[at - 1] &= neighbours_of_all(s, s->slots[at]);
    /* Each round looks for a path through a cell that no earlier path has covered. */
    for (uint64_t covered = 0;;) {
        const uint64_t uncovered = goal & ~covered;
        uint64_t leads[MAX_SMALL_CELLS];
        find_leads(s, uncovered, leads);
        const SmallPath last_found = s->path;
        const bool stopped = extend(s, 0, 0, ALL_CELLS, 0, uncovered, leads);
        if (!stopped || s->steps < 0) {
            s->path = last_found;
            return covered;
        }
        for (uint32_t i = 0; i < s->path.length; i++) covered |= goal & only_bit(s->path.cells[i]);
    }
}
