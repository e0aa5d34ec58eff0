/* The sweep for any processor and any compiler. */
#include "sweep.h"

#define TARGET
#define COUNT_BITS count_bits
#define SWEEP sweep_portable
#include "lanes_single.h"
#include "sweep_loop.h"
