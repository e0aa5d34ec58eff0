#include "sweep.h"

#include "../arrays.h"

enum {
    MAX_SCORING_STEPS = 8 * MAX_SWEEP_STEPS, /* to find the best paths of all a board's words */
    FEW_WORDS = 96 /* up to this many, `sort_few` is faster than a radix sort */
};

const InstructionSet *instruction_sets(void) {
    static const InstructionSet sets[] = {
#ifdef X86_SWEEPS
        {"avx512", walk_avx512},     {"avx2", walk_avx2}, {"popcnt", walk_popcnt},
#endif
        {"portable", walk_portable}, {NULL, NULL},
    };
#ifdef X86_SWEEPS
    /* Each set needs the instructions of those after it, so skip the ones that cannot run. */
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

/* Returns the set of the cells that a path can step to from one cell. */
static uint64_t cells_around(const Game *game, Size size, int cell) {
    const int rows = (int)size.rows, columns = (int)size.columns;
    uint64_t around = 0;
    for (int down = -1; down <= 1; down++)
        for (int right = -1; right <= 1; right++) {
            const int row = cell / columns + down, column = cell % columns + right;
            const bool is_inside = row >= 0 && row < rows && column >= 0 && column < columns;
            if (!is_inside && !game->wrap) continue;
            if (down && right && !game->diagonal) continue;
            const int wrapped_row = (row + rows) % rows,
                      wrapped_column = (column + columns) % columns;
            around |= only_bit((uint32_t)(wrapped_row * columns + wrapped_column));
        }
    return around & ~only_bit((uint32_t)cell);
}

/* Returns the neighbours of each cell. The scratch keeps them for the next board of that shape. */
static const uint64_t *neighbours_of(const Game *game, Scratch *scratch, Size size) {
    const bool same_size =
        scratch->shape.size.rows == size.rows && scratch->shape.size.columns == size.columns;
    if (same_size && scratch->shape.diagonal == game->diagonal && scratch->shape.wrap == game->wrap)
        return scratch->neighbours;
    scratch->shape.size = size;
    scratch->shape.diagonal = game->diagonal;
    scratch->shape.wrap = game->wrap;
    for (int cell = 0; cell < (int)(size.rows * size.columns); cell++)
        scratch->neighbours[cell] = cells_around(game, size, cell);
    return scratch->neighbours;
}

/* The points and the paths of single words */

/* Works out the points and the paths of one board's words, one word at a time. */
typedef struct {
    PathSearch search; /* first, so that `keep_if_better` can get from it to the scorer */
    const Game *game;
    const SmallBoard *board;
    uint64_t with_letter[ABSENT + 1];       /* by letter, the cells that can spell it alone */
    uint64_t with_first_letter[ABSENT + 1]; /* and those whose two letters start with it */
    uint64_t special_cells;                 /* see `cells_that_change_points` */
    uint8_t letters[LONG_WORD];             /* of the current word */
    uint64_t for_length;                    /* its points for its length */
    uint64_t points;                        /* of its best path so far */
    SmallPath *best;                        /* that path */
} Scorer;

/* Returns the cells that can make one path of a word worth more than another. */
static inline uint64_t cells_that_change_points(const Game *game, const SmallBoard *board) {
    const uint64_t *bonuses = board->bonuses;
    return game->tile_values ? bonus_cells(board) | board->two_letter_cells
                             : bonuses[DOUBLE_WORD] | bonuses[TRIPLE_WORD];
}

static inline uint64_t points_for_length(const Game *game, uint32_t length) {
    return game->tally_of[length][true] % ONE_WORD;
}

/* Returns 2 or 3 if a cell has the one bonus or the other, and otherwise 1. */
static inline uint64_t factor(const SmallBoard *board, Bonus twice, Bonus thrice, uint32_t cell) {
    return 1 + (board->bonuses[twice] >> cell & 1) + 2 * (board->bonuses[thrice] >> cell & 1);
}

/* Returns the points of a path of the current word, as rules/scoring.py defines them. If they are
 * far too many for 32 bits, it returns UINT64_MAX. */
static inline uint64_t points_of_path(const Scorer *s, const SmallPath *path) {
    const SmallBoard *board = s->board;
    const uint64_t *tile_values = s->game->tile_values;
    uint64_t sum = 0, multiplier = 1;
    for (uint32_t i = 0, at = 0; i < path->length; i++) {
        const uint32_t cell = path->cells[i];
        multiplier *= factor(board, DOUBLE_WORD, TRIPLE_WORD, cell);
        if (tile_values)
            sum += tile_value(tile_values, s->letters[at], board->second[cell]) *
                   factor(board, DOUBLE_LETTER, TRIPLE_LETTER, cell);
        at += board->second[cell] == ABSENT ? 1u : 2u;
    }
    if (multiplier > UINT32_MAX) return UINT64_MAX;
    return tile_values ? sum * multiplier + s->for_length : s->for_length * multiplier;
}

/* An `on_path` that keeps the first of the best paths. */
static bool keep_if_better(PathSearch *search) {
    Scorer *s = (Scorer *)search;
    const uint64_t points = points_of_path(s, &search->path);
    if (points > s->points || !s->best->length) {
        s->points = points;
        *s->best = search->path;
    }
    return false;
}

static void start_scorer(Scorer *s, const Game *game, Scratch *scratch, const SmallBoard *board,
                         int64_t steps) {
    s->game = game;
    s->board = board;
    s->special_cells = cells_that_change_points(game, board);
    s->search.neighbours = neighbours_of(game, scratch, board->size);
    s->search.two_letter_cells = board->two_letter_cells;
    s->search.steps = steps;
    for (uint32_t letter = 0; letter <= ABSENT; letter++) s->with_letter[letter] = board->wildcards;
    memset(s->with_first_letter, 0, sizeof s->with_first_letter);
    for (uint32_t cell = 0; cell < board->cells; cell++) {
        uint64_t *by_letter = board->second[cell] == ABSENT ? s->with_letter : s->with_first_letter;
        by_letter[board->first[cell]] |= only_bit(cell);
    }
}

/* Returns the text of a node's word. */
static inline const uint8_t *key_of(const Game *game, uint32_t node) {
    return game->keys->bytes + game->keys->starts[game->trie->lines[node]];
}

/* Fills the slot for the letter at position `at` of a word. A tile that spells `before` and then
 * `letter` is added to the slot before. Returns the cells of the slots that it has changed. */
static inline uint64_t fill_slot(Scorer *s, uint32_t at, uint32_t before, uint32_t letter) {
    uint64_t *slots = s->search.slots;
    uint64_t cells = slots[at] = s->with_letter[letter];
    for (uint64_t rest = s->with_first_letter[before]; rest; rest &= rest - 1) {
        if (s->board->second[lowest_bit(rest)] != letter) continue;
        slots[at - 1] |= rest & (0 - rest);
        cells |= slots[at - 1];
    }
    return cells;
}

/* Makes a word that the sweep found the current one. Such a word is shorter than LONG_WORD, and its
 * letters have bits of their own. Returns whether its points can depend on its path. */
static bool set_word(Scorer *s, uint32_t node) {
    const uint8_t *key = key_of(s->game, node);
    uint64_t cells = 0;
    const uint32_t length = s->search.length = s->game->trie->nodes[node].link & LONG_WORD;
    for (uint32_t at = 0, before = ABSENT; at < length; at++) {
        uint32_t letter = s->game->trie->letter_of[next_character(&key)];
        s->letters[at] = (uint8_t)letter;
        cells |= fill_slot(s, at, before, letter);
        before = letter;
    }
    return cells & s->special_cells;
}

/* Finds the best path of the current word, and returns its points. */
static uint64_t score_best_path(Scorer *s, SmallPath *path) {
    s->for_length = points_for_length(s->game, s->search.length);
    s->best = path;
    s->points = path->length = 0;
    s->search.on_path = keep_if_better;
    search_paths(&s->search);
    return s->points;
}

static inline uint64_t points_of_word(Scorer *s, uint32_t hit) {
    const uint32_t node = hit >> LENGTH_BITS, *sums = s->game->letter_sums;
    SmallPath path;
    if (s->special_cells && set_word(s, node)) return score_best_path(s, &path);
    return points_for_length(s->game, hit & LONG_WORD) + (sums ? sums[node] : 0);
}

/* The total of a board */

/* Whether any hit has the length LONG_WORD. Adding 1 to that length, and to no other, sets a higher
 * bit; so the loop needs no branch. */
static bool has_long_word(const uint32_t *hit, const uint32_t *end) {
    uint32_t carries = 0;
    for (; hit < end; hit++) carries |= (*hit & LONG_WORD) + 1;
    return carries > LONG_WORD;
}

/* Returns the tally of the different words that are long enough, with their points for length. With
 * `keep_hits`, it moves one hit of each word to the start of the array. */
static inline uint64_t tally_hits(const Game *game, Scratch *scratch, size_t count,
                                  bool keep_hits) {
    if (++scratch->run == 0) {
        memset(scratch->seen, 0, game->trie->dead_end);
        scratch->run = 1;
    }
    const uint8_t run = scratch->run;
    uint64_t tally = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t hit = scratch->hits[i], node = hit >> LENGTH_BITS;
        /* Unless this hit adds a word to the tally, the next one overwrites it. */
        if (keep_hits) scratch->hits[tally / ONE_WORD] = hit;
        const bool is_new = scratch->seen[node] != run;
        tally += game->tally_of[hit & LONG_WORD][is_new];
        scratch->seen[node] = run;
    }
    return tally;
}

