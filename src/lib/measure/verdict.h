/* A sweep's result in words. */
#ifndef SV_MEASURE_VERDICT_H
#define SV_MEASURE_VERDICT_H

#include "selvage/sweep.h"

/* "falls by 1 to 2", or "falls by 1". */
const char *sv_falls_text(sv_tally tally);

/* "Right moves from .F to F., and toads-only goes from 0 to 0". */
const char *sv_counterexample_text(const sv_swept *swept);

/* The counts, the counterexample, or why the status is unknown. */
const char *sv_swept_text(const sv_swept *swept);

#endif
