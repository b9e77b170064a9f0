/* selvage simplify. It needs no game, so it is a whole program. Its arguments are the expression,
 * "json" or "text", and then "steps" if the working is wanted. */
#include "base/stream.h"
#include "figure/working.h"
#include "selvage.h"

static void emit_answer(sv_value g, const sv_work *work)
{
    sv_emit("{'type':'answer','value':%s,'outcome':%s,'birthday':%s,", sv_value_text(g),
            sv_outcome_class(g), sv_fraction(sv_birthday(g)));
    sv_emit("'stops':{'left':%s,'right':%s},", sv_fraction(sv_stop(g, SV_LEFT)),
            sv_fraction(sv_stop(g, SV_RIGHT)));
    sv_emit("'mean':%s,'temperature':%s", sv_fraction(sv_mean(g)), sv_fraction(sv_temperature(g)));
    if (work) {
        sv_emit(",'steps':");
        sv_emit_steps(*work);
    }
    sv_emit("}\n");
}

int main(int count, char **words)
{
    if (count < 3)
        return 2;
    bool has_steps = count > 3;
    sv_value g = sv_value_of(words[1]);
    sv_work work = has_steps ? sv_work_out(words[1], &g.form) : (sv_work){0};
    if (strcmp(words[2], "json") == 0) {
        emit_answer(g, has_steps ? &work : NULL);
    } else {
        sv_print_work(work, NULL);
        puts(sv_value_text(g));
    }
    sv_emit("{'type':'end','printed':%ld}\n", sv_printed());
    sv_flush();
    free(work.at);
    return 0;
}
