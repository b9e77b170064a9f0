#include "walk/cycle.h"

#include "base/memory.h"

const char *sv_loop_text(const sv_position *positions, size_t length, size_t most)
{
    sv_writer text;
    sv_writer_open(&text);
    for (size_t i = 0; i < length && i <= most; i++)
        fprintf(text.to, "%s -> ", i < most ? sv_position_text(positions[i]) : "...");
    fputs(sv_position_text(positions[0]), text.to);
    return sv_writer_close(&text);
}

const char *sv_cycle_text(sv_game game, const sv_store *store, const uint32_t *path, size_t length,
                          uint32_t repeated)
{
    while (*path != repeated) {
        path++;
        length--;
    }
    sv_position first[SV_BRIEF_CYCLE] = {0};
    for (size_t i = 0; i < length && i < SV_BRIEF_CYCLE; i++)
        first[i] = sv_stored_position(store, path[i], game);
    return sv_loop_text(first, length, SV_BRIEF_CYCLE);
}
