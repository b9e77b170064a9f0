/* selvage tree */
#include "figure/tree.h"
#include "query.h"

/* A picture should come at once, so a game is solved for its best moves only if it is small. */
enum { MOST_TO_SOLVE = 300000 };

bool answer(sv_domain domain)
{
    sv_tree_options options = {count_option("depth"), count_option("nodes"), option("measure"),
                               true, option("sideways")};
    const char *problem = sv_draw_tree_within(sv_root(domain), options, MOST_TO_SOLVE);
    if (problem)
        fprintf(stderr, "selvage: note: best moves are not marked, as %s\n", problem);
    return true;
}
