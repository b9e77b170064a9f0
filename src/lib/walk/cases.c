/* Claims "for all" and "there exists". */
#include <stdlib.h>

#include "base/memory.h"
#include "base/stop.h"
#include "check/tour.h"
#include "number/view.h"
#include "record/audit.h"
#include "record/claim.h"
#include "selvage/show.h"
#include "walk/walk.h"

struct sv_cases {
    sv_domain domain;
    const char *variable; /* NULL among positions */
    long low, high;
    sv_walk walk;
    size_t taken; /* from the walk's batch */
    uint64_t sum; /* of the positions' hashes */
    sv_survey latest;
};

sv_cases *sv_cases_between(const char *name, sv_number low, sv_number high)
{
    sv_cases *cases = sv_allocate(1, sizeof *cases);
    *cases = (sv_cases){.variable = name, .low = sv_get_long(low), .high = sv_get_long(high)};
    sv_open_check();
    return cases;
}

sv_cases *sv_cases_in(sv_domain domain)
{
    sv_cases *cases = sv_allocate(1, sizeof *cases);
    sv_walk_init(&cases->walk, domain, SV_WITHIN_LIMIT);
    cases->domain = domain;
    sv_open_check();
    return cases;
}

static bool next_integer(sv_cases *cases)
{
    sv_survey *latest = &cases->latest;
    if (latest->count ? latest->n == cases->high : cases->low > cases->high)
        return false;
    latest->n = cases->low + latest->count;
    sv_progress("trying cases", (uint64_t)latest->count,
                (uint64_t)cases->high - (uint64_t)cases->low + 1);
    return true;
}

static bool next_position(sv_cases *cases)
{
    sv_walk *walk = &cases->walk;
    if (cases->taken == walk->count) {
        cases->taken = 0;
        if (!sv_walk_next(walk))
            return false;
    }
    cases->latest.position =
        (sv_position){walk->game, walk->positions + cases->taken++ * walk->game->size};
    cases->sum += sv_hash(cases->latest.position.at, walk->game->size);
    return true;
}

bool sv_cases_next(sv_cases *cases, sv_survey *next)
{
    if (!(cases->variable ? next_integer(cases) : next_position(cases)))
        return false;
    cases->latest.count++;
    *next = cases->latest;
    return true;
}

sv_survey sv_claim_survey(const sv_site *site, const char *id, sv_cases *cases, bool for_all,
                          bool settled, const char *condition, const char *statement)
{
    sv_survey survey = {settled == for_all ? SV_FAILS : SV_HOLDS, .count = cases->latest.count};
    sv_finding finding = {.condition = condition, .count = survey.count};
    sv_close_check();
    finding.range = cases->variable
                        ? sv_text("%s from %ld to %ld", cases->variable, cases->low, cases->high)
                        : sv_domain_text(cases->domain, sv_walk_cut(&cases->walk));
    if (!survey.count) {
        survey.status = SV_UNKNOWN;
        finding.detail = "the range is empty";
    } else if (!settled) {
        finding.detail =
            sv_text(for_all ? "%s" : "no witness in %s", sv_counted(survey.count, "case"));
    } else {
        if (cases->variable)
            survey.n = cases->latest.n;
        else
            survey.position = sv_keep(cases->walk.game, cases->latest.position.at);
        finding.witness = cases->variable ? sv_text("%s = %ld", cases->variable, survey.n)
                                          : sv_position_text(survey.position);
        finding.detail = sv_text("first %s: %s, after %s", for_all ? "counterexample" : "witness",
                                 finding.witness, sv_counted(survey.count, "case"));
    }
    if (!cases->variable)
        SV_AUDIT("domains", cases->domain.game->description, sv_check_cases, cases->domain,
                 survey.count, cases->sum, survey.position.at);
    sv_record_claim(site, id, statement, survey.status, finding);
    if (!cases->variable)
        sv_walk_clear(&cases->walk);
    free(cases);
    return survey;
}
