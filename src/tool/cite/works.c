#include "cite/works.h"

#include "cite/bibtex.h"
#include "cite/spelling.h"
#include "document/prose.h"

enum { GIVEN, VON, FAMILY, JUNIOR };

typedef struct {
    const bib_entry *entry, *parent; /* the latter is its crossref, or NULL */
    GPtrArray *phrase;
    const char *joint; /* what must come before anything more */
} writer;

static json_t *raw_field(const writer *w, const char *name)
{
    json_t *own = json_object_get(w->entry->fields, name);
    return own || !w->parent ? own : json_object_get(w->parent->fields, name);
}

static const char *field(const writer *w, const char *name)
{
    const char *tex = json_string_value(raw_field(w, name));
    return tex && *tex ? from_tex(tex, w->entry->place) : NULL;
}

static const char *either(const char *first, const char *second)
{
    return first ? first : second;
}

static const char *name_of(const writer *w, const json_t *parts, int from, int to)
{
    const char *name = "";
    for (int i = from; i <= to; i++) {
        const char *part = json_string_value(json_array_get(parts, (size_t)i));
        if (part && *part)
            name = format("%s%s%s", name,
                          !*name        ? ""
                          : i == JUNIOR ? ", "
                                        : " ",
                          from_tex(part, w->entry->place));
    }
    return name;
}

/* BibTeX's "and others" is a last name of its own. */
static const char *names_of(const writer *w, const json_t *list, int from, int to, size_t most)
{
    size_t count = json_array_size(list);
    const char *names = NULL;
    for (size_t i = 0; i < count; i++) {
        const char *name = name_of(w, json_array_get(list, i), from, to);
        if (i && (same(name, "others") || count > most))
            return format("%s et al.", names);
        names = i ? format("%s%s%s", names, i + 1 < count ? ", " : " and ", name) : name;
    }
    return names;
}

/* Adds a field that is there, after a comma, or as a new sentence if the last has been ended. */
static void add(writer *w, const char *before, const char *text, bool is_stressed)
{
    if (!text)
        return;
    char *opening = format("%s%s", w->joint, before);
    if (!strchr(w->joint, ','))
        opening[strlen(w->joint)] = g_ascii_toupper(*before);
    add_words_to(w->phrase, opening, w->entry->place);
    GPtrArray *pieces = read_phrase(text, w->entry->place);
    EACH (piece, p, pieces) {
        if (p->kind != PIECE_TEXT && p->kind != PIECE_MATH && p->kind != PIECE_CODE)
            *p = (piece){PIECE_TEXT, p->place, p->at, p->size, copy_of(p->at, p->size)};
        p->is_stressed = is_stressed;
        g_ptr_array_add(w->phrase, p);
    }
    w->joint = ", ";
}

static void end_sentence(writer *w)
{
    const piece *last = w->phrase->len ? w->phrase->pdata[w->phrase->len - 1] : NULL;
    if (last && same(w->joint, ", ") && !strchr(".?!", last->at[last->size - 1]))
        add_words_to(w->phrase, ".", w->entry->place);
    w->joint = last ? " " : "";
}

/* An address is not TeX, but people escape its signs as if it were. */
static void add_link(writer *w, const char *name, const char *shown, const char *site)
{
    const char *text = json_string_value(raw_field(w, name));
    if (!text || !*text)
        return;
    text = replaced(text, "\\", "");
    bool is_whole = g_str_has_prefix(text, "http://") || g_str_has_prefix(text, "https://");
    add_words_to(w->phrase, w->joint, w->entry->place);
    add_words_to(w->phrase, is_whole ? text : format("%s%s", shown, text), w->entry->place)->link =
        is_whole ? text
        : *site  ? format("%s%s", site, text)
                 : NULL;
    w->joint = ", ";
}

static const char *kind_of(const writer *w)
{
    static const char *const kinds[][2] = {{"phdthesis", "PhD thesis"},
                                           {"mastersthesis", "Master’s thesis"},
                                           {"techreport", "Technical report"}};
    for (size_t i = 0; i < G_N_ELEMENTS(kinds); i++)
        if (same(w->entry->type, kinds[i][0]))
            return either(field(w, "type"), kinds[i][1]);
    return field(w, "type");
}

static const char *year_of(const writer *w)
{
    const char *date = json_string_value(raw_field(w, "date"));
    return either(field(w, "year"), date && *date ? copy_of(date, strcspn(date, "-")) : NULL);
}

