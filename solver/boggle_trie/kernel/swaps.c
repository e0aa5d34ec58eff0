/* The search with swaps goes depth-first through the trie, and carries along all the paths that
 * spell the current prefix. search/swaps/search.py is its specification: both make the same paths in
 * the same order.
 *
 * It is separate from the general search because a swap lets every cell take every letter, so there
 * are a thousand times as many paths, and each must be cheap. Here a path knows its cells as a set
 * and its points so far, so making it or scoring it never has to follow its parents.
 */
#include "swaps.h"

#include "cell_sets.h"

/* A shorter path and one more cell. */
typedef struct {
    uint64_t used;  /* all its cells */
    uint64_t exits; /* the cells that can come next */
    uint32_t parent, letter_sum, multiplier;
    uint8_t cell, swaps;
} SwapPath;

enum {
    EMPTY_PATH = 0,                 /* the index of the parent of every first cell */
    MOST_MOVES = 2 * MAX_SWAP_CELLS /* for one path and one letter: each cell, and its swap */
};

/* The state of the search at one length of the current prefix. */
typedef struct {
    uint32_t node, next_child, end_child;
    uint32_t first, end; /* its paths */
} Level;

typedef struct {
    const Trie *trie;
    const Grid *grid;
    const Query *query;
    CellSets *sets;
    Finds *finds;
    Level *levels;   /* by length */
    SwapPath *paths; /* a stack: those of each level, from the shortest */
    size_t path_room;
    uint32_t path_count;
    Budget budget;
    int64_t work; /* since the caller was last polled */
} SwapSearch;

/* Making paths */

/* Makes sure that one more path can make all its moves. */
static inline Outcome make_room(SwapSearch *s) {
    if (s->path_count + MOST_MOVES <= s->path_room) return DONE;
    if (s->path_count > MAX_HELD_PATHS) return STALLED;
    SwapPath *paths = with_room(s->paths, &s->path_room, s->path_count + MOST_MOVES, sizeof *paths);
    if (!paths) return NO_MEMORY;
    s->paths = paths;
    return DONE;
}

/* Extends the path at `index` to each of `cells`. `value` is that of the letters spelled there.
 * The caller must call `make_room` first. */
static inline void add_paths(SwapSearch *s, uint32_t index, uint64_t cells, uint32_t value,
                             bool is_swap) {
    const CellSets *sets = s->sets;
    const SwapPath parent = s->paths[index];
    const uint64_t suffix_cells = is_swap ? 0 : sets->only_last; /* a swapped tile is plain */
    SwapPath *path = &s->paths[s->path_count];
    for (; cells; cells &= cells - 1) {
        const uint32_t cell = lowest_bit(cells);
        const uint64_t used = parent.used | only_bit(cell);
        const bool must_end = (suffix_cells & only_bit(cell)) != 0;
        *path++ = (SwapPath){
            .used = used,
            .exits = must_end ? 0 : sets->next[parent.cell][cell] & ~used,
            .parent = index,
            .letter_sum = parent.letter_sum + value * sets->letter_bonus[cell],
            .multiplier = parent.multiplier * sets->word_bonus[cell],
            .cell = (uint8_t)cell,
            .swaps = (uint8_t)(parent.swaps + is_swap),
        };
    }
    s->path_count = (uint32_t)(path - s->paths);
}

