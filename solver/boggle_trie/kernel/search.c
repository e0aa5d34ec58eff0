#include "search.h"

enum { SPECIAL = NO_LETTER + 1 };
enum {
    STEPS_FOR_A_WORD = 64
}; /* added to the budget, since a search that keeps finding words has not stalled */

/* One cell of the path. */
typedef struct {
    uint32_t cell, node, length;
    uint32_t opens;      /* the cell's, put back when the path leaves it */
    uint32_t directions; /* a bit for each neighbour still to be tried */
    uint32_t choice;     /* how many readings of that neighbour's special tile have been tried */
    bool changed;        /* something at or below the node was found, so it may now be exhausted */
} Frame;

/* Cells are numbered on a grid with a border, so that a neighbour is always an addition away. */
typedef struct {
    const Trie *trie;
    const Grid *grid;
    const Scoring *scoring;
    Finds *finds;
    uint32_t *holds; /* each cell's letter, or SPECIAL + the number of its tile */
    uint32_t *opens; /* the letters with which each cell can continue a word: none while it is in
                        the path */
    uint32_t *home;  /* with wrap, the cell that each border cell stands for */
    uint64_t *found, *exhausted; /* sets of nodes */
    uint64_t *best;              /* where the path matters, each found node's points */
    Frame *frames;               /* the first is the root's, and has no cell */
    uint32_t offsets[8], directions, width;
    uint64_t capacity; /* the most letters that a path can spell */
    int64_t steps;     /* taken since the last poll */
    bool every_path;   /* whether a word that has been found is still wanted */
} Search;

static inline const Tile *tile_at(const Search *s, uint32_t cell) {
    return s->holds[cell] >= SPECIAL ? &s->grid->tiles[s->holds[cell] - SPECIAL] : NULL;
}

static inline uint32_t neighbour(const Search *s, uint32_t cell, uint32_t direction) {
    cell += s->offsets[direction];
    return s->home ? s->home[cell] : cell;
}

static void lay_cell(Search *s, uint32_t cell, uint32_t character) {
    uint32_t number = character - FIRST_STAND_IN, longest = 1;
    if (number >= s->grid->tile_count) {
        s->holds[cell] = trie_letter(s->trie, character);
        s->opens[cell] = letter_bit(s->holds[cell]);
    } else {
        const Tile *tile = &s->grid->tiles[number];
        uint32_t opens = tile->wildcard ? UINT32_MAX : 0;
        longest = tile->wildcard;
        for (const Option *option = tile->options; option < tile->options + tile->option_count;
             option++) {
            opens |= letter_bit(trie_letter(s->trie, option->characters[0]));
            if (option->length > longest) longest = option->length;
        }
        s->holds[cell] = SPECIAL + number;
        s->opens[cell] = tile->only_first ? 0 : opens;
    }
    s->capacity += longest;
}

static void lay_grid(Search *s) {
    const uint32_t rows = s->grid->rows, columns = s->grid->columns, w = s->width;
    const uint32_t offsets[8] = {0 - w, 0 - 1u, 1, w, 0 - w - 1, 0 - w + 1, w - 1, w + 1};
    for (int i = 0; i < 8; i++) s->offsets[i] = offsets[i];
    s->directions = s->grid->diagonal ? 0xFF : 0x0F;
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t column = 0; column < columns; column++)
            lay_cell(s, (row + 1) * w + column + 1, s->grid->cells[row * columns + column]);
    for (uint32_t cell = 0; s->home && cell < (rows + 2) * w; cell++)
        s->home[cell] =
            ((cell / w + rows - 1) % rows + 1) * w + (cell % w + columns - 1) % columns + 1;
}

/* Follows the next reading of `cell` down from the frame's node, and drops the direction after the
 * last. Returns the node that it leads to, or the dead end, and adds its letters to `length`. */
