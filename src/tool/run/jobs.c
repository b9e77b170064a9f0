#include "run/jobs.h"

#include <errno.h>
#include <fcntl.h>

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

/* A child's descriptors, each a file in memory. */
enum { INPUT, OUT, ERR, RESULTS, PROGRESS, CALLS, DESCRIPTORS };
enum { POLL_NANOSECONDS = 20000000, PROGRESS_BYTES = 128, CANNOT_START = 127 };

typedef struct {
    job *job;
    pid_t pid;
    int files[DESCRIPTORS];
    gint64 began;
} child;

static int most_children, most_megabytes;

void set_job_limits(int processors, int megabytes)
{
    most_children = processors;
    most_megabytes = megabytes;
}

static void add_all(job *j, va_list words)
{
    for (char *word; (word = va_arg(words, char *));)
        g_ptr_array_add(j->command, word);
}

job *new_job(const char *title, const char *program, ...)
{
    job *j = KEEP_NEW(job);
    *j = (job){title, new_list()};
    g_ptr_array_add(j->command, (char *)program);
    va_list words;
    va_start(words, program);
    add_all(j, words);
    va_end(words);
    return j;
}

void add_words(job *j, ...)
{
    va_list words;
    va_start(words, j);
    add_all(j, words);
    va_end(words);
}

static sigset_t awaited, originally_blocked;

static void release_signals(void)
{
    sigprocmask(SIG_SETMASK, &originally_blocked, NULL);
}

void hold_signals(void)
{
    static const int endings[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE};
    if (sigismember(&awaited, SIGCHLD))
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(endings); i++) {
        struct sigaction action;
        if (sigaction(endings[i], NULL, &action) == 0 && action.sa_handler != SIG_IGN)
            sigaddset(&awaited, endings[i]);
    }
    sigaddset(&awaited, SIGCHLD);
    signal(SIGCHLD, SIG_DFL);
    sigprocmask(SIG_BLOCK, &awaited, &originally_blocked);
    atexit(release_signals);
}

/* What a job is given on top of our own environment. */
static GPtrArray *settings_of(const job *j)
{
    GPtrArray *all = new_list();
    g_ptr_array_add(all, "LC_ALL=C");
    g_ptr_array_add(all, "SELVAGE_STREAM=1");
    g_ptr_array_add(all, format("SELVAGE_JOBS=%d", most_children));
    g_ptr_array_add(all, format("SELVAGE_MEMORY=%d", most_megabytes));
    g_ptr_array_add(all, format("SELVAGE_VALUE_DEPTH=%zu", most(LIMIT_VALUE_DEPTH)));
    g_ptr_array_add(all, format("SELVAGE_EXPANSION=%zu", most(LIMIT_EXPANSION) >> 20));
    if (j->variables)
        g_ptr_array_extend(all, j->variables, NULL, NULL);
    return all;
}

const char *variable_for(const job *j, const char *name)
{
    GPtrArray *settings = settings_of(j);
    const char *start = format("%s=", name);
    EACH (char, setting, settings)
        if (g_str_has_prefix(setting, start))
            return setting + strlen(start);
    return g_getenv(name);
}

static _Noreturn void become(const child *c)
{
    const job *j = c->job;
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    sigprocmask(SIG_SETMASK, &originally_blocked, NULL);
    for (int i = 0; i < DESCRIPTORS; i++)
        dup2(c->files[i], i);
    GPtrArray *settings = settings_of(j);
    EACH (char, setting, settings)
        putenv(setting);
    if (!j->command)
        _exit(j->function(j));
    g_ptr_array_add(j->command, NULL);
    if (!j->folder || chdir(j->folder) == 0)
        execvp(j->command->pdata[0], (char **)j->command->pdata);
    fprintf(stderr, "cannot run %s: %s\n", (char *)j->command->pdata[0], g_strerror(errno));
    _exit(CANNOT_START);
}

static child start(job *j)
{
    child c = {j, .began = g_get_monotonic_time()};
    bool ready = true;
    for (int i = 0; i < DESCRIPTORS; i++) {
        int file = memfd_create("selvage", MFD_CLOEXEC);
        ready &= (c.files[i] = fcntl(file, F_DUPFD_CLOEXEC, DESCRIPTORS)) >= 0;
        close(file);
    }
    if (j->input.size)
        ready &= pwrite(c.files[INPUT], j->input.bytes, j->input.size, 0) == (ssize_t)j->input.size;
    fflush(stdout);
    if (!ready || (c.pid = fork()) < 0)
        give_up(NOWHERE, "cannot start a process: %s", g_strerror(errno));
    if (c.pid == 0)
        become(&c);
    setpgid(c.pid, c.pid);
    return c;
}

