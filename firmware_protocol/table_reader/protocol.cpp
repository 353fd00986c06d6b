#include "protocol.h"

#include <string.h>

namespace {

constexpr uint8_t VERSION = 1;
constexpr uint16_t CRC_START = 0xFFFF;
constexpr char HEX_DIGITS[] = "0123456789ABCDEF";

uint16_t crcAfter(uint16_t crc, char byte) {
  crc ^= uint16_t(uint8_t(byte)) << 8;
  for (uint8_t bit = 0; bit < 8; bit++) crc = crc & 0x8000 ? crc << 1 ^ 0x1021 : crc << 1;
  return crc;
}

// The value of four upper-case hex digits, or -1.
int32_t parseHex(const char *text) {
  int32_t value = 0;
  for (uint8_t at = 0; at < 4; at++) {
    const char *digit = static_cast<const char *>(memchr(HEX_DIGITS, text[at], 16));
    if (!digit) return -1;
    value = value << 4 | (digit - HEX_DIGITS);
  }
  return value;
}

}  // namespace

bool Protocol::hear(char byte) {
  if (byte == '$') heardLength_ = 0;
  if (heardLength_ == SYNC_LENGTH) return false;
  heard_[heardLength_++] = byte;
  return heardLength_ == SYNC_LENGTH && takeSync();
}

bool Protocol::takeSync() {
  const char *token = heard_ + sizeof "$SYNC," - 1, *star = token + 4;
  uint16_t crc = CRC_START;
  for (const char *at = heard_ + 1; at < star; at++) crc = crcAfter(crc, *at);
  const int32_t session = parseHex(token);
  if (memcmp(heard_, "$SYNC,", token - heard_) || session <= 0 || *star != '*' || parseHex(star + 1) != crc) {
    return false;
  }
  if (session != session_) seq_ = 0;
  session_ = session;
  return true;
}

void Protocol::hello(uint32_t uptime) {
  begin("HELLO", uptime);
  number(VERSION);
  field(identity_.id);
  number(identity_.antennas);
  number(MOST_TAGS);
  field(identity_.chip);
  field(identity_.firmware);
  end();
}

void Protocol::heartbeat(uint32_t uptime) {
  begin("HB", uptime);
  end();
}

void Protocol::inventory(uint32_t uptime, uint8_t antenna, const Scan &scan) {
  begin("INV", uptime);
  number(antenna);
  field(scan.status == Status::Ok ? "OK" : scan.status == Status::Partial ? "PARTIAL" : "FAULT");
  number(scan.count);
  for (uint8_t tag = 0; tag < scan.count; tag++) {
    put(',');
    for (uint8_t at = UID_SIZE; at--;) hex(scan.uids[tag].bytes[at], 2);
  }
  end();
}

void Protocol::begin(const char *type, uint32_t uptime) {
  output_('$');
  crc_ = CRC_START;
  while (*type) put(*type++);
  put(',');
  hex(session_, 4);
  number(seq_++);
  number(uptime);
}

void Protocol::field(const char *text) {
  put(',');
  while (*text) put(*text++);
}

void Protocol::number(uint32_t value) {
  char digits[sizeof "4294967295"] = {};
  char *first = digits + sizeof digits - 1;
  do {
    *--first = '0' + value % 10;
  } while (value /= 10);
  field(first);
}

void Protocol::hex(uint16_t value, uint8_t digits) {
  while (digits--) put(HEX_DIGITS[value >> 4 * digits & 0xF]);
}

void Protocol::put(char byte) {
  crc_ = crcAfter(crc_, byte);
  output_(byte);
}

void Protocol::end() {
  const uint16_t crc = crc_;
  output_('*');
  hex(crc, 4);
  output_('\r');
  output_('\n');
}
