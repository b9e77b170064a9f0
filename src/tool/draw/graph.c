/* Graphs, as DOT. */
#include <stdio.h>

#include <cgraph.h>

#include "draw/draw.h"

#define DARK_GREEN "#00654A"

/* In points. */
enum { CHARACTER = 7, BOX_MARGIN = 24, WIDEST_LEGIBLE = 720, FEW_NODES = 12 };

typedef struct {
    const char *name, *colour, *dashes, *sample;
} line_style;

static const line_style *line_style_of(const json_t *record)
{
    static const line_style styles[] = {
        {"first", BLUE, "solid", "——"},   {"second", VERMILION, "dashed", "– – –"},
        {"bold", "black", "solid", "▬▬"}, {"open", GREY, "dashed", "dashed box:"},
        {"line", "black", "solid", "——"}, {"dotted", PURPLE, "dotted", "· · · ·"},
        {"back", GREEN, "solid", "←"},    {"hidden", "white", "invis", ""},
        {"faint", GREY, "solid", "——"}};
    const line_style *style = styles;
    while (style + 1 < styles + G_N_ELEMENTS(styles) &&
           !same(style->name, text_in(record, "style")))
        style++;
    return style;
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
    return format("<font color=\"%s\">%s</font>", colour, for_graphviz(text));
}

static Agnode_t *node_in(Agraph_t *graph, const json_t *record, const char *key)
{
    return agnode(graph, format("n%lld", integer_in(record, key)), true);
}

