#include "record/relation.h"

#include <string.h>

#include "base/stop.h"

enum { BELOW = 1, EQUAL = 2, ABOVE = 4 };

static int allowed_by(const char *relation)
{
    static const char *const signs[] = {[BELOW] = "<",          [EQUAL] = "==",
                                        [BELOW | EQUAL] = "<=", [ABOVE] = ">",
                                        [BELOW | ABOVE] = "!=", [ABOVE | EQUAL] = ">="};
    for (int orders = 1; orders < (int)(sizeof signs / sizeof *signs); orders++)
        if (strcmp(signs[orders], relation) == 0)
            return orders;
    sv_refuse("a claim compares by ==, !=, <, <=, > or >=, not %s", relation);
}

sv_status sv_relation_status(sv_number a, const char *relation, sv_number b)
{
    int least = sv_cmp(sv_lower(a), sv_upper(b)), greatest = sv_cmp(sv_upper(a), sv_lower(b));
    int possible = (least < 0 ? BELOW : 0) | (least <= 0 && greatest >= 0 ? EQUAL : 0) |
                   (greatest > 0 ? ABOVE : 0);
    int allowed = allowed_by(relation);
    return !(possible & ~allowed) ? SV_HOLDS : possible & allowed ? SV_UNKNOWN : SV_FAILS;
}
