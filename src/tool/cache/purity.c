#include "cache/purity.h"

#include <elf.h>
#include <stdlib.h>

#include "base/files.h"

const char *const observed_calls[] = {"fopen", "fopen64", "open", "open64", "getenv", NULL};

/* Each is a whole name, or a pattern for a family. Streams are pure, given the files behind them.
 */
static const char pure[] =
    "^(sv_.*|__gmp.*|mpfr_.*|__(a|ub|t)san_.*|__sanitizer_.*|__stack_chk_.*|_GLOBAL_OFFSET_TABLE_|_"
    "_tls_get_addr"
    "|__(start|stop)_sv_sites|__(u?(div|mod|divmod)|mul|popcount|parity|clrsb|ffs|powi|fix(uns)?|"
    "float(un)?)[dtsx][ifc].*"
    "|__ctype_(b|tolower|toupper)_loc|__errno_location|__assert_fail|__cxa_atexit|__dso_handle"
    "|(__isoc99_|__isoc23_|__)?("
    "(m|c|re)alloc|reallocarray|aligned_alloc|posix_memalign|free|abort|exit|atexit|_?(set|long)jmp"
    "|mem(r?chr|cmp|c?cpy|pcpy|move|set|mem)|b(cmp|copy|zero)|stpn?cpy"
    "|str(n?(cat|cmp|casecmp|cpy|dup|len)|r?chr|chrnul|c?spn|pbrk|(case)?str|tok(_r)?|sep|coll|"
    "error|to(u?ll?|l?d|f|[iu]max))"
    "|ato(i|ll?|f)|l?l?(abs|div)|qsort(_r)?|bsearch|t(search|find|delete|walk|destroy)|ffsl?l?"
    "|s?rand(om|_r)?|[dlms]rand48|u?sleep|nanosleep"
    "|is(alnum|alpha|blank|cntrl|digit|graph|lower|print|punct|space|upper|xdigit)|to(lower|upper)"
    "|v?(f|s|sn|as)?printf|v?(f|s)?scanf|f?(put|get)[cs]|(put|get)char|ungetc|get(line|delim)|"
    "perror"
    "|f(read|write|close|flush|eof|error|seeko?|tello?|memopen|dopen|ileno)|clearerr|rewind|setv?"
    "buf|open_memstream"
    "|std(in|out|err)|p?read|close|lseek"
    "|(a?(sin|cos|tan)h?|atan2|sincos|exp(2|10|m1)?|log(2|10|1p|b)?|pow|sqrt|cbrt|hypot|erfc?|[lt]"
    "gamma"
    "|floor|ceil|trunc|l?l?r(ound|int)|nearbyint|f(abs|mod|min|max|ma|dim)|remainder|copysign|"
    "nextafter"
    "|ldexp|frexp|modf|scalbl?n|ilogb)[fl]?"
    ")(_chk|_unlocked)?)$";

typedef struct {
    GPtrArray *imports;
    GHashTable *exports;
} symbols;

static bool read_part(const captured *object, size_t offset, void *to, size_t size)
{
    return offset <= object->size && size <= object->size - offset &&
           memcpy(to, object->bytes + offset, size);
}

/* Returns whether the object has a table that tells. One for link-time optimisation does not. */
static bool read_symbols(const captured *object, symbols *all)
{
    Elf64_Ehdr file;
    Elf64_Shdr table = {0}, names;
    if (!read_part(object, 0, &file, sizeof file) || memcmp(file.e_ident, ELFMAG, SELFMAG) != 0)
        return false;
    for (size_t i = 0; i < file.e_shnum && table.sh_type != SHT_SYMTAB; i++)
        read_part(object, file.e_shoff + i * sizeof table, &table, sizeof table);
    if (table.sh_type != SHT_SYMTAB ||
        !read_part(object, file.e_shoff + table.sh_link * sizeof names, &names, sizeof names))
        return false;
    for (size_t at = sizeof(Elf64_Sym); at < table.sh_size; at += sizeof(Elf64_Sym)) {
        Elf64_Sym symbol;
        if (!read_part(object, table.sh_offset + at, &symbol, sizeof symbol) ||
            names.sh_offset + symbol.st_name >= object->size)
            return false;
        char *name = (char *)object->bytes + names.sh_offset + symbol.st_name;
        if (g_str_has_prefix(name, "__gnu_lto"))
            return false;
        if (symbol.st_shndx == SHN_UNDEF)
            g_ptr_array_add(all->imports, name);
        else if (ELF64_ST_BIND(symbol.st_info) != STB_LOCAL)
            g_hash_table_add(all->exports, name);
    }
    return true;
}

