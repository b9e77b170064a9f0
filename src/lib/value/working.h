/* The working: a game simplified a step at a time, as in a textbook. */
#ifndef SV_VALUE_WORKING_H
#define SV_VALUE_WORKING_H

#include "selvage/game.h"
#include "value/notation.h"

typedef enum {
    SV_GIVEN,     /* the game as it was stated */
    SV_ADDED,     /* the options of the sum of `option` and `other`, by the definition */
    SV_DOMINATED, /* `option` is deleted, as `other` is at least as good for `who` */
    SV_REVERSED,  /* `option` is bypassed, as the reply `other` is as good for the opponent as the
                     game */
    SV_NAMED      /* nothing is left to do, and `option` is the value */
} sv_reason;

/* A game begins with SV_GIVEN or SV_ADDED, and ends with SV_NAMED. */
typedef struct {
    sv_reason reason;
    sv_player who;
    sv_form option, other;
    sv_options sides[2]; /* after the step */
} sv_line_of_work;

typedef struct {
    sv_line_of_work *at; /* the caller frees this */
    size_t count, room;
} sv_work;

sv_work sv_work_at(sv_position position);

/* Each game in braces that simplifies, and each sum, inner ones first. */
sv_work sv_work_out(const char *expression, sv_form *value);

/* What a line's game is equal to, or NULL for a sum that needs no options; and why, which may be
 * "". G stands for the game. */
const char *sv_line_text(const sv_line_of_work *line, sv_notation notation);
const char *sv_line_reason(const sv_line_of_work *line, sv_notation notation);

/* How a game that begins at this line was stated, if not by its options; or NULL. */
const char *sv_line_subject(const sv_line_of_work *line, sv_notation notation);

#endif
