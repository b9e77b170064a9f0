#include "walk/cycle.h"

#include <stdlib.h>

#include "base/memory.h"
#include "base/text.h"

enum { MOST_SHOWN = 12 };

const char *sv_cycle_text(sv_game game, const sv_store *store, const uint32_t *path, size_t length,
                          uint32_t repeated)
{
    while (*path != repeated) {
        path++;
        length--;
    }
    void *at = sv_allocate(1, store->size);
    const char *text = NULL;
    for (size_t i = 0; i <= length; i++) {
        sv_store_get(store, path[i % length], 1, at);
        if (i <= MOST_SHOWN || i == length)
            text = sv_joined(text, " -> ",
                             i == MOST_SHOWN && i < length ? "..." : sv_text_at(game, at));
    }
    free(at);
    return text;
}
