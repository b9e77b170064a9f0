/* The frame that Selvage writes around a scope's cells. None of it is for authors. */
#ifndef SELVAGE_PROGRAM_H
#define SELVAGE_PROGRAM_H

#include "selvage/macro.h"
#include "selvage/param.h"
#include "selvage/show.h"

/* Lists the claims that stand in cells. */
void sv_begin(void);

/* The document's parameters come as variables. A tangled program sets its own, each NAME=VALUE. */
void sv_set_variable(const char *setting);

/* What follows belongs to the cell or inline value with this number. */
void sv_enter(long number);
void sv_put(sv_shown value);

/* Records that the program ran to its end, and exits: with 0 if its claims held, else 1. */
_Noreturn void sv_end(void);

/* Is x, provided that it is no GMP or MPFR variable. Those are arrays, so C's operators would
 * quietly work on their addresses. */
#define SV_OPERAND(x)                                                                           \
    _Generic(SV_REQUIRE(_Generic((x), mpz_ptr : 0, mpz_srcptr : 0, mpq_ptr : 0, mpq_srcptr : 0, \
                                 mpf_ptr : 0, mpf_srcptr : 0, mpfr_ptr : 0, mpfr_srcptr : 0,    \
                                 default : 1),                                                  \
                        "this operator would work on the address of " #x                        \
                        ", not on its value; use sv_cmp, sv_sub or the functions of GMP"),      \
             default                                                                            \
             : x)

#endif
