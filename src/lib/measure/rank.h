/* Ranks in words. */
#ifndef SV_MEASURE_RANK_H
#define SV_MEASURE_RANK_H

#include "check/measures.h"

const char *sv_ranks_range(sv_ranks ranks);
const char *sv_tightness_text(sv_tightness tightness, const char *measure);

sv_rank_certificate sv_certify_ranks(sv_ranks ranks);

#endif
