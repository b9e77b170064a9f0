/* Documents for timing the tool itself, each also as a peer spells it. */
#ifndef TESTS_BENCH_WRITEUPS_H
#define TESTS_BENCH_WRITEUPS_H

/* page.md and knitted.Rmd have one cell and one graph. chunks.md and chunks.nw have 20,000 chunks
 * in 10 MB. */
void write_writeups(void);

#endif
