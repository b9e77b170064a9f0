/* selvage value */
#include "base/stop.h"
#include "figure/working.h"
#include "number/view.h"
#include "query.h"
#include "walk/walk.h"

static void emit_winning(sv_position position, bool misere)
{
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++) {
        sv_positions moves = sv_winning_moves(position, who, .misere = misere);
        sv_emit(who == SV_LEFT ? ",'winning':{%s:[" : "],%s:[", player_key(who));
        for (long i = 0; i < moves.count; i++)
            sv_emit(i ? ",%s" : "%s", sv_position_text(moves.at[i]));
    }
    sv_emit("]}");
}

static void answer_for(sv_position position)
{
    bool misere = option("misere"), json = option("json");
    const char *value = misere ? NULL : sv_value_text(position);
    const char *outcome = misere ? sv_misere_outcome(position) : sv_outcome_class(position);
    sv_work work = option("steps") ? sv_work_at(position) : (sv_work){0};
    if (json) {
        sv_emit("{'type':'answer','position':%s,'value':%s,'outcome':%s",
                sv_position_text(position), value, outcome);
        emit_winning(position, misere);
        if (work.count) {
            sv_emit(",'steps':");
            sv_emit_steps(work);
        }
        sv_emit("}\n");
    } else {
        sv_print_work(work, sv_position_text(position));
        puts(misere ? outcome : value);
    }
    free(work.at);
}

static void take_census(sv_domain domain)
{
    sv_census census = sv_census_of(domain);
    printf("%s\n%s, %s; %s of the positions are numbers\n", sv_domain_text(domain, (sv_cut){0}),
           sv_counted(census.positions, "position"), sv_counted(census.distinct, "distinct value"),
           sv_commas(census.numbers));
    sv_emit("{'type':'answer','positions':%ld,'distinct':%ld,'numbers':%ld}\n", census.positions,
            census.distinct, census.numbers);
}

bool answer(sv_domain domain)
{
    void (*each)(sv_domain) = option("all") ? take_census : answer_for;
    if (option("misere") && (option("all") || option("steps")))
        sv_refuse("misère play has no values, so --misere goes with neither --all nor --steps");
    if (!option("positions")) {
        each(option("all") ? domain : sv_root(domain));
        return true;
    }
    char *line = NULL;
    size_t room = 0;
    while (getline(&line, &room, stdin) > 0) {
        line[strcspn(line, "\r\n")] = 0;
        if (line[strspn(line, " \t")])
            each(sv_at(domain.game, line));
    }
    free(line);
    return true;
}