static void add_source(writer *w, const char *journal, const char *book)
{
    const char *volume = field(w, "volume"), *number = field(w, "number"),
               *pages = field(w, "pages");
    add(w, "", journal, true);
    add(w, "in ", book, true);
    if (json_array_size(raw_field(w, "author")))
        add(w, "edited by ", names_of(w, raw_field(w, "editor"), GIVEN, JUNIOR, G_MAXSIZE), false);
    add(w, "", kind_of(w), false);
    add(w, "", field(w, "series"), false);
    add(w, journal ? "" : "volume ", volume && number ? format("%s(%s)", volume, number) : volume,
        false);
    add(w, "number ", volume ? NULL : number, false);
    add(w, "chapter ", field(w, "chapter"), false);
    pages = pages ? replaced(pages, "-", "–") : NULL;
    add(w, journal ? "" : pages && strstr(pages, "–") ? "pages " : "page ", pages, false);
    for (const char *const *name =
             (const char *const[]){"howpublished", "organization", "institution", "school",
                                   "publisher", "address", NULL};
         *name && !journal; name++)
        add(w, "", field(w, *name), false);
    const char *edition = field(w, "edition");
    add(w, edition && g_ascii_isdigit(strchr(edition, 0)[-1]) ? "edition " : "",
        edition && !g_ascii_isdigit(strchr(edition, 0)[-1]) ? format("%s edition", edition)
                                                            : edition,
        false);
    add(w, "", year_of(w), false);
}

static work *work_of(const bib_entry *e, GHashTable *entries)
{
    if (e->problem)
        refuse(e->place, "the entry '%s' cannot be cited: %s", e->key, e->problem);
    const char *crossref = json_string_value(json_object_get(e->fields, "crossref"));
    writer w = {e, crossref ? g_hash_table_lookup(entries, crossref) : NULL, new_list(), ""};
    bool has_author = json_array_size(raw_field(&w, "author"));
    const json_t *people = raw_field(&w, has_author ? "author" : "editor");
    const char *journal = either(field(&w, "journal"), field(&w, "journaltitle")),
               *book = field(&w, "booktitle"), *title = field(&w, "title");
    add(&w, "", names_of(&w, people, GIVEN, JUNIOR, G_MAXSIZE), false);
    add(&w, "",
        has_author || !w.phrase->len  ? NULL
        : json_array_size(people) > 1 ? "editors"
                                      : "editor",
        false);
    end_sentence(&w);
    book = same(book, title) ? NULL : book;
    add(&w, "", title, !journal && !book);
    end_sentence(&w);
    add_source(&w, journal, book);
    end_sentence(&w);
    add(&w, "", field(&w, "note"), false);
    end_sentence(&w);
    add_link(&w, "doi", "doi:", "https://doi.org/");
    const char *archive = either(field(&w, "archiveprefix"), field(&w, "eprinttype"));
    if (archive && g_ascii_strcasecmp(archive, "arxiv") == 0)
        add_link(&w, "eprint", "arXiv:", "https://arxiv.org/abs/");
    else if (!raw_field(&w, "doi"))
        add_link(&w, "url", "", "");
    work *cited = KEEP_NEW(work);
    const char *otherwise = either(title, e->key);
    const char *order =
        format("%s  %s  %s", either(names_of(&w, people, FAMILY, FAMILY, G_MAXSIZE), otherwise),
               either(year_of(&w), ""), otherwise);
    *cited =
        (work){e->key, either(names_of(&w, people, VON, FAMILY, 2), otherwise), w.phrase,
               format("%s %s", (char *)keep(g_ascii_strdown(keep(g_str_to_ascii(order, "C")), -1)),
                      e->key)};
    return cited;
}

static int by_order(const void *a, const void *b)
{
    return strcmp((*(work *const *)a)->order, (*(work *const *)b)->order);
}

static void take_as_text(piece *p, GHashTable *entries)
{
    const char *hint = g_hash_table_size(entries)
                           ? suggestion_from(p->text, entries)
                           : "; name a BibTeX file under 'bibliography' in the front matter";
    if (p->form != WITH_NAME)
        refuse(p->place, "no bibliography has the key '%s'%s", p->text, hint);
    if (g_hash_table_size(entries))
        warn(p->place, "no bibliography has the key '%s', so it is left as it is typed%s", p->text,
             hint);
    p->kind = PIECE_TEXT;
    p->text = copy_of(p->at, p->size);
}

void look_up_works(document *d)
{
    GHashTable *entries = read_bibtex(d->front.bibliographies), *cited = new_table();
    d->works = new_list();
    EACH (piece, p, d->citations) {
        const bib_entry *e = g_hash_table_lookup(entries, p->text);
        if (!e) {
            take_as_text(p, entries);
        } else if (!g_hash_table_contains(cited, e->key)) {
            g_ptr_array_add(d->works, work_of(e, entries));
            g_hash_table_insert(cited, (char *)e->key, d->works->pdata[d->works->len - 1]);
        }
    }
    g_ptr_array_sort(d->works, by_order);
    int number = 0;
    EACH (work, w, d->works)
        w->number = ++number;
    EACH (piece, p, d->citations)
        if (p->kind == PIECE_CITATION)
            p->number = ((work *)g_hash_table_lookup(cited, p->text))->number;
}
