/* The sweep in 8 lanes of 32 bits, with AVX2. loop.h says what each function must do. */
#include "lanes.h"

#ifdef X86_SWEEPS
#define TARGET __attribute__((target("avx2,popcnt")))
#define WALK walk_avx2

typedef uint32_t Lane;
typedef Lane Lanes __attribute__((vector_size(32)));
typedef unsigned Choice; /* a bit for each lane that is left out */

enum { LANES = 8, GROUP_BITS = 3 };
#define LANE_NUMBERS ((Lanes){0, 1, 2, 3, 4, 5, 6, 7})

#include "x86.h"

/* AVX2 cannot move the chosen lanes together by itself, so `append` needs a table. For each choice,
 * KEPT has the numbers of its lanes, one in each nibble: lanes 1, 4 and 6 give 0x641.
 *
 * WITH puts a lane's number in front of the rest, if that lane is chosen. KEPT1 makes one entry,
 * and the other macros repeat it. */
#define KEPT1(c)                                                                                   \
    WITH(c, 0,                                                                                     \
         WITH(c, 1, WITH(c, 2, WITH(c, 3, WITH(c, 4, WITH(c, 5, WITH(c, 6, WITH(c, 7, 0u))))))))
#define WITH(choice, lane, rest)                                                                   \
    ((rest) << 4 * (~(choice) >> lane & 1) | lane * (~(choice) >> lane & 1))
#define KEPT4(c) KEPT1(c), KEPT1(c + 1), KEPT1(c + 2), KEPT1(c + 3)
#define KEPT16(c) KEPT4(c), KEPT4(c + 4), KEPT4(c + 8), KEPT4(c + 12)
#define KEPT64(c) KEPT16(c), KEPT16(c + 16), KEPT16(c + 32), KEPT16(c + 48)
static const uint32_t KEPT[256] = {KEPT64(0u), KEPT64(64u), KEPT64(128u), KEPT64(192u)};

TARGET static inline Choice nonzero(Lanes lanes) {
    return (Choice)_mm256_movemask_ps((__m256)(lanes == 0));
}
TARGET static inline size_t chosen(Choice choice) {
    return LANES - (size_t)__builtin_popcount(choice);
}

TARGET static inline void append(Lane *to, Choice choice, Lanes lanes) {
    Lanes kept = (Lanes)_mm256_set1_epi32((int)KEPT[choice]) >> LANE_NUMBERS * 4;
    _mm256_storeu_si256((__m256i *)to, _mm256_permutevar8x32_epi32((__m256i)lanes, (__m256i)kept));
}
#define append_hits append

/* Converts the bit to a float, and reads its exponent. That starts at bit 23 and has a bias of 127,
 * which adding 1 removes from its low five bits. */
TARGET static inline Lanes bit_number(Lanes bit) {
    return (((Lanes)_mm256_cvtepi32_ps((__m256i)bit) >> 23) + 1) & 31;
}

/* Looks up the count of each nibble, and then adds up the counts within each lane. */
TARGET static inline Lanes bit_count(Lanes lanes) {
    const __m256i of_nibble = _mm256_broadcastsi128_si256(BITS_IN_NIBBLE);
    __m256i of_byte =
        _mm256_add_epi8(_mm256_shuffle_epi8(of_nibble, (__m256i)(lanes & 0x0F0F0F0F)),
                        _mm256_shuffle_epi8(of_nibble, (__m256i)(lanes >> 4 & 0x0F0F0F0F)));
    return (Lanes)_mm256_madd_epi16(_mm256_maddubs_epi16(of_byte, _mm256_set1_epi8(1)),
                                    _mm256_set1_epi16(1));
}

TARGET static inline Lanes by_group(const Lane *table, Lanes bits) {
    return (Lanes)_mm256_permutevar8x32_epi32(_mm256_loadu_si256((const __m256i *)table),
                                              (__m256i)bits);
}

/* Chooses by the top bit of each lane of `sign`. To choose by bit n, shift it left by 31 - n. */
TARGET static inline Lanes by_sign(Lanes sign, Lanes clear, Lanes set) {
    return (Lanes)_mm256_blendv_ps((__m256)clear, (__m256)set, (__m256)sign);
}

/* One instruction looks up 8 entries, so a larger table takes several and chooses among them. */
TARGET static inline Lanes by_sixteen(const Lane *table, Lanes cell) {
    return by_sign(cell << 28, by_group(table, cell), by_group(table + 8, cell));
}

TARGET static inline Lanes by_cell(const Lane *table, Lanes cell, uint32_t cells, int parts) {
    if (parts == 1 && cells <= 16) return by_sixteen(table, cell); /* saves 6% on 4x4 boards */
    Lanes low = by_sign(cell << 27, by_sixteen(table, cell), by_sixteen(table + 16, cell));
    if (parts == 1) return low;
    if (cells <= 40) return by_sign(cell << 26, low, by_group(table + 32, cell));
    return by_sign(cell << 26, low,
                   by_sign(cell << 27, by_sixteen(table + 32, cell), by_sixteen(table + 48, cell)));
}

TARGET static inline void fetch(const Node *nodes, const Lane *node, Lanes *letters, Lanes *link) {
    /* A shuffle works within each half of a vector, so the nodes are loaded in this order. */
    __m256 a = (__m256)four_nodes(nodes, node, node + 4);
    __m256 b = (__m256)four_nodes(nodes, node + 2, node + 6);
    *letters = (Lanes)_mm256_shuffle_ps(a, b, 0x88); /* the even lanes */
    *link = (Lanes)_mm256_shuffle_ps(a, b, 0xDD);    /* the odd lanes */
}

#include "loop.h"
#endif
