/* selvage find */
#include "base/memory.h"
#include "base/stop.h"
#include "base/text.h"
#include "measure/certificate.h"
#include "measure/verdict.h"
#include "query.h"
#include "record/claim.h"
#include "walk/walk.h"

/* Takes the next item of a list with commas, or returns NULL. */
static const char *next_item(const char **list)
{
    if (!*list || !*(*list += strspn(*list, ", ")))
        return NULL;
    size_t length = strcspn(*list, ", ");
    *list += length;
    return sv_intern(*list - length, length);
}

/* Parameters, as NAME=VALUE,NAME=VALUE, or a position. */
static sv_domain larger_domain(sv_domain domain, const char *text)
{
    if (!text || !strchr(text, '='))
        return text ? sv_at(domain.game, text) : (sv_domain){0};
    sv_game game = domain.game;
    for (const char *setting; (setting = next_item(&text));)
        game = sv_game_changed(game, &setting, 1);
    return (sv_domain){game, domain.at};
}

static void report_sweep(const char *key, const char *verb, const sv_swept *swept)
{
    const char *range = swept->measure.name ? sv_swept_range(*swept) : NULL;
    if (range)
        printf("  %s on %s\n    %s: %s\n", verb, range, sv_status_name(swept->status),
               sv_swept_text(swept));
    else
        printf("  not retested: give --retest a larger position, or NAME=VALUE\n");
    sv_emit(",%s:{'range':%s,'status':%s,'detail':%s}", key, range, sv_status_name(swept->status),
            sv_swept_text(swept));
}

static void report_candidate(const char *key, const sv_fit *fit, const sv_candidate *c)
{
    if (!c->length) {
        sv_emit(",%s:null", key);
        return;
    }
    printf("%s: %s%s\n", key, c->measure.name, c->is_least ? "" : " (lighter weights may exist)");
    sv_emit(",%s:{'measure':%s,'least':%d,'weights':[", key, c->measure.name, c->is_least);
    for (long place = 0; place < c->length; place++) {
        sv_emit(place ? ",{" : "{");
        for (long j = 0; j < fit->feature_count; j++)
            sv_emit(j ? ",%s:%s" : "%s:%s", fit->features[j].name,
                    sv_fraction(c->weights[place][j]));
        sv_emit("}");
    }
    sv_emit("]");
    report_sweep("check", "checked", &c->swept);
    report_sweep("retest", "retested", &c->retest);
    sv_emit("}");
}

static void report_certificate(const sv_fit *fit)
{
    if (fit->obstacle_count && !sv_certificate_replays(fit))
        sv_refuse("the rules or features of %s gave two answers for one position",
                  fit->domain.game->name);
    if (fit->obstacle_count)
        printf("%s\nno weights will do, in a sum or a tuple. A measure would fall on each of these "
               "moves, and not be\nnegative at these positions, yet together they come to 0 in "
               "every feature:\n",
               sv_domain_text(fit->domain, (sv_cut){0}));
    sv_emit(",'certificate':[");
    for (const sv_obstacle *o = fit->obstacles; o < fit->obstacles + fit->obstacle_count; o++) {
        const char *amounts = NULL;
        for (long j = 0; j < fit->feature_count; j++)
            amounts =
                sv_joined(amounts, ", ",
                          sv_text("%s %s %s", fit->features[j].name, o->to.at ? "falls by" : "is",
                                  sv_fraction(sv_obstacle_amount(o, fit->features[j]))));
        printf("  %s x  %s: %s\n", sv_fraction(o->times), sv_obstacle_text(o), amounts);
        sv_emit(o > fit->obstacles ? ",{'times':%s" : "{'times':%s", sv_fraction(o->times));
        sv_emit(",'player':%s,'from':%s,'to':%s}", player_key(o->player), sv_position_text(o->from),
                o->to.at ? sv_position_text(o->to) : NULL);
    }
    sv_emit("]");
}

bool answer(sv_domain domain)
{
    sv_measure features[SV_MOST_MEASURES + 2] = {0};
    const char *list = option("features");
    for (int j = 0; j <= SV_MOST_MEASURES; j++)
        features[j].name = next_item(&list);
    sv_fit fit = sv_fit_features(domain, larger_domain(domain, option("retest")), features);
    bool holds = fit.best.swept.status == SV_HOLDS && fit.best.retest.status != SV_FAILS;
    sv_emit("{'type':'answer','game':%s,'holds':%d,'measure':%s", domain.game->name, holds,
            fit.best.length ? fit.best.measure.name : NULL);
    report_candidate("sum", &fit, &fit.sum);
    report_candidate("tuple", &fit, &fit.tuple);
    report_certificate(&fit);
    sv_emit("}\n");
    return holds;
}