/* Scores the words at the start of the hits one by one, and adds the steps for that to the total.
 * Returns false if that takes too many steps, or if a word's points do not fit in 32 bits. */
static bool score_each_word(const Game *game, Scratch *scratch, const SmallBoard *board,
                            uint32_t words, Total *total) {
    Scorer scorer;
    uint64_t score = 0, all_bits = 0;
    start_scorer(&scorer, game, scratch, board, MAX_SCORING_STEPS);
    for (uint32_t i = 0; i < words && scorer.search.steps >= 0; i++) {
        const uint64_t points = points_of_word(&scorer, scratch->hits[i]);
        score += points;
        all_bits |= points;
    }
    total->steps += (uint32_t)(MAX_SCORING_STEPS - scorer.search.steps);
    if (scorer.search.steps < 0 || all_bits > UINT32_MAX) return false;
    total->score = score;
    return true;
}

bool sweep(const Game *game, Scratch *scratch, const SmallBoard *board, bool keep_hits,
           Total *total) {
    *total = (Total){0};
    if (board->wildcards && count_wide_bits(board->wildcards) > MAX_WILDCARDS) return false;
    const uint64_t *neighbours = neighbours_of(game, scratch, board->size);
    const WalkResult walked =
        game->walk(game->trie, board, neighbours, scratch->work, scratch->hits);
    total->steps = walked.steps;
    if (walked.hits == GAVE_UP) return false;
    const size_t count = (size_t)walked.hits;
    if (game->trie->longest >= LONG_WORD && has_long_word(scratch->hits, scratch->hits + count))
        return false;

    const bool only_length_counts = !game->tile_values && !cells_that_change_points(game, board);
    /* With a constant argument, each call compiles to a loop that does not test it. */
    const uint64_t tally = keep_hits || !only_length_counts
                               ? tally_hits(game, scratch, count, true)
                               : tally_hits(game, scratch, count, false);
    const uint32_t words = (uint32_t)(tally / ONE_WORD);
    if (only_length_counts) total->score = tally % ONE_WORD;
    else if (!score_each_word(game, scratch, board, words, total)) return false;
    total->words = words;
    return true;
}

