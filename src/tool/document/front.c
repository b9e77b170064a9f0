#include "document/front.h"

#include "document/attributes.h"
#include "document/body.h"
#include "document/macros.h"
#include "document/parameters.h"
#include "document/prose.h"

enum { USUAL_CONTENTS_DEPTH = 2 };

static mention *new_mention(const char *name, place where, GPtrArray *params)
{
    mention *m = KEEP_NEW(mention);
    *m = (mention){name, where, params};
    return m;
}

static void add_mentions(GPtrArray *to, const setting *list)
{
    GPtrArray *items = setting_list(list);
    EACH (setting, item, items)
        g_ptr_array_add(to, new_mention(setting_text(item), item->place, NULL));
}

static GPtrArray *phrase_in(const setting *s)
{
    return *setting_prose(s) ? read_phrase(s->text, s->place) : NULL;
}

static const setting *entry_of(const setting *map, const char *key)
{
    EACH (setting, s, map->items)
        if (same(s->key, key))
            return s;
    return NULL;
}

/* Quarto gives a name as a text, or under `name`, or in two parts; and several as a list. */
static const char *name_in(const setting *s)
{
    if (s->text || s->problem)
        return setting_prose(s);
    const char *name = "";
    EACH (setting, part, s->items) {
        static const char *const keys[] = {"name", "literal", "given", "family", NULL};
        if (!s->is_map || g_strv_contains(keys, part->key))
            name = format("%s%s%s", name, !*name ? "" : s->is_map ? " " : "; ", name_in(part));
    }
    return name;
}

static void add_authors(front_matter *front, const setting *s)
{
    if (!s->is_map && !s->text && !s->problem) {
        EACH (setting, item, s->items)
            add_authors(front, item);
    } else if (*name_in(s)) {
        const setting *from = entry_of(s, "affiliation");
        from = from ? from : entry_of(s, "affiliations");
        author *a = KEEP_NEW(author);
        *a = (author){read_phrase(name_in(s), s->place),
                      from && *name_in(from) ? read_phrase(name_in(from), from->place) : NULL};
        g_ptr_array_add(front->authors, a);
    }
}

/* It is Markdown, so it is read as a file that has it at the same line. */
static GPtrArray *read_abstract(const setting *s)
{
    source *alone = keep(g_memdup2(s->place.source, sizeof *alone));
    const char *above = keep(g_strnfill((gsize)s->first_line - 1, '\n'));
    alone->text = format("%s%s\n", above, setting_prose(s));
    alone->size = strlen(alone->text);
    GPtrArray *pieces = read_body(alone, alone->text + strlen(above));
    EACH (piece, p, pieces)
        if (p->kind == PIECE_BLOCK || p->kind == PIECE_INCLUDE || p->kind == PIECE_HEADING)
            refuse(p->place, "an abstract cannot hold a heading, a block or an include");
    return *s->text ? pieces : NULL;
}

bool read_code_option(code_options *options, const setting *s)
{
    toggle *option = same(s->key, "echo")            ? &options->echo
                     : same(s->key, "code-fold")     ? &options->fold
                     : same(s->key, "code-appendix") ? &options->in_appendix
                                                     : NULL;
    if (option)
        *option = option == &options->fold && same(s->text, "show") ? OPEN
                  : setting_flag(s)                                 ? YES
                                                                    : NO;
    return option;
}

/* The keys that a blog reads too. */
static bool read_title_key(front_matter *front, const setting *s)
{
    static const char *const changing[] = {"today", "now", "last-modified", NULL};
    if (same(s->key, "title"))
        front->title = phrase_in(s);
    else if (same(s->key, "subtitle"))
        front->subtitle = phrase_in(s);
    else if (same(s->key, "author") || same(s->key, "authors"))
        add_authors(front, s);
    else if (same(s->key, "date") && g_strv_contains(changing, setting_text(s)))
        warn(s->place, "a report is the same whenever it is built, so this date is not shown");
    else if (same(s->key, "date"))
        front->date = phrase_in(s);
    else if (same(s->key, "lang") && is_name(setting_text(s)))
        front->language = s->text;
    else
        return false;
    return true;
}