/* Adds the paths whose last cell has the prefix's last letter, or is swapped for it. */
static Outcome add_letter_paths(SwapSearch *s, uint32_t length) {
    const CellSets *sets = s->sets;
    const Level shorter = s->levels[length - 1];
    const uint32_t letter = s->trie->labels[s->levels[length].node];
    const uint32_t value = s->query->letter_values ? (uint32_t)s->query->letter_values[letter] : 0;
    uint64_t has_letter = sets->with_letter[letter] | sets->wildcards;
    if (length > 1) has_letter &= ~sets->only_first;
    /* A tile that can only end a word is worth swapping for its own letter: the word can go on. */
    const uint64_t worth_swapping = ~has_letter | sets->only_last;

    for (uint32_t index = shorter.first; index < shorter.end; index++) {
        const uint64_t exits = s->paths[index].exits;
        const bool can_swap = s->paths[index].swaps < s->grid->swaps;
        if (!can_swap && !(exits & has_letter)) continue;
        const Outcome outcome = make_room(s);
        if (outcome != DONE) return outcome;
        add_paths(s, index, exits & has_letter, value, false);
        if (can_swap) add_paths(s, index, exits & worth_swapping, value, true);
    }
    s->work += 1 + shorter.end - shorter.first;
    return DONE;
}

static bool prefix_ends_with(const SwapSearch *s, uint32_t length, const Option *text) {
    if (text->length > length) return false;
    const Level *level = &s->levels[length - text->length + 1];
    for (uint32_t i = 0; i < text->length; i++, level++)
        if (trie_letter(s->trie, text->characters[i]) != s->trie->labels[level->node]) return false;
    return true;
}

/* Adds the paths whose last cell spells several letters at the end of the prefix. */
static Outcome add_long_text_paths(SwapSearch *s, uint32_t length, LongText text) {
    s->work++;
    if (!prefix_ends_with(s, length, text.option)) return DONE;
    const uint32_t start = length - text.option->length;
    const uint64_t cell = only_bit(text.cell);
    if (start > 0 && (s->sets->only_first & cell)) return DONE;
    for (uint32_t index = s->levels[start].first; index < s->levels[start].end; index++) {
        const Outcome outcome = make_room(s);
        if (outcome != DONE) return outcome;
        add_paths(s, index, s->paths[index].exits & cell, text.option->value, false);
        s->work++;
    }
    return DONE;
}

/* Makes the paths of a level, on top of those of the shorter levels. */
static Outcome make_paths(SwapSearch *s, uint32_t length) {
    Level *level = &s->levels[length];
    level->first = s->path_count = level[-1].end;
    Outcome outcome = add_letter_paths(s, length);
    for (size_t i = 0; outcome == DONE && i < s->sets->long_text_count; i++)
        outcome = add_long_text_paths(s, length, s->sets->long_texts[i]);
    level->end = s->path_count;
    return outcome;
}

/* Taking a word */

/* Returns the points of a path, as rules/scoring.py defines them. */
static inline uint32_t points_of(const Query *query, const SwapPath *path, uint32_t length) {
    if (!query->length_points) return 0;
    const uint32_t for_length = (uint32_t)query->length_points[length];
    return query->letter_values ? path->letter_sum * path->multiplier + for_length
                                : for_length * path->multiplier;
}

/* Returns the index of a level's first best path, or EMPTY_PATH if none has the required cell. */
static uint32_t best_path(const SwapSearch *s, uint32_t length) {
    const Query *query = s->query;
    const uint64_t required = query->through == NO_CELL ? 0 : only_bit((uint32_t)query->through);
    uint32_t best = EMPTY_PATH;
    uint64_t best_rank = 0;
    for (uint32_t index = s->levels[length].first; index < s->levels[length].end; index++) {
        const SwapPath *path = &s->paths[index];
        const uint64_t points = points_of(query, path, length);    /* the most points win, */
        const uint64_t rank = points << 8 | (uint8_t)~path->swaps; /* then the fewest swaps */
        if (rank > best_rank && (path->used & required) == required) {
            best = index;
            best_rank = rank;
        }
    }
    return best;
}

static Outcome keep_best_path(SwapSearch *s, uint32_t length) {
    const uint32_t best = best_path(s, length);
    if (best == EMPTY_PATH) return DONE;
    Find *find = add_find(s->finds, s->levels[length].node, length);
    if (!find) return NO_MEMORY;
    find->points = points_of(s->query, &s->paths[best], length);
    uint32_t *cell = s->finds->cells + find->path_end;
    for (uint32_t index = best; index != EMPTY_PATH; index = s->paths[index].parent) {
        *--cell = padded_cell(s->paths[index].cell, s->grid->columns);
        find->path_length++;
    }
    return DONE;
}

