#include "measure/certificate.h"

#include "base/stop.h"
#include "base/text.h"
#include "number/view.h"
#include "record/claim.h"
#include "selvage/show.h"
#include "walk/walk.h"

sv_number sv_obstacle_amount(const sv_obstacle *obstacle, sv_measure feature)
{
    sv_number value = sv_measure_at(obstacle->from, feature);
    return obstacle->to.at ? sv_sub(value, sv_measure_at(obstacle->to, feature)) : value;
}

const char *sv_obstacle_text(const sv_obstacle *obstacle)
{
    const char *from = sv_position_text(obstacle->from);
    return obstacle->to.at ? sv_text("%s moves from %s to %s", sv_player_name(obstacle->player),
                                     from, sv_position_text(obstacle->to))
                           : sv_text("at %s", from);
}

bool sv_certificate_replays(const sv_fit *fit)
{
    const sv_obstacle *end = fit->obstacles + fit->obstacle_count;
    bool has_move = false, stands = true;
    for (const sv_obstacle *o = fit->obstacles; o < end; o++) {
        has_move |= o->to.at != NULL;
        stands &= sv_less(0, o->times) && (!o->to.at || sv_is_move(o->from, o->player, o->to));
    }
    for (long j = 0; j < fit->feature_count; j++) {
        sv_number total = sv_num(0);
        for (const sv_obstacle *o = fit->obstacles; o < end; o++)
            total = sv_add(total, sv_mul(o->times, sv_obstacle_amount(o, fit->features[j])));
        stands &= sv_equal(total, 0);
    }
    return has_move && stands;
}

void sv_certificate_table(sv_fit fit)
{
    if (!fit.obstacle_count)
        sv_refuse("there is no certificate to show, as weights were found");
    sv_table("Times", "From", "To");
    for (long j = 0; j < fit.feature_count; j++)
        sv_column(fit.features[j].name);
    for (const sv_obstacle *o = fit.obstacles; o < fit.obstacles + fit.obstacle_count; o++) {
        sv_cell(o->times);
        sv_cell(o->from);
        sv_table_cell(o->to.at ? sv_show(o->to) : sv_show("(its value)"));
        for (long j = 0; j < fit.feature_count; j++)
            sv_cell(sv_obstacle_amount(o, fit.features[j]));
    }
}

sv_status sv_claim_certificate(const sv_site *site, const char *id, sv_fit fit,
                               const char *statement)
{
    if (!fit.domain.game)
        sv_refuse("this claim needs the result of sv_find_measure");
    const char *features = NULL, *witness = NULL;
    for (long j = 0; j < fit.feature_count; j++)
        features = sv_joined(features, ", ", fit.features[j].name);
    for (const sv_obstacle *o = fit.obstacles; o < fit.obstacles + fit.obstacle_count; o++)
        witness = sv_joined(witness, "; ",
                            sv_text("%s × (%s)", sv_fraction(o->times), sv_obstacle_text(o)));
    sv_finding finding = {sv_domain_text(fit.domain, fit.sum.swept.cut), .witness = witness,
                          .count = fit.obstacle_count};
    bool replays = sv_certificate_replays(&fit), has_weights = fit.sum.swept.status == SV_HOLDS;
    finding.detail = replays       ? sv_text("these cancel in each of %s: %s", features, witness)
                     : has_weights ? sv_text("%s falls on every move", fit.sum.measure.name)
                     : witness     ? "the certificate did not stand when it was replayed"
                                   : fit.sum.swept.reason;
    return sv_record_claim(site, id, statement,
                           replays       ? SV_HOLDS
                           : has_weights ? SV_FAILS
                                         : SV_UNKNOWN,
                           finding);
}
