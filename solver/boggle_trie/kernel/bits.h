/* Bit operations, for any C11 compiler. */
#ifndef BITS_H
#define BITS_H

#include <stdbool.h>
#include <stdint.h>

/* Returns the number of set bits, by adding them in pairs, then in nibbles, then in bytes. The
 * builtin is a slow library call, unless the processor is known at compile time. */
static inline uint32_t count_bits(uint32_t bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return (((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24;
}

static inline uint32_t count_wide_bits(uint64_t bits) {
    return count_bits((uint32_t)bits) + count_bits((uint32_t)(bits >> 32));
}

/* Returns the position of the lowest set bit. `bits` must not be 0.
 *
 * The kernel visits each member of a set with two idioms: `bits &= bits - 1` removes the lowest set
 * bit, and `bits & (0 - bits)` keeps only that bit. */
static inline uint32_t lowest_bit(uint64_t bits) {
#ifdef __GNUC__
    return (uint32_t)__builtin_ctzll(bits);
#else
    return count_wide_bits(~bits & (bits - 1));
#endif
}

static inline void prefetch(const void *address) {
#ifdef __GNUC__
    __builtin_prefetch(address);
#else
    (void)address;
#endif
}

static inline uint64_t only_bit(uint32_t index) { return UINT64_C(1) << index; }

/* These two are for a set that is too large for one number. */
static inline bool has_bit(const uint64_t *set, uint32_t index) {
    return set[index / 64] >> index % 64 & 1;
}

static inline void set_bit(uint64_t *set, uint32_t index) {
    set[index / 64] |= only_bit(index % 64);
}

#endif
