/* The packed prefix trie. It is built once and then only read, by any number of threads.
 *
 * Nodes lie level by level, so the few that most searches visit share cache lines, and a node's
 * children are adjacent: the child for a letter is found by counting the bits below that letter's
 * in the node's mask.
 */
#ifndef TRIE_H
#define TRIE_H

#include <stddef.h>

#include "bits.h"
#include "utf8.h"

/* How a build or a search ended. */
typedef enum {
    DONE,
    STALLED, /* a search reached one of its limits, and Python must finish it */
    STOPPED, /* by the caller, as for Ctrl-C or a timeout */
    NO_MEMORY,
    TOO_BIG /* the words do not fit in one trie */
} Outcome;

enum { STEPS_BETWEEN_POLLS = 1 << 20 }; /* at most some tens of milliseconds */

enum {
    ROOT = 0,
    MASK_BITS = 32, /* in a larger alphabet, all the rarest letters share the last bit */
    LENGTH_BITS = 5,
    LONG_WORD = (1 << LENGTH_BITS) - 1, /* stands for every length from here on */
    NO_LETTER = 0x200000                /* above any letter's number */
};

typedef struct {
    uint32_t letters; /* a bit for the letter of each child */
    uint32_t link;    /* first child << LENGTH_BITS | length of the word that ends here, or 0 */
} Node;

/* UTF-8 text in which every line ends with a line feed. */
typedef struct {
    const uint8_t *bytes;
    uint32_t *starts; /* the offset of each line, and then that of the end */
    uint32_t count;
} Lines;

typedef struct {
    Node *nodes;              /* and one more, the dead end, which has no children and is no word */
    uint32_t *labels;         /* the letter that leads to each node */
    uint32_t *lines;          /* the first line that holds each node's word */
    uint32_t *letter_of;      /* each character's letter number, or NO_LETTER */
    uint32_t dead_end;        /* its index, which is also the number of real nodes */
    uint32_t letter_count;    /* the size of the alphabet */
    uint32_t character_count; /* the size of `letter_of` */
    uint32_t longest;         /* the length of the longest word */
} Trie;

/* Finds the lines of a text. The caller frees `starts`, whatever the outcome. */
Outcome lines_index(Lines *lines, const char *text, size_t size);

/* The words may come in any order, and may repeat. The caller calls trie_free, whatever the
 * outcome. */
Outcome trie_build(Trie *trie, const Lines *words);
void trie_free(Trie *trie);

/* Returns a character's letter number, or NO_LETTER if no word has it. */
static inline uint32_t trie_letter(const Trie *trie, uint32_t character) {
    return character < trie->character_count ? trie->letter_of[character] : NO_LETTER;
}

/* Returns a letter's bit in a node's mask, or 0 for NO_LETTER. */
static inline uint32_t letter_bit(uint32_t letter) {
    if (letter == NO_LETTER) return 0;
    return 1u << (letter < MASK_BITS ? letter : MASK_BITS - 1);
}

/* Whether a letter is one of the rare ones that share the mask's last bit. */
static inline bool shares_bit(const Trie *trie, uint32_t letter) {
    return letter >= MASK_BITS - 1 && trie->letter_count > MASK_BITS;
}

/* A node's children run from its own first child up to that of the next node. */
static inline uint32_t first_child(const Trie *trie, uint32_t node) {
    return trie->nodes[node].link >> LENGTH_BITS;
}

/* Returns the child, or the dead end. */
static inline uint32_t trie_child(const Trie *trie, uint32_t node, uint32_t letter) {
    uint32_t letters = trie->nodes[node].letters, bit = letter_bit(letter);
    if (!(letters & bit)) return trie->dead_end;
    uint32_t child = first_child(trie, node) + count_bits(letters & (bit - 1));
    if (!shares_bit(trie, letter)) return child;
    /* The children that share the bit are sorted, so bisect them. */
    for (uint32_t last = first_child(trie, node + 1) - 1; child < last;) {
        uint32_t middle = child + (last - child) / 2;
        if (trie->labels[middle] < letter) child = middle + 1;
        else last = middle;
    }
    return trie->labels[child] == letter ? child : trie->dead_end;
}

#endif
