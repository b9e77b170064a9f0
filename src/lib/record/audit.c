#include "record/audit.h"

#include "base/stop.h"
#include "base/stream.h"
#include "record/claim.h"

/* The linker defines these in an audit. */
extern void reset_counts(void) __asm__("__gcov_reset") __attribute__((weak));
extern void dump_counts(void) __asm__("__gcov_dump") __attribute__((weak));
extern sv_rule_site *first_rule[] __asm__("__start_sv_rules") __attribute__((weak));
extern sv_rule_site *end_of_rules[] __asm__("__stop_sv_rules") __attribute__((weak));

int sv_open_checks;
static bool is_checking;
static void (*deferred)(void);

static long budget(void)
{
    static long steps = -1;
    return steps = steps < 0 ? sv_setting("SELVAGE_AUDIT", 0) : steps;
}

bool sv_is_audited(void)
{
    return budget() && !is_checking;
}

/* Once counts have been dumped, they are not again until they are reset. So only checks are
 * counted. */
void sv_begin_coverage(void)
{
    if (budget() && dump_counts)
        dump_counts();
}

void sv_open_check(void)
{
    if (!sv_open_checks++ && budget() && reset_counts)
        reset_counts();
}

void sv_close_check(void)
{
    if (!--sv_open_checks && budget() && dump_counts)
        dump_counts();
}

sv_recheck sv_begin_check(void)
{
    is_checking = true;
    sv_open_check();
    return sv_new_recheck(budget());
}

void sv_end_check(const char *kind, const char *subject, const sv_recheck *found)
{
    is_checking = false;
    sv_close_check();
    sv_emit(
        "{'type':'check','kind':%s,'subject':%s,'status':%s,'reason':%s,'note':%s,'count':%ld}\n",
        kind, subject, sv_status_name(found->status), found->reason, found->note, found->count);
    sv_flush();
}

void sv_admit_unchecked(const char *kind)
{
    static const char *latest;
    if (sv_is_audited() && kind != latest)
        sv_emit("{'type':'unchecked','kind':%s}\n", latest = kind);
}

void sv_defer_checks(void (*make)(void))
{
    deferred = make;
}

void sv_make_deferred_checks(void)
{
    void (*make)(void) = deferred;
    deferred = NULL;
    if (make)
        make();
}

void sv_record_coverage(void)
{
    for (sv_rule_site **rule = first_rule; rule != end_of_rules; rule++)
        sv_emit("{'type':'rule','file':%s,'line':%ld,'fired':%d}\n", (*rule)->file,
                (long)(*rule)->line, (*rule)->has_fired);
}
