#include "audit/audit.h"

audit *new_audit(const results *r)
{
    audit *a = KEEP_NEW(audit);
    *a = (audit){r, new_list(), new_list(), new_list(), new_table()};
    return a;
}

G_GNUC_PRINTF(3, 0)
static void add(audit *a, finding f, const char *pattern, va_list arguments)
{
    f.text = keep(g_utf8_make_valid(keep(g_strdup_vprintf(pattern, arguments)), -1));
    if (g_hash_table_add(a->said, format("%s:%d %s", f.place.source->name, f.place.line, f.text)))
        g_ptr_array_add(a->findings, keep(g_memdup2(&f, sizeof f)));
}

void add_problem(audit *a, const char *topic, place where, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add(a, (finding){true, topic, where}, pattern, arguments);
    va_end(arguments);
}

void add_note(audit *a, const char *topic, place where, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    add(a, (finding){false, topic, where}, pattern, arguments);
    va_end(arguments);
}

guint count_problems(const audit *a)
{
    guint count = 0;
    EACH (finding, f, a->findings)
        count += f->is_problem;
    return count;
}
