/* What the AVX2 and AVX-512 sweeps share. Needs TARGET and Lane. */
#include <immintrin.h>
#include <string.h>

/* Returns a vector of four copies of a node. */
TARGET static inline __m256i broadcast_node(const Node *node) {
    long long fields;
    memcpy(&fields, node, sizeof fields);
    return _mm256_set1_epi64x(fields);
}

/* Returns the nodes low[0], low[1], high[0] and high[1], which it loads one by one. Gather
 * instructions made the sweep 30% slower on a Skylake Xeon. */
TARGET static inline __m256i four_nodes(const Node *nodes, const volatile Lane *low,
                                        const volatile Lane *high) {
    /* `volatile` stops the compiler from picking the numbers out of a vector, which is slower than
     * loading them. */
    return _mm256_blend_epi32(
        _mm256_blend_epi32(broadcast_node(nodes + low[0]), broadcast_node(nodes + low[1]), 0x0C),
        _mm256_blend_epi32(broadcast_node(nodes + high[0]), broadcast_node(nodes + high[1]), 0xC0),
        0xF0);
}

/* A table of how many bits are set in each number from 0 to 15. */
#define BITS_IN_NIBBLE _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4)
