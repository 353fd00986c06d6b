// The table's side of ../PROTOCOL.md. Portable: no Arduino, no heap, and no buffer for outgoing lines.
#pragma once

#include "scan.h"

struct Identity {
  const char *id;
  uint8_t antennas;
  const char *chip;
  const char *firmware;
};

class Protocol {
 public:
  using Output = void (*)(char);

  Protocol(Output output, const Identity &identity) : output_(output), identity_(identity) {}

  // Takes one byte from the host. True if it completes a SYNC, which must be answered with hello().
  bool hear(char byte);

  void hello(uint32_t uptime);
  void heartbeat(uint32_t uptime);
  void inventory(uint32_t uptime, uint8_t antenna, const Scan &scan);

 private:
  static constexpr uint8_t SYNC_LENGTH = sizeof "$SYNC,5A3C*F127" - 1;

  bool takeSync();
  void begin(const char *type, uint32_t uptime);
  void field(const char *text);
  void number(uint32_t value);
  void hex(uint16_t value, uint8_t digits);
  void put(char byte);
  void end();

  const Output output_;
  const Identity identity_;
  uint16_t session_ = 0;
  uint16_t seq_ = 0;
  uint16_t crc_ = 0;
  char heard_[SYNC_LENGTH] = {};
  uint8_t heardLength_ = SYNC_LENGTH;
};
