#include "cache/store.h"

#include <fcntl.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { USUAL_MEGABYTES = 500, KEY_LENGTH = 64, SUM_LENGTH = 32, BLOCK = 4096 };

static char cache[PATH_MAX];
static bool has_grown;

static size_t size_limit(void)
{
    const char *text = g_getenv("SELVAGE_CACHE_MB");
    guint64 megabytes = USUAL_MEGABYTES;
    if (text && *text && !g_ascii_string_to_unsigned(text, 10, 0, G_MAXUINT, &megabytes, NULL))
        refuse(NOWHERE, "SELVAGE_CACHE_MB is a number of megabytes, not '%s'", text);
    return megabytes << 20;
}

typedef struct {
    char name[KEY_LENGTH + 1];
    struct timespec used;
    size_t size;
} entry;

static int latest_first(const void *a, const void *b)
{
    const struct timespec *s = &((const entry *)a)->used, *t = &((const entry *)b)->used;
    return s->tv_sec != t->tv_sec ? (s->tv_sec < t->tv_sec) - (s->tv_sec > t->tv_sec)
                                  : (s->tv_nsec < t->tv_nsec) - (s->tv_nsec > t->tv_nsec);
}

/* Removes the entries that were used longest ago, and nothing that is not named as a key is. */
static void trim(void)
{
    g_autoptr(GDir) folder = has_grown ? g_dir_open(cache, 0, NULL) : NULL;
    g_autoptr(GArray) entries = g_array_new(false, false, sizeof(entry));
    int at = folder ? open(cache, O_RDONLY | O_CLOEXEC) : -1;
    struct stat file;
    for (const char *name; at >= 0 && (name = g_dir_read_name(folder));)
        if (strlen(name) == KEY_LENGTH && strspn(name, "0123456789abcdef") == KEY_LENGTH &&
            fstatat(at, name, &file, AT_SYMLINK_NOFOLLOW) == 0) {
            entry e = {.used = file.st_mtim, ((size_t)file.st_size / BLOCK + 1) * BLOCK};
            memcpy(e.name, name, KEY_LENGTH);
            g_array_append_val(entries, e);
        }
    g_array_sort(entries, latest_first);
    for (size_t i = 0, total = 0, most = entries->len ? size_limit() : 0; i < entries->len; i++)
        if ((total += g_array_index(entries, entry, i).size) > most)
            unlinkat(at, g_array_index(entries, entry, i).name, 0);
    if (at >= 0)
        close(at);
}

void open_cache(const char *folder)
{
    if (size_limit() &&
        g_strlcpy(cache, keep(g_canonicalize_filename(folder, NULL)), sizeof cache) < sizeof cache)
        atexit(trim);
    else
        *cache = 0;
}

static bool make_folder(void)
{
    static bool is_made;
    const char *ignore = format("%s/.gitignore", cache);
    if (*cache && !is_made && (is_made = g_mkdir_with_parents(cache, 0777) == 0) &&
        access(ignore, F_OK) != 0)
        g_file_set_contents_full(ignore, "*\n", -1, G_FILE_SET_CONTENTS_NONE, 0666, NULL);
    return is_made;
}

/* Names share a few locks' worth of bytes in one file, which so never grows. */
void hold_in_cache(const char *name)
{
    static int file = -1;
    if (file < 0 && make_folder())
        file = open(format("%s/lock", cache),
                    O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW | O_NONBLOCK, 0666);
    struct flock byte = {F_WRLCK, SEEK_SET, g_str_hash(name), 1};
    fcntl(file, F_SETLKW, &byte);
}

const char *key_of(GPtrArray *texts)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    EACH (char, text, texts)
        g_checksum_update(sum, (const guchar *)text, (gssize)strlen(text) + 1);
    return format("%s", g_checksum_get_string(sum));
}

const char *key_for(const char *first, ...)
{
    g_autoptr(GPtrArray) texts = g_ptr_array_new();
    va_list rest;
    va_start(rest, first);
    for (const char *text = first; text; text = va_arg(rest, const char *))
        g_ptr_array_add(texts, (char *)text);
    va_end(rest);
    return key_of(texts);
}

/* It covers the key, so an entry under another's name is found out too. */
static const char *checksum(const char *key, const char *bytes, size_t size)
{
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
    g_checksum_update(sum, (const guchar *)key, KEY_LENGTH);
    g_checksum_update(sum, (const guchar *)bytes, (gssize)size);
    return format("%s", g_checksum_get_string(sum));
}

/* An entry is its parts, each after its size and before a NUL, and then the checksum. */
bool fetch(const char *key, captured *parts, size_t count)
{
    const char *path = key && *cache ? format("%s/%s", cache, key) : NULL;
    char *bytes = NULL;
    size_t size;
    if (!path || !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
        !g_file_get_contents(path, &bytes, &size, NULL))
        return false;
    keep(bytes);
    if (size < SUM_LENGTH)
        return false;
    size -= SUM_LENGTH;
    if (!same(checksum(key, bytes, size), bytes + size))
        return false;
    for (size_t i = 0, at = 0; i < count; at += parts[i++].size + 1) {
        if (size - at <= sizeof(size_t))
            return false;
        memcpy(&parts[i].size, bytes + at, sizeof(size_t));
        parts[i].bytes = bytes + (at += sizeof(size_t));
        if (parts[i].size >= size - at)
            return false;
    }
    utimensat(AT_FDCWD, path, NULL, AT_SYMLINK_NOFOLLOW);
    return true;
}

void store(const char *key, const captured *parts, size_t count)
{
    if (!key || !make_folder())
        return;
    g_autoptr(GString) bytes = g_string_new("");
    for (const captured *part = parts; part < parts + count; part++) {
        g_string_append_len(bytes, (const char *)&part->size, sizeof part->size);
        g_string_append_c(g_string_append_len(bytes, part->bytes, (gssize)part->size), 0);
    }
    g_string_append(bytes, checksum(key, bytes->str, bytes->len));
    const char *path = format("%s/%s", cache, key);
    unlink(path);
    if (!g_file_set_contents_full(path, bytes->str, (gssize)bytes->len, G_FILE_SET_CONTENTS_NONE,
                                  0666, NULL))
        unlink(path);
    has_grown = true;
}

bool fetch_job(const char *key, job *j)
{
    captured parts[4];
    if (!fetch(key, parts, G_N_ELEMENTS(parts)))
        return false;
    j->ending = JOB_EXITED;
    j->code = (int)strtol(parts[0].bytes, NULL, 10);
    j->out = parts[1];
    j->err = parts[2];
    j->results = parts[3];
    return true;
}

void store_job(const char *key, const job *j)
{
    if (j->ending == JOB_EXITED)
        store(key, (captured[]){text_part(format("%d", j->code)), j->out, j->err, j->results}, 4);
}