static inline uint32_t try_cell(Search *s, Frame *from, uint32_t cell, uint32_t *length) {
    const Trie *trie = s->trie;
    const Tile *tile = tile_at(s, cell);
    if (tile && tile->wildcard) {
        uint32_t child = first_child(trie, from->node) + from->choice++;
        *length += 1;
        if (child < first_child(trie, from->node + 1)) return child;
    } else if (tile && from->choice < tile->option_count) {
        const Option *option = &tile->options[from->choice++];
        uint32_t node = from->node;
        for (uint32_t i = 0; i < option->length && node != trie->dead_end; i++, s->steps++)
            node = trie_child(trie, node, trie_letter(trie, option->characters[i]));
        *length += option->length;
        return node;
    }
    from->directions &= from->directions - 1;
    from->choice = 0;
    *length += 1;
    return tile ? trie->dead_end : trie_child(trie, from->node, s->holds[cell]);
}

/* Returns the points of the path that ends at `top`, or MAX_POINTS if they are too many to count
 * here. */
static uint64_t path_points(const Search *s, const Frame *top) {
    const uint64_t *values = s->scoring->letter_values;
    if (!s->scoring->length_points) return 0;
    uint64_t for_length = s->scoring->length_points[top->length], sum = values ? 0 : for_length,
             multiplier = 1;
    for (const Frame *frame = top; frame > s->frames; frame--) {
        const Tile *tile = tile_at(s, frame->cell);
        if (values) {
            bool listed = tile && !tile->wildcard;
            uint64_t value = listed ? tile->options[frame[-1].choice - 1].value
                                    : values[s->trie->labels[frame->node]];
            sum += value * (tile ? tile->letter_bonus : 1);
        }
        if (tile && (multiplier *= tile->word_bonus) >= MAX_POINTS) return MAX_POINTS;
    }
    if (multiplier > 1 && sum >= MAX_POINTS / multiplier) return MAX_POINTS;
    return sum * multiplier + (values ? for_length : 0);
}

/* Returns the number of a frame's cell on the grid without its border. */
static inline uint32_t cell_number(const Search *s, const Frame *frame) {
    return (frame->cell / s->width - 1) * s->grid->columns + frame->cell % s->width - 1;
}

static bool goes_through(const Search *s, const Frame *top) {
    while (top > s->frames && cell_number(s, top) != (uint32_t)s->scoring->through) top--;
    return top > s->frames;
}

static Outcome note_cells(const Search *s, const Frame *top) {
    for (const Frame *frame = top; frame > s->frames; frame--)
        if (!cover(s->finds->coverage, top->node, cell_number(s, frame))) return NO_MEMORY;
    return DONE;
}

/* Notes the word that ends at `top`, unless a path as good is known. */
static Outcome note_word(Search *s, Frame *top, Budget *budget) {
    uint32_t length = (uint32_t)(top - s->frames);
    s->steps += length;
    if (s->finds->coverage) return note_cells(s, top);
    if (s->scoring->through >= 0 && !goes_through(s, top)) return DONE;
    if (!s->every_path && budget->steps < INT64_MAX - STEPS_FOR_A_WORD)
        budget->steps += STEPS_FOR_A_WORD;
    uint64_t points = path_points(s, top);
    if (points >= MAX_POINTS)
        return STALLED; /* Python finishes a stalled search, and has no such limit */
    if (s->best) {
        if (has_bit(s->found, top->node) && points <= s->best[top->node]) return DONE;
        s->best[top->node] = points;
    }
    set_bit(s->found, top->node);
    top->changed = true;

    uint32_t *route = new_find(s->finds, points, length, s->trie->lines[top->node]);
    if (!route) return NO_MEMORY;
    for (const Frame *frame = s->frames + 1; frame <= top; frame++)
        *route++ = cell_number(s, frame);
    return DONE;
}

static inline bool is_wanted(const Search *s, const Frame *frame) {
    return (s->trie->nodes[frame->node].link & LONG_WORD) &&
           frame->length >= s->scoring->min_length &&
           (s->every_path || !has_bit(s->found, frame->node));
}

/* Whether no word at or below the frame's node is still to be found. */
static bool is_exhausted(Search *s, const Frame *frame) {
    if (is_wanted(s, frame)) return false;
    if (frame->length >= s->capacity) return true;
    uint32_t end = first_child(s->trie, frame->node + 1);
    for (uint32_t child = first_child(s->trie, frame->node); child < end; child++, s->steps++)
        if (!has_bit(s->exhausted, child)) return false;
    return true;
}

