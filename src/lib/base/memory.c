#include "base/memory.h"

#include <malloc.h>
#include <pthread.h>
#include <stdarg.h>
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

void *sv_allocate(size_t count, size_t size)
{
    return advised(checked(calloc(count ? count : 1, size)), count * size);
}

void *sv_resize(void *array, size_t count, size_t size)
{
    return advised(checked(reallocarray(array, count ? count : 1, size)), count * size);
}

typedef struct entry {
    struct entry *next;
    void *note;
    uint64_t hash;
    size_t size;
    _Alignas(max_align_t) unsigned char bytes[];
} entry;

/* The memory limit is checked whenever the pool has grown by 16 MB. */
enum { CHECK_BITS = 24 };

static struct {
    pthread_mutex_t lock;
    entry **buckets;
    size_t count, bytes;
    int bits;
} pool = {.lock = PTHREAD_MUTEX_INITIALIZER};

static entry **bucket_of(uint64_t hash)
{
    return &pool.buckets[hash >> (64 - pool.bits)];
}

static void file_entry(entry *e)
{
    e->next = *bucket_of(e->hash);
    *bucket_of(e->hash) = e;
}

static void grow_pool(void)
{
    entry **old = pool.buckets;
    size_t old_count = old ? (size_t)1 << pool.bits : 0;
    pool.bits = old ? pool.bits + 1 : 8;
    pool.buckets = sv_allocate((size_t)1 << pool.bits, sizeof(entry *));
    for (size_t i = 0; i < old_count; i++)
        for (entry *e = old[i], *next; e; e = next) {
            next = e->next;
            file_entry(e);
        }
    free(old);
}

const void *sv_intern(const void *bytes, size_t size)
{
    uint64_t hash = sv_hash(bytes, size);
    pthread_mutex_lock(&pool.lock);
    if (!pool.buckets || pool.count >> pool.bits)
        grow_pool();
    entry *e = *bucket_of(hash);
    while (e && (e->hash != hash || e->size != size || memcmp(e->bytes, bytes, size) != 0))
        e = e->next;
    if (!e) {
        e = sv_allocate(1, sizeof *e + size + 1);
        e->hash = hash;
        e->size = size;
        memcpy(e->bytes, bytes, size);
        file_entry(e);
        pool.count++;
        size_t before = pool.bytes;
        if ((pool.bytes += sizeof *e + size) >> CHECK_BITS != before >> CHECK_BITS)
            sv_check_memory("keeping numbers, texts and positions", pool.count, 0);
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

void sv_writer_open(sv_writer *writer)
{
    writer->to = checked(open_memstream(&writer->text, &writer->size));
}

const char *sv_writer_close(sv_writer *writer)
{
    const char *text = sv_intern_text(checked(fclose(writer->to) ? NULL : writer->text));
    free(writer->text);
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
