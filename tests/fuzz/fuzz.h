/* Targets for libFuzzer. Each is given valid UTF-8. It may refuse that, but must not crash. */
#ifndef TESTS_FUZZ_FUZZ_H
#define TESTS_FUZZ_FUZZ_H

void fuzz_attributes(const char *text);
void fuzz_math(const char *text);
void fuzz_markdown(const char *text);
void fuzz_bibliography(const char *text);
void fuzz_stream(const char *text);
void fuzz_values(const char *text);
void fuzz_ordinals(const char *text);
void fuzz_positions(const char *text);

/* From now until the next input, a refusal is a failure too. */
void forbid_refusal(void);

#endif