static uint32_t first_cell(const SwapPath *paths, uint32_t index) {
    while (paths[index].parent != EMPTY_PATH) index = paths[index].parent;
    return paths[index].cell;
}

/* All the paths of a word are in one level, so the counter's hash table is not needed. */
static void count_cells(const SwapSearch *s, uint32_t length) {
    CellCounter *counter = s->query->cell_counter;
    uint64_t cells = 0;
    for (uint32_t index = s->levels[length].first; index < s->levels[length].end; index++)
        cells |=
            counter->only_starts ? only_bit(first_cell(s->paths, index)) : s->paths[index].used;
    for (; cells; cells &= cells - 1) counter->counts[lowest_bit(cells)]++;
}

static Outcome take_word(SwapSearch *s, uint32_t length) {
    const bool is_word = s->trie->nodes[s->levels[length].node].link & LONG_WORD;
    if (!is_word || length < s->query->min_length) return DONE;
    if (!s->query->cell_counter) return keep_best_path(s, length);
    count_cells(s, length);
    return DONE;
}

/* The search */

/* Takes a level's paths from the budget, and polls the caller if that is due. */
static Outcome charge_budget(SwapSearch *s, const Level *level) {
    s->budget.steps -= level->end - level->first;
    if (s->budget.steps < 0 || s->path_count > MAX_HELD_PATHS) return STALLED;
    if (s->work < STEPS_BETWEEN_POLLS) return DONE;
    s->work = 0;
    return s->budget.should_continue(s->budget.caller) ? DONE : STOPPED;
}

/* Whether a longer prefix can have paths. One that ends inside a tile has none itself, as Q has
 * none on Qu, so this looks back as many levels as the longest tile has letters. */
static bool can_go_on(const SwapSearch *s, uint32_t length) {
    const uint32_t reach = s->sets->longest_tile;
    const uint32_t earliest = length >= reach ? length - reach + 1 : 0;
    return s->levels[earliest].first < s->levels[length].end;
}

static Level level_of(const Trie *trie, uint32_t node) {
    return (Level){.node = node,
                   .next_child = first_child(trie, node),
                   .end_child = first_child(trie, node + 1)};
}

static Outcome search_trie(SwapSearch *s) {
    Outcome outcome = make_room(s);
    if (outcome != DONE) return outcome;
    s->paths[EMPTY_PATH] =
        (SwapPath){.exits = s->sets->playable, .multiplier = 1, .cell = BEFORE_FIRST};
    s->levels[0] = level_of(s->trie, ROOT);
    s->levels[0].end = EMPTY_PATH + 1;

    for (uint32_t length = 1; length > 0 && outcome == DONE;) {
        Level *shorter = &s->levels[length - 1];
        if (shorter->next_child == shorter->end_child) {
            length--;
            continue;
        }
        s->levels[length] = level_of(s->trie, shorter->next_child++);
        outcome = make_paths(s, length);
        if (outcome == DONE) outcome = charge_budget(s, &s->levels[length]);
        if (outcome == DONE) outcome = take_word(s, length);
        if (can_go_on(s, length)) length++;
    }
    return outcome;
}

Outcome search_with_swaps(const Trie *trie, const Grid *grid, const Query *query, Budget budget,
                          Finds *finds) {
    SwapSearch s = {.trie = trie, .grid = grid, .query = query, .budget = budget, .finds = finds};
    s.sets = cell_sets_new(grid, trie);
    s.levels = calloc((size_t)trie->longest + 1, sizeof *s.levels);
    finds->letters = UINT32_MAX; /* a swap can give any letter */
    const Outcome outcome = s.sets && s.levels ? search_trie(&s) : NO_MEMORY;
    cell_sets_free(s.sets);
    free(s.levels);
    free(s.paths);
    return outcome;
}
