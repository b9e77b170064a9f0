#include "run/launcher.h"

#include <stdio.h>
#include <unistd.h>

#include "base/files.h"
#include "cache/inputs.h"
#include "run/ranks.h"
#include "run/scratch.h"

/* The ending is written last, so it shows that the rest are whole. */
static const char *const files[] = {"out", "err", "results", "calls", "ending", "program", NULL};
enum { ENDING = 4, PROGRAM };

static char **launcher;
static const char *shared_folder;

void name_launcher(const char *command, const char *shared)
{
    if (!g_shell_parse_argv(command, NULL, &launcher, NULL))
        refuse(NOWHERE, "--launcher takes a command, as in --launcher 'mpirun -n 4'");
    keep(launcher);
    mpi_plug_in();
    shared_folder = keep(g_canonicalize_filename(shared, NULL));
}

bool has_launcher(void)
{
    return launcher;
}

static const char *file_in(const char *folder, int which)
{
    return format("%s/%s", folder, files[which]);
}

static captured *part_of(job *j, int which)
{
    return (captured *[]){&j->out, &j->err, &j->results, &j->calls}[which];
}

static void clear_folder(const char *folder)
{
    for (int i = 0; files[i]; i++)
        unlink(file_in(folder, i));
    rmdir(folder);
}

static job *launcher_job(const job *j, const char *folder)
{
    job *outer = new_job(j->title, launcher[0], NULL);
    for (char **word = launcher + 1; *word; word++)
        add_words(outer, *word, NULL);
    add_words(outer, installed("bin/selvage"), "launched", folder,
              keep(g_canonicalize_filename(j->folder, NULL)), format("--timeout=%g", j->seconds),
              format("--limit=value-depth=%zu", most(LIMIT_VALUE_DEPTH)),
              format("--limit=expansion=%zu", most(LIMIT_EXPANSION) >> 20),
              format("--limit=output=%zu", most(LIMIT_OUTPUT) >> 20),
              format("--limit=results=%zu", most(LIMIT_RESULTS) >> 20), NULL);
    if (!same(variable_for(j, "SELVAGE_JOBS"), "0"))
        add_words(outer, "-j", variable_for(j, "SELVAGE_JOBS"), NULL);
    if (!same(variable_for(j, "SELVAGE_MEMORY"), "0"))
        add_words(outer, "--memory", variable_for(j, "SELVAGE_MEMORY"), NULL);
    EACH (char, variable, j->variables)
        add_words(outer, "-P", variable, NULL);
    return outer;
}

static bool ended_well(const job *j)
{
    return j->ending == JOB_EXITED && j->code <= STATUS_FAILS;
}

void launch(job *j, const char *name, place where)
{
    const char *folder = format("%s/launch-%s", shared_folder, name);
    clear_folder(folder);
    if (g_mkdir_with_parents(folder, 0777) != 0)
        give_up(NOWHERE, "cannot make the folder %s for the ranks", folder);
    write_scratch(file_in(folder, PROGRAM), read_scratch(j->command->pdata[0]), 0700);
    GPtrArray *one = new_list();
    job *outer = launcher_job(j, folder);
    g_ptr_array_add(one, outer);
    run_observed(one);
    bool has_ended = g_file_test(file_in(folder, ENDING), G_FILE_TEST_EXISTS);
    if (has_ended) {
        char *end;
        j->ending =
            (job_ending)g_ascii_strtoll(read_scratch(file_in(folder, ENDING)).bytes, &end, 10);
        j->code = (int)g_ascii_strtoll(end, NULL, 10);
        for (int i = 0; i < ENDING; i++)
            *part_of(j, i) = read_scratch(file_in(folder, i));
    }
    clear_folder(folder);
    if (!has_ended || (ended_well(j) && !succeeded(outer))) {
        fputs(outer->err.bytes, stderr);
        give_up(where, "this has no result, as a rank was lost or never started: %s %s",
                launcher[0], ending_text(outer));
    }
}

int run_as_rank(const char *folder, job *j)
{
    j->command->pdata[0] = (char *)file_in(folder, PROGRAM);
    if (is_launched())
        share_among_ranks(j, folder);
    run_job(j);
    if (is_follower()) {
        fputs(j->err.bytes, stderr);
        if (!ended_well(j))
            complain(NOWHERE, "its program %s", ending_text(j));
    } else {
        for (int i = 0; i < ENDING; i++)
            write_scratch(file_in(folder, i), *part_of(j, i), 0600);
        write_scratch(file_in(folder, ENDING), text_part(format("%d %d", j->ending, j->code)),
                      0600);
    }
    return ended_well(j) ? STATUS_HOLDS : STATUS_CRASHED;
}