/* The order and the paths of a board's words */

/* Sorts a few words by their low halves, which all differ: a word's place is the number of words
 * before it. That is many comparisons, but compilers do them in vectors, with no branch. */
static void sort_few(Ranked *words, Ranked *spare, size_t count) {
    enum { VECTOR = 8 };
    /* The keys are signed, because vector instructions compare signed numbers. */
    int32_t keys[FEW_WORDS + VECTOR];
    const size_t filled = (count + VECTOR - 1) / VECTOR * VECTOR;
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

/* Sorts by length and node first. In most games a longer word never scores less, so the sort by
 * points is then not needed. */
static void sort_words(Ranked *words, Ranked *spare, size_t count) {
    if (count <= FEW_WORDS) sort_few(words, spare, count);
    else radix_sort(words, spare, count, LOW_HALF);
    bool sorted = true;
    for (size_t i = 1; i < count; i++) sorted &= words[i - 1] < words[i];
    if (!sorted) radix_sort(words, spare, count, HIGH_HALF);
}

void rank_words(const Game *game, Scratch *scratch, const SmallBoard *board, Ranked *words,
                size_t count) {
    Scorer scorer;
    start_scorer(&scorer, game, scratch, board, INT64_MAX);
    for (size_t i = 0; i < count; i++) {
        uint32_t hit = (uint32_t)words[i];
        const uint64_t points = points_of_word(&scorer, hit);
        const uint32_t node = hit >> LENGTH_BITS, length = hit & LONG_WORD;
        words[i] = ~points << 32 | ~length << (32 - LENGTH_BITS) | node;
    }
    sort_words(words, scratch->work, count);
}

void find_best_paths(const Game *game, Scratch *scratch, const SmallBoard *board,
                     const Ranked *words, SmallPath *paths, size_t count) {
    Scorer scorer;
    start_scorer(&scorer, game, scratch, board, INT64_MAX);
    for (size_t i = 0; i < count; i++) prefetch(key_of(game, ranked_node(words[i])));
    for (size_t i = 0; i < count; i++) {
        if (set_word(&scorer, ranked_node(words[i]))) {
            score_best_path(&scorer, paths + i);
        } else {
            scorer.search.on_path = NULL;
            search_paths(&scorer.search);
            paths[i] = scorer.search.path;
        }
    }
}

bool find_first_path(const Game *game, Scratch *scratch, const SmallBoard *board,
                     const SmallWord *word, int64_t steps, SmallPath *path) {
    Scorer scorer;
    start_scorer(&scorer, game, scratch, board, steps);
    for (uint32_t at = 0; at < word->length; at++)
        fill_slot(&scorer, at, at ? word->letters[at - 1] : ABSENT, word->letters[at]);
    scorer.search.length = word->length;
    scorer.search.on_path = NULL;
    scorer.search.path.length = 0;
    search_paths(&scorer.search);
    *path = scorer.search.path;
    return scorer.search.steps >= 0;
}
