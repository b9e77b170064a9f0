/* The beginning and end of a scope's program, and the document's parameters. */
#include "selvage/program.h"

#include <stdlib.h>

#include "base/stop.h"
#include "base/stream.h"
#include "number/param.h"
#include "number/view.h"
#include "record/claim.h"
#include "record/show.h"

static const char owner[] = "the document";
static const sv_param *declared = &(sv_param){0};

void sv_begin(const sv_param *params)
{
    declared = params;
    for (const sv_param *param = params; param->name; param++)
        if (param->type != SV_TEXT)
            sv_param_read(param, param->value, owner);
    sv_record_sites();
}

void sv_enter(long number)
{
    sv_table_end();
    sv_emit("{'type':'enter','number':%ld,'printed':%ld}\n", number, sv_printed());
    sv_flush();
}

void sv_put(sv_shown value)
{
    sv_record_shown("value", value);
}

void sv_end(void)
{
    sv_table_end();
    sv_emit("{'type':'end','printed':%ld}\n", sv_printed());
    sv_flush();
    exit(sv_claims_held() ? 0 : 1);
}

const char *sv_param_text(const char *name)
{
    return sv_param_find(declared, name, owner)->value;
}

static sv_number read_as(const char *name, sv_param_type type)
{
    sv_param param = *sv_param_find(declared, name, owner);
    param.type = type;
    param.choices = NULL;
    return sv_param_read(&param, param.value, owner);
}

sv_number sv_param_number(const char *name)
{
    return read_as(name, SV_FRACTION);
}

long sv_param_long(const char *name)
{
    return sv_get_long(read_as(name, SV_INTEGER));
}
