/* Plots on the results stream. */
#include <float.h>
#include <math.h>

#include "base/stop.h"
#include "base/stream.h"
#include "number/kind.h"
#include "selvage/figure.h"

static sv_plot_options axes;

double sv_real_itself(double x)
{
    return x;
}

double sv_real_mpfr(mpfr_srcptr x)
{
    return mpfr_get_d(x, MPFR_RNDN);
}

double sv_real_number(sv_number a)
{
    mpfr_t x;
    mpfr_init2(x, DBL_MANT_DIG);
    sv_get_mpfr(
        x, sv_kind_of(a) && sv_kind_of(a)->bounds ? sv_kind_of(a)->bounds(a, DBL_DIG).lower : a,
        MPFR_RNDN);
    double nearest = sv_real_mpfr(x);
    mpfr_clear(x);
    return nearest;
}

/* A plotting program would drop such a point without a word. */
static double drawable(double coordinate, bool logarithmic)
{
    if (!isfinite(coordinate) || (logarithmic && coordinate <= 0))
        sv_refuse("%g cannot be plotted%s", coordinate,
                  logarithmic ? " on a logarithmic axis" : "");
    return coordinate;
}

void sv_plot_begin(sv_plot_options options)
{
    axes = options;
    sv_emit("{'type':'plot','printed':%ld,'x':%s,'y':%s,'key':%s,'log_x':%d,'log_y':%d,'reverse_x':"
            "%d}\n",
            sv_printed(), options.x, options.y, options.key, options.log_x, options.log_y,
            options.reverse_x);
}

static void emit_point(const char *mark, const char *series, double x, double y)
{
    sv_emit("{'type':'point','mark':%s,'series':%s,'at':[%g,%g", mark, series ? series : "",
            drawable(x, axes.log_x), drawable(y, axes.log_y));
}

void sv_plot_point(const char *mark, const char *series, double x, double y)
{
    emit_point(mark, series, x, y);
    sv_emit("]}\n");
}

void sv_plot_error_bar(const char *series, double x, double y, double low, double high)
{
    emit_point("bar", series, x, y);
    sv_emit(",%g,%g]}\n", drawable(low, axes.log_y), drawable(high, axes.log_y));
}

void sv_plot_tile(double x, double y, double value)
{
    emit_point("shade", "", x, y);
    sv_emit(",%g]}\n", drawable(value, false));
}
