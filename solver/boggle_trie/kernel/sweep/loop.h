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
 * A *step* is a path that has just entered a cell. A *fork* is a path with *open* cells: unused
 * neighbours whose letters continue its prefix.
 *
 * A path that can go on to a wildcard has a fork of its own for that cell. That fork takes one
 * letter at each step, and keeps the cell open until it has none left.
 *
 * A set of cells has a bit for each. If one lane is too narrow for that, it is in two `parts`.
 * "Keep it if" needs no branch: `append` always writes, and then the array's end moves on by the
 * number of lanes that were kept.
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
#define INLINE TARGET static inline __attribute__((always_inline))
#else
#define INLINE static inline
#endif

enum {
    BLOCK = 256, /* the most forks that one `depart` takes */
    /* The extra 80 keeps the arrays from competing for the same cache sets. */
    FORK_ROOM = 40 * BLOCK + 80,
    /* What one `arrive` may add to the forks, with room for a vector after them. */
    NEW_FORKS = (2 + MAX_WILDCARDS) * BLOCK,
    CACHE_LINE = 64,
    STEP_ROOM = BLOCK + 2 * LANES,
    LANE_BITS = 8 * sizeof(Lane),
    PARTS = MAX_SMALL_CELLS / LANE_BITS,
    /* A node's mask is looked up in groups of GROUP_BITS bits, which keeps the tables small. */
    GROUPS = (MASK_BITS + GROUP_BITS - 1) / GROUP_BITS
};

typedef struct {
    /* For each cell, the letters that come before its own in a node's mask. */
    Lane below[MAX_SMALL_CELLS];
    Lane neighbours[PARTS][MAX_SMALL_CELLS];
    /* For each group of a mask's bits, the cells with those letters. */
    Lane holders[PARTS][GROUPS][1 << GROUP_BITS];
    /* A step has its node and that node's two fields, the unused neighbours of its last cell
     * (`reach`), and the cells of its path (`used`). */
    struct {
        Lane node[STEP_ROOM], letters[STEP_ROOM], link[STEP_ROOM], reach[PARTS][STEP_ROOM],
            used[PARTS][STEP_ROOM];
    } steps;
    struct {
        Lane letters[FORK_ROOM], first_child[FORK_ROOM], open[PARTS][FORK_ROOM],
            used[PARTS][FORK_ROOM];
    } forks;
} Workspace;

/* One vector of forks. */
typedef struct {
    Lanes letters, first_child, open[PARTS], used[PARTS];
} Forks;

_Static_assert(sizeof(Workspace) + CACHE_LINE <= SWEEP_WORK_BYTES, "the work must fit its memory");
_Static_assert(MAX_SWEEP_STEPS + STEP_ROOM <= MAX_SWEEP_HITS, "every step may be a hit");

