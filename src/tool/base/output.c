#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/files.h"

output *add_output(GPtrArray *outputs, const char *path, const char *text, place origin)
{
    output *o = KEEP_NEW(output);
    *o = (output){path, text, text ? strlen(text) : 0, origin};
    g_ptr_array_add(outputs, o);
    return o;
}

/* The absolute path with every link followed, whether or not its end exists yet. NULL if it passes
 * through a link that leads nowhere, or through a file. */
static const char *resolved(const char *path)
{
    struct stat link;
    char *real = realpath(path, NULL);
    if (real || errno != ENOENT || lstat(path, &link) == 0 || same(folder_of(path), path))
        return keep(real);
    const char *folder = resolved(folder_of(path));
    return folder ? keep(g_canonicalize_filename(keep(g_path_get_basename(path)), folder)) : NULL;
}

static const char *destination(const char *root, const output *o)
{
    const char *inside = g_str_has_suffix(root, "/") ? root : format("%s/", root);
    const char *plain = keep(g_canonicalize_filename(o->path, root)), *path = resolved(plain);
    struct stat file;
    if (g_path_is_absolute(o->path) || !g_str_has_prefix(plain, inside) ||
        (path && !g_str_has_prefix(path, inside)))
        refuse(o->origin, "%s would lie outside the output folder", o->path);
    if (!path)
        refuse(o->origin, "cannot write %s: a file or a broken link is in the way", o->path);
    if (stat(path, &file) != 0)
        return path;
    if (is_source(&file))
        refuse(o->origin, "%s is a source, and would be overwritten", o->path);
    if (!S_ISREG(file.st_mode))
        refuse(o->origin, "cannot write %s: something that is not a file is in the way", o->path);
    return path;
}

static GPtrArray *destinations(const char *root, GPtrArray *outputs)
{
    GPtrArray *paths = new_list();
    GHashTable *taken = new_table();
    EACH (output, o, outputs) {
        char *path = (char *)destination(root, o);
        if (!g_hash_table_add(taken, path))
            refuse(o->origin, "two different things would be written to %s", o->path);
        g_ptr_array_add(paths, path);
    }
    for (guint i = 0; i < paths->len; i++)
        for (const char *above = folder_of(paths->pdata[i]); strlen(above) > strlen(root);
             above = folder_of(above))
            if (g_hash_table_contains(taken, above))
                refuse(((output *)outputs->pdata[i])->origin,
                       "%s would be both a file and a folder", above);
    return paths;
}

static bool is_current(const char *path, const output *o)
{
    g_autofree char *old = NULL;
    size_t size;
    return g_file_get_contents(path, &old, &size, NULL) && size == o->size &&
           memcmp(old, o->bytes, size) == 0;
}

/* A fixed name, so that the next build clears away what a killed one left. */
static const char *staging_path(const char *path)
{
    return format("%s/.%s.selvage-new", folder_of(path), (char *)keep(g_path_get_basename(path)));
}

static bool stage(const char *path, const output *o)
{
    struct stat old;
    FILE *file =
        g_mkdir_with_parents(folder_of(path), 0777) == 0 ? fopen(staging_path(path), "wxe") : NULL;
    if (!file)
        return false;
    bool written = fwrite(o->bytes, 1, o->size, file) == o->size &&
                   (stat(path, &old) != 0 || fchmod(fileno(file), old.st_mode & 0777) == 0);
    return fclose(file) == 0 && written;
}

static _Noreturn void abandon(GPtrArray *staged, const char *path)
{
    const char *reason = g_strerror(errno);
    EACH (char, other, staged)
        unlink(staging_path(other));
    refuse(NOWHERE, "cannot write %s: %s", path, reason);
}

void write_outputs(const char *folder, GPtrArray *outputs)
{
    const char *root = resolved(folder);
    if (!root)
        refuse(NOWHERE, "cannot write in %s: a file or a broken link is in the way", folder);
    GPtrArray *paths = destinations(root, outputs), *staged = new_list();
    int lock = g_mkdir_with_parents(root, 0777) == 0 ? open(root, O_RDONLY | O_CLOEXEC) : -1;
    if (lock < 0)
        abandon(staged, folder);
    flock(lock, LOCK_EX);
    for (guint i = 0; i < paths->len; i++) {
        unlink(staging_path(paths->pdata[i]));
        if (is_current(paths->pdata[i], outputs->pdata[i]))
            continue;
        g_ptr_array_add(staged, paths->pdata[i]);
        if (!stage(paths->pdata[i], outputs->pdata[i]))
            abandon(staged, paths->pdata[i]);
    }
    EACH (char, path, staged)
        if (rename(staging_path(path), path) != 0)
            abandon(staged, path);
    close(lock);
}

bool is_removable(const char *folder, const char *path)
{
    const char *root = resolved(folder),
               *plain = root ? keep(g_canonicalize_filename(path, root)) : NULL;
    struct stat file;
    return plain && same(plain, resolved(plain)) && stat(plain, &file) == 0 &&
           S_ISREG(file.st_mode) && !is_source(&file);
}

/* The word in which a text first differs, or a few from there on. */
static const char *words_at(const char *text, size_t at)
{
    enum { BEFORE = 40, AFTER = 30 };
    size_t start = at, end = at;
    while (start && at - start < BEFORE && !g_ascii_isspace(text[start - 1]))
        start--;
    while (end - at < AFTER && text[end] && text[end] != '\n' && (end == start || text[end] != ' '))
        end++;
    return start == end
               ? "nothing"
               : format("'%s'",
                        (char *)keep(g_utf8_make_valid(text + start, (gssize)(end - start))));
}

const char *difference_in(const char *folder, const output *o)
{
    const char *path = keep(g_build_filename(folder, o->path, NULL));
    g_autofree char *old = NULL;
    if (!g_file_test(path, G_FILE_TEST_IS_REGULAR))
        return "is missing";
    if (!o->bytes || is_current(path, o))
        return NULL;
    if (memchr(o->bytes, 0, o->size) || !g_file_get_contents(path, &old, NULL, NULL))
        return "differs from what a build would give";
    size_t shared = 0;
    while (old[shared] && old[shared] == o->bytes[shared])
        shared++;
    return format("differs from what a build would give: line %d has %s in place of %s",
                  1 + lines_between(old, old + shared),
                  old[shared] == '\r' ? "a carriage return" : words_at(old, shared),
                  old[shared] == '\r' ? "a plain line end" : words_at(o->bytes, shared));
}

bool outputs_are_current(const char *folder, GPtrArray *outputs)
{
    bool all = true;
    EACH (output, o, outputs) {
        const char *difference = difference_in(folder, o);
        if (difference)
            complain(o->origin, "%s %s",
                     same(folder, ".") ? o->path
                                       : (char *)keep(g_build_filename(folder, o->path, NULL)),
                     difference);
        all &= !difference;
    }
    return all;
}
