/* Ending the program with a message, and watching long work. */
#ifndef SV_BASE_STOP_H
#define SV_BASE_STOP_H

#include <stdint.h>

#include "selvage/macro.h"

/* Bad input or faulty rules: status 2. */
_Noreturn void sv_refuse(const char *format, ...) SV_PRINTF(1);

/* A limit was reached: status 3. */
_Noreturn void sv_give_up(const char *format, ...) SV_PRINTF(1);

/* From now on, stop without a word. For workers, whose parent repeats what they leave undone. */
void sv_stop_quietly(void);

/* Tells how far the work has come, and gives up if it has passed the memory limit. A total of 0 is
 * one that is not known. Cheap enough to call for every few hundred positions. */
void sv_progress(const char *doing, uint64_t done, uint64_t total);

/* Gives up if so many more bytes would pass the memory limit. It takes a system call. The message
 * names the work, if its progress was told just now. */
void sv_check_memory(uint64_t more);

/* The positive integer that the selvage program put in the environment, or `otherwise`. */
long sv_setting(const char *name, long otherwise);

#endif
