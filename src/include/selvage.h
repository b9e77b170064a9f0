/* All that a document sees. Selvage includes this header first in every program that it tangles.
 *
 * Two conventions hold throughout. A call that is given bad input does not return: it ends the
 * program with a message, which Selvage shows with the line of the cell. And numbers, texts, games
 * and positions last until the program ends, so none of them is ever freed. */
#ifndef SELVAGE_H
#define SELVAGE_H

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <gmp.h>
#include <mpfr.h>

#include "selvage/claim.h"
#include "selvage/define.h"
#include "selvage/fate.h"
#include "selvage/figure.h"
#include "selvage/find.h"
#include "selvage/formula.h"
#include "selvage/game.h"
#include "selvage/number.h"
#include "selvage/odds.h"
#include "selvage/ordinal.h"
#include "selvage/param.h"
#include "selvage/program.h"
#include "selvage/published.h"
#include "selvage/range.h"
#include "selvage/rank.h"
#include "selvage/rules.h"
#include "selvage/search.h"
#include "selvage/show.h"
#include "selvage/sweep.h"
#include "selvage/value.h"

#endif