static size_t size_of(int file)
{
    struct stat status;
    return fstat(file, &status) == 0 ? (size_t)status.st_size : 0;
}

static limit limit_of(const child *c, int descriptor)
{
    return descriptor >= RESULTS || (descriptor == OUT && c->job->prints_freely) ? LIMIT_RESULTS
                                                                                 : LIMIT_OUTPUT;
}

static captured capture(const child *c, int descriptor)
{
    size_t size = MIN(size_of(c->files[descriptor]), most(limit_of(c, descriptor)));
    char *bytes = keep(g_malloc0(size + 1));
    if (pread(c->files[descriptor], bytes, size, 0) != (ssize_t)size)
        give_up(NOWHERE, "cannot read what a process wrote: %s", g_strerror(errno));
    return (captured){bytes, size};
}

/* The leader is not reaped until its group has been killed, so the group's number is still ours. */
static bool has_ended(const child *c)
{
    job *j = c->job;
    siginfo_t info = {0};
    waitid(P_PID, (id_t)c->pid, &info, WEXITED | WNOHANG | WNOWAIT);
    j->ending = info.si_code == CLD_EXITED ? JOB_EXITED : JOB_SIGNALLED;
    j->code = info.si_status;
    for (int i = OUT; i < DESCRIPTORS; i++)
        if (size_of(c->files[i]) > most(limit_of(c, i))) {
            j->ending = JOB_FLOODED;
            j->code = (int)limit_of(c, i);
        }
    if (!info.si_pid && j->seconds > 0 &&
        (double)(g_get_monotonic_time() - c->began) > j->seconds * G_USEC_PER_SEC)
        j->ending = JOB_TIMED_OUT;
    if (!info.si_pid && j->ending == JOB_SIGNALLED)
        return false;
    kill(-c->pid, SIGKILL);
    waitpid(c->pid, NULL, 0);
    j->out = capture(c, OUT);
    j->err = capture(c, ERR);
    j->results = capture(c, RESULTS);
    j->calls = capture(c, CALLS);
    for (int i = 0; i < DESCRIPTORS; i++)
        close(c->files[i]);
    return true;
}

/* Shows the oldest child once it has run for half a second, or clears the line if there is none. */
static void show_progress(const child *c)
{
    static bool shown;
    double seconds = c ? (double)(g_get_monotonic_time() - c->began) / G_USEC_PER_SEC : 0;
    bool wanted = c && seconds > 0.5 && is_on_terminal();
    if (wanted) {
        char news[PROGRESS_BYTES + 1] = "";
        struct winsize window = {0};
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window);
        bool has_news = pread(c->files[PROGRESS], news, PROGRESS_BYTES, 0) > 0;
        g_autofree char *line =
            g_strdup_printf("%.0f s  %s%s%s", seconds, c->job->title, has_news ? ": " : "", news);
        fprintf(stderr, "\r%.*s\033[K", window.ws_col ? window.ws_col - 1 : 79, line);
    } else if (shown) {
        fputs("\r\033[K", stderr);
    }
    shown = wanted;
}

void run_jobs(GPtrArray *jobs)
{
    guint at_once = most_children ? (guint)most_children : g_get_num_processors();
    child *running = keep(g_new(child, MIN(at_once, jobs->len)));
    hold_signals();
    for (guint started = 0, count = 0; started < jobs->len || count;) {
        while (started < jobs->len && count < at_once)
            running[count++] = start(jobs->pdata[started++]);
        int signal_number = sigtimedwait(&awaited, NULL, &(struct timespec){0, POLL_NANOSECONDS});
        if (signal_number > 0 && signal_number != SIGCHLD) {
            for (guint i = 0; i < count; i++)
                kill(-running[i].pid, SIGKILL);
            show_progress(NULL);
            raise(signal_number);
            exit(STATUS_CRASHED);
        }
        guint left = 0;
        for (guint i = 0; i < count; i++)
            if (!has_ended(&running[i]))
                running[left++] = running[i];
        count = left;
        show_progress(count ? running : NULL);
    }
}

void run_job(job *j)
{
    GPtrArray *jobs = new_list();
    g_ptr_array_add(jobs, j);
    run_jobs(jobs);
}

bool succeeded(const job *j)
{
    return j->ending == JOB_EXITED && j->code == 0;
}

const char *ending_text(const job *j)
{
    switch (j->ending) {
    case JOB_SIGNALLED:
        return format("crashed (%s)", strsignal(j->code));
    case JOB_TIMED_OUT:
        return format("was stopped after %g seconds; --timeout raises the limit", j->seconds);
    case JOB_FLOODED:
        return format("wrote more than %s", limit_text((limit)j->code));
    default:
        return format("exited early, with status %d", j->code);
    }
}
