/* The beginning and end of a scope's program, and the document's parameters. */
#include "selvage/program.h"

#include <stdlib.h>

#include "base/stop.h"
#include "base/stream.h"
#include "base/text.h"
#include "number/param.h"
#include "number/view.h"
#include "record/audit.h"
#include "record/claim.h"
#include "record/show.h"
#include "walk/cluster.h"

void sv_begin(void)
{
    sv_begin_coverage();
    sv_record_sites();
}

void sv_set_variable(const char *setting)
{
    putenv((char *)setting);
}

void sv_enter(long number)
{
    sv_make_deferred_checks();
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
    sv_make_deferred_checks();
    sv_leave_cluster();
    sv_record_coverage();
    sv_table_end();
    sv_emit("{'type':'end','printed':%ld}\n", sv_printed());
    sv_flush();
    exit(sv_claims_held() ? 0 : 1);
}

const char *sv_param_text(const char *name)
{
    const char *value = getenv(sv_text("SELVAGE_PARAM_%s", sv_hyphenated(name)));
    if (!value)
        sv_refuse("the document has no parameter '%s'; it has %s", name, getenv("SELVAGE_PARAMS"));
    return value;
}

static sv_number read_as(const char *name, sv_param_type type)
{
    return sv_param_read(&(sv_param){name, type}, sv_param_text(name), "the document");
}

sv_number sv_param_number(const char *name)
{
    return read_as(name, SV_FRACTION);
}

long sv_param_long(const char *name)
{
    return sv_get_long(read_as(name, SV_INTEGER));
}
