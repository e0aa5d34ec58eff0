/* The paths of the general search, and how they grow by one letter.
 *
 * Paths form a tree: each is its parent and one more letter. They lie on a stack, where those that
 * spell one prefix are side by side, in the order in which the python engine would meet them.
 *
 * Each path has 8 *exits*: bytes with the code of the next cell in each direction, or NO_CODE where
 * it may not go. So finding where a prefix can take a letter is a search for one byte in an array.
 */
#ifndef PATHS_H
#define PATHS_H

#include "grid.h"

enum { NO_PATH = 0 }; /* the parent of a first letter */

/* Shorter paths are checked for a used cell by following their parents. That is slow for long ones,
 * so from this length on, a group has only paths with the same cells, and `LongPath` holds them. */
enum { LONG_PATH = 12 };

typedef struct {
    uint32_t cell;         /* the last one */
    uint32_t parent;       /* the index of this path without its last letter */
    uint16_t option;       /* which of its last tile's options it spells */
    uint16_t heading;      /* the direction of its last step, for the exits after a long tile */
    uint16_t letters_left; /* in its last tile: on Qu, 1 after the Q */
} Path;

/* A prefix, and its paths from `first` up to `end`. */
typedef struct {
    uint32_t length;
    uint32_t letters; /* a mask of the prefix's letters */
    uint32_t first, end;
} Group;

/* The cells of the current long path, as a sparse set: a cell is in the path if the two arrays
 * agree on its position. So nothing has to be erased when the search steps back. */
typedef struct {
    uint32_t *cell_at;     /* by position, from 1 */
    uint32_t *position_of; /* by cell */
} LongPath;

enum { NO_HEADING = DIRECTIONS }; /* before a path's first step */

typedef struct {
    const Trie *trie;
    const PaddedGrid *padded;
    Path *items;
    uint64_t *exits; /* of each item, as `little_endian` bytes; and 64 more that may be read */
    size_t room;
    LongPath long_path;
    uint64_t onward[NO_HEADING + 1]; /* by heading, a byte of ones for each exit that is open */
    uint32_t letters_of_code[ANY_CODE + 1]; /* a mask of the letters that each may stand for */
    int64_t steps; /* the work done here that the search has not yet counted */
} Paths;

/* Returns false if there is no memory. The caller calls paths_free in either case. */
bool paths_init(Paths *paths, const Trie *trie, const PaddedGrid *padded);
void paths_free(Paths *paths);

/* Makes `started`, the paths that spell a letter from the cells `from` up to `to`. Returns false if
 * there is no memory. */
bool start_paths(Paths *paths, uint32_t letter, uint32_t from, uint32_t to, Group *started);

/* Makes `longer`, the paths that add a letter to those of a group, on top of that group. It takes
 * the exits from number `*next_exit` on, stops after about `batch`, and moves `*next_exit` past
 * those that it took. Returns false if there is no memory. */
bool extend_paths(Paths *paths, const Group *group, uint32_t letter, uint32_t batch,
                  uint32_t *next_exit, Group *longer);

/* Returns a mask that includes every letter that a group's paths can take next. */
uint32_t letters_ahead(const Paths *paths, const Group *group);

#endif
