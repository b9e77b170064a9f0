/* References, and phrases as plain text. */
#include "cite/works.h"
#include "weave/report.h"

reference reference_to(const report *r, const char *label)
{
    const piece *target = g_hash_table_lookup(r->document->labels, label);
    const division *d = target->block ? target->block->division : NULL;
    const display *shown = g_hash_table_lookup(r->labelled, label);
    if (target->heading)
        return (reference){"Section", target->heading->number};
    if (target->number)
        return (reference){"Equation", format("%d", target->number)};
    if (shown && shown->number)
        return (reference){shown->is_table ? "Table" : "Figure", format("%d", shown->number)};
    if (d && d->kind)
        return (reference){d->kind->word, d->number ? format("%d", d->number) : NULL};
    return (reference){0};
}

const char *reference_text(const report *r, const piece *p)
{
    if (p->kind == PIECE_CITATION) {
        const work *w = r->document->works->pdata[p->number - 1];
        return p->form == WITH_NAME   ? format("%s [%d]", w->names, p->number)
               : p->form == BRACKETED ? format("[%d]", p->number)
                                      : format("%d", p->number);
    }
    reference to = reference_to(r, p->text);
    if (!to.number)
        return to.word ? to.word : "??";
    return p->form == WITH_NAME ? format("%s %s", to.word, to.number) : to.number;
}

const char *reference_anchor(const piece *p)
{
    return p->kind == PIECE_CITATION ? work_anchor(p->text) : p->text;
}

/* GitHub puts anchors in lower case, so only that is kept. */
static const char *anchor_for(const char *prefix, const char *id)
{
    GString *name = g_string_append(new_string(), prefix);
    for (const char *at = id; *at; at++)
        g_string_append_printf(
            name, g_ascii_islower(*at) || g_ascii_isdigit(*at) || *at == '-' ? "%c" : ".%02x",
            (guchar)*at);
    return name->str;
}

const char *claim_anchor(const claim *c)
{
    return anchor_for("", c->id);
}

const char *work_anchor(const char *key)
{
    return anchor_for("ref-", key);
}

static void add_plain(GString *text, const report *r, GPtrArray *pieces)
{
    EACH (piece, p, pieces) {
        if (p->kind == PIECE_VALUE)
            g_string_append(text, value_of(r, p).text);
        else if (p->kind == PIECE_REFERENCE || p->kind == PIECE_CITATION)
            g_string_append(text, reference_text(r, p));
        else if (p->parts)
            add_plain(text, r, p->parts);
        else if (p->kind != PIECE_HIDDEN)
            g_string_append(text, p->text ? p->text : replaced(copy_of(p->at, p->size), "\\", ""));
    }
}

const char *plain_text(const report *r, GPtrArray *phrase)
{
    GString *text = new_string();
    if (phrase)
        add_plain(text, r, phrase);
    return on_one_line(text->str);
}

const char *alt_text(const report *r, const display *d)
{
    if (d->alt)
        return plain_text(r, d->alt);
    if (d->drawing)
        return d->drawing->description;
    return d->caption ? plain_text(r, d->caption) : "An image.";
}

const char *with_curly_quotes(const char *text)
{
    if (!strpbrk(text, "'\""))
        return text;
    GString *set = new_string();
    for (const char *c = text; *c; c++) {
        bool opens = c > text ? strchr(" \n([", c[-1]) != NULL : *c == '"' && g_ascii_isalnum(c[1]);
        if (*c == '"' || *c == '\'')
            g_string_append(set, *c == '"' ? (opens ? "“" : "”") : opens ? "‘" : "’");
        else
            g_string_append_c(set, *c);
    }
    return set->str;
}
