#include "straight.h"

/* Rows down and columns right. The first four need no diagonals. */
static const int DIRECTIONS[8][2] = {{0, 1}, {1, 0},  {0, -1}, {-1, 0},
                                     {1, 1}, {1, -1}, {-1, 1}, {-1, -1}};

/* One cell of the line, with what the cells before it have spelled. */
typedef struct {
    uint32_t row, column, node, length;
    uint32_t choice;          /* how many readings of its tile have been tried */
    uint64_t sum, multiplier; /* of the tiles' values, and of the word bonuses up to MAX_POINTS */
} Step;

typedef struct {
    const Trie *trie;
    const Grid *grid;
    const Scoring *scoring;
    Finds *finds;
    Budget budget;
    uint64_t *found; /* a set of nodes */
    uint64_t *best;  /* where the path matters, each found node's points */
    uint32_t *opens; /* the letters with which each cell might continue a word */
    Step *line;
    int64_t steps; /* taken since the last poll */
} Search;

static inline uint32_t cell_of(const Search *s, const Step *step) {
    return step->row * s->grid->columns + step->column;
}

static inline const Tile *tile_of(const Search *s, const Step *step) {
    uint32_t number = s->grid->cells[cell_of(s, step)] - FIRST_STAND_IN;
    return number < s->grid->tile_count ? &s->grid->tiles[number] : NULL;
}

/* Spells the next reading of a step's tile into the step after it. Returns false if there are no
 * more. */
static inline bool read_tile(Search *s, Step *step) {
    const Trie *trie = s->trie;
    const Tile *tile = tile_of(s, step);
    const uint32_t choice = step->choice++;
    uint32_t node = step->node, letters = 1;
    uint64_t value = 0;
    if (!tile) {
        if (choice) return false;
        node = trie_child(trie, node, trie_letter(trie, s->grid->cells[cell_of(s, step)]));
        if (node == trie->dead_end) return false;
    } else if (tile->only_first && step > s->line) {
        return false;
    } else if (tile->wildcard) {
        node = first_child(trie, node) + choice;
        if (node >= first_child(trie, step->node + 1)) return false;
    } else {
        if (choice >= tile->option_count) return false;
        const Option *option = &tile->options[choice];
        for (uint32_t i = 0; i < option->length && node != trie->dead_end; i++, s->steps++)
            node = trie_child(trie, node, trie_letter(trie, option->characters[i]));
        letters = option->length;
        value = option->value;
    }
    if (s->scoring->letter_values && (!tile || tile->wildcard))
        value = s->scoring->letter_values[trie->labels[node]];
    uint64_t multiplier = step->multiplier * (tile ? tile->word_bonus : 1);
    step[1] = (Step){
        .node = node,
        .length = step->length + letters,
        .sum = step->sum + value * (tile ? tile->letter_bonus : 1),
        .multiplier = multiplier < MAX_POINTS ? multiplier : MAX_POINTS,
    };
    return true;
}

/* Moves the step after this one to the next cell. Returns false if the line ends here. */
static inline bool go_on_from(const Search *s, Step *step, const int direction[2]) {
    const Grid *grid = s->grid;
    const Tile *tile = tile_of(s, step);
    if (!s->trie->nodes[step[1].node].letters || (tile && tile->only_last)) return false;
    uint32_t row = step->row + (uint32_t)direction[0],
             column = step->column + (uint32_t)direction[1];
    if (row >= grid->rows || column >= grid->columns) {
        if (!grid->wrap) return false;
        row = (row + grid->rows) % grid->rows;
        column = (column + grid->columns) % grid->columns;
    }
    step[1].row = row;
    step[1].column = column;
    step[1].choice = 0;
    return row != s->line->row || column != s->line->column;
}

/* Notes the word that the cells before `end` spell, if there is one and no path as good is known.
 */
static Outcome note_word(Search *s, const Step *end) {
    const Scoring *scoring = s->scoring;
    if (!(s->trie->nodes[end->node].link & LONG_WORD) || end->length < scoring->min_length)
        return DONE;
    const bool known = has_bit(s->found, end->node);
    if (known && !s->best) return DONE;
    bool wanted = scoring->through < 0;
    for (const Step *step = s->line; step < end; step++, s->steps++) {
        if (s->finds->coverage && !cover(s->finds->coverage, end->node, cell_of(s, step)))
            return NO_MEMORY;
        wanted |= cell_of(s, step) == (uint32_t)scoring->through;
    }
    if (s->finds->coverage || !wanted) return DONE;

    uint64_t for_length = scoring->length_points ? scoring->length_points[end->length] : 0;
    uint64_t sum = scoring->letter_values ? end->sum : for_length;
    if (sum >= MAX_POINTS / end->multiplier && sum) return STALLED; /* Python has no such limit */
    uint64_t points = sum * end->multiplier + (scoring->letter_values ? for_length : 0);
    if (known && points <= s->best[end->node]) return DONE;
    if (s->best) s->best[end->node] = points;
    set_bit(s->found, end->node);
    uint32_t *route =
        new_find(s->finds, points, (uint32_t)(end - s->line), s->trie->lines[end->node]);
    if (!route) return NO_MEMORY;
    for (const Step *step = s->line; step < end; step++) *route++ = cell_of(s, step);
    return DONE;
}

