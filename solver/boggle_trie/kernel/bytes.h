/* Reading and comparing many bytes at once. */
#ifndef BYTES_H
#define BYTES_H

#include <string.h>

#include "bits.h"

/* Converts between a number and its form in memory with the lowest byte first. */
static inline uint64_t little_endian(uint64_t bytes) {
#if defined(__BYTE_ORDER__) && __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    return __builtin_bswap64(bytes);
#else
    return bytes;
#endif
}

/* Returns eight bytes as one number, in which the first byte is the lowest on any processor. */
static inline uint64_t eight_bytes(const uint8_t *at) {
    uint64_t bytes;
    memcpy(&bytes, at, sizeof bytes);
    return little_endian(bytes);
}

#if defined(__SSE2__) && !defined(PORTABLE_BYTES) /* a test defines that, to run the other code */
#define SSE2_BYTES
#include <emmintrin.h>
#endif

/* Returns a bit for each of 64 bytes that equals `wanted`. */
static inline uint64_t equal_bytes(const uint8_t *at, uint8_t wanted) {
    uint64_t found = 0;
#ifdef SSE2_BYTES
    for (int i = 0; i < 64; i += 16) {
        const __m128i bytes = _mm_loadu_si128((const __m128i *)(at + i));
        const __m128i equal = _mm_cmpeq_epi8(bytes, _mm_set1_epi8((char)wanted));
        found |= (uint64_t)_mm_movemask_epi8(equal) << i;
    }
#else
    const uint64_t ones = UINT64_C(0x0101010101010101), low = 0x7F * ones;
    const uint64_t gather = UINT64_C(0x0002040810204081); /* moves each top bit to the top byte */
    for (int i = 0; i < 64; i += 8) {
        const uint64_t differences = eight_bytes(at + i) ^ wanted * ones;
        const uint64_t top_bits_of_zeros = ~(((differences & low) + low) | differences | low);
        found |= top_bits_of_zeros * gather >> 56 << i;
    }
#endif
    return found;
}

#endif
