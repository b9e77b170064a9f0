#include "figure/working.h"

#include <stdlib.h>

#include "base/errand.h"
#include "base/stream.h"
#include "figure/forms.h"
#include "selvage/value.h"

typedef void row_writer(bool begins, const char *position, const char *text, const char *reason);

/* A row that would only repeat the one above is left out. */
static void lay_out(sv_work work, const char *position, sv_notation notation, row_writer *write)
{
    const char *above = NULL;
    for (const sv_line_of_work *line = work.at; line < work.at + work.count; line++) {
        const char *subject = sv_line_subject(line, notation), *text = sv_line_text(line, notation);
        bool begins = line->reason == SV_GIVEN || line->reason == SV_ADDED;
        if (begins && (position || subject))
            write(true, position, subject ? subject : "", "");
        if (text && (begins || text != above))
            write(begins && !position && !subject, NULL, text, sv_line_reason(line, notation));
        above = text;
    }
}

static void print_row(bool begins, const char *position, const char *text, const char *reason)
{
    printf("%s = %s%s%s\n", begins ? "G" : " ", position ? position : text, *reason ? "    " : "",
           reason);
}

void sv_print_work(sv_work work, const char *subject)
{
    lay_out(work, subject, SV_ASCII, print_row);
}

static void emit_row(bool begins, const char *position, const char *text, const char *reason)
{
    sv_emit(position ? "{'type':'equation','code':true,'text':%s" : "{'type':'equation','right':%s",
            position ? position : text);
    sv_emit(",'left':%s,'note':%s}\n", begins ? "G" : "", reason);
}

void sv_emit_steps(sv_work work)
{
    bool any = false;
    sv_emit("[");
    for (const sv_line_of_work *line = work.at; line < work.at + work.count; line++)
        if (line->reason == SV_DOMINATED || line->reason == SV_REVERSED) {
            if (any)
                sv_emit(",");
            sv_emit("{'step':%s,'player':%s,'option':%s,'by':%s,'result':%s}",
                    line->reason == SV_DOMINATED ? "dominated" : "reversible",
                    line->who == SV_LEFT ? "left" : "right", sv_form_text(line->option, SV_ASCII),
                    sv_form_text(line->other, SV_ASCII), sv_line_text(line, SV_ASCII));
            any = true;
        }
    sv_emit("]");
}

/* Frees the work. The trees are those of its last game. */
static void show(sv_work work, const char *position, sv_form value, sv_working_options options)
{
    const sv_line_of_work *stated = NULL;
    sv_emit("{'type':'equations','printed':%ld}\n", sv_printed());
    lay_out(work, position, SV_LATEX, emit_row);
    for (const sv_line_of_work *line = work.at; line < work.at + work.count; line++)
        stated = line->reason == SV_GIVEN || line->reason == SV_ADDED ? line : stated;
    bool ends_there = stated && work.at[work.count - 1].option == value;
    if (!ends_there)
        emit_row(true, NULL, sv_form_text(value, SV_LATEX), "");
    if (options.trees)
        sv_draw_forms(ends_there && stated->sides[0].at ? stated->sides : NULL, value);
    free(work.at);
}

void sv_work_position(sv_position position, sv_working_options options)
{
    sv_await_errands();
    show(sv_work_at(position), sv_position_text(position), sv_value_at(position).form, options);
}

void sv_work_expression(const char *expression, sv_working_options options)
{
    sv_await_errands();
    sv_form value;
    sv_work work = sv_work_out(expression, &value);
    show(work, NULL, value, options);
}