static int depth_in(const setting *s)
{
    gint64 depth;
    if (!g_ascii_string_to_signed(setting_text(s), 10, 1, 6, &depth, NULL))
        refuse(s->place, "'%s' is from 1 to 6", s->key);
    return (int)depth;
}

/* Returns false for a key that is not ours alone. */
static bool read_key(front_matter *front, const setting *s, bool *has_contents)
{
    if (same(s->key, "abstract")) {
        front->abstract = read_abstract(s);
    } else if (same(s->key, "toc")) {
        *has_contents = setting_flag(s);
    } else if (same(s->key, "toc-depth")) {
        front->contents_depth = depth_in(s);
    } else if (same(s->key, "number-sections")) {
        front->numbers_sections = setting_flag(s) ? YES : NO;
    } else if (same(s->key, "macros")) {
        read_macros(front->macros, s);
    } else if (same(s->key, "bibliography")) {
        add_mentions(front->bibliographies, s);
    } else if (same(s->key, "params")) {
        front->params = read_params(s, false);
    } else if (same(s->key, "templates")) {
        front->templates = new_mention(setting_text(s), s->place, NULL);
    } else if (same(s->key, "games")) {
        GPtrArray *games = setting_map(s);
        EACH (setting, game, games)
            g_ptr_array_add(front->games,
                            new_mention(game->key, game->place, read_params(game, true)));
    } else if (same(s->key, "uses")) {
        add_mentions(front->uses, s);
    } else if (same(s->key, "execute") && entry_of(s, "echo")) {
        read_code_option(&front->code, entry_of(s, "echo"));
    } else {
        return read_code_option(&front->code, s);
    }
    return true;
}

static void read_keys(front_matter *front, GPtrArray *settings)
{
    static const char *const ours[] = {
        "title",           "subtitle",  "author",       "abstract", "toc",  "toc-depth",
        "number-sections", "macros",    "bibliography", "params",   "echo", "code-fold",
        "code-appendix",   "templates", "games",        "uses",     NULL};
    GString *kept = g_string_new("");
    bool any_foreign = false, has_contents = false;
    EACH (setting, s, settings) {
        bool is_shared = read_title_key(front, s);
        bool is_foreign = !is_shared && !read_key(front, s, &has_contents);
        if (is_foreign && nearest(s->key, ours))
            warn(s->place, "Selvage has no key '%s'%s", s->key, suggestion(s->key, ours));
        if (is_foreign || is_shared)
            g_string_append(kept, s->written);
        any_foreign |= is_foreign;
    }
    const char *text = finish(kept);
    front->foreign = any_foreign ? text : NULL;
    front->contents_depth = !has_contents           ? 0
                            : front->contents_depth ? front->contents_depth
                                                    : USUAL_CONTENTS_DEPTH;
}

static bool is_line(const char *line, const char *marker)
{
    return strncmp(line, marker, 3) == 0 && line[3 + strspn(line + 3, " \t")] == '\n';
}

const char *read_front_matter(const source *s, front_matter *front)
{
    *front = (front_matter){.authors = new_list(),
                            .language = "en",
                            .macros = new_table(),
                            .params = new_list(),
                            .games = new_list(),
                            .uses = new_list(),
                            .bibliographies = new_list()};
    const char *top = s->text + strspn(s->text, " \t\n");
    if (!is_line(top, "---"))
        return s->text;
    place where = {s, 1 + lines_between(s->text, top)};
    const char *first = strchr(top, '\n') + 1, *line = first;
    while (*line && !is_line(line, "---") && !is_line(line, "..."))
        line = strchr(line, '\n') + 1;
    if (!*line)
        refuse(where, "this front matter is never closed by a line of ---");
    where.line++;
    read_keys(front, read_settings(copy_of(first, (size_t)(line - first)), where));
    return strchr(line, '\n') + 1;
}
