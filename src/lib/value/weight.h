/* Birthdays and atomic weights. */
#ifndef SV_VALUE_WEIGHT_H
#define SV_VALUE_WEIGHT_H

#include "value/form.h"

sv_number sv_form_birthday(sv_form g);

/* SV_NO_FORM if g has none. */
sv_form sv_form_weight(sv_form g);

#endif
