#include "weave/index.h"

#include "document/prose.h"
#include "weave/claims.h"
#include "weave/contents.h"
#include "weave/theorems.h"

GPtrArray *title_of_report(const report *r)
{
    const document *d = r->document;
    if (!d->front.title && d->headings->len)
        return heading_words(r, d->headings->pdata[0]);
    if (d->front.title)
        return without_links(r, d->front.title);
    GPtrArray *words = new_list();
    add_words_to(words, d->name, top_of(d));
    return words;
}

index_row index_row_of(const report *r)
{
    guint all = r->results->claims->len, holding = count_holding(r);
    return (index_row){title_of_report(r),
                       keep(g_uri_escape_string(r->document->name, NULL, false)),
                       {all, holding, all - holding, unchecked_theorems(r)->len}};
}
