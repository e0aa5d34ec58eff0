/* One lane of 64 cells, in ordinary integers. Needs TARGET and COUNT_BITS. loop.h says what each
 * function does. */
typedef uint64_t Lane, Lanes;
typedef bool Choice;

enum { LANES = 1, GROUP_BITS = 7 };
#define LANE_NUMBERS UINT64_C(0)

TARGET static inline Choice nonzero(Lanes lanes) { return lanes != 0; }
TARGET static inline size_t chosen(Choice choice) { return choice; }
TARGET static inline Lanes bit_count(Lanes lanes) { return (Lanes)COUNT_BITS((uint32_t)lanes); }
TARGET static inline Lanes bit_number(Lanes bit) { return lowest_bit(bit); }
TARGET static inline Lanes by_group(const Lane *table, Lanes bits) {
    return table[bits % (1 << GROUP_BITS)];
}

TARGET static inline Lanes by_cell(const Lane *table, Lanes cell, uint32_t cells, int parts) {
    (void)cells, (void)parts;
    return table[cell];
}

TARGET static inline void append(Lane *to, Choice choice, Lanes lanes) {
    (void)choice;
    *to = lanes;
}

TARGET static inline void append_hits(uint32_t *to, Choice choice, Lanes lanes) {
    (void)choice;
    *to = (uint32_t)lanes;
}

TARGET static inline void fetch(const Node *nodes, const Lane *node, Lanes *letters, Lanes *link) {
    *letters = nodes[*node].letters;
    *link = nodes[*node].link;
}
