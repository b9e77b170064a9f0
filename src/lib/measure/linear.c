#include "measure/linear.h"

#define GMPRATIONAL
#include <cddlib/setoper.h>

#include <cddlib/cdd.h>

#include "base/memory.h"
#include "base/stop.h"

sv_number *sv_add_row(sv_program *p)
{
    size_t width = p->unknowns + 1;
    SV_RESERVE(p->at, p->room, (p->rows + 1) * width);
    return memset(p->at + p->rows++ * width, 0, width * sizeof *p->at);
}

/* dd_LPSolve finds a basis in floating point, and then checks it, or goes on, in fractions. */
bool sv_minimise(const sv_program *p, const sv_number *costs, sv_number *x)
{
    static bool is_ready;
    if (!is_ready)
        dd_set_global_constants();
    is_ready = true;
    size_t width = p->unknowns + 1;
    dd_LPPtr lp = dd_CreateLPData(dd_LPmin, dd_Rational, (long)p->rows + 1, (long)width);
    lp->Homogeneous = dd_FALSE;
    for (size_t i = 0; i < p->rows * width; i++)
        sv_get_mpq(lp->A[i / width][i % width], p->at[i]);
    for (size_t j = 0; j < p->unknowns; j++)
        sv_get_mpq(lp->A[p->rows][j + 1], costs[j]);
    dd_ErrorType error = dd_NoError;
    dd_LPSolve(lp, dd_DualSimplex, &error);
    bool is_solved = lp->LPS == dd_Optimal;
    if (error != dd_NoError ||
        (!is_solved && lp->LPS != dd_Inconsistent && lp->LPS != dd_StrucInconsistent))
        sv_give_up("cddlib could not solve a linear program");
    for (size_t j = 0; is_solved && j < p->unknowns; j++)
        x[j] = sv_num(lp->sol[j + 1]);
    dd_FreeLPData(lp);
    return is_solved;
}
