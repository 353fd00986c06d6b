// What one look at one antenna found.
#pragma once

#include <stdint.h>

constexpr uint8_t UID_SIZE = 8;
constexpr uint8_t MOST_TAGS = 16;

// Low byte first, as ISO 15693 sends it. People and the table protocol write it the other way round, E0 first.
struct Uid {
  uint8_t bytes[UID_SIZE];
};

enum class Status : uint8_t { Ok, Partial, Fault };

struct Scan {
  Status status;
  uint8_t count;
  Uid uids[MOST_TAGS];
};
