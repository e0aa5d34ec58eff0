/* Builds the packed trie: number the letters, sort the words, count the nodes of each level, place them. */
#include "trie.h"

#include <stdlib.h>
#include <string.h>

#define MAX_NODES ((UINT32_C(1) << (32 - LENGTH_BITS)) - 1)

Outcome lines_index(Lines *lines, const char *text, size_t size) {
    *lines = (Lines){.bytes = (const uint8_t *)text};
    if (size >= INT32_MAX) return TOO_BIG;
    uint32_t count = 0;
    for (size_t i = 0; i < size; i++) count += text[i] == '\n';
    uint32_t *starts = lines->starts = calloc((size_t)count + 2, sizeof *starts);
    if (!starts) return NO_MEMORY;
    for (uint32_t i = 0, line = 1; i < size; i++) {
        starts[line] = i + 1; /* written always and kept at a line's end, which saves a branch */
        line += text[i] == '\n';
    }
    lines->count = count;
    return DONE;
}

/* Numbers the letters in character order, so that a sorted list stays sorted. Letters that must share the
 * mask's last bit, the rarest, come after the others. */
static Outcome number_letters(Trie *trie, const Lines *words) {
    const uint8_t *end = words->bytes + words->starts[words->count];
    uint8_t top = 0;
    for (const uint8_t *at = words->bytes; at < end; at++) top = *at > top ? *at : top;
    uint32_t size = top < 0x80 ? 0x80 : top < 0xE0 ? 0x800 : top < 0xF0 ? 0x10000 : 0x110000;
    uint32_t *uses = trie->letter_of = calloc(size, sizeof *uses);
    if (!uses) return NO_MEMORY;
    trie->character_count = size;
    for (const uint8_t *at = words->bytes; at < end;) uses[next_character(&at)]++;
    uses['\n'] = 0;
    for (uint32_t c = 0; c < size; c++) trie->letter_count += uses[c] != 0;

    const uint32_t common = UINT32_MAX;
    uint32_t next_common = 0, next_rare = 0;
    for (; trie->letter_count > MASK_BITS && next_rare < MASK_BITS - 1; next_rare++) {
        uint32_t best = '\n';
        for (uint32_t c = 0; c < size; c++)
            if (uses[c] != common && uses[c] > uses[best]) best = c;
        uses[best] = common;
    }
    for (uint32_t c = 0; c < size; c++)
        trie->letter_of[c] = !uses[c] ? NO_LETTER : uses[c] == common ? next_common++ : next_rare++;
    return DONE;
}

/* Moves both words past the letters that they share, and returns how many those are. */
static inline uint32_t skip_shared(const uint8_t **a, const uint8_t **b) {
    const uint8_t *x = *a, *y = *b;
    uint32_t letters = 0;
    for (; *x == *y && *x != '\n'; x++, y++) letters += (*x & 0xC0) != 0x80;
    if ((*x & 0xC0) == 0x80) { /* they differ inside a character */
        while ((*x & 0xC0) == 0x80) x--, y--;
        letters--;
    }
    *a = x, *b = y;
    return letters;
}

static bool in_order(const Trie *trie, const Lines *words, uint32_t first, uint32_t second) {
    const uint8_t *a = words->bytes + words->starts[first], *b = words->bytes + words->starts[second];
    skip_shared(&a, &b);
    return *a == '\n' || (*b != '\n' && trie->letter_of[next_character(&a)] < trie->letter_of[next_character(&b)]);
}

/* A merge sort: stable, so that a word's first line stays first, and linear on a list that is in order. */
static void sort_lines(const Trie *trie, const Lines *words, uint32_t *order, uint32_t *spare, uint32_t count) {
    if (count < 2) return;
    uint32_t half = count / 2;
    sort_lines(trie, words, order, spare, half);
    sort_lines(trie, words, order + half, spare, count - half);
    if (in_order(trie, words, order[half - 1], order[half])) return;
    memcpy(spare, order, half * sizeof *order);
    for (uint32_t left = 0, right = half, out = 0; left < half;)
        order[out++] =
            right == count || in_order(trie, words, spare[left], order[right]) ? spare[left++] : order[right++];
}

