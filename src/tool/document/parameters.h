/* Declarations of parameters, in front matter. */
#ifndef TOOL_DOCUMENT_PARAMETERS_H
#define TOOL_DOCUMENT_PARAMETERS_H

#include "document/document.h"
#include "document/settings.h"

GPtrArray *read_params(const setting *map, bool of_game);

#endif
