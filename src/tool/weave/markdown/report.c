#include "weave/markdown/report.h"

#include "cite/works.h"
#include "weave/claims.h"
#include "weave/contents.h"
#include "weave/index.h"
#include "weave/markdown/block.h"
#include "weave/markdown/text.h"
#include "weave/skeleton.h"
#include "weave/theorems.h"

static const char *body_of(const report *r, GPtrArray *pieces)
{
    GString *out = new_string();
    GPtrArray *starts = new_list();
    bool after_hidden = false;
    const source *from = NULL;
    EACH (piece, p, pieces) {
        bool after_gap = !out->len || (out->len > 1 && same(out->str + out->len - 2, "\n\n"));
        size_t skipped =
            p->kind == PIECE_TEXT && after_gap && (after_hidden || p->place.source != from)
                ? MIN(strspn(p->at, "\n"), p->size)
                : 0;
        after_hidden = p->kind == PIECE_HIDDEN;
        from = p->place.source;
        if (p->kind == PIECE_TEXT)
            g_string_append_len(out, p->at + skipped, (gssize)(p->size - skipped));
        else if (p->kind == PIECE_BLOCK)
            after_hidden = !md_block(out, r, p, starts);
        else
            md_inline(out, r, p);
    }
    return g_strchomp(out->str);
}

static void write_claim(GString *out, const report *r, const claim *c)
{
    g_string_append_printf(out, "\n| <a id=\"claim-%s\"></a>", claim_anchor(c));
    md_code(out, c->id, true);
    md_text(g_string_append(out, " | "), c->statement);
    g_string_append_printf(out, same(c->status, "holds") ? " | %s | %s | " : " | **%s** | %s | ",
                           c->status, c->evidence);
    md_text(out, claim_grounds(c));
    if (c->condition)
        md_code(g_string_append(out, *claim_grounds(c) ? ": " : ""), c->condition, true);
    md_text(g_string_append(out, is_marked(r, c) ? " | [" : " | "),
            format("%s:%d", c->place.source->name, c->place.line));
    g_string_append(out, is_marked(r, c) ? format("](#mark-%s) |", claim_anchor(c)) : " |");
}

static const char *claims_of(const report *r)
{
    GString *out = new_string();
    md_text(out, format("%s%s", claims_summary(r), claims_legend(r)));
    if (r->results->claims->len)
        g_string_append(out, "\n\n| Claim | Statement | Status | Evidence | Range and grounds | "
                             "Source |\n|:--|:--|:--|:--|:--|:--|");
    EACH (claim, c, r->results->claims)
        write_claim(out, r, c);
    GPtrArray *unchecked = unchecked_theorems(r);
    if (unchecked->len)
        g_string_append(out, "\n\n" UNCHECKED_HEADING "\n");
    EACH (GPtrArray, phrase, unchecked)
        md_phrase(g_string_append(out, "\n- "), r, phrase);
    return out->str;
}

static const char *phrase_of(const report *r, const char *before, GPtrArray *pieces)
{
    GString *out = g_string_append(new_string(), before);
    md_phrase(out, r, pieces);
    return pieces && pieces->len ? out->str : "";
}

static const char *authors_of(const report *r)
{
    GString *out = new_string();
    EACH (author, a, r->document->front.authors) {
        md_phrase(g_string_append(out, out->len ? " · " : ""), r, a->name);
        if (a->affiliation)
            g_string_append_printf(out, "%s)", phrase_of(r, " (", a->affiliation));
    }
    return out->str;
}

static const char *abstract_of(const report *r)
{
    GPtrArray *pieces = r->document->front.abstract;
    const char *text = pieces ? body_of(r, pieces) : "";
    return *text ? format("> **Abstract.**%s%s", g_ascii_isalnum(*text) ? " " : "\n>\n> ",
                          replaced(replaced(text, "\n", "\n> "), "> \n", ">\n"))
                 : "";
}

static const char *contents_list(const report *r)
{
    GPtrArray *entries = contents_of(r);
    GString *out = g_string_append(new_string(), entries->len ? "**Contents**\n" : "");
    EACH (contents_entry, e, entries) {
        g_string_append_printf(out, "\n%*s- [", 2 * e->level, "");
        md_phrase(out, r, e->words);
        g_string_append_printf(out, "](#%s)", e->anchor);
    }
    return out->str;
}

static const char *references_of(const report *r)
{
    GString *out = new_string();
    if (heads_references(r))
        g_string_append_printf(out, "## %s\n\n", REFERENCES.title);
    EACH (work, w, r->document->works) {
        g_string_append_printf(out, "%d. <a id=\"%s\"></a>", w->number, work_anchor(w->key));
        md_phrase(out, r, w->entry);
        g_string_append_c(out, '\n');
    }
    return g_strchomp(out->str);
}

static const char *appendix_of(const report *r)
{
    GString *out = new_string();
    if (r->excerpts.appendix->len)
        g_string_append_printf(out, "## %s", APPENDIX.title);
    EACH (excerpt, l, r->excerpts.appendix)
        md_excerpt(g_string_append(out, "\n\n"), r, l->block);
    return out->str;
}

static const char *index_of(const report *r)
{
    GString *out = new_string();
    if (r->chunk_index->len)
        g_string_append_printf(out, "## %s\n", CHUNK_INDEX.title);
    EACH (GPtrArray, phrase, r->chunk_index)
        md_phrase(g_string_append(out, "\n- "), r, phrase);
    return out->str;
}

const char *weave_markdown(const report *r, const char *templates)
{
    const front_matter *front = &r->document->front;
    const slot slots[] = {
        {"front-matter", front->foreign ? format("---\n%s---", front->foreign) : ""},
        {"heading", phrase_of(r, "# ", front->title)},
        {"title", phrase_of(r, "", front->title)},
        {"subtitle", phrase_of(r, "", front->subtitle)},
        {"author", authors_of(r)},
        {"date", phrase_of(r, "", front->date)},
        {"draft", draft_notice(r) ? format("> **%s**", draft_notice(r)) : "", ALWAYS},
        {"abstract", abstract_of(r), IF_FILLED},
        {"contents", contents_list(r)},
        {"body", body_of(r, r->document->pieces), ALWAYS},
        {"references", references_of(r), IF_FILLED},
        {"appendix", appendix_of(r), IF_FILLED},
        {"index", index_of(r)},
        {"claims", claims_of(r), ALWAYS},
        {0},
    };
    return fill_skeleton(templates, "report.md", slots);
}

const char *markdown_index(GPtrArray *reports, const char *templates)
{
    GString *rows = new_string();
    EACH (report, r, reports) {
        index_row row = index_row_of(r);
        g_string_append_printf(
            rows, "%s| [%s](%s.md) |", rows->len ? "\n" : "",
            replaced(replaced(phrase_of(r, "", row.title), "\\|", "|"), "|", "\\|"), row.link);
        for (size_t i = 0; i < G_N_ELEMENTS(row.counts); i++)
            g_string_append_printf(rows, " %u |", row.counts[i]);
    }
    return fill_skeleton(templates, "index.md", (const slot[]){{"rows", rows->str, ALWAYS}, {0}});
}
