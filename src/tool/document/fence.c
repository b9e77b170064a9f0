#include "document/fence.h"

#include "document/attributes.h"
#include "document/front.h"
#include "document/prose.h"
#include "document/settings.h"

static void set_once(const char **attribute, const char *value, const char *what, place where)
{
    if (!*value)
        refuse(where, "this chunk's %s is empty", what);
    if (*attribute && !same(*attribute, value))
        refuse(where, "this chunk is given two %ss, '%s' and '%s'", what, *attribute, value);
    *attribute = value;
}

static void read_attribute(block *b, const char *word, bool is_first)
{
    if (is_first && (g_ascii_strcasecmp(word, "c") == 0 || same(word, "dot"))) {
        b->kind = same(word, "dot") ? BLOCK_DOT : BLOCK_CELL;
        b->language = same(word, "dot") ? "dot" : "c";
    } else if (*word == '.' && !*b->language) {
        b->language = word + 1;
    } else if (b->kind != BLOCK_LISTING) {
        warn(b->place,
             "'%s' is ignored here; a cell takes options as '//| key: value', and a chunk begins "
             "{.c",
             word);
    } else if (*word == '#') {
        set_once(&b->name, word + 1, "name", b->place);
    } else if (g_str_has_prefix(word, "file=")) {
        set_once(&b->file, word + strlen("file="), "file", b->place);
    } else {
        warn(b->place, "the fence attribute '%s' is not known, and is ignored", word);
    }
}

static void read_info(block *b, const char *info)
{
    size_t length = strcspn(info, " \t{");
    b->language = copy_of(info, length);
    const char *at = info + length + strspn(info + length, " \t");
    if (*at != '{')
        return;
    GPtrArray *words = attribute_words(&at, b->place);
    for (guint i = 0; i < words->len; i++)
        read_attribute(b, words->pdata[i], !length && !i);
    if (*at)
        warn(b->place, "'%s' after the fence's attributes is ignored", at);
}

/* The leading //| or #| lines as YAML, or NULL. Moves *code past them. */
static const char *option_lines(const char **code, int *count)
{
    GString *yaml = NULL;
    for (;; ++*count) {
        const char *at = *code + strspn(*code, " \t");
        size_t marker = strncmp(at, "//|", 3) == 0 ? 3 : strncmp(at, "#|", 2) == 0 ? 2 : 0;
        if (!marker)
            return yaml ? finish(yaml) : NULL;
        at += marker + (at[marker] == ' ');
        *code = strchr(at, '\n') + 1;
        yaml = g_string_append_len(yaml ? yaml : g_string_new(""), at, *code - at);
    }
}

static const char *name_option(const setting *s)
{
    if (!is_name(setting_text(s)))
        refuse(s->place, "a %s has letters, digits, - and _, and begins with a letter", s->key);
    return s->text;
}

static void read_option(block *b, const setting *s)
{
    static const char *const of_chunk[] = {"id",           "file",          "echo", "code-fold",
                                           "code-summary", "code-appendix", NULL};
    static const char *const of_cell[] = {"label",         "echo",  "fig-cap",   "fig-alt",
                                          "tbl-cap",       "scope", "code-fold", "code-summary",
                                          "code-appendix", NULL};
    static const char *const of_dot[] = {"label", "echo", "fig-cap", "fig-alt", NULL};
    const char *const *known = b->kind == BLOCK_CELL  ? of_cell
                               : b->kind == BLOCK_DOT ? of_dot
                                                      : of_chunk;
    if (!g_strv_contains(known, s->key))
        refuse(s->place, "there is no option '%s' here (only %s)%s", s->key,
               (char *)keep(g_strjoinv(", ", (char **)known)), suggestion(s->key, known));

    if (same(s->key, "id"))
        set_once(&b->name, setting_text(s), "name", s->place);
    else if (same(s->key, "file"))
        set_once(&b->file, setting_text(s), "file", s->place);
    else if (same(s->key, "label"))
        b->label = name_option(s);
    else if (same(s->key, "scope"))
        b->scope = name_option(s);
    else if (same(s->key, "fig-cap"))
        b->figure_caption = read_phrase(setting_prose(s), s->place);
    else if (same(s->key, "tbl-cap"))
        b->table_caption = read_phrase(setting_prose(s), s->place);
    else if (same(s->key, "fig-alt"))
        b->alt = read_phrase(setting_prose(s), s->place);
    else if (same(s->key, "code-summary"))
        b->summary = setting_prose(s);
    else
        read_code_option(&b->options, s);
}

/* An option below a blank line or a statement would pass for a comment, and do nothing. */
static void refuse_late_option(const block *b)
{
    place where = {b->place.source, b->code_line};
    for (const char *line = b->code; *line; line = strchr(line, '\n') + 1, where.line++)
        if (strncmp(line, "//| ", 4) == 0)
            refuse(where, "options must be the first lines of their cell");
}

block *read_fence(const char *info, const char *content, place where)
{
    block *b = KEEP_NEW(block);
    *b = (block){BLOCK_LISTING, where, content, where.line + 1};
    read_info(b, strstr(info, NO_BREAK_SPACE) ? g_strstrip(replaced(info, NO_BREAK_SPACE, " "))
                                              : info);
    int count = 0;
    const char *yaml = option_lines(&content, &count);
    bool is_plain = b->kind == BLOCK_LISTING && !b->name && !b->file;
    if (yaml && (!is_plain || g_regex_match_simple("^(id|file) *:", yaml, G_REGEX_MULTILINE, 0))) {
        GPtrArray *options = read_settings(yaml, (place){where.source, b->code_line});
        EACH (setting, s, options)
            read_option(b, s);
        b->code = content;
        b->code_line += count;
    }
    if (b->kind == BLOCK_CELL)
        refuse_late_option(b);
    else if (b->name || b->file)
        b->kind = BLOCK_CHUNK;
    else if (b->kind == BLOCK_LISTING && same(b->language, "math"))
        b->kind = BLOCK_MATH;
    return b;
}
