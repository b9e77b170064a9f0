/* Attributes in braces, as in {#fig-x .wide width="50%"}. */
#ifndef TOOL_DOCUMENT_ATTRIBUTES_H
#define TOOL_DOCUMENT_ATTRIBUTES_H

#include "base/message.h"

/* Letters, digits, - and _, beginning with a letter. */
bool is_name(const char *text);

/* The words of the attribute list whose brace is at *at, without quotes. Moves *at past its end. */
GPtrArray *attribute_words(const char **at, place where);

/* Whether a brace begins attributes, and not a set or a game. */
bool opens_attributes(const char *brace);

/* Where the attributes with which a text ends begin, or `end` if there are none. */
const char *final_attributes(const char *text, const char *end);

/* The label that the word #LABEL gives. Refuses one that is a second, or lacks the prefix. */
const char *label_from(const char *word, const char *earlier, const char *prefix, place where);

/* The label among some attributes, or NULL. Warns of any other attribute. */
const char *only_label(const char **at, const char *prefix, place where);

void ignore_attribute(const char *word, place where);

#endif
