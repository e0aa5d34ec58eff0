/* The sweep in 16 lanes of 32 cells, with AVX-512. */
#include "sweep.h"

#ifdef X86_SWEEPS
#include <immintrin.h>

#define TARGET __attribute__((target("avx512f,avx512bw,avx512cd,popcnt")))
#define SWEEP sweep_avx512

typedef uint32_t Lane;
typedef Lane Lanes __attribute__((vector_size(64)));
typedef __mmask16 Choice;

enum { LANES = 16, GROUP_BITS = 5 };
#define LANE_NUMBERS ((Lanes){0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15})

TARGET static inline Choice nonzero(Lanes lanes) { return _mm512_test_epi32_mask((__m512i)lanes, (__m512i)lanes); }
TARGET static inline size_t chosen(Choice choice) { return (size_t)__builtin_popcount(choice); }
TARGET static inline Lanes bit_number(Lanes bit) { return (Lanes)_mm512_lzcnt_epi32((__m512i)bit) ^ 31; }

/* Compressing straight into memory is very slow on AMD processors. */
TARGET static inline void append(Lane *to, Choice choice, Lanes lanes) {
    _mm512_storeu_si512(to, _mm512_mask_compress_epi32((__m512i)lanes, choice, (__m512i)lanes));
}
#define append_hits append

TARGET static inline Lanes bit_count(Lanes lanes) {
    const __m512i of_nibble = _mm512_broadcast_i32x4(_mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4));
    __m512i of_byte = _mm512_add_epi8(_mm512_shuffle_epi8(of_nibble, (__m512i)(lanes & 0x0F0F0F0F)),
                                      _mm512_shuffle_epi8(of_nibble, (__m512i)(lanes >> 4 & 0x0F0F0F0F)));
    return (Lanes)_mm512_madd_epi16(_mm512_maddubs_epi16(of_byte, _mm512_set1_epi8(1)), _mm512_set1_epi16(1));
}

TARGET static inline Lanes by_cell(const Lane *table, Lanes cell) {
    return (Lanes)_mm512_permutex2var_epi32(_mm512_loadu_si512(table), (__m512i)cell, _mm512_loadu_si512(table + 16));
}
#define by_group by_cell

TARGET static inline void fetch(const Node *nodes, Lanes node, Lanes *letters, Lanes *link) {
    __m512i low = _mm512_i32gather_epi64(_mm512_castsi512_si256((__m512i)node), nodes, sizeof *nodes);
    __m512i high = _mm512_i32gather_epi64(_mm512_extracti64x4_epi64((__m512i)node, 1), nodes, sizeof *nodes);
    *letters = (Lanes)_mm512_permutex2var_epi32(low, (__m512i)(LANE_NUMBERS * 2), high);
    *link = (Lanes)_mm512_permutex2var_epi32(low, (__m512i)(LANE_NUMBERS * 2 + 1), high);
}

#include "sweep_loop.h"
#endif
