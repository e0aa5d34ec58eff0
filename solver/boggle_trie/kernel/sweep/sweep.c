#include "sweep.h"

#include "../arrays.h"

enum { MAX_TRACE_STEPS = 8 * MAX_SWEEP_STEPS, FEW_WORDS = 96 };

const InstructionSet *instruction_sets(void) {
    static const InstructionSet sets[] = {
#ifdef X86_SWEEPS
        {"avx512", walk_avx512},     {"avx2", walk_avx2}, {"popcnt", walk_popcnt},
#endif
        {"portable", walk_portable}, {NULL, NULL},
    };
#ifdef X86_SWEEPS
    if (!__builtin_cpu_supports("popcnt")) return sets + 3;
    if (!__builtin_cpu_supports("avx2")) return sets + 2;
    if (!__builtin_cpu_supports("avx512bw") || !__builtin_cpu_supports("avx512cd")) return sets + 1;
#endif
    return sets;
}

Scratch *scratch_new(const Trie *trie) { return calloc(1, sizeof(Scratch) + trie->dead_end); }

static inline uint64_t tile_value(const uint64_t *values, uint32_t first, uint32_t second) {
    return values[first * (ABSENT + 1) + second];
}

void sum_letters(const Trie *trie, const uint64_t *tile_values, uint32_t *sums) {
    sums[ROOT] = 0;
    for (uint32_t node = ROOT; node < trie->dead_end; node++) {
        const uint32_t end = first_child(trie, node + 1);
        for (uint32_t child = first_child(trie, node); child < end; child++) {
            const uint32_t letter = trie->labels[child] < ABSENT ? trie->labels[child] : ABSENT;
            sums[child] = sums[node] + (uint32_t)tile_value(tile_values, letter, ABSENT);
        }
    }
}

static const uint64_t *neighbours_of(const Game *game, Scratch *scratch, Size size) {
    if (scratch->shape.size.rows == size.rows && scratch->shape.size.columns == size.columns &&
        scratch->shape.diagonal == game->diagonal && scratch->shape.wrap == game->wrap)
        return scratch->neighbours;
    scratch->shape.size = size;
    scratch->shape.diagonal = game->diagonal;
    scratch->shape.wrap = game->wrap;
    const int rows = (int)size.rows, columns = (int)size.columns;
    for (int cell = 0; cell < rows * columns; cell++) {
        uint64_t around = 0;
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) {
                int row = cell / columns + down, column = cell % columns + right;
                bool inside = row >= 0 && row < rows && column >= 0 && column < columns;
                if ((inside || game->wrap) && (game->diagonal || !down || !right))
                    around |= only_bit(
                        (uint32_t)((row + rows) % rows * columns + (column + columns) % columns));
            }
        scratch->neighbours[cell] = around & ~only_bit((uint32_t)cell);
    }
    return scratch->neighbours;
}

/* Works out the points and the routes of one board's words. */
typedef struct {
    Trace trace; /* first, so that its address is also this one's */
    const Game *game;
    const SmallBoard *board;
    uint64_t holding[ABSENT + 1];  /* for each letter, the cells that can spell it alone */
    uint64_t starting[ABSENT + 1]; /* and those whose two letters start with it */
    uint64_t telling;              /* see `telling_cells` */
    uint8_t letters[LONG_WORD];    /* of the word being traced */
    uint64_t for_length;           /* its points for length */
    uint64_t points;               /* of its best route so far */
    Route *best;
} Valuer;

/* Returns the cells that can make one path of a word worth more than another. */
static inline uint64_t telling_cells(const Game *game, const SmallBoard *board) {
    const uint64_t *bonuses = board->bonuses;
    return game->tile_values ? bonus_cells(board) | board->doubled
                             : bonuses[DOUBLE_WORD] | bonuses[TRIPLE_WORD];
}

static inline uint64_t factor(const SmallBoard *board, Bonus twice, Bonus thrice, uint32_t cell) {
    return 1 + (board->bonuses[twice] >> cell & 1) + 2 * (board->bonuses[thrice] >> cell & 1);
}

static bool keep_if_better(Trace *trace) {
    Valuer *v = (Valuer *)trace;
    const SmallBoard *board = v->board;
    const bool valued = v->game->tile_values != NULL;
    uint64_t sum = valued ? 0 : v->for_length, multiplier = 1;
    for (uint32_t i = 0, at = 0; i < trace->route.length; i++) {
        const uint32_t cell = trace->route.cells[i];
        multiplier *= factor(board, DOUBLE_WORD, TRIPLE_WORD, cell);
        if (valued)
            sum += tile_value(v->game->tile_values, v->letters[at], board->second[cell]) *
                   factor(board, DOUBLE_LETTER, TRIPLE_LETTER, cell);
        at += board->second[cell] == ABSENT ? 1u : 2u;
    }
    uint64_t points =
        multiplier > UINT32_MAX ? UINT64_MAX : sum * multiplier + (valued ? v->for_length : 0);
    if (points > v->points || !v->best->length) {
        v->points = points;
        *v->best = trace->route;
    }
    return false;
}

