/* An estimate in words. */
#ifndef SV_SEARCH_VERDICT_H
#define SV_SEARCH_VERDICT_H

#include "selvage/search.h"

/* To as many places as its interval warrants. */
const char *sv_estimate_text(sv_estimate e);

#endif
