// Finds every ISO 15693 tag on one antenna. Portable: no Arduino and no heap.
#pragma once

#include "radio.h"

// The field is on only during the call, so that neighbouring antennas never read each other's cards.
void takeInventory(Radio &radio, Scan &scan);
