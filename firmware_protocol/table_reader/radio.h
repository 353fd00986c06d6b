// What the inventory needs of an ISO 15693 reader chip. To use another chip, implement this.
#pragma once

#include "scan.h"

enum class Answer : uint8_t { Silence, Tag, Garbled };

class Radio {
 public:
  virtual void fieldOn() = 0;
  virtual void fieldOff() = 0;

  // Sends a request, to which the chip adds the CRC. With no bytes it sends a lone EOF, which opens the next slot.
  // `uid` is filled in if exactly one tag answers, and soundly.
  virtual Answer ask(const uint8_t *request, uint8_t size, Uid &uid) = 0;

  // True once anything has gone wrong since fieldOn(). From then on every call returns at once.
  virtual bool failed() const = 0;
};
