/* What an audit finds in one document. */
#ifndef TOOL_AUDIT_AUDIT_H
#define TOOL_AUDIT_AUDIT_H

#include "run/results.h"

/* A problem makes the audit fail, and a note does not. */
typedef struct {
    bool is_problem;
    const char *topic;
    place place;
    const char *text;
} finding;

typedef struct {
    const claim *claim;
    const char *recheck; /* "confirmed", "in part", "rerun", "rejected" or "unknown" */
} verdict;

/* All the checks of one kind. */
typedef struct {
    const char *kind;
    json_int_t made, confirmed, steps;
} tally;

typedef struct {
    const results *results;
    GPtrArray *verdicts, *tallies, *findings;
    GHashTable *said;
} audit;

audit *new_audit(const results *r);

/* Each says a thing once. */
void add_problem(audit *a, const char *topic, place where, const char *pattern, ...)
    G_GNUC_PRINTF(4, 5);
void add_note(audit *a, const char *topic, place where, const char *pattern, ...)
    G_GNUC_PRINTF(4, 5);
guint count_problems(const audit *a);

/* The parts of an audit. */
void weigh_checks(audit *a);
void find_unreached_rules(audit *a);
void read_prose(audit *a);

/* `old` and `now` are claims files. */
void compare_claims_files(audit *a, const char *name, const json_t *old, const json_t *now);

/* What was found: for a terminal, as one line of JSON, and as Markdown. */
const char *audit_text(const audit *a);
const char *audit_json(const audit *a);
const char *audit_markdown(const audit *a);

#endif
