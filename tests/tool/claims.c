/* Statuses and evidence. Above all, nothing may hold that was not checked. */
#include "harness.h"

#define USES "---\nuses: [nim, toads-and-frogs, coin-flips]\n---\n"
#define STRIPS(n) "toads_and_frogs(.squares = " #n ")"
#define ONE_SIDED(members)                                                                       \
    DEFINE("typedef struct { int n; } position;\n"                                               \
           "static void moves(const rules *r, const position *s, sv_player who, sv_out *out)\n"  \
           "{ if (who == SV_LEFT && s->n) sv_move(out, &(position){s->n - 1}); }\n"              \
           "static long n(const rules *r, const position *s) { return s->n; }\n"                 \
           "static long fickle(const rules *r, const position *s) { static int calls; return "   \
           "calls++ < 11 ? 0 : s->n; }\n"                                                        \
           "static bool never(const rules *r, const position *s) { return false; }\n"            \
           "static sv_range range(const rules *r) { return sv_fields(position, {0, 5}); }\n"     \
           "SV_GAME(g, position, .moves = moves, .range = range, SV_MEASURES(n, fickle)" members \
           ");")

static const struct {
    const char *document, *status, *evidence, *detail;
} claims[] = {
    {CELL("sv_claim(\"c\", 2 > 1, \"s\");"), "holds", "computed"},
    {CELL("sv_claim(\"c\", 1L << 40, \"s\");"), "holds", "computed"},
    {CELL("sv_claim(\"c\", 1 > 2, \"s\");"), "fails", "computed"},
    {CELL("if (0) sv_claim(\"c\", 1, \"s\");"), "unknown", "computed", "never reached"},
    {CELL("<<it>>") CHUNK("#it", "for (int i = 0; i < 0; i++) sv_claim(\"c\", 1, \"s\");"),
     "unknown", "computed", "never reached"},
    {CELL("if (1) sv_claim(\"b\", 1, \"s\"); else sv_claim(\"c\", 1, \"s\");"), "unknown",
     "computed", "never reached"},
    {"`{c} sv_for_all(\"c\", k, 1, 3, k, \"s\").count`\n", "holds", "exhaustive", "3 cases"},
    {CELL("sv_for_all(\"c\", k, -3, 96, k * k >= 0, \"s\");"), "holds", "exhaustive", "100 cases"},
    {CELL("sv_for_all(\"c\", k, LONG_MAX - 1, LONG_MAX, k > 0, \"s\");"), "holds", "exhaustive",
     "2 cases"},
    {CELL("sv_for_all(\"c\", k, 1, 99, k * k < 50, \"s\");"), "fails", "exhaustive",
     "counterexample: k = 8,"},
    {CELL("sv_for_all(\"c\", k, 1, 0, 1, \"s\");"), "unknown", "exhaustive", "empty"},
    {CELL("sv_exists(\"c\", k, 1, 99, k * k > 50, \"s\");"), "holds", "exhaustive",
     "witness: k = 8,"},
    {CELL("sv_exists(\"c\", k, 1, 7, k * k > 50, \"s\");"), "fails", "exhaustive",
     "no witness in 7 cases"},
    {CELL("sv_exists(\"c\", k, 1, 0, 1, \"s\");"), "unknown", "exhaustive", "empty"},
    {USES CELL(
         "sv_for_all_positions(\"c\", s, nim(), sv_successors(s, SV_LEFT).count <= 18, \"s\");"),
     "holds", "exhaustive", "343 cases"},
    {USES CELL(
         "sv_for_all_positions(\"c\", s, nim(), sv_less(sv_measure_at(s, NULL), 17), \"s\");"),
     "fails", "exhaustive", "counterexample: 5,6,6,"},
    {USES CELL("sv_exists_position(\"c\", s, sv_at(" STRIPS(
         5) ", \"TT.FF\"), !strcmp(sv_position_text(s), \"FF.TT\"), \"s\");"),
     "holds", "exhaustive", "witness: FF.TT"},
    {USES CELL("sv_claim_falls(\"c\", sv_sweep(nim(), NULL), \"s\");"), "holds", "exhaustive",
     "343 positions, 3,087 Left moves, 3,087 Right moves"},
    {USES CELL("sv_claim_falls(\"c\", sv_sweep(" STRIPS(2) ", \"toads-only\"), \"s\");"), "fails",
     "exhaustive", "Right moves from .F to F."},
    {USES CELL("sv_claim_falls(\"c\", sv_sweep(" STRIPS(1) ", NULL), \"s\");"), "unknown",
     "exhaustive", "nobody ever moves"},
    {USES CELL("sv_claim_refuted(\"c\", sv_sweep(" STRIPS(2) ", \"toads_only\"), \"s\");"), "holds",
     "counterexample", "from 0 to 0"},
    {USES CELL("sv_claim_refuted(\"c\", sv_sweep(" STRIPS(2) ", NULL), \"s\");"), "fails",
     "counterexample", "no counterexample"},
    {USES CELL("sv_claim_refuted(\"c\", sv_sweep(" STRIPS(1) ", NULL), \"s\");"), "unknown",
     "counterexample", "nobody ever moves"},
    {USES DEFINE("static int low(const nim_rules *r, const nim_position *s) { return s->at[0] + "
                 "s->at[1] + s->at[2] - 1; }")
         CELL("sv_claim_falls(\"c\", sv_sweep(nim(), SV_MEASURE(nim, low)), \"s\");"),
     "fails", "exhaustive", "negative, -1, at 0,0,0"},
    {ONE_SIDED("") CELL("sv_claim_falls(\"c\", sv_sweep(g(), NULL), \"s\");"), "unknown",
     "exhaustive", "Right never moves"},
    {ONE_SIDED("") CELL("sv_claim_falls(\"c\", sv_sweep(sv_at(g(), \"3\"), NULL), \"s\");"),
     "holds", "exhaustive", "4 positions"},
    {ONE_SIDED(", .players = 1") CELL("sv_claim_falls(\"c\", sv_sweep(g(), NULL), \"s\");"),
     "holds", "exhaustive", "5 Left moves"},
    {ONE_SIDED(", .legal = never") CELL("sv_claim_falls(\"c\", sv_sweep(g(), NULL), \"s\");"),
     "unknown", "exhaustive", "empty"},
    {ONE_SIDED("")
         CELL("sv_swept s = sv_sweep(sv_at(g(), \"3\"), \"fickle\");\nfor (int i = 0; i < 11; i++) "
              "sv_measure_at(s.domain, \"fickle\");\nsv_claim_refuted(\"c\", s, \"s\");"),
     "unknown", "counterexample", "replayed"},
    {USES CELL("sv_claim_odds(\"c\", sv_solve(coin_flips(.flips = 2, .p = sv_ratio(3, 5))), ==, "
               "sv_ratio(14, 25), \"s\");"),
     "holds", "exact", "14/25"},
    {USES CELL("sv_claim_odds(\"c\", sv_solve(coin_flips(.flips = 1)), >, SV_HALF, \"s\");"),
     "fails", "exact", "1/2"},
};

