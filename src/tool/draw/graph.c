/* Graphs, by Graphviz. */
#include <stdio.h>

#include <cgraph.h>
#include <gvc.h>

#include "draw/draw.h"

typedef struct {
    const char *name, *colour, *dashes, *sample;
} line_style;

static const line_style *line_style_of(const json_t *record)
{
    static const line_style styles[] = {{"first", BLUE, "solid", "——"},
                                        {"second", VERMILION, "dashed", "– – –"},
                                        {"bold", "black", "solid", "▬▬"},
                                        {"open", GREY, "dashed", "dashed box:"},
                                        {"faint", GREY, "solid", "•—"}};
    const line_style *style = styles;
    while (style + 1 < styles + G_N_ELEMENTS(styles) &&
           !same(style->name, text_in(record, "style")))
        style++;
    return style;
}

/* Graphviz expands entities, and escapes such as \N, in labels of both its kinds. */
static const char *escaped(const char *text)
{
    GString *safe = g_string_new(keep(g_markup_escape_text(text, -1)));
    g_string_replace(safe, "\\", "\\\\", 0);
    g_string_replace(safe, "&apos;", "'", 0);
    return finish(safe);
}

static void set(void *object, const char *attribute, const char *text)
{
    agsafeset(object, (char *)attribute, (char *)text, "");
}

static void set_markup(Agraph_t *graph, void *object, const char *markup)
{
    char *label = agstrdup_html(graph, (char *)markup);
    set(object, "label", label);
    agstrfree(graph, label);
}

static const char *coloured(const char *colour, const char *text)
{
    return format("<font color=\"%s\">%s</font>", colour, escaped(text));
}

static Agnode_t *node_in(Agraph_t *graph, const json_t *record, const char *key)
{
    return agnode(graph, format("n%lld", json_integer_value(json_object_get(record, key))), true);
}

static void add_node(Agraph_t *graph, const json_t *record)
{
    Agnode_t *node = node_in(graph, record, "id");
    const char *style = text_in(record, "style"), *label = label_in(record, "label"),
               *note = label_in(record, "note");
    if (*note)
        set_markup(graph, node,
                   format("%s<br/>%s", *label ? escaped(label) : " ", coloured("#00654A", note)));
    else
        set(node, "label", escaped(label));
    if (same(style, "dot")) {
        set(node, "shape", "point");
        set(node, "width", "0.09");
        set(node, "height", "0.09");
        set(node, "fillcolor", GREY);
    } else if (same(style, "open")) {
        set(node, "style", "rounded,dashed");
    } else if (same(style, "final")) {
        set(node, "fillcolor", "#E8E8E8");
    }
}

static void add_edge(Agraph_t *graph, const json_t *record)
{
    Agedge_t *edge =
        agedge(graph, node_in(graph, record, "from"), node_in(graph, record, "to"), NULL, true);
    const line_style *style = line_style_of(record);
    const char *label = label_in(record, "label");
    set(edge, "color", style->colour);
    set(edge, "style", style->dashes);
    if (*label) {
        set(edge, "label", format(" %s", escaped(label)));
        set(edge, "fontcolor", style->colour);
    }
    if (json_is_true(json_object_get(record, "bold")))
        set(edge, "penwidth", "2.8");
}

static void set_defaults(Agraph_t *graph)
{
    static const struct {
        int kind;
        char *attribute, *value;
    } defaults[] = {
        {AGRAPH, "fontname", FONT},
        {AGRAPH, "fontsize", "10"},
        {AGRAPH, "nodesep", "0.18"},
        {AGRAPH, "ranksep", "0.3"},
        {AGRAPH, "pad", "0.1"},
        {AGNODE, "fontname", FONT " Mono"},
        {AGNODE, "fontsize", "11"},
        {AGNODE, "shape", "box"},
        {AGNODE, "style", "rounded,filled"},
        {AGNODE, "color", GREY},
        {AGNODE, "fillcolor", "white"},
        {AGNODE, "margin", "0.07,0.04"},
        {AGNODE, "width", "0.3"},
        {AGNODE, "height", "0.25"},
        {AGEDGE, "fontname", FONT},
        {AGEDGE, "fontsize", "10"},
        {AGEDGE, "arrowsize", "0.6"},
        {AGEDGE, "penwidth", "1"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(defaults); i++)
        agattr(graph, defaults[i].kind, defaults[i].attribute, defaults[i].value);
}

drawing graph_drawing(const exhibit *e, place where)
{
    Agraph_t *graph = agopen("figure", Agdirected, NULL);
    const char *key = "";
    set_defaults(graph);
    if (json_is_true(json_object_get(e->head, "sideways")))
        set(graph, "rankdir", "LR");
    EACH (json_t, record, e->records) {
        const line_style *style = line_style_of(record);
        if (has_type(record, "node"))
            add_node(graph, record);
        else if (has_type(record, "edge"))
            add_edge(graph, record);
        else
            key = format("%s%s", key,
                         coloured(style->colour,
                                  format("  %s %s  ", style->sample, label_in(record, "label"))));
    }
    if (*key)
        set_markup(graph, graph, format(" <br/>%s", key));
    char *dot = NULL;
    size_t size;
    FILE *text = open_memstream(&dot, &size);
    if (!text || agwrite(graph, text) != 0 || fclose(text) != 0)
        give_up(where, "out of memory");
    agclose(graph);
    return (drawing){false, keep_with(dot, free), where};
}

/* In a child of its own: Graphviz is not thread-safe, cannot be interrupted, and may crash. */
static int render(const job *j)
{
    GVC_t *context = gvContext();
    Agraph_t *graph = agread(stdin, NULL);
    if (!graph && !agerrors())
        fputs("there is no graph", stderr);
    if (graph && same(j->context, "png"))
        set(graph, "dpi", "144");
    bool drawn = graph && gvLayout(context, graph, "dot") == 0 &&
                 gvRender(context, graph, j->context, stdout) == 0;
    return fflush(stdout) != 0 || !drawn || agreseterrors() > AGWARN;
}

job *graph_job(const char *dot, const char *type)
{
    job *j = KEEP_NEW(job);
    *j = (job){"drawing a graph", .function = render, .context = type, .input = dot};
    return j;
}
