#include "tally.h"

#include <stdlib.h>

const InstructionSet *instruction_sets(void) {
    static const InstructionSet sets[] = {
#ifdef X86_SWEEPS
        {"avx512", sweep_avx512, sweep_popcnt},       {"avx2", sweep_avx2, sweep_popcnt},
        {"popcnt", sweep_popcnt, sweep_popcnt},
#endif
        {"portable", sweep_portable, sweep_portable}, {NULL, NULL, NULL},
    };
#ifdef X86_SWEEPS
    if (!__builtin_cpu_supports("popcnt")) return sets + 3;
    if (!__builtin_cpu_supports("avx2")) return sets + 2;
    if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512cd")) return sets + 1;
#endif
    return sets;
}

Scratch *scratch_new(const Trie *trie) {
    return calloc(1, sizeof(Scratch) + (trie->dead_end / 64 + 1) * sizeof(uint64_t));
}

static void find_neighbours(const Game *game, Scratch *scratch, int rows, int columns) {
    for (int cell = 0; cell < rows * columns; cell++) {
        uint64_t around = 0;
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) {
                int row = cell / columns + down, column = cell % columns + right;
                bool inside = row >= 0 && row < rows && column >= 0 && column < columns;
                if ((inside || game->wrap) && (game->diagonal || !down || !right))
                    around |= UINT64_C(1) << ((row + rows) % rows * columns + (column + columns) % columns);
            }
        scratch->neighbours[cell] = around & ~(UINT64_C(1) << cell);
    }
    scratch->rows = (uint32_t)rows;
    scratch->columns = (uint32_t)columns;
}

bool tally(const Game *game, Scratch *scratch, const SmallBoard *board, Tally *result) {
    if (board->rows != scratch->rows || board->columns != scratch->columns)
        find_neighbours(game, scratch, (int)board->rows, (int)board->columns);
    Sweep *sweep = board->rows * board->columns <= 32 ? game->instructions->narrow : game->instructions->wide;
    uint32_t *hits = scratch->hits;
    uint64_t *seen = scratch->seen;
    int32_t count = sweep(game->trie, board, scratch->neighbours, scratch->work, hits), distinct = 0;
    for (int32_t i = 0; i < count; i++) {
        uint32_t hit = hits[distinct] = hits[i];
        distinct += !has_bit(seen, hit >> LENGTH_BITS);
        set_bit(seen, hit >> LENGTH_BITS);
    }
    Tally total = {0};
    bool complete = count >= 0;
    for (int32_t i = 0; i < distinct; i++) {
        uint32_t length = hits[i] & LONG_WORD;
        seen[(hits[i] >> LENGTH_BITS) / 64] = 0;
        if (length == LONG_WORD) complete = false;
        else total.score += game->points[length], total.words += length >= game->min_length;
    }
    *result = total;
    return complete;
}
