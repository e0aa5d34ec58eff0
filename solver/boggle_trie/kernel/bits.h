/* Bit operations, for any C11 compiler. */
#ifndef BITS_H
#define BITS_H

#include <stdbool.h>
#include <stdint.h>

/* Written out because the builtin is a slow library call unless the processor is known at compile
 * time. */
static inline uint32_t count_bits(uint32_t bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return (((bits + (bits >> 4)) & 0x0F0F0F0Fu) * 0x01010101u) >> 24;
}

static inline uint32_t count_wide_bits(uint64_t bits) {
    return count_bits((uint32_t)bits) + count_bits((uint32_t)(bits >> 32));
}

/* The position of the lowest set bit, of which there must be one. */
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

static inline bool has_bit(const uint64_t *set, uint32_t index) {
    return set[index / 64] >> index % 64 & 1;
}

static inline void set_bit(uint64_t *set, uint32_t index) {
    set[index / 64] |= only_bit(index % 64);
}

/* Reads one character of valid UTF-8 and moves past it. */
static inline uint32_t next_character(const uint8_t **text) {
    uint32_t character = *(*text)++;
    if (character < 0x80) return character;
    int more = 1 + (character >= 0xE0) + (character >= 0xF0);
    for (character &= 0x3Fu >> more; more; more--)
        character = character << 6 | (*(*text)++ & 0x3Fu);
    return character;
}

#endif
