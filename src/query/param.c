/* Checks one of a document's parameters: NAME TYPE VALUE LEAST GREATEST CHOICE... */
#include "number/param.h"

#include <stdlib.h>

#include "base/stream.h"

int main(int count, char **words)
{
    enum { NAME = 1, TYPE, VALUE, LEAST, GREATEST, CHOICES };
    if (count < CHOICES)
        return 2;
    sv_param param = {words[NAME],
                      (sv_param_type)strtol(words[TYPE], NULL, 10),
                      words[VALUE],
                      *words[LEAST] ? words[LEAST] : NULL,
                      *words[GREATEST] ? words[GREATEST] : NULL,
                      (const char *const *)words + CHOICES};
    sv_param_read(&param, param.value, "the document");
    sv_emit("{'type':'end'}\n");
    sv_flush();
    return 0;
}
