#include "weave/skeleton.h"

#include "base/files.h"

static const slot *slot_named(const slot *slots, const char *name, place where)
{
    GHashTable *names = new_table();
    for (const slot *s = slots; s->name; s++) {
        if (same(s->name, name))
            return s;
        g_hash_table_add(names, (char *)s->name);
    }
    refuse(where, "this template cannot have a slot <<%s>>%s", name, suggestion_from(name, names));
}

const char *fill_skeleton(const char *folder, const char *file, const slot *slots)
{
    const char *path = folder ? keep(g_build_filename(folder, file, NULL)) : NULL;
    if (!path || !exists(path))
        path = installed(format("share/selvage/templates/%s", file));
    const source *skeleton = read_source(path, file, NOWHERE);
    for (const slot *s = slots; s->name; s++)
        if ((s->needed == ALWAYS || (s->needed == IF_FILLED && *s->text)) &&
            !strstr(skeleton->text, format("<<%s>>", s->name)))
            refuse((place){skeleton, 1}, "this template lacks the slot <<%s>>", s->name);
    GString *text = new_string();
    place where = {skeleton, 1};
    for (const char *at = skeleton->text, *end; *at; at = end) {
        size_t length = strncmp(at, "<<", 2) == 0 ? strspn(at + 2, G_CSET_a_2_z "-") : 0;
        if (length && strncmp(at + 2 + length, ">>", 2) == 0) {
            const char *filling = slot_named(slots, copy_of(at + 2, length), where)->text;
            end = at + length + 4;
            if (!*filling && (at == skeleton->text || at[-1] == '\n') && *end == '\n')
                end += 1 + (end[1] == '\n');
            g_string_append(text, filling);
        } else {
            g_string_append_c(text, *at);
            end = at + 1;
        }
        for (; at < end; at++)
            where.line += *at == '\n';
    }
    return text->str;
}