static inline void enter(Search *s, Frame *frame, uint32_t cell, uint32_t node, uint32_t length) {
    const uint32_t letters = s->trie->nodes[node].letters, opens = s->opens[cell];
    const Tile *tile = tile_at(s, cell);
    s->opens[cell] = 0;
    uint32_t directions = 0;
    for (uint32_t direction = 0; direction < 8; direction++)
        directions |= (uint32_t)((s->opens[neighbour(s, cell, direction)] & letters) != 0)
                      << direction;
    directions &= tile && tile->only_last ? 0 : s->directions;
    *frame = (Frame){cell, node, length, opens, directions, 0, !letters || length >= s->capacity};
}

static inline void leave(Search *s, Frame *frame) {
    s->opens[frame->cell] = frame->opens;
    if (frame->changed && is_exhausted(s, frame)) {
        set_bit(s->exhausted, frame->node);
        frame[-1].changed = true;
    }
}

static inline bool found_all(const Search *s) {
    return !s->every_path && s->finds->word_count == s->trie->word_count;
}

static Outcome walk_from(Search *s, uint32_t start, Budget *budget) {
    Frame *const root = s->frames, *top = root;
    *root = (Frame){.node = ROOT, .directions = 1};
    while (top > root || top->directions) {
        if (!top->directions) {
            leave(s, top--);
            continue;
        }
        Outcome outcome = take_step(budget, &s->steps);
        if (outcome != DONE) return outcome;
        uint32_t cell = top == root ? start : neighbour(s, top->cell, lowest_bit(top->directions));
        uint32_t length = top->length, node = try_cell(s, top, cell, &length);
        if (has_bit(s->exhausted, node)) continue;
        enter(s, ++top, cell, node, length);
        if (!is_wanted(s, top)) continue;
        outcome = note_word(s, top, budget);
        if (outcome != DONE || found_all(s)) return outcome;
    }
    return DONE;
}

/* Whether a word can reach from one row to another, or from one column to another, on a side of
 * this length. */
static bool within_reach(const Search *s, uint32_t from, uint32_t to, uint32_t side) {
    uint32_t apart = from > to ? from - to : to - from;
    return apart < s->trie->longest || (s->grid->wrap && side - apart < s->trie->longest);
}

static Outcome walk(Search *s, Budget budget) {
    const uint32_t rows = s->grid->rows, columns = s->grid->columns, longest = s->trie->longest;
    const uint32_t through = (uint32_t)s->scoring->through;
    lay_grid(s);
    set_bit(s->exhausted, s->trie->dead_end);
    for (uint32_t row = 0; row < rows; row++) {
        if (s->finds->coverage && row > longest)
            close_cells(s->finds->coverage, s->grid->wrap ? longest * columns : 0,
                        (row - longest) * columns);
        for (uint32_t column = 0; column < columns; column++) {
            if (s->scoring->through >= 0 && !(within_reach(s, row, through / columns, rows) &&
                                              within_reach(s, column, through % columns, columns)))
                continue;
            Outcome outcome = walk_from(s, (row + 1) * s->width + column + 1, &budget);
            if (outcome != DONE || found_all(s)) return outcome;
        }
    }
    return DONE;
}

Outcome search(const Trie *trie, const Grid *grid, const Scoring *scoring, Budget budget,
               Finds *finds) {
    Search s = {
        .trie = trie, .grid = grid, .scoring = scoring, .finds = finds, .width = grid->columns + 2};
    size_t cells = ((size_t)grid->rows + 2) * s.width, set_size = trie->dead_end / 64 + 1;
    s.holds = calloc(cells * (grid->wrap ? 3 : 2), sizeof *s.holds);
    s.found = calloc(2 * set_size + (scoring->path_matters ? trie->dead_end : 0), sizeof *s.found);
    s.frames = calloc((size_t)trie->longest + 1, sizeof *s.frames);
    s.every_path = scoring->path_matters || finds->coverage;
    Outcome outcome = NO_MEMORY;
    if (s.holds && s.found && s.frames) {
        s.opens = s.holds + cells;
        s.home = grid->wrap ? s.opens + cells : NULL;
        s.exhausted = s.found + set_size;
        s.best = scoring->path_matters ? s.exhausted + set_size : NULL;
        outcome = walk(&s, budget);
    }
    free(s.holds);
    free(s.found);
    free(s.frames);
    return outcome;
}
