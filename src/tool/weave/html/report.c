#include "weave/html/report.h"

#include "base/files.h"
#include "cite/works.h"
#include "weave/claims.h"
#include "weave/contents.h"
#include "weave/html/block.h"
#include "weave/html/prose.h"
#include "weave/index.h"
#include "weave/skeleton.h"
#include "weave/theorems.h"

static const char *phrase_in(const html *h, const char *opener, GPtrArray *pieces,
                             const char *closer)
{
    html words = html_aside(h);
    html_phrase(&words, pieces);
    return pieces ? format("%s%s%s", opener, words.out->str, closer) : "";
}

static const char *prose_in(const html *h, const char *opener, GPtrArray *pieces,
                            const char *closer)
{
    html words = html_aside(h);
    if (pieces) {
        g_string_append(words.out, opener);
        html_prose(&words, pieces);
        g_string_append(words.out, closer);
    }
    return words.out->str;
}

static const char *authors_of(const html *h)
{
    GString *names = new_string();
    EACH (author, a, h->report->document->front.authors)
        g_string_append_printf(names, "<span>%s%s</span>", phrase_in(h, "", a->name, ""),
                               phrase_in(h, " <small>", a->affiliation, "</small>"));
    return names->len ? format("<p class=\"authors\">%s</p>", names->str) : "";
}

static const char *contents_list(const html *h)
{
    GPtrArray *entries = contents_of(h->report);
    html list = html_aside(h);
    EACH (contents_entry, e, entries)
        html_add(&list, "<li style=\"--level: %d\"><a href=\"#%s\">%s</li>\n", e->level, e->anchor,
                 phrase_in(h, "", e->words, "</a>"));
    return entries->len
               ? format("<nav aria-label=\"Contents\"><b>Contents</b>\n<ul>\n%s</ul></nav>",
                        list.out->str)
               : "";
}

static html section_of(const html *h, added_section s, bool is_there)
{
    html begun = html_aside(h);
    if (is_there)
        html_add(&begun, "<h2 id=\"%s\">%s</h2>\n", s.anchor, s.title);
    return begun;
}

static const char *references_of(const html *h)
{
    GPtrArray *works = h->report->document->works;
    html s = section_of(h, REFERENCES, heads_references(h->report));
    html_add(&s, "<ol class=\"references\">\n");
    EACH (work, w, works)
        html_add(&s, "<li id=\"%s\">%s\n", work_anchor(w->key),
                 phrase_in(h, "", w->entry, "</li>"));
    return works->len ? format("%s</ol>", s.out->str) : "";
}

static const char *appendix_of(const html *h)
{
    GPtrArray *moved = h->report->excerpts.appendix;
    html s = section_of(h, APPENDIX, moved->len);
    EACH (excerpt, l, moved)
        html_excerpt(&s, l->block);
    return s.out->str;
}

static void write_list(html *h, const char *opener, GPtrArray *phrases)
{
    EACH (GPtrArray, phrase, phrases)
        html_add(h, "%s%s\n", phrase == phrases->pdata[0] ? opener : "",
                 phrase_in(h, "<li>", phrase, "</li>"));
    html_add(h, "%s", phrases->len ? "</ul>" : "");
}

static const char *index_of(const html *h)
{
    html s = section_of(h, CHUNK_INDEX, h->report->chunk_index->len);
    write_list(&s, "<ul class=\"index\">\n", h->report->chunk_index);
    return s.out->str;
}

static void write_claim(html *h, const claim *c)
{
    const char *where = escaped_html(format("%s:%d", c->place.source->name, c->place.line));
    html_add(h, "<tr id=\"claim-%s\"><td><code>%s</code><small>%s</small></td><td>%s<small>%s",
             claim_anchor(c), escaped_html(c->id),
             is_marked(h->report, c) ? format("<a href=\"#mark-%s\">%s</a>", claim_anchor(c), where)
                                     : where,
             escaped_html(c->statement), escaped_html(claim_grounds(c)));
    if (c->condition)
        html_add(h, "%s<code>%s</code>", *claim_grounds(c) ? ": " : "", escaped_html(c->condition));
    html_add(h, "</small></td><td><span class=\"%s\">%s</span><small>%s</small></td></tr>\n",
             escaped_html(c->status), escaped_html(c->status), escaped_html(c->evidence));
}

