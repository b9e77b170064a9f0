/* What the checker of odds is given. */
#ifndef SV_ODDS_CERTIFICATE_H
#define SV_ODDS_CERTIFICATE_H

#include "check/odds.h"
#include "odds/solution.h"

/* It lasts until it is cleared, which must be before the solution is released. */
sv_odds_certificate sv_certify(struct sv_solved *solved);
void sv_certificate_clear(sv_odds_certificate *certificate);

/* Makes the certificate, and checks it. */
void sv_check_solved(sv_recheck *r, struct sv_solved *solved);

#endif