/* Follows a line from its second cell. It goes back only for the other readings of special tiles.
 */
static Outcome follow(Search *s, const int direction[2]) {
    Outcome outcome = DONE;
    for (Step *step = s->line + go_on_from(s, s->line, direction);
         step > s->line && outcome == DONE;) {
        if (!read_tile(s, step)) step--;
        else if ((outcome = note_word(s, step + 1)) == DONE) step += go_on_from(s, step, direction);
        if (outcome == DONE) outcome = take_step(&s->budget, &s->steps);
    }
    return outcome;
}

/* Returns a bit for each direction that is worth following from the first cell. */
static inline uint32_t ways_out(const Search *s) {
    const Grid *grid = s->grid;
    const uint32_t all = grid->diagonal ? 0xFF : 0x0F, row = s->line->row, column = s->line->column;
    if (!row || !column || row + 1 == grid->rows || column + 1 == grid->columns) return all;
    const uint32_t letters = s->trie->nodes[s->line[1].node].letters,
                   *here = s->opens + cell_of(s, s->line);
    uint32_t ways = 0; /* found with no branch to mispredict, as most directions end at once */
    for (uint32_t way = 0; way < 8; way++)
        ways |=
            (uint32_t)((here[DIRECTIONS[way][0] * (ptrdiff_t)grid->columns + DIRECTIONS[way][1]] &
                        letters) != 0)
            << way;
    return ways & all;
}

static Outcome walk_from(Search *s, uint32_t row, uint32_t column) {
    Outcome outcome = take_step(&s->budget, &s->steps);
    *s->line = (Step){.row = row, .column = column, .node = ROOT, .multiplier = 1};
    while (outcome == DONE && read_tile(s, s->line)) {
        outcome = note_word(s, s->line + 1);
        for (uint32_t ways = ways_out(s); ways && outcome == DONE; ways &= ways - 1)
            outcome = follow(s, DIRECTIONS[lowest_bit(ways)]);
    }
    return outcome;
}

static Outcome walk(Search *s) {
    const uint32_t columns = s->grid->columns, longest = s->trie->longest;
    for (uint32_t cell = 0; cell < s->grid->rows * columns; cell++) {
        const uint32_t character = s->grid->cells[cell];
        s->opens[cell] =
            character >= FIRST_STAND_IN ? UINT32_MAX : letter_bit(trie_letter(s->trie, character));
    }
    for (uint32_t row = 0; row < s->grid->rows; row++) {
        if (s->finds->coverage && row > longest)
            close_cells(s->finds->coverage, s->grid->wrap ? longest * columns : 0,
                        (row - longest) * columns);
        for (uint32_t column = 0; column < columns; column++) {
            if (!(s->opens[row * columns + column] & s->trie->nodes[ROOT].letters)) continue;
            Outcome outcome = walk_from(s, row, column);
            if (outcome != DONE || (!s->best && s->finds->word_count == s->trie->word_count))
                return outcome;
        }
    }
    return DONE;
}

Outcome search_straight(const Trie *trie, const Grid *grid, const Scoring *scoring, Budget budget,
                        Finds *finds) {
    Search s = {.trie = trie, .grid = grid, .scoring = scoring, .finds = finds, .budget = budget};
    size_t set_size = trie->dead_end / 64 + 1;
    s.found = calloc(set_size + (scoring->path_matters ? trie->dead_end : 0), sizeof *s.found);
    s.opens = calloc((size_t)grid->rows * grid->columns, sizeof *s.opens);
    s.line = calloc((size_t)trie->longest + 2, sizeof *s.line);
    Outcome outcome = NO_MEMORY;
    if (s.found && s.opens && s.line) {
        s.best = scoring->path_matters ? s.found + set_size : NULL;
        outcome = walk(&s);
    }
    free(s.found);
    free(s.opens);
    free(s.line);
    return outcome;
}
