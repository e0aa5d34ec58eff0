/* The portable sweep with x86's instruction for counting bits. */
#include "lanes.h"

#ifdef X86_SWEEPS
#define TARGET __attribute__((target("popcnt")))
#define COUNT_BITS __builtin_popcount
#define WALK walk_popcnt
#include "one_lane.h"
#include "loop.h"
#endif
