#include "run/query.h"

#include <stdlib.h>

#include "base/files.h"
#include "cache/store.h"
#include "run/linker.h"

const char *query_program(const tangled *t, const game *g, const char *query)
{
    GPtrArray *units = new_list(), *objects = new_list(), *programs = new_list();
    open_cache(format("%s/selvage", g_get_user_cache_dir()));
    g_ptr_array_add(units, new_unit(t, NULL,
                                    format("%sconst sv_rulebook *const sv_query_book = &%s_book;\n",
                                           unit_text(t, true), g->identifier)));
    EACH (tangled, used, t->linked)
        g_ptr_array_add(units, new_unit(used, NULL, unit_text(used, true)));
    compile_units(units);
    EACH (unit, u, units)
        if (!u->is_compiled)
            exit(STATUS_BAD_INPUT);
    g_ptr_array_add(objects, (char *)installed("lib/selvage/query.o"));
    g_ptr_array_add(objects, (char *)installed(format("lib/selvage/%s.o", query)));
    executable *e = plan_executable(units, objects);
    g_ptr_array_add(programs, e);
    make_executables(programs);
    if (!e->path)
        exit(STATUS_BAD_INPUT);
    return e->path;
}
