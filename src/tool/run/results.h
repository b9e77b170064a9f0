/* What programs found: the results stream, read into values, exhibits and claims. */
#ifndef TOOL_RUN_RESULTS_H
#define TOOL_RUN_RESULTS_H

#include "document/document.h"
#include "run/records.h"

typedef struct {
    const char *text, *math; /* math is NULL where it would be the text */
    bool is_code, is_formula, needs_math;
} value;

typedef enum {
    EXHIBIT_PRINTED,
    EXHIBIT_TABLE,
    EXHIBIT_GRAPH,
    EXHIBIT_PLOT,
    EXHIBIT_EQUATIONS
} exhibit_kind;

/* Something that appears below a cell. */
typedef struct {
    exhibit_kind kind;
    const char *text;   /* that was printed */
    json_t *head;       /* the record that began any other kind */
    GPtrArray *records; /* and those that belong to it */
    GPtrArray *states;  /* of a graph that can be played, or NULL */
} exhibit;

typedef struct {
    value value; /* with no text if it was not reached */
    GPtrArray *exhibits, *claims;
    const char *failure; /* if its program stopped here */
    bool is_undefined;   /* as a sanitizer objected */
} step_result;

typedef struct {
    const char *id, *statement, *status, *evidence;
    const char *range, *detail, *condition, *witness; /* any may be NULL */
    json_int_t count;
    place place;
    guint step;
    bool is_casualty; /* unknown only because its program stopped, which has been reported */
} claim;

/* A claim, or a record that is for an audit. */
typedef struct {
    const scope *scope;
    place place; /* of the step that was running */
    const json_t *record;
    const claim *claim;
} event;

typedef struct {
    const document *document;
    step_result *steps; /* by number */
    GPtrArray *claims;  /* in the order of the document */
    int status;
    GHashTable *claims_by_id;
    /* For an audit: */
    GPtrArray *events;             /* a scope at a time, in the order in which they happened */
    GPtrArray *listings, *objects; /* of its programs; the latter are paths */
    bool is_undefined;
} results;

results *new_results(const document *d);

/* Adds what a scope's program did, and complains if it did not run to its end. `run` is NULL for a
 * program that did not compile. `listings` are those that it was compiled from. */
void add_scope_results(results *all, const scope *s, const job *run, GPtrArray *listings);

/* Puts the claims in order, refuses an id that is used twice, and complains of each claim that does
 * not hold. */
void close_results(results *r);

/* Why a claim does not hold. */
const char *complaint_about(const claim *c);

value value_in(const json_t *record);

#endif
