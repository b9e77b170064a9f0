#include "document/reference.h"

#include "document/division.h"

static bool is_letter(const char *at)
{
    return *at == '_' || g_unichar_isalnum(g_utf8_get_char(at));
}

/* Each sign in a key is followed by a letter or a digit. A label has only hyphens. */
static const char *end_of_key(const char *at, const char *signs)
{
    while (is_letter(at) || (*at && strchr(signs, *at) && is_letter(at + 1)))
        at = g_utf8_next_char(at);
    while (at[-1] == '_')
        at--;
    return at;
}

/* The label that follows an @, which may be written with a capital; or NULL. */
static const char *label_at(const char *at)
{
    char *label = copy_of(at, (size_t)(end_of_key(at, "-") - at));
    *label = g_ascii_tolower(*label);
    return is_division_label(label) || g_str_has_prefix(label, "sec-") ||
                   g_str_has_prefix(label, "eq-")
               ? label
               : NULL;
}

static void take_reference(scanner *s, const char *sign, reference_form form, size_t after)
{
    const char *label = label_at(sign + 1);
    const char *end = label ? sign + 1 + strlen(label) : end_of_key(sign + 1, ":.-/+");
    piece *p = take_piece(s, label ? PIECE_REFERENCE : PIECE_CITATION, end + after);
    p->text = label ? label : copy_of(sign + 1, (size_t)(end - sign - 1));
    p->form = form;
}

static bool begins_key(const char *sign)
{
    return sign[1] != '_' && is_letter(sign + 1);
}

void scan_at_sign(scanner *s)
{
    const char *sign = s->at, *before = sign > s->pending ? g_utf8_prev_char(sign) : " ";
    bool in_group = s->group_end && sign < s->group_end;
    if (!begins_key(sign) || *before == '/' || (*before != '_' && is_letter(before))) {
        s->at++;
        return;
    }
    bool drops_name = in_group && *before == '-';
    s->at -= drops_name;
    take_reference(s, sign,
                   drops_name || (in_group && !label_at(sign + 1)) ? NUMBER_ONLY : WITH_NAME, 0);
}

/* The first @ of a group that stands before any code or math, or NULL. */
static const char *first_sign(const char *bracket)
{
    const char *sign = bracket + 1 + strcspn(bracket + 1, "@[]`$");
    return *sign == '@' && strchr("[ \n-", sign[-1]) && begins_key(sign) ? sign : NULL;
}

bool opens_group(scanner *s, const char *end)
{
    const char *sign = first_sign(s->at), *close = sign ? sign + strcspn(sign, "[]") : NULL;
    bool is_image = s->at > s->pending && s->at[-1] == '!';
    if (!sign || close >= end || *close != ']' || is_image || close[1] == '(' || s->at[1] == '^')
        return false;
    s->group_end = close;
    return true;
}

/* In [Fig. @fig-x], the author's word stands for ours. */
static bool is_own_word(const char *word, const char *sign)
{
    return g_ascii_isupper(*word) && word + strcspn(word, " \n") + 1 == sign &&
           strncmp(word, "See ", 4) != 0 && strncmp(word, "Cf", 2) != 0;
}

void scan_group(scanner *s)
{
    const char *first = s->at + 1, *sign = first_sign(s->at), *label = label_at(sign + 1);
    bool comes_first = sign == first + (*first == '-');
    if (!label && comes_first && end_of_key(sign + 1, ":.-/+") == s->group_end) {
        take_reference(s, sign, BRACKETED, 1);
        return;
    }
    bool has_own_word = label && is_own_word(first, sign);
    s->hides_brackets = label && (comes_first || has_own_word);
    if (s->hides_brackets)
        take_piece(s, PIECE_HIDDEN, first);
    else
        s->at++;
    if (has_own_word) {
        scan_past(s, sign);
        take_reference(s, sign, NUMBER_ONLY, 0);
    }
}

void close_group(scanner *s)
{
    if (s->hides_brackets)
        take_piece(s, PIECE_HIDDEN, s->at + 1);
    else
        s->at++;
}
