/* placeholder comment */

#include <string.h>

enum {
    BLOCK = 256,
    ROOM = 40 * BLOCK + 80,
    CELLS = 8 * sizeof(Lane),
    GROUPS = (MASK_BITS + GROUP_BITS - 1) / GROUP_BITS
};

typedef struct {
    Lane below[CELLS], neighbours[CELLS], holders[GROUPS][1 << GROUP_BITS];
    struct {
        Lane node[BLOCK + 2 * LANES], reach[BLOCK + 2 * LANES], used[BLOCK + 2 * LANES];
    } steps;
    struct {
        Lane letters[ROOM], first[ROOM], open[ROOM], used[ROOM];
    } forks;
} Work;

_Static_assert(sizeof(Work) + 64 <= SWEEP_WORK_BYTES, "the work must fit its memory");

TARGET static inline Lanes load(const Lane *from) {
    Lanes lanes;
    memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

TARGET static inline void store(Lane *to, Lanes lanes) { memcpy(to, &lanes, sizeof lanes); }

TARGET static inline uint32_t start(Work *w, const Trie *trie, const SmallBoard *board, const uint64_t *neighbours,
                                    uint32_t groups) {
    Lane holding[GROUPS * GROUP_BITS + 1] = {0};
    uint32_t cells = board->rows * board->columns;
    const Node root = trie->nodes[ROOT];
    for (uint32_t cell = 0; cell < cells; cell++) {
        uint32_t letter = board->first[cell], bit = (uint32_t)(UINT64_C(1) << letter);
        holding[letter] |= (Lane)1 << cell;
        w->below[cell] = bit - 1;
        w->steps.reach[cell] = w->neighbours[cell] = (Lane)neighbours[cell];
        w->steps.used[cell] = (Lane)1 << cell;
        w->steps.node[cell] = root.letters & bit ? 1 + count_bits(root.letters & (bit - 1)) : trie->dead_end;
    }
    for (uint64_t rest = board->doubled; rest; rest &= rest - 1) {
        uint32_t cell = lowest_bit(rest);
        w->steps.node[cell] = trie_child(trie, (uint32_t)w->steps.node[cell], board->second[cell]);
    }
    for (uint32_t group = 0; group < groups; group++) {
        Lane *table = w->holders[group];
        Lanes low = {0};
        for (uint32_t bit = 0; 1 << bit < LANES; bit++)
            low |= (0 - (LANE_NUMBERS >> bit & 1)) & holding[group * GROUP_BITS + bit];
        store(table, low);
        for (uint32_t bit = lowest_bit(LANES); bit < GROUP_BITS; bit++)
            for (uint32_t i = 0; i < 1u << bit; i += LANES)
                store(table + (1 << bit) + i, load(table + i) | holding[group * GROUP_BITS + bit]);
    }
    return cells;
}

TARGET int32_t SWEEP(const Trie *trie, const SmallBoard *board, const uint64_t *neighbours, void *memory,
                     uint32_t *hits) {
    Work *w = (Work *)((char *)memory + (0 - (uintptr_t)memory) % 64);
    const Node *nodes = trie->nodes;
    const Lanes none = {0};
    const Lane doubled = (Lane)board->doubled;
    const uint32_t groups = trie->letter_count > (GROUPS - 1) * GROUP_BITS ? GROUPS : GROUPS - 1;
    size_t count = start(w, trie, board, neighbours, groups), top = 0, hit_count = 0;
    for (size_t steps = 0; steps < MAX_SWEEP_STEPS && top < ROOM - 2 * BLOCK; steps += count) {
        store(w->steps.node + count, none + trie->dead_end);
        for (size_t i = 0; i < count; i += LANES) {
            Lanes node = load(w->steps.node + i), letters, link, open = none;
            fetch(nodes, node, &letters, &link);
            Choice words = nonzero(link & LONG_WORD);
            append_hits(hits + hit_count, words, node << LENGTH_BITS | (link & LONG_WORD));
            hit_count += chosen(words);
#pragma GCC unroll 16
            for (uint32_t group = 0; group < GROUPS - 1; group++)
                open |= by_group(w->holders[group], letters >> group * GROUP_BITS);
            if (groups == GROUPS) open |= by_group(w->holders[GROUPS - 1], letters >> (GROUPS - 1) * GROUP_BITS);
            open &= load(w->steps.reach + i);
            Choice alive = nonzero(open);
            append(w->forks.letters + top, alive, letters);
            append(w->forks.first + top, alive, link >> LENGTH_BITS);
            append(w->forks.open + top, alive, open);
            append(w->forks.used + top, alive, load(w->steps.used + i));
            top += chosen(alive);
        }
        if (!top) return (int32_t)hit_count;

        store(w->forks.open + top, none);
        count = top < BLOCK ? top : BLOCK;
        const size_t base = top -= count;
        for (size_t i = 0; i < count; i += LANES) {
            Lanes letters = load(w->forks.letters + base + i), first = load(w->forks.first + base + i);
            Lanes open = load(w->forks.open + base + i), used = load(w->forks.used + base + i);
            Lanes bit = open & (0 - open), cell = bit_number(bit),
                  node = first + bit_count(letters & by_cell(w->below, cell));
            store(w->steps.node + i, node);
            store(w->steps.reach + i, by_cell(w->neighbours, cell) & ~used);
            store(w->steps.used + i, used | bit);
            if (LANES == 1) prefetch(nodes + w->steps.node[i]);
            if (chosen(nonzero(bit & doubled))) {
                Lane bits[LANES];
                store(bits, bit & doubled);
                for (size_t lane = 0; lane < LANES; lane++)
                    if (bits[lane])
                        w->steps.node[i + lane] =
                            trie_child(trie, (uint32_t)w->steps.node[i + lane], board->second[lowest_bit(bits[lane])]);
            }
            Choice more = nonzero(open ^ bit);
            append(w->forks.letters + top, more, letters);
            append(w->forks.first + top, more, first);
            append(w->forks.open + top, more, open ^ bit);
            append(w->forks.used + top, more, used);
            top += chosen(more);
        }
    }
    return -1;
}
