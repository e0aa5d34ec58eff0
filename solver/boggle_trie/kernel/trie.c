/* Builds the packed trie: number the letters, sort the words, measure each level, place nodes. */
#ifdef __linux__
#define _DEFAULT_SOURCE
#include <sys/mman.h>
#endif

#include "trie.h"

#include <stdlib.h>
#include <string.h>

#include "bytes.h"

#define MAX_NODES ((UINT32_C(1) << (32 - LENGTH_BITS)) - 1)

Outcome lines_index(Lines *lines, const char *text, size_t size) {
    *lines = (Lines){.bytes = (const uint8_t *)text};
    if (size >= INT32_MAX) return TOO_BIG;
    uint32_t count = 0, at = 0;
    for (size_t i = 0; i < size; i++) count += text[i] == '\n';
    uint32_t *start = lines->starts = calloc((size_t)count + 2, sizeof *start);
    if (!start) return NO_MEMORY;
    /* The first line starts at 0, and each other one after a line feed. */
    for (; at + 64 <= size; at += 64)
        for (uint64_t ends = equal_bytes(lines->bytes + at, '\n'); ends; ends &= ends - 1)
            *++start = at + lowest_bit(ends) + 1;
    for (; at < size; at++)
        if (text[at] == '\n') *++start = at + 1;
    lines->count = count;
    return DONE;
}

/* Returns a number that is above every character of the words. */
static uint32_t character_bound(const Lines *words) {
    const uint8_t *end = words->bytes + words->starts[words->count];
    uint8_t highest = 0;
    for (const uint8_t *at = words->bytes; at < end; at++) highest = *at > highest ? *at : highest;
    if (highest < ASCII) return ASCII;
    if (highest < FIRST_OF_THREE) return 0x800;
    return highest < FIRST_OF_FOUR ? 0x10000 : CHARACTER_COUNT;
}

/* This replaces the count of a letter that gets a bit of its own in a large alphabet. */
#define COMMON UINT32_MAX

/* Marks the `wanted` most used characters as COMMON. */
static void mark_commonest(uint32_t *uses, uint32_t size, uint32_t wanted) {
    for (uint32_t marked = 0; marked < wanted; marked++) {
        uint32_t best = '\n'; /* which has no uses */
        for (uint32_t c = 0; c < size; c++)
            if (uses[c] != COMMON && uses[c] > uses[best]) best = c;
        uses[best] = COMMON;
    }
}

/* Numbers the letters in character order, so that a sorted list stays sorted. In a large alphabet
 * the common letters come first, and then the rare ones, which share the mask's last bit. */
static Outcome number_letters(Trie *trie, const Lines *words) {
    const uint8_t *end = words->bytes + words->starts[words->count];
    const uint32_t size = character_bound(words);
    /* The same array holds each character's count, and in the end its number. */
    uint32_t *uses = trie->letter_of = calloc(size, sizeof *uses);
    if (!uses) return NO_MEMORY;
    trie->character_count = size;
    for (const uint8_t *at = words->bytes; at < end;) uses[next_character(&at)]++;
    uses['\n'] = 0;
    for (uint32_t c = 0; c < size; c++) trie->letter_count += uses[c] != 0;

    const uint32_t common_count = trie->letter_count > MASK_BITS ? MASK_BITS - 1 : 0;
    mark_commonest(uses, size, common_count);
    uint32_t next_common = 0, next_other = common_count;
    for (uint32_t c = 0; c < size; c++) {
        if (!uses[c]) trie->letter_of[c] = NO_LETTER;
        else trie->letter_of[c] = uses[c] == COMMON ? next_common++ : next_other++;
    }
    return DONE;
}

typedef struct {
    const uint8_t *bytes;
    uint32_t size; /* without the line feed */
} Word;

static inline Word word_at(const Lines *words, uint32_t line) {
    return (Word){words->bytes + words->starts[line],
                  words->starts[line + 1] - words->starts[line] - 1};
}

