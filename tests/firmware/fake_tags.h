// ISO 15693 tags lying on one antenna, as far as an inventory can tell.
#pragma once

#include <cstdint>
#include <set>
#include <vector>

using Bytes = std::vector<uint8_t>;

inline uint64_t littleEndian(const Bytes &bytes, size_t from) {
  uint64_t value = 0;
  for (size_t at = bytes.size(); at-- > from;) value = value << 8 | bytes[at];
  return value;
}

class FakeTags {
 public:
  std::vector<uint64_t> uids;
  uint64_t loud = 0;   // This tag drowns any other in its slot, with no collision seen.
  bool noisy = false;  // Every slot sounds like a collision.

  void losePower() {
    quiet_.clear();
    slot_ = slots_ = 0;
  }

  // The tags that answer a request, or a lone EOF if it is empty.
  std::vector<uint64_t> hear(const Bytes &request) {
    if (request.empty()) {
      slot_++;
    } else if (request.size() == 10 && request[0] == 0x22 && request[1] == 0x02) {
      quiet_.insert(littleEndian(request, 2));
      slots_ = 0;
    } else {
      const bool inventory = request.size() >= 3 && (request[0] & ~0x20) == 0x06 && request[1] == 0x01 &&
                             request[2] <= 60 && request.size() == 3u + (request[2] + 7) / 8;
      slots_ = !inventory ? 0 : request[0] & 0x20 ? 1 : 16;
      slot_ = 0;
      bits_ = inventory ? request[2] : 0;
      mask_ = littleEndian(request, 3);
    }
    if (noisy) return {1, 2};
    std::vector<uint64_t> answering;
    for (uint64_t uid : uids) {
      if (slot_ >= slots_ || quiet_.count(uid) || (uid & ((1ull << bits_) - 1)) != mask_) continue;
      if (slots_ == 16 && (uid >> bits_ & 0xF) != slot_) continue;
      if (uid == loud) return {uid};
      answering.push_back(uid);
    }
    return answering;
  }

 private:
  std::set<uint64_t> quiet_;
  uint64_t mask_ = 0;
  unsigned bits_ = 0, slot_ = 0, slots_ = 0;
};
