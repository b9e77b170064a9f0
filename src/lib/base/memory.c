#include "base/memory.h"

#include <malloc.h>
#include <pthread.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>

#include "base/stop.h"
#include "selvage/show.h"

static void *checked(void *memory)
{
    if (!memory)
        sv_give_up("out of memory");
    return memory;
}

/* Large tables are read at random, and in huge pages they miss the TLB far less. The advice covers
 * whole pages at both ends, so that it does not split a mapping that realloc may want to move. */
static void *advised(void *memory, size_t bytes)
{
    enum { PAGE = 1 << 12, LARGE = 1 << 22 };
    size_t skew = (uintptr_t)memory % PAGE;
    if (bytes >= LARGE)
        madvise((char *)memory - skew, malloc_usable_size(memory) + skew, MADV_HUGEPAGE);
    return memory;
}

/* A thread checks the memory limit after each 16 MB that it asks for here. What GMP and FLINT take
 * for themselves is noticed only at the next check. */
static void count_request(size_t bytes)
{
    static _Thread_local size_t unchecked;
    if ((unchecked += bytes) >> 24) {
        unchecked = 0;
        sv_check_memory(0);
    }
}

void *sv_allocate(size_t count, size_t size)
{
    count_request(count * size);
    return advised(checked(calloc(count ? count : 1, size)), count * size);
}

void *sv_resize(void *array, size_t count, size_t size)
{
    count_request(count * size);
    return advised(checked(reallocarray(array, count ? count : 1, size)), count * size);
}

typedef struct {
    void *note;
    size_t size;
    _Alignas(max_align_t) unsigned char bytes[];
} entry;

/* Open addressing. A slot has its entry's hash, so that a search seldom reads the wrong entry. */
typedef struct {
    uint64_t hash;
    entry *entry;
} slot;

static struct {
    pthread_mutex_t lock;
    slot *slots;
    size_t count;
    int bits;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER};

/* With no bytes, the first empty one. */
static slot *slot_for(uint64_t hash, const void *bytes, size_t size)
{
    for (size_t i = hash >> (64 - pool.bits);; i = (i + 1) & (((size_t)1 << pool.bits) - 1)) {
        slot *s = &pool.slots[i];
        if (!s->entry || (bytes && s->hash == hash && s->entry->size == size &&
                          sv_same_bytes(s->entry->bytes, bytes, size)))
            return s;
    }
}

static void grow_pool(void)
{
    slot *old = pool.slots;
    size_t old_count = old ? (size_t)1 << pool.bits : 0;
    pool.bits = old ? pool.bits + 1 : 8;
    pool.slots = sv_allocate((size_t)1 << pool.bits, sizeof(slot));
    for (size_t i = 0; i < old_count; i++)
        if (old[i].entry)
            *slot_for(old[i].hash, NULL, 0) = old[i];
    free(old);
}

const void *sv_intern(const void *bytes, size_t size)
{
    bytes = bytes ? bytes : "";
    uint64_t hash = sv_hash(bytes, size);
    pthread_mutex_lock(&pool.lock);
    if (!pool.slots || pool.count * 4 >= (size_t)3 << pool.bits)
        grow_pool();
    slot *s = slot_for(hash, bytes, size);
    entry *e = s->entry;
    if (!e) {
        *s = (slot){hash, e = sv_allocate(1, sizeof *e + size + 1)};
        e->size = size;
        memcpy(e->bytes, bytes, size);
        pool.count++;
    }
    pthread_mutex_unlock(&pool.lock);
    return e->bytes;
}

const char *sv_intern_text(const char *text)
{
    return sv_intern(text, strlen(text));
}

void **sv_note(const void *interned)
{
    return &((entry *)((const char *)interned - offsetof(entry, bytes)))->note;
}

typedef struct sv_page {
    FILE *to;
    char *text;
    size_t size;
} page;

/* Opening a stream costs more than printing a position to it, so the last is kept for the next. */
static page *_Atomic spare;

void sv_writer_open(sv_writer *writer)
{
    page *p = atomic_exchange(&spare, NULL);
    if (!p) {
        p = sv_allocate(1, sizeof *p);
        p->to = checked(open_memstream(&p->text, &p->size));
    }
    *writer = (sv_writer){p->to, p};
}

const char *sv_writer_take(sv_writer *writer)
{
    putc(0, writer->to);
    checked(fflush(writer->to) || ferror(writer->to) ? NULL : writer);
    rewind(writer->to);
    return writer->page->text;
}

const char *sv_writer_close(sv_writer *writer)
{
    const char *text = sv_intern_text(sv_writer_take(writer));
    page *p = atomic_exchange(&spare, writer->page);
    if (p) {
        fclose(p->to);
        free(p->text);
        free(p);
    }
    return text;
}

const char *sv_text(const char *format, ...)
{
    sv_writer writer;
    sv_writer_open(&writer);
    va_list arguments;
    va_start(arguments, format);
    vfprintf(writer.to, format, arguments);
    va_end(arguments);
    return sv_writer_close(&writer);
}
