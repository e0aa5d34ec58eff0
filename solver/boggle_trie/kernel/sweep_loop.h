/* The sweep, written once for any number of lanes.
 *
 * A depth-first search spends its time on branches that the processor cannot foresee. The sweep has none: it keeps
 * many paths in arrays, and moves a block of them on in two straight passes.
 *
 *   arrive: load the node that each step leads to, list it if it is a word, and keep the path as a fork if it can go on
 *   depart: take one open cell from each fork, which makes a step, and keep the fork if it has others
 *
 * Sets of cells are bitboards. "Keep if" is `append`, which always writes, after which the array's end moves on by
 * the number of lanes kept. Forks are a stack and blocks come off its top, so it grows only with the length of words.
 *
 * The file that includes this one defines:
 *
 *   SWEEP, TARGET         the function's name and its attributes
 *   Lane, Lanes, LANES    a set of cells, a vector of them, and its length; LANE_NUMBERS is 0, 1, 2...
 *   Choice                some of the lanes: from nonzero(lanes); chosen(choice) counts them
 *   append, append_hits   write the chosen lanes side by side, and anything after them
 *   fetch                 load the two fields of each lane's node
 *   bit_count, bit_number how many bits each lane has, and where its only bit is
 *   by_cell, by_group     look each lane up in a table, by its cell or by its low GROUP_BITS bits
 */
#include <string.h>

enum {
    BLOCK = 256,
    ROOM = 40 * BLOCK + 80, /* the odd amount keeps the arrays from competing for the same cache sets */
    CELLS = 8 * sizeof(Lane),
    GROUPS = (MASK_BITS + GROUP_BITS - 1) / GROUP_BITS
};

typedef struct {
    Lane below[CELLS]; /* for each cell, the letters that come before its own in a node's mask */
    Lane neighbours[CELLS];
    Lane holders[GROUPS][1 << GROUP_BITS]; /* for each part of a node's mask, the cells that hold those letters */
    struct {
        Lane node[BLOCK + 2 * LANES], reach[BLOCK + 2 * LANES], used[BLOCK + 2 * LANES];
    } steps;
    struct {
        Lane letters[ROOM], first_child[ROOM], open[ROOM], used[ROOM];
    } forks;
} Work;

_Static_assert(sizeof(Work) + 64 <= SWEEP_WORK_BYTES, "the work must fit its memory");
_Static_assert(MAX_SWEEP_STEPS + BLOCK + LANES <= MAX_SWEEP_HITS, "every step may be a hit");

TARGET static inline Lanes load(const Lane *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

TARGET static inline void store(Lane *to, Lanes lanes) { memcpy(to, &lanes, sizeof lanes); }

/* Fills a table with every union of GROUP_BITS sets: first one vector of it, then by doubling. */
TARGET static inline void fill_unions(Lane *table, const Lane *sets) {
    Lanes first = {0};
    uint32_t bit = 0;
    for (; 1 << bit < LANES; bit++) first |= (0 - (LANE_NUMBERS >> bit & 1)) & sets[bit];
    store(table, first);
    for (; bit < GROUP_BITS; bit++)
        for (uint32_t i = 0; i < 1u << bit; i += LANES) store(table + (1 << bit) + i, load(table + i) | sets[bit]);
}

/* Most alphabets leave the last part of the mask empty. */
static inline bool has_last_group(const Trie *trie) { return trie->letter_count > (GROUPS - 1) * GROUP_BITS; }

/* Fills the board's tables, and makes a first step on to each cell. */
TARGET static inline void start(Work *w, const Trie *trie, const SmallBoard *board, const uint64_t *neighbours) {
    Lane holding[GROUPS * GROUP_BITS + 1] = {0};
    const uint32_t first_letters = trie->nodes[ROOT].letters, cells = board->rows * board->columns;
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint32_t letter = board->first[cell], bit = (uint32_t)(UINT64_C(1) << letter);
        holding[letter] |= (Lane)1 << cell;
        w->below[cell] = bit - 1;
        w->steps.reach[cell] = w->neighbours[cell] = (Lane)neighbours[cell];
        w->steps.used[cell] = (Lane)1 << cell;
        w->steps.node[cell] = first_letters & bit ? 1 + count_bits(first_letters & (bit - 1)) : trie->dead_end;
    }
    for (uint64_t rest = board->doubled; rest; rest &= rest - 1) {
        uint32_t cell = lowest_bit(rest);
        w->steps.node[cell] = trie_child(trie, (uint32_t)w->steps.node[cell], board->second[cell]);
    }
    for (uint32_t group = 0; group < GROUPS - 1u + has_last_group(trie); group++)
        fill_unions(w->holders[group], holding + group * GROUP_BITS);
}

