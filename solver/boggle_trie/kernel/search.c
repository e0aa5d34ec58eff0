/* The general search goes depth-first through the trie, and carries along the paths that spell the
 * current prefix (paths.h). For each child of the node it makes the paths that can take the child's
 * letter, and if there are any, it goes down.
 *
 * A search from each cell would visit a common prefix once for each of its paths. Here a node is
 * loaded once for all of them, and most of the work is loops with no branch to mispredict.
 *
 * A child gets its paths in *batches*, and the start cells come in *strips*. That limits the
 * memory, and lets a word be found before its other paths are made. A part of the trie whose words
 * have all been found is not entered again (collector.h), so later strips cost less than the first.
 */
#include "search.h"

#include "collector.h"

enum {
    FIRST_STRIP = 4096,
    LARGEST_STRIP = 32768,
    WILDCARD_STRIP = 4,     /* the first strip, if wildcards are so common that any path will do */
    STEPS_FOR_A_WORD = 512, /* added to the budget: a search that finds words has not stalled */
};

/* An iterator over those children of a node whose letters are in a mask. */
typedef struct {
    uint32_t parent, untried; /* a mask of the letters still to come */
    uint32_t node, letter;    /* the current child */
} Children;

/* The state of the search at one length of the current prefix. */
typedef struct {
    Group group;
    Children children;
    uint32_t next_exit; /* of the group, for the current child */
} Frame;

typedef struct {
    const Trie *trie;
    const Query *query;
    PaddedGrid padded;
    Paths paths;
    Collector collector;
    Frame *frames;  /* by length */
    uint32_t strip; /* the cells in a strip, and also the paths in a batch */
    Budget budget;
    size_t words_paid; /* how many of the words found have added their steps to the budget */
} Search;

static inline Children children_of(const Trie *trie, uint32_t node, uint32_t letters) {
    return (Children){.parent = node, .untried = trie->nodes[node].letters & letters};
}

/* Moves on to the next child. Returns false if there is none. In a large alphabet, the mask's last
 * bit stands for all the children from there on. */
static inline bool next_child(const Trie *trie, Children *children) {
    const uint32_t parent = children->parent;
    if (children->untried) {
        children->letter = lowest_bit(children->untried);
        children->untried &= children->untried - 1;
        const uint32_t before = trie->nodes[parent].letters & ((1u << children->letter) - 1);
        children->node = first_child(trie, parent) + count_bits(before);
        if (!shares_bit(trie, children->letter)) return true;
    } else {
        if (!shares_bit(trie, children->letter)) return false;
        if (++children->node >= first_child(trie, parent + 1)) return false;
    }
    children->letter = trie->labels[children->node];
    return true;
}

/* Takes the steps so far from the budget, and polls the caller if that is due. */
static Outcome charge_budget(Search *s) {
    const int64_t taken = s->paths.steps + s->collector.steps;
    const size_t words = s->query->path_matters ? 0 : s->collector.finds->word_count;
    const int64_t earned = (int64_t)(words - s->words_paid) * STEPS_FOR_A_WORD;
    s->paths.steps = s->collector.steps = 0;
    s->words_paid = words;
    s->budget.steps -= taken;
    if (s->budget.steps < INT64_MAX - earned) s->budget.steps += earned; /* without overflow */
    if (s->budget.steps < 0) return STALLED;
    return s->budget.should_continue(s->budget.caller) ? DONE : STOPPED;
}

/* A quick test for the inner loop: it charges the budget only when that may end the search. */
static inline Outcome check_budget(Search *s) {
    const int64_t taken = s->paths.steps + s->collector.steps;
    return taken < STEPS_BETWEEN_POLLS && taken <= s->budget.steps ? DONE : charge_budget(s);
}

/* Starts a frame whose group has been made: takes its word, and chooses the children to try. */
static inline Outcome enter(Search *s, Frame *frame, uint32_t node) {
    const Group *group = &frame->group;
    const bool fills_board = group->length >= s->padded.capacity;
    prefetch(&s->trie->nodes[first_child(s->trie, node)]);
    frame->children = children_of(s->trie, node, fills_board ? 0 : letters_ahead(&s->paths, group));
    frame->next_exit = group->end * DIRECTIONS; /* none is left, so the first child is next */
    s->collector.prefix[group->length] = node;
    if (is_wanted(&s->collector, node, group->length))
        return collect_word(&s->collector, s->paths.items, group);
    if (fills_board || !s->trie->nodes[node].letters) mark_finished(&s->collector, group->length);
    return DONE;
}

/* Chooses the child for a frame's next batch: the same one, if it has exits left to try. Returns
 * false if there is none. */
static inline bool choose_child(const Search *s, Frame *frame) {
    Children *children = &frame->children;
    const bool has_exits_left = frame->next_exit < frame->group.end * DIRECTIONS;
    if (has_exits_left && !is_finished(&s->collector, children->node)) return true;
    frame->next_exit = frame->group.first * DIRECTIONS;
    while (next_child(s->trie, children))
        if (!is_finished(&s->collector, children->node)) return true;
    return false;
}

