/* The sweep's walk, written once for any number of lanes.
 *
 * A depth-first search spends its time on branches that the processor cannot foresee. The sweep has none: it keeps
 * many paths in arrays, and moves a block of them on in two straight passes.
 *
 *   arrive: load the node that each step leads to, list it if it is a word, and keep the path as a fork if it can go on
 *   depart: take one open cell from each fork, which makes a step, and keep the fork if it has others
 *
 * Sets of cells are bitboards, in two `parts` if one lane is too narrow for the board. "Keep if" is `append`, which
 * always writes, after which the array's end moves on by the number of lanes kept. Forks are a stack and blocks come
 * off its top, so it grows only with the length of words.
 *
 * The file that includes this one defines:
 *
 *   WALK, TARGET          the function's name and its attributes
 *   Lane, Lanes, LANES    a number, a vector of them, and its length; LANE_NUMBERS is 0, 1, 2...
 *   Choice                some of the lanes: from nonzero(lanes); chosen(choice) counts them
 *   append, append_hits   write the chosen lanes side by side, and anything after them
 *   fetch                 load the two fields of each lane's node
 *   bit_count, bit_number how many bits each lane has, and where its only bit is
 *   by_cell, by_group     look each lane up in a table, by its cell or by its low GROUP_BITS bits
 */
#include <string.h>

#ifdef __GNUC__ /* so that `parts` is a constant, and the loops over it vanish */
#define PASS TARGET static inline __attribute__((always_inline))
#else
#define PASS static inline
#endif

enum {
    BLOCK = 256,
    ROOM = 40 * BLOCK + 80, /* the odd amount keeps the arrays from competing for the same cache sets */
    STEP_ROOM = BLOCK + 2 * LANES,
    LANE_BITS = 8 * sizeof(Lane),
    PARTS = MAX_SMALL_CELLS / LANE_BITS,
    GROUPS = (MASK_BITS + GROUP_BITS - 1) / GROUP_BITS
};

typedef struct {
    Lane below[MAX_SMALL_CELLS]; /* for each cell, the letters that come before its own in a node's mask */
    Lane neighbours[PARTS][MAX_SMALL_CELLS];
    Lane holders[PARTS][GROUPS][1 << GROUP_BITS]; /* for each group of a mask's bits, the cells with those letters */
    struct {
        Lane node[STEP_ROOM], reach[PARTS][STEP_ROOM], used[PARTS][STEP_ROOM];
    } steps;
    struct {
        Lane letters[ROOM], first_child[ROOM], open[PARTS][ROOM], used[PARTS][ROOM];
    } forks;
} Work;

_Static_assert(sizeof(Work) + 64 <= SWEEP_WORK_BYTES, "the work must fit its memory");
_Static_assert(MAX_SWEEP_STEPS + STEP_ROOM <= MAX_SWEEP_HITS, "every step may be a hit");

PASS Lanes load(const Lane *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

PASS void store(Lane *to, Lanes lanes) { memcpy(to, &lanes, sizeof lanes); }

PASS Lane part_of(uint64_t cells, int part) { return (Lane)(cells >> 32 * part); }

/* Fills a table with every union of GROUP_BITS sets: first one vector of it, then by doubling. */
PASS void fill_unions(Lane *table, const uint64_t *sets, int part) {
    Lanes first = {0};
    uint32_t bit = 0;
    for (; 1 << bit < LANES; bit++) first |= (0 - (LANE_NUMBERS >> bit & 1)) & part_of(sets[bit], part);
    store(table, first);
    for (; bit < GROUP_BITS; bit++)
        for (uint32_t i = 0; i < 1u << bit; i += LANES)
            store(table + (1 << bit) + i, load(table + i) | part_of(sets[bit], part));
}

/* Most alphabets leave the last group of the mask empty. */
static inline bool has_last_group(const Trie *trie) { return trie->letter_count > (GROUPS - 1) * GROUP_BITS; }

/* Fills the board's tables, and makes a first step on to each cell. */
PASS void start(Work *w, const Trie *trie, const SmallBoard *board, const uint64_t *neighbours, int parts) {
    uint64_t holding[GROUPS * GROUP_BITS + 1] = {0};
    const uint32_t first_letters = trie->nodes[ROOT].letters, cells = board->cells;
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint32_t letter = board->first[cell], bit = (uint32_t)only_bit(letter);
        holding[letter] |= only_bit(cell);
        w->below[cell] = bit - 1;
        w->steps.node[cell] = first_letters & bit ? 1 + count_bits(first_letters & (bit - 1)) : trie->dead_end;
        for (int part = 0; part < parts; part++) {
            w->steps.reach[part][cell] = w->neighbours[part][cell] = part_of(neighbours[cell], part);
            w->steps.used[part][cell] = part_of(only_bit(cell), part);
        }
    }
    for (uint64_t rest = board->doubled; rest; rest &= rest - 1) {
        uint32_t cell = lowest_bit(rest);
        w->steps.node[cell] = trie_child(trie, (uint32_t)w->steps.node[cell], board->second[cell]);
    }
    for (int part = 0; part < parts; part++)
        for (uint32_t group = 0; group < GROUPS - 1u + has_last_group(trie); group++)
            fill_unions(w->holders[part][group], holding + group * GROUP_BITS, part);
}