static const char *claims_of(const html *h)
{
    const report *r = h->report;
    html s = html_aside(h);
    html_add(&s, "<p>%s%s</p>\n", claims_summary(r), escaped_html(claims_legend(r)));
    if (r->results->claims->len) {
        html_add(&s, "<table class=\"claims\">\n<thead><tr><th>Claim</th><th>Statement and "
                     "grounds</th><th>Status</th></tr></thead>\n<tbody>\n");
        EACH (claim, c, r->results->claims)
            write_claim(&s, c);
        html_add(&s, "</tbody></table>\n");
    }
    write_list(&s, "<p>" UNCHECKED_HEADING "</p>\n<ul>\n", unchecked_theorems(r));
    return s.out->str;
}

static gboolean embed_font(const GMatchInfo *match, GString *css, gpointer unused)
{
    (void)unused;
    const source *font =
        read_bytes(format(KATEX "/%s", (char *)keep(g_match_info_fetch(match, 1))), NOWHERE);
    g_string_append_printf(css, "src:url(%s) format('woff2')",
                           data_address(font->path, font->text, font->size));
    return false;
}

static const char *katex_style(void)
{
    g_autoptr(GRegex) fonts = g_regex_new("src:url\\(([^)]*woff2)\\)[^;}]*", 0, 0, NULL);
    return keep(g_regex_replace_eval(fonts, read_bytes(KATEX "/katex.min.css", NOWHERE)->text, -1,
                                     0, 0, embed_font, NULL, NULL));
}

static const char *part_of_page(const char *templates, const char *file)
{
    return fill_skeleton(templates, file, &(slot){0});
}

static const char *style_of(const page *p, const char *templates)
{
    return format("<style>\n%s\n%s</style>", p->has_math ? katex_style() : "",
                  part_of_page(templates, "report.css"));
}

static const char *scripts_of(const page *p, const char *templates)
{
    const char *math =
        !p->has_math
            ? ""
            : format("<script>\n/* KaTeX, copyright Khan Academy and other contributors, under the "
                     "MIT licence. */\n%s\n</script>\n<script type=\"module\">\n%s</script>\n",
                     read_bytes(KATEX "/katex.min.js", NOWHERE)->text,
                     part_of_page(templates, "math.js"));
    return p->has_play ? format("%s<script type=\"module\">\n%s</script>", math,
                                part_of_page(templates, "play.js"))
                       : math;
}

const char *weave_html(const report *r, const char *templates, GPtrArray *figures)
{
    const front_matter *front = &r->document->front;
    page whole = {.pictures = new_table()};
    EACH (output, figure, figures)
        g_hash_table_insert(whole.pictures, (char *)figure->path, figure);
    const html *h = &(html){NULL, r, &whole};
    slot slots[] = {
        {"style", "", ALWAYS},
        {"scripts", "", ALWAYS},
        {"language", front->language},
        {"title", escaped_html(plain_text(r, title_of_report(r)))},
        {"heading", phrase_in(h, "<h1>", front->title, "</h1>")},
        {"subtitle", phrase_in(h, "<p class=\"subtitle\">", front->subtitle, "</p>")},
        {"author", authors_of(h)},
        {"date", phrase_in(h, "<p>", front->date, "</p>")},
        {"draft", draft_notice(r) ? format("<p class=\"draft\">%s</p>", draft_notice(r)) : "",
         ALWAYS},
        {"abstract",
         prose_in(h, "<section class=\"abstract\"><b>Abstract</b>\n", front->abstract,
                  "</section>"),
         IF_FILLED},
        {"contents", contents_list(h)},
        {"body", prose_in(h, "", r->document->pieces, ""), ALWAYS},
        {"references", references_of(h), IF_FILLED},
        {"appendix", appendix_of(h), IF_FILLED},
        {"index", index_of(h)},
        {"claims", claims_of(h), ALWAYS},
        {0},
    };
    slots[0].text = style_of(&whole, templates);
    slots[1].text = scripts_of(&whole, templates);
    return fill_skeleton(templates, "report.html", slots);
}

const char *html_index(GPtrArray *reports, const char *templates)
{
    page whole = {0};
    html rows = {new_string(), NULL, &whole};
    EACH (report, r, reports) {
        index_row row = index_row_of(rows.report = r);
        html_add(&rows, "<tr><td><a href=\"%s.html\">%s</a></td>", row.link,
                 phrase_in(&rows, "", row.title, ""));
        for (size_t i = 0; i < G_N_ELEMENTS(row.counts); i++)
            html_add(&rows, "<td align=\"right\">%u</td>", row.counts[i]);
        html_add(&rows, "</tr>\n");
    }
    const slot slots[] = {{"style", style_of(&whole, templates)},
                          {"scripts", scripts_of(&whole, templates)},
                          {"rows", rows.out->str, ALWAYS},
                          {0}};
    return fill_skeleton(templates, "index.html", slots);
}
