#include "cell_sets.h"

static void add_letter(CellSets *sets, const Trie *trie, uint32_t cell, uint32_t character) {
    const uint32_t letter = trie_letter(trie, character);
    if (letter != NO_LETTER) sets->with_letter[letter] |= only_bit(cell);
}

/* Returns false if there is no memory. */
static bool add_long_text(CellSets *sets, uint32_t cell, const Option *option) {
    LongText *texts = with_room(sets->long_texts, &sets->long_text_room, sets->long_text_count + 1,
                                sizeof *texts);
    if (!texts) return false;
    sets->long_texts = texts;
    texts[sets->long_text_count++] = (LongText){option, cell};
    if (option->length > sets->longest_tile) sets->longest_tile = option->length;
    return true;
}

/* Returns false if there is no memory. */
static bool add_special_tile(CellSets *sets, const Trie *trie, uint32_t cell, const Tile *tile) {
    if (tile->wildcard || tile->option_count) sets->playable |= only_bit(cell);
    if (tile->wildcard) sets->wildcards |= only_bit(cell);
    if (tile->only_first) sets->only_first |= only_bit(cell);
    if (tile->only_last) sets->only_last |= only_bit(cell);
    sets->letter_bonus[cell] = (uint8_t)tile->letter_bonus;
    sets->word_bonus[cell] = (uint8_t)tile->word_bonus;
    for (uint32_t i = 0; i < tile->option_count; i++) {
        const Option *option = &tile->options[i];
        if (option->length == 1) add_letter(sets, trie, cell, option->characters[0]);
        else if (!add_long_text(sets, cell, option)) return false;
    }
    return true;
}

/* Returns false if there is no memory. */
static bool add_tiles(CellSets *sets, const Grid *grid, const Trie *trie) {
    for (uint32_t cell = 0; cell < grid->rows * grid->columns; cell++) {
        const uint32_t number = special_tile_number(grid->cells[cell]);
        if (number < grid->tile_count) {
            if (!add_special_tile(sets, trie, cell, &grid->tiles[number])) return false;
            continue;
        }
        sets->playable |= only_bit(cell);
        sets->letter_bonus[cell] = sets->word_bonus[cell] = 1;
        add_letter(sets, trie, cell, grid->cells[cell]);
    }
    return true;
}

/* Returns a set of the one cell that a step leads to, or an empty set if it leaves the grid. */
static uint64_t after_step(const Grid *grid, uint32_t cell, int down, int right) {
    const int rows = (int)grid->rows, columns = (int)grid->columns;
    int row = (int)cell / columns + down, column = (int)cell % columns + right;
    if (grid->wrap) {
        row = (row + rows) % rows;
        column = (column + columns) % columns;
    }
    const bool is_inside = row >= 0 && row < rows && column >= 0 && column < columns;
    return is_inside ? only_bit((uint32_t)(row * columns + column)) : 0;
}

/* Lets paths take one kind of step from a cell. */
static void allow_step(CellSets *sets, const Grid *grid, uint32_t cell, int down, int right) {
    const uint64_t target = after_step(grid, cell, down, right) & sets->playable;
    sets->next[BEFORE_FIRST][cell] |= target;
    if (grid->straight) {
        const uint64_t behind = after_step(grid, cell, -down, -right);
        if (behind) sets->next[lowest_bit(behind)][cell] |= target;
        return;
    }
    for (uint32_t previous = 0; previous < grid->rows * grid->columns; previous++)
        sets->next[previous][cell] |= target;
}

static void add_steps(CellSets *sets, const Grid *grid) {
    for (uint32_t cell = 0; cell < grid->rows * grid->columns; cell++)
        for (int down = -1; down <= 1; down++)
            for (int right = -1; right <= 1; right++) {
                const bool is_step = down || right, is_diagonal = down && right;
                if (is_step && (grid->diagonal || !is_diagonal))
                    allow_step(sets, grid, cell, down, right);
            }
}

CellSets *cell_sets_new(const Grid *grid, const Trie *trie) {
    CellSets *sets = calloc(1, sizeof *sets);
    if (!sets) return NULL;
    sets->longest_tile = 1;
    sets->with_letter = calloc((size_t)trie->letter_count + 1, sizeof *sets->with_letter);
    if (!sets->with_letter || !add_tiles(sets, grid, trie)) {
        cell_sets_free(sets);
        return NULL;
    }
    add_steps(sets, grid);
    return sets;
}

void cell_sets_free(CellSets *sets) {
    if (!sets) return;
    free(sets->with_letter);
    free(sets->long_texts);
    free(sets);
}
