#include "selvage/published.h"

#include <ctype.h>

#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "number/view.h"
#include "record/claim.h"
#include "selvage/show.h"

typedef struct {
    sv_number size;
    long places;
    bool is_negative, is_percent;
} decimal;

/* A comma must be followed by just three digits, so that 0,53 is not taken for 53. */
static decimal read_decimal(const char *printed)
{
    const char *at = sv_plain_spelling(printed), *point = NULL;
    decimal d = {.is_negative = *at == '-'};
    bool is_zero = true;
    sv_writer plain;
    sv_writer_open(&plain);
    for (at += *at == '-' || *at == '+';; at++)
        if (isdigit((unsigned char)*at)) {
            putc(*at, plain.to);
            d.places += point != NULL;
            is_zero &= *at == '0';
        } else if (*at == '.' && !point) {
            point = at;
        } else if (*at != ',' || point || is_zero || strspn(at + 1, "0123456789") != 3) {
            break;
        }
    const char *digits = sv_writer_close(&plain);
    d.is_percent = sv_skip(&at, "%");
    if (*at || !*digits)
        sv_refuse("'%s' is not a figure such as 64.03%%, 0.5306 or 1,234", printed);
    d.size = sv_exact(digits);
    return d;
}

/* Whether a number with these bounds lies from `low` up to `high`. */
static sv_status lies_in(const sv_number bounds[2], sv_number low, sv_number high,
                         bool includes_high)
{
    bool passes[2];
    for (int i = 0; i < 2; i++)
        passes[i] = includes_high ? sv_less(high, bounds[i]) : !sv_less(bounds[i], high);
    if (sv_less(bounds[1], low) || passes[0])
        return SV_FAILS;
    return sv_less(bounds[0], low) || passes[1] ? SV_UNKNOWN : SV_HOLDS;
}

static const char *agreement_of(const sv_figure *f, bool is_exact)
{
    if (f->is_rounded == SV_HOLDS)
        return is_exact                      ? "exact"
               : f->is_truncated == SV_FAILS ? "rounded"
                                             : "rounded or truncated";
    if (f->is_truncated == SV_HOLDS)
        return f->is_rounded == SV_FAILS ? "truncated, not rounded" : "truncated";
    return f->is_rounded == SV_FAILS && f->is_truncated == SV_FAILS ? "does not agree"
                                                                    : "our bounds do not tell";
}

sv_figure sv_compare_figure(const char *what, const char *printed, const char *source,
                            sv_number ours)
{
    if (!what || !printed || !source || !*source)
        sv_refuse("a published figure needs a name, its digits and its source");
    if (!sv_is_finite(sv_lower(ours)))
        sv_refuse("%s cannot be held against a decimal", sv_brief(ours));
    decimal d = read_decimal(printed);
    sv_number low = sv_mul(sv_lower(ours), d.is_percent ? 100 : 1),
              high = sv_mul(sv_upper(ours), d.is_percent ? 100 : 1);
    sv_number scale = sv_mul(sv_pow(10, d.places), d.is_negative ? -1 : 1);
    sv_number bounds[] = {sv_mul(d.is_negative ? high : low, scale),
                          sv_mul(d.is_negative ? low : high, scale)};
    sv_figure f = {sv_intern_text(what), sv_intern_text(printed), sv_intern_text(source), ours};
    const char *least = sv_decimal(low, d.places + 2), *most = sv_decimal(high, d.places + 2);
    f.shown = sv_text("%s%s", strcmp(least, most) ? sv_text("%s to %s", least, most) : least,
                      d.is_percent ? "%" : "");
    f.is_rounded = lies_in(bounds, sv_sub(d.size, SV_HALF), sv_add(d.size, SV_HALF), true);
    f.is_truncated = lies_in(bounds, d.size, sv_add(d.size, 1), false);
    f.agreement = agreement_of(&f, sv_equal(bounds[0], d.size) && sv_equal(bounds[1], d.size));
    return f;
}

sv_status sv_claim_figure(const sv_site *site, const char *id, sv_figure figure,
                          const char *statement)
{
    if (!figure.agreement)
        sv_refuse("this claim needs the result of sv_published");
    sv_finding finding = {sv_text("%s in %s", figure.printed, figure.source),
                          sv_text("ours is about %s: %s", figure.shown, figure.agreement),
                          .witness = sv_fraction(figure.ours), .count = 1,
                          .evidence = sv_is_vague(figure.ours) ? "enclosed" : NULL};
    sv_status status = figure.is_rounded == SV_HOLDS || figure.is_truncated == SV_HOLDS ? SV_HOLDS
                       : figure.is_rounded == figure.is_truncated ? figure.is_rounded
                                                                  : SV_UNKNOWN;
    return sv_record_claim(site, id, statement, status, finding);
}

void sv_tabulate_figures(const sv_figure *figures, size_t count)
{
    sv_table("Figure", "Source", "Published", "Computed", "Agreement");
    for (const sv_figure *f = figures; f < figures + count; f++)
        sv_row(f->what, f->source, f->printed, f->shown, f->agreement);
}
