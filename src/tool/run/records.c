#include "run/records.h"

const char *text_in(const json_t *record, const char *key)
{
    return json_string_value(json_object_get(record, key));
}

json_int_t integer_in(const json_t *record, const char *key)
{
    return json_integer_value(json_object_get(record, key));
}

bool has_type(const json_t *record, const char *type)
{
    return same(text_in(record, "type"), type);
}

/* Returns whether the record was one that belongs within the last. */
static bool fold_in(json_t *last, json_t *record)
{
    bool is_board = has_type(record, "board");
    if (!is_board && !has_type(record, "square"))
        return false;
    json_t *boards = json_object_get(last, "boards"),
           *owner = is_board ? last : json_array_get(boards, json_array_size(boards) - 1);
    const char *key = is_board ? "boards" : "squares";
    if (!json_object_get(owner, key))
        json_object_set_new(owner, key, json_array());
    json_object_del(record, "type");
    json_array_append(json_object_get(owner, key), record);
    return true;
}

const char *answer_in(const char *line)
{
    static const char start[] = "{\"type\":\"answer\",";
    return strncmp(line, start, strlen(start)) == 0 ? line + strlen(start) : NULL;
}

/* A program that stops may leave half a record, which is skipped. If a line is damaged in any other
 * way it could have been a failed claim, so the stream is not believed. */
GPtrArray *records_of(const job *run)
{
    GPtrArray *records = new_list();
    bool is_damaged = false;
    const char *text = keep(g_utf8_make_valid(run->results.bytes, (gssize)run->results.size));
    for (const char *line = text, *end; (end = strchr(line, '\n')); line = end + 1) {
        if (answer_in(line))
            continue;
        json_t *record = keep(json_loadb(line, (size_t)(end - line), 0, NULL));
        is_damaged |= !text_in(record, "type");
        if (has_type(record, "error") ||
            (!is_damaged && !(records->len && fold_in(records->pdata[records->len - 1], record))))
            g_ptr_array_add(records, record);
    }
    return records;
}

const char *failure_of(const job *run, GPtrArray *records, const char *subject, int *status)
{
    const json_t *last = records->len ? records->pdata[records->len - 1] : NULL;
    bool exited = run->ending == JOB_EXITED;
    if (exited && has_type(last, "end") && run->code <= STATUS_FAILS)
        return NULL;
    bool explained = exited && has_type(last, "error") && text_in(last, "message");
    *status = explained && integer_in(last, "status") == STATUS_BAD_INPUT ? STATUS_BAD_INPUT
                                                                          : STATUS_CRASHED;
    return explained ? text_in(last, "message") : format("%s %s", subject, ending_text(run));
}
