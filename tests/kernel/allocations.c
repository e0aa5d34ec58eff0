/* Linked into a test build of the kernel with --wrap, to count its allocations and to make one of
 * them fail. */
#include <stddef.h>

long live_blocks, calls_until_failure = -1;

void *__real_malloc(size_t), *__real_calloc(size_t, size_t), *__real_realloc(void *, size_t),
    __real_free(void *);

static void *counted(void *block) {
    live_blocks += block != NULL;
    return block;
}

void *__wrap_malloc(size_t size) {
    return calls_until_failure-- ? counted(__real_malloc(size)) : NULL;
}

void *__wrap_calloc(size_t count, size_t size) {
    return calls_until_failure-- ? counted(__real_calloc(count, size)) : NULL;
}

void *__wrap_realloc(void *block, size_t size) {
    if (!calls_until_failure--) return NULL;
    return block ? __real_realloc(block, size) : counted(__real_malloc(size));
}

void __wrap_free(void *block) {
    live_blocks -= block != NULL;
    __real_free(block);
}
