/* The sweep for any processor and any compiler. */
#include "lanes.h"

#define TARGET
#define COUNT_BITS count_bits
#define WALK walk_portable
#include "one_lane.h"
#include "loop.h"