static inline uint32_t letters_in(const Trie *trie, const uint8_t *bytes, uint32_t size) {
    if (trie->character_count == ASCII) return size;
    uint32_t letters = 0;
    for (uint32_t i = 0; i < size; i++) letters += !is_continuation(bytes[i]);
    return letters;
}

/* Returns the size, in bytes, of the longest common prefix of two words. It has whole letters. */
static inline uint32_t shared_size(const Lines *words, Word a, Word b) {
    const uint8_t *end = words->bytes + words->starts[words->count];
    uint32_t most = a.size < b.size ? a.size : b.size, size = 0;
    const uint8_t *later = a.bytes > b.bytes ? a.bytes : b.bytes;
    const bool can_read_past_words = end - later >= (ptrdiff_t)most + 8;
    if (can_read_past_words) { /* then compare eight bytes at a time */
        uint64_t differences;
        while (!(differences = eight_bytes(a.bytes + size) ^ eight_bytes(b.bytes + size)) &&
               size + 8 <= most)
            size += 8;
        size = differences ? size + lowest_bit(differences) / 8 : most;
        size = size < most ? size : most;
    } else {
        while (size < most && a.bytes[size] == b.bytes[size]) size++;
    }
    while (is_continuation(a.bytes[size])) size--;
    return size;
}

/* Returns a sort key for words that share their first `size` bytes: 0 if the word ends there, and
 * otherwise 1 + its next letter. */
static inline uint32_t rank(const Trie *trie, Word word, uint32_t size) {
    const uint8_t *at = word.bytes + size;
    uint32_t letter = trie->letter_of[next_character(&at)];
    return size == word.size ? 0 : letter + 1;
}

static bool in_order(const Trie *trie, const Lines *words, uint32_t first, uint32_t second) {
    Word a = word_at(words, first), b = word_at(words, second);
    uint32_t size = shared_size(words, a, b);
    return rank(trie, a, size) <= rank(trie, b, size);
}

/* A merge sort: stable, so that a word's first line stays first, and quick on a list that is nearly
 * in order. */
static void sort_lines(const Trie *trie, const Lines *words, uint32_t *order, uint32_t *spare,
                       uint32_t count) {
    if (count < 2) return;
    uint32_t half = count / 2;
    sort_lines(trie, words, order, spare, half);
    sort_lines(trie, words, order + half, spare, count - half);
    if (in_order(trie, words, order[half - 1], order[half])) return;
    memcpy(spare, order, half * sizeof *order);
    for (uint32_t left = 0, right = half, out = 0; left < half; out++) {
        bool from_left = right == count || in_order(trie, words, spare[left], order[right]);
        order[out] = from_left ? spare[left++] : order[right++];
    }
}

/* A list that comes sorted needs no `order`. */
static inline uint32_t line_at(const uint32_t *order, uint32_t place) {
    return order ? order[place] : place;
}

/* Counts the nodes of each level. Returns false if the words are not sorted.
 *
 * In a sorted list, a word adds a node for each letter that it does not share with the word before:
 * after "card", "cats" adds one to level 3 and one to level 4. `shared` gets the size of each
 * word's shared prefix. `growth` gets, for each level, how many more nodes it has than the level
 * above. */
static bool measure_levels(Trie *trie, const Lines *words, const uint32_t *order, uint32_t *shared,
                           uint32_t *growth) {
    Word before = {words->bytes, 0};
    for (uint32_t i = 0; i < words->count; i++) {
        Word word = word_at(words, line_at(order, i));
        uint32_t size = shared[i] = shared_size(words, word, before);
        if (i && rank(trie, before, size) > rank(trie, word, size)) return false;
        uint32_t length = letters_in(trie, word.bytes, word.size);
        growth[letters_in(trie, word.bytes, size) + 1]++;
        growth[length + 1]--;
        trie->longest = length > trie->longest ? length : trie->longest;
        before = word;
    }
    return true;
}

/* Writes the nodes. `next` holds the next free node of each level. The parent of a new node is the
 * last one placed a level up. */
