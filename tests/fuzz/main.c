/* The variable FUZZED names the target. */
#include <setjmp.h>
#include <signal.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>
#include <sys/resource.h>

#include <glib.h>
#include <gmp.h>

#include "fuzz/fuzz.h"

static gint64 start;
static jmp_buf refusal;
static enum { IDLE, MAY_REFUSE, MUST_ACCEPT } state;

void forbid_refusal(void)
{
    state = MUST_ACCEPT;
}

static void catch_refusal(void)
{
    if (state == MUST_ACCEPT)
        abort();
    if (state == MAY_REFUSE)
        longjmp(refusal, 1);
}

/* The linker gives these their names. NOLINTBEGIN(bugprone-reserved-identifier) */
_Noreturn void __real_exit(int status), __real__exit(int status);

void __wrap_exit(int status)
{
    catch_refusal();
    __real_exit(status);
}

void __wrap__exit(int status)
{
    catch_refusal();
    __real__exit(status);
}

/* A short text can name a vast game or number, and nothing is learnt by waiting for that. Such work
 * reports its progress or raises to a power. Anything else that is slow is a finding. */
void __wrap_sv_progress(const char *doing, uint64_t done, uint64_t total)
{
    if (g_get_monotonic_time() - start > G_USEC_PER_SEC)
        __real__exit(0);
}

void __real___gmpz_pow_ui(mpz_ptr power, mpz_srcptr base, unsigned long times);

void __wrap___gmpz_pow_ui(mpz_ptr power, mpz_srcptr base, unsigned long times)
{
    enum { MOST_BITS = 1 << 20 };
    if ((mpz_sizeinbase(base, 2) - 1) * times > MOST_BITS)
        __real__exit(0);
    __real___gmpz_pow_ui(power, base, times);
}
/* NOLINTEND(bugprone-reserved-identifier) */

/* Selvage frees little, so a process ends at half of libFuzzer's memory limit, and a new one goes
 * on. Only an input that takes the other half by itself is then a finding. */
static void end_if_half_full(void)
{
    enum { HALF_IN_KB = 1 << 20 };
    struct rusage usage;
    if (getrusage(RUSAGE_SELF, &usage) == 0 && usage.ru_maxrss > HALF_IN_KB)
        raise(SIGUSR1); /* Asks libFuzzer for an orderly end. */
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const struct {
        const char *name;
        void (*run)(const char *text);
    } targets[] = {{"attributes", fuzz_attributes}, {"math", fuzz_math},
                   {"markdown", fuzz_markdown},     {"bibliography", fuzz_bibliography},
                   {"stream", fuzz_stream},         {"values", fuzz_values},
                   {"ordinals", fuzz_ordinals},     {"positions", fuzz_positions}};
    static char *text;
    end_if_half_full();
    start = g_get_monotonic_time();
    g_free(text);
    text = g_utf8_make_valid(size ? (const char *)bytes : "", (gssize)size);
    for (size_t i = 0; i < G_N_ELEMENTS(targets); i++)
        if (g_strcmp0(g_getenv("FUZZED"), targets[i].name) == 0) {
            state = MAY_REFUSE;
            if (!setjmp(refusal))
                targets[i].run(text);
            state = IDLE;
            return 0;
        }
    abort();
}
