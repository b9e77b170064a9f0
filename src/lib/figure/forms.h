/* Values as figures. */
#ifndef SV_FIGURE_FORMS_H
#define SV_FIGURE_FORMS_H

#include "value/form.h"

/* The tree of a game with these options, if they are given, beside that of its canonical form. */
void sv_draw_forms(const sv_options *before, sv_form after);

#endif
