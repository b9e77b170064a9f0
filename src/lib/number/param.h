/* Reading parameters, and checking them against their declarations. `owner` names the game or the
 * document in a message. */
#ifndef SV_NUMBER_PARAM_H
#define SV_NUMBER_PARAM_H

#include "selvage/param.h"

/* The declaration of `name`; refuses a name that is not there. */
const sv_param *sv_param_find(const sv_param *params, const char *name, const char *owner);

/* The value that a text gives a parameter which is not text, checked. A choice is SV_CHOICE(i). */
sv_number sv_param_read(const sv_param *param, const char *text, const char *owner);

/* Refuses a value that the declaration does not allow. */
void sv_param_check(const sv_param *param, sv_number value, const char *owner);

/* The value as it would be typed. */
const char *sv_param_show(const sv_param *param, sv_number value);

#endif
