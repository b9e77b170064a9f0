/* Documents for timing the tool itself. */
#ifndef TESTS_BENCH_WRITEUPS_H
#define TESTS_BENCH_WRITEUPS_H

/* Writes page.md, a page with one cell and one graph, and chunks.md, with 20,000 chunks in 10 MB.
 */
void write_writeups(void);

#endif
