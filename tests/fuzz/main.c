/* The variable FUZZED names the target. */
#include <setjmp.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

#include <glib.h>

#include "fuzz/fuzz.h"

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
/* NOLINTEND(bugprone-reserved-identifier) */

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