static void start_valuer(Valuer *v, const Game *game, Scratch *scratch, const SmallBoard *board,
                         int64_t steps) {
    v->game = game;
    v->board = board;
    v->telling = telling_cells(game, board);
    v->trace.neighbours = neighbours_of(game, scratch, board->size);
    v->trace.doubled = board->doubled;
    v->trace.steps = steps;
    for (uint32_t letter = 0; letter <= ABSENT; letter++) v->holding[letter] = board->wildcards;
    memset(v->starting, 0, sizeof v->starting);
    for (uint32_t cell = 0; cell < board->cells; cell++)
        (board->second[cell] == ABSENT ? v->holding : v->starting)[board->first[cell]] |=
            only_bit(cell);
}

static inline const uint8_t *key_of(const Game *game, uint32_t node) {
    return game->keys->bytes + game->keys->starts[game->trie->lines[node]];
}

/* Fills the slot of the word's letter number `at`. Tiles of two letters that spell `before` and
 * then `letter` go in the slot before it. Returns the cells of both slots. */
static inline uint64_t fill_slot(Valuer *v, uint32_t at, uint32_t before, uint32_t letter) {
    uint64_t *slots = v->trace.slots, cells = slots[at] = v->holding[letter];
    for (uint64_t rest = v->starting[before]; rest; rest &= rest - 1)
        if (v->board->second[lowest_bit(rest)] == letter)
            cells |= slots[at - 1] |= rest & (0 - rest);
    return cells;
}

/* Sets the trace to a word that the sweep found; so its letters are few, and all have bits of their
 * own. Returns whether its points can depend on its route. */
static bool spell(Valuer *v, uint32_t node) {
    const uint8_t *key = key_of(v->game, node);
    uint64_t cells = 0;
    const uint32_t length = v->trace.length = v->game->trie->nodes[node].link & LONG_WORD;
    for (uint32_t at = 0, before = ABSENT; at < length; at++) {
        uint32_t letter = v->game->trie->letter_of[next_character(&key)];
        v->letters[at] = (uint8_t)letter;
        cells |= fill_slot(v, at, before, letter);
        before = letter;
    }
    return cells & v->telling;
}

/* Finds the best route of the word that was spelt, and returns its points. */
static uint64_t trace_best(Valuer *v, Route *route) {
    v->for_length = v->game->worth[v->trace.length][1] % ONE_WORD;
    v->best = route;
    v->points = route->length = 0;
    v->trace.arrive = keep_if_better;
    trace_routes(&v->trace);
    return v->points;
}

static inline uint64_t points_of(Valuer *v, uint32_t hit) {
    const uint32_t node = hit >> LENGTH_BITS, *sums = v->game->letter_sums;
    Route route;
    if (v->telling && spell(v, node)) return trace_best(v, &route);
    return v->game->worth[hit & LONG_WORD][1] % ONE_WORD + (sums ? sums[node] : 0);
}

static bool has_long_word(const uint32_t *hit, const uint32_t *end) {
    uint32_t carries = 0;
    for (; hit < end; hit++) carries |= (*hit & LONG_WORD) + 1;
    return carries > LONG_WORD;
}

/* Returns the worth of the different words that are long enough; with `keep`, moves a hit of each
 * to the start. */
static inline uint64_t sum_distinct(const Game *game, Scratch *scratch, size_t count, bool keep) {
    if (++scratch->run == 0) {
        memset(scratch->seen, 0, game->trie->dead_end);
        scratch->run = 1;
    }
    const uint8_t run = scratch->run;
    uint64_t sum = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t hit = scratch->hits[i], node = hit >> LENGTH_BITS;
        if (keep) scratch->hits[sum / ONE_WORD] = hit;
        sum += game->worth[hit & LONG_WORD][scratch->seen[node] != run];
        scratch->seen[node] = run;
    }
    return sum;
}

