/* What the general search does when it reaches a word, and what it still has to look for. */
#ifndef COLLECTOR_H
#define COLLECTOR_H

#include "paths.h"
#include "search.h"

typedef struct {
    const Trie *trie;
    const PaddedGrid *padded;
    const Query *query;
    Finds *finds;
    uint32_t *prefix;   /* by length, the nodes that lead to the one being visited */
    uint64_t *found;    /* the set of nodes whose words need no more paths */
    uint64_t *finished; /* the set of nodes with nothing left to find at or below them */
    uint32_t *find_of;  /* by node, 1 + its index in `finds`, or 0; NULL unless `path_matters` */
    int64_t steps;      /* the work done here that the search has not yet counted */
} Collector;

/* Returns false if there is no memory. The caller calls collector_free in either case. */
bool collector_init(Collector *collector, const Trie *trie, const PaddedGrid *padded,
                    const Query *query, Finds *finds);
void collector_free(Collector *collector);

/* Takes the word that a group spells, which is the last node of `prefix`. */
Outcome collect_word(Collector *collector, const Path *paths, const Group *group);

/* Marks `prefix[length]` as finished if it is, and then each shorter prefix likewise. */
void mark_finished(Collector *collector, uint32_t length);

/* Whether a node is a word that is long enough, and still needs a path. */
static inline bool is_wanted(const Collector *collector, uint32_t node, uint32_t length) {
    const bool is_word = collector->trie->nodes[node].link & LONG_WORD;
    return is_word && length >= collector->query->min_length && !has_bit(collector->found, node);
}

static inline bool is_finished(const Collector *collector, uint32_t node) {
    return has_bit(collector->finished, node);
}

#endif