/* A graph that grows sideways has width to spare and no height, so a note goes beside its label. */
static void add_node(Agraph_t *graph, const json_t *record, bool sideways)
{
    Agnode_t *node = node_in(graph, record, "id");
    const char *style = text_in(record, "style"), *label = label_in(record, "label"),
               *note = label_in(record, "note");
    const char *boards = boards_markup(
        record, format("<font point-size=\"9\">%s%s%s</font>", *label ? for_graphviz(label) : " ",
                       *note ? "  " : "", *note ? coloured(DARK_GREEN, note) : ""));
    if (boards)
        set_markup(graph, node, boards);
    else if (*note)
        set_markup(graph, node,
                   format("%s%s%s", *label ? for_graphviz(label) : " ", sideways ? "  " : "<br/>",
                          coloured(DARK_GREEN, note)));
    else
        set(node, "label", for_graphviz(label));
    if (same(style, "junction") && *label) {
        set(node, "shape", "plain");
        set(node, "style", "solid");
        set(node, "fontname", FONT);
        set(node, "fontsize", "9");
        set(node, "fontcolor", GREY);
    } else if (same(style, "junction")) {
        set(node, "shape", "point");
        set(node, "width", "0.09");
        set(node, "height", "0.09");
        set(node, "fillcolor", GREY);
    } else if (same(style, "dot") || same(style, "ring")) {
        set(node, "shape", "point");
        set(node, "width", same(style, "dot") ? "0.08" : "0.13");
        set(node, "color", "black");
        set(node, "fillcolor", same(style, "dot") ? "black" : "white");
    } else if (same(style, "caption")) {
        set(node, "shape", "plaintext");
        set(node, "style", "solid");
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
    if (same(style->name, "line") || same(style->name, "back"))
        set(edge, "dir", same(style->name, "line") ? "none" : "back");
    if (same(style->name, "dotted"))
        set(edge, "penwidth", "1.6");
    if (!same(style->colour, GREY))
        set(edge, "weight", "8"); /* so that a junction stays by the node that it comes from */
    if (*label) {
        set(edge, "label", format(" %s", for_graphviz(label)));
        set(edge, "fontcolor", style->colour);
    }
    if (json_is_true(json_object_get(record, "bold")))
        set(edge, "penwidth", "2.6");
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
        {AGRAPH, "margin", "0"},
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

/* Straight edges are the easiest to follow between rows, but Graphviz misplaces their labels where
 * they cross, as those from junctions do. */
static void join_rows(Agraph_t *graph, bool sideways)
{
    bool straight = true;
    for (Agnode_t *node = agfstnode(graph); node; node = agnxtnode(graph, node))
        for (Agedge_t *edge = agfstout(graph, node); edge; edge = agnxtout(graph, edge)) {
            set(edge, "tailport", sideways ? "e" : "s");
            set(edge, "headport", sideways ? "w" : "n");
            if (same(agget(edge, "color"), GREY)) {
                set(edge, "minlen", "2");
                straight &= !same(agget(edge, "fontcolor"), GREY);
            }
        }
    if (straight)
        set(graph, "splines", "line");
}

/* Invisible edges hold each row's nodes in the order in which they were given. The rows have no
 * names, as cgraph writes named subgraphs in the order of their addresses in memory. */
static void hold_rows(Agraph_t *graph, const exhibit *e, bool sideways)
{
    GHashTable *rows = new_table();
    EACH (json_t, record, e->records) {
        if (!has_type(record, "node"))
            continue;
        char *key = format("%lld", integer_in(record, "row"));
        if (!g_hash_table_contains(rows, key))
            g_hash_table_insert(rows, key, agsubg(graph, NULL, true));
        Agraph_t *row = g_hash_table_lookup(rows, key);
        Agnode_t *node = node_in(graph, record, "id");
        Agnode_t *last = g_hash_table_lookup(rows, format("last of %s", key));
        g_hash_table_insert(rows, format("last of %s", key), node);
        set(row, "rank", "same");
        agsubnode(row, node, true);
        if (last)
            set(agedge(row, sideways ? node : last, sideways ? last : node, NULL, true), "style",
                "invis");
    }
}

/* Widths are guessed, since a figure's source must not depend on the fonts. */
static bool is_narrower_sideways(const exhibit *e)
{
    GHashTable *widths = new_pointer_table();
    long widest = 0, longest = 0;
    EACH (json_t, record, e->records) {
        void *row = GINT_TO_POINTER((int)integer_in(record, "row"));
        if (!json_object_get(record, "row") || same(text_in(record, "style"), "junction"))
            continue;
        long own = CHARACTER * MAX(g_utf8_strlen(label_in(record, "label"), -1),
                                   g_utf8_strlen(label_in(record, "note"), -1)) +
                   BOX_MARGIN,
             width = own + GPOINTER_TO_INT(g_hash_table_lookup(widths, row));
        g_hash_table_insert(widths, row, GINT_TO_POINTER((int)width));
        widest = MAX(widest, width);
        longest = MAX(longest, own);
    }
    return widest > WIDEST_LEGIBLE &&
           (longest + 2L * BOX_MARGIN) * g_hash_table_size(widths) < widest;
}

static void describe(drawing *d, const exhibit *e)
{
    enum { NAMED = 3 };
    const char *labels = "";
    int nodes = 0, edges = 0, named = 0;
    EACH (json_t, record, e->records) {
        bool is_node = has_type(record, "node") && !same(text_in(record, "style"), "junction");
        nodes += is_node;
        edges += has_type(record, "edge");
        if (is_node && *label_in(record, "label") && named++ <= NAMED)
            labels = format("%s%s%s", labels, *labels ? "; " : ": ",
                            named > NAMED ? "and so on" : label_in(record, "label"));
    }
    if ((size_t)nodes + (size_t)edges > most(LIMIT_FIGURE))
        give_up(d->place, "this figure is larger than %s", limit_text(LIMIT_FIGURE));
    d->description = text_in(e->head, "about") ? label_in(e->head, "about")
                                               : format("A diagram of %d node%s%s.", nodes,
                                                        nodes == 1 ? "" : "s", labels);
    d->may_be_large = nodes > FEW_NODES;
}

drawing graph_drawing(const exhibit *e, place where)
{
    drawing d = {DRAWING_GRAPH, .place = where};
    describe(&d, e);
    Agraph_t *graph = agopen("figure", Agdirected, NULL);
    const char *key = "";
    set_defaults(graph);
    bool sideways = json_is_true(json_object_get(e->head, "sideways")) || is_narrower_sideways(e);
    if (sideways) {
        set(graph, "rankdir", "LR");
        set(graph, "nodesep", "0.12");
        set(graph, "ranksep", "0.35");
    }
    if (json_is_true(json_object_get(e->head, "upwards"))) {
        set(graph, "rankdir", "BT");
        set(graph, "nodesep", "0.3");
        set(graph, "ranksep", "0.2");
    }
    if (json_is_true(json_object_get(e->head, "ring"))) {
        set(graph, "layout", "circo");
        set(graph, "mindist", "0.25");
    }
    EACH (json_t, record, e->records) {
        const line_style *style = line_style_of(record);
        if (has_type(record, "node"))
            add_node(graph, record, sideways);
        else if (has_type(record, "edge"))
            add_edge(graph, record);
        else
            key = format("%s%s", key,
                         coloured(style->colour,
                                  format("  %s %s  ", style->sample, label_in(record, "label"))));
    }
    if (json_is_true(json_object_get(e->head, "rows"))) {
        join_rows(graph, sideways);
        hold_rows(graph, e, sideways);
    }
    if (*key)
        set_markup(graph, graph, format(" <br/>%s", key));
    char *dot = NULL;
    size_t size;
    FILE *text = open_memstream(&dot, &size);
    if (!text || agwrite(graph, text) != 0 || fclose(text) != 0)
        give_up(where, "out of memory");
    agclose(graph);
    d.source = keep(dot);
    return d;
}
