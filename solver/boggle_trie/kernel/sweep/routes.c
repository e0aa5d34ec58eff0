#include "routes.h"

/* Until the route has met `goal`, its steps keep to `leads`. */
static bool extend(Trace *t, uint32_t at, uint32_t depth, uint64_t reach, uint64_t used,
                   uint64_t goal, const uint64_t *leads) {
    if (at == t->length) {
        t->route.length = (uint8_t)depth;
        return !t->arrive || t->arrive(t);
    }
    for (uint64_t open = reach & ~used & (used & goal ? t->slots : leads)[at]; open;
         open &= open - 1) {
        uint32_t cell = lowest_bit(open), next = at + 1 + (uint32_t)(t->doubled >> cell & 1);
        t->route.cells[depth] = (uint8_t)cell;
        if (--t->steps < 0 ||
            extend(t, next, depth + 1, t->neighbours[cell], used | only_bit(cell), goal, leads))
            return true;
    }
    return false;
}

bool trace_routes(Trace *trace) { return extend(trace, 0, 0, UINT64_MAX, 0, 0, trace->slots); }

static uint64_t touching(const Trace *t, uint64_t cells) {
    uint64_t around = 0;
    for (; cells; cells &= cells - 1) around |= t->neighbours[lowest_bit(cells)];
    return around;
}

uint64_t cover_cells(Trace *t, uint64_t goal) {
    for (uint32_t at = t->length - 1; at; at--) t->slots[at - 1] &= touching(t, t->slots[at]);
    for (uint64_t covered = 0;;) {
        /* For each letter, the cells from which a walk can still meet an uncovered cell. */
        uint64_t leads[MAX_SMALL_CELLS], onward = 0, open = goal & ~covered;
        for (uint32_t at = t->length; at--; onward = touching(t, leads[at]))
            leads[at] = t->slots[at] & (open | onward);
        const Route last = t->route;
        if (!extend(t, 0, 0, UINT64_MAX, 0, open, leads) || t->steps < 0) {
            t->route = last;
            return covered;
        }
        for (uint32_t i = 0; i < t->route.length; i++)
            covered |= goal & only_bit(t->route.cells[i]);
    }
}
