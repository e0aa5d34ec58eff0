/* The sweep's walk, written once for any number of lanes.
 *
 * A depth-first search spends its time on branches that the processor cannot predict. The sweep has
 * none: it keeps many paths in arrays, and moves a block of them on in two straight passes.
 *
 *   arrive: load the node that each step leads to, list it if it is a word, and keep the path as
 *           a fork if it can go on
 *   depart: take one open cell from each fork, which makes a step, and keep the fork if it has
 *           others
 *
 * A path that can go on to a wildcard has a fork of its own for that cell. That fork takes one
 * letter at each step, and keeps the cell open until it has none left.
 *
 * Sets of cells are bitboards, in two `parts` if one lane is too narrow for the board. "Keep if" is
 * `append`, which always writes, after which the array's end moves on by the number of lanes kept.
 * Forks are a stack and blocks come off its top, so it grows only with the length of words.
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
    /* The odd amount keeps the arrays from competing for the same cache sets. */
    ROOM = 40 * BLOCK + 80,
    /* What one `arrive` may add to the forks, with room for a vector after them. */
    NEW_FORKS = (2 + MAX_WILDCARDS) * BLOCK,
    STEP_ROOM = BLOCK + 2 * LANES,
    LANE_BITS = 8 * sizeof(Lane),
    PARTS = MAX_SMALL_CELLS / LANE_BITS,
    GROUPS = (MASK_BITS + GROUP_BITS - 1) / GROUP_BITS
};

typedef struct {
    /* For each cell, the letters that come before its own in a node's mask. */
    Lane below[MAX_SMALL_CELLS];
    Lane neighbours[PARTS][MAX_SMALL_CELLS];
    /* For each group of a mask's bits, the cells with those letters. */
    Lane holders[PARTS][GROUPS][1 << GROUP_BITS];
    struct {
        Lane node[STEP_ROOM], letters[STEP_ROOM], link[STEP_ROOM], reach[PARTS][STEP_ROOM],
            used[PARTS][STEP_ROOM];
    } steps;
    struct {
        Lane letters[ROOM], first_child[ROOM], open[PARTS][ROOM], used[PARTS][ROOM];
    } forks;
} Work;

typedef struct {
    Lanes letters, first_child, open[PARTS], used[PARTS];
} Forks;

_Static_assert(sizeof(Work) + 64 <= SWEEP_WORK_BYTES, "the work must fit its memory");
_Static_assert(MAX_SWEEP_STEPS + STEP_ROOM <= MAX_SWEEP_HITS, "every step may be a hit");

