#include "weave/latex/symbols.h"

bool is_text_character(gunichar c)
{
    bool is_latin = c >= 0xA0 && c <= 0x17F && !g_utf8_strchr("ĦħĲĳĸĿŀŉŦŧſ", -1, c);
    return is_latin || g_utf8_strchr("ǍǎǏǐǑǒǓǔǦǧǨǩǪǫǴǵȘșȚț‐‑‒–—―‘’‚“”„†‡•…‰‹›€№", -1, c);
}

static const struct {
    const char *characters; /* in the order of the commands */
    const char *commands;   /* with a space after each */
} groups[] = {
    {"αβγδεϵζηθϑικλμνξοπϖρϱσςτυφϕχψω",
     "\\alpha \\beta \\gamma \\delta \\varepsilon \\epsilon \\zeta \\eta \\theta \\vartheta \\iota "
     "\\kappa \\lambda \\mu \\nu \\xi o \\pi \\varpi \\rho \\varrho \\sigma \\varsigma \\tau "
     "\\upsilon \\varphi \\phi \\chi \\psi \\omega "},
    {"ΓΔΘΛΞΠΣΥΦΨΩ",
     "\\Gamma \\Delta \\Theta \\Lambda \\Xi \\Pi \\Sigma \\Upsilon \\Phi \\Psi \\Omega "},
    {"ΑΒΕΖΗΙΚΜΝΟΡΤΧ",
     "\\mathrm{A} \\mathrm{B} \\mathrm{E} \\mathrm{Z} \\mathrm{H} \\mathrm{I} \\mathrm{K} "
     "\\mathrm{M} \\mathrm{N} \\mathrm{O} \\mathrm{P} \\mathrm{T} \\mathrm{X} "},
    {"άέήίόύώ", "\\acute\\alpha \\acute\\varepsilon \\acute\\eta \\acute\\iota \\acute{o} "
                "\\acute\\upsilon \\acute\\omega "},
    {"←↑→↓↔↕⇐⇑⇒⇓⇔↦↪↗↘↙↖⟵⟶⟹⟺",
     "\\leftarrow \\uparrow \\rightarrow \\downarrow \\leftrightarrow \\updownarrow \\Leftarrow "
     "\\Uparrow \\Rightarrow \\Downarrow \\Leftrightarrow \\mapsto \\hookrightarrow \\nearrow "
     "\\searrow \\swarrow \\nwarrow \\longleftarrow \\longrightarrow \\Longrightarrow "
     "\\Longleftrightarrow "},
    {"−±∓×÷·⋅∗⋆∘∙⊕⊖⊗∖∧∨¬∩∪",
     "- \\pm \\mp \\times \\div \\cdot \\cdot \\ast \\star \\circ \\bullet \\oplus \\ominus "
     "\\otimes \\setminus \\wedge \\vee \\neg \\cap \\cup "},
    {"≤≥⩽⩾≠≈≡≢≅≃∼∝≪≫≺≻∥‖∣∤⊥⊲⊳",
     "\\leq \\geq \\leqslant \\geqslant \\neq \\approx \\equiv \\not\\equiv \\cong \\simeq \\sim "
     "\\propto \\ll \\gg \\prec \\succ \\parallel \\Vert \\mid \\nmid \\perp \\lhd \\rhd "},
    {"∈∉∋⊂⊃⊆⊇∅∀∃∄⊢⊨∴", "\\in \\notin \\ni \\subset \\supset \\subseteq \\supseteq \\emptyset "
                       "\\forall \\exists \\nexists \\vdash \\models \\therefore "},
    {"∞∑∏∫√∂∇ℵℓ′″…⋯⋮°", "\\infty \\sum \\prod \\int \\surd \\partial \\nabla \\aleph \\ell "
                        "{}^\\prime {}^{\\prime\\prime} \\ldots \\cdots \\vdots {}^\\circ "},
    {"ℕℤℚℝℂℙ𝔼",
     "\\mathbb{N} \\mathbb{Z} \\mathbb{Q} \\mathbb{R} \\mathbb{C} \\mathbb{P} \\mathbb{E} "},
    {"™Ĳĳﬀﬁﬂﬃﬄ", "{}^\\mathrm{TM} \\text{IJ} \\text{ij} \\text{ff} \\text{fi} \\text{fl} "
                 "\\text{ffi} \\text{ffl} "},
    {"⟨⟩⌊⌋⌈⌉", "\\langle \\rangle \\lfloor \\rfloor \\lceil \\rceil "},
    {"□■∎○●△▲▽▼◇◆★✓✔✗♠♣♡♢♥♦♯♭",
     "\\square \\blacksquare \\blacksquare \\circ \\bullet \\triangle \\blacktriangle "
     "\\triangledown \\blacktriangledown \\lozenge \\blacklozenge \\bigstar \\checkmark "
     "\\checkmark \\times \\spadesuit \\clubsuit \\heartsuit \\diamondsuit \\heartsuit "
     "\\diamondsuit \\sharp \\flat "},
    {"⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿⁱᵏ",
     "{}^0 {}^1 {}^2 {}^3 {}^4 {}^5 {}^6 {}^7 {}^8 {}^9 {}^+ {}^- {}^n {}^i {}^k "},
    {"₀₁₂₃₄₅₆₇₈₉₊₋ₙᵢⱼₖ",
     "{}_0 {}_1 {}_2 {}_3 {}_4 {}_5 {}_6 {}_7 {}_8 {}_9 {}_+ {}_- {}_n {}_i {}_j {}_k "},
    {"½¼¾⅓⅔⅕⅙⅚⅛⅜⅝⅞⁄", "\\tfrac12 \\tfrac14 \\tfrac34 \\tfrac13 \\tfrac23 \\tfrac15 \\tfrac16 "
                      "\\tfrac56 \\tfrac18 \\tfrac38 \\tfrac58 \\tfrac78 / "},
    {"─│┌┐└┘├┤┬┴┼", "\\texttt{-} \\texttt{|} \\texttt{+} \\texttt{+} \\texttt{+} \\texttt{+} "
                    "\\texttt{+} \\texttt{+} \\texttt{+} \\texttt{+} \\texttt{+} "},
    {"\u2002\u2003\u2009\u202F\u200B\uFE0F\uFFFD", "\\enspace \\quad \\, \\, {} {} \\boxed{?} "},
};

static GHashTable *index_of_commands(void)
{
    GHashTable *index = new_pointer_table();
    for (size_t i = 0; i < G_N_ELEMENTS(groups); i++) {
        const char *command = groups[i].commands;
        for (const char *at = groups[i].characters; *at; at = g_utf8_next_char(at)) {
            void *key = GUINT_TO_POINTER(g_utf8_get_char(at));
            if (!g_hash_table_contains(index, key))
                g_hash_table_insert(index, key, copy_of(command, strcspn(command, " ")));
            command = strchr(command, ' ') + 1;
        }
    }
    return index;
}

const char *symbol_math(gunichar c)
{
    static GHashTable *commands;
    commands = commands ? commands : index_of_commands();
    return g_hash_table_lookup(commands, GUINT_TO_POINTER(c));
}
