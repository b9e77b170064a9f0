#include "tangle/guard.h"

#include "tangle/lexer.h"

static bool integer_of(const token *t, guint64 *value)
{
    char *end;
    if (t->kind != TOKEN_NUMBER)
        return false;
    *value = g_ascii_strtoull(t->at, &end, 0);
    return end + strspn(end, "uUlL") == t->at + t->size;
}

/* In n * 2 / 3 and (double)2 / 3, it is not the literal that is divided. */
static void check_quotient(const token *t)
{
    guint64 top, bottom;
    if (!integer_of(t, &top) || !token_is(t + 1, "/") || !integer_of(t + 2, &bottom) || !bottom ||
        top % bottom == 0)
        return;
    bool has_sign = token_among(t - 1, " - + ") && token_among(t - 2, " * / % ");
    if (!has_sign && !token_among(t - 1, " * / % ) "))
        refuse(t->place, "in C, %lu/%lu is %lu; write sv_ratio(%lu, %lu) for the fraction", top,
               bottom, top / bottom, top, bottom);
}

/* At a game's name and its parameters. One that is a fraction takes no double, so this is an
 * integer. */
static void check_parameters(const token *t)
{
    for (const token *name = t + 3, *end = closer_of(t + 1); name + 2 < end; name++) {
        const token *number = name + 2 + token_is(name + 2, "-");
        double given = number->kind == TOKEN_NUMBER ? g_ascii_strtod(number->at, NULL) : 0;
        if (token_is(name - 1, ".") && token_is(name + 1, "=") && given < G_MAXINT &&
            given != (int)given)
            refuse(number->place,
                   "C would drop the end of %.*s; a fraction is written sv_exact(\"%.*s\")",
                   (int)number->size, number->at, (int)number->size, number->at);
    }
}

static GHashTable *gmp_names(const token *tokens)
{
    GHashTable *names = new_table();
    bool declaring = false;
    for (const token *t = tokens; t->kind != TOKEN_END; t++) {
        if (token_among(t, " mpz_t mpq_t mpf_t mpfr_t "))
            declaring = true;
        else if (token_among(t, " ; { "))
            declaring = false;
        else if (declaring && t->kind == TOKEN_WORD && token_among(t + 1, " , ; ) [ = "))
            g_hash_table_add(names, copy_of(t->at, t->size));
    }
    return names;
}

/* The last token of a.b[i], if an operand that ends in one of the names begins at `t`. */
static const token *operand_end(const token *t, GHashTable *names)
{
    if (t->kind != TOKEN_WORD || token_among(t - 1, " . -> & * ++ -- sizeof # ## "))
        return NULL;
    const token *name = t, *last = t;
    while (last->kind != TOKEN_END) {
        if (token_is(last + 1, "["))
            last = closer_of(last + 1);
        else if (token_among(last + 1, " . -> ") && last[2].kind == TOKEN_WORD)
            name = last += 2;
        else
            break;
    }
    g_autofree char *word = g_strndup(name->at, name->size);
    return last->kind != TOKEN_END && g_hash_table_contains(names, word) &&
                   !token_among(last + 1, " ( ++ -- ## ")
               ? last
               : NULL;
}

static bool is_operator(const token *t)
{
    return token_among(t, " < > <= >= == != + - ") && !token_is(t - 1, "NULL") &&
           !token_is(t + 1, "NULL");
}

const char *guarded(const char *program, const document *d)
{
    const token *tokens = read_tokens(program, d);
    GHashTable *books = new_table();
    for (const token *t = tokens; t->kind != TOKEN_END; t++) {
        check_quotient(t);
        if (token_is(t - 1, "sv_rulebook"))
            g_hash_table_add(books, copy_of(t->at, t->size));
        if (token_is(t + 1, "(") && token_is(t + 2, ".") &&
            g_hash_table_contains(books, format("%.*s_book", (int)t->size, t->at)))
            check_parameters(t);
    }
    GHashTable *names = gmp_names(tokens);
    GString *text = g_string_new("");
    for (const token *t = tokens; t->kind != TOKEN_END && g_hash_table_size(names); t++) {
        if (token_is(t, "#") && token_among(t + 1, " include if elif ")) {
            for (const char *end = strchr(t->at, '\n'); t[1].at < end;)
                t++;
            continue;
        }
        const token *last = operand_end(t, names);
        if (last && (is_operator(t - 1) || is_operator(last + 1))) {
            g_string_append_len(text, program, t->at - program);
            program = last->at + last->size;
            g_string_append_printf(text, "SV_OPERAND(%.*s)", (int)(program - t->at), t->at);
            t = last;
        }
    }
    return finish(g_string_append(text, program));
}

void check_brackets(const char *text, const document *d)
{
    static const char openers[] = "([{", closers[] = ")]}";
    GPtrArray *open = new_list();
    for (token *t = read_tokens(text, d); t->kind != TOKEN_END; t++) {
        /* Branches of #if and the bodies of macros need not match, so leave those to the compiler.
         */
        if (token_is(t, "#") && token_among(t + 1, " if ifdef ifndef define "))
            return;
        if (token_among(t, " ( [ { "))
            g_ptr_array_add(open, t);
        if (!token_among(t, " ) ] } "))
            continue;
        const token *opener = open->len ? g_ptr_array_remove_index(open, open->len - 1) : NULL;
        if (!opener)
            refuse(t->place, "this '%c' closes nothing", *t->at);
        if (strchr(openers, *opener->at) - openers != strchr(closers, *t->at) - closers)
            refuse(opener->place, "this '%c' is not closed before the '%c' at line %d", *opener->at,
                   *t->at, t->place.line);
    }
    if (open->len) {
        const token *opener = open->pdata[open->len - 1];
        refuse(opener->place, "this '%c' is never closed", *opener->at);
    }
}
