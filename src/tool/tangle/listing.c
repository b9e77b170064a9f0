#include "tangle/listing.h"

#include <stdlib.h>

#include "tangle/code.h"

enum { NAME_LENGTH = sizeof LISTING_PREFIX - 1 + 12 };

listing *new_listing(const document *d, const char *title, const char *marked)
{
    const char *digest = keep(g_compute_checksum_for_string(
        G_CHECKSUM_SHA256, format("%s/%s", d->source->name, title), -1));
    listing *l = KEEP_NEW(listing);
    *l = (listing){copy_of(format(LISTING_PREFIX "%s", digest), NAME_LENGTH), marked,
                   .places = keep(g_array_new(false, false, sizeof(place)))};
    GHashTable *sources = new_table();
    for (guint i = d->sources->len; i--;)
        g_hash_table_insert(sources, (char *)c_string(((source *)d->sources->pdata[i])->name),
                            d->sources->pdata[i]);
    GString *text = new_string();
    g_string_printf(text, "#line 1 \"%s\"\n", l->name);
    place next = top_of(d);
    for (const char *line = marked, *end; (end = strchr(line, '\n')); line = end + 1) {
        char *name = NULL;
        long number =
            g_str_has_prefix(line, "#line ") ? strtol(line + strlen("#line "), &name, 10) : 0;
        const source *s =
            number && name < end
                ? g_hash_table_lookup(sources, copy_of(name + 1, (size_t)(end - name - 1)))
                : NULL;
        const char *first = line + strspn(line, " \t");
        if (s) {
            next = (place){s, (int)number};
            continue;
        }
        l->has_own_marks |=
            *first == '#' && strncmp(first + 1 + strspn(first + 1, " \t"), "line", 4) == 0;
        g_string_append_len(text, line, end + 1 - line);
        g_array_append_val(l->places, next);
        next.line++;
    }
    l->text = text->str;
    return l;
}

place place_in(GPtrArray *listings, const char *name, long line)
{
    EACH (listing, l, listings)
        if (name && strncmp(name, l->name, NAME_LENGTH) == 0 && l->places->len)
            return g_array_index(l->places, place, CLAMP(line, 1, (long)l->places->len) - 1);
    return NOWHERE;
}

const char *with_true_places(GPtrArray *listings, const char *messages)
{
    GString *text = new_string();
    for (const char *at; (at = strstr(messages, LISTING_PREFIX));) {
        char *end = (char *)at + strnlen(at, NAME_LENGTH);
        bool has_line = *end == ':' && g_ascii_isdigit(end[1]);
        place where = place_in(listings, at, has_line ? strtol(end + 1, &end, 10) : 1);
        g_string_append_len(text, messages, (where.source ? at : end) - messages);
        if (where.source)
            g_string_append_printf(text, has_line ? "%s:%d" : "%s", where.source->name, where.line);
        messages = end;
    }
    return g_string_append(text, messages)->str;
}
