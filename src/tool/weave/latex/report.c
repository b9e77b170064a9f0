#include "weave/latex/report.h"

#include "cite/works.h"
#include "weave/claims.h"
#include "weave/contents.h"
#include "weave/latex/code.h"
#include "weave/latex/prose.h"
#include "weave/skeleton.h"
#include "weave/theorems.h"

static const char *phrase_of(const tex *t, GPtrArray *pieces)
{
    tex words = tex_aside(t);
    tex_phrase(&words, pieces);
    return words.out->str;
}

static const char *title_of(const tex *t, const front_matter *front)
{
    const char *title = phrase_of(t, front->title);
    return front->subtitle ? format("%s%s{\\large %s}", title, *title ? "\\\\[1ex]" : "",
                                    phrase_of(t, front->subtitle))
                           : title;
}

static const char *authors_of(const tex *t, const front_matter *front)
{
    GString *names = new_string();
    EACH (author, a, front->authors) {
        g_string_append_printf(names, "%s%s", names->len ? " \\and " : "", phrase_of(t, a->name));
        if (a->affiliation)
            g_string_append_printf(names, "\\\\{\\small %s}", phrase_of(t, a->affiliation));
    }
    return names->str;
}

/* What the PDF says of itself, and how deep its sections are numbered and listed. */
static const char *settings_of(const tex *t, const front_matter *front)
{
    tex s = tex_aside(t);
    s.longest_word = G_MAXINT / 2;
    tex_add(&s,
            "\\setcounter{secnumdepth}{%d}\n\\setcounter{tocdepth}{%d}\n\\hypersetup{pdflang=%s,"
            "pdftitle={",
            front->numbers_sections == YES ? 3 : 0,
            front->contents_depth ? front->contents_depth : 3, front->language);
    tex_string(&s, plain_text(t->report, front->title));
    tex_add(&s, "},pdfauthor={");
    EACH (author, a, front->authors)
        tex_string(&s, format("%s%s", a == front->authors->pdata[0] ? "" : ", ",
                              plain_text(t->report, a->name)));
    tex_add(&s, "}}");
    return s.out->str;
}

static const char *abstract_of(const tex *t, GPtrArray *pieces)
{
    if (!pieces)
        return "";
    tex words = tex_aside(t);
    tex_prose(&words, pieces);
    return format("\\begin{abstract}\n\\noindent %s\n\\end{abstract}", g_strchomp(words.out->str));
}

static tex section_of(const tex *t, added_section s, bool is_there)
{
    tex begun = tex_aside(t);
    if (is_there)
        tex_add(&begun, "\\selvagesection{%s}\n", s.title);
    return begun;
}

static const char *references_of(const tex *t)
{
    GPtrArray *works = t->report->document->works;
    tex s = section_of(t, REFERENCES, heads_references(t->report));
    if (!works->len)
        return "";
    tex_add(&s, "\\begin{selvagereferences}{%u}\n", works->len);
    EACH (work, w, works)
        tex_add(&s, "\\bibitem{%s} %s\n", tex_label(w->key), phrase_of(t, w->entry));
    tex_add(&s, "\\end{selvagereferences}");
    return s.out->str;
}

static const char *appendix_of(const tex *t)
{
    GPtrArray *moved = t->report->excerpts.appendix;
    tex s = section_of(t, APPENDIX, moved->len);
    EACH (excerpt, l, moved)
        tex_excerpt(&s, l->block);
    return s.out->str;
}

static const char *index_of(const tex *t)
{
    GPtrArray *index = t->report->chunk_index;
    tex s = section_of(t, CHUNK_INDEX, index->len);
    EACH (GPtrArray, phrase, index) {
        g_string_append(s.out, "\\selvageentry{");
        tex_phrase(&s, phrase);
        g_string_append(s.out, "}\n");
    }
    return s.out->str;
}

static void write_claim(tex *t, const claim *c)
{
    tex narrow = *t;
    narrow.place = t->place = c->place;
    narrow.longest_word = 14;
    tex_add(t, "\\selvageclaim{\\selvagetarget{claim-%s}", claim_anchor(c));
    tex_code(&narrow, c->id);
    tex_add(t, is_marked(t->report, c) ? "}{\\hyperlink{mark-%s}{" : "}{{", claim_anchor(c));
    tex_string(&narrow, format("%s:%d", c->place.source->name, c->place.line));
    tex_add(t, "}}{");
    tex_string(t, c->statement);
    tex_add(t, "}{");
    tex_string(t, claim_grounds(c));
    if (c->condition) {
        tex_add(t, "%s", *claim_grounds(c) ? ": " : "");
        tex_code(t, c->condition);
    }
    tex_add(t, same(c->status, "holds") ? "}{%s}{%s}\n" : "}{\\textbf{%s}}{%s}\n", c->status,
            c->evidence);
}

static void write_claims(tex *t)
{
    t->place = top_of(t->report->document);
    tex_string(t, format("%s%s", claims_summary(t->report), claims_legend(t->report)));
    if (t->report->results->claims->len) {
        tex_add(t, "\n\n\\begin{selvageclaims}\n");
        EACH (claim, c, t->report->results->claims)
            write_claim(t, c);
        tex_add(t, "\\end{selvageclaims}");
    }
    GPtrArray *unchecked = unchecked_theorems(t->report);
    if (unchecked->len) {
        tex_add(t, "\n\n" UNCHECKED_HEADING "\n\\begin{itemize}");
        EACH (GPtrArray, phrase, unchecked) {
            tex_add(t, "\n\\item ");
            tex_phrase(t, phrase);
        }
        tex_add(t, "\n\\end{itemize}");
    }
}

const char *weave_latex(const report *r, const char *templates, GArray *trace)
{
    const front_matter *front = &r->document->front;
    tex body = {new_string(),  r, new_pointer_table(), top_of(r->document), USUAL_LONGEST_WORD,
                .trace = trace};
    tex claims = tex_aside(&body), top = tex_aside(&body);
    tex_prose(&body, r->document->pieces);
    write_claims(&claims);
    bool has_heading = front->title || front->subtitle || front->authors->len || front->date;
    slot slots[] = {
        {"symbols", "", ALWAYS},
        {"macros", fill_skeleton(templates, "macros.tex", &(slot){0}), ALWAYS},
        {"title", title_of(&top, front)},
        {"author", authors_of(&top, front)},
        {"date", phrase_of(&top, front->date)},
        {"settings", settings_of(&top, front)},
        {"heading", has_heading ? "\\maketitle" : ""},
        {"draft", draft_notice(r) ? format("\\selvagedraft{%s}", draft_notice(r)) : "", ALWAYS},
        {"abstract", abstract_of(&top, front->abstract), IF_FILLED},
        {"contents", front->contents_depth ? "\\selvagecontents" : ""},
        {"body", g_strchomp(body.out->str), ALWAYS},
        {"references", references_of(&top), IF_FILLED},
        {"appendix", appendix_of(&top), IF_FILLED},
        {"index", index_of(&top)},
        {"claims", claims.out->str, ALWAYS},
        {0},
    };
    slots[0].text = tex_declarations(&body);
    return fill_skeleton(templates, "report.tex", slots);
}
