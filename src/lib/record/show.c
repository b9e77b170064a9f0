#include "record/show.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/stream.h"
#include "number/kind.h"
#include "number/view.h"

sv_shown sv_show_text(const char *text)
{
    if (!text)
        sv_refuse("a null pointer cannot be shown");
    return (sv_shown){.text = text};
}

sv_shown sv_show_number(sv_number a)
{
    if (sv_kind_of(a))
        return sv_kind_of(a)->show(a);
    sv_shown shown = {.text = sv_fraction(a)};
    bool negative = sv_less(a, 0);
    if (!sv_is_integer(a))
        shown.math =
            sv_text("%s\\frac{%s}{%s}", negative ? "-" : "",
                    sv_fraction(sv_numerator(a)) + negative, sv_fraction(sv_denominator(a)));
    return shown;
}

sv_shown sv_show_position(sv_position position)
{
    return (sv_shown){.text = sv_position_text(position), .is_code = true};
}

sv_shown sv_show_mpz(mpz_srcptr z)
{
    return sv_show_number(sv_num(z));
}

sv_shown sv_show_mpq(mpq_srcptr q)
{
    return sv_show_number(sv_num(q));
}

sv_shown sv_show_unsigned(unsigned __int128 n)
{
    return sv_show_number(sv_num(n));
}

sv_shown sv_show_integer(__int128 n)
{
    return sv_show_number(sv_num(n));
}

/* As many digits as the precision can tell apart: log10(2) is a little above 0.30102. */
sv_shown sv_show_mpfr(mpfr_srcptr x)
{
    long digits = (mpfr_get_prec(x) - 1) * 30102 / 100000;
    sv_writer text;
    sv_writer_open(&text);
    mpfr_fprintf(text.to, "%.*RNg", (int)(digits ? digits : 1), x);
    sv_shown shown = {.text = sv_writer_close(&text)};
    const char *exponent = strchr(shown.text, 'e');
    if (exponent)
        shown.math = sv_text("%.*s \\times 10^{%ld}", (int)(exponent - shown.text), shown.text,
                             strtol(exponent + 1, NULL, 10));
    return shown;
}

void sv_record_shown(const char *type, sv_shown value)
{
    sv_emit("{'type':%s,'text':%s,'math':%s,'code':%d,'formula':%d,'needs_math':%d}\n", type,
            value.text, value.math, value.is_code, value.is_formula, value.needs_math);
}

static struct {
    bool is_open;
    long columns, cells;
} table;

static void require_table(void)
{
    if (!table.is_open)
        sv_refuse("a table must be begun by sv_table, in the same cell");
}

static void require_full_row(void)
{
    if (table.columns && table.cells % table.columns)
        sv_refuse("a row has %ld cells, but its table has %ld columns", table.cells % table.columns,
                  table.columns);
}

void sv_table_end(void)
{
    require_full_row();
    table.is_open = false;
    table.columns = table.cells = 0;
}

void sv_table_begin(void)
{
    sv_table_end();
    table.is_open = true;
    sv_emit("{'type':'table','printed':%ld}\n", sv_printed());
}

void sv_table_column(sv_shown heading)
{
    require_table();
    if (table.cells)
        sv_refuse("sv_column must come before a table's first row");
    table.columns++;
    sv_record_shown("column", heading);
}

void sv_row_begin(int count)
{
    require_table();
    require_full_row();
    if (count != table.columns)
        sv_refuse("a row has %d cells, but its table has %ld columns", count, table.columns);
}

void sv_table_cell(sv_shown value)
{
    require_table();
    table.cells++;
    sv_record_shown("cell", value);
}
