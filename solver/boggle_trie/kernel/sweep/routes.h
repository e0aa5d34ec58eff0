/* Tracing one word on a small board, by plain backtracking on bitboards. */
#ifndef SWEEP_ROUTES_H
#define SWEEP_ROUTES_H

#include "board.h"

typedef struct {
    uint8_t length, cells[MAX_SMALL_CELLS];
} Route;

typedef struct Trace Trace;

struct Trace {
    const uint64_t *neighbours;
    uint64_t doubled;                /* the cells that supply two letters */
    uint64_t slots[MAX_SMALL_CELLS]; /* by letter of the word, the cells that can start there */
    uint32_t length;
    int64_t steps; /* that are left; below 0 if the search was cut short */
    Route route;
    /* It is called with each route until it returns true. NULL stops at the first. */
    bool (*arrive)(Trace *trace);
};

/* Returns whether the search stopped before its end. Of a word's routes, the least comes first. */
bool trace_routes(Trace *trace);

/* Returns the cells of `goal` that lie on any route, and leaves a route through one of them. No
 * cell is doubled. */
uint64_t cover_cells(Trace *trace, uint64_t goal);

#endif
