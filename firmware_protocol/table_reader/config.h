// The one file to edit for your own table. See ../README.md for the wiring.
#pragma once

#include <Arduino.h>

// The app recognises the table by this name, whichever port it turns up on. Letters, digits and hyphens, 32 at most.
constexpr char DEVICE_ID[] = "TABLE-1";

struct ModulePins {
  uint8_t nss;
  uint8_t busy;
};

// A row for each PN5180 module. The first is antenna 0.
constexpr ModulePins MODULES[] = {
    {2, A0},
    {3, A1},
    {4, A2},
    {5, A3},
};

// Goes to RST on every module. A chip keeps nothing between scans, so resetting them all for one costs nothing.
constexpr uint8_t RESET_PIN = 9;
