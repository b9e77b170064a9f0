#include "record/claim.h"

#include "base/memory.h"
#include "base/stop.h"
#include "base/stream.h"
#include "record/audit.h"

/* The linker defines these if the program has a claim. */
extern const sv_site *first_site[] __asm__("__start_sv_sites") __attribute__((weak));
extern const sv_site *end_of_sites[] __asm__("__stop_sv_sites") __attribute__((weak));

static bool all_held = true;
static long unreached;

/* Not NULL from when a site in a cell is listed until it is reached. */
static void **waiting(const sv_site *site)
{
    const uintptr_t key[] = {(uintptr_t)&unreached, (uintptr_t)site->number};
    return sv_note(sv_intern(key, sizeof key));
}

static void emit_site(const char *type, const sv_site *site, const char *id, const char *statement,
                      const char *evidence)
{
    sv_emit("{'type':%s,'site':%ld,'id':%s,'statement':%s,'evidence':%s,'file':%s,'line':%ld", type,
            site->in_cell ? site->number : -1L, id, statement, evidence ? evidence : site->evidence,
            site->file, (long)site->line);
}

void sv_record_sites(void)
{
    for (const sv_site **entry = first_site; entry != end_of_sites; entry++)
        if ((*entry)->in_cell && !*waiting(*entry)) {
            *waiting(*entry) = entry;
            unreached++;
            emit_site("site", *entry, (*entry)->id, (*entry)->statement, NULL);
            sv_emit("}\n");
        }
}

sv_status sv_record_claim(const sv_site *site, const char *id, const char *statement,
                          sv_status status, sv_finding finding)
{
    if (!id || !*id || !statement)
        sv_refuse("a claim needs an id and a statement");
    sv_make_deferred_checks();
    emit_site("claim", site, id, statement, finding.evidence);
    sv_emit(",'status':%s,'range':%s,'detail':%s,'condition':%s,'witness':%s,'count':%ld}\n",
            sv_status_name(status), finding.range, finding.detail, finding.condition,
            finding.witness, finding.count);
    sv_flush();
    all_held &= status == SV_HOLDS;
    if (site->in_cell && *waiting(site)) {
        *waiting(site) = NULL;
        unreached--;
    }
    return status;
}

const char *sv_status_name(sv_status status)
{
    return status == SV_HOLDS ? "holds" : status == SV_FAILS ? "fails" : "unknown";
}

bool sv_claims_held(void)
{
    return all_held && !unreached;
}

sv_status sv_claim_computed(const sv_site *site, const char *id, bool truth, const char *condition,
                            const char *statement)
{
    return sv_record_claim(site, id, statement, truth ? SV_HOLDS : SV_FAILS,
                           (sv_finding){.condition = condition});
}
