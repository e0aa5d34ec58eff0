/* The portable sweep with x86's instruction for counting bits. */
#include "sweep.h"

#ifdef X86_SWEEPS
#define TARGET __attribute__((target("popcnt")))
#define COUNT_BITS __builtin_popcount
#define SWEEP sweep_popcnt
#include "lanes_single.h"
#include "sweep_loop.h"
#endif
