/* The table of contents, and the sections that a report adds after the author's. */
#ifndef TOOL_WEAVE_CONTENTS_H
#define TOOL_WEAVE_CONTENTS_H

#include "weave/report.h"

typedef struct {
    const char *title, *anchor;
} added_section;

#define REFERENCES ((added_section){"References", "references"})
#define APPENDIX ((added_section){"Appendix: the code", "appendix-the-code"})
#define CHUNK_INDEX ((added_section){"Index of chunks", "index-of-chunks"})
#define CLAIMS ((added_section){"Claims", "claims"})

/* Whether the references need a heading: the author may have ended with one, as in Quarto. */
bool heads_references(const report *r);

typedef struct {
    int level; /* from 0, and at most one deeper than the entry before */
    const char *anchor;
    GPtrArray *words; /* a phrase with no links */
} contents_entry;

/* Empty unless the document asks for contents. */
GPtrArray *contents_of(const report *r);

/* A phrase that can stand within a link; and a heading's words, as such a phrase. */
GPtrArray *without_links(const report *r, GPtrArray *phrase);
GPtrArray *heading_words(const report *r, const piece *p);

#endif
