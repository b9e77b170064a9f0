#include "number/param.h"

#include <string.h>

#include "base/stop.h"
#include "base/text.h"
#include "number/kind.h"
#include "number/view.h"
#include "selvage/show.h"

const sv_param *sv_param_find(const sv_param *params, const char *name, const char *owner)
{
    const char *known = NULL;
    for (const sv_param *param = params; param->name; param++) {
        if (strcmp(sv_hyphenated(param->name), sv_hyphenated(name)) == 0)
            return param;
        known = sv_joined(known, ", ", param->name);
    }
    sv_refuse("%s has no parameter '%s'; it has %s", owner, name, known ? known : "none");
}

static const char *choice_of(const sv_param *param, sv_number value)
{
    for (long i = 0; param->choices && param->choices[i]; i++)
        if (sv_equal(value, SV_CHOICE(i)))
            return param->choices[i];
    return NULL;
}

const char *sv_param_show(const sv_param *param, sv_number value)
{
    const char *choice = choice_of(param, value);
    return choice ? choice : sv_fraction(value);
}

static _Noreturn void refuse(const sv_param *param, const char *text, const char *owner,
                             const char *problem)
{
    const char *choices = NULL;
    for (long i = 0; param->choices && param->choices[i]; i++)
        choices = sv_joined(choices, ", ", param->choices[i]);
    if (param->type == SV_CHOICES)
        problem = sv_text("it must be one of %s", choices);
    else if (choices)
        problem = sv_text("%s; it may also be %s", problem, choices);
    sv_refuse("%s cannot have %s=%s: %s", owner, param->name, text, problem);
}

void sv_param_check(const sv_param *param, sv_number value, const char *owner)
{
    const char *problem = NULL;
    if (choice_of(param, value) || sv_is_symbolic(value))
        return;
    if (param->type == SV_CHOICES || (param->type == SV_INTEGER && !sv_is_integer(value)))
        problem = "it must be an integer";
    else if (param->least && sv_less(value, sv_exact(param->least)))
        problem = sv_text("it must be at least %s", param->least);
    else if (param->greatest && sv_less(sv_exact(param->greatest), value))
        problem = sv_text("it must be at most %s", param->greatest);
    else if (param->type == SV_INTEGER &&
             (sv_less(value, LONG_MIN / 2) || sv_less(LONG_MAX, value)))
        problem = "it is too large";
    if (problem)
        refuse(param, sv_fraction(value), owner, problem);
}

sv_number sv_param_read(const sv_param *param, const char *text, const char *owner)
{
    for (long i = 0; param->choices && param->choices[i]; i++)
        if (strcmp(param->choices[i], text) == 0)
            return sv_num(SV_CHOICE(i));
    sv_number value;
    const char *problem = sv_read_number(&value, text);
    if (problem || choice_of(param, value))
        refuse(param, text, owner, problem ? problem : "it is too large");
    sv_param_check(param, value, owner);
    return value;
}