/* Returns the new number of forks. */
TARGET static inline size_t arrive(Work *w, const Trie *trie, size_t steps, size_t forks, uint32_t **hits) {
    const Lanes none = {0};
    const Node *const nodes = trie->nodes;
    const bool last_group = has_last_group(trie);
    store(w->steps.node + steps, none + trie->dead_end); /* fills up the last vector */
    for (size_t i = 0; i < steps; i += LANES) {
        Lanes letters, link, open = none;
        fetch(nodes, w->steps.node + i, &letters, &link);

        Choice words = nonzero(link & LONG_WORD);
        append_hits(*hits, words, load(w->steps.node + i) << LENGTH_BITS | (link & LONG_WORD));
        *hits += chosen(words);

        for (uint32_t group = 0; group < GROUPS - 1; group++)
            open |= by_group(w->holders[group], letters >> group * GROUP_BITS);
        if (last_group) open |= by_group(w->holders[GROUPS - 1], letters >> (GROUPS - 1) * GROUP_BITS);
        open &= load(w->steps.reach + i);

        Choice going = nonzero(open);
        append(w->forks.letters + forks, going, letters);
        append(w->forks.first_child + forks, going, link >> LENGTH_BITS);
        append(w->forks.open + forks, going, open);
        append(w->forks.used + forks, going, load(w->steps.used + i));
        forks += chosen(going);
    }
    return forks;
}

/* Steps on to a tile such as Qu are rare, so they take their second letter one by one. */
TARGET static inline void take_second_letters(Lane *node, Lanes cell_bits, const Trie *trie, const SmallBoard *board) {
    Lane bits[LANES];
    store(bits, cell_bits);
    for (size_t lane = 0; lane < LANES; lane++)
        if (bits[lane]) node[lane] = trie_child(trie, (uint32_t)node[lane], board->second[lowest_bit(bits[lane])]);
}

/* Makes a step from each of the top `steps` forks. Returns the new number of forks. */
TARGET static inline size_t depart(Work *w, const Trie *trie, const SmallBoard *board, size_t steps, size_t forks) {
    const Lanes none = {0};
    const Lane doubled = (Lane)board->doubled;
    const uint32_t cells = board->rows * board->columns;
    store(w->forks.open + forks, none); /* fills up the last vector */
    forks -= steps;
    const size_t base = forks;
    for (size_t i = 0; i < steps; i += LANES) {
        Lanes letters = load(w->forks.letters + base + i), first = load(w->forks.first_child + base + i);
        Lanes open = load(w->forks.open + base + i), used = load(w->forks.used + base + i);
        Lanes bit = open & (0 - open), cell = bit_number(bit);

        store(w->steps.node + i, first + bit_count(letters & by_cell(w->below, cell, cells)));
        store(w->steps.reach + i, by_cell(w->neighbours, cell, cells) & ~used);
        store(w->steps.used + i, used | bit);
        if (LANES == 1) prefetch(trie->nodes + w->steps.node[i]); /* gains 8% in one lane, but loses in vectors */
        if (chosen(nonzero(bit & doubled))) take_second_letters(w->steps.node + i, bit & doubled, trie, board);

        Choice more = nonzero(open ^ bit);
        append(w->forks.letters + forks, more, letters);
        append(w->forks.first_child + forks, more, first);
        append(w->forks.open + forks, more, open ^ bit);
        append(w->forks.used + forks, more, used);
        forks += chosen(more);
    }
    return forks;
}

TARGET Swept SWEEP(const Trie *trie, const SmallBoard *board, const uint64_t *neighbours, void *memory,
                   uint32_t *hits) {
    Work *w = (Work *)((char *)memory + (0 - (uintptr_t)memory) % 64);
    uint32_t *end = hits;
    size_t steps = board->rows * board->columns, forks = 0;
    start(w, trie, board, neighbours);
    for (size_t taken = 0; taken < MAX_SWEEP_STEPS && forks < ROOM - 2 * BLOCK; taken += steps) {
        forks = arrive(w, trie, steps, forks, &end);
        if (!forks) return (Swept){(int32_t)(end - hits), (uint32_t)taken};
        steps = forks < BLOCK ? forks : BLOCK;
        forks = depart(w, trie, board, steps, forks);
    }
    return (Swept){-1, MAX_SWEEP_STEPS};
}
