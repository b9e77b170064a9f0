#include "figure/forms.h"

#include <string.h>

#include "base/stream.h"
#include "selvage/figure.h"
#include "selvage/show.h"
#include "selvage/value.h"
#include "value/heat.h"
#include "value/notation.h"

enum { MOST_NODES = 14, LONGEST_LABEL = 32 };

/* Its nodes are numbered from `base`. The first is the root, and has no form. */
typedef struct {
    long base;
    sv_form forms[MOST_NODES];
    size_t count;
} tree;

static size_t place_of(const tree *t, sv_form g)
{
    size_t i = 1;
    while (i < t->count && t->forms[i] != g)
        i++;
    return i;
}

/* A node shows all of its options or none. Returns whether there was room for them. */
static bool emit_options(tree *t, size_t node, const sv_options *sides)
{
    tree grown = *t;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++)
        for (size_t i = 0; i < sides[who].count; i++)
            if (place_of(&grown, sides[who].at[i]) == grown.count) {
                if (grown.count == MOST_NODES)
                    return false;
                grown.forms[grown.count++] = sides[who].at[i];
            }
    *t = grown;
    for (sv_player who = SV_LEFT; who <= SV_RIGHT; who++)
        for (size_t i = 0; i < sides[who].count; i++)
            sv_emit("{'type':'edge','from':%ld,'to':%ld,'style':%s}\n", t->base + (long)node,
                    t->base + (long)place_of(t, sides[who].at[i]),
                    who == SV_LEFT ? "first" : "second");
    return true;
}

/* A node's edges say what it is, so a long name is not worth the width. */
static const char *short_label(const char *label, const char *otherwise)
{
    return strlen(label) <= LONGEST_LABEL ? label : otherwise;
}

/* Below the root, a number needs no explaining. Returns whether any node was cut off. */
static bool emit_tree(long base, const char *label, const char *note, const sv_options *root)
{
    tree t = {base, .count = 1};
    bool any_cut = false;
    for (size_t i = 0; i < t.count; i++) {
        sv_form g = t.forms[i];
        bool is_leaf = i && sv_forms[g].is_number;
        bool is_cut = !is_leaf && !emit_options(&t, i,
                                                i ? (sv_options[]){sv_options_of(g, SV_LEFT),
                                                                   sv_options_of(g, SV_RIGHT)}
                                                  : root);
        sv_emit("{'type':'node','id':%ld,'label':%s,'note':%s,'style':%s}\n", base + (long)i,
                i ? short_label(sv_form_text(g, SV_BOOK), "…") : short_label(label, "G"),
                i ? NULL : note,
                is_cut    ? "open"
                : is_leaf ? "final"
                          : "plain");
        any_cut |= is_cut;
    }
    return any_cut;
}

void sv_draw_forms(const sv_options *before, sv_form after)
{
    sv_emit("{'type':'graph','printed':%ld,'about':'A game value as a tree of its Left and Right "
            "options.'}\n",
            sv_printed());
    bool any_cut = before && emit_tree(0, sv_braces_text(before, SV_BOOK), "before", before);
    any_cut |=
        emit_tree(MOST_NODES, sv_form_text(after, SV_BOOK), before ? "after" : NULL,
                  (sv_options[]){sv_options_of(after, SV_LEFT), sv_options_of(after, SV_RIGHT)});
    sv_emit("{'type':'key','style':'first','label':'Left'}\n{'type':'key','style':'second','label':"
            "'Right'}\n");
    if (any_cut)
        sv_emit("{'type':'key','style':'open','label':'cut off'}\n");
}

/* As in the books, values grow to the left, so that each player's wall is on their own side. */
void sv_draw_thermograph(sv_value g)
{
    sv_heat heat = sv_heat_of(g.form);
    bool is_hot = sv_less(0, heat.temperature);
    sv_plot(.x = "value", .y = "temperature", .reverse_x = true);
    for (sv_player who = SV_LEFT; who <= SV_RIGHT && is_hot; who++) {
        const char *name = who == SV_LEFT ? "Left's wall" : "Right's wall";
        for (size_t i = 0; i < heat.walls[who].count; i++)
            sv_line(name, heat.walls[who].at[i].x, heat.walls[who].at[i].t);
        sv_line(name, heat.mean, heat.temperature);
    }
    sv_line("mast", heat.mean, is_hot ? heat.temperature : sv_num(0));
    sv_line("mast", heat.mean, is_hot ? sv_mul(heat.temperature, sv_ratio(4, 3)) : SV_ONE);
}
