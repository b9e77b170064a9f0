/* Fates, as the library's other parts use them. */
#ifndef SV_MEASURE_FATE_H
#define SV_MEASURE_FATE_H

#include "check/fates.h"
#include "selvage/fate.h"

sv_fate_certificate sv_certify_fates(sv_fates fates);

#endif
