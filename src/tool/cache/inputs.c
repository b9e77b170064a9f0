#include "cache/inputs.h"

#include <errno.h>
#include <fcntl.h>
#include <time.h>
#include <unistd.h>

#include "base/files.h"
#include "base/identity.h"
#include "tangle/program.h"

/* A list has, for each input, a letter for its kind, its name, a NUL, its state and a NUL. */
enum { BY_CONTENT = 'c', BY_IDENTITY = 'i', VARIABLE = 'v' };

static GHashTable *states; /* of files, each looked at once until more jobs have run */
static struct timespec began;

static bool is_after(struct timespec a, struct timespec b)
{
    return a.tv_sec != b.tv_sec ? a.tv_sec > b.tv_sec : a.tv_nsec > b.tv_nsec;
}

/* Files are stamped by a coarse clock, so this waits for it to pass the fine one. */
void run_observed(GPtrArray *jobs)
{
    if (!jobs->len)
        return;
    struct timespec coarse;
    clock_gettime(CLOCK_REALTIME, &began);
    for (int wait = 0; wait < 100 && clock_gettime(CLOCK_REALTIME_COARSE, &coarse) == 0 &&
                       !is_after(coarse, began);
         wait++)
        g_usleep(250);
    run_jobs(jobs);
    states = NULL;
}

bool is_toolchain(const char *path)
{
    const char *const folders[] = {"/usr/include/",       "/usr/lib",       "/usr/bin/", "/lib",
                                   installed("include/"), installed("lib/")};
    for (size_t i = 0; i < G_N_ELEMENTS(folders); i++)
        if (g_str_has_prefix(path, folders[i]))
            return true;
    return false;
}

const char *installation_state(void)
{
    return format("%s %s", identity_of("/proc/self/exe"), identity_of("/etc/ld.so.cache"));
}

static const char *content_of(const char *path)
{
    struct stat file;
    if (stat(path, &file) == 0 && !S_ISREG(file.st_mode))
        return "not a file";
    int from = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (from < 0)
        return errno == ENOENT ? "absent" : format("error %d", errno);
    g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_SHA256);
    guchar bytes[1 << 16];
    ssize_t size;
    while ((size = read(from, bytes, sizeof bytes)) > 0)
        g_checksum_update(sum, bytes, size);
    close(from);
    return size ? "unreadable" : format("%s", g_checksum_get_string(sum));
}

/* A variable may be a secret, so only its digest is stored. */
static const char *state_of(const char *input, const job *j)
{
    if (*input == VARIABLE) {
        const char *value = variable_for(j, input + 1);
        return value ? key_for(value, NULL) : "absent";
    }
    if (!states)
        states = new_table();
    const char *state = g_hash_table_lookup(states, input);
    if (!state) {
        if (*input == BY_CONTENT)
            note_dependency(input + 1, false);
        state = (*input == BY_CONTENT ? content_of : identity_of)(input + 1);
        g_hash_table_insert(states, (char *)input, (char *)state);
    }
    return state;
}

static void append(GString *list, const char *input, const char *state)
{
    g_string_append_len(list, input, (gssize)strlen(input) + 1);
    g_string_append_len(list, state, (gssize)strlen(state) + 1);
}

inputs *new_inputs(const job *j)
{
    inputs *in = KEEP_NEW(inputs);
    *in = (inputs){new_table(), new_string(), j};
    return in;
}

/* Some file systems keep only even seconds. */
static bool is_new(const struct stat *file)
{
    struct timespec changed = file->st_ctim;
    changed.tv_sec += changed.tv_nsec ? 0 : 2;
    return !S_ISDIR(file->st_mode) && is_after(changed, began);
}

/* Its state is taken before its time is, so that no change can fall between the two unseen. */
void add_file(inputs *in, const char *path)
{
    char *input = format("%c%s", is_toolchain(path) ? BY_IDENTITY : BY_CONTENT, path);
    struct stat file;
    if (!g_hash_table_add(in->seen, input))
        return;
    append(in->list, input, state_of(input, NULL));
    if (lstat(path, &file) == 0 && (is_new(&file) || (stat(path, &file) == 0 && is_new(&file)))) {
        in->unsteady = format("%s changed meanwhile", path);
        note_dependency(path, true);
    }
}

void add_variable(inputs *in, const char *name)
{
    char *input = format("%c%s", VARIABLE, name);
    if (g_hash_table_add(in->seen, input))
        append(in->list, input, state_of(input, in->job));
}

static const char *id_of(const char *key, const GString *list)
{
    return key_for(
        key, keep(g_compute_checksum_for_data(G_CHECKSUM_SHA256, (guchar *)list->str, list->len)),
        NULL);
}

static const char *change_text(const char *input, const char *old, const char *now)
{
    const char *name = input + 1;
    if (*input == VARIABLE)
        name = g_str_has_prefix(name, PARAM_PREFIX)
                   ? format("the parameter %s", name + strlen(PARAM_PREFIX))
                   : format("the variable %s", name);
    return format("%s %s", name,
                  same(old, "absent")   ? "has appeared"
                  : same(now, "absent") ? "has gone"
                                        : "has changed");
}

const char *recall(const char *key, const job *j, const char **why)
{
    captured old;
    *why = NULL;
    if (!fetch(key, &old, 1))
        return NULL;
    g_autoptr(GString) list = g_string_sized_new(old.size);
    for (const char *input = old.bytes; input < old.bytes + old.size;) {
        const char *was = strchr(input, 0) + 1, *state = state_of(input, j);
        if (!*why && !same(was, state))
            *why = change_text(input, was, state);
        append(list, input, state);
        input = strchr(was, 0) + 1;
    }
    return id_of(key, list);
}

const char *remember(const char *key, const inputs *in)
{
    if (!key || in->unsteady)
        return NULL;
    store(key, &(captured){in->list->str, in->list->len}, 1);
    return id_of(key, in->list);
}