bool sweep(const Game *game, Scratch *scratch, const SmallBoard *board, bool keep, Total *total) {
    const uint32_t *hits = scratch->hits;
    *total = (Total){0};
    if (board->wildcards && count_wide_bits(board->wildcards) > MAX_WILDCARDS) return false;
    Walked walked = game->walk(game->trie, board, neighbours_of(game, scratch, board->size),
                               scratch->work, scratch->hits);
    total->steps = walked.steps;
    if (walked.hits < 0 ||
        (game->trie->longest >= LONG_WORD && has_long_word(hits, hits + walked.hits)))
        return false;
    const bool by_length = !game->tile_values && !telling_cells(game, board);
    const size_t count = (size_t)walked.hits;
    uint64_t sum = keep || !by_length ? sum_distinct(game, scratch, count, true)
                                      : sum_distinct(game, scratch, count, false);
    uint64_t score = sum % ONE_WORD;
    const uint32_t words = (uint32_t)(sum / ONE_WORD);
    if (!by_length) {
        Valuer valuer;
        uint64_t any_points = score = 0;
        start_valuer(&valuer, game, scratch, board, MAX_TRACE_STEPS);
        for (uint32_t i = 0; i < words && valuer.trace.steps >= 0; i++) {
            uint64_t points = points_of(&valuer, hits[i]);
            score += points;
            any_points |= points;
        }
        total->steps += (uint32_t)(MAX_TRACE_STEPS - valuer.trace.steps);
        if (valuer.trace.steps < 0 || any_points > UINT32_MAX) return false;
    }
    total->score = score;
    total->words = words;
    return true;
}

/* Sorts a few words by their low halves, which all differ: a word's place is the number of words
 * before it. That is many comparisons, but compilers do them in vectors, with no branch. */
static void sort_few(Ranked *words, Ranked *spare, size_t count) {
    int32_t keys[FEW_WORDS + 8]; /* signed, as vectors compare; and room to fill the last vector */
    const size_t filled = (count + 7) / 8 * 8;
    for (size_t i = 0; i < count; i++)
        keys[i] = (int32_t)((int64_t)(words[i] & LOW_HALF) + INT32_MIN);
    for (size_t i = count; i < filled; i++) keys[i] = INT32_MAX;
    for (size_t i = 0; i < count; i++) {
        uint32_t place = 0;
        for (size_t other = 0; other < filled; other++) place += keys[other] < keys[i];
        spare[place] = words[i];
    }
    memcpy(words, spare, count * sizeof *words);
}

/* In most games a longer word never scores less, so sorting by length and node is enough. */
static void sort_words(Ranked *words, Ranked *spare, size_t count) {
    if (count <= FEW_WORDS) sort_few(words, spare, count);
    else radix_sort(words, spare, count, LOW_HALF);
    bool sorted = true;
    for (size_t i = 1; i < count; i++) sorted &= words[i - 1] < words[i];
    if (!sorted) radix_sort(words, spare, count, HIGH_HALF);
}

void rank_words(const Game *game, Scratch *scratch, const SmallBoard *board, Ranked *words,
                size_t count) {
    Valuer valuer;
    start_valuer(&valuer, game, scratch, board, INT64_MAX);
    for (size_t i = 0; i < count; i++) {
        uint32_t hit = (uint32_t)words[i];
        words[i] = ~points_of(&valuer, hit) << 32 | ~hit << (32 - LENGTH_BITS) | hit >> LENGTH_BITS;
    }
    sort_words(words, scratch->work, count);
}

void trace_words(const Game *game, Scratch *scratch, const SmallBoard *board, const Ranked *words,
                 Route *routes, size_t count) {
    Valuer valuer;
    start_valuer(&valuer, game, scratch, board, INT64_MAX);
    for (size_t i = 0; i < count; i++) prefetch(key_of(game, ranked_node(words[i])));
    for (size_t i = 0; i < count; i++) {
        if (spell(&valuer, ranked_node(words[i]))) {
            trace_best(&valuer, routes + i);
        } else {
            valuer.trace.arrive = NULL;
            trace_routes(&valuer.trace);
            routes[i] = valuer.trace.route;
        }
    }
}

bool trace_word(const Game *game, Scratch *scratch, const SmallBoard *board, const SmallWord *word,
                int64_t steps, Route *route) {
    Valuer valuer;
    start_valuer(&valuer, game, scratch, board, steps);
    for (uint32_t at = 0; at < word->length; at++)
        fill_slot(&valuer, at, at ? word->letters[at - 1] : ABSENT, word->letters[at]);
    valuer.trace.length = word->length;
    valuer.trace.arrive = NULL;
    valuer.trace.route.length = 0;
    trace_routes(&valuer.trace);
    *route = valuer.trace.route;
    return valuer.trace.steps >= 0;
}