static void place_nodes(Trie *trie, const Lines *words, const uint32_t *order,
                        const uint32_t *shared, uint32_t *next) {
    Node *const nodes = trie->nodes;
    uint32_t *const labels = trie->labels, *const lines = trie->lines;
    const uint32_t *const letter_of = trie->letter_of;
    nodes[next[0]++] = (Node){0, next[1] << LENGTH_BITS};
    for (uint32_t i = 0; i < words->count; i++) {
        Word word = word_at(words, line_at(order, i));
        const uint8_t *at = word.bytes + shared[i], *end = word.bytes + word.size;
        uint32_t depth = letters_in(trie, word.bytes, shared[i]), node = next[depth] - 1;
        if (at == end) continue; /* a duplicate, or an empty line */
        while (at < end) {
            uint32_t letter = letter_of[next_character(&at)];
            nodes[node].letters |= letter_bit(letter);
            node = next[++depth]++;
            nodes[node] = (Node){0, next[depth + 1] << LENGTH_BITS};
            labels[node] = letter;
        }
        nodes[node].link |= depth < LONG_WORD ? depth : LONG_WORD;
        lines[node] = line_at(order, i);
    }
    nodes[trie->dead_end] = (Node){0, trie->dead_end << LENGTH_BITS};
}

/* With small pages, the first touch of each page takes a quarter of the time of a build. */
static void ask_for_huge_pages(void *block, size_t size) {
#ifdef MADV_HUGEPAGE
    const uintptr_t page = 1 << 21;
    const uintptr_t start = ((uintptr_t)block + page - 1) / page * page;
    const uintptr_t end = (uintptr_t)block + size;
    if (start + page <= end) madvise((void *)start, (end - start) / page * page, MADV_HUGEPAGE);
#else
    (void)block, (void)size;
#endif
}

/* Turns the growth of each level into the number of its first node, and makes room for all the
 * nodes. */
static Outcome allocate_levels(Trie *trie, uint32_t *levels) {
    uint32_t total = 1; /* the root */
    for (uint32_t depth = 1, size = 0; depth <= trie->longest + 1; depth++) {
        size += levels[depth];
        levels[depth] = total;
        total += size;
    }
    if (total > MAX_NODES) return TOO_BIG;
    trie->dead_end = total;
    const size_t size =
        ((size_t)total + 1) * (sizeof *trie->nodes + sizeof *trie->labels + sizeof *trie->lines);
    trie->nodes = malloc(size);
    if (!trie->nodes) return NO_MEMORY;
    ask_for_huge_pages(trie->nodes, size);
    trie->labels = (uint32_t *)(trie->nodes + total + 1);
    trie->lines = trie->labels + total;
    return DONE;
}

Outcome trie_build(Trie *trie, const Lines *words) {
    *trie = (Trie){0};
    if (number_letters(trie, words) != DONE) return NO_MEMORY;
    uint32_t count = words->count, widest = 0;
    for (uint32_t line = 0; line < count; line++) {
        uint32_t size = word_at(words, line).size;
        widest = size > widest ? size : widest;
    }
    /* The second half of `shared` is for `order`, if the words have to be sorted. */
    uint32_t *shared = calloc(2 * (size_t)count + 1, sizeof *shared), *order = NULL;
    uint32_t *levels = calloc((size_t)widest + 2, sizeof *levels);
    Outcome outcome = NO_MEMORY;
    if (shared && levels) {
        if (!measure_levels(trie, words, order, shared, levels)) {
            order = shared + count;
            for (uint32_t line = 0; line < count; line++) order[line] = line;
            sort_lines(trie, words, order, shared, count);
            memset(levels, 0, ((size_t)widest + 2) * sizeof *levels);
            measure_levels(trie, words, order, shared, levels);
        }
        outcome = allocate_levels(trie, levels);
        if (outcome == DONE) place_nodes(trie, words, order, shared, levels);
    }
    free(shared);
    free(levels);
    return outcome;
}

void trie_free(Trie *trie) {
    free(trie->nodes); /* and with them the labels and the lines */
    free(trie->letter_of);
}
