#include "record/claim.h"

#include "base/memory.h"
#include "base/stop.h"
#include "base/stream.h"

/* The linker defines these if the program has a claim. */
extern const sv_site *first_site[] __asm__("__start_sv_sites") __attribute__((weak));
extern const sv_site *end_of_sites[] __asm__("__stop_sv_sites") __attribute__((weak));

static bool all_held = true;

/* Not NULL once the site has been reached. */
static void **visit_of(sv_site_entry entry)
{
    const void *key[] = {&all_held, entry};
    return sv_note(sv_intern(key, sizeof key));
}

static void emit_site(const char *type, sv_site_entry entry, const char *id, const char *statement)
{
    const sv_site *site = *entry;
    sv_emit("{'type':%s,'site':%ld,'id':%s,'statement':%s,'evidence':%s,'file':%s,'line':%ld", type,
            (long)(entry - first_site), id, statement, site->evidence, site->file,
            (long)site->line);
}

void sv_record_sites(void)
{
    for (sv_site_entry entry = first_site; entry != end_of_sites; entry++)
        if ((*entry)->in_cell) {
            emit_site("site", entry, (*entry)->id, (*entry)->statement);
            sv_emit("}\n");
        }
}

sv_status sv_record_claim(sv_site_entry site, const char *id, const char *statement,
                          sv_status status, sv_finding finding)
{
    static const char *const statuses[] = {"unknown", "holds", "fails"};
    if (!id || !*id || !statement)
        sv_refuse("a claim needs an id and a statement");
    emit_site("claim", site, id, statement);
    sv_emit(",'status':%s,'range':%s,'detail':%s,'condition':%s,'witness':%s,'count':%ld}\n",
            statuses[status], finding.range, finding.detail, finding.condition, finding.witness,
            finding.count);
    sv_flush();
    all_held &= status == SV_HOLDS;
    *visit_of(site) = site;
    return status;
}

bool sv_claims_held(void)
{
    for (sv_site_entry entry = first_site; entry != end_of_sites; entry++)
        if ((*entry)->in_cell && !*visit_of(entry))
            return false;
    return all_held;
}

sv_status sv_claim_computed(sv_site_entry site, const char *id, bool truth, const char *condition,
                            const char *statement)
{
    return sv_record_claim(site, id, statement, truth ? SV_HOLDS : SV_FAILS,
                           (sv_finding){.condition = condition});
}