/* Returns the new number of forks. */
PASS size_t keep_forks(Work *w, size_t forks, Lanes letters, Lanes first_child, const Lanes *open, const Lanes *used,
                       int parts) {
    Choice going = nonzero(open[0] | open[parts - 1]);
    append(w->forks.letters + forks, going, letters);
    append(w->forks.first_child + forks, going, first_child);
    for (int part = 0; part < parts; part++) {
        append(w->forks.open[part] + forks, going, open[part]);
        append(w->forks.used[part] + forks, going, used[part]);
    }
    return forks + chosen(going);
}

/* Returns the new number of forks. */
PASS size_t arrive(Work *w, const Trie *trie, size_t steps, size_t forks, uint32_t **hits, int parts) {
    const Lanes none = {0};
    const Node *const nodes = trie->nodes;
    const bool last_group = has_last_group(trie);
    store(w->steps.node + steps, none + trie->dead_end); /* fills up the last vector */
    for (size_t i = 0; i < steps; i += LANES) {
        Lanes letters, link, open[PARTS], used[PARTS];
        fetch(nodes, w->steps.node + i, &letters, &link);

        Choice words = nonzero(link & LONG_WORD);
        append_hits(*hits, words, load(w->steps.node + i) << LENGTH_BITS | (link & LONG_WORD));
        *hits += chosen(words);

        for (int part = 0; part < parts; part++) {
            Lanes holders = none;
            for (uint32_t group = 0; group < GROUPS - 1; group++)
                holders |= by_group(w->holders[part][group], letters >> group * GROUP_BITS);
            if (last_group) holders |= by_group(w->holders[part][GROUPS - 1], letters >> (GROUPS - 1) * GROUP_BITS);
            open[part] = holders & load(w->steps.reach[part] + i);
            used[part] = load(w->steps.used[part] + i);
        }
        forks = keep_forks(w, forks, letters, link >> LENGTH_BITS, open, used, parts);
    }
    return forks;
}

/* Steps on to a tile such as Qu are rare, so they take their second letter one by one. */
PASS void take_second_letters(Lane *node, Lanes doubled, Lanes cell, const Trie *trie, const SmallBoard *board) {
    Lane takes[LANES], cells[LANES];
    store(takes, doubled);
    store(cells, cell);
    for (size_t lane = 0; lane < LANES; lane++)
        if (takes[lane]) node[lane] = trie_child(trie, (uint32_t)node[lane], board->second[cells[lane]]);
}

/* Makes a step from each of the top `steps` forks. Returns the new number of forks. */
PASS size_t depart(Work *w, const Trie *trie, const SmallBoard *board, size_t steps, size_t forks, int parts) {
    const Lanes none = {0};
    const uint64_t doubled_cells = board->doubled;
    const uint32_t cells = board->cells;
    for (int part = 0; part < parts; part++) store(w->forks.open[part] + forks, none); /* fills up the last vector */
    forks -= steps;
    const size_t base = forks;
    for (size_t i = 0; i < steps; i += LANES) {
        Lanes letters = load(w->forks.letters + base + i), first = load(w->forks.first_child + base + i);
        Lanes open[PARTS], used[PARTS], bit[PARTS], doubled = none;
        for (int part = 0; part < parts; part++) {
            open[part] = load(w->forks.open[part] + base + i);
            used[part] = load(w->forks.used[part] + base + i);
            bit[part] = open[part] & (0 - open[part]);
        }
        Lanes in_second = parts == 2 ? (Lanes)(open[0] == 0) : none; /* all ones where the first part is spent */
        if (parts == 2) bit[PARTS - 1] &= in_second;
        Lanes cell = bit_number(bit[0] | bit[parts - 1]) | (in_second & LANE_BITS);

        store(w->steps.node + i, first + bit_count(letters & by_cell(w->below, cell, cells, parts)));
        for (int part = 0; part < parts; part++) {
            store(w->steps.reach[part] + i, by_cell(w->neighbours[part], cell, cells, parts) & ~used[part]);
            store(w->steps.used[part] + i, used[part] | bit[part]);
            doubled |= bit[part] & part_of(doubled_cells, part);
            open[part] ^= bit[part];
        }
        if (LANES == 1) prefetch(trie->nodes + w->steps.node[i]); /* gains 8% in one lane, but loses in vectors */
        if (chosen(nonzero(doubled))) take_second_letters(w->steps.node + i, doubled, cell, trie, board);
        forks = keep_forks(w, forks, letters, first, open, used, parts);
    }
    return forks;
}

PASS Walked walk(Work *w, const Trie *trie, const SmallBoard *board, const uint64_t *neighbours, uint32_t *hits,
                 int parts) {
    uint32_t *end = hits;
    size_t steps = board->cells, forks = 0;
    start(w, trie, board, neighbours, parts);
    for (size_t taken = 0; taken < MAX_SWEEP_STEPS && forks < ROOM - 2 * BLOCK; taken += steps) {
        forks = arrive(w, trie, steps, forks, &end, parts);
        if (!forks) return (Walked){(int32_t)(end - hits), (uint32_t)taken};
        steps = forks < BLOCK ? forks : BLOCK;
        forks = depart(w, trie, board, steps, forks, parts);
    }
    return (Walked){-1, MAX_SWEEP_STEPS};
}

TARGET Walked WALK(const Trie *trie, const SmallBoard *board, const uint64_t *neighbours, void *memory,
                   uint32_t *hits) {
    Work *w = (Work *)((char *)memory + (0 - (uintptr_t)memory) % 64);
    if (PARTS == 1 || board->cells <= LANE_BITS) return walk(w, trie, board, neighbours, hits, 1);
    return walk(w, trie, board, neighbours, hits, PARTS);
}
