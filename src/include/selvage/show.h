/* Values on the page: in prose, and in tables. */
#ifndef SELVAGE_SHOW_H
#define SELVAGE_SHOW_H

#include "selvage/game.h"
#include "selvage/macro.h"
#include "selvage/number.h"
#include "selvage/value.h"

/* A string made as by printf. */
const char *sv_text(const char *format, ...) SV_PRINTF(1);

/* Starts a table with these headings, then adds a row. Each takes up to twelve values, of any type
 * that an inline value may have. A table whose columns come from a loop is begun with its first
 * heading, widened by sv_column, and filled a cell at a time by sv_cell. */
#define sv_table(...) (sv_table_begin(), SV_EACH(sv_column, __VA_ARGS__))
#define sv_row(...) (sv_row_begin(SV_COUNT(__VA_ARGS__)), SV_EACH(sv_cell, __VA_ARGS__))
#define sv_column(x) sv_table_column(sv_show(x))
#define sv_cell(x) sv_table_cell(sv_show(x))

/* The rest is not for authors. */

typedef struct {
    const char *text;
    const char *math; /* LaTeX, where it differs from the text */
    bool is_code;     /* set in a fixed-width face */
    bool is_formula;  /* set as its math wherever LaTeX is to hand */
    bool needs_math;  /* and in Markdown too */
} sv_shown;

#define sv_show(x) \
    _Generic((x), \
         \
        char *: sv_show_text, \
        const char *: sv_show_text, \
        sv_number: sv_show_number, \
        sv_position: sv_show_position, sv_value: sv_show_value, \
        mpz_ptr: sv_show_mpz, \
        mpz_srcptr: sv_show_mpz, \
        mpq_ptr: sv_show_mpq, \
        mpq_srcptr: sv_show_mpq, \
        mpfr_ptr: sv_show_mpfr, \
        mpfr_srcptr: sv_show_mpfr, \
        unsigned __int128: sv_show_unsigned, \
        float: sv_show_inexact, \
        double: sv_show_inexact, \
        long double: sv_show_inexact, \
        default: sv_show_integer)(x)

sv_shown sv_show_text(const char *text);
sv_shown sv_show_number(sv_number a);
sv_shown sv_show_position(sv_position position);
sv_shown sv_show_value(sv_value g);
sv_shown sv_show_mpz(mpz_srcptr z);
sv_shown sv_show_mpq(mpq_srcptr q);
sv_shown sv_show_mpfr(mpfr_srcptr x);
sv_shown sv_show_unsigned(unsigned __int128 n);
sv_shown sv_show_integer(__int128 n);
sv_shown sv_show_inexact(long double x) __attribute__((
    error("a double does not say which of its digits are right; show an exact number, "
          "sv_decimal(q, 2) or sv_text(\"%.2f\", x)")));

void sv_table_begin(void);
void sv_table_column(sv_shown heading);
void sv_row_begin(int count);
void sv_table_cell(sv_shown value);

#endif
