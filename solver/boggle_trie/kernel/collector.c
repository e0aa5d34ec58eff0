#include "collector.h"

#define TOO_MANY_POINTS (UINT64_C(1) << 32)

bool collector_init(Collector *c, const Trie *trie, const PaddedGrid *padded, const Query *query,
                    Finds *finds) {
    const uint32_t node_count = trie->dead_end; /* that node comes after all the real ones */
    const size_t set_size = node_count / 64 + 1;
    *c = (Collector){.trie = trie, .padded = padded, .query = query, .finds = finds};
    c->prefix = calloc((size_t)trie->longest + 1, sizeof *c->prefix);
    c->found = calloc(2 * set_size, sizeof *c->found); /* `found`, then `finished` */
    if (query->path_matters) c->find_of = calloc(node_count, sizeof *c->find_of);
    if (!c->prefix || !c->found || (query->path_matters && !c->find_of)) return false;
    c->finished = c->found + set_size;
    set_bit(c->finished, trie->dead_end);
    finds->letters = padded->letters;
    return true;
}

void collector_free(Collector *c) {
    free(c->prefix);
    free(c->found); /* and `finished` with it */
    free(c->find_of);
}

static bool has_unfinished_child(Collector *c, uint32_t node) {
    const uint32_t end = first_child(c->trie, node + 1);
    for (uint32_t child = first_child(c->trie, node); child < end; child++, c->steps++)
        if (!is_finished(c, child)) return true;
    return false;
}

void mark_finished(Collector *c, uint32_t length) {
    for (;; length--) {
        const uint32_t node = c->prefix[length];
        if (is_wanted(c, node, length)) return;
        if (length < c->padded->capacity && has_unfinished_child(c, node)) return;
        set_bit(c->finished, node);
        if (node == ROOT) return;
    }
}

/* Returns the value of the tile on which a path ends, with its letter bonus. */
static uint64_t tile_value(const Collector *c, const Path *path, uint32_t length) {
    const Tile *tile = tile_at(c->padded, path->cell);
    const bool has_own_value = tile && !tile->wildcard; /* as Qu has */
    const uint64_t value = has_own_value
                               ? tile->options[path->option].value
                               : c->query->letter_values[c->trie->labels[c->prefix[length]]];
    return tile ? value * tile->letter_bonus : value;
}

/* Returns the points of a path, as rules/scoring.py defines them, or TOO_MANY_POINTS or more. */
static uint64_t points_of(const Collector *c, const Path *paths, uint32_t index, uint32_t length) {
    const Query *query = c->query;
    if (!query->length_points) return 0;
    const uint64_t for_length = query->length_points[length];
    if (!query->letter_values && !query->path_matters) return for_length;

    uint64_t sum = 0, multiplier = 1;
    for (; index != NO_PATH; index = paths[index].parent, length--) {
        const Path *path = &paths[index];
        if (path->letters_left) continue; /* a tile counts once, at its last letter */
        const Tile *tile = tile_at(c->padded, path->cell);
        if (query->letter_values) sum += tile_value(c, path, length);
        if (tile) multiplier *= tile->word_bonus;
        if (multiplier >= TOO_MANY_POINTS) return TOO_MANY_POINTS;
    }
    if (sum >= TOO_MANY_POINTS || for_length >= TOO_MANY_POINTS) return TOO_MANY_POINTS;
    return query->letter_values ? sum * multiplier + for_length : for_length * multiplier;
}

/* Writes the cells of a path into the find's part of `cells`, from the last one backwards. */
static void copy_path(Finds *finds, Find *find, const Path *paths, uint32_t index) {
    uint32_t *const end = finds->cells + find->path_end, *cell = end;
    for (; index != NO_PATH; index = paths[index].parent)
        if (!paths[index].letters_left) *--cell = paths[index].cell;
    find->path_length = (uint32_t)(end - cell);
}

/* Keeps a path of a word, unless one that is as good is known. */
static Outcome keep_if_best(Collector *c, const Path *paths, uint32_t index, uint32_t length) {
    const uint32_t node = c->prefix[length];
    const uint64_t points = points_of(c, paths, index, length);
    if (points >= TOO_MANY_POINTS) return STALLED;

    Find *find;
    if (c->find_of && c->find_of[node]) {
        find = &c->finds->words[c->find_of[node] - 1];
        if (points <= find->points) return DONE;
    } else {
        find = add_find(c->finds, node, length);
        if (!find) return NO_MEMORY;
        if (c->find_of) c->find_of[node] = (uint32_t)c->finds->word_count;
        else set_bit(c->found, node);
    }
    find->points = (uint32_t)points;
    copy_path(c->finds, find, paths, index);
    return DONE;
}

/* Counts the word of `node` in the cells of one of its paths. */
static Outcome count_cells(const Collector *c, const Path *paths, uint32_t index, uint32_t node) {
    for (; index != NO_PATH; index = paths[index].parent) {
        if (c->query->cell_counter->only_starts && paths[index].parent != NO_PATH) continue;
        const uint32_t number = unpadded_cell(paths[index].cell, c->padded->grid->columns);
        if (!count_word_in_cell(c->query->cell_counter, node, number)) return NO_MEMORY;
    }
    return DONE;
}

static bool has_required_cell(const Collector *c, const Path *paths, uint32_t index) {
    if (c->query->through == NO_CELL) return true;
    const uint32_t cell = padded_cell((uint32_t)c->query->through, c->padded->grid->columns);
    while (index != NO_PATH && paths[index].cell != cell) index = paths[index].parent;
    return index != NO_PATH;
}

Outcome collect_word(Collector *c, const Path *paths, const Group *group) {
    const uint32_t length = group->length, node = c->prefix[length];
    for (uint32_t index = group->first; index < group->end; index++) {
        if (paths[index].letters_left) continue; /* a word cannot end inside a tile */
        c->steps += length;
        if (!has_required_cell(c, paths, index)) continue;
        const Outcome outcome = c->query->cell_counter ? count_cells(c, paths, index, node)
                                                       : keep_if_best(c, paths, index, length);
        if (outcome != DONE) return outcome;
        if (has_bit(c->found, node)) {
            mark_finished(c, length);
            break;
        }
    }
    return DONE;
}
