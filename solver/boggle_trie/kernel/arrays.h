/* Growing and sorting arrays. */
#ifndef ARRAYS_H
#define ARRAYS_H

#include <stdlib.h>
#include <string.h>

#include "bits.h"

/* Returns the array, with room for `wanted` items; it may have moved. `room` is its capacity.
 * Returns NULL if there is no memory, and then the array is unchanged. Indexes always fit in 32
 * bits. */
static inline void *with_room(void *items, size_t *room, size_t wanted, size_t item_size) {
    if (wanted <= *room) return items;
    if (wanted > UINT32_MAX || wanted > SIZE_MAX / 4 / item_size) return NULL;
    const size_t larger = 2 * wanted + 64;
    void *moved = realloc(items, larger * item_size);
    if (moved) *room = larger;
    return moved;
}

#define LOW_HALF UINT64_C(0xFFFFFFFF)
#define HIGH_HALF (~LOW_HALF)

/* Sorts numbers by the bits in `mask`, which must be adjacent. The sort is stable. `spare` has room
 * for `count` numbers. A radix sort has no branches to mispredict, and this one skips the bits in
 * which all the numbers agree. */
static inline void radix_sort(uint64_t *numbers, uint64_t *spare, size_t count, uint64_t mask) {
    enum { RADIX = 1 << 7 };
    uint64_t *from = numbers, *to = spare, differing = 0;
    for (size_t i = 0; i < count; i++) differing |= numbers[i] ^ numbers[0];
    differing &= mask;
    while (differing) {
        const uint32_t shift = lowest_bit(differing);
        const uint64_t digit_mask = mask >> shift & (RADIX - 1);
        /* First the count of each digit, and then where the numbers with that digit end. */
        uint32_t ends[RADIX] = {0};
        for (size_t i = 0; i < count; i++) ends[from[i] >> shift & digit_mask]++;
        for (uint32_t digit = 0, total = 0; digit < RADIX; digit++) {
            total += ends[digit];
            ends[digit] = total;
        }
        for (size_t i = count; i--;) to[--ends[from[i] >> shift & digit_mask]] = from[i];
        differing &= ~((uint64_t)(RADIX - 1) << shift);
        uint64_t *sorted = to;
        to = from;
        from = sorted;
    }
    if (from != numbers) memcpy(numbers, from, count * sizeof *numbers);
}

#endif