/* Searches below a child of the root, whose group is in the frame for length 1. */
static Outcome search_below(Search *s, uint32_t node) {
    Frame *top = &s->frames[1];
    Outcome outcome = enter(s, top, node);
    while (outcome == DONE && top > s->frames) {
        if (!choose_child(s, top)) {
            top--;
            continue;
        }
        Group *longer = &top[1].group;
        if (!extend_paths(&s->paths, &top->group, top->children.letter, s->strip, &top->next_exit,
                          longer))
            return NO_MEMORY;
        outcome = check_budget(s);
        if (outcome != DONE || longer->first == longer->end) continue;
        outcome = enter(s, top + 1, top->children.node);
        top++;
    }
    return outcome;
}

/* Searches from one strip: the padded cells `from` up to `to`. */
static Outcome search_strip(Search *s, uint32_t from, uint32_t to) {
    Children children = children_of(s->trie, ROOT, s->padded.letters);
    Outcome outcome = DONE;
    while (outcome == DONE && next_child(s->trie, &children)) {
        if (is_finished(&s->collector, children.node)) continue;
        Group *group = &s->frames[1].group;
        if (!start_paths(&s->paths, children.letter, from, to, group)) return NO_MEMORY;
        outcome = check_budget(s);
        if (outcome == DONE && group->first < group->end) outcome = search_below(s, children.node);
    }
    return outcome;
}

/* Tells the cell counter which rows no path can reach if it starts at this padded cell or later. */
static void close_passed_rows(const Search *s, uint32_t cell) {
    const Grid *grid = s->padded.grid;
    const uint32_t row = cell / s->padded.width - 1, longest = s->trie->longest;
    if (row <= longest) return;
    const uint32_t reached_by_wrapping = grid->wrap ? longest * grid->columns : 0;
    close_cells(s->query->cell_counter, reached_by_wrapping, (row - longest) * grid->columns);
}

static uint32_t smaller(uint32_t a, int64_t b) { return a < b ? a : (uint32_t)b; }

/* Sets the size of the next strip to `wanted`, or less if that is too large. */
static void set_strip(Search *s, uint32_t wanted) {
    /* The cell counter has to remember every word on every cell of a strip. */
    const uint32_t largest = s->query->cell_counter ? FIRST_STRIP : LARGEST_STRIP;
    /* With large batches and a small budget, the search could stall before any path is long. */
    const int64_t affordable = s->budget.steps / (4 * LONG_PATH) + 1;
    s->strip = smaller(smaller(wanted, largest), affordable);
}

/* Searches from the padded cells `from` up to `to`, in strips that double in size. */
static Outcome search_cells(Search *s, uint32_t from, uint32_t to) {
    Outcome outcome = DONE;
    while (outcome == DONE && from < to && !is_finished(&s->collector, ROOT)) {
        const uint32_t end = from + smaller(s->strip, to - from);
        if (s->query->cell_counter) close_passed_rows(s, from);
        outcome = search_strip(s, from, end);
        set_strip(s, 2 * s->strip);
        from = end;
    }
    return outcome;
}

/* Whether a word can reach from one row to another, or from one column to another, on a side of
 * this length. */
static bool within_reach(const Search *s, uint32_t from, uint32_t to, uint32_t side) {
    const uint32_t apart = from > to ? from - to : to - from, longest = s->trie->longest;
    return apart < longest || (s->padded.grid->wrap && side - apart < longest);
}

/* Searches from each run of cells in a row that can reach the cell `through`. */
static Outcome search_near(Search *s, uint32_t through) {
    const uint32_t rows = s->padded.grid->rows, columns = s->padded.grid->columns;
    Outcome outcome = DONE;
    for (uint32_t row = 0; row < rows && outcome == DONE; row++) {
        if (!within_reach(s, row, through / columns, rows)) continue;
        const uint32_t start = padded_cell(row * columns, columns);
        for (uint32_t from = 0, to = 0; from < columns && outcome == DONE; from = ++to) {
            while (to < columns && within_reach(s, to, through % columns, columns)) to++;
            outcome = search_cells(s, start + from, start + to);
        }
    }
    return outcome;
}

static Outcome search_grid(Search *s) {
    const PaddedGrid *padded = &s->padded;
    const uint32_t cells = padded->grid->rows * padded->grid->columns;
    const bool has_many_wildcards = padded->any_cells > cells / 8;
    set_strip(s, has_many_wildcards ? WILDCARD_STRIP : FIRST_STRIP);
    if (s->query->through != NO_CELL) return search_near(s, (uint32_t)s->query->through);
    return search_cells(s, padded->width, padded->size - padded->width);
}

Outcome search(const Trie *trie, const Grid *grid, const Query *query, Budget budget,
               Finds *finds) {
    Search s = {.trie = trie, .query = query, .budget = budget};
    s.frames = calloc((size_t)trie->longest + 1, sizeof *s.frames);
    const bool ready = s.frames && pad_grid(&s.padded, grid, trie) &&
                       paths_init(&s.paths, trie, &s.padded) &&
                       collector_init(&s.collector, trie, &s.padded, query, finds);
    const Outcome outcome = ready ? search_grid(&s) : NO_MEMORY;
    free(s.frames);
    padded_free(&s.padded);
    paths_free(&s.paths);
    collector_free(&s.collector);
    return outcome;
}
