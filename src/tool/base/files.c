#include "base/files.h"

#include <errno.h>

#include "base/identity.h"
#include "base/limit.h"

static GPtrArray *all_read;

bool exists(const char *path)
{
    note_dependency(path, false);
    return g_file_test(path, G_FILE_TEST_EXISTS);
}

source *read_bytes(const char *path, place asked)
{
    struct stat file;
    note_dependency(path, false);
    if (stat(path, &file) != 0)
        refuse(asked, "cannot read %s: %s", path, g_strerror(errno));
    if (!S_ISREG(file.st_mode))
        refuse(asked, "cannot read %s: it is not a file", path);
    if ((size_t)file.st_size > most(LIMIT_DOCUMENT))
        refuse(asked, "%s is larger than %s", path, limit_text(LIMIT_DOCUMENT));
    source *s = KEEP_NEW(source);
    char *bytes = NULL;
    GError *error = NULL;
    if (!g_file_get_contents(path, &bytes, &s->size, &error))
        refuse(asked, "%s", ((GError *)keep(error))->message);
    *s = (source){path, path, keep(bytes), s->size, file.st_dev, file.st_ino};
    all_read = all_read ? all_read : new_list();
    g_ptr_array_add(all_read, s);
    return s;
}

bool is_source(const struct stat *file)
{
    for (guint i = 0; all_read && i < all_read->len; i++) {
        const source *s = all_read->pdata[i];
        if (s->device == file->st_dev && s->inode == file->st_ino)
            return true;
    }
    return false;
}

static void even_out_line_ends(source *s)
{
    GString *even = g_string_sized_new(s->size + 1);
    for (size_t i = 0; i < s->size; i++)
        if (s->text[i] != '\r' || s->text[i + 1] != '\n')
            g_string_append_c(even, s->text[i] == '\r' ? '\n' : s->text[i]);
    if (even->str[even->len - 1] != '\n')
        g_string_append_c(even, '\n');
    s->size = even->len;
    s->text = finish(even);
}

source *read_source(const char *path, const char *name, place asked)
{
    source *s = read_bytes(path, asked);
    s->name = keep(g_utf8_make_valid(name, -1));
    if (g_str_has_prefix(s->text, "\uFEFF")) {
        s->text += strlen("\uFEFF");
        s->size -= strlen("\uFEFF");
    }
    if (s->size && (s->text[s->size - 1] != '\n' || memchr(s->text, '\r', s->size)))
        even_out_line_ends(s);
    const char *bad;
    if (!g_utf8_validate_len(s->text, s->size, &bad)) {
        int line = 1 + lines_between(s->text, bad);
        refuse((place){s, line}, "this line is not UTF-8 text%s; save the file as UTF-8",
               *bad ? "" : " (it has a NUL byte)");
    }
    return s;
}

const char *folder_of(const char *path)
{
    return keep(g_path_get_dirname(path));
}

const char *beside(const char *from, const char *path)
{
    const char *folder = folder_of(from);
    return g_path_is_absolute(path) || same(folder, ".")
               ? path
               : keep(g_build_filename(folder, path, NULL));
}

const char *stem_of(const char *path)
{
    char *name = keep(g_path_get_basename(path)), *dot = strrchr(name, '.');
    if (dot && dot != name)
        *dot = 0;
    return name;
}

const char *installed(const char *path)
{
    static const char *prefix;
    if (!prefix) {
        const char *program = keep(g_file_read_link("/proc/self/exe", NULL));
        if (!program)
            refuse(NOWHERE, "cannot tell where selvage is installed, as /proc is not mounted");
        prefix = folder_of(folder_of(program));
    }
    return format("%s/%s", prefix, path);
}

const char *const *shipped_games(void)
{
    GPtrArray *names = new_list();
    g_autoptr(GDir) folder = g_dir_open(installed("share/selvage/games"), 0, NULL);
    for (const char *file; folder && (file = g_dir_read_name(folder));)
        if (g_str_has_suffix(file, ".md"))
            g_ptr_array_add(names, (char *)stem_of(file));
    sort_texts(names);
    g_ptr_array_add(names, NULL);
    return (const char *const *)names->pdata;
}

const char *shipped_game(const char *name)
{
    return g_strv_contains(shipped_games(), name)
               ? installed(format("share/selvage/games/%s.md", name))
               : NULL;
}
