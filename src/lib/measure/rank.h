/* Ranks in words. */
#ifndef SV_MEASURE_RANK_H
#define SV_MEASURE_RANK_H

#include "selvage/rank.h"

const char *sv_ranks_range(sv_ranks ranks);
const char *sv_tightness_text(sv_tightness tightness, const char *measure);

#endif