const char *impure_import(GPtrArray *objects)
{
    static GRegex *allowed;
    allowed = allowed ? allowed : keep(g_regex_new(pure, G_REGEX_RAW, 0, NULL));
    symbols all = {new_list(), new_table()};
    EACH (captured, object, objects)
        if (!read_symbols(object, &all))
            return "symbols that cannot be listed";
    EACH (char, name, all.imports)
        if (!g_hash_table_contains(all.exports, name) && !g_strv_contains(observed_calls, name) &&
            !g_regex_match(allowed, name, 0, NULL))
            return name;
    return NULL;
}

bool imports_any(GPtrArray *objects, const char *const *names)
{
    symbols all = {new_list(), new_table()};
    EACH (captured, object, objects)
        read_symbols(object, &all);
    EACH (char, name, all.imports)
        if (g_strv_contains(names, name))
            return true;
    return false;
}

static const char *first_match(const char *pattern, const char *code)
{
    g_autoptr(GRegex) regex = g_regex_new(pattern, G_REGEX_RAW, 0, NULL);
    g_autoptr(GMatchInfo) match = NULL;
    return g_regex_match(regex, code, 0, &match) ? keep(g_match_info_fetch(match, 0)) : NULL;
}

const char *impure_word(const char *code)
{
    return first_match("\\b(__)?asm(__)?\\b|rdtsc|rdrand|rdseed|rdpmc|rdpid|cpuid|\\b(__)?"
                       "constructor(__)?\\s*[(),\\]]|init_array|\\bifunc\\b|#\\s*embed",
                       code);
}

const char *placed_word(const char *code)
{
    return first_match("__(LINE|FILE|FILE_NAME|BASE_FILE)__|__builtin_(LINE|FILE)", code);
}

static void add_opened(inputs *in, const char *path, bool was_found, GHashTable *written)
{
    const char *real = keep(realpath(path, NULL));
    bool is_live = real && (!g_file_test(real, G_FILE_TEST_IS_REGULAR) ||
                            g_regex_match_simple("^/(proc|sys|dev)/", real, G_REGEX_RAW, 0));
    if (is_live || g_regex_match_simple("^/(proc|dev)/", path, G_REGEX_RAW, 0))
        in->unsteady = format("it reads %s, which is not a plain file", path);
    else if (!g_hash_table_contains(written, path))
        add_file(in, path);
    if (was_found && !real)
        in->unsteady = format("%s has gone", path);
}

/* The library writes a letter, a name and a NUL for each call: v for a variable, r for a file that
 * was read, a for one that could not be, and w for one that was to be written. */
inputs *observed_inputs(const job *run)
{
    inputs *in = new_inputs(run);
    const char *folder = keep(g_canonicalize_filename(run->folder, NULL));
    GHashTable *written = new_table(), *seen = new_table();
    for (int pass = 0; pass < 2; pass++)
        for (const char *call = run->calls.bytes; call < run->calls.bytes + run->calls.size;
             call = strchr(call, 0) + 1) {
            const char *name = call + (*call != 0);
            if ((*call == 'w') == pass || !g_hash_table_add(seen, (char *)call))
                continue;
            char *path = *name == '/' ? (char *)name : format("%s/%s", folder, name);
            if (*call == 'w' && g_hash_table_add(written, path))
                in->unsteady = format("it writes %s", name);
            else if (*call == 'v')
                add_variable(in, name);
            else if (*call != 'w')
                add_opened(in, path, *call == 'r', written);
        }
    return in;
}