PASS Lanes load(const Lane *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

PASS void store(Lane *to, Lanes lanes) { memcpy(to, &lanes, sizeof lanes); }

PASS Lane part_of(uint64_t cells, int part) { return (Lane)(cells >> 32 * part); }

/* Returns all ones in each lane that is not zero. A comparison gives that in a vector, but it gives
 * 1 in a number. */
PASS Lanes ones_where(Lanes lanes) {
    return LANES > 1 ? (Lanes)(lanes != 0) : 0 - (Lanes)(lanes != 0);
}

/* Fills a table with every union of GROUP_BITS sets: first one vector of it, then by doubling. */
PASS void fill_unions(Lane *table, const Lane *sets) {
    Lanes first = {0};
    uint32_t bit = 0;
    for (; 1 << bit < LANES; bit++) first |= (0 - (LANE_NUMBERS >> bit & 1)) & sets[bit];
    store(table, first);
    for (; bit < GROUP_BITS; bit++)
        for (uint32_t i = 0; i < 1u << bit; i += LANES)
            store(table + (1 << bit) + i, load(table + i) | sets[bit]);
}

/* Most alphabets leave the last group of the mask empty. */
static inline bool has_last_group(const Trie *trie) {
    return trie->letter_count > (GROUPS - 1) * GROUP_BITS;
}

/* Fills the board's tables, and makes a first step on to each cell. */
PASS void start(Work *w, const Trie *trie, const SmallBoard *board, const uint64_t *neighbours,
                int parts) {
    Lane holding[PARTS][GROUPS * GROUP_BITS + 1];
    const uint32_t first_letters = trie->nodes[ROOT].letters, cells = board->cells;
    for (int part = 0; part < parts; part++) {
        memset(holding[part], 0, sizeof *holding);
        for (uint32_t row = 0; row < cells; row += 16) /* in whole vectors, whatever the lanes */
            for (uint32_t cell = row; cell < row + 16; cell++) {
                w->steps.reach[part][cell] = w->neighbours[part][cell] =
                    part_of(neighbours[cell], part);
                w->steps.used[part][cell] = part_of(only_bit(cell), part);
            }
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint32_t letter = board->first[cell], bit = (uint32_t)only_bit(letter),
                 part = parts == 2 && cell >= LANE_BITS;
        holding[part][letter] |= w->steps.used[part][cell];
        w->below[cell] = bit - 1;
        w->steps.node[cell] =
            first_letters & bit ? 1 + count_bits(first_letters & (bit - 1)) : trie->dead_end;
    }
    for (uint64_t rest = board->doubled; rest; rest &= rest - 1) {
        uint32_t cell = lowest_bit(rest);
        w->steps.node[cell] = trie_child(trie, (uint32_t)w->steps.node[cell], board->second[cell]);
    }
    for (int part = 0; part < parts; part++)
        for (uint32_t group = 0; group < GROUPS - 1u + has_last_group(trie); group++)
            fill_unions(w->holders[part][group], holding[part] + group * GROUP_BITS);
}

/* Makes a fork from the root for each wildcard. Returns the number of forks. */
PASS size_t start_wildcards(Work *w, const Trie *trie, uint64_t wildcards, int parts) {
    size_t forks = 0;
    for (uint64_t rest = wildcards; rest && trie->nodes[ROOT].letters; rest &= rest - 1, forks++) {
        w->below[lowest_bit(rest)] = 0; /* so that a step takes the fork's first child */
        w->forks.letters[forks] = trie->nodes[ROOT].letters;
        w->forks.first_child[forks] = first_child(trie, ROOT);
        for (int part = 0; part < parts; part++) {
            w->forks.open[part][forks] = part_of(rest & (0 - rest), part);
            w->forks.used[part][forks] = 0;
        }
    }
    return forks;
}

/* Returns the new number of forks. */
PASS size_t keep_forks(Work *w, size_t forks, const Forks *f, int parts) {
    Choice going = nonzero(f->open[0] | f->open[parts - 1]);
    append(w->forks.letters + forks, going, f->letters);
    append(w->forks.first_child + forks, going, f->first_child);
    for (int part = 0; part < parts; part++) {
        append(w->forks.open[part] + forks, going, f->open[part]);
        append(w->forks.used[part] + forks, going, f->used[part]);
    }
    return forks + chosen(going);
}

PASS Forks load_forks(const Work *w, size_t at, int parts) {
    Forks f = {.letters = load(w->forks.letters + at),
               .first_child = load(w->forks.first_child + at)};
    for (int part = 0; part < parts; part++) {
        f.open[part] = load(w->forks.open[part] + at);
        f.used[part] = load(w->forks.used[part] + at);
    }
    return f;
}

/* Keeps a fork for each wildcard that the steps from `at` can reach. Returns the new number. */
PASS size_t keep_wildcard_forks(Work *w, size_t forks, Forks f, size_t at, uint64_t wildcards,
                                int parts) {
    for (uint64_t rest = wildcards; rest; rest &= rest - 1) {
        for (int part = 0; part < parts; part++)
            f.open[part] = load(w->steps.reach[part] + at) & part_of(rest & (0 - rest), part) &
                           ones_where(f.letters);
        forks = keep_forks(w, forks, &f, parts);
    }
    return forks;
}

/* Returns the new number of forks. */
PASS size_t arrive(Work *w, const Trie *trie, uint64_t wildcards, size_t steps, size_t forks,
                   uint32_t **hits, int parts) {
    const Lanes none = {0};
    const Node *const nodes = trie->nodes;
    const bool last_group = has_last_group(trie);
    store(w->steps.node + steps, none + trie->dead_end); /* fills up the last vector */
    /* A loop of its own has more loads under way at once. */
    for (size_t i = 0; LANES > 1 && i < steps; i += LANES) {
        Lanes letters, link;
        fetch(nodes, w->steps.node + i, &letters, &link);
        store(w->steps.letters + i, letters);
        store(w->steps.link + i, link);
    }
    for (size_t i = 0; i < steps; i += LANES) {
        Lanes letters = load(w->steps.letters + i), link = load(w->steps.link + i);
        if (LANES == 1) fetch(nodes, w->steps.node + i, &letters, &link);
        Choice words = nonzero(link & LONG_WORD);
        append_hits(*hits, words, load(w->steps.node + i) << LENGTH_BITS | (link & LONG_WORD));
        *hits += chosen(words);

        Forks f = {.letters = letters, .first_child = link >> LENGTH_BITS};
        for (int part = 0; part < parts; part++) {
            Lanes holders = none;
            for (uint32_t group = 0; group < GROUPS - 1; group++)
                holders |= by_group(w->holders[part][group], letters >> group * GROUP_BITS);
            if (last_group)
                holders |=
                    by_group(w->holders[part][GROUPS - 1], letters >> (GROUPS - 1) * GROUP_BITS);
            f.open[part] = holders & load(w->steps.reach[part] + i);
            f.used[part] = load(w->steps.used[part] + i);
        }
        forks = keep_forks(w, forks, &f, parts);
        forks = keep_wildcard_forks(w, forks, f, i, wildcards, parts);
    }
    return forks;
}

/* Moves each fork that has just stepped on to a wildcard to its next letter, if it has one. */
PASS void next_wildcard_letters(Forks *f, const Lanes *taken, uint64_t wildcards, int parts) {
    Lanes on_wildcard = {0};
    for (int part = 0; part < parts; part++) on_wildcard |= taken[part] & part_of(wildcards, part);
    on_wildcard = ones_where(on_wildcard);
    f->letters &= f->letters - (on_wildcard & 1);
    f->first_child += on_wildcard & 1;
    for (int part = 0; part < parts; part++)
        f->open[part] |= taken[part] & on_wildcard & ones_where(f->letters);
}

/* Steps on to a tile such as Qu are rare, so they take their second letter one by one. */
PASS Lanes take_second_letters(Lanes node, Lanes doubled, Lanes cell, const Trie *trie,
                               const SmallBoard *board) {
    Lane nodes[LANES], takes[LANES], cells[LANES];
    store(nodes, node);
    store(takes, doubled);
    store(cells, cell);
    for (size_t lane = 0; lane < LANES; lane++)
        if (takes[lane])
            nodes[lane] = trie_child(trie, (uint32_t)nodes[lane], board->second[cells[lane]]);
    return load(nodes);
}

PASS void put(Lane *to, const Choice *choice, Lanes lanes) {
    if (choice) append(to, *choice, lanes);
    else store(to, lanes);
}

/* Takes the first open cell from each fork, and writes the steps of all the lanes, or of those
 * chosen, from `at`. */
PASS void take_steps(Work *w, const Trie *trie, const SmallBoard *board, uint64_t wildcards,
                     Forks *f, const Choice *choice, size_t at, int parts) {
    const Lanes none = {0},
                in_second = parts == 2 ? (Lanes)(f->open[0] == 0) : none; /* all ones, or none */
    const uint64_t doubled_cells = board->doubled;
    const uint32_t cells = board->cells;
    Lanes bit[PARTS], doubled = none;
    for (int part = 0; part < parts; part++) {
        bit[part] = f->open[part] & (0 - f->open[part]) & (part ? in_second : ~none);
        f->open[part] ^= bit[part];
        doubled |= bit[part] & part_of(doubled_cells, part);
    }
    Lanes cell = bit_number(bit[0] | bit[parts - 1]) | (in_second & LANE_BITS);
    Lanes node = f->first_child + bit_count(f->letters & by_cell(w->below, cell, cells, parts));
    if (chosen(nonzero(doubled))) node = take_second_letters(node, doubled, cell, trie, board);
    if (wildcards) next_wildcard_letters(f, bit, wildcards, parts);
    put(w->steps.node + at, choice, node);
    if (LANES == 1)
        prefetch(trie->nodes + w->steps.node[at]); /* gains 8% in one lane, but loses in vectors */
    for (int part = 0; part < parts; part++) {
        put(w->steps.reach[part] + at, choice,
            by_cell(w->neighbours[part], cell, cells, parts) & ~f->used[part]);
        put(w->steps.used[part] + at, choice, f->used[part] | bit[part]);
    }
}

/* Makes a step from each fork of the top block, and returns the number of steps. If the forks fit
 * in one vector, it makes all their steps, since a pass over a nearly empty vector takes as long as
 * any. Not so with wildcards, whose steps might not fit. */
PASS size_t depart(Work *w, const Trie *trie, const SmallBoard *board, uint64_t wildcards,
                   size_t *forks, int parts) {
    for (int part = 0; part < parts; part++)
        store(w->forks.open[part] + *forks, (Lanes){0}); /* fills the last vector */
    size_t steps = 0;
    if (LANES > 1 && *forks <= LANES && !wildcards) {
        Forks f = load_forks(w, *forks = 0, parts);
        for (Choice going; chosen(going = nonzero(f.open[0] | f.open[parts - 1]));
             steps += chosen(going))
            take_steps(w, trie, board, wildcards, &f, &going, steps, parts);
        return steps;
    }
    steps = *forks < BLOCK ? *forks : BLOCK;
    const size_t base = *forks -= steps;
    for (size_t i = 0; i < steps; i += LANES) {
        Forks f = load_forks(w, base + i, parts);
        take_steps(w, trie, board, wildcards, &f, NULL, i, parts);
        *forks = keep_forks(w, *forks, &f, parts);
    }
    return steps;
}

PASS Walked walk(Work *w, const Trie *trie, const SmallBoard *board, const uint64_t *neighbours,
                 uint32_t *hits, uint64_t wildcards, int parts) {
    uint32_t *end = hits;
    start(w, trie, board, neighbours, parts);
    size_t steps = board->cells, forks = start_wildcards(w, trie, wildcards, parts);
    for (size_t taken = 0; taken < MAX_SWEEP_STEPS && forks < ROOM - NEW_FORKS; taken += steps) {
        forks = arrive(w, trie, wildcards, steps, forks, &end, parts);
        if (!forks) return (Walked){(int32_t)(end - hits), (uint32_t)taken};
        steps = depart(w, trie, board, wildcards, &forks, parts);
    }
    return (Walked){-1, MAX_SWEEP_STEPS};
}

TARGET Walked WALK(const Trie *trie, const SmallBoard *board, const uint64_t *neighbours,
                   void *memory, uint32_t *hits) {
    Work *w = (Work *)((char *)memory + (0 - (uintptr_t)memory) % 64);
    /* Each call is compiled separately, so usual boards pay nothing for wildcards or width. */
    if (board->wildcards) return walk(w, trie, board, neighbours, hits, board->wildcards, PARTS);
    if (PARTS == 1 || board->cells <= LANE_BITS)
        return walk(w, trie, board, neighbours, hits, 0, 1);
    return walk(w, trie, board, neighbours, hits, 0, PARTS);
}
