/* What the prose asserts that no program stands behind. */
#include "audit/audit.h"
#include "document/division.h"

/* Percentages, decimals of two places or more, numbers of five digits or more, and fractions with a
 * term of three. A link, or a number that is part of a word or a version, is passed over. */
static const char result_like[] = "(?:\\]\\(|://)\\S*(*SKIP)(*F)|(?<![\\w.,/"
                                  ":#-])(?:\\d+(?:\\.\\d+)?(?: |" NO_BREAK_SPACE
                                  ")?\\\\?%|\\d+\\.\\d\\d+|\\d{1,3}(?:(?:,|\\{,\\})\\d{3})+|"
                                  "\\d{3,}/\\d+|\\d+/\\d{3,}|\\d{5,})(?!\\w|[./]\\d)";

static void find_numbers(audit *a, const GRegex *regex, const char *text, size_t size, place where)
{
    g_autoptr(GMatchInfo) match = NULL;
    int seen = 0, at;
    for (g_regex_match_full(regex, text, (gssize)size, 0, 0, &match, NULL);
         g_match_info_matches(match); g_match_info_next(match, NULL)) {
        g_match_info_fetch_pos(match, 0, &at, NULL);
        where.line += lines_between(text + seen, text + at);
        seen = at;
        add_note(a, "prose", where, "%s was typed, not computed",
                 (char *)keep(g_match_info_fetch(match, 0)));
    }
}

static void read_pieces(audit *a, const GRegex *regex, GPtrArray *pieces)
{
    if (!pieces)
        return;
    EACH (piece, p, pieces) {
        const block *b = p->kind == PIECE_BLOCK ? p->block : NULL;
        if (p->kind == PIECE_TEXT || (b && b->kind == BLOCK_MATH))
            find_numbers(a, regex, p->at, p->size, p->place);
        read_pieces(a, regex, p->parts);
        read_pieces(a, regex, b ? b->figure_caption : NULL);
        read_pieces(a, regex, b ? b->table_caption : NULL);
    }
}

void read_prose(audit *a)
{
    const document *d = a->results->document;
    g_autoptr(GRegex) regex = g_regex_new(result_like, G_REGEX_RAW, 0, NULL);
    EACH (division, theorem, d->divisions)
        if (theorem->kind->asserts && !theorem->claims->len)
            add_note(a, "theorem", theorem->place, "%s has no claim attached%s",
                     division_name(theorem),
                     theorem->basis ? format("; its basis is '%s'", theorem->basis) : "");
    read_pieces(a, regex, d->front.title);
    read_pieces(a, regex, d->pieces);
}