/* Each sorted word adds a node for every letter that it does not share with the word before. */
static void count_nodes(Trie *trie, const Lines *words, const uint32_t *order, uint32_t *level_sizes) {
    const uint8_t *before = (const uint8_t *)"\n";
    level_sizes[0] = 1;
    for (uint32_t i = 0; i < words->count; i++) {
        const uint8_t *word = words->bytes + words->starts[order[i]], *at = word;
        uint32_t depth = skip_shared(&at, &before);
        for (; *at != '\n'; next_character(&at)) level_sizes[++depth]++;
        if (depth > trie->longest) trie->longest = depth;
        before = word;
    }
}

/* `next` holds the next free node of each level. The parent of a new node is the last one placed a level up. */
static void place_nodes(Trie *trie, const Lines *words, const uint32_t *order, uint32_t *next) {
    const uint8_t *before = (const uint8_t *)"\n";
    Node *nodes = trie->nodes;
    nodes[next[0]++] = (Node){0, next[1] << LENGTH_BITS};
    for (uint32_t i = 0; i < words->count; i++) {
        const uint8_t *word = words->bytes + words->starts[order[i]], *at = word;
        uint32_t depth = skip_shared(&at, &before), node = next[depth] - 1;
        before = word;
        if (*at == '\n') continue; /* a repeat */
        while (*at != '\n') {
            uint32_t letter = trie->letter_of[next_character(&at)];
            nodes[node].letters |= letter_bit(letter);
            node = next[++depth]++;
            nodes[node] = (Node){0, next[depth + 1] << LENGTH_BITS};
            trie->labels[node] = letter;
        }
        nodes[node].link |= depth < LONG_WORD ? depth : LONG_WORD;
        trie->lines[node] = order[i];
        trie->word_count++;
    }
    nodes[trie->dead_end] = (Node){0, trie->dead_end << LENGTH_BITS};
}

static Outcome build_sorted(Trie *trie, const Lines *words, const uint32_t *order, uint32_t *levels) {
    count_nodes(trie, words, order, levels);
    uint32_t total = 0;
    for (uint32_t depth = 0; depth <= trie->longest + 1; depth++) {
        uint32_t size = levels[depth];
        levels[depth] = total;
        total += size;
    }
    if (total > MAX_NODES) return TOO_BIG;
    trie->dead_end = total;
    trie->nodes = malloc(((size_t)total + 1) * sizeof *trie->nodes);
    trie->labels = malloc((size_t)total * sizeof *trie->labels);
    trie->lines = malloc((size_t)total * sizeof *trie->lines);
    if (!trie->nodes || !trie->labels || !trie->lines) return NO_MEMORY;
    place_nodes(trie, words, order, levels);
    return DONE;
}

Outcome trie_build(Trie *trie, const Lines *words) {
    *trie = (Trie){0};
    if (number_letters(trie, words) != DONE) return NO_MEMORY;
    uint32_t count = words->count, widest = 0;
    for (uint32_t line = 0; line < count; line++) {
        uint32_t width = words->starts[line + 1] - words->starts[line];
        widest = width > widest ? width : widest;
    }
    uint32_t *order = calloc((size_t)count + count / 2 + 1, sizeof *order);
    uint32_t *levels = calloc((size_t)widest + 2, sizeof *levels);
    Outcome outcome = NO_MEMORY;
    if (order && levels) {
        for (uint32_t line = 0; line < count; line++) order[line] = line;
        sort_lines(trie, words, order, order + count, count);
        outcome = build_sorted(trie, words, order, levels);
    }
    free(order);
    free(levels);
    return outcome;
}

void trie_free(Trie *trie) {
    free(trie->nodes);
    free(trie->labels);
    free(trie->lines);
    free(trie->letter_of);
}