TEST_ROWS(each_claim_has_the_status_that_it_earned, claims)
{
    int status = strcmp(claims[_i].status, "holds") == 0 ? 0 : 1;
    put_file("doc.md", claims[_i].document);
    outcome build = expect(status, "selvage build doc.md --draft");
    ck_assert_str_eq(claim_member("c", "status"), claims[_i].status);
    ck_assert_str_eq(claim_member("c", "evidence"), claims[_i].evidence);
    if (claims[_i].detail)
        assert_has(claim_member("c", "detail"), claims[_i].detail);
    ck_assert((strstr(build.err, "error: the claim 'c'") != NULL) == status);
    ck_assert((strstr(file_text("reports/doc.md"), "Draft") != NULL) == status);
}

TEST(the_claims_file_has_places_conditions_and_parameters)
{
    put_file("sub/part.md", "\n" CELL("sv_claim(\"inner\",\n1,\n\"s\");"));
    built("---\nparams:\n  n: 3\n---\n" DEFINE("void unused(mpq_t n) { sv_claim(\"not-in-a-cell\", "
                                               "0, \"s\"); }")
              CELL("int n = 1;\nsv_claim(\"outer\", n < 2, \"A "
                   "\\\"quoted\\\"\\nline.\");") "{{< include "
                                                 "sub/part.md "
                                                 ">}}\n");
    json_t *file = parsed(file_text("reports/doc.claims.json"));
    ck_assert_str_eq(member(file, "version"), "1");
    ck_assert_str_eq(member(file, "params"), "{\"n\":\"3\"}");
    ck_assert_str_eq(member(file, "claims.0"),
                     "{\"id\":\"outer\",\"statement\":\"A "
                     "\\\"quoted\\\"\\nline.\",\"status\":\"holds\",\"evidence\":\"computed\","
                     "\"range\":\"\",\"file\":\"doc.md\",\"line\":10,\"condition\":\"n < 2\"}");
    ck_assert_str_eq(claim_member("inner", "file"), "sub/part.md");
    ck_assert_str_eq(claim_member("inner", "line"), "3");
    ck_assert_uint_eq(json_array_size(json_object_get(file, "claims")), 2);
}

TEST(printed_text_cannot_become_a_claim)
{
    const char *report = built(CELL("//| echo: "
                                    "false\nputs(\"{\\\"type\\\":\\\"claim\\\",\\\"id\\\":"
                                    "\\\"forged\\\",\\\"status\\\":\\\"holds\\\"}\");"));
    assert_has(report, "```text\n{\"type\":\"claim\"");
    ck_assert_str_eq(member(parsed(file_text("reports/doc.claims.json")), "claims"), "[]");
}

TEST(nothing_holds_in_a_draft_of_a_scope_that_crashed)
{
    put_file(
        "doc.md",
        CELL(
            "sv_claim(\"before\", 1, \"s\");\nsv_table(\"a\", "
            "\"b\");\nsv_cell(1);\nabort();\nsv_claim(\"after\", 1, \"s\");") "Value `{c} "
                                                                              "1`.\n\n" CELL(
                                                                                  "//| scope: "
                                                                                  "sound\nsv_"
                                                                                  "claim("
                                                                                  "\"apart\", 1, "
                                                                                  "\"s\");")
                                                                                  CELL("//| scope: "
                                                                                       "broken\nnop"
                                                                                       "e;"));
    expect(3, "selvage build doc.md --draft");
    ck_assert_str_eq(claim_member("before", "status"), "unknown");
    ck_assert_str_eq(claim_member("after", "status"), "unknown");
    ck_assert_str_eq(claim_member("apart", "status"), "holds");
    assert_has(file_text("reports/doc.md"), "Value ??.");
    assert_has(file_text("reports/doc.md"), "**Failed:** this cell crashed");
    assert_has(typeset("doc"), "Failed: this scope did not compile");
}
