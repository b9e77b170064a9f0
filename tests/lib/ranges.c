#include "lib/games.h"
#include "walk/walk.h"

typedef struct {
    char at[12];
} word;
typedef struct {
    uint32_t empty, toads, frogs;
} masks;
typedef struct {
    int count;
    int at[6];
} tuple;
typedef struct {
    int a, b, c;
} fields;
typedef struct {
    uint64_t bits;
} subset;
typedef struct {
    unsigned char rows, columns;
    char at[3][5];
} grid;

typedef struct {
    unsigned char rows, columns;
    uint16_t at[3];
} board;

#define STILL_GAME(name, type, its_range)                                                      \
    DECLARE_GAME(name);                                                                        \
    static void name##_moves(const name##_rules *r, const type *s, sv_player who, sv_out *out) \
    {                                                                                          \
    }                                                                                          \
    static sv_range name##_range(const name##_rules *r)                                        \
    {                                                                                          \
        return its_range;                                                                      \
    }                                                                                          \
    SV_GAME(name, type, .moves = name##_moves, .range = name##_range)

STILL_GAME(words, word, sv_words(word, ".TF", 8));
STILL_GAME(masked, masks, sv_word_masks(masks, ".TF", 8));
STILL_GAME(tuples, tuple, sv_tuples(tuple, 4, -2, 5));
STILL_GAME(structs, fields, sv_fields(fields, {-1, 1}, {0, 1500}, {7, 9}));
STILL_GAME(subsets, subset, sv_subsets(subset, 52, 63));
STILL_GAME(boards, board, sv_grid_masks(board, ".#", 3, 4));
STILL_GAME(grids, grid, sv_grids(grid, ".#", 3, 4));

static const struct {
    const sv_rulebook *book;
    long count;
    const char *second, *last;
} ranges[] = {
    {&words_book, 6561, ".......T", "FFFFFFFF"},
    {&masked_book, 6561, ".......T", "FFFFFFFF"},
    {&tuples_book, 4096, "-2,-2,-2,-1", "5,5,5,5"},
    {&structs_book, 13509, "-1,0,8", "1,1500,9"},
    {&subsets_book, 4096, "{52}", "{52,53,54,55,56,57,58,59,60,61,62,63}"},
    {&boards_book, 4096, "....|....|...#", "####|####|####"},
    {&grids_book, 4096, "....|....|...#", "####|####|####"},
};

TEST_ROWS(a_walk_gives_each_position_once_and_each_reads_back, ranges)
{
    sv_game game = sv_game_with(ranges[_i].book, NULL, 0);
    g_autoptr(GHashTable) seen = g_hash_table_new(g_str_hash, g_str_equal);
    const char *text = "";
    long count = 0;
    sv_walk walk;
    for (sv_walk_init(&walk, sv_domain_of(game), SV_ALL_MOVES); sv_walk_next(&walk);)
        for (size_t i = 0; i < walk.count; i++, count++) {
            sv_position position = {game, walk.positions + i * game->size};
            void *by_index = kept(g_malloc0(game->size));
            game->range.kind->nth(&game->range, (uint64_t)count, by_index);
            text = sv_position_text(position);
            ck_assert(memcmp(by_index, position.at, game->size) == 0);
            ck_assert(sv_same(sv_at(game, text), position));
            ck_assert(g_hash_table_add(seen, (char *)text));
            if (count == 1)
                ck_assert_str_eq(text, ranges[_i].second);
        }
    sv_walk_clear(&walk);
    ck_assert_int_eq(count, ranges[_i].count);
    ck_assert_str_eq(text, ranges[_i].last);
}

static const struct {
    const sv_rulebook *book;
    const char *typed, *plain; /* NULL if it must be refused */
} spellings[] = {
    {&masked_book, "tt_ff", "TT.FF"},
    {&masked_book, " T T . F F\r\n", "TT.FF"},
    {&masked_book, "TT□FF", "TT.FF"},
    {&words_book, "T^2 .^1 F^2", "TT.FF"},
    {&masked_book, "T^31F", "TTTTTTTTTTTTTTTTTTTTTTTTTTTTTTTF"},
    {&masked_book, "T^33", NULL},
    {&words_book, "T^12", NULL},
    {&words_book, "TX", NULL},
    {&words_book, "T^-1", NULL},
    {&words_book, "T|F", NULL},
    {&tuples_book, "(3, −4, 5)", "3,-4,5"},
    {&tuples_book, "3 4 5", "3,4,5"},
    {&tuples_book, "()", "()"},
    {&tuples_book, "3,,4", NULL},
    {&tuples_book, "3,4,", NULL},
    {&tuples_book, "3-4", NULL},
    {&tuples_book, "3.5", NULL},
    {&tuples_book, "(3", NULL},
    {&tuples_book, "1,2,3,4,5,6,7", NULL},
    {&tuples_book, "99999999999", NULL},
    {&structs_book, "1,2", NULL},
    {&structs_book, "1,-2,3", NULL},
    {&subsets_book, "{60, 54}", "{54,60}"},
    {&subsets_book, "{}", "{}"},
    {&subsets_book, "{64}", NULL},
    {&grids_book, "2×3", "...|..."},
    {&grids_book, "_# | #_", ".#|#."},
    {&boards_book, "1x16", "................"},
    {&boards_book, "1x17", NULL},
    {&boards_book, "4x1", NULL},
    {&grids_book, "..|.", NULL},
    {&grids_book, "4x1", NULL},
    {&grids_book, ".|.|.|.", NULL},
    {&grids_book, "", NULL},
};

TEST_ROWS(positions_are_read_as_people_type_them, spellings)
{
    sv_game game = sv_game_with(spellings[_i].book, NULL, 0);
    if (spellings[_i].plain)
        ck_assert_str_eq(sv_position_text(sv_at(game, spellings[_i].typed)), spellings[_i].plain);
    else
        ck_assert(
            game->range.kind->read(&game->range, spellings[_i].typed, kept(g_malloc0(game->size))));
}

TEST(what_lies_past_the_end_does_not_count)
{
    ck_assert(sv_same(sv_at(GAME(words), &(word){"TF\0TT"}), sv_at(GAME(words), "TF")));
    ck_assert(sv_same(sv_at(GAME(tuples), &(tuple){1, {4, 9, 9}}), sv_at(GAME(tuples), "4")));
}

TEST(bit_sums_add_the_indices)
{
    GRand *random = seeded(0);
    for (int trial = 0; trial < 1000; trial++) {
        uint64_t mask = ((uint64_t)g_rand_int(random) << 32 | g_rand_int(random)) >> trial % 64;
        int sum = 0;
        for (int i = 0; i < 64; i++)
            sum += mask >> i & 1 ? i : 0;
        ck_assert_int_eq(sv_bit_sum(mask), sum);
    }
}
