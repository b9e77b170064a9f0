#include "check/recheck.h"

#include <stdarg.h>

#include "base/memory.h"
#include "base/stop.h"

bool sv_reject(sv_recheck *r, const char *format, ...)
{
    if (!sv_stands(r))
        return false;
    sv_writer text;
    va_list arguments;
    sv_writer_open(&text);
    va_start(arguments, format);
    vfprintf(text.to, format, arguments);
    va_end(arguments);
    r->reason = sv_writer_close(&text);
    r->status = SV_FAILS;
    return false;
}

bool sv_leave_open(sv_recheck *r, const char *reason)
{
    if (sv_stands(r)) {
        r->reason = reason;
        r->status = SV_UNKNOWN;
    }
    return false;
}

bool sv_spend(sv_recheck *r)
{
    if (r->count == r->budget)
        return sv_leave_open(r, "it takes more steps than the budget; --budget raises that");
    if (++r->count % 4096 == 0)
        sv_progress("checking", (uint64_t)r->count, 0);
    return sv_stands(r);
}
