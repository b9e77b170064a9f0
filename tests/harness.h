/* Running selvage as a user does. Each test starts in an empty folder of its own, with selvage on
 * the PATH and the source tree at $TREE. Every string that is returned lasts. */
#ifndef TESTS_HARNESS_H
#define TESTS_HARNESS_H

#include <stdbool.h>
#include <stdio.h>

#include <glib.h>
#include <jansson.h>

#include "suites.h"

void begin_harness(const char *selvage);
void end_harness(void);
void enter_new_folder(void);

void *kept(void *memory);
char *textf(const char *format, ...) G_GNUC_PRINTF(1, 2);

void put_file(const char *path, const char *text);
const char *file_text(const char *path);
bool exists(const char *path);

typedef struct {
    int status;
    const char *out, *err;
} outcome;

/* Runs a shell command. The second form also requires its exit status. */
outcome shell(const char *command);
outcome expect(int status, const char *command);

/* Lets mpirun start any number of ranks on this machine, as any user. */
void allow_ranks(void);

/* Writes doc.md and builds it, which must succeed. Returns the Markdown report. */
const char *built(const char *document);

/* Compiles reports/NAME.tex, which must give no error, missing glyph or overfull line. Returns the
 * text of the PDF, with each run of white space as one space. */
const char *typeset(const char *name);

/* Opens reports/NAME.html in Chromium, as wide as a phone. It must give no message, make no
 * request, set all its math and fit its window. Returns what tests/tool/reader.js found. */
json_t *browsed(const char *name);

json_t *parsed(const char *text);

/* The member at a path such as "claims.0.status", as compact JSON without quotes around a string.
 */
const char *member(const json_t *json, const char *path);

/* Runs a query with --json. Each pair, up to an empty one, is a path and the member there. */
void assert_answers(const char *query, int status, const char *const (*members)[2]);

/* A member of the claim with this id in reports/doc.claims.json. */
const char *claim_member(const char *id, const char *key);

#define assert_has(text, part) ck_assert_msg(strstr(text, part), "no '%s' in:\n%.3000s", part, text)
#define assert_lacks(text, part) ck_assert_msg(!strstr(text, part), "'%s' in:\n%.3000s", part, text)

/* For documents within C strings. */
#define CELL(code) "```{c}\n" code "\n```\n"
#define CHUNK(attributes, code) "``` {.c " attributes "}\n" code "\n```\n"
#define DEFINE(code) CHUNK("#definitions", code)

#endif