INLINE Lanes load(const Lane *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

INLINE void store(Lane *to, Lanes lanes) { memcpy(to, &lanes, sizeof lanes); }

/* Returns the low or the high half of a set of cells; or all of it, if a lane has 64 bits. */
INLINE Lane part_of(uint64_t cells, int part) { return (Lane)(cells >> 32 * part); }

/* Returns all ones in each lane that is not zero. A comparison gives that in a vector, but it gives
 * 1 in a number. */
INLINE Lanes ones_where(Lanes lanes) {
    return LANES > 1 ? (Lanes)(lanes != 0) : 0 - (Lanes)(lanes != 0);
}

/* Fills a table with every union of GROUP_BITS sets: entry 5 is sets[0] | sets[2]. It makes the
 * first vector of entries, and then doubles the table for each further set. */
INLINE void fill_unions(Lane *table, const Lane *sets) {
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
INLINE void start_steps(Workspace *w, const Trie *trie, const SmallBoard *board,
                        const uint64_t *neighbours, int parts) {
    Lane holding[PARTS][GROUPS * GROUP_BITS + 1]; /* by letter, the cells that start with it */
    const uint32_t first_letters = trie->nodes[ROOT].letters, cells = board->cells;
    for (int part = 0; part < parts; part++) {
        memset(holding[part], 0, sizeof *holding);
        /* Runs of 16 cells are whole vectors, for any number of lanes. */
        for (uint32_t run = 0; run < cells; run += 16)
            for (uint32_t cell = run; cell < run + 16; cell++) {
                w->steps.reach[part][cell] = w->neighbours[part][cell] =
                    part_of(neighbours[cell], part);
                w->steps.used[part][cell] = part_of(only_bit(cell), part);
            }
    }
    for (uint32_t cell = 0; cell < cells; cell++) {
        const uint32_t letter = board->first[cell];
        const uint32_t bit = (uint32_t)only_bit(letter); /* 0 for ABSENT */
        const uint32_t part = parts == 2 && cell >= LANE_BITS;
        holding[part][letter] |= w->steps.used[part][cell];
        w->below[cell] = bit - 1;
        /* The root's children start at node 1. */
        w->steps.node[cell] =
            first_letters & bit ? 1 + count_bits(first_letters & (bit - 1)) : trie->dead_end;
    }
    for (uint64_t rest = board->two_letter_cells; rest; rest &= rest - 1) {
        uint32_t cell = lowest_bit(rest);
        w->steps.node[cell] = trie_child(trie, (uint32_t)w->steps.node[cell], board->second[cell]);
    }
    for (int part = 0; part < parts; part++)
        for (uint32_t group = 0; group < GROUPS - 1u + has_last_group(trie); group++)
            fill_unions(w->holders[part][group], holding[part] + group * GROUP_BITS);
}

/* Makes a fork from the root for each wildcard. Returns the number of forks. */
INLINE size_t start_wildcards(Workspace *w, const Trie *trie, uint64_t wildcards, int parts) {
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

/* Pushes those of the forks that have an open cell. Returns the new number of forks. */
INLINE size_t keep_forks(Workspace *w, size_t forks, const Forks *f, int parts) {
    Choice going = nonzero(f->open[0] | f->open[parts - 1]);
    append(w->forks.letters + forks, going, f->letters);
    append(w->forks.first_child + forks, going, f->first_child);
    for (int part = 0; part < parts; part++) {
        append(w->forks.open[part] + forks, going, f->open[part]);
        append(w->forks.used[part] + forks, going, f->used[part]);
    }
    return forks + chosen(going);
}

INLINE Forks load_forks(const Workspace *w, size_t at, int parts) {
    Forks f = {.letters = load(w->forks.letters + at),
               .first_child = load(w->forks.first_child + at)};
    for (int part = 0; part < parts; part++) {
        f.open[part] = load(w->forks.open[part] + at);
        f.used[part] = load(w->forks.used[part] + at);
    }
    return f;
}

/* Keeps a fork for each wildcard that the steps from `at` can reach. Returns the new number. */
INLINE size_t keep_wildcard_forks(Workspace *w, size_t forks, Forks f, size_t at,
                                  uint64_t wildcards, int parts) {
    for (uint64_t rest = wildcards; rest; rest &= rest - 1) {
        for (int part = 0; part < parts; part++)
            f.open[part] = load(w->steps.reach[part] + at) & part_of(rest & (0 - rest), part) &
                           ones_where(f.letters);
        forks = keep_forks(w, forks, &f, parts);
    }
    return forks;
}

/* Turns the steps into hits and forks. Returns the new number of forks. */
INLINE size_t arrive(Workspace *w, const Trie *trie, uint64_t wildcards, size_t steps, size_t forks,
                     uint32_t **hits, int parts) {
    const Lanes none = {0};
    const Node *const nodes = trie->nodes;
    const bool last_group = has_last_group(trie);
    store(w->steps.node + steps, none + trie->dead_end); /* fills up the last vector */
    /* In a separate loop, the processor can wait for more of these loads at the same time. */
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
            Lanes holders = none; /* the cells whose letters continue the prefix */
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
INLINE void next_wildcard_letters(Forks *f, const Lanes *taken, uint64_t wildcards, int parts) {
    Lanes on_wildcard = {0};
    for (int part = 0; part < parts; part++) on_wildcard |= taken[part] & part_of(wildcards, part);
    on_wildcard = ones_where(on_wildcard);
    f->letters &= f->letters - (on_wildcard & 1); /* removes the lowest letter in those lanes */
    f->first_child += on_wildcard & 1;
    for (int part = 0; part < parts; part++)
        f->open[part] |= taken[part] & on_wildcard & ones_where(f->letters);
}

/* Steps on to a tile such as Qu are rare, so they take their second letter one by one. */
INLINE Lanes take_second_letters(Lanes node, Lanes has_second, Lanes cell, const Trie *trie,
                                 const SmallBoard *board) {
    Lane nodes[LANES], takes[LANES], cells[LANES];
    store(nodes, node);
    store(takes, has_second);
    store(cells, cell);
    for (size_t lane = 0; lane < LANES; lane++)
        if (takes[lane])
            nodes[lane] = trie_child(trie, (uint32_t)nodes[lane], board->second[cells[lane]]);
    return load(nodes);
}

/* Writes the chosen lanes, or all of them if `choice` is NULL. */
INLINE void put_lanes(Lane *to, const Choice *choice, Lanes lanes) {
    if (choice) append(to, *choice, lanes);
    else store(to, lanes);
}

/* Takes the first open cell from each fork, and writes the steps of all the lanes, or of those
 * chosen, from `at`. */
INLINE void take_steps(Workspace *w, const Trie *trie, const SmallBoard *board, uint64_t wildcards,
                       Forks *f, const Choice *choice, size_t at, int parts) {
    const Lanes none = {0};
    /* All ones in each lane whose first open cell is in the second part. */
    const Lanes in_second_part = parts == 2 ? (Lanes)(f->open[0] == 0) : none;
    const uint64_t two_letter_cells = board->two_letter_cells;
    const uint32_t cells = board->cells;
    Lanes bit[PARTS]; /* the cell that each lane takes, as a set */
    Lanes has_second = none;
    for (int part = 0; part < parts; part++) {
        bit[part] = f->open[part] & (0 - f->open[part]) & (part ? in_second_part : ~none);
        f->open[part] ^= bit[part];
        has_second |= bit[part] & part_of(two_letter_cells, part);
    }
    Lanes cell = bit_number(bit[0] | bit[parts - 1]) | (in_second_part & LANE_BITS);
    Lanes node = f->first_child + bit_count(f->letters & by_cell(w->below, cell, cells, parts));
    if (chosen(nonzero(has_second)))
        node = take_second_letters(node, has_second, cell, trie, board);
    if (wildcards) next_wildcard_letters(f, bit, wildcards, parts);
    put_lanes(w->steps.node + at, choice, node);
    /* Prefetching saves 8% in one lane, but costs time in vectors. */
    if (LANES == 1) prefetch(trie->nodes + w->steps.node[at]);
    for (int part = 0; part < parts; part++) {
        put_lanes(w->steps.reach[part] + at, choice,
                  by_cell(w->neighbours[part], cell, cells, parts) & ~f->used[part]);
        put_lanes(w->steps.used[part] + at, choice, f->used[part] | bit[part]);
    }
}

/* Makes a step from each fork of the top block, and returns the number of steps. If the forks fit
 * in one vector, it makes all their steps, because a pass over a nearly empty vector is no quicker
 * than one over a full vector. It does not do that with wildcards, whose steps might not fit. */
INLINE size_t depart(Workspace *w, const Trie *trie, const SmallBoard *board, uint64_t wildcards,
                     size_t *forks, int parts) {
    for (int part = 0; part < parts; part++)
        store(w->forks.open[part] + *forks, (Lanes){0}); /* fills the last vector */
    size_t steps = 0;
    if (LANES > 1 && *forks <= LANES && !wildcards) {
        *forks = 0;
        Forks f = load_forks(w, 0, parts);
        for (Choice going; chosen(going = nonzero(f.open[0] | f.open[parts - 1]));
             steps += chosen(going))
            take_steps(w, trie, board, wildcards, &f, &going, steps, parts);
        return steps;
    }
    steps = *forks < BLOCK ? *forks : BLOCK;
    *forks -= steps;
    const size_t base = *forks;
    for (size_t i = 0; i < steps; i += LANES) {
        Forks f = load_forks(w, base + i, parts);
        take_steps(w, trie, board, wildcards, &f, NULL, i, parts);
        *forks = keep_forks(w, *forks, &f, parts);
    }
    return steps;
}

INLINE WalkResult walk(Workspace *w, const Trie *trie, const SmallBoard *board,
                       const uint64_t *neighbours, uint32_t *hits, uint64_t wildcards, int parts) {
    uint32_t *end = hits;
    start_steps(w, trie, board, neighbours, parts);
    size_t steps = board->cells, forks = start_wildcards(w, trie, wildcards, parts);
    for (size_t taken = 0; taken < MAX_SWEEP_STEPS && forks < FORK_ROOM - NEW_FORKS;
         taken += steps) {
        forks = arrive(w, trie, wildcards, steps, forks, &end, parts);
        if (!forks) return (WalkResult){(int32_t)(end - hits), (uint32_t)taken};
        steps = depart(w, trie, board, wildcards, &forks, parts);
    }
    return (WalkResult){GAVE_UP, MAX_SWEEP_STEPS};
}

TARGET WalkResult WALK(const Trie *trie, const SmallBoard *board, const uint64_t *neighbours,
                       void *memory, uint32_t *hits) {
    const uintptr_t to_alignment = (0 - (uintptr_t)memory) % CACHE_LINE;
    Workspace *w = (Workspace *)((char *)memory + to_alignment);
    /* Each call is compiled separately, so usual boards pay nothing for wildcards or width. */
    if (board->wildcards) return walk(w, trie, board, neighbours, hits, board->wildcards, PARTS);
    if (PARTS == 1 || board->cells <= LANE_BITS)
        return walk(w, trie, board, neighbours, hits, 0, 1);
    return walk(w, trie, board, neighbours, hits, 0, PARTS);
}
