/* Someone else's numbers, held against ours. */
#ifndef SELVAGE_PUBLISHED_H
#define SELVAGE_PUBLISHED_H

#include "selvage/claim.h"
#include "selvage/number.h"

typedef struct {
    const char *what, *printed, *source;
    sv_number ours;
    const char *shown; /* ours, with two more places than were printed */
    /* Whether the printed figure is ours rounded to the nearest, and whether it is ours cut short.
     */
    sv_status is_rounded, is_truncated;
    const char *agreement; /* in words */
} sv_figure;

/* `printed` is a decimal as its source has it, such as "64.03%", "0.5306" or "1,234". */
#define sv_published(what, printed, source, ours) \
    sv_compare_figure(what, printed, source, sv_num(ours))

/* The figure agrees with ours to its printed precision, in one way or the other. Evidence:
 * computed, or enclosed. */
#define sv_claim_published(id, figure, statement) \
    sv_claim_figure(SV_SITE(id, statement, "computed"), id, figure, statement)

/* A table of published figures against computed ones. */
#define sv_published_table(...)                           \
    sv_tabulate_figures((const sv_figure[]){__VA_ARGS__}, \
                        sizeof((const sv_figure[]){__VA_ARGS__}) / sizeof(sv_figure))

/* The functions behind the macros. */
sv_figure sv_compare_figure(const char *what, const char *printed, const char *source,
                            sv_number ours);
sv_status sv_claim_figure(const sv_site *site, const char *id, sv_figure figure,
                          const char *statement);
void sv_tabulate_figures(const sv_figure *figures, size_t count);

#endif
