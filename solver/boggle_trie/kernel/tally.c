#include "tally.h"

#include <stdlib.h>
#include <string.h>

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

Scratch *scratch_new(const Trie *trie) { return calloc(1, sizeof(Scratch) + trie->dead_end); }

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

static bool has_long_word(const uint32_t *hit, const uint32_t *end) {
    uint32_t carries = 0;
    for (; hit < end; hit++) carries |= (*hit & LONG_WORD) + 1;
    return carries > LONG_WORD;
}

static uint64_t sum_distinct(const Game *game, Scratch *scratch, const uint32_t *hit, const uint32_t *end) {
    if (++scratch->run == 0) {
        memset(scratch->seen, 0, game->trie->dead_end);
        scratch->run = 1;
    }
    const uint8_t run = scratch->run;
    uint64_t sum = 0;
    for (; hit < end; hit++) {
        uint32_t node = *hit >> LENGTH_BITS;
        sum += game->worth[*hit & LONG_WORD][scratch->seen[node] != run];
        scratch->seen[node] = run;
    }
    return sum;
}

bool tally(const Game *game, Scratch *scratch, const SmallBoard *board, Tally *result) {
    if (board->rows != scratch->rows || board->columns != scratch->columns)
        find_neighbours(game, scratch, (int)board->rows, (int)board->columns);
    Sweep *sweep = board->rows * board->columns <= 32 ? game->instructions->narrow : game->instructions->wide;
    Swept swept = sweep(game->trie, board, scratch->neighbours, scratch->work, scratch->hits);
    *result = (Tally){.steps = swept.steps};
    if (swept.hits < 0) return false;
    const uint32_t *hits = scratch->hits, *end = hits + swept.hits;
    if (game->trie->longest >= LONG_WORD && has_long_word(hits, end)) return false;
    uint64_t sum = sum_distinct(game, scratch, hits, end);
    result->score = sum % ONE_WORD;
    result->words = (uint32_t)(sum / ONE_WORD);
    return true;
}
