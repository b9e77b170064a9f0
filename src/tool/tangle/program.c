#include "tangle/program.h"

#include "tangle/guard.h"

enum { LONGEST_RUN = 64 };

static tangled *tangle_alone(document *d, chunk_table *chunks, GHashTable *game_names)
{
    tangled *t = KEEP_NEW(tangled);
    *t = (tangled){d, chunks, .linked = new_list()};
    code definitions = {g_string_new(""), true};
    expand_chunk(&definitions, t->chunks, "definitions");
    const char *text = finish(definitions.text);
    check_brackets(text, d);
    t->games = find_games(d, text);
    EACH (game, g, t->games) {
        const game *other = g_hash_table_lookup(game_names, g->name);
        if (other)
            refuse(g->place, "the game %s is already defined at %s:%d", g->name,
                   other->place.source->path, other->place.line);
        g_hash_table_insert(game_names, (char *)g->name, g);
    }
    return t;
}

tangled *tangle(document *d, chunk_table *chunks)
{
    GHashTable *game_names = new_table();
    GPtrArray *units = new_list();
    EACH (document, used, d->linked) {
        tangled *unit = tangle_alone(used, gather_chunks(&used, 1), game_names);
        EACH (tangled, earlier, units)
            if (g_ptr_array_find(used->linked, earlier->document, NULL))
                g_ptr_array_add(unit->linked, earlier);
        g_ptr_array_add(units, unit);
    }
    tangled *t = tangle_alone(d, chunks, game_names);
    t->linked = units;
    return t;
}

static void add_header(code *to, const tangled *t)
{
    EACH (game, g, t->games)
        declare_game(to, g);
    expand_chunk(to, t->chunks, "header");
}

static code begin_unit(const tangled *t, bool marks_lines)
{
    code unit = {g_string_new("#include <selvage.h>\n"), marks_lines};
    EACH (tangled, used, t->linked)
        add_header(&unit, used);
    add_header(&unit, t);
    EACH (game, g, t->games) {
        define_game(&unit, g);
        if (t->games->len == 1)
            add_line(&unit, g->place, "typedef %s_rules rules;", g->identifier);
    }
    expand_chunk(&unit, t->chunks, "definitions");
    return unit;
}

const char *unit_text(const tangled *t, bool marks_lines)
{
    return guarded(finish(begin_unit(t, marks_lines).text), t->document);
}

static void add_value(code *to, const tangled *t, const step *s, guint number)
{
    code alone = {g_string_new(""), true};
    add_line(&alone, s->place, "%s", s->code);
    check_brackets(finish(alone.text), t->document);
    /* GCC takes time in the square of a run of statements with no branch. */
    if (number % LONGEST_RUN == LONGEST_RUN - 1)
        add_line(to, s->place, "{ volatile int sv_gap = 0; if (sv_gap) sv_gap = 0; }");
    add_line(to, s->place, "sv_enter(%u); sv_put(sv_show((%s)));", number, s->code);
}

/* A cell opens a block that stays open, so that later cells see its variables and may hide them.
 * The declaration at its end makes an unfinished statement an error within the cell. */
static void add_cell(code *to, const tangled *t, const step *s, guint number)
{
    code alone = {g_string_new(""), true};
    expand_block(&alone, t->chunks, s->cell);
    check_brackets(finish(alone.text), t->document);
    place last = {s->place.source,
                  s->cell->code_line - 1 + lines_between(s->code, strchr(s->code, 0))};
    add_line(to, s->place, "sv_enter(%u); {", number);
    expand_block(to, t->chunks, s->cell);
    add_line(to, last, "enum { sv_end_of_cell_%u };", number);
}

GPtrArray *param_variables(const document *d)
{
    GPtrArray *variables = new_list();
    GString *names = new_string();
    EACH (param, p, d->front.params) {
        g_ptr_array_add(variables, format(PARAM_PREFIX "%s=%s",
                                          g_strdelimit(format("%s", p->name), "_", '-'), p->value));
        g_string_append_printf(names, "%s%s", names->len ? ", " : "", p->name);
    }
    g_ptr_array_add(variables, format("SELVAGE_PARAMS=%s", names->len ? names->str : "none"));
    return variables;
}

const char *program_text(const tangled *t, const scope *s, bool marks_lines, bool holds_params)
{
    code program = begin_unit(t, marks_lines);
    place top = top_of(t->document);
    GPtrArray *variables = holds_params ? param_variables(t->document) : new_list();
    gsize open = 1;
    guint number = 0;
    add_line(&program, top, "int main(void) { enum { SV_IN_CELL = 1 }; sv_begin();");
    EACH (char, variable, variables)
        add_line(&program, top, "sv_set_variable(%s);", c_string(variable));
    EACH (step, next, s->steps) {
        (next->cell ? add_cell : add_value)(&program, t, next, number++);
        open += next->cell != NULL;
    }
    EACH (step, next, s->closing_steps)
        add_value(&program, t, next, number++);
    add_line(&program, top, "sv_end(); %s", (char *)keep(g_strnfill(open, '}')));
    return guarded(finish(program.text), t->document);
}
