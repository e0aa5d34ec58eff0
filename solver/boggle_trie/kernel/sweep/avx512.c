/* The sweep in 16 lanes of 32 bits, with AVX-512. loop.h says what each function must do. */
#include "lanes.h"

#ifdef X86_SWEEPS
#define TARGET __attribute__((target("avx512f,avx512bw,avx512cd,popcnt")))
#define WALK walk_avx512

typedef uint32_t Lane;
typedef Lane Lanes __attribute__((vector_size(64)));
typedef uint16_t Choice; /* a bit for each lane that is chosen */

enum { LANES = 16, GROUP_BITS = 5 };
#define LANE_NUMBERS ((Lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

#include "x86.h"

TARGET static inline Choice nonzero(Lanes lanes) {
    return _mm512_test_epi32_mask((__m512i)lanes, (__m512i)lanes);
}
TARGET static inline size_t chosen(Choice choice) { return (size_t)__builtin_popcount(choice); }
TARGET static inline Lanes bit_number(Lanes bit) {
    return (Lanes)_mm512_lzcnt_epi32((__m512i)bit) ^ 31; /* 31 - the leading zeros */
}

/* Compressing straight into memory is very slow on AMD processors. */
TARGET static inline void append(Lane *to, Choice choice, Lanes lanes) {
    _mm512_storeu_si512(to, _mm512_mask_compress_epi32((__m512i)lanes, choice, (__m512i)lanes));
}
#define append_hits append

/* Looks up the count of each nibble, and then adds up the counts within each lane. */
TARGET static inline Lanes bit_count(Lanes lanes) {
    const __m512i of_nibble = _mm512_broadcast_i32x4(BITS_IN_NIBBLE);
    __m512i of_byte =
        _mm512_add_epi8(_mm512_shuffle_epi8(of_nibble, (__m512i)(lanes & 0x0F0F0F0F)),
                        _mm512_shuffle_epi8(of_nibble, (__m512i)(lanes >> 4 & 0x0F0F0F0F)));
    return (Lanes)_mm512_madd_epi16(_mm512_maddubs_epi16(of_byte, _mm512_set1_epi8(1)),
                                    _mm512_set1_epi16(1));
}

TARGET static inline Lanes by_group(const Lane *table, Lanes bits) {
    return (Lanes)_mm512_permutex2var_epi32(_mm512_loadu_si512(table), (__m512i)bits,
                                            _mm512_loadu_si512(table + 16));
}

TARGET static inline Lanes by_cell(const Lane *table, Lanes cell, uint32_t cells, int parts) {
    (void)cells;
    Lanes low = by_group(table, cell);
    if (parts == 1) return low;
    return (Lanes)_mm512_mask_mov_epi32((__m512i)low, nonzero(cell & 32),
                                        (__m512i)by_group(table + 32, cell));
}

TARGET static inline __m512i eight_nodes(const Node *nodes, const Lane *node) {
    return _mm512_inserti64x4(_mm512_castsi256_si512(four_nodes(nodes, node, node + 2)),
                              four_nodes(nodes, node + 4, node + 6), 1);
}

TARGET static inline void fetch(const Node *nodes, const Lane *node, Lanes *letters, Lanes *link) {
    __m512i low = eight_nodes(nodes, node), high = eight_nodes(nodes, node + 8);
    *letters = (Lanes)_mm512_permutex2var_epi32(low, (__m512i)(LANE_NUMBERS * 2), high);
    *link = (Lanes)_mm512_permutex2var_epi32(low, (__m512i)(LANE_NUMBERS * 2 + 1), high);
}

#include "loop.h"
#endif
